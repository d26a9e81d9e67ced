//! The grammar: from a sentence to requests, by the catalog's words alone.
//!
//! `lexicon` cuts text into words, `segment` cuts those into clauses, and `clause` or `free_text` reads each one.

mod boundary;
mod clause;
mod corners;
mod free_text;
mod intent;
mod lexicon;
mod mood;
mod name;
mod neighbours;
mod number;
mod predicate;
mod range;
mod revise;
mod role;
mod segment;
mod sharing;
mod talk;
mod units;

use serde::{Deserialize, Serialize};

pub(crate) use lexicon::{Lexicon, Sense};
pub(crate) use predicate::{Operation, Predicate};
pub(crate) use role::{Role, Roles};
pub(crate) use talk::Talk;

use crate::language::is_han;
use crate::zone::Corners;
use crate::{Catalog, Language, Seat};
use lexicon::Token;

pub(crate) struct Sentence {
    /// None when nothing shows it, as in "24".
    pub language: Option<Language>,
    /// True or false only when the whole sentence is a yes or a no.
    pub answer: Option<bool>,
    /// It is no more than 不去了 or 不开了, which takes back whatever waits.
    pub withdraws: bool,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Request(Request),
    /// Readings that fit equally well.
    Either(Vec<Request>),
    Talk(Talk),
    Unread(Unread),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub skill: String,
    /// None when no zone was named.
    pub corners: Option<Corners>,
    pub intent: Intent,
    pub predicate: Predicate,
    pub is_need: bool,
    /// It stands in place of the request before.
    pub corrects: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Intent {
    Change(Operation),
    Read,
    /// "Don't."
    Refrain,
}

#[derive(Clone, Debug)]
pub(crate) struct Unread {
    pub text: String,
    pub unknown: Vec<String>,
    pub is_question: bool,
    pub is_request: bool,
    /// It holds more than words of grammar.
    pub has_matter: bool,
    /// It asks for a service outside the car, such as the weather.
    pub is_for_elsewhere: bool,
    /// It only gives the reason for a request beside it.
    pub is_a_reason: bool,
    /// What it gives if a name was asked for. None for "I don't know" and "the kids are asleep".
    pub as_a_name: Option<String>,
}

impl Request {
    pub(crate) fn switches_off(&self) -> bool {
        self.predicate.has(Role::Off) && self.intent == Intent::Change(Operation::Off)
    }

    fn holds_a_name(&self) -> bool {
        self.predicate == Predicate::default()
            && matches!(&self.intent, Intent::Change(Operation::To(value)) if value.is_string())
    }
}

impl Sentence {
    pub(crate) fn requests(&self) -> impl Iterator<Item = &Request> {
        self.pieces.iter().filter_map(|piece| if let Piece::Request(request) = piece { Some(request) } else { None })
    }
}

/// Reads `text`. `topic` is the last request of the conversation, for "a bit more" and "turn it off".
pub(crate) fn sentence(catalog: &Catalog, text: &str, speaker: Seat, topic: Option<&Request>) -> Sentence {
    read(catalog, text, speaker, topic, Roles::NONE)
}

/// Reads `text` as if it began with "I mean".
pub(crate) fn correction(catalog: &Catalog, text: &str, speaker: Seat, topic: Option<&Request>) -> Sentence {
    read(catalog, text, speaker, topic, Role::Correct.into())
}

fn read(catalog: &Catalog, text: &str, speaker: Seat, topic: Option<&Request>, join: Roles) -> Sentence {
    let mut tokens = catalog.lexicon.tokens(text);
    let (language, answer) = (language(text, &tokens), talk::answer(&tokens));
    neighbours::settle(&mut tokens);
    let context = clause::Context {
        catalog,
        speaker,
        is_english: language != Some(Language::Zh),
        topic,
        follows_in_sentence: false,
        join,
        ahead: &[],
    };
    let pieces = revise::revise(catalog, segment::pieces(text, &tokens, context));
    Sentence { language, answer, withdraws: talk::withdraws(&tokens), pieces }
}

/// Known words decide, so that "play 晴天" is English and "播放 Let It Be" is Chinese.
fn language(text: &str, tokens: &[Token]) -> Option<Language> {
    let is_english = |token: &Token| text[token.span.clone()].starts_with(|c: char| c.is_ascii_alphabetic());
    if text.contains(is_han) {
        let opens_in_english = tokens
            .first()
            .is_some_and(|first| is_english(first) && first.has(Role::Opener | Role::Polite | Roles::QUESTIONS));
        return Some(if opens_in_english { Language::En } else { Language::Zh });
    }
    let letters: String = text.chars().filter(char::is_ascii_alphabetic).collect();
    (!letters.is_empty() && !letters.eq_ignore_ascii_case("ok")).then_some(Language::En)
}
