//! A child that serves a scratch store on loopback, and its clients.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, ensure};
use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::Response;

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
    agent: Agent,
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
        let config = Agent::config_builder().http_status_as_error(false).proxy(None);
        // A limit on the whole call would cover the lookup, which then costs each request a thread.
        let config = config.timeout_recv_response(Some(PATIENCE));
        Client { server: self, agent: config.build().into(), id: id.to_string(), commands: 0 }
    }

    /// `None` on a system with neither `/proc` nor `ps`.
    pub(super) fn resident_mb(&self) -> Option<f64> {
        let id = self.child.id().to_string();
        let text = match std::fs::read_to_string(format!("/proc/{id}/status")) {
            Ok(status) => status.split_once("VmRSS:")?.1.to_owned(),
            Err(_) => {
                String::from_utf8(Command::new("ps").args(["-o", "rss=", "-p", &id]).output().ok()?.stdout).ok()?
            }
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
        succeeded(read(self.agent.get(self.url(path)?).call()?)?)
    }

    pub(super) fn post(&self, path: &str, body: &Value) -> anyhow::Result<(u16, Value)> {
        read(self.agent.post(self.url(path)?).content_type("application/json").send(body.to_string())?)
    }

    /// Says the next of a few commands, each of which changes the car.
    pub(super) fn command(&mut self) -> anyhow::Result<()> {
        let text = COMMANDS[self.commands % COMMANDS.len()];
        self.commands += 1;
        let body = json!({"text": text, "session_id": self.id, "vehicle_id": self.id});
        let envelope = succeeded(self.post("/api/v1/chat", &body)?)?;
        ensure!(envelope["outcome"] == "done", "{text:?} ended {}: {}", envelope["outcome"], envelope["answer"]);
        Ok(())
    }

    /// In a new conversation, so that no question leans on the one before.
    pub(super) fn try_to_ask(&self, question: &str) -> anyhow::Result<(u16, Value)> {
        let (status, envelope) = self.post("/api/v1/chat", &json!({"text": question, "vehicle_id": self.id}))?;
        ensure!(envelope["outcome"] != "failed", "{question:?} failed: {}", envelope["trace"]["notes"]);
        Ok((status, envelope))
    }

    pub(super) fn ask(&self, question: &str) -> anyhow::Result<Value> {
        succeeded(self.try_to_ask(question)?)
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
        let request = self.agent.post(self.url("/api/v1/ingest")?);
        let job =
            succeeded(read(request.content_type(format!("multipart/form-data; boundary={BOUNDARY}")).send(form)?)?)?;
        Ok(format!("/api/v1/jobs/{}", job["job_id"].as_str().context("the upload has no job")?))
    }

    fn url(&self, path: &str) -> anyhow::Result<String> {
        self.server.scratch.go_on()?;
        Ok(format!("{}{path}", self.server.url))
    }
}

fn read(mut response: Response<ureq::Body>) -> anyhow::Result<(u16, Value)> {
    Ok((response.status().as_u16(), serde_json::from_slice(&response.body_mut().read_to_vec()?)?))
}

pub(super) fn succeeded((status, body): (u16, Value)) -> anyhow::Result<Value> {
    ensure!((200..300).contains(&status), "the server answered {status}: {body}");
    Ok(body)
}
