//! When the car arrives, and whether that is in time and within its range.

use glovebox_catalog::{Outcome, Report, Row, Wants};
use serde_json::json;

use super::Step;
use super::ports::Extent;
use super::ride::{Ride, clock};
use super::stops::{self, DESTINATION, STOPS};
use super::trip::{Drive, Pin, Trip};
use crate::when::{self, Times};
use crate::{Call, Result};

const MINUTE_MS: i64 = 60_000;
const HALF_A_DAY_MS: i64 = 12 * 60 * MINUTE_MS;
/// More would not fit a spoken answer. The card has them all.
const MOST_NAMED: usize = 2;
/// A missed deadline is told for this long.
const DEADLINE_KEPT_MS: i64 = 2 * 60 * MINUTE_MS;
/// Two places that are nearer are one.
const SAME_PLACE_KM: f64 = 0.05;

fn deadline_ms(ride: &Ride, words: &str) -> Result<Option<i64>> {
    let at = Times::of(ride.catalog)?.read(words).and_then(|phrase| phrase.soonest(&ride.now));
    Ok(at.map(|at| at.timestamp().as_millisecond()))
}

pub(super) fn claims(ride: &Ride, call: &Call) -> Result<bool> {
    match call.text("by") {
        Some(words) => Ok(deadline_ms(ride, words)?.is_some()),
        None => Ok(call.text("place").is_some() || ride.is_navigating()),
    }
}

/// For the route that is followed, or for a drive to another place.
pub(super) async fn estimate(ride: &Ride<'_>, call: &Call<'_>) -> Step<Report> {
    let deadline =
        match call.text("by").map(|words| Ok::<_, crate::Error>((words, deadline_ms(ride, words)?))).transpose()? {
            Some((words, None)) => return Ok(Report::refused(ride.say("trip.no_time", &[("words", words)])?)),
            by => by.and_then(|(_, at_ms)| at_ms),
        };
    let place = match call.text("place") {
        Some(words) if !ride.is("places.destination", words)? => Some(ride.recalled(call, words).await?),
        _ => None,
    };
    let mut report = Report::handing_on(String::new(), Vec::new());
    if let Some(words) = place.as_ref().filter(|_| call.flag("go")) {
        report = stops::go(ride, call, DESTINATION, words).await?;
    }
    let notes = ride.notes().await?;
    if let Some(words) = place.as_ref().filter(|_| !call.flag("go")) {
        let thing = ride.thing(words)?;
        let place = ride.locate(&thing, Extent::Spot, None).await?;
        let followed = ride.wish().ok().and_then(|wish| notes.pin(&wish.destination));
        if followed.is_none_or(|pin| pin.place.point.km_to(place.point) > SAME_PLACE_KM) {
            let drive = ride.drive_to(ride.pin(words.clone(), place, thing.kind), Vec::new()).await?;
            let report = tell(ride, call, &drive, deadline, false).await?;
            let start = Report::asking(ride.say("trip.start", &[])?, call.with([("go", true.into())]), Wants::Yes);
            return Ok(Report { question: start.question.filter(|_| deadline.is_some()), ..report });
        }
    }

    // The car does not have the destination of this turn yet, and its route is told once it has.
    let starting = notes.starting.filter(|(turn, _)| *turn == call.caller.trace_id).map(|(_, label)| label);
    if starting.is_none() && report.then.is_empty() && !ride.is_navigating() && deadline.is_some() {
        return Ok(call.ask("place", ride.say("trip.where_to", &[])?, Vec::new()));
    }
    if let Some((at_ms, label)) = deadline.zip(starting.clone().or(ride.wish().ok().map(|wish| wish.destination))) {
        // At five past five, "by five" is the deadline that was just missed, and not the next five o'clock.
        let is_missed = |(own, old_ms): &(String, i64)| {
            *own == label
                && (0..DEADLINE_KEPT_MS).contains(&(ride.now_ms() - old_ms))
                && (at_ms - old_ms) % HALF_A_DAY_MS == 0
        };
        if !notes.deadline.as_ref().is_some_and(is_missed) {
            ride.note(|notes| notes.deadline = Some((label.clone(), at_ms))).await?;
        }
    }
    if starting.is_some() || !report.then.is_empty() { Ok(report) } else { follow(ride, call).await }
}

/// After the car has taken a change of its route.
pub(super) async fn review(ride: &Ride<'_>, call: &Call<'_>) -> Step<Report> {
    let (notes, caller) = (ride.notes().await?, call.caller);
    let is_told = notes.told_by.as_ref().is_some_and(|id| id.starts_with(&caller.trace_id) && *id != caller.call_id);
    let Some(wish) = ride.wish().ok().filter(|_| !is_told) else {
        return Ok(Report::handing_on(String::new(), Vec::new()));
    };
    let mut report = match follow(ride, call).await {
        Ok(report) => report,
        Err(halt) => {
            let report = ride.report_of(halt)?;
            Report { say: ride.sentences([report.say, ride.say("trip.no_arrival", &[])?]), ..report }
        }
    };
    let stops = notes.stops_of(&wish);
    if stops != wish.stops {
        report.then.push(ride.command(STOPS, json!(stops))?);
    }
    Ok(report)
}

async fn follow(ride: &Ride<'_>, call: &Call<'_>) -> Step<Report> {
    let (wish, drive) = (ride.wish()?, ride.drive().await?);
    let is_current =
        |(label, at_ms): &(String, i64)| *label == wish.destination && ride.now_ms() - at_ms < DEADLINE_KEPT_MS;
    let deadline = ride.notes().await?.deadline.filter(is_current).map(|(_, at_ms)| at_ms);
    ride.note(|notes| notes.told_by = Some(call.caller.call_id.clone())).await?;
    ride.keep(&Trip::new(wish, Some(drive.clone()), ride.now_ms())).await?;
    Ok(tell(ride, call, &drive, deadline, true).await?)
}

/// `is_followed` lets it offer charging stops.
async fn tell(
    ride: &Ride<'_>,
    call: &Call<'_>,
    drive: &Drive,
    deadline: Option<i64>,
    is_followed: bool,
) -> Result<Report> {
    let (rules, km, chargers) = (ride.rules()?, drive.route.line.km(), drive.chargers(0.0));
    let takes_ms = drive.ms_between(0.0, km, &rules);
    let via = match drive.stops.len() {
        0 => String::new(),
        1..=MOST_NAMED => call.list(&Vec::from_iter(drive.stops.iter().map(|(pin, _)| pin.place.name.clone()))),
        count => ride.say("trip.many_stops", &[("count", &count.to_string())])?,
    };
    let via = if via.is_empty() { via } else { ride.say("trip.via", &[("stops", &via)])? };
    let (distance, takes, when) = (ride.distance(km)?, length(ride, takes_ms)?, ride.moment(ride.now_ms() + takes_ms)?);
    let values =
        [("name", &*drive.end.place.name), ("distance", &distance), ("via", &via), ("length", &takes), ("when", &when)];
    let mut said = vec![ride.say("trip.arrival", &values)?];
    said.extend(deadline.map(|at_ms| verdict(ride, at_ms, ride.now_ms() + takes_ms)).transpose()?);
    if !chargers.is_empty() {
        let allowed = length(ride, (chargers.len() as f64 * rules.minutes_per_stop) as i64 * MINUTE_MS)?;
        said.push(ride.say("trip.with_charging", &[("length", &allowed)])?);
    }
    for (holds, reply) in
        [(drive.route.knows_traffic, "trip.no_traffic"), (drive.route.avoids_as_asked, "trip.not_avoided")]
    {
        said.extend((!holds).then(|| ride.say(reply, &[])).transpose()?);
    }

    let (mut report, mut rows) = (Report::done(String::new()), rows(ride, drive, is_followed)?);
    match ride.reach(&rules) {
        Some(reach) if reach.first_gap(&chargers, km).is_some() => {
            said.extend([range(ride, "trip.short")?, ride.say("trip.without_charging", &[])?]);
            if is_followed {
                let charging = stops::plan_charging(ride, drive, reach).await?;
                if charging.helps() {
                    said.push(offer(ride, &charging.stops, &mut report, &mut rows).await?);
                }
                if let Some(shortfall) = charging.shortfall(ride)? {
                    said.push(shortfall.say);
                    (report.outcome, report.cause) = (Outcome::Partial, shortfall.cause);
                }
            }
        }
        Some(_) if call.flag("range") => said.insert(0, enough(ride, drive)?),
        None if call.flag("range") => said.insert(0, ride.say("trip.range_unknown", &[])?),
        _ => {}
    }
    Ok(Report { say: ride.sentences(said), ..report }.with_card(call.card(&drive.end.place.name, rows)))
}

async fn offer(ride: &Ride<'_>, stops: &[(Pin, f64)], report: &mut Report, rows: &mut Vec<Row>) -> Result<String> {
    ride.note(|notes| notes.offered = stops.iter().map(|(pin, _)| pin.clone()).collect()).await?;
    if let Some(errand) = ride.catalog.errand("trip.charging") {
        let add = errand.call([("offered".into(), true.into())].into_iter().collect());
        report.question = Report::asking(ride.say("trip.add_chargers", &[])?, add, Wants::Yes).question;
    }
    let mut named = Vec::new();
    for (pin, km) in stops {
        let values = [("name", &*pin.place.name), ("distance", &ride.distance(*km)?)];
        rows.push(Row::new(&pin.label, Some(ride.say("trip.proposed_row", &values)?)));
        named.push(ride.say("trip.charger_after", &values)?);
    }
    if named.len() > MOST_NAMED {
        let more = ride.say("trip.more_chargers", &[("count", &(named.len() - 1).to_string())])?;
        named.splice(1.., [more]);
    }
    ride.say("trip.charge_at", &[("stops", &ride.catalog.list(&named, ride.asking.language))])
}

pub(super) fn enough(ride: &Ride, drive: &Drive) -> Result<String> {
    range(ride, if drive.chargers(0.0).is_empty() { "trip.reaches" } else { "trip.reaches_charging" })
}

fn range(ride: &Ride, reply: &str) -> Result<String> {
    ride.say(reply, &[("range", &ride.distance(ride.number("battery.range").unwrap_or_default())?)])
}

fn verdict(ride: &Ride, deadline_ms: i64, arrival_ms: i64) -> Result<String> {
    // By the minutes that the clocks show, so that the three figures add up.
    let spare = deadline_ms.div_euclid(MINUTE_MS) - arrival_ms.div_euclid(MINUTE_MS);
    let reply = match spare {
        ..0 => "trip.late",
        0 => "trip.just_in_time",
        _ => "trip.in_time",
    };
    let deadline = when::zoned(deadline_ms, ride.now.time_zone());
    let day = Times::of(ride.catalog)?.tell_day(deadline.date(), &ride.now, ride.asking.language);
    let deadline = ride.say("trip.deadline", &[("day", &day), ("clock", &clock(&deadline))])?;
    ride.say(reply, &[("deadline", &deadline), ("length", &length(ride, spare.abs() * MINUTE_MS)?)])
}

/// In whole minutes, and at least one.
fn length(ride: &Ride, ms: i64) -> Result<String> {
    let minutes = ((ms + MINUTE_MS / 2) / MINUTE_MS).max(1);
    Ok(Times::of(ride.catalog)?.tell_length(minutes * 60, ride.asking.language))
}

fn rows(ride: &Ride, drive: &Drive, is_followed: bool) -> Result<Vec<Row>> {
    let (rules, mut rows) = (ride.rules()?, Vec::new());
    let stops = drive.stops.iter().map(|(pin, km)| (pin, *km));
    for (index, (pin, km)) in stops.chain([(&drive.end, drive.route.line.km())]).enumerate() {
        let when = ride.moment(ride.now_ms() + drive.ms_between(0.0, km, &rules))?;
        let label = if is_followed { pin.label.clone() } else { ride.label(&pin.place)? };
        let number = (index + 1).to_string();
        let label = if index < drive.stops.len() { format!("{number}. {label}") } else { label };
        rows.push(Row::new(label, Some(format!("{} · {when}", ride.distance(km)?))));
    }
    Ok(rows)
}
