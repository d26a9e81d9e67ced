use std::process::ExitCode;

use anyhow::Context;
use glovebox_knowledge::{Clearance, Document};
use glovebox_service::Error;
use serde_json::json;

use crate::args::{Docs, Global};
use crate::output::table;

pub(crate) async fn run(global: &Global, command: Docs) -> anyhow::Result<ExitCode> {
    let (manuals, tenant) = (super::open(global).await?.manuals, global.tenant());
    match command {
        Docs::List => {
            let documents = manuals.documents(&tenant).await.map_err(Error::from)?;
            global.output().show(&json!({"documents": documents}), || listing(&documents))?;
        }
        Docs::Rm { id } => {
            let removed = manuals.remove(&tenant, &id).await.map_err(Error::from)?;
            global.output().show(&removed, || format!("Removed {} with all its versions.", removed.name))?;
        }
        Docs::Figure { id, name } => {
            let picture = manuals.figure(&tenant, &Clearance::All, &id, &name).await.map_err(Error::from)?;
            std::fs::write(&name, picture.bytes).with_context(|| format!("{name} cannot be written"))?;
            global.output().show(&json!({"file": name}), || format!("Saved {name}."))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn listing(documents: &[Document]) -> String {
    if documents.is_empty() {
        return "There is no manual yet. Add one with `glovebox ingest FILE`.".into();
    }
    let rows = documents.iter().map(|document| {
        let sample = if document.sample { " (sample)" } else { "" };
        let groups: String = document.groups.iter().map(|group| format!(" [{group}]")).collect();
        let advice = if document.outdated { " (run `glovebox reindex`)" } else { "" };
        let name = format!("{}{sample}{groups}{advice}", document.name);
        let model = document.model.clone().unwrap_or_else(|| "-".into());
        [document.id.clone(), document.version.to_string(), document.pages.to_string(), model, name]
    });
    table([["ID", "VERSION", "PAGES", "MODEL", "NAME"].map(String::from)].into_iter().chain(rows))
}
