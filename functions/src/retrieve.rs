//! Search of the manuals.

use axum::Json;
use axum::extract::State;
use glovebox_knowledge::{Knowledge, Retrieval, RetrieveRequest};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Body, Reply};

pub fn router(knowledge: Knowledge) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(retrieve)).with_state(knowledge)
}

/// The passages that best match a query
#[utoipa::path(post, path = "/api/v1/retrieve", tag = "manuals", request_body = RetrieveRequest,
    responses((status = 200, description = "Best first", body = Retrieval)))]
async fn retrieve(knowledge: State<Knowledge>, who: Auth, Body(request): Body<RetrieveRequest>) -> Reply<Retrieval> {
    Ok(Json(knowledge.retrieve(&who.tenant, RetrieveRequest { clearance: who.clearance.clone(), ..request }).await?))
}
