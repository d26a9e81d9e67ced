//! Removes what is past its retention. That cannot be undone, and a car's clock may be wrong, so a sweep uses a time
//! from an hour of running ago, and only if the clock has not gone back since.

use std::time::Duration;

use glovebox_error::Result;
use glovebox_store::{Collection, Swept, Tenant, is_postdated, now_ms, timestamp};
use serde::{Deserialize, Serialize};

use crate::History;

const CHECK_INTERVAL: Duration = Duration::from_secs(5 * 60);
/// An hour of running. Checks are counted, since no clock can time its own fault.
const CHECKS_TO_TRUST: u32 = 12;

/// It is stored, so that the checks of a car's short trips add up.
#[derive(Serialize, Deserialize)]
struct ClockReading {
    at_ms: i64,
    /// How many later checks found the clock at or after `at_ms`.
    checks: u32,
}

impl History {
    /// Never returns.
    pub async fn keep_sweeping(self) {
        loop {
            tokio::time::sleep(CHECK_INTERVAL).await;
            if let Err(error) = self.sweep_if_trusted(now_ms()).await {
                tracing::error!(%error, "old records could not be removed");
            }
        }
    }

    /// Checks the clock. Once a reading has passed enough checks, sweeps as of that reading.
    pub async fn sweep_if_trusted(&self, now_ms: i64) -> Result<()> {
        let mut trusted_ms = None;
        let check = |last: Option<ClockReading>| {
            let fresh = ClockReading { at_ms: now_ms, checks: 0 };
            trusted_ms = None;
            match last {
                Some(ClockReading { at_ms, .. }) if is_postdated(at_ms, now_ms) => {
                    tracing::warn!(from = timestamp(at_ms), to = timestamp(now_ms), "the clock has gone back");
                    fresh
                }
                Some(ClockReading { at_ms, checks }) if checks + 1 < CHECKS_TO_TRUST => {
                    ClockReading { at_ms, checks: checks + 1 }
                }
                _ => {
                    trusted_ms = last.map(|last| last.at_ms);
                    fresh
                }
            }
        };
        Collection::new(&self.store, "clock-reading").update(&Tenant::system(), "sweep", None, check).await?;
        let Some(at_ms) = trusted_ms else { return Ok(()) };
        let Swept { turns, audit_entries } = self.store.history.sweep(self.retention, at_ms).await?;
        if turns + audit_entries > 0 {
            tracing::info!(turns, audit_entries, as_of = timestamp(at_ms), "removed what was past its retention");
        }
        Ok(())
    }
}
