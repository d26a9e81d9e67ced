//! One request to one provider, whole or streamed.

use std::time::Duration;

use futures_util::StreamExt;
use serde_json::Value;
use tokio::time::Instant;

use crate::call::Call;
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

impl ChatRequest<'_> {
    pub(crate) fn tokens(&self) -> u32 {
        self.messages.tokens(self.schema)
    }
}

/// The state of one request. It outlives a cancelled `run`, so that the tokens used are still recorded.
pub(crate) struct Attempt<'a> {
    provider: &'a Provider,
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
    pub(crate) fn new(provider: &'a Provider, request: ChatRequest<'a>, timeout: Duration) -> Self {
        Self {
            provider,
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

    pub(crate) async fn run(&mut self, compat: Compat, sink: &mut dyn ReplySink) -> Result<Finish, RequestError> {
        let mut body = compat.body(&self.provider.model, self.request.messages, self.request.schema);
        self.provider.extra_body.iter().for_each(|(name, value)| body[name] = value.clone());
        if self.request.schema.is_some() {
            self.run_whole(&body, compat, sink).await
        } else {
            self.run_streamed(&body, compat, sink).await
        }
    }

    async fn run_whole(
        &mut self,
        body: &Value,
        compat: Compat,
        sink: &mut dyn ReplySink,
    ) -> Result<Finish, RequestError> {
        let reply = tokio::time::timeout(self.timeout, self.provider.endpoint.post(ROUTE, body)).await;
        let reply = reply.map_err(|_| RequestError::Timeout(self.timeout))??;
        if !reply["choices"][0].is_object() {
            return Err(RequestError::Protocol(
                "the reply has no choices: is this an OpenAI-compatible server?".into(),
            ));
        }
        let content = self.read(&reply, "message");
        self.provider.note_thoughts(&content);
        let visible = reply::without_thoughts(&content);
        if visible.len() > MAX_VISIBLE_BYTES {
            return Ok(Finish::Truncated);
        }
        self.visible_bytes = visible.len();
        self.check_thoughts(compat)?;
        sink.write(&visible).await;
        Ok(self.finish.unwrap_or(Finish::Complete))
    }

    async fn run_streamed(
        &mut self,
        body: &Value,
        compat: Compat,
        sink: &mut dyn ReplySink,
    ) -> Result<Finish, RequestError> {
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
            if self.written.len() > TOKEN_BYTES * compat.max_tokens() as usize {
                self.is_out_of_tokens = true;
                return self.check_thoughts(compat).map(|()| Finish::Truncated);
            }
            // An empty chunk counts as silence.
            if self.written.len() > before {
                deadline = Instant::now() + self.timeout;
            }
        };
        // After a finish reason only the usage may follow, so how the stream then ends does not matter.
        self.check_thoughts(compat)?;
        self.finish.inspect(|_| provider.note_thoughts(&self.written)).ok_or(error)
    }

    /// Fails if the tokens ran out, and thoughts took some of them.
    fn check_thoughts(&self, compat: Compat) -> Result<(), RequestError> {
        let has_thought =
            self.visible_bytes == 0 || self.visible_bytes < self.written.len() || self.has_hidden_thoughts;
        if self.is_out_of_tokens && has_thought {
            Err(RequestError::ThinkingOverrun(compat.max_tokens()))
        } else {
            Ok(())
        }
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
        // A server that refused the request, or was never reached, has not worked on it.
        let was_served = !self.written.is_empty()
            || !matches!(
                error,
                Some(RequestError::Status { .. } | RequestError::Network(_) | RequestError::Protocol(_))
            );
        let estimate = was_served.then(|| [self.request.tokens(), prompt::tokens(&self.written)]);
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
