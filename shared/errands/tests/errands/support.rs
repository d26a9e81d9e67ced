use std::path::Path;

use glovebox_access::Principal;
use glovebox_app::{App, Settings};
use glovebox_history::{Envelope, TurnRequest};
use glovebox_store::Tenant;
use serde_json::{Value, json};
use tempfile::TempDir;

/// One conversation with a new simulated car. It has no models and no manual.
pub(crate) struct Car {
    pub app: App,
    /// What each turn's request is, but for its text.
    pub request: TurnRequest,
    pub settings: Settings,
    _folder: TempDir,
}

impl Car {
    pub(crate) async fn new() -> Self {
        Self::with(Settings::default()).await
    }

    pub(crate) async fn with(settings: Settings) -> Self {
        let folder = TempDir::new().unwrap();
        let settings = Settings {
            built_in: glovebox_builtin::BUILT_IN,
            data: Some(folder.path().join("data")),
            models: Some(folder.path().join("none")),
            skills: Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../skills")),
            offline: true,
            ..settings
        };
        let request = TurnRequest { session_id: Some("s".into()), ..TurnRequest::default() };
        Self { app: App::embedded(&settings).await.unwrap(), request, settings, _folder: folder }
    }

    /// As another process on the same store.
    pub(crate) async fn restarted(&self) -> App {
        App::embedded(&self.settings).await.unwrap()
    }

    pub(crate) fn saying(&self, text: &str) -> TurnRequest {
        TurnRequest { text: text.into(), ..self.request.clone() }
    }

    pub(crate) async fn say(&self, text: &str) -> Envelope {
        self.app.chat.turn(&Principal::default(), self.saying(text), None).await.unwrap()
    }

    pub(crate) async fn set(&self, signals: Value) {
        let signals = serde_json::from_value(signals).unwrap();
        self.app.vehicles.patch(&Tenant::default(), self.request.vehicle_id(), signals).await.unwrap();
    }

    /// Each line is `SENTENCE => OUTCOME`, and then, parted by ` | `, any number of `signal = JSON`, of texts that the
    /// answer holds, and of `!texts` that it does not. `urgency` is checked like a signal.
    /// A line `set JSON` sets signals.
    pub(crate) async fn check(&self, conversation: &str) {
        let mut faults = Vec::new();
        for line in conversation.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let Some((text, expected)) = line.split_once(" => ") else {
                self.set(serde_json::from_str(line.strip_prefix("set ").unwrap()).unwrap()).await;
                continue;
            };
            let (envelope, mut expected) = (self.say(text).await, expected.split(" | "));
            let holds = |expected: &str| match (expected.split_once(" = "), expected.strip_prefix('!')) {
                (Some(("urgency", value)), _) => {
                    json!(envelope.urgency) == serde_json::from_str::<Value>(value).unwrap()
                }
                (Some((signal, value)), _) => {
                    envelope.vehicle_state[signal] == serde_json::from_str::<Value>(value).unwrap()
                }
                (_, Some(text)) => !envelope.answer.contains(text),
                _ => envelope.answer.contains(expected),
            };
            let outcome = expected.next().filter(|outcome| json!(envelope.outcome) != *outcome);
            let missed: Vec<_> = outcome.into_iter().chain(expected.filter(|expected| !holds(expected))).collect();
            if !missed.is_empty() {
                let Envelope { outcome, skill, answer, trace, .. } = envelope;
                faults.push(format!("{text}\n  lacks {missed:?}\n  {outcome:?} {skill:?} {answer} {:?}", trace.notes));
            }
        }
        assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    }
}
