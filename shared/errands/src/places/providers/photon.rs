//! Photon's search of OpenStreetMap.

use async_trait::async_trait;
use glovebox_text::Language;
use serde_json::Value;

use super::nominatim::Nominatim;
use super::wire::{Request, Wire, coordinates, items, joined, text};
use crate::places::geo::Point;
use crate::places::ports::{Around, Asking, Extent, Finder, PAGE, Place, Sourced, Trouble, Wanted};

/// About a city and its outskirts.
const PREFERRED_ZOOM: u8 = 10;

pub(super) struct Photon {
    pub wire: Wire,
    /// For kinds of place, since Photon imports nothing that lacks both a name and a house number.
    pub kinds: Option<Nominatim>,
}

fn places(status: u16, body: &Value) -> Result<Vec<Place>, Trouble> {
    Trouble::check(status)?;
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
        let request = self.wire.request(path).with("lang", if language == Language::En { "en" } else { "" });
        request.with("lat", degrees(|at| at.latitude)).with("lon", degrees(|at| at.longitude)).key_as("key")
    }
}

#[async_trait]
impl Finder for Photon {
    async fn around(&self, around: &Around<'_>, asking: Asking<'_>) -> Sourced<Vec<Place>> {
        let near = |path| self.request(path, Some(around.centre), asking.language);
        let request = match (around.wanted, &self.kinds) {
            (Wanted::Category(_), Some(nominatim)) => return nominatim.around(around, asking).await,
            (Wanted::Category(category), None) => {
                near("reverse").with("osm_tag", category.osm.replace('=', ":")).with("radius", around.radius_km)
            }
            (Wanted::Words(words), _) => {
                near("api").with("q", words).with("bbox", around.centre.square(around.radius_km))
            }
        };
        // It has no pages, and matches by name do not come nearest first.
        self.wire.get(request.with("limit", around.shown.len() + 3 * PAGE), asking, places).await
    }

    fn has_unnamed(&self) -> bool {
        self.kinds.is_some()
    }

    async fn locate(
        &self,
        name: &str,
        extent: Extent,
        near: Option<Point>,
        asking: Asking<'_>,
    ) -> Sourced<Option<Place>> {
        let near = near.filter(|_| extent == Extent::Spot).map(Point::roughly);
        let request = self.request("api", near, asking.language).with("q", name).with("limit", 1);
        let request = if near.is_some() { request.with("zoom", PREFERRED_ZOOM) } else { request };
        let (places, source) = self.wire.get(request, asking, places).await?;
        Ok((places.into_iter().next(), source))
    }
}
