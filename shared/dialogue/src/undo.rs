//! What "undo" will have to do about a change.

use glovebox_catalog::{Action, Catalog, Change, Kind, Skill, ToolResult, is_active};

use crate::memory::Reversal;

/// What puts back what `action` changed, its side effects last.
pub(crate) fn reversal(catalog: &Catalog, skill: &Skill, action: &Action, result: &ToolResult) -> Vec<Reversal> {
    let own = skill.signals(&action.zones);
    let before = catalog.rounded(&result.before);
    let reversal = |signal: &String, action| Reversal {
        of: skill.id.clone(),
        action,
        is_unknown: result.unreported.contains(signal),
    };
    let mut reversals: Vec<Reversal> = Vec::new();
    for (index, signal) in own.iter().enumerate() {
        let change = match (&skill.kind, &action.change, before.get(signal)) {
            (Kind::Trigger, ..) | (_, _, None) => continue,
            (Kind::Counter, Change::By(amount), _) => Change::By(-amount),
            (Kind::List, _, Some(before)) if is_active(before) => continue,
            (Kind::List, ..) => Change::To(serde_json::Value::Null),
            (_, _, Some(before)) => Change::To(before.clone()),
        };
        let zone = action.zones.get(index).copied();
        let new = reversal(signal, Action { skill: skill.signal.clone(), zones: zone.into_iter().collect(), change });
        let is_alike =
            |other: &&mut Reversal| other.action.change == new.action.change && other.is_unknown == new.is_unknown;
        match reversals.iter_mut().find(is_alike) {
            Some(other) => other.action.zones.extend(zone),
            None => reversals.push(new),
        }
    }
    let side_effects = before.iter().filter(|(signal, before)| !own.contains(signal) && !before.is_array());
    reversals.extend(side_effects.filter(|(signal, _)| catalog.skill(signal).is_some()).map(|(signal, before)| {
        reversal(signal, Action { skill: signal.clone(), zones: Vec::new(), change: Change::To(before.clone()) })
    }));
    reversals
}
