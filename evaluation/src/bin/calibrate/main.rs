//! Measures understanding on the labelled sentences of `evaluation/commands`, and calibrates the second tier on them.

mod case;
mod dangers;
mod fit;
mod trial;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow};
use clap::Parser;
use glovebox_catalog::Catalog;
use glovebox_models::{ModelSettings, Models};
use glovebox_recall::Recall;
use walkdir::{DirEntry, WalkDir};

use case::{Case, Verdict};
use trial::Trial;

const CALIBRATION: &str = "skills/language/calibration.yaml";
const VECTORS: &str = "shared/recall/examples.vectors";

/// Run it from the repository's root.
#[derive(Parser)]
struct Args {
    /// Files of labelled sentences [default: those of evaluation/commands]
    sets: Vec<PathBuf>,
    /// Print the failures, but for those of the third that is held out
    #[arg(long)]
    show: bool,
    /// Rewrite the second tier's weights and the examples' vectors
    #[arg(long)]
    write: bool,
    /// Measure the safety layer instead, on evaluation/dangers; with --write, refit its classifier
    #[arg(long)]
    dangers: bool,
    /// Leave the second tier out; with --dangers, the embedder
    #[arg(long, conflicts_with = "write")]
    grammar_only: bool,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut catalog = Arc::new(read_catalog()?);
    glovebox_nlu::check_examples(&catalog).iter().for_each(|fault| eprintln!("{fault}"));
    let folder = glovebox_models::default_folder().context("there is no cache folder for the models")?;
    let models = Models::new(ModelSettings { folder, endpoint: None, download: true, progress: None });
    let recall = Recall::new(catalog.clone(), Arc::new(models));
    if args.dangers {
        return dangers::run(&args, &catalog, recall).await;
    }
    anyhow::ensure!(!args.write || args.sets.is_empty(), "--write fits on the project's own sentences: name no set");

    let own_sets = read_sets(&files("evaluation/commands", "txt"))?;
    let labels = own_sets.iter().flat_map(|(_, cases)| cases).flat_map(|case| &case.wanted);
    let labelled: BTreeSet<_> = labels.map(|(signal, _)| signal.as_str()).collect();
    let named_sets = read_sets(&args.sets)?;
    let sets = if named_sets.is_empty() { &own_sets } else { &named_sets };
    let cases = || sets.iter().flat_map(|(_, cases)| cases);
    let doubts = cases().filter(|_| !args.grammar_only).flat_map(|case| trial::doubts(&catalog, case));
    let mut similarities = Vec::new();
    for doubts in doubts.collect::<Vec<_>>().chunks(64) {
        similarities.extend(recall.compare(doubts).await?);
    }

    if args.write {
        let trials =
            cases().filter(|case| !case.is_held_out()).map(|case| Trial::of(&catalog, &similarities, case, &labelled));
        let samples: Vec<_> = trials.flat_map(|trial| trial.samples).collect();
        let mut file =
            fs::read_to_string(CALIBRATION)?.split("weights:").next().unwrap_or_default().to_owned() + "weights:\n";
        for (sign, weight) in fit::weights(&samples) {
            writeln!(file, "  {}: {weight:.2}", serde_json::json!(sign).as_str().unwrap_or_default())?;
        }
        fs::write(CALIBRATION, file)?;
        fs::write(VECTORS, recall.vector_file().await?)?;
        catalog = Arc::new(read_catalog()?);
    }
    let mut guesses = Vec::new();
    for (name, cases) in sets {
        let trials: Vec<_> = cases.iter().map(|case| Trial::of(&catalog, &similarities, case, &labelled)).collect();
        let (held_out, seen): (Vec<_>, Vec<_>) = trials.iter().partition(|trial| trial.case.is_held_out());
        seen.iter().filter(|_| args.show).filter_map(|trial| trial.failure()).for_each(|line| println!("{line}"));
        println!("{name}: {}", summary(&trials));
        let samples = held_out.iter().flat_map(|trial| &trial.samples);
        guesses.extend(samples.map(|(signs, is_right)| (catalog.calibration.confidence(signs), *is_right)));
    }
    for band in [0.0, 0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0].windows(2) {
        let within: Vec<_> = guesses.iter().filter(|(confidence, _)| (band[0]..band[1]).contains(confidence)).collect();
        let right = within.iter().filter(|(_, is_right)| *is_right).count();
        println!("held-out guesses with a confidence of {} to {}: {right} of {} right", band[0], band[1], within.len());
    }
    Ok(())
}

fn summary(trials: &[Trial]) -> String {
    let share = |name: &str, among: &dyn Fn(&Trial) -> bool, test: &dyn Fn(&Trial) -> bool| {
        let results: Vec<_> = trials.iter().filter(|trial| among(trial)).map(test).collect();
        (!results.is_empty()).then(|| percentage(name, &results))
    };
    let wants = |trial: &Trial| !trial.case.wanted.is_empty();
    let is_right = |trial: &Trial| trial.verdict == Verdict::Right;
    let shares = [
        share("right", &wants, &is_right),
        share("right held out", &|trial| wants(trial) && trial.case.is_held_out(), &is_right),
        share("left alone", &|trial| !wants(trial), &is_right),
        share("wrong", &|_| true, &|trial| trial.verdict == Verdict::Wrong),
        share("asked back", &|_| true, &|trial| trial.was_asked_back),
    ];
    shares.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn percentage(name: &str, results: &[bool]) -> String {
    let hits = results.iter().filter(|&&is_hit| is_hit).count();
    format!("{name} {:.1}% ({hits}/{})", (100 * hits) as f64 / results.len() as f64, results.len())
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder).sort_by_file_name().into_iter().flatten().map(DirEntry::into_path);
    paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

/// From the files and not the binary, so that a changed word needs no build.
fn read_catalog() -> anyhow::Result<Catalog> {
    let files = glovebox_catalog::read_folder(Path::new("skills")).map_err(anyhow::Error::msg)?;
    let files: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    Catalog::compile(&files, &[])
        .map_err(|faults| anyhow!(faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")))
}

fn read_sets(paths: &[PathBuf]) -> anyhow::Result<Vec<(String, Vec<Case>)>> {
    let read = |path: &Path| {
        let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
        let lines = text.trim_start_matches('\u{FEFF}').lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        let cases =
            lines.map(|(line, number)| Case::read(line).with_context(|| format!("{}:{number}", path.display())));
        Ok((path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), cases.collect::<anyhow::Result<_>>()?))
    };
    paths.iter().map(|path| read(path)).collect()
}
