//! A car with a conversation, wired as a turn wires them but with no I/O.

use std::sync::LazyLock;

use glovebox_builtin::BUILT_IN;
use glovebox_catalog::{Catalog, READ_TOOL, Refusal, Seat, State, ToolResult, policy};
use glovebox_dialogue::{Conclusion, Input, ManualResult, PlannedCall, SessionState};
use glovebox_nlu::Similarity;

pub(crate) static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::built_in(BUILT_IN).unwrap());

pub(crate) struct Car<'a> {
    pub catalog: &'a Catalog,
    pub state: State,
    pub memory: SessionState,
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
            memory: SessionState::default(),
            seat: Seat::Driver,
            now_ms: 0,
            asked: None,
            recalls: Recalls::Nothing,
            doubts: Vec::new(),
        }
    }

    pub(crate) fn say(&mut self, text: &str) -> Conclusion {
        let input = Input { text, seat: self.seat, vehicle_id: "car", now_ms: self.now_ms, ..Input::default() };
        let rank = |text: &String| match self.recalls {
            Recalls::Nothing => None,
            Recalls::ByAMargin(margin) => Some(Similarity {
                text: text.clone(),
                skills: vec![0.5; self.catalog.skills().len()],
                others: 0.5 - margin,
            }),
        };
        let mut doubts = Vec::new();
        let plan =
            through_json(&glovebox_dialogue::plan_offline(self.catalog, input, &self.memory, &self.state, |texts| {
                doubts = texts;
                doubts.iter().filter_map(rank).collect()
            }));
        self.doubts = doubts;
        let results: Vec<_> = plan.calls().map(|call| self.run(call).unwrap_or_else(ToolResult::from)).collect();
        self.asked = plan.question().map(Into::into);
        let conclusion = glovebox_dialogue::conclude(self.catalog, &plan, &results, Some(ManualResult::DoesNotSay));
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
