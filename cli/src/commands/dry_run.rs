//! What `ask --dry-run` prints: how a sentence was read, and what would be done.

use glovebox_catalog::Catalog;
use glovebox_turn::Preview;
use serde_json::{Value, json};

use crate::output::{self, name};

pub(super) fn describe(Preview { plan, notes, prompts }: &Preview, catalog: &Catalog, text: &str) -> (Value, String) {
    let words = glovebox_nlu::words(catalog, text);
    let understanding = &plan.understanding;
    let calls: Vec<_> = plan.calls().map(|planned| &planned.call).collect();
    let waiting: Vec<_> =
        plan.waiting().iter().map(|action| json!({"skill": action.skill, "arguments": action.arguments()})).collect();
    let remarks: Vec<_> = plan.remarks().collect();

    let mut rows: Vec<[String; 2]> = Vec::new();
    let mut row = |kind: &str, what: String| rows.push([kind.into(), what]);
    row("tier", name(understanding.tier));
    if let Some(alert) = plan.alert() {
        row("danger", format!("{}, {}: {}", alert.danger, name(alert.urgency), alert.advice));
    }
    for ranked in &plan.ranking {
        let rank = name(ranked.rank);
        row("reading", format!("{rank}, at a confidence of {:.2}: {}", ranked.confidence, &text[ranked.span.clone()]));
    }
    words.iter().for_each(|word| row("word", format!("{}: {}", word.text, word.readings.join(", "))));
    for candidate in &understanding.candidates {
        let verdict = name(candidate.verdict);
        row("candidate", format!("{}: {verdict}, at a confidence of {:.2}", candidate.skill, candidate.confidence));
    }
    calls.iter().for_each(|call| row("call", format!("{} {}", call.tool, json!(call.arguments))));
    plan.waiting().iter().for_each(|action| row("confirm", format!("{} {}", action.skill, json!(action.arguments()))));
    plan.open_skills().for_each(|skill| row("ask about", skill.into()));
    remarks.iter().for_each(|remark| row("say", remark.to_string()));
    plan.question().into_iter().for_each(|question| row("search", question.into()));
    notes.iter().for_each(|note| row("note", note.clone()));
    let value = json!({
        "dry_run": true,
        "language": plan.language(),
        "tier": understanding.tier,
        "danger": plan.alert().map(|alert| &alert.danger),
        "urgency": plan.alert().map(|alert| alert.urgency),
        "readings": Vec::from_iter(plan.ranking.iter().map(|ranked| ranked.rank)),
        "words": words,
        "unknown_words": understanding.unknown_words,
        "candidates": understanding.candidates,
        "tool_calls": calls,
        "to_confirm": waiting,
        "to_ask_about": plan.open_skills().collect::<Vec<_>>(),
        "to_say": remarks,
        "manual_question": plan.question(),
        "notes": notes,
        "prompts": prompts,
    });
    (value, output::table(rows) + "Nothing was run.")
}
