//! When a failed request is sent again.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use async_openai::Client;
use async_openai::error::OpenAIError;
use futures_util::future::BoxFuture;
use serde_json::Value;

use crate::breaker::Breaker;
use crate::endpoint::{Address, Endpoint};
use crate::error::Fault;

const MOST_RETRIES: u32 = 2;
const FIRST_PAUSE: Duration = Duration::from_millis(200);

/// The pause before the next try, unless there is to be none. `longest` is the most that can be spared.
pub(crate) fn pause(fault: &Fault, retries: u32, longest: Duration) -> Option<Duration> {
    // Spread out, so that a fleet does not come back at one instant.
    let spread = 1.0 + f64::from(RandomState::new().hash_one(retries) as u8) / 512.0;
    let pause = fault.retry_after().unwrap_or_else(|| (FIRST_PAUSE * 2u32.pow(retries)).mul_f64(spread));
    let is_asked_too_much = fault.retry_after().is_some() && pause > longest;
    (fault.may_pass() && retries < MOST_RETRIES && !is_asked_too_much).then_some(pause.min(longest))
}

/// An endpoint with nothing to fail over to.
pub(crate) struct Patient {
    endpoint: Endpoint,
    breaker: Breaker,
    timeout: Duration,
}

pub(crate) type Request = for<'a> fn(&'a Client<Address>, &'a Value) -> BoxFuture<'a, Result<Value, OpenAIError>>;

impl Patient {
    pub(crate) fn new(endpoint: Endpoint, timeout: Duration) -> Self {
        Self { endpoint, breaker: Breaker::default(), timeout }
    }

    pub(crate) async fn send(&self, request: Request, body: Value) -> Result<Value, String> {
        self.breaker.admit()?;
        let mut retries = 0;
        loop {
            let once = async {
                let reply = request(self.endpoint.client()?, &body).await;
                self.endpoint.unless_error(reply.map_err(|error| self.endpoint.fault(error))?)
            };
            match tokio::time::timeout(self.timeout, once).await.unwrap_or(Err(Fault::Silent(self.timeout))) {
                Ok(reply) => {
                    self.breaker.succeeded();
                    return Ok(reply);
                }
                Err(fault) => {
                    let Some(pause) = pause(&fault, retries, self.timeout) else {
                        self.breaker.failed(&fault);
                        return Err(fault.to_string());
                    };
                    tokio::time::sleep(pause).await;
                    retries += 1;
                }
            }
        }
    }

    pub(crate) fn trouble(&self) -> Option<String> {
        self.breaker.trouble()
    }
}
