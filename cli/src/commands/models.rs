//! `glovebox models pull`.

use std::process::ExitCode;

use serde_json::json;

use crate::args::{Global, Models};

pub(crate) async fn run(global: &Global, Models::Pull: Models) -> anyhow::Result<ExitCode> {
    let models = global.settings().open_models()?;
    models.pull().await?;
    let folder = models.folder();
    global.output().show(&json!({"folder": folder}), || format!("The models are ready in {}", folder.display()))?;
    Ok(ExitCode::SUCCESS)
}
