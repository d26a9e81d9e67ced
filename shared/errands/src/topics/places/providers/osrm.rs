//! OSRM's route service. It knows nothing of traffic.

use async_trait::async_trait;
use serde_json::Value;

use super::client::{ProviderClient, coordinates, number, text};
use crate::topics::places::geo::{Point, Polyline};
use crate::topics::places::ports::{Avoid, Failure, RequestOptions, Route, Router, Sourced};

/// Without a bound, a point beyond the server's map is moved to the nearest road that it has, however far that is.
const MAX_SNAP_M: &str = "5000";

pub(super) struct Osrm(pub ProviderClient);

fn route(route: &Value) -> Option<Route> {
    let points: Vec<_> = route["geometry"]["coordinates"].as_array()?.iter().map(coordinates).collect::<Option<_>>()?;
    Route::new(Polyline::new(&points, number(&route["distance"])? / 1_000.0)?, number(&route["duration"])?)
}

#[async_trait]
impl Router for Osrm {
    async fn route(&self, points: &[Point], avoid: Avoid, options: RequestOptions<'_>) -> Sourced<Option<Route>> {
        let pairs: Vec<_> = points.iter().map(|point| point.pair(6)).collect();
        let classes = [avoid.tolls.then_some("toll"), avoid.highways.then_some("motorway")];
        let excluded = classes.into_iter().flatten().collect::<Vec<_>>().join(",");
        let request = self.0.request(&format!("route/v1/driving/{}", pairs.join(";"))).uncached();
        let request = request.with("overview", "full").with("geometries", "geojson").with("exclude", &excluded);
        let request = request.with("radiuses", vec![MAX_SNAP_M; points.len()].join(";"));
        // The outer `None` means that the server's map was built without the classes to exclude.
        let read = |status, body: &Value| match text(&body["code"]) {
            "Ok" => route(&body["routes"][0]).map(|route| Some(Some(route))).ok_or(Failure::BadResponse),
            "NoRoute" | "NoSegment" => Ok(Some(None)),
            "InvalidValue" if !excluded.is_empty() => Ok(None),
            _ => Failure::check(status).and(Err(Failure::BadResponse)),
        };
        if let (Some(route), source) = self.0.get(request, options, read).await? {
            return Ok((route, source));
        }
        let (route, source) = self.route(points, Avoid::default(), options).await?;
        Ok((route.map(|route| Route { avoids_as_asked: false, ..route }), source))
    }
}
