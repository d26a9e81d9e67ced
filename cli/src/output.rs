//! Results go to standard output, as text or as one JSON value. All else goes to standard error.

use std::io::{self, Write};
use std::process::ExitCode;

use serde::Serialize;

#[derive(Clone, Copy)]
pub(crate) struct Output {
    pub json: bool,
}

impl Output {
    pub(crate) fn show(self, value: &impl Serialize, text: impl FnOnce() -> String) -> anyhow::Result<()> {
        let shown = if self.json { serde_json::to_string(value)? } else { printable(&text()) };
        match writeln!(io::stdout(), "{}", shown.trim_end()) {
            // `glovebox skills list | head` is no failure.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            written => Ok(written?),
        }
    }

    pub(crate) fn fail(self, error: &anyhow::Error) {
        let message = format!("{error:#}");
        eprintln!("error: {}", printable(&message));
        if self.json {
            let code = error.downcast_ref::<glovebox_error::Error>().map_or("failed", |error| &error.code);
            // The failure is on standard error already, if this cannot be written.
            let _ = self.show(&serde_json::json!({"error": message, "code": code}), String::new);
        }
    }
}

/// The name that an enum's variant has in JSON.
pub(crate) fn name(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}

pub(crate) fn status(is_ok: bool) -> ExitCode {
    if is_ok { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Lines up the columns. The last one may be of any width.
pub(crate) fn table<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let line =
        |row: &[String; N]| row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  ")).collect::<String>();
    rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}

/// Replaces control characters, so that text from a manual or a file name cannot control the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{FFFD}")
}
