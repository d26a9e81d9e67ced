//! Plans where to charge along a route.

use serde::Deserialize;

use super::geo::{Point, Polyline, Projection};
use super::ports::Place;

/// `settings.charging` of `trip.yaml`.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChargingRules {
    /// The share of the range that is kept in reserve.
    pub reserve: f64,
    pub most_detour_km: f64,
    /// How far one search looks around a point of the route.
    pub search_km: f64,
    pub most_searches: usize,
    pub minutes_per_stop: f64,
}

/// How far the car can go without touching the reserve: now, and after a charge.
#[derive(Clone, Copy)]
pub(super) struct UsableRange {
    pub now_km: f64,
    pub charged_km: f64,
}

impl UsableRange {
    /// Extrapolates the charged range from the current range and level. Without a level, it is the current range.
    pub(super) fn new(range_km: f64, level: Option<f64>, limit: Option<f64>, rules: &ChargingRules) -> Self {
        let growth = level.filter(|level| *level >= 1.0).zip(limit).map_or(1.0, |(level, limit)| limit / level);
        let now_km = range_km * (1.0 - rules.reserve);
        Self { now_km, charged_km: now_km * growth }
    }

    /// The first stretch that is too long, as its start and its length. `chargers` are kilometres along the way.
    pub(super) fn first_gap(self, chargers: &[f64], total_km: f64) -> Option<(f64, f64)> {
        let mut from = 0.0;
        let mut reach = self.now_km;
        for &to in chargers.iter().chain([&total_km]) {
            if to - from > reach {
                return Some((from, to - from));
            }
            reach = self.charged_km.max(reach - (to - from));
            from = to;
        }
        None
    }
}

/// Greedy: it takes the farthest charger within reach each time, which gives the fewest stops. It does no I/O, but says
/// where to search and is told what was found.
pub(super) struct Planner<'a> {
    line: &'a Polyline,
    rules: ChargingRules,
    charged_km: f64,
    /// Where the last stop lies, and how far the car then gets, in kilometres along the line.
    from_km: f64,
    until_km: f64,
    misses: u32,
    searches: usize,
    pub stops: Vec<(Place, f64)>,
}

#[derive(Debug, PartialEq)]
pub(super) enum Next {
    Search(Point),
    Reaches,
    /// No charger was found between these kilometres.
    Gap(f64, f64),
    /// The searches are used up, and the stops so far reach this kilometre.
    Unfinished(f64),
}

impl<'a> Planner<'a> {
    pub(super) fn new(line: &'a Polyline, reach: UsableRange, rules: ChargingRules) -> Self {
        let UsableRange { now_km: until_km, charged_km } = reach;
        Self { line, rules, charged_km, from_km: 0.0, until_km, misses: 0, searches: 0, stops: Vec::new() }
    }

    pub(super) fn next(&self) -> Next {
        // The circles overlap, so that they cover the strip beside the route.
        let searched_km = f64::from(self.misses) * 1.5 * self.rules.search_km;
        if self.until_km >= self.line.km() {
            Next::Reaches
        } else if self.misses > 0 && self.until_km - searched_km <= self.from_km {
            Next::Gap(self.from_km, self.until_km)
        } else if self.searches >= self.rules.most_searches {
            Next::Unfinished(self.until_km)
        } else {
            Next::Search(self.line.at(self.from_km.max(self.until_km - searched_km - 0.75 * self.rules.search_km)))
        }
    }

    pub(super) fn found(&mut self, chargers: Vec<Place>) {
        self.searches += 1;
        if !self.take(chargers) {
            self.misses += 1;
        }
    }

    /// Makes the best of these the next stop, if one is within reach and gets the car further.
    pub(super) fn take(&mut self, chargers: Vec<Place>) -> bool {
        let usable = chargers.into_iter().filter_map(|place| {
            let Projection { along_km, off_km } = self.line.project(place.point);
            // Roads are longer than straight lines.
            let detour_km = 1.5 * off_km;
            let until_km = along_km + self.charged_km - detour_km;
            let helps = until_km > self.until_km + 1.0 && off_km <= self.rules.most_detour_km;
            let worth = along_km - 4.0 * detour_km;
            (helps && along_km + detour_km <= self.until_km).then_some((worth, place, along_km, until_km))
        });
        let Some((_, place, along_km, until_km)) = usable.max_by(|a, b| a.0.total_cmp(&b.0)) else { return false };
        self.stops.push((place, along_km));
        self.from_km = along_km;
        self.until_km = until_km;
        self.misses = 0;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::topics::places::geo::tests::point;

    const RULES: ChargingRules = ChargingRules {
        reserve: 0.1,
        most_detour_km: 10.0,
        search_km: 25.0,
        most_searches: 12,
        minutes_per_stop: 30.0,
    };

    /// A road of 1,000 km due north, with chargers at (along, off).
    fn plan(chargers: &[(f64, f64)], reach: UsableRange, rules: ChargingRules) -> (Vec<f64>, Next) {
        let at = |along: f64, off: f64| point(along / 111.195, off / 111.195);
        let line = Polyline::new(&[at(0.0, 0.0), at(1_000.0, 0.0)], 1_000.0).unwrap();
        let mut planner = Planner::new(&line, reach, rules);
        while let Next::Search(centre) = planner.next() {
            let all = chargers.iter().map(|&(along, off)| Place::new(String::new(), "", "", at(along, off)));
            planner.found(all.filter(|place| place.point.km_to(centre) <= rules.search_km).collect());
        }
        (planner.stops.iter().map(|(_, along)| along.round()).collect(), planner.next())
    }

    #[test]
    fn a_charge_reaches_the_limit_less_the_reserve() {
        let UsableRange { now_km, charged_km } = UsableRange::new(200.0, Some(40.0), Some(80.0), &RULES);
        assert_eq!((now_km, charged_km), (180.0, 360.0));
        assert_eq!(UsableRange::new(200.0, None, Some(80.0), &RULES).charged_km, 180.0);
    }

    #[test]
    fn stops_are_few_within_reach_and_near_the_road() {
        let reach = UsableRange { now_km: 300.0, charged_km: 400.0 };
        let chargers = [(100.0, 0.0), (280.0, 0.0), (290.0, 8.0), (305.0, 0.0), (610.0, 1.0), (670.0, 20.0)];
        let (stops, next) = plan(&chargers, reach, RULES);
        assert_eq!((&stops[..], next), (&[280.0, 610.0][..], Next::Reaches));
        assert_eq!(reach.first_gap(&stops, 1_000.0), None);
        assert_eq!(reach.first_gap(&stops[..1], 1_000.0), Some((280.0, 720.0)));
    }

    #[test]
    fn a_stretch_without_chargers_is_named_and_told_from_one_not_searched() {
        let reach = UsableRange { now_km: 100.0, charged_km: 300.0 };
        let (stops, next) = plan(&[(90.0, 0.0), (500.0, 0.0)], reach, RULES);
        assert!(stops == [90.0] && matches!(next, Next::Gap(from, to) if (from.round(), to.round()) == (90.0, 390.0)));
        let (_, next) = plan(&[(90.0, 0.0), (120.0, 0.0)], reach, ChargingRules { most_searches: 3, ..RULES });
        assert!(matches!(next, Next::Unfinished(km) if km.round() == 390.0));
    }

    #[test]
    fn a_nearly_empty_car_charges_where_it_is() {
        let (stops, _) = plan(&[(2.0, 1.0)], UsableRange { now_km: 5.0, charged_km: 400.0 }, RULES);
        assert_eq!(stops, [2.0]);
    }
}
