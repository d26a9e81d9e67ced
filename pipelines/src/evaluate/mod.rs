//! From suites to a report, on cars and sessions that are thrown away.
//!
//! [`run`] orders the steps in this process. `infra/evaluate.asl.json` orders the same ones.

mod embedded;
#[cfg(feature = "aws")]
pub mod lambda;
mod sandbox;

use anyhow::{Context, Result, ensure};
use glovebox_documents::Warning;
use glovebox_evaluation::suite::{MAX_BYTES, Suite};

pub use embedded::{ProgressFn, run, sweep};
pub use sandbox::{Corpus, Sandbox};

/// Reads a suite's file, in whatever encoding it was saved.
pub fn read_suite(source: &str, bytes: &[u8]) -> Result<Suite> {
    ensure!(bytes.len() <= MAX_BYTES, "{source} is over {} MiB", MAX_BYTES >> 20);
    ensure!(!bytes.starts_with(b"PK\x03\x04"), "{source} is a workbook or an archive: save the sheet as CSV");
    Suite::parse(source, &read_text(source, bytes)?)
}

/// Decodes a file. A character that was lost would change a case, and so is an error.
pub fn read_text(source: &str, bytes: &[u8]) -> Result<String> {
    let (text, warnings) =
        glovebox_documents::decode_text(bytes).ok().with_context(|| format!("{source} is no text file"))?;
    for warning in warnings {
        if matches!(warning, Warning::InvalidCharacters { .. }) {
            let line = 1 + text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0);
            anyhow::bail!("{source}:{line}: this line is damaged, or in another encoding: save the file as UTF-8");
        }
        // A few Chinese words are easily taken for Japanese or Korean, and would run as nonsense.
        let is_misread = matches!(&warning, Warning::GuessedEncoding { encoding } if !["GBK", "windows-1252"].contains(&encoding.as_str()));
        ensure!(!is_misread, "{source}: its encoding cannot be told for sure: save the file as UTF-8");
        tracing::warn!("{source}: {warning}");
    }
    Ok(text)
}
