//! The audit: who did what to which vehicle.

use glovebox_access::Principal;
use glovebox_error::{Error, Result};
use glovebox_store::{AuditEvent, CallRecord, Listing, OwnerFilter, id_prefix, timestamp};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use crate::{History, Paging};

#[derive(Serialize, ToSchema)]
pub struct AuditEntry {
    /// For a call, its `call_id`.
    pub id: String,
    #[schema(format = DateTime)]
    pub at: String,
    /// `asked`, `confirmed`, `cancelled`, `refused`, `sent`, `run`, `not_confirmed`, `erased`, `exported`, `wiped`,
    /// `linked` or `unlinked`.
    #[schema(value_type = String)]
    pub event: AuditEvent,
    pub vehicle_id: String,
    /// As the request stated it.
    pub user_id: Option<String>,
    pub key_id: Option<String>,
    /// The turn, which has the words that were said. A call of an MCP host has no turn.
    pub trace_id: String,
    pub tool: String,
    #[schema(value_type = Object)]
    pub arguments: Value,
    /// Whether a call that was `sent` or `run` went by a person's yes. The yes itself is the `confirmed` entry.
    pub approved: bool,
    /// The signals before and after, or why not.
    #[schema(value_type = Option<Object>)]
    pub result: Value,
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AuditFilter {
    pub vehicle_id: Option<String>,
    pub user_id: Option<String>,
    pub key_id: Option<String>,
    pub trace_id: Option<String>,
    /// The name of a tool, or the id of its skill.
    pub tool: Option<String>,
    /// Only what began at this time or later. A day, such as 2026-05-31, is its start in UTC.
    #[param(format = DateTime)]
    pub since: Option<String>,
    /// Only what began before this time or day.
    #[param(format = DateTime)]
    pub until: Option<String>,
    #[param(value_type = Option<String>)]
    pub event: Option<AuditEvent>,
}

impl From<CallRecord> for AuditEntry {
    fn from(record: CallRecord) -> Self {
        Self {
            id: record.call_id,
            at: timestamp(record.at_ms),
            event: record.event,
            vehicle_id: record.vehicle_id,
            user_id: record.user_id,
            key_id: record.key_id,
            trace_id: record.trace_id,
            tool: record.tool,
            arguments: record.arguments,
            approved: record.approved,
            result: record.result,
        }
    }
}

impl History {
    /// Newest first.
    pub async fn audit(&self, who: &Principal, filter: &AuditFilter, paging: Paging) -> Result<Listing<AuditEntry>> {
        let named = filter.vehicle_id.as_deref().map(|id| who.vehicle_id(Some(id))).transpose()?;
        let vehicle_id = named.as_deref().or(who.vehicle.as_deref());
        let owner = OwnerFilter { user_id: filter.user_id.as_deref(), vehicle_id };
        let since = &filter.since.as_deref().map(|time| first_id_at("since", time)).transpose()?.unwrap_or_default();
        let until = filter.until.as_deref().map(|time| first_id_at("until", time)).transpose()?;
        let paging = paging.by_time()?;
        let paging = Paging { cursor: paging.cursor.into_iter().chain(until).min(), ..paging };
        let read = |page| async move {
            let Listing { mut items, next } = self.store.history.find_audit(&who.tenant, owner, page).await?;
            items.retain(|entry| entry.call_id >= *since);
            Ok(Listing { items, next: next.filter(|id| id >= since) })
        };
        let keep = |entry: CallRecord| async move {
            let is_wanted = (filter.key_id.is_none() || filter.key_id == entry.key_id)
                && filter.trace_id.as_ref().is_none_or(|id| *id == entry.trace_id)
                && filter.tool.as_ref().is_none_or(|tool| *tool == entry.tool)
                && filter.event.is_none_or(|event| event == entry.event);
            Ok(is_wanted.then(|| entry.into()))
        };
        paging.scan(read, |entry: &CallRecord| &entry.call_id, keep).await
    }
}

/// An entry's id begins with the milliseconds at which its turn or call began, so a time is a place in the list.
fn first_id_at(field: &str, time: &str) -> Result<String> {
    let at = time.parse::<jiff::Timestamp>().or_else(|_| format!("{time}T00:00Z").parse()).map_err(|_| {
        Error::invalid("invalid_query", format!("{field} must be written like 2026-05-31 or 2026-05-31T08:00:00Z"))
    })?;
    Ok(id_prefix((at.as_microsecond().max(0) + 999) / 1_000))
}
