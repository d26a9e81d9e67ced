//! Where each record stands in the table.

use aws_sdk_dynamodb::types::AttributeValue;
use sha2::{Digest, Sha256};

use super::row::Item;
use crate::Tenant;

/// Well below the 1,024 bytes of a sort key.
const MAX_PLAIN_ID_BYTES: usize = 512;
pub(super) const USER_TURN: &str = "turn ";
pub(super) const USER_CALL: &str = "call ";

/// Neither a tenant nor a kind holds a `#`, and an id comes last, so no two records share a key.
pub(super) struct Key {
    partition: Partition,
    sort: String,
}

/// Rows that one query reads.
pub(super) struct Partition(pub String);

impl Partition {
    /// One vehicle's audit, or the tenant's.
    pub(super) fn audit(tenant: &Tenant, vehicle_id: Option<&str>) -> Self {
        Self(format!("{tenant}#audit{}", vehicle_id.map(suffix).unwrap_or_default()))
    }

    /// The list of one vehicle's turns, or of the tenant's.
    pub(super) fn turns(tenant: &Tenant, vehicle_id: Option<&str>) -> Self {
        Self(format!("{tenant}#turn-list{}", vehicle_id.map(suffix).unwrap_or_default()))
    }

    /// The tenant's turns of format 1, which are in no vehicle's list. It gets no new rows, and empties as they expire.
    pub(super) fn format_1_turns(tenant: &Tenant) -> Self {
        Self(format!("{tenant}#turns"))
    }

    pub(super) fn session_turns(tenant: &Tenant, session_id: &str) -> Self {
        Self(format!("{tenant}#turns{}", suffix(session_id)))
    }

    pub(super) fn user(tenant: &Tenant, user_id: &str) -> Self {
        Self(format!("{tenant}#user{}", suffix(user_id)))
    }

    pub(super) fn documents(tenant: &Tenant) -> Self {
        Self(format!("{tenant}#documents"))
    }

    pub(super) fn open_jobs(tenant: &Tenant) -> Self {
        Self(format!("{tenant}#open-jobs"))
    }

    pub(super) fn records(tenant: &Tenant, kind: &str) -> Self {
        Self(format!("{tenant}#records#{kind}"))
    }

    pub(super) fn counters(tenant: &Tenant, kind: &str) -> Self {
        Self(format!("{tenant}#counters#{kind}"))
    }

    /// For an id of a checked length, by which the rows are ordered.
    pub(super) fn plain_row(self, id: &str) -> Key {
        Key { partition: self, sort: format!("#{id}") }
    }

    pub(super) fn row(self, id: &str) -> Key {
        Key { partition: self, sort: suffix(id) }
    }
}

impl Key {
    pub(super) fn session(tenant: &Tenant, session_id: &str) -> Self {
        Self::alone(tenant, "session", session_id)
    }

    pub(super) fn turn(tenant: &Tenant, trace_id: &str) -> Self {
        Self::alone(tenant, "turn", trace_id)
    }

    pub(super) fn idempotency(tenant: &Tenant, idempotency_key: &str) -> Self {
        Self::alone(tenant, "idempotency", idempotency_key)
    }

    pub(super) fn vehicle(tenant: &Tenant, vehicle_id: &str) -> Self {
        Self::alone(tenant, "vehicle", vehicle_id)
    }

    pub(super) fn approval(tenant: &Tenant, call_id: &str) -> Self {
        Self::alone(tenant, "approval", call_id)
    }

    pub(super) fn call(tenant: &Tenant, call_id: &str) -> Self {
        Partition::audit(tenant, None).row(call_id)
    }

    /// A row in a user's list. `lead` is [`USER_TURN`] or [`USER_CALL`].
    pub(super) fn of_user(tenant: &Tenant, user_id: &str, lead: &str, id: &str) -> Self {
        Partition::user(tenant, user_id).row(&format!("{lead}{id}"))
    }

    pub(super) fn job(tenant: &Tenant, job_id: &str) -> Self {
        Self::alone(tenant, "job", job_id)
    }

    pub(super) fn into_item(self) -> Item {
        [("pk".into(), AttributeValue::S(self.partition.0)), ("sk".into(), AttributeValue::S(self.sort))].into()
    }

    /// A partition for each record spreads a large tenant's load.
    fn alone(tenant: &Tenant, kind: &str, id: &str) -> Self {
        Partition(format!("{tenant}#{kind}{}", suffix(id))).row("")
    }
}

/// The id of a [`Partition::plain_row`].
pub(super) fn plain_id(item: &Item) -> &str {
    item.get("sk").and_then(|sort| sort.as_s().ok()?.strip_prefix('#')).unwrap_or_default()
}

/// Never empty, which a key may not be. Its first character tells an id from a digest.
fn suffix(id: &str) -> String {
    if id.len() <= MAX_PLAIN_ID_BYTES { format!("#{id}") } else { format!("~{}", hex::encode(Sha256::digest(id))) }
}
