//! From a sentence to its plan, in this process and with no model.

use std::hint::black_box;

use glovebox_app::catalog;
use glovebox_core::dialogue::{self, Input, Memory};
use glovebox_core::{Seat, State};
use glovebox_text::Language;

use super::report::Report;
use super::samples::Samples;
use super::scratch::Scratch;

pub(super) fn measure(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let mut compiling = Samples::default();
    let catalog = compiling.time(|| Ok(catalog::load(None)?))?;
    report.add("catalog_ms", "Compiling the catalog, which every start does", compiling.median());
    let state = catalog.complete(State::new());
    for (language, name) in [(Language::En, "English"), (Language::Zh, "Chinese")] {
        let examples = catalog.skills().iter().flat_map(|skill| skill.examples.items());
        let sentences: Vec<&str> = examples.filter(|text| Language::of(text) == language).collect();
        let mut times = Samples::default();
        for text in sentences.repeat(scratch.times(10)) {
            let input = Input { text, seat: Seat::Driver, vehicle_id: "car", now_ms: 0, rankings: &[] };
            times.time(|| Ok(black_box(dialogue::plan(&catalog, input, Memory::default(), &state))))?;
        }
        let (code, what) = (language.code(), format!("Parsing and planning one of the catalog's {name} examples, p50"));
        report.add(&format!("parse_{code}_us"), &what, times.median().map(|ms| ms * 1000.0));
        let lengths = sentences.iter().map(|text| text.chars().count());
        report.workload.insert(format!("sentence_lengths_{code}"), lengths.collect());
    }
    Ok(())
}
