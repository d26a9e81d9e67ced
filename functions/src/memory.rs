//! What a user asked to have remembered.

use axum::Json;
use axum::extract::State;
use glovebox_errands::ErrandApi;
use glovebox_errands::memory::Remembered;
use serde::Serialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Id, Reply};
use crate::requester::Owner;

pub fn router(errands: ErrandApi) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(list_memories, forget_all)).routes(routes!(forget_one)).with_state(errands)
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "it only describes the query, which `Owner` reads")]
struct MemoryParams {
    /// Without it, the vehicle's own memory is meant.
    #[param(min_length = 1, max_length = 128)]
    user_id: Option<String>,
    /// The default is the key's vehicle, or else `default`.
    #[param(min_length = 1, max_length = 128)]
    vehicle_id: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Memories {
    memories: Vec<Remembered>,
}

#[derive(Serialize, ToSchema)]
struct Forgotten {
    forgotten: usize,
}

/// What is remembered
#[utoipa::path(get, path = "/api/v1/memories", tag = "memory", params(MemoryParams),
    responses((status = 200, description = "Oldest first", body = Memories)))]
async fn list_memories(errands: State<ErrandApi>, Owner(owner): Owner) -> Reply<Memories> {
    Ok(Json(Memories { memories: errands.memories(&owner).await? }))
}

/// Forget all that is remembered
#[utoipa::path(delete, path = "/api/v1/memories", tag = "memory", params(MemoryParams),
    responses((status = 200, description = "How much there was", body = Forgotten)))]
async fn forget_all(errands: State<ErrandApi>, Owner(owner): Owner) -> Reply<Forgotten> {
    Ok(Json(Forgotten { forgotten: errands.forget(&owner, None).await? }))
}

/// Forget one thing
#[utoipa::path(delete, path = "/api/v1/memories/{id}", tag = "memory", params(("id" = String, Path), MemoryParams),
    responses((status = 200, description = "It is forgotten", body = Forgotten)))]
async fn forget_one(errands: State<ErrandApi>, Id(id): Id, Owner(owner): Owner) -> Reply<Forgotten> {
    Ok(Json(Forgotten { forgotten: errands.forget(&owner, Some(&id)).await? }))
}
