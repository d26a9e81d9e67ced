//! Finds, exports, moves and erases what the errands store about a user or a vehicle.

use std::collections::{BTreeMap, BTreeSet};

use glovebox_catalog::State;
use glovebox_store::{Page, Tenant};
use serde_json::Value;

use crate::common::USER_PREFIX;
use crate::topics::{memory, reminders, scenes};
use crate::{ErrandRegistry, Owner, PersonalData, Result};

impl ErrandRegistry {
    /// Each topic with its record kind, which also names its list in an export.
    fn personal_data(&self) -> [(&'static str, &dyn PersonalData); 3] {
        [(memory::KIND, &*self.memories), (reminders::KIND, &*self.reminders), (scenes::KIND, &*self.scenes)]
    }

    /// The user's own key, and the user's guest key in each vehicle.
    pub async fn owners_of(&self, tenant: &Tenant, user_id: &str) -> Result<BTreeSet<Owner>> {
        let mut owners = self.owners(tenant, Owner::guest(user_id, "").as_str()).await?;
        owners.insert(Owner::user(user_id));
        Ok(owners)
    }

    /// Every user who has stored data. Reads all their records.
    pub async fn user_ids(&self, tenant: &Tenant) -> Result<BTreeSet<String>> {
        Ok(self.owners(tenant, USER_PREFIX).await?.iter().filter_map(|owner| owner.user_id().map(Into::into)).collect())
    }

    /// The owners with a link or a record whose key starts with `prefix`.
    async fn owners(&self, tenant: &Tenant, prefix: &str) -> Result<BTreeSet<Owner>> {
        let mut owners: BTreeSet<_> = self.guests.links(tenant, prefix).await?.into_iter().map(|link| link.0).collect();
        for (kind, _) in self.personal_data() {
            let records = self.store.records.list(tenant, kind, Page::of(prefix, u32::MAX)).await?;
            owners.extend(records.into_iter().map(|record| Owner(record.key)));
        }
        Ok(owners)
    }

    pub async fn linked_vehicles(&self, tenant: &Tenant, user_id: &str) -> Result<Vec<String>> {
        let links = self.guests.links(tenant, Owner::guest(user_id, "").as_str()).await?;
        let active = links.iter().filter(|(_, is_linked)| *is_linked);
        Ok(active.filter_map(|(guest, _)| guest.guest_in().map(Into::into)).collect())
    }

    /// The owner's data, by record kind.
    pub async fn export(&self, tenant: &Tenant, owner: &Owner) -> Result<BTreeMap<&'static str, Value>> {
        let mut lists = BTreeMap::new();
        for (name, topic) in self.personal_data() {
            lists.insert(name, topic.export(tenant, owner).await?);
        }
        Ok(lists)
    }

    /// Links a user to a vehicle, and makes the user's guest data there their own. Safe to retry.
    pub async fn link(&self, tenant: &Tenant, user_id: &str, vehicle_id: &str) -> Result<()> {
        let guest = Owner::guest(user_id, vehicle_id);
        self.guests.set_link(tenant, &guest, true).await?;
        self.adopt(tenant, &guest).await
    }

    /// Moves the remaining guest data of every linked user.
    pub async fn adopt_linked_guests(&self, tenant: &Tenant) -> Result<()> {
        for (guest, _) in self.guests.links(tenant, USER_PREFIX).await?.iter().filter(|(_, is_linked)| *is_linked) {
            self.adopt(tenant, guest).await?;
        }
        Ok(())
    }

    async fn adopt(&self, tenant: &Tenant, guest: &Owner) -> Result<()> {
        let Some(user) = guest.user_id().map(Owner::user) else { return Ok(()) };
        for (_, topic) in self.personal_data() {
            topic.merge(tenant, guest, &user).await?;
            topic.erase(tenant, guest).await?;
        }
        Ok(())
    }

    /// Erasing a guest also removes the link.
    pub async fn erase(&self, tenant: &Tenant, owner: &Owner) -> Result<()> {
        for (_, topic) in self.personal_data() {
            topic.erase(tenant, owner).await?;
        }
        self.guests.remove(tenant, owner).await
    }

    /// Drops the vehicle's cached route, and each stored place that `car` no longer names.
    pub async fn erase_places(&self, tenant: &Tenant, vehicle_id: &str, car: &State) -> Result<()> {
        let named: Vec<_> = self.catalog.free_texts(car).into_iter().map(|(_, text)| text).collect();
        self.places.erase_all_but(tenant, vehicle_id, &named).await
    }
}
