//! What a clause says should happen, apart from the thing that it happens to.

use glovebox_catalog::{Implied, Kind, Role, Roles, Skill};
use glovebox_text::Language;

use super::{Predicate, range};
use crate::Operation;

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
            // "Switch it to sync."
            if roles == Roles::NONE && marker == To.into() && predicate.has(Set) {
                predicate.roles |= To;
            }
            // "To" and "by" count only before the number: 调高到 against 到后排调高.
            if !roles.has(Roles::IDLE | Level) && roles != Roles::NONE {
                marker = roles.only(To | By | From);
            }
            predicate.roles |= roles.only(if roles.has(Set) { kept | To } else { kept });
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

    pub(crate) fn asks_for_a_change(self) -> bool {
        self.has(Roles::OPERATIONS | Role::Number)
    }

    /// What this asks of `skill`. None if it makes no sense there.
    pub(super) fn operation(self, skill: &Skill, implied: Option<&Implied>, language: Language) -> Option<Operation> {
        use Role::*;
        let (on, off) = (self.has(On), self.has(Off));
        if on && off {
            return None;
        }
        let unsaid = (self.has(Set | Another)).then_some(Operation::Missing);
        match (&skill.kind, implied) {
            (Kind::Number(range), _) => range::operation(self, skill, range, implied, language),
            (Kind::Counter, Some(implied @ (Implied::Up | Implied::Down))) if !off && !self.has(Roles::DIRECTIONS) => {
                let count = self.amount.unwrap_or(1.0);
                (!self.has(Roles::UNITS)).then_some(Operation::By(if *implied == Implied::Up { count } else { -count }))
            }
            // "Shut it down."
            (Kind::Switch, None)
                if language == Language::En && [Off | Lower, Off | Level].contains(&self.roles.without(Set | To)) =>
            {
                Some(Operation::Off)
            }
            // 换到舒适那档
            (Kind::Choice(_), Some(Implied::Choice(choice))) if self.roles.without(Set | To | On) == Level.into() => {
                Some(Operation::To(choice.as_str().into()))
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
}
