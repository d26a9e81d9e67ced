//! Changes the destination and the stops. Each change is returned as a call of the car's own tools.

use std::time::Duration;

use glovebox_catalog::{Outcome, Report};
use serde_json::json;

use super::context::Context;
use super::lookup::SearchResults;
use super::ports::{Extent, Place};
use super::trip::{CHARGER, DESTINATION, Drive, Pin, STOPS};
use crate::common::text::{contains_phrase, list_index};
use crate::{Call, Result};

/// After this, navigation starts with the words as they were said.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(4);

/// Stands in for a command that names a destination or a stop.
pub(super) async fn resolve(cx: &Context<'_>, call: &Call<'_>) -> Result<Report> {
    let skill = call.text("skill").unwrap_or_default();
    let words = call.text("value").unwrap_or_default();
    go(cx, call, if skill == STOPS { STOPS } else { DESTINATION }, words).await
}

pub(super) async fn add(cx: &Context<'_>, call: &Call<'_>) -> Result<Report> {
    let mut commands = Vec::new();
    for (slot, skill) in [("place", DESTINATION), ("stop", STOPS)] {
        if let Some(words) = call.text(slot) {
            commands.extend(go(cx, call, skill, &cx.resolve_words(call, words).await?).await?.then);
        }
    }
    Ok(Report::handing_on(String::new(), commands))
}

/// Returns the command even if the look-up fails. The review that follows then reports the failure.
pub(super) async fn go(cx: &Context<'_>, call: &Call<'_>, skill: &str, words: &str) -> Result<Report> {
    let is_named = |(place, _): &&(Place, f64)| place.name.to_lowercase() == words.to_lowercase();
    let look_up = async {
        if let Some(SearchResults { query, entries, .. }) = call.context()
            && let [(place, _)] = entries.iter().filter(is_named).collect::<Vec<_>>()[..]
        {
            return cx.pin(&query, place);
        }
        let query = cx.query(words)?;
        let drive = if skill == STOPS && query.is_the_nearest { cx.drive().await.ok() } else { None };
        let place = cx.locate(&query, Extent::Spot, drive.as_ref().map(|drive| &drive.route.line)).await?;
        cx.pin(&query, &place)
    };
    if let Ok(Ok(pin)) = tokio::time::timeout(LOOKUP_TIMEOUT, look_up).await
        && let Ok(report) = set_place(cx, call, skill, pin).await
    {
        return Ok(report);
    }
    if let Err(error) = note_change(cx, call, skill, words, None).await {
        tracing::warn!(%error, "a trip could not be noted");
    }
    Ok(Report::handing_on(String::new(), vec![cx.command(skill, words)?]))
}

pub(super) async fn set_place(cx: &Context<'_>, call: &Call<'_>, skill: &str, pin: Pin) -> Result<Report> {
    // The car has not yet received an earlier change of this turn, and sending the whole list would undo that change.
    let is_first = cx.notes().await?.stops_changed_by.as_ref() != Some(&call.caller.trace_id);
    note_change(cx, call, skill, &pin.label, Some(&pin)).await?;
    let mut value = json!(pin.label);
    // Stops are driven to in their order, so a new one goes in where the route passes it.
    if skill == STOPS
        && is_first
        && !cx.stops().is_empty()
        && let Some(drive) = cx.cached_trip().await?.and_then(|trip| trip.drive)
    {
        let along_km = drive.route.line.project(pin.place.point).along_km;
        value = json!(merged(&drive, [(pin.label, along_km)]));
    }
    Ok(Report::handing_on(String::new(), vec![cx.command(skill, value)?]))
}

/// Stores a change that is about to be sent to the car.
async fn note_change(cx: &Context<'_>, call: &Call<'_>, skill: &str, label: &str, pin: Option<&Pin>) -> Result<()> {
    cx.update_notes(&|notes| {
        pin.into_iter().for_each(|pin| notes.add(pin.clone()));
        if skill == DESTINATION {
            notes.starting = Some((call.caller.trace_id.clone(), label.into()));
            notes.deadline = None;
        } else {
            notes.stops_changed_by = Some(call.caller.trace_id.clone());
        }
    })
    .await
}

pub(super) fn merged(drive: &Drive, new: impl IntoIterator<Item = (String, f64)>) -> Vec<String> {
    let mut stops: Vec<_> = drive.stops.iter().map(|(pin, km)| (pin.label.clone(), *km)).collect();
    for (label, km) in new {
        if stops.iter().all(|(known, _)| *known != label) {
            stops.insert(stops.partition_point(|(_, other)| *other <= km), (label, km));
        }
    }
    stops.into_iter().map(|(label, _)| label).collect()
}

/// The stops that a call names. It asks no provider.
pub(super) async fn named(cx: &Context<'_>, call: &Call<'_>) -> Result<Vec<String>> {
    let mut stops = cx.stops();
    if stops.is_empty() {
        return Ok(stops);
    } else if let Some(number) = call.number("number") {
        return Ok(Vec::from_iter(list_index(number, stops.len()).map(|index| stops.remove(index))));
    }
    let query = call.text("stop").map_or_else(|| cx.query_for_kind(CHARGER), |words| cx.query(words))?;
    let notes = cx.notes().await?;
    let mut named = Vec::new();
    for label in stops {
        let kind = notes.pin(&label).map_or_else(|| cx.query(&label).map(|it| it.kind), |pin| Ok(pin.kind.clone()))?;
        if contains_phrase(cx.catalog, &label, &query.name) || (kind.is_some() && kind == query.kind) {
            named.push(label);
        }
    }
    Ok(named)
}

pub(super) async fn drop(cx: &Context<'_>, call: &Call<'_>) -> Result<Report> {
    let mut stops = cx.stops();
    let named = named(cx, call).await?;
    let answer = |outcome, reply, stops| Err(cx.phrases.stop(outcome, reply, &[("stops", &cx.phrases.list(stops))]));
    match named.len() {
        _ if stops.is_empty() => answer(Outcome::Refused, "trip.no_stops", &stops),
        0 => answer(Outcome::Refused, "trip.no_such_stop", &stops),
        2.. if !call.flag("chargers") => answer(Outcome::NeedsInput, "trip.which_stop", &named),
        _ => {
            stops.retain(|label| !named.contains(label));
            note_change(cx, call, STOPS, "", None).await?;
            Ok(Report::handing_on(String::new(), vec![cx.command(STOPS, stops)?]))
        }
    }
}
