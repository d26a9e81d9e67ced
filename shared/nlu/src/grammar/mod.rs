//! The grammar: from a sentence to requests, by the catalog's words alone.
//!
//! `token` looks the words up, `segment` cuts them into clauses, and `clause` or `free_text` reads each one.
//! `slots` reads the words that the trained reader has marked.

mod boundary;
mod clause;
mod corners;
mod cues;
mod free_text;
mod intent;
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
mod slots;
mod talk;
mod token;
mod words;

use std::ops::Range;

use glovebox_catalog::{Catalog, Corners, Role, Roles, Seat};
use glovebox_text::{Language, Utterance, is_han};
use token::Token;

use crate::request::Predicate;
use crate::{Intent, Request, Talk};

pub(crate) use cues::{Cues, Stance};
pub(crate) use revise::revise;
pub(crate) use slots::Slots;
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

pub(crate) struct Analysis {
    pub pieces: Vec<Piece>,
    pub is_exact: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Request(Request),
    /// Readings that fit equally well.
    Ambiguous(Vec<Request>),
    /// Too unsure to act on.
    Guessed(Request),
    /// A request for another time, or on a condition.
    Later(Unread),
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
    /// The reader is sure that it is an order, which no page answers.
    pub skips_the_manual: bool,
    /// What it gives if a name was asked for. None for "I don't know" and "the kids are asleep".
    pub as_a_name: Option<String>,
}

impl Unread {
    pub(crate) fn of(catalog: &Catalog, text: &str, speaker: Seat) -> Self {
        let utterance = catalog.utterance(text);
        let tokens = Sentence::new(catalog, &utterance, speaker).tokens;
        let start = tokens.iter().take_while(|token| token.has(Roles::JOINS)).count();
        let end = tokens.iter().rposition(|token| !token.has(Roles::BREAKS)).map_or(0, |last| last + 1);
        segment::unread(text, &tokens, if start < end { start..end } else { 0..tokens.len() })
    }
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
    /// The reader has found these words to be one request, so a name needs less of a frame.
    is_a_request: bool,
}

/// The best readings of a clause; more than one is a real ambiguity. A lower cost is a likelier reading.
struct Readings {
    requests: Vec<Request>,
    cost: u32,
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

    /// The bytes of each word that names a thing, and is too long to be a chance run of characters.
    pub(crate) fn long_names(&self) -> Vec<Range<usize>> {
        let is_one =
            |token: &&Token| token.is_only_a_term() && !token.has(Role::Opener) && token.span.len() >= "三个字".len();
        self.tokens.iter().filter(is_one).map(|token| token.span.clone()).collect()
    }

    /// The same, and whatever stands in quotation marks.
    pub(crate) fn stretches_without_a_cut(&self) -> Vec<Range<usize>> {
        self.quotations().chain(self.long_names()).collect()
    }

    pub(crate) fn quotations(&self) -> impl Iterator<Item = Range<usize>> {
        let is_a_mark =
            |token: &&Token| token.has(Role::Quote) && !self.text()[token.span.clone()].contains(char::is_alphabetic);
        let mut marks = self.tokens.iter().filter(is_a_mark);
        std::iter::from_fn(move || Some(marks.next()?.span.start..marks.next()?.span.end))
    }

    /// None unless an "if", a "she said" or a "how" comes before the first verb or thing in these bytes. True if it
    /// comes right before, and so must be about them.
    pub(crate) fn held_back(&self, bytes: Range<usize>) -> Option<bool> {
        let opens_a_request = |token: &Token| {
            bytes.contains(&token.span.start)
                && !token.has(Roles::GOVERNING | Role::Someone)
                && (token.has(Roles::OPERATIONS | Roles::ZONES) || !token.terms.is_empty())
        };
        let before = self.tokens.iter().take_while(|token| token.span.start < bytes.end && !opens_a_request(token));
        let holds =
            |token: &Token| token.has(Roles::GOVERNING) || (token.has(Role::How) && bytes.contains(&token.span.start));
        let words = before.filter(|token| holds(token) || token.is_content() || token.has(Role::Polite));
        words.fold(None, |held, token| if holds(token) { Some(true) } else { held.map(|_| false) })
    }

    pub(crate) fn cues(&self) -> Cues {
        Cues::new(self)
    }

    /// `topic` is the last request of the conversation, for "a bit more" and "turn it off".
    pub(crate) fn parse(&self, topic: Option<&Request>) -> Vec<Piece> {
        revise(self.catalog, self.read(topic, Roles::NONE, false))
    }

    /// As [`parse`](Self::parse), and whether that needs a second opinion.
    pub(crate) fn analyse(&self, topic: Option<&Request>) -> Analysis {
        let clauses = self.read(topic, Roles::NONE, false);
        let is_exact = self.answer.is_some() || self.is_read_exactly_as(&clauses);
        Analysis { pieces: revise(self.catalog, clauses), is_exact }
    }

    /// Every word is known and counts, and none is a name. And the sentence is one clause, or plainly several orders, or changes nothing.
    fn is_read_exactly_as(&self, clauses: &[Piece]) -> bool {
        // Words of grammar alone, such as "me too", mean what the grammar says or nothing.
        let may_ask = |token: &Token| token.is_content() || token.has(Roles::OPERATIONS | Roles::ZONES);
        if !self.tokens.iter().any(may_ask) && requests(clauses).next().is_none() {
            return true;
        }
        if self.has_unknown_words() || unread(clauses).next().is_some() || requests(clauses).any(|one| one.holds_a_name)
        {
            return false;
        }
        if self.tokens.iter().any(Token::is_passed_over) && requests(clauses).next().is_some() {
            return false;
        }
        let is_idle = |piece: &&Piece| matches!(piece, Piece::Talk(Talk::Greeting | Talk::Thanks | Talk::Idle));
        let count = clauses.iter().filter(|piece| !is_idle(piece)).count();
        let parts = self.tokens.split(|token| token.has(Roles::JOINS)).map(token::roles_of);
        let orders = parts.filter(|roles| roles.has(Roles::OPERATIONS));
        let leans =
            token::roles_of(&self.tokens).has(Role::It | Role::Too | Role::Except | Role::Correct | Role::Lasting);
        let is_harmless = matches!(clauses.last(), Some(Piece::Talk(Talk::Retract)))
            || !requests(clauses).any(|request| matches!(request.intent, Intent::Change(_)));
        // In "off but leave mine going", the second part is no part of the first.
        let has_an_exception =
            self.tokens.iter().skip_while(|token| !token.has(Roles::JOINS)).any(|token| token.has(Role::Lasting));
        (count <= 1 && !has_an_exception)
            || is_harmless
            || (orders.count() == count && !leans && !requests(clauses).any(|request| request.is_need))
    }

    /// For words that the reader has found to be one request.
    pub(crate) fn only_request(&self, topic: Option<&Request>) -> Option<Request> {
        let mut pieces = self.read(topic, Roles::NONE, true);
        pieces.retain(|piece| !matches!(piece, Piece::Talk(_)));
        let Ok([Piece::Request(request)]) = <[Piece; 1]>::try_from(pieces) else { return None };
        Some(request)
    }

    /// The same, passing over unknown words. That is only a hint, since any of them may turn the request around.
    pub(crate) fn request_in_its_known_words(&self, topic: Option<&Request>) -> Option<Request> {
        let known: Vec<_> =
            self.tokens.iter().filter(|token| !token.has(Role::Unknown | Roles::JOINS)).cloned().collect();
        let mut readings = clause::read(&known, self.context(topic, Roles::NONE, true))?.requests;
        readings.pop().filter(|_| readings.is_empty())
    }

    /// The zones that it names, if it has no other content. `earlier` gives the row for a bare side.
    pub(crate) fn corners(&self, earlier: Option<Corners>) -> Option<Corners> {
        let words: Vec<_> = self.tokens.iter().map(|token| token.roles).collect();
        let is_chinese = self.language == Some(Language::Zh);
        corners::read(&words, self.speaker, is_chinese, earlier).filter(|_| !self.has_unknown_words())
    }

    /// Reads it as if it began with "I mean".
    pub(crate) fn parse_as_a_correction(&self, topic: Option<&Request>) -> Vec<Piece> {
        revise(self.catalog, self.read(topic, Role::Correct.into(), false))
    }

    fn context<'c>(&'c self, topic: Option<&'c Request>, join: Roles, is_a_request: bool) -> Context<'c> {
        Context {
            catalog: self.catalog,
            speaker: self.speaker,
            language: self.language.unwrap_or_default(),
            topic,
            follows_in_sentence: false,
            join,
            behind: &[],
            ahead: &[],
            is_a_request,
        }
    }

    fn read(&self, topic: Option<&Request>, join: Roles, is_a_request: bool) -> Vec<Piece> {
        let context = self.context(topic, join, is_a_request);
        let pieces = segment::pieces(self.text(), &self.tokens, context);
        self.repaired(&pieces, context).unwrap_or(pieces)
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
