//! `glovebox backup` and `glovebox restore`, for the embedded store.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use clap::Args;
use clap::builder::BoolishValueParser;
use glovebox_error::Error;
use glovebox_privacy::Restored;
use glovebox_store::backup::{self, DamagedOriginal};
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
    let advice = "this is for the embedded store. On AWS, use the table's point-in-time recovery: see docs/operating/operations.md";
    ensure!(matches!(global.backend, Backend::Embedded), advice);
    Ok(global.settings().data_folder()?)
}

pub(crate) fn backup(global: &Global, dir: PathBuf) -> anyhow::Result<ExitCode> {
    let damaged = backup::backup(&data_folder(global)?, &dir).map_err(Error::from)?;
    warn_of(&damaged);
    let dir = dir.display().to_string();
    global.succeed(&json!({"backup": dir, "damaged_originals": damaged}), || format!("Backed up to {dir}."))
}

pub(crate) async fn restore(global: &Global, Restore { dir, force }: Restore) -> anyhow::Result<ExitCode> {
    let data = data_folder(global)?;
    let shown = data.display().to_string();
    let replaces = backup::is_store(&data);
    ensure!(force || !replaces, "{shown} holds a store: add --force to replace it, or name another --data");
    let Restored { erasures, has_an_index, damaged_originals } =
        glovebox_privacy::restore(&dir, &data, |store| global.settings().privacy(store)).await?;
    warn_of(&damaged_originals);
    let report = json!({"restored": shown, "erasures": erasures, "damaged_originals": damaged_originals});
    global.output().show(&report, || format!("Restored to {shown}."))?;
    if replaces {
        eprintln!("The keys, the links and the audit of the store that was there are kept.");
        eprintln!("Erasures and wipes since the backup, which still hold: {erasures}.");
    } else {
        eprintln!("There was no store to tell what was revoked, unlinked, erased or wiped since: do that again.");
    }
    if !has_an_index {
        eprintln!("The backup has no usable search index: run `glovebox reindex` if it has manuals.");
    }
    Ok(ExitCode::SUCCESS)
}

fn warn_of(damaged: &[DamagedOriginal]) {
    for original in damaged {
        let sequel = if original.sound_copy_kept {
            "The store's own is sound, and stays"
        } else {
            "It cannot be read again or published, so keep any other copy of that file"
        };
        eprintln!("warning: in the backup, {original}. {sequel}.");
    }
}
