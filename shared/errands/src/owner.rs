//! Whose a record is, and which users a car's own key reaches.
//!
//! A request says who speaks, so a key that is bound to one car could name anyone. It reaches a user's data only if the
//! user is linked to that car. Any other user is a *guest*, whose data is kept apart for that car.

use glovebox_store::{Collection, Page, Store, Tenant};
use serde::{Deserialize, Serialize};

use crate::Result;

pub(crate) const USER: &str = "user:";
const GUESTS: &str = "guest";
const LINKS: &str = "user-link";

/// A record's key. No id holds a line break.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Owner(String);

impl Owner {
    pub fn of(user_id: Option<&str>, vehicle_id: &str, is_guest: bool) -> Self {
        match user_id {
            Some(user_id) if is_guest => Self::guest(user_id, vehicle_id),
            Some(user_id) => Self::user(user_id),
            None => Self::vehicle(vehicle_id),
        }
    }

    pub fn user(user_id: &str) -> Self {
        Self(format!("{USER}{user_id}"))
    }

    pub fn guest(user_id: &str, vehicle_id: &str) -> Self {
        Self(format!("{USER}{user_id}\n{vehicle_id}"))
    }

    /// For a car whose user is not known.
    pub fn vehicle(vehicle_id: &str) -> Self {
        Self(format!("vehicle:{vehicle_id}"))
    }

    pub(crate) fn from_key(key: String) -> Self {
        Self(key)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn user_id(&self) -> Option<&str> {
        self.0.strip_prefix(USER)?.split('\n').next()
    }

    /// The vehicle of a guest.
    pub fn guest_in(&self) -> Option<&str> {
        Some(self.0.split_once('\n')?.1)
    }
}

/// The guests and the linked users of each car. Cheap to clone.
#[derive(Clone)]
pub struct Guests {
    /// By vehicle and user, so that a wipe finds them. Each is written before any record that it leads to.
    listed: Collection<Owner>,
    /// By a guest's key. One that was taken back stays, as false, so that it outlasts a restore.
    links: Collection<bool>,
}

impl Guests {
    /// Of its records in the store.
    pub const KINDS: [&str; 2] = [GUESTS, LINKS];

    pub(crate) fn new(store: &Store) -> Self {
        Self { listed: Collection::new(store, GUESTS), links: Collection::new(store, LINKS) }
    }

    /// `is_bound` says that the caller's key reaches only this vehicle.
    pub async fn is_guest(
        &self,
        tenant: &Tenant,
        user_id: Option<&str>,
        vehicle_id: &str,
        is_bound: bool,
    ) -> Result<bool> {
        let Some(user_id) = user_id.filter(|_| is_bound) else { return Ok(false) };
        let link = self.links.get(tenant, Owner::guest(user_id, vehicle_id).as_str()).await?;
        Ok(link.is_none_or(|link| !link.body))
    }

    pub async fn set_link(&self, tenant: &Tenant, guest: &Owner, is_linked: bool) -> Result<()> {
        self.note(tenant, guest).await?;
        Ok(self.links.set(tenant, guest.as_str(), &is_linked, None).await?)
    }

    /// Each link whose key begins with `prefix`, and whether it still stands.
    pub async fn links(&self, tenant: &Tenant, prefix: &str) -> Result<Vec<(Owner, bool)>> {
        let links = self.links.list(tenant, Page::of(prefix, u32::MAX)).await?;
        Ok(links.into_iter().map(|link| (Owner(link.key), link.body)).collect())
    }

    pub async fn of_vehicle(&self, tenant: &Tenant, vehicle_id: &str) -> Result<Vec<Owner>> {
        let listed = self.listed.list(tenant, Page::of(format!("{vehicle_id}\n"), u32::MAX)).await?;
        Ok(listed.into_iter().map(|record| record.body).collect())
    }

    /// Does nothing for an owner that is no guest.
    pub(crate) async fn note(&self, tenant: &Tenant, owner: &Owner) -> Result<()> {
        let Some(key) = listed_key(owner) else { return Ok(()) };
        Ok(self.listed.set(tenant, &key, owner, None).await?)
    }

    pub(crate) async fn remove(&self, tenant: &Tenant, owner: &Owner) -> Result<()> {
        let Some(key) = listed_key(owner) else { return Ok(()) };
        self.links.delete(tenant, owner.as_str()).await?;
        Ok(self.listed.delete(tenant, &key).await?)
    }
}

fn listed_key(owner: &Owner) -> Option<String> {
    Some(format!("{}\n{}", owner.guest_in()?, owner.user_id()?))
}
