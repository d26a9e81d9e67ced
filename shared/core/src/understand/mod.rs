//! The grammar: from a sentence to requests, by the catalog's words alone.
//!
//! `lexicon` cuts text into words, `segment` cuts those into clauses, and `clause` or `free_text` reads each one.
//! For what they leave, `loose` makes guesses.

mod boundary;
mod clause;
mod corners;
mod figures;
mod free_text;
mod guess;
mod heard;
mod intent;
mod lexicon;
mod loose;
mod mishearing;
mod mood;
mod name;
mod neighbours;
mod number;
mod predicate;
mod range;
mod revise;
mod role;
mod scope;
mod segment;
mod sharing;
mod talk;
mod units;
mod words;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub(crate) use figures::{Figure, Lists, figures};
pub(crate) use guess::{Guess, Wish};
pub(crate) use heard::{Heard, Stance};
pub(crate) use lexicon::{Lexicon, Sense};
pub(crate) use number::phone_number;
pub(crate) use predicate::{Operation, Predicate};
pub(crate) use revise::revise;
pub(crate) use role::{Role, Roles};
pub(crate) use talk::Talk;
pub(crate) use units::Units;
pub use words::Word;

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
    /// A guess of the second tier, too unsure to act on.
    Perhaps(Request),
    /// Beside a guess stands another request, which was not understood.
    Rest,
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
    /// Its value is free text.
    pub holds_a_name: bool,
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
    pub guesses: Vec<Guess>,
    /// Which of the sentence's words these are.
    words: Range<usize>,
}

impl Request {
    /// A change of these zones, whose value is still to be asked for.
    pub(crate) fn without_a_value(skill: &str, zones: &[crate::Zone]) -> Self {
        Self {
            skill: skill.into(),
            corners: (!zones.is_empty()).then(|| Corners::of(zones)),
            intent: Intent::Change(Operation::Missing),
            predicate: Predicate { roles: Role::Set.into(), amount: None },
            is_need: false,
            holds_a_name: false,
            corrects: false,
        }
    }

    pub(crate) fn has_a_verb(&self) -> bool {
        self.holds_a_name || self.predicate.asks_for_a_change()
    }

    pub(crate) fn is_negated(&self) -> bool {
        self.predicate.has(Roles::NEGATIONS)
    }

    pub(crate) fn switches_off(&self) -> bool {
        self.predicate.has(Role::Off) && self.intent == Intent::Change(Operation::Off)
    }
}

impl Sentence {
    pub(crate) fn forget_guesses(&mut self) {
        for piece in &mut self.pieces {
            if let Piece::Unread(unread) = piece {
                unread.guesses.clear();
            }
        }
    }

    pub(crate) fn requests(&self) -> impl Iterator<Item = &Request> {
        requests(&self.pieces)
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
        behind: &[],
        ahead: &[],
        is_loose: false,
    };
    let mut pieces = segment::pieces(text, &tokens, context);
    if let Some(repaired) = repaired(text, &pieces, context) {
        pieces = repaired;
    }
    for piece in &mut pieces {
        if let Piece::Unread(unread) = piece
            && unread.has_matter
            && !unread.is_a_reason
        {
            // With the mark that ends it, which may make it a question.
            let marks = tokens[unread.words.end..].iter().take_while(|token| token.has(Role::QuestionMark)).count();
            unread.guesses = loose::guesses(text, &tokens[unread.words.start..unread.words.end + marks], context);
        }
    }
    Sentence { language, answer, withdraws: talk::withdraws(&tokens), pieces: revise(catalog, pieces) }
}

/// The sentence without its stutters and slips, if that makes all of it readable and changes nothing that was read.
fn repaired(text: &str, heard: &[Piece], context: clause::Context) -> Option<Vec<Piece>> {
    let is_unread = |piece: &Piece| matches!(piece, Piece::Unread(_));
    if !heard.iter().any(|piece| matches!(piece, Piece::Unread(unread) if !unread.is_question)) {
        return None;
    }
    let mut tokens = context.catalog.lexicon.repaired_tokens(text);
    neighbours::settle(&mut tokens);
    let pieces = segment::pieces(text, &tokens, context);
    let is_kept = |request| requests(&pieces).any(|other| other == request);
    // Any unknown word would pass for the name after a verb that was only misheard: 开玩笑 is no 开往.
    let invents_a_name = requests(&pieces).any(|new| new.holds_a_name && !requests(heard).any(|old| old == new));
    let is_whole = !invents_a_name
        && !pieces.iter().any(is_unread)
        && requests(&pieces).next().is_some()
        && requests(heard).all(is_kept);
    is_whole.then_some(pieces)
}

pub(crate) fn requests(pieces: &[Piece]) -> impl Iterator<Item = &Request> {
    pieces.iter().filter_map(|piece| if let Piece::Request(request) = piece { Some(request) } else { None })
}

/// The number that starts at a unit, and the unit after it.
pub(crate) fn read_number(units: &Units, start: usize) -> Option<(f64, usize)> {
    number::read(units, start).map(|(number, end)| (number.value, end))
}

pub(crate) fn first_number(catalog: &Catalog, text: &str) -> Option<f64> {
    let units = catalog.lexicon.units(text);
    (0..units.len()).find_map(|start| read_number(&units, start)).map(|(number, _)| number)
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
