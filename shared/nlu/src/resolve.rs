//! Makes a request exact, by what the car has and by its state now.

use glovebox_catalog::{Action, Catalog, Change, Corners, Kind, Seat, Skill, State, Zone, is_active, number, value_of};
use serde_json::Value;

use crate::{Intent, Operation, Request};

/// The part of the car that a request reaches.
pub struct Reach {
    pub zones: Vec<Zone>,
    /// Whether the car has any of it.
    pub is_fitted: bool,
    /// What was asked for and must be said to be lacking. "All" asks only for what there is.
    pub lacking: Option<Vec<Zone>>,
}

/// Gives "all the lights" to each of them, and what is said of the rear to the rear's own skill.
pub fn spread(catalog: &Catalog, request: &Request) -> Vec<Request> {
    let skill = catalog.skill(&request.skill);
    // With "all", the planner does not say which of them the car lacks.
    let like_it = |skill: &String, corners| Request { skill: skill.clone(), corners, ..request.clone() };
    if let Some(members) = skill.and_then(|skill| skill.stands_for.as_ref())
        && request.intent != Intent::Change(Operation::Missing)
    {
        let ids = if request.intent == Intent::Change(Operation::On) { &members.on } else { &members.off };
        return ids.iter().map(|id| like_it(id, Some(Corners::ALL))).collect();
    }
    let Some((rear, corners)) = skill.and_then(|skill| skill.rear.as_ref()).zip(request.corners) else {
        return vec![request.clone()];
    };
    let rear = like_it(rear, Some(corners).filter(|&all| all == Corners::ALL));
    [rear].into_iter().chain(corners.meets(Corners::FRONT).then(|| like_it(&request.skill, None))).collect()
}

pub fn reach(catalog: &Catalog, state: &State, skill: &Skill, request: &Request, speaker: Seat) -> Reach {
    let is_all = request.corners == Some(Corners::ALL);
    if skill.zones.is_empty() {
        let is_fitted = catalog.has(state, &skill.signal);
        return Reach { zones: Vec::new(), is_fitted, lacking: (!is_fitted && !is_all).then(Vec::new) };
    }
    let asked = match &request.intent {
        Intent::Read => skill.zones_for(request.corners.or(Some(Corners::ALL)), speaker, false),
        Intent::Refrain | Intent::Change(Operation::Off | Operation::DownTo(_)) => {
            skill.zones_for(request.corners, speaker, true)
        }
        Intent::Change(_) => skill.zones_for(request.corners, speaker, false),
    };
    let zones = catalog.fitted(state, skill, &asked);
    let is_missed = zones.is_empty() || (zones.len() < asked.len() && request.corners.is_some() && !is_all);
    Reach { is_fitted: !zones.is_empty(), zones, lacking: is_missed.then_some(asked) }
}

/// Empty for a request that asks for no change, or for none that the car can make.
pub fn actions(catalog: &Catalog, state: &State, request: &Request, speaker: Seat) -> Vec<Action> {
    let (Some(skill), Intent::Change(operation)) = (catalog.skill(&request.skill), &request.intent) else {
        return Vec::new();
    };
    let reach = reach(catalog, state, skill, request, speaker);
    if reach.is_fitted { changes(state, skill, &reach.zones, operation) } else { Vec::new() }
}

/// One action for each different change that `operation` comes to in `zones`.
pub(crate) fn changes(state: &State, skill: &Skill, zones: &[Zone], operation: &Operation) -> Vec<Action> {
    let mut actions: Vec<Action> = Vec::new();
    let mut idle = None;
    for (index, signal) in skill.signals(zones).iter().enumerate() {
        let now = &skill.kind.nearest(value_of(state, signal));
        let zone = zones.get(index).copied();
        let action = Action {
            skill: skill.id.clone(),
            zones: zone.into_iter().collect(),
            change: change(skill, now, operation),
        };
        // "Close the windows halfway" says nothing of those that are closed further.
        if matches!(operation, Operation::DownTo(_)) && action.change == Change::To(now.clone()) {
            idle.get_or_insert(action);
            continue;
        }
        action.merge_into(&mut actions);
    }
    if actions.is_empty() { idle.into_iter().collect() } else { actions }
}

fn change(skill: &Skill, now: &Value, operation: &Operation) -> Change {
    match (operation, &skill.kind) {
        (Operation::To(value), _) => Change::To(value.clone()),
        (Operation::DownTo(value), _) => Change::To(number(now.as_f64().map_or(*value, |now| now.min(*value)))),
        (Operation::By(amount), _) => Change::By(*amount),
        (Operation::On | Operation::Off, Kind::Switch) => Change::To((*operation == Operation::On).into()),
        // "On" leaves a level that is on already as it is, but opens an opening all the way.
        (Operation::On, Kind::Number(range)) if is_active(now) && range.on != Some(range.max) => {
            Change::To(now.clone())
        }
        (Operation::On, Kind::Number(range)) => Change::To(number(range.on.unwrap_or(range.max))),
        (Operation::Off, Kind::Number(range)) => Change::To(number(range.min)),
        (Operation::Off, _) => Change::To(Value::Null),
        // The policy then says that the car has not reported it.
        (Operation::Leave(_) | Operation::Cycle, _) if now.is_null() => Change::Plain,
        (Operation::Leave(choice), _) if !is_in(now, choice) => Change::To(now.clone()),
        (Operation::Leave(choice), _) => {
            let other = skill.otherwise.iter().find(|other| *other != choice);
            other.map_or(Change::Plain, |other| Change::To(other.as_str().into()))
        }
        (Operation::Cycle, Kind::Choice(choices)) => {
            let next = choices.iter().position(|choice| *now == *choice.value).map_or(0, |at| (at + 1) % choices.len());
            choices.get(next).map_or(Change::Plain, |choice| Change::To(choice.value.as_str().into()))
        }
        (Operation::On | Operation::Cycle | Operation::Missing, _) => Change::Plain,
    }
}

/// A choice such as `face_feet` is both of its parts.
pub fn is_in(now: &Value, choice: &str) -> bool {
    now.as_str().is_some_and(|now| now == choice || now.split('_').any(|part| part == choice))
}
