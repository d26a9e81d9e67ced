//! API keys. A key is `gbx_<id>_<secret>`, and only its hash is stored.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glovebox_error::{Error, ErrorKind, Result, check_optional_id};
use glovebox_store::{Collection, Page, Store, Tenant, now_ms};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::Principal;

const ID_DIGITS: usize = 12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Key {
    pub id: String,
    pub holder: Principal,
    pub created_at_ms: i64,
    pub expires_at_ms: Option<i64>,
    pub revoked_at_ms: Option<i64>,
}

/// A key as it is shown once, at its creation. The secret is never stored.
#[derive(Serialize)]
pub struct NewKey {
    pub id: String,
    pub key: String,
}

#[derive(Serialize, Deserialize)]
struct StoredKey {
    key: Key,
    /// The secret has 244 random bits, so a slow hash would add nothing.
    sha256: String,
}

/// Every tenant's keys. Cheap to clone.
#[derive(Clone)]
pub struct Keys {
    stored: Collection<StoredKey>,
    has_any: Arc<AtomicBool>,
}

impl Key {
    pub fn check_is_live(&self) -> Result<()> {
        let refused = |code, why| Err(Error::new(ErrorKind::Unauthorized, code, why));
        match (self.revoked_at_ms, self.expires_at_ms) {
            (Some(_), _) => refused("revoked_key", "this key was revoked"),
            (None, Some(at_ms)) if at_ms <= now_ms() => refused("expired_key", "this key has expired"),
            _ => Ok(()),
        }
    }
}

impl Keys {
    /// The kind of the keys' records in the store.
    pub const KIND: &str = "key";

    pub fn new(store: &Store) -> Self {
        Self { stored: Collection::new(store, Self::KIND), has_any: Arc::default() }
    }

    /// Makes a key with the rights of `holder`.
    pub async fn create(&self, holder: Principal, lifetime_ms: Option<i64>) -> Result<NewKey> {
        check_optional_id("the vehicle's id", holder.vehicle.as_deref())?;
        let random = || Uuid::new_v4().simple().to_string();
        let id = random()[..ID_DIGITS].to_owned();
        let created_at_ms = now_ms();
        let text = format!("gbx_{id}_{}{}", random(), random());
        let key = Key {
            holder: Principal { key_id: Some(id.clone()), ..holder },
            id: id.clone(),
            created_at_ms,
            expires_at_ms: lifetime_ms.map(|span_ms| created_at_ms.saturating_add(span_ms)),
            revoked_at_ms: None,
        };
        self.stored.set(&Tenant::system(), &id, &StoredKey { key, sha256: hash(&text) }, None).await?;
        Ok(NewKey { id, key: text })
    }

    /// Oldest first.
    pub async fn list(&self) -> Result<Vec<Key>> {
        let stored = self.stored.list(&Tenant::system(), Page::of("", u32::MAX)).await?;
        let mut keys: Vec<_> = stored.into_iter().map(|record| record.body.key).collect();
        keys.sort_by_key(|key| key.created_at_ms);
        Ok(keys)
    }

    /// The record stays, so that the audit's ids keep their meaning, and revoking the last key opens nothing.
    pub async fn revoke(&self, id: &str) -> Result<Key> {
        let unknown = || Error::not_found("key_not_found", "no key has this id: see `glovebox keys list`");
        let mut stored = self.stored.get(&Tenant::system(), id).await?.ok_or_else(unknown)?.body;
        stored.key.revoked_at_ms.get_or_insert_with(now_ms);
        self.stored.set(&Tenant::system(), id, &stored, None).await?;
        Ok(stored.key)
    }

    /// Whether a key was ever made. Only a yes is cached, so that the first key closes a running server at once.
    pub async fn exist(&self) -> Result<bool> {
        if !self.has_any.load(Ordering::Relaxed)
            && !self.stored.list(&Tenant::system(), Page::of("", 1)).await?.is_empty()
        {
            self.has_any.store(true, Ordering::Relaxed);
        }
        Ok(self.has_any.load(Ordering::Relaxed))
    }

    /// The holder of a key. Reads the store each time, so that a revocation holds at once on every instance.
    pub async fn authenticate(&self, text: &str) -> Result<Principal> {
        let stored = match text.strip_prefix("gbx_").and_then(|rest| rest.get(..ID_DIGITS)) {
            Some(id) => self.stored.get(&Tenant::system(), id).await?,
            None => None,
        };
        // Digests are compared, so the comparison's timing reveals nothing of the key.
        let key = stored.filter(|stored| stored.body.sha256 == hash(text)).map(|stored| stored.body.key);
        let key =
            key.ok_or_else(|| Error::new(ErrorKind::Unauthorized, "wrong_key", "this is no key of this server"))?;
        key.check_is_live().map(|()| key.holder)
    }

    pub async fn is_live(&self, id: &str) -> Result<bool> {
        Ok(self.stored.get(&Tenant::system(), id).await?.is_some_and(|stored| stored.body.key.check_is_live().is_ok()))
    }
}

fn hash(key: &str) -> String {
    hex::encode(Sha256::digest(key))
}
