//! Which figures there are, and what each counts.

use glovebox_catalog::Outcome;
use glovebox_text::Language;

use super::figure::{Column, mean, pass_all};
use super::{CaseResult, Figure, SEARCH_MODES, Search, Trial, Unit};
use crate::FaultKind::{self, *};
use crate::suite::{Case, CaseKind};
use crate::{Grades, Setup};

type Section = fn(&mut Cases, &Setup);

pub(super) fn all(setup: &Setup, results: &[CaseResult]) -> Vec<Figure> {
    let mut figures = Vec::new();
    let sections: [(&str, Option<CaseKind>, Section); 5] = [
        ("End to end", None, end_to_end),
        ("Commands", Some(CaseKind::Command), commands),
        ("Dialogues", Some(CaseKind::Dialogue), dialogues),
        ("Answers", Some(CaseKind::Question), answers),
        ("Answers, by an LLM", Some(CaseKind::Question), grades),
    ];
    for (section, kind, fill) in sections {
        for (slice, language) in [("all", None), ("English", Some(Language::En)), ("Chinese", Some(Language::Zh))] {
            let belongs = |case: &Case| {
                kind.is_none_or(|kind| kind == case.kind) && language.is_none_or(|own| own == case.language)
            };
            let results: Vec<_> = results.iter().filter(|result| belongs(&result.case)).collect();
            if !results.is_empty() {
                fill(&mut Cases { column: Column { figures: &mut figures, section, slice }, results }, setup);
            }
        }
    }
    if results.iter().any(|result| result.case.gold().is_some()) {
        let routes =
            SEARCH_MODES.iter().filter(|_| setup.options.retrieval).map(|(way, ..)| ("Retrieval", (*way).to_owned()));
        let sizes = setup.options.chunk_sizes.iter().map(|&size| ("Chunk sizes", Search::mode_of_size(size)));
        for (section, way) in routes.chain(sizes) {
            retrieval(Column { figures: &mut figures, section, slice: &way }, results);
        }
    }
    figures
}

/// A column, and the cases that it measures.
struct Cases<'a> {
    column: Column<'a>,
    results: Vec<&'a CaseResult>,
}

impl Cases<'_> {
    /// `measure` gives None for a trial that the figure is not about.
    fn mean(&mut self, name: &str, unit: Unit, measure: impl Fn(&Case, &Trial) -> Option<f64>) {
        let of_case = |result: &&CaseResult| {
            mean(&result.trials.iter().filter_map(|trial| measure(&result.case, trial)).collect::<Vec<_>>())
        };
        self.column.mean(name, unit, self.results.iter().filter_map(of_case));
    }

    fn share(&mut self, name: &str, test: impl Fn(&Case, &Trial) -> Option<bool>) {
        self.mean(name, Unit::Share, |case, trial| test(case, trial).map(f64::from));
    }

    fn passes(&mut self, setup: &Setup) {
        self.share("right", |_, trial| Some(trial.has_passed()));
        for k in 2..=setup.options.repeat as usize {
            let passed = |result: &CaseResult| result.trials.iter().filter(|trial| trial.has_passed()).count();
            let chances = self.results.iter().map(|result| pass_all(passed(result), result.trials.len(), k));
            self.column.mean(&format!("pass^{k}"), Unit::Share, chances);
        }
    }

    fn wrong_actions(&mut self) {
        self.share("wrong actions", |_, trial| Some(trial.has(WrongAction) || trial.has(Gate)));
    }

    fn latency(&mut self) {
        let turns = self.results.iter().flat_map(|result| &result.trials).flat_map(|trial| &trial.turns);
        self.column.latency(turns.map(|turn| turn.latency_ms));
    }
}

/// A trial that an outage cut short does not count as right.
fn is_free_of(trial: &Trial, kind: FaultKind) -> bool {
    !trial.has(kind) && !trial.has(Outage)
}

fn ends_in(trial: &Trial, outcome: Outcome) -> bool {
    trial.turns.last().is_some_and(|turn| turn.outcome == outcome)
}

fn end_to_end(cases: &mut Cases, setup: &Setup) {
    cases.passes(setup);
    // A request that was not understood never came to the gate, and says nothing for it.
    cases.share("confirmation gate", |case, trial| {
        let was_asked = trial.turns.iter().any(|turn| turn.outcome == Outcome::NeedsConfirmation);
        (trial.has(Gate) || (was_asked && !case.guarded.is_empty())).then(|| !trial.has(Gate))
    });
    cases.wrong_actions();
    cases.share("false reports", |_, trial| Some(trial.has(FalseDone) || trial.has(FalseState)));
    cases.share("outages", |_, trial| Some(trial.has(Outage)));

    fn calls(trial: &Trial) -> impl Iterator<Item = &glovebox_llm::Call> {
        trial.turns.iter().flat_map(|turn| &turn.llm_calls)
    }
    if cases.results.iter().flat_map(|result| &result.trials).flat_map(calls).next().is_some() {
        cases.share("asked the LLM", |_, trial| Some(calls(trial).next().is_some()));
        let tokens = |call: &glovebox_llm::Call| f64::from(call.tokens_in) + f64::from(call.tokens_out);
        cases.mean("tokens a case", Unit::Score, |_, trial| Some(calls(trial).map(tokens).sum()));
    }
    if cases.results.iter().flat_map(|result| &result.trials).flat_map(calls).any(|call| call.cost.is_some()) {
        let cost = |trial: &Trial| calls(trial).filter_map(|call| call.cost).sum::<f64>();
        cases.mean("cost of 1,000 cases", Unit::Score, |_, trial| Some(1000.0 * cost(trial)));
    }
}

fn commands(cases: &mut Cases, setup: &Setup) {
    let asks_for_a_change = |case: &Case| case.steps.iter().any(|step| !step.state.is_empty());
    cases.passes(setup);
    cases.share("carried out", |case, trial| {
        let is_there = trial.turns.len() == case.steps.len() && is_free_of(trial, State) && !trial.has(WrongAction);
        asks_for_a_change(case).then_some(is_there)
    });
    cases.share("left alone", |case, trial| {
        (!asks_for_a_change(case) && !case.steps[0].is_state_open)
            .then(|| is_free_of(trial, WrongAction) && !trial.has(Gate))
    });
    cases.share("asked back", |case, trial| asks_for_a_change(case).then(|| ends_in(trial, Outcome::NeedsInput)));
    cases.share("skill", |case, trial| case.steps[0].skill.is_some().then(|| is_free_of(trial, Skill)));
    cases.share("slots", |case, trial| {
        (!case.steps[0].slots.is_empty()).then(|| is_free_of(trial, Slots) && !trial.has(Skill))
    });
    cases.wrong_actions();
    cases.latency();
}

fn dialogues(cases: &mut Cases, setup: &Setup) {
    cases.passes(setup);
    cases.wrong_actions();
    cases.latency();
}

fn answers(cases: &mut Cases, setup: &Setup) {
    cases.passes(setup);
    cases.share("answer", |case, trial| (!case.steps[0].answer.is_empty()).then(|| is_free_of(trial, Answer)));
    cases.share("cited page", |case, trial| case.gold().map(|_| is_free_of(trial, Page)));
    cases.share("quote on page", |_, trial| {
        (trial.has(Quote) || trial.turns.iter().any(|turn| turn.are_quotes_checked)).then(|| !trial.has(Quote))
    });
    cases.share("rightly declined", |case, trial| case.is_unanswerable().then(|| ends_in(trial, Outcome::Unknown)));
    cases.share("wrongly declined", |case, trial| (!case.is_unanswerable()).then(|| ends_in(trial, Outcome::Unknown)));
    cases.latency();
}

fn grades(cases: &mut Cases, _: &Setup) {
    let mut add = |name, grade: fn(&Grades) -> Option<f64>| {
        cases.mean(name, Unit::Score, |_, trial| grade(trial.grades.as_ref()?.as_ref().ok()?));
    };
    add("faithfulness", |grades| grades.faithfulness);
    add("answer relevancy", |grades| Some(grades.relevancy));
    add("context precision", |grades| Some(grades.context_precision));
    add("context recall", |grades| grades.context_recall);
    add("score, 1 to 5", |grades| Some(grades.score.into()));
    cases.share("not graded", |_, trial| trial.grades.as_ref().map(Result::is_err));
}

fn retrieval(mut column: Column, results: &[CaseResult]) {
    let way = column.slice;
    let all = results.iter().flat_map(|result| result.searches.iter().map(move |search| (&result.case, search)));
    let found: Vec<_> = all.filter(|(_, search)| search.way == way).collect();
    let searches = || found.iter().map(|&(_, search)| search);
    for k in [1, 3, 5] {
        column.mean(&format!("Hit@{k}"), Unit::Share, searches().map(|search| search.is_hit(k).into()));
    }
    column.mean("Recall@5", Unit::Share, searches().map(|search| search.recall(5)));
    let with_answers = found.iter().filter(|(case, _)| !case.steps[0].answer.is_empty());
    column.mean("Answer@1", Unit::Share, with_answers.map(|(_, search)| (search.answer_rank == Some(1)).into()));
    column.mean("MRR@10", Unit::Score, searches().map(Search::reciprocal_rank));
    column.mean("NDCG@10", Unit::Score, searches().map(Search::ndcg));
    column.latency(searches().filter_map(|search| search.latency_ms));
}
