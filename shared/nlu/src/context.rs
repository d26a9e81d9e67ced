//! What the readers know of the conversation and the car.

use glovebox_catalog::{Action, Catalog, ErrandContext, Kind, Locale, Question, Seat, Slot, State, Wants};
use glovebox_text::{FollowUp, Language};

use crate::{Evidence, Request};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub catalog: &'a Catalog,
    pub speaker: Seat,
    /// The conversation's, for a sentence that shows none, such as "24".
    pub language: Language,
    pub locale: Locale<'a>,
    pub state: &'a State,
    /// The request that "a bit more" and "turn it off" refer to.
    pub topic: Option<&'a Request>,
    pub expected: Option<Expected<'a>>,
    /// The text of each button that answers the open question, and its request.
    pub buttons: &'a [(String, Request)],
    pub kept: Option<&'a ErrandContext>,
    pub recent_danger: Option<RecentDanger<'a>>,
    /// How the sentence depends on the manual's last answer, if that answer is still current.
    pub follow_up: Option<FollowUp>,
    /// The microphone is open, so the sentence may not be meant for the car.
    pub is_hands_free: bool,
    pub readers: Readers,
    pub evidence: &'a Evidence,
}

/// Who may read a request. Beside an emergency, it is the grammar alone. The model alone is only for measuring.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Readers {
    #[default]
    Both,
    Grammar,
    Model,
}

/// What the last turn has asked.
#[derive(Clone, Copy)]
pub enum Expected<'a> {
    /// A yes for these actions.
    Confirmation(&'a [Action]),
    Value(&'a Request),
    Choice(&'a [Request]),
    /// A yes to "did you mean…?"
    Guess(&'a Request),
    Errand(&'a Question),
}

/// The danger that "call them" and "what do I do?" refer to.
#[derive(Clone, Copy)]
pub struct RecentDanger<'a> {
    /// An index into [`Catalog::dangers`].
    pub danger: usize,
    /// The number that was offered.
    pub number: Option<&'a str>,
}

impl Context<'_> {
    /// The errand's slot that has been asked for.
    pub(crate) fn expected_slot(&self) -> Option<&Slot> {
        let Some(Expected::Errand(Question { wants: Wants::Slot(name), call, .. })) = self.expected else {
            return None;
        };
        self.catalog.errand_of_tool(&call.tool)?.slot(name)
    }

    /// Whether any sentence answers the open question, even a command.
    pub(crate) fn expects_anything(&self) -> bool {
        self.expected_slot().is_some_and(|slot| slot.any)
    }

    /// Whether free text has been asked for, such as a contact or a place.
    pub(crate) fn expects_a_name(&self) -> bool {
        match self.expected {
            Some(Expected::Value(request)) => {
                self.catalog.skill(&request.skill).is_some_and(|skill| matches!(skill.kind, Kind::Text | Kind::List))
            }
            _ => self.expected_slot().is_some(),
        }
    }
}
