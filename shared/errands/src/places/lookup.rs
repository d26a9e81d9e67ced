//! From a driver's words to places on the map.

use std::collections::BTreeMap;

use glovebox_catalog::Scope;
use serde::{Deserialize, Serialize};

use super::Step;
use super::geo::{Line, Point};
use super::ports::{Around, Category, Extent, PAGE, Place, Wanted};
use super::ride::Ride;
use crate::when::Times;
use crate::{Call, Error, Result};

pub(super) const CHARGER: &str = "charger";
const MOST_NAME_CHARS: usize = 60;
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
pub(super) struct Thing {
    /// The name of its kind, or its own words.
    pub name: String,
    pub kind: Option<String>,
    pub wanted: Wanted,
    /// Any one will do: "a bakery", "the nearest Tesco".
    pub is_the_nearest: bool,
}

/// Places with their kilometres, and how far was searched.
pub(super) type Found = (Vec<(Place, f64)>, f64);

impl Ride<'_> {
    pub(super) fn thing(&self, words: &str) -> Result<Thing> {
        let slots = self.parse("places.described", words)?.unwrap_or_default();
        let words = slots.get("what").and_then(|what| what.as_str()).unwrap_or(words);
        for kind in self.settings::<Settings>("places")?.kinds.keys() {
            if self.is(&format!("places.{kind}"), words)? {
                return self.kind(kind);
            }
        }
        let name: String = words.chars().take(2 * MOST_NAME_CHARS).collect();
        Ok(Thing {
            wanted: Wanted::Words(name.clone()),
            name,
            kind: None,
            is_the_nearest: slots.contains_key("nearest"),
        })
    }

    pub(super) fn kind(&self, kind: &str) -> Result<Thing> {
        let category = self.settings::<Settings>("places")?.kinds.remove(kind);
        let category = category.ok_or_else(|| Error::Catalog(format!("errands/places.yaml has no kind {kind:?}")))?;
        let (name, wanted) = (self.name("places", kind)?, Wanted::Category(category));
        Ok(Thing { name, kind: Some(kind.into()), wanted, is_the_nearest: true })
    }

    /// Whether a frame's free text can be a place, so that "how long does it take to get to 80%" stays the manual's.
    pub(super) fn may_be_a_place(&self, call: &Call, words: &str) -> Result<bool> {
        if self.is("places.known", words)? || self.is("places.here", words)? || self.thing(words)?.kind.is_some() {
            return Ok(true);
        }
        Ok((2..=MOST_NAME_CHARS).contains(&words.chars().count())
            && !words.contains(['，', '。', '？', '?'])
            && self.catalog.topic("places")?.find("no_place", words)?.is_none()
            && Times::of(self.catalog)?.read(words).is_none()
            && call.script().skills_in(words).is_empty())
    }

    /// Some of the places within one radius, nearest first.
    pub(super) async fn within(&self, thing: &Thing, centre: Point, radius_km: f64) -> Step<Vec<(Place, f64)>> {
        self.around(thing, Around { wanted: &thing.wanted, centre, radius_km, shown: &[], nearest: 0 }).await
    }

    async fn around(&self, thing: &Thing, around: Around<'_>) -> Step<Vec<(Place, f64)>> {
        let Around { centre, radius_km, shown, .. } = around;
        let finder = self.need(self.places.providers.finders.at(Some(self.position().unwrap_or(centre))))?;
        if matches!(around.wanted, Wanted::Category(kind) if kind.often_unnamed) && !finder.has_unnamed() {
            self.note_unnamed_left_out();
        }
        let places = self.noted(finder.around(&around, self.asking).await)?;
        let measured = places.into_iter().map(|place| (place.point.km_to(centre), named(place, thing)));
        let mut places: Vec<_> =
            measured.filter(|(km, place)| *km <= radius_km && !shown.contains(&place.id)).collect();
        places.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(places.into_iter().map(|(km, place)| (place, km)).collect())
    }

    /// Widens the search until it has `enough`.
    pub(super) async fn nearest(&self, thing: &Thing, centre: Point, shown: &[String], enough: usize) -> Step<Found> {
        let mut found = Found::default();
        for radius_km in self.settings::<Settings>("places")?.radii_km {
            let around = Around { wanted: &thing.wanted, centre, radius_km, shown, nearest: enough };
            found = (self.around(thing, around).await?, radius_km);
            if found.0.len() >= enough {
                break;
            }
        }
        found.0.truncate(PAGE);
        Ok(found)
    }

    /// In the order in which the line passes them.
    pub(super) async fn along(&self, thing: &Thing, line: &Line, enough: usize) -> Step<Found> {
        let Settings { ahead_km, beside_km, .. } = self.settings("places")?;
        let stretch_km = ahead_km.min(line.km()) / f64::from(SEARCHES_ON_THE_WAY);
        let (mut found, mut searched_km) = (Vec::<(Place, f64)>::new(), 0.0);
        for _ in 0..SEARCHES_ON_THE_WAY {
            let centre = line.at(searched_km + stretch_km / 2.0);
            for (place, _) in self.within(thing, centre, stretch_km / 2.0 + beside_km).await? {
                let beside = line.beside(place.point);
                // What lies behind the car is nearest to the line's start too.
                let is_ahead = beside.along_km > 0.0 && beside.off_km <= beside_km;
                if is_ahead && found.iter().all(|(other, _)| other.id != place.id) {
                    found.push((place, beside.along_km));
                }
            }
            searched_km += stretch_km;
            if found.len() >= enough {
                break;
            }
        }
        found.sort_by(|a, b| a.1.total_cmp(&b.1));
        found.truncate(PAGE);
        Ok((found, searched_km))
    }

    /// The one place that is meant. Any one of a kind is taken from along `line`, or else from around the car.
    pub(super) async fn locate(&self, thing: &Thing, extent: Extent, line: Option<&Line>) -> Step<Place> {
        let place = if thing.is_the_nearest {
            let mut found = match line {
                Some(line) => self.along(thing, line, 1).await?.0,
                None => Vec::new(),
            };
            if found.is_empty() {
                found = self.nearest(thing, self.position()?, &[], 1).await?.0;
            }
            found.into_iter().next().map(|(place, _)| place)
        } else {
            let near = self.position().ok();
            let finder = self.need(self.places.providers.finders.at(near))?;
            self.noted(finder.locate(&thing.name, extent, near, self.asking).await)?.map(|place| named(place, thing))
        };
        place.ok_or_else(|| self.unknown("places.not_found", &[("words", &thing.name)]))
    }

    /// The words to look up for a place as it was said: those of the destination, a remembered address, or the same.
    pub(super) async fn recalled(&self, call: &Call<'_>, words: &str) -> Step<String> {
        let is_known = self.is("places.known", words)?;
        if !call.errand.may(Scope::Memory) {
            return if is_known { Err(self.unknown("places.no_scope", &[])) } else { Ok(words.into()) };
        } else if self.is("places.destination", words)? {
            return Ok(self.wish()?.destination);
        }
        let own = if self.is("places.home", words)? {
            "home"
        } else if is_known {
            "work"
        } else {
            words
        };
        match self.places.memories.address(call, own).await? {
            None if is_known => Err(self.unknown("places.no_address", &[])),
            address => Ok(address.unwrap_or_else(|| words.into())),
        }
    }

    /// Where a question is about. None is where the car is.
    pub(super) async fn spot(&self, call: &Call<'_>, words: Option<&str>, extent: Extent) -> Step<Option<Place>> {
        let Some(said) = words else { return Ok(None) };
        if self.is("places.here", said)? {
            return Ok(None);
        }
        let words = self.recalled(call, said).await?;
        // Only the route is noted, so that a remembered address is gone once it is forgotten.
        Ok(Some(match self.is("places.destination", said)? {
            true => self.pinned(&self.notes().await?, &words).await?.place,
            false => self.locate(&self.thing(&words)?, extent, None).await?,
        }))
    }

    /// What the car is told: a name alone may fit many places.
    pub(super) fn label(&self, place: &Place) -> Result<String> {
        match place.address.is_empty() || place.address.starts_with(&place.name) {
            true => Ok(place.name.clone()),
            false => self.say("places.label", &[("name", &place.name), ("address", &place.address)]),
        }
    }
}

/// A nameless place is called after its kind, and a house after its address.
fn named(mut place: Place, thing: &Thing) -> Place {
    if place.name.is_empty() {
        let is_a_house = thing.kind.is_none() && !place.address.is_empty();
        place.name = if is_a_house { std::mem::take(&mut place.address) } else { thing.name.clone() };
    }
    place
}
