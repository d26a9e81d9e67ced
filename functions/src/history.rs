//! Sessions, traces, feedback and the audit.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use glovebox_catalog::Catalog;
use glovebox_error::Error;
use glovebox_history::{
    AuditEntry, AuditFilter, Feedback, History, Listing, Message, Paging, TurnFilter, TurnSummary, TurnTrace,
};
use glovebox_turn::{Chat, Replay, export_case};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Body, Id, Params, Result};

pub fn router(history: History, catalog: Arc<Catalog>) -> OpenApiRouter {
    let router = OpenApiRouter::new().routes(routes!(sessions)).routes(routes!(messages)).routes(routes!(traces));
    let router = router.routes(routes!(trace)).routes(routes!(case)).routes(routes!(feedback)).routes(routes!(audit));
    router.layer(Extension(catalog)).with_state(history)
}

/// A router of its own, since on AWS only the chat function can make a turn.
pub fn replay_router(chat: Chat) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(replay)).with_state(chat)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SessionParams {
    vehicle_id: Option<String>,
    user_id: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Sessions {
    /// The last turn of each.
    sessions: Vec<TurnSummary>,
    /// Null on the last page.
    next: Option<String>,
}

/// The sessions, the most recently used first
#[utoipa::path(get, path = "/api/v1/sessions", tag = "history", params(SessionParams, Paging),
    responses((status = 200, description = "A page", body = Sessions)))]
async fn sessions(
    State(history): State<History>,
    who: Auth,
    Params(SessionParams { vehicle_id, user_id }): Params<SessionParams>,
    Params(page): Params<Paging>,
) -> Result<Json<Sessions>> {
    let filter = TurnFilter { vehicle_id, user_id, ..TurnFilter::default() };
    let Listing { items: sessions, next } = history.sessions(&who, &filter, page).await?;
    Ok(Json(Sessions { sessions, next }))
}

#[derive(Serialize, ToSchema)]
struct Messages {
    messages: Vec<Message>,
    next: Option<String>,
}

/// A session's sentences and their answers, newest first
#[utoipa::path(get, path = "/api/v1/sessions/{id}/messages", tag = "history", params(("id" = String, Path), Paging),
    responses((status = 200, description = "A page, which is empty for a session that was never seen", body = Messages)))]
async fn messages(
    State(history): State<History>,
    who: Auth,
    Id(id): Id,
    Params(page): Params<Paging>,
) -> Result<Json<Messages>> {
    let filter = TurnFilter { session_id: Some(id), ..TurnFilter::default() };
    let Listing { items: messages, next } = history.messages(&who, &filter, page).await?;
    Ok(Json(Messages { messages, next }))
}

#[derive(Serialize, ToSchema)]
struct Traces {
    traces: Vec<TurnSummary>,
    /// Null on the last page. With a filter, a page may be short or empty and not be the last.
    next: Option<String>,
}

/// The turns, newest first
#[utoipa::path(get, path = "/api/v1/traces", tag = "history", params(TurnFilter, Paging),
    responses((status = 200, description = "A page", body = Traces)))]
async fn traces(
    State(history): State<History>,
    who: Auth,
    Params(filter): Params<TurnFilter>,
    Params(page): Params<Paging>,
) -> Result<Json<Traces>> {
    let Listing { items: traces, next } = history.turns(&who, &filter, page).await?;
    Ok(Json(Traces { traces, next }))
}

/// All that is known of a turn
#[utoipa::path(get, path = "/api/v1/traces/{id}", tag = "history", params(("id" = String, Path)),
    responses((status = 200, description = "The trace", body = TurnTrace)))]
async fn trace(State(history): State<History>, who: Auth, Id(id): Id) -> Result<Json<TurnTrace>> {
    Ok(Json(history.trace(&who, &id).await?))
}

/// Say a turn again, to a simulated copy of its car and its session
#[utoipa::path(post, path = "/api/v1/traces/{id}/replay", tag = "history", params(("id" = String, Path)),
    responses((status = 200, description = "Both envelopes", body = Replay)))]
async fn replay(State(chat): State<Chat>, who: Auth, Id(id): Id) -> Result<Json<Replay>> {
    Ok(Json(chat.replay(&who, &id).await?))
}

/// A turn as a case for `glovebox eval`
#[utoipa::path(get, path = "/api/v1/traces/{id}/case", tag = "history", params(("id" = String, Path)),
    responses((status = 200, description = "One line, to be appended to a JSON Lines file", body = Object)))]
async fn case(
    State(history): State<History>,
    Extension(catalog): Extension<Arc<Catalog>>,
    who: Auth,
    Id(id): Id,
) -> Result<impl IntoResponse> {
    let case = export_case(&history, &catalog, &who, &id).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], format!("{case}\n")))
}

/// Vote on a turn, in place of any vote before, or take the vote back
#[utoipa::path(post, path = "/api/v1/feedback", tag = "history", request_body = Feedback,
    responses((status = 200, description = "What now stands", body = Feedback)))]
async fn feedback(
    State(history): State<History>,
    Extension(catalog): Extension<Arc<Catalog>>,
    who: Auth,
    Body(feedback): Body<Feedback>,
) -> Result<Json<Feedback>> {
    for (signal, value) in feedback.expected.iter().flat_map(|expected| &expected.state).flatten() {
        catalog.check_value(signal, value).map_err(|why| Error::invalid("invalid_signal", why))?;
    }
    history.vote(&who, &feedback).await?;
    Ok(Json(feedback))
}

#[derive(Serialize, ToSchema)]
struct Audit {
    entries: Vec<AuditEntry>,
    /// Null on the last page. With a filter, a page may be short or empty and not be the last.
    next: Option<String>,
}

/// Every action that was asked, confirmed, refused or run, newest first
#[utoipa::path(get, path = "/api/v1/audit", tag = "history", params(AuditFilter, Paging),
    responses((status = 200, description = "A page", body = Audit)))]
async fn audit(
    State(history): State<History>,
    Extension(catalog): Extension<Arc<Catalog>>,
    who: Auth,
    Params(mut filter): Params<AuditFilter>,
    Params(page): Params<Paging>,
) -> Result<Json<Audit>> {
    filter.tool = filter.tool.map(|name| catalog.skill(&name).and_then(|skill| skill.tool.clone()).unwrap_or(name));
    let Listing { items: entries, next } = history.audit(&who, &filter, page).await?;
    Ok(Json(Audit { entries, next }))
}
