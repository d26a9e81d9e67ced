//! When a failed request is sent again.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use serde_json::Value;

use crate::breaker::Breaker;
use crate::endpoint::Endpoint;
use crate::error::RequestError;

const MAX_RETRIES: u32 = 2;
const FIRST_BACKOFF: Duration = Duration::from_millis(200);

/// The wait before the next try, or None to give up. `max_wait` is the time that the caller can spare.
pub(crate) fn backoff(error: &RequestError, retries: u32, max_wait: Duration) -> Option<Duration> {
    if !error.is_transient() || retries >= MAX_RETRIES {
        return None;
    }
    if let Some(wait) = error.retry_after() {
        return (wait <= max_wait).then_some(wait);
    }
    // The jitter keeps a fleet from coming back at one instant.
    let jitter = 1.0 + f64::from(RandomState::new().hash_one(retries) as u8) / 512.0;
    Some((FIRST_BACKOFF * 2u32.pow(retries)).mul_f64(jitter).min(max_wait))
}

/// One route with retries and a circuit breaker, for work that has no provider to fail over to.
pub(crate) struct RetryingEndpoint {
    endpoint: Endpoint,
    /// None if the endpoint's address is the route itself.
    route: Option<&'static str>,
    timeout: Duration,
    pub breaker: Breaker,
}

impl RetryingEndpoint {
    pub(crate) fn new(endpoint: Endpoint, route: Option<&'static str>, timeout: Duration) -> Self {
        Self { endpoint, route, timeout, breaker: Breaker::default() }
    }

    pub(crate) async fn post(&self, body: Value) -> Result<Value, String> {
        self.breaker.admit()?;
        let mut retries = 0;
        loop {
            let reply = tokio::time::timeout(self.timeout, self.endpoint.post(self.route, &body)).await;
            let error = match reply.unwrap_or(Err(RequestError::Timeout(self.timeout))) {
                Ok(reply) => {
                    self.breaker.succeeded();
                    return Ok(reply);
                }
                Err(error) => error,
            };
            let Some(wait) = backoff(&error, retries, self.timeout) else {
                self.breaker.failed(&error);
                return Err(error.to_string());
            };
            tokio::time::sleep(wait).await;
            retries += 1;
        }
    }
}
