//! Sessions and turns in DynamoDB.

use async_trait::async_trait;
use serde_json::Value;

use super::Table;
use super::key::{Key, Partition};
use super::vehicles::write_approval;
use super::write::{Expect, Write};
use crate::aws::failure::unavailable;
use crate::ports::{BASE_STATES, erased_session_id, restore_state};
use crate::{BaseState, CallRecord, Claim, Conversations, Finish, Result, Session, StoreError, Tenant, Turn, now_ms};

/// A finish can lose once to its session and once to another finish. The rest is for collisions.
const MAX_RACES: usize = 4;

#[async_trait]
impl Conversations for Table {
    async fn session(&self, tenant: &Tenant, session_id: &str) -> Result<Session> {
        if let Some(row) = self.get(Key::session(tenant, session_id)).await? {
            return Ok(Session { version: row.version, memory: row.body });
        }
        let erased = self.body(Key::session(tenant, &erased_session_id(session_id))).await?;
        Ok(Session { version: 0, memory: erased.unwrap_or_default() })
    }

    async fn put_audited_session(
        &self,
        tenant: &Tenant,
        session_id: &str,
        session: Session,
        audit: Vec<CallRecord>,
    ) -> Result<()> {
        let write = write_session(tenant, session_id, session.version, &session.memory)?;
        let mut writes = self.kept_as_turns(vec![write]);
        for entry in &audit {
            writes.extend(self.write_call(tenant, entry, Expect::Absent)?);
        }
        self.transact(&writes).await
    }

    async fn claim(&self, tenant: &Tenant, claim: Claim) -> Result<()> {
        let first = self.transact(&self.write_claim(tenant, &claim, 0)?).await;
        // A key may outlive its turn: a list of format 1 does not name it, and rows expire one by one.
        if first.as_ref().is_err_and(StoreError::is_conflict)
            && let Some(key) = &claim.idempotency_key
            && let Some(taken) = self.get::<String>(Key::idempotency(tenant, key)).await?
            && self.turn(tenant, &taken.body).await?.is_none()
        {
            return self.transact(&self.write_claim(tenant, &claim, taken.version)?).await;
        }
        first
    }

    async fn finish(&self, tenant: &Tenant, trace_id: &str, finish: Finish) -> Result<Option<Value>> {
        let Finish { envelope, memory, base } = finish;
        if let Some(base) = base {
            self.keep_base_state(&base).await?;
        }
        for race in 0..MAX_RACES {
            let row = self.get::<Turn>(Key::turn(tenant, trace_id)).await?;
            let mut row = row.ok_or_else(|| StoreError::conflict("the turn was never claimed"))?;
            if row.body.envelope.is_some() {
                restore_state(self, row.body.envelope.as_mut()).await?;
                return Ok(row.body.envelope);
            }
            let turn = Turn { envelope: Some(envelope.clone()), plan: Value::Null, ..row.body };
            let mut writes = vec![Write::advance(Key::turn(tenant, trace_id), row.version, &turn, "the turn is over")?];
            // A session has seldom moved on, so it is read only after a conflict.
            if race == 0 || self.session(tenant, &turn.session_id).await?.version == turn.session_version {
                writes.push(write_session(tenant, &turn.session_id, turn.session_version, &memory)?);
            }
            match self.transact(&self.kept_as_turns(writes)).await {
                Err(error) if error.is_conflict() => {}
                written => return written.map(|()| None),
            }
        }
        Err(unavailable("DynamoDB", "other writes kept the turn from being finished"))
    }

    async fn turn(&self, tenant: &Tenant, trace_id: &str) -> Result<Option<Turn>> {
        let mut turn = self.body::<Turn>(Key::turn(tenant, trace_id)).await?;
        restore_state(self, turn.as_mut().and_then(|turn| turn.envelope.as_mut())).await?;
        Ok(turn)
    }

    async fn turn_by_key(&self, tenant: &Tenant, idempotency_key: &str) -> Result<Option<Turn>> {
        match self.body::<String>(Key::idempotency(tenant, idempotency_key)).await? {
            Some(trace_id) => self.turn(tenant, &trace_id).await,
            None => Ok(None),
        }
    }
}

impl Table {
    /// Not part of the finish's transaction, where all turns would collide on this row.
    async fn keep_base_state(&self, base: &BaseState) -> Result<()> {
        if self.stored_base.get() == Some(&base.id) {
            return Ok(());
        }
        let key = || Partition::records(&Tenant::system(), BASE_STATES).plain_row(&base.id);
        if let Err(error) = self.transact(&[Write::create(key(), &base.signals, "the base state is stored")?]).await
            && self.item(key()).await?.is_none()
        {
            return Err(error);
        }
        self.stored_base.get_or_init(|| base.id.clone());
        Ok(())
    }

    /// `key_version` is that of the idempotency key's row, or 0 for none.
    fn write_claim(&self, tenant: &Tenant, claim: &Claim, key_version: i64) -> Result<Vec<Write>> {
        let Claim { turn, memory, idempotency_key, approvals, audit } = claim;
        let mut writes = vec![
            write_session(tenant, &turn.session_id, turn.session_version - 1, memory)?,
            Write::create(Key::turn(tenant, &turn.trace_id), turn, "the turn is claimed")?,
        ];
        if let Some(key) = idempotency_key {
            let key = Key::idempotency(tenant, key);
            writes.push(Write::advance(key, key_version, &turn.trace_id, "the idempotency key is taken")?);
        }
        writes.extend(Self::list_turn(tenant, claim)?);
        let mut writes = self.kept_as_turns(writes);
        for approval in approvals {
            writes.push(write_approval(tenant, approval)?);
        }
        for entry in audit {
            writes.extend(self.write_call(tenant, entry, Expect::Absent)?);
        }
        Ok(writes)
    }

    fn kept_as_turns(&self, writes: Vec<Write>) -> Vec<Write> {
        writes.into_iter().map(|write| write.kept_for(self.retention.turn_ms(), now_ms())).collect()
    }
}

fn write_session(tenant: &Tenant, id: &str, stored_version: i64, memory: &Value) -> Result<Write> {
    Write::advance(Key::session(tenant, id), stored_version, memory, "the session has moved on")
}
