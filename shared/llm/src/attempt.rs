//! One request to one provider, whole or streamed.

use std::time::Duration;

use futures_util::StreamExt;
use serde_json::Value;
use tokio::time::Instant;

use crate::error::Fault;
use crate::prompt::{self, Messages};
use crate::provider::Provider;
use crate::quirks::Quirks;
use crate::text::{self, Thoughts};
use crate::{Call, Ending, Listener, MOST_TOKENS_OUT};

/// Few tokens are longer.
const TOKEN_BYTES: usize = 6;
/// Of the words that are passed on. It ends a server that ignores `max_tokens`.
const MOST_BYTES: usize = TOKEN_BYTES * MOST_TOKENS_OUT as usize;

#[derive(Clone, Copy)]
pub(crate) struct Ask<'a> {
    pub purpose: &'a str,
    pub messages: &'a Messages,
    /// Without one, the reply is streamed.
    pub schema: Option<&'a Value>,
}

impl Ask<'_> {
    pub(crate) fn tokens(&self) -> u32 {
        self.messages.tokens(self.schema)
    }
}

/// It outlives its own cancelling, so that what was used is still recorded.
pub(crate) struct Attempt<'a> {
    provider: &'a Provider,
    ask: Ask<'a>,
    timeout: Duration,
    started: Instant,
    /// All that the model wrote, its thoughts too.
    written: String,
    /// Of `written`, without the thoughts.
    said_bytes: usize,
    is_out_of_tokens: bool,
    /// Some servers count thoughts, and do not show them.
    has_hidden_thoughts: bool,
    usage: Option<[u32; 2]>,
    ending: Option<Ending>,
    pub was_heard: bool,
}

impl<'a> Attempt<'a> {
    pub(crate) fn new(provider: &'a Provider, ask: Ask<'a>, timeout: Duration) -> Self {
        let started = Instant::now();
        Self {
            provider,
            ask,
            timeout,
            started,
            written: String::new(),
            said_bytes: 0,
            is_out_of_tokens: false,
            has_hidden_thoughts: false,
            usage: None,
            ending: None,
            was_heard: false,
        }
    }

    pub(crate) async fn run(&mut self, quirks: Quirks, listener: &mut dyn Listener) -> Result<Ending, Fault> {
        let (provider, timeout) = (self.provider, self.timeout);
        let (endpoint, silent) = (&provider.endpoint, |_| Fault::Silent(timeout));
        let mut body = quirks.body(&provider.model, self.ask.messages, self.ask.schema);
        provider.extra_body.iter().for_each(|(name, value)| body[name] = value.clone());
        let chat = endpoint.client()?.chat();
        if self.ask.schema.is_some() {
            let reply = tokio::time::timeout(timeout, chat.create_byot(&body)).await.map_err(silent)?;
            let reply = endpoint.unless_error(reply.map_err(|error| endpoint.fault(error))?)?;
            if !reply["choices"][0].is_object() {
                return Err(Fault::Protocol("the reply has no choices: is this an OpenAI-compatible server?".into()));
            }
            let content = self.read(&reply, "message");
            provider.note_thoughts(&content);
            let said = text::without_thoughts(&content);
            if said.len() > MOST_BYTES {
                return Ok(Ending::CutOff);
            }
            self.said_bytes = said.len();
            self.check_thoughts(quirks)?;
            listener.hear(&said).await;
            return Ok(self.ending.unwrap_or(Ending::Whole));
        }

        let chunks = tokio::time::timeout(timeout, chat.create_stream_byot(&body)).await.map_err(silent)?;
        let mut chunks = chunks.map_err(|error| endpoint.fault(error))?;
        let (mut thoughts, mut silent_at) = (Thoughts::new(provider.starts_in_thought()), Instant::now() + timeout);
        loop {
            let chunk = match tokio::time::timeout_at(silent_at, chunks.next()).await.map_err(silent) {
                Ok(Some(chunk)) => chunk.map_err(|error| endpoint.fault(error)),
                Ok(None) if self.written.is_empty() => Err(Fault::Protocol("the stream was empty".into())),
                Ok(None) => Err(Fault::Network("the stream broke off".into())),
                Err(fault) => Err(fault),
            };
            let chunk = match chunk.and_then(|chunk| endpoint.unless_error(chunk)) {
                Ok(chunk) => chunk,
                // Only the usage may follow the finish.
                Err(fault) => {
                    self.check_thoughts(quirks)?;
                    return self.ending.inspect(|_| provider.note_thoughts(&self.written)).ok_or(fault);
                }
            };
            let before = self.written.len();
            let said = thoughts.pass(&self.read(&chunk, "delta"));
            self.was_heard |= !said.trim().is_empty();
            self.said_bytes += said.len();
            if (!said.is_empty() && !listener.hear(&said).await) || self.said_bytes > MOST_BYTES {
                return Ok(Ending::CutOff);
            }
            if self.written.len() > TOKEN_BYTES * quirks.max_tokens() as usize {
                self.is_out_of_tokens = true;
                return self.check_thoughts(quirks).map(|()| Ending::CutOff);
            }
            // Chunks with nothing in them are silence too.
            if self.written.len() > before {
                silent_at = Instant::now() + timeout;
            }
        }
    }

    /// Fails if the tokens ran out, and thoughts took some of them.
    fn check_thoughts(&self, quirks: Quirks) -> Result<(), Fault> {
        let has_thought = self.said_bytes == 0 || self.said_bytes < self.written.len() || self.has_hidden_thoughts;
        if self.is_out_of_tokens && has_thought { Err(Fault::Overthought(quirks.max_tokens())) } else { Ok(()) }
    }

    /// Gives the content of a reply or a chunk, and notes the rest.
    fn read(&mut self, reply: &Value, part: &str) -> String {
        let count = |name: &str| reply["usage"][name].as_u64().map(|count| u32::try_from(count).unwrap_or(u32::MAX));
        self.usage = count("prompt_tokens").zip(count("completion_tokens")).map(Into::into).or(self.usage);
        self.has_hidden_thoughts |= reply["usage"]["completion_tokens_details"]["reasoning_tokens"].as_u64() > Some(0);
        let choice = &reply["choices"][0];
        self.is_out_of_tokens |= choice["finish_reason"] == "length";
        self.ending = match choice["finish_reason"].as_str() {
            None | Some("" | "null") => self.ending,
            Some("length" | "content_filter") => Some(Ending::CutOff),
            Some(_) => Some(Ending::Whole),
        };
        let content: String = match &choice[part]["content"] {
            Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
            content => content.as_str().unwrap_or_default().into(),
        };
        self.written.extend(["reasoning_content", "reasoning"].iter().find_map(|name| choice[part][name].as_str()));
        self.written += &content;
        content
    }

    pub(crate) fn record(&self, fault: Option<&Fault>) -> Call {
        // A server that refused the request, or was never reached, has not worked on it.
        let was_served = !self.written.is_empty()
            || !matches!(fault, Some(Fault::Status { .. } | Fault::Network(_) | Fault::Protocol(_)));
        let estimate = was_served.then(|| [self.ask.tokens(), prompt::tokens(&self.written)]);
        let [tokens_in, tokens_out] = self.usage.or(estimate).unwrap_or_default();
        let cost = |[a, b]: [f64; 2]| (a * f64::from(tokens_in) + b * f64::from(tokens_out)) / 1e6;
        Call {
            purpose: self.ask.purpose.into(),
            provider: self.provider.name.clone(),
            model: self.provider.model.clone(),
            tokens_in,
            tokens_out,
            is_estimated: self.usage.is_none() && was_served,
            cost: self.provider.price.map(cost),
            ms: self.started.elapsed().as_micros() as f64 / 1e3,
            error: fault.map(ToString::to_string),
        }
    }
}
