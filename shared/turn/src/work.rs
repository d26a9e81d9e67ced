//! What a claim hands to the run.

use std::time::Instant;

use glovebox_access::Principal;
use glovebox_catalog::State;
use glovebox_dialogue::Plan;
use glovebox_history::TurnRequest;
use glovebox_store::{Tenant, Turn};

/// A turn that is stored, and that [`Chat::run`](crate::Chat::run) can carry out.
pub struct Claimed {
    pub(crate) tenant: Tenant,
    pub(crate) turn: Turn,
    /// None if the turn is finished, and only its envelope is to be given again.
    pub(crate) work: Option<Work>,
}

pub(crate) struct Work {
    pub who: Principal,
    pub request: TurnRequest,
    pub plan: Plan,
    pub notes: Vec<String>,
    /// The car before the calls.
    pub state: State,
    pub deadline_ms: i64,
    pub started: Instant,
}

pub(crate) fn call_id(trace_id: &str, index: usize) -> String {
    format!("{trace_id}:{:02}", index + 1)
}

/// Whoever knows a session's id can confirm in the session, so the id is wholly random.
pub(crate) fn new_session_id() -> String {
    uuid::Uuid::new_v4().simple().to_string()
}
