//! A search's numbered list, which the conversation keeps.

use glovebox_catalog::{Outcome, Report, Row};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Step;
use super::geo::Point;
use super::lookup::Thing;
use super::ports::{Extent, PAGE, Place, Source};
use super::ride::Ride;
use super::stops::{self, DESTINATION, STOPS};
use super::trip::Drive;
use crate::{Call, Result};

/// As many as Nominatim gives at once.
const MOST_SHOWN: usize = 40;
/// Five names must fit a spoken answer. The card has them whole.
const MOST_SPOKEN_CHARS: usize = 40;

#[derive(Serialize, Deserialize)]
pub(super) struct List {
    pub thing: Thing,
    area: Area,
    searched_km: f64,
    /// Each with its kilometres from the centre, or along the route.
    pub entries: Vec<(Place, f64)>,
    /// The ids on this page and the earlier ones.
    shown: Vec<String>,
    sources: Vec<Source>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Area {
    /// Without a name, around the car.
    Around(Point, Option<String>),
    Route,
}

pub(super) async fn search(ride: &Ride<'_>, call: &Call<'_>) -> Step<Report> {
    let thing = ride.thing(call.text("what").unwrap_or_default())?;
    let is_on_the_way = call.errand.id == "places.by_trip" && call.text("near").is_none();
    let drive = if is_on_the_way { drive_ahead(ride, call).await? } else { None };
    let (area, (entries, searched_km)) = if let Some(drive) = drive {
        (Area::Route, ride.along(&thing, &drive.route.line, PAGE).await?)
    } else {
        let (centre, name) = match ride.spot(call, call.text("near"), Extent::Spot).await? {
            Some(place) => (place.point, Some(place.name)),
            None => (ride.position()?, None),
        };
        (Area::Around(centre, name), ride.nearest(&thing, centre, &[], if call.flag("go") { 1 } else { PAGE }).await?)
    };
    let list = List { thing, area, searched_km, entries, shown: Vec::new(), sources: Vec::new() };
    match list.entries.first() {
        None => {
            let none = ride.say("places.none", &[("what", &list.thing.name), ("where", &list.area(ride)?)])?;
            // An earlier list is no longer what "the second one" means.
            Ok(Report::new(Outcome::Unknown, none).keeping(json!(null)))
        }
        Some((place, _)) if call.flag("go") => stops::hand_on(ride, call, DESTINATION, &list.thing, place).await,
        Some(_) => Ok(list.show(ride, call)?),
    }
}

/// To this turn's destination, which the car does not have yet, or else to the one that it follows.
async fn drive_ahead(ride: &Ride<'_>, call: &Call<'_>) -> Step<Option<Drive>> {
    let notes = ride.notes().await?;
    match notes.starting.as_ref().filter(|(turn, _)| *turn == call.caller.trace_id) {
        Some((_, label)) => Ok(Some(ride.drive_to(ride.pinned(&notes, label).await?, Vec::new()).await?)),
        None if ride.is_navigating() => Ok(Some(ride.drive().await?)),
        None => Ok(None),
    }
}

/// The index of the one entry that has the name which was said.
pub(super) fn named(ride: &Ride, call: &Call) -> Option<usize> {
    let units = |text: &str| Vec::from_iter(ride.catalog.units(text).into_iter().map(|(unit, _)| unit));
    let (list, name): (List, _) = (call.context()?, units(call.text("name")?));
    let mut fitting = list.entries.iter().enumerate().filter(|(_, (place, _))| units(&place.name) == name);
    fitting.next().filter(|_| fitting.next().is_none()).map(|(index, _)| index)
}

pub(super) async fn more(ride: &Ride<'_>, call: &Call<'_>) -> Step<Report> {
    let mut list = kept(ride, call)?;
    let mut entries = Vec::new();
    if let (Area::Around(centre, _), PAGE, ..MOST_SHOWN) = (&list.area, list.entries.len(), list.shown.len()) {
        (entries, list.searched_km) = ride.nearest(&list.thing, *centre, &list.shown, PAGE).await?;
    }
    if entries.is_empty() {
        return Err(ride.unknown("places.no_more", &[("where", &list.area(ride)?)]));
    }
    Ok(List { entries, ..list }.show(ride, call)?)
}

pub(super) fn why(ride: &Ride<'_>, call: &Call<'_>) -> Step<Report> {
    let list = kept(ride, call)?;
    ride.cite(&list.sources);
    let reply = if matches!(list.area, Area::Route) { "places.why_along" } else { "places.why_nearest" };
    let why = ride.say(reply, &[("what", &list.thing.name), ("where", &list.area(ride)?)])?;
    Ok(list.report(ride, call, why)?)
}

pub(super) async fn pick(ride: &Ride<'_>, call: &Call<'_>) -> Step<Report> {
    let list = kept(ride, call)?;
    let count = list.entries.len();
    let index = match call.number("number") {
        Some(number) => stops::index(number, count),
        None if call.text("name").is_some() => named(ride, call),
        None if call.flag("nearest") || count == 1 => Some(0),
        None => return Ok(Report::new(Outcome::NeedsInput, ride.say("places.which_entry", &[])?)),
    };
    let Some((place, km)) = index.and_then(|index| list.entries.get(index)) else {
        return Ok(Report::refused(ride.say("places.no_such_entry", &[("count", &count.to_string())])?));
    };
    let skill = match (call.text("to"), &list.area) {
        (Some("about"), _) => {
            ride.cite(&list.sources);
            let about =
                ride.say("places.about", &[("label", &ride.label(place)?), ("distance", &list.far(ride, *km)?)])?;
            return Ok(list.report(ride, call, about)?);
        }
        (Some("stop"), _) | (None, Area::Route) => STOPS,
        _ => DESTINATION,
    };
    stops::hand_on(ride, call, skill, &list.thing, place).await
}

fn kept(ride: &Ride, call: &Call) -> Step<List> {
    call.context().ok_or_else(|| ride.unknown("places.no_list", &[]))
}

impl List {
    fn show(mut self, ride: &Ride, call: &Call) -> Result<Report> {
        self.shown.extend(self.entries.iter().map(|(place, _)| place.id.clone()));
        self.sources = ride.sources();
        let entry = |(index, (place, km)): (usize, &(Place, f64))| {
            let name: String = place.name.chars().take(MOST_SPOKEN_CHARS).collect();
            let (number, distance) = ((index + 1).to_string(), self.far(ride, *km)?);
            ride.say("places.entry", &[("number", &number), ("name", &name), ("distance", &distance)])
        };
        let entries = self.entries.iter().enumerate().map(entry).collect::<Result<Vec<_>>>()?;
        let entries = entries.join(&ride.say("places.between_entries", &[])?);
        self.report(ride, call, ride.say("places.found", &[("list", &entries)])?)
    }

    fn report(&self, ride: &Ride, call: &Call, say: String) -> Result<Report> {
        let row = |(index, (place, km)): (usize, &(Place, f64))| {
            let (number, distance) = ((index + 1).to_string(), self.far(ride, *km)?);
            let detail = if place.address.is_empty() { distance } else { format!("{distance} · {}", place.address) };
            let say = Some(ride.say("places.choose", &[("number", &number)])?);
            Ok(Row { say, ..Row::new(format!("{number}. {}", place.name), Some(detail)) })
        };
        let rows = self.entries.iter().enumerate().map(row).collect::<Result<_>>()?;
        let title = ride.say("places.title", &[("what", &self.thing.name), ("where", &self.area(ride)?)])?;
        Ok(Report::done(say).with_card(call.card(title, rows)).keeping(json!(self)))
    }

    fn area(&self, ride: &Ride) -> Result<String> {
        let (reply, name) = match &self.area {
            Area::Around(_, None) => ("places.around_car", ""),
            Area::Around(_, Some(name)) => ("places.around_place", name.as_str()),
            Area::Route => ("places.along_route", ""),
        };
        ride.say(reply, &[("distance", &ride.distance(self.searched_km)?), ("name", name)])
    }

    fn far(&self, ride: &Ride, km: f64) -> Result<String> {
        match self.area {
            Area::Route => ride.say("places.ahead", &[("distance", &ride.distance(km)?)]),
            Area::Around(..) => ride.distance(km),
        }
    }
}
