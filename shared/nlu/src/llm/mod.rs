//! What an LLM is shown, and how its replies are checked. The caller does the asking.
//!
//! A model that chooses sees the user's words and the car's numbers, and never a manual or any other free text. A
//! model that answers sees the manual, and its words go nowhere but to the user's ear. So nothing that is planted in a
//! manual or in a tool's result can cause an action.

mod check;
mod decision;
mod errands;
mod figures;
mod guards;
mod guide;
mod short_list;

use crate::grammar::Cues;

pub use check::Proposal;
pub use guards::Guards;
pub use short_list::{ShortList, Similarity};

/// The prompts, hints and guards of the catalog's `llm/` folder.
pub struct Guide {
    pub choose: String,
    pub answer: String,
    pub guards: Guards,
    hints: Vec<Hint>,
}

struct Hint {
    cues: Cues,
    text: String,
}
