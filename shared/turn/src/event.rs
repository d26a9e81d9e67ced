//! The events that a turn streams.

use glovebox_catalog::ToolCall;
use glovebox_history::{Envelope, ToolCallReport};
use glovebox_knowledge::Retrieval;
use serde_json::{Value, json};

pub(crate) type Sink<'a> = &'a (dyn Fn(Event) + Sync);

/// What happens in a turn, as it happens.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub name: &'static str,
    pub data: Value,
}

impl Event {
    pub(crate) fn turn_start(trace_id: &str, session_id: &str) -> Self {
        Self { name: "turn_start", data: json!({"trace_id": trace_id, "session_id": session_id}) }
    }

    pub(crate) fn stage(name: &str, ms: f64) -> Self {
        Self { name: "stage", data: json!({"name": name, "ms": ms}) }
    }

    pub(crate) fn tool_call(call_id: &str, call: &ToolCall) -> Self {
        Self { name: "tool_call", data: json!({"call_id": call_id, "tool": call.tool, "arguments": call.arguments}) }
    }

    pub(crate) fn tool_result(report: &ToolCallReport) -> Self {
        Self { name: "tool_result", data: json!(report) }
    }

    pub(crate) fn evidence(retrieval: &Retrieval) -> Self {
        Self { name: "evidence", data: json!(retrieval) }
    }

    pub(crate) fn delta(text: &str) -> Self {
        Self { name: "assistant_delta", data: json!({"text": text}) }
    }

    /// The last events of a turn. `sent` is the part of the answer that earlier deltas have held.
    pub(crate) fn ending(envelope: &Envelope, sent: &str) -> impl Iterator<Item = Self> {
        let was_searched = envelope.trace.retrieval.is_some();
        let rest = envelope.answer.strip_prefix(sent).filter(|rest| was_searched && !rest.is_empty()).map(Self::delta);
        let citations =
            was_searched.then(|| Self { name: "citations", data: json!({"citations": envelope.citations}) });
        rest.into_iter().chain(citations).chain([Self { name: "final", data: json!(envelope) }])
    }

    /// The events of a turn that was finished before, between its start and its ending.
    pub(crate) fn replay(envelope: &Envelope) -> impl Iterator<Item = Self> {
        let calls = envelope.tool_calls.iter().flat_map(|report| {
            let call = ToolCall { tool: report.tool.clone(), arguments: report.arguments.clone() };
            [Self::tool_call(&report.call_id, &call), Self::tool_result(report)]
        });
        calls.chain(envelope.trace.retrieval.iter().map(Self::evidence))
    }
}
