//! Checks what one skill says of another.

use std::collections::BTreeSet;

use crate::{Catalog, Fault, Kind, READ_TOOL, Skill};

/// Also fills the catalog's table of signals.
pub(super) fn link(catalog: &mut Catalog) -> Vec<Fault> {
    let mut faults = Vec::new();
    let (mut ids, mut tools) = (BTreeSet::new(), BTreeSet::from([READ_TOOL]));
    for (index, skill) in catalog.skills.iter().enumerate() {
        let is_a_rear = || catalog.skills.iter().any(|front| front.rear.as_ref() == Some(&skill.id));
        if skill.words.forms.is_empty() && skill.words.frames.is_empty() && !is_a_rear() {
            faults.push(skill.fault("nothing names it: give it words, named_by, implies or frames".into()));
        }
        if !ids.insert(&skill.id) {
            faults.push(skill.fault("another skill has this id".into()));
        }
        if let Some(tool) = &skill.tool {
            if tool.is_empty() || !tool.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
                faults.push(skill.fault(format!("the tool name {tool:?} holds more than letters, digits and '_'")));
            } else if !tools.insert(tool) {
                faults.push(skill.fault(format!("the tool name {tool:?} is taken")));
            }
        }
        if skill.has_a_signal() && skill.signal == skill.id {
            catalog.signals.extend(skill.signals(&skill.zones).into_iter().map(|signal| (signal, index)));
        }
    }
    for skill in &catalog.skills {
        faults.extend(check_references(catalog, skill).err().map(|why| skill.fault(why)));
    }
    for skill in catalog.skills.iter().filter(|skill| skill.has_a_signal()) {
        let own = skill.signals(&skill.zones).into_iter().map(|signal| (signal, &skill.start));
        let source = skill.from.iter().map(|signal| (signal.clone(), &skill.start));
        let others = skill.also.iter().flat_map(|also| &also.set).map(|(signal, value)| (signal.clone(), value));
        for (signal, value) in own.chain(source).chain(others) {
            if let Err(why) = catalog.check_value(&signal, value) {
                faults.push(skill.fault(why));
            } else if let Some(owner) = catalog.signals.get(&signal).map(|&owner| &catalog.skills[owner])
                && owner.id != skill.id
                && (owner.is_sensor() || owner.has_rules())
            {
                faults.push(skill.fault(format!("it would write {signal} past that signal's own rules")));
            }
        }
    }
    faults
}

fn check_references(catalog: &Catalog, skill: &Skill) -> Result<(), String> {
    let other = |id: &String| catalog.skill(id).ok_or_else(|| format!("there is no skill {id:?}"));
    skill.words.earlier_is.as_ref().map(other).transpose()?;
    for id in skill.stands_for.iter().flat_map(|members| members.on.iter().chain(&members.off)) {
        let member = other(id)?;
        if member.tool.is_none() || !matches!(member.kind, Kind::Switch | Kind::Number(_)) {
            return Err(format!("it stands for {id}, which cannot be switched on and off"));
        }
    }
    if let Some(rear) = skill.rear.as_ref().map(other).transpose()?
        && (rear.values() != skill.values() || !rear.zones.is_empty() || !skill.zones.is_empty())
    {
        return Err(format!("it and its rear, {}, must take the same values and have no zones", rear.id));
    }
    if let Some(zone) = skill.forbid.iter().filter_map(|rule| rule.zone).find(|zone| !skill.zones.contains(zone)) {
        return Err(format!("a rule names the zone {}, which it does not have", zone.name()));
    }
    match &skill.requires {
        Some(required) if !catalog.signals.contains_key(&required.signal) => {
            Err(format!("there is no signal {:?}", required.signal))
        }
        _ => Ok(()),
    }
}
