//! The way of a manual: its ingest, a start on its store, and its questions.

use anyhow::Context;
use serde_json::Value;

use super::manual::{Manual, Question};
use super::server::{Client, Server};
use super::{Report, Samples, Scratch};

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
        if took_both_models(&client.ask(&question.text)?) {
            return Ok(&question.text);
        }
    }
    None.context("no question reached the models. Are they questions of this manual? Does `glovebox doctor` pass?")
}

fn took_both_models(envelope: &Value) -> bool {
    let routes = envelope["trace"]["retrieval"]["source"].as_array();
    routes.is_some_and(|routes| ["dense", "rerank"].iter().all(|&route| routes.contains(&route.into())))
}

pub(super) fn measure(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let server = Server::start(scratch, &scratch.stocked()?)?;
    let (client, manual, mut asked) = (server.client("driver"), &scratch.manual, Asked::default());
    reranked(&client, &manual.questions)?;
    for question in manual.questions.iter().cycle().take(scratch.times(3) * manual.questions.len()) {
        asked.ask(&client, manual, question)?;
    }
    report.add("question_ms", "A question over HTTP, p50", asked.times.median());
    report.add("question_p95_ms", "The same, p95", asked.times.percentile(95));
    report.add("hit_percent", "Questions whose first passage is of a right page", asked.hit_percent());
    report.add("reranked_percent", "Questions that took the embedder and a reranker", asked.percent(asked.reranked));
    report.add("models_resident_mb", "Resident memory after the questions", server.resident_mb());
    Ok(())
}

pub(super) fn warm_up(client: &Client, questions: &[Question]) -> anyhow::Result<()> {
    reranked(client, questions)?;
    questions.iter().try_for_each(|question| client.ask(&question.text).map(drop))
}

/// Times and hits, of the very same turns.
#[derive(Default)]
pub(super) struct Asked {
    pub times: Samples,
    hits: usize,
    reranked: usize,
}

impl Asked {
    pub(super) fn ask(&mut self, client: &Client, manual: &Manual, question: &Question) -> anyhow::Result<()> {
        let envelope = self.times.time(|| client.ask(&question.text))?;
        let best = &envelope["trace"]["retrieval"]["pack"][0];
        let is_hit = best["document"] == manual.name && question.pages.iter().any(|&page| best["page"] == page);
        self.hits += usize::from(is_hit);
        self.reranked += usize::from(took_both_models(&envelope));
        Ok(())
    }

    pub(super) fn hit_percent(&self) -> f64 {
        self.percent(self.hits)
    }

    fn percent(&self, count: usize) -> f64 {
        100.0 * count as f64 / self.times.0.len() as f64
    }
}
