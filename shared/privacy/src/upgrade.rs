//! Brings a store of the first release up to date, once.
//!
//! That release had no links, wrote a user's home and work into the car, and left an erased user's texts there.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use glovebox_access::{Keys, Principal};
use glovebox_catalog::Catalog;
use glovebox_errands::Owner;
use glovebox_error::Result;
use glovebox_store::{AuditEvent, CallRecord, Collection, Page, Store, Tenant};

use crate::Privacy;
use crate::cursor::Cursor;
use crate::provenance::{EntryTexts, SignalText};

const UPGRADES: &str = "upgrade";
/// The key of the marker of an upgraded tenant. The system tenant gets one once every tenant with a key has.
const PERSONAL_DATA: &str = "personal-data";
const ADDRESSES: [&str; 2] = ["nav.home", "nav.work"];

/// Upgrades `tenant`, and every tenant that has a key. From then on it reads one record. If it fails, a repeat goes on.
///
/// `open` loads the catalog, so it is called only where there is work.
pub async fn upgrade(store: &Store, tenant: &Tenant, open: impl Fn(&Store) -> Result<Privacy>) -> Result<()> {
    let done = Collection::<bool>::new(store, UPGRADES);
    let system = &Tenant::system();
    if done.get(tenant, PERSONAL_DATA).await?.is_some() {
        return Ok(());
    }
    // A tenant that is first seen after that had no bound key, so its guests are meant to be guests.
    let is_first = done.get(system, PERSONAL_DATA).await?.is_none();
    let mut tenants = HashSet::from([tenant.clone()]);
    if is_first {
        tenants.extend(Keys::new(store).list().await?.into_iter().map(|key| key.holder.tenant));
    }
    for tenant in &tenants {
        let history = &store.history;
        let one = || Page::of("", 1);
        if history.audit(tenant, None, one()).await?.is_empty() && history.turns(tenant, None, one()).await?.is_empty()
        {
            continue;
        }
        let privacy = open(store)?;
        if is_first {
            privacy.link_past_users(tenant).await?;
        }
        privacy.clear_left_texts(tenant).await?;
    }
    for tenant in [system].into_iter().chain(&tenants) {
        done.set(tenant, PERSONAL_DATA, &true, None).await?;
    }
    Ok(())
}

impl Privacy {
    async fn link_past_users(&self, tenant: &Tenant) -> Result<()> {
        let known = BTreeMap::from_iter(self.errands.guests.links(tenant, "").await?);
        for (user_id, vehicle_id) in self.past_users(tenant).await? {
            // An existing link is made again, since its guest's data may not have moved yet.
            match known.get(&Owner::guest(&user_id, &vehicle_id)) {
                None => drop(self.set_link(&Principal::operator(tenant.clone()), &user_id, &vehicle_id, true).await?),
                Some(true) => self.errands.link(tenant, &user_id, &vehicle_id).await?,
                Some(false) => {}
            }
        }
        Ok(())
    }

    /// The pairs of user and car that the first release served. On AWS, a later release may have served guests by now.
    async fn past_users(&self, tenant: &Tenant) -> Result<BTreeSet<(String, String)>> {
        let history = &self.store.history;
        let mut pairs = BTreeSet::new();
        let mut has_an_old_turn = false;
        let mut replaced_at_ms = i64::MAX;
        let mut cursor = Cursor::new();
        while let Some(turn) = cursor.next(|page| history.turns(tenant, None, page)).await? {
            if turn.request.get("is_bound").is_some() {
                replaced_at_ms = replaced_at_ms.min(turn.at_ms);
                continue;
            }
            has_an_old_turn = true;
            pairs.extend(turn.user_id().map(String::from).zip(turn.vehicle_id().map(String::from)));
        }
        // Turns lapse before the audit does, and then nothing tells which release wrote an entry.
        if !has_an_old_turn && replaced_at_ms < i64::MAX {
            return Ok(pairs);
        }
        let mut cursor = Cursor::new();
        while let Some(entry) = cursor.next(|page| history.audit(tenant, None, page)).await? {
            let is_old = entry.at_ms < replaced_at_ms && !entry.vehicle_id.is_empty();
            pairs.extend(entry.user_id.zip(is_old.then_some(entry.vehicle_id)));
        }
        Ok(pairs)
    }

    async fn clear_left_texts(&self, tenant: &Tenant) -> Result<()> {
        let mut cursor = Cursor::new();
        let mut cars = BTreeMap::<String, Writers>::new();
        while let Some(entry) = cursor.next(|page| self.store.history.audit(tenant, None, page)).await? {
            if !entry.vehicle_id.is_empty() {
                cars.entry(entry.vehicle_id.clone()).or_default().read(&self.vehicles.catalog, &entry);
            }
        }
        for (vehicle_id, writers) in &cars {
            let is_meant = |signal: &str, text: &str| match writers.of(&(signal.into(), text.into())) {
                Writer::Erased => true,
                Writer::User => ADDRESSES.contains(&signal),
                Writer::Car => false,
            };
            let stored = self.store.vehicles.vehicle(tenant, vehicle_id).await?.signals;
            if !self.vehicles.catalog.clearing(&stored, is_meant).is_empty() {
                let car = self.vehicles.erase_texts(tenant, vehicle_id, is_meant).await?;
                self.errands.erase_places(tenant, vehicle_id, &car).await?;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Writer {
    /// Someone with no user id, or the car itself.
    Car,
    User,
    Erased,
}

/// Who last wrote each of a car's texts.
#[derive(Default)]
struct Writers {
    known: BTreeMap<SignalText, Writer>,
    /// The signals that an erased user may have written. Such an entry no longer says what.
    suspect: BTreeSet<String>,
}

impl Writers {
    fn of(&self, held: &SignalText) -> Writer {
        let unknown = if self.suspect.contains(&held.0) { Writer::Erased } else { Writer::Car };
        self.known.get(held).copied().unwrap_or(unknown)
    }

    /// Reads one of the car's entries. They must come oldest first.
    fn read(&mut self, catalog: &Catalog, entry: &CallRecord) {
        let has_run = matches!(entry.event, AuditEvent::Run | AuditEvent::Sent) && entry.result["code"].is_null();
        if has_run && entry.clone().anonymous() == *entry {
            let Some(skill) = catalog.skill_of_tool(&entry.tool) else { return };
            self.known.retain(|(signal, _), _| skill.replaced_text() != Some(signal));
            self.suspect.extend(skill.text_signals().map(Into::into));
            return;
        }
        let written = EntryTexts::by(catalog, entry);
        for held in written.before.iter().chain(&written.unchanged) {
            self.known.insert(held.clone(), self.of(held));
        }
        for held in &written.new {
            let writer = match written.source_of(&held.1).map(|source| self.of(source)) {
                Some(Writer::Erased) => Writer::Erased,
                _ if entry.user_id.is_some() => Writer::User,
                _ => Writer::Car,
            };
            self.known.insert(held.clone(), writer);
        }
    }
}
