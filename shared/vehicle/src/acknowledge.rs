//! How a command ends. The car's acknowledgement is audited by whoever takes it, so no process need outlive the wait.

use glovebox_catalog::{Code, Refusal, ToolResult};
use glovebox_error::{Error, Result};
use glovebox_store::{AuditEvent, CallEnding, CallRecord, Tenant, retry_on_conflict};
use glovebox_text::{Language, Text};
use serde::Deserialize;
use serde_json::json;

use crate::audit::SentCommand;
use crate::caller::audit_event;
use crate::mailbox::{Ack, AckStatus, GRACE_MS};
use crate::remote::poll_store;
use crate::store::VehicleStore;

const MAX_REASON_CHARS: usize = 200;

impl VehicleStore {
    /// Waits for the car's answer to a call that was `sent`. If none comes, that is audited.
    pub(crate) async fn await_acknowledgement(&self, tenant: &Tenant, sent: &CallRecord) -> Result<ToolResult> {
        let until_ms = SentCommand::deserialize(&sent.result).map_or(0, |sent| sent.deadline_ms + GRACE_MS);
        let id = CallEnding::Answer.id(&sent.call_id);
        if let Some(answer) = poll_store(until_ms, || async { Ok(self.records.call(tenant, &id).await?) }).await? {
            return Ok(serde_json::from_value(answer.result)?);
        }
        let result = ToolResult::from(Refusal::not_confirmed("the car did not answer in time"));
        self.audit_once(tenant, sent.ending(CallEnding::Timeout, AuditEvent::NotConfirmed, json!(result))).await?;
        Ok(result)
    }

    /// The first acknowledgement of a command counts, however late, and a repeat changes nothing.
    pub async fn acknowledge(&self, tenant: &Tenant, vehicle_id: &str, ack: Ack) -> Result<()> {
        let ack = Ack { state: self.validate(&ack.state).0, ..ack };
        retry_on_conflict(|| self.try_to_acknowledge(tenant, vehicle_id, &ack)).await
    }

    async fn try_to_acknowledge(&self, tenant: &Tenant, vehicle_id: &str, ack: &Ack) -> Result<()> {
        let sent = self.records.call(tenant, &ack.id).await?;
        let sent = sent.filter(|sent| sent.event == AuditEvent::Sent && sent.vehicle_id == vehicle_id);
        let Some(sent) = sent.filter(|sent| self.catalog.errand_of_tool(&sent.tool).is_none()) else {
            return Err(Error::not_found("command_not_found", "this vehicle was sent no such command"));
        };
        if self.records.call(tenant, &CallEnding::Answer.id(&ack.id)).await?.is_some() {
            return Ok(());
        }
        let result = match SentCommand::deserialize(&sent.result) {
            Ok(command) => self.result_of(command, ack),
            Err(_) => Refusal::not_confirmed("the car answered after its command was erased").into(),
        };
        let answer = sent.ending(CallEnding::Answer, audit_event(&result), json!(result));

        let mut vehicle = self.load(tenant, vehicle_id).await?;
        let mailbox = vehicle.mailbox.get_or_insert_default();
        mailbox.commands.retain(|command| command.id != ack.id);
        if !mailbox.is_outdated(ack.sequence) {
            vehicle.signals.extend(ack.state.clone());
            mailbox.hide_erased(&self.catalog, &mut vehicle.signals);
            mailbox.sequence = ack.sequence.or(mailbox.sequence);
        }
        vehicle.count_if_run(&answer);
        Ok(self.records.commit_call(tenant, answer, Some(vehicle.into())).await?)
    }

    fn result_of(&self, SentCommand { set, before, unreported, .. }: SentCommand, ack: &Ack) -> ToolResult {
        let reason = ack.reason.as_deref().unwrap_or("it gave no reason");
        let reason: String = reason.chars().filter(|c| !c.is_control()).take(MAX_REASON_CHARS).collect();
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
                reason: Text::from_iter([
                    (Language::En, format!("the car refused ({reason})")),
                    (Language::Zh, format!("车辆拒绝执行（{reason}）")),
                ]),
            },
        };
        refusal.into()
    }
}
