//! Decides whether a sentence tells of a danger, and which of its words are commands all the same.

use std::ops::Range;

use super::Input;
use super::alarm::{Alarm, Commands};
use super::errands::takes_anything;
use super::memory::{Memory, Pending, RecentAlert};
use crate::recall::Tier;
use crate::safety::{CallIntent, Cue, DangerMatch, Locale, Scan, Service, Suspicion, Urgency};
use crate::understand::{self, Piece};
use crate::{Catalog, Language};

/// How long "call them" and "what do I do?" still refer to the last danger.
const ALERT_MS: i64 = 5 * 60_000;

/// What the catalog's word lists make of a sentence.
pub enum Triage<'a> {
    Alarm(Alarm),
    Calm,
    /// It holds unknown words, or a danger's in a doubtful place. The classifier decides.
    Unsure(Box<Reading<'a>>),
}

/// A sentence as the safety layer has read it.
pub struct Reading<'a> {
    catalog: &'a Catalog,
    input: Input<'a>,
    memory: &'a Memory,
    scan: Scan<'a>,
    dangers: Vec<DangerMatch>,
    /// The units that speak of an emergency call.
    call: Option<Range<usize>>,
    language: Language,
    is_a_question: bool,
}

/// Needs no model, and takes microseconds.
pub fn triage<'a>(catalog: &'a Catalog, input: Input<'a>, memory: &'a Memory, locale: Locale) -> Triage<'a> {
    let safety = &catalog.safety;
    let sentence = understand::sentence(catalog, input.text, input.seat, None);
    let language = sentence.language.unwrap_or(memory.language);
    let scan = Scan::new(catalog, input.text);
    let dangers = scan.dangers();
    let numbers = safety.regions.numbers(locale, language);
    let call = scan.call(numbers, &dangers);
    let recent = memory.recent_danger(catalog, input);

    if let Some(recent) = recent {
        let offered = memory.alert.as_ref().and_then(|alert| alert.number.clone());
        let alarm = Alarm { number: offered, ..Alarm::of(recent, language) };
        if scan.is_only(Cue::WhatNow) && !memory.is_waiting() {
            return Triage::Alarm(alarm);
        }
        if scan.is_only(Cue::CallThem) && alarm.number.is_some() {
            return Triage::Alarm(Alarm { dials: true, ..alarm });
        }
    }
    let certain: Vec<_> = dangers.iter().filter(|found| found.is_certain).map(|found| found.danger).collect();
    // The grammar would take a request that was not dialled here for the name of a contact.
    let would_be_dialled = sentence.requests().any(|request| request.skill == safety.phone && request.holds_a_name);
    let is_called_for = call.as_ref().is_some_and(|call| call.intent != CallIntent::Mention || would_be_dialled);
    let emergency = recent.filter(|&recent| safety.dangers[recent].urgency == Urgency::Emergency);
    let danger = certain.first().copied().or(is_called_for.then(|| emergency.unwrap_or(safety.unnamed)));
    let is_a_question = sentence.pieces.iter().any(|piece| matches!(piece, Piece::Unread(it) if it.is_question));
    let call_units = call.as_ref().map(|call| call.units.clone());
    let reading = Reading { catalog, input, memory, scan, dangers, call: call_units, language, is_a_question };
    let Some(danger) = danger else {
        let has_unknown_words = sentence.pieces.iter().any(|piece| matches!(piece, Piece::Unread(it) if it.has_matter));
        return if reading.is_doubtful(has_unknown_words) { Triage::Unsure(Box::new(reading)) } else { Triage::Calm };
    };

    // An emergency waits for no second tier.
    let is_a_warning = safety.dangers[danger].urgency == Urgency::Warning;
    // Whatever else has happened, a casualty needs the ambulance.
    let has_a_casualty = certain.iter().any(|&danger| safety.dangers[danger].call == Some(Service::Ambulance));
    let alarm = Alarm {
        dials: call.as_ref().is_some_and(|call| call.intent == CallIntent::Order),
        number: call.map(|call| call.number).or(has_a_casualty.then(|| numbers.of(Service::Ambulance).into())),
        commands: reading.commands(is_a_warning),
        ..Alarm::of(danger, language)
    };
    Triage::Alarm(reading.keeping_a_report(alarm))
}

impl Reading<'_> {
    fn is_doubtful(&self, has_unknown_words: bool) -> bool {
        let is_an_errand = || self.catalog.surely_asks_for_an_errand(self.input.text, self.input.seat);
        !self.dangers.is_empty() || (has_unknown_words && !self.scan.is_hypothetical() && !is_an_errand())
    }

    fn commands(&self, takes_unread: bool) -> Commands {
        let parts = self.scan.commands(&self.dangers, self.call.clone(), self.input.seat, takes_unread);
        if parts.is_empty() { Commands::None } else { Commands::Cut(parts.join(", ")) }
    }

    /// The score that the classifier must reach.
    pub fn alarm_from(&self) -> f32 {
        let safety = &self.catalog.safety;
        let only_asks = self.is_a_question && self.dangers.is_empty() && !self.scan.has(Cue::WhatNow);
        if only_asks || self.scan.is_past() { safety.strict_alarm_from } else { safety.alarm_from }
    }

    /// The alarm for a danger that the classifier has seen. It never dials.
    pub fn alarm(&self, suspicion: Suspicion) -> Alarm {
        let commands = match self.commands(true) {
            // The suspicion may be wrong, and must not cost a chatty request that the second tier can read.
            Commands::None if self.dangers.is_empty() && self.call.is_none() => Commands::Uncut,
            commands => commands,
        };
        self.keeping_a_report(Alarm {
            commands,
            tier: Tier::Recall,
            may_only_ask: self.is_a_question,
            ..Alarm::of(suspicion.danger, self.language)
        })
    }

    /// A warning may be the text of a service ticket. That is read back before it is sent, so it may go on.
    fn keeping_a_report(&self, alarm: Alarm) -> Alarm {
        let Self { catalog, input, memory, .. } = *self;
        let asked = memory.pending.as_ref().and_then(Pending::errand);
        if alarm.urgency(catalog) == Urgency::Emergency {
            alarm
        } else if asked.is_some_and(|question| takes_anything(catalog, question)) {
            Alarm { commands: Commands::Answer, ..alarm }
        } else if catalog.errands_said(input.text, input.seat).iter().any(|said| said.errand.confirm.is_some()) {
            Alarm { commands: Commands::Uncut, ..alarm }
        } else {
            alarm
        }
    }
}

impl Memory {
    /// After a turn that told of no danger. "Call them" must not dial once it may mean someone else.
    pub(super) fn drop_a_stale_alert(&mut self, catalog: &Catalog, input: Input, skill: Option<&str>) {
        let safety = &catalog.safety;
        let is_current =
            self.recent_danger(catalog, input).is_some_and(|danger| match safety.dangers[danger].urgency {
                Urgency::Warning => skill == Some(&safety.hazard_lights),
                Urgency::Emergency => {
                    let names_another =
                        skill.is_some_and(|skill| skill == safety.phone || catalog.errand(skill).is_some());
                    !names_another && !Scan::new(catalog, input.text).has(Cue::AllClear)
                }
            });
        self.alert.take_if(|_| !is_current);
    }

    /// An index into [`Catalog::dangers`].
    pub(super) fn recent_danger(&self, catalog: &Catalog, input: Input) -> Option<usize> {
        let is_current = |alert: &&RecentAlert| {
            self.vehicle_id == input.vehicle_id && (0..=ALERT_MS).contains(&(input.now_ms - alert.at_ms))
        };
        let alert = self.alert.as_ref().filter(is_current)?;
        catalog.dangers().iter().position(|danger| danger.id == alert.danger)
    }
}
