//! A key's LLM tokens of one day, in UTC.

use std::collections::BTreeMap;
use std::sync::Arc;

use async_trait::async_trait;
use glovebox_access::Principal;
use glovebox_llm::{Call, TokenQuota};
use glovebox_store::{Collection, DAY_MS, now_ms};
use serde::{Deserialize, Serialize};

use crate::{History, day};

/// A reservation's lifetime. It is far longer than any call, so an older one has lost its process, and is refunded.
const HELD_MS: i64 = 2 * 60 * 1_000;

#[derive(Default, Serialize, Deserialize)]
struct Account {
    spent: u64,
    /// The tokens of each reservation, and when it lapses.
    held: BTreeMap<String, (u64, i64)>,
}

impl Account {
    fn reserve(&mut self, id: &str, tokens: u64, quota: u64, now_ms: i64) {
        self.held.retain(|_, (_, until_ms)| *until_ms > now_ms);
        if self.spent + self.held.values().map(|(tokens, _)| tokens).sum::<u64>() + tokens <= quota {
            self.held.insert(id.into(), (tokens, now_ms + HELD_MS));
        }
    }
}

/// Counts what one caller's LLM calls use, and holds them to the key's quota if it has one.
struct Quota {
    history: History,
    who: Principal,
}

impl History {
    /// For every LLM call that is made for `who`.
    pub fn meter(&self, who: &Principal) -> Arc<dyn TokenQuota> {
        Arc::new(Quota { history: self.original.as_deref().unwrap_or(self).clone(), who: who.clone() })
    }
}

impl Quota {
    /// A reservation's id begins with its day, so that one made before midnight is settled where it is held.
    async fn change(&self, reservation: &str, change: impl Fn(&mut Account)) -> glovebox_store::Result<Account> {
        let day = reservation.split(' ').next().unwrap_or_default();
        let key = format!("{day} {}", self.who.key_id.as_deref().unwrap_or_default());
        let update = |account: Option<Account>| {
            let mut account = account.unwrap_or_default();
            change(&mut account);
            account
        };
        let accounts = Collection::new(&self.history.store, "quota");
        accounts.update(&self.who.tenant, &key, Some(now_ms() + 2 * DAY_MS), update).await
    }
}

#[async_trait]
impl TokenQuota for Quota {
    async fn reserve(&self, tokens: u32) -> Result<String, String> {
        let id = format!("{} {}", day(now_ms()), uuid::Uuid::new_v4().simple());
        let Some(quota) = self.who.quota else { return Ok(id) };
        let account = self.change(&id, |account| account.reserve(&id, tokens.into(), quota, now_ms())).await;
        let account = account.map_err(|error| format!("the key's token quota cannot be read: {error}"))?;
        if account.held.contains_key(&id) {
            return Ok(id);
        }
        self.history.count_refusal(&self.who, "quota").await;
        let spent = account.spent;
        Err(format!("the key's quota has no room for {tokens} more tokens: {spent} of today's {quota} are spent"))
    }

    async fn settle(&self, reservation: String, calls: &[Call]) {
        let used: u64 = calls.iter().map(|call| u64::from(call.tokens_in) + u64::from(call.tokens_out)).sum();
        let settle = |account: &mut Account| {
            account.held.remove(&reservation);
            account.spent += used;
        };
        if self.who.quota.is_some()
            && let Err(error) = self.change(&reservation, settle).await
        {
            tracing::error!(%error, used, "tokens could not be charged to their quota");
        }
        self.history.count_llm(&self.who, calls).await;
    }
}

#[cfg(test)]
mod tests {
    use glovebox_store::Store;

    use super::*;

    #[test]
    fn what_a_dead_process_held_is_refunded() {
        let mut account = Account::default();
        for (id, at_ms, is_held) in [("dead", 0, true), ("early", HELD_MS - 1, false), ("late", HELD_MS, true)] {
            account.reserve(id, 60, 100, at_ms);
            assert_eq!(account.held.contains_key(id), is_held, "{id}");
        }
    }

    #[tokio::test(flavor = "multi_thread")]
    async fn racing_calls_share_the_quota_and_pay_only_what_they_used() {
        let folder = tempfile::tempdir().unwrap();
        let history = History::new(Store::embedded(folder.path()).unwrap(), Default::default(), None, None);
        let who = Principal { key_id: Some("k".into()), quota: Some(1_000), ..Principal::default() };
        let meter = history.meter(&who);
        let held = futures_util::future::join_all((0..8).map(|_| meter.reserve(400))).await;
        let held: Vec<_> = held.into_iter().flatten().collect();
        assert_eq!(held.len(), 2);
        for reservation in held {
            meter
                .settle(reservation, &[Call { tokens_in: 90, tokens_out: 10, cost: Some(0.25), ..Call::default() }])
                .await;
        }
        assert!(meter.reserve(801).await.unwrap_err().contains("200 of today's 1000"));
        assert!(meter.reserve(800).await.is_ok());
        let usage = &history.usage(&who, 1).await.unwrap()[0];
        assert_eq!((usage.llm.tokens_in, usage.llm.cost, usage.limits["quota"]), (180, 0.5, 7));
    }
}
