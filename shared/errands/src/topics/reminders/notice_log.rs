//! What an owner has been told. The topic `notices` maintains it, in the same record as the reminders.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct NoticeLog {
    pub episodes: Episodes,
    /// An id is its notice's time, or else the last id plus one. So a cursor stays valid even if this record is erased.
    pub last_id: i64,
    /// The highest cursor that a client has sent.
    pub received_id: i64,
    /// By vehicle.
    pub looks: BTreeMap<String, LastPoll>,
}

/// By the key of the finding.
pub(crate) type Episodes = BTreeMap<String, Episode>;

/// A period in which a finding has held without a break.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Episode {
    pub vehicle_id: Option<String>,
    /// It is not announced before this.
    pub from_ms: i64,
    /// The id of the notice that announced it.
    pub notice: Option<i64>,
    pub quiet_until_ms: i64,
    pub seen_at_ms: i64,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LastPoll {
    pub at_ms: i64,
    /// The alerts whose grace period would apply at the next poll.
    pub graced: BTreeSet<String>,
}
