//! What is kept for a user, or for a car whose user is not known: one record each.

use glovebox_core::errand::Report;
use glovebox_store::{Collection, Record, Store, Tenant};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Call, Result};

/// Each lost race means that another write won, so this bounds a wait, not the progress of the whole.
const MOST_RACES: usize = 100;
/// A call that is older is known to the audit, which says that it is a repeat.
const REMEMBERED_CALLS: usize = 8;

/// A record's key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owner(String);

impl Owner {
    pub fn of(user_id: Option<&str>, vehicle_id: &str) -> Self {
        user_id.map_or_else(|| Self(format!("vehicle:{vehicle_id}")), Self::user)
    }

    pub fn user(user_id: &str) -> Self {
        Self(format!("user:{user_id}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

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
pub struct Own<T>(Collection<Stored<T>>);

impl<T> Clone for Own<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Default + Clone + PartialEq + Serialize + DeserializeOwned> Own<T> {
    pub fn new(store: &Store, kind: &'static str) -> Self {
        Self(Collection::new(store, kind))
    }

    pub async fn get(&self, tenant: &Tenant, owner: &Owner) -> Result<T> {
        Ok(self.0.get(tenant, &owner.0).await?.map(|record| record.body.data).unwrap_or_default())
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

    pub async fn delete(&self, tenant: &Tenant, owner: &Owner) -> Result<()> {
        Ok(self.0.delete(tenant, &owner.0).await?)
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
            let found = self.0.get(tenant, &owner.0).await?;
            let (version, mut stored) = found.map(|record| (record.version, record.body)).unwrap_or_default();
            let (result, has_changed) = change(&mut stored)?;
            if !has_changed {
                return Ok(result);
            }
            match self.0.put(tenant, Record { key: owner.0.clone(), version, expires_at_ms: None, body: &stored }).await
            {
                Err(error) if error.is_conflict() && races < MOST_RACES => races += 1,
                written => return Ok(written.map(|()| result)?),
            }
        }
    }
}
