//! Reminders and to-dos. They are created and changed here, and [`notices`](crate::notices) delivers them.

mod add;
mod call;
mod change;
pub(crate) mod list;
pub(crate) mod notice_log;
mod requests;
mod schedule;
mod select;
mod store;

use async_trait::async_trait;
use glovebox_catalog::Report;
use glovebox_store::Tenant;
use serde_json::{Value, json};

use call::ReminderCall;
use list::Reminder;
pub use requests::ReminderView;
pub(crate) use store::ReminderRecord;
pub use store::Reminders;

use crate::{Call, Handler, Owner, PersonalData, Result};

pub(crate) const KIND: &str = "reminders";

/// The second part of the errand's id, so that `reminders.cancel.kept` is served like `reminders.cancel`.
fn action<'a>(call: &Call<'a>) -> &'a str {
    call.errand.id.split('.').nth(1).unwrap_or_default()
}

#[async_trait]
impl Handler for Reminders {
    async fn run(&self, call: &Call<'_>) -> Result<Report> {
        let cx = ReminderCall::new(call, self)?;
        match action(call) {
            "add" => cx.add().await,
            "to_do" => cx.save(call.text("what").unwrap_or_default().trim(), None).await,
            "list" => cx.list().await,
            "move" => cx.reschedule().await,
            "snooze" => cx.snooze(call.text("when").map_or(Ok(None), |when| cx.time_in(when))?).await,
            "cancel" => self.edit(call, &|record| cx.cancel(&mut record.list)).await,
            "clear" => self.edit(call, &|record| cx.clear(&mut record.list)).await,
            _ => Err(call.unhandled()),
        }
    }

    async fn draft(&self, call: &Call<'_>) -> Result<Report> {
        let cx = ReminderCall::new(call, self)?;
        cx.confirm_clear(&cx.record().await?.list)
    }

    async fn claims(&self, call: &Call<'_>) -> Result<bool> {
        let cx = ReminderCall::new(call, self)?;
        match action(call) {
            "add" => cx.claims_add(),
            "cancel" => cx.claims_cancel(&cx.record().await?.list),
            "snooze" if call.errand.id == "reminders.snooze.fired" => cx.claims_more_time(&cx.record().await?.list),
            // "Make it nine" is about a reminder, and "make it warmer" is not.
            _ => call.text("when").map_or(Ok(true), |when| Ok(cx.time_in(when)?.is_some())),
        }
    }
}

#[async_trait]
impl PersonalData for Reminders {
    async fn export(&self, tenant: &Tenant, owner: &Owner) -> Result<Value> {
        let listed = |it: &Reminder| json!({"text": it.text, "schedule": it.schedule, "fired": it.fired});
        Ok(self.records.get(tenant, owner).await?.list.all.iter().map(listed).collect())
    }

    async fn merge(&self, tenant: &Tenant, from: &Owner, to: &Owner) -> Result<()> {
        let added = self.records.get(tenant, from).await?;
        let merge = |record: &mut ReminderRecord| {
            if record.list.all.is_empty() && !added.list.all.is_empty() {
                record.language = added.language;
                record.time_zone.clone_from(&added.time_zone);
            }
            added.list.open().into_iter().for_each(|reminder| record.list.adopt(reminder));
        };
        self.update(tenant, to, merge).await
    }

    async fn erase(&self, tenant: &Tenant, owner: &Owner) -> Result<()> {
        self.delete_wake(tenant, owner, self.records.get(tenant, owner).await?.list.next_due_ms()).await?;
        self.records.delete(tenant, owner).await
    }
}
