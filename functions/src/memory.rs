//! What a user asked to have remembered.

use axum::extract::State;
use axum::{Extension, Json};
use glovebox_access::Principal;
use glovebox_errands::memory::Remembered;
use glovebox_errands::{ErrandApi, Requester};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Id, Params, Result};
use crate::requester::requester;

pub fn router(errands: ErrandApi) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(list_memories, forget_all)).routes(routes!(forget_one)).with_state(errands)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Whose {
    /// Without it, the vehicle's own memory is meant.
    #[param(min_length = 1, max_length = 128)]
    user_id: Option<String>,
    /// The default is the key's vehicle, or else `default`.
    #[param(min_length = 1, max_length = 128)]
    vehicle_id: Option<String>,
}

impl Whose {
    fn requester(self, who: &Principal) -> Result<Requester> {
        Ok(requester(who, self.vehicle_id.as_deref(), self.user_id, None, None)?)
    }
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
#[utoipa::path(get, path = "/api/v1/memories", tag = "memory", params(Whose),
    responses((status = 200, description = "Oldest first", body = Memories)))]
async fn list_memories(
    State(errands): State<ErrandApi>,
    Extension(who): Extension<Principal>,
    Params(whose): Params<Whose>,
) -> Result<Json<Memories>> {
    Ok(Json(Memories { memories: errands.memories(&whose.requester(&who)?).await? }))
}

/// Forget all that is remembered
#[utoipa::path(delete, path = "/api/v1/memories", tag = "memory", params(Whose),
    responses((status = 200, description = "How much there was", body = Forgotten)))]
async fn forget_all(
    State(errands): State<ErrandApi>,
    Extension(who): Extension<Principal>,
    Params(whose): Params<Whose>,
) -> Result<Json<Forgotten>> {
    Ok(Json(Forgotten { forgotten: errands.forget(&whose.requester(&who)?, None).await? }))
}

/// Forget one thing
#[utoipa::path(delete, path = "/api/v1/memories/{id}", tag = "memory", params(("id" = String, Path), Whose),
    responses((status = 200, description = "It is forgotten", body = Forgotten)))]
async fn forget_one(
    State(errands): State<ErrandApi>,
    Extension(who): Extension<Principal>,
    Id(id): Id,
    Params(whose): Params<Whose>,
) -> Result<Json<Forgotten>> {
    Ok(Json(Forgotten { forgotten: errands.forget(&whose.requester(&who)?, Some(&id)).await? }))
}
