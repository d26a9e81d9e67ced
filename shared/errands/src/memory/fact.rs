//! What is remembered, how a sentence is read into it, and how it is found again.

use std::collections::BTreeMap;

use glovebox_catalog::{Arguments, ToolCall, Topic};
use glovebox_nlu::Script;
use glovebox_text::Text;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Error, Result};

pub(super) const MOST_CHARS: usize = 200;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Fact {
    /// That of home or work is its key among the addresses.
    pub id: String,
    /// As it was said.
    pub value: String,
    pub content: Content,
    /// When it was stored.
    pub at_ms: Option<i64>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Content {
    Liking {
        skill: String,
        calls: Vec<ToolCall>,
    },
    /// "daughter's school"
    About(String),
    Note,
}

impl Fact {
    pub(super) fn is_about_the_same(&self, other: &Self) -> bool {
        self.id == other.id
            || match (&self.content, &other.content) {
                (Content::Liking { skill, .. }, Content::Liking { skill: other, .. }) => skill == other,
                (Content::Note, Content::Note) => self.value == other.value,
                (own, other) => own == other,
            }
    }
}

/// A place that the car keeps for whoever has none of their own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Address {
    name: Text,
    /// The skill that stores it, which is its signal, and the one that drives there.
    pub set: String,
    pub go: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    navigate: String,
    addresses: BTreeMap<String, Address>,
}

pub(super) struct Reader<'a> {
    script: Script<'a>,
    topic: Topic<'a>,
    pub addresses: BTreeMap<String, Address>,
    /// The skill that drives to a place, and stores none.
    pub navigate: String,
    pub has_a_user: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(script: Script<'a>, has_a_user: bool) -> Result<Self> {
        let topic = script.catalog.topic("memory")?;
        let settings = Settings::deserialize(topic.settings());
        let Settings { navigate, addresses } =
            settings.map_err(|error| Error::Catalog(format!("errands/memory.yaml: {error}")))?;
        Ok(Self { script, topic, addresses, navigate, has_a_user })
    }

    pub(super) fn read(&self, said: &str, id: &str) -> Result<Fact> {
        let fact = |value: &str, content| Fact { id: id.into(), value: value.into(), content, at_ms: None };
        if let Some(liked) = self.slot("liking", said, "setting")?
            && let Ok(calls) = self.script.compile(&liked)
            && let Some(skill) = calls.first().and_then(|call| self.script.catalog.skill_of_tool(&call.tool))
        {
            return Ok(fact(&liked, Content::Liking { skill: skill.id.clone(), calls }));
        }
        let slots = self.topic.parse("statement", said)?.unwrap_or_default();
        let Some((subject, value)) = text(&slots, "subject").zip(text(&slots, "value")) else {
            return Ok(fact(said, Content::Note));
        };
        Ok(match self.slot("address", subject, "address")? {
            Some(address) => self.address(&address, value),
            None => fact(value, Content::About(self.whole(subject, text(&slots, "of"))?)),
        })
    }

    /// "Son" and "school" are "son's school".
    fn whole(&self, subject: &str, thing: Option<&str>) -> Result<String> {
        let whose = |thing| self.topic.say("whose", self.script.language, &[("person", subject), ("thing", thing)]);
        Ok(thing.map(whose).transpose()?.unwrap_or_else(|| subject.into()))
    }

    /// Why a liking with a figure in it cannot be set. It would be a note, and "my usual" would go on with the old one.
    pub(super) fn unusable(&self, said: &str) -> Result<Option<String>> {
        let liked = self.slot("liking", said, "setting")?.filter(|liked| liked.contains(|c: char| c.is_ascii_digit()));
        let names_a_thing = |liked: &String| self.topic.find("unit", liked).is_ok_and(|unit| unit.is_some());
        Ok(liked.filter(names_a_thing).and_then(|liked| self.script.compile(&liked).err()))
    }

    /// Parts a liking or a fact from an order that follows it.
    pub(super) fn without_an_order(&self, said: &str) -> Result<(String, Vec<ToolCall>)> {
        let slots = self.topic.parse("with_an_order", said)?.unwrap_or_default();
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
    pub(super) fn tells_a_place(&self, said: &str) -> Result<bool> {
        let Some(value) = self.slot("statement", &self.without_an_order(said)?.0, "value")? else { return Ok(false) };
        let is_a_name =
            value.starts_with(|c: char| c.is_uppercase()) || self.topic.parse("place_name", &value)?.is_some();
        Ok(is_a_name && self.topic.parse("no_name", &value)?.is_none())
    }

    /// With no user, home and work are those in the car.
    pub(super) fn with_the_cars(&self, mut facts: Vec<Fact>) -> Vec<Fact> {
        let own =
            |(key, address): (&String, &Address)| Some(self.address(key, self.script.car.get(&address.set)?.as_str()?));
        facts.extend(self.addresses.iter().filter(|_| !self.has_a_user).filter_map(own));
        facts
    }

    /// Gives what was removed, and the calls that clear it from the car.
    pub(super) fn remove(&self, facts: &mut Vec<Fact>, is_meant: impl Fn(&Fact) -> bool) -> (Vec<Fact>, Vec<ToolCall>) {
        let removed: Vec<_> = self.with_the_cars(facts.clone()).into_iter().filter(&is_meant).collect();
        facts.retain(|fact| !is_meant(fact));
        let clear = |fact: &Fact| {
            let signal = &self.addresses.get(&fact.id)?.set;
            self.call(signal, Value::Null)
                .filter(|_| self.script.car.get(signal).is_some_and(|own| *own == *fact.value))
        };
        let calls = removed.iter().filter_map(clear).collect();
        (removed, calls)
    }

    pub(super) fn call(&self, skill: &str, value: Value) -> Option<ToolCall> {
        let tool = self.script.catalog.skill(skill)?.tool.clone()?;
        Some(ToolCall { tool, arguments: Arguments::from_iter([("value".into(), value)]) })
    }

    /// The facts that some words may mean: by their subject, a liking's thing, or as they were said.
    pub(super) fn meant<'f>(&self, facts: &'f [Fact], words: &str) -> Result<Vec<&'f Fact>> {
        if words.chars().count() > MOST_CHARS {
            return Ok(Vec::new());
        }
        let (about, again) = (self.about(facts, words)?, self.read(words, "")?);
        // "What is seat heating?" is for the manual, whatever the user likes.
        let skills =
            self.slot("usual", words, "thing")?.map(|thing| self.skills_of(&thing)).transpose()?.unwrap_or_default();
        let mut meant = Vec::new();
        for fact in facts {
            let is_named = matches!(&fact.content, Content::Liking { skill, .. } if skills.contains(&skill.as_str()));
            if is_named || about.contains(&fact) || self.replaces(&again, fact)? {
                meant.push(fact);
            }
        }
        Ok(meant)
    }

    /// "Her school" is any school of a woman's, and "my school" only the user's own.
    pub(super) fn about<'f>(&self, facts: &'f [Fact], words: &str) -> Result<Vec<&'f Fact>> {
        let (key, address) = (self.key(words)?, self.slot("address", words, "address")?);
        let pointed = self.topic.parse("pointing", words)?.unwrap_or_default();
        let mut found = Vec::new();
        for fact in facts {
            let Content::About(subject) = &fact.content else { continue };
            let mut is_meant = self.key(subject)? == key || address.as_ref() == Some(&fact.id);
            if let Some((people, thing)) = text(&pointed, "people").zip(text(&pointed, "thing"))
                && let Some((person, _)) = self.topic.find(people, subject)?
            {
                is_meant |= self.key(&subject[person.end..])? == self.key(thing)?;
            }
            found.extend(is_meant.then_some(fact));
        }
        Ok(found)
    }

    /// No map has "her school".
    pub(super) fn only_points(&self, words: &str) -> Result<bool> {
        let Some(thing) = self.slot("pointing", words, "thing")? else { return Ok(false) };
        Ok(self.topic.parse("place", &thing)?.is_some())
    }

    /// Those that "my usual temperature" may mean.
    pub(super) fn skills_of(&self, thing: &str) -> Result<Vec<&'a str>> {
        let setting = self.topic.say("setting", self.script.language, &[("thing", thing)])?;
        Ok(self.script.skills_in(&setting).into_iter().map(|skill| skill.id.as_str()).collect())
    }

    /// Whether `new` is about the same as `old`.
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

    /// Without what only says whose it is.
    fn key(&self, words: &str) -> Result<String> {
        let mut key = String::new();
        for (unit, _) in self.script.catalog.units(words) {
            if self.topic.parse("possessive", &unit)?.is_none() {
                key.extend(unit.chars().filter(|c| c.is_alphanumeric()));
            }
        }
        Ok(key)
    }

    fn slot(&self, list: &str, said: &str, slot: &str) -> Result<Option<String>> {
        Ok(self.topic.parse(list, said)?.and_then(|slots| text(&slots, slot).map(Into::into)))
    }
}

fn text<'a>(slots: &'a Arguments, slot: &str) -> Option<&'a str> {
    slots.get(slot)?.as_str()
}
