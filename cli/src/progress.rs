//! Progress on standard error: a bar at a terminal, and a line for each stage elsewhere.

use std::sync::{Arc, Mutex, PoisonError};

use glovebox_models::{ProgressFn, Stage};
use glovebox_pipelines::ingest;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const BYTES: &str = "{msg} {wide_bar} {bytes}/{total_bytes}, {eta} left";
const STEPS: &str = "{msg} {wide_bar} {percent}%, {eta} left";

/// Shows one stage at a time.
#[derive(Default)]
pub(crate) struct ProgressLine(Mutex<Option<ProgressBar>>);

impl ProgressLine {
    fn show(&self, label: String, template: &str, done: u64, total: u64) {
        let mut current = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        current.take_if(|bar| bar.message() != label);
        let bar = current.get_or_insert_with(|| {
            let bar = ProgressBar::new(total).with_message(label.clone());
            if bar.is_hidden() {
                eprintln!("{label}");
            }
            bar.with_finish(ProgressFinish::AndClear)
        });
        let template = if total == 0 { "{msg}" } else { template };
        bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.set_length(total);
        bar.set_position(done);
    }

    fn clear(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    pub(crate) fn steps(&self, label: &str, done: usize, total: usize) {
        self.show(label.to_owned(), STEPS, done as u64, total as u64);
    }

    pub(crate) fn ingest(&self, name: &str, progress: ingest::Progress) {
        match progress {
            ingest::Progress::Reading { done, total } => self.steps(&format!("Reading {name:?}"), done, total),
            ingest::Progress::Recognising { done, total } => {
                self.steps(&format!("Reading the scans of {name:?}"), done, total)
            }
            ingest::Progress::Indexing { done, total } => self.steps(&format!("Indexing {name:?}"), done, total),
            ingest::Progress::Publishing => self.clear(),
        }
    }
}

pub(crate) fn downloads() -> ProgressFn {
    let progress_line = ProgressLine::default();
    Arc::new(move |progress| {
        let doing = match progress.stage {
            Stage::Waiting => "Waiting for another process to download",
            Stage::Downloading => "Downloading",
            Stage::Quantising => "Quantising",
            Stage::Finished => return progress_line.clear(),
        };
        progress_line.show(format!("{doing} the {}", progress.model), BYTES, progress.done, progress.total);
    })
}
