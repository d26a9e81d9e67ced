//! All that is stored of one user, as one document.

use std::collections::BTreeMap;

use glovebox_access::Principal;
use glovebox_error::Result;
use glovebox_history::{AuditEntry, FEEDBACK, Feedback, StoredTurn, TurnSummary};
use glovebox_store::{AuditEvent, Collection, Subject, now_ms, timestamp};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::cursor::Cursor;
use crate::{Privacy, check};

#[derive(Default, Serialize, ToSchema)]
pub struct UserExport {
    pub user_id: String,
    #[schema(format = DateTime)]
    pub exported_at: String,
    /// Oldest first.
    pub turns: Vec<TurnSummary>,
    pub feedback: Vec<Feedback>,
    /// Oldest first, and without what the signals held before, which may be another's.
    pub audit: Vec<AuditEntry>,
    /// The lists `memories`, `reminders` and `scenes`.
    #[schema(value_type = Object)]
    pub kept: BTreeMap<&'static str, Value>,
    /// The same lists for each vehicle in which the user is a guest.
    #[schema(value_type = Object)]
    pub kept_as_guest: BTreeMap<String, BTreeMap<&'static str, Value>>,
    pub linked_vehicles: Vec<String>,
}

impl Privacy {
    pub async fn export_user(&self, who: &Principal, user_id: &str) -> Result<UserExport> {
        let tenant = &who.tenant;
        let history = &self.store.history;
        let user = &Subject::User(user_id.into());
        check(who, user)?;
        let mut export = UserExport {
            user_id: user_id.into(),
            exported_at: timestamp(now_ms()),
            linked_vehicles: self.errands.linked_vehicles(tenant, user_id).await?,
            ..UserExport::default()
        };
        let votes = Collection::<Feedback>::new(&self.store, FEEDBACK);
        let mut cursor = Cursor::new();
        while let Some(turn) = cursor.next(|page| history.turns_of(tenant, user, page)).await? {
            let feedback = votes.get(tenant, &turn.trace_id).await?.map(|record| record.body);
            export.turns.push(StoredTurn::of(turn)?.summary(feedback.as_ref().and_then(|feedback| feedback.vote)));
            export.feedback.extend(feedback);
        }
        let mut cursor = Cursor::new();
        while let Some(mut entry) = cursor.next(|page| history.audit_of(tenant, user, page)).await? {
            entry.result.as_object_mut().map(|result| result.remove("before"));
            export.audit.push(entry.into());
        }
        for owner in self.errands.owners_of(tenant, user_id).await? {
            let lists = self.errands.export(tenant, &owner).await?;
            match owner.guest_in() {
                None => export.kept = lists,
                Some(_) if lists.values().all(|list| list.get(0).is_none()) => {}
                Some(vehicle_id) => drop(export.kept_as_guest.insert(vehicle_id.into(), lists)),
            }
        }
        self.audit(who, AuditEvent::Exported, Some(user_id), "", Value::Null).await?;
        Ok(export)
    }
}
