//! A car with a conversation, wired as the service wires them but with no I/O.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::sync::LazyLock;

use glovebox_core::catalog::BUILT_IN;
use glovebox_core::dialogue::{self, Conclusion, Input, Manual, Memory, PlannedCall};
use glovebox_core::policy::{self, Refusal};
use glovebox_core::recall::Ranking;
use glovebox_core::{Catalog, READ_TOOL, Seat, State, ToolResult};

pub(crate) static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    Catalog::compile(BUILT_IN)
        .unwrap_or_else(|faults| panic!("{}", faults.iter().map(|fault| format!("{fault}\n")).collect::<String>()))
});

pub(crate) struct Car<'a> {
    pub catalog: &'a Catalog,
    pub state: State,
    pub memory: Memory,
    pub seat: Seat,
    pub now_ms: i64,
    /// What the last turn asked the manual.
    pub asked: Option<String>,
    pub recalls: Recalls,
    /// What the last turn wanted ranked.
    pub doubts: Vec<String>,
}

/// Stands in for the embedder.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Recalls {
    Nothing,
    /// Every skill is so much nearer than other talk.
    ByAMargin(f32),
}

impl<'a> Car<'a> {
    pub(crate) fn of(catalog: &'a Catalog) -> Self {
        let state = catalog.complete(State::new());
        Self {
            catalog,
            state,
            memory: Memory::default(),
            seat: Seat::Driver,
            now_ms: 0,
            asked: None,
            recalls: Recalls::Nothing,
            doubts: Vec::new(),
        }
    }

    pub(crate) fn say(&mut self, text: &str) -> Conclusion {
        let input = Input { text, seat: self.seat, vehicle_id: "car", now_ms: self.now_ms, rankings: &[] };
        let plan =
            |rankings| dialogue::plan(self.catalog, Input { rankings, ..input }, self.memory.clone(), &self.state);
        let doubts = plan(&[]).understanding.doubts;
        let rank = |text: &String| match self.recalls {
            Recalls::Nothing => None,
            Recalls::ByAMargin(margin) => Some(Ranking {
                text: text.clone(),
                skills: vec![0.5; self.catalog.skills().len()],
                others: 0.5 - margin,
            }),
        };
        let rankings: Vec<_> = doubts.iter().filter_map(rank).collect();
        let plan = through_json(&plan(&rankings));
        self.doubts = doubts;
        let results: Vec<_> = plan.calls().map(|call| self.run(call).unwrap_or_else(ToolResult::from)).collect();
        self.asked = plan.question().map(Into::into);
        let conclusion = dialogue::conclude(self.catalog, &plan, &results, Some(Manual::DoesNotSay));
        self.memory = through_json(&conclusion.memory);
        conclusion
    }

    fn run(&mut self, planned: &PlannedCall) -> Result<ToolResult, Refusal> {
        if planned.call.tool == READ_TOOL {
            let state = self.catalog.read(&planned.call, self.state.clone())?;
            return Ok(ToolResult { simulated: true, ..ToolResult::read(state) });
        }
        let effect = policy::judge(self.catalog, &self.state, &self.catalog.action(&planned.call)?, self.seat)?;
        assert!(
            !effect.needs_approval || planned.approved_until_ms.is_some_and(|until| until >= self.now_ms),
            "{planned:?}"
        );
        let result = ToolResult::changed(effect.writes.clone(), &self.state);
        self.state.extend(effect.writes);
        Ok(ToolResult { simulated: true, ..result })
    }
}

/// Plans and memories are stored between their steps.
fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_value(serde_json::to_value(value).unwrap()).unwrap()
}

pub(crate) fn changes(before: &State, after: &State) -> State {
    after
        .iter()
        .filter(|(signal, value)| before.get(*signal) != Some(value))
        .map(|(signal, value)| (signal.clone(), value.clone()))
        .collect()
}
