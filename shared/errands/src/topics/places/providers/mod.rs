//! The providers that the operator has set up, and which of them serves where.

mod amap;
mod client;
mod nominatim;
mod open_meteo;
mod osrm;
mod photon;
mod qweather;
mod settings;
mod token;

use std::sync::Arc;

use settings::Section;
pub(crate) use settings::Settings;

use super::geo::Point;
use super::ports::{Forecaster, Geocoder, Provider, Router};

/// One kind of provider, for China and for elsewhere. If only one is set up, it serves both.
pub(super) struct ByRegion<T: ?Sized> {
    china: Option<Arc<T>>,
    elsewhere: Option<Arc<T>>,
}

impl<T: ?Sized> ByRegion<T> {
    pub(super) fn at(&self, point: Option<Point>) -> Option<&T> {
        let china = self.china.as_deref();
        let elsewhere = self.elsewhere.as_deref();
        if point.is_some_and(Point::is_in_china) { china.or(elsewhere) } else { elsewhere.or(china) }
    }
}

pub(crate) struct Providers {
    pub(super) geocoders: ByRegion<dyn Geocoder>,
    pub(super) routers: ByRegion<dyn Router>,
    pub(super) forecasters: ByRegion<dyn Forecaster>,
    /// Where a simulated car is until it is given a position.
    pub(super) simulated_position: Point,
}

/// People's Square in Shanghai, and Alexanderplatz in Berlin.
const IN_CHINA: Point = Point { latitude: 31.2323, longitude: 121.4692 };
const ELSEWHERE: Point = Point { latitude: 52.5219, longitude: 13.4132 };

impl Providers {
    /// Opens no connection. An error names the provider and what is wrong with its settings.
    pub(crate) fn new(settings: Settings) -> Result<Self, String> {
        let open = |provider: Provider, section: Option<Section>| {
            let opened = section.map(|section| section.open(provider)).transpose();
            opened.map_err(|why| format!("{}: {why}", provider.name()))
        };
        let amap = open(Provider::Amap, settings.amap)?.map(|client| Arc::new(amap::Amap(client)));
        let qweather = open(Provider::Qweather, settings.qweather)?.map(|client| Arc::new(qweather::QWeather(client)));
        let osrm = open(Provider::Osrm, settings.osrm)?.map(|client| Arc::new(osrm::Osrm(client)));
        let meteo = open(Provider::OpenMeteo, settings.open_meteo)?.map(|it| Arc::new(open_meteo::OpenMeteo(it)));
        let nominatim = open(Provider::Nominatim, settings.nominatim)?.map(nominatim::Nominatim);
        let geocoder: Option<Arc<dyn Geocoder>> = match open(Provider::Photon, settings.photon)? {
            Some(client) => Some(Arc::new(photon::Photon { client, kinds: nominatim })),
            None => nominatim.map(|nominatim| Arc::new(nominatim) as _),
        };
        if osrm.is_some() && geocoder.is_none() && amap.is_none() {
            return Err("osrm: it cannot look a destination up, so set up nominatim or photon too".into());
        }
        let usual = if geocoder.is_some() || (amap.is_none() && qweather.is_none()) { ELSEWHERE } else { IN_CHINA };
        let Point { latitude, longitude } = settings.simulated_position.unwrap_or(usual);
        Ok(Self {
            simulated_position: Point::new(latitude, longitude).ok_or("`simulated_position` is no point on earth")?,
            geocoders: ByRegion { china: amap.clone().map(|amap| amap as _), elsewhere: geocoder },
            routers: ByRegion { china: amap.map(|amap| amap as _), elsewhere: osrm.map(|osrm| osrm as _) },
            forecasters: ByRegion { china: qweather.map(|it| it as _), elsewhere: meteo.map(|it| it as _) },
        })
    }

    /// The services that errands may name under `needs`.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        let places = self.geocoders.at(None).is_some();
        let routes = self.routers.at(None).is_some();
        let all = [("places", places), ("routes", routes), ("weather", self.forecasters.at(None).is_some())];
        all.into_iter().filter_map(|(name, is_set_up)| is_set_up.then_some(name))
    }
}

impl Default for Providers {
    fn default() -> Self {
        fn none<T: ?Sized>() -> ByRegion<T> {
            ByRegion { china: None, elsewhere: None }
        }
        Self { geocoders: none(), routers: none(), forecasters: none(), simulated_position: ELSEWHERE }
    }
}
