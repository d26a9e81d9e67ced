//! What `ingest` can be given: files, folders and addresses.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use glovebox_knowledge::MAX_UPLOAD_BYTES;
use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};

/// In a folder, only these are taken for manuals.
const EXTENSIONS: [&str; 4] = ["pdf", "md", "markdown", "txt"];
const FETCH_LIMIT: Duration = Duration::from_secs(300);
const CONNECT_LIMIT: Duration = Duration::from_secs(15);
const MOST_REDIRECTS: u32 = 5;

#[derive(Clone)]
pub(crate) enum Source {
    File(PathBuf),
    Address(String),
}

impl Source {
    pub(crate) fn all_in(given: &Path) -> anyhow::Result<Vec<Self>> {
        if let Some(address) = given.to_str().filter(|text| text.starts_with("http://") || text.starts_with("https://"))
        {
            return Ok(vec![Self::Address(address.into())]);
        }
        if !given.is_dir() {
            return Ok(vec![Self::File(given.into())]);
        }
        let is_visible =
            |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
        let mut files = Vec::new();
        for entry in walkdir::WalkDir::new(given).sort_by_file_name().into_iter().filter_entry(is_visible) {
            let path = entry?.into_path();
            if path.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known))) {
                files.extend(path.is_file().then_some(Self::File(path)));
            } else if path.is_file() {
                tracing::warn!(
                    "{} is left out: in a folder, only {} files are read",
                    path.display(),
                    EXTENSIONS.join(", ")
                );
            }
        }
        ensure!(!files.is_empty(), "{} holds no {} file", given.display(), EXTENSIONS.join(", "));
        Ok(files)
    }

    /// The name of the document that it becomes.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Self::Address(address) => {
                let uri = address.parse::<Uri>().unwrap_or_default();
                let last = uri.path().rsplit('/').find(|part| !part.is_empty()).or(uri.host()).unwrap_or_default();
                percent_encoding::percent_decode_str(last).decode_utf8_lossy().into()
            }
        }
    }

    pub(crate) fn read(&self) -> anyhow::Result<Vec<u8>> {
        let too_large = || format!("the file is over {} MiB", MAX_UPLOAD_BYTES >> 20);
        match self {
            Self::File(path) => {
                ensure!(std::fs::metadata(path)?.len() <= MAX_UPLOAD_BYTES as u64, too_large());
                Ok(std::fs::read(path)?)
            }
            Self::Address(address) => {
                let mut body = agent().get(address).call().context("it cannot be fetched")?.into_body();
                ensure!(body.content_length().is_none_or(|length| length <= MAX_UPLOAD_BYTES as u64), too_large());
                body.with_config().limit(MAX_UPLOAD_BYTES as u64).read_to_vec().context("the download did not end")
            }
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Address(address) => f.write_str(address),
        }
    }
}

fn agent() -> ureq::Agent {
    #[allow(deprecated, reason = "the other provider needs a long C build")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(provider);
    let config = ureq::Agent::config_builder().tls_config(tls.build()).max_redirects(MOST_REDIRECTS);
    config.timeout_connect(Some(CONNECT_LIMIT)).timeout_global(Some(FETCH_LIMIT)).build().into()
}
