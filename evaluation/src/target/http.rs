//! A running server as the target.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use async_trait::async_trait;
use glovebox_catalog::State;
use glovebox_history::TurnRequest;
use glovebox_http::header::HeaderValue;
use glovebox_http::{Service, parse_url, read_body, retry_after};
use glovebox_knowledge::{Retrieval, RetrieveRequest};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Car, Check, Manual, Reply, Target, TargetInfo, file_hash};

/// Longer than a turn with an LLM may take.
const TIME_LIMIT: Duration = Duration::from_secs(120);
const CONNECT_LIMIT: Duration = Duration::from_secs(10);
/// A key's rate limit is waited out, and a spent quota is not.
const MAX_WAITS: u32 = 5;
const MAX_WAIT: Duration = Duration::from_secs(60);
const MAX_REPLY_BYTES: usize = 10 << 20;

/// A server, reached through its public API alone.
pub struct HttpTarget {
    service: Service,
    url: String,
    key: Option<HeaderValue>,
    /// The API serves no pages, so these are read from local copies. By the file's SHA-256.
    pages: HashMap<String, Vec<String>>,
}

impl HttpTarget {
    pub fn new(url: &str, key: Option<&str>, pages: HashMap<String, Vec<String>>) -> Result<Self> {
        let parsed = parse_url(url).context("the server's address must look like http://127.0.0.1:8000")?;
        // The address is printed in reports.
        let is_bare = !url.contains(['@', '?', '#']);
        ensure!(is_bare, "the server's address must hold no password and no query; give a key with --key");
        let key = key.map(|key| HeaderValue::from_str(key.trim())).transpose();
        let key = key.context("the key holds a character that no key has")?;
        let service = Service::new(parsed).with_connect_timeout(CONNECT_LIMIT);
        Ok(Self { service, url: url.trim_end_matches('/').into(), key, pages })
    }

    /// The status and the body.
    async fn send(&self, method: &str, path: &str, body: Option<Value>) -> Result<(u16, String)> {
        let unreachable = || format!("{} cannot be reached", self.url);
        let mut waits = 0;
        loop {
            let mut request = self.service.client()?.request(method.parse()?, format!("{}{path}", self.url));
            if let Some(key) = &self.key {
                request = request.header("x-api-key", key);
            }
            if let Some(body) = &body {
                request = request.json(body);
            }
            let response = request.timeout(TIME_LIMIT).send().await;
            let response = response.map_err(glovebox_http::Error::from).with_context(unreachable)?;
            let status = response.status().as_u16();
            let wait = retry_after(&response).unwrap_or(Duration::from_secs(1));
            if status != 429 || waits == MAX_WAITS || wait > MAX_WAIT {
                let body = read_body(response, MAX_REPLY_BYTES).await.with_context(unreachable)?;
                return Ok((status, String::from_utf8_lossy(&body).into()));
            }
            waits += 1;
            tokio::time::sleep(wait).await;
        }
    }

    async fn call<T: DeserializeOwned>(&self, method: &str, path: &str, body: Option<Value>) -> Result<T> {
        let (status, body) = self.send(method, path, body).await?;
        self.read(path, status, &body)
    }

    fn read<T: DeserializeOwned>(&self, path: &str, status: u16, body: &str) -> Result<T> {
        let route = format!("{}{}", self.url, path.split('?').next().unwrap_or(path));
        if status != 200 {
            let problem: Value = serde_json::from_str(body).unwrap_or_default();
            let detail = problem["detail"].as_str().unwrap_or("it gave no problem document");
            let advice = if matches!(status, 401 | 403) { ". Give a key with --key" } else { "" };
            bail!("{route} answered {status}: {detail}{advice}");
        }
        serde_json::from_str(body).with_context(|| format!("{route} does not answer as Glovebox does"))
    }
}

fn car_path(vehicle_id: &str) -> String {
    format!("/api/v1/vehicle/state?vehicle_id={vehicle_id}")
}

#[async_trait]
impl Target for HttpTarget {
    async fn describe(&self) -> Result<TargetInfo> {
        #[derive(serde::Deserialize)]
        struct Documents {
            documents: Vec<Manual>,
        }
        #[derive(serde::Deserialize)]
        struct Readiness {
            checks: BTreeMap<String, Check>,
        }
        let Documents { documents } = self.call("GET", "/api/v1/documents", None).await?;
        // A degraded server is measured too, and the report says what it lacked.
        let (status, body) = self.send("GET", "/ready", None).await?;
        let Readiness { checks } = self.read("/ready", if status == 503 { 200 } else { status }, &body)?;
        let catalog = checks.get("catalog").and_then(|check| check.detail.split_once("hash "));
        let mut hashes = BTreeMap::from_iter(catalog.map(|(_, hash)| ("catalog".to_owned(), hash.to_owned())));
        hashes.insert("code of the runner".into(), file_hash(std::env::current_exe()?).await?);
        Ok(TargetInfo { name: self.url.clone(), checks, hashes, manuals: documents }.with_corpus())
    }

    async fn car(&self, vehicle_id: &str) -> Result<Car> {
        let path = car_path(vehicle_id);
        match self.send("GET", &path, None).await? {
            // Only a simulator makes up a car that it has never seen.
            (404, _) => Ok(Car { state: State::new(), call_counts: BTreeMap::new(), is_simulated: false }),
            (status, body) => self.read(&path, status, &body),
        }
    }

    async fn set(&self, vehicle_id: &str, signals: &State) -> Result<()> {
        self.call::<Value>("PATCH", &car_path(vehicle_id), Some(json!(signals))).await.map(drop)
    }

    async fn say(&self, request: TurnRequest) -> Result<Reply> {
        self.call("POST", "/api/v1/chat", Some(json!(request))).await
    }

    async fn retrieve(&self, request: RetrieveRequest) -> Result<Retrieval> {
        self.call("POST", "/api/v1/retrieve", Some(json!(request))).await
    }

    async fn page(&self, manual: &Manual, number: u32) -> Result<Option<String>> {
        Ok(self.pages.get(&manual.sha256).and_then(|pages| pages.get(number as usize - 1)).cloned())
    }
}
