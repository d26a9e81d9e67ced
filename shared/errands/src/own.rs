//! What is kept for an [`Owner`]: one record each.

use glovebox_catalog::Report;
use glovebox_store::{Collection, Page, Record, Store, Tenant};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::owner::Guests;
use crate::{Call, Owner, Result};

/// Each lost race means that another write won, so this bounds a wait, not the progress of the whole.
const MOST_RACES: usize = 100;
/// A call that is older is known to the audit, which says that it is a repeat.
const REMEMBERED_CALLS: usize = 8;

#[derive(Default, Serialize, Deserialize)]
struct Stored<T> {
    data: T,
    /// The ids of the last calls that wrote, latest first.
    calls: Vec<String>,
    /// Only the latest one's: an older report may tell of what has been deleted since. It has no type, so that a change
    /// of its form costs no data.
    report: Value,
}

/// Cheap to clone.
pub struct Own<T> {
    records: Collection<Stored<T>>,
    guests: Guests,
}

impl<T> Clone for Own<T> {
    fn clone(&self) -> Self {
        Self { records: self.records.clone(), guests: self.guests.clone() }
    }
}

impl<T: Default + Clone + PartialEq + Serialize + DeserializeOwned> Own<T> {
    pub fn new(store: &Store, kind: &'static str) -> Self {
        Self { records: Collection::new(store, kind), guests: Guests::new(store) }
    }

    pub async fn get(&self, tenant: &Tenant, owner: &Owner) -> Result<T> {
        Ok(self.records.get(tenant, owner.as_str()).await?.map(|record| record.body.data).unwrap_or_default())
    }

    /// Stores what `change` makes of the caller's record, once for the call's id. It runs again if another write came
    /// between.
    pub async fn edit(&self, call: &Call<'_>, mut change: impl FnMut(&mut T) -> Result<Report>) -> Result<Report> {
        let id = &call.caller.call_id;
        let repeated = || call.say("repeated", &[]).map(|say| Report::failed(say, "its first report is gone"));
        let edit = |stored: &mut Stored<T>| {
            if stored.calls.contains(id) {
                let report = Report::deserialize(&stored.report).ok().filter(|_| stored.calls.first() == Some(id));
                return Ok((report.map_or_else(repeated, Ok)?, false));
            }
            let before = stored.data.clone();
            let report = change(&mut stored.data)?;
            match stored.data == before {
                true => Ok((report, false)),
                false if call.is_repeat => Ok((repeated()?, false)),
                false => {
                    stored.calls.insert(0, id.clone());
                    stored.calls.truncate(REMEMBERED_CALLS);
                    stored.report = json!(report);
                    Ok((report, true))
                }
            }
        };
        self.write(call.tenant(), &call.owner(), edit).await
    }

    /// As [`edit`](Self::edit), for a change that is no call of a tool.
    pub async fn update<R>(&self, tenant: &Tenant, owner: &Owner, mut change: impl FnMut(&mut T) -> R) -> Result<R> {
        let update = |stored: &mut Stored<T>| {
            let before = stored.data.clone();
            let result = change(&mut stored.data);
            stored.report = Value::Null;
            Ok((result, stored.data != before))
        };
        self.write(tenant, owner, update).await
    }

    /// Reads every owner's record, and writes those that `change` changes.
    pub(crate) async fn update_all(&self, tenant: &Tenant, change: impl Fn(&mut T)) -> Result<()> {
        for Record { key, body, .. } in self.records.list(tenant, Page::of("", u32::MAX)).await? {
            let mut changed = body.data.clone();
            change(&mut changed);
            if changed != body.data {
                self.update(tenant, &Owner::from_key(key), &change).await?;
            }
        }
        Ok(())
    }

    pub async fn delete(&self, tenant: &Tenant, owner: &Owner) -> Result<()> {
        Ok(self.records.delete(tenant, owner.as_str()).await?)
    }

    /// The owners whose keys begin with `prefix`.
    pub(crate) async fn owners(&self, tenant: &Tenant, prefix: &str) -> Result<Vec<Owner>> {
        let records = self.records.list(tenant, Page::of(prefix, u32::MAX)).await?;
        Ok(records.into_iter().map(|record| Owner::from_key(record.key)).collect())
    }

    /// `change` says whether there is anything to write.
    async fn write<R>(
        &self,
        tenant: &Tenant,
        owner: &Owner,
        mut change: impl FnMut(&mut Stored<T>) -> Result<(R, bool)>,
    ) -> Result<R> {
        let mut races = 0;
        loop {
            let found = self.records.get(tenant, owner.as_str()).await?;
            let (version, mut stored) = found.map(|record| (record.version, record.body)).unwrap_or_default();
            let (result, has_changed) = change(&mut stored)?;
            if !has_changed {
                return Ok(result);
            }
            if version == 0 {
                self.guests.note(tenant, owner).await?;
            }
            match self
                .records
                .put(tenant, Record { key: owner.as_str().into(), version, expires_at_ms: None, body: &stored })
                .await
            {
                Err(error) if error.is_conflict() && races < MOST_RACES => races += 1,
                written => return Ok(written.map(|()| result)?),
            }
        }
    }
}
