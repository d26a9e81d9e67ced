//! The route that a car follows. The car's signals say where it goes; the store adds where those words lie on the map.

use glovebox_store::DAY_MS;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Step;
use super::charging::{Reach, Rules};
use super::lookup::CHARGER;
use super::outlook::Hazard;
use super::ports::{Avoid, Extent, Place, Route, Source};
use super::ride::{Halt, Ride};
use super::stops::{DESTINATION, STOPS};
use crate::Result;

/// A route's stops and its destination, twice over.
const MOST_PINS: usize = 34;
/// The stored line cuts corners.
pub(super) const ON_THE_ROUTE_KM: f64 = 3.0;
const PASSED_KM: f64 = 1.0;

/// What the car's signals ask for.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Wish {
    pub destination: String,
    pub stops: Vec<String>,
    pub avoid: Avoid,
}

/// Where the text of a signal lies.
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
pub(super) struct Notes {
    /// Latest first.
    pub pins: Vec<Pin>,
    /// A destination, and when the driver must be there.
    pub deadline: Option<(String, i64)>,
    /// The charging stops that wait for a yes.
    pub offered: Vec<Pin>,
    /// A turn that is about to set this destination, and will then tell of the route.
    pub starting: Option<(String, String)>,
    /// The last turn that handed on a change of the stops.
    pub stops_changed_by: Option<String>,
    /// The call that last told of the route.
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

/// The last answers of the providers, for whoever polls.
#[derive(Serialize, Deserialize)]
pub(super) struct Trip {
    pub wish: Wish,
    pub drive: Option<Drive>,
    pub routed_at_ms: i64,
    pub hazard: Option<Hazard>,
    pub forecast_at_ms: i64,
    pub forecast_sources: Vec<Source>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    charging: Rules,
}

impl Trip {
    pub(super) fn new(wish: Wish, drive: Option<Drive>, routed_at_ms: i64) -> Self {
        Self { wish, drive, routed_at_ms, hazard: None, forecast_at_ms: 0, forecast_sources: Vec::new() }
    }
}

impl Pin {
    pub(super) fn is_a_charger(&self) -> bool {
        self.kind.as_deref() == Some(CHARGER)
    }
}

impl Notes {
    pub(super) fn pin(&self, label: &str) -> Option<&Pin> {
        self.pins.iter().find(|pin| pin.label == label)
    }

    pub(super) fn add(&mut self, pin: Pin) {
        self.pins.retain(|old| old.label != pin.label);
        self.pins.insert(0, pin);
        self.pins.truncate(MOST_PINS);
    }

    /// Without any other place.
    pub(super) fn only_of(mut self, labels: &[&str]) -> Self {
        let is_kept = |label: &String| labels.contains(&label.as_str());
        self.pins.retain(|pin| is_kept(&pin.label));
        for pin in &mut self.pins {
            pin.planned_for.take_if(|end| !is_kept(end));
        }
        self.offered.retain(|pin| pin.planned_for.as_ref().is_some_and(is_kept));
        self.deadline.take_if(|(end, _)| !is_kept(end));
        Self { starting: None, ..self }
    }

    /// The stops, less those passed and the chargers that were planned for another destination.
    pub(super) fn stops_of(&self, wish: &Wish) -> Vec<String> {
        let stands = |pin: &Pin| !pin.is_passed && pin.planned_for.as_ref().is_none_or(|end| *end == wish.destination);
        wish.stops.iter().filter(|label| self.pin(label).is_none_or(stands)).cloned().collect()
    }
}

impl Drive {
    /// The kilometres from `from_km` to each charging stop ahead.
    pub(super) fn chargers(&self, from_km: f64) -> Vec<f64> {
        let ahead = self.stops.iter().filter(|(pin, km)| pin.is_a_charger() && *km >= from_km);
        ahead.map(|(_, km)| km - from_km).collect()
    }

    /// From one kilometre to another, with the allowance for each charging stop between them.
    pub(super) fn ms_between(&self, from_km: f64, to_km: f64, rules: &Rules) -> i64 {
        let share = if self.route.line.km() > 0.0 { (to_km - from_km) / self.route.line.km() } else { 0.0 };
        let charges = self.chargers(from_km).into_iter().filter(|km| from_km + km < to_km).count();
        ((self.route.seconds * share + charges as f64 * rules.minutes_per_stop * 60.0) * 1_000.0) as i64
    }
}

impl Ride<'_> {
    pub(super) fn is_navigating(&self) -> bool {
        self.is_on("nav.active") && self.car.get(DESTINATION).is_some_and(Value::is_string)
    }

    fn is_on(&self, signal: &str) -> bool {
        self.car.get(signal) == Some(&Value::Bool(true))
    }

    pub(super) fn stops(&self) -> Vec<String> {
        let stops = self.car.get(STOPS).and_then(Value::as_array).into_iter().flatten();
        stops.filter_map(|stop| Some(stop.as_str()?.into())).collect()
    }

    pub(super) fn wish(&self) -> Step<Wish> {
        let destination = self.car.get(DESTINATION).and_then(Value::as_str).filter(|_| self.is_navigating());
        let destination = destination.ok_or_else(|| self.unknown("places.no_trip", &[]))?.into();
        Ok(Wish { destination, stops: self.stops(), avoid: self.avoid() })
    }

    fn avoid(&self) -> Avoid {
        let [tolls, highways, traffic] =
            ["nav.avoid_tolls", "nav.avoid_highways", "nav.avoid_traffic"].map(|signal| self.is_on(signal));
        Avoid { tolls, highways, traffic }
    }

    pub(super) fn rules(&self) -> Result<Rules> {
        Ok(self.settings::<Settings>("trip")?.charging)
    }

    /// None if the car does not report its range.
    pub(super) fn reach(&self, rules: &Rules) -> Option<Reach> {
        Some(Reach::new(
            self.number("battery.range")?,
            self.number("battery.level"),
            self.number("charge.limit"),
            rules,
        ))
    }

    pub(super) async fn notes(&self) -> Result<Notes> {
        let notes = self.places.notes.get(self.tenant, self.vehicle).await?;
        Ok(self.current(notes.map(|record| record.body)))
    }

    /// Without the pins of earlier days: "the station" may be another by now.
    fn current(&self, notes: Option<Notes>) -> Notes {
        let mut notes = notes.unwrap_or_default();
        notes.pins.retain(|pin| self.is_recent(pin.at_ms, DAY_MS));
        notes
    }

    pub(super) async fn note(&self, change: impl Fn(&mut Notes)) -> Result<()> {
        let changed = |notes| {
            let mut notes = self.current(notes);
            change(&mut notes);
            notes
        };
        if self.may_write {
            self.places.notes.update(self.tenant, self.vehicle, Some(self.now_ms() + DAY_MS), changed).await?;
        }
        Ok(())
    }

    pub(super) async fn keep(&self, trip: &Trip) -> Result<()> {
        if self.may_write {
            self.places.trips.set(self.tenant, self.vehicle, trip, Some(self.now_ms() + DAY_MS)).await?;
        }
        Ok(())
    }

    pub(super) fn pin(&self, label: String, place: Place, kind: Option<String>) -> Pin {
        Pin { label, place, kind, planned_for: None, is_passed: false, at_ms: self.now_ms() }
    }

    /// Looks the text of a signal up, unless that has been done.
    pub(super) async fn pinned(&self, notes: &Notes, label: &str) -> Step<Pin> {
        if let Some(pin) = notes.pin(label) {
            return Ok(pin.clone());
        }
        let thing = self.thing(label)?;
        let pin = self.pin(label.into(), self.locate(&thing, Extent::Spot, None).await?, thing.kind);
        self.note(|notes| notes.add(pin.clone())).await?;
        Ok(pin)
    }

    async fn note_passed_stops(&self) -> Result<()> {
        let (Some(last), Ok(position)) = (self.last_drive().await?, self.position()) else { return Ok(()) };
        let car = last.route.line.beside(position);
        for (pin, _) in
            last.stops.iter().filter(|(_, km)| car.off_km <= ON_THE_ROUTE_KM && km + PASSED_KM < car.along_km)
        {
            self.note(|notes| notes.add(Pin { is_passed: true, ..pin.clone() })).await?;
        }
        Ok(())
    }

    /// The route from where the car is now, as its signals ask.
    pub(super) async fn drive(&self) -> Step<Drive> {
        self.note_passed_stops().await?;
        let (wish, notes) = (self.wish()?, self.notes().await?);
        self.need(self.places.providers.routers.at(Some(self.position()?)))?;
        let mut stops = Vec::new();
        for label in notes.stops_of(&wish) {
            stops.push(self.pinned(&notes, &label).await?);
        }
        self.drive_to(self.pinned(&notes, &wish.destination).await?, stops).await
    }

    pub(super) async fn drive_to(&self, end: Pin, stops: Vec<Pin>) -> Step<Drive> {
        let start = self.position()?;
        let router = self.need(self.places.providers.routers.at(Some(start)))?;
        let points: Vec<_> = [start].into_iter().chain(stops.iter().chain([&end]).map(|pin| pin.place.point)).collect();
        let (route, source) = router.route(&points, self.avoid(), self.asking).await.map_err(Halt::Fault)?;
        self.cite(&[source]);
        let route = route.ok_or_else(|| self.unknown("trip.no_route", &[("name", &end.place.name)]))?;
        let mut along_km = 0.0_f64;
        let placed = |pin: Pin| {
            along_km = along_km.max(route.line.beside(pin.place.point).along_km);
            (pin, along_km)
        };
        Ok(Drive { end, stops: stops.into_iter().map(placed).collect(), route, source })
    }
}
