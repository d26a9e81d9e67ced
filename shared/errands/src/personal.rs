//! All that the errands keep of a person or of a car: finding, exporting, moving and erasing it.

use std::collections::{BTreeMap, BTreeSet};

use async_trait::async_trait;
use glovebox_catalog::State;
use glovebox_store::Tenant;
use serde_json::Value;

use crate::owner::USER;
use crate::{Capabilities, Owner, Result};

/// A topic that keeps records by [`Owner`].
#[async_trait]
pub(crate) trait Personal: Send + Sync {
    /// Those whose keys begin with `prefix`.
    async fn owners(&self, tenant: &Tenant, prefix: &str) -> Result<Vec<Owner>>;

    /// A list.
    async fn export(&self, tenant: &Tenant, owner: &Owner) -> Result<Value>;

    /// Gives `to` what only `from` has. A repeat adds nothing.
    async fn merge(&self, tenant: &Tenant, from: &Owner, to: &Owner) -> Result<()>;

    async fn erase(&self, tenant: &Tenant, owner: &Owner) -> Result<()>;
}

impl Capabilities {
    fn personal(&self) -> [(&'static str, &dyn Personal); 3] {
        [("memories", &*self.memories), ("reminders", &*self.reminders), ("scenes", &*self.scenes)]
    }

    /// The user, and the user as a guest or by a link in each car.
    pub async fn owners_of(&self, tenant: &Tenant, user_id: &str) -> Result<BTreeSet<Owner>> {
        let mut owners = self.owners(tenant, Owner::guest(user_id, "").as_str()).await?;
        owners.insert(Owner::user(user_id));
        Ok(owners)
    }

    /// Of every user for whom anything is kept. It reads all their records.
    pub async fn user_ids(&self, tenant: &Tenant) -> Result<BTreeSet<String>> {
        Ok(self.owners(tenant, USER).await?.iter().filter_map(|owner| owner.user_id().map(Into::into)).collect())
    }

    async fn owners(&self, tenant: &Tenant, prefix: &str) -> Result<BTreeSet<Owner>> {
        let mut owners: BTreeSet<_> = self.guests.links(tenant, prefix).await?.into_iter().map(|link| link.0).collect();
        for (_, topic) in self.personal() {
            owners.extend(topic.owners(tenant, prefix).await?);
        }
        Ok(owners)
    }

    pub async fn linked_vehicles(&self, tenant: &Tenant, user_id: &str) -> Result<Vec<String>> {
        let links = self.guests.links(tenant, Owner::guest(user_id, "").as_str()).await?;
        let standing = links.iter().filter(|(_, is_linked)| *is_linked);
        Ok(standing.filter_map(|(guest, _)| guest.guest_in().map(Into::into)).collect())
    }

    /// A list for each topic.
    pub async fn export(&self, tenant: &Tenant, owner: &Owner) -> Result<BTreeMap<&'static str, Value>> {
        let mut lists = BTreeMap::new();
        for (name, topic) in self.personal() {
            lists.insert(name, topic.export(tenant, owner).await?);
        }
        Ok(lists)
    }

    /// What the user has kept there as a guest becomes the user's own. If it fails, a repeat goes on.
    pub async fn link(&self, tenant: &Tenant, user_id: &str, vehicle_id: &str) -> Result<()> {
        let guest = Owner::guest(user_id, vehicle_id);
        self.guests.set_link(tenant, &guest, true).await?;
        for (_, topic) in self.personal() {
            adopt(topic, tenant, &guest).await?;
        }
        Ok(())
    }

    /// The same for each link that stands.
    pub async fn adopt_linked_guests(&self, tenant: &Tenant) -> Result<()> {
        let links = BTreeMap::from_iter(self.guests.links(tenant, USER).await?);
        for (_, topic) in self.personal() {
            for owner in topic.owners(tenant, USER).await? {
                if links.get(&owner) == Some(&true) {
                    adopt(topic, tenant, &owner).await?;
                }
            }
        }
        Ok(())
    }

    /// With a guest goes the link.
    pub async fn erase(&self, tenant: &Tenant, owner: &Owner) -> Result<()> {
        for (_, topic) in self.personal() {
            topic.erase(tenant, owner).await?;
        }
        self.guests.remove(tenant, owner).await
    }

    /// Takes these texts out of what anyone's scenes would put back in the car.
    pub async fn erase_texts(&self, tenant: &Tenant, vehicle_id: &str, texts: &BTreeSet<&str>) -> Result<()> {
        self.scenes.erase_texts(tenant, vehicle_id, texts).await
    }

    /// Nobody's scene has run in the car any more.
    pub async fn erase_runs(&self, tenant: &Tenant, vehicle_id: &str) -> Result<()> {
        self.scenes.erase_runs(tenant, vehicle_id).await
    }

    /// Drops the car's stored route, and each of its places that `car` does not name.
    pub async fn erase_places(&self, tenant: &Tenant, vehicle_id: &str, car: &State) -> Result<()> {
        let named: Vec<_> = self.catalog.free_texts(car).into_iter().map(|(_, text)| text).collect();
        self.places.erase_all_but(tenant, vehicle_id, &named).await
    }
}

async fn adopt(topic: &dyn Personal, tenant: &Tenant, guest: &Owner) -> Result<()> {
    let Some(user_id) = guest.user_id() else { return Ok(()) };
    topic.merge(tenant, guest, &Owner::user(user_id)).await?;
    topic.erase(tenant, guest).await
}
