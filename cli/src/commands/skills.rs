//! `glovebox skills`: lists, checks and exports the catalog.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use glovebox_app::Settings;
use glovebox_app::catalog::{self, CatalogCounts, SkillEntry};
use glovebox_builtin::BUILT_IN;
use glovebox_catalog::Catalog;
use serde_json::json;

use crate::args::{Global, Skills};
use crate::output::table;

pub(crate) fn run(global: &Global, command: Skills) -> anyhow::Result<ExitCode> {
    let settings = global.settings();
    match command {
        Skills::List => list(global, &settings.load_catalog()?),
        Skills::Check { dir } => check(global, &Settings { skills: dir.or(settings.skills), ..settings }),
        Skills::Export { dir } => {
            export(&dir).with_context(|| format!("the catalog cannot be written to {}", dir.display()))?;
            global
                .succeed(&json!({"dir": dir}), || format!("Wrote the catalog. Use it with --skills {}", dir.display()))
        }
    }
}

pub(super) fn summary(catalog: &Catalog) -> String {
    let CatalogCounts { skills, tools, signals, .. } = catalog::describe(catalog).counts;
    format!("{skills} skills, {tools} tools, {signals} signals, hash {}", catalog.hash())
}

fn list(global: &Global, catalog: &Catalog) -> anyhow::Result<ExitCode> {
    let described = catalog::describe(catalog);
    let row = |skill: &SkillEntry| {
        let (tool, values) = match &skill.tool {
            Some(tool) => (tool.clone(), skill.values.clone() + if skill.sensitive { "; confirmed" } else { "" }),
            None if skill.sensor => ("(sensor)".into(), skill.values.clone()),
            None => ("(always refused)".into(), String::new()),
        };
        [skill.domain.clone(), skill.id.clone(), tool, values]
    };
    let rows =
        [["DOMAIN", "SKILL", "TOOL", "VALUES"].map(String::from)].into_iter().chain(described.skills.iter().map(row));
    let counts: Vec<_> = described.counts.domains.iter().map(|(domain, count)| format!("{domain} {count}")).collect();
    global.succeed(&described, || format!("{}\n{}\n{}", table(rows), counts.join(", "), summary(catalog)))
}

fn check(global: &Global, settings: &Settings) -> anyhow::Result<ExitCode> {
    match settings.check_catalog() {
        Ok(catalog) => global
            .succeed(&json!({"faults": [], "hash": catalog.hash()}), || format!("No fault: {}", summary(&catalog))),
        Err(faults) => {
            let lines = || faults.iter().map(|fault| format!("{fault}\n")).collect::<String>();
            global.output().show(&json!({"faults": faults}), lines).map(|()| ExitCode::FAILURE)
        }
    }
}

fn export(folder: &Path) -> anyhow::Result<()> {
    ensure!(!folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()), "the folder is not empty");
    for (name, text) in BUILT_IN.files {
        let path = folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(folder))?;
        std::fs::write(path, text)?;
    }
    Ok(())
}
