//! Ready answers to an open question, for a screen to show as buttons.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::memory::{Memory, Open};
use crate::catalog::{Kind, Range, Skill};
use crate::errand::{Question, Wants};
use crate::state::{is_active, number};
use crate::understand::{Intent, Operation, Request};
use crate::wording::{Voice, capitalised};
use crate::{Catalog, Change, Language, Seat};

const MOST_NUMBERS: usize = 8;

/// An answer to what the turn asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct Choice {
    /// For the button.
    pub label: String,
    /// To be sent as the next turn.
    pub text: String,
}

/// None while a yes is waited for, and none for a name.
pub fn choices(catalog: &Catalog, memory: &Memory, speaker: Seat) -> Vec<Choice> {
    let voice = Voice { catalog, language: memory.language };
    let pending = memory.pending.as_ref().filter(|pending| pending.actions.is_empty());
    match pending.and_then(|pending| pending.open.first()) {
        Some(Open::Errand(Question { wants: Wants::Slot(_), choices, .. })) => {
            choices.iter().map(|text| Choice { label: capitalised(text.clone()), text: text.clone() }).collect()
        }
        Some(Open::Guess { .. } | Open::Errand(Question { wants: Wants::Yes, .. })) => {
            [&voice.phrases().yes, &voice.phrases().no].map(|word| Choice::saying(word.get(voice.language))).into()
        }
        Some(open) => offers(voice, open, speaker).into_iter().map(|(choice, _)| choice).collect(),
        None => Vec::new(),
    }
}

/// The request that `text` completes, if it is a choice's. So a button works whatever the grammar makes of its words.
pub(super) fn chosen(catalog: &Catalog, open: &Open, speaker: Seat, text: &str) -> Option<Request> {
    let in_either = [Language::En, Language::Zh].into_iter();
    let mut offers = in_either.flat_map(|language| offers(Voice { catalog, language }, open, speaker));
    offers.find(|(choice, _)| choice.text == text).map(|(_, request)| request)
}

impl Choice {
    pub(super) fn saying(text: &str) -> Self {
        let text = capitalised(text.into());
        Self { label: text.clone(), text }
    }
}

fn offers(voice: Voice, open: &Open, speaker: Seat) -> Vec<(Choice, Request)> {
    match open {
        Open::Choice(options) => {
            let offer = |option: &Request| {
                let skill = voice.catalog.skill(&option.skill)?;
                Some((Choice::saying(&voice.thing(skill, &skill.zones).0), option.clone()))
            };
            options.iter().filter_map(offer).collect()
        }
        Open::Value(asked) => {
            let Some(skill) = voice.catalog.skill(&asked.skill) else { return Vec::new() };
            values(&skill.kind).into_iter().map(|value| setting(voice, skill, asked, value, speaker)).collect()
        }
        Open::Guess { .. } | Open::Errand(_) => Vec::new(),
    }
}

fn setting(voice: Voice, skill: &Skill, asked: &Request, value: Value, speaker: Seat) -> (Choice, Request) {
    let turns_off = !is_active(&value) && !matches!(skill.kind, Kind::Number(Range { on: None, .. }));
    let zones = skill.zones_for(asked.corners, speaker, turns_off);
    let mut choice = Choice::saying(&voice.deed(skill, &zones, &Change::To(value.clone())));
    if !value.is_boolean() && !turns_off {
        choice.label = capitalised(voice.value(skill, &value));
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
        all.take_while(|value| *value <= range.max).take(MOST_NUMBERS + 1).collect::<Vec<_>>()
    };
    let mut by_step = [1.0, 2.0, 5.0, 10.0, 25.0, 50.0, 100.0].into_iter().map(multiples);
    let few = by_step.find(|values| values.len() <= MOST_NUMBERS).unwrap_or_default();
    few.into_iter().filter(|value| range.holds(*value)).collect()
}
