//! Takes a person's texts out of a car's state.
//!
//! A real car may be off, and reports what it holds when it is back. So each text is kept as a digest, by which it is
//! left out of every report until the car has dropped it. A report that holds it has the car told to, ever less often.

use glovebox_core::catalog::{POSITION, PROFILE, texts_in};
use glovebox_core::{State, ToolCall};
use glovebox_store::{AuditEvent, CallRecord, StoreError, Tenant, VehicleRecord, is_recent, now_ms};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::remote::{FRESH_MS, Link, Remote, Sent};
use crate::{CALL_MS, Cleared, Garage, GarageError, Taken, Vehicle, Visitor};

/// The `tool` of the audit entries of the command that clears a real car.
const CLEARING_TOOL: &str = "clear_erased";
/// The pause before that command is sent again starts at its lifetime, and doubles up to this.
const MAX_PAUSE_MS: i64 = 60 * 60_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct ErasedText {
    digest: String,
    at_ms: i64,
    /// How often the car has been told to drop it, and when last.
    #[serde(default)]
    sends: u32,
    #[serde(default)]
    sent_at_ms: i64,
}

fn digest(signal: &str, text: &str) -> String {
    hex::encode(&Sha256::digest(format!("{signal}\n{text}"))[..16])
}

impl ErasedText {
    fn is_due(&self) -> bool {
        let Some(repeats) = self.sends.checked_sub(1) else { return true };
        let pause_ms = CALL_MS.saturating_mul(2_i64.saturating_pow(repeats)).min(MAX_PAUSE_MS);
        !is_recent(self.sent_at_ms, now_ms(), pause_ms)
    }

    pub(crate) fn is_in(&self, state: &State) -> bool {
        state.iter().any(|(signal, value)| texts_in(value).iter().any(|text| digest(signal, text) == self.digest))
    }
}

impl Garage {
    /// Clears each free text that `is_meant`, given its signal and itself. Gives the signals as they then are.
    pub async fn erase_texts(
        &self,
        tenant: &Tenant,
        vehicle_id: &str,
        is_meant: impl Fn(&str, &str) -> bool,
    ) -> Result<State, GarageError> {
        let erase = |record: &mut VehicleRecord| self.erase_from(&mut record.signals, &is_meant);
        let mut signals = self.change_if_known(tenant, vehicle_id, erase).await?.signals;
        Link::take(&mut signals);
        Ok(signals)
    }

    /// A simulated car becomes a new one of its profile. A real one loses its free texts and its last position.
    pub async fn reset(&self, tenant: &Tenant, vehicle_id: &str) -> Result<(), GarageError> {
        let reset = |record: &mut VehicleRecord| {
            let is_real = Link::take(&mut record.signals.clone()).is_some();
            self.erase_from(&mut record.signals, &|_, _| true);
            record.signals.retain(|signal, _| signal == PROFILE || (is_real && !POSITION.contains(&signal.as_str())));
            record.call_counts.clear();
        };
        self.change_if_known(tenant, vehicle_id, reset).await.map(drop)
    }

    /// Goes by the record and not by the settings, which the command line need not share with the server.
    fn erase_from(&self, stored: &mut State, is_meant: &impl Fn(&str, &str) -> bool) {
        let link = Link::take(stored);
        let meant = |state: &State| {
            let texts = self.catalog.free_texts(state).into_iter().filter(|(signal, text)| is_meant(signal, text));
            let erased =
                |(signal, text)| ErasedText { digest: digest(signal, text), at_ms: now_ms(), sends: 0, sent_at_ms: 0 };
            texts.map(erased).collect::<Vec<_>>()
        };
        let held = meant(stored);
        stored.extend(self.catalog.clearing(stored, is_meant));
        if let Some(mut link) = link {
            // The car may have fetched such a command already.
            let taken_back = link.commands.extract_if(.., |command| !meant(&command.set).is_empty());
            let under_way: Vec<_> = taken_back.flat_map(|command| meant(&command.set)).collect();
            link.erased.extend(held.into_iter().chain(under_way));
            link.put(stored);
        }
    }

    async fn change_if_known(
        &self,
        tenant: &Tenant,
        vehicle_id: &str,
        change: impl Fn(&mut VehicleRecord),
    ) -> Result<VehicleRecord, GarageError> {
        match self.records.vehicle(tenant, vehicle_id).await? {
            unknown if unknown.version == 0 => Ok(unknown),
            _ => {
                let change = |record: &mut VehicleRecord| {
                    change(record);
                    Ok(record.clone())
                };
                self.change_record(tenant, vehicle_id, change).await
            }
        }
    }

    /// Gives the writes that it took.
    pub(crate) fn hide_erased(&self, link: &Link, signals: &mut State) -> State {
        if link.erased.is_empty() {
            return State::new();
        }
        let is_erased = |signal: &str, text: &str| link.erased.iter().any(|own| own.digest == digest(signal, text));
        let writes = self.catalog.clearing(signals, is_erased);
        signals.extend(writes.clone());
        writes
    }

    /// For a whole report. Gives the writes that the car is to be sent now.
    pub(crate) fn hide_in_report(&self, link: &mut Link, report: &mut State) -> State {
        link.erased.retain(|erased| erased.is_in(report) || is_recent(erased.at_ms, now_ms(), CALL_MS + FRESH_MS));
        let is_due = link.erased.iter().any(|erased| erased.is_due() && erased.is_in(report));
        let writes = self.hide_erased(link, report);
        if is_due { writes } else { State::new() }
    }

    /// Does not wait for the car. If another write comes between, the next report tries again.
    pub(crate) async fn send_clearing(&self, tenant: &Tenant, vehicle_id: &str, set: State) -> Result<(), StoreError> {
        if set.is_empty() {
            return Ok(());
        }
        let caller =
            Visitor { tenant: tenant.clone(), vehicle_id: vehicle_id.into(), key_id: None, seat: Default::default() }
                .next_call();
        let mut record = self.records.vehicle(tenant, vehicle_id).await?;
        let Taken::Sent { deadline_ms } = Remote.take(&caller, &Cleared::erasure(set.clone()), &mut record.signals)
        else {
            return Ok(());
        };
        let mut link = Link::take(&mut record.signals).unwrap_or_default();
        for erased in link.erased.iter_mut().filter(|erased| erased.is_due()) {
            (erased.sends, erased.sent_at_ms) = (erased.sends.saturating_add(1), now_ms());
        }
        link.put(&mut record.signals);
        let call = ToolCall { tool: CLEARING_TOOL.into(), arguments: Default::default() };
        let result = json!(Sent { set, before: State::new(), unreported: Default::default(), deadline_ms });
        let entry = CallRecord { result, ..caller.entry(AuditEvent::Sent, &call) };
        match self.records.commit_call(tenant, entry, Some(record)).await {
            Err(error) if error.is_conflict() => Ok(()),
            written => written,
        }
    }
}
