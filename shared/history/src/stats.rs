//! Statistics and usage, read from the stored counters.

use std::collections::BTreeMap;

use glovebox_access::{Principal, Scope};
use glovebox_error::{Error, Result};
use glovebox_store::{Counts, DAY_MS, Page, now_ms};
use serde::Serialize;
use utoipa::ToSchema;

use crate::counts::{BY_DAY, BY_MINUTE, COST_UNITS, USAGE_DAYS, add, family, minute, quantile, sum};
use crate::{History, day};

const MAX_MINUTES: u32 = 24 * 60;

/// A tenant's turns, over all instances.
#[derive(Serialize, ToSchema)]
pub struct Stats {
    /// How far it looks back.
    pub minutes: u32,
    pub turns: i64,
    /// Right to a tenth. Null without a turn.
    pub p50_ms: Option<f64>,
    pub p95_ms: Option<f64>,
    pub routes: BTreeMap<String, i64>,
    pub outcomes: BTreeMap<String, i64>,
    pub tiers: BTreeMap<String, i64>,
    /// Of the answers that an LLM was to word, each is a `hit` or a `miss`.
    pub cache: BTreeMap<String, i64>,
    /// Refusals by `rate`, `quota` and `overload`.
    pub limits: BTreeMap<String, i64>,
    pub llm: LlmUse,
    /// The minutes in which anything happened, oldest first.
    pub series: Vec<Minute>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = StatsMinute)]
pub struct Minute {
    #[schema(format = DateTime)]
    pub at: String,
    pub turns: i64,
    pub outcomes: BTreeMap<String, i64>,
    pub tiers: BTreeMap<String, i64>,
    pub cache: BTreeMap<String, i64>,
    pub limits: BTreeMap<String, i64>,
    pub llm: LlmUse,
    pub p50_ms: Option<f64>,
    pub p95_ms: Option<f64>,
}

#[derive(Serialize, ToSchema)]
pub struct LlmUse {
    pub llm_calls: i64,
    pub llm_failures: i64,
    pub tokens_in: i64,
    pub tokens_out: i64,
    /// In the currency of the providers' prices. A provider without one adds nothing.
    pub cost: f64,
}

/// One key on one day.
#[derive(Serialize, ToSchema)]
pub struct Usage {
    /// In UTC.
    #[schema(format = Date)]
    pub day: String,
    /// Null for what was done without a stored key.
    pub key_id: Option<String>,
    pub turns: i64,
    #[serde(flatten)]
    pub llm: LlmUse,
    pub limits: BTreeMap<String, i64>,
}

impl History {
    pub async fn stats(&self, who: &Principal, minutes: u32) -> Result<Stats> {
        who.check_is_unbound()?;
        check_range("minutes", minutes, MAX_MINUTES)?;
        let rows = self.rows(who, BY_MINUTE, Some(minute(now_ms() - i64::from(minutes) * 60_000))).await?;
        let mut all = Counts::new();
        rows.iter().for_each(|(_, counts)| add(&mut all, counts));
        let series = rows.into_iter().map(|(at, counts)| Minute {
            at,
            turns: sum(&counts, "turns"),
            outcomes: family(&counts, "outcome"),
            tiers: family(&counts, "tier"),
            cache: family(&counts, "cache"),
            limits: family(&counts, "limit"),
            llm: LlmUse::of(&counts),
            p50_ms: quantile(&counts, 0.5),
            p95_ms: quantile(&counts, 0.95),
        });
        Ok(Stats {
            minutes,
            turns: sum(&all, "turns"),
            p50_ms: quantile(&all, 0.5),
            p95_ms: quantile(&all, 0.95),
            routes: family(&all, "route"),
            outcomes: family(&all, "outcome"),
            tiers: family(&all, "tier"),
            cache: family(&all, "cache"),
            limits: family(&all, "limit"),
            llm: LlmUse::of(&all),
            series: series.collect(),
        })
    }

    /// Oldest first. Only an admin that is bound to no vehicle sees other keys than its own.
    pub async fn usage(&self, who: &Principal, days: u32) -> Result<Vec<Usage>> {
        check_range("days", days, USAGE_DAYS)?;
        let rows = self.rows(who, BY_DAY, Some(day(now_ms() - i64::from(days - 1) * DAY_MS))).await?;
        let usage = rows.iter().filter_map(|(key, counts)| {
            let (day, key_id) = key.split_once(' ')?;
            let key_id = Some(key_id.to_owned()).filter(|id| !id.is_empty());
            let limits = family(counts, "limit");
            Some(Usage { day: day.into(), key_id, turns: sum(counts, "turns"), llm: LlmUse::of(counts), limits })
        });
        let sees_all = who.scopes.contains(&Scope::Admin) && who.vehicle.is_none();
        Ok(usage.filter(|usage| sees_all || usage.key_id == who.key_id).collect())
    }

    pub(crate) async fn rows(
        &self,
        who: &Principal,
        kind: &'static str,
        after: Option<String>,
    ) -> Result<Vec<(String, Counts)>> {
        self.flush().await;
        Ok(self.store.counters.rows(&who.tenant, kind, Page { after, ..Page::of("", u32::MAX) }).await?)
    }
}

impl LlmUse {
    pub(crate) fn of(counts: &Counts) -> Self {
        let [llm_calls, llm_failures, tokens_in, tokens_out, cost] =
            ["llm_calls", "llm_failures", "tokens_in", "tokens_out", "cost"].map(|name| sum(counts, name));
        Self { llm_calls, llm_failures, tokens_in, tokens_out, cost: cost as f64 / COST_UNITS }
    }
}

pub(crate) fn check_range(what: &str, value: u32, most: u32) -> Result<()> {
    let bad = || Error::invalid("invalid_query", format!("{what} must be from 1 to {most}"));
    (1..=most).contains(&value).then_some(()).ok_or_else(bad)
}
