//! Which of a car's free texts are one user's, as its audit tells.
//!
//! Ids follow a clock that may have been wrong, so their order is used only where two users asked for the same text.

use std::collections::{BTreeMap, BTreeSet};

use glovebox_catalog::{Catalog, State, texts_in};
use glovebox_store::CallRecord;
use serde::Deserialize;

/// A signal, and a text in it.
pub(crate) type SignalText = (String, String);

/// The free texts of one audit entry.
pub(crate) struct EntryTexts {
    /// The texts that the call put into the car, or that a real car was sent.
    pub new: Vec<SignalText>,
    /// The texts that the call found there, and left.
    pub unchanged: Vec<SignalText>,
    pub before: Vec<SignalText>,
}

impl EntryTexts {
    pub(crate) fn by(catalog: &Catalog, entry: &CallRecord) -> Self {
        let texts = |field: &str| {
            let state = State::deserialize(&entry.result[field]).unwrap_or_default();
            Vec::from_iter(catalog.free_texts(&state).into_iter().map(|(signal, text)| (signal.into(), text.into())))
        };
        let is_new = |(signal, text): &SignalText| {
            entry.result["before"].get(signal).is_some_and(|before| !texts_in(before).contains(&text.as_str()))
        };
        let (new, unchanged) = texts("state").into_iter().chain(texts("set")).partition(is_new);
        Self { new, unchanged, before: texts("before") }
    }

    /// Where "take me home" found the text.
    pub(crate) fn source_of(&self, text: &str) -> Option<&SignalText> {
        self.unchanged.iter().find(|(_, own)| own == text)
    }
}

#[derive(Default)]
pub(crate) struct Provenance {
    /// What the user wrote, with the last call that did.
    own: BTreeMap<SignalText, String>,
    /// The user's texts that others have also asked for themselves, with the last call that did.
    shared: BTreeMap<SignalText, String>,
    /// The user's texts that others have copied without saying them, as "undo" and "take me home" do.
    copied: BTreeSet<SignalText>,
    /// The trace ids of the turns that copied.
    pub copying: BTreeSet<String>,
}

impl Provenance {
    /// Reads an entry of the user's. All of those must be read before any other entry.
    pub(crate) fn read_own(&mut self, catalog: &Catalog, entry: &CallRecord) {
        self.own.extend(EntryTexts::by(catalog, entry).new.into_iter().map(|held| (held, entry.call_id.clone())));
    }

    /// The texts in `value` that the user wrote.
    pub(crate) fn found_in<'a>(&self, value: &'a serde_json::Value) -> Vec<&'a str> {
        texts_in(value).into_iter().filter(|text| self.own.keys().any(|(_, own)| own == text)).collect()
    }

    /// Reads another user's entry. `said` holds the user's texts that this entry's speaker said aloud.
    pub(crate) fn read_other(&mut self, catalog: &Catalog, entry: &CallRecord, said: &[&str]) {
        let written = EntryTexts::by(catalog, entry);
        let texts = self.found_in(&entry.result);
        if self.found_in(&entry.arguments).len() > said.len() {
            self.copying.insert(entry.trace_id.clone());
        }
        for held in written.new.iter().chain(&written.unchanged).filter(|(_, text)| texts.contains(&text.as_str())) {
            let is_new = written.new.contains(held);
            let is_the_cars = is_new && written.source_of(&held.1).is_some_and(|source| !self.own.contains_key(source));
            if is_the_cars || said.contains(&held.1.as_str()) {
                self.shared.insert(held.clone(), entry.call_id.clone());
            } else if is_new {
                self.copied.insert(held.clone());
                self.copying.insert(entry.trace_id.clone());
            }
        }
    }

    pub(crate) fn is_only_by_user(&self, signal: &str, text: &str) -> bool {
        let held = &(signal.into(), text.into());
        (self.own.contains_key(held) || self.copied.contains(held)) && !self.shared.contains_key(held)
    }

    /// Whether the text is only the user's, or the user was the last to ask for it.
    pub(crate) fn is_latest_by_user(&self, signal: &str, text: &str) -> bool {
        let held = &(signal.into(), text.into());
        self.is_only_by_user(signal, text) || self.own.get(held) > self.shared.get(held)
    }

    /// The texts that are only the user's.
    pub(crate) fn texts(&self) -> BTreeSet<&str> {
        let all = self.own.keys().chain(&self.copied);
        all.filter(|(signal, text)| self.is_only_by_user(signal, text)).map(|(_, text)| text.as_str()).collect()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.own.is_empty()
    }
}
