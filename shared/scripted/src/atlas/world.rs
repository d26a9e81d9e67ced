//! An invented world: a home town, and a straight road due south of it. It lies twice on the earth, in WGS-84 for the
//! open providers and in GCJ-02 for AMap and QWeather. Cars do 60 km/h on it, so a kilometre is a minute.

/// Longitude, then latitude.
pub type Pair = (f64, f64);

const KM_PER_DEGREE: f64 = 111.195;

#[derive(Clone, Copy, PartialEq)]
pub enum Land {
    Open,
    China,
}

pub struct Spot {
    pub id: usize,
    pub name: &'static str,
    pub tag: &'static str,
    pub type_code: &'static str,
    pub at: Pair,
}

const CAFE: (&str, &str) = ("amenity=cafe", "050500");
const CHARGER: (&str, &str) = ("amenity=charging_station", "011100");
const CASH: (&str, &str) = ("amenity=atm", "160300");
const TOWN: (&str, &str) = ("place=town", "190100");

/// Names in English and in Chinese, the kind, and kilometres south and east of the home town.
type Row = (&'static str, &'static str, (&'static str, &'static str), f64, f64);

/// The cafés are not in the order of their distance.
const SPOTS: &[Row] = &[
    ("Copper Kettle", "铜壶咖啡", CAFE, 0.0, 1.2),
    ("Bean There", "豆香咖啡", CAFE, 0.3, 0.0),
    ("Morning Cup", "晨光咖啡", CAFE, -0.7, 0.0),
    ("Slow Drip", "慢滴咖啡", CAFE, 0.0, -2.4),
    ("Third Wave", "三浪咖啡", CAFE, -1.8, 0.0),
    ("Last Drop", "余味咖啡", CAFE, -2.7, 0.0),
    ("Roadside Roast", "路边烘焙", CAFE, 14.0, 0.5),
    ("Corner Pharmacy", "街角药房", ("amenity=pharmacy", "090601"), -8.0, 0.0),
    ("Rye Bakery", "黑麦面包房", ("shop=bakery", "050800"), 10.0, 0.0),
    ("Hill Library", "山坡图书馆", ("amenity=library", "140500"), 20.0, 20.0),
    ("Southfield Airport", "南田机场", ("aeroway=aerodrome", "150104"), 40.0, 0.0),
    ("Terminal Parking", "航站楼停车场", ("amenity=parking", "150900"), 40.0, 0.4),
    ("", "城南充电站", CHARGER, 2.0, 0.0),
    ("Volt Point", "闪电充电站", CHARGER, 150.0, 0.5),
    ("Amp Stop", "安培充电站", CHARGER, 300.0, 1.0),
    ("Watt Yard", "瓦特充电站", CHARGER, 335.0, 0.0),
    ("Ohm Plaza", "欧姆充电站", CHARGER, 560.0, 0.5),
    ("Midvale", "中谷市", TOWN, 200.0, 0.0),
    ("Farport", "远港市", TOWN, 700.0, 0.0),
    ("Dustend", "沙尽市", TOWN, 1_100.0, 0.0),
    ("Gull Island", "海鸥岛", TOWN, 0.0, 150.0),
];

impl Land {
    /// Where a simulated car starts, as this land's providers write it.
    pub fn home(self) -> Pair {
        if self == Self::China { (121.473_738, 31.230_371) } else { (13.4132, 52.5219) }
    }

    pub fn at(self, south_km: f64, east_km: f64) -> Pair {
        let latitude = self.home().1 - south_km / KM_PER_DEGREE;
        (self.home().0 + east_km / KM_PER_DEGREE / latitude.to_radians().cos(), latitude)
    }

    pub(super) fn spots(self) -> impl Iterator<Item = Spot> {
        // More than one reply holds, 20 m apart and the farthest first.
        let cash = (1..=120).rev().map(|tens| ("Coin Corner", "硬币取款机", CASH, -0.02 * f64::from(tens), 0.0));
        SPOTS.iter().copied().chain(cash).enumerate().map(move |(index, (en, zh, (tag, type_code), south, east))| {
            Spot {
                id: index + 1,
                name: if self == Self::China { zh } else { en },
                tag,
                type_code,
                at: self.at(south, east),
            }
        })
    }

    /// No road leads to the island.
    pub(super) fn has_road_at(self, at: Pair) -> bool {
        km(at, (self.home().0, at.1)) < 100.0
    }

    /// A snowstorm stands over Midvale. Elsewhere today is clear, tomorrow wet and the rest overcast.
    pub(super) fn weather(self, at: Pair, day: i64) -> Weather {
        match day {
            _ if km(at, self.at(200.0, 0.0)) < 45.0 => Weather { wmo: 75, icon: 402, low: -6, high: -2, chance: 95 },
            0 => Weather { wmo: 0, icon: 100, low: 11, high: 19, chance: 0 },
            1 => Weather { wmo: 63, icon: 306, low: 9, high: 14, chance: 80 },
            _ => Weather { wmo: 3, icon: 104, low: 7, high: 12, chance: 10 },
        }
    }
}

pub(super) struct Weather {
    pub wmo: u32,
    pub icon: u32,
    pub low: i32,
    pub high: i32,
    pub chance: u32,
}

impl Spot {
    /// Whether `words` are a part of its name, or hold the whole of it.
    pub(super) fn is_called(&self, words: &str) -> bool {
        let (name, words) = (self.name.to_lowercase(), words.to_lowercase());
        !name.is_empty() && !words.is_empty() && (name.contains(&words) || words.contains(&name))
    }
}

pub fn km(from: Pair, to: Pair) -> f64 {
    let east = (to.0 - from.0) * ((from.1 + to.1) / 2.0).to_radians().cos();
    east.hypot(to.1 - from.1) * KM_PER_DEGREE
}

pub(super) fn length_km(points: &[Pair]) -> f64 {
    points.windows(2).map(|pair| km(pair[0], pair[1])).sum()
}

/// "longitude,latitude", with at most so many decimals.
pub fn pair(text: &str, decimals: usize) -> Option<Pair> {
    let degrees = |text: &str| text.parse().ok().filter(|_| text.split('.').nth(1).unwrap_or("").len() <= decimals);
    let (longitude, latitude) = text.split_once(',')?;
    Some((degrees(longitude)?, degrees(latitude)?)).filter(|at: &Pair| at.0.abs() <= 180.0 && at.1.abs() <= 90.0)
}

/// Whether a point is in "west,south,east,north".
pub(super) fn is_in(square: &str, (longitude, latitude): Pair) -> bool {
    let sides: Vec<f64> = square.split(',').filter_map(|side| side.parse().ok()).collect();
    matches!(sides[..], [west, south, east, north] if (west..=east).contains(&longitude) && (south..=north).contains(&latitude))
}
