//! The traits that providers implement. An empty answer is a value, and only a provider's failure is an error.

use async_trait::async_trait;
use glovebox_store::StoreError;
use glovebox_text::Language;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::geo::{Point, Polyline};
use super::rate_limit::RateLimiter;

/// How many places a list holds.
pub(super) const PAGE_SIZE: usize = 5;
const MAX_NAME_CHARS: usize = 60;

/// Shared by all the requests of one errand.
#[derive(Clone, Copy)]
pub(super) struct RequestOptions<'a> {
    pub limiter: &'a RateLimiter,
    pub language: Language,
    pub deadline_ms: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Provider {
    Amap,
    Qweather,
    Nominatim,
    Photon,
    Osrm,
    OpenMeteo,
}

impl Provider {
    /// Its key in the services file.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Amap => "amap",
            Self::Qweather => "qweather",
            Self::Nominatim => "nominatim",
            Self::Photon => "photon",
            Self::Osrm => "osrm",
            Self::OpenMeteo => "open_meteo",
        }
    }

    /// The attribution link that its terms require.
    pub(super) fn credit_url(self) -> Option<&'static str> {
        match self {
            Self::Qweather => Some("https://www.qweather.com"),
            Self::OpenMeteo => Some("https://open-meteo.com"),
            Self::Amap | Self::Nominatim | Self::Photon | Self::Osrm => None,
        }
    }
}

/// Which provider answered, and when.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Source {
    pub provider: Provider,
    pub at_ms: i64,
}

pub(super) type Sourced<T> = Result<(T, Source), ProviderError>;

/// Holds nothing of the request and only a code of the reply, since either may contain a key or a position.
#[derive(Debug, thiserror::Error)]
pub(super) enum ProviderError {
    #[error("{}: {}", .0.name(), .1)]
    Provider(Provider, Failure),
    #[error(transparent)]
    Store(#[from] StoreError),
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("its limit is reached (code {0})")]
    Limited(u32),
    #[error("no request may be sent in time, at the pace that is set or after its last refusal")]
    Throttled,
    #[error("it refused the key or the client (code {0})")]
    Denied(u32),
    #[error("it failed (code {0})")]
    Failed(u32),
    #[error("it did not answer in time")]
    Timeout,
    #[error("it cannot be reached: {0}")]
    Unreachable(String),
    #[error("its reply is too large, or not what its documentation says")]
    BadResponse,
}

impl Failure {
    /// The default meaning of an HTTP status.
    pub(super) fn check(status: u16) -> Result<(), Self> {
        match status {
            200 => Ok(()),
            401 | 403 => Err(Self::Denied(status.into())),
            429 => Err(Self::Limited(status.into())),
            _ => Err(Self::Failed(status.into())),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Place {
    /// The provider's id.
    pub id: String,
    /// Empty for a place without a name, as many chargers and car parks are.
    pub name: String,
    pub address: String,
    pub point: Point,
}

impl Place {
    /// Anyone may edit a map, so its texts are cut to one short line.
    pub(super) fn new(id: String, name: &str, address: &str, point: Point) -> Self {
        let line = |text: &str| {
            let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
            words.collect::<Vec<_>>().join(" ").chars().take(MAX_NAME_CHARS).collect()
        };
        Self { id, name: line(name), address: line(address), point }
    }
}

/// A kind of place, as the providers name it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Category {
    /// An OpenStreetMap tag, as `key=value`.
    pub osm: String,
    /// AMap's type code.
    pub amap: String,
    /// Many of them have no name on the map.
    #[serde(default)]
    pub often_unnamed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SearchTerm {
    Category(Category),
    Words(String),
}

pub(super) struct NearbySearch<'a> {
    pub wanted: &'a SearchTerm,
    pub centre: Point,
    pub radius_km: f64,
    /// The ids of the earlier pages.
    pub shown: &'a [String],
    /// How many of the very nearest must be among the results. With 0, any within the radius will do.
    pub nearest: usize,
    pub options: RequestOptions<'a>,
}

#[derive(Clone, Copy)]
pub(super) struct NameSearch<'a> {
    /// A name or an address.
    pub name: &'a str,
    pub extent: Extent,
    /// Matches near this point are preferred.
    pub near: Option<Point>,
    pub options: RequestOptions<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    /// Somewhere to drive to.
    Spot,
    /// A town or a region, if the name is one.
    Area,
}

#[async_trait]
pub(super) trait Geocoder: Send + Sync {
    /// Includes the next page of places, if any. The caller drops those too far or already shown, and sorts the rest.
    async fn around(&self, around: &NearbySearch<'_>) -> Sourced<Vec<Place>>;

    /// Whether its index includes places without a name.
    fn has_unnamed(&self) -> bool {
        true
    }

    /// The best match, anywhere.
    async fn locate(&self, search: NameSearch<'_>) -> Sourced<Option<Place>>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Avoid {
    pub tolls: bool,
    pub highways: bool,
    pub traffic: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Route {
    pub line: Polyline,
    pub seconds: f64,
    pub knows_traffic: bool,
    /// False if the router could not avoid the tolls or the highways.
    pub avoids_as_asked: bool,
}

impl Route {
    /// `None` if the length or the duration is implausible.
    pub(super) fn new(line: Polyline, seconds: f64) -> Option<Self> {
        let is_plausible = (0.0..50_000.0).contains(&line.km()) && (0.0..30.0 * 86_400.0).contains(&seconds);
        is_plausible.then_some(Self { line, seconds, knows_traffic: false, avoids_as_asked: true })
    }
}

#[async_trait]
pub(super) trait Router: Send + Sync {
    /// Through two or more points, in their order. None if no road joins them.
    async fn route(&self, points: &[Point], avoid: Avoid, options: RequestOptions<'_>) -> Sourced<Option<Route>>;
}

/// From the mildest to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Sky {
    /// A code that is not in the provider's documentation.
    Unknown,
    Clear,
    Cloudy,
    Overcast,
    Haze,
    LightRain,
    Rain,
    Fog,
    Sleet,
    Snow,
    HeavyRain,
    Sandstorm,
    Thunderstorm,
    HeavySnow,
    Hail,
    FreezingRain,
}

/// The weather of a moment, an hour or a day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Weather {
    pub sky: Sky,
    pub low_celsius: f64,
    pub high_celsius: f64,
    pub wind_kmh: Option<f64>,
    /// Of rain or snow, in percent.
    pub chance: Option<f64>,
}

/// Each method returns nothing where the provider has no data.
#[async_trait]
pub(super) trait Forecaster: Send + Sync {
    async fn now(&self, point: Point, options: RequestOptions<'_>) -> Sourced<Option<Weather>>;

    /// At least the next two days, by the start of each hour.
    async fn hours(&self, point: Point, options: RequestOptions<'_>) -> Sourced<Vec<(Timestamp, Weather)>>;

    /// Today and the next six days, by the place's own calendar.
    async fn days(&self, point: Point, options: RequestOptions<'_>) -> Sourced<Vec<(Date, Weather)>>;
}
