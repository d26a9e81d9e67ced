//! Reads a time as pieces in any order: a day, a part of it, an hour, a repetition.

use super::cursor::{Cursor, List};
use super::phrase::{Length, Part, TimePhrase, Vague};
use super::{DAY_S, LAST_DAY};

type Reader = fn(&mut Cursor) -> Option<TimePhrase>;

const READERS: [Reader; 10] = [vague, arrival, delay, every, day, which, weekdays, date, part, super::clock::read];

/// The longest time that starts here.
pub(super) fn phrase(cursor: &mut Cursor) -> Option<TimePhrase> {
    let mut whole = piece(cursor)?;
    while let Some(more) = cursor.attempt(|next| {
        next.skip_marks();
        next.skip(List::Joint);
        // After a day, a bare number is probably its hour: "tomorrow 8", 下午一点.
        let mut last = *next;
        let is_hour = last.number().is_some() && (last.is_at_end() || last.sees(List::HourMark));
        let mut ahead = Cursor { is_lenient: next.is_lenient || is_hour, ..*next };
        whole.with(piece(&mut ahead)?).inspect(|_| next.at = ahead.at)
    }) {
        whole = more;
    }
    while !cursor.sees(List::NoTime) && cursor.skip(List::Tail) {}
    Some(whole)
}

/// Merges all readings of the longest run of words. "Tonight" is both a day and a part of a day.
fn piece(cursor: &mut Cursor) -> Option<TimePhrase> {
    let read = |mut start: Cursor, lead: Option<List>, readers: &[Reader]| -> Vec<(usize, TimePhrase)> {
        let has_lead = lead.is_none_or(|lead| start.skip(lead) && (lead == List::Lead || !start.sees(List::Day)));
        let read = |reader: &Reader| {
            let mut ahead = start;
            reader(&mut ahead).map(|found| (ahead.at, found))
        };
        readers.iter().filter(|_| has_lead).filter_map(read).collect()
    };
    let found = [
        read(*cursor, Some(List::LeadToName), &[every, weekdays, date, part]),
        read(*cursor, Some(List::Lead), &READERS),
        read(*cursor, None, &READERS),
    ];
    let end_of = |readings: &Vec<(usize, TimePhrase)>| readings.iter().map(|(end, _)| *end).max();
    let readings = found.into_iter().max_by_key(end_of)?;
    cursor.at = end_of(&readings)?;
    let longest = readings.into_iter().filter(|(end, _)| *end == cursor.at).map(|(_, found)| found);
    longest.reduce(|first, other| first.with(other).unwrap_or(first))
}

/// "An hour and a half", "two and a half hours", 一个半小时, "1 hour 20 minutes".
fn length(cursor: &mut Cursor) -> Option<Length> {
    let mut total = cursor.attempt(term)?;
    while let Some(sum) = cursor.attempt(|next| {
        next.skip(List::And);
        match (total, next.attempt(term).or_else(|| bare_minutes(next, total))?) {
            (Length::Seconds(first), Length::Seconds(more)) if more < first => Some(Length::Seconds(first + more)),
            (Length::Days(days), Length::Days(more)) if more < days => Some(Length::Days(days + more)),
            _ => None,
        }
    }) {
        total = sum;
    }
    Some(total)
}

/// The 20 of "1 hour 20", but not the 一 of 过一小时一起吃饭.
fn bare_minutes(cursor: &mut Cursor, hours: Length) -> Option<Length> {
    let follows_hours = matches!(hours, Length::Seconds(seconds) if seconds % 3_600 == 0);
    let minutes = cursor.number().filter(|minutes| follows_hours && (1..60).contains(minutes))?;
    let after = *cursor;
    let is_last = after.is_at_end() || after.sees(List::To) || after.sees(List::Later);
    let counted = [List::Measure, List::HourMark, List::DayMark, List::Colon, List::Part];
    let counts_another = counted.into_iter().any(|list| after.sees(list));
    (is_last || (minutes >= 10 && !counts_another)).then_some(Length::Seconds(minutes * 60))
}

fn term(cursor: &mut Cursor) -> Option<Length> {
    let mut start = *cursor;
    let count = cursor.digits::<f64>().or_else(|| Some(count(cursor)? as f64));
    // "Ten or fifteen minutes" and 两三个小时 mean the shorter length.
    cursor.attempt(|next| {
        let is_joined = next.skip(List::Or) || next.skip(List::Through);
        let excess = next.number()? - start.number()?;
        (excess == 1 || (is_joined && excess > 0)).then_some(())
    });
    let is_measured = cursor.skip(List::Measure);
    // "A half hour" is one unit, not an hour and a half.
    let has_half = !cursor.sees(List::Unit) && cursor.skip(List::Half);
    if count.is_none() && !has_half && !cursor.sees(List::Half) {
        return None;
    }
    let count = count.unwrap_or(if has_half { 0.0 } else { 1.0 }) + if has_half { 0.5 } else { 0.0 };
    if let Some(months) = cursor.value(List::UnitOfMonths) {
        // 三月 is March, 2027年 a year, and 三个月 three months.
        let is_a_date = count > 100.0 || (months == 1 && !is_measured && !has_half && !cursor.previous().is_ascii());
        let months = count * months as f64;
        let length =
            if months.fract() == 0.0 { Length::Months(months as i64) } else { Length::Days((months * 30.0) as i64) };
        return (!is_a_date).then_some(length);
    }
    let unit = cursor.value(List::Unit)?;
    let count = count + if cursor.sees(List::And) && cursor.skip(List::Half) { 0.5 } else { 0.0 };
    let seconds = (count * unit as f64).round() as i64;
    Some(if unit >= DAY_S && seconds % DAY_S == 0 { Length::Days(seconds / DAY_S) } else { Length::Seconds(seconds) })
}

/// Up to 999, in words.
fn count(cursor: &mut Cursor) -> Option<i64> {
    let count = cursor.number().or_else(|| cursor.value(List::Count))?;
    if count > 9 || !cursor.skip(List::Hundredfold) {
        return Some(count);
    }
    cursor.skip(List::And);
    Some(count * 100 + cursor.number().unwrap_or(0))
}

fn delay(cursor: &mut Cursor) -> Option<TimePhrase> {
    let has_lead = cursor.skip(List::Within) || (cursor.is_lenient && cursor.skip(List::Lasting));
    // "In ten" is in ten minutes.
    let bare = |next: &mut Cursor| {
        let minutes = next.number().filter(|minutes| has_lead && minutes % 5 == 0 && *minutes <= 60)?;
        let mut after = *next;
        (next.is_at_end() || (after.skip(List::To) && after.number().is_none()))
            .then_some(Length::Seconds(minutes * 60))
    };
    let delay = Some(length(cursor).or_else(|| bare(cursor))?);
    cursor.attempt(|rough| (rough.skip(List::Tail) && rough.sees(List::Later)).then_some(()));
    let is_a_delay = cursor.skip(List::Later) || has_lead || (cursor.is_lenient && cursor.is_at_end());
    is_a_delay.then_some(TimePhrase { delay, ..TimePhrase::default() })
}

fn vague(cursor: &mut Cursor) -> Option<TimePhrase> {
    let kinds = [(List::SomeTime, Vague::SomeTime), (List::SomePlace, Vague::SomePlace)];
    let (_, vague) = kinds.into_iter().find(|(list, _)| cursor.skip(*list))?;
    Some(TimePhrase { vague: Some(vague), ..TimePhrase::default() })
}

fn arrival(cursor: &mut Cursor) -> Option<TimePhrase> {
    let lead = cursor.attempt(|next| {
        let has_lead = next.skip(List::BeforeArrival);
        next.skip(List::Remaining);
        let Length::Seconds(seconds) = length(next)? else { return None };
        (has_lead || next.skip(List::BeforeArrival)).then_some(seconds)
    });
    let seconds = lead.or_else(|| cursor.value(List::Arrival))?;
    Some(TimePhrase { seconds_before_arrival: Some(seconds), ..TimePhrase::default() })
}

/// One unit with no count before it: the "week" of "every week".
fn unit(cursor: &mut Cursor, of_seconds: List, of_months: List) -> Option<Length> {
    let length = |unit: i64| if unit < DAY_S { Length::Seconds(unit) } else { Length::Days(unit / DAY_S) };
    cursor.value(of_seconds).map(length).or_else(|| cursor.value(of_months).map(Length::Months))
}

fn every(cursor: &mut Cursor) -> Option<TimePhrase> {
    let repeating = |length| Some(TimePhrase { every: Some(length), ..TimePhrase::default() });
    if let Some(length) = unit(cursor, List::Each, List::EachOfMonths) {
        return repeating(Some(length));
    }
    cursor.values(List::Every)?;
    repeating(match cursor.attempt(|next| next.value(List::Count).filter(|_| next.sees(List::Weekday))) {
        Some(weeks) => Some(Length::Days(7 * weeks)),
        // The 周 of 每周五 belongs to the weekday.
        None if cursor.sees(List::Weekday) => None,
        None => length(cursor).or_else(|| unit(cursor, List::Unit, List::UnitOfMonths)),
    })
}

fn day(cursor: &mut Cursor) -> Option<TimePhrase> {
    Some(TimePhrase { days_ahead: Some(cursor.value(List::Day)?), ..TimePhrase::default() })
}

/// "Next week", "next Friday", 下个月.
fn which(cursor: &mut Cursor) -> Option<TimePhrase> {
    let ahead = Some(cursor.value(List::Which)?);
    if cursor.sees(List::Weekday) {
        // "This Monday", said on a Saturday, is the coming one.
        let weeks_ahead = ahead.filter(|weeks| *weeks != 0);
        return Some(TimePhrase { weeks_ahead, ..weekdays(cursor)? });
    }
    match unit(cursor, List::Unit, List::UnitOfMonths)? {
        Length::Days(7) => Some(TimePhrase { weeks_ahead: ahead, ..TimePhrase::default() }),
        Length::Months(1) => Some(TimePhrase { months_ahead: ahead, ..TimePhrase::default() }),
        Length::Months(12) => Some(TimePhrase { years_ahead: ahead, ..TimePhrase::default() }),
        _ => None,
    }
}

/// "Monday and Thursday", "Monday to Friday", 周一三五.
fn weekdays(cursor: &mut Cursor) -> Option<TimePhrase> {
    let from_to = |first: i64, last: i64| {
        (0..=(last - first).rem_euclid(7)).fold(0, |days: u8, step| days | 1 << (first - 1 + step).rem_euclid(7))
    };
    let (first, last) = cursor.values(List::Weekday)?;
    let mut days = from_to(first, last.unwrap_or(first));
    let mut latest = first;
    while let Some((first, last)) = cursor.attempt(|next| {
        let is_range = next.skip(List::Through);
        next.skip_marks();
        next.skip(List::And);
        let (first, last) = next.values(List::Weekday).or_else(|| Some((bare_weekday(next, latest)?, None)))?;
        Some((if is_range { latest } else { first }, last.unwrap_or(first)))
    }) {
        days |= from_to(first, last);
        latest = last;
    }
    Some(TimePhrase { weekdays: Some(days), ..TimePhrase::default() })
}

/// The 三 of 周一三五, but not that of 周一三点.
fn bare_weekday(cursor: &mut Cursor, after: i64) -> Option<i64> {
    let day = cursor.number_in_words().filter(|day| (after + 1..=6).contains(day))?;
    let counts_another = cursor.sees(List::HourMark) || cursor.sees(List::Measure);
    (!cursor.previous().is_ascii() && !counts_another).then_some(day)
}

/// "3 May", "May the third 2028", "the 1st", 五月三号, 2027-01-05.
fn date(cursor: &mut Cursor) -> Option<TimePhrase> {
    let year = |next: &mut Cursor| next.digits().filter(|year| (2000..2200).contains(year));
    let dated = |year, month, day| Some(TimePhrase { year, month, day: Some(day), ..TimePhrase::default() });
    if let Some((year, month, day)) = cursor.attempt(|next| Some((year(next)?, next.digits()?, next.digits()?))) {
        return dated(Some(year), Some(month), day);
    }
    let year_first = cursor.attempt(|next| year(next).filter(|_| next.value(List::UnitOfMonths) == Some(12)));
    let numbered = |next: &mut Cursor| next.number().filter(|_| next.value(List::UnitOfMonths) == Some(1));
    let (month, day) = if let Some(month) = cursor.value(List::Month).or_else(|| cursor.attempt(numbered)) {
        cursor.skip(List::Of);
        (Some(month), day_of_month(cursor)?.0)
    } else {
        let (day, is_certain) = day_of_month(cursor)?;
        let month = cursor.attempt(|next| {
            next.skip(List::Of);
            next.value(List::Month)
        });
        let of_any_month = |next: &mut Cursor| (next.skip(List::Of) && next.skip(List::UnitOfMonths)).then_some(());
        if month.is_none() && cursor.attempt(of_any_month).is_none() && !is_certain {
            return None;
        }
        (month, day)
    };
    let after_marks = |next: &mut Cursor| {
        next.skip_marks();
        year(next)
    };
    let year_last = month.and_then(|_| cursor.attempt(after_marks));
    dated(year_first.or(year_last), month, day)
}

/// Also returns whether the words can only be a day.
fn day_of_month(cursor: &mut Cursor) -> Option<(i64, bool)> {
    if cursor.skip(List::LastDay) {
        // "The end" needs its month, and 月底 has it.
        return Some((LAST_DAY, !cursor.previous().is_ascii()));
    }
    let has_lead = cursor.is_lenient || cursor.follows(List::Of);
    let spelt = cursor.attempt(|next| {
        let tens = next.attempt(|tens| tens.number_in_words().filter(|tens| *tens >= 20 && tens % 10 == 0));
        Some((tens.unwrap_or(0) + next.value(List::Ordinal)?, has_lead))
    });
    spelt.or_else(|| Some((cursor.number()?, cursor.skip(List::DayMark)))).filter(|(day, _)| (1..=31).contains(day))
}

fn part(cursor: &mut Cursor) -> Option<TimePhrase> {
    let part = cursor.attempt(|next| {
        let (from_hour, usual_hour) = next.values(List::Part)?;
        // "Am" is a verb, unless a number or a question came before it.
        (usual_hour.is_some() || next.is_lenient).then_some(Part { from_hour, usual_hour })
    });
    let short = |next: &mut Cursor| {
        let from_hour = next.value(List::ShortPart)?;
        let mut hour = Cursor { is_lenient: false, ..*next };
        let has_hour = super::clock::read(&mut hour).is_some() && !next.sees(List::ALittle);
        has_hour.then_some(Part { from_hour, usual_hour: None })
    };
    Some(TimePhrase { part: Some(part.or_else(|| cursor.attempt(short))?), ..TimePhrase::default() })
}
