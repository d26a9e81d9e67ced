//! The reply that a choosing model must give. There is no field in which it could confirm anything.

use glovebox_catalog::{Kind, Skill, Zone};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::task::Test;

pub(super) const MAX_STEPS: usize = 6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Decision {
    pub kind: Intention,
    #[serde(default)]
    pub steps: Vec<Step>,
    /// It needs the results to go on.
    #[serde(default)]
    pub more: bool,
    /// The part of the sentence that is for the manual.
    pub question: Option<String>,
    pub say: Option<String>,
    pub errand: Option<ErrandChoice>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ErrandChoice {
    pub id: String,
    #[serde(default)]
    pub slots: Vec<SlotValue>,
}

/// A strict schema has no maps.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SlotValue {
    pub name: String,
    pub value: Value,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Intention {
    Act,
    Errand,
    Manual,
    Chat,
    Time,
    Date,
    None,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    pub skill: String,
    #[serde(rename = "do")]
    pub verb: Verb,
    #[serde(default)]
    pub value: Value,
    pub zones: Option<Vec<Zone>>,
    pub when: Option<When>,
    /// Earlier steps that must have succeeded, counted from 1.
    pub after: Option<Vec<usize>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct When {
    pub skill: String,
    pub zones: Option<Vec<Zone>>,
    pub is: Test,
    #[serde(default)]
    pub value: Value,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verb {
    On,
    Off,
    Set,
    Up,
    Down,
    Max,
    Min,
    Read,
}

pub(super) fn verbs(skill: &Skill) -> &'static [Verb] {
    use Verb::*;
    match &skill.kind {
        _ if skill.is_sensor() => &[Read],
        _ if skill.never.is_some() => &[On, Off],
        Kind::Switch => &[On, Off, Read],
        Kind::Number(range) if range.on.is_some() => &[On, Off, Set, Up, Down, Max, Min, Read],
        Kind::Number(_) => &[Set, Up, Down, Max, Min, Read],
        Kind::Choice(_) => &[Set, Read],
        Kind::Text if skill.from.is_some() => &[On],
        Kind::Text | Kind::List => &[Set, Off, Read],
        Kind::Counter => &[Up, Down],
        Kind::Trigger => &[On],
    }
}

/// In the strict form: every field is required, and null where it has no use.
pub(super) fn schema(skills: &[&str], errands: &[&str]) -> Value {
    let object = |properties: Value| {
        let required: Vec<_> = properties.as_object().into_iter().flat_map(|all| all.keys()).collect();
        json!({"type": "object", "required": required, "additionalProperties": false, "properties": properties})
    };
    let one_of = |names: &[&str]| json!({"type": "string", "enum": names});
    let list = |kind: &str| json!({"type": "array", "items": {"type": kind}});
    let (value, text) = (json!({"type": ["number", "string", "null"]}), json!({"type": ["string", "null"]}));
    let tests = one_of(&["below", "at_most", "above", "at_least", "equal", "unequal", "on", "off"]);
    let when = object(json!({"skill": {"type": "string"}, "zones": list("string"), "is": tests, "value": value}));
    let step = object(json!({
        "skill": one_of(skills),
        "do": one_of(&["on", "off", "set", "up", "down", "max", "min", "read"]),
        "value": value,
        "zones": list("string"),
        "when": {"anyOf": [when, {"type": "null"}]},
        "after": list("integer"),
    }));
    let mut kinds = vec!["act", "manual", "chat", "time", "date", "none"];
    kinds.extend(errands.first().map(|_| "errand"));
    let mut decision = json!({
        "kind": one_of(&kinds),
        "steps": {"type": "array", "items": step, "maxItems": MAX_STEPS},
        "more": {"type": "boolean"},
        "question": text,
        "say": text,
    });
    if !errands.is_empty() {
        let slot = object(json!({"name": {"type": "string"}, "value": {"type": ["number", "string", "boolean"]}}));
        let errand = object(json!({"id": one_of(errands), "slots": {"type": "array", "items": slot}}));
        decision["errand"] = json!({"anyOf": [errand, {"type": "null"}]});
    }
    object(decision)
}

pub(super) fn as_number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|number| number.is_finite())
}

/// The user's own spelling of `part`, if it is whole words of theirs.
pub(super) fn said_in<'a>(text: &'a str, part: &str) -> Option<&'a str> {
    let (folded, part) = (text.to_ascii_lowercase(), part.trim().to_ascii_lowercase());
    let joins = |a: Option<char>, b: Option<char>| {
        a.zip(b).is_some_and(|(a, b)| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric())
    };
    let is_whole = |at: usize| !joins(text[..at].chars().next_back(), text[at..].chars().next());
    let mut found = folded.match_indices(&part).map(|(at, _)| at..at + part.len());
    found.find(|span| !span.is_empty() && is_whole(span.start) && is_whole(span.end)).map(|span| &text[span])
}
