//! Keeps a model from spending its tokens on thoughts. Servers do not agree on how that is asked for.

use serde_json::{Value, json};

use crate::MAX_TOKENS_OUT;

/// The token limit for a model that thinks whatever it is told.
const MAX_TOKENS_WITH_THOUGHTS: u32 = 4_000;

/// The word by which a refusal names a field, the field, and the value that switches thinking off. A refusal is matched
/// in this order, since "thinking" is a part of other fields.
fn switches() -> [(&'static str, &'static str, Value); 4] {
    [
        // vLLM and llama.cpp.
        ("chat_template_kwargs", "chat_template_kwargs", json!({"enable_thinking": false})),
        // DashScope.
        ("enable_thinking", "enable_thinking", json!(false)),
        // Ollama, Gemini and OpenAI.
        ("reasoning", "reasoning_effort", json!("none")),
        // DeepSeek.
        ("thinking", "thinking", json!({"type": "disabled"})),
    ]
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Switch {
    /// A strict server refuses a field that it does not know, so none is sent without cause.
    #[default]
    Untried,
    Sent,
    Refused,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Thinking {
    switches: [Switch; 4],
    has_raised_limit: bool,
}

impl Thinking {
    /// DeepSeek and Ollama think unless told not to, and a first reply could take longer than the timeout allows.
    pub(crate) fn at(base_url: &str) -> Self {
        let sent_if = |mark| if base_url.contains(mark) { Switch::Sent } else { Switch::Untried };
        let switches = [Switch::Untried, Switch::Untried, sent_if(":11434"), sent_if("//api.deepseek.com")];
        Self { switches, has_raised_limit: false }
    }

    pub(crate) fn max_tokens(self) -> u32 {
        if self.has_raised_limit { MAX_TOKENS_WITH_THOUGHTS } else { MAX_TOKENS_OUT }
    }

    pub(crate) fn add_to(self, body: &mut Value) {
        for (state, (_, field, value)) in self.switches.into_iter().zip(switches()) {
            if state == Switch::Sent {
                body[field] = value;
            }
        }
    }

    /// After thoughts have used up the tokens: sends every untried switch, or else raises the token limit.
    pub(crate) fn after_overrun(self) -> Self {
        let switches = self.switches.map(|state| if state == Switch::Untried { Switch::Sent } else { state });
        Self { switches, has_raised_limit: self.has_raised_limit || switches == self.switches }
    }

    /// Stops sending the first switch whose word `is_meant`. None if no such switch is sent.
    pub(crate) fn without(mut self, is_meant: impl Fn(&str) -> bool) -> Option<Self> {
        let mut all = self.switches.iter_mut().zip(switches());
        *all.find(|(state, (word, ..))| **state == Switch::Sent && is_meant(word))?.0 = Switch::Refused;
        Some(self)
    }
}
