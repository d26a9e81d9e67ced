//! A real car's end of its mailbox.

use axum::extract::State;
use axum::{Extension, Json};
use glovebox_service::access::Principal;
use glovebox_service::{Error, ErrorKind};
use glovebox_store::now_ms;
use glovebox_vehicle::Garage;
use glovebox_vehicle::remote::{Ack, Command, Remote};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::watch;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Body, Params, Result};
use crate::tool::VehicleParams;

/// Within what API Gateway waits.
const MOST_WAIT_MS: u32 = 20_000;

/// Turns true when the server begins to stop. A server that drains puts it among each request's extensions.
#[derive(Clone)]
pub struct Stopping(pub watch::Receiver<bool>);

pub fn router(garage: Garage, remote: Remote) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(poll)).routes(routes!(acknowledge)).with_state((garage, remote))
}

#[derive(Deserialize, ToSchema)]
#[schema(as = CarPoll)]
struct Poll {
    /// All the car's signals. It replaces what was reported before.
    #[schema(value_type = Option<Object>)]
    state: Option<glovebox_core::State>,
    /// How long to wait for a command.
    #[serde(default)]
    #[schema(maximum = 20_000)]
    wait_ms: u32,
}

#[derive(Serialize, ToSchema)]
#[schema(as = CarMail)]
struct Mail {
    /// To be run in this order.
    commands: Vec<Command>,
}

/// Report the car's state, and wait for commands
#[utoipa::path(post, path = "/api/v1/car/poll", tag = "car", params(VehicleParams), request_body = Poll,
    responses((status = 200, description = "As soon as there is a command, or with none after the wait", body = Mail)))]
async fn poll(
    State((garage, remote)): State<(Garage, Remote)>,
    Extension(who): Extension<Principal>,
    stopping: Option<Extension<Stopping>>,
    Params(params): Params<VehicleParams>,
    Body(Poll { state, wait_ms }): Body<Poll>,
) -> Result<Json<Mail>> {
    let (asked_at_ms, id) = (now_ms(), real_car(&garage, &who, params)?);
    if wait_ms > MOST_WAIT_MS {
        return Err(Error::invalid("invalid_request", format!("wait_ms is at most {MOST_WAIT_MS}")).into());
    }
    match state {
        Some(state) => remote.report(&garage, &who.tenant, &id, &state).await?,
        None => drop(garage.snapshot(&who.tenant, &id).await?),
    }
    let stop = async { stopping?.0.0.wait_for(|is_stopping| *is_stopping).await.ok().map(drop) };
    tokio::select! {
        commands = remote.poll(&who.tenant, &id, asked_at_ms, wait_ms.into()) => Ok(Json(Mail { commands: commands? })),
        Some(()) = stop => Ok(Json(Mail { commands: Vec::new() })),
    }
}

/// Say how a command ended
#[utoipa::path(post, path = "/api/v1/car/ack", tag = "car", params(VehicleParams), request_body = Ack,
    responses((status = 200, description = "It is stored. A repeat changes nothing", body = Object)))]
async fn acknowledge(
    State((garage, remote)): State<(Garage, Remote)>,
    Extension(who): Extension<Principal>,
    Params(params): Params<VehicleParams>,
    Body(ack): Body<Ack>,
) -> Result<Json<Value>> {
    remote.acknowledge(&garage, &who.tenant, &real_car(&garage, &who, params)?, ack).await?;
    Ok(Json(json!({})))
}

fn real_car(garage: &Garage, who: &Principal, params: VehicleParams) -> Result<String> {
    let id = who.vehicle_id(params.vehicle_id.as_deref())?;
    if garage.is_simulated() {
        let message = "this server simulates its cars: start it with GLOVEBOX_VEHICLE=remote";
        return Err(Error::new(ErrorKind::Conflict, "not_remote", message).into());
    }
    Ok(id)
}
