//! Searches for places, and answers follow-ups about the numbered results.

use glovebox_catalog::{Outcome, Report, Row};
use glovebox_text::Language;
use serde_json::json;

use super::context::Context;
use super::lookup::{Area, SearchResults};
use super::ports::{Extent, PAGE_SIZE, Place};
use super::stops;
use super::trip::{DESTINATION, Drive, STOPS};
use crate::common::text::{list_index, units};
use crate::{Call, Result};

/// As many as Nominatim gives at once.
const MAX_SHOWN: usize = 40;
/// Five names must fit a spoken answer. The card has them whole.
const MAX_SPOKEN_CHARS: usize = 40;

pub(super) async fn find(cx: &Context<'_>, call: &Call<'_>) -> Result<Report> {
    let query = cx.query(call.text("what").unwrap_or_default())?;
    let should_go = call.flag("go");
    let is_on_the_way = call.errand.id == "places.by_trip" && call.text("near").is_none();
    let drive = if is_on_the_way { drive_ahead(cx, call).await? } else { None };
    let (area, (entries, searched_km)) = if let Some(drive) = drive {
        (Area::Route, cx.along(&query, &drive.route.line, PAGE_SIZE).await?)
    } else {
        let (centre, name) = match cx.subject_place(call, call.text("near"), Extent::Spot).await? {
            Some(place) => (place.point, Some(place.name)),
            None => (cx.position()?, None),
        };
        (Area::Around(centre, name), cx.nearest(&query, centre, &[], if should_go { 1 } else { PAGE_SIZE }).await?)
    };
    let list = SearchResults { query, area, searched_km, entries, shown: Vec::new(), sources: Vec::new() };
    match list.entries.first() {
        None => {
            let none = cx.say("places.none", &[("what", &list.query.name), ("where", &list.area(cx)?)])?;
            // Drops any earlier list, so that "the second one" cannot pick from it.
            Ok(Report::new(Outcome::Unknown, none).keeping(json!(null)))
        }
        Some((first, _)) if should_go => stops::set_place(cx, call, DESTINATION, cx.pin(&list.query, first)?).await,
        Some(_) => list.show(cx, call),
    }
}

/// With no "nearby", only the words themselves tell "find a Starbucks" from "find a spare fuse".
pub(super) fn is_a_name(cx: &Context, call: &Call) -> Result<bool> {
    let query = cx.query(call.text("what").unwrap_or_default())?;
    if query.kind.is_some() {
        return Ok(true);
    }
    let max_units = if call.language() == Language::Zh { 8 } else { 3 };
    let is_short = units(cx.catalog, &query.name).len() <= max_units;
    Ok(is_short && (cx.phrases.matches("business", &query.name)? || cx.phrases.find("no_name", &query.name)?.is_none()))
}

/// The route to the destination that this turn is setting, or else to the current one.
async fn drive_ahead(cx: &Context<'_>, call: &Call<'_>) -> Result<Option<Drive>> {
    let notes = cx.notes().await?;
    match notes.starting.as_ref().filter(|(turn, _)| *turn == call.caller.trace_id) {
        Some((_, label)) => Ok(Some(cx.drive_to(cx.pinned(&notes, label).await?, Vec::new()).await?)),
        None if cx.is_navigating() => Ok(Some(cx.drive().await?)),
        None => Ok(None),
    }
}

/// The index of the one entry that has the name which was said.
pub(super) fn named(cx: &Context, call: &Call) -> Option<usize> {
    let list: SearchResults = call.context()?;
    let name = units(cx.catalog, call.text("name")?);
    let mut fitting = list.entries.iter().enumerate().filter(|(_, (place, _))| units(cx.catalog, &place.name) == name);
    fitting.next().filter(|_| fitting.next().is_none()).map(|(index, _)| index)
}

pub(super) async fn more(cx: &Context<'_>, call: &Call<'_>) -> Result<Report> {
    let mut list = last_results(cx, call)?;
    let mut entries = Vec::new();
    if let (Area::Around(centre, _), PAGE_SIZE, ..MAX_SHOWN) = (&list.area, list.entries.len(), list.shown.len()) {
        (entries, list.searched_km) = cx.nearest(&list.query, *centre, &list.shown, PAGE_SIZE).await?;
    }
    if entries.is_empty() {
        return Err(cx.unknown("places.no_more", &[("where", &list.area(cx)?)]));
    }
    SearchResults { entries, ..list }.show(cx, call)
}

pub(super) fn why(cx: &Context<'_>, call: &Call<'_>) -> Result<Report> {
    let list = last_results(cx, call)?;
    cx.cite(&list.sources);
    let reply = if matches!(list.area, Area::Route) { "places.why_along" } else { "places.why_nearest" };
    let why = cx.say(reply, &[("what", &list.query.name), ("where", &list.area(cx)?)])?;
    list.report(cx, call, why)
}

pub(super) async fn pick(cx: &Context<'_>, call: &Call<'_>) -> Result<Report> {
    let list = last_results(cx, call)?;
    let count = list.entries.len();
    let index = match call.number("number") {
        Some(number) => list_index(number, count),
        None if call.text("name").is_some() => named(cx, call),
        None if call.flag("nearest") || count == 1 => Some(0),
        None => return Ok(Report::new(Outcome::NeedsInput, cx.say("places.which_entry", &[])?)),
    };
    let Some((place, km)) = index.and_then(|index| list.entries.get(index)) else {
        return Err(call.refusal("places.no_such_entry", &[("count", &count.to_string())]));
    };
    let skill = match (call.text("to"), &list.area) {
        (Some("about"), _) => {
            cx.cite(&list.sources);
            let distance = list.distance_text(cx, *km)?;
            let about = cx.say("places.about", &[("label", &cx.label(place)?), ("distance", &distance)])?;
            return list.report(cx, call, about);
        }
        (Some("stop"), _) | (None, Area::Route) => STOPS,
        _ => DESTINATION,
    };
    stops::set_place(cx, call, skill, cx.pin(&list.query, place)?).await
}

fn last_results(cx: &Context, call: &Call) -> Result<SearchResults> {
    call.context().ok_or_else(|| cx.unknown("places.no_list", &[]))
}

impl SearchResults {
    fn show(mut self, cx: &Context, call: &Call) -> Result<Report> {
        self.shown.extend(self.entries.iter().map(|(place, _)| place.id.clone()));
        self.sources = cx.used().sources.clone();
        let entry = |(index, (place, km)): (usize, &(Place, f64))| {
            let name: String = place.name.chars().take(MAX_SPOKEN_CHARS).collect();
            let number = (index + 1).to_string();
            let distance = self.distance_text(cx, *km)?;
            cx.say("places.entry", &[("number", &number), ("name", &name), ("distance", &distance)])
        };
        let entries = self.entries.iter().enumerate().map(entry).collect::<Result<Vec<_>>>()?;
        let entries = entries.join(&cx.say("places.between_entries", &[])?);
        self.report(cx, call, cx.say("places.found", &[("list", &entries)])?)
    }

    fn report(&self, cx: &Context, call: &Call, say: String) -> Result<Report> {
        let row = |(index, (place, km)): (usize, &(Place, f64))| {
            let number = (index + 1).to_string();
            let distance = self.distance_text(cx, *km)?;
            let detail = if place.address.is_empty() { distance } else { format!("{distance} · {}", place.address) };
            let say = Some(cx.say("places.choose", &[("number", &number)])?);
            Ok(Row { say, ..Row::new(format!("{number}. {}", place.name), Some(detail)) })
        };
        let rows = self.entries.iter().enumerate().map(row).collect::<Result<_>>()?;
        let title = cx.say("places.title", &[("what", &self.query.name), ("where", &self.area(cx)?)])?;
        Ok(Report::done(say).with_card(call.card(title, rows)).keeping(json!(self)))
    }

    fn area(&self, cx: &Context) -> Result<String> {
        let (reply, name) = match &self.area {
            Area::Around(_, None) => ("places.around_car", ""),
            Area::Around(_, Some(name)) => ("places.around_place", name.as_str()),
            Area::Route => ("places.along_route", ""),
        };
        cx.say(reply, &[("distance", &cx.distance(self.searched_km)?), ("name", name)])
    }

    fn distance_text(&self, cx: &Context, km: f64) -> Result<String> {
        match self.area {
            Area::Route => cx.say("places.ahead", &[("distance", &cx.distance(km)?)]),
            Area::Around(..) => cx.distance(km),
        }
    }
}
