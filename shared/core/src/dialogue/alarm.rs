//! A turn that tells of a danger. It comes before everything else, and drops whatever waited for an answer.

use super::alert::{Alert, Page};
use super::decide::refreshed;
use super::errands::takes_anything;
use super::memory::{Memory, Pending, RecentAlert};
use super::planner::Planner;
use super::{Input, Plan};
use crate::catalog::Skill;
use crate::recall::Tier;
use crate::safety::{Call, Cue, Danger, Locale, Scan, Service, Suspicion, Urgency};
use crate::state::{is_active, value_of};
use crate::understand::{self, Piece};
use crate::wording::Voice;
use crate::{Action, Catalog, Change, Language, State, policy};

/// How long "call them" and "what do I do?" still refer to the last danger.
const ALERT_MS: i64 = 5 * 60_000;

/// What the catalog's words make of a sentence.
pub enum Triage {
    Alarm(Alarm),
    Calm,
    /// It holds unknown words, or a danger's in a doubtful place, which [`Alarm::suspected`] may still take for a danger.
    Unsure,
}

pub struct Alarm {
    /// An index into [`Catalog::dangers`].
    danger: usize,
    /// The number that was asked for.
    dial: Option<String>,
    /// The one to offer, in place of the danger's own.
    service: Option<Service>,
    /// The sentence's commands, or all of it where they cannot be cut out, or nothing.
    beside: String,
    /// The sentence is the answer to an errand's question too.
    keeps_pending: bool,
    language: Language,
    tier: Tier,
}

/// Needs no model, and takes microseconds.
pub fn triage(catalog: &Catalog, input: Input, memory: &Memory, locale: Locale) -> Triage {
    let (scan, safety) = (Scan::new(catalog, input.text), &catalog.safety);
    let sentence = understand::sentence(catalog, input.text, input.seat, None);
    let language = sentence.language.unwrap_or(memory.language);
    let (told, numbers) = (scan.dangers(), safety.regions.numbers(locale, language));
    let call = scan.call(numbers, &told);
    let recent = memory.recent_danger(catalog, input);

    let danger = match (told.iter().find(|told| told.is_plain), &call, recent) {
        (Some(told), ..) => told.danger,
        (None, Some(Call { is_sure: true, .. }), Some(recent))
            if safety.dangers[recent].urgency == Urgency::Emergency =>
        {
            recent
        }
        // A mere question about a call, such as how one is made, is the manual's.
        (None, Some(Call { is_sure: true, .. }), _) => safety.unnamed,
        (None, _, Some(recent)) if scan.is_only(Cue::CallThem) => {
            let dial = safety.dangers[recent].call.map(|service| numbers.of(service).into());
            return Triage::Alarm(Alarm { dial, ..Alarm::of(recent, language) });
        }
        (None, _, Some(recent)) if scan.is_only(Cue::WhatNow) && !memory.is_waiting() => recent,
        _ => {
            let is_unread = |piece: &Piece| matches!(piece, Piece::Unread(unread) if unread.has_matter);
            let is_unread = sentence.pieces.iter().any(is_unread) && !scan.is_mostly_not_meant();
            let is_unsure =
                !told.is_empty() || (is_unread && !catalog.surely_asks_for_an_errand(input.text, input.seat));
            return if is_unsure { Triage::Unsure } else { Triage::Calm };
        }
    };
    let commands = scan.commands(&told, call.as_ref().map(|call| call.units.clone()), input.seat);
    let alarm = Alarm {
        service: call.as_ref().map(|call| call.service),
        dial: call.filter(|call| call.is_sure).map(|call| call.number),
        ..Alarm::of(danger, language)
    };
    Triage::Alarm(alarm.with_commands(catalog, input, memory, &commands))
}

impl Memory {
    fn recent_danger(&self, catalog: &Catalog, input: Input) -> Option<usize> {
        let is_current =
            |alert: &&RecentAlert| self.vehicle_id == input.vehicle_id && input.now_ms - alert.at_ms <= ALERT_MS;
        let alert = self.alert.as_ref().filter(is_current)?;
        catalog.dangers().iter().position(|danger| danger.id == alert.danger)
    }
}

impl Alarm {
    fn of(danger: usize, language: Language) -> Self {
        Self {
            danger,
            dial: None,
            service: None,
            beside: String::new(),
            keeps_pending: false,
            language,
            tier: Tier::Grammar,
        }
    }

    /// For a sentence that [`triage`] was unsure of. A suspicion never dials.
    pub fn suspected(catalog: &Catalog, input: Input, memory: &Memory, suspicion: Suspicion) -> Self {
        let language = understand::sentence(catalog, input.text, input.seat, None).language.unwrap_or(memory.language);
        let scan = Scan::new(catalog, input.text);
        let told = scan.dangers();
        let mut commands = scan.commands(&told, None, input.seat);
        // The suspicion may be wrong, and must not cost a chatty request that the second tier can read.
        if commands.is_empty() && told.is_empty() {
            commands.push(input.text);
        }
        let alarm = Self { tier: Tier::Recall, ..Self::of(suspicion.danger, language) };
        alarm.with_commands(catalog, input, memory, &commands)
    }

    /// A fault that is being reported, in a draft that is read back, gets its warning and is reported all the same.
    fn with_commands(self, catalog: &Catalog, input: Input, memory: &Memory, commands: &[&str]) -> Self {
        let is_a_warning = self.urgency(catalog) == Urgency::Warning;
        let asked = memory.pending.as_ref().and_then(Pending::errand);
        let keeps_pending = is_a_warning && asked.is_some_and(|question| takes_anything(catalog, question));
        let is_a_report =
            || catalog.errands_said(input.text, input.seat).iter().any(|said| said.errand.confirm.is_some());
        let beside =
            if keeps_pending || (is_a_warning && is_a_report()) { input.text.into() } else { commands.join(", ") };
        Self { beside, keeps_pending, ..self }
    }

    pub fn danger<'a>(&self, catalog: &'a Catalog) -> &'a Danger {
        &catalog.dangers()[self.danger]
    }

    fn urgency(&self, catalog: &Catalog) -> Urgency {
        if self.dial.is_some() { Urgency::Emergency } else { self.danger(catalog).urgency }
    }

    /// What is to be planned like any other sentence, with the [`interrupted`](Self::interrupted) memory.
    pub fn beside(&self) -> Option<&str> {
        Some(self.beside.as_str()).filter(|text| !text.is_empty())
    }

    /// The memory without its open question, so that no later yes can be taken for an answer to it.
    pub fn interrupted(&self, input: Input, memory: &Memory) -> Memory {
        let mut memory = refreshed(memory.clone(), input).0;
        memory.pending.take_if(|_| !self.keeps_pending);
        Memory { language: self.language, topic: None, thread: None, ..memory }
    }

    /// `beside` is the plan for [`beside`](Self::beside). `memory` is the interrupted one.
    pub fn plan(
        self,
        catalog: &Catalog,
        input: Input,
        locale: Locale,
        memory: Memory,
        state: &State,
        beside: Option<Plan>,
    ) -> Plan {
        let (safety, danger) = (&catalog.safety, self.danger(catalog));
        let mut understanding = beside.as_ref().map(|plan| plan.understanding.clone()).unwrap_or_default();
        if self.tier == Tier::Recall {
            understanding.tier = self.tier;
        }
        let mut planner = match beside {
            Some(plan) => Planner::resume(catalog, input, plan, state),
            None => Planner::new(catalog, input, memory, state),
        };
        planner.memory.language = self.language;
        planner.voice.language = self.language;
        planner.memory.alert = Some(RecentAlert { danger: danger.id.clone(), at_ms: input.now_ms });
        planner.keep_to_the_point(self.beside == input.text);

        let mut alert = self.alert(catalog, locale);
        let if_possible = |skill: &str, value| {
            let action = Action { skill: skill.into(), zones: Vec::new(), change: Change::To(value) };
            policy::judge(catalog, state, &action, input.seat).is_ok().then_some(action)
        };
        match alert.number.as_deref().and_then(|number| if_possible(&safety.phone, number.into())) {
            Some(call) if self.dial.is_some() => planner.act_first(call),
            call => alert.can_call = call.is_some(),
        }
        let are_off = |skill: &Skill| !is_active(value_of(state, &skill.signal));
        alert.offers_hazard_lights = danger.offers_hazard_lights
            && catalog.skill(&safety.hazard_lights).is_some_and(are_off)
            && if_possible(&safety.hazard_lights, true.into()).is_some();
        if !danger.titles.is_empty() {
            let (titles, not_titles) = (danger.titles.clone(), safety.not_titles.clone());
            alert.page = Some(Page { titles, not_titles, answers_the_sentence: danger.has_many_pages });
            planner.consult(input.text, false);
        }
        Plan { alert: Some(alert), left: None, ..planner.finish(understanding) }
    }

    /// For a turn that can reach neither the car nor its session: the alert, all that is said, and its language.
    pub fn without_a_plan(&self, catalog: &Catalog, locale: Locale) -> (Alert, String, Language) {
        let alert = self.alert(catalog, locale);
        let (offer, _) = alert.offer(Voice { catalog, language: self.language }, &[]);
        let answer = [&alert.advice, self.language.gap(), &offer].concat();
        (alert, answer.trim_end().into(), self.language)
    }

    /// With no page, and nothing that the car could do.
    fn alert(&self, catalog: &Catalog, locale: Locale) -> Alert {
        let danger = self.danger(catalog);
        let numbers = catalog.safety.regions.numbers(locale, self.language);
        let offered = self.service.or(danger.call).map(|service| numbers.of(service).into());
        Alert {
            danger: danger.id.clone(),
            urgency: self.urgency(catalog),
            advice: danger
                .advice
                .fill(self.language, &Service::NAMES.map(|(name, service)| (name, numbers.of(service)))),
            page: None,
            offers_hazard_lights: false,
            number: self.dial.clone().or(offered),
            can_call: false,
        }
    }
}
