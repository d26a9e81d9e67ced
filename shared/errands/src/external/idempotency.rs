//! Idempotency keys for writes to outside services. A key is stored before its write is sent, and stays open until the
//! service answers. So a user who asks again after a lost reply repeats the same write.

use glovebox_store::{Collection, Store, is_recent, now_ms};
use glovebox_vehicle::Caller;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::Result;

pub(crate) struct WriteKeys {
    records: Collection<StoredKey>,
    /// Counted from a key's first use. The service must remember a key for as long.
    lifetime_ms: i64,
}

/// Holds only digests, never the user's words.
#[derive(Clone, Serialize, Deserialize)]
struct StoredKey {
    key: String,
    call_id: String,
    until_ms: i64,
    is_open: bool,
    /// What the key wrote. Writing the same again counts as a repeat.
    subject: Option<String>,
}

pub(crate) struct WriteKey {
    scope: String,
    stored: StoredKey,
    /// The service may know this key from an earlier attempt.
    pub is_reused: bool,
}

impl WriteKey {
    pub(crate) fn as_str(&self) -> &str {
        &self.stored.key
    }
}

pub(crate) fn digest(value: &Value) -> String {
    hex::encode(&Sha256::digest(value.to_string())[..16])
}

impl WriteKeys {
    pub(crate) fn new(store: &Store, kind: &'static str, lifetime_ms: i64) -> Self {
        Self { records: Collection::new(store, kind), lifetime_ms }
    }

    /// Writes with the same `scope` share a key while it is open. A settled key is reused for the same `subject`.
    pub(crate) async fn open(&self, caller: &Caller, scope: &Value, subject: Option<&str>) -> Result<WriteKey> {
        let Caller { tenant, call_id, .. } = caller;
        let scope = digest(scope);
        let subject = subject.map(|text| digest(&text.into()));
        let now_ms = now_ms();
        let is_repeated = |stored: &StoredKey| {
            let is_same_subject = subject.is_some() && stored.subject == subject;
            is_recent(stored.until_ms - self.lifetime_ms, now_ms, self.lifetime_ms)
                && (stored.is_open || stored.call_id == *call_id || is_same_subject)
        };
        let until_ms = now_ms + self.lifetime_ms;
        let mut is_reused = false;
        let reuse_or_create = |stored: Option<StoredKey>| {
            let stored = stored.filter(is_repeated);
            is_reused = stored.is_some();
            let new = || (digest(&json!([tenant, call_id])), until_ms);
            let (key, until_ms) = stored.map_or_else(new, |stored| (stored.key, stored.until_ms));
            StoredKey { key, call_id: call_id.clone(), until_ms, is_open: true, subject: None }
        };
        let stored = self.records.update(tenant, &scope, Some(until_ms), reuse_or_create).await?;
        Ok(WriteKey { scope, stored, is_reused })
    }

    /// Closes a key once the service has answered. If the store fails, the next write counts as a repeat.
    pub(crate) async fn settle(&self, caller: &Caller, key: WriteKey, subject: Option<&str>) {
        let settled = StoredKey { is_open: false, subject: subject.map(|text| digest(&text.into())), ..key.stored };
        let keep_newer = |stored: Option<StoredKey>| {
            stored.filter(|stored| stored.key != settled.key).unwrap_or_else(|| settled.clone())
        };
        let expires_at_ms = Some(now_ms() + self.lifetime_ms);
        if let Err(error) = self.records.update(&caller.tenant, &key.scope, expires_at_ms, keep_newer).await {
            tracing::error!(%error, call_id = caller.call_id, "the end of a write could not be stored");
        }
    }
}
