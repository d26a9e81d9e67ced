//! What a clause asks of a setting that has a range: a value, a step, an end of it, or on and off.

use glovebox_catalog::Role::*;
use glovebox_catalog::{Implied, Range, Skill, Unit, number};
use glovebox_text::Language;

use super::Predicate;
use crate::Operation;

/// In English, a bare temperature in this range is Fahrenheit.
const ROOM_FAHRENHEIT: std::ops::RangeInclusive<f64> = 61.0..=86.0;
const FREEZING_FAHRENHEIT: f64 = 32.0;

struct Setting<'a> {
    said: Predicate,
    range: &'a Range,
    /// A window or the like, which "up" closes.
    is_an_opening: bool,
    on: bool,
    off: bool,
    up: bool,
    down: bool,
}

pub(super) fn operation(
    said: Predicate,
    skill: &Skill,
    range: &Range,
    implied: Option<&Implied>,
    language: Language,
) -> Option<Operation> {
    let is_an_opening = skill.words.raising_closes;
    let on = said.has(On) || implied == Some(&Implied::On);
    let off = said.has(Off) != (implied == Some(&Implied::Off));
    // "Knock three degrees off."
    let takes_off = language == Language::En && off && said.has(Number) && said.has(Degrees);
    let (up, down) = match implied {
        _ if takes_off => (false, true),
        // "Turn it up cooler" is down: what the form implies outweighs the verb.
        Some(Implied::Up) => (true, false),
        Some(Implied::Down) => (false, true),
        _ if is_an_opening && said.has(Raise | Lower) => (said.has(Lower), said.has(Raise)),
        // Of two directions, the one that says where it ends counts: 调高到最小.
        _ if said.has(Utmost) && said.has(More | Less) => (!said.has(Less | Lower), said.has(Less | Lower)),
        _ => (said.has(Raise | More | High | TooLow), said.has(Lower | Less | Low | TooHigh)),
    };
    let (up, down) = (up || (said.has(Further) && !down && !off), down || (said.has(Further) && off));
    let is_shut_down =
        (language == Language::En || said.has(Set)) && off && range.on.is_none() && !said.has(ABit | Number);
    let contradicts_itself = is_shut_down || (up && (down || off)) || (said.has(Number) && said.has(Utmost | Half));
    if contradicts_itself {
        return None;
    }
    let setting = Setting { said, range, is_an_opening, on, off, up, down };
    match said.amount {
        Some(amount) => setting.by_amount(amount, language),
        None => setting.by_words(),
    }
}

impl Setting<'_> {
    fn by_amount(&self, amount: f64, language: Language) -> Option<Operation> {
        let Self { said, range, .. } = *self;
        let is_fahrenheit = range.unit == Unit::Celsius
            && (said.has(Fahrenheit)
                || (language == Language::En && ROOM_FAHRENHEIT.contains(&amount) && !said.has(By | Celsius)));
        // "Turn it up, 26" is no step of 26 degrees.
        let is_too_much_for_a_step =
            (range.holds(amount) && amount > range.max - range.min) || (is_fahrenheit && amount > FREEZING_FAHRENHEIT);
        let is_a_step = (self.up || self.down) && !said.has(To) && (said.has(By) || !is_too_much_for_a_step);
        if self.off && !self.down && !self.is_an_opening {
            return None;
        }
        let value = match is_fahrenheit {
            true => range.round((amount - if is_a_step { 0.0 } else { FREEZING_FAHRENHEIT }) / 1.8),
            false => self.in_unit(amount, is_a_step)?,
        };
        Some(if is_a_step { Operation::By(if self.up { value } else { -value }) } else { self.to(value) })
    }

    /// None if the amount was said in a unit that does not fit.
    fn in_unit(&self, amount: f64, is_a_step: bool) -> Option<f64> {
        let Self { said, range, .. } = *self;
        if range.unit == Unit::Celsius {
            let is_a_level = said.has(Level) && !is_a_step && amount < range.min;
            return (!said.has(Percent | Seconds | Minutes) && !is_a_level).then_some(amount);
        }
        if said.has(Degrees | Fahrenheit) || (said.has(Seconds | Minutes) != (range.unit == Unit::Seconds)) {
            return None;
        }
        if said.has(Minutes) {
            return Some(amount * 60.0);
        }
        if said.has(Level) && is_a_step {
            return Some(amount * range.step);
        }
        // A share past the whole stays past the range, to be refused there.
        let is_a_share = said.has(Percent) && range.max != 100.0 && amount > 0.0 && amount <= 100.0;
        Some(if is_a_share { range.round(amount / 100.0 * range.max).max(range.lowest()) } else { amount })
    }

    fn by_words(&self) -> Option<Operation> {
        let Self { said, range, on, off, up, down, is_an_opening } = *self;
        let is_a_named_level = said.has(High | Low) && range.unit == Unit::Level && !said.has(ABit);
        if said.has(Utmost) || is_a_named_level {
            return Some(match () {
                _ if (off && range.on.is_some()) || self.closes() => Operation::Off,
                _ if off || down => self.to(range.lowest()),
                _ => self.to(range.max),
            });
        }
        // 空调调到中挡 is about the fan.
        if said.has(Level) && range.unit == Unit::Celsius && !up && !down {
            return None;
        }
        if said.has(Half) {
            return (is_an_opening || !off).then(|| self.to(range.round((range.lowest() + range.max) / 2.0)));
        }
        if is_an_opening && said.has(Raise | Lower) && !said.has(ABit | Further | More | Less) {
            return Some(if up { Operation::On } else { Operation::Off });
        }
        let nudges = said.has(ABit) && ((on && is_an_opening) || (off && range.unit != Unit::Level));
        if up || down || nudges {
            let step = range.step * if said.has(ALot) { 2.0 } else { 1.0 };
            return Some(Operation::By(if down || off { -step } else { step }));
        }
        if on || off {
            return range.on.map(|_| if off { Operation::Off } else { Operation::On });
        }
        said.has(Set | Another).then_some(Operation::Missing)
    }

    fn closes(&self) -> bool {
        self.is_an_opening && (self.off || self.down)
    }

    fn to(&self, value: f64) -> Operation {
        if self.closes() && value > self.range.min { Operation::DownTo(value) } else { Operation::To(number(value)) }
    }
}
