//! The vehicle's state, and its tools over MCP.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Json};
use glovebox_catalog::{Group, Seat};
use glovebox_error::Error;
use glovebox_mcp::{McpService, Transport};
use glovebox_store::{Tenant, timestamp};
use glovebox_vehicle::{Snapshot, VehicleStore};
use rmcp::ServerHandler;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Body, Params, Permit, Reply, Result, json_body};

pub fn router(service: McpService) -> OpenApiRouter {
    let router = OpenApiRouter::new().routes(routes!(read_state, patch_state)).routes(routes!(mcp));
    // Hosts are often set up with the slash, and not all of them follow a redirect.
    router.route("/mcp/", post(mcp)).with_state(service)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct VehicleParams {
    /// The default is the key's vehicle, or else `default`. With the simulator, one not seen before is a new car.
    pub vehicle_id: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct McpParams {
    /// The car that the tools operate. The default is the key's vehicle, or else `default`.
    vehicle_id: Option<String>,
    /// Where the host's user sits: `driver` (the default), `passenger`, `rear_left` or `rear_right`.
    #[serde(default)]
    #[param(inline, required = false)]
    seat: Seat,
    /// Offer only the tools of `vehicle`, `media` or `navigation`.
    #[param(value_type = Option<String>)]
    group: Option<Group>,
}

#[derive(Serialize, ToSchema)]
struct VehicleState {
    vehicle_id: String,
    /// Signal name to value.
    #[schema(value_type = Object)]
    state: glovebox_catalog::State,
    /// How often each writing tool has run.
    call_counts: BTreeMap<String, u64>,
    /// Whether the car is simulated.
    mock: bool,
    /// When a real car last sent its state.
    #[schema(format = DateTime)]
    reported_at: Option<String>,
    /// How actions reach the car.
    transport: &'static str,
}

/// A vehicle's signals
#[utoipa::path(get, path = "/api/v1/vehicle/state", tag = "vehicle", params(VehicleParams),
    responses((status = 200, description = "The state", body = VehicleState)))]
async fn read_state(
    service: State<McpService>,
    who: Auth,
    Params(params): Params<VehicleParams>,
) -> Reply<VehicleState> {
    state_of(service.gate.vehicles(), &who.tenant, who.vehicle_id(params.vehicle_id.as_deref())?).await
}

/// Set signals of a simulated car, sensors too, with no rule but their ranges
#[utoipa::path(patch, path = "/api/v1/vehicle/state", tag = "vehicle", params(VehicleParams),
    request_body(content = Object, example = json!({"speed": 80, "gear": "D"})),
    responses((status = 200, description = "The state afterwards", body = VehicleState)))]
async fn patch_state(
    service: State<McpService>,
    who: Auth,
    Params(params): Params<VehicleParams>,
    Body(values): Body<glovebox_catalog::State>,
) -> Reply<VehicleState> {
    let id = who.vehicle_id(params.vehicle_id.as_deref())?;
    service.gate.vehicles().patch(&who.tenant, &id, values).await?;
    state_of(service.gate.vehicles(), &who.tenant, id).await
}

async fn state_of(vehicles: &VehicleStore, tenant: &Tenant, vehicle_id: String) -> Reply<VehicleState> {
    let Snapshot { state, call_counts, reported_at_ms } = vehicles.snapshot(tenant, &vehicle_id).await?;
    let reported_at = reported_at_ms.map(timestamp);
    let mock = vehicles.is_simulated();
    Ok(Json(VehicleState { vehicle_id, state, call_counts, reported_at, mock, transport: "mcp" }))
}

/// The tools and the manuals, over MCP's streamable HTTP
///
/// Stateless, with JSON replies. A call that needs a person's yes asks the host's user, or waits for
/// `POST /api/v1/approvals/{id}`.
#[utoipa::path(post, path = "/mcp", tag = "vehicle", params(McpParams),
    request_body(content = Object, description = "A JSON-RPC message"),
    responses((status = 200, description = "The JSON-RPC reply", body = Object), (status = 202, description = "A notification was taken")))]
async fn mcp(
    service: State<McpService>,
    who: Auth,
    Extension(permit): Extension<Permit>,
    Params(params): Params<McpParams>,
    request: Request,
) -> Result<Response> {
    let server =
        service.server(who.0, params.vehicle_id.as_deref(), params.seat, params.group, Transport::Exchange).await?;
    // Read here first, so that a bad body gets the same limits and problem documents as on every other route.
    let (parts, body) = request.into_parts();
    let message = json_body(Request::from_parts(parts.clone(), body)).await?;
    // A task of its own, so that a host that hangs up leaves no call half run.
    let reply = permit.spawn(exchange(server, Request::from_parts(parts, message)));
    Ok(reply.await.map_err(Error::internal)?)
}

/// One message and its reply, with no session.
pub(crate) async fn exchange(server: impl ServerHandler + Clone, mut request: Request<Value>) -> Response {
    // The reply is always JSON, but rmcp serves only a client that also names event streams.
    request.headers_mut().insert(header::ACCEPT, HeaderValue::from_static("application/json, text/event-stream"));
    request.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    // The guard has checked the host and the origin.
    let config = StreamableHttpServerConfig::default().disable_allowed_hosts();
    let config = config.with_legacy_session_mode(false).with_json_response(true);
    let service =
        StreamableHttpService::new(move || Ok(server.clone()), Arc::new(NeverSessionManager::default()), config);
    service.handle(request.map(|message| axum::body::Body::from(message.to_string()))).await.into_response()
}
