//! Labelled sentences, and the judging of what was done about one. `commands/README.md` has the format.

use std::collections::BTreeSet;

use anyhow::{Context, bail};
use glovebox_catalog::{Action, Catalog, Seat, State, policy};
use serde_json::{Value, json};

/// What follows from another change, and so is not labelled.
const SIDE_EFFECTS: [&str; 6] =
    ["climate.power", "ambient.power", "sunshade", "nav.active", "media.playing", "media.source"];

pub(crate) struct Case {
    pub text: String,
    pub label: String,
    pub wanted: Vec<(String, Wanted)>,
    /// It asks for something that has no label, so only the labelled signals are watched.
    pub asks_for_more: bool,
}

pub(crate) enum Wanted {
    Is(Value),
    Holds(String),
    Up,
    Down,
    Changed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Right,
    Missed,
    Wrong,
}

impl Case {
    pub(crate) fn read(line: &str) -> anyhow::Result<Self> {
        let (text, label) = line.split_once(" => ").context("there is no ` => `")?;
        let mut case = Self { text: text.into(), label: label.into(), wanted: Vec::new(), asks_for_more: false };
        for part in label.split(" ; ").map(str::trim).filter(|part| *part != "none") {
            let Some(at) = part.find(['=', '~', '+', '-', '!']) else {
                anyhow::ensure!(part == "other", "{part:?} is no label");
                case.asks_for_more = true;
                continue;
            };
            let wanted = match part[at..].split_at(1) {
                ("=", value) => Wanted::Is(serde_json::from_str(value)?),
                ("~", text) => Wanted::Holds(text.to_lowercase()),
                ("+", "") => Wanted::Up,
                ("-", "") => Wanted::Down,
                ("!", "") => Wanted::Changed,
                _ => bail!("{part:?} is no label"),
            };
            case.wanted.push((part[..at].into(), wanted));
        }
        Ok(case)
    }

    /// A new car, but with room to go down where that is wanted.
    pub(crate) fn start(&self, catalog: &Catalog) -> State {
        let mut state = catalog.complete(State::new());
        state.extend([("nav.home".into(), json!("home")), ("nav.work".into(), json!("work"))]);
        for (signal, wanted) in &self.wanted {
            if matches!(wanted, Wanted::Down) && state.get(signal) == Some(&json!(0)) {
                let halfway = [50, 2].into_iter().find_map(|value| catalog.check_value(signal, &json!(value)).ok());
                state.extend(halfway.map(|value| (signal.clone(), value)));
            }
        }
        state
    }

    /// `labelled` holds every signal that some case names.
    pub(crate) fn judge(&self, catalog: &Catalog, actions: &[Action], labelled: &BTreeSet<&str>) -> Verdict {
        let start = self.start(catalog);
        let written = writes(catalog, &start, actions);
        let is_met = |(signal, wanted): &(String, Wanted)| wanted.is_met(start.get(signal), written.get(signal));
        let is_a_slip = |signal: &String| match self.wanted.iter().find(|(wanted, _)| wanted == signal) {
            Some(wanted) => !is_met(wanted) && start[signal] != written[signal],
            None if self.wanted.is_empty() => !self.asks_for_more || labelled.contains(signal.as_str()),
            // The low beam dips the high beam.
            None if signal == "light.high_beam"
                && written[signal] == false
                && written.contains_key("light.low_beam") =>
            {
                false
            }
            None => labelled.contains(signal.as_str()) && !self.allows(signal),
        };
        if written.keys().any(is_a_slip) {
            return Verdict::Wrong;
        }
        if self.wanted.iter().all(is_met) { Verdict::Right } else { Verdict::Missed }
    }

    /// A label for the driver stands for a request that names no zone, too.
    fn allows(&self, signal: &str) -> bool {
        let mut things = self.wanted.iter().filter_map(|(wanted, _)| wanted.strip_suffix("driver"));
        SIDE_EFFECTS.contains(&signal)
            || things.any(|thing| signal.starts_with(thing))
            || ["nav.home", "nav.work"].contains(&signal)
    }
}

/// What is written counts even where it changes nothing, so that "off" tests something on a new car.
fn writes(catalog: &Catalog, start: &State, actions: &[Action]) -> State {
    let mut state = start.clone();
    let mut written = State::new();
    for action in actions {
        let writes =
            policy::judge(catalog, &state, action, Seat::Driver).map(|effect| effect.writes).unwrap_or_default();
        state.extend(writes.clone());
        written.extend(writes);
    }
    written
}

impl Wanted {
    fn is_met(&self, before: Option<&Value>, after: Option<&Value>) -> bool {
        let Some((before, after)) = before.zip(after) else { return false };
        match self {
            Self::Is(value) => after == value || (after.is_number() && after.as_f64() == value.as_f64()),
            Self::Holds(text) => after.to_string().to_lowercase().contains(text),
            Self::Up => after.as_f64() > before.as_f64(),
            Self::Down => after.as_f64() < before.as_f64(),
            Self::Changed => after != before,
        }
    }
}
