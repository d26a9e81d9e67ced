//! What was said of a time, before it is set against the calendar.

/// A time of day as it was said.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clock {
    pub hour: i64,
    /// Negative in "ten to five".
    pub minutes: i64,
    /// Written as only the 24-hour clock is: with a leading zero, or after a date in figures.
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
    /// Of the calendar, so that a change of the clocks keeps the hour.
    Days(i64),
    Months(i64),
}

/// Words that stand for a time, and tell none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Vague {
    /// "Later".
    SomeTime,
    /// "When I get home".
    SomePlace,
}

/// Each field is said at most once, in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Phrase {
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
    /// A bit each, from Monday up.
    pub(super) weekdays: Option<u8>,
    pub(super) day: Option<i64>,
    pub(super) month: Option<i64>,
    pub(super) year: Option<i64>,
    /// With no length in "every Friday", where the rest tells it.
    pub(super) every: Option<Option<Length>>,
    pub(super) seconds_before_arrival: Option<i64>,
    pub(super) vague: Option<Vague>,
}

impl Phrase {
    /// Both in one, unless they say the same thing twice or do not go together.
    pub fn with(self, other: Self) -> Option<Self> {
        fn either<T>(one: Option<T>, other: Option<T>) -> Option<Option<T>> {
            (one.is_none() || other.is_none()).then(|| one.or(other))
        }
        let both = Self {
            clock: either(self.clock, other.clock)?,
            // "Tonight at 9 pm" names two, and the later one is the narrower.
            part: [self.part, other.part].into_iter().flatten().reduce(|first, last| Part {
                from_hour: if last.usual_hour.is_none() && last.from_hour == 0 && first.from_hour > 12 {
                    first.from_hour
                } else {
                    last.from_hour
                },
                usual_hour: last.usual_hour.or(first.usual_hour),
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

    /// As an answer to a question does: what `answer` says replaces what this said.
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

    /// Whether more words could only contradict its time of day.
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
