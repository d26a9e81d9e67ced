//! Reads a run of words as one request. Every word must be accounted for, or there is no reading.

use std::cmp::Reverse;

use super::lexicon::{Token, roles_of};
use super::mood::{self, Mood};
use super::{Intent, Operation, Predicate, Request, Role, Roles, corners};
use crate::catalog::{Form, Group, Implied, Kind, Skill, Strength, Term};
use crate::zone::Corners;
use crate::{Catalog, Seat};

/// What stands around a clause.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub catalog: &'a Catalog,
    pub speaker: Seat,
    pub is_english: bool,
    /// The request before, which the clause may lean on for its object, verb or zone.
    pub topic: Option<&'a Request>,
    /// False when the topic is of an earlier turn.
    pub follows_in_sentence: bool,
    /// The words that join it to what came before.
    pub join: Roles,
    pub ahead: &'a [Token<'a>],
}

/// The best readings of a clause; more than one is a real ambiguity. A lower cost is a likelier reading.
pub(super) struct Readings {
    pub requests: Vec<Request>,
    pub cost: u32,
}

const COST_OF_A_SHARED_VERB: u32 = 2;
const COST_OF_A_SHARED_OBJECT: u32 = 3;
const COST_OF_A_CHANGE_OF_SKILL: u32 = 1;
const COST_OF_AN_ASSUMPTION: u32 = 5;
const COST_OF_A_MISSING_VALUE: u32 = 8;

/// Leans wholly on the topic: "a bit more".
const NO_FORM: &Form = &Form { terms: Vec::new(), roles: Roles::NONE, implied: None, strength: Strength::Names };

pub(super) fn read(tokens: &[Token], context: Context) -> Option<Readings> {
    let (catalog, lexicon) = (context.catalog, &context.catalog.lexicon);
    let topic = context.topic.and_then(|topic| catalog.skill(&topic.skill));
    let mut shared_terms = topic.map(|skill| skill.words.topic.clone()).unwrap_or_default();
    let shared_ahead = shared_ahead(context.ahead);
    shared_terms.extend(shared_ahead.iter().filter(|token| token.has(Role::Property)).flat_map(|token| token.terms));

    let mut candidates: Vec<usize> = match tokens.iter().find(|token| token.is_only_a_term()) {
        Some(token) => token.terms.iter().flat_map(|term| lexicon.skills_of(term)).copied().collect(),
        None => {
            let terms = tokens.iter().flat_map(|token| token.terms).chain(&shared_terms);
            terms.flat_map(|term| lexicon.skills_of(term)).chain(lexicon.unnamed_skills()).copied().collect()
        }
    };
    candidates.extend(topic.and_then(|topic| catalog.skills().iter().position(|skill| skill.id == topic.id)));
    candidates.sort_unstable();
    candidates.dedup();

    let clause = Clause { tokens, context, topic, shared_terms, shared_ahead };
    let mut ranked = Vec::new();
    for skill in candidates.into_iter().map(|index| &catalog.skills()[index]) {
        let forms = skill.words.forms.iter().chain(clause.is_topic(skill).then_some(NO_FORM));
        let fits = forms.filter_map(|form| {
            let (request, cost) = clause.fit(skill, form)?;
            Some(((cost, Reverse(form.terms.len() + form.roles.count()), form.implied.is_none()), request))
        });
        ranked.extend(fits.min_by_key(|(rank, _)| *rank));
    }
    let best = ranked.iter().map(|(rank, _)| *rank).min()?;
    let requests = ranked.into_iter().filter(|(rank, _)| *rank == best).map(|(_, request)| request).collect();
    Some(Readings { requests, cost: best.0 })
}

/// The rest of a list whose verb comes last, as in 车窗[和天窗都关上] or "turn the AC [and the fan off]".
fn shared_ahead<'a>(ahead: &'a [Token<'a>]) -> &'a [Token<'a>] {
    use Role::*;
    let is_verb = |token: &Token| token.has(Roles::OPERATIONS | Roles::UNITS | Number | To | By | ABit);
    let objects =
        ahead.iter().take_while(|token| !is_verb(token) && !token.has(Roles::BREAKS | Then | Unknown)).count();
    let verbs = ahead[objects..].iter().take_while(|token| is_verb(token)).count();
    let is_a_list = ahead.first().is_some_and(|token| token.has(With | And))
        || (objects > 1 && ahead[objects - 1].has(All) && ahead[0].is_han);
    let has_an_object = ahead[..objects].iter().any(|token| !token.terms.is_empty() || token.has(Roles::ZONES));
    let verb_is_last =
        ahead.get(objects + verbs).is_none_or(|token| token.has(Roles::JOINS | Softener | Changed | Opener));
    let starts_anew = roles_of(&ahead[..objects]).has(Opener);
    if is_a_list && has_an_object && verbs > 0 && verb_is_last && !starts_anew {
        &ahead[..objects + verbs]
    } else {
        &[]
    }
}

struct Clause<'a> {
    tokens: &'a [Token<'a>],
    context: Context<'a>,
    topic: Option<&'a Skill>,
    shared_terms: Vec<Term>,
    shared_ahead: &'a [Token<'a>],
}

/// A clause's words as one skill hears them.
struct Heard {
    /// Each word's roles; none for a word taken as a term.
    words: Vec<Roles>,
    roles: Roles,
    choice: Option<String>,
    has_terms: bool,
    shares_object: bool,
}

impl Clause<'_> {
    fn is_topic(&self, skill: &Skill) -> bool {
        self.topic.is_some_and(|topic| topic.id == skill.id)
    }

    /// No word stands between this clause and the one before.
    fn abuts(&self) -> bool {
        self.context.follows_in_sentence && self.context.join == Roles::NONE
    }

    fn fit(&self, skill: &Skill, form: &Form) -> Option<(Request, u32)> {
        let heard = self.hear(skill, form)?;
        let own = Predicate::gather(heard.words.iter().zip(self.tokens).map(|(&roles, token)| (roles, token.number)))?;
        let implied = match (&form.implied, &heard.choice) {
            (Some(_), Some(_)) => return None,
            (implied, choice) => implied.clone().or(choice.clone().map(Implied::Choice)),
        };
        let shared = self.shared_predicate(skill, &heard, own, implied.is_some());
        let mut predicate = shared.unwrap_or(own);
        let said = predicate;
        if form.roles.without(predicate.roles | heard.roles) != Roles::NONE {
            return None;
        }
        if form.implied.is_some() {
            predicate.roles = predicate.roles.without(form.roles);
        }

        let is_need = form.strength == Strength::Need || predicate.has(Role::TooHigh | Role::TooLow);
        let mood = mood::of(&heard.words, said, is_need, implied.as_ref(), self.context.ahead.first())?;
        let intent = self.intent(skill, &heard, mood, predicate, implied.as_ref())?;
        let leans = heard.shares_object || shared.is_some();
        if !self.may_stand_here(skill, form, &heard, own, shared.is_some()) {
            return None;
        }
        let cost = [
            (shared.is_some(), COST_OF_A_SHARED_VERB),
            (heard.shares_object, COST_OF_A_SHARED_OBJECT),
            (heard.shares_object && !self.is_topic(skill), COST_OF_A_CHANGE_OF_SKILL),
            (form.strength == Strength::Assumed, COST_OF_AN_ASSUMPTION),
            (intent == Intent::Change(Operation::Missing), COST_OF_A_MISSING_VALUE),
        ];
        let request = Request {
            skill: skill.id.clone(),
            corners: self.corners(skill, form, &heard, leans)?,
            intent,
            predicate: said,
            is_need,
            corrects: self.context.join.has(Role::Correct)
                && (leans || self.is_topic(skill) || self.context.follows_in_sentence),
        };
        Some((request, cost.into_iter().filter(|(applies, _)| *applies).map(|(_, cost)| cost).sum()))
    }

    fn hear(&self, skill: &Skill, form: &Form) -> Option<Heard> {
        let is_said = |term: &Term| self.tokens.iter().any(|token| token.terms.contains(term));
        let may_share = form.strength == Strength::Names;
        if !form.terms.iter().all(|term| is_said(term) || (may_share && self.shared_terms.contains(term))) {
            return None;
        }
        let shares_object = std::ptr::eq(form, NO_FORM) || !form.terms.iter().all(is_said);
        let mut heard = Heard { words: Vec::new(), roles: Roles::NONE, choice: None, has_terms: false, shares_object };
        let mut has_other_terms = false;
        for token in self.tokens {
            let choice = skill.words.choices.iter().find(|(term, _)| token.terms.contains(term));
            let roles = match choice {
                _ if token.is_any(&form.terms) => {
                    heard.has_terms = true;
                    token.roles.only(Role::Opener)
                }
                Some((_, choice)) => {
                    if heard.choice.replace(choice.clone()).is_some_and(|other| other != *choice) {
                        return None;
                    }
                    heard.has_terms = true;
                    Role::Value.into()
                }
                None if token.is_any(&skill.words.neutral) => {
                    has_other_terms |= token.is_only_a_term();
                    token.roles.only(Role::Opener)
                }
                None if token.is_only_a_term() => return None,
                // A yes may open a clause. Later in it, as in 不用确认, it is the clause's subject.
                None if token.roles == Role::Yes.into() && heard.words.iter().any(|word| !word.has(Roles::IDLE)) => {
                    return None;
                }
                None => token.roles,
            };
            heard.words.push(roles);
            heard.roles |= roles;
        }
        // A thing of its own that names nothing ("the light") is not the topic under another name.
        (!(shares_object && has_other_terms && !heard.has_terms)).then_some(heard)
    }

    /// The verb of a neighbour, for a clause that has none.
    fn shared_predicate(&self, skill: &Skill, heard: &Heard, own: Predicate, is_implied: bool) -> Option<Predicate> {
        use Role::*;
        if own.has(Roles::OPERATIONS.without(Set) | Number) || heard.roles.has(Roles::QUESTIONS.without(Asks) | Check) {
            return None;
        }
        if !self.shared_ahead.is_empty() {
            let ahead = Predicate::gather(self.shared_ahead.iter().map(|token| (token.roles, token.number)))?;
            return Some(Predicate { roles: ahead.roles | own.roles, ..ahead });
        }
        let (topic, join) = (self.context.topic?, self.context.join);
        let is_listed =
            self.context.follows_in_sentence || join.has(And | With | Correct) || heard.roles.has(Too | Again);
        // In "close the windows and defrost the windshield", the article shows that "defrost" is the verb.
        let is_a_verb = skill.words.bare
            && matches!(self.tokens, [first, second, ..] if !first.terms.is_empty() && second.has(Article));
        let stands_alone = (is_implied && !join.has(With)) || is_a_verb || own.has(Set | Roles::NEGATIONS);
        (is_listed && !stands_alone && topic.predicate.has(Roles::OPERATIONS | Roles::NEGATIONS | Number))
            .then_some(topic.predicate)
    }

    fn intent(
        &self,
        skill: &Skill,
        heard: &Heard,
        mood: Mood,
        predicate: Predicate,
        implied: Option<&Implied>,
    ) -> Option<Intent> {
        use Role::*;
        let is_plain = !predicate.asks_for_a_change() && implied.is_none();
        let topic = self.context.topic;
        let continues = self.context.join.has(And | With | Correct)
            || heard.roles.has(Too | Again)
            || self.context.follows_in_sentence;
        if is_plain
            && continues
            && mood != Mood::Negated
            && let Some(topic) = topic
        {
            let is_same = self.is_topic(skill)
                && heard.shares_object
                && (heard.roles.has(Roles::ZONES | Again) || heard.has_terms);
            if is_same || (topic.intent == Intent::Read && heard.has_terms) {
                return Some(topic.intent.clone());
            }
        }
        if skill.is_sensor() {
            return (matches!(mood, Mood::Command | Mood::Asks | Mood::AsksAmount) && is_plain && heard.has_terms)
                .then_some(Intent::Read);
        }
        let operation = |predicate: Predicate| match &skill.never {
            Some(_) => (predicate.asks_for_a_change() || implied.is_some()).then_some(Operation::On),
            None => predicate.operation(skill, implied, self.context.is_english),
        };
        match mood {
            Mood::Asks | Mood::AsksAmount
                if skill.never.is_some() || matches!(skill.kind, Kind::Trigger | Kind::Counter) =>
            {
                None
            }
            // "What is the child lock?" and "What is eco mode?" are for the manual.
            Mood::AsksAmount
                if implied.is_some() || (matches!(skill.kind, Kind::Switch) && !heard.roles.has(Check)) =>
            {
                matches!(skill.kind, Kind::Text).then_some(Intent::Read)
            }
            Mood::AsksAmount => Some(Intent::Read),
            Mood::Asks => (predicate.has(On | Off) || implied.is_some()).then_some(Intent::Read),
            // 别吹脸 asks for the air to go elsewhere.
            Mood::Negated if !predicate.asks_for_a_change() && skill.otherwise.len() > 1 && implied.is_some() => {
                operation(Predicate { roles: Off.into(), amount: None }).map(Intent::Change)
            }
            // A trailing 不用了 takes the request back.
            Mood::Stop
                if !heard.has_terms && self.context.follows_in_sentence && !self.context.join.has(And | With) =>
            {
                Some(Intent::Refrain)
            }
            Mood::Negated => {
                (operation(predicate).is_some() || (is_plain && heard.has_terms)).then_some(Intent::Refrain)
            }
            Mood::Stop => {
                let stop = operation(Predicate { roles: Off.into(), amount: None });
                // 别锁车了 asks for nothing, least of all for unlocking.
                let is_safe = skill.confirm != Some(crate::catalog::When::Off) && skill.never.is_none();
                Some(stop.filter(|_| is_safe).map_or(Intent::Refrain, Intent::Change))
            }
            Mood::Command if is_plain && skill.words.bare && heard.has_terms => {
                operation(Predicate { roles: predicate.roles | On, ..predicate }).map(Intent::Change)
            }
            Mood::Command => {
                // With nothing named, "more" is more of the same: after "cooler", it is cooler still.
                let went_down =
                    topic.is_some_and(|topic| matches!(topic.intent, Intent::Change(Operation::By(by)) if by < 0.0));
                let goes_on =
                    predicate.roles.only(Roles::OPERATIONS) == Further.into() && !heard.has_terms && went_down;
                operation(if goes_on { Predicate { roles: predicate.roles | Less, ..predicate } } else { predicate })
                    .map(Intent::Change)
            }
        }
    }

    /// Rules out readings that only a wrong cut of the sentence would give.
    fn may_stand_here(&self, skill: &Skill, form: &Form, heard: &Heard, own: Predicate, shares_verb: bool) -> bool {
        let is_waiting = self.context.topic.is_some_and(|topic| topic.intent == Intent::Change(Operation::Missing));
        let is_a_bare_number = own.roles.without(Role::Changed) == Role::Number.into()
            && !heard.has_terms
            && !heard.roles.has(Roles::ZONES);
        if is_a_bare_number && !is_waiting && !self.context.join.has(Role::Correct) && !self.context.follows_in_sentence
        {
            return false;
        }
        if !self.abuts() {
            return true;
        }
        if !heard.has_terms && (form.strength == Strength::Assumed || (is_a_bare_number && !self.is_topic(skill))) {
            return false;
        }
        if own.asks_for_a_change() {
            return true;
        }
        // Two nouns side by side may be one thing that the catalog lacks: 车窗锁, "the trunk camera".
        let first = &self.tokens[0];
        let is_listable =
            first.is_han && [Some(skill), self.topic].into_iter().flatten().all(|skill| skill.group == Group::Vehicle);
        let is_a_stray_property = first.has(Role::Property) && !heard.shares_object;
        !is_a_stray_property && (is_listable || (!shares_verb && form.implied.is_some()) || heard.choice.is_some())
    }

    /// The outer None is a zone that the skill does not have.
    fn corners(&self, skill: &Skill, form: &Form, heard: &Heard, leans: bool) -> Option<Option<Corners>> {
        let words: Vec<_> = heard.words.iter().map(|word| word.without(form.roles)).collect();
        let named = corners::read(&words, self.context.speaker, !self.context.is_english);
        if skill.zones.is_empty() {
            let is_placed = words.iter().any(|word| word.has(Roles::ZONES.without(Role::All | Role::Speaker)));
            let is_covered = named
                .zip(skill.covers)
                .is_some_and(|(named, covered)| named.without(covered.corners()) == Corners::NONE);
            return (!is_placed || is_covered).then_some(None);
        }
        let own = Corners::of(&skill.zones);
        let felt = heard.roles.has(Role::Subject).then(|| self.context.speaker.into());
        let shared = self.context.topic.and_then(|topic| topic.corners).filter(|corners| leans && corners.meets(own));
        named.is_none_or(|named| named.meets(own)).then_some(named.or(felt).or(shared))
    }
}
