//! Decides when a finding may interrupt the driver. No I/O and no clock.

use glovebox_store::{is_postdated, is_recent};

use super::findings::Finding;
use crate::common::clock::HOUR_MS;
use crate::topics::reminders::notice_log::{Episode, Episodes};

/// Coarse, so that a poll that finds nothing new writes nothing.
const SEEN_GRAIN_MS: i64 = HOUR_MS;
/// After this long without a poll, a finding that still holds is news again.
const FORGOTTEN_MS: i64 = 12 * SEEN_GRAIN_MS;

/// The episodes after this poll. Those to be announced now carry `next_id`, and form one notice.
pub(super) fn decide(
    episodes: &Episodes,
    findings: &[Finding],
    vehicle_id: &str,
    is_at_speed: bool,
    now_ms: i64,
    next_id: i64,
) -> Episodes {
    // Episodes dated by a clock that was ahead are dropped, or their quiet time could mute a flat tyre for days.
    let is_remembered = |episode: &Episode| match episode.vehicle_id {
        Some(_) => is_recent(episode.seen_at_ms, now_ms, FORGOTTEN_MS),
        None => episode.notice.is_some() || !is_postdated(episode.seen_at_ms, now_ms),
    };
    let mut next = Episodes::new();
    for (key, episode) in episodes.iter().filter(|(_, episode)| is_remembered(episode)) {
        if episode.vehicle_id.as_deref().is_some_and(|other| other != vehicle_id) {
            next.insert(key.clone(), episode.clone());
        } else if now_ms < episode.quiet_until_ms {
            next.insert(key.clone(), Episode { notice: None, from_ms: episode.quiet_until_ms, ..episode.clone() });
        }
    }
    for Finding { key, vehicle_id, alert, grace_s, .. } in findings {
        let timing = alert.manner;
        let mut episode = episodes.get(key).filter(|episode| is_remembered(episode)).cloned().unwrap_or(Episode {
            vehicle_id: vehicle_id.map(Into::into),
            from_ms: now_ms + grace_s * 1_000,
            seen_at_ms: now_ms,
            ..Episode::default()
        });
        if now_ms - episode.seen_at_ms >= SEEN_GRAIN_MS {
            episode.seen_at_ms = now_ms;
        }
        let is_overdue = timing.held_at_most_s.is_some_and(|max_s| now_ms - episode.from_ms >= max_s * 1_000);
        let is_held = is_at_speed && !timing.urgent && !is_overdue;
        if episode.notice.is_none() && now_ms >= episode.from_ms && !is_held {
            episode.notice = Some(next_id);
            episode.quiet_until_ms = now_ms + timing.quiet_s * 1_000;
        }
        next.insert(key.clone(), episode);
    }
    next
}
