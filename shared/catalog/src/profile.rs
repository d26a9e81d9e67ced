//! What a car model has of the catalog. A car names its profile in the signal [`PROFILE`].

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Catalog, Skill, State, Zone};

/// The signal that names a car's profile. No command writes it.
pub const PROFILE: &str = "profile";
pub(crate) const DEFAULT: &str = "default";

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Profile {
    pub lacking: BTreeSet<String>,
}

impl Profile {
    pub(crate) fn has(&self, signal: &str) -> bool {
        !self.lacking.contains(signal)
    }
}

impl Catalog {
    pub fn profiles(&self) -> impl Iterator<Item = &str> {
        self.profiles.keys().map(String::as_str)
    }

    /// The profile of a car in `state`, or the name that the catalog does not know.
    pub(crate) fn profile<'a>(&self, state: &'a State) -> Result<&Profile, &'a str> {
        let name = state.get(PROFILE).map_or(DEFAULT, |name| name.as_str().unwrap_or("(no text)"));
        self.profiles.get(name).ok_or(name)
    }

    pub fn has(&self, state: &State, signal: &str) -> bool {
        !self.profile(state).is_ok_and(|profile| !profile.has(signal))
    }

    /// Those of `zones` in which the car has the skill's part.
    pub fn fitted(&self, state: &State, skill: &Skill, zones: &[Zone]) -> Vec<Zone> {
        let signals = zones.iter().zip(skill.signals(zones));
        signals.filter(|(_, signal)| self.has(state, signal)).map(|(zone, _)| *zone).collect()
    }
}
