//! A vehicle's record with its mailbox as a type.
//!
//! The store keeps the mailbox among the signals, so that the mailbox, the state and the audit entry are one write.
//! Only this module knows that.

use std::collections::BTreeMap;

use glovebox_catalog::State;
use glovebox_store::{AuditEvent, CallRecord, VehicleRecord};
use serde_json::json;

use crate::mailbox::Mailbox;

const MAILBOX_KEY: &str = "_link";

pub struct StoredVehicle {
    pub signals: State,
    /// None unless this is a real car that has reported.
    pub(crate) mailbox: Option<Mailbox>,
    pub(crate) call_counts: BTreeMap<String, u64>,
    /// 0 for a vehicle that was never stored.
    pub(crate) version: i64,
}

impl StoredVehicle {
    pub(crate) fn count_if_run(&mut self, entry: &CallRecord) {
        if entry.event == AuditEvent::Run {
            *self.call_counts.entry(entry.tool.clone()).or_default() += 1;
        }
    }
}

impl From<VehicleRecord> for StoredVehicle {
    fn from(VehicleRecord { version, mut signals, call_counts }: VehicleRecord) -> Self {
        let mailbox = signals.remove(MAILBOX_KEY).and_then(|mailbox| serde_json::from_value(mailbox).ok());
        Self { signals, mailbox: mailbox.map(Mailbox::without_expired_commands), call_counts, version }
    }
}

impl From<StoredVehicle> for VehicleRecord {
    fn from(StoredVehicle { mut signals, mailbox, call_counts, version }: StoredVehicle) -> Self {
        signals.extend(mailbox.map(|mailbox| (MAILBOX_KEY.into(), json!(mailbox))));
        Self { version, signals, call_counts }
    }
}
