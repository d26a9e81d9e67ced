//! The allow-listed servers, and the state of their tools.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use futures_util::future::join_all;
use glovebox_store::{Store, StoreError};
use glovebox_text::Text;
use serde::Serialize;
use tokio::time::Instant;

use super::connection::{Connection, Session};
use super::definition::{ApprovedTools, Definition, ToolChange};
use super::settings::{ServerSettings, ToolSettings};

#[derive(Default)]
pub struct Servers(pub(super) Vec<Server>);

pub(super) struct Server {
    pub id: String,
    pub name: Text,
    pub is_demo: bool,
    pub timeout: Duration,
    pub connection: Connection,
    /// In the order of the file.
    pub tools: Vec<AllowedTool>,
}

pub(super) struct AllowedTool {
    /// `SERVER.TOOL`
    pub id: String,
    /// The tool's name on its server.
    pub name: String,
    pub line: u64,
    pub settings: ToolSettings,
    /// For a tool without frames: its approved definition when this process started.
    pub learned: OnceLock<Definition>,
}

#[derive(Serialize)]
pub struct ServerStatus {
    pub name: String,
    pub is_demo: bool,
    /// Why its tools could not be compared.
    pub trouble: Option<String>,
    pub tools: Vec<ToolStatus>,
    /// The server's tools that are not allow-listed.
    pub not_allowed: Vec<String>,
}

#[derive(Serialize)]
pub struct ToolStatus {
    pub id: String,
    pub writes: bool,
    pub state: ToolState,
    /// Of the definition that the server lists now.
    pub fingerprint: Option<String>,
    pub changes: Vec<ToolChange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ToolState {
    On,
    /// It is switched off until it is approved again.
    Changed,
    /// The server does not list it.
    Missing,
}

/// The status of each allow-listed tool, and the names of the other tools.
type Comparison = (Vec<ToolStatus>, Vec<String>);

impl Servers {
    pub(crate) fn add(&mut self, id: &str, settings: ServerSettings, folder: &Path) -> Result<(), String> {
        if id.is_empty() || !id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte)) {
            return Err("a server's name is of letters, digits, _ and -".into());
        }
        let connection = Connection::new(settings.transport(folder)?);
        let mut tools = Vec::new();
        for (name, tool) in settings.tools {
            tool.value.check().map_err(|why| format!("{name}: {why}"))?;
            let id = format!("{id}.{name}");
            let line = tool.referenced.line();
            tools.push(AllowedTool { id, name, line, settings: tool.value, learned: OnceLock::new() });
        }
        tools.sort_by_key(|tool| tool.line);
        let name = settings.name.unwrap_or_else(|| Text::each(|_| id.into()));
        let timeout = settings.timeout.0;
        self.0.push(Server { id: id.into(), name, is_demo: settings.demo, timeout, connection, tools });
        Ok(())
    }

    pub(super) fn tool(&self, id: &str) -> Option<(&Server, &AllowedTool)> {
        self.0.iter().find_map(|server| Some((server, server.tools.iter().find(|tool| tool.id == id)?)))
    }

    /// Loads the definitions of tools without frames. Contacts a server only for a tool that was never seen.
    pub(crate) async fn learn(&self, store: &Store) {
        let approved = &ApprovedTools::new(store);
        join_all(self.0.iter().map(|server| async move {
            if let Err(why) = server.learn(approved).await {
                tracing::warn!(server = server.id, "its tools without words are left out until the next start: {why}");
            }
        }))
        .await;
    }

    /// Without a `timeout`, each server gets as long as in a turn.
    pub async fn statuses(&self, store: &Store, timeout: Option<Duration>) -> Vec<ServerStatus> {
        let approved = &ApprovedTools::new(store);
        join_all(self.0.iter().map(|server| async move {
            let compared = server.compare(approved, timeout.unwrap_or(server.timeout)).await;
            let trouble = compared.as_ref().err().cloned();
            let (tools, not_allowed) = compared.unwrap_or_default();
            ServerStatus { name: server.id.clone(), is_demo: server.is_demo, trouble, tools, not_allowed }
        }))
        .await
    }

    /// Approves a tool's current definition, provided it has the `fingerprint` that the operator reviewed.
    pub async fn approve(&self, store: &Store, id: &str, fingerprint: &str) -> Result<Vec<ToolChange>, String> {
        let (server, tool) = self.tool(id).ok_or_else(|| format!("{id} is no allow-listed SERVER.TOOL"))?;
        let session = server.connection.open(Instant::now() + server.timeout).await;
        let now = tool.listed(&session?).ok_or_else(|| format!("the server does not list {}", tool.name))?;
        if now.fingerprint() != fingerprint {
            return Err(format!("{id} has another fingerprint: see `glovebox services status`"));
        }
        let approved = ApprovedTools::new(store);
        let before = approved.get(id).await.map_err(store_error)?;
        approved.set(id, &now).await.map_err(store_error)?;
        tracing::info!(tool = id, fingerprint, "an outside tool was approved");
        Ok(before.map(|before| now.changes_since(&before)).unwrap_or_default())
    }
}

fn store_error(error: StoreError) -> String {
    format!("the store failed: {error}")
}

impl Server {
    async fn learn(&self, approved: &ApprovedTools) -> Result<(), String> {
        let mut has_asked = false;
        for tool in self.tools.iter().filter(|tool| tool.settings.needs_description()) {
            let mut known = approved.get(&tool.id).await.map_err(store_error)?;
            if known.is_none() && !std::mem::replace(&mut has_asked, true) {
                self.compare(approved, self.timeout).await?;
                known = approved.get(&tool.id).await.map_err(store_error)?;
            }
            match known {
                Some(definition) => _ = tool.learned.set(definition),
                None => tracing::warn!(tool = tool.id, "the server does not list this tool"),
            }
        }
        Ok(())
    }

    async fn compare(&self, approved: &ApprovedTools, timeout: Duration) -> Result<Comparison, String> {
        let session = self.connection.open(Instant::now() + timeout).await?;
        let mut tools = Vec::new();
        for tool in &self.tools {
            let now = tool.listed(&session);
            let (state, changes) = match &now {
                Some(now) => {
                    let before = approved.get_or_approve(&tool.id, now).await.map_err(store_error)?;
                    let changes = now.changes_since(&before);
                    (if changes.is_empty() { ToolState::On } else { ToolState::Changed }, changes)
                }
                None => (ToolState::Missing, Vec::new()),
            };
            let fingerprint = now.as_ref().map(Definition::fingerprint);
            tools.push(ToolStatus { id: tool.id.clone(), writes: tool.settings.writes, state, fingerprint, changes });
        }
        let others = session.tools.iter().filter(|listed| self.tools.iter().all(|tool| tool.name != listed.name));
        Ok((tools, others.map(|listed| self.connection.redact(&listed.name)).collect()))
    }
}

impl AllowedTool {
    pub(super) fn listed(&self, session: &Session) -> Option<Definition> {
        session.tools.iter().find(|listed| listed.name == self.name).map(Definition::of)
    }
}

impl ServerStatus {
    /// An error unless every tool is on.
    pub fn summary(&self) -> Result<String, String> {
        let mut off = BTreeMap::<_, Vec<_>>::new();
        for tool in self.tools.iter().filter(|tool| tool.state != ToolState::On) {
            let why = if tool.state == ToolState::Changed { "changed, and so switched off" } else { "not listed" };
            off.entry(why).or_default().push(tool.id.as_str());
        }
        let off = off.iter().map(|(why, tools)| format!("{why}: {}", tools.join(", ")));
        match self.trouble.iter().cloned().chain(off).collect::<Vec<_>>().join("; ") {
            faults if !faults.is_empty() => Err(faults),
            _ => Ok(format!("{} tools are on{}", self.tools.len(), if self.is_demo { "; a demo" } else { "" })),
        }
    }
}
