//! One record for each [`Owner`], changed by compare-and-swap and at most once for each call id.

use glovebox_catalog::Report;
use glovebox_store::{Collection, Page, Record, Store, Tenant};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Call, Guests, Owner};
use crate::{Error, Result};

const MAX_CONFLICTS: usize = 100;
/// The audit log recognises the repeat of an older call.
const MAX_CALL_IDS: usize = 8;

#[derive(Default, Serialize, Deserialize)]
struct Stored<T> {
    data: T,
    /// The ids of the last calls that wrote, latest first.
    calls: Vec<String>,
    /// Only the latest call's report, since an older one may quote deleted data. Untyped, so that a change to `Report`
    /// cannot make the record unreadable.
    report: Value,
}

pub(crate) struct OwnerStore<T> {
    records: Collection<Stored<T>>,
    guests: Guests,
}

impl<T: Default + Clone + PartialEq + Serialize + DeserializeOwned> OwnerStore<T> {
    pub(crate) fn new(store: &Store, kind: &'static str) -> Self {
        Self { records: Collection::new(store, kind), guests: Guests::new(store) }
    }

    pub(crate) async fn get(&self, tenant: &Tenant, owner: &Owner) -> Result<T> {
        Ok(self.records.get(tenant, owner.as_str()).await?.map(|record| record.body.data).unwrap_or_default())
    }

    /// Changes the caller's record, at most once for the call's id. `change` runs again after a conflict.
    pub(crate) async fn edit(
        &self,
        call: &Call<'_>,
        mut change: impl FnMut(&mut T) -> Result<Report>,
    ) -> Result<Report> {
        let id = &call.caller.call_id;
        let repeated = || call.say("repeated", &[]).map(|say| Report::failed(say, "its first report is gone"));
        let edit = |stored: &mut Stored<T>| {
            if stored.calls.contains(id) {
                let report = Report::deserialize(&stored.report).ok().filter(|_| stored.calls.first() == Some(id));
                return Ok((report.map_or_else(repeated, Ok)?, false));
            }
            let before = stored.data.clone();
            let report = change(&mut stored.data).or_else(Error::into_report)?;
            if stored.data == before {
                return Ok((report, false));
            }
            if call.is_repeat {
                return Ok((repeated()?, false));
            }
            stored.calls.insert(0, id.clone());
            stored.calls.truncate(MAX_CALL_IDS);
            stored.report = json!(report);
            Ok((report, true))
        };
        self.write(call.tenant(), &call.owner, edit).await
    }

    /// Like [`edit`](Self::edit), for a change that does not come from a tool call.
    pub(crate) async fn update<R>(
        &self,
        tenant: &Tenant,
        owner: &Owner,
        mut change: impl FnMut(&mut T) -> R,
    ) -> Result<R> {
        let update = |stored: &mut Stored<T>| {
            let before = stored.data.clone();
            let result = change(&mut stored.data);
            stored.report = Value::Null;
            Ok((result, stored.data != before))
        };
        self.write(tenant, owner, update).await
    }

    /// Applies `change` to every owner's record, and writes only those that it alters.
    pub(crate) async fn update_all(&self, tenant: &Tenant, change: impl Fn(&mut T)) -> Result<()> {
        for Record { key, body, .. } in self.records.list(tenant, Page::of("", u32::MAX)).await? {
            let mut changed = body.data.clone();
            change(&mut changed);
            if changed != body.data {
                self.update(tenant, &Owner(key), &change).await?;
            }
        }
        Ok(())
    }

    pub(crate) async fn delete(&self, tenant: &Tenant, owner: &Owner) -> Result<()> {
        Ok(self.records.delete(tenant, owner.as_str()).await?)
    }

    /// `change` returns its result, and whether there is anything to write.
    async fn write<R>(
        &self,
        tenant: &Tenant,
        owner: &Owner,
        mut change: impl FnMut(&mut Stored<T>) -> Result<(R, bool)>,
    ) -> Result<R> {
        let mut conflicts = 0;
        loop {
            let found = self.records.get(tenant, owner.as_str()).await?;
            let (version, mut stored) = found.map(|record| (record.version, record.body)).unwrap_or_default();
            let (result, has_changed) = change(&mut stored)?;
            if !has_changed {
                return Ok(result);
            }
            if version == 0 {
                self.guests.register(tenant, owner).await?;
            }
            let record = Record { key: owner.as_str().into(), version, expires_at_ms: None, body: &stored };
            match self.records.put(tenant, record).await {
                Err(error) if error.is_conflict() && conflicts < MAX_CONFLICTS => conflicts += 1,
                written => return Ok(written.map(|()| result)?),
            }
        }
    }
}
