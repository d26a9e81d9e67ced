//! A manual's fact sheet, and an operator's pins.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use glovebox_knowledge::{FactSheet, NewPin, Pin};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::IngestState;
use crate::http::{Auth, Body, Id, Reply, Result, TwoIds};

pub(super) fn router() -> OpenApiRouter<IngestState> {
    OpenApiRouter::new().routes(routes!(fact_sheet)).routes(routes!(add_pin)).routes(routes!(remove_pin))
}

/// What a manual gives for each specification, and its pins
#[utoipa::path(get, path = "/api/v1/documents/{id}/facts", tag = "manuals", params(("id" = String, Path)),
    responses((status = 200, description = "The current version's fact sheet", body = FactSheet)))]
async fn fact_sheet(state: State<IngestState>, who: Auth, Id(id): Id) -> Reply<FactSheet> {
    Ok(Json(state.manuals.fact_sheet(&who.tenant, &who.clearance, &id).await?))
}

/// Pin a topic or a question to a quote of the manual
#[utoipa::path(post, path = "/api/v1/documents/{id}/pins", tag = "manuals", params(("id" = String, Path)),
    request_body = NewPin,
    responses((status = 201, description = "It replaces a pin with the same topic or question and variant", body = Pin)))]
async fn add_pin(
    state: State<IngestState>,
    who: Auth,
    Id(id): Id,
    Body(pin): Body<NewPin>,
) -> Result<(StatusCode, Json<Pin>)> {
    Ok((StatusCode::CREATED, Json(state.manuals.pin(&who.tenant, &id, pin).await?)))
}

#[derive(Serialize, ToSchema)]
struct RemovedPin {
    id: String,
}

/// Remove a pin
#[utoipa::path(delete, path = "/api/v1/documents/{id}/pins/{pin_id}", tag = "manuals",
    params(("id" = String, Path), ("pin_id" = String, Path)),
    responses((status = 200, description = "What was removed", body = RemovedPin)))]
async fn remove_pin(state: State<IngestState>, who: Auth, Id((id, pin_id)): TwoIds) -> Reply<RemovedPin> {
    state.manuals.unpin(&who.tenant, &id, &pin_id).await?;
    Ok(Json(RemovedPin { id: pin_id }))
}
