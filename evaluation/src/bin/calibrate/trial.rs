//! One sentence, said to a new car.

use std::collections::BTreeSet;

use glovebox_catalog::{Action, Catalog};
use glovebox_dialogue::{Input, SessionState, plan_offline};
use glovebox_nlu::{Candidate, Readers};
use glovebox_reader::Reader;
use serde_json::json;

use crate::case::{Case, Verdict};

pub(crate) struct Subject<'a> {
    pub catalog: &'a Catalog,
    pub reader: Reader,
    pub readers: Readers,
}

pub(crate) struct Trial<'a> {
    pub case: &'a Case,
    pub verdict: Verdict,
    pub was_asked_back: bool,
    /// Those that wait for a yes too.
    actions: Vec<Action>,
    candidates: Vec<Candidate>,
}

impl<'a> Trial<'a> {
    pub(crate) fn of(subject: &Subject, case: &'a Case, labelled: &BTreeSet<&str>) -> Self {
        let Subject { catalog, ref reader, readers } = *subject;
        let input = Input { text: &case.text, readers, ..Input::default() };
        let read = |input: &_| reader.read(catalog, input).ok();
        let plan = plan_offline(catalog, input, &SessionState::default(), &case.start(catalog), read);
        let run = plan.calls().filter_map(|planned| catalog.action(&planned.call).ok());
        let actions: Vec<_> = run.chain(plan.waiting().iter().cloned()).collect();
        let was_asked_back = plan.open_skills().next().is_some();
        let verdict = case.judge(catalog, &actions, labelled);
        Self { case, verdict, was_asked_back, actions, candidates: plan.understanding.candidates }
    }

    pub(crate) fn failure(&self) -> Option<String> {
        let deed = |action: &Action| format!(" {} {}", action.skill, json!(action.arguments()));
        let weighed = |Candidate { text, skill, signs, verdict, .. }: &Candidate| {
            let doubts = signs.iter().filter(|(_, probability)| **probability < 0.95);
            let doubts: String = doubts.map(|(name, probability)| format!(" {name} {probability:.2}")).collect();
            format!(" [{text}: {verdict:?} {skill}{doubts}]")
        };
        let Case { text, label, .. } = self.case;
        let done: String = self.actions.iter().map(deed).chain(self.candidates.iter().map(weighed)).collect();
        (self.verdict != Verdict::Right).then(|| format!("{:?} {text} => {label} |{done}", self.verdict))
    }
}
