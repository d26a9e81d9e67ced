//! A user's data as a whole, and a car's.

use axum::Json;
use axum::extract::State;
use glovebox_privacy::{Erasure, Privacy, UserExport, UserLinks, Wipe};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Id, Reply, TwoIds};

pub fn router(privacy: Privacy) -> OpenApiRouter {
    let router = OpenApiRouter::new().routes(routes!(erase)).routes(routes!(export_user));
    router.routes(routes!(link_user, unlink_user)).routes(routes!(wipe_vehicle)).with_state(privacy)
}

/// Erase a user's data
#[utoipa::path(delete, path = "/api/v1/users/{id}", tag = "history", params(("id" = String, Path)),
    responses((status = 200, description = "How much there was", body = Erasure)))]
async fn erase(privacy: State<Privacy>, who: Auth, Id(id): Id) -> Reply<Erasure> {
    Ok(Json(privacy.erase_user(&who, &id).await?))
}

/// All that is stored of a user
#[utoipa::path(get, path = "/api/v1/users/{id}/export", tag = "history", params(("id" = String, Path)),
    responses((status = 200, description = "Its lists are empty for a user who was never seen", body = UserExport)))]
async fn export_user(privacy: State<Privacy>, who: Auth, Id(id): Id) -> Reply<UserExport> {
    Ok(Json(privacy.export_user(&who, &id).await?))
}

/// Let the keys that are bound to a vehicle reach a user's data
#[utoipa::path(put, path = "/api/v1/users/{id}/vehicles/{vehicle_id}", tag = "history",
    params(("id" = String, Path), ("vehicle_id" = String, Path)),
    responses((status = 200, description = "What now stands", body = UserLinks)))]
async fn link_user(privacy: State<Privacy>, who: Auth, Id((id, vehicle_id)): TwoIds) -> Reply<UserLinks> {
    Ok(Json(privacy.set_link(&who, &id, &vehicle_id, true).await?))
}

/// Make a user a guest of a vehicle again
#[utoipa::path(delete, path = "/api/v1/users/{id}/vehicles/{vehicle_id}", tag = "history",
    params(("id" = String, Path), ("vehicle_id" = String, Path)),
    responses((status = 200, description = "What now stands", body = UserLinks)))]
async fn unlink_user(privacy: State<Privacy>, who: Auth, Id((id, vehicle_id)): TwoIds) -> Reply<UserLinks> {
    Ok(Json(privacy.set_link(&who, &id, &vehicle_id, false).await?))
}

/// Wipe a vehicle for its next owner
#[utoipa::path(post, path = "/api/v1/vehicles/{id}/wipe", tag = "history", params(("id" = String, Path)),
    responses((status = 200, description = "How much there was", body = Wipe)))]
async fn wipe_vehicle(privacy: State<Privacy>, who: Auth, Id(id): Id) -> Reply<Wipe> {
    Ok(Json(privacy.wipe_vehicle(&who, &id).await?))
}
