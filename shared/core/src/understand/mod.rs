//! The grammar: from a sentence to requests, by the catalog's words alone.
//!
//! `lexicon` cuts text into words, `segment` cuts those into clauses, and `clause` or `free_text` reads each one.

mod clause;
mod corners;
mod free_text;
mod lexicon;
mod mood;
mod number;
mod predicate;
mod role;
mod segment;
mod units;

use serde::{Deserialize, Serialize};

pub(crate) use lexicon::{Lexicon, Sense};
pub(crate) use predicate::{Operation, Predicate};
pub(crate) use role::{Role, Roles};

use crate::language::is_han;
use crate::zone::Corners;
use crate::{Catalog, Language, Seat};
use lexicon::{Token, roles_of};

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Talk {
    Greeting,
    Thanks,
    Goodbye,
    Help,
    Undo,
    Repeat,
    Why,
    Retract,
    Pick(usize),
    Idle,
}

#[derive(Clone, Debug)]
pub(crate) struct Unread {
    pub text: String,
    pub unknown: Vec<String>,
    pub is_question: bool,
    pub is_request: bool,
    /// It holds more than words of grammar.
    pub has_matter: bool,
    /// It holds a negation or a condition, as "I don't know" does.
    pub is_hedged: bool,
}

impl Request {
    fn holds_a_name(&self) -> bool {
        self.predicate == Predicate::default()
            && matches!(&self.intent, Intent::Change(Operation::To(value)) if value.is_string())
    }
}

impl Unread {
    /// Whether it can be taken whole as the name that was asked for.
    pub(crate) fn is_a_name(&self) -> bool {
        self.has_matter && !self.is_question && !self.is_request && !self.is_hedged
    }
}

impl Sentence {
    pub(crate) fn requests(&self) -> impl Iterator<Item = &Request> {
        self.pieces.iter().filter_map(|piece| if let Piece::Request(request) = piece { Some(request) } else { None })
    }
}

/// Reads `text`. `topic` is the last request of the conversation, for "a bit more" and "turn it off".
pub(crate) fn sentence(catalog: &Catalog, text: &str, speaker: Seat, topic: Option<&Request>) -> Sentence {
    let mut tokens = catalog.lexicon.tokens(text);
    let (language, answer) = (language(text, &tokens), answer(&tokens));
    settle_by_neighbours(&mut tokens);
    let context = clause::Context {
        catalog,
        speaker,
        is_english: language != Some(Language::Zh),
        topic,
        follows_in_sentence: false,
        join: Roles::NONE,
        ahead: &[],
    };
    let pieces = revise(catalog, segment::pieces(text, &tokens, context));
    let words: Vec<_> = tokens
        .iter()
        .filter(|token| !token.has(Roles::BREAKS | Role::Softener | Role::Subject | Role::Filler))
        .collect();
    let withdraws = matches!(words[..], [not, verb, end] if not.has(Roles::NEGATIONS) && verb.is_one_character() && end.has(Role::Changed));
    Sentence { language, answer, withdraws, pieces }
}

/// Settles the few words whose role hangs on the word beside them.
fn settle_by_neighbours(tokens: &mut [Token]) {
    use Role::*;
    for index in 0..tokens.len() {
        let (before, next) = (&tokens[..index], tokens.get(index + 1));
        let token = &tokens[index];
        let follows_a_correction =
            before.iter().rfind(|token| !token.has(Pause)).is_some_and(|token| token.has(Correct));
        let is_after = token.has(Rear)
            && token.is_one_character()
            && before.last().is_some_and(|last| last.is_only_a_term() || last.has(On | Off))
            && roles_of(before).has(Opener);
        tokens[index].roles = match next {
            // "No, 24" corrects; "no music" and 不打开 do not.
            Some(next) if token.has(No) && next.has(Pause | Number | Correct) => token.roles | Correct,
            // 没 asks at the end of a clause, and denies within one.
            Some(next) if token.has(Asks) && token.has(Not) && token.is_han && !next.has(Roles::BREAKS | Softener) => {
                Not.into()
            }
            _ if token.has(Asks) && token.has(Not) && token.is_han => Asks.into(),
            // 不对，是24度
            _ if token.has(Is) && follows_a_correction => Filler.into(),
            // 后 is "rear" before a thing, and "after" before a verb or a pause.
            Some(next) if is_after && next.has(Opener) => Then.into(),
            _ if is_after && next.is_none_or(|next| next.has(Roles::BREAKS)) => Condition.into(),
            _ => token.roles,
        };
    }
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

fn answer(tokens: &[Token]) -> Option<bool> {
    use Role::*;
    let is_wholly = |said: Roles, beside: Roles| {
        tokens.iter().any(|token| token.has(said)) && tokens.iter().all(|token| token.has(said | beside))
    };
    let beside = Softener | Thanks | Pause | Stop;
    let is_no = is_wholly(No | Retract, beside | Roles::IDLE | Roles::NEGATIONS | Changed | Correct);
    if is_no { Some(false) } else { is_wholly(Yes.into(), beside).then_some(true) }
}

/// Lets later words take back earlier ones.
fn revise(catalog: &Catalog, pieces: Vec<Piece>) -> Vec<Piece> {
    let mut kept: Vec<Piece> = Vec::new();
    for mut piece in pieces {
        match &mut piece {
            Piece::Talk(Talk::Retract) => kept.clear(),
            Piece::Request(request) => {
                if request.corrects && kept.pop_if(|last| matches!(last, Piece::Request(_))).is_some() {
                    request.corrects = false;
                }
                if let Some(Piece::Request(earlier)) = kept.last_mut()
                    && let Some(other) = catalog.skill(&request.skill).and_then(|skill| skill.words.earlier_is.as_ref())
                    && earlier.skill == request.skill
                    && earlier.intent != request.intent
                    && earlier.holds_a_name()
                    && request.holds_a_name()
                {
                    earlier.skill.clone_from(other);
                }
                // "Cooler, a bit cooler" and 打开座椅加热调到三档 each ask for one thing.
                kept.retain(
                    |earlier| !matches!(earlier, Piece::Request(earlier) if is_replaced(catalog, earlier, request)),
                );
            }
            _ => {}
        }
        kept.push(piece);
    }
    // A complaint beside a request for the same side of things is only its reason: "It's hot, open the window."
    let group = |request: &Request| catalog.skill(&request.skill).map(|skill| skill.group);
    let asked: Vec<_> = kept
        .iter()
        .filter_map(|piece| match piece {
            Piece::Request(request) if !request.is_need && request.intent != Intent::Read => Some(group(request)),
            _ => None,
        })
        .collect();
    let has_unread_request =
        kept.iter().any(|piece| matches!(piece, Piece::Unread(unread) if unread.is_request || unread.is_question));
    kept.retain(|piece| !matches!(piece, Piece::Request(request) if request.is_need && (has_unread_request || asked.contains(&group(request)))));
    kept
}

fn is_replaced(catalog: &Catalog, earlier: &Request, later: &Request) -> bool {
    let is_list = catalog.skill(&later.skill).is_some_and(|skill| matches!(skill.kind, crate::catalog::Kind::List));
    let builds_on_it = matches!(later.intent, Intent::Change(Operation::By(_))) && earlier.intent != later.intent;
    let is_same_thing = earlier.skill == later.skill && earlier.corners == later.corners;
    is_same_thing && !is_list && !builds_on_it && (earlier.intent == Intent::Read) == (later.intent == Intent::Read)
}
