//! A tenant's figures.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use glovebox_history::{History, Stats, Usage};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Params, Reply, Result};

pub fn router(history: History) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(stats)).routes(routes!(usage)).routes(routes!(metrics)).with_state(history)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct StatsParams {
    /// How far to look back.
    #[param(minimum = 1, maximum = 1440, default = 60)]
    minutes: Option<u32>,
}

/// Latency, routes, outcomes, the cache and the limits of the last minutes
#[utoipa::path(get, path = "/api/v1/stats", tag = "statistics", params(StatsParams),
    responses((status = 200, description = "Over all instances", body = Stats)))]
async fn stats(history: State<History>, who: Auth, Params(params): Params<StatsParams>) -> Reply<Stats> {
    Ok(Json(history.stats(&who, params.minutes.unwrap_or(60)).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct UsageParams {
    /// How many days, with today.
    #[param(minimum = 1, maximum = 400, default = 30)]
    days: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct UsageReport {
    usage: Vec<Usage>,
}

/// Turns, tokens and cost by day and key
#[utoipa::path(get, path = "/api/v1/usage", tag = "statistics", params(UsageParams),
    responses((status = 200, description = "Oldest first. Without `admin`, only the key's own", body = UsageReport)))]
async fn usage(history: State<History>, who: Auth, Params(params): Params<UsageParams>) -> Reply<UsageReport> {
    Ok(Json(UsageReport { usage: history.usage(&who, params.days.unwrap_or(30)).await? }))
}

/// The totals, for Prometheus
#[utoipa::path(get, path = "/metrics", tag = "statistics",
    responses((status = 200, description = "Over all instances", body = String, content_type = "text/plain")))]
async fn metrics(history: State<History>, who: Auth) -> Result<impl IntoResponse> {
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], history.prometheus(&who).await?))
}
