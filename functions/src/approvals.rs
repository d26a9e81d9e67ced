//! A person's yes or no to the sensitive calls of MCP hosts.

use axum::extract::State;
use axum::{Extension, Json};
use glovebox_error::Error;
use glovebox_history::{Listing, Paging};
use glovebox_mcp::{Decision, McpService, WaitingCall};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Body, Id, Params, Permit, Reply};

pub fn router(service: McpService) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(approvals)).routes(routes!(decide)).with_state(service)
}

#[derive(Serialize, ToSchema)]
struct Approvals {
    approvals: Vec<WaitingCall>,
    next: Option<String>,
}

/// The calls that wait, newest first
#[utoipa::path(get, path = "/api/v1/approvals", tag = "vehicle", params(Paging),
    responses((status = 200, description = "A page", body = Approvals)))]
async fn approvals(service: State<McpService>, who: Auth, Params(page): Params<Paging>) -> Reply<Approvals> {
    let Listing { items: approvals, next } = service.waiting(&who, page).await?;
    Ok(Json(Approvals { approvals, next }))
}

#[derive(Deserialize, ToSchema)]
#[schema(as = ApprovalVerdict)]
struct Verdict {
    /// `true` runs the call now, and `false` drops it.
    approve: bool,
}

/// Approve or decline a call
#[utoipa::path(post, path = "/api/v1/approvals/{id}", tag = "vehicle", params(("id" = String, Path)), request_body = Verdict,
    responses((status = 200, description = "A repeat gets the same, and runs nothing", body = Decision)))]
async fn decide(
    service: State<McpService>,
    who: Auth,
    Extension(permit): Extension<Permit>,
    Id(id): Id,
    Body(verdict): Body<Verdict>,
) -> Reply<Decision> {
    // A task of its own, so that a client that hangs up leaves no call half run.
    let decision = permit.spawn(async move { service.decide(&who, &id, verdict.approve).await });
    Ok(Json(decision.await.map_err(Error::internal)??))
}
