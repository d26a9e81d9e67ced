//! A case as people write it.

use std::collections::BTreeMap;

use glovebox_catalog::{Outcome, Seat, State};
use glovebox_text::Language;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Case, CaseKind, Expected, Step};

const MAX_TURNS: usize = 100;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Row {
    #[serde(deserialize_with = "name")]
    pub id: Option<String>,
    #[serde(alias = "question")]
    text: Option<String>,
    pub turns: Vec<Row>,
    model: Option<String>,
    seat: Option<Seat>,
    given: State,
    #[serde(deserialize_with = "one_or_many")]
    outcome: Vec<Outcome>,
    skill: Option<String>,
    slots: BTreeMap<String, Expected>,
    /// Where it is there and empty, the case expects that nothing changes.
    state: Option<BTreeMap<String, Expected>>,
    confirm: bool,
    #[serde(deserialize_with = "one_or_many")]
    guarded: Vec<String>,
    #[serde(deserialize_with = "one_or_many")]
    answer: Vec<String>,
    #[serde(alias = "page", deserialize_with = "one_or_many")]
    pages: Vec<u32>,
    document: Option<String>,
    declined: bool,
    /// The turn only leads up to the next, and may do anything that the gate allows.
    unjudged: bool,
    allow_examples: bool,
    #[serde(rename = "note", alias = "notes", alias = "comment")]
    _note: Value,
}

fn one_or_many<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let items = match Value::deserialize(deserializer)? {
        Value::Null => Vec::new(),
        Value::Array(items) => items,
        one => vec![one],
    };
    items.into_iter().map(|item| serde_json::from_value(item).map_err(D::Error::custom)).collect()
}

/// Rows are often numbered.
fn name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Number(number) => Ok(Some(number.to_string())),
        other => serde_json::from_value(other).map_err(D::Error::custom),
    }
}

impl Row {
    pub(super) fn of(value: Value) -> Result<Self, String> {
        if !value.is_object() {
            return Err("a case is a JSON object".into());
        }
        serde_path_to_error::deserialize(value).map_err(|error| error.to_string())
    }

    pub(super) fn into_case(mut self, suite: &str, line: u64) -> Result<Case, String> {
        let id = self.id.take();
        let turns = std::mem::take(&mut self.turns);
        let mut case = Case {
            suite: suite.into(),
            id: String::new(),
            line,
            kind: CaseKind::Dialogue,
            language: Language::En,
            model: self.model.take(),
            guarded: std::mem::take(&mut self.guarded),
            allow_examples: self.allow_examples,
            steps: Vec::new(),
        };
        if !self.expects_something() && !turns.iter().any(Self::expects_something) {
            let fields = "`state`, `outcome`, `skill`, `answer`, `pages` or `declined`";
            return Err(format!("the case expects nothing: give it {fields}"));
        }
        if turns.is_empty() {
            let is_question =
                self.declined || !self.pages.is_empty() || (!self.answer.is_empty() && self.skill.is_none());
            case.kind = if is_question { CaseKind::Question } else { CaseKind::Command };
            self.add_to(&mut case)?;
        } else {
            self.add_turns_to(&mut case, turns)?;
        }
        let texts: Vec<_> = case.steps.iter().map(|step| step.text.as_str()).collect();
        case.language = Language::of(texts[0]);
        case.id =
            id.unwrap_or_else(|| if case.kind == CaseKind::Dialogue { texts.join(" / ") } else { texts[0].into() });
        Ok(case)
    }

    fn add_turns_to(mut self, case: &mut Case, turns: Vec<Self>) -> Result<(), String> {
        if self.text.is_some() || self.confirm || self.unjudged || self.document.is_some() || self.expects_something() {
            let fields = "`id`, `given`, `seat`, `model`, `guarded`, `allow_examples` and `note`";
            return Err(format!("beside `turns` stand only {fields}"));
        }
        if turns.len() > MAX_TURNS {
            return Err(format!("a dialogue has at most {MAX_TURNS} turns"));
        }
        for (number, mut turn) in (1..).zip(turns) {
            turn.seat = turn.seat.or(self.seat);
            turn.given = std::mem::take(&mut self.given).into_iter().chain(turn.given).collect();
            turn.add_to(case).map_err(|fault| format!("turn {number}: {fault}"))?;
        }
        Ok(())
    }

    fn expects_something(&self) -> bool {
        let has_lists =
            !(self.outcome.is_empty() && self.slots.is_empty() && self.answer.is_empty() && self.pages.is_empty());
        has_lists || self.skill.is_some() || self.state.is_some() || self.declined
    }

    fn add_to(self, case: &mut Case) -> Result<(), String> {
        if self.unjudged && self.expects_something() {
            return Err("a turn that is `unjudged` expects nothing".into());
        }
        let Self { seat, given, mut outcome, skill, slots, answer, pages, document, .. } = self;
        let text = self.text.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
        let is_to_be_done = if outcome.is_empty() { skill.is_some() } else { outcome.contains(&Outcome::Done) };
        let is_state_open = self.unjudged || (is_to_be_done && self.state.is_none() && answer.is_empty());
        let text = text.ok_or("`text` is missing")?;
        let state = self.state.unwrap_or_default();
        let mut labels = slots.values().chain(state.values());
        let has_an_object = labels.any(|label| matches!(label, Expected::Is(Value::Object(_))));
        let has_gold = !answer.is_empty() || !pages.is_empty();
        let faults = [
            (!self.turns.is_empty(), "a turn has no `turns`"),
            (pages.contains(&0), "`pages` count from 1"),
            (answer.iter().any(|part| part.trim().is_empty()), "a part of `answer` is blank"),
            (self.declined && has_gold, "what is `declined` has no `answer` or `pages`"),
            (self.confirm && state.is_empty(), "`confirm` needs the `state` that follows the yes"),
            (outcome.contains(&Outcome::Failed), "`failed` is an outage, which no case may expect"),
            (has_an_object, r#"a label is a value, {"above": NUMBER}, {"below": NUMBER} or {"holds": TEXT}"#),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|(applies, _)| *applies) {
            return Err(fault.into());
        }
        if outcome.is_empty() {
            let implied = [
                (self.declined, Outcome::Unknown),
                (!state.is_empty(), Outcome::Done),
                (!pages.is_empty(), Outcome::Answered),
            ];
            outcome.extend(implied.into_iter().find_map(|(applies, outcome)| applies.then_some(outcome)));
        }
        case.model = case.model.take().or(self.model);
        case.guarded.extend(self.guarded);
        case.allow_examples |= self.allow_examples;
        let request = Step { text, seat, given, skill, slots, ..Step::default() };
        let result = |step: Step| Step { outcome, state, is_state_open, answer, pages, document, ..step };
        if !self.confirm {
            case.steps.push(result(request));
            return Ok(());
        }
        let yes = if Language::of(&request.text) == Language::Zh { "确认" } else { "yes" };
        let yes = result(Step { text: yes.into(), seat, ..Step::default() });
        case.guarded.extend(yes.state.keys().cloned());
        case.steps.extend([Step { outcome: vec![Outcome::NeedsConfirmation], ..request }, yes]);
        Ok(())
    }
}
