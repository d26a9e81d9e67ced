//! Finds the charging stops that a route needs, and adds them.

use glovebox_catalog::{Outcome, Report};

use super::context::Context;
use super::planner::{Next, Planner, UsableRange};
use super::stops::merged;
use super::trip::{CHARGER, Drive, Pin, STOPS};
use crate::{Call, Result};

/// The chargers that a route needs in addition to its stops, and how the search for them ended.
pub(super) struct ChargingPlan {
    pub stops: Vec<(Pin, f64)>,
    pub end: Result<Next>,
}

pub(super) async fn plan(cx: &Context<'_>, drive: &Drive, reach: UsableRange) -> Result<ChargingPlan> {
    let rules = cx.rules()?;
    let query = cx.query_for_kind(CHARGER)?;
    let chargers = drive.stops.iter().filter(|(pin, _)| pin.is_charger());
    let known: Vec<_> = chargers.map(|(pin, _)| pin.place.clone()).collect();
    let mut planner = Planner::new(&drive.route.line, reach, rules);
    let end = loop {
        match planner.next() {
            Next::Search(_) if planner.take(known.clone()) => {}
            Next::Search(centre) => match cx.within(&query, centre, rules.search_km).await {
                Ok(found) => planner.found(found.into_iter().map(|(place, _)| place).collect()),
                Err(error) => break Err(error),
            },
            end => break Ok(end),
        }
    };
    let mut stops: Vec<(Pin, f64)> = Vec::new();
    for (place, km) in planner.stops.into_iter().filter(|(place, _)| !known.contains(place)) {
        let mut pin = Pin { planned_for: Some(drive.end.label.clone()), ..cx.pin(&query, &place)? };
        // A chain's chargers share their name, and those on a motorway may have no address.
        if drive.stops.iter().chain(&stops).any(|(other, _)| other.label == pin.label) {
            pin.label += &format!(" ({:.3}, {:.3})", place.point.latitude, place.point.longitude);
        }
        stops.push((pin, km));
    }
    Ok(ChargingPlan { stops, end })
}

impl ChargingPlan {
    /// Whether its stops are worth adding.
    pub(super) fn helps(&self) -> bool {
        !self.stops.is_empty() && matches!(self.end, Ok(Next::Reaches | Next::Unfinished(_)))
    }

    /// Why the plan does not reach the destination, if it does not.
    pub(super) fn shortfall(self, cx: &Context) -> Result<Option<Report>> {
        let say = match self.end {
            Ok(Next::Gap(from, to)) => {
                cx.say("trip.gap", &[("from", &cx.distance(from)?), ("to", &cx.distance(to)?)])?
            }
            Ok(Next::Unfinished(_)) if self.stops.is_empty() => cx.say("trip.not_searched", &[])?,
            Ok(Next::Unfinished(km)) => cx.say("trip.unfinished", &[("distance", &cx.distance(km)?)])?,
            Ok(_) => return Ok(None),
            Err(error) => {
                let report = error.into_report()?;
                let say = cx.sentences([cx.say("trip.not_searched", &[])?, report.say]);
                return Ok(Some(Report { say, ..report }));
            }
        };
        Ok(Some(Report::new(Outcome::Unknown, say)))
    }
}

pub(super) async fn add_stops(cx: &Context<'_>, call: &Call<'_>) -> Result<Report> {
    let drive = cx.drive().await?;
    let mut offered = cx.notes().await?.offered;
    offered.retain(|pin| call.flag("offered") && pin.planned_for.as_ref() == Some(&drive.end.label));
    let placed = |pin: Pin| (drive.route.line.project(pin.place.point).along_km, pin);
    let mut stops: Vec<_> = offered.into_iter().map(placed).map(|(km, pin)| (pin, km)).collect();
    let mut say = String::new();
    if stops.is_empty() {
        let reach = cx.reach(&cx.rules()?).ok_or_else(|| cx.unknown("trip.range_unknown", &[]))?;
        if reach.first_gap(&drive.chargers(0.0), drive.route.line.km()).is_none() {
            return Ok(Report::done(enough(cx, &drive)?));
        }
        let charging = plan(cx, &drive, reach).await?;
        stops = if charging.helps() { charging.stops.clone() } else { Vec::new() };
        match charging.shortfall(cx)? {
            Some(shortfall) if stops.is_empty() => return Ok(shortfall),
            shortfall => say.extend(shortfall.map(|shortfall| shortfall.say)),
        }
    }
    cx.update_notes(&|notes| stops.iter().for_each(|(pin, _)| notes.add(pin.clone()))).await?;
    let all = merged(&drive, stops.into_iter().map(|(pin, km)| (pin.label, km)));
    Ok(Report::handing_on(say, vec![cx.command(STOPS, all)?]))
}

/// Says that the range is enough.
pub(super) fn enough(cx: &Context, drive: &Drive) -> Result<String> {
    let reply = if drive.chargers(0.0).is_empty() { "trip.reaches" } else { "trip.reaches_charging" };
    cx.say(reply, &[("range", &cx.range()?)])
}
