//! Glovebox as an MCP server for other hosts: the car's tools, the manuals, and a person's yes.

mod approvals;
mod call_result;
mod manuals;
mod server;

use std::sync::Arc;

use async_trait::async_trait;
use glovebox_access::{Keys, Principal};
use glovebox_catalog::{Group, Seat};
use glovebox_error::{Error, Result};
use glovebox_knowledge::{Knowledge, Manuals, Retrieval, RetrieveRequest};
use glovebox_store::{Collection, Store, Tenant};
use glovebox_tools::{ExternalHost, Gate, PendingCall, ToolServer};
use rmcp::model::{CallToolResult, JsonObject, Tool, ToolAnnotations};
use serde_json::{Value, json};

pub use approvals::{Decision, WaitingCall};

const DEFAULT_APPROVAL_MINUTES: u16 = 15;

/// How hosts reach the manuals: in this process, or in another function.
#[async_trait]
pub trait Passages: Send + Sync {
    async fn retrieve(&self, tenant: &Tenant, request: RetrieveRequest) -> Result<Retrieval>;
}

#[async_trait]
impl Passages for Knowledge {
    async fn retrieve(&self, tenant: &Tenant, request: RetrieveRequest) -> Result<Retrieval> {
        Knowledge::retrieve(self, tenant, request).await
    }
}

/// What all hosts share. Cheap to clone.
#[derive(Clone)]
pub struct McpService {
    pub gate: Gate,
    store: Store,
    keys: Keys,
    manuals: Manuals,
    passages: Arc<dyn Passages>,
    waiting: Collection<PendingCall>,
    approval_ms: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Transport {
    /// The server can send requests of its own.
    Connection,
    /// One message and its reply.
    Exchange,
}

/// The server that one host talks to.
#[derive(Clone)]
pub struct McpServer {
    service: McpService,
    who: Principal,
    host: ExternalHost,
    tools: ToolServer,
    has_manuals: bool,
    transport: Transport,
}

impl McpService {
    /// A sensitive call waits `approval_minutes` for a yes.
    pub fn new(store: &Store, gate: Gate, passages: Arc<dyn Passages>, approval_minutes: Option<u16>) -> Self {
        Self {
            gate,
            store: store.clone(),
            keys: Keys::new(store),
            manuals: Manuals::new(store.clone()),
            passages,
            waiting: PendingCall::collection(store),
            approval_ms: i64::from(approval_minutes.unwrap_or(DEFAULT_APPROVAL_MINUTES)) * 60_000,
        }
    }

    /// A server for one caller and one vehicle. With a `group`, it has that group's tools and not the manuals.
    pub async fn server(
        &self,
        who: Principal,
        vehicle_id: Option<&str>,
        seat: Seat,
        group: Option<Group>,
        transport: Transport,
    ) -> Result<McpServer> {
        let vehicle_id = who.vehicle_id(vehicle_id)?;
        if !self.gate.vehicles().is_simulated() {
            self.gate.vehicles().snapshot(&who.tenant, &vehicle_id).await?;
        }
        let host = ExternalHost { tenant: who.tenant.clone(), vehicle_id, key_id: who.key_id.clone(), seat };
        let tools = ToolServer::for_host(self.gate.clone(), host.clone(), group);
        Ok(McpServer { service: self.clone(), who, host, tools, has_manuals: group.is_none(), transport })
    }
}

fn reading_tool(name: &'static str, description: &'static str, properties: Value, required: &str) -> Tool {
    let schema =
        json!({"type": "object", "properties": properties, "required": [required], "additionalProperties": false});
    let hints = ToolAnnotations::new().read_only(true).destructive(false).open_world(false);
    Tool::new(name, description, rmcp::model::object(schema)).with_annotations(hints)
}

fn parse_arguments<T: serde::de::DeserializeOwned>(arguments: &JsonObject) -> Result<T> {
    T::deserialize(arguments).map_err(|error| Error::invalid("invalid_arguments", error))
}

/// A failure is a result too, so that the model reads why.
fn failure(Error { code, message, .. }: Error) -> CallToolResult {
    CallToolResult::structured_error(json!({"status": "error", "code": code, "reason": message}))
}
