use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use clap::Args;
use clap::builder::BoolishValueParser;
use glovebox_service::Error;
use glovebox_service::access::Keys;
use glovebox_store::backup;
use serde_json::json;

use crate::args::{Backend, Global};

#[derive(Args)]
pub(crate) struct Restore {
    /// A folder that `backup` made
    dir: PathBuf,
    /// Replace a store that is there already
    #[arg(long, env = "GLOVEBOX_FORCE", value_parser = BoolishValueParser::new())]
    force: bool,
}

fn data_folder(global: &Global) -> anyhow::Result<PathBuf> {
    let advice =
        "this is for the embedded store. On AWS, use the table's point-in-time recovery: see docs/operations.md";
    ensure!(matches!(global.backend, Backend::Embedded), advice);
    Ok(global.settings().data_folder()?)
}

pub(crate) fn backup(global: &Global, dir: PathBuf) -> anyhow::Result<ExitCode> {
    backup::backup(&data_folder(global)?, &dir).map_err(Error::from)?;
    let dir = dir.display().to_string();
    global.output().show(&json!({"backup": dir}), || format!("Backed up to {dir}."))?;
    Ok(ExitCode::SUCCESS)
}

pub(crate) fn restore(global: &Global, Restore { dir, force }: Restore) -> anyhow::Result<ExitCode> {
    let data = data_folder(global)?;
    let shown = data.display().to_string();
    let replaces = backup::is_store(&data);
    ensure!(force || !replaces, "{shown} holds a store: add --force to replace it, or name another --data");
    backup::restore(&dir, &data, Keys::KIND).map_err(Error::from)?;
    global.output().show(&json!({"restored": shown}), || format!("Restored to {shown}."))?;
    eprintln!("Users erased since the backup are back: erase them again.");
    if replaces {
        eprintln!("The keys and the audit of the store that was there are kept.");
    } else {
        eprintln!("The keys and the audit are the backup's: revoke again what was revoked since.");
    }
    Ok(ExitCode::SUCCESS)
}
