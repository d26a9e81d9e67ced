//! Who is calling, and what the caller may reach.

use std::collections::BTreeSet;

use glovebox_error::{Error, ErrorKind, Result, check_id};
use glovebox_store::{Clearance, Tenant};
use serde::{Deserialize, Serialize};

use crate::DEFAULT_VEHICLE;

/// A set of routes. No scope includes another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Chat,
    Ingest,
    Admin,
    Mcp,
    Car,
}

impl Scope {
    pub const ALL: [Self; 5] = [Self::Chat, Self::Ingest, Self::Admin, Self::Mcp, Self::Car];

    pub fn name(self) -> &'static str {
        match self {
            Self::Chat => "chat",
            Self::Ingest => "ingest",
            Self::Admin => "admin",
            Self::Mcp => "mcp",
            Self::Car => "car",
        }
    }
}

/// Who is calling. It comes from a key or from having the store itself, never from a request's body.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Principal {
    pub tenant: Tenant,
    /// None for the operator, who needs no key.
    pub key_id: Option<String>,
    pub scopes: BTreeSet<Scope>,
    /// Which manuals the caller may read.
    pub clearance: Clearance,
    /// The vehicle to which the key is bound. It then reaches no other.
    pub vehicle: Option<String>,
    /// Requests a minute.
    pub rate: Option<u32>,
    /// LLM tokens a day.
    pub quota: Option<u64>,
}

/// The operator of the default tenant.
impl Default for Principal {
    fn default() -> Self {
        Self::operator(Tenant::default())
    }
}

impl Principal {
    /// Has every right within the tenant.
    pub fn operator(tenant: Tenant) -> Self {
        let scopes = Scope::ALL.into();
        let clearance = Clearance::All;
        Self { tenant, key_id: None, scopes, clearance, vehicle: None, rate: None, quota: None }
    }

    pub fn reaches(&self, vehicle_id: &str) -> bool {
        self.vehicle.as_deref().is_none_or(|own| own == vehicle_id)
    }

    /// Prefixes a name with a bound key's vehicle, so that vehicles cannot collide. No id holds a line break.
    pub fn scoped_name(&self, name: &str) -> String {
        self.vehicle.as_ref().map_or_else(|| name.into(), |vehicle| format!("{vehicle}\n{name}"))
    }

    /// Refuses a bound key, for requests that span all of a tenant's vehicles.
    pub fn check_is_unbound(&self) -> Result<()> {
        if self.vehicle.is_some() {
            let message = "this needs a key that is bound to no vehicle";
            return Err(Error::new(ErrorKind::Forbidden, "wrong_vehicle", message));
        }
        Ok(())
    }

    /// The vehicle that a request means: the one that it names, else the key's own, else the default.
    pub fn vehicle_id(&self, named: Option<&str>) -> Result<String> {
        let id = named.or(self.vehicle.as_deref()).unwrap_or(DEFAULT_VEHICLE);
        check_id("vehicle_id", id)?;
        if !self.reaches(id) {
            return Err(Error::new(ErrorKind::Forbidden, "wrong_vehicle", "this key is bound to another vehicle"));
        }
        Ok(id.into())
    }
}
