//! Answers the polls of reminders and notices. They come every second, so the answers use the cached route.

use async_trait::async_trait;
use glovebox_catalog::Report;
use glovebox_text::Language;

use super::Places;
use super::context::Context;
use super::route::ON_ROUTE_KM;
use super::trip::{CachedTrip, Drive};
use crate::{Result, TripAlert, TripSource, VehicleContext};

const ROUTE_TTL_MS: i64 = 5 * 60_000;
/// The wait before routing again after a failure, or after the car has left the route.
const RETRY_MS: i64 = 60_000;
const FORECAST_TTL_MS: i64 = 30 * 60_000;
/// How long the last route is used while the router is down.
const ROUTE_TRUSTED_MS: i64 = 30 * 60_000;

impl Context<'_> {
    /// The trip, and how far along its route the car is. If a provider fails, the last route stays.
    async fn progress(&self) -> Result<Option<(CachedTrip, Drive, f64)>> {
        let (Ok(request), Ok(position)) = (self.route_request(), self.position()) else { return Ok(None) };
        let mut trip = self.cached_trip().await?.unwrap_or(CachedTrip::new(request, None, 0));
        let along = |trip: &CachedTrip| {
            let projection = trip.drive.as_ref().map(|drive| drive.route.line.project(position));
            projection.filter(|projection| projection.off_km <= ON_ROUTE_KM).map(|projection| projection.along_km)
        };
        if !self.is_recent(trip.routed_at_ms, if along(&trip).is_some() { ROUTE_TTL_MS } else { RETRY_MS }) {
            // Stored first, so that the vehicle's other clients do not ask the router too.
            trip.routed_at_ms = self.now_ms();
            self.cache_trip(&trip).await?;
            let last = trip.drive.filter(|last| self.is_recent(last.source.at_ms, ROUTE_TRUSTED_MS));
            trip.drive = unless_stopped(self.drive().await)?.or(last);
            self.update_cache(&trip).await?;
        }
        Ok(along(&trip).zip(trip.drive.clone()).map(|(km, drive)| (trip, drive, km)))
    }

    /// Does nothing if a turn has stored another trip while the provider was being asked.
    async fn update_cache(&self, trip: &CachedTrip) -> Result<()> {
        if self.cached_trip().await?.is_some() { self.cache_trip(trip).await } else { Ok(()) }
    }

    fn short_range(&self, drive: &Drive, from_km: f64) -> Result<Option<TripAlert>> {
        let chargers = drive.chargers(from_km);
        let left_km = drive.route.line.km() - from_km;
        let gap = self.reach(&self.rules()?).and_then(|reach| reach.first_gap(&chargers, left_km));
        let Some((begins_km, length_km)) = gap else { return Ok(None) };
        let next = drive.stops.iter().find(|(pin, km)| pin.is_charger() && *km >= from_km);
        let next = next.map_or(&drive.end, |(pin, _)| pin);
        let text = if begins_km > 0.0 {
            self.say("trip.short_later", &[("name", &drive.end.place.name)])?
        } else {
            let range = self.range()?;
            let values = [("range", &*range), ("distance", &self.distance(length_km)?), ("name", &next.place.name)];
            self.say("trip.short_alert", &values)?
        };
        self.cite(&[drive.source]);
        let text = self.with_sources(Report::done(text))?.say;
        let suggestion = Some(self.say("trip.plan_charging", &[])?);
        Ok(Some(TripAlert { kind: "short_range", key: next.label.clone(), text, suggestion }))
    }

    async fn bad_weather(&self, mut trip: CachedTrip, drive: &Drive, from_km: f64) -> Result<Option<TripAlert>> {
        if !self.is_recent(trip.forecast_at_ms, FORECAST_TTL_MS) {
            let samples = unless_stopped(self.sample_weather(drive, from_km).await)?;
            trip.hazard = samples.as_deref().map(|samples| self.hazard(samples)).transpose()?.flatten();
            trip.forecast_sources = self.used().sources.clone();
            trip.forecast_at_ms = self.now_ms() - if samples.is_some() { 0 } else { FORECAST_TTL_MS - ROUTE_TTL_MS };
            self.update_cache(&trip).await?;
        }
        let Some(hazard) = trip.hazard else { return Ok(None) };
        let projection = drive.route.line.project(hazard.point);
        if projection.off_km > ON_ROUTE_KM || projection.along_km < from_km - ON_ROUTE_KM {
            return Ok(None);
        }
        self.cite(&trip.forecast_sources);
        let text = self.with_sources(Report::done(self.warning(hazard, projection.along_km - from_km)?))?.say;
        let key = format!("{:?} {}", hazard.sky, drive.end.label);
        Ok(Some(TripAlert { kind: "bad_weather", key, text, suggestion: Some(self.say("weather.ask_ahead", &[])?) }))
    }
}

/// A poll has nobody to tell about a provider's failure, which is already logged.
fn unless_stopped<T>(result: Result<T>) -> Result<Option<T>> {
    result.map(Some).or_else(|error| error.into_report().map(|_| None))
}

#[async_trait]
impl TripSource for Places {
    async fn arrival_ms(&self, vehicle: &VehicleContext<'_>) -> Result<Option<i64>> {
        let Some(cx) = Context::for_poll(self, vehicle, Language::En, "trip.arrival") else { return Ok(None) };
        let Some((_, drive, km)) = cx.progress().await? else { return Ok(None) };
        Ok(Some(cx.now_ms() + drive.ms_between(km, drive.route.line.km(), &cx.rules()?)))
    }

    async fn alerts(&self, vehicle: &VehicleContext<'_>, language: Language) -> Result<Vec<TripAlert>> {
        let Some(cx) = Context::for_poll(self, vehicle, language, "trip.arrival") else { return Ok(Vec::new()) };
        let Some((trip, drive, km)) = cx.progress().await? else { return Ok(Vec::new()) };
        let mut alerts = Vec::from_iter(cx.short_range(&drive, km)?);
        if let Some(cx) = Context::for_poll(self, vehicle, language, "weather.by_trip") {
            alerts.extend(cx.bad_weather(trip, &drive, km).await?);
        }
        Ok(alerts)
    }
}
