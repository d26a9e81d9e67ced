//! The other features through each way in, on a small store and on one of ten times the usual size.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use serde_json::{Value, json};

use super::history::serve_with_history;
use super::server::{Client, Server};
use super::{Report, Samples, Scratch};

/// What each car has been told.
const SETUP: [&str; 3] =
    ["create a nap mode: volume 5", "remember that I like 23 degrees", "remind me tomorrow at 5 pm to call Mum"];
/// Each is said through the command line, HTTP and SSE.
const SENTENCES: [(&str, &str); 3] =
    [("scene", "nap mode"), ("reminder", "move my reminder to tomorrow at 6 pm"), ("memory", "my usual temperature")];
const OTHERS: [(&str, Request); 8] = [
    ("scene_mcp", Request::Tool("run_scene", r#"{"name": "nap mode"}"#)),
    ("command_mcp", Request::Tool("set_fan", r#"{"value": 4}"#)),
    ("approval_mcp", Request::Approve),
    ("approvals_list", Request::Get("approvals")),
    ("reminders_list", Request::Get("reminders?vehicle_id=0")),
    ("memories_list", Request::Get("memories?vehicle_id=0")),
    ("stats", Request::Get("stats")),
    ("replay", Request::Replay),
];

#[derive(Clone, Copy)]
enum Request {
    Ask(&'static str),
    Chat(&'static str),
    Stream(&'static str),
    Get(&'static str),
    Tool(&'static str, &'static str),
    /// A sensitive call over MCP, and a no to it over HTTP. After a yes, the next call would change nothing.
    Approve,
    Replay,
}

struct Fleet<'a> {
    server: Server<'a>,
    data: PathBuf,
    /// Of a command.
    trace_id: String,
}

pub(super) fn measure(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let cars = [10, 1_000].map(|cars| scratch.times(cars));
    let fleets = [Fleet::start(scratch, cars[0])?, Fleet::start(scratch, cars[1])?];
    let clients = fleets.each_ref().map(|fleet| fleet.server.client(0));
    let said = SENTENCES.into_iter().flat_map(|(feature, text)| {
        let ways = [("cli", Request::Ask(text)), ("http", Request::Chat(text)), ("sse", Request::Stream(text))];
        ways.map(|(way, request)| (format!("{feature}_{way}"), request))
    });
    for (id, request) in said.chain(OTHERS.map(|(id, request)| (id.into(), request))) {
        let mut times = <[Samples; 2]>::default();
        // In turn, so that a busy moment of the machine costs both alike.
        for size in (0..scratch.times(40) * 2).map(|round| round % 2) {
            times[size].time(|| fleets[size].send(scratch, &clients[size], request)).context(id.clone())?;
        }
        let what = |size: usize| format!("{} with {} cars, p50", id.replace('_', ", "), cars[size]);
        report.add(&format!("{id}_small_ms"), &what(0), times[0].median());
        report.add_beside_last(&format!("{id}_large_ms"), &what(1), times[1].median());
    }
    Ok(())
}

impl<'a> Fleet<'a> {
    /// Each car brings 100 turns, a scene, a memory, a reminder and a call that waits for approval.
    fn start(scratch: &'a Scratch, cars: usize) -> anyhow::Result<Self> {
        let data = scratch.new_folder()?;
        let server = serve_with_history(scratch, &data, 100 * cars)?;
        for car in 0..cars {
            let client = server.client(car);
            SETUP.into_iter().try_for_each(|text| done(client.ask(text)?).map(drop))?;
            client.call_tool("set_trunk", json!({"value": true}))?;
        }
        let trace_id = text(&server.client(0).ask("volume 7")?["trace_id"])?;
        Ok(Self { server, data, trace_id })
    }

    fn send(&self, scratch: &Scratch, client: &Client, request: Request) -> anyhow::Result<Value> {
        match request {
            Request::Ask(text) => {
                let arguments = ["ask", "--no-sample", "--vehicle-id", "0", text];
                done(serde_json::from_slice(&scratch.glovebox(&self.data)?.args(arguments).output()?.stdout)?)
            }
            Request::Chat(text) => done(client.ask(text)?),
            Request::Stream(text) => done(client.stream(text)?),
            Request::Get(path) => client.get(&format!("/api/v1/{path}")),
            Request::Tool(name, arguments) => {
                let result = client.call_tool(name, arguments.parse()?)?;
                ensure!(result["status"] == "success", "{result}");
                Ok(result)
            }
            Request::Approve => {
                let id = text(&client.call_tool("set_trunk", json!({"value": true}))?["approval"]["id"])?;
                client.post(&format!("/api/v1/approvals/{id}"), &json!({"approve": false}))
            }
            Request::Replay => client.post(&format!("/api/v1/traces/{}/replay", self.trace_id), &json!({})),
        }
    }
}

fn done(envelope: Value) -> anyhow::Result<Value> {
    ensure!(envelope["outcome"] == "done", "the turn ended {}: {}", envelope["outcome"], envelope["answer"]);
    Ok(envelope)
}

fn text(value: &Value) -> anyhow::Result<String> {
    Ok(value.as_str().context("the reply has no id")?.into())
}
