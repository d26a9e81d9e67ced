//! Who owns a record, and which users a vehicle's own key can reach.
//!
//! The request names its user, so a key that is bound to one vehicle could name anyone. Such a key reaches a user's
//! data only if the user is linked to that vehicle. Any other user is a *guest*, with separate data for that vehicle.

use glovebox_catalog::{Catalog, State};
use glovebox_store::{Collection, Page, Store, Tenant};
use glovebox_text::Language;
use serde::{Deserialize, Serialize};

use super::{VehicleContext, clock};
use crate::Result;

pub(crate) const USER_PREFIX: &str = "user:";
const GUESTS: &str = "guest";
const LINKS: &str = "user-link";

/// The key of an owner's records. A line break separates its parts, since no id holds one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Owner(pub(crate) String);

impl Owner {
    pub fn user(user_id: &str) -> Self {
        Self(format!("{USER_PREFIX}{user_id}"))
    }

    pub fn guest(user_id: &str, vehicle_id: &str) -> Self {
        Self(format!("{USER_PREFIX}{user_id}\n{vehicle_id}"))
    }

    /// The owner when no user is signed in.
    pub fn vehicle(vehicle_id: &str) -> Self {
        Self(format!("vehicle:{vehicle_id}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn user_id(&self) -> Option<&str> {
        self.0.strip_prefix(USER_PREFIX)?.split('\n').next()
    }

    /// The vehicle of a guest.
    pub fn guest_in(&self) -> Option<&str> {
        Some(self.0.split_once('\n')?.1)
    }
}

/// An API request for an owner's memories, reminders or notices.
pub struct OwnerRequest<'a> {
    pub catalog: &'a Catalog,
    pub tenant: &'a Tenant,
    pub owner: Owner,
    pub vehicle_id: &'a str,
    pub car: State,
    /// The language and the zone default to those of the owner's last reminder.
    pub language: Option<Language>,
    pub time_zone: Option<&'a str>,
    pub now_ms: i64,
}

impl OwnerRequest<'_> {
    pub(crate) fn vehicle(&self, default_zone: Option<&str>) -> VehicleContext<'_> {
        let Self { catalog, tenant, vehicle_id, ref car, .. } = *self;
        let now = clock::in_named_zone(self.now_ms, self.time_zone.or(default_zone));
        VehicleContext { catalog, tenant, vehicle_id, car, now }
    }
}

/// The guests and the linked users of each car. Cheap to clone.
#[derive(Clone)]
pub struct Guests {
    /// Keyed by vehicle and user, so that erasing a vehicle finds its guests. Written before the guest's records.
    index: Collection<Owner>,
    /// Keyed by the guest's key. A revoked link is kept as `false`, so that a restore cannot bring it back.
    links: Collection<bool>,
}

impl Guests {
    /// The kinds of its records in the store.
    pub const KINDS: [&str; 2] = [GUESTS, LINKS];

    pub(crate) fn new(store: &Store) -> Self {
        Self { index: Collection::new(store, GUESTS), links: Collection::new(store, LINKS) }
    }

    /// The user, the user as a guest, or without a user the vehicle. `is_bound` means a key for this vehicle only.
    pub async fn owner(&self, tenant: &Tenant, user: Option<&str>, vehicle_id: &str, is_bound: bool) -> Result<Owner> {
        let Some(user_id) = user else { return Ok(Owner::vehicle(vehicle_id)) };
        let guest = Owner::guest(user_id, vehicle_id);
        let is_guest = is_bound && self.links.get(tenant, guest.as_str()).await?.is_none_or(|link| !link.body);
        Ok(if is_guest { guest } else { Owner::user(user_id) })
    }

    pub async fn set_link(&self, tenant: &Tenant, guest: &Owner, is_linked: bool) -> Result<()> {
        self.register(tenant, guest).await?;
        Ok(self.links.set(tenant, guest.as_str(), &is_linked, None).await?)
    }

    /// Each link whose key starts with `prefix`, and whether it is active.
    pub async fn links(&self, tenant: &Tenant, prefix: &str) -> Result<Vec<(Owner, bool)>> {
        let links = self.links.list(tenant, Page::of(prefix, u32::MAX)).await?;
        Ok(links.into_iter().map(|link| (Owner(link.key), link.body)).collect())
    }

    pub async fn of_vehicle(&self, tenant: &Tenant, vehicle_id: &str) -> Result<Vec<Owner>> {
        let index = self.index.list(tenant, Page::of(format!("{vehicle_id}\n"), u32::MAX)).await?;
        Ok(index.into_iter().map(|record| record.body).collect())
    }

    /// Adds a guest to its vehicle's index. Ignores any other owner.
    pub(crate) async fn register(&self, tenant: &Tenant, owner: &Owner) -> Result<()> {
        let Some(key) = index_key(owner) else { return Ok(()) };
        Ok(self.index.set(tenant, &key, owner, None).await?)
    }

    pub(crate) async fn remove(&self, tenant: &Tenant, owner: &Owner) -> Result<()> {
        let Some(key) = index_key(owner) else { return Ok(()) };
        self.links.delete(tenant, owner.as_str()).await?;
        Ok(self.index.delete(tenant, &key).await?)
    }
}

fn index_key(owner: &Owner) -> Option<String> {
    Some(format!("{}\n{}", owner.guest_in()?, owner.user_id()?))
}
