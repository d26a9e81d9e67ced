//! What the car says unprompted: reminders and alerts. Nothing here can operate the car.
//!
//! Every poll evaluates the alerts anew, so nothing is delivered that has stopped being true. No text is stored, only
//! which findings were announced under which id.

mod alerts;
mod findings;
mod policy;
mod wording;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use glovebox_catalog::{Catalog, Fault};
use glovebox_store::is_recent;
use glovebox_vehicle::VehicleStore;
use serde::Serialize;
use tokio::time::timeout;

use alerts::Alerts;
use findings::Finding;
pub use wording::{Item, Notice, Suggestion};

use crate::common::clock::MINUTE_MS;
use crate::time::{TimeFormatter, TimeParser};
use crate::topics::reminders::list::Trip;
use crate::topics::reminders::notice_log::{LastPoll, NoticeLog};
use crate::topics::reminders::{ReminderRecord, Reminders};
use crate::{Error, OwnerRequest, Result, TripAlert};

const TOPIC: &str = "notices";
/// How often a poll's time is stored. After twice this without a poll, the next one counts as the first.
const POLL_GRAIN_MS: i64 = 5 * MINUTE_MS;
/// For this long, a reminder that one client has received still reaches the owner's other clients.
const SHARED_MS: i64 = MINUTE_MS;
/// Enough for an answer from the cached route.
const CACHED_TRIP_WAIT: Duration = Duration::from_millis(500);
/// Added to the longest long poll, this stays within API Gateway's timeout.
const MAX_TRIP_WAIT: Duration = Duration::from_secs(7);

#[derive(Debug, Serialize, utoipa::ToSchema)]
#[schema(as = Notices)]
pub struct Delivery {
    /// Oldest first.
    pub notices: Vec<Notice>,
    /// To be sent as `after` next time.
    pub cursor: String,
}

/// Checks the settings of the alerts and of the times, which the catalog stores without parsing them.
pub fn check(catalog: &Catalog) -> Vec<Fault> {
    let errors = [(TOPIC, Alerts::load(catalog).err()), ("time", TimeParser::new(catalog).err())];
    let declared = errors.into_iter().filter(|(topic, _)| catalog.topic(topic).is_ok());
    let fault =
        |topic, error: Error| Fault { file: format!("errands/{topic}.yaml"), line: 1, message: error.to_string() };
    declared.filter_map(|(topic, error)| Some(fault(topic, error?))).collect()
}

struct Poll<'a> {
    request: &'a OwnerRequest<'a>,
    after: Option<i64>,
    alerts: Alerts,
    format: TimeFormatter<'a>,
    trips: BTreeMap<String, Trip>,
    /// `None` while they are unknown. What was announced about the trip then stays as it is.
    trip_alerts: Option<Vec<TripAlert>>,
}

impl Reminders {
    /// The notices after the cursor `after`. Without a cursor, those that no client has received.
    pub async fn notices(
        &self,
        vehicles: &VehicleStore,
        request: &OwnerRequest<'_>,
        after: Option<i64>,
    ) -> Result<Delivery> {
        let alerts = Alerts::load(request.catalog)?;
        let stored = self.records.get(request.tenant, &request.owner).await?;
        let language = request.language.unwrap_or(stored.language);
        let vehicle = request.vehicle(stored.time_zone.as_deref());
        let format = TimeFormatter::new(request.catalog, language, &vehicle.now);
        let mut poll = Poll { request, after, alerts, format, trips: BTreeMap::new(), trip_alerts: None };

        let mut lookup = std::pin::pin!(async {
            let trips = self.trips(vehicles, request.tenant, &stored, request.now_ms).await;
            let alerts = self.trip_source.alerts(&vehicle, language).await;
            (trips, alerts.inspect_err(|error| tracing::debug!(%error, "the trip's alerts are not known")).ok())
        });
        // A provider that is slow or down must not delay a reminder or a flat tyre.
        (poll.trips, poll.trip_alerts) = match timeout(CACHED_TRIP_WAIT, &mut lookup).await {
            Ok(known) => known,
            Err(_) if poll.has_news_besides_trips(&stored) => Default::default(),
            Err(_) => timeout(MAX_TRIP_WAIT, lookup).await.unwrap_or_default(),
        };

        // Nearly every poll changes nothing, and then needs no second read.
        let mut changed = stored.clone();
        let delivery = poll.deliver(&mut changed);
        if changed == stored {
            return delivery;
        }
        self.update(request.tenant, &request.owner, |record| poll.deliver(record)).await?
    }
}

impl Poll<'_> {
    fn has_news_besides_trips(&self, stored: &ReminderRecord) -> bool {
        let mut record = stored.clone();
        record.list.all.retain(|reminder| reminder.schedule.arrival.is_none());
        self.deliver(&mut record).is_ok() && record.notices.last_id != stored.notices.last_id
    }

    fn deliver(&self, ReminderRecord { list, notices: log, .. }: &mut ReminderRecord) -> Result<Delivery> {
        let OwnerRequest { vehicle_id, ref car, now_ms, .. } = *self.request;
        list.advance(now_ms, &self.trips);
        // A cursor that this record never issued would hide all future notices.
        let cursor = self.after.filter(|after| *after <= log.last_id).unwrap_or(log.received_id);
        log.received_id = log.received_id.max(cursor);
        for fired in list.all.iter_mut().filter_map(|reminder| reminder.fired.as_mut()) {
            let is_passed = |at_ms: i64| fired.notice.unwrap_or(at_ms) <= log.received_id;
            fired.is_received |= fired.heard_at_ms.is_some_and(|it| is_passed(it) && !is_recent(it, now_ms, SHARED_MS));
        }
        let graced = self.record_poll(log);
        let found = self.alerts.find(self.request, &list.all, self.trip_alerts.as_deref().unwrap_or_default(), &graced);
        let next_id = now_ms.max(log.last_id + 1);
        let next = policy::decide(&log.episodes, &found, vehicle_id, self.alerts.is_at_speed(car), now_ms, next_id);
        let old = std::mem::replace(&mut log.episodes, next);
        log.episodes.extend(old.into_iter().filter(|it| self.trip_alerts.is_none() && self.alerts.is_trip_key(&it.0)));

        let notice_id = |key: &str| log.episodes.get(key)?.notice;
        let mut by_id: BTreeMap<i64, Vec<&Finding>> = BTreeMap::new();
        for found in &found {
            if let Some(id) = notice_id(&found.key).filter(|id| *id > cursor) {
                by_id.entry(id).or_default().push(found);
                log.last_id = log.last_id.max(id);
            }
        }
        let cursor = by_id.keys().next_back().map_or(cursor, |id| *id).to_string();
        let notices = by_id.into_iter().map(|(id, found)| wording::notice(&self.format, id, &found));
        let notices = notices.collect::<Result<_>>()?;
        for reminder in list.all.iter_mut().filter(|reminder| reminder.is_waiting()) {
            if let Some((id, fired)) = reminder.key().and_then(|key| notice_id(&key)).zip(reminder.fired.as_mut()) {
                fired.heard_at_ms = Some(now_ms);
                fired.notice = Some(id);
            }
        }
        Ok(Delivery { notices, cursor })
    }

    /// Stores this poll, and returns the alerts that get their grace period in it.
    fn record_poll(&self, log: &mut NoticeLog) -> BTreeSet<String> {
        let OwnerRequest { vehicle_id, ref car, now_ms, .. } = *self.request;
        let graced = self.alerts.graced(car);
        log.looks.retain(|_, poll| is_recent(poll.at_ms, now_ms, 2 * POLL_GRAIN_MS));
        let last = log.looks.remove(vehicle_id);
        let unchanged = last.as_ref().filter(|last| last.graced == graced && now_ms - last.at_ms < POLL_GRAIN_MS);
        log.looks.insert(vehicle_id.into(), LastPoll { at_ms: unchanged.map_or(now_ms, |last| last.at_ms), graced });
        last.map(|last| last.graced).unwrap_or_default()
    }
}
