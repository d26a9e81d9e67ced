//! Points and lines on the earth. Outside the clients of AMap and QWeather, every coordinate is WGS-84.

use serde::{Deserialize, Serialize};

const KM_PER_DEGREE: f64 = 111.195;
/// A route of 1,000 km keeps a point every 4 km, and is a small record.
const MAX_LINE_POINTS: f64 = 250.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Point {
    pub latitude: f64,
    pub longitude: f64,
}

/// The same angle, from -180 to 180.
fn wrapped(degrees: f64) -> f64 {
    (degrees + 540.0).rem_euclid(360.0) - 180.0
}

impl Point {
    pub(super) fn new(latitude: f64, longitude: f64) -> Option<Self> {
        (latitude.abs() <= 90.0 && longitude.abs() <= 180.0).then_some(Self { latitude, longitude })
    }

    /// Along a great circle.
    pub(super) fn km_to(self, other: Self) -> f64 {
        let haversine = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
        let narrowing = self.latitude.to_radians().cos() * other.latitude.to_radians().cos();
        let half = haversine(other.latitude - self.latitude) + narrowing * haversine(other.longitude - self.longitude);
        2.0 * half.sqrt().min(1.0).asin().to_degrees() * KM_PER_DEGREE
    }

    /// "longitude,latitude", the order of most services.
    pub(super) fn pair(self, decimals: usize) -> String {
        format!("{:.decimals$},{:.decimals$}", self.longitude, self.latitude)
    }

    /// The bounding box of a circle, as "west,south,east,north". It is clipped at the poles and at the date line.
    pub(super) fn bounding_box(self, km: f64) -> String {
        let tall = km / KM_PER_DEGREE;
        let wide = tall / self.latitude.to_radians().cos().max(0.01);
        let corner = |sign: f64| Self {
            latitude: (self.latitude + sign * tall).clamp(-90.0, 90.0),
            longitude: (self.longitude + sign * wide).clamp(-180.0, 180.0),
        };
        format!("{},{}", corner(-1.0).pair(3), corner(1.0).pair(3))
    }

    /// The centres of the cells, `degrees` wide and tall, that cover all within `km`. Each comes with the distance to
    /// its nearest edge, and they are in that order.
    pub(super) fn cells(self, km: f64, degrees: f64) -> Vec<(Self, f64)> {
        let tall_km = degrees * KM_PER_DEGREE;
        let wide_km = tall_km * self.latitude.to_radians().cos().max(0.01);
        let steps = |cell_km: f64| {
            let last = (km / cell_km).round() as i32;
            (-last..=last).map(move |step| (f64::from(step), (f64::from(step.abs()) - 0.5).max(0.0) * cell_km))
        };
        let all = steps(tall_km).flat_map(|north| steps(wide_km).map(move |east| (north, east)));
        let cell = |((north, north_km), (east, east_km)): ((f64, f64), (f64, f64))| {
            let centre = Self::new(self.latitude + north * degrees, wrapped(self.longitude + east * degrees))?;
            Some((centre, north_km.hypot(east_km))).filter(|(_, edge_km)| *edge_km < km)
        };
        let mut cells: Vec<_> = all.filter_map(cell).collect();
        cells.sort_by(|a, b| a.1.total_cmp(&b.1));
        cells
    }

    /// Rounded to about a kilometre, which tells a provider only the area.
    pub(super) fn rounded(self) -> Self {
        let round = |degrees: f64| (degrees * 100.0).round() / 100.0;
        Self { latitude: round(self.latitude), longitude: round(self.longitude) }
    }

    /// Kilometres east and north to a point nearby.
    fn offset(self, other: Self) -> (f64, f64) {
        let east = wrapped(other.longitude - self.longitude) * self.latitude.to_radians().cos();
        (east * KM_PER_DEGREE, (other.latitude - self.latitude) * KM_PER_DEGREE)
    }

    fn towards(self, other: Self, share: f64) -> Self {
        Self {
            latitude: self.latitude + share * (other.latitude - self.latitude),
            longitude: wrapped(self.longitude + share * wrapped(other.longitude - self.longitude)),
        }
    }
}

/// A route's course: at least two points, each with the kilometres by road from the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Polyline(Vec<(Point, f64)>);

/// A point's distance along a line, and its distance from the line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Projection {
    pub along_km: f64,
    pub off_km: f64,
}

impl Polyline {
    /// `km` is the length that the router gave. None without a point.
    pub(super) fn new(points: &[Point], km: f64) -> Option<Self> {
        let drawn: f64 = points.windows(2).map(|pair| pair[0].km_to(pair[1])).sum();
        let scale = if drawn > 0.0 { km / drawn } else { 0.0 };
        let mut kept = vec![(*points.first()?, 0.0)];
        let mut along = 0.0;
        let mut last_kept = 0.0;
        for pair in points[..points.len() - 1].windows(2) {
            along += pair[0].km_to(pair[1]) * scale;
            if along - last_kept > km / MAX_LINE_POINTS {
                kept.push((pair[1], along));
                last_kept = along;
            }
        }
        kept.push((*points.last()?, km));
        Some(Self(kept))
    }

    pub(super) fn km(&self) -> f64 {
        self.0[self.0.len() - 1].1
    }

    /// The point after `km`, or an end.
    pub(super) fn at(&self, km: f64) -> Point {
        let next = self.0.partition_point(|(_, along)| *along < km).clamp(1, self.0.len() - 1);
        let (from, begins) = self.0[next - 1];
        let (to, ends) = self.0[next];
        from.towards(to, if ends > begins { ((km - begins) / (ends - begins)).clamp(0.0, 1.0) } else { 0.0 })
    }

    /// Projects a point onto the nearest segment. The earliest wins a tie.
    pub(super) fn project(&self, point: Point) -> Projection {
        let by_part = self.0.windows(2).map(|part| {
            let (from, begins) = part[0];
            let (to, ends) = part[1];
            let (east, north) = from.offset(to);
            let (x, y) = from.offset(point);
            let length = east * east + north * north;
            let share = if length > 0.0 { ((x * east + y * north) / length).clamp(0.0, 1.0) } else { 0.0 };
            Projection { along_km: begins + share * (ends - begins), off_km: from.towards(to, share).km_to(point) }
        });
        let nowhere = Projection { along_km: 0.0, off_km: f64::INFINITY };
        by_part.fold(nowhere, |best, next| if next.off_km < best.off_km - 0.01 { next } else { best })
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub(in crate::topics::places) fn point(latitude: f64, longitude: f64) -> Point {
        Point::new(latitude, longitude).unwrap()
    }

    #[test]
    fn london_is_344_km_from_paris() {
        assert_eq!(point(51.5074, -0.1278).km_to(point(48.8566, 2.3522)).round(), 344.0);
    }

    #[test]
    fn a_long_line_is_thinned_and_keeps_the_routers_length() {
        let points: Vec<_> = (0..=9_000).map(|step| point(f64::from(step) / 1_000.0, 10.0)).collect();
        let line = Polyline::new(&points, 1_200.0).unwrap();
        assert!(line.0.len() <= 252 && line.km() == 1_200.0);
        assert!(line.at(400.0).km_to(point(3.0, 10.0)) < 0.01);
        assert!(line.at(9_999.0).km_to(point(9.0, 10.0)) < 0.01);
        let Projection { along_km, off_km } = line.project(point(6.0, 10.1));
        assert_eq!((along_km.round(), off_km.round()), (800.0, 11.0));
    }

    #[test]
    fn a_line_may_cross_the_date_line_or_go_nowhere() {
        let line = Polyline::new(&[point(-16.8, 179.9), point(-16.8, -179.9)], 22.0).unwrap();
        assert_eq!(line.project(point(-16.8, 180.0)).along_km.round(), 11.0);
        let here = point(1.0, 2.0);
        assert_eq!(Polyline::new(&[here], 0.0).unwrap().at(5.0), here);
        assert_eq!(Polyline::new(&[], 0.0), None);
    }
}
