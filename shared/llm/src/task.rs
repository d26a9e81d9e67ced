//! One task's calls: retries, failover, the deadline, the token quota and the record.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use serde_json::Value;
use tokio::time::Instant;

use crate::attempt::{Attempt, ChatRequest};
use crate::error::RequestError;
use crate::provider::Provider;
use crate::reply::{self, Finish, ReplySink};
use crate::{Call, CancellationToken, LlmError, MAX_TOKENS_OUT, Prompt, retry};

#[derive(Clone)]
pub struct TaskOptions {
    /// The provider to try first.
    pub first: Option<String>,
    /// Whether only the first provider is tried.
    pub is_pinned: bool,
    /// The time limit for all calls together.
    pub time: Duration,
    /// Ends the call under way, and allows no other.
    pub cancel: CancellationToken,
    pub quota: Option<Arc<dyn TokenQuota>>,
}

impl Default for TaskOptions {
    fn default() -> Self {
        let time = Duration::from_secs(30);
        Self { first: None, is_pinned: false, time, cancel: CancellationToken::new(), quota: None }
    }
}

/// A quota of tokens.
#[async_trait]
pub trait TokenQuota: Send + Sync {
    /// Reserves the most tokens that a request can use. Gives the reservation's id, or the reason for a refusal.
    async fn reserve(&self, tokens: u32) -> Result<String, String>;

    /// Called once for each reservation, with the calls that were made under it, unless the process dies.
    async fn settle(&self, reservation: String, calls: &[Call]);
}

/// The LLM calls of one task, such as a turn. They share a deadline, a quota and a record.
pub struct LlmTask {
    providers: Arc<[Provider]>,
    /// How long a server may be silent.
    timeout: Duration,
    options: TaskOptions,
    deadline: Instant,
    calls: Vec<Call>,
    /// The providers that have failed in this task, each with the reason. They are not tried again.
    failed: Vec<(String, String)>,
}

impl LlmTask {
    pub(crate) fn new(providers: Arc<[Provider]>, timeout: Duration, options: TaskOptions) -> Self {
        let deadline = Instant::now() + options.time;
        Self { providers, timeout, deadline, options, calls: Vec::new(), failed: Vec::new() }
    }

    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    /// Each provider that was given up, with the reason.
    pub fn failures(&self) -> impl Iterator<Item = String> {
        self.failed.iter().map(|(name, why)| format!("{name}: {why}"))
    }

    /// Runs other work under this task's deadline, and ends it if the client hangs up.
    pub async fn within<T>(&self, work: impl Future<Output = T>) -> Result<T, LlmError> {
        tokio::select! {
            biased;
            () = self.options.cancel.cancelled() => Err(LlmError::Cancelled),
            () = tokio::time::sleep_until(self.deadline) => Err(LlmError::OutOfTime),
            result = work => Ok(result),
        }
    }

    /// Asks for a JSON object. Not every server takes a schema, so the instructions must describe it too, and the
    /// caller must check the result.
    pub async fn json(&mut self, purpose: &str, prompt: &Prompt, schema: &Value) -> Result<Value, LlmError> {
        let mut reply = String::new();
        let request = ChatRequest { purpose, messages: &prompt.messages(Some(schema)), schema: Some(schema) };
        let finish = self.send(request, &mut reply).await?;
        let why = match (reply::json_object(&reply), finish) {
            (Some(object), _) => return Ok(object),
            (None, Finish::Truncated) => "the reply was too long, and was cut off",
            (None, Finish::Complete) if reply.trim().is_empty() => "the reply was empty",
            (None, Finish::Complete) => "the reply is no JSON object",
        };
        Err(LlmError::Unreadable { why, reply })
    }

    /// Once the sink has had text, no other provider is tried, and a failure is [`Finish::Truncated`].
    pub async fn stream(&mut self, purpose: &str, prompt: &Prompt, to: &mut dyn ReplySink) -> Result<Finish, LlmError> {
        self.send(ChatRequest { purpose, messages: &prompt.messages(None), schema: None }, to).await
    }

    async fn send(&mut self, request: ChatRequest<'_>, sink: &mut dyn ReplySink) -> Result<Finish, LlmError> {
        self.within(async {}).await?;
        let Some(quota) = self.options.quota.clone() else { return self.try_providers(request, sink).await };
        let tokens_out = self.providers.iter().map(|provider| provider.compat().thinking.max_tokens()).max();
        let tokens = request.messages.tokens(request.schema) + tokens_out.unwrap_or(MAX_TOKENS_OUT);
        let reservation = quota.reserve(tokens).await.map_err(LlmError::Refused)?;
        let earlier = self.calls.len();
        let result = self.try_providers(request, sink).await;
        quota.settle(reservation, &self.calls[earlier..]).await;
        result
    }

    async fn try_providers(&mut self, request: ChatRequest<'_>, sink: &mut dyn ReplySink) -> Result<Finish, LlmError> {
        let providers = self.providers.clone();
        let is_first = |provider: &&Provider| self.options.first.as_ref() == Some(&provider.name);
        let others = providers.iter().filter(|provider| !self.options.is_pinned && !is_first(provider));
        let mut order: Vec<_> = providers.iter().filter(is_first).chain(others).collect();
        order.retain(|provider| self.failed.iter().all(|(name, _)| *name != provider.name));
        for provider in order {
            let why = match provider.breaker.admit() {
                Err(why) => why,
                Ok(()) => match self.send_with_retries(provider, request, sink).await {
                    Ok(finish) => return Ok(finish),
                    Err(RequestError::Cancelled) => return Err(LlmError::Cancelled),
                    Err(error @ RequestError::OutOfTime) => {
                        provider.breaker.failed(&error);
                        return Err(LlmError::OutOfTime);
                    }
                    Err(error) => {
                        tracing::warn!(provider = provider.name, %error, "an LLM call failed");
                        provider.breaker.failed(&error);
                        error.to_string()
                    }
                },
            };
            self.failed.push((provider.name.clone(), why));
        }
        Err(LlmError::Unavailable(self.failures().collect::<Vec<_>>().join("; ")))
    }

    async fn send_with_retries(
        &mut self,
        provider: &Provider,
        request: ChatRequest<'_>,
        sink: &mut dyn ReplySink,
    ) -> Result<Finish, RequestError> {
        let halted =
            |error| if error == LlmError::Cancelled { RequestError::Cancelled } else { RequestError::OutOfTime };
        let mut compat = provider.compat();
        let mut retries = 0;
        loop {
            let mut attempt = Attempt::new(provider, compat, request, self.timeout);
            let result = self.within(attempt.run(sink)).await.map_err(halted).flatten();
            self.calls.push(attempt.record(result.as_ref().err()));
            let error = match result {
                Ok(finish) => {
                    provider.breaker.succeeded();
                    provider.adopt(compat);
                    return Ok(finish);
                }
                Err(error) => error,
            };
            let next = compat.after(&error, request.schema.is_some());
            // Kept at once: this task's time may be gone before another try ends.
            if let (RequestError::ThinkingOverrun(_), Some(next)) = (&error, next) {
                provider.adopt(next);
            }
            if attempt.has_output {
                provider.breaker.failed(&error);
                return Ok(Finish::Truncated);
            }
            if let Some(next) = next {
                compat = next;
                continue;
            }
            let spare = self.timeout.min(self.deadline.saturating_duration_since(Instant::now()) / 2);
            let pause = retry::backoff(&error, retries, spare).ok_or(error)?;
            self.within(tokio::time::sleep(pause)).await.map_err(halted)?;
            retries += 1;
        }
    }
}
