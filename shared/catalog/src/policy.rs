//! The gate between any action and the vehicle, as one pure function. Chat previews it; the tool server enforces it.

use std::cmp::Ordering;

use glovebox_text::Text;
use serde_json::Value;

use crate::{
    Action, Catalog, Change, Code, Kind, Refusal, Seat, Skill, State, When, Wording, Zone, is_active, number, value_of,
};

/// What an action would write.
#[derive(Debug, PartialEq)]
pub struct Effect {
    pub writes: State,
    pub needs_approval: bool,
}

impl Refusal {
    /// A caller's mistake, which only a programmer reads.
    pub fn invalid(why: impl Into<String>) -> Self {
        Self::technical(Code::InvalidArguments, why.into())
    }

    pub fn not_confirmed(why: impl Into<String>) -> Self {
        Self::technical(Code::NotConfirmed, why.into())
    }

    pub fn needs_approval(catalog: &Catalog) -> Self {
        Self { code: Code::NeedsApproval, reason: catalog.replies.phrases.needs_approval.clone() }
    }

    pub fn expired(catalog: &Catalog) -> Self {
        Self { code: Code::Expired, reason: catalog.replies.phrases.too_late.clone() }
    }

    /// Names those of `zones` that the car lacks, unless it has the part nowhere.
    pub fn lacking(catalog: &Catalog, state: &State, skill: &Skill, zones: &[Zone]) -> Self {
        let fitted = catalog.fitted(state, skill, &skill.zones);
        let lacking: Vec<_> =
            zones.iter().copied().filter(|zone| !fitted.is_empty() && !fitted.contains(zone)).collect();
        let reason = Text::each(|language| Wording { catalog, language }.lack(skill, &lacking));
        Self { code: Code::Unsupported, reason }
    }

    /// For a relative change of an unknown value. The code is `NeedsValue` if an absolute value would do instead.
    fn not_reported(catalog: &Catalog, skill: &Skill, zones: &[Zone]) -> Self {
        let code =
            if matches!(skill.kind, Kind::Number(_) | Kind::Choice(_)) { Code::NeedsValue } else { Code::NotNow };
        let reason = Text::each(|language| {
            let thing = Wording { catalog, language }.thing(skill, zones).0;
            catalog.replies.phrases.not_reported.fill(language, &[("thing", &thing)])
        });
        Self { code, reason }
    }

    fn unknown_profile(catalog: &Catalog, name: &str) -> Self {
        let reason = Text::each(|language| catalog.replies.phrases.unknown_profile.fill(language, &[("name", name)]));
        Self { code: Code::Unsupported, reason }
    }

    fn technical(code: Code, why: String) -> Self {
        Self { code, reason: Text::each(|_| why.clone()) }
    }
}

/// Says what `action`, asked for from `seat`, would do to a car in `state`, or why it must not run.
///
/// A signal that `state` lacks is unknown: no value is worked out from it, and every rule that might apply does.
pub fn judge(catalog: &Catalog, state: &State, action: &Action, seat: Seat) -> Result<Effect, Refusal> {
    let skill = catalog.skill(&action.skill).filter(|skill| !skill.is_sensor());
    let skill = skill.ok_or_else(|| Refusal::invalid(format!("{:?} is nothing that can be changed", action.skill)))?;
    if let Some(reason) = &skill.never {
        return Err(Refusal { code: Code::Unsupported, reason: reason.clone() });
    }
    if action.zones.is_empty() != skill.zones.is_empty() || action.zones.iter().any(|zone| !skill.zones.contains(zone))
    {
        return Err(Refusal::invalid(format!("{} has the zones {:?}", skill.id, skill.zones)));
    }

    let profile = catalog.profile(state).map_err(|name| Refusal::unknown_profile(catalog, name))?;
    let signals = skill.signals(&action.zones);
    if !signals.iter().all(|signal| profile.has(signal)) {
        return Err(Refusal::lacking(catalog, state, skill, &action.zones));
    }
    if let Some(required) = skill.requires.as_ref().filter(|required| !is_active(value_of(state, &required.signal))) {
        return Err(Refusal { code: Code::NotNow, reason: required.or.clone() });
    }

    if let Some(zones) = unreported(state, skill, action) {
        return Err(Refusal::not_reported(catalog, skill, &zones));
    }

    let mut effect = Effect { writes: State::new(), needs_approval: false };
    for (index, signal) in signals.into_iter().enumerate() {
        let old = state.get(&signal).map(|reading| skill.kind.nearest(reading));
        let new = new_value(catalog, skill, state, old.as_ref().unwrap_or(&Value::Null), &action.change)?;
        let ends = if is_active(&new) { When::On } else { When::Off };
        // Judged by the end state and not the direction, since a real car's last report may be out of date.
        if !seat.is_in_front() && skill.front_seats_only.is_some_and(|when| when == When::Always || when == ends) {
            return Err(Refusal { code: Code::Unsafe, reason: catalog.replies.phrases.front_seats_only.clone() });
        }
        let applies = |when| when == When::Always || may_move(&skill.kind, old.as_ref(), &new, when);
        let is_here = |zone: Zone| action.zones.get(index) == Some(&zone);
        for rule in skill.forbid.iter().filter(|rule| applies(rule.when) && rule.zone.is_none_or(is_here)) {
            check_speed(catalog, state, rule.above_speed)?;
        }
        effect.needs_approval |= skill.confirm.is_some_and(applies);

        if let (Some(source), When::On) = (&skill.from, ends) {
            effect.writes.insert(source.clone(), new.clone());
        }
        for also in skill.also.iter().filter(|also| also.when == When::Always || also.when == ends) {
            effect.writes.extend(also.set.clone());
        }
        effect.writes.insert(signal, new);
    }
    effect.writes.retain(|signal, _| profile.has(signal));
    Ok(effect)
}

/// The zones whose present value `action` starts from, and which the car has not reported. None if it needs no such
/// value, and empty for a skill with no zones.
pub fn unreported(state: &State, skill: &Skill, action: &Action) -> Option<Vec<Zone>> {
    let is_relative = match (&skill.kind, &action.change) {
        (Kind::Number(_) | Kind::Counter, Change::By(_)) | (Kind::Trigger, Change::Plain) => true,
        (Kind::Choice(_), Change::Plain) => skill.from.is_none(),
        (Kind::List, Change::To(item)) => item.is_string(),
        _ => false,
    };
    let is_unknown = |zones: &[Zone]| skill.signals(zones).iter().any(|signal| !state.contains_key(signal));
    (is_relative && is_unknown(&action.zones))
        .then(|| action.zones.iter().copied().filter(|&zone| is_unknown(&[zone])).collect())
}

fn new_value(catalog: &Catalog, skill: &Skill, state: &State, old: &Value, change: &Change) -> Result<Value, Refusal> {
    let current = old.as_f64().unwrap_or_default();
    let stored = skill.from.as_ref().map(|signal| value_of(state, signal)).filter(|value| !value.is_null());
    let asked = match (&skill.kind, change, stored) {
        (Kind::Trigger, Change::Plain, _) => number(current + 1.0),
        (_, Change::Plain, Some(stored)) => stored.clone(),
        (_, Change::Plain, None) => {
            return Err(Refusal { code: Code::NeedsValue, reason: catalog.replies.phrases.needs_value.clone() });
        }
        (Kind::Number(range), Change::By(amount), _) => number((current + amount).clamp(range.min, range.max)),
        (Kind::Counter, Change::By(amount), _) => number(current + amount),
        (Kind::Trigger, ..) | (_, Change::By(_), _) => return Err(Refusal::invalid("this cannot be changed that way")),
        (Kind::List, Change::To(Value::Null), _) => Value::Array(Vec::new()),
        (Kind::List, Change::To(item), _) if !item.is_array() => {
            old.as_array().into_iter().flatten().filter(|other| *other != item).chain([item]).cloned().collect()
        }
        (_, Change::To(value), _) => value.clone(),
    };
    skill.kind.accept(&asked).ok_or_else(|| Refusal {
        code: Code::OutOfRange,
        reason: Text::each(|language| Wording { catalog, language }.limits(skill, &asked)),
    })
}

/// Whether a change may go in the direction `when`. From an unknown number, any but the range's ends may go either way.
fn may_move(kind: &Kind, old: Option<&Value>, new: &Value, when: When) -> bool {
    match (old, kind) {
        (Some(old), _) => direction(old, new) == Some(when),
        (None, Kind::Number(range)) => {
            [range.min, range.max].into_iter().any(|end| direction(&number(end), new) == Some(when))
        }
        (None, _) => is_active(new) == (when == When::On),
    }
}

/// Whether a change switches on or opens further, or the opposite.
fn direction(old: &Value, new: &Value) -> Option<When> {
    match (old.as_f64(), new.as_f64()) {
        (Some(old), Some(new)) => match new.total_cmp(&old) {
            Ordering::Greater => Some(When::On),
            Ordering::Less => Some(When::Off),
            Ordering::Equal => None,
        },
        _ if old == new => None,
        _ => Some(if is_active(new) { When::On } else { When::Off }),
    }
}

fn check_speed(catalog: &Catalog, state: &State, limit: f64) -> Result<(), Refusal> {
    let phrases = &catalog.replies.phrases;
    let reason = match value_of(state, "speed").as_f64() {
        Some(speed) if speed.abs() <= limit => return Ok(()),
        Some(_) if limit == 0.0 => &phrases.moving,
        Some(_) => &phrases.too_fast,
        None => &phrases.speed_unknown,
    };
    let reason = Text::each(|language| reason.fill(language, &[("speed", &limit.to_string())]));
    Err(Refusal { code: Code::Unsafe, reason })
}
