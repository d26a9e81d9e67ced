use serde::{Deserialize, Serialize};

/// Where a person sits. The car is left-hand drive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    #[default]
    Driver,
    Passenger,
    RearLeft,
    RearRight,
}

impl Seat {
    pub fn is_in_front(self) -> bool {
        matches!(self, Self::Driver | Self::Passenger)
    }
}

/// A part of the car that has a signal of its own. Its name ends the signal's: `window.driver`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Zone {
    Driver,
    Passenger,
    FrontLeft,
    FrontRight,
    RearLeft,
    RearRight,
    Front,
    Rear,
}

impl Zone {
    pub fn name(self) -> &'static str {
        match self {
            Self::Driver => "driver",
            Self::Passenger => "passenger",
            Self::FrontLeft => "front_left",
            Self::FrontRight => "front_right",
            Self::RearLeft => "rear_left",
            Self::RearRight => "rear_right",
            Self::Front => "front",
            Self::Rear => "rear",
        }
    }

    pub fn corners(self) -> Corners {
        match self {
            Self::Driver | Self::FrontLeft => Corners::DRIVER,
            Self::Passenger | Self::FrontRight => Corners::PASSENGER,
            Self::RearLeft => Corners::REAR.and(Corners::LEFT),
            Self::RearRight => Corners::REAR.and(Corners::RIGHT),
            Self::Front => Corners::FRONT,
            Self::Rear => Corners::REAR,
        }
    }
}

/// A set of the car's four corners: what zone words mean before a skill maps them to its own zones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Corners(u8);

impl Corners {
    pub const NONE: Self = Self(0);
    pub const DRIVER: Self = Self(0b0001);
    pub const PASSENGER: Self = Self(0b0010);
    pub const FRONT: Self = Self(0b0011);
    pub const REAR: Self = Self(0b1100);
    pub const LEFT: Self = Self(0b0101);
    pub const RIGHT: Self = Self(0b1010);
    pub const ALL: Self = Self(0b1111);

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.and(other) != Self::NONE
    }

    pub fn of(zones: &[Zone]) -> Self {
        zones.iter().fold(Self::NONE, |corners, zone| corners.or(zone.corners()))
    }
}

impl From<Seat> for Corners {
    fn from(seat: Seat) -> Self {
        Self(1 << seat as u8)
    }
}
