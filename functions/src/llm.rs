//! The LLM's providers, and the operator's switch among them.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use glovebox_turn::llm::{self, Assistant, LlmStatus, Preference};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Body, Reply};

type LlmState = State<Option<Arc<Assistant>>>;

pub fn router(assistant: Option<Arc<Assistant>>) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(llm_status, prefer_llm)).with_state(assistant)
}

/// The LLM's providers, and whether each answers
#[utoipa::path(get, path = "/api/v1/llm", tag = "llm",
    responses((status = 200, description = "With no LLM, the list is empty", body = LlmStatus)))]
async fn llm_status(State(assistant): LlmState, who: Auth) -> Reply<LlmStatus> {
    Ok(Json(llm::status(assistant.as_deref(), &who.tenant).await?))
}

/// Choose the provider that this tenant's turns try first
#[utoipa::path(patch, path = "/api/v1/llm", tag = "llm", request_body = Preference,
    responses((status = 200, description = "It holds from the next turn on, on every instance", body = LlmStatus)))]
async fn prefer_llm(State(assistant): LlmState, who: Auth, Body(preference): Body<Preference>) -> Reply<LlmStatus> {
    Ok(Json(llm::prefer(assistant.as_deref(), &who.tenant, preference).await?))
}
