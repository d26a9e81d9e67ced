//! Turns, whole or as events.

use std::convert::Infallible;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::sse::{self, KeepAlive, Sse};
use axum::{Extension, Json};
use glovebox_error::Error;
use glovebox_history::{Envelope, TurnRequest};
use glovebox_turn::{CancellationToken, Chat, Event};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tokio_stream::{Stream, StreamExt};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Body, Id, Params, Permit, Problem, Reply, Result};

pub fn router(chat: Chat) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(turn)).routes(routes!(stream)).routes(routes!(cancel)).with_state(chat)
}

/// One turn
#[utoipa::path(post, path = "/api/v1/chat", tag = "chat", request_body = TurnRequest,
    params(("Idempotency-Key" = Option<String>, Header, description = "A repeat gets the first envelope, and runs nothing. Another request with this key gets 422.")),
    responses((status = 200, description = "The envelope, whatever the outcome", body = Envelope)))]
async fn turn(
    State(chat): State<Chat>,
    who: Auth,
    Extension(permit): Extension<Permit>,
    headers: HeaderMap,
    Body(request): Body<TurnRequest>,
) -> Reply<Envelope> {
    let key = idempotency_key(&headers)?;
    let (chat, _while_connected) = until_hang_up(chat);
    // A task of its own, so that a client that hangs up leaves no turn half run.
    let turn = permit.spawn(async move { chat.turn(&who, request, key.as_deref()).await });
    Ok(Json(turn.await.map_err(Error::internal)??))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct StreamParams {
    /// Adds a `stage` event, with a `name` and its `ms`, as each stage ends.
    #[serde(default)]
    stages: bool,
}

/// One turn, as server-sent events
///
/// The events, in order: `turn_start`; `tool_call` and `tool_result` for each call; `evidence`, `assistant_delta` and `citations` if the
/// manual was searched; `final`, which is the envelope, or `error`, which is a problem; and `done`.
#[utoipa::path(post, path = "/api/v1/chat/stream", tag = "chat", request_body = TurnRequest,
    params(StreamParams,
        ("Idempotency-Key" = Option<String>, Header, description = "A repeat gets the first turn's events, but for its stages.")),
    responses((status = 200, description = "Events with JSON data", body = String, content_type = "text/event-stream")))]
async fn stream(
    State(chat): State<Chat>,
    who: Auth,
    Extension(permit): Extension<Permit>,
    headers: HeaderMap,
    Params(StreamParams { stages }): Params<StreamParams>,
    Body(request): Body<TurnRequest>,
) -> Result<Sse<impl Stream<Item = std::result::Result<sse::Event, Infallible>>>> {
    let claimed = chat.claim(&who, request, idempotency_key(&headers)?.as_deref()).await?;
    let (chat, while_connected) = until_hang_up(Chat { sends_stages: stages, ..chat });
    let (sender, receiver) = tokio::sync::mpsc::unbounded_channel();
    permit.spawn(async move {
        // Sending fails only once the client has gone, and the turn is finished all the same.
        let send = |event| drop(sender.send(event));
        if let Err(error) = chat.run(claimed, &send).await {
            send(Event { name: "error", data: json!(Problem::from(error).document()) });
        }
        send(Event { name: "done", data: json!({}) });
    });
    let events = UnboundedReceiverStream::new(receiver);
    let events = events.map(move |Event { name, data }| {
        let _owned_by_the_stream = &while_connected;
        Ok(sse::Event::default().event(name).data(data.to_string()))
    });
    Ok(Sse::new(events).keep_alive(KeepAlive::default()))
}

/// The server drops a handler and its stream when the client goes. With them goes the guard, and the LLM's call.
fn until_hang_up(chat: Chat) -> (Chat, impl Send + use<>) {
    let hang_up = CancellationToken::new();
    (Chat { hang_up: hang_up.clone(), ..chat }, hang_up.drop_guard())
}

#[derive(Serialize, ToSchema)]
struct Cancellation {
    session_id: String,
    /// Whether anything was waiting.
    cancelled: bool,
}

/// Drop what waits in a session
#[utoipa::path(post, path = "/api/v1/sessions/{id}/cancel", tag = "chat", params(("id" = String, Path)),
    responses((status = 200, description = "Also for a session that was never seen", body = Cancellation)))]
async fn cancel(State(chat): State<Chat>, who: Auth, Id(id): Id) -> Reply<Cancellation> {
    Ok(Json(Cancellation { cancelled: chat.cancel(&who, &id).await?, session_id: id }))
}

pub(crate) fn idempotency_key(headers: &HeaderMap) -> Result<Option<String>> {
    let key = headers.get("idempotency-key").map(|key| str::from_utf8(key.as_bytes())).transpose();
    Ok(key.map_err(|_| Error::invalid("invalid_id", "Idempotency-Key is not UTF-8"))?.map(Into::into))
}
