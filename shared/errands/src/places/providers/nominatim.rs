//! Nominatim's search of OpenStreetMap.

use async_trait::async_trait;
use glovebox_core::Language;
use serde_json::Value;

use super::wire::{Request, Wire, figure, items, joined, text};
use crate::places::geo::Point;
use crate::places::ports::{Around, Asking, Extent, Finder, Place, Sourced, Trouble, Wanted};

/// It ranks by importance, so the nearest are picked from as many as it gives.
const MOST_RESULTS: usize = 40;
const PREFERRED_KM: f64 = 50.0;

pub(super) struct Nominatim(pub Wire);

fn places(status: u16, body: &Value) -> Result<Vec<Place>, Trouble> {
    Trouble::check(status)?;
    if let Some(error) = body.get("error") {
        return Err(Trouble::Failed(figure(&error["code"]).map_or(status.into(), |code| code as u32)));
    }
    items(body, |found| {
        let address = &found["address"];
        let street = joined([&address["house_number"], &address["road"]], " ");
        let town = ["city", "town", "village", "state"].iter().find_map(|kind| address.get(kind));
        let address = joined([&street.into(), town.unwrap_or(&Value::Null)], ", ");
        let point = Point::new(figure(&found["lat"])?, figure(&found["lon"])?)?;
        Some(Place::new(figure(&found["place_id"])?.to_string(), text(&found["name"]), &address, point))
    })
}

impl Nominatim {
    fn search(&self, query: &str, language: Language) -> Request {
        let request = self.0.request("search").with("q", query).with("format", "jsonv2").with("addressdetails", 1);
        request.with("accept-language", if language == Language::Zh { "zh-Hans,zh,en" } else { "en" }).key_as("key")
    }
}

#[async_trait]
impl Finder for Nominatim {
    async fn around(&self, around: &Around<'_>, asking: Asking<'_>) -> Sourced<Vec<Place>> {
        let request = match around.wanted {
            Wanted::Category(category) => self.search(&format!("[{}]", category.osm), asking.language),
            Wanted::Words(words) => self.search(words, asking.language),
        };
        let request = request.with("viewbox", around.centre.square(around.radius_km)).with("bounded", 1);
        let request = request.with("limit", MOST_RESULTS).with("exclude_place_ids", around.shown.join(","));
        self.0.get(request, asking, places).await
    }

    async fn locate(
        &self,
        name: &str,
        extent: Extent,
        near: Option<Point>,
        asking: Asking<'_>,
    ) -> Sourced<Option<Place>> {
        // Near the car, a restaurant called Paris would outrank the city.
        let near = near.filter(|_| extent == Extent::Spot).map(|point| point.roughly().square(PREFERRED_KM));
        let request = self.search(name, asking.language).with("viewbox", near.unwrap_or_default()).with("limit", 1);
        let (places, source) = self.0.get(request, asking, places).await?;
        Ok((places.into_iter().next(), source))
    }
}
