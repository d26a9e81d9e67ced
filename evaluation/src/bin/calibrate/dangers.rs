//! Measures the safety layer on lines of `LABEL<TAB>sentence`, where a label is `calm`, a danger's id, or `danger`.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use glovebox_catalog::Catalog;
use glovebox_dialogue::{Input, advice};
use glovebox_nlu::{Evidence, Need};
use glovebox_recall::Recall;

use crate::{Args, files, percentage};

const VECTORS: &str = "shared/recall/dangers.vectors";
const WEIGHTS: &str = "shared/recall/dangers.weights";

pub(crate) async fn run(args: &Args, catalog: &Catalog, mut recall: Recall) -> Result<()> {
    if args.write {
        let files = recall.refit_dangers(&fs::read(VECTORS)?).await?;
        fs::write(VECTORS, files.vectors)?;
        fs::write(WEIGHTS, files.weights)?;
    }
    for path in if args.sets.is_empty() { files("evaluation/dangers", "tsv") } else { args.sets.clone() } {
        let mut results: BTreeMap<&str, Vec<bool>> = BTreeMap::new();
        let mut count = |name, holds| results.entry(name).or_default().push(holds);
        for line in fs::read_to_string(&path).with_context(|| path.display().to_string())?.lines() {
            let (label, text) = line.split_once('\t').with_context(|| format!("{line:?} has no tab"))?;
            let (found, score) = hear(args, catalog, &recall, text).await?;
            let found = found.as_deref();
            let is_by_lists = found.is_some() && score.is_none();
            if label == "calm" {
                count("false alarms", found.is_some());
                count("false alarms by the word lists", is_by_lists);
            } else {
                count("caught", found.is_some());
                count("caught by the word lists", is_by_lists);
            }
            if let Some(found) = found.filter(|_| !["calm", "danger"].contains(&label)) {
                count("caught as the right danger", found == label);
            }
            if args.show && found.unwrap_or("calm") != label && (label != "danger" || found.is_none()) {
                println!("{label} as {}, score {score:.2?}: {text}", found.unwrap_or("calm"));
            }
        }
        let shares: Vec<_> = results.iter().map(|(name, results)| percentage(name, results)).collect();
        println!("{}: {}", path.display(), shares.join(", "));
    }
    Ok(())
}

/// The danger, and the classifier's score if it was the classifier that saw it.
async fn hear(args: &Args, catalog: &Catalog, recall: &Recall, text: &str) -> Result<(Option<String>, Option<f32>)> {
    let input = Input { text, ..Input::default() };
    let mut evidence = Evidence::default();
    loop {
        match advice(catalog, input, &evidence) {
            Ok(advice) => {
                return Ok((advice.map(|advice| advice.alert.danger), evidence.danger.flatten().map(|it| it.score)));
            }
            Err(Need::Danger { threshold }) if args.grammar_only => {
                evidence.danger = Some(recall.suspect_by_words(text, threshold).await?)
            }
            Err(Need::Danger { threshold }) => evidence.danger = Some(recall.suspect(text, threshold).await?),
            Err(need) => evidence.decline(need),
        }
    }
}
