//! Times of day: "half past five", "8:30 pm", "eight oh five", 八点一刻, 差十分五点.

use super::cursor::{Cursor, List};
use super::phrase::{Clock, Part, TimePhrase};

pub(super) fn read(cursor: &mut Cursor) -> Option<TimePhrase> {
    let has_lead = cursor.skip(List::At);
    if let Some(earlier) = cursor.attempt(|next| span(next, has_lead)) {
        return Some(earlier);
    }
    let (clock, is_certain) = cursor.attempt(minutes_first).or_else(|| cursor.attempt(hour_first))?;
    let part = am_or_pm(cursor);
    let is_a_time = is_certain || has_lead || part_ahead(*cursor).is_some() || part.is_some() || cursor.is_lenient;
    (is_a_time && exists(clock)).then_some(TimePhrase { clock: Some(clock), part, ..TimePhrase::default() })
}

/// The earlier time of "between 2 and 4", "around 7 or 8", "2-4 pm", 两点到四点 or 七八点.
fn span(cursor: &mut Cursor, has_lead: bool) -> Option<TimePhrase> {
    let is_between = cursor.skip(List::Between);
    // "From ten to eleven" is not 10:50.
    let with_minutes = |next: &mut Cursor| minutes_first(next).filter(|(clock, _)| !is_between || clock.minutes > 0);
    let (first, is_complete) = cursor.attempt(with_minutes).or_else(|| cursor.attempt(hour_first))?;
    let first_part = am_or_pm(cursor);
    let is_choice = cursor.skip(List::Or);
    let is_joined = is_choice || cursor.skip(List::Through) || (is_between && cursor.skip(List::And));
    let has_dash = cursor.units.text()[..cursor.offset()].ends_with(['-', '–', '~', '～']);
    if is_joined {
        cursor.skip(List::Part);
    } else if cursor.unit() == "、" {
        cursor.at += 1;
    }
    let (last, is_certain) = cursor.attempt(minutes_first).or_else(|| cursor.attempt(hour_first))?;
    let is_marked = is_certain || cursor.follows(List::HourMark);
    let last_part = am_or_pm(cursor);
    let ahead = part_ahead(*cursor).filter(|_| is_joined);

    // 十一二点 is eleven or twelve.
    let are_neighbours = !is_complete && last.hour % 10 == (first.hour + 1) % 10;
    // "At 8 to 9 Mill Lane" and 八点到三楼 end in an address.
    let may_be_bare = (is_between || (is_choice && (has_lead || cursor.is_lenient))) && cursor.unit().is_ascii();
    let ends_in_a_time = is_marked || last_part.is_some() || ahead.is_some() || may_be_bare;
    if !((is_joined || has_dash || are_neighbours) && ends_in_a_time && exists(first) && exists(last)) {
        return None;
    }
    // The "pm" of "between 11 and 1 pm" holds only for the 1, so the 11 is counted back from it.
    let counts_back = first_part.is_none() && (last_part.is_some() || ahead.is_some_and(|from_hour| from_hour >= 12));
    let minutes = first.minutes - 60 * (last.hour - first.hour).rem_euclid(12);
    let clock = if counts_back { Clock { minutes, ..last } } else { first };
    Some(TimePhrase { clock: Some(clock), part: first_part.or(last_part), ..TimePhrase::default() })
}

fn am_or_pm(cursor: &mut Cursor) -> Option<Part> {
    let part = cursor.attempt(|next| next.values(List::Part).filter(|(_, usual_hour)| usual_hour.is_none()));
    part.map(|(from_hour, usual_hour)| Part { from_hour, usual_hour })
}

/// The first hour of a part of the day that follows, as in "five in the afternoon".
fn part_ahead(mut cursor: Cursor) -> Option<i64> {
    cursor.values(List::LeadToName)?;
    cursor.value(List::Part)
}

fn exists(clock: Clock) -> bool {
    clock.minutes.abs() < 60 && (clock.hour < 24 || (clock.hour == 24 && clock.minutes <= 0))
}

/// "Ten past five". Also returns whether the words can only be a time.
fn minutes_first(cursor: &mut Cursor) -> Option<(Clock, bool)> {
    let is_short = cursor.skip(List::ShortOf);
    let named = cursor.value(List::Minutes);
    let minutes = named.or_else(|| cursor.number())?;
    let has_unit = skip_minute_unit(cursor);
    let sign = if is_short || cursor.skip(List::To) { -1 } else { 1 };
    // "Half five" is half past.
    if sign > 0 && !cursor.skip(List::Past) && named != Some(30) {
        return None;
    }
    // "At 8 to 9 Mill Lane" is an address.
    if named.is_none() && !has_unit && (minutes % 5 != 0 || minutes > 30) {
        return None;
    }
    let hour = cursor.number()?;
    let is_certain = cursor.skip(List::HourMark) || cursor.skip(List::Oclock);
    Some((Clock { hour, minutes: sign * minutes, is_padded: false }, is_certain || named.is_some()))
}

fn hour_first(cursor: &mut Cursor) -> Option<(Clock, bool)> {
    let written = cursor.unit();
    let start = *cursor;
    let follows_a_date = start.previous() == "t" || start.previous().starts_with(|c: char| c.is_ascii_digit());
    let is_padded = written.starts_with('0') || (follows_a_date && written.len() == 2);
    let clock = |hour, minutes| Clock { hour, minutes, is_padded };
    if let Some((hour, minutes)) = in_one_figure(written) {
        cursor.at += 1;
        return Some((clock(hour, minutes), false));
    }
    let hour = cursor.number().filter(|_| !start.sees(List::NoTime))?;
    if let Some(minutes) = cursor.attempt(after_colon) {
        cursor.attempt(after_colon);
        return Some((clock(hour, minutes), true));
    }
    if cursor.skip(List::HourMark) {
        // 九十点 is nine or ten o'clock.
        let hour = if hour == 90 { 9 } else { hour };
        let minutes = cursor.attempt(after_hour_mark);
        let is_certain = minutes.is_some() || !start.sees(List::ALittle);
        return Some((clock(hour, minutes.unwrap_or(0)), is_certain));
    }
    if cursor.skip(List::Oclock) {
        return Some((clock(hour, 0), true));
    }
    let hundred = |next: &mut Cursor| next.value(List::Minutes).filter(|minutes| *minutes == 0);
    let minutes = cursor.attempt(two_figures).or_else(|| cursor.attempt(hundred));
    // "At five minutes" and "by two days" are durations.
    (!cursor.sees(List::Unit)).then_some((clock(hour, minutes.unwrap_or(0)), false))
}

/// 8.30, 830 or 0830.
fn in_one_figure(written: &str) -> Option<(i64, i64)> {
    let parted = written.split_once('.').or_else(|| written.split_at_checked(written.len().checked_sub(2)?));
    let (hour, minutes) = parted.filter(|(hour, minutes)| hour.len() <= 2 && minutes.len() == 2)?;
    Some((hour.parse().ok()?, minutes.parse().ok()?))
}

fn after_colon(cursor: &mut Cursor) -> Option<i64> {
    cursor.values(List::Colon)?;
    (cursor.unit().len() == 2).then(|| cursor.digits())?
}

fn after_hour_mark(cursor: &mut Cursor) -> Option<i64> {
    let sign = if cursor.skip(List::ShortOf) { -1 } else { 1 };
    let has_lead = sign < 0 || cursor.skip(List::Past);
    if let Some(minutes) = cursor.value(List::Minutes) {
        return Some(sign * minutes);
    }
    // The 一 of 八点一起吃饭 is no minute.
    let single = |next: &mut Cursor| next.number().filter(|_| has_lead || next.sees(List::Unit) || next.is_at_end());
    let minutes = cursor.attempt(two_figures).or_else(|| cursor.attempt(single))?;
    skip_minute_unit(cursor);
    Some(sign * minutes)
}

/// "Thirty", "05", "oh five", 零五.
fn two_figures(cursor: &mut Cursor) -> Option<i64> {
    let is_padded = cursor.unit().starts_with('0') && cursor.unit().len() == 2;
    match cursor.number()? {
        0 if !is_padded => cursor.number().filter(|ones| *ones < 10),
        minutes => (is_padded || minutes >= 10).then_some(minutes),
    }
}

fn skip_minute_unit(cursor: &mut Cursor) -> bool {
    cursor.attempt(|next| next.value(List::Unit).filter(|seconds| *seconds == 60)).is_some()
}
