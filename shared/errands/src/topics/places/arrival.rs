//! When the car arrives, and whether that is in time and within its range.

use glovebox_catalog::{Outcome, Report, Row, Wants};

use super::context::Context;
use super::ports::Extent;
use super::trip::{CachedTrip, DESTINATION, Drive, Pin, STOPS};
use super::{charging, stops};
use crate::common::clock::{MINUTE_MS, hh_mm, zoned};
use crate::time::TimeParser;
use crate::{Call, Error, Result};

const HALF_A_DAY_MS: i64 = 12 * 60 * MINUTE_MS;
/// More stops would not fit a spoken answer. The card lists them all.
const MAX_NAMED: usize = 2;
/// A missed deadline is reported for this long.
const DEADLINE_KEPT_MS: i64 = 2 * 60 * MINUTE_MS;
/// Places that are closer than this count as one.
const SAME_PLACE_KM: f64 = 0.05;

fn deadline_ms(cx: &Context, words: &str) -> Result<Option<i64>> {
    let at = TimeParser::new(cx.catalog)?.parse(words).and_then(|phrase| phrase.soonest(&cx.now));
    Ok(at.map(|at| at.timestamp().as_millisecond()))
}

pub(super) fn claims(cx: &Context, call: &Call) -> Result<bool> {
    match call.text("by") {
        Some(words) => Ok(deadline_ms(cx, words)?.is_some()),
        None => Ok(call.text("place").is_some() || cx.is_navigating()),
    }
}

/// Estimates the current route, or a drive to another place.
pub(super) async fn estimate(cx: &Context<'_>, call: &Call<'_>) -> Result<Report> {
    let parse = |words| deadline_ms(cx, words)?.ok_or_else(|| call.refusal("trip.no_time", &[("words", words)]));
    let deadline = call.text("by").map(parse).transpose()?;
    let place = match call.text("place") {
        Some(words) if !cx.phrases.matches("destination", words)? => Some(cx.resolve_words(call, words).await?),
        _ => None,
    };
    let mut report = Report::handing_on(String::new(), Vec::new());
    if let Some(words) = place.as_ref().filter(|_| call.flag("go")) {
        report = stops::go(cx, call, DESTINATION, words).await?;
    }
    let notes = cx.notes().await?;
    if let Some(words) = place.as_ref().filter(|_| !call.flag("go")) {
        let query = cx.query(words)?;
        let place = cx.locate(&query, Extent::Spot, None).await?;
        let followed = cx.route_request().ok().and_then(|request| notes.pin(&request.destination));
        if followed.is_none_or(|pin| pin.place.point.km_to(place.point) > SAME_PLACE_KM) {
            let drive = cx.drive_to(Pin::new(words.clone(), place, query.kind, cx.now_ms()), Vec::new()).await?;
            let report = announce(cx, call, &drive, deadline, false).await?;
            let start = call.offer(cx.say("trip.start", &[])?, "go");
            return Ok(Report { question: start.question.filter(|_| deadline.is_some()), ..report });
        }
    }

    // If this turn sets a destination, the car does not have it yet. The review announces that route afterwards.
    let starting = notes.starting.filter(|(turn, _)| *turn == call.caller.trace_id).map(|(_, label)| label);
    if starting.is_none() && report.then.is_empty() && !cx.is_navigating() && deadline.is_some() {
        return Ok(call.ask("place", cx.say("trip.where_to", &[])?, Vec::new()));
    }
    let destination = starting.clone().or(cx.route_request().ok().map(|request| request.destination));
    if let Some((at_ms, label)) = deadline.zip(destination) {
        // At five past five, "by five" is the deadline that was just missed, and not the next five o'clock.
        let is_missed = |(old_label, old_ms): &(String, i64)| {
            *old_label == label
                && (0..DEADLINE_KEPT_MS).contains(&(cx.now_ms() - old_ms))
                && (at_ms - old_ms) % HALF_A_DAY_MS == 0
        };
        if !notes.deadline.as_ref().is_some_and(is_missed) {
            cx.update_notes(&|notes| notes.deadline = Some((label.clone(), at_ms))).await?;
        }
    }
    if starting.is_some() || !report.then.is_empty() { Ok(report) } else { announce_current(cx, call).await }
}

/// Announces the route once the car has accepted a change to it.
pub(super) async fn review(cx: &Context<'_>, call: &Call<'_>) -> Result<Report> {
    let notes = cx.notes().await?;
    let caller = call.caller;
    let is_told = notes.told_by.as_ref().is_some_and(|id| id.starts_with(&caller.trace_id) && *id != caller.call_id);
    let Some(request) = cx.route_request().ok().filter(|_| !is_told) else {
        return Ok(Report::handing_on(String::new(), Vec::new()));
    };
    let without_arrival = |error: Error| -> Result<Report> {
        let report = error.into_report()?;
        Ok(Report { say: cx.sentences([report.say, cx.say("trip.no_arrival", &[])?]), ..report })
    };
    let mut report = announce_current(cx, call).await.or_else(without_arrival)?;
    let stops = notes.stops_of(&request);
    if stops != request.stops {
        report.then.push(cx.command(STOPS, stops)?);
    }
    Ok(report)
}

async fn announce_current(cx: &Context<'_>, call: &Call<'_>) -> Result<Report> {
    let request = cx.route_request()?;
    let drive = cx.drive().await?;
    let is_current =
        |(label, at_ms): &(String, i64)| *label == request.destination && cx.now_ms() - at_ms < DEADLINE_KEPT_MS;
    let deadline = cx.notes().await?.deadline.filter(is_current).map(|(_, at_ms)| at_ms);
    cx.update_notes(&|notes| notes.told_by = Some(call.caller.call_id.clone())).await?;
    cx.cache_trip(&CachedTrip::new(request, Some(drive.clone()), cx.now_ms())).await?;
    announce(cx, call, &drive, deadline, true).await
}

/// Offers charging stops only if `is_followed`, which means that this is the car's current route.
async fn announce(
    cx: &Context<'_>,
    call: &Call<'_>,
    drive: &Drive,
    deadline: Option<i64>,
    is_followed: bool,
) -> Result<Report> {
    let mut said = summary(cx, drive, deadline)?;
    let mut report = Report::done(String::new());
    let mut rows = rows(cx, drive, is_followed)?;
    match cx.reach(&cx.rules()?) {
        Some(reach) if reach.first_gap(&drive.chargers(0.0), drive.route.line.km()).is_some() => {
            said.push(cx.say("trip.short", &[("range", &cx.range()?)])?);
            said.push(cx.say("trip.without_charging", &[])?);
            if is_followed {
                let charging = charging::plan(cx, drive, reach).await?;
                if charging.helps() {
                    said.push(offer(cx, &charging.stops, &mut report, &mut rows).await?);
                }
                if let Some(shortfall) = charging.shortfall(cx)? {
                    said.push(shortfall.say);
                    report.outcome = Outcome::Partial;
                    report.cause = shortfall.cause;
                }
            }
        }
        Some(_) if call.flag("range") => said.insert(0, charging::enough(cx, drive)?),
        None if call.flag("range") => said.insert(0, cx.say("trip.range_unknown", &[])?),
        _ => {}
    }
    Ok(Report { say: cx.sentences(said), ..report }.with_card(call.card(&drive.end.place.name, rows)))
}

/// The sentences on the distance, the arrival, the deadline, and what the estimate leaves out.
fn summary(cx: &Context, drive: &Drive, deadline: Option<i64>) -> Result<Vec<String>> {
    let rules = cx.rules()?;
    let takes_ms = drive.ms_between(0.0, drive.route.line.km(), &rules);
    let stops = match drive.stops.len() {
        0 => String::new(),
        1..=MAX_NAMED => cx.phrases.list(&Vec::from_iter(drive.stops.iter().map(|(pin, _)| pin.place.name.clone()))),
        count => cx.say("trip.many_stops", &[("count", &count.to_string())])?,
    };
    let via = if stops.is_empty() { stops } else { cx.say("trip.via", &[("stops", &stops)])? };
    let distance = cx.distance(drive.route.line.km())?;
    let takes = length(cx, takes_ms)?;
    let when = cx.moment(cx.now_ms() + takes_ms)?;
    let values =
        [("name", &*drive.end.place.name), ("distance", &distance), ("via", &via), ("length", &takes), ("when", &when)];
    let mut said = vec![cx.say("trip.arrival", &values)?];
    said.extend(deadline.map(|at_ms| verdict(cx, at_ms, cx.now_ms() + takes_ms)).transpose()?);
    if let chargers @ 1.. = drive.chargers(0.0).len() {
        let allowed = length(cx, (chargers as f64 * rules.minutes_per_stop) as i64 * MINUTE_MS)?;
        said.push(cx.say("trip.with_charging", &[("length", &allowed)])?);
    }
    said.extend((!drive.route.knows_traffic).then(|| cx.say("trip.no_traffic", &[])).transpose()?);
    said.extend((!drive.route.avoids_as_asked).then(|| cx.say("trip.not_avoided", &[])).transpose()?);
    Ok(said)
}

/// Proposes charging stops, and asks whether to add them.
async fn offer(cx: &Context<'_>, stops: &[(Pin, f64)], report: &mut Report, rows: &mut Vec<Row>) -> Result<String> {
    cx.update_notes(&|notes| notes.offered = stops.iter().map(|(pin, _)| pin.clone()).collect()).await?;
    if let Some(errand) = cx.catalog.errand("trip.charging") {
        let add = errand.call([("offered".into(), true.into())].into_iter().collect());
        report.question = Report::asking(cx.say("trip.add_chargers", &[])?, add, Wants::Yes).question;
    }
    let mut named = Vec::new();
    for (pin, km) in stops {
        let values = [("name", &*pin.place.name), ("distance", &cx.distance(*km)?)];
        rows.push(Row::new(&pin.label, Some(cx.say("trip.proposed_row", &values)?)));
        named.push(cx.say("trip.charger_after", &values)?);
    }
    if named.len() > MAX_NAMED {
        let more = cx.say("trip.more_chargers", &[("count", &(named.len() - 1).to_string())])?;
        named.splice(1.., [more]);
    }
    cx.say("trip.charge_at", &[("stops", &cx.phrases.list(&named))])
}

fn verdict(cx: &Context, deadline_ms: i64, arrival_ms: i64) -> Result<String> {
    // Uses the minutes that a clock shows, so that the three spoken figures add up.
    let spare = deadline_ms.div_euclid(MINUTE_MS) - arrival_ms.div_euclid(MINUTE_MS);
    let reply = match spare {
        ..0 => "trip.late",
        0 => "trip.just_in_time",
        _ => "trip.in_time",
    };
    let deadline = zoned(deadline_ms, cx.now.time_zone());
    let day = cx.format().day(deadline.date())?;
    let deadline = cx.say("trip.deadline", &[("day", &day), ("clock", &hh_mm(&deadline))])?;
    cx.say(reply, &[("deadline", &deadline), ("length", &length(cx, spare.abs() * MINUTE_MS)?)])
}

/// In whole minutes, and at least one.
fn length(cx: &Context, ms: i64) -> Result<String> {
    let minutes = ((ms + MINUTE_MS / 2) / MINUTE_MS).max(1);
    cx.format().duration(minutes * 60)
}

fn rows(cx: &Context, drive: &Drive, is_followed: bool) -> Result<Vec<Row>> {
    let rules = cx.rules()?;
    let mut rows = Vec::new();
    let stops = drive.stops.iter().map(|(pin, km)| (pin, *km));
    for (index, (pin, km)) in stops.chain([(&drive.end, drive.route.line.km())]).enumerate() {
        let when = cx.moment(cx.now_ms() + drive.ms_between(0.0, km, &rules))?;
        let label = if is_followed { pin.label.clone() } else { cx.label(&pin.place)? };
        let label = if index < drive.stops.len() { format!("{}. {label}", index + 1) } else { label };
        rows.push(Row::new(label, Some(format!("{} · {when}", cx.distance(km)?))));
    }
    Ok(rows)
}
