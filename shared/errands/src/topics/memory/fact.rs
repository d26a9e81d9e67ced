//! Remembered facts: how a sentence becomes one, and how later words find it.

use std::collections::BTreeMap;

use glovebox_catalog::{Arguments, ToolCall};
use glovebox_nlu::CommandScript;
use glovebox_text::Text;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::common::text::units;
use crate::common::{Phrasebook, tool_call};
use crate::{Owner, Result};

pub(super) const MAX_CHARS: usize = 200;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Fact {
    /// For home and work, the key in the `addresses` setting.
    pub id: String,
    /// As it was said.
    pub value: String,
    pub content: Content,
    /// When it was stored.
    pub at_ms: Option<i64>,
}

/// `About` holds a fact's subject, such as "daughter's school".
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Content {
    Liking { skill: String, calls: Vec<ToolCall> },
    About(String),
    Note,
}

impl Fact {
    pub(super) fn has_same_subject(&self, other: &Self) -> bool {
        self.id == other.id
            || match (&self.content, &other.content) {
                (Content::Liking { skill, .. }, Content::Liking { skill: other, .. }) => skill == other,
                (Content::Note, Content::Note) => self.value == other.value,
                (content, other) => content == other,
            }
    }
}

/// Home or work. The car stores one of each for users who have none of their own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Address {
    name: Text,
    /// The skill and signal that stores the address, and the skill that drives there.
    pub set: String,
    pub go: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    navigate: String,
    addresses: BTreeMap<String, Address>,
}

pub(super) struct FactReader<'a> {
    script: CommandScript<'a>,
    phrases: Phrasebook<'a>,
    pub addresses: BTreeMap<String, Address>,
    /// The skill that drives to a place without storing it.
    pub navigate: String,
    pub has_user: bool,
}

impl<'a> FactReader<'a> {
    pub(super) fn new(script: CommandScript<'a>, owner: &Owner) -> Result<Self> {
        let phrases = Phrasebook::new(script.catalog, "memory", script.language);
        let Settings { navigate, addresses } = phrases.settings("memory")?;
        Ok(Self { script, phrases, addresses, navigate, has_user: owner.user_id().is_some() })
    }

    pub(super) fn read(&self, said: &str, id: &str) -> Result<Fact> {
        let fact = |value: &str, content| Fact { id: id.into(), value: value.into(), content, at_ms: None };
        if let Some(liked) = self.phrases.slot("liking", said, "setting")?
            && let Ok(calls) = self.script.compile(&liked)
            && let Some(skill) = calls.first().and_then(|call| self.script.catalog.skill_of_tool(&call.tool))
        {
            return Ok(fact(&liked, Content::Liking { skill: skill.id.clone(), calls }));
        }
        let slots = self.phrases.parse("statement", said)?.unwrap_or_default();
        let Some((subject, value)) = text(&slots, "subject").zip(text(&slots, "value")) else {
            return Ok(fact(said, Content::Note));
        };
        if let Some(address) = self.phrases.slot("address", subject, "address")? {
            return Ok(self.address(&address, value));
        }
        // "Son" and "school" become "son's school".
        let owned = text(&slots, "of").map(|thing| self.phrases.say("whose", &[("person", subject), ("thing", thing)]));
        Ok(fact(value, Content::About(owned.transpose()?.unwrap_or_else(|| subject.into()))))
    }

    /// Why a preference with a number cannot be set. Stored as a note, it would leave the old preference in force.
    pub(super) fn why_unusable(&self, said: &str) -> Result<Option<String>> {
        let liked =
            self.phrases.slot("liking", said, "setting")?.filter(|liked| liked.contains(|c: char| c.is_ascii_digit()));
        let names_a_thing = |liked: &String| self.phrases.find("unit", liked).is_ok_and(|unit| unit.is_some());
        Ok(liked.filter(names_a_thing).and_then(|liked| self.script.compile(&liked).err()))
    }

    /// Splits a preference or a fact from the commands that follow it.
    pub(super) fn split_commands(&self, said: &str) -> Result<(String, Vec<ToolCall>)> {
        let slots = self.phrases.parse("with_an_order", said)?.unwrap_or_default();
        if let Some((fact, order)) = text(&slots, "fact").zip(text(&slots, "order"))
            && self.read(fact, "")?.content != Content::Note
            && let Ok(calls) = self.script.compile(order)
        {
            return Ok((fact.into(), calls));
        }
        Ok((said.into(), Vec::new()))
    }

    pub(super) fn address(&self, key: &str, value: &str) -> Fact {
        let name = self.addresses.get(key).map_or(key, |address| address.name.get(self.script.language));
        Fact { id: key.into(), value: value.into(), content: Content::About(name.into()), at_ms: None }
    }

    /// Whether a sentence that does not say "remember" names a place: "is Oakwood Primary", and not "is closed".
    pub(super) fn names_a_place(&self, said: &str) -> Result<bool> {
        let (fact, _) = self.split_commands(said)?;
        let Some(value) = self.phrases.slot("statement", &fact, "value")? else { return Ok(false) };
        let is_a_name = value.starts_with(|c: char| c.is_uppercase()) || self.phrases.matches("place_name", &value)?;
        Ok(is_a_name && !self.phrases.matches("no_name", &value)?)
    }

    /// Without a user, adds the home and work that the car stores.
    pub(super) fn with_car_addresses(&self, mut facts: Vec<Fact>) -> Vec<Fact> {
        let stored =
            |(key, address): (&String, &Address)| Some(self.address(key, self.script.car.get(&address.set)?.as_str()?));
        facts.extend(self.addresses.iter().filter(|_| !self.has_user).filter_map(stored));
        facts
    }

    /// Returns the removed facts, and the calls that clear them from the car.
    pub(super) fn remove(&self, facts: &mut Vec<Fact>, is_meant: impl Fn(&Fact) -> bool) -> (Vec<Fact>, Vec<ToolCall>) {
        let removed: Vec<_> = self.with_car_addresses(facts.clone()).into_iter().filter(&is_meant).collect();
        facts.retain(|fact| !is_meant(fact));
        let clear = |fact: &Fact| {
            let signal = &self.addresses.get(&fact.id)?.set;
            let is_in_car = self.script.car.get(signal).is_some_and(|value| *value == *fact.value);
            tool_call(self.script.catalog, signal, Value::Null).filter(|_| is_in_car)
        };
        let calls = removed.iter().filter_map(clear).collect();
        (removed, calls)
    }

    /// The facts that words may mean: by subject, by a preference's skill, or by their own wording.
    pub(super) fn matching<'f>(&self, facts: &'f [Fact], words: &str) -> Result<Vec<&'f Fact>> {
        if words.chars().count() > MAX_CHARS {
            return Ok(Vec::new());
        }
        let about = self.about(facts, words)?;
        let again = self.read(words, "")?;
        // "What is seat heating?" is for the manual, whatever the user likes.
        let usual = self.phrases.slot("usual", words, "thing")?;
        let skills = usual.map(|thing| self.skills_of(&thing)).transpose()?.unwrap_or_default();
        let mut meant = Vec::new();
        for fact in facts {
            let is_named = matches!(&fact.content, Content::Liking { skill, .. } if skills.contains(&skill.as_str()));
            if is_named || about.contains(&fact) || self.replaces(&again, fact)? {
                meant.push(fact);
            }
        }
        Ok(meant)
    }

    /// The facts about a subject. "Her school" matches any woman's or girl's school, "my school" only the user's.
    pub(super) fn about<'f>(&self, facts: &'f [Fact], words: &str) -> Result<Vec<&'f Fact>> {
        let key = self.key(words)?;
        let address = self.phrases.slot("address", words, "address")?;
        let pointed = self.phrases.parse("pointing", words)?.unwrap_or_default();
        let mut found = Vec::new();
        for fact in facts {
            let Content::About(subject) = &fact.content else { continue };
            let mut is_meant = self.key(subject)? == key || address.as_ref() == Some(&fact.id);
            if let Some((people, thing)) = text(&pointed, "people").zip(text(&pointed, "thing"))
                && let Some(after_person) = self.phrases.find(people, subject)?
            {
                is_meant |= self.key(after_person)? == self.key(thing)?;
            }
            found.extend(is_meant.then_some(fact));
        }
        Ok(found)
    }

    /// Whether the words only refer to a place, as "her school" and "my son's school" do, so that no map could find it.
    pub(super) fn is_only_a_reference(&self, words: &str) -> Result<bool> {
        match self.phrases.slot("pointing", words, "thing")? {
            Some(thing) => self.phrases.matches("place", &thing),
            None => self.phrases.matches("of_a_relative", words),
        }
    }

    /// The skills that "my usual temperature" may mean.
    pub(super) fn skills_of(&self, thing: &str) -> Result<Vec<&'a str>> {
        let setting = self.phrases.say("setting", &[("thing", thing)])?;
        Ok(self.script.skills_in(&setting).into_iter().map(|skill| skill.id.as_str()).collect())
    }

    /// Whether `new` has the same subject as `old`.
    pub(super) fn replaces(&self, new: &Fact, old: &Fact) -> Result<bool> {
        Ok(match (&new.content, &old.content) {
            (Content::Liking { skill, .. }, Content::Liking { skill: other, .. }) => skill == other,
            (Content::About(subject), Content::About(other)) => {
                new.id == old.id || self.key(subject)? == self.key(other)?
            }
            (Content::Note, Content::Note) => self.key(&new.value)? == self.key(&old.value)?,
            _ => false,
        })
    }

    /// The words without possessives, for comparison.
    fn key(&self, words: &str) -> Result<String> {
        let mut key = String::new();
        for unit in units(self.script.catalog, words) {
            if !self.phrases.matches("possessive", &unit)? {
                key.extend(unit.chars().filter(|c| c.is_alphanumeric()));
            }
        }
        Ok(key)
    }
}

fn text<'a>(slots: &'a Arguments, slot: &str) -> Option<&'a str> {
    slots.get(slot)?.as_str()
}
