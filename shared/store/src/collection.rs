//! The records of one kind, with their type.

use std::marker::PhantomData;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::retry::MAX_RETRIES;
use crate::{Page, Record, Records, Result, Store, Tenant};

/// Cheap to clone. [`Records`] says what each method promises.
pub struct Collection<T> {
    records: Arc<dyn Records>,
    kind: &'static str,
    body: PhantomData<fn() -> T>,
}

impl<T> Clone for Collection<T> {
    fn clone(&self) -> Self {
        Self { records: self.records.clone(), ..*self }
    }
}

impl<T: Serialize + DeserializeOwned> Collection<T> {
    pub fn new(store: &Store, kind: &'static str) -> Self {
        Self { records: store.records.clone(), kind, body: PhantomData }
    }

    pub async fn get(&self, tenant: &Tenant, key: &str) -> Result<Option<Record<T>>> {
        self.records.get(tenant, self.kind, key).await?.map(typed).transpose()
    }

    pub async fn put(&self, tenant: &Tenant, record: Record<&T>) -> Result<()> {
        let Record { key, version, expires_at_ms, body } = record;
        let body = serde_json::to_value(body)?;
        self.records.put(tenant, self.kind, Record { key, version, expires_at_ms, body }).await
    }

    /// Stores `body`, whatever is there.
    pub async fn set(&self, tenant: &Tenant, key: &str, body: &T, expires_at_ms: Option<i64>) -> Result<()> {
        let body = serde_json::to_value(body)?;
        // Untyped, so that a stored body of another shape is replaced too.
        let untyped = Collection::<Value> { records: self.records.clone(), kind: self.kind, body: PhantomData };
        untyped.update(tenant, key, expires_at_ms, move |_| body.clone()).await.map(drop)
    }

    /// Stores what `change` makes of the stored body, and gives it back. `change` runs again if another write came
    /// between.
    pub async fn update(
        &self,
        tenant: &Tenant,
        key: &str,
        expires_at_ms: Option<i64>,
        mut change: impl FnMut(Option<T>) -> T,
    ) -> Result<T> {
        let mut races = 0;
        loop {
            let (version, old) = self.get(tenant, key).await?.map_or((0, None), |old| (old.version, Some(old.body)));
            let body = change(old);
            match self.put(tenant, Record { key: key.into(), version, expires_at_ms, body: &body }).await {
                Err(error) if error.is_conflict() && races < MAX_RETRIES => races += 1,
                written => return written.map(|()| body),
            }
        }
    }

    pub async fn delete(&self, tenant: &Tenant, key: &str) -> Result<()> {
        self.records.delete(tenant, self.kind, key).await
    }

    pub async fn list(&self, tenant: &Tenant, page: Page) -> Result<Vec<Record<T>>> {
        self.records.list(tenant, self.kind, page).await?.into_iter().map(typed).collect()
    }
}

fn typed<T: DeserializeOwned>(Record { key, version, expires_at_ms, body }: Record) -> Result<Record<T>> {
    Ok(Record { key, version, expires_at_ms, body: serde_json::from_value(body)? })
}
