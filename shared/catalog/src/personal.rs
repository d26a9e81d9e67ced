//! The signals that hold a person's own words: a destination, a contact, a title.

use serde_json::Value;

use crate::{Catalog, Kind, Skill, State, When};

/// Every string in a value, however deep.
pub fn texts_in(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(texts_in).collect(),
        Value::Object(fields) => fields.values().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}

impl Skill {
    /// The signals in which a call may leave a free text.
    pub fn text_signals(&self) -> impl Iterator<Item = &str> {
        let signals = [self.signal.as_str()].into_iter().chain(self.from.as_deref());
        signals.filter(|_| matches!(self.kind, Kind::Text | Kind::List))
    }

    /// The signal whose text every call replaces.
    pub fn replaced_text(&self) -> Option<&String> {
        matches!(self.kind, Kind::Text).then_some(&self.signal)
    }
}

impl Catalog {
    /// Each free text in `state`, as a pair of its signal and the text.
    pub fn free_texts<'a>(&self, state: &'a State) -> Vec<(&'a str, &'a str)> {
        let is_free = |signal: &str| {
            self.signals.get(signal).is_some_and(|&owner| matches!(self.skills[owner].kind, Kind::Text | Kind::List))
        };
        let free = state.iter().filter(|(signal, _)| is_free(signal));
        free.flat_map(|(signal, value)| texts_in(value).into_iter().map(|text| (signal.as_str(), text))).collect()
    }

    /// The writes that take these free texts out of `state`. They also switch off what a text has switched
    /// on: clearing the destination ends the navigation.
    pub fn clearing(&self, state: &State, is_meant: impl Fn(&str, &str) -> bool) -> State {
        let mut writes = State::new();
        for (signal, _) in self.free_texts(state).into_iter().filter(|(signal, text)| is_meant(signal, text)) {
            let is_kept = |item: &&Value| item.as_str().is_none_or(|text| !is_meant(signal, text));
            let rest = state[signal].as_array().map(|items| Vec::from_iter(items.iter().filter(is_kept).cloned()));
            writes.insert(signal.into(), rest.into());
            let started = self.skills[self.signals[signal]].also.iter().filter(|also| also.when == When::On);
            let running = started.flat_map(|also| also.set.keys()).filter(|own| state.get(*own) == Some(&true.into()));
            writes.extend(running.map(|own| (own.clone(), false.into())));
        }
        writes
    }
}
