//! Reads a run of words as one request. Every word must be accounted for, or there is no reading.

use std::cmp::Reverse;

use glovebox_catalog::{Corners, Form, Group, Implied, Role, Roles, Skill, Strength, Term, Unit};
use glovebox_text::Language;

use super::mood::Signs;
use super::token::{Token, roles_of};
use super::{Context, Predicate, Readings, corners, sharing};
use crate::{Intent, Operation, Request};

const COST_OF_A_SHARED_VERB: u32 = 2;
const COST_OF_A_SHARED_OBJECT: u32 = 3;
const COST_OF_A_CHANGE_OF_SKILL: u32 = 1;
const COST_OF_AN_IDLE_DEGREE: u32 = 1;
const COST_OF_DOING_NOTHING: u32 = 1;
const COST_OF_AN_OVERRULED_VERB: u32 = 2;
const COST_OF_LEAVING_A_VERB: u32 = 2;
const COST_OF_AN_ASSUMPTION: u32 = 5;
const COST_OF_A_MISSING_VALUE: u32 = 8;

/// Leans wholly on the topic: "a bit more".
const NO_FORM: &Form = &Form { terms: Vec::new(), roles: Roles::NONE, implied: None, strength: Strength::Names };

pub(super) fn read(tokens: &[Token], context: Context) -> Option<Readings> {
    if roles_of(tokens).has(Role::Unknown) {
        return None;
    }
    let (catalog, lexicon) = (context.catalog, &context.catalog.lexicon);
    let topic = context.topic.and_then(|topic| catalog.skill(&topic.skill));
    let mut shared_terms = topic.map(|skill| skill.words.topic.clone()).unwrap_or_default();
    let shared_ahead = sharing::list_ahead(context.ahead);
    shared_terms.extend(shared_ahead.iter().filter(|token| token.has(Role::Property)).flat_map(|token| token.terms));
    shared_terms.extend(sharing::verb_terms(context));

    let mut candidates: Vec<usize> = match tokens.iter().find(|token| token.is_only_a_term()) {
        Some(token) => token.terms.iter().flat_map(|term| lexicon.skills_of(term)).copied().collect(),
        None => {
            let terms = tokens.iter().flat_map(|token| token.terms).chain(&shared_terms);
            terms.flat_map(|term| lexicon.skills_of(term)).chain(lexicon.unnamed_skills.iter()).copied().collect()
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

pub(super) struct Clause<'a> {
    pub tokens: &'a [Token<'a>],
    pub context: Context<'a>,
    topic: Option<&'a Skill>,
    shared_terms: Vec<Term>,
    pub shared_ahead: &'a [Token<'a>],
}

/// A clause's words, fitted to one form of one skill.
pub(super) struct Fitted {
    /// Each word's roles; none for a word taken as a term.
    pub words: Vec<Roles>,
    pub roles: Roles,
    choice: Option<String>,
    /// Whether the clause names the thing, or a value of it, itself.
    pub has_terms: bool,
    pub shares_object: bool,
}

impl Clause<'_> {
    pub(super) fn is_topic(&self, skill: &Skill) -> bool {
        self.topic.is_some_and(|topic| topic.id == skill.id)
    }

    /// No word stands between this clause and the one before.
    fn abuts(&self) -> bool {
        self.context.follows_in_sentence && self.context.join == Roles::NONE
    }

    /// In 除雾关了风调小, the verb is more likely this clause's than the next one's.
    fn is_before_a_verb(&self) -> bool {
        self.context.ahead.first().is_some_and(|next| next.is_han && next.has(Roles::OPERATIONS))
    }

    fn fit(&self, skill: &Skill, form: &Form) -> Option<(Request, u32)> {
        let fitted = self.fit_words(skill, form)?;
        let own = Predicate::gather(fitted.words.iter().zip(self.tokens).map(|(&roles, token)| (roles, token.number)))?;
        let implied = match (&form.implied, &fitted.choice) {
            (Some(_), Some(_)) => return None,
            (implied, choice) => implied.clone().or(choice.clone().map(Implied::Choice)),
        };
        let is_too_much = self.tokens.iter().any(|token| token.has(Role::Excess) && token.is_any(&form.terms));
        if is_too_much != roles_of(self.tokens).has(Role::Excess) {
            return None;
        }
        // 挺凉快 is a remark, where 凉快点 is a wish.
        let is_a_remark =
            self.tokens.windows(2).any(|pair| pair[0].is_han && pair[0].has(Role::Very) && pair[1].is_any(&form.terms));
        let is_a_step = matches!(implied, Some(Implied::Up | Implied::Down));
        if is_a_remark && is_a_step && !is_too_much && form.strength == Strength::Names {
            return None;
        }
        let implied = match implied {
            // 别那么大声 asks for the opposite of 大声, and 别那么冷 for the same as 冷.
            Some(Implied::Up) if is_too_much && form.strength != Strength::Need => Some(Implied::Down),
            Some(Implied::Down) if is_too_much && form.strength != Strength::Need => Some(Implied::Up),
            _ if is_too_much && form.strength != Strength::Need => return None,
            implied => implied,
        };
        let shared =
            self.shared_predicate(skill, &fitted, own, implied.is_some() && !form.roles.has(Role::On | Role::Off));
        let mut predicate = shared.unwrap_or(own);
        let mut said = predicate;
        let of_the_language = if self.context.language == Language::En { Roles::NONE } else { Role::Chinese.into() };
        if form.roles.without(predicate.roles | fitted.roles | of_the_language) != Roles::NONE {
            return None;
        }
        if form.implied.is_some() {
            predicate.roles = predicate.roles.without(form.roles);
        }
        // In 别上高速了, the negation is the form's own.
        if form.roles.has(Roles::NEGATIONS) {
            if fitted.words.iter().filter(|word| word.has(Roles::NEGATIONS)).count() > 1 {
                return None;
            }
            (predicate.roles, said.roles) =
                (predicate.roles.without(Role::Changed), said.roles.without(form.roles | Role::Changed));
        }
        // "Warm" and "warmer" name a heater too.
        let may_name_a_part = self.tokens.iter().any(|token| {
            token.has(Role::Property) && token.is_any(&form.terms) && token.terms.len() > 1 && !token.is_han
        });
        let is_said_to_be =
            self.tokens.iter().take_while(|token| !token.has(Role::Property)).any(|token| token.has(Role::Is));
        let is_ordered = fitted.words.iter().any(|word| word.is_a_word_of_asking());
        if form.strength == Strength::Need && (is_ordered || (may_name_a_part && !is_said_to_be)) && !is_too_much {
            return None;
        }
        let overrules_the_verb = may_name_a_part
            && match implied {
                Some(Implied::Up) => {
                    predicate.has(Role::On | Role::Off | Role::Lower | Role::Less | Role::Low | Role::Level)
                }
                Some(Implied::Down) => predicate.has(Role::On | Role::Off),
                _ => false,
            };

        let is_need = form.strength == Strength::Need || is_too_much || predicate.has(Role::TooHigh | Role::TooLow);
        let signs = Signs {
            words: &fitted.words,
            predicate: said,
            implied: implied.as_ref(),
            is_need,
            language: self.context.language,
            follows_an_order: self.context.follows_in_sentence
                && self.context.topic.is_some_and(|topic| matches!(topic.intent, Intent::Change(_))),
            has_a_question_mark: self.context.ahead.first().is_some_and(|next| next.has(Role::QuestionMark)),
        };
        let mood = signs.mood()?;
        let intent = self.intent(skill, &fitted, mood, predicate, implied.as_ref())?;
        let leans = fitted.shares_object || shared.is_some();
        if !self.may_stand_here(skill, form, &fitted, own, shared.is_some()) {
            return None;
        }
        let cost = [
            (shared.is_some(), COST_OF_A_SHARED_VERB),
            (fitted.shares_object, COST_OF_A_SHARED_OBJECT),
            (fitted.shares_object && !self.is_topic(skill), COST_OF_A_CHANGE_OF_SKILL),
            (form.strength == Strength::Assumed, COST_OF_AN_ASSUMPTION),
            (intent == Intent::Refrain, COST_OF_DOING_NOTHING),
            (intent == Intent::Change(Operation::On) && predicate.has(Role::ABit), COST_OF_AN_IDLE_DEGREE),
            (overrules_the_verb, COST_OF_AN_OVERRULED_VERB),
            (!predicate.asks_for_a_change() && self.is_before_a_verb(), COST_OF_LEAVING_A_VERB),
            (intent == Intent::Change(Operation::Missing), COST_OF_A_MISSING_VALUE),
        ];
        // "Open the window, the rear one."
        let narrows = self.context.follows_in_sentence
            && self.context.join == Role::Pause.into()
            && self.context.topic.is_some_and(|topic| topic.corners.is_none())
            && shared.is_some()
            && !fitted.has_terms
            && !fitted.roles.has(Role::Too | Role::Again);
        // "A bit warmer" goes on in the zone that was just set.
        let goes_on = self.is_topic(skill) && implied.is_some() && !is_need && !fitted.roles.has(Role::Subject);
        let request = Request {
            skill: skill.id.clone(),
            corners: self.corners(
                skill,
                form,
                &fitted,
                leans || (goes_on && matches!(intent, Intent::Change(Operation::By(_)))),
            )?,
            intent,
            predicate: said,
            is_need,
            holds_a_name: false,
            corrects: narrows
                || (self.context.join.has(Role::Correct)
                    && (leans || self.is_topic(skill) || self.context.follows_in_sentence)),
        };
        Some((request, cost.into_iter().filter(|(applies, _)| *applies).map(|(_, cost)| cost).sum()))
    }

    fn fit_words(&self, skill: &Skill, form: &Form) -> Option<Fitted> {
        let is_said = |term: &Term| self.tokens.iter().any(|token| token.terms.contains(term));
        let may_share = form.strength == Strength::Names;
        if !form.terms.iter().all(|term| is_said(term) || (may_share && self.shared_terms.contains(term))) {
            return None;
        }
        let shares_object = std::ptr::eq(form, NO_FORM) || !form.terms.iter().all(is_said);
        let mut fitted =
            Fitted { words: Vec::new(), roles: Roles::NONE, choice: None, has_terms: false, shares_object };
        let mut has_other_terms = false;
        for token in self.tokens {
            let choice = skill.words.choices.iter().find(|(term, _)| token.terms.contains(term));
            let roles = match choice {
                None if token.is_any(&form.terms) => {
                    fitted.has_terms = true;
                    token.roles.only(Role::Opener)
                }
                Some((_, choice)) => {
                    if fitted.choice.replace(choice.clone()).is_some_and(|other| other != *choice) {
                        return None;
                    }
                    fitted.has_terms = true;
                    Role::Value.into()
                }
                None if token.is_any(&skill.words.neutral) => {
                    has_other_terms |= token.is_only_a_term();
                    token.roles.only(Role::Opener)
                }
                None if token.is_only_a_term() => return None,
                // Elsewhere, "two minutes" puts a request off.
                None if token.has(Role::Seconds | Role::Minutes) && skill.kind.unit() == Some(Unit::Seconds) => {
                    token.roles.only(Roles::UNITS)
                }
                // A yes may open a clause. Later in it, as in 不用确认, it is the clause's subject.
                None if token.roles == Role::Yes.into() && fitted.words.iter().any(|word| !word.has(Roles::IDLE)) => {
                    return None;
                }
                None => token.roles,
            };
            fitted.words.push(roles);
            fitted.roles |= roles;
        }
        // A thing of its own that names nothing ("the light") is not the topic under another name.
        (!(shares_object && has_other_terms && !fitted.has_terms)).then_some(fitted)
    }

    /// Rules out readings that only a wrong cut of the sentence would give.
    fn may_stand_here(&self, skill: &Skill, form: &Form, fitted: &Fitted, own: Predicate, shares_verb: bool) -> bool {
        let is_waiting = self.context.topic.is_some_and(|topic| topic.intent == Intent::Change(Operation::Missing));
        let is_a_bare_number = own.roles.without(Role::Changed) == Role::Number.into()
            && !fitted.has_terms
            && !fitted.roles.has(Roles::ZONES);
        if is_a_bare_number && !is_waiting && !self.context.join.has(Role::Correct) && !self.context.follows_in_sentence
        {
            return false;
        }
        // 今天二十八度 tells the temperature; only the bare figure asks for it.
        let is_told =
            fitted.words.iter().any(|word| word.has(Role::Filler) && !word.has(Role::Opener | Role::Softener));
        let is_only_degrees = !fitted.has_terms && !own.has(Roles::OPERATIONS) && own.has(Role::Degrees);
        let has_an_opener = fitted.words.iter().any(|word| word.has(Role::Opener));
        if is_only_degrees && is_told && !has_an_opener && !is_waiting && !self.context.join.has(Role::Correct) {
            return false;
        }
        if !self.abuts() {
            return true;
        }
        let is_assumed = form.strength == Strength::Assumed
            && !(own.has(Role::Degrees) && self.tokens[0].is_han && self.topic.is_some());
        if !fitted.has_terms && (is_assumed || (is_a_bare_number && !self.is_topic(skill))) {
            return false;
        }
        if own.asks_for_a_change() {
            return true;
        }
        // Two nouns side by side may be one thing that the catalog lacks: 车窗锁, "the trunk camera".
        let first = &self.tokens[0];
        let is_listable =
            first.is_han && [Some(skill), self.topic].into_iter().flatten().all(|skill| skill.group == Group::Vehicle);
        let is_a_stray_property = first.has(Role::Property) && !fitted.shares_object;
        !is_a_stray_property && (is_listable || (!shares_verb && form.implied.is_some()) || fitted.choice.is_some())
    }

    /// The outer None is a zone that the skill does not have.
    fn corners(&self, skill: &Skill, form: &Form, fitted: &Fitted, leans: bool) -> Option<Option<Corners>> {
        // In "rear camera", the zone is part of the name.
        let of_the_name = if skill.zones.is_empty() { form.roles } else { Roles::NONE };
        let words: Vec<_> = fitted.words.iter().map(|word| word.without(of_the_name)).collect();
        // "My tyres" are all four.
        let words: Vec<_> =
            words.into_iter().map(|word| if skill.is_sensor() { word.without(Role::Speaker) } else { word }).collect();
        let earlier =
            self.context.topic.and_then(|topic| topic.corners).filter(|_| leans && !fitted.roles.has(Role::Too));
        let named = corners::read(&words, self.context.speaker, self.context.language == Language::Zh, earlier);
        if skill.zones.is_empty() {
            let is_placed = words.iter().any(|word| word.has(Roles::ZONES.without(Role::All | Role::Speaker)));
            let is_covered = named
                .zip(skill.covers)
                .is_some_and(|(named, covered)| named.without(covered.corners()) == Corners::NONE);
            if skill.rear.is_some() && named.is_some_and(|named| named.meets(Corners::REAR)) {
                return Some(named);
            }
            return (!is_placed || is_covered).then_some(None);
        }
        let own = Corners::of(&skill.zones);
        let felt = fitted.roles.has(Role::Subject).then(|| self.context.speaker.into());
        let shared = self.context.topic.and_then(|topic| topic.corners).filter(|corners| leans && corners.meets(own));
        named.is_none_or(|named| named.meets(own)).then_some(named.or(felt).or(shared))
    }
}
