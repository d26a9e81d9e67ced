//! Evaluates each declared alert against the present state.

use std::collections::BTreeSet;

use glovebox_catalog::State;
use glovebox_text::Text;
use serde_json::Value;

use super::alerts::{Alert, Alerts, SignalAlert, Source};
use crate::external::idempotency::digest;
use crate::topics::reminders::list::Reminder;
use crate::{OwnerRequest, TripAlert};

/// A condition that holds now and is worth announcing.
pub(super) struct Finding<'a> {
    pub alert: &'a Alert,
    pub subject: Subject<'a>,
    /// Stays the same for as long as it is the same news.
    pub key: String,
    /// `None` for a reminder.
    pub vehicle_id: Option<&'a str>,
    /// How long it must hold before it is announced. Only the value when it is first seen counts.
    pub grace_s: i64,
}

pub(super) enum Subject<'a> {
    Reminder(&'a Reminder),
    Trip(&'a TripAlert),
    Signal { watch: &'a SignalAlert, name: &'a Text, value: &'a Value },
}

impl Alerts {
    /// The kinds of alert that would get their grace period if they began just after this poll.
    pub(super) fn graced(&self, car: &State) -> BTreeSet<String> {
        let is_graced = |alert: &&Alert| match &alert.source {
            Source::Signals(watch) => watch.grace.as_ref().is_some_and(|grace| grace.since.hold(car)),
            _ => false,
        };
        self.alerts.iter().filter(is_graced).map(|alert| alert.kind.clone()).collect()
    }

    /// Whether a finding's key belongs to a trip alert.
    pub(super) fn is_trip_key(&self, key: &str) -> bool {
        self.alerts.iter().any(|it| matches!(it.source, Source::Trip) && key.split(' ').next() == Some(&it.kind))
    }

    /// In the order of the alerts.
    pub(super) fn find<'a>(
        &'a self,
        request: &'a OwnerRequest,
        reminders: &'a [Reminder],
        trip_alerts: &'a [TripAlert],
        graced: &BTreeSet<String>,
    ) -> Vec<Finding<'a>> {
        let mut found = Vec::new();
        for alert in &self.alerts {
            let car_finding = |what: &str, grace_s, subject| {
                // No id holds a line break.
                let key = format!("{} {what}\n{}", alert.kind, request.vehicle_id);
                Finding { alert, subject, key, vehicle_id: Some(request.vehicle_id), grace_s }
            };
            match &alert.source {
                Source::Reminders => found.extend(reminders.iter().filter_map(|reminder| {
                    let subject = Subject::Reminder(reminder);
                    Some(Finding { alert, subject, key: reminder.key()?, vehicle_id: None, grace_s: 0 })
                })),
                Source::Trip => {
                    let of_kind = trip_alerts.iter().filter(|it| it.kind == alert.kind);
                    // Hashed, since the key is stored for every listener and may name another user's place.
                    found.extend(of_kind.map(|it| car_finding(&digest(&it.key.as_str().into()), 0, Subject::Trip(it))));
                }
                Source::Signals(watch) => {
                    let grace = watch.grace.as_ref().filter(|_| graced.contains(&alert.kind));
                    for (signal, name, value) in watch.matches(&request.car) {
                        let subject = Subject::Signal { watch, name, value };
                        found.push(car_finding(signal, grace.map_or(0, |it| it.seconds), subject));
                    }
                }
            }
        }
        found
    }
}
