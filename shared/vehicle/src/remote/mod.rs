//! A real car, which fetches its commands from a mailbox in its stored record.

mod link;
mod outcome;
mod protocol;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use glovebox_core::State;
use glovebox_store::{StoreError, Tenant, now_ms};

pub(crate) use link::Link;
pub(crate) use outcome::Sent;
pub use protocol::{Ack, AckStatus, Command, MOST_WAIT_MS, Mail, Poll};

use crate::{CALL_MS, Caller, Cleared, Garage, GarageError, Taken, Vehicle};

/// After this long without a report, the car's speed counts as unknown, and no read is answered.
pub const FRESH_MS: i64 = 5_000;
/// For the acknowledgement of a command that ran at its last moment.
const GRACE_MS: i64 = 1_500;
const FIRST_PAUSE: Duration = Duration::from_millis(20);
const LONGEST_PAUSE: Duration = Duration::from_millis(200);

pub struct Remote;

impl Vehicle for Remote {
    fn is_simulated(&self) -> bool {
        false
    }

    fn take(&self, caller: &Caller, action: &Cleared, stored: &mut State) -> Taken {
        let (mut link, set) = (Link::take(stored).unwrap_or_default(), action.writes().clone());
        // Or two steps would start from the same value, and become one.
        let taken = if link.commands.iter().flat_map(|open| open.set.keys()).any(|signal| set.contains_key(signal)) {
            Taken::NotYet
        } else {
            let deadline_ms = caller.deadline_ms.min(now_ms() + CALL_MS);
            link.erased.retain(|erased| !erased.is_in(&set));
            link.commands.push(Command { id: caller.call_id.clone(), set, deadline_ms, expires_after_ms: 0 });
            Taken::Sent { deadline_ms }
        };
        link.put(stored);
        taken
    }
}

/// Looks until there is something or it is `until_ms`. The other end may be in any process, so only the store can tell.
async fn watch<T, F>(until_ms: i64, look: impl Fn() -> F) -> Result<Option<T>, StoreError>
where
    F: Future<Output = Result<Option<T>, StoreError>>,
{
    // Timed apart from the wall clock, which may be set back meanwhile.
    let wait_ms = (until_ms - now_ms()).clamp(0, MOST_WAIT_MS.into());
    let end = Instant::now() + Duration::from_millis(wait_ms.unsigned_abs());
    let mut pause = FIRST_PAUSE;
    loop {
        let found = look().await?;
        if found.is_some() || Instant::now() >= end {
            return Ok(found);
        }
        tokio::time::sleep(pause).await;
        pause = LONGEST_PAUSE.min(pause * 3 / 2);
    }
}

impl Garage {
    /// Takes the car's whole state, and gives the signals that it left out. The first report makes the car known.
    pub async fn report(
        &self,
        tenant: &Tenant,
        vehicle_id: &str,
        state: &State,
        sequence: Option<u64>,
    ) -> Result<BTreeMap<String, String>, GarageError> {
        let (reported_at_ms, (state, ignored)) = (now_ms(), self.sorted(state));
        let replace = |stored: &mut State| {
            let mut link = Link::take(stored).unwrap_or_default();
            let is_older = match sequence {
                Some(_) => link.has_overtaken(sequence),
                None => link.is_fresh() && link.reported_at_ms > reported_at_ms,
            };
            let mut clearing = State::new();
            if !is_older {
                stored.clone_from(&state);
                link = Link { reported_at_ms, sequence, ..link };
                clearing = self.hide_in_report(&mut link, stored);
            }
            link.put(stored);
            Ok(clearing)
        };
        let clearing = self.change(tenant, vehicle_id, replace).await?;
        self.send_clearing(tenant, vehicle_id, clearing).await?;
        Ok(ignored)
    }

    /// The commands that may still run, oldest first, as soon as there is one. `asked_at_ms` is when the poll came.
    pub async fn commands(
        &self,
        tenant: &Tenant,
        vehicle_id: &str,
        asked_at_ms: i64,
        wait_ms: i64,
    ) -> Result<Vec<Command>, StoreError> {
        let look = async || {
            let link = Link::take(&mut self.records.vehicle(tenant, vehicle_id).await?.signals).unwrap_or_default();
            let open = link.commands.into_iter().filter(|command| command.deadline_ms > now_ms());
            let timed = |command: Command| Command { expires_after_ms: command.deadline_ms - asked_at_ms, ..command };
            Ok(Some(open.map(timed).collect::<Vec<_>>()).filter(|open| !open.is_empty()))
        };
        Ok(watch(asked_at_ms + wait_ms, look).await?.unwrap_or_default())
    }
}
