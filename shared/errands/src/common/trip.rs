//! What reminders and notices ask about a vehicle's trip. The topic `places` answers.

use async_trait::async_trait;
use glovebox_catalog::{Catalog, State};
use glovebox_store::Tenant;
use glovebox_text::Language;
use jiff::ZonedDateTime;

use crate::Result;

/// A vehicle at one moment.
pub struct VehicleContext<'a> {
    pub catalog: &'a Catalog,
    pub tenant: &'a Tenant,
    pub vehicle_id: &'a str,
    pub car: &'a State,
    pub now: ZonedDateTime,
}

#[derive(Clone, Debug)]
pub struct TripAlert {
    /// The `kind` of an alert in `errands/notices.yaml`.
    pub kind: &'static str,
    /// Stays the same for as long as the alert is the same news.
    pub key: String,
    pub text: String,
    /// A sentence that the user may say.
    pub suggestion: Option<String>,
}

/// Both methods are called about once a second for each vehicle that polls.
#[async_trait]
pub trait TripSource: Send + Sync {
    /// `None` without a known route.
    async fn arrival_ms(&self, vehicle: &VehicleContext<'_>) -> Result<Option<i64>>;

    async fn alerts(&self, vehicle: &VehicleContext<'_>, language: Language) -> Result<Vec<TripAlert>>;
}
