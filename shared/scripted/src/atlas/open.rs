//! Nominatim, Photon, OSRM and Open-Meteo.

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use serde_json::{Value, json};

use super::world::{Land, Pair, Spot, is_in, km, length_km, pair};
use super::{Answer, Visit};

/// Results come in the order of the data, and not by distance. Only a kind around a point comes nearest first, from
/// within 0.1 degrees. Under the path `bare/` it has no special phrases, and so finds no kind in a box.
pub(super) fn nominatim(visit: &Visit) -> Option<Answer> {
    let has_phrases = visit.path == "search";
    (has_phrases || visit.path == "bare/search").then_some(())?;
    let (query, is_bounded) = (visit.get("q"), visit.get("bounded") == "1");
    if !visit.headers.contains_key("user-agent") {
        return Some(Answer::text(403, "<html><title>Access blocked</title></html>"));
    } else if query.is_empty() || visit.get("format") != "jsonv2" {
        return Some(Answer::text(400, json!({"error": {"code": 400, "message": "Nothing to search for."}})));
    }
    let kind = query.strip_prefix('[').and_then(|query| query.split_once(']'));
    let near = kind.and_then(|(_, point)| point.trim().split_once(','));
    let near = near.and_then(|(latitude, longitude)| pair(&format!("{longitude},{latitude}"), 7));
    let degrees_off = |spot: &Spot| near.map_or(0.0, |near| (spot.at.0 - near.0).hypot(spot.at.1 - near.1));
    let finds_kinds = near.is_some() || (is_bounded && has_phrases);
    let is_wanted = |spot: &Spot| {
        kind.map_or_else(
            || spot.is_called(query),
            |(tag, _)| finds_kinds && tag == spot.tag && degrees_off(spot) <= 0.1,
        ) && (!is_bounded || is_in(visit.get("viewbox"), spot.at))
            && !visit.get("exclude_place_ids").split(',').any(|id| id == spot.id.to_string())
    };
    let place = |Spot { id, name, at, .. }| {
        let mut place = json!({"place_id": id, "lat": format!("{:.7}", at.1), "lon": format!("{:.7}", at.0), "name": name,
            "display_name": format!("{name}, {id}, Elm Street, Homeby")});
        if visit.get("addressdetails") == "1" {
            place["address"] = json!({"house_number": id.to_string(), "road": "Elm Street", "town": "Homeby"});
        }
        place
    };
    let limit = visit.number("limit").unwrap_or(10.0).min(40.0) as usize;
    let mut spots: Vec<_> = Land::Open.spots().filter(is_wanted).collect();
    spots.sort_by(|a, b| degrees_off(a).total_cmp(&degrees_off(b)));
    Some(Answer::json(spots.into_iter().take(limit).map(place).collect()))
}

/// It has no place without a name.
pub(super) fn photon(visit: &Visit) -> Option<Answer> {
    if !matches!(visit.get("lang"), "" | "default" | "en" | "de" | "fr") {
        return Some(Answer::text(400, json!({"message": "Language is not supported."})));
    }
    let mut spots: Vec<_> = Land::Open.spots().filter(|spot| !spot.name.is_empty()).collect();
    match visit.path.as_str() {
        "api" => spots.retain(|spot| {
            spot.is_called(visit.get("q")) && (visit.get("bbox").is_empty() || is_in(visit.get("bbox"), spot.at))
        }),
        "reverse" => {
            let (centre, radius_km) =
                ((visit.number("lon")?, visit.number("lat")?), visit.number("radius").unwrap_or(1.0));
            spots.retain(|spot| spot.tag.replace('=', ":") == visit.get("osm_tag") && km(centre, spot.at) <= radius_km);
            spots.sort_by(|a, b| km(centre, a.at).total_cmp(&km(centre, b.at)));
        }
        _ => return None,
    }
    let feature = |Spot { id, name, at, .. }| {
        let about = json!({"osm_type": "N", "osm_id": id, "name": name, "housenumber": id.to_string(), "street": "Elm Street", "city": "Homeby"});
        json!({"type": "Feature", "properties": about, "geometry": {"type": "Point", "coordinates": at}})
    };
    let features: Value = spots.into_iter().take(visit.number("limit").unwrap_or(15.0) as usize).map(feature).collect();
    Some(Answer::json(json!({"type": "FeatureCollection", "features": features})))
}

/// As with the stock profile for cars, one class of road can be excluded, and two cannot.
pub(super) fn osrm(visit: &Visit) -> Option<Answer> {
    let refusal = |code: &str| Some(Answer::text(400, json!({"code": code, "message": code})));
    let points = visit.path.strip_prefix("route/v1/driving/")?.split(';').map(|point| pair(point, 7));
    let Some(points) = points.collect::<Option<Vec<Pair>>>() else { return refusal("InvalidQuery") };
    if points.len() < 2 || visit.query.get("radiuses").is_some_and(|all| all.split(';').count() != points.len()) {
        return refusal("InvalidOptions");
    } else if !matches!(visit.get("exclude"), "" | "toll" | "motorway" | "ferry") {
        return refusal("InvalidValue");
    } else if !points.iter().all(|point| Land::Open.has_road_at(*point)) {
        return refusal("NoRoute");
    }
    let (km, is_geojson) = (length_km(&points), visit.get("geometries") == "geojson");
    let geometry = if is_geojson { json!({"type": "LineString", "coordinates": points}) } else { json!("ofp_Ik_vpA") };
    Some(Answer::json(
        json!({"code": "Ok", "routes": [{"distance": km * 1_000.0, "duration": km * 60.0, "geometry": geometry}]}),
    ))
}

/// Its land is an hour ahead of UTC. Times carry no offset, and a table is a list for each variable.
pub(super) fn open_meteo(visit: &Visit) -> Option<Answer> {
    (visit.path == "v1/forecast").then_some(())?;
    let refusal = |reason: &str| Some(Answer::text(400, json!({"error": true, "reason": reason})));
    let Some(at) = visit.number("longitude").zip(visit.number("latitude").filter(|north| north.abs() <= 90.0)) else {
        return refusal("Latitude must be in range of -90 to 90°.");
    };
    let offset = Offset::constant(i8::from(visit.get("timezone") == "auto"));
    let now = Timestamp::now().to_zoned_datetime(TimeZone::fixed(offset));
    let midnight = now.timestamp().as_second() / 3_600 - i64::from(now.hour());
    let value = |variable: &str, hour: i64, is_daily: bool| {
        let weather = Land::Open.weather(at, hour / 24);
        let time = offset.to_datetime(Timestamp::from_second((midnight + hour) * 3_600).unwrap());
        Some(match (variable, is_daily) {
            ("time", true) => json!(time.date().to_string()),
            ("time", false) => json!(time.strftime("%Y-%m-%dT%H:%M").to_string()),
            ("weather_code", _) => json!(weather.wmo),
            ("temperature_2m", false) | ("temperature_2m_max", true) => json!(f64::from(weather.high) + 0.2),
            ("temperature_2m_min", true) => json!(f64::from(weather.low) - 0.2),
            ("wind_speed_10m", false) | ("wind_speed_10m_max", true) => json!(12.4),
            ("precipitation_probability", false) | ("precipitation_probability_max", true) => json!(weather.chance),
            _ => return None,
        })
    };
    let (days, mut body) =
        (visit.number("forecast_days").unwrap_or(7.0) as i64, json!({"utc_offset_seconds": offset.seconds()}));
    for part in ["current", "hourly", "daily"].into_iter().filter(|part| !visit.get(part).is_empty()) {
        for variable in visit.get(part).split(',').chain(["time"]) {
            let column = match part {
                "current" => value(variable, now.hour().into(), false),
                "hourly" => (0..24 * days).map(|hour| value(variable, hour, false)).collect(),
                _ => (0..days).map(|day| value(variable, 24 * day, true)).collect(),
            };
            let Some(column) = column else {
                return refusal("Cannot initialize a variable from an invalid String value");
            };
            body[part][variable] = column;
        }
    }
    Some(Answer::json(body))
}
