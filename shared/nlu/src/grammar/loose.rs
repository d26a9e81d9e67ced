//! Guesses at the requests in a stretch that the grammar left, by passing over remarks and unknown words.
//!
//! Polarity, values and zones are read as strictly as ever. No guess is acted on before [`crate::recall`] weighs it.

use std::ops::Range;

use glovebox_catalog::Role::*;
use glovebox_catalog::Roles;

use super::scope::Scopes;
use super::token::{Token, roles_of};
use super::{Context, Guess, Location, Readings, clause, free_text};
use crate::{Intent, Operation, Request};

const MAX_TOKENS: usize = 48;
const MAX_TOKENS_IN_A_CLAUSE: usize = 18;
const COST_OF_A_CLAUSE: i32 = 10;
const COST_OF_A_GAP: i32 = 2;
const COST_OF_A_PARTED_VERB: i32 = 20;
const WORTH_OF_A_NAME: i32 = 6;
const COST_OF_NO_CHANGE: i32 = 14;
const COST_OF_A_LOAN: i32 = 4;

/// The cheapest way to a position.
#[derive(Clone, Default)]
struct Path {
    cost: i32,
    found: Vec<(Request, Location)>,
}

struct Search<'a> {
    text: &'a str,
    scopes: &'a Scopes<'a>,
    context: Context<'a>,
}

pub(super) fn guesses<'a>(text: &'a str, tokens: &'a [Token<'a>], context: Context<'a>) -> Vec<Guess> {
    let Some(scopes) = Some(tokens).filter(|tokens| tokens.len() <= MAX_TOKENS).and_then(Scopes::of) else {
        return Vec::new();
    };
    let context = Context { topic: None, join: Roles::NONE, is_loose: true, ..context };
    let found = Search { text, scopes: &scopes, context }.cheapest_path();
    if found.is_empty() {
        return Guess::at_an_unknown_thing(text, &scopes, context).into_iter().collect();
    }
    let found: Vec<_> =
        (0..found.len()).filter(|&index| counts(&found, index, &scopes)).map(|index| found[index].clone()).collect();
    let guesses = (0..found.len()).map(|index| Guess::at(text, &scopes, &found, index));
    guesses.filter(|guess| !guess.is_only_a_remark()).collect()
}

fn is_a_change(request: &Request) -> bool {
    matches!(&request.intent, Intent::Change(how) if *how != Operation::Missing)
}

/// False for what asks for no change, and for what only leads up to another request.
fn counts(found: &[(Request, Location)], index: usize, scopes: &Scopes) -> bool {
    let (request, place) = &found[index];
    let others = || found.iter().enumerate().filter(|(at, (other, _))| *at != index && is_a_change(other));
    let is_a_reason = request.is_need
        && others().any(|(at, (other, _))| !other.is_need || (at < index && other.skill == request.skill));
    let verdicts =
        || others().map(|(_, (other, _))| other).filter(|other| other.skill == request.skill && other.has_a_verb());
    let is_contradicted = verdicts().any(|other| {
        let intents = [&request.intent, &other.intent];
        other.corners == request.corners
            && [Operation::On, Operation::Off].map(Intent::Change).iter().all(|intent| intents.contains(&intent))
    });
    let is_only_named = !(request.is_need || request.has_a_verb() || request.is_negated());
    let is_gainsaid = is_only_named && (verdicts().next().is_some() || has_an_unread_verb(found, index, scopes));
    is_a_change(request) && !(is_a_reason || is_contradicted || is_gainsaid || scopes.names_another_thing(place))
}

/// A bare name means "on" only while no word that was passed over says otherwise.
fn has_an_unread_verb(found: &[(Request, Location)], index: usize, scopes: &Scopes) -> bool {
    let (request, place) = &found[index];
    let is_read = |at: &usize| found.iter().any(|(other, place)| is_a_change(other) && place.kept.contains(at));
    let before = place.words.start.checked_sub(1).filter(|at| !is_read(at)).map(|at| &scopes.tokens[at]);
    let mut unread = (place.words.start..scopes.tokens.len()).filter(|at| !is_read(at) && !scopes.is_noise(*at));
    let is_discussed = roles_of(scopes.tokens).has(Is | Asks | Sequel)
        || unread.any(|at| scopes.tokens[at].has(Off | Roles::NEGATIONS));
    before.is_some_and(|verb| verb.has(Roles::OPERATIONS) && verb.has(Opener))
        || (request.intent == Intent::Change(Operation::On) && is_discussed)
}

impl Search<'_> {
    fn cheapest_path(&self) -> Vec<(Request, Location)> {
        let tokens = self.scopes.tokens;
        let mut best: Vec<Option<Path>> = vec![None; tokens.len() + 1];
        best[0] = Some(Path::default());
        for start in 0..tokens.len() {
            let Some(path) = best[start].take() else { continue };
            let mut offer = |end: usize, cost: i32, found: Option<(Request, Location)>| {
                if best[end].as_ref().is_none_or(|other| path.cost + cost < other.cost) {
                    let found = path.found.iter().cloned().chain(found).collect();
                    best[end] = Some(Path { cost: path.cost + cost, found });
                }
            };
            let next = self.scopes.after_passing(start);
            offer(next, self.worth(start..next), None);
            for end in start + 1..=tokens.len().min(start + MAX_TOKENS_IN_A_CLAUSE) {
                if let Some((cost, found)) = self.read(start..end, path.found.last()) {
                    offer(end, cost, Some(found));
                }
            }
        }
        best.pop().flatten().unwrap_or_default().found
    }

    /// What it costs to pass over words: most for a thing, then a verb, and least for a word of grammar.
    fn worth(&self, words: impl IntoIterator<Item = usize>) -> i32 {
        let worth = |at: usize| match &self.scopes.tokens[at] {
            _ if self.scopes.is_noise(at) => 2,
            _ if self.scopes.is_suspect(at) => 6,
            token if token.roles.is_a_word_of_asking() => 3,
            token if token.is_only_a_term() && !token.is_one_character() => 30,
            token if token.has(Roles::OPERATIONS) && !token.is_one_character() => 20,
            token if token.is_only_a_term() || token.has(Roles::OPERATIONS | Roles::NEGATIONS | Number) => 14,
            token if token.has(Roles::ZONES | ABit) => 10,
            _ => 1,
        };
        words.into_iter().map(worth).sum()
    }

    fn read(&self, words: Range<usize>, before: Option<&(Request, Location)>) -> Option<(i32, (Request, Location))> {
        let scopes = self.scopes;
        if !scopes.may_stand_apart(words.clone()) {
            return None;
        }
        let remark = before.map_or(0, |(_, place)| place.words.end)..words.start;
        // A thing that a remark names is nearer than the request before it.
        let topic = before.filter(|_| !remark.clone().any(|at| self.is_a_thing(at))).map(|(request, _)| request);
        let (ahead, follows_in_sentence) = (&scopes.tokens[words.end..], topic.is_some());
        let join = if topic.is_some() { Then.into() } else { Roles::NONE };
        let context = Context { topic, follows_in_sentence, join, ahead, ..self.context };

        let mut readings = Vec::new();
        for kept in self.ways_to_hear(words.clone()) {
            for borrowed in self.loans(remark.clone(), &kept) {
                let tokens: Vec<_> = borrowed.iter().chain(&kept).map(|&at| scopes.tokens[at].clone()).collect();
                let Some(read) = clause::read(&tokens, context) else { continue };
                let gaps = || words.clone().filter(|at| !kept.contains(at));
                let loan = if borrowed.is_empty() { 0 } else { COST_OF_A_LOAN - self.worth(borrowed.iter().copied()) };
                let breaks = kept.windows(2).filter(|pair| scopes.phrase(pair[0]) != scopes.phrase(pair[1])).count();
                let idle = if read.requests.iter().any(is_a_change) { 0 } else { COST_OF_NO_CHANGE };
                // What a remark does is no part of the request: 雨跟泼下来似的雨刮开到最大.
                let runs = kept.chunk_by(|a, b| a + 1 == *b && scopes.phrase(*a) == scopes.phrase(*b));
                let verbs = runs.filter(|run| run.iter().any(|&at| scopes.tokens[at].has(Roles::OPERATIONS))).count();
                let cost = COST_OF_A_PARTED_VERB * i32::from(verbs > 1)
                    + self.worth(gaps())
                    + COST_OF_A_GAP * (gaps().count() + 3 * breaks) as i32
                    + loan
                    + idle;
                let place = Location { words: words.clone(), kept: kept.clone(), borrowed, ..Location::default() };
                readings.push((read, cost, place));
            }
        }
        // A name is not cut out of unknown words, and one that comes first takes its phrase from the start.
        let (first, phrase) = (&scopes.tokens[words.start], scopes.phrase(words.start));
        let may_start =
            words.start == phrase.start.max(remark.start) || first.has(Opener | Polite) || !first.terms.is_empty();
        let may_end =
            |next: usize| !scopes.is_noise(next) && !scopes.is_suspect(next) && !scopes.tokens[next - 1].has(Article);
        if may_start && (words.end == scopes.phrase(words.end - 1).end || may_end(words.end)) {
            let name = free_text::read(self.text, &scopes.tokens[words.clone()], context);
            let place = || Location {
                kept: words.clone().collect(),
                words: words.clone(),
                text: self.text[first.span.start..scopes.tokens[words.end - 1].span.end].into(),
                is_a_name: true,
                ..Location::default()
            };
            // The words of a name are no loss, so passing over them must not be the cheaper way.
            let unknown = words.clone().filter(|&at| scopes.is_noise(at)).count() as i32;
            readings.extend(name.map(|name| (name, -WORTH_OF_A_NAME * unknown.min(2), place())));
        }
        let only = |(Readings { mut requests, cost, is_assumed }, added, place): (Readings, i32, Location)| {
            let request = requests.pop().filter(|_| requests.is_empty())?;
            Some((COST_OF_A_CLAUSE + cost as i32 + added, (request, Location { is_assumed, ..place })))
        };
        readings.into_iter().filter_map(only).min_by_key(|(cost, _)| *cost)
    }

    /// The words without the unknown ones, and also without those that may be parts of them.
    fn ways_to_hear(&self, words: Range<usize>) -> Vec<Vec<usize>> {
        let scopes = self.scopes;
        // 一 starts a great many words.
        let is_a_stray_one = |at: usize| scopes.is_suspect(at) && scopes.tokens[at].number == 1.0;
        let known: Vec<_> = words.clone().filter(|&at| !scopes.is_noise(at) && !is_a_stray_one(at)).collect();
        let sure: Vec<_> = known.iter().copied().filter(|&at| !scopes.is_suspect(at)).collect();
        // In 别碰空调了, what is forbidden is the unknown word.
        let keeps_its_verb = |kept: &[usize], at: usize| {
            let verb = (at + 1..words.end).find(|&at| !scopes.tokens[at].has(Roles::IDLE | Again));
            !scopes.tokens[at].has(Roles::NEGATIONS) || verb.is_none_or(|verb| kept.contains(&verb))
        };
        let mut ways = vec![known, sure];
        ways.dedup();
        ways.retain(|kept| {
            let is_whole = kept.first() == Some(&words.start) && kept.last() == Some(&(words.end - 1));
            is_whole && kept.iter().all(|&at| keeps_its_verb(kept, at)) && !self.joins_two_deeds(kept)
        });
        ways
    }

    /// 停好了，耳朵收起来: only a thing may wait over a pause for its verb, and only 关了 for its thing.
    fn joins_two_deeds(&self, kept: &[usize]) -> bool {
        let tokens = self.scopes.tokens;
        let last_phrase = kept.last().map_or(0, |&last| self.scopes.phrase(last).start);
        let (earlier, _) = kept.split_at(kept.partition_point(|&at| at < last_phrase));
        let lacks_its_thing =
            earlier.last().is_some_and(|&at| tokens[at].has(Changed)) && !earlier.iter().any(|&at| self.is_a_thing(at));
        !lacks_its_thing && earlier.iter().any(|&at| tokens[at].has(Roles::OPERATIONS | Roles::NEGATIONS))
    }

    /// What a clause may take from the remark before it: nothing, its zones, or a thing that it names.
    fn loans(&self, remark: Range<usize>, kept: &[usize]) -> Vec<Vec<usize>> {
        let tokens = self.scopes.tokens;
        let own = kept.iter().fold(Roles::NONE, |roles, &at| roles | tokens[at].roles);
        let is_a_zone =
            |at: &usize| tokens[*at].has(Roles::ZONES.without(All | Except)) && !self.scopes.is_suspect(*at);
        let zones: Vec<_> = remark.clone().filter(|at| is_a_zone(at) && !own.has(Roles::ZONES)).collect();
        let things: Vec<_> = remark.filter(|&at| self.is_a_thing(at)).collect();
        let is_one_name = |a: &usize, b: &usize| tokens[a + 1..*b].iter().all(|token| token.has(Roles::IDLE));
        let has_a_verb = own.has(Roles::OPERATIONS | Number) || kept.iter().any(|&at| !tokens[at].terms.is_empty());

        let mut names: Vec<&[usize]> = vec![&[]];
        for name in things.chunk_by(is_one_name).rev().take(2).filter(|_| has_a_verb) {
            // 车窗起雾了 lends the window without the fog.
            names.extend((1..=name.len().min(3)).map(|length| &name[..length]));
        }
        let mut loans: Vec<_> = names.iter().flat_map(|name| [name.to_vec(), [&zones, *name].concat()]).collect();
        loans.dedup();
        // 不是空调 and 怎么开空调 lend nothing.
        loans.retain(|loan| {
            loan.first().is_none_or(|&at| {
                !roles_of(&tokens[self.scopes.phrase(at).start..at]).has(Roles::QUESTIONS | Except | OtherVerb)
            })
        });
        loans
    }

    fn is_a_thing(&self, at: usize) -> bool {
        let token = &self.scopes.tokens[at];
        token.is_only_a_term() && !token.has(Opener) && !token.terms.is_empty()
    }
}
