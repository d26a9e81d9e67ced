use async_trait::async_trait;

use crate::{CallRecord, Page, Result, Tenant, Turn};

pub const DAY_MS: i64 = 24 * 60 * 60 * 1_000;

/// How long things are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retention {
    /// Turns, with their sessions and idempotency keys.
    pub turn_days: u16,
    pub audit_days: u16,
}

impl Default for Retention {
    fn default() -> Self {
        Self { turn_days: 30, audit_days: 365 }
    }
}

impl Retention {
    pub fn turn_ms(self) -> i64 {
        i64::from(self.turn_days) * DAY_MS
    }

    pub fn audit_ms(self) -> i64 {
        i64::from(self.audit_days) * DAY_MS
    }
}

/// What one call of [`History::erase`] did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Erased {
    pub trace_ids: Vec<String>,
    pub audit_entries: u32,
}

/// What one call of [`History::sweep`] removed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Swept {
    pub turns: usize,
    pub audit_entries: usize,
}

/// The turns and the audit, read back. A read sees every write that has returned.
///
/// A page's keys are trace ids or call ids, which begin with their time.
#[async_trait]
pub trait History: Send + Sync {
    /// Those of one session, or all.
    async fn turns(&self, tenant: &Tenant, session_id: Option<&str>, page: Page) -> Result<Vec<Turn>>;

    /// That of one vehicle, or all.
    async fn audit(&self, tenant: &Tenant, vehicle_id: Option<&str>, page: Page) -> Result<Vec<CallRecord>>;

    /// Removes the turns whose request has this `user_id`, with their idempotency keys, their sessions' memories, and
    /// the records of these `kinds` that have their trace ids for keys. Other turns of those sessions lose the `memory`
    /// of their requests, and finished ones their plans. The user's audit entries are left
    /// [`anonymous`](CallRecord::anonymous). If it fails, a repeat goes on.
    async fn erase(&self, tenant: &Tenant, user_id: &str, kinds: &'static [&'static str]) -> Result<Erased>;

    /// Leaves no readable trace of deleted rows in the store's own files, unless another process is reading them.
    async fn scrub(&self) -> Result<()>;

    /// Removes, of every tenant, what has expired or is older than `retention` at `now_ms`.
    ///
    /// A row's date may come from a wrong clock, so none goes before a row that was written earlier and is still to be
    /// kept. An adapter whose rows lapse by themselves does nothing.
    async fn sweep(&self, retention: Retention, now_ms: i64) -> Result<Swept>;
}
