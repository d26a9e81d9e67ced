//! Text in English and Chinese, with no knowledge of cars.
//!
//! A sentence is normalised and cut once, into an [`Utterance`]. Phrases are found in it by a [`Matcher`], and numbers
//! by [`Utterance::number`]. No other crate reads a sentence's characters.

mod language;
mod localized;
mod matcher;
mod number;
mod pattern;
mod question;
mod sentences;
mod spoken;
mod utterance;

pub use language::{Language, is_han};
pub use localized::{Text, capitalised};
pub use matcher::{Matcher, Node, ROOT, UnitId};
pub use number::Number;
pub use pattern::expand;
pub use question::{FollowUp, Subject};
pub use sentences::sentences;
pub use spoken::{MAX_SPOKEN_LENGTH, spoken_length};
pub use utterance::{Utterance, Variants};
