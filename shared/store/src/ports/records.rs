//! The ports for keyed JSON records and for counters.

use std::collections::BTreeMap;

use async_trait::async_trait;
use serde_json::Value;

use crate::{ErrorKind, Result, StoreError, Tenant};

/// A little less than a DynamoDB sort key holds.
pub const MAX_KEY_BYTES: usize = 1_000;

/// A record of some kind. Once it has expired, it is as if it had never been written.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<T = Value> {
    pub key: String,
    /// The count of writes: 0 for a record that is not there.
    pub version: i64,
    pub expires_at_ms: Option<i64>,
    pub body: T,
}

/// A range of keys, in the order of their bytes.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub prefix: String,
    /// The last key of the page before.
    pub after: Option<String>,
    pub descending: bool,
    pub limit: u32,
}

impl Page {
    pub fn of(prefix: impl Into<String>, limit: u32) -> Self {
        Self { prefix: prefix.into(), limit, ..Self::default() }
    }

    /// Descending, which is newest first for keys that begin with their time.
    pub fn newest(limit: u32, after: Option<String>) -> Self {
        Self { after, descending: true, limit, ..Self::default() }
    }

    /// The inclusive range of keys that the page may hold. None if it is empty. The reader must still skip `after`.
    pub(crate) fn bounds(&self) -> Option<(String, String)> {
        let mut first = self.prefix.clone();
        let mut last = format!("{}{}", self.prefix, char::MAX);
        match self.after.clone() {
            Some(after) if self.descending => last = last.min(after),
            Some(after) => first = first.max(after),
            None => {}
        }
        (first <= last && first.len().max(last.len()) <= MAX_KEY_BYTES + 4).then_some((first, last))
    }
}

/// JSON by kind and key, for whatever needs no transaction with other rows. A read sees every write that has returned.
///
/// A kind is a name without `#`. A key has at most [`MAX_KEY_BYTES`], and does not hold U+10FFFF.
/// [`Collection`](crate::Collection) gives a kind its type.
#[async_trait]
pub trait Records: Send + Sync {
    async fn get(&self, tenant: &Tenant, kind: &'static str, key: &str) -> Result<Option<Record>>;

    /// Replaces the record and adds one to the version. A conflict unless `record.version` is the stored one.
    async fn put(&self, tenant: &Tenant, kind: &'static str, record: Record) -> Result<()>;

    /// A missing record is no error.
    async fn delete(&self, tenant: &Tenant, kind: &'static str, key: &str) -> Result<()>;

    /// Fewer than `page.limit` only if there are no more.
    async fn list(&self, tenant: &Tenant, kind: &'static str, page: Page) -> Result<Vec<Record>>;
}

/// Sums by name.
pub type Counts = BTreeMap<String, i64>;

/// Rows of sums that any number of processes add to, without a conflict. Kinds and keys are as for [`Records`].
///
/// An addition outlasts its process, and need outlast a power cut only once a write of another port has returned.
#[async_trait]
pub trait Counters: Send + Sync {
    /// Adds all `amounts` at once, and gives the row as it then is. The row may be dropped after `keep_until_ms`.
    async fn add(
        &self,
        tenant: &Tenant,
        kind: &'static str,
        key: &str,
        amounts: Counts,
        keep_until_ms: Option<i64>,
    ) -> Result<Counts>;

    /// Each row with its key. Fewer than `page.limit` only if there are no more.
    async fn rows(&self, tenant: &Tenant, kind: &'static str, page: Page) -> Result<Vec<(String, Counts)>>;
}

pub(crate) fn check_key(key: &str) -> Result<()> {
    if key.len() > MAX_KEY_BYTES || key.contains(char::MAX) {
        let cause = format!("a record's key has at most {MAX_KEY_BYTES} bytes, and no U+10FFFF");
        return Err(StoreError::new(ErrorKind::Unavailable, cause));
    }
    Ok(())
}
