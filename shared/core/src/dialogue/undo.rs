use crate::catalog::{Kind, Skill};
use crate::state::is_active;
use crate::{Action, Catalog, Change, ToolResult};

/// The actions that put back what `action` changed, its side effects last.
pub(super) fn reversal(catalog: &Catalog, skill: &Skill, action: &Action, result: &ToolResult) -> Vec<Action> {
    let own = skill.signals(&action.zones);
    let mut actions: Vec<Action> = Vec::new();
    for (index, signal) in own.iter().enumerate() {
        let change = match (&skill.kind, &action.change, result.before.get(signal)) {
            (Kind::Trigger, ..) | (_, _, None) => continue,
            (Kind::Counter, Change::By(amount), _) => Change::By(-amount),
            (Kind::List, _, Some(before)) if is_active(before) => continue,
            (Kind::List, ..) => Change::To(serde_json::Value::Null),
            (_, _, Some(before)) => Change::To(before.clone()),
        };
        let zone = action.zones.get(index).copied();
        match actions.iter_mut().find(|other| other.change == change) {
            Some(other) => other.zones.extend(zone),
            None => actions.push(Action { skill: skill.signal.clone(), zones: zone.into_iter().collect(), change }),
        }
    }
    let side_effects = result.before.iter().filter(|(signal, before)| !own.contains(signal) && !before.is_array());
    actions.extend(side_effects.filter(|(signal, _)| catalog.skill(signal).is_some()).map(|(signal, before)| Action {
        skill: signal.clone(),
        zones: Vec::new(),
        change: Change::To(before.clone()),
    }));
    actions
}
