//! What `ingest` can be given: files, folders and addresses.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use glovebox_knowledge::{Address, MAX_UPLOAD_BYTES, Upload};

/// In a folder, only these are taken for manuals.
const EXTENSIONS: [&str; 11] = ["pdf", "docx", "xlsx", "csv", "tsv", "html", "htm", "xhtml", "md", "markdown", "txt"];

#[derive(Clone)]
pub(crate) enum Source {
    File(PathBuf),
    Address(Address),
}

impl Source {
    pub(crate) fn all_in(given: &Path) -> anyhow::Result<Vec<Self>> {
        if let Some(address) = given.to_str().filter(|text| text.starts_with("http://") || text.starts_with("https://"))
        {
            return Ok(vec![Self::Address(Address::parse(address)?)]);
        }
        if !given.is_dir() {
            return Ok(vec![Self::File(given.into())]);
        }
        // Word keeps a `~$` file beside one that is open.
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with(['.', '~'])
        };
        let kinds = EXTENSIONS.join(", ");
        let mut files = Vec::new();
        for entry in walkdir::WalkDir::new(given).sort_by_file_name().into_iter().filter_entry(is_visible) {
            let path = entry?.into_path();
            if path.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known))) {
                files.extend(path.is_file().then_some(Self::File(path)));
            } else if path.is_file() {
                tracing::warn!("{} is left out: in a folder, only {kinds} files are read", path.display());
            }
        }
        ensure!(!files.is_empty(), "{} holds no {kinds} file", given.display());
        Ok(files)
    }

    /// The name of the document that it becomes.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Self::Address(address) => address.name(),
        }
    }

    /// Blocks.
    pub(crate) fn read(&self) -> anyhow::Result<Upload> {
        match self {
            Self::File(path) => {
                let is_small = std::fs::metadata(path)?.len() <= MAX_UPLOAD_BYTES as u64;
                ensure!(is_small, "the file is over {} MiB", MAX_UPLOAD_BYTES >> 20);
                let source = Some(std::path::absolute(path)?.display().to_string());
                Ok(Upload { name: self.name(), source, bytes: std::fs::read(path)?, ..Upload::default() })
            }
            Self::Address(address) => Ok(address.fetch()?),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Address(address) => address.fmt(f),
        }
    }
}
