//! What is stored about a vehicle's trip. The car's signals name its places, and these records locate them.

use serde::{Deserialize, Serialize};

use super::geo::Point;
use super::planner::ChargingRules;
use super::ports::{Avoid, Place, Route, Sky, Source};

pub(super) const DESTINATION: &str = "nav.destination";
pub(super) const STOPS: &str = "nav.waypoints";
pub(super) const CHARGER: &str = "charger";
/// Room for the stops and the destinations of two routes.
const MAX_PINS: usize = 34;

/// What the car's signals ask for.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct RouteRequest {
    pub destination: String,
    pub stops: Vec<String>,
    pub avoid: Avoid,
}

/// The place that a destination's or a stop's label means.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Pin {
    pub label: String,
    pub place: Place,
    pub kind: Option<String>,
    /// For a charging stop that was planned: the destination that needed it.
    pub planned_for: Option<String>,
    /// A stop that the car has left behind, and may still list.
    pub is_passed: bool,
    pub at_ms: i64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct TripNotes {
    /// Latest first.
    pub pins: Vec<Pin>,
    /// A destination, and when the driver must be there.
    pub deadline: Option<(String, i64)>,
    /// The charging stops that wait for a yes.
    pub offered: Vec<Pin>,
    /// The id of a turn that is about to set a destination, and that destination.
    pub starting: Option<(String, String)>,
    /// The id of the last turn that changed the stops.
    pub stops_changed_by: Option<String>,
    /// The id of the call that last announced the route.
    pub told_by: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Drive {
    pub end: Pin,
    /// Each with its kilometres along the route.
    pub stops: Vec<(Pin, f64)>,
    pub route: Route,
    pub source: Source,
}

/// The providers' last answers, cached for polling.
#[derive(Serialize, Deserialize)]
pub(super) struct CachedTrip {
    #[serde(rename = "wish")]
    pub request: RouteRequest,
    pub drive: Option<Drive>,
    pub routed_at_ms: i64,
    pub hazard: Option<Hazard>,
    pub forecast_at_ms: i64,
    pub forecast_sources: Vec<Source>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Hazard {
    /// None for strong wind.
    pub sky: Option<Sky>,
    pub point: Point,
    pub at_ms: i64,
}

impl CachedTrip {
    pub(super) fn new(request: RouteRequest, drive: Option<Drive>, routed_at_ms: i64) -> Self {
        Self { request, drive, routed_at_ms, hazard: None, forecast_at_ms: 0, forecast_sources: Vec::new() }
    }
}

impl Pin {
    pub(super) fn new(label: String, place: Place, kind: Option<String>, at_ms: i64) -> Self {
        Self { label, place, kind, planned_for: None, is_passed: false, at_ms }
    }

    pub(super) fn is_charger(&self) -> bool {
        self.kind.as_deref() == Some(CHARGER)
    }
}

impl TripNotes {
    pub(super) fn pin(&self, label: &str) -> Option<&Pin> {
        self.pins.iter().find(|pin| pin.label == label)
    }

    pub(super) fn add(&mut self, pin: Pin) {
        self.pins.retain(|old| old.label != pin.label);
        self.pins.insert(0, pin);
        self.pins.truncate(MAX_PINS);
    }

    /// Drops every place that is not among `labels`.
    pub(super) fn retain_labels(mut self, labels: &[&str]) -> Self {
        let is_kept = |label: &String| labels.contains(&label.as_str());
        self.pins.retain(|pin| is_kept(&pin.label));
        for pin in &mut self.pins {
            pin.planned_for.take_if(|end| !is_kept(end));
        }
        self.offered.retain(|pin| pin.planned_for.as_ref().is_some_and(is_kept));
        self.deadline.take_if(|(end, _)| !is_kept(end));
        Self { starting: None, ..self }
    }

    /// The stops, without those that were passed and the chargers planned for another destination.
    pub(super) fn stops_of(&self, request: &RouteRequest) -> Vec<String> {
        let stands =
            |pin: &Pin| !pin.is_passed && pin.planned_for.as_ref().is_none_or(|end| *end == request.destination);
        request.stops.iter().filter(|label| self.pin(label).is_none_or(stands)).cloned().collect()
    }
}

impl Drive {
    /// The kilometres from `from_km` to each charging stop ahead.
    pub(super) fn chargers(&self, from_km: f64) -> Vec<f64> {
        let ahead = self.stops.iter().filter(|(pin, km)| pin.is_charger() && *km >= from_km);
        ahead.map(|(_, km)| km - from_km).collect()
    }

    /// The travel time between two points of the route, including any charging stops.
    pub(super) fn ms_between(&self, from_km: f64, to_km: f64, rules: &ChargingRules) -> i64 {
        let share = if self.route.line.km() > 0.0 { (to_km - from_km) / self.route.line.km() } else { 0.0 };
        let charges = self.chargers(from_km).into_iter().filter(|km| from_km + km < to_km).count();
        ((self.route.seconds * share + charges as f64 * rules.minutes_per_stop * 60.0) * 1_000.0) as i64
    }
}
