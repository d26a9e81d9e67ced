//! The steps of an erasure. A restore takes them again.

use std::collections::{BTreeMap, BTreeSet};

use glovebox_catalog::State;
use glovebox_errands::Owner;
use glovebox_error::Result;
use glovebox_history::{AGENDAS, FEEDBACK};
use glovebox_store::{Subject, Tenant, Turn};
use glovebox_tools::PendingCall;

use crate::cursor::Cursor;
use crate::provenance::Provenance;
use crate::{Erasure, Privacy, redact};

impl Privacy {
    pub(crate) async fn erase(&self, tenant: &Tenant, subject: &Subject) -> Result<Erasure> {
        let owners = match subject {
            Subject::User(user_id) => {
                for (vehicle_id, provenance) in self.vehicles_used(tenant, subject).await? {
                    self.erase_from_vehicle(tenant, user_id, &vehicle_id, provenance).await?;
                }
                self.errands.owners_of(tenant, user_id).await?.into_iter().collect()
            }
            Subject::Vehicle(vehicle_id) => {
                PendingCall::delete_for_vehicle(&self.store, tenant, vehicle_id).await?;
                self.vehicles.reset(tenant, vehicle_id).await?;
                self.errands.erase_places(tenant, vehicle_id, &State::new()).await?;
                self.errands.scenes.erase_runs(tenant, vehicle_id).await?;
                [self.errands.guests.of_vehicle(tenant, vehicle_id).await?, vec![Owner::vehicle(vehicle_id)]].concat()
            }
        };
        for owner in owners {
            self.errands.erase(tenant, &owner).await?;
        }
        let erased = self.store.history.erase(tenant, subject, &[FEEDBACK, AGENDAS]).await?;
        Ok(Erasure { turns: erased.trace_ids.len(), audit_entries: erased.audit_entries })
    }

    /// The vehicles that the user has used, each with the texts that the user wrote there.
    async fn vehicles_used(&self, tenant: &Tenant, user: &Subject) -> Result<BTreeMap<String, Provenance>> {
        let history = &self.store.history;
        let mut used = BTreeMap::<String, Provenance>::new();
        let mut cursor = Cursor::new();
        while let Some(entry) = cursor.next(|page| history.audit_of(tenant, user, page)).await? {
            if !entry.vehicle_id.is_empty() {
                used.entry(entry.vehicle_id.clone()).or_default().read_own(&self.vehicles.catalog, &entry);
            }
        }
        let mut cursor = Cursor::new();
        while let Some(turn) = cursor.next(|page| history.turns_of(tenant, user, page)).await? {
            if let Some(vehicle_id) = turn.vehicle_id() {
                used.entry(vehicle_id.into()).or_default();
            }
        }
        Ok(used)
    }

    /// Erases the user's texts from a car, and from the records of others that copied them.
    async fn erase_from_vehicle(
        &self,
        tenant: &Tenant,
        user_id: &str,
        vehicle_id: &str,
        mut provenance: Provenance,
    ) -> Result<()> {
        let history = &self.store.history;
        let catalog = &self.vehicles.catalog;
        let mut cursor = Cursor::new();
        let mut quoting = Vec::new();
        while !provenance.is_empty()
            && let Some(entry) = cursor.next(|page| history.audit(tenant, Some(vehicle_id), page)).await?
        {
            let asked = provenance.found_in(&entry.arguments);
            let quotes = !asked.is_empty() || !provenance.found_in(&entry.result).is_empty();
            if !quotes || entry.user_id.as_deref() == Some(user_id) {
                continue;
            }
            let mut said = Vec::new();
            for text in asked {
                said.extend(self.may_have_said(tenant, &entry.trace_id, text).await?.then_some(text));
            }
            provenance.read_other(catalog, &entry, &said);
            quoting.push(entry);
        }
        let is_by_user = |signal: &str, text: &str| provenance.is_latest_by_user(signal, text);
        let car = self.vehicles.erase_texts(tenant, vehicle_id, is_by_user).await?;
        self.errands.erase_places(tenant, vehicle_id, &car).await?;
        if provenance.texts().is_empty() {
            return Ok(());
        }
        self.errands.scenes.erase_texts(tenant, vehicle_id, &provenance.texts()).await?;
        self.redact_turns(tenant, user_id, vehicle_id, &provenance).await?;
        // Copies are redacted last, so that a repeat after a failure can still trace each text.
        quoting.sort_by_key(|entry| provenance.copying.contains(&entry.trace_id));
        for entry in quoting {
            if let Some(entry) = redact::entry(catalog, &provenance, &entry) {
                history.redact_entry(tenant, entry).await?;
            }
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
    ) -> Result<()> {
        let store = &self.store;
        let vehicle = &Subject::Vehicle(vehicle_id.into());
        let mut redactor = redact::TurnRedactor::new(&self.vehicles.catalog, provenance);
        let mut cursor = Cursor::new();
        let mut sessions = BTreeSet::new();
        while let Some(turn) = cursor.next(|page| store.history.turns_of(tenant, vehicle, page)).await? {
            if turn.user_id() != Some(user_id) {
                if let Some(turn) = redactor.redact(&turn) {
                    self.replace_turn(tenant, turn).await?;
                }
                sessions.insert(turn.session_id);
            }
        }
        // "Say that again" and "undo" would bring a text back.
        for session_id in &sessions {
            let session = store.conversations.session(tenant, session_id).await?;
            if redactor.has_told(session_id) || redactor.is_in(&session.memory) {
                store.conversations.put_session(tenant, session_id, session.cleared()).await?;
            }
            let mut cursor = Cursor::new();
            while redactor.has_told(session_id)
                && let Some(turn) = cursor.next(|page| store.history.turns(tenant, Some(session_id), page)).await?
            {
                if turn.request.get("memory").is_some() {
                    self.replace_turn(tenant, turn.without_context()).await?;
                }
            }
        }
        Ok(())
    }

    async fn replace_turn(&self, tenant: &Tenant, turn: Turn) -> Result<()> {
        if turn.envelope.is_some() {
            self.store.records.delete(tenant, AGENDAS, &turn.trace_id).await?;
        }
        Ok(self.store.history.redact_turn(tenant, turn).await?)
    }
}
