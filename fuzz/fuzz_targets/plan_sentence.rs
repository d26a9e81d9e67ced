//! Any text gets a plan, as a danger and by both tiers. Past its bounds the work is linear, so the run's time limit catches what is not.
#![no_main]

use std::sync::LazyLock;

use glovebox_builtin::BUILT_IN;
use glovebox_catalog::{Catalog, State};
use glovebox_dialogue::{Input, SessionState, conclude, plan};
use glovebox_nlu::{Evidence, Need, Suspicion};
use glovebox_reader::Reader;

static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::built_in(BUILT_IN).expect("the built-in catalog loads"));
static READER: LazyLock<Reader> = LazyLock::new(Reader::default);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let state = CATALOG.complete(State::new());
    let mut memory = SessionState::default();
    for text in text.lines().take(3) {
        let input = Input { text, ..Input::default() };
        // Every handler says yes, and so does the classifier in the first pass.
        for danger in [Some(Suspicion { danger: 0, score: 1.0 }), None] {
            let mut evidence = Evidence { danger: Some(danger), ..Evidence::default() };
            let plan = loop {
                match plan(&CATALOG, input, &memory, &state, &evidence) {
                    Ok(plan) => break plan,
                    Err(Need::Reading(input)) => evidence.readings.push((input.clone(), READER.read(&CATALOG, &input).ok())),
                    Err(Need::Claims(calls, _)) => evidence.claims.extend(calls.into_iter().map(|call| (call, true))),
                    Err(need) => panic!("{need:?} was answered"),
                }
            };
            let conclusion = conclude(&CATALOG, &plan, &[], None);
            assert!(!conclusion.answer.is_empty());
            if danger.is_none() {
                memory = conclusion.memory;
            }
        }
    }
});
