//! QWeather's API v7. Within China it takes GCJ-02.

use async_trait::async_trait;
use jiff::Timestamp;
use jiff::civil::Date;
use serde_json::Value;

use super::token::Signer;
use super::wire::{Wire, figure, items, text};
use crate::places::geo::Point;
use crate::places::ports::{Asking, Fault, Forecaster, Provider, Sky, Sourced, Trouble, Weather};

pub(super) struct QWeather {
    pub wire: Wire,
    /// Without it, the key is an API key.
    pub signer: Option<Signer>,
}

fn sky(icon: &Value) -> Sky {
    match figure(icon).unwrap_or_default() as u32 {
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

fn moment(entry: &Value) -> Option<Weather> {
    let (celsius, wind_kmh, chance) = (figure(&entry["temp"])?, figure(&entry["windSpeed"]), figure(&entry["pop"]));
    Some(Weather { sky: sky(&entry["icon"]), low_celsius: celsius, high_celsius: celsius, wind_kmh, chance })
}

fn day(entry: &Value) -> Option<(Date, Weather)> {
    let weather = Weather {
        sky: sky(&entry["iconDay"]).max(sky(&entry["iconNight"])),
        low_celsius: figure(&entry["tempMin"])?,
        high_celsius: figure(&entry["tempMax"])?,
        wind_kmh: figure(&entry["windSpeedDay"]),
        chance: None,
    };
    Some((text(&entry["fxDate"]).parse().ok()?, weather))
}

/// Its first kind of error is a `code` under status 200, and its second a problem document. Both are in use.
fn has_data(status: u16, body: &Value) -> Result<bool, Trouble> {
    let problem = text(&body["error"]["type"]);
    let says = |names: &[&str]| names.iter().any(|name| problem.ends_with(name));
    match (status, figure(&body["code"]).map(|code| code as u16)) {
        (200, Some(204 | 404)) => Ok(false),
        (200, Some(402)) => Err(Trouble::Limited(402)),
        (200, Some(code)) => Trouble::check(code).map(|()| true),
        (400, _) if says(&["no-such-location", "not-found", "data-not-available"]) => Ok(false),
        (403, _) if says(&["no-credit", "overdue"]) => Err(Trouble::Limited(403)),
        _ => Trouble::check(status).and(Err(Trouble::Garbled)),
    }
}

impl QWeather {
    async fn weather<T: Default>(
        &self,
        span: &str,
        point: Point,
        asking: Asking<'_>,
        read: impl Fn(&Value) -> Result<T, Trouble>,
    ) -> Sourced<T> {
        let point = if point.is_in_china() { point.to_gcj() } else { point };
        let request = self.wire.request(&format!("v7/weather/{span}")).with("location", point.pair(2));
        let request = match &self.signer {
            Some(signer) => {
                let token = signer.token().map_err(|trouble| Fault::Provider(Provider::Qweather, trouble))?;
                request.header("authorization", format!("Bearer {token}"))
            }
            None => request.key_in("x-qw-api-key"),
        };
        let read = |status, body: &Value| if has_data(status, body)? { read(body) } else { Ok(T::default()) };
        self.wire.get(request, asking, read).await
    }
}

#[async_trait]
impl Forecaster for QWeather {
    async fn now(&self, point: Point, asking: Asking<'_>) -> Sourced<Option<Weather>> {
        self.weather("now", point, asking, |body| moment(&body["now"]).map(Some).ok_or(Trouble::Garbled)).await
    }

    async fn hours(&self, point: Point, asking: Asking<'_>) -> Sourced<Vec<(Timestamp, Weather)>> {
        let hour = |entry: &Value| Some((text(&entry["fxTime"]).parse().ok()?, moment(entry)?));
        self.weather("72h", point, asking, |body| items(&body["hourly"], hour)).await
    }

    async fn days(&self, point: Point, asking: Asking<'_>) -> Sourced<Vec<(Date, Weather)>> {
        self.weather("7d", point, asking, |body| items(&body["daily"], day)).await
    }
}
