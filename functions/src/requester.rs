//! Whose reminders, notices or memories a request asks for.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use glovebox_access::DEFAULT_VEHICLE;
use glovebox_errands::Requester;
use glovebox_error::{Error, check_optional_id};
use glovebox_history::check_time_zone;
use glovebox_text::Language;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::http::{Auth, Params, Problem, Result};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct OwnerParams {
    /// The default is the key's vehicle, or else `default`.
    #[param(min_length = 1, max_length = 128)]
    vehicle_id: Option<String>,
    /// Without it, the vehicle's own reminders are meant.
    #[param(min_length = 1, max_length = 128)]
    user_id: Option<String>,
    /// For the times in words. The default is that of the last reminder, or else `en`.
    #[param(inline)]
    language: Option<Language>,
    /// An IANA name, in which times are read. The default is that of the last reminder, or else the server's.
    time_zone: Option<String>,
}

/// Reads [`OwnerParams`], checks their values, and checks that the key reaches the vehicle.
pub(crate) struct Owner(pub Requester);

impl<S: Send + Sync> FromRequestParts<S> for Owner {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let who = Auth::from_request_parts(parts, state).await.map_err(Error::internal)?;
        let Params(OwnerParams { vehicle_id, user_id, language, time_zone }) =
            Params::from_request_parts(parts, state).await?;
        check_optional_id("user_id", user_id.as_deref())?;
        check_time_zone(time_zone.as_deref())?;
        Ok(Self(Requester {
            tenant: who.tenant.clone(),
            vehicle_id: who.vehicle_id(vehicle_id.as_deref())?,
            names_vehicle: vehicle_id.is_some_and(|id| id != DEFAULT_VEHICLE),
            user_id,
            key_id: who.key_id.clone(),
            is_bound: who.vehicle.is_some(),
            language,
            time_zone,
        }))
    }
}
