//! The MCP protocol for one host. No tool and no argument approves anything.

use std::time::Duration;

use glovebox_catalog::{Code, ToolCall};
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_text::Language;
use glovebox_tools::reply;
use glovebox_vehicle::Caller;
use rmcp::model::{
    CacheScope, CallToolRequestParams, CallToolResponse, ClientResult, ElicitRequest, ElicitationAction, InputRequest,
    InputRequiredResult, ListResourceTemplatesResult, ListResourcesResult, ListToolsResult, PaginatedRequestParams,
    ProtocolVersion, ReadResourceRequestParams, ReadResourceResponse, ReadResourceResult, ResourceContents,
    ServerCapabilities, ServerConfig, ServerRequest,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::json;

use crate::call_result::{RESULT_TOOL, declined, result_tool};
use crate::manuals::{SEARCH_TOOL, page_template, search_tool};
use crate::{McpServer, Transport, failure};

/// The name of the one question in an `input_required` result.
const QUESTION: &str = "approval";

type Context = RequestContext<RoleServer>;
type Page = Option<PaginatedRequestParams>;
type RpcResult<T> = std::result::Result<T, ErrorData>;

impl ServerHandler for McpServer {
    fn get_info(&self) -> ServerConfig {
        let mut info = self.tools.get_info();
        if self.has_manuals {
            info.capabilities = ServerCapabilities::builder().enable_tools().enable_resources().build();
        }
        info
    }

    async fn list_tools(&self, page: Page, context: Context) -> RpcResult<ListToolsResult> {
        let mut listed = self.tools.list_tools(page, context).await?;
        listed.tools.extend(self.has_manuals.then(search_tool).into_iter().chain([result_tool()]));
        Ok(listed)
    }

    async fn call_tool(&self, mut request: CallToolRequestParams, context: Context) -> RpcResult<CallToolResponse> {
        if self.has_manuals && request.name == SEARCH_TOOL {
            let result = self.service.search(&self.who, request.arguments.unwrap_or_default()).await;
            return Ok(result.unwrap_or_else(failure).into());
        }
        if request.name == RESULT_TOOL {
            let result = self.result(request.arguments.unwrap_or_default()).await;
            return Ok(result.unwrap_or_else(|error| failure(error).into()));
        }
        let answered = request.request_state.take().zip(request.input_responses.take());
        let call = self.tools.offered(request)?;
        if let Some((id, answers)) = answered {
            let is_yes = answers.get(QUESTION).is_some_and(|answer| answer["action"] == "accept");
            return self.take_answer(&id, &call, is_yes).await.map_err(rpc_error);
        }
        let caller = self.host.next_call();
        let result = self.service.gate.call(&caller, &call).await;
        if result.code != Some(Code::NeedsApproval) {
            return Ok(reply(&result, None));
        }
        self.ask(caller, call, &context).await.map_err(rpc_error)
    }

    async fn list_resources(&self, _: Page, _: Context) -> RpcResult<ListResourcesResult> {
        let resources =
            if self.has_manuals { self.service.resources(&self.who).await.map_err(rpc_error)? } else { Vec::new() };
        Ok(ListResourcesResult::with_all_items(resources).with_cache_scope(CacheScope::Private))
    }

    async fn list_resource_templates(&self, _: Page, _: Context) -> RpcResult<ListResourceTemplatesResult> {
        Ok(ListResourceTemplatesResult::with_all_items(Vec::from_iter(self.has_manuals.then(page_template))))
    }

    async fn read_resource(&self, request: ReadResourceRequestParams, _: Context) -> RpcResult<ReadResourceResponse> {
        let text = self.service.page(&self.who, &request.uri).await.map_err(rpc_error)?;
        let page = ResourceContents::text(text, request.uri).with_mime_type("text/plain");
        Ok(ReadResourceResult::new(vec![page]).with_cache_scope(CacheScope::Private).into())
    }
}

impl McpServer {
    /// Asks the host's user by elicitation. If the host cannot, or no answer comes, the call waits for the approval route.
    async fn ask(&self, caller: Caller, call: ToolCall, context: &Context) -> Result<CallToolResponse> {
        let modes = context.client_capabilities().and_then(|capabilities| capabilities.elicitation);
        let has_forms = modes.is_some_and(|modes| modes.form.is_some() || modes.url.is_none());
        let asks_by_result = context.protocol_version().is_some_and(|version| version >= ProtocolVersion::V_2026_07_28);
        let is_elicited = has_forms && (asks_by_result || self.transport == Transport::Connection);
        let question = self.question(&call)?;
        let waiting = self.service.hold(caller, call.clone(), is_elicited).await?;
        if is_elicited && asks_by_result {
            let questions = [(QUESTION.to_owned(), InputRequest::Elicitation(question))];
            return Ok(InputRequiredResult::new(Some(questions.into()), Some(waiting.id)).into());
        }
        if is_elicited {
            let time_limit = Duration::from_millis(self.service.approval_ms as u64);
            let answer =
                tokio::time::timeout(time_limit, context.peer.send_request(ServerRequest::ElicitRequest(question)));
            if let Ok(Ok(ClientResult::ElicitResult(answer))) = answer.await {
                return self.take_answer(&waiting.id, &call, answer.action == ElicitationAction::Accept).await;
            }
        }
        Ok(self.still_waits(waiting))
    }

    pub(crate) fn is_own_call(&self, caller: &Caller) -> bool {
        caller.key_id == self.who.key_id
            && caller.vehicle_id == self.host.vehicle_id
            && caller.talk.seat == self.host.seat
    }

    fn question(&self, call: &ToolCall) -> Result<ElicitRequest> {
        let skill = self.service.gate.catalog().skill_of_tool(&call.tool);
        let thing = skill.map_or(&*call.tool, |skill| skill.name.get(Language::En));
        let car = &self.host.vehicle_id;
        let arguments = json!(call.arguments);
        let message = format!("Allow this on the car {car:?}? It operates the {thing}: {} {arguments}", call.tool);
        let form = json!({"mode": "form", "message": message, "requestedSchema": {"type": "object", "properties": {}}});
        Ok(ElicitRequest::new(serde_json::from_value(form).map_err(Error::internal)?))
    }

    /// An answer counts only for the very call that this key's user was asked about.
    async fn take_answer(&self, id: &str, call: &ToolCall, is_yes: bool) -> Result<CallToolResponse> {
        let asked = self.service.find(&self.who, id).await?.body;
        if !(asked.is_elicited && self.is_own_call(&asked.caller) && asked.call == *call) {
            return Err(Error::invalid("not_asked", "the host's user was not asked about this call"));
        }
        let decision = self.service.decide(&self.who, id, is_yes).await?;
        Ok(decision.result.map_or_else(declined, |result| reply(&result, None)))
    }
}

fn rpc_error(Error { kind, code, message }: Error) -> ErrorData {
    let data = Some(json!({"code": code}));
    match kind {
        ErrorKind::NotFound => ErrorData::resource_not_found(message, data),
        ErrorKind::Unavailable | ErrorKind::Internal => ErrorData::internal_error(message, data),
        _ => ErrorData::invalid_params(message, data),
    }
}
