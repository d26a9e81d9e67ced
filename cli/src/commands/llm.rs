use std::process::ExitCode;

use clap::Subcommand;
use glovebox_service::llm::Preference;
use glovebox_store::Tenant;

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
    let (chat, tenant) = (super::open(global).await?.chat, Tenant::default());
    anyhow::ensure!(chat.assistant.is_some(), "no LLM is set up: set GLOVEBOX_LLM_BASE_URL, as docs/adapting/llm.md says");
    let status = match command {
        Command::Status => chat.llm_status(&tenant).await?,
        Command::Use { provider } => chat.prefer_llm(&tenant, Preference { provider }).await?,
    };
    global.output().show(&status, || {
        let rows = status.providers.iter().map(|provider| {
            [
                provider.name.clone(),
                provider.model.clone(),
                provider.trouble.clone().unwrap_or_else(|| "answers".into()),
            ]
        });
        table(rows) + &format!("Tried first: {}", status.provider.as_deref().unwrap_or("the first of these"))
    })?;
    Ok(ExitCode::SUCCESS)
}
