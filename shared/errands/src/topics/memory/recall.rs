//! Recalls and uses what is remembered.

use glovebox_catalog::{Outcome, Report, Row};
use serde_json::json;

use super::Mentioned;
use super::fact::{Content, Fact, FactReader};
use crate::common::tool_call;
use crate::{Call, Result};

/// Further facts are only on the card.
const MAX_SPOKEN_FACTS: usize = 8;

pub(super) fn serve(call: &Call, reader: &FactReader, facts: &[Fact]) -> Result<Report> {
    match call.errand.id.as_str() {
        "memory.list" if facts.is_empty() => call.done("nothing", &[]),
        "memory.list" => report(call, &facts.iter().rev().collect::<Vec<_>>()),
        "memory.ask" | "memory.recall" => answer(call, reader, facts),
        "memory.usual" => usual(call, reader, facts),
        "memory.go" => go(call, reader, facts),
        _ => Err(call.unhandled()),
    }
}

/// The user's home or work, for a question about the car's signal of that address.
pub(super) fn queried_address<'f>(call: &Call, reader: &FactReader, facts: &'f [Fact]) -> Option<&'f Fact> {
    let (key, _) = reader.addresses.iter().find(|(_, address)| call.text("skill") == Some(&address.set))?;
    facts.iter().find(|fact| fact.id == *key)
}

fn answer(call: &Call, reader: &FactReader, facts: &[Fact]) -> Result<Report> {
    if let Some(fact) = queried_address(call, reader, facts) {
        return report(call, &[fact]);
    }
    let liked = call.text("liked").map(|thing| call.say("usual", &[("thing", thing)])).transpose()?;
    match reader.matching(facts, liked.as_deref().or(call.text("about")).unwrap_or_default())? {
        meant if meant.is_empty() => Ok(Report::new(Outcome::Unknown, call.say("not_known", &[])?)),
        meant => report(call, &meant),
    }
}

fn report(call: &Call, facts: &[&Fact]) -> Result<Report> {
    let mut sentences =
        facts.iter().take(MAX_SPOKEN_FACTS).map(|fact| describe(call, fact)).collect::<Result<Vec<_>>>()?;
    if facts.len() > MAX_SPOKEN_FACTS {
        sentences.push(call.say("more", &[("count", &(facts.len() - MAX_SPOKEN_FACTS).to_string())])?);
    }
    let card = call.card(call.say("title", &[])?, facts.iter().map(|fact| row(call, fact)).collect());
    let report = call.done("known", &[("facts", &sentences.join(&call.say("between", &[])?))])?;
    let ids = facts.iter().map(|fact| fact.id.clone()).collect();
    Ok(report.with_card(card).keeping(json!(Mentioned { ids, is_new: false })))
}

fn usual(call: &Call, reader: &FactReader, facts: &[Fact]) -> Result<Report> {
    let thing = call.text("thing").unwrap_or_default();
    let skills = reader.skills_of(thing)?;
    let mut liked = facts.iter().filter_map(|fact| match &fact.content {
        Content::Liking { skill, calls } if skills.contains(&skill.as_str()) => Some(calls),
        _ => None,
    });
    Ok(match (liked.next(), liked.next()) {
        (Some(calls), None) => Report::handing_on(String::new(), calls.clone()),
        (Some(_), Some(_)) => call.ask("thing", call.say("usual_which", &[])?, Vec::new()),
        (None, _) => Report::new(Outcome::Unknown, call.say("no_usual", &[("thing", thing)])?),
    })
}

/// The remembered places that a command of navigation may mean.
pub(super) fn places<'f>(call: &Call, reader: &FactReader, facts: &'f [Fact]) -> Result<Vec<&'f Fact>> {
    let skill = call.text("skill").unwrap_or_default();
    match (reader.addresses.iter().find(|(_, address)| address.go == skill), call.text("value")) {
        (Some((key, _)), None) => Ok(facts.iter().filter(|fact| fact.id == *key).collect()),
        (None, Some(words)) => reader.about(facts, words),
        _ => Ok(Vec::new()),
    }
}

fn go(call: &Call, reader: &FactReader, facts: &[Fact]) -> Result<Report> {
    match places(call, reader, facts)?[..] {
        [] => Ok(Report::new(Outcome::Unknown, call.say("no_such_place", &[])?)),
        [place] => {
            // The car's "go home" skill would store this user's home as the car's.
            let skill = call.text("skill").filter(|_| call.text("value").is_some()).unwrap_or(&reader.navigate);
            let then = tool_call(call.catalog, skill, place.value.as_str());
            Ok(Report::handing_on(String::new(), vec![then.ok_or_else(|| call.unhandled())?]))
        }
        ref several => ask_which(call, "value", "go_which", several),
    }
}

pub(super) fn ask_which(call: &Call, slot: &str, reply: &str, facts: &[&Fact]) -> Result<Report> {
    let label = |fact: &&Fact| match fact.content {
        Content::Liking { .. } => call.say("usual", &[("thing", &name(call, fact))]),
        _ => Ok(name(call, fact)),
    };
    let names = facts.iter().take(MAX_SPOKEN_FACTS).map(label).collect::<Result<Vec<_>>>()?;
    Ok(call.ask(slot, call.say(reply, &[("names", &call.phrases.list(&names))])?, names))
}

fn name(call: &Call, fact: &Fact) -> String {
    match &fact.content {
        Content::About(subject) => subject.clone(),
        Content::Liking { skill, .. } => {
            call.catalog.skill(skill).map_or(&**skill, |skill| skill.name.get(call.language())).into()
        }
        Content::Note => fact.value.clone(),
    }
}

pub(super) fn describe(call: &Call, fact: &Fact) -> Result<String> {
    let reply = match fact.content {
        Content::Liking { .. } => "liking",
        Content::About(_) => "fact",
        Content::Note => "note",
    };
    call.say(reply, &[("subject", &name(call, fact)), ("value", &fact.value)])
}

pub(super) fn row(call: &Call, fact: &Fact) -> Row {
    Row::new(name(call, fact), (fact.content != Content::Note).then(|| fact.value.clone()))
}
