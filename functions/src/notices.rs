//! What Glovebox says unasked, by polling or as events.

use std::collections::HashSet;
use std::convert::Infallible;
use std::time::Duration;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::sse::{self, KeepAlive, Sse};
use axum::{Extension, Json};
use glovebox_errands::notices::Delivery;
use glovebox_errands::{ErrandApi, Requester};
use glovebox_error::Error;
use glovebox_text::Language;
use glovebox_vehicle::mailbox::MAX_WAIT_MS;
use serde::Deserialize;
use serde_json::json;
use tokio::time::Instant;
use tokio_stream::wrappers::ReceiverStream;
use tokio_stream::{Stream, StreamExt};
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Params, Permit, Problem, Reply, Result, Stopping, until_shutdown};
use crate::requester::Owner;

/// Any process may write a notice, so the store is polled.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// After this the client reconnects, and its key is checked again.
const MAX_STREAM_TIME: Duration = Duration::from_secs(5 * 60);

pub fn router(errands: ErrandApi) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(poll_notices)).routes(routes!(stream_notices)).with_state(errands)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "`Owner` reads the other fields, which are described here")]
struct NoticeParams {
    /// The default is the key's vehicle, or else `default`.
    #[param(min_length = 1, max_length = 128)]
    vehicle_id: Option<String>,
    /// Whose reminders are heard. Without it, the vehicle's own are.
    #[param(min_length = 1, max_length = 128)]
    user_id: Option<String>,
    /// The last `cursor`. Without it, what no listener has come back from is given.
    #[param(pattern = "^[0-9]{1,18}$")]
    after: Option<String>,
    /// How long to wait for a notice. The default is 0 for a poll. A stream that names it ends as a poll would.
    #[param(maximum = 20_000)]
    wait_ms: Option<u32>,
    /// The default is that of the last reminder, or else `en`.
    #[param(inline)]
    language: Option<Language>,
    /// An IANA name. The default is that of the last reminder, or else the server's.
    time_zone: Option<String>,
}

struct NoticeWatcher {
    errands: ErrandApi,
    requester: Requester,
    /// Only the client's own cursor is a receipt: a socket takes events long after its car has lost the signal.
    after: Option<i64>,
    /// The ids of the notices that were sent.
    sent: HashSet<String>,
    stopping: Stopping,
}

impl NoticeWatcher {
    fn new(errands: ErrandApi, requester: Requester, stopping: Stopping, params: NoticeParams) -> Result<Self> {
        let NoticeParams { after, wait_ms, .. } = params;
        if wait_ms > Some(MAX_WAIT_MS) {
            return Err(Error::invalid("invalid_query", format!("wait_ms is at most {MAX_WAIT_MS}")).into());
        }
        let no_cursor =
            || Error::invalid("invalid_cursor", "after and Last-Event-ID take a cursor that this route gave");
        let after = after.map(|after| after.parse().ok().filter(|id| *id >= 0).ok_or_else(no_cursor)).transpose()?;
        Ok(Self { errands, requester, after, sent: HashSet::new(), stopping })
    }

    /// As soon as there is a notice, or with none at `until`.
    async fn next(&mut self, until: Instant) -> Result<Delivery> {
        loop {
            let mut delivery = self.errands.notices(&self.requester, self.after, glovebox_store::now_ms()).await?;
            delivery.notices.retain(|notice| self.sent.insert(notice.id.clone()));
            if !delivery.notices.is_empty() || !self.pause(until).await {
                return Ok(delivery);
            }
        }
    }

    /// Sleeps, and says whether to poll again.
    async fn pause(&mut self, until: Instant) -> bool {
        Instant::now() < until
            && tokio::select! {
                () = tokio::time::sleep_until(until.min(Instant::now() + POLL_INTERVAL)) => true,
                () = until_shutdown(self.stopping.clone()) => false,
            }
    }
}

fn after_ms(wait_ms: u32) -> Instant {
    Instant::now() + Duration::from_millis(wait_ms.into())
}

/// Due reminders, and what the car has to warn of
///
/// A notice is given again until a poll's `after` has passed it, for as long as it is still true.
#[utoipa::path(get, path = "/api/v1/notices", tag = "reminders", params(NoticeParams),
    responses((status = 200, description = "As soon as there is a notice, or with none after the wait", body = Delivery)))]
async fn poll_notices(
    State(errands): State<ErrandApi>,
    Owner(requester): Owner,
    stopping: Stopping,
    Params(params): Params<NoticeParams>,
) -> Reply<Delivery> {
    let until = after_ms(params.wait_ms.unwrap_or(0));
    Ok(Json(NoticeWatcher::new(errands, requester, stopping, params)?.next(until).await?))
}

/// The same, as server-sent events
///
/// `listening`, then a `notice` for each, with the cursor as the event's id; or `error`, which is a problem. The stream ends
/// after five minutes, or on AWS as a poll of 20 s would, and the client comes back with `Last-Event-ID`.
#[utoipa::path(get, path = "/api/v1/notices/stream", tag = "reminders",
    params(NoticeParams, ("Last-Event-ID" = Option<String>, Header, description = "It takes the place of `after`.")),
    responses((status = 200, description = "Events with JSON data", body = String, content_type = "text/event-stream")))]
async fn stream_notices(
    State(errands): State<ErrandApi>,
    Owner(requester): Owner,
    Extension(permit): Extension<Permit>,
    stopping: Stopping,
    headers: HeaderMap,
    Params(params): Params<NoticeParams>,
) -> Result<Sse<impl Stream<Item = std::result::Result<sse::Event, Infallible>>>> {
    let resumed = headers.get("last-event-id").filter(|id| !id.is_empty());
    let after = resumed.map(|id| String::from_utf8_lossy(id.as_bytes()).into_owned()).or(params.after);
    // Only a server that drains holds a socket. Behind the gateway, nothing is sent before the stream has ended.
    let wait_ms = params.wait_ms.or(stopping.is_none().then_some(MAX_WAIT_MS));
    let until = wait_ms.map_or_else(|| Instant::now() + MAX_STREAM_TIME, after_ms);
    let mut watcher = NoticeWatcher::new(errands, requester, stopping, NoticeParams { after, ..params })?;
    let first = watcher.next(Instant::now()).await?;

    let (sender, receiver) = tokio::sync::mpsc::channel(1);
    permit.spawn(async move {
        let send = async {
            let open = sse::Event::default().event("listening").retry(POLL_INTERVAL).data("{}");
            let open = if first.notices.is_empty() { open.id(&first.cursor) } else { open };
            sender.send(open).await.ok()?;
            let mut delivery = first;
            loop {
                for notice in &delivery.notices {
                    let event = sse::Event::default().event("notice").id(&notice.id).data(json!(notice).to_string());
                    sender.send(event).await.ok()?;
                }
                if (wait_ms.is_some() && !delivery.notices.is_empty()) || !watcher.pause(until).await {
                    return Some(());
                }
                delivery = match watcher.next(until).await {
                    Ok(delivery) => delivery,
                    Err(problem) => return sender.send(failure(problem)).await.ok(),
                };
            }
        };
        tokio::select! {
            _ = send => {}
            () = sender.closed() => {}
        }
    });
    Ok(Sse::new(ReceiverStream::new(receiver).map(Ok)).keep_alive(KeepAlive::default()))
}

fn failure(problem: Problem) -> sse::Event {
    sse::Event::default().event("error").data(json!(problem.document()).to_string())
}
