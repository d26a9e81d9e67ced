//! Questions about the weather.

use glovebox_catalog::{Report, Row};
use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Step;
use super::geo::Point;
use super::outlook::{HOUR_MS, hour_at};
use super::ports::{Extent, Sky, Weather};
use super::ride::Ride;
use crate::when::{self, Times};
use crate::{Call, Result};

const RAINS: &[Sky] =
    &[Sky::LightRain, Sky::Rain, Sky::HeavyRain, Sky::Thunderstorm, Sky::Hail, Sky::FreezingRain, Sky::Sleet];
const SNOWS: &[Sky] = &[Sky::Snow, Sky::HeavySnow, Sky::Sleet];
/// A lesser chance, in percent, is not told.
const WORTH_TELLING: f64 = 30.0;
const STRONG_BREEZE_KMH: f64 = 39.0;
const NEXT_HOURS: i64 = 12;
/// "This afternoon" is some hours, and not one.
const AROUND_HOURS: i64 = 3;
const NIGHT_ENDS_AT: i64 = 6;
/// The hourly forecasts of every provider reach this far.
const HOURLY_MS: i64 = 48 * HOUR_MS;
const MOST_SPOKEN_DAYS: usize = 4;

/// The conversation keeps it, for "and tomorrow?".
#[derive(Default, Serialize, Deserialize)]
struct Question {
    place: Option<String>,
    when: Option<String>,
    about: Option<String>,
}

/// Periods, each with the words for its time.
type Periods = Vec<(String, Vec<Weather>)>;

pub(super) async fn tell(ride: &Ride<'_>, call: &Call<'_>) -> Step<Report> {
    let last: Question = call.context().filter(|_| call.errand.id == "weather.follow_up").unwrap_or_default();
    let [place, when, about] = ["place", "when", "about"].map(|slot| call.text(slot).map(String::from));
    let question = Question { place: place.or(last.place), when: when.or(last.when), about: about.or(last.about) };
    if call.errand.id == "weather.by_trip" && question.place.is_none() {
        return ahead(ride, call, &question).await;
    }
    let (point, name) = match ride.spot(call, question.place.as_deref(), Extent::Area).await? {
        Some(place) => (place.point, place.name),
        None => (ride.position()?, ride.say("weather.here", &[])?),
    };
    let periods = periods(ride, point, &question).await?;
    let periods: Vec<_> = periods.iter().filter_map(|(when, all)| Some((when, all, merged(all)?))).collect();
    if periods.is_empty() {
        return Err(ride.unknown("weather.no_forecast", &[]));
    }
    let (mut told, mut rows) = (Vec::new(), Vec::new());
    for &(when, _, weather) in &periods {
        let weather = described(ride, weather)?;
        told.push(ride.say("weather.period", &[("when", when), ("weather", &weather)])?);
        rows.push(Row::new(when, Some(weather)));
    }
    told.truncate(MOST_SPOKEN_DAYS);
    let told =
        ride.say("weather.periods", &[("where", &name), ("periods", &told.join(&ride.say("weather.between", &[])?))])?;
    let all: Vec<_> = periods.iter().flat_map(|(_, all, _)| all.iter().copied()).collect();
    let card = call.card(ride.say("weather.title", &[("where", &name)])?, rows);
    Ok(Report::done(ride.sentences([verdict(ride, &question, &all)?, told])).with_card(card).keeping(json!(question)))
}

async fn periods(ride: &Ride<'_>, point: Point, question: &Question) -> Step<Periods> {
    let forecaster = ride.need(ride.places.providers.forecasters.at(Some(point)))?;
    let (times, language) = (Times::of(ride.catalog)?, ride.asking.language);
    let days = async |is_wanted: &(dyn Fn(Date) -> bool + Sync)| -> Step<Periods> {
        let days =
            ride.noted(forecaster.days(point, ride.asking).await)?.into_iter().filter(|(date, _)| is_wanted(*date));
        Ok(days.map(|(date, weather)| (times.tell_day(date, &ride.now, language), vec![weather])).collect())
    };
    let hours = async |from_ms: i64, count: i64| -> Step<Vec<Weather>> {
        let hours = ride.noted(forecaster.hours(point, ride.asking).await)?;
        Ok((0..count).filter_map(|hour| hour_at(&hours, from_ms + hour * HOUR_MS)).collect())
    };
    let (words, today) = (question.when.as_deref().unwrap_or_default(), ride.now.date());
    if (words.is_empty() && question.about.is_some()) || ride.is("weather.soon", words)? {
        return Ok(vec![(ride.say("weather.next_hours", &[])?, hours(ride.now_ms(), NEXT_HOURS).await?)]);
    } else if words.is_empty() || ride.is("weather.present", words)? {
        let now = ride.noted(forecaster.now(point, ride.asking).await)?;
        let today = if words.is_empty() { days(&|date| date == today).await? } else { Vec::new() };
        return Ok([(ride.say("weather.at_present", &[])?, Vec::from_iter(now))].into_iter().chain(today).collect());
    } else if ride.is("weather.week", words)? {
        return days(&|date| date >= today).await;
    } else if ride.is("weather.next_week", words)? {
        let week = today.iso_week_date().week();
        return days(&|date| date > today && date.iso_week_date().week() != week).await;
    } else if ride.is("weather.arrival", words)? {
        let drive = ride.drive().await?;
        let at_ms = ride.now_ms() + drive.ms_between(0.0, drive.route.line.km(), &ride.rules()?);
        return Ok(vec![(ride.moment(at_ms)?, hours(at_ms, 1).await?)]);
    } else if ride.is("weather.weekend", words)? {
        // On a Sunday, the seven days hold the next Saturday too.
        let is_near = |date: Date| date >= today && (today.weekday() != Weekday::Sunday || date == today);
        return days(&|date| is_near(date) && matches!(date.weekday(), Weekday::Saturday | Weekday::Sunday)).await;
    }
    let phrase = times.read(words);
    let moment = phrase.and_then(|phrase| phrase.soonest(&ride.now)).map(|at| at.timestamp().as_millisecond());
    let day = phrase.and_then(|phrase| phrase.date(&ride.now));
    let is_a_night = phrase.is_some_and(|phrase| !phrase.is_exact()) && ride.is("weather.night", words)?;
    // A night that has begun is told from now.
    match (moment.or((is_a_night && day == Some(today)).then(|| ride.now_ms())), day) {
        (Some(at_ms), _) if is_a_night && at_ms - ride.now_ms() < HOURLY_MS => {
            let hour = i64::from(when::zoned(at_ms, ride.now.time_zone()).hour());
            let when = ride.say("weather.through_the_night", &[("when", &ride.moment(at_ms)?)])?;
            Ok(vec![(when, hours(at_ms, (NIGHT_ENDS_AT - hour).rem_euclid(24).max(1)).await?)])
        }
        (Some(at_ms), _) if at_ms - ride.now_ms() < HOURLY_MS => {
            Ok(vec![(ride.moment(at_ms)?, hours(at_ms, AROUND_HOURS).await?)])
        }
        (_, day) => days(&|date| Some(date) == day).await,
    }
}

async fn ahead(ride: &Ride<'_>, call: &Call<'_>, question: &Question) -> Step<Report> {
    let drive = ride.drive().await?;
    let samples = ride.outlook(&drive, 0.0).await?;
    let all: Vec<_> = samples.iter().map(|sample| sample.weather).collect();
    let whole = merged(&all).ok_or_else(|| ride.unknown("weather.no_forecast", &[]))?;
    let mut said = vec![verdict(ride, question, &all)?];
    said.push(match ride.hazard(&samples)? {
        Some(hazard) => ride.warning(hazard, drive.route.line.beside(hazard.point).along_km)?,
        None => ride.say("weather.fine_ahead", &[("weather", &described(ride, whole)?)])?,
    });
    if let Some(last) = samples.last().filter(|last| last.km < drive.route.line.km()) {
        said.push(ride.say("weather.only_so_far", &[("distance", &ride.distance(last.km)?)])?);
    }
    let mut rows = Vec::new();
    for sample in &samples {
        let label = format!("{} · {}", ride.distance(sample.km)?, ride.moment(sample.at_ms)?);
        rows.push(Row::new(label, Some(described(ride, sample.weather)?)));
    }
    let title = ride.say("weather.title", &[("where", &ride.say("weather.route", &[])?)])?;
    Ok(Report::done(ride.sentences(said)).with_card(call.card(title, rows)))
}

/// The worst of each.
fn merged(all: &[Weather]) -> Option<Weather> {
    let most = |a: Option<f64>, b: Option<f64>| if a > b { a } else { b };
    all.iter().copied().reduce(|a, b| Weather {
        sky: a.sky.max(b.sky),
        low_celsius: a.low_celsius.min(b.low_celsius),
        high_celsius: a.high_celsius.max(b.high_celsius),
        wind_kmh: most(a.wind_kmh, b.wind_kmh),
        chance: most(a.chance, b.chance),
    })
}

/// A yes or a no, if one was asked for and the forecast tells.
fn verdict(ride: &Ride, question: &Question, all: &[Weather]) -> Result<String> {
    let has = |skies: &[Sky]| all.iter().any(|weather| skies.contains(&weather.sky));
    let reply = match question.about.as_deref() {
        Some("rain") if has(RAINS) => "weather.rain_yes",
        Some("snow") if has(SNOWS) => "weather.snow_yes",
        _ if has(&[Sky::Unknown]) => return Ok(String::new()),
        Some("rain") if !has(SNOWS) && all.iter().any(|weather| weather.chance >= Some(WORTH_TELLING)) => {
            "weather.rain_maybe"
        }
        Some("rain") => "weather.rain_no",
        Some("snow") => "weather.snow_no",
        _ => return Ok(String::new()),
    };
    ride.say(reply, &[])
}

fn described(ride: &Ride, weather: Weather) -> Result<String> {
    let whole = |figure: f64| (figure.round() as i64).to_string();
    let (low, high) = (whole(weather.low_celsius), whole(weather.high_celsius));
    let reply = if low == high { "weather.degrees" } else { "weather.degrees_between" };
    let temperature = ride.say(reply, &[("low", &low), ("high", &high)])?;
    let beside = |reply, figure: Option<f64>, least: f64| match figure.filter(|figure| *figure >= least) {
        Some(figure) => ride.say(reply, &[("n", &whole(figure))]),
        None => Ok(String::new()),
    };
    let chance = beside("weather.chance", weather.chance, WORTH_TELLING)?;
    let wind = beside("weather.wind", weather.wind_kmh, STRONG_BREEZE_KMH)?;
    let sky = ride.name("weather", weather.sky)?;
    ride.say("weather.weather", &[("sky", &sky), ("temperature", &temperature), ("chance", &chance), ("wind", &wind)])
}
