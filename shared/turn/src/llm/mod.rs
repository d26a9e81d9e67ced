//! The optional LLM. It takes what the cheaper tiers leave, and nothing that it writes is used unchecked.

mod answer;
mod cache;
mod choose;
mod sentences;
mod switch;
mod turn;

use std::sync::Arc;
use std::time::Duration;

use glovebox_catalog::Catalog;
use glovebox_error::{Error, Result};
use glovebox_llm::{LlmSettings, Moderation};
use glovebox_nlu::llm::Guide;
use glovebox_recall::Embedder;
use glovebox_store::{Collection, Store};

pub use glovebox_llm::Llm;

pub(crate) use answer::{Draft, MAX_PASSAGES};
pub(crate) use switch::check_provider;
pub use switch::{LlmStatus, Preference, prefer, status};
pub(crate) use turn::LlmTurn;

/// The time limit for all of a turn's LLM calls together.
const TURN_TIME: Duration = Duration::from_secs(30);

/// What is left of the time in which the transport wants its reply.
pub type TimeLeft = Arc<dyn Fn() -> Duration + Send + Sync>;

pub struct Assistant {
    pub llm: Llm,
    guide: Guide,
    moderation: Moderation,
    cache: Option<cache::Cache>,
    preferences: Collection<Preference>,
    time_left: Option<TimeLeft>,
}

fn bad_setting(error: impl ToString) -> Error {
    Error::invalid("bad_setting", error)
}

impl Assistant {
    /// None if no LLM is set up. Reaches no server.
    pub fn new(
        settings: &LlmSettings,
        catalog: &Catalog,
        store: &Store,
        embedder: Arc<dyn Embedder>,
        time_left: Option<TimeLeft>,
    ) -> Result<Option<Arc<Self>>> {
        let Some(llm) = Llm::new(settings).map_err(bad_setting)? else { return Ok(None) };
        let guide = Guide::of(catalog)
            .map_err(|fault| Error::invalid("bad_catalog", format!("the catalog has a fault: {fault}")))?;
        Ok(Some(Arc::new(Self {
            llm,
            guide,
            moderation: Moderation::new(settings).map_err(bad_setting)?,
            cache: (!settings.no_cache).then(|| cache::Cache::new(store, embedder)),
            preferences: Collection::new(store, "llm-preference"),
            time_left,
        })))
    }

    /// Fails while no provider answers, or moderation lets nothing through.
    pub async fn check(&self) -> Result<String, String> {
        let statuses = self.llm.statuses().await;
        let lines = statuses.iter().map(|provider| {
            format!("{} ({}): {}", provider.name, provider.model, provider.trouble.as_deref().unwrap_or("answers"))
        });
        let blocked = self.moderation.trouble().map(|why| format!("moderation: {why}"));
        let ok = blocked.is_none() && statuses.iter().any(|provider| provider.trouble.is_none());
        let is_off = self.preference(&Default::default()).await.is_ok_and(|name| name.as_deref() == Some(Llm::NONE));
        let lines = is_off.then(|| "switched off for the default tenant".to_owned()).into_iter().chain(lines);
        let meanwhile = (!ok).then(|| "turns are served without the LLM".to_owned());
        let detail = meanwhile.into_iter().chain(lines).chain(blocked).collect::<Vec<_>>().join("; ");
        if ok { Ok(detail) } else { Err(detail) }
    }
}
