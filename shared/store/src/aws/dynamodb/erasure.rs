//! Erases a user's or a vehicle's history in DynamoDB, a turn at a time.
//!
//! Each page is removed before the next is read, so that an erasure which runs out of time leaves less for its repeat.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Table;
use super::key::{Key, Partition, USER_CALL, USER_TURN};
use super::row::Row;
use super::write::{Expect, Write};
use crate::ports::erased_session_id;
use crate::{CallRecord, Conversations, Erased, HistoryStore, Listing, Page, Result, Subject, Tenant, Turn, now_ms};

const PAGE_ROWS: u32 = 200;

/// The body of a row in a user's list: all that it takes to find what is to be erased.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum UserRow {
    Turn(TurnKeys),
    Call { call_id: String },
}

#[derive(Serialize, Deserialize)]
pub(super) struct TurnKeys {
    trace_id: String,
    session_id: String,
    vehicle_id: Option<String>,
    idempotency_key: Option<String>,
}

impl TurnKeys {
    pub(super) fn of(turn: &Turn, idempotency_key: Option<String>) -> Self {
        let vehicle_id = turn.vehicle_id().map(Into::into);
        Self { trace_id: turn.trace_id.clone(), session_id: turn.session_id.clone(), vehicle_id, idempotency_key }
    }
}

pub(super) async fn erase(table: &Table, tenant: &Tenant, subject: &Subject, kinds: &[&str]) -> Result<Erased> {
    let mut erasure =
        Erasure { table, tenant, subject, kinds, cleared_sessions: HashSet::new(), done: Erased::default() };
    match subject {
        Subject::User(user_id) => erasure.erase_user(user_id).await?,
        Subject::Vehicle(vehicle_id) => {
            erasure.remove_vehicle_turns(vehicle_id).await?;
            erasure.anonymise_vehicle_calls().await?;
        }
    }
    Ok(erasure.done)
}

struct Erasure<'a> {
    table: &'a Table,
    tenant: &'a Tenant,
    subject: &'a Subject,
    kinds: &'a [&'a str],
    cleared_sessions: HashSet<String>,
    done: Erased,
}

impl Erasure<'_> {
    async fn erase_user(&mut self, user_id: &str) -> Result<()> {
        let Self { table, tenant, .. } = *self;
        loop {
            let rows = table.query::<UserRow>(Partition::user(tenant, user_id), Some(PAGE_ROWS)).await?;
            if rows.is_empty() {
                return Ok(());
            }
            for row in rows {
                match row.body {
                    UserRow::Turn(keys) => self.remove_turn(keys, Some(user_id)).await?,
                    UserRow::Call { call_id } => match table.body(Key::call(tenant, &call_id)).await? {
                        Some(call) => self.anonymise(call).await?,
                        None => {
                            table.transact(&[Write::remove(Key::of_user(tenant, user_id, USER_CALL, &call_id))]).await?
                        }
                    },
                }
            }
        }
    }

    async fn remove_vehicle_turns(&mut self, vehicle_id: &str) -> Result<()> {
        let Self { table, tenant, .. } = *self;
        let mut page = Page::of("", PAGE_ROWS);
        loop {
            let rows = Listing::of(table.turn_rows(tenant, Some(vehicle_id), &page).await?, PAGE_ROWS, |row| &row.id);
            let turns = table.turns_by_id(tenant, rows.items.iter().map(|row| row.id.clone()).collect()).await?;
            for turn in turns {
                if turn.vehicle_id() != Some(vehicle_id) {
                    continue;
                }
                let row = rows.items.iter().find(|row| row.id == turn.trace_id);
                let key = match row.and_then(|row| row.idempotency_key.clone()) {
                    None => self.key_in_user_list(&turn).await?,
                    key => key,
                };
                self.remove_turn(TurnKeys::of(&turn, key), turn.user_id()).await?;
            }
            page.after = rows.next;
            if page.after.is_none() {
                return Ok(());
            }
        }
    }

    /// In format 1, only a user's list has a turn's idempotency key.
    async fn key_in_user_list(&self, turn: &Turn) -> Result<Option<String>> {
        let Some(user_id) = turn.user_id() else { return Ok(None) };
        match self.table.body(Key::of_user(self.tenant, user_id, USER_TURN, &turn.trace_id)).await? {
            Some(UserRow::Turn(keys)) => Ok(keys.idempotency_key),
            _ => Ok(None),
        }
    }

    async fn anonymise_vehicle_calls(&mut self) -> Result<()> {
        let mut next = Some(Page::of("", PAGE_ROWS));
        while let Some(page) = next {
            let calls = self.table.find_audit(self.tenant, self.subject.filter(), page.clone()).await?;
            next = calls.next.map(|id| Page { after: Some(id), ..page });
            for call in calls.items {
                self.anonymise(call).await?;
            }
        }
        Ok(())
    }

    async fn remove_turn(&mut self, keys: TurnKeys, user_id: Option<&str>) -> Result<()> {
        let TurnKeys { trace_id, session_id, vehicle_id, idempotency_key } = keys;
        if self.cleared_sessions.insert(session_id.clone()) {
            self.keep_vehicle(&session_id).await?;
            self.drop_context_of_other_turns(&session_id).await?;
        }
        let tenant = self.tenant;
        let lists = [
            Partition::turns(tenant, None),
            Partition::format_1_turns(tenant),
            Partition::session_turns(tenant, &session_id),
        ];
        let mut rows = vec![Key::turn(tenant, &trace_id), Key::session(tenant, &session_id)];
        rows.extend(lists.map(|list| list.row(&trace_id)));
        rows.extend(vehicle_id.map(|id| Partition::turns(tenant, Some(&id)).row(&trace_id)));
        rows.extend(user_id.map(|id| Key::of_user(tenant, id, USER_TURN, &trace_id)));
        rows.extend(self.kinds.iter().map(|kind| Partition::records(tenant, kind).plain_row(&trace_id)));
        rows.extend(idempotency_key.map(|key| Key::idempotency(tenant, &key)));
        rows.extend(self.table.approval_keys(tenant, &session_id, &trace_id).await?);
        self.table.transact(&Vec::from_iter(rows.into_iter().map(Write::remove))).await?;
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
        writes.extend(user_id.map(|id| Write::remove(Key::of_user(self.tenant, id, USER_CALL, &call.call_id))));
        self.done.audit_entries += 1;
        self.table.transact(&writes).await
    }

    async fn keep_vehicle(&self, session_id: &str) -> Result<()> {
        let Self { table, tenant, .. } = *self;
        let session = table.session(tenant, session_id).await?.cleared();
        if session.vehicle_id().is_none() {
            return Ok(());
        }
        let key = Key::session(tenant, &erased_session_id(session_id));
        let row = Row { version: 1, body: session.memory };
        let write = Write::put(key, row, Expect::Anything, "the session cannot be erased")?;
        table.transact(&[write.kept_for(table.retention.turn_ms(), now_ms())]).await
    }

    async fn drop_context_of_other_turns(&self, session_id: &str) -> Result<()> {
        for turn in self.table.turns(self.tenant, Some(session_id), Page::of("", u32::MAX)).await? {
            let redacted = turn.clone().without_context();
            if turn.request[self.subject.field()] != self.subject.id() && redacted != turn {
                self.table.redact_turn(self.tenant, redacted).await?;
            }
        }
        Ok(())
    }
}
