//! The steps of an erasure. A restore takes them again.

use std::collections::{BTreeMap, BTreeSet};

use glovebox_core::State;
use glovebox_errands::Owner;
use glovebox_store::{Session, Subject, Tenant};
use serde_json::Value;

use super::pages::Pages;
use super::provenance::Provenance;
use super::{Erasure, Privacy, redact};
use crate::Result;
use crate::hosts::drop_waiting_calls;
use crate::ledger::FEEDBACK;
use crate::llm::AGENDAS;

impl Privacy {
    pub(super) async fn erase(&self, tenant: &Tenant, subject: &Subject) -> Result<Erasure> {
        let owners = match subject {
            Subject::User(user_id) => {
                for (vehicle_id, since) in self.vehicles_used(tenant, subject).await? {
                    self.erase_from_vehicle(tenant, user_id, &vehicle_id, &since).await?;
                }
                self.errands.owners_of(tenant, user_id).await?.into_iter().collect()
            }
            Subject::Vehicle(vehicle_id) => {
                drop_waiting_calls(&self.store, tenant, vehicle_id).await?;
                self.garage.reset(tenant, vehicle_id).await?;
                self.errands.erase_places(tenant, vehicle_id, &State::new()).await?;
                [self.errands.guests.of_vehicle(tenant, vehicle_id).await?, vec![Owner::vehicle(vehicle_id)]].concat()
            }
        };
        for owner in owners {
            self.errands.erase(tenant, &owner).await?;
        }
        let erased = self.store.history.erase(tenant, subject, &[FEEDBACK, AGENDAS]).await?;
        Ok(Erasure { turns: erased.trace_ids.len(), audit_entries: erased.audit_entries })
    }

    /// Each with an id that comes before all that the user did in it.
    async fn vehicles_used(&self, tenant: &Tenant, user: &Subject) -> Result<BTreeMap<String, String>> {
        let (history, mut used) = (&self.store.history, BTreeMap::<String, String>::new());
        let mut note = |vehicle_id: &str, id: &str| {
            let id = trace_id(id).to_owned();
            if !vehicle_id.is_empty() && used.get(vehicle_id).is_none_or(|first| id < *first) {
                used.insert(vehicle_id.into(), id);
            }
        };
        let mut pages = Pages::after(None);
        while let Some(entries) = pages.next(|page| history.audit_of(tenant, user, page)).await? {
            entries.iter().for_each(|entry| note(&entry.vehicle_id, &entry.call_id));
        }
        let mut pages = Pages::after(None);
        while let Some(turns) = pages.next(|page| history.turns_of(tenant, user, page)).await? {
            turns.iter().for_each(|turn| note(turn.request["vehicle_id"].as_str().unwrap_or_default(), &turn.trace_id));
        }
        Ok(used)
    }

    /// What the user has left in a car, and what others' records took over from there.
    async fn erase_from_vehicle(&self, tenant: &Tenant, user_id: &str, vehicle_id: &str, since: &str) -> Result<()> {
        let (history, catalog) = (&self.store.history, &self.garage.catalog);
        let (mut provenance, mut redacted) = (Provenance::default(), Vec::new());
        let (mut pages, mut others) = (Pages::after(Some(since)), BTreeSet::from([Owner::vehicle(vehicle_id)]));
        while let Some(entries) = pages.next(|page| history.audit(tenant, Some(vehicle_id), page)).await? {
            for entry in entries {
                let is_anothers = entry.user_id.as_deref() != Some(user_id);
                if let Some(text) = provenance.put_back_by(&entry).filter(|_| is_anothers)
                    && !self.may_have_said(tenant, &entry.trace_id, text).await?
                {
                    provenance.undoing.insert(entry.trace_id.clone());
                }
                provenance.read(catalog, &entry, user_id);
                if is_anothers {
                    others.extend(entry.user_id.as_deref().map(Owner::user));
                    redacted.extend(redact::entry(catalog, &provenance, &entry));
                }
            }
        }
        let is_the_users = |signal: &str, text: &str| provenance.is_the_users_now(signal, text);
        let car = self.garage.erase_texts(tenant, vehicle_id, is_the_users).await?;
        self.errands.erase_places(tenant, vehicle_id, &car).await?;
        let Some(first) = provenance.since() else { return Ok(()) };

        others.extend(self.errands.guests.of_vehicle(tenant, vehicle_id).await?);
        for owner in others {
            self.errands.erase_texts(tenant, &owner, vehicle_id, &provenance.texts()).await?;
        }
        self.redact_turns(tenant, user_id, vehicle_id, &provenance, trace_id(first)).await?;
        // Latest first, so that a repeat after a failure still finds how each text was handed on.
        for entry in redacted.into_iter().rev() {
            history.redact_entry(tenant, entry).await?;
        }
        Ok(())
    }

    /// A provider's label for a place is its name, a comma and its address, of which only the name is said.
    async fn may_have_said(&self, tenant: &Tenant, trace_id: &str, text: &str) -> Result<bool> {
        let name = text.split([',', '，']).next().unwrap_or(text).to_lowercase();
        let turn = self.store.conversations.turn(tenant, trace_id).await?;
        Ok(turn.is_none_or(|turn| turn.request["text"].as_str().is_none_or(|said| said.to_lowercase().contains(&name))))
    }

    async fn redact_turns(
        &self,
        tenant: &Tenant,
        user_id: &str,
        vehicle_id: &str,
        provenance: &Provenance,
        since: &str,
    ) -> Result<()> {
        let (store, vehicle) = (&self.store, &Subject::Vehicle(vehicle_id.into()));
        let mut redactor = redact::TurnRedactor::new(&self.garage.catalog, provenance);
        let (mut pages, mut sessions) = (Pages::after(Some(since)), BTreeSet::new());
        while let Some(turns) = pages.next(|page| store.history.turns_of(tenant, vehicle, page)).await? {
            for turn in turns.into_iter().filter(|turn| turn.request["user_id"] != user_id) {
                if let Some(turn) = redactor.redact(&turn) {
                    if turn.envelope.is_some() {
                        store.records.delete(tenant, AGENDAS, &turn.trace_id).await?;
                    }
                    store.history.redact_turn(tenant, turn).await?;
                }
                sessions.insert(turn.session_id);
            }
        }
        // "Say that again" and "undo" would bring a text back.
        for session_id in sessions {
            let session = store.conversations.session(tenant, &session_id).await?;
            if redactor.is_tainted(&session_id, &session.memory) {
                store
                    .conversations
                    .put_session(tenant, &session_id, Session { memory: Value::Null, ..session })
                    .await?;
            }
        }
        Ok(())
    }
}

/// Of the turn to which a call's id belongs.
fn trace_id(id: &str) -> &str {
    id.split(':').next().unwrap_or(id)
}
