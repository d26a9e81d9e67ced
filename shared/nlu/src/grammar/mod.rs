//! The grammar: from a sentence to requests, by the catalog's words alone.
//!
//! `token` looks the words up, `segment` cuts them into clauses, and `clause` or `free_text` reads each one. For what
//! they leave unread, `loose` makes guesses.

mod boundary;
mod clause;
mod corners;
mod cues;
mod free_text;
mod guess;
mod intent;
mod loose;
mod mishearing;
mod mood;
mod name;
mod neighbours;
mod predicate;
mod range;
mod revise;
mod scope;
mod segment;
mod sharing;
mod talk;
mod token;
mod words;

use std::ops::Range;

use glovebox_catalog::{Catalog, Role, Roles, Seat};
use glovebox_text::{Language, Utterance, is_han};
use token::Token;

use crate::request::Predicate;
use crate::{Request, Talk};

pub(crate) use cues::{Cues, Stance};
pub(crate) use guess::{Guess, Target};
pub(crate) use revise::revise;
pub use words::{Word, words};

/// An utterance whose words have been looked up in the lexicon.
pub(crate) struct Sentence<'a> {
    catalog: &'a Catalog,
    pub utterance: &'a Utterance<'a>,
    speaker: Seat,
    tokens: Vec<Token<'a>>,
    /// None when nothing shows it, as in "24".
    pub language: Option<Language>,
    /// True or false only when the whole sentence is a yes or a no.
    pub answer: Option<bool>,
}

#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Request(Request),
    /// Readings that fit equally well.
    Ambiguous(Vec<Request>),
    /// A guess of the second tier, too unsure to act on.
    Guessed(Request),
    /// Beside a guess stands another request, which was not understood.
    Rest,
    Talk(Talk),
    Unread(Unread),
}

/// Words that no rule has read.
#[derive(Clone, Debug)]
pub(crate) struct Unread {
    pub text: String,
    pub unknown: Vec<String>,
    pub is_question: bool,
    pub is_request: bool,
    /// It holds more than words of grammar.
    pub has_content: bool,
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

/// What stands around a clause.
#[derive(Clone, Copy)]
struct Context<'a> {
    catalog: &'a Catalog,
    speaker: Seat,
    language: Language,
    /// The request before, which the clause may lean on for its object, verb or zone.
    topic: Option<&'a Request>,
    /// False when the topic is of an earlier turn.
    follows_in_sentence: bool,
    /// The words that join it to what came before.
    join: Roles,
    /// The words of the topic, if it is of this sentence.
    behind: &'a [Token<'a>],
    ahead: &'a [Token<'a>],
    /// The reading is only a guess, which the second tier will weigh.
    is_loose: bool,
}

/// The best readings of a clause; more than one is a real ambiguity. A lower cost is a likelier reading.
struct Readings {
    requests: Vec<Request>,
    cost: u32,
    /// The words name no thing themselves, as in "two degrees up".
    is_assumed: bool,
}

/// Where a request was found, by the indices of words.
#[derive(Clone, Default)]
struct Location {
    words: Range<usize>,
    /// Those of `words` that were read.
    kept: Vec<usize>,
    /// Those that were taken from the remark before.
    borrowed: Vec<usize>,
    /// A name, as it was said with its frame.
    text: String,
    is_a_name: bool,
    is_assumed: bool,
}

impl<'a> Sentence<'a> {
    pub(crate) fn new(catalog: &'a Catalog, utterance: &'a Utterance<'a>, speaker: Seat) -> Self {
        let mut tokens = token::tokens(&catalog.lexicon, utterance);
        let language = language(utterance.text(), &tokens);
        let answer = talk::answer(&tokens);
        neighbours::settle(&mut tokens);
        Self { catalog, utterance, speaker, tokens, language, answer }
    }

    pub(crate) fn text(&self) -> &'a str {
        self.utterance.text()
    }

    /// Whether it is no more than 不去了 or 不开了, which takes back whatever waits.
    pub(crate) fn withdraws(&self) -> bool {
        talk::withdraws(&self.tokens)
    }

    pub(crate) fn has_unknown_words(&self) -> bool {
        self.tokens.iter().any(|token| token.has(Role::Unknown))
    }

    pub(crate) fn cues(&self) -> Cues {
        Cues::new(self)
    }

    /// `topic` is the last request of the conversation, for "a bit more" and "turn it off".
    pub(crate) fn parse(&self, topic: Option<&Request>) -> Vec<Piece> {
        self.read(topic, Roles::NONE)
    }

    /// Reads it as if it began with "I mean".
    pub(crate) fn parse_as_a_correction(&self, topic: Option<&Request>) -> Vec<Piece> {
        self.read(topic, Role::Correct.into())
    }

    fn read(&self, topic: Option<&Request>, join: Roles) -> Vec<Piece> {
        let Self { catalog, speaker, ref tokens, .. } = *self;
        let context = Context {
            catalog,
            speaker,
            language: self.language.unwrap_or_default(),
            topic,
            follows_in_sentence: false,
            join,
            behind: &[],
            ahead: &[],
            is_loose: false,
        };
        let pieces = segment::pieces(self.text(), tokens, context);
        let mut pieces = self.repaired(&pieces, context).unwrap_or(pieces);
        for piece in &mut pieces {
            if let Piece::Unread(unread) = piece
                && unread.has_content
                && !unread.is_a_reason
            {
                // With the mark that ends it, which may make it a question.
                let marks = tokens[unread.words.end..].iter().take_while(|token| token.has(Role::QuestionMark)).count();
                unread.guesses =
                    loose::guesses(self.text(), &tokens[unread.words.start..unread.words.end + marks], context);
            }
        }
        revise(catalog, pieces)
    }

    /// The pieces without stutters and slips, if that makes all of them readable and changes nothing that was read.
    fn repaired(&self, first: &[Piece], context: Context) -> Option<Vec<Piece>> {
        unread(first).find(|unread| !unread.is_question)?;
        let mut tokens = token::repaired_tokens(&self.catalog.lexicon, self.utterance);
        neighbours::settle(&mut tokens);
        let pieces = segment::pieces(self.text(), &tokens, context);
        let is_kept = |request| requests(&pieces).any(|other| other == request);
        // Any unknown word would pass for the name after a verb that was only misheard: 开玩笑 is no 开往.
        let invents_a_name = requests(&pieces).any(|new| new.holds_a_name && !requests(first).any(|old| old == new));
        let is_whole = !invents_a_name
            && unread(&pieces).next().is_none()
            && requests(&pieces).next().is_some()
            && requests(first).all(is_kept);
        is_whole.then_some(pieces)
    }
}

/// Reads a text by itself, with no conversation around it: an example, or a part of a sentence.
pub(crate) fn parse(catalog: &Catalog, text: &str, speaker: Seat) -> Vec<Piece> {
    Sentence::new(catalog, &catalog.utterance(text), speaker).parse(None)
}

pub(crate) fn requests(pieces: &[Piece]) -> impl Iterator<Item = &Request> {
    pieces.iter().filter_map(|piece| if let Piece::Request(request) = piece { Some(request) } else { None })
}

pub(crate) fn unread(pieces: &[Piece]) -> impl Iterator<Item = &Unread> {
    pieces.iter().filter_map(|piece| if let Piece::Unread(unread) = piece { Some(unread) } else { None })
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
