//! `glovebox docs`: the stored manuals, their versions and their fact sheets.

use std::process::ExitCode;

use anyhow::{Context, ensure};
use glovebox_error::Error;
use glovebox_knowledge::{Clearance, Document, DocumentVersion, FactSheet, Manuals, NewPin};
use glovebox_store::Tenant;
use serde_json::json;

use crate::args::{Docs, Global, PinArgs};
use crate::output::table;

pub(crate) async fn run(global: &Global, command: Docs) -> anyhow::Result<ExitCode> {
    let app = super::open(global).await?;
    let manuals = &app.manuals;
    let tenant = global.tenant();
    match command {
        Docs::List => {
            let documents = manuals.documents(&tenant).await?;
            global.succeed(&json!({"documents": documents}), || listing(&documents))
        }
        Docs::Rm { id } => {
            let removed = manuals.remove(&tenant, &id).await?;
            global.succeed(&removed, || format!("Removed {} with all its versions.", removed.name))
        }
        Docs::Versions { id } => {
            let versions = manuals.versions(&tenant, &id).await?;
            global.succeed(&json!({"versions": versions}), || history(&versions))
        }
        Docs::Accept { id, readers } => {
            let held = held_job(manuals, &tenant, &id).await?;
            let job = manuals.accept(&tenant, &held, super::groups(readers.for_groups)?).await?;
            super::ingest::run_queued(global, &app, job).await
        }
        Docs::Discard { id } => {
            let held = held_job(manuals, &tenant, &id).await?;
            let kept = manuals.discard(&tenant, &held).await?;
            global.succeed(&kept, || format!("Discarded. {} stays at version {}.", kept.name, kept.version))
        }
        Docs::Rollback { id, version, readers } => {
            let current = manuals.document(&tenant, &id).await?;
            ensure!(version.is_some() || current.version > 1, "{} has no earlier version", current.name);
            let groups = super::groups(readers.for_groups)?;
            let job = manuals.roll_back(&tenant, &id, version.unwrap_or(current.version - 1), groups).await;
            super::ingest::run_queued(global, &app, job?).await
        }
        Docs::Figure { id, name } => {
            let picture = manuals.figure(&tenant, &Clearance::All, &id, &name).await?;
            std::fs::write(&name, picture.bytes).with_context(|| format!("{name} cannot be written"))?;
            global.succeed(&json!({"file": name}), || format!("Saved {name}."))
        }
        Docs::Facts { id } => {
            let sheet = manuals.fact_sheet(&tenant, &Clearance::All, &id).await?;
            global.succeed(&sheet, || fact_sheet(&sheet))
        }
        Docs::Pin { id, pin: PinArgs { page, quote, topic, question, value, variant } } => {
            let pin = manuals.pin(&tenant, &id, NewPin { topic, question, page, quote, value, variant }).await?;
            global.succeed(&pin, || format!("Pinned to page {}, id {}.", pin.page, pin.id))
        }
        Docs::Unpin { id, pin_id } => {
            manuals.unpin(&tenant, &id, &pin_id).await?;
            global.succeed(&json!({"id": pin_id}), || format!("Removed the pin {pin_id}."))
        }
    }
}

fn fact_sheet(sheet: &FactSheet) -> String {
    let cell = |text: Option<&str>| text.unwrap_or("-").split_whitespace().collect::<Vec<_>>().join(" ");
    let mut facts = vec![["TOPIC", "VALUE", "VARIANT", "PAGE", "QUOTE"].map(String::from)];
    for topic in &sheet.topics {
        for fact in &topic.facts {
            let mark = if fact.pin.is_some() { " (pinned)" } else { "" };
            let [value, variant] = [&fact.value, &fact.variant].map(|text| cell(text.as_deref()));
            facts.push([format!("{}{mark}", topic.id), value, variant, fact.page.to_string(), cell(Some(&fact.quote))]);
        }
    }
    let mut pins = vec![["PIN", "FOR", "PAGE", "QUOTE"].map(String::from)];
    for pin in &sheet.pins {
        let mark = if pin.stale { " (stale: this version lacks the quote)" } else { "" };
        let subject = cell(pin.topic.as_deref().or(pin.question.as_deref()));
        pins.push([pin.id.clone(), subject, pin.page.to_string(), cell(Some(&pin.quote)) + mark]);
    }
    let missing: Vec<_> = sheet.topics.iter().filter(|topic| topic.facts.is_empty()).map(|topic| &*topic.id).collect();
    let not_drawn = "The facts are not drawn yet. That needs the models and the manual's vectors: \
                     `glovebox serve` makes up for it, and so does `glovebox reindex`.";
    let parts = [
        Some(format!("The fact sheet of version {}", sheet.version)),
        (!sheet.drawn).then(|| not_drawn.to_owned()),
        (facts.len() > 1).then(|| table(facts)),
        (sheet.drawn && !missing.is_empty()).then(|| format!("Not found: {}", missing.join(", "))),
        (pins.len() > 1).then(|| table(pins)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

async fn held_job(manuals: &Manuals, tenant: &Tenant, id: &str) -> Result<String, Error> {
    let Document { name, held, .. } = manuals.document(tenant, id).await?;
    let none = || Error::not_found("not_held", format!("no upload of {name} is held"));
    held.map(|held| held.job_id).ok_or_else(none)
}

fn history(versions: &[DocumentVersion]) -> String {
    let rows = versions.iter().map(|version| {
        let rollback = version.restored_from.map(|number| format!("rollback to version {number}"));
        let source = rollback.or_else(|| version.source.clone()).unwrap_or_else(|| "upload".into());
        [version.version.to_string(), version.pages.to_string(), version.published_at.clone(), source]
    });
    table([["VERSION", "PAGES", "PUBLISHED", "SOURCE"].map(String::from)].into_iter().chain(rows))
}

fn listing(documents: &[Document]) -> String {
    if documents.is_empty() {
        return "There is no manual yet. Add one with `glovebox ingest FILE`.".into();
    }
    let rows = documents.iter().map(|document| {
        let sample = if document.sample { " (sample)" } else { "" };
        let groups: String = document.groups.iter().map(|group| format!(" [{group}]")).collect();
        let advice = if document.outdated { " (run `glovebox reindex`)" } else { "" };
        let held = if document.held.is_some() { " (an upload is held: `docs accept` or `docs discard`)" } else { "" };
        let name = format!("{}{sample}{groups}{advice}{held}", document.name);
        let model = document.model.clone().unwrap_or_else(|| "-".into());
        [document.id.clone(), document.version.to_string(), document.pages.to_string(), model, name]
    });
    table([["ID", "VERSION", "PAGES", "MODEL", "NAME"].map(String::from)].into_iter().chain(rows))
}
