//! `glovebox ask`: one turn, or a conversation on standard input.

use std::fmt::Write;
use std::io::IsTerminal;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use glovebox_access::Principal;
use glovebox_app::App;
use glovebox_catalog::{Outcome, PROFILE};
use glovebox_history::{Envelope, TurnRequest};
use glovebox_knowledge::{Citation, Timings};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, BufReader};

use super::lazy_manuals::LazyManuals;
use crate::args::{Ask, Global};
use crate::output::{self, Output};

pub(crate) async fn run(global: &Global, args: Ask) -> anyhow::Result<ExitCode> {
    let mut app = super::open(global).await?;
    app.chat.shows_prompts = args.show_prompt;
    let needs_an_llm = args.show_prompt && app.chat.assistant.is_none();
    anyhow::ensure!(!needs_an_llm, "--show-prompt needs an LLM: set GLOVEBOX_LLM_BASE_URL. Its server need not be up");
    app.chat.answers = Arc::new(LazyManuals::new(app.clone(), args.sample));
    if let Some(profile) = &args.profile {
        let car =
            app.history.vehicle_for(&global.operator(), args.vehicle_id.as_deref(), args.session.as_deref()).await?;
        app.vehicles.patch(&global.tenant(), &car, [(PROFILE.into(), json!(profile))].into()).await?;
    }
    let mut conversation = Conversation { app, who: global.operator(), output: global.output(), args };
    let first = conversation.args.text.join(" ");
    if !conversation.args.interactive {
        return conversation.say(first).await.map(output::status);
    }

    let at_a_terminal = std::io::stdin().is_terminal();
    if at_a_terminal {
        eprintln!("Say a sentence a line. Ctrl-C ends the conversation.");
    }
    let mut lines = BufReader::new(tokio::io::stdin()).lines();
    let mut line = Some(first);
    let mut is_ok = true;
    while let Some(text) = line {
        if !text.trim().is_empty() {
            // One bad line does not end a conversation.
            is_ok &= conversation.say(text).await.inspect_err(|error| conversation.output.fail(error)).unwrap_or(false);
        }
        if at_a_terminal {
            eprint!("> ");
        }
        line = lines.next_line().await.context("standard input cannot be read; it must be UTF-8")?;
    }
    Ok(output::status(is_ok))
}

struct Conversation {
    app: App,
    who: Principal,
    /// Its session becomes that of the last turn.
    args: Ask,
    output: Output,
}

impl Conversation {
    fn prompts(&self, prompts: &[String]) -> String {
        if self.args.show_prompt && prompts.is_empty() {
            eprintln!("note: this sentence needed no prompt");
        }
        prompts.iter().map(|prompt| format!("{prompt}\n\n")).collect()
    }

    /// Whether the turn went without a failure.
    async fn say(&mut self, text: String) -> anyhow::Result<bool> {
        let request = TurnRequest {
            text,
            session_id: self.args.session.clone(),
            vehicle_id: self.args.vehicle_id.clone(),
            user_id: self.args.user_id.clone(),
            seat: Some(self.args.seat),
            model: self.args.model.clone(),
            routes: self.args.routes.clone(),
            top_k: self.args.top_k,
            provider: self.args.provider.clone(),
            ..TurnRequest::default()
        };
        if self.args.dry_run {
            let planned = self.app.chat.preview(&self.who, &request).await?;
            let (value, text) = super::dry_run::describe(&planned, &self.app.catalog, &request.text);
            return self.output.show(&value, || self.prompts(&planned.prompts) + &text).map(|()| true);
        }
        let envelope = self.app.chat.turn(&self.who, request, None).await?;
        self.output.show(&envelope, || {
            self.prompts(&envelope.trace.prompts) + &describe(&envelope, self.args.show_evidence)
        })?;
        for note in &envelope.trace.notes {
            eprintln!("note: {note}");
        }
        let waits = envelope.confirmation.is_some() || !envelope.missing_slots.is_empty();
        if waits && self.args.session.is_none() && !self.args.interactive && !self.output.json {
            let session = &envelope.session_id;
            eprintln!("To answer within a minute, ask again with --session {session}; or talk with `ask -i`.");
        }
        self.args.session = Some(envelope.session_id);
        Ok(envelope.outcome != Outcome::Failed)
    }
}

fn describe(envelope: &Envelope, show_evidence: bool) -> String {
    let mut text = format!("{}\n", envelope.answer);
    for (number, citation) in (1..).zip(&envelope.citations) {
        let Citation { document, document_id, page, section, .. } = citation;
        let printed = citation.page_label.as_ref().map(|label| format!(", printed as {label}")).unwrap_or_default();
        let _ = writeln!(text, "  [{number}] {document}, page {page} of the file{printed}: {section}");
        for figure in &citation.figures {
            let _ = writeln!(text, "      figure: glovebox docs figure {document_id} {}", figure.name);
        }
    }
    for retrieval in envelope.trace.retrieval.iter().filter(|_| show_evidence) {
        let Timings { bm25_ms, dense_ms, rerank_ms } = retrieval.timings;
        let times = format!("bm25 {bm25_ms:.0} ms, dense {dense_ms:.0} ms, rerank {rerank_ms:.0} ms");
        let _ = writeln!(text, "\nEvidence for {:?}, by {} ({times}):", retrieval.query, json!(retrieval.source));
        for passage in &retrieval.pack {
            let ranks = [passage.bm25_rank, passage.dense_rank, passage.rerank_rank];
            let [bm25, dense, rerank] = ranks.map(|rank| rank.map_or("-".into(), |rank| rank.to_string()));
            let place = format!("{}, page {}: {}", passage.document, passage.page, passage.section);
            let _ = writeln!(text, "  {:.2}  bm25 {bm25}, dense {dense}, rerank {rerank}  {place}", passage.score);
            let _ = writeln!(text, "        {}", passage.text.replace('\n', "\n        "));
        }
    }
    text
}
