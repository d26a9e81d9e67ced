//! Who asks the routes for reminders, notices and memories.

use glovebox_access::{DEFAULT_VEHICLE, Principal};
use glovebox_errands::Requester;
use glovebox_error::{Result, check_optional_id};
use glovebox_history::check_time_zone;
use glovebox_text::Language;

/// Checks the query's values, and that the key reaches the vehicle.
pub(crate) fn requester(
    who: &Principal,
    vehicle_id: Option<&str>,
    user_id: Option<String>,
    language: Option<Language>,
    time_zone: Option<String>,
) -> Result<Requester> {
    check_optional_id("user_id", user_id.as_deref())?;
    check_time_zone(time_zone.as_deref())?;
    Ok(Requester {
        tenant: who.tenant.clone(),
        vehicle_id: who.vehicle_id(vehicle_id)?,
        names_vehicle: vehicle_id.is_some_and(|id| id != DEFAULT_VEHICLE),
        user_id,
        key_id: who.key_id.clone(),
        is_bound: who.vehicle.is_some(),
        language,
        time_zone,
    })
}
