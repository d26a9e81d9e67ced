//! A real car's end of its mailbox.

use axum::Json;
use axum::extract::State;
use glovebox_access::Principal;
use glovebox_error::{Error, ErrorKind};
use glovebox_store::now_ms;
use glovebox_vehicle::VehicleStore;
use glovebox_vehicle::mailbox::{Ack, MAX_WAIT_MS, Mail, Poll};
use serde_json::{Value, json};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Body, Params, Reply, Result, Stopping, until_shutdown};
use crate::tool::VehicleParams;

pub fn router(vehicles: VehicleStore) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(poll)).routes(routes!(acknowledge)).with_state(vehicles)
}

/// Report the car's state, and wait for commands
#[utoipa::path(post, path = "/api/v1/car/poll", tag = "car", params(VehicleParams), request_body = Poll,
    responses((status = 200, description = "As soon as there is a command, or with none after the wait", body = Mail)))]
async fn poll(
    State(vehicles): State<VehicleStore>,
    who: Auth,
    stopping: Stopping,
    Params(params): Params<VehicleParams>,
    Body(Poll { state, sequence, wait_ms }): Body<Poll>,
) -> Reply<Mail> {
    let asked_at_ms = now_ms();
    let id = real_car(&vehicles, &who, params)?;
    if wait_ms > MAX_WAIT_MS {
        return Err(Error::invalid("invalid_request", format!("wait_ms is at most {MAX_WAIT_MS}")).into());
    }
    let ignored = match state {
        Some(state) => vehicles.report(&who.tenant, &id, &state, sequence).await?,
        None => vehicles.snapshot(&who.tenant, &id).await.map(|_| Default::default())?,
    };
    let commands = tokio::select! {
        commands = vehicles.commands(&who.tenant, &id, asked_at_ms, wait_ms.into()) => commands?,
        () = until_shutdown(stopping) => Vec::new(),
    };
    Ok(Json(Mail { commands, ignored }))
}

/// Say how a command ended
#[utoipa::path(post, path = "/api/v1/car/ack", tag = "car", params(VehicleParams), request_body = Ack,
    responses((status = 200, description = "It is stored. A repeat changes nothing", body = Object)))]
async fn acknowledge(
    State(vehicles): State<VehicleStore>,
    who: Auth,
    Params(params): Params<VehicleParams>,
    Body(ack): Body<Ack>,
) -> Reply<Value> {
    vehicles.acknowledge(&who.tenant, &real_car(&vehicles, &who, params)?, ack).await?;
    Ok(Json(json!({})))
}

fn real_car(vehicles: &VehicleStore, who: &Principal, params: VehicleParams) -> Result<String> {
    let id = who.vehicle_id(params.vehicle_id.as_deref())?;
    if vehicles.is_simulated() {
        let message = "this server simulates its cars: start it with GLOVEBOX_VEHICLE=remote";
        return Err(Error::new(ErrorKind::Conflict, "not_remote", message).into());
    }
    Ok(id)
}
