//! The idempotency key of a write to an outside service. It is stored before the write is sent, and stays open until
//! the service has said how the write ended. So a user who asks again after a lost reply repeats the same write.

use glovebox_store::{Collection, Store, StoreError, is_recent, now_ms};
use glovebox_vehicle::Caller;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

#[derive(Clone)]
pub(crate) struct WriteKeys {
    last: Collection<Last>,
    /// From a key's first use. A service must know it for as long.
    lasts_ms: i64,
}

/// It holds digests, and nothing that the user said.
#[derive(Clone, Serialize, Deserialize)]
struct Last {
    key: String,
    call_id: String,
    until_ms: i64,
    is_open: bool,
    /// What it has written, if to write that again is to repeat it.
    subject: Option<String>,
}

pub(crate) struct WriteKey {
    line: String,
    last: Last,
    /// The service may have it from an earlier try.
    pub is_reused: bool,
}

impl WriteKey {
    pub(crate) fn as_str(&self) -> &str {
        &self.last.key
    }
}

pub(crate) fn digest(value: &Value) -> String {
    hex::encode(&Sha256::digest(value.to_string())[..16])
}

impl WriteKeys {
    pub(crate) fn new(store: &Store, kind: &'static str, lasts_ms: i64) -> Self {
        Self { last: Collection::new(store, kind), lasts_ms }
    }

    /// `line` names the writes that share a key while one is open. A settled key serves again for its `subject`.
    pub(crate) async fn open(
        &self,
        Caller { tenant, call_id, .. }: &Caller,
        line: &Value,
        subject: Option<&str>,
    ) -> Result<WriteKey, StoreError> {
        let (line, subject, now_ms) = (digest(line), subject.map(|text| digest(&text.into())), now_ms());
        let (until_ms, mut is_reused) = (now_ms + self.lasts_ms, false);
        let is_repeated = |last: &Last| {
            let has_the_subject = subject.is_some() && last.subject == subject;
            is_recent(last.until_ms - self.lasts_ms, now_ms, self.lasts_ms)
                && (last.is_open || last.call_id == *call_id || has_the_subject)
        };
        let last = self.last.update(tenant, &line, Some(until_ms), |last| {
            let last = last.filter(is_repeated);
            is_reused = last.is_some();
            let new = || (digest(&json!([tenant, call_id])), until_ms);
            let (key, until_ms) = last.map_or_else(new, |last| (last.key, last.until_ms));
            Last { key, call_id: call_id.clone(), until_ms, is_open: true, subject: None }
        });
        let last = last.await?;
        Ok(WriteKey { line, last, is_reused })
    }

    /// The service has answered. If this cannot be stored the key stays open, and the next write is taken for a repeat.
    pub(crate) async fn settle(&self, caller: &Caller, WriteKey { line, last, .. }: WriteKey, subject: Option<&str>) {
        let settled = Last { is_open: false, subject: subject.map(|text| digest(&text.into())), ..last };
        let keep_a_newer =
            |stored: Option<Last>| stored.filter(|stored| stored.key != settled.key).unwrap_or_else(|| settled.clone());
        if let Err(error) = self.last.update(&caller.tenant, &line, Some(now_ms() + self.lasts_ms), keep_a_newer).await
        {
            tracing::error!(%error, call_id = caller.call_id, "the end of a write could not be stored");
        }
    }
}
