//! Lists are rows of their own, written with what they name, since a secondary index would lag.

use std::collections::HashSet;

use async_trait::async_trait;
use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize};

use super::Table;
use super::key::{Key, Partition};
use super::row::{Item, Row};
use super::write::{Expect, Write};
use crate::{CallRecord, Erased, History, Page, Result, Retention, Swept, Tenant, Turn};

const ERASED_AT_ONCE: u32 = 16;

/// A row in a user's list: all that it takes to find what is to be erased.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Owned {
    Turn { trace_id: String, session_id: String, idempotency_key: Option<String> },
    Call { call_id: String },
}

#[async_trait]
impl History for Table {
    async fn turns(&self, tenant: &Tenant, session_id: Option<&str>, page: Page) -> Result<Vec<Turn>> {
        let (mut found, mut rest) = (Vec::new(), page);
        // A turn may go before its row in the list, and a short page would pass for the last.
        loop {
            let mut trace_ids: Vec<String> = self.page(Partition::turns(tenant, session_id), &rest, body).await?;
            let turns = try_join_all(trace_ids.iter().map(|id| self.body::<Turn>(Key::turn(tenant, id)))).await?;
            let gone = turns.iter().filter(|turn| turn.is_none()).count() as u32;
            found.extend(turns.into_iter().flatten());
            if gone == 0 || trace_ids.len() < rest.limit as usize {
                return Ok(found);
            }
            rest = Page { after: trace_ids.pop(), limit: gone, ..rest };
        }
    }

    async fn audit(&self, tenant: &Tenant, vehicle_id: Option<&str>, page: Page) -> Result<Vec<CallRecord>> {
        self.page(Partition::audit(tenant, vehicle_id), &page, body).await
    }

    async fn erase(&self, tenant: &Tenant, user_id: &str, kinds: &'static [&'static str]) -> Result<Erased> {
        let (mut erased, mut sessions) = (Erased::default(), HashSet::new());
        loop {
            let rows = self.query::<Owned>(Partition::user(tenant, user_id), Some(ERASED_AT_ONCE)).await?;
            if rows.is_empty() {
                return Ok(erased);
            }
            for Row { body: owned, .. } in rows {
                let (id, mut writes) = match owned {
                    Owned::Turn { trace_id, session_id, idempotency_key } => {
                        if sessions.insert(session_id.clone()) {
                            self.forget_in_others(tenant, &session_id, user_id).await?;
                        }
                        let records = kinds.iter().map(|kind| Partition::records(tenant, kind).plain_row(&trace_id));
                        let lists =
                            [None, Some(session_id.as_str())].map(|of| Partition::turns(tenant, of).row(&trace_id));
                        let own = [Key::turn(tenant, &trace_id), Key::session(tenant, &session_id)];
                        let key = idempotency_key.map(|key| Key::idempotency(tenant, &key));
                        erased.trace_ids.push(trace_id.clone());
                        (
                            format!("turn {trace_id}"),
                            lists.into_iter().chain(own).chain(key).chain(records).map(Write::remove).collect(),
                        )
                    }
                    Owned::Call { call_id } => {
                        erased.audit_entries += 1;
                        let writes = match self.body::<CallRecord>(Key::call(tenant, &call_id)).await? {
                            Some(call) => self.write_call(tenant, &call.anonymous(), Expect::Anything)?,
                            None => Vec::new(),
                        };
                        (format!("call {call_id}"), writes)
                    }
                };
                writes.push(Write::remove(Partition::user(tenant, user_id).row(&id)));
                self.transact(&writes).await?;
            }
        }
    }

    async fn scrub(&self) -> Result<()> {
        Ok(())
    }

    /// Every row was written with its time to live.
    async fn sweep(&self, _: Retention, _: i64) -> Result<Swept> {
        Ok(Swept::default())
    }
}

impl Table {
    /// The turns of this session that are not the user's lose what they took over.
    async fn forget_in_others(&self, tenant: &Tenant, session_id: &str, user_id: &str) -> Result<()> {
        let all = Page::of("", u32::MAX);
        for trace_id in self.page::<String>(Partition::turns(tenant, Some(session_id)), &all, body).await? {
            let Some(Row { version, body: turn }) = self.get::<Turn>(Key::turn(tenant, &trace_id)).await? else {
                continue;
            };
            let forgetful = turn.clone().forgetful();
            if turn.request["user_id"] != user_id && forgetful != turn {
                let write = Write::advance(Key::turn(tenant, &trace_id), version, forgetful, "the turn has changed")?;
                self.transact(&[write.kept_for(self.retention.turn_ms(), turn.at_ms)]).await?;
            }
        }
        Ok(())
    }

    /// The turn's rows in the lists of its tenant, its session and its user.
    pub(super) fn list_turn(
        &self,
        tenant: &Tenant,
        turn: &Turn,
        idempotency_key: Option<String>,
    ) -> Result<Vec<Write>> {
        let Turn { trace_id, session_id, .. } = turn;
        let taken = "the turn is claimed";
        let lists = [None, Some(session_id.as_str())].map(|of| Partition::turns(tenant, of).row(trace_id));
        let mut writes =
            lists.map(|key| Write::create(key, trace_id, taken)).into_iter().collect::<Result<Vec<_>>>()?;
        if let Some(user_id) = turn.request["user_id"].as_str() {
            let owned = Owned::Turn { trace_id: trace_id.clone(), session_id: session_id.clone(), idempotency_key };
            writes.push(Write::create(
                Partition::user(tenant, user_id).row(&format!("turn {trace_id}")),
                owned,
                taken,
            )?);
        }
        Ok(writes)
    }

    /// The entry in its tenant's audit, a copy in its vehicle's, and a row in its user's list.
    pub(super) fn write_call(&self, tenant: &Tenant, call: &CallRecord, expect: Expect) -> Result<Vec<Write>> {
        let (call_id, taken) = (&call.call_id, "the call has run");
        let put = |key| Write::put(key, Row { version: 1, body: call }, expect, taken);
        let copy = Partition::audit(tenant, Some(&call.vehicle_id)).row(call_id);
        let mut writes = vec![put(Key::call(tenant, call_id))?, put(copy)?];
        if let Some(user_id) = &call.user_id {
            let key = Partition::user(tenant, user_id).row(&format!("call {call_id}"));
            writes.push(Write::create(key, Owned::Call { call_id: call_id.clone() }, taken)?);
        }
        Ok(writes.into_iter().map(|write| write.kept_for(self.retention.audit_ms(), call.at_ms)).collect())
    }
}

fn body<T: serde::de::DeserializeOwned>(item: &Item) -> Result<Option<T>> {
    Ok(Some(Row::decode(item)?.body))
}
