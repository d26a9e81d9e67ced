//! The port for past turns and the audit: lists, erasure and retention.

use async_trait::async_trait;

use crate::{CallRecord, Page, Result, Tenant, Turn, id_prefix, is_postdated, now_ms};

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

/// The user or vehicle that turns and audit entries belong to. A turn names both in its request.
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

    pub(crate) fn filter(&self) -> OwnerFilter<'_> {
        match self {
            Self::User(id) => OwnerFilter { user_id: Some(id), vehicle_id: None },
            Self::Vehicle(id) => OwnerFilter { user_id: None, vehicle_id: Some(id) },
        }
    }
}

/// Keeps the rows that have each id that is given.
#[derive(Clone, Copy, Debug, Default)]
pub struct OwnerFilter<'a> {
    pub user_id: Option<&'a str>,
    pub vehicle_id: Option<&'a str>,
}

#[derive(Clone, Copy, Debug)]
pub enum TurnList<'a> {
    /// The turns of one session, or of all.
    Turns(Option<&'a str>),
    /// The last turn of each session. A filter applies to that turn.
    Sessions,
}

/// A page of a filtered list. Where no index covers the filter, it may be short or empty and still have a `next`.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing<T> {
    pub items: Vec<T>,
    /// The `after` of the next page. None if there is no more.
    pub next: Option<String>,
}

impl<T> Listing<T> {
    /// `items` are what a read of at most `limit` rows gave.
    pub fn of(items: Vec<T>, limit: u32, key: impl FnOnce(&T) -> &String) -> Self {
        let next = items.last().filter(|_| items.len() >= limit as usize).map(key).cloned();
        Self { items, next }
    }
}

/// The little of a turn that is cheap to read for thousands.
#[derive(Clone, Debug, PartialEq)]
pub struct TurnOutline {
    pub trace_id: String,
    pub at_ms: i64,
    /// The `text` of its request.
    pub text: Option<String>,
    /// The `outcome` of its envelope.
    pub outcome: Option<String>,
}

/// What one call of [`HistoryStore::erase`] did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Erased {
    pub trace_ids: Vec<String>,
    pub audit_entries: u32,
}

/// What one call of [`HistoryStore::sweep`] removed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Swept {
    pub turns: usize,
    pub audit_entries: usize,
}

/// Past turns and the audit. A read sees every write that has returned.
///
/// A page's keys are trace ids or call ids, which begin with their time. **An envelope that is read here may have only
/// part of its `vehicle_state`**: the signals that differ from a [`BaseState`](crate::BaseState).
/// [`Conversations::turn`](crate::Conversations::turn) gives the whole.
#[async_trait]
pub trait HistoryStore: Send + Sync {
    /// Does work in proportion to `page.limit`. A filter by one id is answered from an index.
    async fn find_turns(
        &self,
        tenant: &Tenant,
        list: TurnList<'_>,
        filter: OwnerFilter<'_>,
        page: Page,
    ) -> Result<Listing<Turn>>;

    /// As [`find_turns`](Self::find_turns).
    async fn find_audit(&self, tenant: &Tenant, filter: OwnerFilter<'_>, page: Page) -> Result<Listing<CallRecord>>;

    /// In the order of the ids, without the turns that are gone.
    async fn turns_by_id(&self, tenant: &Tenant, trace_ids: Vec<String>) -> Result<Vec<Turn>>;

    /// This and the next four give fewer than `page.limit` only if there are no more.
    async fn turns(&self, tenant: &Tenant, session_id: Option<&str>, page: Page) -> Result<Vec<Turn>> {
        fill(page, |page| self.find_turns(tenant, TurnList::Turns(session_id), OwnerFilter::default(), page)).await
    }

    async fn turns_of(&self, tenant: &Tenant, subject: &Subject, page: Page) -> Result<Vec<Turn>> {
        fill(page, |page| self.find_turns(tenant, TurnList::Turns(None), subject.filter(), page)).await
    }

    async fn audit(&self, tenant: &Tenant, vehicle_id: Option<&str>, page: Page) -> Result<Vec<CallRecord>> {
        fill(page, |page| self.find_audit(tenant, OwnerFilter { user_id: None, vehicle_id }, page)).await
    }

    async fn audit_of(&self, tenant: &Tenant, subject: &Subject, page: Page) -> Result<Vec<CallRecord>> {
        fill(page, |page| self.find_audit(tenant, subject.filter(), page)).await
    }

    async fn outlines(&self, tenant: &Tenant, page: Page) -> Result<Vec<TurnOutline>> {
        let outline = |turn: Turn| TurnOutline {
            text: turn.text().map(Into::into),
            outcome: turn.outcome().map(Into::into),
            trace_id: turn.trace_id,
            at_ms: turn.at_ms,
        };
        Ok(self.turns(tenant, None, page).await?.into_iter().map(outline).collect())
    }

    async fn last_turn(&self, tenant: &Tenant, session_id: &str) -> Result<Option<Turn>> {
        let last = self.turns(tenant, Some(session_id), Page::newest(1, None)).await?.pop();
        if last.as_ref().is_none_or(|last| !is_postdated(last.at_ms, now_ms())) {
            return Ok(last);
        }
        // A turn from a clock that was ahead sorts after the turns that followed it.
        let until_now = self.turns(tenant, Some(session_id), Page::newest(1, Some(id_prefix(now_ms() + 1)))).await?;
        Ok(last.into_iter().chain(until_now).max_by_key(|turn| turn.session_version))
    }

    /// Removes the subject's turns, their idempotency keys and approvals, and the records of these `kinds` whose keys
    /// are their trace ids. Their sessions are [cleared](crate::Session::cleared), and kept for as long as a turn is.
    /// Other turns of those sessions [lose their context](Turn::without_context), and the subject's audit entries
    /// become [anonymous](CallRecord::anonymous). After a failure, a repeat does the rest.
    async fn erase(&self, tenant: &Tenant, subject: &Subject, kinds: &'static [&'static str]) -> Result<Erased>;

    /// Replaces the request, the plan and the envelope of the stored turn. A turn that is gone stays gone. A conflict
    /// if the turn has finished since it was read.
    async fn redact_turn(&self, tenant: &Tenant, turn: Turn) -> Result<()>;

    /// Replaces the arguments and the result of the stored entry, unless it is gone or has become anonymous.
    async fn redact_entry(&self, tenant: &Tenant, entry: CallRecord) -> Result<()>;

    /// Leaves no readable trace of deleted rows in the store's own files, unless another process is reading them.
    async fn scrub(&self) -> Result<()>;

    /// Removes, of every tenant, what has expired or is older than `retention` at `now_ms`, and frees its space.
    ///
    /// A row's date may come from a wrong clock, so no row is removed while one that was written earlier is still to be
    /// kept. An adapter whose rows expire by themselves does nothing.
    async fn sweep(&self, retention: Retention, now_ms: i64) -> Result<Swept>;
}

/// Reads on until the page is full or the list ends.
async fn fill<T, Found>(mut page: Page, find: impl Fn(Page) -> Found) -> Result<Vec<T>>
where
    Found: Future<Output = Result<Listing<T>>>,
{
    let mut found = Vec::new();
    loop {
        let Listing { items, next } = find(page.clone()).await?;
        found.extend(items);
        if next.is_none() || found.len() >= page.limit as usize {
            found.truncate(page.limit as usize);
            return Ok(found);
        }
        page.after = next;
    }
}
