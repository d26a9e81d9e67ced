//! Photon's search of OpenStreetMap.

use async_trait::async_trait;
use glovebox_text::Language;
use serde_json::Value;

use super::client::{ProviderClient, Request, coordinates, items, joined, text};
use super::nominatim::Nominatim;
use crate::topics::places::geo::Point;
use crate::topics::places::ports::{
    Extent, Failure, Geocoder, NameSearch, NearbySearch, PAGE_SIZE, Place, SearchTerm, Sourced,
};

/// About a city and its outskirts.
const PREFERRED_ZOOM: u8 = 10;

pub(super) struct Photon {
    pub client: ProviderClient,
    /// For kinds of place, since Photon imports nothing that lacks both a name and a house number.
    pub kinds: Option<Nominatim>,
}

fn places(status: u16, body: &Value) -> Result<Vec<Place>, Failure> {
    Failure::check(status)?;
    items(&body["features"], |feature| {
        let about = &feature["properties"];
        let street = joined([&about["housenumber"], &about["street"]], " ");
        let address = joined([&street.into(), about.get("city").unwrap_or(&about["state"])], ", ");
        let id = format!("{}{}", text(&about["osm_type"]), about["osm_id"].as_u64()?);
        Some(Place::new(id, text(&about["name"]), &address, coordinates(&feature["geometry"]["coordinates"])?))
    })
}

impl Photon {
    /// A server refuses a language that it has not imported, and few have Chinese. With none, names are the local ones.
    fn request(&self, path: &str, near: Option<Point>, language: Language) -> Request {
        let degrees = |of: fn(Point) -> f64| near.map(|point| format!("{:.4}", of(point))).unwrap_or_default();
        let request = self.client.request(path).with("lang", if language == Language::En { "en" } else { "" });
        request.with("lat", degrees(|at| at.latitude)).with("lon", degrees(|at| at.longitude))
    }
}

#[async_trait]
impl Geocoder for Photon {
    async fn around(&self, around: &NearbySearch<'_>) -> Sourced<Vec<Place>> {
        let near = |path| self.request(path, Some(around.centre), around.options.language);
        let request = match (around.wanted, &self.kinds) {
            (SearchTerm::Category(_), Some(nominatim)) => return nominatim.around(around).await,
            (SearchTerm::Category(category), None) => {
                near("reverse").with("osm_tag", category.osm.replace('=', ":")).with("radius", around.radius_km)
            }
            (SearchTerm::Words(words), _) => {
                near("api").with("q", words).with("bbox", around.centre.bounding_box(around.radius_km))
            }
        };
        // It has no pages, and matches by name do not come nearest first.
        self.client.get(request.with("limit", around.shown.len() + 3 * PAGE_SIZE), around.options, places).await
    }

    fn has_unnamed(&self) -> bool {
        self.kinds.is_some()
    }

    async fn locate(&self, search: NameSearch<'_>) -> Sourced<Option<Place>> {
        let near = search.near.filter(|_| search.extent == Extent::Spot).map(Point::rounded);
        let request = self.request("api", near, search.options.language).with("q", search.name).with("limit", 1);
        let request = if near.is_some() { request.with("zoom", PREFERRED_ZOOM) } else { request };
        let (places, source) = self.client.get(request, search.options, places).await?;
        Ok((places.into_iter().next(), source))
    }
}
