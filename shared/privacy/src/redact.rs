//! Takes an erased user's texts out of others' turns and audit entries.

use std::collections::BTreeSet;

use glovebox_catalog::{Catalog, Scope, State, texts_in};
use glovebox_store::{CallRecord, Turn};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::provenance::{Provenance, SignalText};

const ERASED: &str = "[erased]";
/// The fields of an envelope that may quote the car's state.
const QUOTING: [&str; 6] = ["answer", "speech", "slots", "confirmation", "choices", "cards"];
const SPOKEN: [&str; 2] = ["answer", "speech"];
const ROUTE: [&str; 2] = ["nav.destination", "nav.waypoints"];

/// Redacts a car's turns, in any order.
pub(crate) struct TurnRedactor<'a> {
    catalog: &'a Catalog,
    provenance: &'a Provenance,
    texts: BTreeSet<&'a str>,
    /// The sessions in which a reply has told of a text, perhaps in other words.
    told: BTreeSet<String>,
}

impl<'a> TurnRedactor<'a> {
    pub(crate) fn new(catalog: &'a Catalog, provenance: &'a Provenance) -> Self {
        Self { catalog, provenance, texts: provenance.texts(), told: BTreeSet::new() }
    }

    pub(crate) fn has_told(&self, session_id: &str) -> bool {
        self.told.contains(session_id)
    }

    /// Whether a session's memory holds a text of the user's.
    pub(crate) fn is_in(&self, memory: &Value) -> bool {
        texts_in(memory).iter().any(|own| self.texts.iter().any(|text| own.contains(text)))
    }

    /// The redacted copy. None if the record holds no text of the user's.
    pub(crate) fn redact(&mut self, stored: &Turn) -> Option<Turn> {
        let mut turn = stored.clone();
        let mut held = Vec::new();
        if let Some(envelope) = &mut turn.envelope {
            held = clear(self.catalog, &mut envelope["vehicle_state"], self.provenance);
            if self.unquote(envelope, &held) {
                self.told.insert(stored.session_id.clone());
            }
        }
        (!held.is_empty() || self.is_in(&turn.request["memory"])).then(|| turn.without_context())
    }

    /// Redacts the texts in a reply, and says whether the reply mentioned any.
    fn unquote(&self, envelope: &mut Value, held: &[SignalText]) -> bool {
        // An extract of a manual quotes nobody.
        if held.is_empty() || envelope["route"] == "knowledge" {
            return false;
        }
        let before = envelope.clone();
        for (name, (_, text)) in QUOTING.into_iter().flat_map(|name| held.iter().map(move |held| (name, held))) {
            envelope.get_mut(name).into_iter().for_each(|field| replace(field, text));
        }
        for call in envelope["tool_calls"].as_array_mut().into_iter().flatten() {
            held.iter().for_each(|(_, text)| replace(&mut call["arguments"], text));
        }
        // A provider has its own names for the places of a route.
        let mut tools = before["tool_calls"].as_array().into_iter().flatten().filter_map(|call| call["tool"].as_str());
        if held.iter().any(|(signal, _)| ROUTE.contains(&signal.as_str()))
            && tools.any(|tool| self.catalog.errand_of_tool(tool).is_some_and(|errand| errand.may(Scope::Location)))
        {
            for name in SPOKEN {
                envelope.get_mut(name).into_iter().for_each(|field| *field = ERASED.into());
            }
        }
        let has_told = *envelope != before;
        if has_told {
            envelope["cards"] = json!([]);
        }
        has_told
    }
}

/// The redacted copy. None if the record holds no text of the user's.
pub(crate) fn entry(catalog: &Catalog, provenance: &Provenance, stored: &CallRecord) -> Option<CallRecord> {
    let mut entry = stored.clone();
    for field in ["before", "state", "set"] {
        if let Some(signals) = entry.result.get_mut(field) {
            clear(catalog, signals, provenance);
        }
    }
    if provenance.copying.contains(&entry.trace_id) {
        provenance.texts().into_iter().for_each(|text| replace(&mut entry.arguments, text));
    }
    (entry != *stored).then_some(entry)
}

/// Clears the user's texts out of `signals`, and gives each with its signal.
fn clear(catalog: &Catalog, signals: &mut Value, provenance: &Provenance) -> Vec<SignalText> {
    let is_meant = |signal: &str, text: &str| provenance.is_only_by_user(signal, text);
    let Ok(mut state) = State::deserialize(&*signals) else { return Vec::new() };
    let meant = catalog.free_texts(&state).into_iter().filter(|(signal, text)| is_meant(signal, text));
    let held = meant.map(|(signal, text)| (signal.to_owned(), text.to_owned())).collect();
    // A switch's position holds no personal text, and stays.
    state.extend(catalog.clearing(&state, is_meant).into_iter().filter(|(_, value)| !value.is_boolean()));
    *signals = json!(state);
    held
}

/// Replaces whole words only: "Mom" leaves "Moment" alone.
fn replace(value: &mut Value, text: &str) {
    match value {
        Value::String(own) => {
            let is_a_letter = |c: Option<char>| c.is_some_and(|c| c.is_ascii_alphanumeric());
            let found: Vec<_> = own.match_indices(text).map(|(at, _)| at..at + text.len()).collect();
            for at in found.into_iter().rev() {
                let runs_in = is_a_letter(own[..at.start].chars().next_back()) && is_a_letter(text.chars().next());
                let runs_on = is_a_letter(own[at.end..].chars().next()) && is_a_letter(text.chars().next_back());
                if !runs_in && !runs_on {
                    own.replace_range(at, ERASED);
                }
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| replace(item, text)),
        Value::Object(fields) => fields.values_mut().for_each(|field| replace(field, text)),
        _ => {}
    }
}
