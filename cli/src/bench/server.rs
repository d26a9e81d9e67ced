//! A child that serves a scratch store on loopback, and its clients.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, ensure};
use glovebox_http::header::CONTENT_TYPE;
use glovebox_http::{Method, RequestBuilder, Service, parse_url, read_body};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::scratch::Scratch;

const PATIENCE: Duration = Duration::from_secs(300);
const COMMANDS: [&str; 4] =
    ["Set the temperature to 24", "音量调大一点", "turn the volume down a bit", "把空调温度调到二十度"];

/// Killed when dropped.
pub(super) struct Server<'a> {
    scratch: &'a Scratch,
    child: Child,
    url: String,
}

/// One driver in one car, on a connection that stays open.
pub(super) struct Client<'a> {
    server: &'a Server<'a>,
    /// Made by the first request. The runtime runs on the caller's thread, so that no thread switch is measured.
    connection: OnceLock<(Service, Runtime)>,
    id: String,
    commands: usize,
}

impl<'a> Server<'a> {
    pub(super) fn start(scratch: &'a Scratch, data: &Path) -> anyhow::Result<Self> {
        let child =
            scratch.glovebox(data)?.args(["serve", "--port", "0", "--no-sample"]).stdout(Stdio::piped()).spawn()?;
        let (mut this, mut line) = (Self { scratch, child, url: String::new() }, String::new());
        BufReader::new(this.child.stdout.take().context("the server has no output")?).read_line(&mut line)?;
        let started: Value = serde_json::from_str(&line).unwrap_or_default();
        this.url = started["url"].as_str().with_context(|| format!("the server did not start: {line}"))?.into();
        Ok(this)
    }

    pub(super) fn client(&self, id: impl ToString) -> Client<'_> {
        Client { server: self, connection: OnceLock::new(), id: id.to_string(), commands: 0 }
    }

    /// `None` on a system with neither `/proc` nor `ps`.
    pub(super) fn resident_mb(&self) -> Option<f64> {
        let id = self.child.id().to_string();
        let ps = || Command::new("ps").args(["-o", "rss=", "-p", &id]).output();
        let text = match std::fs::read_to_string(format!("/proc/{id}/status")) {
            Ok(status) => status.split_once("VmRSS:")?.1.to_owned(),
            Err(_) => String::from_utf8(ps().ok()?.stdout).ok()?,
        };
        Some(text.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
    }
}

impl Drop for Server<'_> {
    fn drop(&mut self) {
        // It fails only if the child has ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Client<'_> {
    pub(super) fn get(&self, path: &str) -> anyhow::Result<Value> {
        succeeded(self.send(Method::GET, path, |request| request)?)
    }

    pub(super) fn post(&self, path: &str, body: &Value) -> anyhow::Result<Value> {
        succeeded(self.send(Method::POST, path, |request| request.json(body))?)
    }

    /// Says the next of a few commands, each of which changes the car.
    pub(super) fn command(&mut self) -> anyhow::Result<()> {
        let text = COMMANDS[self.commands % COMMANDS.len()];
        self.commands += 1;
        let body = json!({"text": text, "session_id": self.id, "vehicle_id": self.id});
        let envelope = self.post("/api/v1/chat", &body)?;
        ensure!(envelope["outcome"] == "done", "{text:?} ended {}: {}", envelope["outcome"], envelope["answer"]);
        Ok(())
    }

    /// In a new conversation, so that no question leans on the one before.
    pub(super) fn try_to_ask(&self, question: &str) -> anyhow::Result<(u16, Value)> {
        let body = json!({"text": question, "vehicle_id": self.id});
        let (status, envelope) = self.send(Method::POST, "/api/v1/chat", |request| request.json(&body))?;
        ensure!(envelope["outcome"] != "failed", "{question:?} failed: {}", envelope["trace"]["notes"]);
        Ok((status, envelope))
    }

    pub(super) fn ask(&self, question: &str) -> anyhow::Result<Value> {
        succeeded(self.try_to_ask(question)?)
    }

    /// Says a sentence over SSE, and gives its envelope.
    pub(super) fn stream(&self, text: &str) -> anyhow::Result<Value> {
        self.post("/api/v1/chat/stream", &json!({"text": text, "vehicle_id": self.id}))
    }

    /// Over MCP, as a host would.
    pub(super) fn call_tool(&self, name: &str, arguments: Value) -> anyhow::Result<Value> {
        let params = json!({"name": name, "arguments": arguments});
        let message = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params});
        Ok(self.post(&format!("/mcp?vehicle_id={}", self.id), &message)?["result"]["structuredContent"].take())
    }

    /// Uploads the manual for a car model, and gives the path of its job.
    pub(super) fn upload(&self, model: &str) -> anyhow::Result<String> {
        const BOUNDARY: &str = "glovebox-bench-5f0c9a1e7b";
        let manual = &self.server.scratch.manual;
        let extension = Path::new(&manual.name).extension().unwrap_or_default().to_string_lossy();
        let part = |name: &str| format!("--{BOUNDARY}\r\nContent-Disposition: form-data; name={name}\r\n\r\n");
        let file = format!("\"file\"; filename=\"manual.{}\"", extension.replace(|c: char| !c.is_alphanumeric(), ""));
        let head = format!("{}{model}\r\n{}", part("\"model\""), part(&file));
        let form = [head.as_bytes(), &manual.bytes, format!("\r\n--{BOUNDARY}--\r\n").as_bytes()].concat();
        let media_type = format!("multipart/form-data; boundary={BOUNDARY}");
        let with_form = |request: RequestBuilder| request.header(CONTENT_TYPE, media_type).body(form);
        let job = succeeded(self.send(Method::POST, "/api/v1/ingest", with_form)?)?;
        Ok(format!("/api/v1/jobs/{}", job["job_id"].as_str().context("the upload has no job")?))
    }

    fn send(
        &self,
        method: Method,
        path: &str,
        with_body: impl FnOnce(RequestBuilder) -> RequestBuilder,
    ) -> anyhow::Result<(u16, Value)> {
        self.server.scratch.go_on()?;
        let (service, runtime) = self.connection()?;
        let request = service.client()?.request(method, format!("{}{path}", self.server.url));
        runtime.block_on(async {
            // Lets the runtime notice if the server has closed the connection since the last request.
            tokio::task::yield_now().await;
            let response = with_body(request).timeout(PATIENCE).send().await?;
            let status = response.status().as_u16();
            let body = read_body(response, usize::MAX).await?;
            Ok((status, serde_json::from_str(json_in(str::from_utf8(&body)?))?))
        })
    }

    fn connection(&self) -> anyhow::Result<&(Service, Runtime)> {
        if let Some(connection) = self.connection.get() {
            return Ok(connection);
        }
        let service = Service::new(parse_url(&self.server.url).context("the server printed no URL")?);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Ok(self.connection.get_or_init(|| (service, runtime)))
    }
}

/// The body itself, or the envelope of an event stream.
fn json_in(body: &str) -> &str {
    let mut last_events = body.lines().skip_while(|line| *line != "event: final");
    last_events.find_map(|line| line.strip_prefix("data:")).unwrap_or(body)
}

pub(super) fn succeeded((status, body): (u16, Value)) -> anyhow::Result<Value> {
    ensure!((200..300).contains(&status), "the server answered {status}: {body}");
    Ok(body)
}
