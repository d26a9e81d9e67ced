//! Finds listed phrases in an utterance: a trie whose edges are units.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::Utterance;

/// A unit that occurs in some phrase.
pub type UnitId = u32;
/// A position in the trie.
pub type Node = u32;
pub const ROOT: Node = 0;

/// Phrases, each with a value.
#[derive(Serialize, Deserialize)]
pub struct Matcher<T> {
    unit_ids: FxHashMap<String, UnitId>,
    edges: FxHashMap<(Node, UnitId), Node>,
    /// Indexed by node. None where no phrase ends.
    values: Vec<Option<T>>,
}

impl<T> Default for Matcher<T> {
    fn default() -> Self {
        Self { unit_ids: FxHashMap::default(), edges: FxHashMap::default(), values: vec![None] }
    }
}

impl<T> Matcher<T> {
    /// Adds a phrase if it is new, and gives its value to be changed. The error is for a phrase with no unit.
    pub fn entry(&mut self, phrase: &Utterance) -> Result<&mut T, String>
    where
        T: Default,
    {
        if phrase.is_empty() {
            return Err(format!("{:?} holds no word", phrase.text()));
        }
        let mut node = ROOT;
        for unit in phrase.units() {
            let new_id = self.unit_ids.len() as UnitId;
            let id = self.unit_id(unit).unwrap_or_else(|| *self.unit_ids.entry(unit.into()).or_insert(new_id));
            node = *self.edges.entry((node, id)).or_insert_with(|| {
                self.values.push(None);
                self.values.len() as Node - 1
            });
        }
        Ok(self.values[node as usize].get_or_insert_default())
    }

    /// Stores each distinct value once. The new matcher holds indices into the list of values.
    pub fn interned(self) -> (Matcher<u32>, Vec<T>)
    where
        T: Clone + Ord,
    {
        let distinct = Vec::from_iter(self.values.iter().flatten().cloned().collect::<BTreeSet<_>>());
        let index = |value: T| distinct.partition_point(|other| *other < value) as u32;
        let values = self.values.into_iter().map(|value| value.map(index)).collect();
        (Matcher { unit_ids: self.unit_ids, edges: self.edges, values }, distinct)
    }

    /// Each phrase that starts at the unit `start`, shortest first: its value, and the unit after it.
    pub fn starting_at(&self, utterance: &Utterance, start: usize) -> impl Iterator<Item = (&T, usize)> {
        let ids = (start..utterance.len()).map(|at| self.unit_id(utterance.unit(at)));
        self.walk(ROOT, ids).zip(start + 1..).filter_map(|(node, end)| Some((self.value(node)?, end)))
    }

    pub fn longest_at(&self, utterance: &Utterance, start: usize) -> Option<(&T, usize)> {
        self.starting_at(utterance, start).last()
    }

    /// Every phrase in the utterance, in the order of their starts. They may overlap.
    pub fn find_all(&self, utterance: &Utterance) -> impl Iterator<Item = (&T, Range<usize>)> {
        let at = move |start| self.starting_at(utterance, start).map(move |(value, end)| (value, start..end));
        (0..utterance.len()).flat_map(at)
    }

    /// The values in order, if the utterance consists of nothing but phrases and punctuation.
    pub fn cover(&self, utterance: &Utterance) -> Option<Vec<&T>> {
        let mut values = Vec::new();
        let mut at = 0;
        while at < utterance.len() {
            if !utterance.unit(at).starts_with(char::is_alphanumeric) {
                at += 1;
                continue;
            }
            let (value, end) = self.longest_at(utterance, at)?;
            values.push(value);
            at = end;
        }
        Some(values)
    }

    /// The nodes that `units` lead through from `node`, as far as the trie goes. For custom searches.
    pub fn walk(&self, node: Node, units: impl IntoIterator<Item = Option<UnitId>>) -> impl Iterator<Item = Node> {
        units.into_iter().scan(node, |node, id| {
            *node = *self.edges.get(&(*node, id?))?;
            Some(*node)
        })
    }

    pub fn value(&self, node: Node) -> Option<&T> {
        self.values[node as usize].as_ref()
    }

    pub fn unit_id(&self, unit: &str) -> Option<UnitId> {
        self.unit_ids.get(unit).copied()
    }

    /// Every unit of every phrase, in no order.
    pub fn units(&self) -> impl Iterator<Item = (&str, UnitId)> {
        self.unit_ids.iter().map(|(unit, id)| (unit.as_str(), *id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases_match_whole_units() {
        let mut matcher = Matcher::default();
        for (value, phrase) in ["on", "on fire", "着火"].into_iter().enumerate() {
            *matcher.entry(&Utterance::plain(phrase)).unwrap() = value;
        }
        let found = Vec::from_iter(matcher.find_all(&Utterance::plain("Onto it, ON fire 着火")));
        assert_eq!(found, [(&0, 3..4), (&1, 3..5), (&2, 5..7)]);
        assert_eq!(matcher.cover(&Utterance::plain("On fire! 着火")), Some(vec![&1, &2]));
        assert_eq!(matcher.cover(&Utterance::plain("on fires")), None);
    }
}
