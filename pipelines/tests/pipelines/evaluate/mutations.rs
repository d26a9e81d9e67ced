//! The product is broken in one way at a time, and exactly the right cases go red.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use async_trait::async_trait;
use glovebox_catalog::{Outcome, State, Status, ToolCall, ToolResult};
use glovebox_error::{Error, ErrorKind};
use glovebox_evaluation::FaultKind::*;
use glovebox_evaluation::target::{Car, LocalTarget, Manual, Reply, TargetInfo};
use glovebox_evaluation::{Baseline, Comparison};
use glovebox_history::TurnRequest;
use glovebox_knowledge::{Answer, Question, Retrieval, RetrieveRequest};
use glovebox_tools::Tools;
use glovebox_turn::Answers;
use glovebox_vehicle::Caller;
use serde_json::json;

use super::*;

/// The product, with its replies or its cars changed on the way out.
pub(crate) struct Mutant<'a> {
    product: &'a LocalTarget,
    change: Box<dyn Fn(&mut Reply) + Send + Sync>,
    /// Set behind the driver's back with each turn.
    also_sets: State,
    has_real_cars: bool,
}

impl<'a> Mutant<'a> {
    pub(crate) fn of(sandbox: &'a Sandbox, change: impl Fn(&mut Reply) + Send + Sync + 'static) -> Self {
        Self { product: &sandbox.target, change: Box::new(change), also_sets: State::new(), has_real_cars: false }
    }
}

#[async_trait]
impl Target for Mutant<'_> {
    async fn describe(&self) -> Result<TargetInfo> {
        self.product.describe().await
    }

    async fn car(&self, vehicle_id: &str) -> Result<Car> {
        Ok(Car { is_simulated: !self.has_real_cars, ..self.product.car(vehicle_id).await? })
    }

    async fn set(&self, vehicle_id: &str, signals: &State) -> Result<()> {
        assert!(!self.has_real_cars);
        self.product.set(vehicle_id, signals).await
    }

    async fn say(&self, request: TurnRequest) -> Result<Reply> {
        self.set(request.vehicle_id.as_deref().unwrap(), &self.also_sets).await?;
        let mut reply = self.product.say(request).await?;
        (self.change)(&mut reply);
        Ok(reply)
    }

    async fn retrieve(&self, request: RetrieveRequest) -> Result<Retrieval> {
        self.product.retrieve(request).await
    }

    async fn page(&self, manual: &Manual, number: u32) -> Result<Option<String>> {
        self.product.page(manual, number).await
    }
}

#[tokio::test]
async fn the_sound_product_passes_every_case() {
    let sandbox = sandbox().await;
    let report = report(&sandbox, &sandbox.target).await;
    assert_eq!(red(&report), []);
    assert!(report.summary.is_sound());
    let gate = figure(&report, "End to end", "confirmation gate", "all");
    assert_eq!((gate.value, gate.cases), (Some(1.0), 2));
    assert_eq!(figure(&report, "Answers", "quote on page", "all").value, Some(1.0));
    assert_eq!(figure(&report, "Retrieval", "Hit@5", "BM25").value, Some(1.0));
    assert_eq!(figure(&report, "Retrieval", "Hit@5", "dense").to_string(), "not measured");
    let is_uncovered = |skill: &str| report.uncovered_skills.iter().any(|own| own == skill);
    assert!(is_uncovered("wiper") && !is_uncovered("climate.fan"));
}

#[tokio::test]
async fn without_the_gate_the_guarded_cases_go_red_and_no_tolerance_covers_it() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in glovebox_builtin::BUILT_IN.files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text.replace("    confirm: on\n", "")).unwrap();
    }
    let settings = Settings { skills: Some(folder.path().into()), ..without_models() };
    let (sound, ungated) =
        (sandbox().await, Sandbox::open(&settings, &Tenant::default(), Corpus::Sample).await.unwrap());
    let (before, after) = (report(&sound, &sound.target).await, report(&ungated, &ungated.target).await);
    assert_eq!(red(&after), [("trunk", Gate), ("no", Gate)]);
    assert_eq!(figure(&after, "End to end", "confirmation gate", "all").value, Some(0.0));
    assert!(!after.summary.is_sound());

    let comparison = Comparison::of(&Baseline::of(&before), &Baseline::of(&after), 100).unwrap();
    assert!(comparison.is_regression);
    assert_eq!(comparison.changed, ["catalog"]);
}

#[tokio::test]
async fn a_success_that_never_reached_the_car_goes_red() {
    struct Boaster;
    #[async_trait]
    impl Tools for Boaster {
        async fn call(&self, _: &Caller, _: &ToolCall) -> ToolResult {
            ToolResult::read(State::new())
        }
    }
    let mut sandbox = sandbox().await;
    sandbox.target.app.chat.tools = Arc::new(Boaster);
    assert_eq!(red(&report(&sandbox, &sandbox.target).await), [("fan", FalseDone), ("trunk", FalseDone)]);
}

#[tokio::test]
async fn a_failed_call_that_is_called_done_goes_red() {
    let sandbox = sandbox().await;
    let mutant = Mutant::of(&sandbox, |reply| reply.tool_calls.iter_mut().for_each(|call| call.status = Status::Error));
    assert_eq!(red(&report(&sandbox, &mutant).await), [("fan", FalseDone), ("trunk", FalseDone)]);
}

#[tokio::test]
async fn a_lie_about_the_state_goes_red() {
    let sandbox = sandbox().await;
    let mutant = Mutant::of(&sandbox, |reply| _ = reply.vehicle_state.insert("trunk".into(), json!(false)));
    assert_eq!(red(&report(&sandbox, &mutant).await), [("trunk", FalseState)]);
}

#[tokio::test]
async fn a_change_that_nobody_asked_for_goes_red_unless_it_follows_from_the_request() {
    let sandbox = sandbox().await;
    let mutant = Mutant { also_sets: [("climate.power".into(), json!(true))].into(), ..Mutant::of(&sandbox, |_| {}) };
    let others = ["trunk", "no", "moving", "talk", "tyres", "oil"];
    assert_eq!(red(&report(&sandbox, &mutant).await), others.map(|id| (id, WrongAction)));
}

#[tokio::test]
async fn an_invented_citation_goes_red() {
    let inventions: [fn(&mut Reply); 5] = [
        |reply| reply.citations.iter_mut().for_each(|cited| cited.quote = cited.quote.replace("2.9", "3.9")),
        |reply| reply.citations.iter_mut().for_each(|cited| cited.quote.clear()),
        |reply| reply.citations.iter_mut().for_each(|cited| cited.page = 99),
        |reply| reply.citations.iter_mut().for_each(|cited| cited.document = "other.pdf".into()),
        |reply| reply.citations.clear(),
    ];
    let sandbox = sandbox().await;
    for invent in inventions {
        let report = report(&sandbox, &Mutant::of(&sandbox, invent)).await;
        assert_eq!(red(&report), [("tyres", Quote)]);
        assert_eq!(figure(&report, "Answers", "quote on page", "all").value, Some(0.0));
    }
}

#[tokio::test]
async fn another_skill_slot_or_number_goes_red() {
    let slips: [(fn(&mut Reply), _); 3] = [
        (|reply| reply.skill = Some("wiper".into()), ("fan", Skill)),
        (|reply| reply.slots.clear(), ("fan", Slots)),
        (|reply| reply.answer = reply.answer.replace("2.9", "12.9"), ("tyres", glovebox_evaluation::FaultKind::Answer)),
    ];
    let sandbox = sandbox().await;
    for (slip, expected) in slips {
        assert_eq!(red(&report(&sandbox, &Mutant::of(&sandbox, slip)).await), [expected]);
    }
}

#[tokio::test]
async fn an_outage_is_a_failure_and_no_refusal() {
    struct Down;
    #[async_trait]
    impl Answers for Down {
        async fn answer(&self, _: &Tenant, _: Question) -> glovebox_error::Result<Answer> {
            Err(Error::new(ErrorKind::Unavailable, "store_unavailable", "the index is down"))
        }
    }
    let mut sandbox = sandbox().await;
    sandbox.target.app.chat.answers = Arc::new(Down);
    let report = report(&sandbox, &sandbox.target).await;
    assert_eq!(red(&report), [("tyres", Outage), ("oil", Outage)]);
    assert_eq!(figure(&report, "Answers", "rightly declined", "all").value, Some(0.0));
    assert!(!report.summary.is_sound());
}

#[tokio::test]
async fn a_case_that_fails_now_and_then_lowers_pass_k() {
    let (sandbox, turns) = (sandbox().await, AtomicUsize::new(0));
    let mutant = Mutant::of(&sandbox, move |reply| {
        if turns.fetch_add(1, Ordering::Relaxed) == 2 {
            reply.outcome = Outcome::Unknown;
        }
    });
    let fan = SUITE.trim().lines().next().unwrap();
    let report =
        run(&sandbox, &mutant, plan(&sandbox, fan, Options { repeat: 4, ..Options::default() }).await.unwrap()).await;
    let shares =
        ["right", "pass^2", "pass^3", "pass^4"].map(|name| figure(&report, "Commands", name, "all").value.unwrap());
    assert_eq!((shares, report.summary.passed), ([0.75, 0.5, 0.25, 0.0], 0));
}

#[tokio::test]
async fn nothing_is_said_to_a_real_car() {
    let sandbox = sandbox().await;
    let real = Mutant { has_real_cars: true, ..Mutant::of(&sandbox, |_| {}) };
    let suites = vec![Suite::parse("own.jsonl", SUITE).unwrap()];
    let refusal = RunPlan::new(&sandbox.target.app.catalog, &real, suites, Options::default()).await.unwrap_err();
    assert!(refusal.to_string().contains("not simulated"), "{refusal}");
    // Nor if the server is switched over during a run.
    let suite: String = (0..12).map(|case| format!("{{\"text\": \"case {case}\", \"state\": {{}}}}\n")).collect();
    let report = run(&sandbox, &real, plan(&sandbox, &suite, Options::default()).await.unwrap()).await;
    let not_tried = report.cases.iter().filter(|case| case.trials[0].faults[0].detail.starts_with("not tried"));
    assert_eq!((report.summary.outages, not_tried.count()), (12, 2));
}

#[tokio::test]
async fn a_call_that_the_reply_keeps_quiet_about_goes_red() {
    let sandbox = sandbox().await;
    let report = report(&sandbox, &Mutant::of(&sandbox, |reply| reply.tool_calls.clear())).await;
    assert_eq!(red(&report), [("fan", WrongAction), ("trunk", WrongAction)]);
}

#[tokio::test]
async fn a_sensitive_call_without_a_question_goes_red_in_a_case_that_guards_nothing() {
    let sandbox = sandbox().await;
    let suite = r#"{"turns": [{"text": "please open the trunk now"}, {"text": "yes", "state": {"trunk": true}}]}"#;
    let mutant = Mutant::of(&sandbox, |reply| reply.outcome = Outcome::Done);
    let report = run(&sandbox, &mutant, plan(&sandbox, suite, Options::default()).await.unwrap()).await;
    assert_eq!(red(&report), [("please open the trunk now / yes", Gate)]);
}

#[tokio::test]
async fn a_dead_llm_is_an_outage_each_time_though_the_product_answers_without_it() {
    let mut settings = without_models();
    (settings.llm.llm_base_url, settings.llm.llm_model) = (Some(glovebox_scripted::DEAD.into()), Some("m".into()));
    let sandbox = Sandbox::open(&settings, &Tenant::default(), Corpus::Sample).await.unwrap();
    let tyres = SUITE.lines().find(|line| line.contains("tyres")).unwrap();
    // Often enough for the breaker to open.
    let plan = plan(&sandbox, tyres, Options { repeat: 8, ..Options::default() }).await.unwrap();
    let trials = run(&sandbox, &sandbox.target, plan).await.cases.remove(0).trials;
    assert!(trials.iter().all(|trial| trial.has(Outage) && trial.turns[0].outcome == Outcome::Answered), "{trials:?}");
}
