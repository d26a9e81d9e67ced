//! Tells a sentence that reports a danger, or asks for an emergency call, from all others.
//!
//! The catalog's word lists decide without a model. Only a sentence with unknown words, or with a danger's words in a
//! doubtful place, needs the classifier.

mod calls;
mod commands;
mod scan;

use glovebox_catalog::{Catalog, Cue, Numbers, Service, Urgency};
use glovebox_text::Utterance;

use self::calls::{Call, CallIntent};
use self::scan::{DangerMatch, Scan};
use crate::errand::{self, ErrandMatch};
use crate::grammar::{self, Piece};
use crate::{Beside, Context, Emergency, Interpretation, Meaning, Need, Readers, RecentDanger, Suspicion, Tier};

pub(crate) struct Triage<'a> {
    context: Context<'a>,
    pieces: &'a [Piece],
    errands: &'a [ErrandMatch<'a>],
    scan: Scan<'a>,
    dangers: Vec<DangerMatch>,
    numbers: &'a Numbers,
    call: Option<Call>,
}

/// Whether a manual's text says that something is normal or harmless.
pub fn reassures(catalog: &Catalog, text: &str) -> bool {
    Scan::new(catalog, &catalog.utterance(text)).has(Cue::Reassuring)
}

impl<'a> Triage<'a> {
    pub(crate) fn new(
        context: Context<'a>,
        utterance: &'a Utterance<'a>,
        pieces: &'a [Piece],
        errands: &'a [ErrandMatch<'a>],
    ) -> Self {
        let scan = Scan::new(context.catalog, utterance);
        let dangers = scan.dangers();
        let numbers = context.catalog.safety.regions.numbers(context.locale, context.language);
        let call = scan.call(numbers, &dangers);
        Self { context, pieces, errands, scan, dangers, numbers, call }
    }

    pub(crate) fn is_all_clear(&self) -> bool {
        self.scan.has(Cue::AllClear)
    }

    /// None for a sentence that tells of no danger. `interpret` reads what else it asks for.
    pub(crate) fn read(&self, interpret: impl Fn(&str, Context) -> Vec<Interpretation>) -> Option<Interpretation> {
        let text = self.scan.utterance.text();
        let span = self.dangers.first().map_or(0..text.len(), |found| self.scan.utterance.bytes(found.units.clone()));
        let found = |emergency| Interpretation::new(Meaning::Emergency(emergency), span.clone());
        if let Some(emergency) = self.about_the_last_danger() {
            return Some(found(emergency));
        }
        if let Some(emergency) = self.by_word_lists() {
            return Some(found(self.with_the_rest(emergency, interpret)));
        }
        if !self.is_doubtful() {
            return None;
        }
        let unnamed = emergency(self.context.catalog.safety.unnamed);
        let waiting_for = |need| Interpretation { need: Some(need), confidence: 0.0, ..found(unnamed) };
        let Some(verdict) = self.context.evidence.danger else { return self.next_need().map(waiting_for) };
        let Suspicion { danger, score } = verdict?;
        // The suspicion may be wrong, and must not cost the driver a request.
        let beside = if self.dangers.is_empty() && self.call.is_none() { Beside::Whole } else { Beside::Nothing };
        let suspected = Emergency { may_be_a_question: self.is_a_question(), beside, ..emergency(danger) };
        Some(Interpretation {
            confidence: score.min(1.0),
            source: Tier::Recall,
            ..found(self.with_the_rest(suspected, interpret))
        })
    }

    /// "What do I do?" and "call them".
    fn about_the_last_danger(&self) -> Option<Emergency> {
        let RecentDanger { danger, number } = self.context.recent_danger?;
        let asks_again = self.scan.is_only(Cue::WhatNow) && self.context.expected.is_none();
        let dials = !asks_again && self.scan.is_only(Cue::CallThem) && number.is_some();
        (asks_again || dials).then(|| Emergency { number: number.map(Into::into), dials, ..emergency(danger) })
    }

    fn by_word_lists(&self) -> Option<Emergency> {
        let safety = &self.context.catalog.safety;
        let certain = || self.dangers.iter().filter(|found| found.is_certain).map(|found| found.danger);
        // The grammar would take a request that is not dialled here for the name of a contact.
        let would_be_dialled =
            grammar::requests(self.pieces).any(|request| request.skill == safety.phone && request.holds_a_name);
        let call = self.call.as_ref();
        let is_called_for = call.is_some_and(|call| call.intent != CallIntent::Mention || would_be_dialled);
        let recent = self.context.recent_danger.map(|recent| recent.danger);
        let recent = recent.filter(|&recent| safety.dangers[recent].urgency == Urgency::Emergency);
        let danger = certain().next().or(is_called_for.then(|| recent.unwrap_or(safety.unnamed)))?;
        // Whatever else has happened, a casualty needs the ambulance.
        let has_a_casualty = certain().any(|danger| safety.dangers[danger].call == Some(Service::Ambulance));
        let ambulance = has_a_casualty.then(|| self.numbers.of(Service::Ambulance).into());
        Some(Emergency {
            dials: call.is_some_and(|call| call.intent == CallIntent::Order),
            number: call.map(|call| call.number.clone()).or(ambulance),
            // A warning can wait for the search to find the page that was asked for.
            is_asked_about: safety.dangers[danger].urgency == Urgency::Warning && self.is_a_question(),
            ..emergency(danger)
        })
    }

    /// Adds what else the sentence asks for. That is read as if nothing had been said before, since a danger drops
    /// every open question. Only a warning may still be the text of a service ticket, which is read back first.
    fn with_the_rest(
        &self,
        emergency: Emergency,
        interpret: impl Fn(&str, Context) -> Vec<Interpretation>,
    ) -> Emergency {
        let is_a_warning = emergency.urgency(self.context.catalog) == Urgency::Warning;
        let commands = self.commands(is_a_warning);
        let beside = if is_a_warning && self.context.expects_anything() {
            Beside::Answer
        } else if is_a_warning && self.errands.iter().any(|found| found.errand.confirm.is_some()) {
            Beside::Whole
        } else if commands.is_empty() {
            emergency.beside
        } else {
            Beside::Commands
        };
        let expected = self.context.expected.filter(|_| beside == Beside::Answer);
        // An emergency never waits for the reader.
        let readers = if is_a_warning { self.context.readers } else { Readers::Grammar };
        let context = Context {
            readers,
            is_hands_free: false,
            expected,
            topic: None,
            buttons: &[],
            follow_up: None,
            ..self.context
        };
        let others = match beside {
            Beside::Nothing => Vec::new(),
            Beside::Commands => interpret(&commands, context),
            Beside::Whole | Beside::Answer => interpret(self.scan.utterance.text(), context),
        };
        Emergency { beside, others, ..emergency }
    }

    fn commands(&self, takes_unread: bool) -> String {
        let call = self.call.as_ref().map(|call| call.units.clone());
        self.scan.commands(&self.dangers, call, self.context.speaker, takes_unread).join(", ")
    }

    fn is_doubtful(&self) -> bool {
        let has_unknown_words = grammar::unread(self.pieces).any(|unread| unread.has_content);
        !self.dangers.is_empty()
            || (has_unknown_words && !self.scan.is_hypothetical() && !errand::is_certain(self.errands))
    }

    /// A handler is asked before the classifier, since it is quicker. None if it knows all the unknown words.
    fn next_need(&self) -> Option<Need> {
        let Context { evidence, language, .. } = self.context;
        let errands = self.errands.iter().filter(|_| self.dangers.is_empty());
        let mut calls: Vec<_> = errands.filter_map(|found| found.exact_call(self.scan.utterance.text())).collect();
        if calls.iter().any(|call| evidence.is_claimed(call) == Some(true)) {
            return None;
        }
        calls.retain(|call| evidence.is_claimed(call).is_none());
        Some(if calls.is_empty() {
            Need::Danger { threshold: self.threshold() }
        } else {
            Need::Claims(calls, language)
        })
    }

    fn is_a_question(&self) -> bool {
        grammar::unread(self.pieces).any(|unread| unread.is_question)
    }

    /// The score that the classifier must reach.
    fn threshold(&self) -> f32 {
        let safety = &self.context.catalog.safety;
        let only_asks = self.is_a_question() && self.dangers.is_empty() && !self.scan.has(Cue::WhatNow);
        if only_asks || self.scan.is_past() { safety.strict_alarm_from } else { safety.alarm_from }
    }
}

fn emergency(danger: usize) -> Emergency {
    Emergency {
        danger,
        number: None,
        dials: false,
        may_be_a_question: false,
        is_asked_about: false,
        beside: Beside::Nothing,
        others: Vec::new(),
    }
}
