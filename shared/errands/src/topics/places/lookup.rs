//! Turns a user's words into places on the map.

use std::collections::BTreeMap;

use glovebox_catalog::Scope;
use serde::{Deserialize, Serialize};

use super::context::Context;
use super::geo::{Point, Polyline};
use super::ports::{Category, Extent, NameSearch, NearbySearch, PAGE_SIZE, Place, SearchTerm, Source};
use super::trip::{Pin, TripNotes};
use crate::time::TimeParser;
use crate::{Call, Error, Result};

const MAX_NAME_CHARS: usize = 60;
const SEARCHES_ON_THE_WAY: u32 = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    radii_km: Vec<f64>,
    ahead_km: f64,
    beside_km: f64,
    kinds: BTreeMap<String, Category>,
}

/// What is looked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PlaceQuery {
    /// The name of its kind, or else the user's words.
    pub name: String,
    pub kind: Option<String>,
    pub wanted: SearchTerm,
    /// Any one will do: "a bakery", "the nearest Tesco".
    pub is_the_nearest: bool,
}

/// A search's numbered results, which the session keeps.
#[derive(Serialize, Deserialize)]
pub(super) struct SearchResults {
    #[serde(rename = "thing")]
    pub query: PlaceQuery,
    pub area: Area,
    pub searched_km: f64,
    /// Each with its kilometres from the centre, or along the route.
    pub entries: Vec<(Place, f64)>,
    /// The ids on this page and the earlier ones.
    pub shown: Vec<String>,
    pub sources: Vec<Source>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Area {
    /// Without a name, the centre is the car.
    Around(Point, Option<String>),
    Route,
}

/// Places with their distances in kilometres, and how far the search reached.
pub(super) type Found = (Vec<(Place, f64)>, f64);

impl Context<'_> {
    pub(super) fn query(&self, words: &str) -> Result<PlaceQuery> {
        let slots = self.phrases.parse("places.described", words)?.unwrap_or_default();
        let words = slots.get("what").and_then(|what| what.as_str()).unwrap_or(words);
        for kind in self.phrases.settings::<Settings>("places")?.kinds.keys() {
            if self.phrases.matches(&format!("places.{kind}"), words)? {
                return self.query_for_kind(kind);
            }
        }
        let name: String = words.chars().take(2 * MAX_NAME_CHARS).collect();
        let wanted = SearchTerm::Words(name.clone());
        Ok(PlaceQuery { name, kind: None, wanted, is_the_nearest: slots.contains_key("nearest") })
    }

    pub(super) fn query_for_kind(&self, kind: &str) -> Result<PlaceQuery> {
        let category = self.phrases.settings::<Settings>("places")?.kinds.remove(kind);
        let category = category.ok_or_else(|| Error::Catalog(format!("errands/places.yaml has no kind {kind:?}")))?;
        let name = self.name("places", kind)?;
        let wanted = SearchTerm::Category(category);
        Ok(PlaceQuery { name, kind: Some(kind.into()), wanted, is_the_nearest: true })
    }

    /// Whether a slot's text can be a place. "How long does it take to get to 80%" is a question for the manual.
    pub(super) fn may_be_a_place(&self, call: &Call, words: &str) -> Result<bool> {
        let is_named = self.phrases.matches("known", words)? || self.phrases.matches("here", words)?;
        if is_named || self.query(words)?.kind.is_some() {
            return Ok(true);
        }
        Ok((2..=MAX_NAME_CHARS).contains(&words.chars().count())
            && !words.contains(['，', '。', '？', '?'])
            && self.phrases.find("no_place", words)?.is_none()
            && TimeParser::new(self.catalog)?.parse(words).is_none()
            && call.script().skills_in(words).is_empty())
    }

    /// A new pin, under the label that the car gets for the place.
    pub(super) fn pin(&self, query: &PlaceQuery, place: &Place) -> Result<Pin> {
        Ok(Pin::new(self.label(place)?, place.clone(), query.kind.clone(), self.now_ms()))
    }

    /// Some of the places within one radius, nearest first.
    pub(super) async fn within(&self, query: &PlaceQuery, centre: Point, radius_km: f64) -> Result<Vec<(Place, f64)>> {
        let options = self.options;
        let around = NearbySearch { wanted: &query.wanted, centre, radius_km, shown: &[], nearest: 0, options };
        self.around(query, around).await
    }

    async fn around(&self, query: &PlaceQuery, around: NearbySearch<'_>) -> Result<Vec<(Place, f64)>> {
        let NearbySearch { centre, radius_km, shown, .. } = around;
        let geocoder = self.provider(&self.places.providers.geocoders, Some(self.position().unwrap_or(centre)))?;
        if matches!(around.wanted, SearchTerm::Category(kind) if kind.often_unnamed) && !geocoder.has_unnamed() {
            self.used().unnamed_left_out = true;
        }
        let places = self.accept(geocoder.around(&around).await)?;
        let measured = places.into_iter().map(|place| (place.point.km_to(centre), named(place, query)));
        let mut places: Vec<_> = measured.map(|(km, place)| (place, km)).collect();
        places.retain(|(place, km)| *km <= radius_km && !shown.contains(&place.id));
        places.sort_by(|a, b| a.1.total_cmp(&b.1));
        Ok(places)
    }

    /// Widens the search until it has `enough`.
    pub(super) async fn nearest(
        &self,
        query: &PlaceQuery,
        centre: Point,
        shown: &[String],
        enough: usize,
    ) -> Result<Found> {
        let options = self.options;
        let mut found = Found::default();
        for radius_km in self.phrases.settings::<Settings>("places")?.radii_km {
            let around = NearbySearch { wanted: &query.wanted, centre, radius_km, shown, nearest: enough, options };
            found = (self.around(query, around).await?, radius_km);
            if found.0.len() >= enough {
                break;
            }
        }
        found.0.truncate(PAGE_SIZE);
        Ok(found)
    }

    /// In the order in which the line passes them.
    pub(super) async fn along(&self, query: &PlaceQuery, line: &Polyline, enough: usize) -> Result<Found> {
        let Settings { ahead_km, beside_km, .. } = self.phrases.settings("places")?;
        let stretch_km = ahead_km.min(line.km()) / f64::from(SEARCHES_ON_THE_WAY);
        let mut found = Vec::<(Place, f64)>::new();
        let mut searched_km = 0.0;
        for _ in 0..SEARCHES_ON_THE_WAY {
            let centre = line.at(searched_km + stretch_km / 2.0);
            for (place, _) in self.within(query, centre, stretch_km / 2.0 + beside_km).await? {
                let projection = line.project(place.point);
                // A place behind the car projects onto the line's start.
                let is_ahead = projection.along_km > 0.0 && projection.off_km <= beside_km;
                if is_ahead && found.iter().all(|(other, _)| other.id != place.id) {
                    found.push((place, projection.along_km));
                }
            }
            searched_km += stretch_km;
            if found.len() >= enough {
                break;
            }
        }
        found.sort_by(|a, b| a.1.total_cmp(&b.1));
        found.truncate(PAGE_SIZE);
        Ok((found, searched_km))
    }

    /// The one place that is meant. Where any of a kind will do, it is the first along `line`, or else the nearest.
    pub(super) async fn locate(&self, query: &PlaceQuery, extent: Extent, line: Option<&Polyline>) -> Result<Place> {
        let not_found = || self.unknown("places.not_found", &[("words", &query.name)]);
        if !query.is_the_nearest {
            let near = self.position().ok();
            let geocoder = self.provider(&self.places.providers.geocoders, near)?;
            let search = NameSearch { name: &query.name, extent, near, options: self.options };
            return self.accept(geocoder.locate(search).await)?.map(|place| named(place, query)).ok_or_else(not_found);
        }
        if let Some(line) = line
            && let Some((place, _)) = self.along(query, line, 1).await?.0.into_iter().next()
        {
            return Ok(place);
        }
        let (found, _) = self.nearest(query, self.position()?, &[], 1).await?;
        found.into_iter().next().map(|(place, _)| place).ok_or_else(not_found)
    }

    /// The words to look up: the destination's label, a remembered address, or else the words as they were said.
    pub(super) async fn resolve_words(&self, call: &Call<'_>, words: &str) -> Result<String> {
        let is_known = self.phrases.matches("known", words)?;
        if !call.errand.may(Scope::Memory) {
            return if is_known { Err(self.unknown("places.no_scope", &[])) } else { Ok(words.into()) };
        } else if self.phrases.matches("destination", words)? {
            return Ok(self.route_request()?.destination);
        }
        let subject = if is_known { "work" } else { words };
        let subject = if self.phrases.matches("home", words)? { "home" } else { subject };
        match self.places.memories.address(call, subject).await? {
            None if is_known => Err(self.unknown("places.no_address", &[])),
            address => Ok(address.unwrap_or_else(|| words.into())),
        }
    }

    /// The place that a question is about. `None` means the car's position.
    pub(super) async fn subject_place(
        &self,
        call: &Call<'_>,
        words: Option<&str>,
        extent: Extent,
    ) -> Result<Option<Place>> {
        let Some(said) = words else { return Ok(None) };
        if self.phrases.matches("here", said)? {
            return Ok(None);
        }
        let words = self.resolve_words(call, said).await?;
        // Only the route's places are pinned, so that a remembered address is gone once it is forgotten.
        if self.phrases.matches("destination", said)? {
            return Ok(Some(self.pinned(&self.notes().await?, &words).await?.place));
        }
        self.locate(&self.query(&words)?, extent, None).await.map(Some)
    }

    /// The text that the car gets. It includes the address, since a name alone may fit many places.
    pub(super) fn label(&self, place: &Place) -> Result<String> {
        if place.address.is_empty() || place.address.starts_with(&place.name) {
            return Ok(place.name.clone());
        }
        self.say("places.label", &[("name", &place.name), ("address", &place.address)])
    }

    /// The stored pin of a label. Looks the label up and stores it if there is none.
    pub(super) async fn pinned(&self, notes: &TripNotes, label: &str) -> Result<Pin> {
        if let Some(pin) = notes.pin(label) {
            return Ok(pin.clone());
        }
        let query = self.query(label)?;
        let pin = Pin::new(label.into(), self.locate(&query, Extent::Spot, None).await?, query.kind, self.now_ms());
        self.update_notes(&|notes| notes.add(pin.clone())).await?;
        Ok(pin)
    }
}

/// A nameless place is called after its kind, and a house after its address.
fn named(mut place: Place, query: &PlaceQuery) -> Place {
    if place.name.is_empty() {
        let is_a_house = query.kind.is_none() && !place.address.is_empty();
        place.name = if is_a_house { std::mem::take(&mut place.address) } else { query.name.clone() };
    }
    place
}
