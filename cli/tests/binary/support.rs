use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

/// A user's folder, with a store of its own and no models.
pub(crate) struct Home(pub TempDir);

pub(crate) struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_glovebox"));
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("GLOVEBOX_")) {
            command.env_remove(name);
        }
        command.current_dir(self.0.path()).args(args);
        command.envs([("GLOVEBOX_DATA", "data"), ("GLOVEBOX_MODELS", "models"), ("GLOVEBOX_OFFLINE", "1")]);
        command
    }

    pub(crate) fn run(&self, args: &[&str]) -> Ran {
        run(&mut self.command(args), "")
    }

    /// The one JSON value of a command that succeeds.
    pub(crate) fn json(&self, args: &[&str]) -> Value {
        let ran = run(self.command(args).arg("--json"), "");
        assert_eq!(ran.code, 0, "{}", ran.stderr);
        serde_json::from_str(&ran.stdout).unwrap()
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), content).unwrap();
    }

    /// Whether these letters stand anywhere in the store's files.
    pub(crate) fn holds(&self, text: &str) -> bool {
        let files = walkdir::WalkDir::new(self.0.path().join("data")).into_iter();
        let mut contents = files.filter_map(|file| std::fs::read(file.unwrap().path()).ok());
        contents.any(|bytes| bytes.windows(text.len()).any(|window| window == text.as_bytes()))
    }

    pub(crate) fn serve_real_cars(&self) -> Server {
        let mut command = self.command(&["serve", "--port", "0", "--json", "--no-sample"]);
        Server::start(command.env("GLOVEBOX_VEHICLE", "remote"))
    }

    /// Through a program that sets something up, and then becomes the command after its own arguments.
    #[cfg(target_os = "linux")]
    pub(crate) fn command_under(&self, wrapper: &[&str], args: &[&str]) -> Command {
        let (own, mut command) = (self.command(args), Command::new(wrapper[0]));
        command.args(&wrapper[1..]).arg(own.get_program()).args(own.get_args()).current_dir(self.0.path());
        command.envs(own.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn serve_under(&self, wrapper: &[&str]) -> Server {
        Server::start(&mut self.command_under(wrapper, &["serve", "--port", "0", "--json"]))
    }

    pub(crate) fn serve(&self) -> Server {
        Server::start(&mut self.command(&["serve", "--port", "0", "--json"]))
    }
}

pub(crate) fn run(command: &mut Command, input: &str) -> Ran {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// Killed when dropped.
pub(crate) struct Server {
    pub url: String,
    pub child: Child,
}

pub(crate) struct Reply {
    pub status: u16,
    pub media_type: String,
    pub headers: ureq::http::HeaderMap,
    pub body: String,
}

impl Reply {
    pub(crate) fn assert_is_an_event_stream(&self) {
        assert_eq!(self.headers["content-type"], "text/event-stream; charset=utf-8");
        assert_eq!(self.headers["x-accel-buffering"], "no");
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("{} {}", self.status, self.body))
    }
}

pub(crate) const JSON: (&str, &str) = ("content-type", "application/json");

impl Server {
    pub(crate) fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"]
            .as_str()
            .unwrap_or_else(|| panic!("{line}"))
            .to_owned();
        Self { url, child }
    }

    pub(crate) fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let agent: ureq::Agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let request = ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let mut response = agent.run(request.body(body).unwrap()).unwrap();
        let media_type = response.body().mime_type().unwrap_or_default().to_owned();
        let body = String::from_utf8_lossy(&response.body_mut().read_to_vec().unwrap()).into_owned();
        Reply { status: response.status().as_u16(), media_type, headers: response.headers().clone(), body }
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], b"")
    }

    pub(crate) fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, &[JSON], body.to_string().as_bytes())
    }

    pub(crate) fn say(&self, text: &str) -> Value {
        self.post("/api/v1/chat", json!({"text": text, "session_id": "s"})).json()
    }

    pub(crate) fn upload(&self, name: &str, content: &[u8]) -> Reply {
        let head = format!("--part\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n");
        let form = [head.as_bytes(), content, b"\r\n--part--\r\n"].concat();
        self.send("POST", "/api/v1/ingest", &[("content-type", "multipart/form-data; boundary=part")], &form)
    }

    /// Uploads, and gives the job once it has ended.
    pub(crate) fn ingest(&self, name: &str, content: &[u8]) -> Value {
        self.ended(&self.upload(name, content))
    }

    /// The job that a request has queued, once it has ended.
    pub(crate) fn ended(&self, accepted: &Reply) -> Value {
        assert_eq!(accepted.status, 202, "{}", accepted.body);
        let path = format!("/api/v1/jobs/{}", accepted.json()["job_id"].as_str().unwrap());
        eventually(|| Some(self.get(&path).json()).filter(|job| job["status"] == "done" || job["status"] == "failed"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// The limit only ends a hang. It leaves room for a first download of the models.
pub(crate) fn eventually<T>(look: impl Fn() -> Option<T>) -> T {
    let mut looks = (0..12_000).map(|n| {
        std::thread::sleep(Duration::from_millis(n.min(50)));
        look()
    });
    looks.find_map(|found| found).expect("it never happened")
}

pub(crate) fn leaflet(kilograms: u32) -> String {
    format!("# Bike rack\n\nThe rack is black.\n\x0C## Load\n\nThe bike rack carries at most {kilograms} kg.\n")
}

pub(crate) const LEAFLET_QUESTION: &str = "How much can the bike rack carry?";
