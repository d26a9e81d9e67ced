//! Maps of China use GCJ-02, which lies some hundred metres off the WGS-84 of a car's receiver.

use std::f64::consts::PI;

use super::geo::Point;

/// Krasovsky's ellipsoid.
const RADIUS_M: f64 = 6_378_245.0;
const ECCENTRICITY_SQUARED: f64 = 0.006_693_421_622_965_943;

/// Where GCJ-02 is used, as longitude and latitude. It is drawn coarsely, and errs by some tens of kilometres.
#[rustfmt::skip]
const AREA: &[(f64, f64)] = &[
    (73.5, 39.4), (74.9, 40.5), (76.6, 41.0), (80.2, 42.2), (80.3, 44.2), (79.9, 45.0), (82.3, 45.5), (82.8, 47.2),
    (85.5, 47.1), (85.7, 48.4), (87.4, 49.2), (90.3, 47.8), (91.0, 45.3), (95.3, 44.3), (96.4, 42.8), (100.9, 42.7),
    (105.0, 41.7), (110.4, 42.8), (111.9, 43.8), (111.6, 45.0), (114.5, 45.4), (117.4, 46.6), (119.8, 46.7),
    (118.5, 48.0), (115.6, 47.8), (116.7, 49.9), (117.9, 49.6), (119.2, 50.2), (120.8, 53.3), (123.6, 53.6),
    (126.0, 52.8), (127.55, 50.25), (130.6, 48.9), (131.0, 47.8), (134.8, 48.4), (133.1, 45.1), (131.3, 44.9),
    (131.2, 43.0), (130.6, 42.4), (128.2, 41.4), (126.9, 41.7), (124.4, 40.05), (123.2, 37.5), (123.2, 30.0),
    (120.0, 25.2), (117.5, 22.8), (114.5, 22.0), (111.5, 19.5), (109.7, 17.9), (108.3, 18.5), (107.95, 21.53),
    (106.6, 22.0), (106.7, 22.8), (105.3, 23.3), (103.95, 22.5), (101.8, 22.4), (101.8, 21.1), (100.2, 21.4),
    (99.1, 22.1), (98.7, 23.9), (97.5, 23.9), (97.7, 25.0), (98.7, 25.9), (98.6, 27.5), (97.3, 28.3), (96.0, 29.3),
    (92.0, 27.8), (89.6, 28.2), (88.9, 27.3), (88.7, 28.1), (86.0, 27.9), (81.1, 30.1), (78.8, 31.3), (78.7, 34.2),
    (77.8, 35.5), (75.0, 37.0),
];

impl Point {
    pub(super) fn is_in_china(self) -> bool {
        let edges = AREA.iter().zip(AREA.iter().cycle().skip(1));
        let crosses = |&(&(x1, y1), &(x2, y2)): &(&(f64, f64), &(f64, f64))| {
            (y1 > self.latitude) != (y2 > self.latitude)
                && self.longitude < x1 + (self.latitude - y1) / (y2 - y1) * (x2 - x1)
        };
        edges.filter(crosses).count() % 2 == 1
    }

    pub(super) fn to_gcj(self) -> Self {
        let x = self.longitude - 105.0;
        let y = self.latitude - 35.0;
        let waves = |of: f64, terms: &[(f64, f64)]| {
            terms.iter().map(|(height, period)| height * (of * PI / period).sin()).sum::<f64>() * 2.0 / 3.0
        };
        let shared = 0.1 * x * y + waves(x, &[(20.0, 1.0 / 6.0), (20.0, 0.5)]);
        let north_m = -100.0 + 2.0 * x + 3.0 * y + 0.2 * y * y + 0.2 * x.abs().sqrt() + shared;
        let north_m = north_m + waves(y, &[(20.0, 1.0), (40.0, 3.0), (160.0, 12.0), (320.0, 30.0)]);
        let east_m = 300.0 + x + 2.0 * y + 0.1 * x * x + 0.1 * x.abs().sqrt() + shared;
        let east_m = east_m + waves(x, &[(20.0, 1.0), (40.0, 3.0), (150.0, 12.0), (300.0, 30.0)]);

        let (sin, cos) = self.latitude.to_radians().sin_cos();
        let flattening = 1.0 - ECCENTRICITY_SQUARED * sin * sin;
        let meridian_m = RADIUS_M * (1.0 - ECCENTRICITY_SQUARED) / flattening.powf(1.5);
        let parallel_m = RADIUS_M / flattening.sqrt() * cos;
        Self {
            latitude: self.latitude + (north_m / meridian_m).to_degrees(),
            longitude: self.longitude + (east_m / parallel_m).to_degrees(),
        }
    }

    /// The shift has no formula for its inverse, and changes so slowly that three corrections undo it.
    pub(super) fn to_wgs(self) -> Self {
        (0..3).fold(self, |guess, _| {
            let shifted = guess.to_gcj();
            Self {
                latitude: guess.latitude + self.latitude - shifted.latitude,
                longitude: guess.longitude + self.longitude - shifted.longitude,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::topics::places::geo::tests::point;

    #[test]
    fn the_shift_is_the_known_one() {
        assert_eq!(point(39.915, 116.404).to_gcj().pair(6), "116.410244,39.916404");
    }

    #[test]
    fn the_shift_is_undone_to_a_centimetre() {
        for (latitude, longitude) in (18..54).flat_map(|north| (74..135).map(move |east| (north, east))) {
            let start = point(f64::from(latitude) + 0.123, f64::from(longitude) + 0.456);
            assert!(start.to_gcj().to_wgs().km_to(start) < 1e-5, "{start:?}");
        }
    }

    #[test]
    fn the_neighbours_within_chinas_bounding_box_use_wgs() {
        // Beijing, Shanghai, Shenzhen, Sanya, Xiamen, Kunming, Lhasa, Kashgar, Harbin, Weihai.
        let within = [(39.9, 116.4), (31.2, 121.5), (22.5, 114.1), (18.3, 109.5), (24.5, 118.1), (25.0, 102.7)];
        let far_out = [(29.7, 91.1), (39.5, 76.0), (45.8, 126.5), (37.5, 122.1)];
        // Seoul, Fukuoka, Hanoi, Kathmandu, Delhi, Almaty, Ulaanbaatar, Vladivostok.
        let without = [(37.6, 127.0), (33.6, 130.4), (21.0, 105.8), (27.7, 85.3), (28.6, 77.2), (43.2, 76.9)];
        let north = [(47.9, 106.9), (43.1, 131.9)];
        let is_in = |&(latitude, longitude): &(f64, f64)| point(latitude, longitude).is_in_china();
        assert!(within.iter().chain(&far_out).all(is_in));
        assert!(!without.iter().chain(&north).any(is_in));
    }
}
