//! What a clause says should happen, apart from the thing that it happens to.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Role, Roles};
use crate::catalog::{Implied, Kind, Range, Skill, Unit};
use crate::state::number;

/// The verbs, degrees and amount of a clause. A neighbouring clause may share it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Predicate {
    pub(super) roles: Roles,
    pub(super) amount: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Operation {
    On,
    Off,
    To(Value),
    By(f64),
    /// "Close it halfway": to this value, where it is above it.
    DownTo(f64),
    /// Out of this choice, if it is the present one.
    Leave(String),
    /// To the choice after the present one.
    Cycle,
    /// A change is wanted, and its value was not said.
    Missing,
}

impl Predicate {
    /// Gathers words, each with its roles and its number. None if they hold two amounts.
    pub(super) fn gather(words: impl Iterator<Item = (Roles, f64)>) -> Option<Self> {
        use Role::*;
        let kept = Roles::OPERATIONS | Roles::UNITS | Roles::NEGATIONS | ABit | ALot | Number | Changed | Is;
        let (mut predicate, mut marker) = (Self::default(), Roles::NONE);
        for (roles, value) in words {
            // In "from 22 to 25", only where it goes to counts.
            if roles.has(Number) && marker == From.into() {
                marker = Roles::NONE;
                continue;
            }
            if roles.has(Number) {
                if predicate.amount.replace(value).is_some() {
                    return None;
                }
                predicate.roles |= marker;
            }
            // "To" and "by" count only before the number: 调高到 against 到后排调高.
            if !roles.has(Roles::IDLE | Level) && roles != Roles::NONE {
                marker = roles.only(To | By | From);
            }
            predicate.roles |=
                roles.only(kept) | roles.only(To).only(if roles.has(Set) { To.into() } else { Roles::NONE });
        }
        if predicate.has(Half) && predicate.has(Degrees) {
            predicate.amount = Some(predicate.amount.unwrap_or(0.0) + 0.5);
            predicate.roles = predicate.roles.without(Half) | Number;
        }
        // "The volume is a bit high" complains, where "volume high" commands.
        if predicate.has(Is) && predicate.has(High | Low) && !predicate.has(Roles::OPERATIONS.without(High | Low)) {
            predicate.roles = predicate.roles.without(High | Low) | if predicate.has(High) { TooHigh } else { TooLow };
        }
        predicate.roles = predicate.roles.without(Is);
        // A bare "on" is a preposition beside any other operation: "turn off the heat on my side".
        if predicate.has(MaybeOn) {
            let is_a_verb = !predicate.has(Roles::OPERATIONS.without(MaybeOn | Set) | Number);
            predicate.roles = predicate.roles.without(MaybeOn) | if is_a_verb { On.into() } else { Roles::NONE };
        }
        Some(predicate)
    }

    pub(super) fn has(self, any: impl Into<Roles>) -> bool {
        self.roles.has(any)
    }

    pub(super) fn asks_for_a_change(self) -> bool {
        self.has(Roles::OPERATIONS | Role::Number)
    }

    /// What this asks of `skill`. None if it makes no sense there.
    pub(super) fn operation(self, skill: &Skill, implied: Option<&Implied>, is_english: bool) -> Option<Operation> {
        use Role::*;
        let (on, off) = (self.has(On), self.has(Off));
        if on && off {
            return None;
        }
        let unsaid = (self.has(Set | Another)).then_some(Operation::Missing);
        match (&skill.kind, implied) {
            (Kind::Number(range), _) => self.on_a_range(skill, range, implied, is_english),
            (Kind::Counter, Some(implied @ (Implied::Up | Implied::Down))) if !off && !self.has(Roles::DIRECTIONS) => {
                let count = self.amount.unwrap_or(1.0);
                (!self.has(Roles::UNITS)).then_some(Operation::By(if *implied == Implied::Up { count } else { -count }))
            }
            _ if self.has(Roles::DIRECTIONS | Roles::UNITS | Number) => None,
            (Kind::Choice(_), Some(Implied::Choice(choice))) => match off {
                true => (!skill.otherwise.is_empty()).then(|| Operation::Leave(choice.clone())),
                false => Some(Operation::To(choice.as_str().into())),
            },
            (Kind::Choice(_), _) if self.has(Another) && !off => Some(Operation::Cycle),
            (Kind::Choice(_), _) => unsaid.or(on.then_some(Operation::Missing)),
            (Kind::Counter, _) => None,
            (Kind::Trigger, _) if off => None,
            (Kind::Text, _) if off && skill.from.is_some() => None,
            // "Switch off mute" undoes what "mute" implies, and 关闭外循环 what 外循环 does.
            (Kind::Switch, Some(Implied::Off)) if off => Some(Operation::On),
            (_, Some(Implied::Off)) => Some(Operation::Off),
            _ if off => Some(Operation::Off),
            (Kind::Switch, _) if self.has(Set) && self.has(To) => Some(Operation::On),
            _ if on || implied.is_some() => Some(Operation::On),
            _ => unsaid,
        }
    }

    fn on_a_range(
        self,
        skill: &Skill,
        range: &Range,
        implied: Option<&Implied>,
        is_english: bool,
    ) -> Option<Operation> {
        use Role::*;
        let is_an_opening = skill.words.raising_closes;
        let (rises, sinks) = if is_an_opening { (Lower, Raise) } else { (Raise, Lower) };
        let on = self.has(On) || implied == Some(&Implied::On);
        let off = self.has(Off) != (implied == Some(&Implied::Off));
        // "Turn up the cooling" is down: a direction that the form implies outweighs the verb's.
        let (up, down) = match implied {
            Some(Implied::Up) => (true, false),
            Some(Implied::Down) => (false, true),
            // 升到最大 of a window is about how far, not which way.
            _ if is_an_opening && self.has(Raise | Lower) => (self.has(rises), self.has(sinks)),
            // Of two directions, the one that says where it ends counts: 调高到最小.
            _ if self.has(Utmost) && self.has(More | Less) => (!self.has(Less | Lower), self.has(Less | Lower)),
            _ => (self.has(rises | More | High | TooLow), self.has(sinks | Less | Low | TooHigh)),
        };
        let (up, down) = (up || (self.has(Further) && !down && !off), down || (self.has(Further) && off));
        if (up && down) || (up && off) || (self.has(Number) && self.has(Utmost | Half)) {
            return None;
        }

        let closes = is_an_opening && (off || down);
        let to =
            |value| if closes && value > range.min { Operation::DownTo(value) } else { Operation::To(number(value)) };
        if let Some(said) = self.amount {
            let is_outside_a_step = range.holds(said) && said > range.max - range.min;
            let is_fahrenheit =
                self.has(Fahrenheit) || (is_english && (61.0..=86.0).contains(&said) && !self.has(By | Celsius));
            let is_relative = (up || down)
                && !self.has(To)
                && (self.has(By)
                    || !(is_outside_a_step || is_fahrenheit && range.unit == Unit::Celsius && said > 32.0));
            let value = self.in_unit(range, said, is_relative, is_fahrenheit)?;
            return match (is_relative, off && !down && !is_an_opening) {
                (_, true) => None,
                (true, _) => Some(Operation::By(if up { value } else { -value })),
                (false, _) => Some(to(value)),
            };
        }

        let is_a_named_level = self.has(High | Low) && range.unit == Unit::Level && !self.has(ABit);
        if self.has(Level) && range.unit == Unit::Celsius && !self.has(Utmost) && !up && !down {
            return None;
        }
        if self.has(Half) {
            return Some(to(range.round((range.lowest() + range.max) / 2.0)));
        }
        if self.has(Utmost) || is_a_named_level {
            return Some(if off && range.on.is_some() || closes {
                Operation::Off
            } else if off || down {
                to(range.lowest())
            } else {
                to(range.max)
            });
        }
        let rolls_all_the_way = is_an_opening && self.has(Raise | Lower) && !self.has(ABit | Further | More | Less);
        let nudges = self.has(ABit) && (is_an_opening && on || off && range.unit != Unit::Level);
        if rolls_all_the_way {
            return Some(if up { Operation::On } else { Operation::Off });
        }
        if up || down || nudges {
            let step = range.step * if self.has(ALot) { 2.0 } else { 1.0 };
            return Some(Operation::By(if down || off { -step } else { step }));
        }
        match (on, off) {
            (false, false) => self.has(Set | Another).then_some(Operation::Missing),
            _ => range.on.map(|_| if off { Operation::Off } else { Operation::On }),
        }
    }

    /// The amount in the range's own unit. None if it was said in a unit that does not fit.
    fn in_unit(self, range: &Range, said: f64, is_relative: bool, is_fahrenheit: bool) -> Option<f64> {
        use Role::*;
        let is_temperature = range.unit == Unit::Celsius;
        match () {
            _ if self.has(Degrees | Fahrenheit) && !is_temperature => None,
            _ if is_temperature && is_fahrenheit => {
                Some(range.round((said - if is_relative { 0.0 } else { 32.0 }) / 1.8))
            }
            _ if self.has(Level) && is_relative => Some(said * range.step),
            _ if is_temperature && (self.has(Percent) || (self.has(Level) && said < range.min)) => None,
            _ if self.has(Percent) && range.max != 100.0 => {
                let value = range.round(said / 100.0 * range.max);
                // Past the whole it stays past the range, to be refused there.
                Some(if said > 100.0 {
                    said
                } else if said > 0.0 {
                    value.max(range.lowest())
                } else {
                    value
                })
            }
            _ => Some(said),
        }
    }
}
