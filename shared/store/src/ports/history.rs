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

/// Whose turns and audit entries are meant. A turn's are the `user_id` and the `vehicle_id` of its request.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    User(String),
    Vehicle(String),
}

impl Subject {
    pub fn id(&self) -> &str {
        let (Self::User(id) | Self::Vehicle(id)) = self;
        id
    }

    /// The field that holds its id.
    pub fn field(&self) -> &'static str {
        match self {
            Self::User(_) => "user_id",
            Self::Vehicle(_) => "vehicle_id",
        }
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

    async fn turns_of(&self, tenant: &Tenant, subject: &Subject, page: Page) -> Result<Vec<Turn>>;

    async fn audit_of(&self, tenant: &Tenant, subject: &Subject, page: Page) -> Result<Vec<CallRecord>>;

    /// Removes the subject's turns, with their idempotency keys, and the records of these `kinds` that have their trace
    /// ids for keys. Of their sessions only the vehicle stays, for as long as a turn is kept.
    /// Other turns of those sessions are left [`forgetful`](Turn::forgetful), and the subject's audit entries
    /// [`anonymous`](CallRecord::anonymous). If it fails, a repeat goes on.
    async fn erase(&self, tenant: &Tenant, subject: &Subject, kinds: &'static [&'static str]) -> Result<Erased>;

    /// Replaces the request, the plan and the envelope of the stored turn. One that is gone stays gone, and one that
    /// has finished since it was read is a conflict.
    async fn redact_turn(&self, tenant: &Tenant, turn: Turn) -> Result<()>;

    /// Replaces the arguments and the result of the stored entry, unless it is gone or has become anonymous.
    async fn redact_entry(&self, tenant: &Tenant, entry: CallRecord) -> Result<()>;

    /// Leaves no readable trace of deleted rows in the store's own files, unless another process is reading them.
    async fn scrub(&self) -> Result<()>;

    /// Removes, of every tenant, what has expired or is older than `retention` at `now_ms`.
    ///
    /// A row's date may come from a wrong clock, so none goes before a row that was written earlier and is still to be
    /// kept. An adapter whose rows lapse by themselves does nothing.
    async fn sweep(&self, retention: Retention, now_ms: i64) -> Result<Swept>;
}
