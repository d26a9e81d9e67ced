//! Timestamps in a time zone.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

pub(crate) const MINUTE_MS: i64 = 60_000;
pub(crate) const HOUR_MS: i64 = 60 * MINUTE_MS;

/// Falls back to the server's zone.
pub(crate) fn in_named_zone(at_ms: i64, name: Option<&str>) -> ZonedDateTime {
    zoned(at_ms, &name.and_then(|name| TimeZone::get(name).ok()).unwrap_or_else(TimeZone::system))
}

pub(crate) fn zoned(at_ms: i64, zone: &TimeZone) -> ZonedDateTime {
    Timestamp::from_millisecond(at_ms).unwrap_or_default().to_zoned_datetime(zone.clone())
}

/// "08:05"
pub(crate) fn hh_mm(at: &ZonedDateTime) -> String {
    format!("{:02}:{:02}", at.hour(), at.minute())
}
