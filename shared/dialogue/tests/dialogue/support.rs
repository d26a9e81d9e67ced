//! A car with a conversation, wired as a turn wires them but with no I/O.

use std::sync::LazyLock;

use glovebox_builtin::BUILT_IN;
use glovebox_catalog::{Catalog, READ_TOOL, Refusal, Seat, State, ToolResult, policy};
use glovebox_dialogue::{Conclusion, Input, ManualResult, PlannedCall, SessionState};
use glovebox_nlu::{ClauseKind, ReaderInput, Reading};
use glovebox_reader::Reader;

pub(crate) static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::built_in(BUILT_IN).unwrap());

static READER: LazyLock<Reader> = LazyLock::new(Reader::default);

pub(crate) struct Car<'a> {
    pub catalog: &'a Catalog,
    pub state: State,
    pub memory: SessionState,
    pub seat: Seat,
    pub now_ms: i64,
    /// What the last turn asked the manual.
    pub asked: Option<String>,
    pub reader: Reader,
    pub reads: Reads,
    /// Whether the last turn needed the reader.
    pub has_read: bool,
    pub is_hands_free: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Reads {
    AsTrained,
    Nothing,
    /// As trained, but each likely request is only this likely.
    Doubtfully(f32),
}

/// What the built-in catalog's reader makes of a text.
pub(crate) fn read(input: &ReaderInput) -> Option<Reading> {
    READER.read(&CATALOG, input).ok()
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
            reader: if std::ptr::eq(catalog, &*CATALOG) { READER.clone() } else { Reader::default() },
            reads: Reads::AsTrained,
            has_read: false,
            is_hands_free: false,
        }
    }

    pub(crate) fn say(&mut self, text: &str) -> Conclusion {
        let Self { catalog, seat, now_ms, is_hands_free, .. } = *self;
        let input = Input { text, seat, vehicle_id: "car", now_ms, is_hands_free, ..Input::default() };
        let mut has_read = false;
        let plan = through_json(&glovebox_dialogue::plan_offline(catalog, input, &self.memory, &self.state, |input| {
            has_read = true;
            self.read(input)
        }));
        self.has_read = has_read;
        let results: Vec<_> = plan.calls().map(|call| self.run(call).unwrap_or_else(ToolResult::from)).collect();
        self.asked = plan.question().map(Into::into);
        let conclusion = glovebox_dialogue::conclude(self.catalog, &plan, &results, Some(ManualResult::DoesNotSay));
        self.memory = through_json(&conclusion.memory);
        conclusion
    }

    fn read(&self, input: &ReaderInput) -> Option<Reading> {
        let mut reading =
            self.reader.read(self.catalog, input).ok().filter(|_| !matches!(self.reads, Reads::Nothing))?;
        let requests = [ClauseKind::Request, ClauseKind::Correction].map(|kind| kind as usize);
        for kinds in reading.clauses.iter_mut().map(|clause| &mut clause.kinds) {
            if let Reads::Doubtfully(probability) = self.reads
                && let Some(request) = requests.into_iter().find(|&kind| kinds[kind] > 0.5)
            {
                kinds.fill(0.0);
                (kinds[request], kinds[ClauseKind::Aside as usize]) = (probability, 1.0 - probability);
            }
        }
        Some(reading)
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
