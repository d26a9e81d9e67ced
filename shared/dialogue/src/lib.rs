//! The rules of a conversation, written once for all skills. There is no I/O, no async runtime and no clock here.
//!
//! [`plan`] has a sentence interpreted, ranks the interpretations, and turns the best into a [`Plan`], which names the
//! tool calls and the manual question that it needs. [`conclude`] turns the plan and their results into the reply and
//! the session's next [`SessionState`].

mod agenda;
mod alert;
mod choices;
mod conclude;
mod decide;
mod emergency;
mod errands;
mod input;
mod manual;
mod memory;
mod plan;
mod planner;
mod rank;
mod respond;
mod undo;

pub use agenda::{Agenda, PlanContext};
pub use alert::Alert;
pub use choices::{Choice, choices};
pub use conclude::{Conclusion, Confirmation, Route, conclude, room_for_extract};
pub use decide::{Advice, advice, plan, plan_offline};
pub use input::Input;
pub use manual::{ManualResult, PageKind};
pub use memory::{PastTurn, SessionState};
pub use plan::{Plan, PlannedCall};
pub use rank::{Rank, Ranked};

/// How long a question to the driver, and the yes that answers it, stay good.
pub const PENDING_MS: i64 = 60_000;
/// The longest answer, in characters.
pub const SPOKEN_CHARS: usize = 600;
