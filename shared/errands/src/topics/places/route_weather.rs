//! The weather along a route, at the times when the car passes.

use jiff::Timestamp;
use serde::Deserialize;

use super::context::Context;
use super::geo::Point;
use super::ports::{Sky, Weather};
use super::trip::{Drive, Hazard};
use crate::Result;
use crate::common::clock::HOUR_MS;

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

/// The forecast for the hour of `at_ms`, or a nearby one: QWeather's list starts at the next full hour.
pub(super) fn hour_at(hours: &[(Timestamp, Weather)], at_ms: i64) -> Option<Weather> {
    let apart = |(start, _): &&(Timestamp, Weather)| (start.as_millisecond() + HOUR_MS / 2 - at_ms).abs();
    hours.iter().filter(|hour| apart(hour) <= 2 * HOUR_MS).min_by_key(apart).map(|(_, weather)| *weather)
}

impl Context<'_> {
    /// Samples the route from `from_km`, up to the first point that has no forecast.
    pub(super) async fn sample_weather(&self, drive: &Drive, from_km: f64) -> Result<Vec<Sample>> {
        let Settings { every_km, most_points, .. } = self.phrases.settings("weather")?;
        let rules = self.rules()?;
        let line = &drive.route.line;
        let mut samples = Vec::new();
        for km in (0..most_points).map(|step| line.km().min(from_km + f64::from(step) * every_km)) {
            let point = line.at(km);
            let at_ms = self.now_ms() + drive.ms_between(from_km, km, &rules);
            let forecaster = self.provider(&self.places.providers.forecasters, Some(point))?;
            let hours = self.accept(forecaster.hours(point, self.options).await)?;
            let Some(weather) = hour_at(&hours, at_ms) else { break };
            samples.push(Sample { km, at_ms, weather, point });
            if km >= line.km() {
                break;
            }
        }
        Ok(samples)
    }

    /// The first bad weather on the way.
    pub(super) fn hazard(&self, samples: &[Sample]) -> Result<Option<Hazard>> {
        let Settings { bad_skies, bad_wind_kmh, .. } = self.phrases.settings("weather")?;
        Ok(samples.iter().find_map(|&Sample { at_ms, weather, point, .. }| {
            let sky = Some(weather.sky).filter(|sky| bad_skies.contains(sky));
            (sky.is_some() || weather.wind_kmh >= Some(bad_wind_kmh)).then_some(Hazard { sky, point, at_ms })
        }))
    }

    pub(super) fn warning(&self, hazard: Hazard, ahead_km: f64) -> Result<String> {
        let bad = hazard.sky.map_or_else(|| self.say("weather.strong_wind", &[]), |sky| self.name("weather", sky))?;
        let distance = self.distance(ahead_km)?;
        let when = self.moment(hazard.at_ms)?;
        let reply = if ahead_km < 1.0 { "weather.bad_here" } else { "weather.bad_ahead" };
        self.say(reply, &[("bad", &bad), ("distance", &distance), ("when", &when)])
    }
}
