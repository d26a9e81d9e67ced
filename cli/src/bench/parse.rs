//! From a sentence to its plan, in this process and with no model.

use std::hint::black_box;

use glovebox_builtin::BUILT_IN;
use glovebox_catalog::{Catalog, State};
use glovebox_dialogue::{Input, SessionState, plan_offline};
use glovebox_text::Language;

use super::{Report, Samples, Scratch};

pub(super) fn measure(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let mut loading = Samples::default();
    let catalog = loading.time(|| Catalog::built_in(BUILT_IN).map_err(anyhow::Error::msg))?;
    report.add("catalog_ms", "Loading the built-in catalog, which every start does", loading.median());
    let state = catalog.complete(State::new());
    for (language, name) in [(Language::En, "English"), (Language::Zh, "Chinese")] {
        let examples = catalog.skills().iter().flat_map(|skill| skill.examples.items());
        let sentences: Vec<&str> = examples.filter(|text| Language::of(text) == language).collect();
        let mut times = Samples::default();
        for text in sentences.repeat(scratch.times(10)) {
            let input = Input { text, ..Input::default() };
            times.time(|| Ok(black_box(plan_offline(&catalog, input, &SessionState::default(), &state, |_| None))))?;
        }
        let (code, what) = (language.code(), format!("Parsing and planning one of the catalog's {name} examples, p50"));
        report.add(&format!("parse_{code}_us"), &what, times.median().map(|ms| ms * 1000.0));
        let lengths = sentences.iter().map(|text| text.chars().count());
        report.workload.insert(format!("sentence_lengths_{code}"), lengths.collect());
    }
    Ok(())
}
