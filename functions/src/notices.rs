//! What Glovebox says unasked, by polling or as events.

use std::collections::HashSet;
use std::convert::Infallible;
use std::time::Duration;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::sse::{self, KeepAlive, Sse};
use axum::{Extension, Json};
use glovebox_access::Principal;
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

use crate::Stopping;
use crate::http::{Params, Place, Problem, Result};
use crate::requester::requester;

/// What is noticed may be written by any process, so only the store can tell.
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// The client then comes back, and its key is checked again.
const STREAM_TIME: Duration = Duration::from_secs(5 * 60);

pub fn router(errands: ErrandApi) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(poll_notices)).routes(routes!(stream_notices)).with_state(errands)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Listening {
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

struct Watch {
    errands: ErrandApi,
    requester: Requester,
    /// Only the client's own cursor is a receipt: a socket takes events long after its car has lost the signal.
    after: Option<i64>,
    /// The ids that were sent.
    sent: HashSet<String>,
    stopping: Option<Stopping>,
}

impl Watch {
    fn new(
        errands: ErrandApi,
        who: &Principal,
        stopping: Option<Extension<Stopping>>,
        asked: Listening,
    ) -> Result<Self> {
        let Listening { vehicle_id, user_id, after, wait_ms, language, time_zone } = asked;
        if wait_ms > Some(MAX_WAIT_MS) {
            return Err(Error::invalid("invalid_query", format!("wait_ms is at most {MAX_WAIT_MS}")).into());
        }
        let no_cursor =
            || Error::invalid("invalid_cursor", "after and Last-Event-ID take a cursor that this route gave");
        let after = after.map(|after| after.parse().ok().filter(|id| *id >= 0).ok_or_else(no_cursor)).transpose()?;
        let requester = requester(who, vehicle_id.as_deref(), user_id, language, time_zone)?;
        Ok(Self {
            errands,
            requester,
            after,
            sent: HashSet::new(),
            stopping: stopping.map(|Extension(stopping)| stopping),
        })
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

    /// Whether to look again.
    async fn pause(&mut self, until: Instant) -> bool {
        let stop = async { self.stopping.as_mut()?.0.wait_for(|is_stopping| *is_stopping).await.ok().map(drop) };
        Instant::now() < until
            && tokio::select! {
                () = tokio::time::sleep_until(until.min(Instant::now() + LOOK_EVERY)) => true,
                Some(()) = stop => false,
            }
    }
}

fn after_ms(wait_ms: u32) -> Instant {
    Instant::now() + Duration::from_millis(wait_ms.into())
}

/// Due reminders, and what the car has to warn of
///
/// A notice is given again until a poll's `after` has passed it, for as long as it is still true.
#[utoipa::path(get, path = "/api/v1/notices", tag = "reminders", params(Listening),
    responses((status = 200, description = "As soon as there is a notice, or with none after the wait", body = Delivery)))]
async fn poll_notices(
    State(errands): State<ErrandApi>,
    Extension(who): Extension<Principal>,
    stopping: Option<Extension<Stopping>>,
    Params(asked): Params<Listening>,
) -> Result<Json<Delivery>> {
    let until = after_ms(asked.wait_ms.unwrap_or(0));
    Ok(Json(Watch::new(errands, &who, stopping, asked)?.next(until).await?))
}

/// The same, as server-sent events
///
/// `listening`, then a `notice` for each, with the cursor as the event's id; or `error`, which is a problem. The stream ends
/// after five minutes, or on AWS as a poll of 20 s would, and the client comes back with `Last-Event-ID`.
#[utoipa::path(get, path = "/api/v1/notices/stream", tag = "reminders",
    params(Listening, ("Last-Event-ID" = Option<String>, Header, description = "It takes the place of `after`.")),
    responses((status = 200, description = "Events with JSON data", body = String, content_type = "text/event-stream")))]
async fn stream_notices(
    State(errands): State<ErrandApi>,
    Extension(who): Extension<Principal>,
    Extension(place): Extension<Place>,
    stopping: Option<Extension<Stopping>>,
    headers: HeaderMap,
    Params(asked): Params<Listening>,
) -> Result<Sse<impl Stream<Item = std::result::Result<sse::Event, Infallible>>>> {
    let resumed = headers.get("last-event-id").filter(|id| !id.is_empty());
    let after = resumed.map(|id| String::from_utf8_lossy(id.as_bytes()).into_owned()).or(asked.after);
    // Only a server that drains holds a socket. Behind the gateway, nothing is sent before the stream has ended.
    let wait_ms = asked.wait_ms.or(stopping.is_none().then_some(MAX_WAIT_MS));
    let until = wait_ms.map_or_else(|| Instant::now() + STREAM_TIME, after_ms);
    let mut watch = Watch::new(errands, &who, stopping, Listening { after, ..asked })?;
    let first = watch.next(Instant::now()).await?;

    let (sender, receiver) = tokio::sync::mpsc::channel(1);
    place.spawn(async move {
        let send = async {
            let open = sse::Event::default().event("listening").retry(LOOK_EVERY).data("{}");
            let open = if first.notices.is_empty() { open.id(&first.cursor) } else { open };
            sender.send(open).await.ok()?;
            let mut delivery = first;
            loop {
                for notice in &delivery.notices {
                    let event = sse::Event::default().event("notice").id(&notice.id).data(json!(notice).to_string());
                    sender.send(event).await.ok()?;
                }
                if (wait_ms.is_some() && !delivery.notices.is_empty()) || !watch.pause(until).await {
                    return Some(());
                }
                delivery = match watch.next(until).await {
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
