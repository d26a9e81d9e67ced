//! Lists are rows of their own, written with what they name, since a secondary index would lag.

use std::collections::HashSet;

use async_trait::async_trait;
use futures_util::future::try_join_all;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Table;
use super::key::{Key, Partition, plain_id};
use super::row::{Item, Row};
use super::write::{Expect, Write};
use crate::ports::erased_session_id;
use crate::{
    CallRecord, Conversations, Erased, History, Page, Result, Retention, StoreError, Subject, Swept, Tenant, Turn,
    now_ms,
};

const ERASED_AT_ONCE: u32 = 16;
const TURN_CHANGED: &str = "the turn has changed";
const READ_AT_ONCE: usize = 50;
const SCANNED_AT_ONCE: u32 = 1_000;
/// Attributes of a turn's row in its tenant's list. Rows of the first release have neither.
const VEHICLE_ID: &str = "vehicle_id";
const IDEMPOTENCY_KEY: &str = "idempotency_key";

/// A trace id in a tenant's list, with its turn's idempotency key.
type Listed = (String, Option<String>);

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

    async fn turns_of(&self, tenant: &Tenant, subject: &Subject, page: Page) -> Result<Vec<Turn>> {
        match subject {
            Subject::User(user_id) => self.owned(tenant, user_id, "turn", Key::turn, page).await,
            Subject::Vehicle(vehicle_id) => self.vehicle_turns(tenant, vehicle_id, page).await,
        }
    }

    async fn audit_of(&self, tenant: &Tenant, subject: &Subject, page: Page) -> Result<Vec<CallRecord>> {
        match subject {
            Subject::User(user_id) => self.owned(tenant, user_id, "call", Key::call, page).await,
            Subject::Vehicle(vehicle_id) => self.audit(tenant, Some(vehicle_id), page).await,
        }
    }

    async fn erase(&self, tenant: &Tenant, subject: &Subject, kinds: &'static [&'static str]) -> Result<Erased> {
        let mut erasure =
            Erasure { table: self, tenant, subject, kinds, sessions: HashSet::new(), done: Erased::default() };
        match subject {
            Subject::User(user_id) => erasure.of_user(user_id).await?,
            Subject::Vehicle(vehicle_id) => erasure.of_vehicle(vehicle_id).await?,
        }
        Ok(erasure.done)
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

/// One call of [`History::erase`].
struct Erasure<'a> {
    table: &'a Table,
    tenant: &'a Tenant,
    subject: &'a Subject,
    kinds: &'a [&'a str],
    /// Those whose other turns have been made forgetful.
    sessions: HashSet<String>,
    done: Erased,
}

impl Erasure<'_> {
    async fn of_user(&mut self, user_id: &str) -> Result<()> {
        let (table, tenant) = (self.table, self.tenant);
        loop {
            let rows = table.query::<Owned>(Partition::user(tenant, user_id), Some(ERASED_AT_ONCE)).await?;
            if rows.is_empty() {
                return Ok(());
            }
            for Row { body: owned, .. } in rows {
                match owned {
                    Owned::Turn { trace_id, session_id, idempotency_key } => {
                        self.remove_turn(trace_id, &session_id, Some(user_id), idempotency_key).await?;
                    }
                    Owned::Call { call_id } => match table.body(Key::call(tenant, &call_id)).await? {
                        Some(call) => self.anonymise(call).await?,
                        None => table.transact(&[Write::remove(owned_row(tenant, user_id, "call", &call_id))]).await?,
                    },
                }
            }
        }
    }

    async fn of_vehicle(&mut self, vehicle_id: &str) -> Result<()> {
        let (table, tenant) = (self.table, self.tenant);
        let first = || Some(Page::of("", SCANNED_AT_ONCE));
        // What is read goes at once, so that a wipe which runs out of time has less to do when it is repeated.
        let mut next = first();
        while let Some(page) = next {
            let rows;
            (rows, next) = table.listed_turns(tenant, vehicle_id, page).await?;
            for rows in rows.chunks(READ_AT_ONCE) {
                for (turn, idempotency_key) in table.turns_in(tenant, vehicle_id, rows).await? {
                    self.remove_listed_turn(turn, idempotency_key).await?;
                }
            }
        }
        let mut next = first();
        while let Some(page) = next {
            let calls = table.audit(tenant, Some(vehicle_id), page.clone()).await?;
            let last = calls.get(page.limit as usize - 1);
            next = last.map(|call| Page { after: Some(call.call_id.clone()), ..page });
            for call in calls {
                self.anonymise(call).await?;
            }
        }
        Ok(())
    }

    async fn remove_listed_turn(&mut self, turn: Turn, mut idempotency_key: Option<String>) -> Result<()> {
        let user_id = turn.request["user_id"].as_str();
        if let (Some(user_id), None) = (user_id, &idempotency_key)
            && let Some(Owned::Turn { idempotency_key: listed, .. }) =
                self.table.body(owned_row(self.tenant, user_id, "turn", &turn.trace_id)).await?
        {
            idempotency_key = listed;
        }
        self.remove_turn(turn.trace_id.clone(), &turn.session_id, user_id, idempotency_key).await
    }

    async fn remove_turn(
        &mut self,
        trace_id: String,
        session_id: &str,
        user_id: Option<&str>,
        idempotency_key: Option<String>,
    ) -> Result<()> {
        if self.sessions.insert(session_id.into()) {
            self.keep_vehicle(session_id).await?;
            self.forget_in_others(session_id).await?;
        }
        let tenant = self.tenant;
        let mut keys = vec![Key::turn(tenant, &trace_id), Key::session(tenant, session_id)];
        keys.extend([None, Some(session_id)].map(|of| Partition::turns(tenant, of).row(&trace_id)));
        keys.extend(self.kinds.iter().map(|kind| Partition::records(tenant, kind).plain_row(&trace_id)));
        keys.extend(idempotency_key.map(|key| Key::idempotency(tenant, &key)));
        keys.extend(user_id.map(|user_id| owned_row(tenant, user_id, "turn", &trace_id)));
        self.table.transact(&Vec::from_iter(keys.into_iter().map(Write::remove))).await?;
        self.done.trace_ids.push(trace_id);
        Ok(())
    }

    async fn anonymise(&mut self, call: CallRecord) -> Result<()> {
        let anonymous = call.clone().anonymous();
        let user_id = match self.subject {
            Subject::User(user_id) => Some(user_id),
            Subject::Vehicle(_) if anonymous == call => return Ok(()),
            Subject::Vehicle(_) => call.user_id.as_ref(),
        };
        let mut writes = self.table.write_call(self.tenant, &anonymous, Expect::Anything)?;
        writes.extend(user_id.map(|id| Write::remove(owned_row(self.tenant, id, "call", &call.call_id))));
        self.done.audit_entries += 1;
        self.table.transact(&writes).await
    }

    async fn keep_vehicle(&self, session_id: &str) -> Result<()> {
        let (table, tenant) = (self.table, self.tenant);
        let session = table.session(tenant, session_id).await?.forgetful();
        if session.vehicle_id().is_none() {
            return Ok(());
        }
        let (key, row) =
            (Key::session(tenant, &erased_session_id(session_id)), Row { version: 1, body: session.memory });
        let write = Write::put(key, row, Expect::Anything, "the session cannot be erased")?;
        table.transact(&[write.kept_for(table.retention.turn_ms(), now_ms())]).await
    }

    /// The turns of this session that are not the subject's lose what they took over.
    async fn forget_in_others(&self, session_id: &str) -> Result<()> {
        let (table, tenant, all) = (self.table, self.tenant, Page::of("", u32::MAX));
        for trace_id in table.page::<String>(Partition::turns(tenant, Some(session_id)), &all, body).await? {
            let Some(turn) = table.body::<Turn>(Key::turn(tenant, &trace_id)).await? else { continue };
            let forgetful = turn.clone().forgetful();
            if turn.request[self.subject.field()] != self.subject.id() && forgetful != turn {
                table.redact_turn(tenant, forgetful).await?;
            }
        }
        Ok(())
    }
}

impl Table {
    /// A page of the turns or the calls that a user's list names. `what` is `turn` or `call`.
    async fn owned<T: DeserializeOwned>(
        &self,
        tenant: &Tenant,
        user_id: &str,
        what: &str,
        key: fn(&Tenant, &str) -> Key,
        page: Page,
    ) -> Result<Vec<T>> {
        let (lead, limit, mut found) = (format!("{what} "), page.limit as usize, Vec::new());
        let after = page.after.as_ref().map(|id| format!("{lead}{id}"));
        let mut rest = Page { prefix: format!("{lead}{}", page.prefix), after, limit: READ_AT_ONCE as u32, ..page };
        // What a row names may go before the row, and a short page would pass for the last.
        while found.len() < limit {
            let read = |item: &Item| Ok(Some(plain_id(item).to_owned()));
            let mut rows = self.page(Partition::user(tenant, user_id), &rest, read).await?;
            let bodies = try_join_all(rows.iter().map(|row| self.body::<T>(key(tenant, &row[lead.len()..])))).await?;
            found.extend(bodies.into_iter().flatten());
            if rows.len() < READ_AT_ONCE {
                break;
            }
            rest.after = rows.pop();
        }
        found.truncate(limit);
        Ok(found)
    }

    /// A list for each vehicle would cost every turn a write, so this reads the tenant's.
    async fn vehicle_turns(&self, tenant: &Tenant, vehicle_id: &str, page: Page) -> Result<Vec<Turn>> {
        let (limit, mut found) = (page.limit as usize, Vec::new());
        let mut next = Some(Page { limit: SCANNED_AT_ONCE, ..page });
        while let Some(page) = next {
            let rows;
            (rows, next) = self.listed_turns(tenant, vehicle_id, page).await?;
            for rows in rows.chunks(READ_AT_ONCE) {
                found.extend(self.turns_in(tenant, vehicle_id, rows).await?.into_iter().map(|(turn, _)| turn));
                if found.len() >= limit {
                    found.truncate(limit);
                    return Ok(found);
                }
            }
        }
        Ok(found)
    }

    /// Those of one page of the tenant's list that may be the vehicle's, and the next page.
    async fn listed_turns(&self, tenant: &Tenant, vehicle_id: &str, page: Page) -> Result<(Vec<Listed>, Option<Page>)> {
        let read = |item: &Item| {
            let text = |name| item.get(name).and_then(|value| value.as_s().ok().cloned());
            let may_be_its = text(VEHICLE_ID).is_none_or(|id| id == vehicle_id);
            Ok(Some((may_be_its, (plain_id(item).to_owned(), text(IDEMPOTENCY_KEY)))))
        };
        let rows = self.page(Partition::turns(tenant, None), &page, read).await?;
        let next = rows.get(page.limit as usize - 1).map(|(_, (id, _))| Page { after: Some(id.clone()), ..page });
        Ok((rows.into_iter().filter_map(|(may_be_its, row)| may_be_its.then_some(row)).collect(), next))
    }

    /// Those that are the vehicle's, each with its idempotency key.
    async fn turns_in(
        &self,
        tenant: &Tenant,
        vehicle_id: &str,
        rows: &[Listed],
    ) -> Result<Vec<(Turn, Option<String>)>> {
        let turns = try_join_all(rows.iter().map(|(id, _)| self.body::<Turn>(Key::turn(tenant, id)))).await?;
        let turns = turns.into_iter().zip(rows).filter_map(|(turn, (_, key))| Some((turn?, key.clone())));
        Ok(turns.filter(|(turn, _)| turn.request[VEHICLE_ID] == vehicle_id).collect())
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
        let listed = |of| Write::create(Partition::turns(tenant, of).row(trace_id), trace_id, taken);
        let of_tenant = listed(None)?
            .with_text(VEHICLE_ID, turn.request[VEHICLE_ID].as_str())
            .with_text(IDEMPOTENCY_KEY, idempotency_key.as_deref());
        let mut writes = vec![of_tenant, listed(Some(session_id))?];
        if let Some(user_id) = turn.request["user_id"].as_str() {
            let owned = Owned::Turn { trace_id: trace_id.clone(), session_id: session_id.clone(), idempotency_key };
            writes.push(Write::create(owned_row(tenant, user_id, "turn", trace_id), owned, taken)?);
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
            let row = Row { version: 1, body: Owned::Call { call_id: call_id.clone() } };
            writes.push(Write::put(owned_row(tenant, user_id, "call", call_id), row, expect, taken)?);
        }
        Ok(writes.into_iter().map(|write| write.kept_for(self.retention.audit_ms(), call.at_ms)).collect())
    }
}

fn owned_row(tenant: &Tenant, user_id: &str, what: &str, id: &str) -> Key {
    Partition::user(tenant, user_id).row(&format!("{what} {id}"))
}

fn body<T: DeserializeOwned>(item: &Item) -> Result<Option<T>> {
    Ok(Some(Row::decode(item)?.body))
}
