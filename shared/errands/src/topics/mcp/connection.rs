//! The connection to one MCP server. It is opened on first use, and reopened after any error.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use glovebox_http::root_cause;
use rmcp::model::{CallToolRequestParams, CallToolResponse, CallToolResult, ProtocolVersion, Tool};
use rmcp::service::{ClientCacheConfig, ClientInitializeError, ClientLifecycleMode, ClientServiceExt, RunningService};
use rmcp::transport::streamable_http_client::{StreamableHttpClientTransportConfig, StreamableHttpError};
use rmcp::transport::{DynamicTransportError, StreamableHttpClientTransport, TokioChildProcess};
use rmcp::{RoleClient, ServiceError};
use tokio::time::{Instant, timeout, timeout_at};

use crate::external::SendError;
use crate::external::endpoint::{Endpoint, MAX_REPLY_BYTES, without_keys};
use crate::external::sanitize::plain;

/// A program may need longer to start than a turn waits. It is then ready for the next turn.
const START_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_PAGES: usize = 20;
const MAX_ERROR_CHARS: usize = 300;
const TOO_SLOW: &str = "it did not answer in time";

/// The only variables that a server program inherits, since others may hold Glovebox's own keys.
const INHERITED: &str = "PATH HOME USER LANG LC_ALL TZ TMPDIR TEMP SYSTEMROOT USERPROFILE APPDATA LOCALAPPDATA";

/// A program's `keys` are the variables that the operator named.
pub(super) enum Transport {
    Http(Endpoint),
    Stdio { program: PathBuf, arguments: Vec<String>, folder: PathBuf, keys: Vec<(String, String)> },
}

/// Offers the server no capability: no sampling, no roots and no elicitation.
type Client = Arc<RunningService<RoleClient, ()>>;
type Opening = Shared<BoxFuture<'static, Result<Client, String>>>;

pub(super) struct Connection {
    transport: Arc<Transport>,
    /// The generation lets a failed call close its own client, and not a newer one.
    current: Mutex<(u64, Option<Opening>)>,
}

/// A client that has just answered.
pub(super) struct Session<'a> {
    connection: &'a Connection,
    generation: u64,
    started_late: bool,
    client: Client,
    /// As the server listed them just now.
    pub tools: Vec<Tool>,
}

impl Connection {
    pub(super) fn new(transport: Transport) -> Self {
        Self { transport: Arc::new(transport), current: Mutex::default() }
    }

    /// Lists the tools. A client that has died since its last use is replaced, so a server's restart costs no turn.
    pub(super) async fn open(&self, deadline: Instant) -> Result<Session<'_>, String> {
        let (generation, opening, is_new) = self.client();
        let session = match self.list(generation, opening, deadline).await {
            Err(_) if !is_new && Instant::now() < deadline => {
                let (generation, opening, _) = self.client();
                self.list(generation, opening, deadline).await
            }
            session => session,
        };
        session.map_err(|why| self.redact(&why))
    }

    async fn list(&self, generation: u64, opening: Opening, deadline: Instant) -> Result<Session<'_>, String> {
        let halfway = Instant::now() + deadline.saturating_duration_since(Instant::now()) / 2;
        let opened = timeout_at(deadline, opening).await;
        let started_late = matches!(*self.transport, Transport::Stdio { .. }) && Instant::now() > halfway;
        let client =
            opened.map_err(|_| self.timed_out(generation, started_late))?.inspect_err(|_| self.close(generation))?;
        let listed = timeout_at(deadline, client.list_all_tools_with_max_pages(MAX_PAGES)).await;
        let listed = listed.map_err(|_| self.timed_out(generation, started_late))?;
        let tools = listed.map_err(|error| cause(&error)).inspect_err(|_| self.close(generation))?.items;
        Ok(Session { connection: self, generation, started_late, client, tools })
    }

    /// Handles a timeout. A program that spent most of the time starting is left running, or it could never answer.
    fn timed_out(&self, generation: u64, started_late: bool) -> String {
        if started_late {
            return "it is still starting".into();
        }
        self.close(generation);
        TOO_SLOW.into()
    }

    /// The generation, its client, and whether this call started that client.
    fn client(&self) -> (u64, Opening, bool) {
        let (generation, slot) = &mut *self.current();
        let is_new = slot.is_none();
        let opening = slot.get_or_insert_with(|| {
            let transport = self.transport.clone();
            let task = tokio::spawn(async move { timeout(START_TIMEOUT, transport.connect()).await });
            async { task.await.map_err(|error| error.to_string())?.map_err(|_| TOO_SLOW)? }.boxed().shared()
        });
        (*generation, opening.clone(), is_new)
    }

    /// Calls in progress keep the client until they end. A server program then stops.
    fn close(&self, generation: u64) {
        let mut current = self.current();
        if current.0 == generation {
            *current = (generation + 1, None);
        }
    }

    fn current(&self) -> MutexGuard<'_, (u64, Option<Opening>)> {
        self.current.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes a server's error message safe for a log or a trace.
    pub(super) fn redact(&self, why: &str) -> String {
        let why = match &*self.transport {
            Transport::Http(endpoint) => endpoint.redacted(why),
            Transport::Stdio { keys, .. } => without_keys(why, keys.iter().map(|(_, key)| key)),
        };
        plain(&why, MAX_ERROR_CHARS)
    }
}

impl Session<'_> {
    /// Never retries.
    pub(super) async fn call(
        &self,
        request: CallToolRequestParams,
        deadline: Instant,
    ) -> Result<CallToolResult, SendError> {
        let why = match timeout_at(deadline, self.client.call_tool_once(request)).await {
            Ok(Ok(CallToolResponse::Complete(result))) => return Ok(result),
            Ok(Ok(CallToolResponse::InputRequired(_))) => {
                return Err(SendError::Rejected("it asked for more input, which the bridge never gives".into()));
            }
            // Only these codes mean that the tool did not run. An internal error may come after it ran.
            Ok(Err(ServiceError::McpError(error))) if matches!(error.code.0, -32602..=-32600) => {
                return Err(SendError::Rejected(self.connection.redact(&error.message)));
            }
            Ok(Ok(_)) => "it gave no result".into(),
            Ok(Err(error)) => cause(&error),
            Err(_) => return Err(SendError::Lost(self.connection.timed_out(self.generation, self.started_late))),
        };
        self.connection.close(self.generation);
        Err(SendError::Lost(self.connection.redact(&why)))
    }
}

impl Transport {
    async fn connect(&self) -> Result<Client, String> {
        let preferred_versions = vec![ProtocolVersion::LATEST];
        let legacy_version = Some(ProtocolVersion::LATEST_WITH_INITIALIZE);
        let client = match self.start(ClientLifecycleMode::Auto { preferred_versions, legacy_version }).await {
            Ok(client) => client,
            // Some older servers hang up on a first message that is not `initialize`.
            Err(_) => self.start(ClientLifecycleMode::Initialize).await?,
        };
        // A cached tool list would hide a changed definition.
        client.set_response_cache_config(ClientCacheConfig::disabled()).await;
        Ok(Arc::new(client))
    }

    async fn start(&self, mode: ClientLifecycleMode) -> Result<RunningService<RoleClient, ()>, String> {
        let started = match self {
            Self::Http(endpoint) => {
                let mut config = StreamableHttpClientTransportConfig::with_uri(endpoint.service.url().as_str())
                    .max_json_response_size(MAX_REPLY_BYTES)
                    .max_sse_event_size(MAX_REPLY_BYTES)
                    // Reinitialising would resend the call before the server's tools are compared again.
                    .reinit_on_expired_session(false);
                config.auth_header = endpoint.key.as_ref().map(|key| key.expose().into());
                let client = endpoint.service.client().map_err(|error| error.to_string())?;
                let transport = StreamableHttpClientTransport::with_client(client.clone(), config);
                ().serve_with_lifecycle(transport, mode).await
            }
            Self::Stdio { program, arguments, folder, keys } => {
                let inherited = INHERITED.split(' ').filter_map(|name| Some((name, std::env::var_os(name)?)));
                let mut command = tokio::process::Command::new(program);
                command.args(arguments).current_dir(folder).env_clear().envs(inherited).envs(keys.iter().cloned());
                let child = TokioChildProcess::builder(command).max_line_length(MAX_REPLY_BYTES).spawn();
                let (child, _) = child.map_err(|error| format!("its program cannot be started: {error}"))?;
                ().serve_with_lifecycle(child, mode).await
            }
        };
        let why = |error: ClientInitializeError| match error {
            ClientInitializeError::TransportError { error, .. } => transport_cause(&error),
            error => root_cause(&error).to_string(),
        };
        started.map_err(|error| format!("no connection: {}", why(error)))
    }
}

fn cause(error: &ServiceError) -> String {
    if let ServiceError::TransportSend(error) = error { transport_cause(error) } else { root_cause(error).to_string() }
}

/// rmcp's own message names its types instead of the cause.
fn transport_cause(DynamicTransportError { error, .. }: &DynamicTransportError) -> String {
    match error.downcast_ref::<StreamableHttpError<reqwest::Error>>() {
        Some(StreamableHttpError::Client(error)) => root_cause(error).to_string(),
        _ => root_cause(&**error).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_quotes_its_key_does_not_give_it_away() {
        let keys = vec![("NEWS_KEY".into(), "sk-secret".into())];
        let transport = Transport::Stdio { program: "news".into(), arguments: vec![], folder: ".".into(), keys };
        assert_eq!(Connection::new(transport).redact("sk-secret is over quota"), "[key] is over quota");
    }
}
