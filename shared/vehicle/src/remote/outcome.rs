//! How a command ends. The car's acknowledgement is audited by whoever takes it, so no process need outlive the wait.

use glovebox_core::policy::{Code, Refusal};
use glovebox_core::{State, Text, ToolResult};
use glovebox_store::{AuditEvent, CallRecord, Sequel, StoreError, Tenant};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Ack, AckStatus, GRACE_MS, Link, watch};
use crate::garage::MOST_RACES;
use crate::gate::{count_run, event_of};
use crate::{Garage, GarageError};

const MOST_REASON_CHARS: usize = 200;

/// The result of a `sent` entry. Erasure leaves none of it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Sent {
    pub set: State,
    /// What the signals that are to change held.
    pub before: State,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unreported: Vec<String>,
    pub deadline_ms: i64,
}

impl Garage {
    /// Waits for the car's answer to a call that was `sent`, and audits its silence.
    pub(crate) async fn await_answer(&self, tenant: &Tenant, sent: &CallRecord) -> Result<ToolResult, StoreError> {
        let until_ms = Sent::deserialize(&sent.result).map_or(0, |sent| sent.deadline_ms + GRACE_MS);
        let id = Sequel::Answer.id(&sent.call_id);
        if let Some(answer) = watch(until_ms, || self.records.call(tenant, &id)).await? {
            return Ok(serde_json::from_value(answer.result)?);
        }
        let result = ToolResult::from(Refusal::not_confirmed("the car did not answer in time"));
        let silence = sent.sequel(Sequel::Silence, AuditEvent::NotConfirmed, json!(result));
        match self.records.commit_call(tenant, silence, None).await {
            Err(error) if !error.is_conflict() => Err(error),
            _ => Ok(result),
        }
    }

    /// How a call has ended. None if it has not begun, or a car has yet to answer.
    pub async fn result(&self, tenant: &Tenant, call_id: &str) -> Result<Option<ToolResult>, StoreError> {
        for id in [Sequel::Answer.id(call_id), Sequel::Silence.id(call_id), call_id.into()] {
            if let Some(entry) = self.records.call(tenant, &id).await?.filter(|entry| entry.event != AuditEvent::Sent) {
                return Ok(Some(serde_json::from_value(entry.result)?));
            }
        }
        Ok(None)
    }

    /// The first acknowledgement of a command counts, however late, and a repeat changes nothing.
    pub async fn acknowledge(&self, tenant: &Tenant, vehicle_id: &str, ack: Ack) -> Result<(), GarageError> {
        let (ack, mut races) = (Ack { state: self.sorted(&ack.state).0, ..ack }, 0);
        loop {
            match self.try_to_acknowledge(tenant, vehicle_id, &ack).await {
                Err(GarageError::Store(error)) if error.is_conflict() && races < MOST_RACES => races += 1,
                taken => return taken,
            }
        }
    }

    async fn try_to_acknowledge(&self, tenant: &Tenant, vehicle_id: &str, ack: &Ack) -> Result<(), GarageError> {
        let sent = self.records.call(tenant, &ack.id).await?;
        let sent = sent.filter(|sent| sent.event == AuditEvent::Sent && sent.vehicle_id == vehicle_id);
        let sent = sent.filter(|sent| self.catalog.errand_of_tool(&sent.tool).is_none());
        let sent = sent.ok_or(GarageError::UnknownCommand)?;
        if self.records.call(tenant, &Sequel::Answer.id(&ack.id)).await?.is_some() {
            return Ok(());
        }
        let result = match Sent::deserialize(&sent.result) {
            Ok(command) => self.verdict(command, ack),
            Err(_) => Refusal::not_confirmed("the car answered after its command was erased").into(),
        };
        let answer = sent.sequel(Sequel::Answer, event_of(&result), json!(result));

        let mut record = self.records.vehicle(tenant, vehicle_id).await?;
        let mut link = Link::take(&mut record.signals).unwrap_or_default();
        link.commands.retain(|command| command.id != ack.id);
        if !link.has_overtaken(ack.sequence) {
            record.signals.extend(ack.state.clone());
            self.hide_erased(&link, &mut record.signals);
            link.sequence = ack.sequence.or(link.sequence);
        }
        link.put(&mut record.signals);
        count_run(&mut record, &answer);
        Ok(self.records.commit_call(tenant, answer, Some(record)).await?)
    }

    fn verdict(&self, Sent { set, before, unreported, .. }: Sent, ack: &Ack) -> ToolResult {
        let reason = ack.reason.as_deref().unwrap_or("it gave no reason");
        let reason: String = reason.chars().filter(|c| !c.is_control()).take(MOST_REASON_CHARS).collect();
        // A car that counts in Fahrenheit reports 22.2 °C for 22.
        let reached = self.catalog.rounded(&ack.state);
        let refusal = match (ack.status, set.iter().find(|(signal, value)| reached.get(*signal) != Some(value))) {
            (AckStatus::Done, None) => return ToolResult { before, unreported, ..ToolResult::read(ack.state.clone()) },
            (AckStatus::Done, Some((signal, value))) => {
                Refusal::not_confirmed(format!("the car acknowledged, and does not report {signal} as {value}"))
            }
            (AckStatus::Unknown, _) => Refusal::not_confirmed(format!("the car cannot tell how it ended: {reason}")),
            (AckStatus::Expired, _) => Refusal::expired(&self.catalog),
            (AckStatus::Refused, _) => Refusal {
                code: Code::NotNow,
                reason: Text {
                    en: format!("the car refused ({reason})"), zh: format!("车辆拒绝执行（{reason}）")
                },
            },
        };
        refusal.into()
    }
}
