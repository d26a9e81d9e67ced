//! One request to one provider, whole or streamed, and its record for the trace.

use std::time::Duration;

use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::time::Instant;
use utoipa::ToSchema;

use crate::compat::Compat;
use crate::error::RequestError;
use crate::prompt::{self, MAX_TOKENS_OUT, Messages};
use crate::provider::Provider;
use crate::reply::{self, Finish, ReplySink, ThoughtFilter};

const ROUTE: Option<&str> = Some("chat/completions");
/// Few tokens are longer than this.
const TOKEN_BYTES: usize = 6;
/// Limits the text that is passed on, for a server that ignores `max_tokens`.
const MAX_VISIBLE_BYTES: usize = TOKEN_BYTES * MAX_TOKENS_OUT as usize;

#[derive(Clone, Copy)]
pub(crate) struct ChatRequest<'a> {
    pub purpose: &'a str,
    pub messages: &'a Messages,
    /// Without a schema, the reply is streamed.
    pub schema: Option<&'a Value>,
}

/// One request to a provider. A retry is a call of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = LlmCall)]
pub struct Call {
    /// `choose`, `repair` or `answer`.
    pub purpose: String,
    pub provider: String,
    pub model: String,
    pub tokens_in: u32,
    pub tokens_out: u32,
    /// The server gave no `usage`, so the tokens are counted from the text, on the high side.
    pub is_estimated: bool,
    /// In the currency of the provider's `price`. Null without one.
    pub cost: Option<f64>,
    pub ms: f64,
    /// Why it failed, or broke off.
    pub error: Option<String>,
}

/// The state of one request. It outlives a cancelled `run`, so that the tokens used are still recorded.
pub(crate) struct Attempt<'a> {
    provider: &'a Provider,
    compat: Compat,
    request: ChatRequest<'a>,
    timeout: Duration,
    started: Instant,
    /// All that the model wrote, its thoughts too.
    written: String,
    /// The length of `written` without the thoughts.
    visible_bytes: usize,
    is_out_of_tokens: bool,
    /// Some servers count thoughts, and do not show them.
    has_hidden_thoughts: bool,
    usage: Option<[u32; 2]>,
    finish: Option<Finish>,
    /// Whether the sink has had text, after which the request must not be repeated.
    pub has_output: bool,
}

impl<'a> Attempt<'a> {
    pub(crate) fn new(provider: &'a Provider, compat: Compat, request: ChatRequest<'a>, timeout: Duration) -> Self {
        Self {
            provider,
            compat,
            request,
            timeout,
            started: Instant::now(),
            written: String::new(),
            visible_bytes: 0,
            is_out_of_tokens: false,
            has_hidden_thoughts: false,
            usage: None,
            finish: None,
            has_output: false,
        }
    }

    pub(crate) async fn run(&mut self, sink: &mut dyn ReplySink) -> Result<Finish, RequestError> {
        let mut body = self.compat.body(&self.provider.model, self.request.messages, self.request.schema);
        self.provider.extra_body.iter().for_each(|(name, value)| body[name] = value.clone());
        match self.request.schema {
            Some(_) => self.run_whole(&body, sink).await,
            None => self.run_streamed(&body, sink).await,
        }
    }

    async fn run_whole(&mut self, body: &Value, sink: &mut dyn ReplySink) -> Result<Finish, RequestError> {
        let reply = tokio::time::timeout(self.timeout, self.provider.endpoint.post(ROUTE, body)).await;
        let reply = reply.map_err(|_| RequestError::Timeout(self.timeout))??;
        if !reply["choices"][0].is_object() {
            let why = "the reply has no choices: is this an OpenAI-compatible server?";
            return Err(RequestError::Protocol(why.into()));
        }
        let content = self.read(&reply, "message");
        self.provider.note_thoughts(&content);
        let visible = reply::without_thoughts(&content);
        if visible.len() > MAX_VISIBLE_BYTES {
            return Ok(Finish::Truncated);
        }
        self.visible_bytes = visible.len();
        self.check_thoughts()?;
        sink.write(&visible).await;
        Ok(self.finish.unwrap_or(Finish::Complete))
    }

    async fn run_streamed(&mut self, body: &Value, sink: &mut dyn ReplySink) -> Result<Finish, RequestError> {
        let provider = self.provider;
        let chunks = tokio::time::timeout(self.timeout, provider.endpoint.post_for_events(ROUTE, body)).await;
        let mut chunks = chunks.map_err(|_| RequestError::Timeout(self.timeout))??;
        let mut filter = ThoughtFilter::new(provider.starts_in_thought());
        let mut deadline = Instant::now() + self.timeout;
        let error = loop {
            let chunk = match tokio::time::timeout_at(deadline, chunks.next()).await {
                Ok(Some(Ok(chunk))) => chunk,
                Ok(Some(Err(error))) => break error,
                Ok(None) if self.written.is_empty() => break RequestError::Protocol("the stream was empty".into()),
                Ok(None) => break RequestError::broken_stream(),
                Err(_) => break RequestError::Timeout(self.timeout),
            };
            let before = self.written.len();
            let visible = filter.pass(&self.read(&chunk, "delta"));
            self.has_output |= !visible.trim().is_empty();
            self.visible_bytes += visible.len();
            if (!visible.is_empty() && !sink.write(&visible).await) || self.visible_bytes > MAX_VISIBLE_BYTES {
                return Ok(Finish::Truncated);
            }
            if self.written.len() > TOKEN_BYTES * self.compat.thinking.max_tokens() as usize {
                self.is_out_of_tokens = true;
                return self.check_thoughts().map(|()| Finish::Truncated);
            }
            // An empty chunk counts as silence.
            if self.written.len() > before {
                deadline = Instant::now() + self.timeout;
            }
        };
        // After a finish reason only the usage may follow, so how the stream then ends does not matter.
        self.check_thoughts()?;
        self.finish.inspect(|_| provider.note_thoughts(&self.written)).ok_or(error)
    }

    /// Fails if the tokens ran out, and thoughts took some of them.
    fn check_thoughts(&self) -> Result<(), RequestError> {
        let has_shown_thoughts = self.visible_bytes == 0 || self.visible_bytes < self.written.len();
        let is_overrun = self.is_out_of_tokens && (has_shown_thoughts || self.has_hidden_thoughts);
        if is_overrun { Err(RequestError::ThinkingOverrun(self.compat.thinking.max_tokens())) } else { Ok(()) }
    }

    /// Gives the content of a reply or a chunk, and notes its usage and finish reason.
    fn read(&mut self, reply: &Value, part: &str) -> String {
        let count = |name: &str| reply["usage"][name].as_u64().map(|count| u32::try_from(count).unwrap_or(u32::MAX));
        self.usage = count("prompt_tokens").zip(count("completion_tokens")).map(Into::into).or(self.usage);
        self.has_hidden_thoughts |= reply["usage"]["completion_tokens_details"]["reasoning_tokens"].as_u64() > Some(0);
        let choice = &reply["choices"][0];
        self.is_out_of_tokens |= choice["finish_reason"] == "length";
        self.finish = match choice["finish_reason"].as_str() {
            None | Some("" | "null") => self.finish,
            Some("length" | "content_filter") => Some(Finish::Truncated),
            Some(_) => Some(Finish::Complete),
        };
        let content: String = match &choice[part]["content"] {
            Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
            content => content.as_str().unwrap_or_default().into(),
        };
        self.written.extend(["reasoning_content", "reasoning"].iter().find_map(|name| choice[part][name].as_str()));
        self.written += &content;
        content
    }

    pub(crate) fn record(&self, error: Option<&RequestError>) -> Call {
        use RequestError::{Network, Protocol, Status};
        // A server that refused the request, or was never reached, has not worked on it.
        let was_served = !self.written.is_empty() || !matches!(error, Some(Status { .. } | Network(_) | Protocol(_)));
        let estimate =
            was_served.then(|| [self.request.messages.tokens(self.request.schema), prompt::tokens(&self.written)]);
        let [tokens_in, tokens_out] = self.usage.or(estimate).unwrap_or_default();
        let cost = |[a, b]: [f64; 2]| (a * f64::from(tokens_in) + b * f64::from(tokens_out)) / 1e6;
        Call {
            purpose: self.request.purpose.into(),
            provider: self.provider.name.clone(),
            model: self.provider.model.clone(),
            tokens_in,
            tokens_out,
            is_estimated: self.usage.is_none() && was_served,
            cost: self.provider.price.map(cost),
            ms: self.started.elapsed().as_micros() as f64 / 1e3,
            error: error.map(ToString::to_string),
        }
    }
}
