//! A circuit breaker: keeps turns from waiting for a server that is known to be down. Each process has its own.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use crate::error::RequestError;

const FAILURES_TO_OPEN: u32 = 3;
const COOLDOWN: Duration = Duration::from_secs(30);
/// Caps a long `Retry-After`.
const MAX_COOLDOWN: Duration = Duration::from_secs(600);

#[derive(Default)]
pub(crate) struct Breaker(Mutex<State>);

#[derive(Default)]
struct State {
    failures: u32,
    open_until: Option<Instant>,
    failed_at: Option<Instant>,
    cause: String,
}

impl Breaker {
    /// Refuses a call while the breaker is open. After the cooldown, one call goes through as a test.
    pub(crate) fn admit(&self) -> Result<(), String> {
        let mut state = self.state();
        let now = Instant::now();
        match state.open_until {
            Some(until) if now < until => return Err(format!("not tried, after {}", state.cause)),
            Some(_) => state.open_until = Some(now + COOLDOWN),
            None => {}
        }
        Ok(())
    }

    pub(crate) fn succeeded(&self) {
        *self.state() = State::default();
    }

    pub(crate) fn failed(&self, error: &RequestError) {
        if !error.is_server_failure() {
            return;
        }
        let mut state = self.state();
        let now = Instant::now();
        state.failures = state.failures.saturating_add(1);
        state.failed_at = Some(now);
        state.cause = error.to_string();
        let cooldown = error.retry_after().max((state.failures >= FAILURES_TO_OPEN).then_some(COOLDOWN));
        state.open_until = cooldown.map(|cooldown| now + cooldown.min(MAX_COOLDOWN));
    }

    /// Why the last call failed, if it was recent or the breaker is still open.
    pub(crate) fn trouble(&self) -> Option<String> {
        let state = self.state();
        let now = Instant::now();
        let is_fresh = state.failed_at.is_some_and(|at| now < at + COOLDOWN);
        (is_fresh || state.open_until.is_some_and(|until| now < until)).then(|| state.cause.clone())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn status(status: u16) -> RequestError {
        RequestError::Status { status, message: "no".into(), retry_after: None }
    }

    #[test]
    fn after_its_cooldown_one_call_goes_through_and_a_success_closes_it() {
        let breaker = Breaker::default();
        for _ in 0..FAILURES_TO_OPEN {
            assert_eq!(breaker.admit(), Ok(()));
            breaker.failed(&status(503));
        }
        assert_eq!(breaker.admit(), Err("not tried, after status 503: no".into()));
        breaker.state().open_until = Some(Instant::now());
        assert_eq!([breaker.admit().is_ok(), breaker.admit().is_ok()], [true, false]);
        breaker.succeeded();
        assert_eq!((breaker.admit(), breaker.trouble()), (Ok(()), None));
    }

    #[test]
    fn requests_that_a_server_dislikes_do_not_open_it() {
        let breaker = Breaker::default();
        (0..10).for_each(|_| breaker.failed(&status(400)));
        assert_eq!(breaker.admit(), Ok(()));
    }
}
