//! The bridge to outside MCP servers, which serves the topic `outside`. It calls only allow-listed tools, and only
//! while their definitions are as the operator approved them.

mod catalog;
mod connection;
mod definition;
mod render;
mod servers;
mod settings;

use std::sync::Arc;

use async_trait::async_trait;
use glovebox_catalog::{Arguments, Card, Outcome, Report, Wants};
use glovebox_store::Store;
use rmcp::model::{CallToolRequestParams, CallToolResult};
use serde_json::{Value, json};
use tokio::time::Instant;

use connection::Session;
pub use definition::ToolChange;
use definition::{ApprovedTools, Definition};
use servers::{AllowedTool, Server};
pub use servers::{ServerStatus, Servers, ToolState, ToolStatus};
pub(crate) use settings::ServerSettings;
use settings::Supplied;

use crate::common::Phrasebook;
use crate::common::text::unquoted;
use crate::external::idempotency::{WriteKey, WriteKeys};
use crate::external::sanitize::holds_a_card_number;
use crate::external::{SendError, attributed};
use crate::{Call, Error, Handler, Result};

const META_KEY: &str = "glovebox/idempotency-key";
/// Within this time, asking again after a lost reply repeats the write and places no second order.
const KEY_LIFETIME_MS: i64 = 3_600_000;

pub(crate) struct McpBridge {
    servers: Arc<Servers>,
    approved: ApprovedTools,
    keys: WriteKeys,
}

/// One call of an allow-listed tool.
struct McpCall<'a> {
    call: &'a Call<'a>,
    server: &'a Server,
    tool: &'a AllowedTool,
    deadline: Instant,
    /// The replies of `errands/outside.yaml`, which all servers share.
    phrases: Phrasebook<'a>,
    /// The server's name, as it is spoken.
    source: String,
}

impl McpBridge {
    pub(crate) fn new(store: &Store, servers: Arc<Servers>) -> Self {
        let keys = WriteKeys::new(store, "outside-write", KEY_LIFETIME_MS);
        Self { servers, approved: ApprovedTools::new(store), keys }
    }

    /// Connects, and checks the tool and the arguments. Ends the errand early if the call must not be sent.
    async fn prepare<'a>(&'a self, call: &'a Call<'a>) -> Result<(McpCall<'a>, Session<'a>, Definition)> {
        let allowed = call.errand.id.strip_prefix(catalog::PREFIX).and_then(|id| self.servers.tool(id));
        let allowed = allowed.filter(|(_, tool)| !tool.settings.writes || call.errand.confirm.is_some());
        let (server, tool) = allowed.ok_or_else(|| call.unhandled())?;
        let phrases = Phrasebook::new(call.catalog, "outside", call.language());
        let name = server.name.get(call.language());
        let source = if server.is_demo { phrases.say("demo", &[("source", name)])? } else { name.into() };
        let mcp = McpCall { call, server, tool, deadline: Instant::now() + server.timeout, phrases, source };

        if tool.settings.writes && call.arguments.values().any(|value| holds_a_card_number(&value.to_string())) {
            return Err(mcp.refusal("no_card_numbers"));
        }
        let session = server.connection.open(mcp.deadline).await.map_err(|why| mcp.failure("unreachable", &why))?;
        let listed = tool.listed(&session).ok_or_else(|| mcp.failure("switched_off", "the server does not list it"))?;
        if listed.fingerprint() != self.approved.get_or_approve(&tool.id, &listed).await?.fingerprint() {
            let why = "it has changed since it was approved: see `glovebox services status`";
            return Err(mcp.failure("switched_off", why));
        }
        let is_missing = |name: &&str| !call.arguments.contains_key(*name) && tool.settings.supplied(name).is_none();
        if let Some(name) = listed.required().find(is_missing) {
            let unfilled = || Error::Catalog(format!("{}: no slot fills its argument {name:?}", tool.id));
            let choices = call.errand.slot(name).ok_or_else(unfilled)?.choices.clone();
            return Err(call.ask(name, mcp.say("which", &[("slot", &name.replace('_', " "))])?, choices).into());
        }
        Ok((mcp, session, listed))
    }
}

#[async_trait]
impl Handler for McpBridge {
    async fn draft(&self, call: &Call<'_>) -> Result<Report> {
        let (mcp, ..) = self.prepare(call).await?;
        if mcp.tool.settings.confirm.is_some() {
            return Ok(call.ask_for_approval());
        }
        let argument = |(name, value): (&String, &Value)| format!("{name}: {}", unquoted(value));
        let parts = [mcp.tool.name.replace('_', " ")].into_iter().chain(call.arguments.iter().map(argument));
        let question = mcp.say("confirm", &[("deed", &parts.collect::<Vec<_>>().join(", "))])?;
        Ok(Report::asking(question, call.errand.call(call.arguments.clone()), Wants::Approval))
    }

    async fn run(&self, call: &Call<'_>) -> Result<Report> {
        let (mcp, session, definition) = self.prepare(call).await?;
        let scope = json!([mcp.tool.id, call.caller.user_id, call.caller.vehicle_id, call.arguments]);
        let key = if mcp.tool.settings.writes { Some(self.keys.open(call.caller, &scope, None).await?) } else { None };
        let request = mcp.request(&definition, key.as_ref()).ok_or_else(|| mcp.refusal("no_position"))?;
        // Few servers read the key in `_meta`, so a retry is called safe only if the tool takes the key as an argument.
        let takes_key = mcp.supplied(&definition).any(|(_, what)| what == Supplied::IdempotencyKey);
        let result = session.call(request, mcp.deadline).await.map_err(|error| match error {
            SendError::Lost(why) if key.is_some() && takes_key => mcp.failure("in_doubt", &why),
            SendError::Lost(why) if key.is_some() => mcp.failure("may_run_twice", &why),
            SendError::Lost(why) => mcp.failure("unreachable", &why),
            SendError::Rejected(why) => mcp.failure("rejected", &why),
        })?;
        if result.is_error == Some(true) {
            let text = render::spoken(&mcp.server.connection.redact(&render::text_of(&result)));
            let say = mcp.say(if text.is_empty() { "rejected" } else { "declined" }, &[("text", &text)])?;
            return Ok(Report::failed(say, format!("{}: {text}", mcp.tool.id)));
        }
        let is_repeat = takes_key && key.as_ref().is_some_and(|key| key.is_reused);
        if let Some(key) = key {
            self.keys.settle(call.caller, key, None).await;
        }
        mcp.report(&result, is_repeat)
    }
}

impl McpCall<'_> {
    fn say(&self, reply: &str, values: &[(&str, &str)]) -> Result<String> {
        self.phrases.say(reply, &[&[("source", self.source.as_str())], values].concat())
    }

    fn refusal(&self, reply: &str) -> Error {
        self.phrases.stop(Outcome::Refused, reply, &[("source", &self.source)])
    }

    fn failure(&self, reply: &str, why: &str) -> Error {
        tracing::warn!(tool = self.tool.id, call_id = self.call.caller.call_id, "an outside tool failed: {why}");
        self.phrases.failure(reply, &[("source", &self.source)], format!("{}: {why}", self.tool.id))
    }

    /// The arguments that Glovebox fills in from the caller.
    fn supplied<'a>(&'a self, definition: &'a Definition) -> impl Iterator<Item = (&'a String, Supplied)> {
        let settings = &self.tool.settings;
        let properties = definition.input_schema["properties"].as_object();
        let names = properties.into_iter().flat_map(|all| all.keys()).chain(settings.supply.keys());
        names.filter_map(|name| Some((name, settings.supplied(name)?)))
    }

    /// `None` if the tool needs the car's position and that is unknown.
    fn request(&self, definition: &Definition, key: Option<&WriteKey>) -> Option<CallToolRequestParams> {
        let Call { caller, car, arguments, .. } = *self.call;
        let settings = &self.tool.settings;
        let key = key.map_or(caller.call_id.as_str(), WriteKey::as_str);
        let properties = &definition.input_schema["properties"];
        let mut arguments = arguments.clone();
        for (name, what) in self.supplied(definition) {
            let degrees = |signal: &str| car.get(signal).filter(|value| value.is_number()).cloned();
            let value = match what {
                Supplied::IdempotencyKey => json!(key),
                Supplied::Language => json!(self.call.language()),
                Supplied::Tenant => json!(caller.tenant),
                Supplied::UserId => json!(caller.user_id),
                Supplied::VehicleId => json!(caller.vehicle_id),
                Supplied::Latitude => degrees("position.latitude")?,
                Supplied::Longitude => degrees("position.longitude")?,
            };
            arguments.insert(name.clone(), value);
        }
        for (_, value) in arguments.iter_mut().filter(|(name, _)| properties[name.as_str()]["type"] == "string") {
            *value = unquoted(value).into();
        }
        let mut request = CallToolRequestParams::new(self.tool.name.clone()).with_arguments(arguments);
        request.meta = settings.writes.then(|| Arguments::from_iter([(META_KEY.to_owned(), json!(key))]).into());
        Some(request)
    }

    fn report(&self, result: &CallToolResult, is_repeat: bool) -> Result<Report> {
        let Self { call, server, tool, .. } = self;
        let rendered = tool.settings.result.render(result, call.language());
        let words = rendered.words.join(&self.say("between", &[])?);
        let reply = match (words.is_empty(), tool.settings.writes) {
            (true, true) => "accepted",
            (true, false) => "nothing",
            (false, _) => "says",
        };
        let mut say = self.say(reply, &[("text", words.trim_end_matches(['.', '。']))])?;
        if rendered.link.is_some() || rendered.code.is_some() {
            say += &self.say("see_the_screen", &[])?;
        }
        if is_repeat {
            say += &self.say("repeated", &[])?;
        }
        let card = call.card(call.errand.name.get(call.language()), rendered.rows);
        let card = Card { link: rendered.link, code: rendered.code, ..card };
        Ok(Report::done(say).with_card(attributed(card, server.name.get(call.language()), server.is_demo)))
    }
}
