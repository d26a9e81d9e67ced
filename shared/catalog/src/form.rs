//! The combinations of terms and roles by which a skill is asked for.

use serde::{Deserialize, Serialize};

use crate::Roles;

/// A meaning that skills are composed of, such as `seat` or `heat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Term(pub(crate) u32);

#[derive(Serialize, Deserialize)]
pub struct Form {
    pub terms: Vec<Term>,
    pub roles: Roles,
    pub implied: Option<Implied>,
    pub strength: Strength,
}

/// What a form asks for with no verb beside it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Implied {
    On,
    Off,
    Up,
    Down,
    Choice(String),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Strength {
    Names,
    /// Holds only when neither another skill nor the conversation has a better claim.
    Assumed,
    /// A complaint, such as "I'm cold".
    Need,
}

/// Free text stands after `lead`, and before `trail` if there is one.
#[derive(Serialize, Deserialize)]
pub struct Frame {
    pub lead: Option<Term>,
    pub trail: Option<Term>,
    /// The term marked with `=`, whose word is part of the text.
    pub kept: Option<Term>,
    /// It is only tried on a clause that the reader has found to be a request.
    pub is_a_guess: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Words {
    pub forms: Vec<Form>,
    /// Terms that may stand in any form without changing it.
    pub neutral: Vec<Term>,
    /// The terms that a following request may leave out.
    pub topic: Vec<Term>,
    pub choices: Vec<(Term, String)>,
    pub frames: Vec<Frame>,
    /// Free text that holds one of these is not meant for this skill.
    pub not_with: Vec<Term>,
    /// After a lead that is no sure verb, free text must hold one of these, if there are any.
    pub sure_with: Vec<Term>,
    /// Its free text is a title, which may read like a question or a condition.
    pub titles: bool,
    /// The skill that an earlier request in the same sentence turns into, as a first destination is a stop.
    pub earlier_is: Option<String>,
    /// Naming the skill is asking for it.
    pub bare: bool,
    /// "Up" closes it, as with a window.
    pub raising_closes: bool,
}
