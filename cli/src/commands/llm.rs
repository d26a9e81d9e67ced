//! `glovebox llm`: the LLM providers.

use std::process::ExitCode;

use clap::Subcommand;
use glovebox_store::Tenant;
use glovebox_turn::llm::{self, Preference};

use crate::args::Global;
use crate::output::table;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// The providers, and whether each answers
    Status,
    /// Have every server on this store try a provider first, from its next turn on
    Use {
        /// "none" switches the LLM off [default: the order of the settings]
        provider: Option<String>,
    },
}

pub(crate) async fn run(global: &Global, command: Command) -> anyhow::Result<ExitCode> {
    let assistant = super::open(global).await?.chat.assistant;
    let tenant = Tenant::default();
    anyhow::ensure!(assistant.is_some(), "no LLM is set up: set GLOVEBOX_LLM_BASE_URL, as docs/adapting/llm.md says");
    let status = match command {
        Command::Status => llm::status(assistant.as_deref(), &tenant).await?,
        Command::Use { provider } => llm::prefer(assistant.as_deref(), &tenant, Preference { provider }).await?,
    };
    let rows = status.providers.iter().map(|provider| {
        let state = provider.trouble.clone().unwrap_or_else(|| "answers".into());
        [provider.name.clone(), provider.model.clone(), state]
    });
    let first = status.provider.as_deref().unwrap_or("the first of these");
    global.succeed(&status, || format!("{}Tried first: {first}", table(rows)))
}
