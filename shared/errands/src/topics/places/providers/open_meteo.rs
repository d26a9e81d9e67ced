//! Open-Meteo's forecast.

use async_trait::async_trait;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;
use serde_json::Value;

use super::client::{ProviderClient, number, text};
use crate::topics::places::geo::Point;
use crate::topics::places::ports::{Failure, Forecaster, RequestOptions, Sky, Sourced, Weather};

pub(super) struct OpenMeteo(pub ProviderClient);

/// The WMO's codes.
fn sky(code: f64) -> Sky {
    match code as u32 {
        0 | 1 => Sky::Clear,
        2 => Sky::Cloudy,
        3 => Sky::Overcast,
        45 | 48 => Sky::Fog,
        51 | 53 | 55 | 61 | 80 => Sky::LightRain,
        63 | 81 => Sky::Rain,
        65 | 82 => Sky::HeavyRain,
        56 | 57 | 66 | 67 => Sky::FreezingRain,
        71 | 73 | 77 | 85 => Sky::Snow,
        75 | 86 => Sky::HeavySnow,
        95 => Sky::Thunderstorm,
        96 | 99 => Sky::Hail,
        _ => Sky::Unknown,
    }
}

/// The weather of a moment, an hour or a day. `None` where the model has no data.
fn weather<'a>(value: impl Fn(&str) -> &'a Value) -> Option<Weather> {
    let either = |name: &str, daily: &str| number(value(name)).or_else(|| number(value(&format!("{name}_{daily}"))));
    Some(Weather {
        sky: sky(number(value("weather_code"))?),
        low_celsius: either("temperature_2m", "min")?,
        high_celsius: either("temperature_2m", "max")?,
        wind_kmh: either("wind_speed_10m", "max"),
        chance: either("precipitation_probability", "max"),
    })
}

/// A table comes as one list for each variable.
fn rows<T>(table: &Value, time: impl Fn(&str) -> Option<T>) -> Option<Vec<(T, Weather)>> {
    let times: Vec<_> = table["time"].as_array()?.iter().map(|at| time(text(at))).collect::<Option<_>>()?;
    Some(times.into_iter().enumerate().filter_map(|(row, at)| Some((at, weather(|name| &table[name][row])?))).collect())
}

impl OpenMeteo {
    async fn forecast<T>(
        &self,
        point: Point,
        (part, variables, days): (&str, &str, u8),
        options: RequestOptions<'_>,
        read: impl Fn(&Value) -> Option<T>,
    ) -> Sourced<T> {
        let Point { latitude, longitude } = point.rounded();
        let request = self.0.request("v1/forecast").with("latitude", latitude).with("longitude", longitude);
        let request = request.with(part, variables).with("forecast_days", days).with("timezone", "auto");
        let read = |status, body: &Value| {
            Failure::check(status)?;
            if body["error"] == true {
                Err(Failure::Failed(status.into()))
            } else {
                read(body).ok_or(Failure::BadResponse)
            }
        };
        self.0.get(request, options, read).await
    }
}

#[async_trait]
impl Forecaster for OpenMeteo {
    async fn now(&self, point: Point, options: RequestOptions<'_>) -> Sourced<Option<Weather>> {
        let wanted = ("current", "weather_code,temperature_2m,wind_speed_10m", 1);
        self.forecast(point, wanted, options, |body| body.get("current").map(|now| weather(|name| &now[name]))).await
    }

    async fn hours(&self, point: Point, options: RequestOptions<'_>) -> Sourced<Vec<(Timestamp, Weather)>> {
        let wanted = ("hourly", "weather_code,temperature_2m,wind_speed_10m,precipitation_probability", 4);
        let read = |body: &Value| {
            let offset = Offset::from_seconds(number(&body["utc_offset_seconds"])? as i32).ok()?;
            rows(&body["hourly"], |local| offset.to_timestamp(local.parse::<DateTime>().ok()?).ok())
        };
        self.forecast(point, wanted, options, read).await
    }

    async fn days(&self, point: Point, options: RequestOptions<'_>) -> Sourced<Vec<(Date, Weather)>> {
        let variables =
            "weather_code,temperature_2m_min,temperature_2m_max,wind_speed_10m_max,precipitation_probability_max";
        self.forecast(point, ("daily", variables, 7), options, |body| rows(&body["daily"], |day| day.parse().ok()))
            .await
    }
}
