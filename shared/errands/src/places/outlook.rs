//! The weather along a route, at the times when the car passes.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Step;
use super::geo::Point;
use super::ports::{Sky, Weather};
use super::ride::Ride;
use super::trip::Drive;
use crate::Result;

pub(super) const HOUR_MS: i64 = 3_600_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    bad_skies: Vec<Sky>,
    bad_wind_kmh: f64,
    every_km: f64,
    most_points: u32,
}

pub(super) struct Sample {
    pub km: f64,
    pub at_ms: i64,
    pub weather: Weather,
    point: Point,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Hazard {
    /// None for strong wind.
    pub sky: Option<Sky>,
    pub point: Point,
    pub at_ms: i64,
}

/// The hour that holds a moment. QWeather's first is the next full one.
pub(super) fn hour_at(hours: &[(Timestamp, Weather)], at_ms: i64) -> Option<Weather> {
    let apart = |(start, _): &&(Timestamp, Weather)| (start.as_millisecond() + HOUR_MS / 2 - at_ms).abs();
    hours.iter().filter(|hour| apart(hour) <= 2 * HOUR_MS).min_by_key(apart).map(|(_, weather)| *weather)
}

impl Ride<'_> {
    /// From `from_km` on. It ends before the first point that has no forecast.
    pub(super) async fn outlook(&self, drive: &Drive, from_km: f64) -> Step<Vec<Sample>> {
        let (Settings { every_km, most_points, .. }, rules) = (self.settings("weather")?, self.rules()?);
        let (line, mut samples) = (&drive.route.line, Vec::new());
        for km in (0..most_points).map(|step| line.km().min(from_km + f64::from(step) * every_km)) {
            let (point, at_ms) = (line.at(km), self.now_ms() + drive.ms_between(from_km, km, &rules));
            let forecaster = self.need(self.places.providers.forecasters.at(Some(point)))?;
            let Some(weather) = hour_at(&self.noted(forecaster.hours(point, self.asking).await)?, at_ms) else { break };
            samples.push(Sample { km, at_ms, weather, point });
            if km >= line.km() {
                break;
            }
        }
        Ok(samples)
    }

    /// The first on the way.
    pub(super) fn hazard(&self, samples: &[Sample]) -> Result<Option<Hazard>> {
        let Settings { bad_skies, bad_wind_kmh, .. } = self.settings("weather")?;
        Ok(samples.iter().find_map(|&Sample { at_ms, weather, point, .. }| {
            let sky = Some(weather.sky).filter(|sky| bad_skies.contains(sky));
            (sky.is_some() || weather.wind_kmh >= Some(bad_wind_kmh)).then_some(Hazard { sky, point, at_ms })
        }))
    }

    pub(super) fn warning(&self, hazard: Hazard, ahead_km: f64) -> Result<String> {
        let bad = hazard.sky.map_or_else(|| self.say("weather.strong_wind", &[]), |sky| self.name("weather", sky))?;
        let (distance, when) = (self.distance(ahead_km)?, self.moment(hazard.at_ms)?);
        let reply = if ahead_km < 1.0 { "weather.bad_here" } else { "weather.bad_ahead" };
        self.say(reply, &[("bad", &bad), ("distance", &distance), ("when", &when)])
    }
}
