//! OSRM's route service. It knows nothing of traffic.

use async_trait::async_trait;
use serde_json::Value;

use super::wire::{Wire, coordinates, figure, text};
use crate::places::geo::{Line, Point};
use crate::places::ports::{Asking, Avoid, Route, Router, Sourced, Trouble};

/// Without a bound, a point beyond the server's map is moved to the nearest road that it has, however far that is.
const MOST_SNAP_M: &str = "5000";

pub(super) struct Osrm(pub Wire);

enum Answer {
    Route(Option<Route>),
    /// What can be excluded is fixed when the server's map is built.
    CannotExclude,
}

fn route(route: &Value) -> Option<Route> {
    let points: Vec<_> = route["geometry"]["coordinates"].as_array()?.iter().map(coordinates).collect::<Option<_>>()?;
    Route::new(Line::new(&points, figure(&route["distance"])? / 1_000.0)?, figure(&route["duration"])?)
}

#[async_trait]
impl Router for Osrm {
    async fn route(&self, points: &[Point], avoid: Avoid, asking: Asking<'_>) -> Sourced<Option<Route>> {
        let pairs: Vec<_> = points.iter().map(|point| point.pair(6)).collect();
        let classes = [avoid.tolls.then_some("toll"), avoid.highways.then_some("motorway")];
        let excluded = classes.into_iter().flatten().collect::<Vec<_>>().join(",");
        let request = self.0.request(&format!("route/v1/driving/{}", pairs.join(";"))).key_as("key").uncached();
        let request = request.with("overview", "full").with("geometries", "geojson").with("exclude", &excluded);
        let request = request.with("radiuses", vec![MOST_SNAP_M; points.len()].join(";"));
        let read = |status, body: &Value| match text(&body["code"]) {
            "Ok" => route(&body["routes"][0]).map(|route| Answer::Route(Some(route))).ok_or(Trouble::Garbled),
            "NoRoute" | "NoSegment" => Ok(Answer::Route(None)),
            "InvalidValue" if !excluded.is_empty() => Ok(Answer::CannotExclude),
            _ => Trouble::check(status).and(Err(Trouble::Garbled)),
        };
        match self.0.get(request, asking, read).await? {
            (Answer::Route(route), source) => Ok((route, source)),
            (Answer::CannotExclude, _) => {
                let (route, source) = self.route(points, Avoid::default(), asking).await?;
                Ok((route.map(|route| Route { avoids_as_asked: false, ..route }), source))
            }
        }
    }
}
