//! Which of a car's free texts were one user's at each moment, as its audit tells.

use std::collections::{BTreeMap, BTreeSet};

use glovebox_core::catalog::texts_in;
use glovebox_core::{Catalog, State};
use glovebox_store::CallRecord;
use serde::Deserialize;

#[derive(Default)]
pub(super) struct Provenance {
    /// For each signal and text: the calls, oldest first, from which on it was the user's or was not.
    changes: BTreeMap<(String, String), Vec<(String, bool)>>,
    /// What each signal held before its last change.
    replaced: State,
    /// The turns in which another has put a text of the user's back without saying it, as "undo" does.
    pub undoing: BTreeSet<String>,
}

/// The signals that a call wrote, or that a real car was sent.
fn written(entry: &CallRecord) -> State {
    ["state", "set"].into_iter().find_map(|name| State::deserialize(&entry.result[name]).ok()).unwrap_or_default()
}

impl Provenance {
    /// The user's text, if the entry sets one that the change before it had replaced.
    pub(super) fn put_back_by<'a>(&self, entry: &'a CallRecord) -> Option<&'a str> {
        let text = entry.arguments["value"].as_str()?;
        let was_replaced = |signal: &String| self.replaced.get(signal).is_some_and(|before| before == text);
        written(entry).keys().any(|signal| was_replaced(signal) && self.is_the_users_now(signal, text)).then_some(text)
    }

    /// Takes the car's entries, oldest first.
    pub(super) fn read(&mut self, catalog: &Catalog, entry: &CallRecord, user_id: &str) {
        let (written, said) = (written(entry), texts_in(&entry.arguments));
        self.replaced.extend(State::deserialize(&entry.result["before"]).unwrap_or_default());
        if self.undoing.contains(&entry.trace_id) {
            return;
        }
        let is_new = |&(signal, text): &(&str, &str)| {
            entry.result["before"].get(signal).is_some_and(|before| !texts_in(before).contains(&text))
        };
        let (new, unchanged): (Vec<_>, Vec<_>) = catalog.free_texts(&written).into_iter().partition(is_new);
        let is_the_users_call = entry.user_id.as_deref() == Some(user_id);
        for &(signal, text) in &new {
            // Another's "take me home" copies the text from the signal that holds it.
            let is_copied = !said.contains(&text)
                && unchanged.iter().any(|&(source, own)| own == text && self.is_the_users_now(source, text));
            self.note(signal, text, entry, is_the_users_call || is_copied);
        }
        // What another has said in the same words is theirs too, and stays.
        for &(signal, text) in unchanged.iter().filter(|(_, text)| !is_the_users_call && said.contains(text)) {
            self.note(signal, text, entry, false);
        }
    }

    fn note(&mut self, signal: &str, text: &str, entry: &CallRecord, is_the_users: bool) {
        if is_the_users != self.is_the_users_now(signal, text) {
            self.changes.entry((signal.into(), text.into())).or_default().push((entry.call_id.clone(), is_the_users));
        }
    }

    pub(super) fn is_the_users_now(&self, signal: &str, text: &str) -> bool {
        self.was_the_users(signal, text, "~")
    }

    /// Just before the call or the turn with this id.
    pub(super) fn was_the_users(&self, signal: &str, text: &str, id: &str) -> bool {
        let changes = self.changes.get(&(signal.into(), text.into())).into_iter().flatten();
        changes.take_while(|(call_id, _)| call_id.as_str() < id).last().is_some_and(|(_, is_the_users)| *is_the_users)
    }

    /// All that ever were the user's.
    pub(super) fn texts(&self) -> BTreeSet<&str> {
        self.changes.keys().map(|(_, text)| text.as_str()).collect()
    }

    /// The call that wrote the first.
    pub(super) fn since(&self) -> Option<&str> {
        self.changes.values().flatten().map(|(call_id, _)| call_id.as_str()).min()
    }
}
