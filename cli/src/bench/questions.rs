//! The way of a manual: its ingest, a start on its store, and its questions.

use anyhow::{Context, ensure};
use serde_json::{Value, json};

use super::manual::{Manual, Question};
use super::report::Report;
use super::samples::{Samples, timed};
use super::scratch::Scratch;
use super::server::{Client, Server, succeeded};

pub(super) fn measure_ingest(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let (mut times, mut contents) = (Samples::default(), Value::Null);
    for _ in 0..scratch.times(3) {
        let ms;
        (ms, contents) = scratch.ingest()?;
        times.0.push(ms / 1000.0);
    }
    let what = format!("Ingest of {} pages, as {} passages, p50", contents["pages"], contents["passages"]);
    report.add("ingest_s", &what, times.median());
    Ok(())
}

pub(super) fn measure_start(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let data = scratch.stocked()?;
    let question = reranked(&Server::start(scratch, &data)?.client("driver"), &scratch.manual.questions)?;
    let (mut ready, mut answered) = (Samples::default(), Samples::default());
    for _ in 0..scratch.times(9) {
        for (times, is_asked) in [(&mut ready, false), (&mut answered, true)] {
            // The server is handed out, so that its end is not timed.
            times.time(|| {
                let server = Server::start(scratch, &data)?;
                let client = server.client("driver");
                if is_asked { client.ask(question) } else { client.get("/ready") }?;
                Ok(server)
            })?;
        }
    }
    report.add("ready_ms", "From the start to /ready, p50", ready.median());
    report.add("first_answer_ms", "From the start to the first answer, p50", answered.median());
    report.workload.insert("first_question".into(), question.into());
    Ok(())
}

/// The first question that takes both the embedder and a reranker.
fn reranked<'a>(client: &Client, questions: &'a [Question]) -> anyhow::Result<&'a str> {
    for question in questions {
        let envelope = client.ask(&question.text)?;
        let routes = envelope["trace"]["retrieval"]["source"].as_array();
        if routes.is_some_and(|routes| ["dense", "rerank"].iter().all(|&route| routes.contains(&route.into()))) {
            return Ok(&question.text);
        }
    }
    None.context("no question reached the models. Are they questions of this manual? Does `glovebox doctor` pass?")
}

pub(super) fn measure(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let server = Server::start(scratch, &scratch.stocked()?)?;
    let (client, questions) = (server.client("driver"), &scratch.manual.questions);
    reranked(&client, questions)?;
    let mut times = Samples::default();
    for _ in 0..scratch.times(3) {
        times.0.extend(ask_each(&client, questions)?.0);
    }
    report.add("question_ms", "A question over HTTP, p50", times.median());
    report.add("question_p95_ms", "The same, p95", times.percentile(95));
    report.add(
        "hit_percent",
        "Questions whose first passage is of a right page",
        hit_percent(&client, &scratch.manual)?,
    );
    report.add("models_resident_mb", "Resident memory after the questions", server.resident_mb());
    Ok(())
}

pub(super) fn ask_each(client: &Client, questions: &[Question]) -> anyhow::Result<Samples> {
    let times = questions.iter().map(|question| Ok(timed(|| client.ask(&question.text))?.0));
    times.collect::<anyhow::Result<_>>().map(Samples)
}

pub(super) fn hit_percent(client: &Client, manual: &Manual) -> anyhow::Result<f64> {
    let mut hits = 0;
    for Question { text, pages } in &manual.questions {
        let found = succeeded(client.post("/api/v1/retrieve", &json!({"query": text}))?)?;
        let by_meaning = found["source"].as_array().is_some_and(|routes| routes.contains(&"dense".into()));
        ensure!(by_meaning, "{text:?} was searched without the embedder: {}", found["notes"]);
        let best = &found["pack"][0];
        hits += usize::from(best["document"] == manual.name && pages.iter().any(|&page| best["page"] == page));
    }
    Ok(100.0 * hits as f64 / manual.questions.len() as f64)
}
