//! The port for sessions and their turns.

use std::collections::BTreeMap;
use std::sync::Arc;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{Approval, BaseState, CallRecord, Result, Tenant};

/// What a conversation remembers. A new session has version 0 and a null memory. An erased session has version 0, and
/// is [`cleared`](Self::cleared).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Session {
    pub version: i64,
    pub memory: Value,
}

impl Session {
    pub fn vehicle_id(&self) -> Option<&str> {
        self.memory["vehicle_id"].as_str().filter(|id| !id.is_empty())
    }

    /// Drops all memory but the vehicle, without which the next turn would operate another.
    pub fn cleared(self) -> Self {
        Self { memory: self.vehicle_id().map_or(Value::Null, |id| json!({"vehicle_id": id})), ..self }
    }
}

/// The id under which an erased session's vehicle is kept. It is a hash, since a session id may name a person, and
/// begins with a line break, which no real id has.
pub(crate) fn erased_session_id(session_id: &str) -> String {
    format!("\n{}", hex::encode(Sha256::digest(session_id)))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub trace_id: String,
    pub session_id: String,
    /// The version that the turn's claim gave its session.
    pub session_version: i64,
    pub at_ms: i64,
    /// What was asked, and by whom.
    pub request: Value,
    /// Dropped when the turn is finished.
    pub plan: Value,
    /// The reply, once the turn is finished.
    pub envelope: Option<Value>,
}

impl Turn {
    pub fn vehicle_id(&self) -> Option<&str> {
        self.request["vehicle_id"].as_str()
    }

    pub fn user_id(&self) -> Option<&str> {
        self.request["user_id"].as_str()
    }

    pub(crate) fn text(&self) -> Option<&str> {
        self.request["text"].as_str()
    }

    pub(crate) fn outcome(&self) -> Option<&str> {
        self.envelope.as_ref()?["outcome"].as_str()
    }

    /// Drops what may quote earlier turns: the request's `memory`, and the plan of a finished turn.
    pub fn without_context(mut self) -> Self {
        if let Some(request) = self.request.as_object_mut() {
            request.remove("memory");
        }
        Self { plan: if self.envelope.is_some() { Value::Null } else { self.plan }, ..self }
    }
}

/// All that is settled before a turn runs anything.
#[derive(Clone, Debug)]
pub struct Claim {
    pub turn: Turn,
    /// The session's memory while the turn runs.
    pub memory: Value,
    pub idempotency_key: Option<String>,
    pub approvals: Vec<Approval>,
    /// What the turn asks, confirms, cancels or refuses without a call.
    pub audit: Vec<CallRecord>,
}

/// All that is stored when a turn ends.
#[derive(Clone, Debug)]
pub struct Finish {
    pub(crate) envelope: Value,
    /// The session's memory after the turn.
    pub(crate) memory: Value,
    pub(crate) base: Option<Arc<BaseState>>,
}

impl Finish {
    pub fn new(envelope: Value, memory: Value) -> Self {
        Self { envelope, memory, base: None }
    }

    /// Sets the `vehicle_state` of the envelope, which must be an object. Only its difference from `base` takes room.
    pub fn with_vehicle_state(mut self, state: &BTreeMap<String, Value>, base: &Arc<BaseState>) -> Self {
        base.write_difference(state, &mut self.envelope);
        Self { base: Some(base.clone()), ..self }
    }
}

/// Sessions and their turns. A read sees every write that has returned.
#[async_trait]
pub trait Conversations: Send + Sync {
    async fn session(&self, tenant: &Tenant, session_id: &str) -> Result<Session>;

    /// Replaces the memory and adds one to the version. A conflict unless `session.version` is the stored one.
    async fn put_session(&self, tenant: &Tenant, session_id: &str, session: Session) -> Result<()> {
        self.put_audited_session(tenant, session_id, session, Vec::new()).await
    }

    /// The same with audit entries, all or none.
    async fn put_audited_session(
        &self,
        tenant: &Tenant,
        session_id: &str,
        session: Session,
        audit: Vec<CallRecord>,
    ) -> Result<()>;

    /// Writes the turn, the memory, the key, the approvals and the audit entries, all or none.
    ///
    /// A conflict unless the session stands at `turn.session_version - 1` and the key is unused. The claim must
    /// outlast a power cut only from the moment that a later write has returned.
    async fn claim(&self, tenant: &Tenant, claim: Claim) -> Result<()>;

    /// Stores a claimed turn's envelope and drops its plan. If the turn was finished before, stores nothing and returns
    /// the earlier envelope, which is the one that counts.
    ///
    /// The first finish also writes the memory, and adds one to the session's version, unless the session has moved on
    /// since the claim. A conflict if there is no such turn. From then on the claim outlasts a power cut; the envelope
    /// and the memory, which a retry makes again, may take until the next turn has finished.
    async fn finish(&self, tenant: &Tenant, trace_id: &str, finish: Finish) -> Result<Option<Value>>;

    async fn turn(&self, tenant: &Tenant, trace_id: &str) -> Result<Option<Turn>>;

    async fn turn_by_key(&self, tenant: &Tenant, idempotency_key: &str) -> Result<Option<Turn>>;
}
