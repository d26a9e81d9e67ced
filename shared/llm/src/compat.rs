//! Adapts requests to a server. The features that it lacks are learnt from its error messages.

use serde_json::{Value, json};

use crate::Messages;
use crate::error::RequestError;
use crate::thinking::Thinking;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Compat {
    format: Format,
    lacks_system_role: bool,
    lacks_stream_options: bool,
    lacks_temperature: bool,
    wants_max_completion_tokens: bool,
    pub thinking: Thinking,
}

/// How JSON is asked for. The reply is checked in any case.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Format {
    #[default]
    Schema,
    Object,
    Text,
}

impl Compat {
    /// The starting point for a server, judged by its address.
    pub(crate) fn at(base_url: &str) -> Self {
        Self { thinking: Thinking::at(base_url), ..Self::default() }
    }

    /// Without a schema, the reply is streamed text.
    pub(crate) fn body(self, model: &str, Messages { system, user }: &Messages, schema: Option<&Value>) -> Value {
        let messages = if self.lacks_system_role {
            json!([{"role": "user", "content": format!("{system}\n\n{user}")}])
        } else {
            json!([{"role": "system", "content": system}, {"role": "user", "content": user}])
        };
        let mut body = json!({"model": model, "messages": messages, "stream": schema.is_none()});
        body[if self.wants_max_completion_tokens { "max_completion_tokens" } else { "max_tokens" }] =
            self.thinking.max_tokens().into();
        self.thinking.add_to(&mut body);
        if !self.lacks_temperature {
            body["temperature"] = 0.into();
        }
        match (schema, self.format) {
            (None, _) if !self.lacks_stream_options => body["stream_options"] = json!({"include_usage": true}),
            (Some(schema), Format::Schema) => {
                let named = json!({"name": "reply", "strict": true, "schema": schema});
                body["response_format"] = json!({"type": "json_schema", "json_schema": named});
            }
            (Some(_), Format::Object) => body["response_format"] = json!({"type": "json_object"}),
            _ => {}
        }
        body
    }

    /// The next variant to try after an error. Each step gives up a feature, so the tries end.
    pub(crate) fn after(self, error: &RequestError, wants_json: bool) -> Option<Self> {
        if matches!(error, RequestError::ThinkingOverrun(_)) {
            return Some(Self { thinking: self.thinking.after_overrun(), ..self }).filter(|next| *next != self);
        }
        let RequestError::Status { status: status @ (400 | 404 | 422 | 500 | 501), message, .. } = error else {
            return None;
        };
        let message = message.to_lowercase();
        let names = |words: &[&str]| words.iter().any(|word| message.contains(word));
        let mut next = self;
        if let Some(thinking) = self.thinking.without(|word| message.contains(word)) {
            next.thinking = thinking;
        } else if names(&["max_completion_tokens"]) {
            next.wants_max_completion_tokens = true;
        } else if names(&["temperature"]) {
            next.lacks_temperature = true;
        } else if names(&["stream_options", "include_usage"]) {
            next.lacks_stream_options = true;
        } else if names(&["role", "system message", "developer instruction"]) {
            next.lacks_system_role = true;
        } else if wants_json && names(&["response_format", "response format", "schema", "json_object", "json mode"]) {
            next.format = if self.format == Format::Schema { Format::Object } else { Format::Text };
        } else if let (400 | 422, Some(thinking)) = (*status, self.thinking.without(|_| true)) {
            next.thinking = thinking;
        }
        (next != self).then_some(next)
    }
}
