//! One sentence, said to a new car.

use std::collections::BTreeSet;

use glovebox_catalog::{Action, Catalog};
use glovebox_dialogue::{Input, Plan, SessionState};
use glovebox_nlu::{Candidate, Similarity};
use serde_json::json;

use crate::case::{Case, Verdict};
use crate::fit::Sample;

pub(crate) struct Trial<'a> {
    pub case: &'a Case,
    pub verdict: Verdict,
    pub was_asked_back: bool,
    pub samples: Vec<Sample>,
    /// Those that wait for a yes too.
    actions: Vec<Action>,
    understanding: glovebox_nlu::Understanding,
}

fn plan(catalog: &Catalog, case: &Case, compare: impl FnMut(Vec<String>) -> Vec<Similarity>) -> Plan {
    let input = Input { text: &case.text, ..Input::default() };
    glovebox_dialogue::plan_offline(catalog, input, &SessionState::default(), &case.start(catalog), compare)
}

/// The texts that the second tier would compare with the examples.
pub(crate) fn doubts(catalog: &Catalog, case: &Case) -> Vec<String> {
    let mut doubts = Vec::new();
    plan(catalog, case, |texts| {
        doubts = texts;
        Vec::new()
    });
    doubts
}

impl<'a> Trial<'a> {
    pub(crate) fn of(catalog: &Catalog, compared: &[Similarity], case: &'a Case, labelled: &BTreeSet<&str>) -> Self {
        let plan =
            plan(catalog, case, |texts| compared.iter().filter(|one| texts.contains(&one.text)).cloned().collect());
        let run = plan.calls().filter_map(|planned| catalog.action(&planned.call).ok());
        let actions: Vec<_> = run.chain(plan.waiting().iter().cloned()).collect();
        let sample = |candidate: &Candidate| {
            let is_wrong = case.judge(catalog, &candidate.actions, labelled) == Verdict::Wrong;
            let is_wanted = case.wants_any_of(catalog, &candidate.actions);
            // Nothing says whether a guess at an unlabelled request is right.
            (is_wrong || is_wanted || !case.asks_for_more).then(|| (candidate.signs.clone(), is_wanted && !is_wrong))
        };
        let candidates = &plan.understanding.candidates;
        Self {
            case,
            verdict: case.judge(catalog, &actions, labelled),
            was_asked_back: candidates.iter().any(|candidate| candidate.verdict == glovebox_nlu::Verdict::Ask),
            samples: candidates.iter().filter_map(sample).collect(),
            actions,
            understanding: plan.understanding,
        }
    }

    pub(crate) fn failure(&self) -> Option<String> {
        let deed = |action: &Action| format!("{} {}", action.skill, json!(action.arguments()));
        let deeds = |actions: &[Action]| actions.iter().map(deed).collect::<Vec<_>>().join(", ");
        let guess = |candidate: &Candidate| format!(" [{:.2} {}]", candidate.confidence, deeds(&candidate.actions));
        let guesses: String = self.understanding.candidates.iter().map(guess).collect();
        let Case { text, label, .. } = self.case;
        let unknown = self.understanding.unknown_words.join("/");
        let line = || format!("{:?} {text} => {label} | {}{guesses} | {unknown}", self.verdict, deeds(&self.actions));
        (self.verdict != Verdict::Right).then(line)
    }
}
