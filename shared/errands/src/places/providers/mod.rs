//! The providers that the operator has set up, and which of them serves where.

mod amap;
mod nominatim;
mod open_meteo;
mod osrm;
mod pace;
mod photon;
mod qweather;
mod settings;
mod token;
mod wire;

use std::sync::Arc;

pub(super) use pace::Pace;
use settings::Section;
pub(crate) use settings::Settings;

use super::geo::Point;
use super::ports::{Finder, Forecaster, Provider, Router};

/// One kind of provider, for China and for elsewhere. Where only one is set up, it is asked everywhere.
pub(super) struct ByRegion<T: ?Sized> {
    china: Option<Arc<T>>,
    elsewhere: Option<Arc<T>>,
}

impl<T: ?Sized> ByRegion<T> {
    pub(super) fn at(&self, point: Option<Point>) -> Option<&T> {
        let (china, elsewhere) = (self.china.as_deref(), self.elsewhere.as_deref());
        if point.is_some_and(Point::is_in_china) { china.or(elsewhere) } else { elsewhere.or(china) }
    }
}

pub(crate) struct Providers {
    pub(super) finders: ByRegion<dyn Finder>,
    pub(super) routers: ByRegion<dyn Router>,
    pub(super) forecasters: ByRegion<dyn Forecaster>,
    /// Where a simulated car is until it is given a position.
    pub(super) simulated_position: Point,
}

/// People's Square in Shanghai, and Alexanderplatz in Berlin.
const IN_CHINA: Point = Point { latitude: 31.2323, longitude: 121.4692 };
const ELSEWHERE: Point = Point { latitude: 52.5219, longitude: 13.4132 };

impl Providers {
    /// Reaches no provider. An error names the provider and what is wrong with its settings.
    pub(crate) fn new(settings: Settings) -> Result<Self, String> {
        let open = |provider: Provider, section: Option<Section>| {
            let opened = section.map(|section| section.open(provider)).transpose();
            opened.map_err(|why| format!("{}: {why}", provider.name()))
        };
        let amap = open(Provider::Amap, settings.amap)?.map(|(wire, _)| Arc::new(amap::Amap(wire)));
        let qweather = open(Provider::Qweather, settings.qweather)?;
        let osrm = open(Provider::Osrm, settings.osrm)?;
        let open_meteo = open(Provider::OpenMeteo, settings.open_meteo)?;
        let nominatim = open(Provider::Nominatim, settings.nominatim)?.map(|(wire, _)| nominatim::Nominatim(wire));
        let finder: Option<Arc<dyn Finder>> = match open(Provider::Photon, settings.photon)? {
            Some((wire, _)) => Some(Arc::new(photon::Photon { wire, kinds: nominatim })),
            None => nominatim.map(|nominatim| Arc::new(nominatim) as _),
        };
        if osrm.is_some() && finder.is_none() && amap.is_none() {
            return Err("osrm: it cannot look a destination up, so set up nominatim or photon too".into());
        }
        let usual = if finder.is_some() || (amap.is_none() && qweather.is_none()) { ELSEWHERE } else { IN_CHINA };
        let Point { latitude, longitude } = settings.simulated_position.unwrap_or(usual);
        Ok(Self {
            simulated_position: Point::new(latitude, longitude).ok_or("`simulated_position` is no point on earth")?,
            finders: ByRegion { china: amap.clone().map(|amap| amap as _), elsewhere: finder },
            routers: ByRegion {
                china: amap.map(|amap| amap as _),
                elsewhere: osrm.map(|(wire, _)| Arc::new(osrm::Osrm(wire)) as _),
            },
            forecasters: ByRegion {
                china: qweather.map(|(wire, signer)| Arc::new(qweather::QWeather { wire, signer }) as _),
                elsewhere: open_meteo.map(|(wire, _)| Arc::new(open_meteo::OpenMeteo(wire)) as _),
            },
        })
    }

    /// What errands may name under `needs`.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        let (places, routes) = (self.finders.at(None).is_some(), self.routers.at(None).is_some());
        let all = [("places", places), ("routes", routes), ("weather", self.forecasters.at(None).is_some())];
        all.into_iter().filter_map(|(name, is_set_up)| is_set_up.then_some(name))
    }
}

impl Default for Providers {
    fn default() -> Self {
        fn none<T: ?Sized>() -> ByRegion<T> {
            ByRegion { china: None, elsewhere: None }
        }
        Self { finders: none(), routers: none(), forecasters: none(), simulated_position: ELSEWHERE }
    }
}
