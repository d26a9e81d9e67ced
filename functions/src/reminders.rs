//! Reminders and to-dos, for a client that has a screen for them.

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use glovebox_access::Principal;
use glovebox_errands::reminders::Shown;
use glovebox_errands::{ErrandApi, Requester};
use glovebox_text::Language;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::chat::idempotency_key;
use crate::http::{Body, Id, Params, Result};
use crate::requester::requester;

pub fn router(errands: ErrandApi) -> OpenApiRouter {
    let router = OpenApiRouter::new().routes(routes!(list_reminders, add_reminder));
    router.routes(routes!(move_reminder, cancel_reminder)).with_state(errands)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Whose {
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

impl Whose {
    fn requester(self, who: &Principal) -> Result<Requester> {
        Ok(requester(who, self.vehicle_id.as_deref(), self.user_id, self.language, self.time_zone)?)
    }
}

#[derive(Serialize, ToSchema)]
struct Reminders {
    reminders: Vec<Shown>,
}

#[derive(Deserialize, ToSchema)]
struct NewReminder {
    #[schema(min_length = 1, max_length = 200, example = "Collect the parcel")]
    text: String,
    /// In words of either language, or as `2027-03-01T08:00`. Without it, this is a to-do.
    #[schema(example = "every Friday at 5 pm")]
    when: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct NewTime {
    /// What it leaves out, the day or the hour, stays as it was.
    #[schema(example = "in 10 minutes")]
    when: String,
}

/// The reminders and the to-dos
#[utoipa::path(get, path = "/api/v1/reminders", tag = "reminders", params(Whose),
    responses((status = 200, description = "The soonest first, and to-dos last", body = Reminders)))]
async fn list_reminders(
    State(errands): State<ErrandApi>,
    Extension(who): Extension<Principal>,
    Params(whose): Params<Whose>,
) -> Result<Json<Reminders>> {
    Ok(Json(Reminders { reminders: errands.reminders(&whose.requester(&who)?).await? }))
}

/// Set a reminder
#[utoipa::path(post, path = "/api/v1/reminders", tag = "reminders", request_body = NewReminder,
    params(Whose, ("Idempotency-Key" = Option<String>, Header, description = "A repeat gets the first one's reminder.")),
    responses((status = 201, description = "It is set", body = Shown)))]
async fn add_reminder(
    State(errands): State<ErrandApi>,
    Extension(who): Extension<Principal>,
    headers: HeaderMap,
    Params(whose): Params<Whose>,
    Body(NewReminder { text, when }): Body<NewReminder>,
) -> Result<(StatusCode, Json<Shown>)> {
    let (requester, key) = (whose.requester(&who)?, idempotency_key(&headers)?);
    Ok((StatusCode::CREATED, Json(errands.add_reminder(&requester, &text, when.as_deref(), key.as_deref()).await?)))
}

/// Move or snooze a reminder
#[utoipa::path(patch, path = "/api/v1/reminders/{id}", tag = "reminders", params(("id" = String, Path), Whose),
    request_body = NewTime, responses((status = 200, description = "With its new time", body = Shown)))]
async fn move_reminder(
    State(errands): State<ErrandApi>,
    Extension(who): Extension<Principal>,
    Id(id): Id,
    Params(whose): Params<Whose>,
    Body(NewTime { when }): Body<NewTime>,
) -> Result<Json<Shown>> {
    Ok(Json(errands.move_reminder(&whose.requester(&who)?, &id, &when).await?))
}

/// Cancel a reminder
#[utoipa::path(delete, path = "/api/v1/reminders/{id}", tag = "reminders", params(("id" = String, Path), Whose),
    responses((status = 200, description = "As it was", body = Shown)))]
async fn cancel_reminder(
    State(errands): State<ErrandApi>,
    Extension(who): Extension<Principal>,
    Id(id): Id,
    Params(whose): Params<Whose>,
) -> Result<Json<Shown>> {
    Ok(Json(errands.cancel_reminder(&whose.requester(&who)?, &id).await?))
}
