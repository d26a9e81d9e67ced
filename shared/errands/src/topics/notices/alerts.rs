//! The alerts that `errands/notices.yaml` declares, and their conditions on the car's signals.

use std::collections::BTreeMap;

use glovebox_catalog::{Catalog, State};
use glovebox_text::Text;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Alerts {
    pub busy_above: f64,
    pub alerts: Vec<Alert>,
}

#[derive(Deserialize)]
pub(super) struct Alert {
    pub kind: String,
    #[serde(default)]
    pub manner: Timing,
    #[serde(flatten)]
    pub source: Source,
}

/// When an alert may be announced.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Timing {
    /// Announced at any speed.
    pub urgent: bool,
    /// The longest that speed holds it back. Without one, it waits until the car has slowed.
    pub held_at_most_s: Option<i64>,
    /// If it ends and comes back within this time, it is not announced again.
    pub quiet_s: i64,
}

#[derive(Deserialize)]
#[serde(tag = "from", rename_all = "snake_case")]
pub(super) enum Source {
    Reminders,
    Trip,
    Signals(Box<SignalAlert>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SignalAlert {
    any: BTreeMap<String, Text>,
    when: Condition,
    #[serde(default)]
    given: Conditions,
    pub grace: Option<Grace>,
    pub part: Text,
    pub says: Text,
    #[serde(default)]
    pub suggests: Vec<Suggested>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Grace {
    pub seconds: i64,
    pub since: Conditions,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Suggested {
    pub label: Text,
    pub text: Text,
}

#[derive(Default, Deserialize)]
pub(super) struct Conditions(BTreeMap<String, Condition>);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Condition {
    Is(Value),
    Above(f64),
    Below(f64),
    NotAbove(f64),
}

impl Condition {
    fn passes(&self, value: Option<&Value>) -> bool {
        let number = value.and_then(Value::as_f64);
        match self {
            Self::Is(expected) => value == Some(expected),
            Self::Above(limit) => number.is_some_and(|number| number > *limit),
            Self::Below(limit) => number.is_some_and(|number| number < *limit),
            Self::NotAbove(limit) => number.is_none_or(|number| number <= *limit),
        }
    }
}

impl Conditions {
    pub(super) fn hold(&self, car: &State) -> bool {
        self.0.iter().all(|(signal, test)| test.passes(car.get(signal)))
    }
}

impl SignalAlert {
    /// Each signal that triggers the alert now, with its name and its value.
    pub(super) fn matches<'a>(&'a self, car: &'a State) -> impl Iterator<Item = (&'a str, &'a Text, &'a Value)> {
        let known = self.any.iter().filter_map(|(signal, name)| Some((signal.as_str(), name, car.get(signal)?)));
        known.filter(|(.., value)| self.when.passes(Some(value)) && self.given.hold(car))
    }
}

impl Alerts {
    pub(super) fn load(catalog: &Catalog) -> crate::Result<Self> {
        let alerts = Self::deserialize(catalog.topic(super::TOPIC)?.settings()).map_err(|why| why.to_string());
        let checked = alerts.and_then(|alerts| alerts.check(catalog).map(|()| alerts));
        checked.map_err(|why| crate::Error::Catalog(format!("the alerts: {why}")))
    }

    /// An alert on a misspelt signal would silently never fire.
    fn check(&self, catalog: &Catalog) -> Result<(), String> {
        for Alert { kind, source, .. } in &self.alerts {
            let Source::Signals(watch) = source else { continue };
            let since = watch.grace.iter().flat_map(|grace| grace.since.0.keys());
            let mut signals = watch.any.keys().chain(watch.given.0.keys()).chain(since);
            if let Some(signal) = signals.find(|signal| catalog.signals().all(|known| known != *signal)) {
                return Err(format!("the alert {kind} names {signal}, which is no signal"));
            }
        }
        Ok(())
    }

    pub(super) fn is_at_speed(&self, car: &State) -> bool {
        Condition::Above(self.busy_above).passes(car.get("speed"))
    }
}
