//! The commands that a car has begun, kept over a restart, so that a repeat runs once.

use std::collections::VecDeque;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use glovebox_catalog::State;
use glovebox_vehicle::bus::Bus;
use glovebox_vehicle::mailbox::{Ack, AckStatus, Command};
use serde::{Deserialize, Serialize};

use super::sequence;

/// Far more than can come within one command's lifetime.
const MAX_ACKS: usize = 256;

#[derive(Default, Serialize, Deserialize)]
struct Contents {
    acks: VecDeque<Ack>,
    signals: State,
}

pub(super) struct Journal {
    path: PathBuf,
    contents: Contents,
}

impl Journal {
    pub(super) fn open(path: PathBuf) -> anyhow::Result<Self> {
        let contents = match std::fs::read(&path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(Contents::default()),
            read => read.and_then(|bytes| Ok(serde_json::from_slice(&bytes)?)),
        };
        Ok(Self { contents: contents.with_context(|| format!("the journal {} cannot be read", path.display()))?, path })
    }

    /// The signals after the last command, from which a simulated car resumes.
    pub(super) fn signals(&self) -> State {
        self.contents.signals.clone()
    }

    /// Runs the command, unless it was begun before or is too late. `age` gives the time since its poll was sent.
    pub(super) fn run(
        &mut self,
        bus: &mut impl Bus,
        command: &Command,
        age: impl Fn() -> Duration,
    ) -> anyhow::Result<Ack> {
        if let Some(first) = self.contents.acks.iter().find(|ack| ack.id == command.id) {
            return Ok(first.clone());
        }
        let ack =
            |status, state, reason| Ack { id: command.id.clone(), status, state, sequence: Some(sequence()), reason };
        // Written first: after a crash in the middle, the command must not run again.
        self.append(ack(AckStatus::Unknown, State::new(), Some("the client stopped while it ran this".into())))?;
        let (status, reason) = if age().as_millis() as i64 > command.expires_after_ms {
            (AckStatus::Expired, None)
        } else {
            bus.set(&command.set).map_or_else(|why| (AckStatus::Refused, Some(why)), |()| (AckStatus::Done, None))
        };
        self.contents.signals = bus.read();
        let state = self.signals().into_iter().filter(|(signal, _)| command.set.contains_key(signal));
        let ack = ack(status, state.collect(), reason);
        self.contents.acks.pop_front();
        self.append(ack.clone()).map(|()| ack)
    }

    fn append(&mut self, ack: Ack) -> anyhow::Result<()> {
        self.contents.acks.push_front(ack);
        self.contents.acks.truncate(MAX_ACKS);
        let fresh = self.path.with_extension("new");
        let bytes = serde_json::to_vec(&self.contents)?;
        let written =
            std::fs::File::create(&fresh).and_then(|mut file| file.write_all(&bytes).and_then(|()| file.sync_all()));
        let written = written.and_then(|()| std::fs::rename(&fresh, &self.path));
        written.with_context(|| format!("the journal {} cannot be written", self.path.display()))
    }
}

#[cfg(test)]
mod tests {
    use glovebox_vehicle::bus::SimulatedBus;
    use serde_json::json;

    use super::*;

    #[test]
    fn a_repeat_runs_once_even_after_a_restart_and_a_late_command_never() {
        let folder = tempfile::tempdir().unwrap();
        let horn = |count: u32| State::from([("horn.count".into(), json!(count))]);
        for (id, age_s, status, after) in
            [("a", 0, AckStatus::Done, 1), ("a", 0, AckStatus::Done, 0), ("b", 2, AckStatus::Expired, 0)]
        {
            let command = Command { id: id.into(), set: horn(1), deadline_ms: 0, expires_after_ms: 1_000 };
            let mut journal = Journal::open(folder.path().join("car.json")).unwrap();
            let mut car = SimulatedBus(horn(0));
            let ack = journal.run(&mut car, &command, || Duration::from_secs(age_s)).unwrap();
            assert_eq!((ack.status, car.0), (status, horn(after)), "{id}");
        }
    }
}
