//! One task's calls: retries, failing over, the limit of time, the meter and the record.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use serde_json::Value;
use tokio::time::Instant;

use crate::attempt::{Ask, Attempt};
use crate::error::Fault;
use crate::provider::Provider;
use crate::{Call, CancellationToken, Llm, LlmError, MOST_TOKENS_OUT, Prompt, retry, text};

#[derive(Clone)]
pub struct Terms {
    /// The provider to try first.
    pub first: Option<String>,
    /// No other is tried.
    pub is_pinned: bool,
    /// For all calls together.
    pub time: Duration,
    /// Ends the call under way, and allows no other.
    pub cancel: CancellationToken,
    pub meter: Option<Arc<dyn Meter>>,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            first: None,
            is_pinned: false,
            time: Duration::from_secs(30),
            cancel: CancellationToken::new(),
            meter: None,
        }
    }
}

/// A quota of tokens.
#[async_trait]
pub trait Meter: Send + Sync {
    /// Holds the most that a question to the LLM can use, and gives the reservation's id. The error says why not.
    async fn reserve(&self, tokens: u32) -> Result<String, String>;

    /// Follows each reservation once, with the calls that were made under it, unless the process dies.
    async fn settle(&self, reservation: String, calls: &[Call]);
}

/// Takes a reply as it comes, without the model's thoughts.
#[async_trait]
pub trait Listener: Send {
    /// False ends the call.
    async fn hear(&mut self, text: &str) -> bool;
}

#[async_trait]
impl Listener for String {
    async fn hear(&mut self, text: &str) -> bool {
        self.push_str(text);
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Whole,
    /// By the limit on tokens, a broken stream, the time or the listener: its last words may be half a sentence.
    CutOff,
}

pub struct Dialog {
    llm: Llm,
    terms: Terms,
    deadline: Instant,
    calls: Vec<Call>,
    /// Those that have failed this task, with why. It does not wait for them a second time.
    failed: Vec<(String, String)>,
}

impl Dialog {
    pub(crate) fn new(llm: Llm, terms: Terms) -> Self {
        Self { llm, deadline: Instant::now() + terms.time, terms, calls: Vec::new(), failed: Vec::new() }
    }

    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    /// Each provider that was given up, with why.
    pub fn failures(&self) -> impl Iterator<Item = String> {
        self.failed.iter().map(|(name, why)| format!("{name}: {why}"))
    }

    /// Runs other work under this dialog's limit of time, and ends it if the client hangs up.
    pub async fn within<T>(&self, work: impl Future<Output = T>) -> Result<T, LlmError> {
        tokio::select! {
            biased;
            () = self.terms.cancel.cancelled() => Err(LlmError::Cancelled),
            () = tokio::time::sleep_until(self.deadline) => Err(LlmError::OutOfTime),
            result = work => Ok(result),
        }
    }

    /// A JSON object. The schema only guides a server that takes one: the instructions must describe it too, and
    /// the caller must check what comes.
    pub async fn json(&mut self, purpose: &str, prompt: &Prompt, schema: &Value) -> Result<Value, LlmError> {
        let mut reply = String::new();
        let ask = Ask { purpose, messages: &prompt.messages(Some(schema)), schema: Some(schema) };
        let ending = self.ask(ask, &mut reply).await?;
        let why = match (text::json_object(&reply), ending) {
            (Some(object), _) => return Ok(object),
            (None, Ending::CutOff) => "the reply was too long, and was cut off",
            (None, Ending::Whole) if reply.trim().is_empty() => "the reply was empty",
            (None, Ending::Whole) => "the reply is no JSON object",
        };
        Err(LlmError::Unreadable { why, reply })
    }

    /// Once the listener has heard something, no other provider is tried, and a failure is [`Ending::CutOff`].
    pub async fn stream(&mut self, purpose: &str, prompt: &Prompt, to: &mut dyn Listener) -> Result<Ending, LlmError> {
        self.ask(Ask { purpose, messages: &prompt.messages(None), schema: None }, to).await
    }

    async fn ask(&mut self, ask: Ask<'_>, listener: &mut dyn Listener) -> Result<Ending, LlmError> {
        self.within(async {}).await?;
        let Some(meter) = self.terms.meter.clone() else { return self.ask_in_turn(ask, listener).await };
        let tokens_out = self.llm.providers.iter().map(|provider| provider.quirks().max_tokens()).max();
        let reservation =
            meter.reserve(ask.tokens() + tokens_out.unwrap_or(MOST_TOKENS_OUT)).await.map_err(LlmError::Refused)?;
        let earlier = self.calls.len();
        let result = self.ask_in_turn(ask, listener).await;
        meter.settle(reservation, &self.calls[earlier..]).await;
        result
    }

    async fn ask_in_turn(&mut self, ask: Ask<'_>, listener: &mut dyn Listener) -> Result<Ending, LlmError> {
        let providers = self.llm.providers.clone();
        let is_first = |provider: &&Provider| self.terms.first.as_ref() == Some(&provider.name);
        let others = providers.iter().filter(|provider| !self.terms.is_pinned && !is_first(provider));
        let mut order: Vec<_> = providers.iter().filter(is_first).chain(others).collect();
        order.retain(|provider| self.failed.iter().all(|(name, _)| *name != provider.name));
        for provider in order {
            let why = match provider.breaker.admit() {
                Err(why) => why,
                Ok(()) => match self.ask_one(provider, ask, listener).await {
                    Ok(ending) => return Ok(ending),
                    Err(Fault::Cancelled) => return Err(LlmError::Cancelled),
                    Err(fault @ Fault::OutOfTime) => {
                        provider.breaker.failed(&fault);
                        return Err(LlmError::OutOfTime);
                    }
                    Err(fault) => {
                        tracing::warn!(provider = provider.name, %fault, "an LLM call failed");
                        provider.breaker.failed(&fault);
                        fault.to_string()
                    }
                },
            };
            self.failed.push((provider.name.clone(), why));
        }
        Err(LlmError::Unavailable(self.failures().collect::<Vec<_>>().join("; ")))
    }

    async fn ask_one(
        &mut self,
        provider: &Provider,
        ask: Ask<'_>,
        listener: &mut dyn Listener,
    ) -> Result<Ending, Fault> {
        let halted = |error| if error == LlmError::Cancelled { Fault::Cancelled } else { Fault::OutOfTime };
        let (mut quirks, mut retries) = (provider.quirks(), 0);
        loop {
            let mut attempt = Attempt::new(provider, ask, self.llm.timeout);
            let result = self.within(attempt.run(quirks, listener)).await.map_err(halted).flatten();
            self.calls.push(attempt.record(result.as_ref().err()));
            let fault = match result {
                Ok(ending) => {
                    provider.worked_with(quirks);
                    return Ok(ending);
                }
                Err(fault) => fault,
            };
            let next = quirks.after(&fault, ask.schema.is_some());
            // Kept at once: this task's time may be gone before another try ends.
            if let (Fault::Overthought(_), Some(next)) = (&fault, next) {
                provider.adopt(next);
            }
            if attempt.was_heard {
                provider.breaker.failed(&fault);
                return Ok(Ending::CutOff);
            }
            if let Some(next) = next {
                quirks = next;
                continue;
            }
            let spare = self.llm.timeout.min(self.deadline.saturating_duration_since(Instant::now()) / 2);
            let pause = retry::pause(&fault, retries, spare).ok_or(fault)?;
            self.within(tokio::time::sleep(pause)).await.map_err(halted)?;
            retries += 1;
        }
    }
}
