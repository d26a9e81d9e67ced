//! QWeather's weather API v1. Within China it takes GCJ-02.

use async_trait::async_trait;
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::client::{ProviderClient, Request, items, number, text};
use crate::topics::places::geo::Point;
use crate::topics::places::ports::{Failure, Forecaster, RequestOptions, Sky, Sourced, Weather};

pub(super) struct QWeather(pub ProviderClient);

fn sky(period: &Value) -> Sky {
    match number(&period["condition"]["code"]).unwrap_or_default() as u32 {
        100 | 102 | 150 | 152 => Sky::Clear,
        101 | 103 | 151 | 153 => Sky::Cloudy,
        104 => Sky::Overcast,
        305 | 309 => Sky::LightRain,
        300 | 306 | 314 | 350 | 399 => Sky::Rain,
        301 | 307 | 308 | 310..=312 | 315..=318 | 351 => Sky::HeavyRain,
        302 | 303 => Sky::Thunderstorm,
        304 => Sky::Hail,
        313 => Sky::FreezingRain,
        400 | 401 | 407 | 408 | 457 | 499 => Sky::Snow,
        402 | 403 | 409 | 410 => Sky::HeavySnow,
        404..=406 | 456 => Sky::Sleet,
        501 | 509 | 510 | 514 | 515 => Sky::Fog,
        500 | 502..=504 | 511..=513 => Sky::Haze,
        507 | 508 => Sky::Sandstorm,
        _ => Sky::Unknown,
    }
}

/// `None` if the value is in another unit.
fn quantity(measure: &Value, unit: &str) -> Option<f64> {
    number(&measure["value"]).filter(|_| measure["unit"] == unit)
}

fn wind_kmh(period: &Value) -> Option<f64> {
    quantity(&period["wind"]["speed"], "m/s").map(|speed| speed * 3.6)
}

/// In percent, from a share of one.
fn chance(period: &Value) -> Option<f64> {
    number(&period["precipitation"]["probability"]).map(|share| (share * 100.0).round())
}

fn moment(entry: &Value) -> Option<Weather> {
    let sky = sky(entry);
    let celsius = quantity(&entry["temperature"], "°C")?;
    Some(Weather { sky, low_celsius: celsius, high_celsius: celsius, wind_kmh: wind_kmh(entry), chance: chance(entry) })
}

fn day(entry: &Value) -> Option<(Date, Weather)> {
    let halves = [&entry["daytime"], &entry["nighttime"]];
    let highest = |of: fn(&Value) -> Option<f64>| halves.into_iter().filter_map(of).reduce(f64::max);
    let weather = Weather {
        sky: sky(halves[0]).max(sky(halves[1])),
        low_celsius: quantity(&entry["temperatureMin"], "°C")?,
        high_celsius: quantity(&entry["temperatureMax"], "°C")?,
        wind_kmh: highest(wind_kmh),
        chance: highest(chance),
    };
    Some((date(text(&entry["forecastStartTime"]))?, weather))
}

/// The date of a local midnight. In UTC that may fall on the day before, so noon is used.
fn date(start: &str) -> Option<Date> {
    let noon = || start.parse::<Timestamp>().ok()?.checked_add(SignedDuration::from_hours(12)).ok();
    start.parse().ok().or_else(|| Some(Offset::UTC.to_datetime(noon()?).date()))
}

/// An error is a problem document, with its own status.
fn has_data(status: u16, body: &Value) -> Result<bool, Failure> {
    let problem = text(&body["error"]["type"]);
    let says = |names: &[&str]| names.iter().any(|name| problem.ends_with(name));
    match status {
        400 if says(&["no-such-location", "not-found", "data-not-available"]) => Ok(false),
        403 if says(&["no-credit", "overdue"]) => Err(Failure::Limited(403)),
        _ => Failure::check(status).map(|()| true),
    }
}

impl QWeather {
    fn request(&self, span: &str, point: Point) -> Request {
        let Point { latitude, longitude } = if point.is_in_china() { point.to_gcj() } else { point };
        self.0.request(&format!("weather/v1/{span}/{latitude:.2}/{longitude:.2}")).with("localTime", true)
    }

    async fn weather<T: Default>(
        &self,
        request: Request,
        options: RequestOptions<'_>,
        read: impl Fn(&Value) -> Result<T, Failure>,
    ) -> Sourced<T> {
        let read = |status, body: &Value| if has_data(status, body)? { read(body) } else { Ok(T::default()) };
        self.0.get(request, options, read).await
    }
}

#[async_trait]
impl Forecaster for QWeather {
    async fn now(&self, point: Point, options: RequestOptions<'_>) -> Sourced<Option<Weather>> {
        self.weather(self.request("current", point), options, |body| moment(body).map(Some).ok_or(Failure::BadResponse))
            .await
    }

    async fn hours(&self, point: Point, options: RequestOptions<'_>) -> Sourced<Vec<(Timestamp, Weather)>> {
        let hour = |entry: &Value| Some((text(&entry["forecastTime"]).parse().ok()?, moment(entry)?));
        self.weather(self.request("hourly", point).with("hours", 72), options, |body| items(&body["hours"], hour)).await
    }

    async fn days(&self, point: Point, options: RequestOptions<'_>) -> Sourced<Vec<(Date, Weather)>> {
        self.weather(self.request("daily", point).with("days", 7), options, |body| items(&body["days"], day)).await
    }
}
