//! AMap's web service: places (v5), geocoding (v3) and driving routes (v5). It speaks GCJ-02, and Chinese only.

use async_trait::async_trait;
use serde_json::Value;

use super::client::{ProviderClient, items, number, text};
use crate::topics::places::geo::{Point, Polyline};
use crate::topics::places::ports::{
    Avoid, Extent, Failure, Geocoder, NameSearch, NearbySearch, PAGE_SIZE, Place, RequestOptions, Route, Router,
    SearchTerm, Sourced,
};

const MAX_KEYWORD_CHARS: usize = 80;
const MAX_RADIUS_M: f64 = 50_000.0;
/// Abroad, no road nearby, no connection, or too far.
const NO_ROUTE: &[u32] = &[20011, 20800, 20801, 20802, 20803];
/// Abroad, or words that it will not search for.
const NO_PLACES: &[u32] = &[20011, 20012];
/// The geocoder answers an address that it cannot read with an error of its engine.
const NO_ADDRESS: &[u32] = &[20011, 20012, 30001];

pub(super) struct Amap(pub ProviderClient);

/// Whether the reply has results. AMap sends its errors with status 200.
fn has_results(status: u16, body: &Value, empty: &[u32]) -> Result<bool, Failure> {
    Failure::check(status)?;
    match number(&body["infocode"]).ok_or(Failure::BadResponse)? as u32 {
        10000 => Ok(true),
        code if empty.contains(&code) => Ok(false),
        code @ (10003 | 10004 | 10010 | 10014 | 10015 | 10019..=10021 | 10029 | 10044 | 10045 | 40000 | 40003) => {
            Err(Failure::Limited(code))
        }
        code @ (10001 | 10002 | 10005..=10009 | 10012 | 10013 | 10026 | 10041 | 40002) => Err(Failure::Denied(code)),
        code => Err(Failure::Failed(code)),
    }
}

fn point(pair: &str) -> Option<Point> {
    let (longitude, latitude) = pair.split_once(',')?;
    Point::new(latitude.trim().parse().ok()?, longitude.trim().parse().ok()?).map(Point::to_wgs)
}

fn pair(point: Point) -> String {
    point.to_gcj().pair(6)
}

/// A vertical bar would separate several keywords.
fn keywords(words: &str) -> String {
    words.replace('|', " ").chars().take(MAX_KEYWORD_CHARS).collect()
}

/// A field with no value comes as `[]`, which reads as no text.
fn pois(status: u16, body: &Value) -> Result<Vec<Place>, Failure> {
    if !has_results(status, body, NO_PLACES)? {
        return Ok(Vec::new());
    }
    items(&body["pois"], |poi| {
        let at = point(text(&poi["location"]))?;
        Some(Place::new(text(&poi["id"]).into(), text(&poi["name"]), text(&poi["address"]), at))
    })
}

impl Amap {
    /// The code of the city at `point`, since a search by name takes a city and no point.
    async fn city(&self, point: Point, options: RequestOptions<'_>) -> Sourced<String> {
        let request = self.0.request("v3/geocode/regeo").with("location", point.to_gcj().pair(2));
        let read = |status, body: &Value| {
            has_results(status, body, NO_PLACES)?;
            Ok(text(&body["regeocode"]["addressComponent"]["citycode"]).to_owned())
        };
        self.0.get(request, options, read).await
    }

    async fn address(&self, address: &str, city: &str, options: RequestOptions<'_>) -> Sourced<Option<Place>> {
        let request = self.0.request("v3/geocode/geo").with("address", keywords(address)).with("city", city);
        let read = |status, body: &Value| {
            if !has_results(status, body, NO_ADDRESS)? {
                return Ok(None);
            }
            let place = |found: &Value| {
                Some(Place::new(String::new(), text(&found["formatted_address"]), "", point(text(&found["location"]))?))
            };
            Ok(items(&body["geocodes"], place)?.into_iter().next())
        };
        self.0.get(request, options, read).await
    }
}

#[async_trait]
impl Geocoder for Amap {
    async fn around(&self, around: &NearbySearch<'_>) -> Sourced<Vec<Place>> {
        let (parameter, wanted) = match around.wanted {
            SearchTerm::Category(category) => ("types", category.amap.clone()),
            SearchTerm::Words(words) => ("keywords", keywords(words)),
        };
        let radius_m = (around.radius_km * 1_000.0).min(MAX_RADIUS_M).round();
        let request = self.0.request("v5/place/around").with(parameter, wanted).with("location", pair(around.centre));
        let request = request.with("radius", radius_m).with("sortrule", "distance").with("page_size", PAGE_SIZE);
        let request = request.with("page_num", around.shown.len().div_ceil(PAGE_SIZE) + 1);
        self.0.get(request, around.options, pois).await
    }

    async fn locate(&self, search: NameSearch<'_>) -> Sourced<Option<Place>> {
        let NameSearch { name, extent, near, options } = search;
        if extent == Extent::Area
            && let found @ (Some(_), _) = self.address(name, "", options).await?
        {
            return Ok(found);
        }
        let city = match near {
            Some(point) => self.city(point, options).await?.0,
            None => String::new(),
        };
        let request = self.0.request("v5/place/text").with("keywords", keywords(name));
        let (places, source) = self.0.get(request.with("region", &city).with("page_size", 1), options, pois).await?;
        match places.into_iter().next() {
            None if extent == Extent::Spot => self.address(name, &city, options).await,
            place => Ok((place, source)),
        }
    }
}

#[async_trait]
impl Router for Amap {
    async fn route(&self, points: &[Point], avoid: Avoid, options: RequestOptions<'_>) -> Sourced<Option<Route>> {
        let strategy = match (avoid.traffic, avoid.tolls, avoid.highways) {
            (false, false, false) => 32,
            (true, false, false) => 33,
            (false, false, true) => 35,
            (false, true, false) => 36,
            (true, false, true) => 40,
            (true, true, false) => 41,
            (false, true, true) => 42,
            (true, true, true) => 43,
        };
        let pairs: Vec<_> = points.iter().copied().map(pair).collect();
        let last = pairs.len() - 1;
        let request = self.0.request("v5/direction/driving").with("origin", &pairs[0]);
        let request = request.with("destination", &pairs[last]).with("waypoints", pairs[1..last].join(";"));
        let request = request.with("strategy", strategy).with("show_fields", "cost,polyline");
        let read = |status, body: &Value| {
            let path = has_results(status, body, NO_ROUTE)?.then(|| &body["route"]["paths"][0]);
            path.map(|path| route(path).ok_or(Failure::BadResponse)).transpose()
        };
        self.0.get(request.uncached(), options, read).await
    }
}

fn route(path: &Value) -> Option<Route> {
    let pairs = path["steps"].as_array()?.iter().flat_map(|step| text(&step["polyline"]).split(';'));
    let line = Polyline::new(&pairs.filter_map(point).collect::<Vec<_>>(), number(&path["distance"])? / 1_000.0)?;
    Route::new(line, number(&path["cost"]["duration"])?).map(|route| Route { knows_traffic: true, ..route })
}
