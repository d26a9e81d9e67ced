//! Measures understanding on labelled sentences, and refits what ships with the catalog's examples.

mod case;
mod dangers;
mod trial;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow};
use clap::Parser;
use glovebox_catalog::Catalog;
use glovebox_models::{ModelSettings, Models};
use glovebox_nlu::Readers;
use glovebox_recall::Recall;
use walkdir::{DirEntry, WalkDir};

use case::{Case, Verdict};
use trial::{Subject, Trial};

const VECTORS: &str = "shared/recall/examples.vectors";
/// The failures of a set with this in its path are never printed.
const LOCKED: &str = "locked";

/// Run it from the repository's root.
#[derive(Parser)]
struct Args {
    /// Files of labelled sentences [default: those of evaluation/commands]
    sets: Vec<PathBuf>,
    /// A file of skills to add to the built-in catalog
    #[arg(long)]
    add: Option<PathBuf>,
    /// Print the failures, but for those of a locked set
    #[arg(long)]
    show: bool,
    /// Rewrite the examples' vectors
    #[arg(long)]
    write: bool,
    /// Measure the safety layer instead, on evaluation/dangers; with --write, refit its classifier
    #[arg(long)]
    dangers: bool,
    /// Leave the reader out; with --dangers, the embedder
    #[arg(long, conflicts_with = "write")]
    grammar_only: bool,
    /// Leave the grammar's clauses out
    #[arg(long, conflicts_with_all = ["write", "grammar_only", "dangers"])]
    reader_only: bool,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let catalog = Arc::new(read_catalog(args.add.as_deref())?);
    glovebox_nlu::check_examples(&catalog).iter().for_each(|fault| eprintln!("{fault}"));
    let folder = glovebox_models::default_folder().context("there is no cache folder for the models")?;
    let models = Models::new(ModelSettings { folder, endpoint: None, download: true, progress: None });
    let recall = Recall::new(catalog.clone(), Arc::new(models));
    if args.dangers {
        return dangers::run(&args, &catalog, recall).await;
    }
    if args.write {
        return Ok(fs::write(VECTORS, recall.vector_file().await?)?);
    }

    let own_sets = read_sets(&files("evaluation/commands", "txt"))?;
    let named_sets = read_sets(&args.sets)?;
    let readers = match args {
        Args { grammar_only: true, .. } => Readers::Grammar,
        Args { reader_only: true, .. } => Readers::Model,
        _ => Readers::Both,
    };
    let subject = Subject { catalog: &catalog, reader: Default::default(), readers };
    let (mut locked, mut others) = (Vec::new(), Vec::new());
    for (name, cases) in if named_sets.is_empty() { &own_sets } else { &named_sets } {
        // The development sets know only the common signals, and call all else `other`.
        let known = own_sets.iter().filter(|(other, _)| !other.contains(LOCKED) || name.contains(LOCKED));
        let labels = known.flat_map(|(_, cases)| cases).chain(cases).flat_map(|case| &case.wanted);
        let labelled: BTreeSet<_> = labels.map(|(signal, _)| signal.as_str()).collect();
        let trials: Vec<_> = cases.iter().map(|case| Trial::of(&subject, case, &labelled)).collect();
        if args.show && !name.contains(LOCKED) {
            trials.iter().filter_map(Trial::failure).for_each(|line| println!("{line}"));
        }
        println!("{name}: {}", summary(&trials));
        (if name.contains(LOCKED) { &mut locked } else { &mut others }).extend(trials);
    }
    for (name, trials) in [("All locked", locked), ("All others", others)].iter().filter(|(_, all)| !all.is_empty()) {
        println!("{name}: {}", summary(trials));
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
        share("left alone", &|trial| !wants(trial), &is_right),
        share("wrong", &|_| true, &|trial| trial.verdict == Verdict::Wrong),
        share("asked back", &wants, &|trial| trial.was_asked_back),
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
fn read_catalog(added: Option<&Path>) -> anyhow::Result<Catalog> {
    let mut files = glovebox_catalog::read_folder(Path::new("skills")).map_err(anyhow::Error::msg)?;
    if let Some(path) = added {
        files.push(("added.yaml".into(), fs::read_to_string(path).with_context(|| path.display().to_string())?));
    }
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
        Ok((path.display().to_string(), cases.collect::<anyhow::Result<_>>()?))
    };
    paths.iter().map(|path| read(path)).collect()
}
