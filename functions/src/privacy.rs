//! A user's data as a whole, and a car's.

use axum::Json;
use axum::extract::State;
use glovebox_privacy::{Erasure, Privacy, UserExport, UserLinks, Wipe};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Id, Result};

pub fn router(privacy: Privacy) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(erase))
        .routes(routes!(export_user))
        .routes(routes!(link_user, unlink_user))
        .routes(routes!(wipe_vehicle))
        .with_state(privacy)
}

/// Erase a user's data
#[utoipa::path(delete, path = "/api/v1/users/{id}", tag = "history", params(("id" = String, Path)),
    responses((status = 200, description = "How much there was", body = Erasure)))]
async fn erase(State(privacy): State<Privacy>, who: Auth, Id(id): Id) -> Result<Json<Erasure>> {
    Ok(Json(privacy.erase_user(&who, &id).await?))
}

/// All that is stored of a user
#[utoipa::path(get, path = "/api/v1/users/{id}/export", tag = "history", params(("id" = String, Path)),
    responses((status = 200, description = "Its lists are empty for a user who was never seen", body = UserExport)))]
async fn export_user(State(privacy): State<Privacy>, who: Auth, Id(id): Id) -> Result<Json<UserExport>> {
    Ok(Json(privacy.export_user(&who, &id).await?))
}

/// Let the keys that are bound to a vehicle reach a user's data
#[utoipa::path(put, path = "/api/v1/users/{id}/vehicles/{vehicle_id}", tag = "history",
    params(("id" = String, Path), ("vehicle_id" = String, Path)),
    responses((status = 200, description = "What now stands", body = UserLinks)))]
async fn link_user(
    State(privacy): State<Privacy>,
    who: Auth,
    Id((id, vehicle_id)): Id<(String, String)>,
) -> Result<Json<UserLinks>> {
    Ok(Json(privacy.set_link(&who, &id, &vehicle_id, true).await?))
}

/// Make a user a guest of a vehicle again
#[utoipa::path(delete, path = "/api/v1/users/{id}/vehicles/{vehicle_id}", tag = "history",
    params(("id" = String, Path), ("vehicle_id" = String, Path)),
    responses((status = 200, description = "What now stands", body = UserLinks)))]
async fn unlink_user(
    State(privacy): State<Privacy>,
    who: Auth,
    Id((id, vehicle_id)): Id<(String, String)>,
) -> Result<Json<UserLinks>> {
    Ok(Json(privacy.set_link(&who, &id, &vehicle_id, false).await?))
}

/// Wipe a vehicle for its next owner
#[utoipa::path(post, path = "/api/v1/vehicles/{id}/wipe", tag = "history", params(("id" = String, Path)),
    responses((status = 200, description = "How much there was", body = Wipe)))]
async fn wipe_vehicle(State(privacy): State<Privacy>, who: Auth, Id(id): Id) -> Result<Json<Wipe>> {
    Ok(Json(privacy.wipe_vehicle(&who, &id).await?))
}
