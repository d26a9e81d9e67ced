//! A loose reading, with all that speaks for and against it.

use std::ops::Range;

use glovebox_catalog::Role::*;
use glovebox_catalog::{Corners, Roles, Sign, Skill};
use glovebox_text::Language;

use super::scope::Scopes;
use super::token::{Token, roles_of};
use super::{Context, Location, Predicate, boundary, corners};
use crate::{Intent, Operation, Request};

/// Two characters.
const MAX_BYTES_OF_A_WORD: usize = 6;

#[derive(Clone, Debug)]
pub(crate) struct Guess {
    /// Its part of the sentence, with the remarks around it.
    pub text: String,
    pub target: Target,
    pub signs: Vec<Sign>,
    /// Something else was asked for too, and not understood.
    pub leaves_a_request: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Target {
    Whole(Request),
    /// What is to be done is known, and to which thing is not.
    OfSomething {
        predicate: Predicate,
        corners: Option<Corners>,
        language: Language,
    },
}

impl Target {
    /// None if it makes no sense for the skill that recall has found.
    pub(crate) fn request(&self, recalled: &Skill) -> Option<Request> {
        match *self {
            Self::Whole(ref request) => Some(request.clone()),
            Self::OfSomething { predicate, corners, language } => {
                let how = predicate.operation(recalled, None, language).filter(|how| *how != Operation::Missing)?;
                let has_the_zone = corners.is_none_or(|corners| corners.meets(Corners::of(&recalled.zones)));
                let request = Request { predicate, ..Request::new(&recalled.id, corners, Intent::Change(how)) };
                (has_the_zone && recalled.tool.is_some()).then_some(request)
            }
        }
    }
}

impl Guess {
    pub(super) fn at(text: &str, scopes: &Scopes, found: &[(Request, Location)], index: usize) -> Self {
        let (tokens, (request, place)) = (scopes.tokens, &found[index]);
        let before = index.checked_sub(1).map_or(0, |before| found[before].1.words.end)..place.words.start;
        let after = place.words.end..found.get(index + 1).map_or(tokens.len(), |(_, next)| next.words.start);
        let is_contradicted = found.iter().any(|(other, _)| {
            (&other.skill, other.corners) == (&request.skill, request.corners)
                && !other.is_need
                && other.intent != request.intent
                && matches!(other.intent, Intent::Change(_))
        });
        let mut signs = Surroundings { scopes, place, before: before.clone(), after: after.clone() }.signs(request);
        signs.extend(is_contradicted.then_some(Sign::Contradicted));
        signs.extend((found.len() > 1).then_some(Sign::AmongOthers));
        let is_a_request = |words: Range<usize>| boundary::is_shaped_like_a_request(&tokens[words]);
        Self {
            text: text[tokens[before.start].span.start..tokens[after.end - 1].span.end].into(),
            target: Target::Whole(request.clone()),
            signs,
            leaves_a_request: (place.borrowed.is_empty() && is_a_request(before)) || is_a_request(after),
        }
    }

    fn has(&self, sign: Sign) -> bool {
        self.signs.contains(&sign)
    }

    fn is_urged(&self) -> bool {
        [Sign::Asked, Sign::Softened, Sign::Value, Sign::Name].into_iter().any(|sign| self.has(sign))
    }

    /// 北京太冷了, 开空调费电 and "the trunk camera" are about something else, however near they lie to a request.
    pub(super) fn is_only_a_remark(&self) -> bool {
        let (has_a_lead, has_a_tail) =
            (self.has(Sign::ShortLead) || self.has(Sign::LongLead), self.has(Sign::Tail) || self.has(Sign::OpenTail));
        let is_of_another_thing = (self.has(Sign::Complaint) && self.has(Sign::NoThing) && has_a_lead)
            || (self.has(Sign::English) && self.has(Sign::NameGoesOn));
        let is_a_subject = (self.has(Sign::NoVerb) && (has_a_tail || self.has(Sign::Comment)))
            || (self.has(Sign::OpenTail) && !self.has(Sign::Complaint));
        is_of_another_thing || (is_a_subject && !self.is_urged())
    }

    /// One unknown word beside the thing or before the verb can turn it around, so it is at most asked about.
    pub(crate) fn hangs_on_a_word(&self) -> bool {
        self.has(Sign::NameGoesOn) || self.has(Sign::WordBefore) || self.has(Sign::ThingUnknown)
    }

    /// "Switch off the bum toaster": a plain order about a thing that the catalog has no word for.
    pub(super) fn at_an_unknown_thing(text: &str, scopes: &Scopes, context: Context) -> Option<Self> {
        let tokens = scopes.tokens;
        let roles = roles_of(tokens);
        let is_passable = (0..tokens.len()).all(|at| scopes.after_passing(at) == at + 1);
        let is_told = roles.has(Roles::NEGATIONS | Roles::QUESTIONS | Subject | Is | Someone | Past | OtherVerb);
        // A thing that has a name would have been found by it: "the trunk camera" is not the trunk.
        let names_a_thing = (0..tokens.len())
            .any(|at| tokens[at].is_only_a_term() && !scopes.is_suspect(at) && !tokens[at].has(Property));
        let is_one_order = roles.has(Opener) && scopes.phrase(0).end == tokens.len();
        if !is_passable || is_told || names_a_thing || !roles.has(Unknown) || !is_one_order {
            return None;
        }
        let is_heard = |at: &usize| !scopes.is_suspect(*at) || (*at == 0 && tokens[0].has(Opener));
        let words: Vec<_> =
            (0..tokens.len()).filter(is_heard).map(|at| (tokens[at].roles, tokens[at].number)).collect();
        let predicate = Predicate::gather(words.iter().copied()).filter(|predicate| predicate.asks_for_a_change())?;
        let words: Vec<_> = words.into_iter().map(|(roles, _)| roles).collect();
        let corners =
            corners::read(&words, context.speaker, context.language == Language::Zh).filter(|&all| all != Corners::ALL);
        Some(Self {
            text: text[tokens.first()?.span.start..tokens.last()?.span.end].into(),
            target: Target::OfSomething { predicate, corners, language: context.language },
            signs: vec![Sign::ThingUnknown],
            leaves_a_request: false,
        })
    }
}

struct Surroundings<'a> {
    scopes: &'a Scopes<'a>,
    place: &'a Location,
    /// The remarks on either side.
    before: Range<usize>,
    after: Range<usize>,
}

impl Surroundings<'_> {
    fn signs(&self, request: &Request) -> Vec<Sign> {
        let Self { scopes, place, before, after } = self;
        let (tokens, words) = (scopes.tokens, &place.words);
        let own = roles_of(&tokens[words.clone()]);
        let is_read = |at: usize| place.kept.contains(&at) || place.borrowed.contains(&at);
        let passed = || (before.start..after.end).filter(|&at| !is_read(at));
        let any_passed = |test: &dyn Fn(&Token) -> bool| {
            passed().any(|at| !scopes.is_noise(at) && !scopes.is_suspect(at) && test(&tokens[at]))
        };
        let lead = scopes.phrase(words.start).start.max(before.start)..words.start;
        let tail = words.end..scopes.phrase(words.end - 1).end.min(after.end);
        let says_something =
            |words: &Range<usize>| tokens[words.clone()].iter().any(|token| !token.has(Roles::IDLE | Roles::JOINS));

        let is_a_thing = |at: usize| is_read(at) && tokens[at].is_only_a_term() && !tokens[at].has(Opener);
        let is_foreign = |at: usize| {
            at < tokens.len() && !is_read(at) && tokens[at].is_content() && (before.start..after.end).contains(&at)
        };
        let things = || words.clone().filter(|&at| is_a_thing(at) && !place.is_a_name);
        let is_modified = |at: usize| {
            let is_joined = at > 1 && tokens[at - 1].is_han && tokens[at - 1].has(Article);
            at > 0 && is_foreign(at - 1 - usize::from(is_joined))
        };
        let has_a_verb = own.has(Roles::OPERATIONS | Roles::NEGATIONS | Number | Opener);
        let is_the_object = |at: usize| at > words.start && roles_of(&tokens[words.start..at]).has(Opener);
        // 香氛余量提醒关了 against 香氛太熏人给它关了.
        let runs_on = |at: usize| {
            let rest = &tokens[at + 1..words.end.max(at + 1)];
            is_foreign(at + 1)
                && !rest.iter().any(|token| token.has(It | Subject | Softener) || token.roles.is_a_word_of_asking())
        };
        let starts_anew =
            tokens[words.start].roles.is_a_word_of_asking() || tokens[words.start].has(Polite | Resumes | Unwanted);
        let is_closed = tokens[words.end - 1].has(Roles::OPERATIONS | Roles::UNITS | ABit | It | Softener);
        let bytes = |words: &Range<usize>| tokens[words.clone()].iter().map(|token| token.span.len()).sum::<usize>();
        let has_a_lead = says_something(&lead) && !starts_anew;
        let remarks = passed().filter(|&at| !words.contains(&at) && !tokens[at].has(Roles::IDLE)).count();
        let said = &tokens[words.clone()];
        let read = || place.kept.iter().chain(&place.borrowed).map(|&at| &tokens[at]);
        let is_slight_verb = |&at: &usize| tokens[at].is_one_character() || !tokens[at].has(Roles::OPERATIONS | Opener);
        let is_slight_thing = |token: &Token| token.terms.is_empty() || token.is_one_character();
        let is_only_the_name = request.intent == Intent::Change(Operation::To(place.text.as_str().into()));
        let is_another_thing =
            |at: usize| is_foreign(at) && tokens[at].is_only_a_term() && !tokens[at].is_one_character();
        let is_whole = place.kept.len() == words.len() && place.borrowed.is_empty();
        let is_a_name = place.is_a_name;
        [
(Sign::Asked, said.iter().any(|token| token.roles.is_a_word_of_asking() || token.has(Polite))),
            (Sign::Softened, own.has(Softener | ABit)),
            (Sign::VerbFirst, tokens[words.start].has(Opener)),
            (Sign::Complaint, request.is_need),
            (Sign::Name, place.is_a_name),
            (Sign::UnsureName, is_a_name && !said.iter().any(|token| token.has(Opener) && !token.terms.is_empty())),
(Sign::BareName, is_a_name && !own.has(Opener) && is_only_the_name),
            (Sign::NoVerb, !has_a_verb && !request.is_need && !place.is_a_name),
            (Sign::SlightVerb, !is_a_name && has_a_verb && place.kept.iter().all(is_slight_verb)),
            (Sign::NoThing, place.is_assumed || (request.is_need && read().filter(|token| token.is_only_a_term()).count() < 2 && !own.has(TooHigh | TooLow))),
            (Sign::Comment, roles_of(&tokens[after.clone()]).has(Very | Is)),
            (Sign::WordBefore, lead.start == 0 && matches!(&tokens[lead.clone()], [only] if only.has(Unknown) && only.span.len() <= MAX_BYTES_OF_A_WORD) && tokens[words.start].has(Opener) && !tokens[words.start].has(Plea) && !place.is_a_name),
            (Sign::SlightThing, !place.is_assumed && !is_a_name && read().all(is_slight_thing)),
            (Sign::Borrowed, !place.borrowed.is_empty()),
            (Sign::Gaps, place.kept.len() < words.len()),
            (Sign::NameGoesOn, things().any(|at| is_foreign(at + 1) && is_the_object(at) && !roles_of(&tokens[words.start..at]).has(Number | Utmost))),
            (Sign::NameRunsOn, things().any(|at| runs_on(at) && !is_the_object(at))),
            (Sign::NameIsModified, things().any(|at| is_modified(at) && is_the_object(at))),
            (Sign::Compound, things().any(|at| is_another_thing(at.wrapping_sub(1)) || is_another_thing(at + 1))),
            (
                Sign::Terse,
                !place.is_a_name
                    && tokens.iter().skip(1).all(|token| {
                        token.is_han
                            && !token.has(Subject | Very | Changed | It | TooHigh | TooLow)
                            && (!token.has(Softener) || token.has(Filler))
                            && !token.roles.is_a_word_of_asking()
                    }),
            ),
            (Sign::ShortLead, has_a_lead && bytes(&lead) <= boundary::MAX_BYTES_OF_A_NAME),
            (Sign::LongLead, has_a_lead && bytes(&lead) > boundary::MAX_BYTES_OF_A_NAME),
            (Sign::Tail, says_something(&tail) && is_closed),
            (Sign::OpenTail, says_something(&tail) && !is_closed),
            (Sign::Strict, !says_something(&lead) && !says_something(&tail) && is_whole && !is_a_name),
            (Sign::Value, own.has(Number | Utmost | Half) && !place.is_a_name),
            (Sign::Done, own.has(Changed) && !own.has(Softener | Roles::NEGATIONS) && !request.is_need),
            (Sign::LongRemark, remarks > 4),
            (Sign::OtherThing, any_passed(&|token| token.is_only_a_term() && !token.is_one_character())),
            (
                Sign::OtherVerb,
                any_passed(&|token| token.has(Roles::OPERATIONS | OtherVerb) && !token.is_one_character()),
            ),
            (Sign::OtherValue, any_passed(&|token| token.has(Roles::ZONES.without(All | Speaker) | Number))),
            (Sign::Denial, passed().any(|at| tokens[at].has(Roles::NEGATIONS))),
            (Sign::Teller, roles_of(&tokens[lead]).has(Subject | Is | Someone)),
            (Sign::Someone, roles_of(&tokens[..words.end]).has(Someone)),
            (Sign::Past, roles_of(&tokens[before.start..after.end]).has(Past)),
            (Sign::Question, any_passed(&|token| token.has(Roles::QUESTIONS))),
            (Sign::English, !tokens.iter().any(|token| token.is_han)),
        ]
        .into_iter()
        .filter_map(|(sign, holds)| holds.then_some(sign))
        .collect()
    }
}
