//! Whether the services answer, for `doctor` and `/ready`.

use std::time::{Duration, Instant};

use glovebox_store::Store;
use tokio::sync::Mutex;

use super::Services;

const PROBE_TIMEOUT: Duration = Duration::from_secs(2);
/// Anyone may call `/ready`, so checks are cached to keep that load off the operator's services.
const CACHE_TTL: Duration = Duration::from_secs(10);

/// A service's name, with its status or its error.
pub type ServiceCheck = (String, Result<String, String>);
pub(super) type LastChecks = Mutex<Option<(Instant, Vec<ServiceCheck>)>>;

impl Services {
    /// Waits for each service as long as a turn would.
    pub async fn checks(&self, store: &Store) -> Vec<ServiceCheck> {
        self.probe(store, None).await
    }

    /// Like [`checks`](Self::checks), but cached for a few seconds and with a short timeout.
    pub async fn recent_checks(&self, store: &Store) -> Vec<ServiceCheck> {
        let mut last = self.last_checks.lock().await;
        if let Some((_, checks)) = last.as_ref().filter(|(at, _)| at.elapsed() < CACHE_TTL) {
            return checks.clone();
        }
        let checks = self.probe(store, Some(PROBE_TIMEOUT)).await;
        last.insert((Instant::now(), checks)).1.clone()
    }

    async fn probe(&self, store: &Store, timeout: Option<Duration>) -> Vec<ServiceCheck> {
        let (desk, servers) = tokio::join!(self.desk_check(timeout), self.servers.statuses(store, timeout));
        let servers = servers.iter().map(|server| (format!("server.{}", server.name), server.summary()));
        // A probe would use up a provider's quota.
        let places = self.places.names().map(|name| (name.into(), Ok("set up, and not probed".into())));
        desk.into_iter().chain(servers).chain(places).collect()
    }

    pub async fn desk_check(&self, timeout: Option<Duration>) -> Option<ServiceCheck> {
        let desk = self.desk.as_ref()?;
        let detail = if desk.is_demo { "answers; a demo" } else { "answers" };
        Some(("desk".into(), desk.probe(timeout).await.map(|()| detail.into())))
    }
}
