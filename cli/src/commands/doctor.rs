//! `glovebox doctor`: checks each part, and says how to fix what fails. It downloads nothing.

use std::process::ExitCode;

use glovebox_app::{Settings, index_detail};
use glovebox_knowledge::{Damage, Knowledge, Manuals};
use glovebox_models::{Model, Models, Status};
use glovebox_store::{ErrorKind, Store, Tenant};
use serde::Serialize;
use serde_json::json;

use crate::args::{Address, Backend, Global};
use crate::output::{self, table};

#[derive(Serialize)]
struct Finding {
    name: String,
    status: Verdict,
    detail: String,
    /// What to do about it.
    fix: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Ok,
    /// Glovebox works, but without this part.
    Warning,
    Failed,
}

impl Finding {
    fn of(name: &str, result: Result<String, impl ToString>, fix: &'static str) -> Self {
        let (status, fix) = if result.is_ok() { (Verdict::Ok, None) } else { (Verdict::Failed, Some(fix)) };
        Self { name: name.into(), status, detail: result.unwrap_or_else(|error| error.to_string()), fix }
    }

    /// For a part that Glovebox can do without, whose failure is only a warning.
    fn optional(name: &str, result: Result<String, impl ToString>, fix: &'static str) -> Self {
        let status = if result.is_ok() { Verdict::Ok } else { Verdict::Warning };
        Self { status, ..Self::of(name, result, fix) }
    }
}

pub(crate) async fn run(global: &Global, address: Address) -> anyhow::Result<ExitCode> {
    let settings = Settings { offline: true, ..global.settings() };
    let models = settings.open_models()?;
    let mut findings = match global.backend {
        Backend::Embedded => store_and_index(&settings, &models).await?,
        Backend::Aws => stack_findings(global.stack.store(global.settings()).await?, &models).await,
    };
    for model in Model::ALL {
        findings.push(model_finding(&models, model).await);
    }
    if let Some(llm) = glovebox_turn::llm::Llm::new(&settings.llm)? {
        for provider in llm.statuses().await {
            let detail = format!("{}: {}", provider.model, provider.trouble.as_deref().unwrap_or("answers"));
            let result = if provider.trouble.is_some() { Err(detail) } else { Ok(detail) };
            let fix = "Start the server, or check its address and key.";
            findings.push(Finding::optional(&format!("LLM {}", provider.name), result, fix));
        }
    }
    // A store that cannot be opened has its own finding.
    if let Ok(store) = super::store(global).await {
        let fix = "Start it, or see `glovebox services status`. Commands work meanwhile.";
        for (name, check) in settings.services.checks(&store).await {
            findings.push(Finding::optional(&name, check, fix));
        }
        findings.extend(manual_findings(&Manuals::new(store), &global.tenant()).await);
    }
    let catalog = settings.check_catalog();
    let catalog = catalog.map(|catalog| super::skills::summary(&catalog)).map_err(|faults| {
        format!("{} faults, first {}", faults.len(), faults.first().map(ToString::to_string).unwrap_or_default())
    });
    let fix = "Run `glovebox skills check` for all of them, or unset GLOVEBOX_SKILLS.";
    findings.push(Finding::of("catalog", catalog, fix));
    let port = super::serve::bind(&address).await.map(|_| format!("{}:{} is free", address.host, address.port));
    let port = port.map_err(|error| format!("{error:#}"));
    findings.push(Finding::of("port", port, "Stop what listens there, or choose another with --port."));

    let is_ok = findings.iter().all(|finding| finding.status != Verdict::Failed);
    global.output().show(&json!({"ok": is_ok, "checks": findings}), || {
        table(findings.iter().flat_map(|finding| {
            let status = output::name(finding.status);
            let fix = finding.fix.map(|fix| [String::new(), String::new(), fix.into()]);
            [[status, finding.name.clone(), finding.detail.clone()]].into_iter().chain(fix)
        }))
    })?;
    Ok(output::status(is_ok))
}

async fn store_and_index(settings: &Settings, models: &Models) -> anyhow::Result<Vec<Finding>> {
    let folder = settings.data_folder()?;
    let store = match Store::embedded(&folder) {
        Ok(store) => store,
        Err(error) => {
            let fix = match error.kind() {
                ErrorKind::NewerFormat => "Upgrade Glovebox, or choose another folder with --data.",
                ErrorKind::Corrupt => "Put back a copy of the folder, or start anew in another with --data.",
                _ => "Make the folder writable, or choose another with --data.",
            };
            return Ok(vec![Finding::of("store", Err(error), fix)]);
        }
    };
    let tenant = Tenant::default();
    let entries = store.library.entries(&tenant).await.map(|_| folder.display().to_string());
    let index = Knowledge::new(store, models.clone()).check(&tenant).await.map(|health| index_detail(&health));
    Ok(vec![
        Finding::of("store", entries, "Put back a copy of the folder, or start anew in another with --data."),
        Finding::of("index", index, "Run `glovebox reindex`. Commands work meanwhile."),
    ])
}

async fn stack_findings(store: Store, models: &Models) -> Vec<Finding> {
    let tenant = Tenant::default();
    let table = store.library.entries(&tenant).await.map(|_| "the table answers".to_owned());
    let bucket = store.blobs.get(&tenant, "doctor").await.map(|_| "the bucket answers".to_owned());
    let index = Knowledge::new(store, models.clone()).check(&tenant).await.map(|health| index_detail(&health));
    vec![
        Finding::of("store", table, "Check --table, and the AWS region and credentials."),
        Finding::of("bucket", bucket, "Check --bucket, and the AWS region and credentials."),
        Finding::of("index", index, "Check --search-endpoint and --search-index, or run `glovebox reindex`."),
    ]
}

async fn manual_findings(manuals: &Manuals, tenant: &Tenant) -> Vec<Finding> {
    let damaged = match manuals.damaged_originals(tenant).await {
        Ok(damaged) if !damaged.is_empty() => damaged,
        checked => {
            let sound = checked.map(|_| "each is the file that was uploaded".to_owned());
            return vec![Finding::of("originals", sound, "Make the stored files readable.")];
        }
    };
    let finding = |Damage { name, version, is_current }| {
        let (status, fix) = if is_current {
            (Verdict::Failed, "Ingest the same file again. Until then the manual cannot be reindexed.")
        } else {
            (Verdict::Warning, "Answers are not affected. To go back to that version, ingest its file again.")
        };
        let detail = format!("the file of {name}, version {version}, is lost or damaged");
        Finding { name: "originals".into(), status, detail, fix: Some(fix) }
    };
    damaged.into_iter().map(finding).collect()
}

async fn model_finding(models: &Models, model: Model) -> Finding {
    let name = model.to_string();
    if matches!(models.status(model), Status::Missing(_)) {
        let detail = format!("not in {}", models.folder().display());
        let fix = Some("Run `glovebox models pull`, or let the first question download it. Commands need no model.");
        return Finding { name, status: Verdict::Warning, detail, fix };
    }
    let verified = models.verify(model).await.map(|()| format!("sound, in {}", models.folder().display()));
    Finding::of(&name, verified, "Run `glovebox models pull` to replace it.")
}
