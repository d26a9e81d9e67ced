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
use crate::output::{self, Output, table};

pub(crate) fn run(global: &Global, command: Skills) -> anyhow::Result<ExitCode> {
    let output = global.output();
    let settings = global.settings();
    match command {
        Skills::List => list(output, &settings.load_catalog()?)?,
        Skills::Check { dir } => return check(output, &Settings { skills: dir.or(settings.skills), ..settings }),
        Skills::Export { dir } => {
            export(&dir).with_context(|| format!("the catalog cannot be written to {}", dir.display()))?;
            output
                .show(&json!({"dir": dir}), || format!("Wrote the catalog. Use it with --skills {}", dir.display()))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

pub(super) fn summary(catalog: &Catalog) -> String {
    let CatalogCounts { skills, tools, signals, .. } = catalog::describe(catalog).counts;
    format!("{skills} skills, {tools} tools, {signals} signals, hash {}", catalog.hash())
}

fn list(output: Output, catalog: &Catalog) -> anyhow::Result<()> {
    let described = catalog::describe(catalog);
    output.show(&described, || {
        let row = |skill: &SkillEntry| {
            let (tool, values) = match &skill.tool {
                Some(tool) => (tool.clone(), skill.values.clone() + if skill.sensitive { "; confirmed" } else { "" }),
                None if skill.sensor => ("(sensor)".into(), skill.values.clone()),
                None => ("(always refused)".into(), String::new()),
            };
            [skill.domain.clone(), skill.id.clone(), tool, values]
        };
        let head = [["DOMAIN", "SKILL", "TOOL", "VALUES"].map(String::from)];
        let counts: Vec<_> =
            described.counts.domains.iter().map(|(domain, count)| format!("{domain} {count}")).collect();
        format!(
            "{}\n{}\n{}",
            table(head.into_iter().chain(described.skills.iter().map(row))),
            counts.join(", "),
            summary(catalog)
        )
    })
}

fn check(output: Output, settings: &Settings) -> anyhow::Result<ExitCode> {
    let checked = settings.check_catalog();
    match &checked {
        Ok(catalog) => {
            output.show(&json!({"faults": [], "hash": catalog.hash()}), || format!("No fault: {}", summary(catalog)))?
        }
        Err(faults) => {
            output.show(&json!({"faults": faults}), || faults.iter().map(|fault| format!("{fault}\n")).collect())?
        }
    }
    Ok(output::status(checked.is_ok()))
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
