//! Questions about the weather.

use glovebox_catalog::{Report, Row};
use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::context::Context;
use super::geo::Point;
use super::ports::{Extent, Sky, Weather};
use super::route_weather::hour_at;
use crate::common::clock::{HOUR_MS, zoned};
use crate::time::TimeParser;
use crate::{Call, Result};

const RAINS: &[Sky] =
    &[Sky::LightRain, Sky::Rain, Sky::HeavyRain, Sky::Thunderstorm, Sky::Hail, Sky::FreezingRain, Sky::Sleet];
const SNOWS: &[Sky] = &[Sky::Snow, Sky::HeavySnow, Sky::Sleet];
/// A lower chance of rain or snow, in percent, is not mentioned.
const MIN_CHANCE: f64 = 30.0;
const STRONG_BREEZE_KMH: f64 = 39.0;
const NEXT_HOURS: i64 = 12;
/// The span that a time such as "this afternoon" covers.
const AROUND_HOURS: i64 = 3;
const NIGHT_ENDS_AT: i64 = 6;
/// The hourly forecasts of every provider reach this far.
const HOURLY_MS: i64 = 48 * HOUR_MS;
const MAX_SPOKEN_DAYS: usize = 4;

/// The session keeps it, for "and tomorrow?".
#[derive(Default, Serialize, Deserialize)]
struct Question {
    place: Option<String>,
    when: Option<String>,
    about: Option<String>,
}

/// Periods, each with the words for its time.
type Periods = Vec<(String, Vec<Weather>)>;

pub(super) async fn forecast(cx: &Context<'_>, call: &Call<'_>) -> Result<Report> {
    let last: Question = call.context().filter(|_| call.errand.id == "weather.follow_up").unwrap_or_default();
    let [place, when, about] = ["place", "when", "about"].map(|slot| call.text(slot).map(String::from));
    let question = Question { place: place.or(last.place), when: when.or(last.when), about: about.or(last.about) };
    if call.errand.id == "weather.by_trip" && question.place.is_none() {
        return ahead(cx, call, &question).await;
    }
    let (point, name) = match cx.subject_place(call, question.place.as_deref(), Extent::Area).await? {
        Some(place) => (place.point, place.name),
        None => (cx.position()?, cx.say("weather.here", &[])?),
    };
    let periods = periods(cx, point, &question).await?;
    let periods: Vec<_> = periods.iter().filter_map(|(when, all)| Some((when, all, merged(all)?))).collect();
    if periods.is_empty() {
        return Err(cx.unknown("weather.no_forecast", &[]));
    }
    let mut said = Vec::new();
    let mut rows = Vec::new();
    for &(when, _, weather) in &periods {
        let weather = describe(cx, weather)?;
        said.push(cx.say("weather.period", &[("when", when), ("weather", &weather)])?);
        rows.push(Row::new(when, Some(weather)));
    }
    said.truncate(MAX_SPOKEN_DAYS);
    let said = said.join(&cx.say("weather.between", &[])?);
    let said = cx.say("weather.periods", &[("where", &name), ("periods", &said)])?;
    let all: Vec<_> = periods.iter().flat_map(|(_, all, _)| all.iter().copied()).collect();
    let card = call.card(cx.say("weather.title", &[("where", &name)])?, rows);
    Ok(Report::done(cx.sentences([verdict(cx, &question, &all)?, said])).with_card(card).keeping(json!(question)))
}

async fn periods(cx: &Context<'_>, point: Point, question: &Question) -> Result<Periods> {
    let forecaster = cx.provider(&cx.places.providers.forecasters, Some(point))?;
    let days = async |is_wanted: &(dyn Fn(Date) -> bool + Sync)| -> Result<Periods> {
        let days = cx.accept(forecaster.days(point, cx.options).await)?.into_iter().filter(|day| is_wanted(day.0));
        days.map(|(date, weather)| Ok((cx.format().day(date)?, vec![weather]))).collect()
    };
    let hours = async |from_ms: i64, count: i64| -> Result<Vec<Weather>> {
        let hours = cx.accept(forecaster.hours(point, cx.options).await)?;
        Ok((0..count).filter_map(|hour| hour_at(&hours, from_ms + hour * HOUR_MS)).collect())
    };
    let words = question.when.as_deref().unwrap_or_default();
    let today = cx.now.date();
    if (words.is_empty() && question.about.is_some()) || cx.phrases.matches("weather.soon", words)? {
        return Ok(vec![(cx.say("weather.next_hours", &[])?, hours(cx.now_ms(), NEXT_HOURS).await?)]);
    } else if words.is_empty() || cx.phrases.matches("weather.present", words)? {
        let now = cx.accept(forecaster.now(point, cx.options).await)?;
        let today = if words.is_empty() { days(&|date| date == today).await? } else { Vec::new() };
        return Ok([(cx.say("weather.at_present", &[])?, Vec::from_iter(now))].into_iter().chain(today).collect());
    } else if cx.phrases.matches("weather.week", words)? {
        return days(&|date| date >= today).await;
    } else if cx.phrases.matches("weather.next_week", words)? {
        let week = today.iso_week_date().week();
        return days(&|date| date > today && date.iso_week_date().week() != week).await;
    } else if cx.phrases.matches("weather.arrival", words)? {
        let drive = cx.drive().await?;
        let at_ms = cx.now_ms() + drive.ms_between(0.0, drive.route.line.km(), &cx.rules()?);
        return Ok(vec![(cx.moment(at_ms)?, hours(at_ms, 1).await?)]);
    } else if cx.phrases.matches("weather.weekend", words)? {
        // On a Sunday, the seven days hold the next Saturday too.
        let is_near = |date: Date| date >= today && (today.weekday() != Weekday::Sunday || date == today);
        return days(&|date| is_near(date) && matches!(date.weekday(), Weekday::Saturday | Weekday::Sunday)).await;
    }
    let phrase = TimeParser::new(cx.catalog)?.parse(words);
    let moment = phrase.and_then(|phrase| phrase.soonest(&cx.now)).map(|at| at.timestamp().as_millisecond());
    let day = phrase.and_then(|phrase| phrase.date(&cx.now));
    let is_a_night = phrase.is_some_and(|phrase| !phrase.is_exact()) && cx.phrases.matches("weather.night", words)?;
    // A night that has begun is forecast from now.
    let moment = moment.or((is_a_night && day == Some(today)).then(|| cx.now_ms()));
    let Some(at_ms) = moment.filter(|at_ms| at_ms - cx.now_ms() < HOURLY_MS) else {
        return days(&|date| Some(date) == day).await;
    };
    if !is_a_night {
        return Ok(vec![(cx.moment(at_ms)?, hours(at_ms, AROUND_HOURS).await?)]);
    }
    let hour = i64::from(zoned(at_ms, cx.now.time_zone()).hour());
    let when = cx.say("weather.through_the_night", &[("when", &cx.moment(at_ms)?)])?;
    Ok(vec![(when, hours(at_ms, (NIGHT_ENDS_AT - hour).rem_euclid(24).max(1)).await?)])
}

async fn ahead(cx: &Context<'_>, call: &Call<'_>, question: &Question) -> Result<Report> {
    let drive = cx.drive().await?;
    let samples = cx.sample_weather(&drive, 0.0).await?;
    let all: Vec<_> = samples.iter().map(|sample| sample.weather).collect();
    let whole = merged(&all).ok_or_else(|| cx.unknown("weather.no_forecast", &[]))?;
    let mut said = vec![verdict(cx, question, &all)?];
    said.push(match cx.hazard(&samples)? {
        Some(hazard) => cx.warning(hazard, drive.route.line.project(hazard.point).along_km)?,
        None => cx.say("weather.fine_ahead", &[("weather", &describe(cx, whole)?)])?,
    });
    if let Some(last) = samples.last().filter(|last| last.km < drive.route.line.km()) {
        said.push(cx.say("weather.only_so_far", &[("distance", &cx.distance(last.km)?)])?);
    }
    let mut rows = Vec::new();
    for sample in &samples {
        let label = format!("{} · {}", cx.distance(sample.km)?, cx.moment(sample.at_ms)?);
        rows.push(Row::new(label, Some(describe(cx, sample.weather)?)));
    }
    let title = cx.say("weather.title", &[("where", &cx.say("weather.route", &[])?)])?;
    Ok(Report::done(cx.sentences(said)).with_card(call.card(title, rows)))
}

/// The worst value of each field.
fn merged(all: &[Weather]) -> Option<Weather> {
    let max = |a: Option<f64>, b: Option<f64>| if a > b { a } else { b };
    all.iter().copied().reduce(|a, b| Weather {
        sky: a.sky.max(b.sky),
        low_celsius: a.low_celsius.min(b.low_celsius),
        high_celsius: a.high_celsius.max(b.high_celsius),
        wind_kmh: max(a.wind_kmh, b.wind_kmh),
        chance: max(a.chance, b.chance),
    })
}

/// The yes or no to "will it rain?", if that was asked and the forecast settles it.
fn verdict(cx: &Context, question: &Question, all: &[Weather]) -> Result<String> {
    let has = |skies: &[Sky]| all.iter().any(|weather| skies.contains(&weather.sky));
    let may_rain = !has(SNOWS) && all.iter().any(|weather| weather.chance >= Some(MIN_CHANCE));
    let reply = match question.about.as_deref() {
        Some("rain") if has(RAINS) => "weather.rain_yes",
        Some("snow") if has(SNOWS) => "weather.snow_yes",
        _ if has(&[Sky::Unknown]) => return Ok(String::new()),
        Some("rain") if may_rain => "weather.rain_maybe",
        Some("rain") => "weather.rain_no",
        Some("snow") => "weather.snow_no",
        _ => return Ok(String::new()),
    };
    cx.say(reply, &[])
}

fn describe(cx: &Context, weather: Weather) -> Result<String> {
    let whole = |number: f64| (number.round() as i64).to_string();
    let low = whole(weather.low_celsius);
    let high = whole(weather.high_celsius);
    let reply = if low == high { "weather.degrees" } else { "weather.degrees_between" };
    let temperature = cx.say(reply, &[("low", &low), ("high", &high)])?;
    let optional = |reply, number: Option<f64>, min: f64| match number.filter(|number| *number >= min) {
        Some(number) => cx.say(reply, &[("n", &whole(number))]),
        None => Ok(String::new()),
    };
    let chance = optional("weather.chance", weather.chance, MIN_CHANCE)?;
    let wind = optional("weather.wind", weather.wind_kmh, STRONG_BREEZE_KMH)?;
    let sky = cx.name("weather", weather.sky)?;
    cx.say("weather.weather", &[("sky", &sky), ("temperature", &temperature), ("chance", &chance), ("wind", &wind)])
}
