//! What is asked of whoever knows the route.

use async_trait::async_trait;
use glovebox_catalog::{Catalog, State};
use glovebox_store::Tenant;
use glovebox_text::Language;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::Result;

/// A car at one moment.
pub struct Journey<'a> {
    pub catalog: &'a Catalog,
    pub tenant: &'a Tenant,
    pub vehicle: &'a str,
    pub car: &'a State,
    pub now: Timestamp,
    pub zone: &'a TimeZone,
}

#[derive(Clone, Debug)]
pub struct TripAlert {
    /// That of an alert in `errands/notices.yaml`.
    pub kind: &'static str,
    /// The same for as long as it is the same news.
    pub key: String,
    pub text: String,
    /// A sentence that the user may say.
    pub suggestion: Option<String>,
}

/// Both methods are called about once a second for each car that listens.
#[async_trait]
pub trait Road: Send + Sync {
    /// `None` without a known route.
    async fn arrival(&self, journey: &Journey<'_>) -> Result<Option<Timestamp>>;

    async fn alerts(&self, journey: &Journey<'_>, language: Language) -> Result<Vec<TripAlert>>;
}
