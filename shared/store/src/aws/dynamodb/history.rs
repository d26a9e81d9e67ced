//! Lists of turns and audit entries in DynamoDB.
//!
//! A list is a partition of rows that are written with what they name, since a secondary index would lag. What a row
//! names may expire before the row does.

use std::collections::BTreeSet;

use async_trait::async_trait;
use futures_util::future::{try_join, try_join_all};
use serde::de::DeserializeOwned;

use super::Table;
use super::erasure::{TurnKeys, UserRow, erase};
use super::key::{Key, Partition, USER_CALL, USER_TURN, plain_id};
use super::row::{Item, Row};
use super::write::{Expect, Write};
use crate::{
    CallRecord, Claim, Erased, HistoryStore, Listing, OwnerFilter, Page, Result, Retention, StoreError, Subject, Swept,
    Tenant, Turn, TurnList,
};

const TURN_CHANGED: &str = "the turn has changed";
const MAX_PARALLEL_READS: usize = 200;
/// An attribute of a turn's row in its vehicle's list, by which a wipe finds the key.
const IDEMPOTENCY_KEY: &str = "idempotency_key";
/// An attribute of a turn's row in its session's list: the call ids of its approvals, a line each, for an erasure.
const APPROVALS: &str = "approvals";

pub(super) struct ListRow {
    pub id: String,
    pub idempotency_key: Option<String>,
}

#[async_trait]
impl HistoryStore for Table {
    async fn find_turns(
        &self,
        tenant: &Tenant,
        list: TurnList<'_>,
        filter: OwnerFilter<'_>,
        page: Page,
    ) -> Result<Listing<Turn>> {
        let rows = match (list, filter.user_id) {
            (TurnList::Turns(Some(id)), _) => self.list_rows(Partition::session_turns(tenant, id), "", &page).await?,
            (_, Some(id)) => self.list_rows(Partition::user(tenant, id), USER_TURN, &page).await?,
            _ => self.turn_rows(tenant, filter.vehicle_id, &page).await?,
        };
        let Listing { items: rows, next } = Listing::of(rows, page.limit, |row| &row.id);
        let mut items = self.turns_by_id(tenant, rows.into_iter().map(|row| row.id).collect()).await?;
        items.retain(|turn| matches(filter, turn.user_id(), turn.vehicle_id()));
        if matches!(list, TurnList::Sessions) {
            let session_ids = BTreeSet::from_iter(items.iter().map(|turn| turn.session_id.as_str()));
            let last = try_join_all(session_ids.into_iter().map(|id| self.last_turn(tenant, id))).await?;
            items.retain(|turn| last.iter().flatten().any(|last| last.trace_id == turn.trace_id));
        }
        Ok(Listing { items, next })
    }

    async fn find_audit(&self, tenant: &Tenant, filter: OwnerFilter<'_>, page: Page) -> Result<Listing<CallRecord>> {
        let Some(user_id) = filter.user_id else {
            let body = |item: &Item| Ok(Some(Row::<CallRecord>::decode(item)?.body));
            let entries = self.page(Partition::audit(tenant, filter.vehicle_id), &page, body).await?;
            return Ok(Listing::of(entries, page.limit, |entry| &entry.call_id));
        };
        let rows = self.list_rows(Partition::user(tenant, user_id), USER_CALL, &page).await?;
        let call_ids = Listing::of(Vec::from_iter(rows.into_iter().map(|row| row.id)), page.limit, |id| id);
        let mut items: Vec<CallRecord> = self.bodies(tenant, &call_ids.items, Key::call).await?;
        items.retain(|entry| matches(filter, entry.user_id.as_deref(), Some(&entry.vehicle_id)));
        Ok(Listing { items, next: call_ids.next })
    }

    async fn turns_by_id(&self, tenant: &Tenant, trace_ids: Vec<String>) -> Result<Vec<Turn>> {
        self.bodies(tenant, &trace_ids, Key::turn).await
    }

    async fn erase(&self, tenant: &Tenant, subject: &Subject, kinds: &'static [&'static str]) -> Result<Erased> {
        erase(self, tenant, subject, kinds).await
    }

    async fn redact_turn(&self, tenant: &Tenant, turn: Turn) -> Result<()> {
        let Some(stored) = self.get::<Turn>(Key::turn(tenant, &turn.trace_id)).await? else { return Ok(()) };
        if stored.body.envelope.is_some() && turn.envelope.is_none() {
            return Err(StoreError::conflict(TURN_CHANGED));
        }
        let write = Write::advance(Key::turn(tenant, &turn.trace_id), stored.version, &turn, TURN_CHANGED)?;
        self.transact(&[write.kept_for(self.retention.turn_ms(), turn.at_ms)]).await
    }

    async fn redact_entry(&self, tenant: &Tenant, entry: CallRecord) -> Result<()> {
        match self.body::<CallRecord>(Key::call(tenant, &entry.call_id)).await? {
            Some(stored) if stored.user_id == entry.user_id => {
                self.transact(&self.write_call(tenant, &entry, Expect::Anything)?).await
            }
            _ => Ok(()),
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
    /// The rows that may be the vehicle's turns: its own list, merged with the tenant's turns of format 1.
    pub(super) async fn turn_rows(
        &self,
        tenant: &Tenant,
        vehicle_id: Option<&str>,
        page: &Page,
    ) -> Result<Vec<ListRow>> {
        let own = self.list_rows(Partition::turns(tenant, vehicle_id), "", page);
        let (mut rows, older) = try_join(own, self.list_rows(Partition::format_1_turns(tenant), "", page)).await?;
        rows.extend(older);
        rows.sort_by(|a, b| if page.descending { b.id.cmp(&a.id) } else { a.id.cmp(&b.id) });
        rows.truncate(page.limit as usize);
        Ok(rows)
    }

    /// A page of the rows whose sort keys begin with `lead`, which is no part of their ids.
    async fn list_rows(&self, list: Partition, lead: &str, page: &Page) -> Result<Vec<ListRow>> {
        let after = page.after.as_ref().map(|id| format!("{lead}{id}"));
        let page = Page { prefix: format!("{lead}{}", page.prefix), after, ..*page };
        let read = |item: &Item| {
            let idempotency_key = item.get(IDEMPOTENCY_KEY).and_then(|key| key.as_s().ok().cloned());
            Ok(plain_id(item).strip_prefix(lead).map(|id| ListRow { id: id.into(), idempotency_key }))
        };
        self.page(list, &page, read).await
    }

    /// Leaves out the rows that are gone.
    async fn bodies<T: DeserializeOwned>(
        &self,
        tenant: &Tenant,
        ids: &[String],
        key: fn(&Tenant, &str) -> Key,
    ) -> Result<Vec<T>> {
        let mut found = Vec::new();
        for ids in ids.chunks(MAX_PARALLEL_READS) {
            found.extend(try_join_all(ids.iter().map(|id| self.body(key(tenant, id)))).await?.into_iter().flatten());
        }
        Ok(found)
    }

    /// The approvals that the turn was claimed with, spent or not. A turn of format 1 names none.
    pub(super) async fn approval_keys(&self, tenant: &Tenant, session_id: &str, trace_id: &str) -> Result<Vec<Key>> {
        let row = self.item(Partition::session_turns(tenant, session_id).row(trace_id)).await?;
        let call_ids = row.as_ref().and_then(|row| row.get(APPROVALS)?.as_s().ok());
        Ok(call_ids.into_iter().flat_map(|ids| ids.lines()).map(|id| Key::approval(tenant, id)).collect())
    }

    /// The turn's rows in the lists of its tenant, its session, its vehicle and its user.
    pub(super) fn list_turn(tenant: &Tenant, claim: &Claim) -> Result<Vec<Write>> {
        let Claim { turn, idempotency_key, approvals, .. } = claim;
        let taken = "the turn is claimed";
        let row_in = |list: Partition| Write::create(list.row(&turn.trace_id), &turn.trace_id, taken);
        let call_ids =
            approvals.iter().map(|approval| approval.call_id.clone()).reduce(|ids, id| format!("{ids}\n{id}"));
        let in_session = row_in(Partition::session_turns(tenant, &turn.session_id))?;
        let mut writes =
            vec![row_in(Partition::turns(tenant, None))?, in_session.with_text(APPROVALS, call_ids.as_deref())];
        if let Some(vehicle_id) = turn.vehicle_id() {
            let row = row_in(Partition::turns(tenant, Some(vehicle_id)))?;
            writes.push(row.with_text(IDEMPOTENCY_KEY, idempotency_key.as_deref()));
        }
        if let Some(user_id) = turn.user_id() {
            let key = Key::of_user(tenant, user_id, USER_TURN, &turn.trace_id);
            writes.push(Write::create(key, UserRow::Turn(TurnKeys::of(turn, idempotency_key.clone())), taken)?);
        }
        Ok(writes)
    }

    /// The entry in its tenant's audit, a copy in its vehicle's, and a row in its user's list.
    pub(super) fn write_call(&self, tenant: &Tenant, call: &CallRecord, expect: Expect) -> Result<Vec<Write>> {
        let call_id = &call.call_id;
        let taken = "the call has run";
        let put = |key| Write::put(key, Row { version: 1, body: call }, expect, taken);
        let copy = Partition::audit(tenant, Some(&call.vehicle_id)).row(call_id);
        let mut writes = vec![put(Key::call(tenant, call_id))?, put(copy)?];
        if let Some(user_id) = &call.user_id {
            let row = Row { version: 1, body: UserRow::Call { call_id: call_id.clone() } };
            writes.push(Write::put(Key::of_user(tenant, user_id, USER_CALL, call_id), row, expect, taken)?);
        }
        Ok(writes.into_iter().map(|write| write.kept_for(self.retention.audit_ms(), call.at_ms)).collect())
    }
}

fn matches(filter: OwnerFilter, user_id: Option<&str>, vehicle_id: Option<&str>) -> bool {
    filter.user_id.is_none_or(|id| user_id == Some(id)) && filter.vehicle_id.is_none_or(|id| vehicle_id == Some(id))
}
