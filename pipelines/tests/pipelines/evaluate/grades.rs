use glovebox_evaluation::Grader;
use glovebox_llm::LlmSettings;
use glovebox_scripted::{Reply, Scripted};
use serde_json::json;

use super::*;

const GRADES: [&str; 6] =
    ["faithfulness", "answer relevancy", "context precision", "context recall", "score, 1 to 5", "not graded"];

fn settings(server: &Scripted) -> LlmSettings {
    LlmSettings { llm_base_url: Some(server.url.clone()), llm_model: Some("judge-1".into()), ..LlmSettings::default() }
}

async fn graded(grader: Option<&Grader>) -> (Report, [Option<f64>; 6]) {
    let sandbox = sandbox().await;
    let plan = plan(&sandbox, SUITE, Options::default()).await.unwrap().graded_by(grader);
    let runner = Runner { grader, ..Runner::local(&sandbox.target, &plan.setup) };
    let results = evaluate::run(runner, &plan.cases, &|_, _, _| {}).await;
    let report = Report::new(plan, results);
    let values = GRADES.map(|name| figure(&report, "Answers, by an LLM", name, "all").value);
    (report, values)
}

#[tokio::test]
async fn the_figures_are_counted_from_what_the_model_found() {
    let claims = [true, true, false, true].map(|supported| json!({"claim": "x", "supported": supported}));
    let findings = json!({"claims": claims, "relevancy": "partial", "useful_passages": [4, 1, 4, 77], "facts_in_passages": [1, 2], "score": 4});
    let server = Scripted::replying([Reply::says(findings)]);
    let (report, values) = graded(Grader::new(&settings(&server), None).unwrap().as_ref()).await;
    assert_eq!(values, [0.75, 0.5, 0.75, 1.0, 4.0, 0.0].map(Some));
    assert!(report.summary.setup.judge.unwrap().starts_with("judge-1"));

    // Only the question that has an answer is graded, and what was said is data.
    let [request] = &server.requests()[..] else { panic!("{:?}", server.requests()) };
    assert_eq!(request.data()["facts"], json!([{"number": 1, "text": "2.9 bar"}]));
    assert!(request.data()["passages"][0]["text"].as_str().unwrap().contains("2.9 bar"));
    assert!(!request.system().contains("tyre"));
}

#[tokio::test]
async fn a_judge_that_fails_gives_no_grade_and_decides_no_case() {
    let beyond = json!({"claims": [], "relevancy": "full", "useful_passages": [], "facts_in_passages": [], "score": 9});
    for reply in [Reply::says(beyond), Reply::says("Looks good!"), Reply::error(401, "no")] {
        let server = Scripted::replying([reply]);
        let (report, values) = graded(Grader::new(&settings(&server), None).unwrap().as_ref()).await;
        assert_eq!((values, red(&report)), ([None, None, None, None, None, Some(1.0)], vec![]));
        assert!(report.summary.setup.notes.iter().any(|note| note.contains("could not grade")));
    }
}

#[tokio::test]
async fn without_an_llm_nothing_is_measured() {
    assert!(Grader::new(&LlmSettings::default(), None).unwrap().is_none());
    assert!(Grader::new(&LlmSettings::default(), Some("big")).is_err());
    assert!(Grader::new(&settings(&Scripted::replying([Reply::Drops])), Some("none")).unwrap().is_none());
    assert_eq!(graded(None).await.1, [None; 6]);
}
