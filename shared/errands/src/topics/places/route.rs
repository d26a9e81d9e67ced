//! Routes the trip that the car's signals ask for.

use super::context::Context;
use super::trip::{CachedTrip, Drive, Pin};
use crate::Result;

/// Generous, since the stored line cuts corners.
pub(super) const ON_ROUTE_KM: f64 = 3.0;
/// How far the car must be beyond a stop for it to count as passed.
const PASSED_KM: f64 = 1.0;

impl Context<'_> {
    /// The cached trip, if it is the one that the signals ask for.
    pub(super) async fn cached_trip(&self) -> Result<Option<CachedTrip>> {
        let Ok(request) = self.route_request() else { return Ok(None) };
        let trip = self.places.trips.get(self.tenant, self.vehicle_id).await?;
        Ok(trip.map(|record| record.body).filter(|trip| trip.request == request))
    }

    /// The route from where the car is now.
    pub(super) async fn drive(&self) -> Result<Drive> {
        self.mark_passed_stops().await?;
        let request = self.route_request()?;
        let notes = self.notes().await?;
        // Fails before any place is looked up.
        self.provider(&self.places.providers.routers, Some(self.position()?))?;
        let mut stops = Vec::new();
        for label in notes.stops_of(&request) {
            stops.push(self.pinned(&notes, &label).await?);
        }
        self.drive_to(self.pinned(&notes, &request.destination).await?, stops).await
    }

    pub(super) async fn drive_to(&self, end: Pin, stops: Vec<Pin>) -> Result<Drive> {
        let start = self.position()?;
        let router = self.provider(&self.places.providers.routers, Some(start))?;
        let points: Vec<_> = [start].into_iter().chain(stops.iter().chain([&end]).map(|pin| pin.place.point)).collect();
        let answer = router.route(&points, self.avoid(), self.options).await;
        let (route, source) = answer.map_err(|error| self.provider_failure(error))?;
        self.cite(&[source]);
        let route = route.ok_or_else(|| self.unknown("trip.no_route", &[("name", &end.place.name)]))?;
        let mut along_km = 0.0_f64;
        let placed = |pin: Pin| {
            along_km = along_km.max(route.line.project(pin.place.point).along_km);
            (pin, along_km)
        };
        Ok(Drive { end, stops: stops.into_iter().map(placed).collect(), route, source })
    }

    async fn mark_passed_stops(&self) -> Result<()> {
        let last = self.cached_trip().await?.and_then(|trip| trip.drive);
        let (Some(last), Ok(position)) = (last, self.position()) else { return Ok(()) };
        let car = last.route.line.project(position);
        for (pin, _) in last.stops.iter().filter(|(_, km)| car.off_km <= ON_ROUTE_KM && km + PASSED_KM < car.along_km) {
            self.update_notes(&|notes| notes.add(Pin { is_passed: true, ..pin.clone() })).await?;
        }
        Ok(())
    }
}
