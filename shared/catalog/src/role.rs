//! What a word does in any sentence, whatever the skill. The words stand in `language/grammar.yaml`.

use std::collections::HashMap;
use std::ops::{BitOr, BitOrAssign};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

macro_rules! roles {
    ($($role:ident),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Role { $($role),* }

        const EVERY_ROLE: &[Role] = &[$(Role::$role),*];
    };
}

#[rustfmt::skip]
roles![
    On, Off, MaybeOn, MaybeOff, Set, Another, Raise, Lower, More, Less, Further, High, Low, Utmost, Half, TooHigh, TooLow,
    ABit, ALot, To, By, From, Degrees, Celsius, Fahrenheit, Percent, Level, Seconds, Minutes,
    Driver, Passenger, Front, Rear, Left, Right, Speaker, All, Except,
    Filler, Hesitation, Article, Preposition, Very, Today, Softener, Opener, Plea, Polite, Permission, Subject, Is, Changed, It, Too, Again,
    Asks, How, Amount, Check, Not, Unwanted, Quote, Condition, Sequel, Because, OtherVerb, Elsewhere, Someone, Past, Resumes,
    Lasting, Denies, Classifier, Excess, Overly, Swaps, Part, Wants, Kin,
    Pause, Stop, QuestionMark, And, With, Then, Correct, Retract,
    Yes, No, First, Second, Greeting, Thanks, Goodbye, Help, Undo, Repeat, Why, Wait,
    Unknown,
    // Given by code, not by a word list.
    Number, Value, Property, Chinese,
];

impl Role {
    pub fn named(name: &str) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<String, Role>> =
            LazyLock::new(|| EVERY_ROLE.iter().map(|&role| (role.name(), role)).collect());
        BY_NAME.get(name).copied()
    }

    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().into()
    }
}

/// A set of roles. It is stored by name, so that new roles leave stored sessions as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Vec<Role>", into = "Vec<Role>")]
pub struct Roles(u128);

impl Roles {
    pub const NONE: Self = Self(0);
    pub const DIRECTIONS: Self = {
        use Role::*;
        Self::of(&[Raise, Lower, More, Less, Further, High, Low, Utmost, Half, TooHigh, TooLow])
    };
    /// The roles that ask for a change.
    pub const OPERATIONS: Self =
        Self(Self::of(&[Role::On, Role::Off, Role::MaybeOn, Role::Set, Role::Another]).0 | Self::DIRECTIONS.0);
    pub const UNITS: Self = Self::of(&[
        Role::Degrees,
        Role::Celsius,
        Role::Fahrenheit,
        Role::Percent,
        Role::Level,
        Role::Seconds,
        Role::Minutes,
    ]);
    pub const ZONES: Self = {
        use Role::*;
        Self::of(&[Driver, Passenger, Front, Rear, Left, Right, Speaker, All, Except])
    };
    pub const JOINS: Self = {
        use Role::*;
        Self::of(&[Pause, Stop, QuestionMark, And, With, Then, Correct])
    };
    pub const BREAKS: Self = Self::of(&[Role::Pause, Role::Stop, Role::QuestionMark]);
    pub const QUESTIONS: Self = Self::of(&[Role::Asks, Role::How, Role::Amount]);
    /// These hold back all that follows them.
    pub const GOVERNING: Self = Self::of(&[Role::Quote, Role::Condition]);
    pub const NEGATIONS: Self = Self::of(&[Role::Not, Role::Unwanted]);
    /// Words that may stand anywhere and change nothing.
    pub const IDLE: Self = {
        use Role::*;
        Self::of(&[Filler, Article, Softener, Greeting, Thanks, Yes])
    };

    pub const fn of(roles: &[Role]) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < roles.len() {
            bits |= 1 << roles[index] as u32;
            index += 1;
        }
        Self(bits)
    }

    /// Whether it holds any of them.
    pub fn has(self, any: impl Into<Self>) -> bool {
        self.0 & any.into().0 != 0
    }

    /// "Please", 帮我, 把.
    pub fn is_a_word_of_asking(self) -> bool {
        self.has(Role::Opener) && self.has(Role::Filler)
    }

    pub fn only(self, kept: impl Into<Self>) -> Self {
        Self(self.0 & kept.into().0)
    }

    pub fn without(self, dropped: impl Into<Self>) -> Self {
        Self(self.0 & !dropped.into().0)
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl From<Role> for Roles {
    fn from(role: Role) -> Self {
        Self::of(&[role])
    }
}

impl From<Vec<Role>> for Roles {
    fn from(roles: Vec<Role>) -> Self {
        Self::of(&roles)
    }
}

impl From<Roles> for Vec<Role> {
    fn from(roles: Roles) -> Self {
        EVERY_ROLE.iter().copied().filter(|&role| roles.has(role)).collect()
    }
}

impl<R: Into<Roles>> BitOr<R> for Roles {
    type Output = Self;

    fn bitor(self, other: R) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<R: Into<Roles>> BitOr<R> for Role {
    type Output = Roles;

    fn bitor(self, other: R) -> Roles {
        Roles::from(self) | other
    }
}

impl<R: Into<Roles>> BitOrAssign<R> for Roles {
    fn bitor_assign(&mut self, other: R) {
        *self = *self | other;
    }
}
