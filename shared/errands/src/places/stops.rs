//! Changes to the route. Each is handed on as a call of the car's own tools.

use glovebox_catalog::{Outcome, Report};
use serde_json::json;

use super::Step;
use super::charging::{Next, Planner, Reach};
use super::list::List;
use super::lookup::{CHARGER, Thing};
use super::ports::{Extent, Place};
use super::ride::{Halt, Ride};
use super::trip::{Drive, Pin};
use crate::{Call, Result};

pub(super) const DESTINATION: &str = "nav.destination";
pub(super) const STOPS: &str = "nav.waypoints";
/// Navigation waits no longer for a provider, and then starts with the words as they were said.
const RESOLVING_MS: i64 = 4_000;

/// Of an entry's number, which counts from 1, or back from -1.
pub(super) fn index(number: f64, count: usize) -> Option<usize> {
    let index = if number < 0.0 { count as f64 + number } else { number - 1.0 };
    (number.fract() == 0.0 && (0.0..count as f64).contains(&index)).then_some(index as usize)
}

/// Stands in for a command that names a destination or a stop.
pub(super) async fn resolve(ride: &Ride<'_>, call: &Call<'_>) -> Step<Report> {
    let (skill, words) = (call.text("skill").unwrap_or_default(), call.text("value").unwrap_or_default());
    go(ride, call, if skill == STOPS { STOPS } else { DESTINATION }, words).await
}

pub(super) async fn add(ride: &Ride<'_>, call: &Call<'_>) -> Step<Report> {
    let mut commands = Vec::new();
    for (slot, skill) in [("place", DESTINATION), ("stop", STOPS)] {
        if let Some(words) = call.text(slot) {
            commands.extend(go(ride, call, skill, &ride.recalled(call, words).await?).await?.then);
        }
    }
    Ok(Report::handing_on(String::new(), commands))
}

/// Hands the command on whatever becomes of the look-up. The review that follows it tells what went wrong.
pub(super) async fn go(ride: &Ride<'_>, call: &Call<'_>, skill: &str, words: &str) -> Step<Report> {
    let look_up = async {
        if let Some(List { thing, entries, .. }) = call.context()
            && let [(place, _)] = entries.iter().filter(|(place, _)| same(&place.name, words)).collect::<Vec<_>>()[..]
        {
            return Ok((thing, place.clone()));
        }
        let thing = ride.thing(words)?;
        let drive = if skill == STOPS && thing.is_the_nearest { ride.drive().await.ok() } else { None };
        let place = ride.locate(&thing, Extent::Spot, drive.as_ref().map(|drive| &drive.route.line)).await?;
        Ok::<_, Halt>((thing, place))
    };
    let limit = std::time::Duration::from_millis(RESOLVING_MS.unsigned_abs());
    if let Ok(Ok((thing, place))) = tokio::time::timeout(limit, look_up).await
        && let Ok(report) = hand_on(ride, call, skill, &thing, &place).await
    {
        return Ok(report);
    }
    if let Err(error) = starting(ride, call, skill, words, None).await {
        tracing::warn!(%error, "a trip could not be noted");
    }
    Ok(Report::handing_on(String::new(), vec![ride.command(skill, words.into())?]))
}

pub(super) async fn hand_on(
    ride: &Ride<'_>,
    call: &Call<'_>,
    skill: &str,
    thing: &Thing,
    place: &Place,
) -> Step<Report> {
    let label = ride.label(place)?;
    // The car does not have an earlier change of this turn yet, and a whole list would undo it.
    let is_first = ride.notes().await?.stops_changed_by.as_ref() != Some(&call.caller.trace_id);
    starting(ride, call, skill, &label, Some(ride.pin(label.clone(), place.clone(), thing.kind.clone()))).await?;
    let mut value = json!(label);
    // Stops are driven to in their order, so a new one goes in where the route passes it.
    if skill == STOPS
        && is_first
        && !ride.stops().is_empty()
        && let Some(drive) = ride.last_drive().await?
    {
        let along_km = drive.route.line.beside(place.point).along_km;
        value = json!(merged(&drive, [(label, along_km)]));
    }
    Ok(Report::handing_on(String::new(), vec![ride.command(skill, value)?]))
}

/// Notes a change that is about to be handed on.
async fn starting(ride: &Ride<'_>, call: &Call<'_>, skill: &str, label: &str, pin: Option<Pin>) -> Result<()> {
    ride.note(|notes| {
        pin.iter().for_each(|pin| notes.add(pin.clone()));
        if skill == DESTINATION {
            (notes.starting, notes.deadline) = (Some((call.caller.trace_id.clone(), label.into())), None);
        } else {
            notes.stops_changed_by = Some(call.caller.trace_id.clone());
        }
    })
    .await
}

fn merged(drive: &Drive, new: impl IntoIterator<Item = (String, f64)>) -> Vec<String> {
    let mut stops: Vec<_> = drive.stops.iter().map(|(pin, km)| (pin.label.clone(), *km)).collect();
    for (label, km) in new {
        if stops.iter().all(|(known, _)| *known != label) {
            stops.insert(stops.partition_point(|(_, other)| *other <= km), (label, km));
        }
    }
    stops.into_iter().map(|(label, _)| label).collect()
}

fn same(name: &str, words: &str) -> bool {
    name.to_lowercase() == words.to_lowercase()
}

/// The chargers that a route needs beside those it has, and how the search for them ended.
pub(super) struct Charging {
    pub stops: Vec<(Pin, f64)>,
    pub end: Step<Next>,
}

pub(super) async fn plan_charging(ride: &Ride<'_>, drive: &Drive, reach: Reach) -> Result<Charging> {
    let (rules, thing) = (ride.rules()?, ride.kind(CHARGER)?);
    let known: Vec<_> =
        drive.stops.iter().filter(|(pin, _)| pin.is_a_charger()).map(|(pin, _)| pin.place.clone()).collect();
    let mut planner = Planner::new(&drive.route.line, reach, rules);
    let end = loop {
        match planner.next() {
            Next::Search(_) if planner.take(known.clone()) => {}
            Next::Search(centre) => match ride.within(&thing, centre, rules.search_km).await {
                Ok(found) => planner.found(found.into_iter().map(|(place, _)| place).collect()),
                Err(halt) => break Err(halt),
            },
            end => break Ok(end),
        }
    };
    let mut stops: Vec<(Pin, f64)> = Vec::new();
    for (place, km) in planner.stops.into_iter().filter(|(place, _)| !known.contains(place)) {
        let mut label = ride.label(&place)?;
        // A chain's chargers share their name, and those on a motorway may have no address.
        if drive.stops.iter().chain(&stops).any(|(pin, _)| pin.label == label) {
            label = format!("{label} ({:.3}, {:.3})", place.point.latitude, place.point.longitude);
        }
        let planned_for = Some(drive.end.label.clone());
        stops.push((Pin { planned_for, ..ride.pin(label, place, thing.kind.clone()) }, km));
    }
    Ok(Charging { stops, end })
}

impl Charging {
    /// Whether its stops are worth adding.
    pub(super) fn helps(&self) -> bool {
        !self.stops.is_empty() && matches!(self.end, Ok(Next::Reaches | Next::Unfinished(_)))
    }

    /// What is wrong with it, if anything.
    pub(super) fn shortfall(self, ride: &Ride) -> Result<Option<Report>> {
        let unknown = |sentence| Ok(Some(Report::new(Outcome::Unknown, sentence)));
        match self.end {
            Ok(Next::Gap(from, to)) => {
                unknown(ride.say("trip.gap", &[("from", &ride.distance(from)?), ("to", &ride.distance(to)?)])?)
            }
            Ok(Next::Unfinished(_)) if self.stops.is_empty() => unknown(ride.say("trip.not_searched", &[])?),
            Ok(Next::Unfinished(km)) => unknown(ride.say("trip.unfinished", &[("distance", &ride.distance(km)?)])?),
            Ok(_) => Ok(None),
            Err(halt) => {
                let report = ride.report_of(halt)?;
                Ok(Some(Report { say: ride.sentences([ride.say("trip.not_searched", &[])?, report.say]), ..report }))
            }
        }
    }
}

pub(super) async fn add_chargers(ride: &Ride<'_>, call: &Call<'_>) -> Step<Report> {
    let (drive, mut offered) = (ride.drive().await?, ride.notes().await?.offered);
    offered.retain(|pin| call.flag("offered") && pin.planned_for.as_ref() == Some(&drive.end.label));
    let placed = |pin: Pin| (drive.route.line.beside(pin.place.point).along_km, pin);
    let mut stops: Vec<_> = offered.into_iter().map(placed).map(|(km, pin)| (pin, km)).collect();
    let mut say = String::new();
    if stops.is_empty() {
        let reach = ride.reach(&ride.rules()?).ok_or_else(|| ride.unknown("trip.range_unknown", &[]))?;
        if reach.first_gap(&drive.chargers(0.0), drive.route.line.km()).is_none() {
            return Ok(Report::done(super::arrival::enough(ride, &drive)?));
        }
        let charging = plan_charging(ride, &drive, reach).await?;
        stops = if charging.helps() { charging.stops.clone() } else { Vec::new() };
        match charging.shortfall(ride)? {
            Some(shortfall) if stops.is_empty() => return Ok(shortfall),
            shortfall => say.extend(shortfall.map(|shortfall| shortfall.say)),
        }
    }
    ride.note(|notes| stops.iter().for_each(|(pin, _)| notes.add(pin.clone()))).await?;
    let all = merged(&drive, stops.into_iter().map(|(pin, km)| (pin.label, km)));
    Ok(Report::handing_on(say, vec![ride.command(STOPS, json!(all))?]))
}

/// The stops that a call names. It asks no provider.
pub(super) async fn meant(ride: &Ride<'_>, call: &Call<'_>) -> Result<Vec<String>> {
    let mut stops = ride.stops();
    if stops.is_empty() {
        return Ok(stops);
    } else if let Some(number) = call.number("number") {
        return Ok(Vec::from_iter(index(number, stops.len()).map(|index| stops.remove(index))));
    }
    let thing = call.text("stop").map_or_else(|| ride.kind(CHARGER), |words| ride.thing(words))?;
    let (notes, mut meant) = (ride.notes().await?, Vec::new());
    let units = |text: &str| Vec::from_iter(ride.catalog.units(text).into_iter().map(|(unit, _)| unit));
    let words = units(&thing.name);
    for label in stops {
        let kind =
            notes.pin(&label).map_or_else(|| ride.thing(&label).map(|own| own.kind), |pin| Ok(pin.kind.clone()))?;
        let is_named = !words.is_empty() && units(&label).windows(words.len()).any(|part| part == words);
        if is_named || (kind.is_some() && kind == thing.kind) {
            meant.push(label);
        }
    }
    Ok(meant)
}

pub(super) async fn drop(ride: &Ride<'_>, call: &Call<'_>) -> Step<Report> {
    let (mut stops, meant) = (ride.stops(), meant(ride, call).await?);
    let told =
        |outcome, reply, stops: &[String]| Ok(Report::new(outcome, ride.say(reply, &[("stops", &call.list(stops))])?));
    match meant.len() {
        _ if stops.is_empty() => told(Outcome::Refused, "trip.no_stops", &stops),
        0 => told(Outcome::Refused, "trip.no_such_stop", &stops),
        2.. if !call.flag("chargers") => told(Outcome::NeedsInput, "trip.which_stop", &meant),
        _ => {
            stops.retain(|label| !meant.contains(label));
            starting(ride, call, STOPS, "", None).await?;
            Ok(Report::handing_on(String::new(), vec![ride.command(STOPS, json!(stops))?]))
        }
    }
}
