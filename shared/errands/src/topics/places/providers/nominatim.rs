//! Nominatim's search of OpenStreetMap.
//!
//! A search in a box returns an arbitrary 40 of its matches, and finds a kind of place only if the server has imported
//! the special phrases. A search for a kind around a point always works and returns the nearest, but reaches only 0.1
//! degrees.

use async_trait::async_trait;
use glovebox_text::Language;
use serde_json::Value;

use super::client::{ProviderClient, Request, items, joined, number, text};
use crate::topics::places::geo::Point;
use crate::topics::places::ports::{
    Category, Extent, Failure, Geocoder, NameSearch, NearbySearch, PAGE_SIZE, Place, ProviderError, RequestOptions,
    SearchTerm, Sourced,
};

const MAX_RESULTS: usize = 40;
/// The square that fits into the circle of a search around a point.
const CELL_DEGREES: f64 = 0.14;
/// Each narrowing leaves about a sixth of the matches.
const MAX_NARROWINGS: usize = 3;
/// A box's corners are rounded to about 100 m.
const MIN_BOX_KM: f64 = 0.2;
const PREFERRED_KM: f64 = 50.0;

pub(super) struct Nominatim(pub ProviderClient);

fn places(status: u16, body: &Value) -> Result<Vec<Place>, Failure> {
    Failure::check(status)?;
    if let Some(error) = body.get("error") {
        return Err(Failure::Failed(number(&error["code"]).map_or(status.into(), |code| code as u32)));
    }
    items(body, |found| {
        let address = &found["address"];
        let street = joined([&address["house_number"], &address["road"]], " ");
        let town = ["city", "town", "village", "state"].iter().find_map(|kind| address.get(kind));
        let address = joined([&street.into(), town.unwrap_or(&Value::Null)], ", ");
        let point = Point::new(number(&found["lat"])?, number(&found["lon"])?)?;
        Some(Place::new(number(&found["place_id"])?.to_string(), text(&found["name"]), &address, point))
    })
}

impl Nominatim {
    fn search(&self, query: &str, language: Language) -> Request {
        let request = self.0.request("search").with("q", query).with("format", "jsonv2").with("addressdetails", 1);
        request.with("accept-language", if language == Language::Zh { "zh-Hans,zh,en" } else { "en" })
    }

    /// With `near`, a kind is searched for around that point.
    async fn in_box(&self, around: &NearbySearch<'_>, km: f64, near: Option<Point>) -> Sourced<Vec<Place>> {
        let query = match (around.wanted, near) {
            (SearchTerm::Category(kind), Some(at)) => format!("[{}] {:.5},{:.5}", kind.osm, at.latitude, at.longitude),
            (SearchTerm::Category(kind), None) => format!("[{}]", kind.osm),
            (SearchTerm::Words(words), _) => words.clone(),
        };
        // Deduplication would merge the unnamed chargers of one street.
        let request = self.search(&query, around.options.language).with("dedupe", 0).with("limit", MAX_RESULTS);
        let request = request.with("viewbox", around.centre.bounding_box(km)).with("bounded", 1);
        self.0.get(request.with("exclude_place_ids", around.shown.join(",")), around.options, places).await
    }

    /// Whether the server can search a box for this kind. The answer is cached like any other.
    async fn has_table_of(&self, kind: &Category, options: RequestOptions<'_>) -> Result<bool, ProviderError> {
        let request = self.search(&format!("[{}]", kind.osm), Language::En).with("viewbox", "-180,-90,180,90");
        Ok(!self.0.get(request.with("bounded", 1).with("limit", 1), options, places).await?.0.is_empty())
    }

    /// Searches around one point after another, outwards, until no cell that is left can hold a nearer place.
    async fn by_cells(&self, around: &NearbySearch<'_>) -> Result<Vec<Place>, ProviderError> {
        let mut found = Vec::new();
        for (centre, edge_km) in around.centre.cells(around.radius_km, CELL_DEGREES) {
            if reach_km(around, &found) <= edge_km {
                break;
            }
            let has_nearest = found.iter().any(|it: &Place| it.point.km_to(around.centre) <= edge_km);
            match self.in_box(around, around.radius_km, Some(centre)).await {
                Ok((more, _)) => merge(&mut found, more),
                // The time is up, and the nearest are known.
                Err(ProviderError::Provider(_, Failure::Throttled)) if has_nearest => break,
                Err(fail) => return Err(fail),
            }
        }
        Ok(found)
    }

    /// `found` is an arbitrary sample of the box. Shrinks the box to the sample's nearest places until none is cut off.
    async fn narrow(&self, around: &NearbySearch<'_>, found: &mut Vec<Place>) -> Result<(), ProviderError> {
        if matches!(around.wanted, SearchTerm::Category(_)) {
            merge(found, self.in_box(around, around.radius_km, Some(around.centre)).await?.0);
            let next_cell = around.centre.cells(around.radius_km, CELL_DEGREES).get(1).copied();
            if next_cell.is_none_or(|(_, edge_km)| reach_km(around, found) <= edge_km) {
                return Ok(());
            }
        }
        for _ in 0..MAX_NARROWINGS {
            let km = reach_km(around, found).clamp(MIN_BOX_KM, around.radius_km.max(MIN_BOX_KM));
            let (more, _) = self.in_box(around, km, None).await?;
            let is_whole = !is_cut(around, &more);
            merge(found, more);
            if is_whole {
                break;
            }
        }
        Ok(())
    }
}

/// Some versions drop the excluded places only after they have applied the limit.
fn is_cut(around: &NearbySearch, found: &[Place]) -> bool {
    found.len() + around.shown.len() >= MAX_RESULTS
}

fn merge(found: &mut Vec<Place>, mut more: Vec<Place>) {
    more.retain(|new| found.iter().all(|old| old.id != new.id));
    found.append(&mut more);
}

/// The distance within which `found` has as many places as are wanted.
fn reach_km(around: &NearbySearch, found: &[Place]) -> f64 {
    let mut distances: Vec<_> = found.iter().map(|place| place.point.km_to(around.centre)).collect();
    distances.sort_by(f64::total_cmp);
    let wanted = if around.nearest == 0 { PAGE_SIZE } else { around.nearest };
    distances.get(wanted - 1).copied().unwrap_or(f64::INFINITY)
}

#[async_trait]
impl Geocoder for Nominatim {
    async fn around(&self, around: &NearbySearch<'_>) -> Sourced<Vec<Place>> {
        let (mut found, source) = self.in_box(around, around.radius_km, None).await?;
        match around.wanted {
            SearchTerm::Category(kind) if found.is_empty() && !self.has_table_of(kind, around.options).await? => {
                found = self.by_cells(around).await?;
            }
            _ if around.nearest > 0 && is_cut(around, &found) => self.narrow(around, &mut found).await?,
            _ => {}
        }
        Ok((found, source))
    }

    async fn locate(&self, search: NameSearch<'_>) -> Sourced<Option<Place>> {
        let NameSearch { name, extent, near, options } = search;
        // Near the car, a restaurant called Paris would outrank the city.
        let near = near.filter(|_| extent == Extent::Spot).map(|point| point.rounded().bounding_box(PREFERRED_KM));
        let request = self.search(name, options.language).with("viewbox", near.unwrap_or_default()).with("limit", 1);
        let (places, source) = self.0.get(request, options, places).await?;
        Ok((places.into_iter().next(), source))
    }
}
