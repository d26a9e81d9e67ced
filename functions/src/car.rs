//! A real car's end of its mailbox.

use axum::extract::State;
use axum::{Extension, Json};
use glovebox_service::access::Principal;
use glovebox_service::{Error, ErrorKind};
use glovebox_store::now_ms;
use glovebox_vehicle::Garage;
use glovebox_vehicle::remote::{Ack, MOST_WAIT_MS, Mail, Poll};
use serde_json::{Value, json};
use tokio::sync::watch;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Body, Params, Result};
use crate::tool::VehicleParams;

/// Turns true when the server begins to stop. A server that drains puts it among each request's extensions.
#[derive(Clone)]
pub struct Stopping(pub watch::Receiver<bool>);

pub fn router(garage: Garage) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(poll)).routes(routes!(acknowledge)).with_state(garage)
}

/// Report the car's state, and wait for commands
#[utoipa::path(post, path = "/api/v1/car/poll", tag = "car", params(VehicleParams), request_body = Poll,
    responses((status = 200, description = "As soon as there is a command, or with none after the wait", body = Mail)))]
async fn poll(
    State(garage): State<Garage>,
    Extension(who): Extension<Principal>,
    stopping: Option<Extension<Stopping>>,
    Params(params): Params<VehicleParams>,
    Body(Poll { state, sequence, wait_ms }): Body<Poll>,
) -> Result<Json<Mail>> {
    let (asked_at_ms, id) = (now_ms(), real_car(&garage, &who, params)?);
    if wait_ms > MOST_WAIT_MS {
        return Err(Error::invalid("invalid_request", format!("wait_ms is at most {MOST_WAIT_MS}")).into());
    }
    let ignored = match state {
        Some(state) => garage.report(&who.tenant, &id, &state, sequence).await?,
        None => garage.snapshot(&who.tenant, &id).await.map(|_| Default::default())?,
    };
    let stop = async { stopping?.0.0.wait_for(|is_stopping| *is_stopping).await.ok().map(drop) };
    let commands = tokio::select! {
        commands = garage.commands(&who.tenant, &id, asked_at_ms, wait_ms.into()) => commands?,
        Some(()) = stop => Vec::new(),
    };
    Ok(Json(Mail { commands, ignored }))
}

/// Say how a command ended
#[utoipa::path(post, path = "/api/v1/car/ack", tag = "car", params(VehicleParams), request_body = Ack,
    responses((status = 200, description = "It is stored. A repeat changes nothing", body = Object)))]
async fn acknowledge(
    State(garage): State<Garage>,
    Extension(who): Extension<Principal>,
    Params(params): Params<VehicleParams>,
    Body(ack): Body<Ack>,
) -> Result<Json<Value>> {
    garage.acknowledge(&who.tenant, &real_car(&garage, &who, params)?, ack).await?;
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
