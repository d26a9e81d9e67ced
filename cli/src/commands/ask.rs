use std::fmt::Write;
use std::io::IsTerminal;
use std::process::ExitCode;

use anyhow::Context;
use glovebox_core::dialogue::{Outcome, Plan};
use glovebox_service::App;
use glovebox_service::chat::{Envelope, TurnRequest};
use glovebox_store::Tenant;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::args::{Ask, Global};
use crate::output::{self, Output};

pub(crate) async fn run(global: &Global, args: Ask) -> anyhow::Result<ExitCode> {
    let app = super::open(global).await?;
    if !args.dry_run {
        super::install_sample(&app, &args.sample).await;
    }
    let mut conversation = Conversation { app, output: global.output(), session: args.session.clone(), args };
    let first = conversation.args.text.join(" ");
    if !conversation.args.interactive {
        return conversation.say(first).await.map(output::status);
    }

    let at_a_terminal = std::io::stdin().is_terminal();
    if at_a_terminal {
        eprintln!("Say a sentence a line. Ctrl-C ends the conversation.");
    }
    let mut lines = BufReader::new(tokio::io::stdin()).lines();
    let (mut line, mut is_ok) = (Some(first), true);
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
    args: Ask,
    output: Output,
    session: Option<String>,
}

impl Conversation {
    /// Whether the turn went without a failure.
    async fn say(&mut self, text: String) -> anyhow::Result<bool> {
        let request = TurnRequest {
            text,
            session_id: self.session.clone(),
            vehicle_id: Some(self.args.vehicle_id.clone()),
            user_id: self.args.user_id.clone(),
            seat: Some(self.args.seat),
            model: self.args.model.clone(),
        };
        if self.args.dry_run {
            let plan = self.app.chat.preview(&Tenant::default(), &request).await?;
            let (value, text) = describe_plan(&plan);
            return self.output.show(&value, || text).map(|()| true);
        }
        let envelope = self.app.chat.turn(&Tenant::default(), request, None).await?;
        self.output.show(&envelope, || describe(&envelope, self.args.show_evidence))?;
        for note in &envelope.trace.notes {
            eprintln!("note: {note}");
        }
        let waits = envelope.confirmation.is_some() || !envelope.missing_slots.is_empty();
        if waits && self.session.is_none() && !self.args.interactive && !self.output.json {
            eprintln!(
                "To answer within a minute, ask again with --session {}; or talk with `ask -i`.",
                envelope.session_id
            );
        }
        self.session = Some(envelope.session_id);
        Ok(envelope.outcome != Outcome::Failed)
    }
}

fn describe(envelope: &Envelope, show_evidence: bool) -> String {
    let mut text = format!("{}\n", envelope.answer);
    for (number, citation) in (1..).zip(&envelope.citations) {
        let _ = writeln!(
            text,
            "  [{number}] {}, page {} of the file: {}",
            citation.document, citation.page, citation.section
        );
    }
    for retrieval in envelope.trace.retrieval.iter().filter(|_| show_evidence) {
        let _ = writeln!(text, "\nEvidence, by {}:", json!(retrieval.source));
        for passage in &retrieval.pack {
            let _ = writeln!(
                text,
                "  {:.2}  {}, page {}: {}",
                passage.score, passage.document, passage.page, passage.section
            );
            let _ = writeln!(text, "        {}", passage.text.replace('\n', "\n        "));
        }
    }
    text
}

fn describe_plan(plan: &Plan) -> (Value, String) {
    let calls: Vec<_> = plan.calls().map(|planned| &planned.call).collect();
    let waiting: Vec<_> =
        plan.waiting().iter().map(|action| json!({"skill": action.skill, "arguments": action.arguments()})).collect();
    let remarks: Vec<_> = plan.remarks().collect();
    let mut rows: Vec<[String; 2]> = Vec::new();
    let mut row = |kind: &str, what: String| rows.push([kind.into(), what]);
    calls.iter().for_each(|call| row("call", format!("{} {}", call.tool, json!(call.arguments))));
    plan.waiting().iter().for_each(|action| row("confirm", format!("{} {}", action.skill, json!(action.arguments()))));
    plan.open_skills().for_each(|skill| row("ask about", skill.into()));
    remarks.iter().for_each(|remark| row("say", remark.to_string()));
    plan.question().into_iter().for_each(|question| row("search", question.into()));
    plan.unknown_words.iter().for_each(|word| row("unknown word", word.clone()));
    let value = json!({
        "dry_run": true,
        "language": plan.language(),
        "tool_calls": calls,
        "to_confirm": waiting,
        "to_ask_about": plan.open_skills().collect::<Vec<_>>(),
        "to_say": remarks,
        "manual_question": plan.question(),
        "unknown_words": plan.unknown_words,
    });
    (value, output::table(rows) + "Nothing was run.")
}
