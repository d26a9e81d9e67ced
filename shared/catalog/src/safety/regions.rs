//! `safety/regions.yaml`: the emergency numbers of the place where the car is.

use std::collections::BTreeMap;

use glovebox_text::Language;
use serde::{Deserialize, Serialize};

/// What the caller knows of the car's whereabouts.
#[derive(Clone, Copy, Default)]
pub struct Locale<'a> {
    /// An ISO 3166-1 code of two letters.
    pub region: Option<&'a str>,
    /// An IANA name.
    pub time_zone: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Service {
    Ambulance,
    Fire,
    Police,
    /// Whoever attends a crash or a car that blocks the road.
    Road,
    Any,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Numbers {
    any: String,
    ambulance: Option<String>,
    fire: Option<String>,
    police: Option<String>,
    road: Option<String>,
    /// Parted by spaces.
    #[serde(default)]
    zones: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Regions {
    elsewhere: Numbers,
    /// The region of a car that only speaks Chinese.
    chinese: String,
    /// Numbers that mean an emergency wherever they are said, parted by spaces.
    known_everywhere: String,
    aliases: BTreeMap<String, String>,
    regions: BTreeMap<String, Numbers>,
}

impl Service {
    pub const NAMES: [(&str, Self); 5] = [
        ("ambulance", Self::Ambulance),
        ("fire", Self::Fire),
        ("police", Self::Police),
        ("road", Self::Road),
        ("any", Self::Any),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.into_iter().find_map(|(own, service)| (own == name).then_some(service))
    }
}

impl Numbers {
    pub fn of(&self, service: Service) -> &str {
        let own = match service {
            Service::Ambulance => self.ambulance.as_ref(),
            Service::Fire => self.fire.as_ref(),
            Service::Police => self.police.as_ref(),
            Service::Road => self.road.as_ref().or(self.police.as_ref()),
            Service::Any => None,
        };
        own.unwrap_or(&self.any)
    }
}

impl Regions {
    /// By the region, or else the time zone, or else the language.
    pub fn numbers(&self, locale: Locale, language: Language) -> &Numbers {
        let by_code = |code: &str| {
            let code = code.to_ascii_uppercase();
            self.regions.get(self.aliases.get(&code).unwrap_or(&code))
        };
        let has_zone = |numbers: &Numbers, zone| numbers.zones.split(' ').any(|own| own.eq_ignore_ascii_case(zone));
        let by_zone = |zone| self.regions.values().find(|numbers| has_zone(numbers, zone));
        // UTC and its like name no location.
        let is_a_place = |zone: &str| zone.contains('/') && !zone.to_ascii_lowercase().starts_with("etc/");
        let found = match (locale.region, locale.time_zone) {
            (Some(code), _) => by_code(code),
            (None, Some(zone)) if is_a_place(zone) || by_zone(zone).is_some() => by_zone(zone),
            _ if language == Language::Zh => by_code(&self.chinese),
            _ => None,
        };
        found.unwrap_or(&self.elsewhere)
    }

    pub fn is_for_emergencies(&self, number: &str, local: &Numbers) -> bool {
        let local = Service::NAMES.map(|(_, service)| local.of(service));
        self.known_everywhere.split(' ').chain(local).any(|known| known == number)
    }
}
