//! Prints the passages of a file: `cargo run -p glovebox-documents --example passages -- FILE [--pages]`.

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: passages FILE [--pages]")?;
    let document = glovebox_documents::read(&std::fs::read(path)?)?;
    document.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    let mut out = std::io::stdout().lock();
    if std::env::args_os().any(|argument| argument == "--pages") {
        return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&document)?)?);
    }
    for section in glovebox_documents::chunk(&document) {
        for passage in &section.passages {
            writeln!(out, "[page {}] {}\n{}\n", passage.page, section.heading_path.join(" > "), passage.text)?;
        }
    }
    Ok(())
}
