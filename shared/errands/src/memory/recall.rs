//! Telling and using what is remembered.

use glovebox_catalog::{Outcome, Report, Row};
use serde_json::json;

use super::Last;
use super::fact::{Content, Fact, Reader};
use crate::{Call, Result};

/// The card has the rest.
const MOST_TOLD: usize = 8;

pub(super) fn list(call: &Call, facts: &[Fact]) -> Result<Report> {
    if facts.is_empty() {
        return Ok(Report::done(call.say("nothing", &[])?));
    }
    report(call, &facts.iter().rev().collect::<Vec<_>>())
}

/// The home or the work that a question about the car's means.
pub(super) fn address_read<'f>(call: &Call, reader: &Reader, facts: &'f [Fact]) -> Option<&'f Fact> {
    let (key, _) = reader.addresses.iter().find(|(_, address)| call.text("skill") == Some(&address.set))?;
    facts.iter().find(|fact| fact.id == *key)
}

pub(super) fn tell(call: &Call, reader: &Reader, facts: &[Fact]) -> Result<Report> {
    if let Some(fact) = address_read(call, reader, facts) {
        return report(call, &[fact]);
    }
    let liked = call.text("liked").map(|thing| call.say("usual", &[("thing", thing)])).transpose()?;
    match reader.meant(facts, liked.as_deref().or(call.text("about")).unwrap_or_default())? {
        meant if meant.is_empty() => Ok(Report::new(Outcome::Unknown, call.say("not_known", &[])?)),
        meant => report(call, &meant),
    }
}

fn report(call: &Call, facts: &[&Fact]) -> Result<Report> {
    let mut sentences = facts.iter().take(MOST_TOLD).map(|fact| told(call, fact)).collect::<Result<Vec<_>>>()?;
    if facts.len() > MOST_TOLD {
        sentences.push(call.say("more", &[("count", &(facts.len() - MOST_TOLD).to_string())])?);
    }
    let card = call.card(call.say("title", &[])?, facts.iter().map(|fact| row(call, fact)).collect());
    let report = Report::done(call.say("known", &[("facts", &sentences.join(&call.say("between", &[])?))])?);
    Ok(report
        .with_card(card)
        .keeping(json!(Last { ids: facts.iter().map(|fact| fact.id.clone()).collect(), is_new: false })))
}

pub(super) fn usual(call: &Call, reader: &Reader, facts: &[Fact]) -> Result<Report> {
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
pub(super) fn places<'f>(call: &Call, reader: &Reader, facts: &'f [Fact]) -> Result<Vec<&'f Fact>> {
    let skill = call.text("skill").unwrap_or_default();
    match (reader.addresses.iter().find(|(_, address)| address.go == skill), call.text("value")) {
        (Some((key, _)), None) => Ok(facts.iter().filter(|fact| fact.id == *key).collect()),
        (None, Some(words)) => reader.about(facts, words),
        _ => Ok(Vec::new()),
    }
}

pub(super) fn go(call: &Call, reader: &Reader, facts: &[Fact]) -> Result<Report> {
    match places(call, reader, facts)?[..] {
        [] => Ok(Report::new(Outcome::Unknown, call.say("no_such_place", &[])?)),
        [place] => {
            // The car's own way home would take this user's home for the car's.
            let skill = call.text("skill").filter(|_| call.text("value").is_some()).unwrap_or(&reader.navigate);
            let then = reader.call(skill, place.value.as_str().into());
            Ok(Report::handing_on(String::new(), vec![then.ok_or_else(|| call.unserved())?]))
        }
        ref several => which(call, "value", "go_which", several),
    }
}

pub(super) fn which(call: &Call, slot: &str, reply: &str, facts: &[&Fact]) -> Result<Report> {
    let finding = |fact: &&Fact| match fact.content {
        Content::Liking { .. } => call.say("usual", &[("thing", &name(call, fact))]),
        _ => Ok(name(call, fact)),
    };
    let names = facts.iter().take(MOST_TOLD).map(finding).collect::<Result<Vec<_>>>()?;
    Ok(call.ask(slot, call.say(reply, &[("names", &call.list(&names))])?, names))
}

fn name(call: &Call, fact: &Fact) -> String {
    match &fact.content {
        Content::About(subject) => subject.clone(),
        Content::Liking { skill, .. } => {
            call.catalog.skill(skill).map_or(&**skill, |own| own.name.get(call.language())).into()
        }
        Content::Note => fact.value.clone(),
    }
}

pub(super) fn told(call: &Call, fact: &Fact) -> Result<String> {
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
