//! Remembering and forgetting.

use glovebox_catalog::Report;
use serde_json::{Value, json};

use super::Last;
use super::fact::{Fact, MOST_CHARS, Reader};
use super::recall::{row, told, which};
use crate::{Call, Result};

const MOST_FACTS: usize = 100;

pub(super) fn remember(call: &Call, reader: &Reader, facts: &mut Vec<Fact>) -> Result<Report> {
    let said = call.text("fact").unwrap_or_default();
    if said.chars().count() > MOST_CHARS {
        return Ok(Report::refused(call.say("too_long", &[("limit", &MOST_CHARS.to_string())])?));
    }
    let (said, orders) = reader.without_an_order(said)?;
    let mut report = match reader.unusable(&said)? {
        Some(why) => Report::refused(call.say("not_kept", &[("why", &why)])?),
        None => keep(call, reader, facts, reader.read(&said, &call.caller.call_id.replace(':', "-"))?)?,
    };
    report.then.extend(orders);
    Ok(report)
}

/// A signed-in user says where home or work is, by the command that stores it or in answer to the one that goes there.
pub(super) fn address(call: &Call, reader: &Reader, facts: &mut Vec<Fact>) -> Result<Report> {
    let (skill, value) = (call.text("skill").unwrap_or_default(), call.text("value").unwrap_or_default());
    let found = reader.addresses.iter().find(|(_, address)| address.set == skill || address.go == skill);
    let (key, address) = found.ok_or_else(|| call.unserved())?;
    let mut report = keep(call, reader, facts, reader.address(key, value))?;
    // The car's own way there would store it as the car's, for the next user to hear.
    if address.go == skill {
        report.then = Vec::from_iter(reader.call(&reader.navigate, value.into()));
    }
    Ok(report)
}

fn keep(call: &Call, reader: &Reader, facts: &mut Vec<Fact>, fact: Fact) -> Result<Report> {
    let mut kept = Vec::new();
    for old in facts.iter() {
        if !reader.replaces(&fact, old)? {
            kept.push(old.clone());
        }
    }
    if kept.len() >= MOST_FACTS {
        return Ok(Report::refused(call.say("too_many", &[("limit", &MOST_FACTS.to_string())])?));
    }
    if let Some(address) = reader.addresses.get(&fact.id).filter(|_| !reader.has_a_user) {
        let then = Vec::from_iter(reader.call(&address.set, fact.value.as_str().into()));
        return Ok(
            Report::handing_on(String::new(), then).keeping(json!(Last { ids: vec![fact.id.clone()], is_new: true }))
        );
    }
    let report = Report::done(call.say("remembered", &[("fact", &told(call, &fact)?)])?)
        .with_card(call.card(call.say("title", &[])?, vec![row(call, &fact)]))
        .keeping(json!(Last { ids: vec![fact.id.clone()], is_new: true }));
    kept.push(Fact { at_ms: Some(call.now_ms), ..fact });
    *facts = kept;
    Ok(report)
}

/// The reply repeats nothing of it, since a reply is stored too.
pub(super) fn forget(call: &Call, reader: &Reader, facts: &mut Vec<Fact>) -> Result<Report> {
    let (known, is_all) = (reader.with_the_cars(facts.clone()), call.errand.id == "memory.forget_all");
    let Last { ids: last, .. } = call.context().unwrap_or_default();
    let meant = match call.text("about") {
        _ if is_all => known.iter().collect(),
        Some(words) => reader.meant(&known, words)?,
        None => known.iter().filter(|fact| last.contains(&fact.id)).collect(),
    };
    if meant.len() > 1 && !is_all {
        return which(call, "about", "forget_which", &meant);
    }
    let (removed, then) = reader.remove(facts, |fact| meant.contains(&fact));
    let report = match removed.len() {
        0 => Report::refused(call.say("nothing_to_forget", &[])?),
        // What only the car holds is forgotten once the car has said so.
        count if count == then.len() && !reader.has_a_user => Report::handing_on(String::new(), then),
        1 => Report { then, ..Report::done(call.say("forgotten", &[])?) },
        count => Report { then, ..Report::done(call.say("all_forgotten", &[("count", &count.to_string())])?) },
    };
    Ok(report.keeping(Value::Null))
}
