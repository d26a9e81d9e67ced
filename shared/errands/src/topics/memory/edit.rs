//! Remembers and forgets facts.

use glovebox_catalog::Report;
use serde_json::{Value, json};

use super::Mentioned;
use super::fact::{Fact, FactReader, MAX_CHARS};
use super::recall::{ask_which, describe, row};
use crate::common::tool_call;
use crate::{Call, Result};

const MAX_FACTS: usize = 100;

pub(super) fn remember(call: &Call, reader: &FactReader, facts: &mut Vec<Fact>) -> Result<Report> {
    let said = call.text("fact").unwrap_or_default();
    if said.chars().count() > MAX_CHARS {
        return Err(call.refusal("too_long", &[("limit", &MAX_CHARS.to_string())]));
    }
    let (said, commands) = reader.split_commands(said)?;
    let mut report = match reader.why_unusable(&said)? {
        Some(why) => Report::refused(call.say("not_kept", &[("why", &why)])?),
        None => save(call, reader, facts, reader.read(&said, &call.caller.call_id.replace(':', "-"))?)?,
    };
    report.then.extend(commands);
    Ok(report)
}

/// Stores a signed-in user's home or work, given by "set my home" or in answer to "take me home".
pub(super) fn address(call: &Call, reader: &FactReader, facts: &mut Vec<Fact>) -> Result<Report> {
    let skill = call.text("skill").unwrap_or_default();
    let value = call.text("value").unwrap_or_default();
    let found = reader.addresses.iter().find(|(_, address)| address.set == skill || address.go == skill);
    let (key, address) = found.ok_or_else(|| call.unhandled())?;
    let mut report = save(call, reader, facts, reader.address(key, value))?;
    // The car's own skill would store the address in the car, where the next user would hear it.
    if address.go == skill {
        report.then = Vec::from_iter(tool_call(call.catalog, &reader.navigate, value));
    }
    Ok(report)
}

fn save(call: &Call, reader: &FactReader, facts: &mut Vec<Fact>, fact: Fact) -> Result<Report> {
    let mut kept = Vec::new();
    for old in facts.iter() {
        if !reader.replaces(&fact, old)? {
            kept.push(old.clone());
        }
    }
    if kept.len() >= MAX_FACTS {
        return Ok(Report::refused(call.say("too_many", &[("limit", &MAX_FACTS.to_string())])?));
    }
    let last = json!(Mentioned { ids: vec![fact.id.clone()], is_new: true });
    if let Some(address) = reader.addresses.get(&fact.id).filter(|_| !reader.has_user) {
        let then = Vec::from_iter(tool_call(call.catalog, &address.set, fact.value.as_str()));
        return Ok(Report::handing_on(String::new(), then).keeping(last));
    }
    let card = call.card(call.say("title", &[])?, vec![row(call, &fact)]);
    let report = call.done("remembered", &[("fact", &describe(call, &fact)?)])?.with_card(card).keeping(last);
    kept.push(Fact { at_ms: Some(call.now_ms), ..fact });
    *facts = kept;
    Ok(report)
}

/// The reply does not quote what is forgotten, since replies are stored too.
pub(super) fn forget(call: &Call, reader: &FactReader, facts: &mut Vec<Fact>) -> Result<Report> {
    let known = reader.with_car_addresses(facts.clone());
    let is_all = call.errand.id == "memory.forget_all";
    let Mentioned { ids: last, .. } = call.context().unwrap_or_default();
    let meant = match call.text("about") {
        _ if is_all => known.iter().collect(),
        Some(words) => reader.matching(&known, words)?,
        None => known.iter().filter(|fact| last.contains(&fact.id)).collect(),
    };
    if meant.len() > 1 && !is_all {
        return ask_which(call, "about", "forget_which", &meant);
    }
    let (removed, then) = reader.remove(facts, |fact| meant.contains(&fact));
    let report = match removed.len() {
        0 => Report::refused(call.say("nothing_to_forget", &[])?),
        // An address that only the car stores counts as forgotten once the car confirms.
        count if count == then.len() && !reader.has_user => Report::handing_on(String::new(), then),
        1 => Report { then, ..call.done("forgotten", &[])? },
        count => Report { then, ..call.done("all_forgotten", &[("count", &count.to_string())])? },
    };
    Ok(report.keeping(Value::Null))
}
