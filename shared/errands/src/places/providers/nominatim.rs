//! Nominatim's search of OpenStreetMap.
//!
//! A search in a box gives any 40 of its matches, and finds a kind only through a table that comes with the special
//! phrases. A search for a kind around a point needs no table and gives the nearest, but reaches only 0.1 degrees.

use async_trait::async_trait;
use glovebox_text::Language;
use serde_json::Value;

use super::wire::{Request, Wire, figure, items, joined, text};
use crate::places::geo::Point;
use crate::places::ports::{Around, Asking, Category, Extent, Fault, Finder, PAGE, Place, Sourced, Trouble, Wanted};

const MOST_RESULTS: usize = 40;
/// The square that fits into the circle of a search around a point.
const CELL_DEGREES: f64 = 0.14;
/// Each leaves about a sixth of the matches.
const MAX_NARROWINGS: usize = 3;
/// A box's corners are rounded to about 100 m.
const MIN_BOX_KM: f64 = 0.2;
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

    /// With `near`, a kind is searched for around that point.
    async fn in_box(
        &self,
        around: &Around<'_>,
        km: f64,
        near: Option<Point>,
        asking: Asking<'_>,
    ) -> Sourced<Vec<Place>> {
        let query = match (around.wanted, near) {
            (Wanted::Category(kind), Some(at)) => format!("[{}] {:.5},{:.5}", kind.osm, at.latitude, at.longitude),
            (Wanted::Category(kind), None) => format!("[{}]", kind.osm),
            (Wanted::Words(words), _) => words.clone(),
        };
        // It would take the unnamed chargers of one street for duplicates.
        let request = self.search(&query, asking.language).with("dedupe", 0).with("limit", MOST_RESULTS);
        let request = request.with("viewbox", around.centre.square(km)).with("bounded", 1);
        self.0.get(request.with("exclude_place_ids", around.shown.join(",")), asking, places).await
    }

    /// False if the server finds this kind in no box at all. The answer is cached like any other.
    async fn has_table_of(&self, kind: &Category, asking: Asking<'_>) -> Result<bool, Fault> {
        let request = self.search(&format!("[{}]", kind.osm), Language::En).with("viewbox", "-180,-90,180,90");
        Ok(!self.0.get(request.with("bounded", 1).with("limit", 1), asking, places).await?.0.is_empty())
    }

    /// Searches around one point after another, outwards, until no cell that is left can hold a nearer place.
    async fn by_cells(&self, around: &Around<'_>, asking: Asking<'_>) -> Result<Vec<Place>, Fault> {
        let mut found = Vec::new();
        for (centre, edge_km) in around.centre.cells(around.radius_km, CELL_DEGREES) {
            if reach_km(around, &found) <= edge_km {
                break;
            }
            match self.in_box(around, around.radius_km, Some(centre), asking).await {
                Ok((more, _)) => merge(&mut found, more),
                // The time is up, and the nearest are known.
                Err(Fault::Provider(_, Trouble::Resting))
                    if found.iter().any(|it| it.point.km_to(around.centre) <= edge_km) =>
                {
                    break;
                }
                Err(fault) => return Err(fault),
            }
        }
        Ok(found)
    }

    /// `found` is a sample of the box. The nearest places lie within the reach of the sample's nearest.
    async fn narrow(&self, around: &Around<'_>, found: &mut Vec<Place>, asking: Asking<'_>) -> Result<(), Fault> {
        if matches!(around.wanted, Wanted::Category(_)) {
            merge(found, self.in_box(around, around.radius_km, Some(around.centre), asking).await?.0);
            let next_cell = around.centre.cells(around.radius_km, CELL_DEGREES).get(1).copied();
            if next_cell.is_none_or(|(_, edge_km)| reach_km(around, found) <= edge_km) {
                return Ok(());
            }
        }
        for _ in 0..MAX_NARROWINGS {
            let km = reach_km(around, found).clamp(MIN_BOX_KM, around.radius_km.max(MIN_BOX_KM));
            let (more, _) = self.in_box(around, km, None, asking).await?;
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
fn is_cut(around: &Around, found: &[Place]) -> bool {
    found.len() + around.shown.len() >= MOST_RESULTS
}

fn merge(found: &mut Vec<Place>, mut more: Vec<Place>) {
    more.retain(|new| found.iter().all(|old| old.id != new.id));
    found.append(&mut more);
}

/// The distance within which `found` has as many places as are wanted.
fn reach_km(around: &Around, found: &[Place]) -> f64 {
    let mut distances: Vec<_> = found.iter().map(|place| place.point.km_to(around.centre)).collect();
    distances.sort_by(f64::total_cmp);
    let wanted = if around.nearest == 0 { PAGE } else { around.nearest };
    distances.get(wanted - 1).copied().unwrap_or(f64::INFINITY)
}

#[async_trait]
impl Finder for Nominatim {
    async fn around(&self, around: &Around<'_>, asking: Asking<'_>) -> Sourced<Vec<Place>> {
        let (mut found, source) = self.in_box(around, around.radius_km, None, asking).await?;
        match around.wanted {
            Wanted::Category(kind) if found.is_empty() && !self.has_table_of(kind, asking).await? => {
                found = self.by_cells(around, asking).await?;
            }
            _ if around.nearest > 0 && is_cut(around, &found) => self.narrow(around, &mut found, asking).await?,
            _ => {}
        }
        Ok((found, source))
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
