//! Any text gets a plan, as a danger and by both tiers. Past its bounds the work is linear, so the run's time limit catches what is not.
#![no_main]

use std::sync::LazyLock;

use glovebox_core::catalog::BUILT_IN;
use glovebox_core::dialogue::{self, Input, Memory, Triage};
use glovebox_core::recall::Ranking;
use glovebox_core::safety::{Locale, Suspicion};
use glovebox_core::{Catalog, Seat, State};

static CATALOG: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::compile(BUILT_IN).expect("the built-in catalog is sound"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (text, state) = (String::from_utf8_lossy(bytes), CATALOG.complete(State::new()));
    let mut memory = Memory::default();
    for text in text.lines().take(3) {
        let input = Input { text, seat: Seat::Driver, vehicle_id: "car", now_ms: 0, rankings: &[] };
        let alarm = match dialogue::triage(&CATALOG, input, &memory, Locale::default()) {
            Triage::Alarm(alarm) => Some(alarm),
            Triage::Unsure(reading) => Some(reading.alarm(Suspicion { danger: 0, score: 1.0 })),
            Triage::Calm => None,
        };
        if let Some(alarm) = alarm {
            let plan = alarm.plan(&CATALOG, input, Locale::default(), memory.clone(), &state, None);
            assert!(!dialogue::conclude(&CATALOG, &plan, &[], None).answer.is_empty());
        }

        let plan = |rankings| dialogue::plan(&CATALOG, Input { rankings, ..input }, memory.clone(), &state);
        let sure = |text| Ranking { text, skills: vec![1.0; CATALOG.skills().len()], others: 0.0 };
        let rankings: Vec<_> = plan(&[]).understanding.doubts.into_iter().map(sure).collect();
        memory = dialogue::conclude(&CATALOG, &plan(&rankings), &[], None).memory;
    }
});
