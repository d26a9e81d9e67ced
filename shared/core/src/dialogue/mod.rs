//! The rules of a conversation, written once for all skills.
//!
//! [`triage()`] looks for a danger first.
//! [`plan`] turns a sentence into a [`Plan`], which names the tool calls and the manual question that it needs.
//! [`conclude`] turns the plan and their results into the reply and the session's next [`Memory`].

mod age;
mod agenda;
mod alarm;
mod alert;
mod choices;
mod conclude;
mod decide;
mod doubts;
mod errands;
pub(crate) mod exact;
mod memory;
mod plan;
mod planner;
mod triage;
mod undo;

pub use agenda::{Agenda, Moment};
pub use alarm::Alarm;
pub use alert::{Alert, Page};
pub use choices::{Choice, choices};
pub use conclude::{Conclusion, Confirmation, Manual, Outcome, Route, conclude, room_for_extract};
pub use decide::{Input, follow_up, plan};
pub use doubts::Understanding;
pub use errands::{Asked, Kept, StandIn, errands_asked};
pub use memory::{Memory, Said};
pub use plan::{Left, Plan, PlannedCall};
pub use triage::{Reading, Triage, triage};

/// How long a question to the driver, and the yes that answers it, stay good.
pub const PENDING_MS: i64 = 60_000;
/// The longest answer, in characters.
pub const SPOKEN_CHARS: usize = 600;
