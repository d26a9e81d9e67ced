//! The catalog's tools over MCP.

use glovebox_catalog::{Errand, Group, Scope, Seat, Status, ToolCall, ToolResult, ToolSpec, normalize_arguments};
use glovebox_store::Tenant;
use glovebox_vehicle::{CallContext, Caller};
use rmcp::model::{
    CacheScope, CallToolRequestParams, CallToolResponse, CallToolResult, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool, ToolAnnotations,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::gate::Gate;

/// The `_meta` key under which chat sends its [`Caller`].
pub(crate) const CALLER_KEY: &str = "glovebox/caller";

type Context = RequestContext<RoleServer>;
type RpcResult<T> = Result<T, ErrorData>;

/// An outside MCP host. It cannot choose its call ids, so no approval is ever its own.
#[derive(Clone, Debug)]
pub struct ExternalHost {
    pub tenant: Tenant,
    pub vehicle_id: String,
    pub key_id: Option<String>,
    /// Where the host's user sits.
    pub seat: Seat,
}

impl ExternalHost {
    pub fn next_call(&self) -> Caller {
        let talk = CallContext { seat: self.seat, ..CallContext::default() };
        Caller { talk, ..Caller::standalone(&self.tenant, &self.vehicle_id, self.key_id.clone()) }
    }
}

#[derive(Clone)]
pub struct ToolServer {
    gate: Gate,
    /// None on a transport that only chat can reach.
    host: Option<ExternalHost>,
    group: Option<Group>,
}

impl ToolServer {
    /// For chat's own transport: each call says who the caller is. Never put this one where others can connect.
    pub fn for_chat(gate: Gate) -> Self {
        Self { gate, host: None, group: None }
    }

    /// For an outside host, with the tools of one group or of all. What a call says of its caller is ignored.
    pub fn for_host(gate: Gate, host: ExternalHost, group: Option<Group>) -> Self {
        Self { gate, host: Some(host), group }
    }

    /// The call, if its tool is one of this server's. If the car lacks the part, the gate says so.
    pub fn offered(&self, request: CallToolRequestParams) -> RpcResult<ToolCall> {
        let mut call = ToolCall { tool: request.name.into(), arguments: request.arguments.unwrap_or_default() };
        let skill = self.gate.catalog().skill_of_tool(&call.tool);
        let is_offered = call.tool == glovebox_catalog::READ_TOOL
            || skill.is_some_and(|skill| self.offers(Some(skill.group)))
            || self.errands().any(|errand| errand.tool == call.tool);
        if !is_offered {
            return Err(ErrorData::invalid_params(format!("there is no tool {:?}", call.tool), None));
        }
        if self.host.is_some()
            && let Some(tool) = self.tools(self.gate.catalog().tools()).find(|tool| tool.name == call.tool)
        {
            normalize_arguments(&mut call.arguments, &tool.input_schema);
        }
        Ok(call)
    }

    /// The tools of `specs` that are in this server's group, and the errands.
    fn tools(&self, specs: Vec<ToolSpec>) -> impl Iterator<Item = Tool> {
        specs.into_iter().filter(|spec| self.offers(spec.group)).map(tool).chain(self.errands().map(errand_tool))
    }

    /// An outside host gets only the errands whose data may reach an LLM, and that need no user.
    fn errands(&self) -> impl Iterator<Item = &Errand> {
        let is_for_hosts = |errand: &Errand| self.group.is_none() && errand.may(Scope::Llm) && !errand.may(Scope::User);
        let errands = self.gate.catalog().errands().iter().filter(|errand| errand.is_available);
        errands.filter(move |errand| self.host.is_none() || is_for_hosts(errand))
    }

    fn offers(&self, group: Option<Group>) -> bool {
        self.group.is_none() || group.is_none() || self.group == group
    }

    fn caller(&self, context: &Context) -> RpcResult<Caller> {
        if let Some(host) = &self.host {
            return Ok(host.next_call());
        }
        let caller = context.meta.get(CALLER_KEY).and_then(|caller| Caller::deserialize(caller).ok());
        caller.ok_or_else(|| ErrorData::invalid_params("the call does not say who makes it", None))
    }
}

impl ServerHandler for ToolServer {
    fn get_info(&self) -> ServerConfig {
        let car = if self.gate.vehicles().is_simulated() { "a simulated car" } else { "a real car" };
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("glovebox", env!("CARGO_PKG_VERSION")))
            .with_instructions(format!(
                "These tools operate {car}. A result's status is success, needs_input or error; only success means \
                 that it happened. Sensitive calls need a person's own yes, which no tool can give."
            ))
    }

    async fn list_tools(&self, _: Option<PaginatedRequestParams>, _: Context) -> RpcResult<ListToolsResult> {
        let specs = match &self.host {
            Some(ExternalHost { tenant, vehicle_id, .. }) => {
                let car = self.gate.vehicles().snapshot(tenant, vehicle_id).await;
                let car = car.map_err(|error| ErrorData::internal_error(error.to_string(), None))?;
                self.gate.catalog().tools_of(&car.state)
            }
            None => self.gate.catalog().tools(),
        };
        // The list is one car's, so no cache may share it.
        Ok(ListToolsResult::with_all_items(self.tools(specs).collect()).with_cache_scope(CacheScope::Private))
    }

    async fn call_tool(&self, request: CallToolRequestParams, context: Context) -> RpcResult<CallToolResponse> {
        let call = self.offered(request)?;
        Ok(reply(&self.gate.call(&self.caller(&context)?, &call).await, None))
    }
}

/// A result in MCP's form. `more` is an extra field for it.
pub fn reply(result: &ToolResult, more: Option<(&str, Value)>) -> CallToolResponse {
    let mut content = json!(result);
    if let Some((name, value)) = more {
        content[name] = value;
    }
    // A host that looks only at `isError` must not take `needs_input` for done.
    match result.status {
        Status::Success => CallToolResult::structured(content).into(),
        Status::NeedsInput | Status::Error => CallToolResult::structured_error(content).into(),
    }
}

fn tool(spec: ToolSpec) -> Tool {
    let hints = ToolAnnotations::new().read_only(spec.group.is_none()).destructive(spec.sensitive).open_world(false);
    Tool::new(spec.name, spec.description, spec.schema).with_annotations(hints)
}

fn errand_tool(errand: &Errand) -> Tool {
    let hints = ToolAnnotations::new().read_only(!errand.writes).destructive(errand.confirm.is_some());
    Tool::new(errand.tool.clone(), errand.about.clone(), errand.schema())
        .with_annotations(hints.open_world(errand.needs.is_some()))
}
