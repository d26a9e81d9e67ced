//! Reminders and to-dos, for a client that has a screen for them.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use glovebox_errands::ErrandApi;
use glovebox_errands::reminders::ReminderView;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::chat::idempotency_key;
use crate::http::{Body, Id, Reply, Result};
use crate::requester::{Owner, OwnerParams};

pub fn router(errands: ErrandApi) -> OpenApiRouter {
    let router = OpenApiRouter::new().routes(routes!(list_reminders, add_reminder));
    router.routes(routes!(move_reminder, cancel_reminder)).with_state(errands)
}

#[derive(Serialize, ToSchema)]
struct Reminders {
    reminders: Vec<ReminderView>,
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
#[utoipa::path(get, path = "/api/v1/reminders", tag = "reminders", params(OwnerParams),
    responses((status = 200, description = "The soonest first, and to-dos last", body = Reminders)))]
async fn list_reminders(errands: State<ErrandApi>, Owner(owner): Owner) -> Reply<Reminders> {
    Ok(Json(Reminders { reminders: errands.reminders(&owner).await? }))
}

/// Set a reminder
#[utoipa::path(post, path = "/api/v1/reminders", tag = "reminders", request_body = NewReminder,
    params(OwnerParams, ("Idempotency-Key" = Option<String>, Header, description = "A repeat gets the first one's reminder.")),
    responses((status = 201, description = "It is set", body = ReminderView)))]
async fn add_reminder(
    errands: State<ErrandApi>,
    headers: HeaderMap,
    Owner(owner): Owner,
    Body(NewReminder { text, when }): Body<NewReminder>,
) -> Result<(StatusCode, Json<ReminderView>)> {
    let key = idempotency_key(&headers)?;
    Ok((StatusCode::CREATED, Json(errands.add_reminder(&owner, &text, when.as_deref(), key.as_deref()).await?)))
}

/// Move or snooze a reminder
#[utoipa::path(patch, path = "/api/v1/reminders/{id}", tag = "reminders", params(("id" = String, Path), OwnerParams),
    request_body = NewTime, responses((status = 200, description = "With its new time", body = ReminderView)))]
async fn move_reminder(
    errands: State<ErrandApi>,
    Id(id): Id,
    Owner(owner): Owner,
    Body(NewTime { when }): Body<NewTime>,
) -> Reply<ReminderView> {
    Ok(Json(errands.move_reminder(&owner, &id, &when).await?))
}

/// Cancel a reminder
#[utoipa::path(delete, path = "/api/v1/reminders/{id}", tag = "reminders", params(("id" = String, Path), OwnerParams),
    responses((status = 200, description = "As it was", body = ReminderView)))]
async fn cancel_reminder(errands: State<ErrandApi>, Id(id): Id, Owner(owner): Owner) -> Reply<ReminderView> {
    Ok(Json(errands.cancel_reminder(&owner, &id).await?))
}
