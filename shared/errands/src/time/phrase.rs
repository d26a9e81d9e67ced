//! A time as it was said, before it is resolved against the calendar.

/// A time of day as it was said.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clock {
    pub hour: i64,
    /// Negative in "ten to five".
    pub minutes: i64,
    /// Must be 24-hour time: it has a leading zero, or follows a date in digits.
    pub is_padded: bool,
}

/// A part of the day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Part {
    pub from_hour: i64,
    /// What is meant when no hour is said.
    pub usual_hour: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Length {
    Seconds(i64),
    /// Calendar days, so that the hour survives a daylight saving change.
    Days(i64),
    Months(i64),
}

/// Words that stand in for a time without naming one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Vague {
    /// "Later".
    SomeTime,
    /// "When I get home".
    SomePlace,
}

/// Why a phrase names no single future moment.
#[derive(Clone, Debug, PartialEq)]
pub enum TimeError {
    Vague(Vague),
    WhichDay,
    WhichHour,
    /// It could be am or pm: the sooner reading, then the later.
    Either(Box<[jiff::ZonedDateTime; 2]>),
    Past,
    /// Such as 30 February, or one that is many years away.
    NoSuchDay,
    TooOften,
}

/// Each field is said at most once, in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TimePhrase {
    pub(super) clock: Option<Clock>,
    pub(super) part: Option<Part>,
    /// "In 20 minutes".
    pub(super) delay: Option<Length>,
    /// "Tomorrow".
    pub(super) days_ahead: Option<i64>,
    /// "Next week".
    pub(super) weeks_ahead: Option<i64>,
    pub(super) months_ahead: Option<i64>,
    pub(super) years_ahead: Option<i64>,
    /// A bit mask, with Monday as bit 0.
    pub(super) weekdays: Option<u8>,
    pub(super) day: Option<i64>,
    pub(super) month: Option<i64>,
    pub(super) year: Option<i64>,
    /// `Some(None)` for "every Friday", where the other fields imply the period.
    pub(super) every: Option<Option<Length>>,
    pub(super) seconds_before_arrival: Option<i64>,
    pub(super) vague: Option<Vague>,
}

impl TimePhrase {
    /// Merges two phrases, unless they set the same field or contradict each other.
    pub fn with(self, other: Self) -> Option<Self> {
        fn either<T>(one: Option<T>, other: Option<T>) -> Option<Option<T>> {
            (one.is_none() || other.is_none()).then(|| one.or(other))
        }
        let both = Self {
            clock: either(self.clock, other.clock)?,
            // "Tonight at 9 pm" names two parts, and the second is the narrower.
            part: [self.part, other.part].into_iter().flatten().reduce(|first, last| {
                let is_am_at_night = last.usual_hour.is_none() && last.from_hour == 0 && first.from_hour > 12;
                let from_hour = if is_am_at_night { first.from_hour } else { last.from_hour };
                Part { from_hour, usual_hour: last.usual_hour.or(first.usual_hour) }
            }),
            delay: either(self.delay, other.delay)?,
            days_ahead: either(self.days_ahead, other.days_ahead)?,
            weeks_ahead: either(self.weeks_ahead, other.weeks_ahead)?,
            months_ahead: either(self.months_ahead, other.months_ahead)?,
            years_ahead: either(self.years_ahead, other.years_ahead)?,
            weekdays: either(self.weekdays, other.weekdays)?,
            day: either(self.day, other.day)?,
            month: either(self.month, other.month)?,
            year: either(self.year, other.year)?,
            every: match (self.every, other.every) {
                (Some(one), Some(other)) => Some(either(one, other)?),
                (one, other) => one.or(other),
            },
            seconds_before_arrival: either(self.seconds_before_arrival, other.seconds_before_arrival)?,
            vague: either(self.vague, other.vague)?,
        };
        both.is_coherent().then_some(both)
    }

    fn is_coherent(&self) -> bool {
        let alone = |one: Self| *self == one;
        let by_calendar = self.day.or(self.month).or(self.months_ahead).or(self.years_ahead).is_some();
        let ways = [self.delay.is_some(), self.days_ahead.is_some(), self.weeks_ahead.is_some(), by_calendar];
        match (self.seconds_before_arrival, self.delay, self.every) {
            _ if self.vague.is_some() => alone(Self { vague: self.vague, ..Self::default() }),
            (seconds_before_arrival @ Some(_), ..) => alone(Self { seconds_before_arrival, ..Self::default() }),
            (_, delay @ Some(Length::Seconds(_)), _) => alone(Self { delay, ..Self::default() }),
            (.., every @ Some(Some(Length::Seconds(_)))) => alone(Self { every, ..Self::default() }),
            (.., Some(_)) if self.delay.is_some() || self.days_ahead.is_some() => false,
            _ => ways.into_iter().filter(|is_used| *is_used).count() <= 1,
        }
    }

    /// Applies the answer to a question: the fields of `answer` replace those of this phrase.
    pub fn amended(self, answer: Self) -> Self {
        let kept = Self { clock: self.clock.filter(|_| answer.clock.is_none()), ..self };
        let kept = Self { part: kept.part.filter(|_| answer.part.is_none()), ..kept };
        let hour_alone = Self { clock: kept.clock, part: kept.part, ..Self::default() };
        kept.with(answer).or_else(|| hour_alone.with(answer)).unwrap_or(answer)
    }

    /// `None` unless it names an hour.
    pub fn earlier_by(self, seconds: i64) -> Option<Self> {
        let clock = self.clock.map(|clock| Clock { minutes: clock.minutes - seconds / 60, ..clock })?;
        Some(Self { clock: Some(clock), ..self })
    }

    pub fn names_a_day(&self) -> bool {
        let counted = self.days_ahead.or(self.weeks_ahead).or(self.months_ahead).or(self.years_ahead);
        counted.or(self.day).or(self.month).is_some() || self.weekdays.is_some() || self.delay.is_some()
    }

    /// Whether the time of day is fixed, so that more words could only contradict it.
    pub fn is_exact(&self) -> bool {
        self.clock.is_some() || self.seconds_before_arrival.is_some() || matches!(self.delay, Some(Length::Seconds(_)))
    }

    pub fn is_vague(&self) -> bool {
        self.vague == Some(Vague::SomeTime)
    }

    pub fn repeats(&self) -> bool {
        self.every.is_some()
    }

    /// The seconds of "in ten minutes", or of "two days".
    pub fn delay_s(&self) -> Option<i64> {
        match self.delay? {
            Length::Seconds(seconds) => Some(seconds),
            Length::Days(days) => Some(days * super::DAY_S),
            Length::Months(_) => None,
        }
    }
}
