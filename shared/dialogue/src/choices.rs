//! Ready answers to an open question, for a screen to show as buttons.

use glovebox_catalog::{Catalog, Change, Kind, Question, Range, Seat, Skill, Wants, Wording, is_active, number};
use glovebox_nlu::{Intent, Operation, Request};
use glovebox_text::{Language, capitalised};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::SessionState;
use crate::memory::{OpenQuestion, Pending};

const MAX_NUMBERS: usize = 8;

/// An answer to what the turn asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct Choice {
    /// For the button.
    pub label: String,
    /// To be sent as the next turn.
    pub text: String,
}

/// Empty while a confirmation is pending, and when the question asks for free text.
pub fn choices(catalog: &Catalog, memory: &SessionState, speaker: Seat) -> Vec<Choice> {
    let wording = Wording { catalog, language: memory.language };
    match memory.pending.as_ref().and_then(Pending::question) {
        Some(OpenQuestion::Errand(Question { wants: Wants::Slot(_), choices, .. })) => {
            choices.iter().map(|text| Choice { label: capitalised(text.clone()), text: text.clone() }).collect()
        }
        Some(OpenQuestion::Guess { .. } | OpenQuestion::Errand(Question { wants: Wants::Yes, .. })) => {
            let phrases = wording.phrases();
            [&phrases.yes, &phrases.no].map(|word| Choice::saying(word.get(wording.language))).into()
        }
        Some(open) => offers(wording, open, speaker).into_iter().map(|(choice, _)| choice).collect(),
        None => Vec::new(),
    }
}

/// The text of each button for the open question, in every language, and the request that it completes.
pub(crate) fn buttons(catalog: &Catalog, memory: &SessionState, speaker: Seat) -> Vec<(String, Request)> {
    let Some(open) = memory.pending.as_ref().and_then(Pending::question) else { return Vec::new() };
    let offers = Language::ALL.into_iter().flat_map(|language| offers(Wording { catalog, language }, open, speaker));
    offers.map(|(choice, request)| (choice.text, request)).collect()
}

impl Choice {
    pub(crate) fn saying(text: &str) -> Self {
        let text = capitalised(text.into());
        Self { label: text.clone(), text }
    }
}

fn offers(wording: Wording, open: &OpenQuestion, speaker: Seat) -> Vec<(Choice, Request)> {
    match open {
        OpenQuestion::Choice(options) => {
            let offer = |option: &Request| {
                let skill = wording.catalog.skill(&option.skill)?;
                Some((Choice::saying(&wording.thing(skill, &skill.zones).0), option.clone()))
            };
            options.iter().filter_map(offer).collect()
        }
        OpenQuestion::Value(asked) => {
            let Some(skill) = wording.catalog.skill(&asked.skill) else { return Vec::new() };
            values(&skill.kind).into_iter().map(|value| setting(wording, skill, asked, value, speaker)).collect()
        }
        OpenQuestion::Guess { .. } | OpenQuestion::Errand(_) => Vec::new(),
    }
}

fn setting(wording: Wording, skill: &Skill, asked: &Request, value: Value, speaker: Seat) -> (Choice, Request) {
    let turns_off = !is_active(&value) && !matches!(skill.kind, Kind::Number(Range { on: None, .. }));
    let zones = skill.zones_for(asked.corners, speaker, turns_off);
    let mut choice = Choice::saying(&wording.change(skill, &zones, &Change::To(value.clone())));
    if !value.is_boolean() && !turns_off {
        choice.label = capitalised(wording.value(skill, &value));
    }
    let operation = if turns_off { Operation::Off } else { Operation::To(value) };
    (choice, Request { intent: Intent::Change(operation), ..asked.clone() })
}

fn values(kind: &Kind) -> Vec<Value> {
    match kind {
        Kind::Switch => vec![true.into(), false.into()],
        Kind::Choice(choices) => choices.iter().map(|choice| choice.value.as_str().into()).collect(),
        Kind::Number(range) => round_numbers(range).into_iter().map(number).collect(),
        Kind::Text | Kind::List | Kind::Counter | Kind::Trigger => Vec::new(),
    }
}

/// The multiples of the finest round step that are few enough.
fn round_numbers(range: &Range) -> Vec<f64> {
    let multiples = |step: f64| {
        let all = (0..).map(|n| ((range.min / step).ceil() + f64::from(n)) * step);
        all.take_while(|value| *value <= range.max).take(MAX_NUMBERS + 1).collect::<Vec<_>>()
    };
    let mut by_step = [1.0, 2.0, 5.0, 10.0, 25.0, 50.0, 100.0].into_iter().map(multiples);
    let few = by_step.find(|values| values.len() <= MAX_NUMBERS).unwrap_or_default();
    few.into_iter().filter(|value| range.holds(*value)).collect()
}
