//! An operator's service desk and MCP server on loopback, which break as a test says.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};

use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use glovebox_app::Settings;
use glovebox_errands::Services;
use serde_json::{Value, json};

pub(crate) enum Mishap {
    Hangs,
    Answers(StatusCode),
    /// The request is carried out, and a gateway loses its reply.
    LosesTheReply,
}

#[derive(Default)]
pub(crate) struct Books {
    /// What befalls the next calls, tickets and look-ups.
    pub mishaps: VecDeque<Mishap>,
    /// The parameters of each `tools/call`, the body of each ticket and the query of each look-up.
    pub requests: Vec<Value>,
    pub authorization: Option<String>,
    pub tools: Value,
    pub result: Value,
    pub cases: Value,
    /// Each under its key.
    pub tickets: Vec<(String, Value)>,
}

#[derive(Clone)]
pub(crate) struct Operator {
    url: String,
    books: Arc<Mutex<Books>>,
}

impl Operator {
    pub(crate) async fn start(books: Books) -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let operator =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), books: Arc::new(books.into()) };
        let routes = Router::new()
            .route("/mcp", post(mcp))
            .route("/desk/health", get(async || "{}"))
            .route("/desk/orders", get(cases))
            .route("/desk/repairs", get(cases))
            .route("/desk/tickets", post(file))
            .with_state(operator.clone());
        tokio::spawn(async { axum::serve(listener, routes).await });
        operator
    }

    pub(crate) fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().unwrap()
    }

    /// `URL` stands for this server in the services file.
    pub(crate) fn settings(&self, yaml: &str) -> Settings {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, yaml.replace("URL", &self.url)).unwrap();
        Settings { services: Services::read(file.path().to_str().unwrap()).unwrap(), ..Settings::default() }
    }

    async fn serve(&self, headers: &HeaderMap, request: Value, deed: impl FnOnce(&mut Books) -> Value) -> Response {
        let reply = {
            let mut books = self.books();
            books.requests.push(request);
            books.authorization = headers.get("authorization").map(|value| value.to_str().unwrap().into());
            match books.mishaps.pop_front() {
                None => Some(Json(deed(&mut books)).into_response()),
                Some(Mishap::Hangs) => None,
                Some(Mishap::Answers(status)) => Some(status.into_response()),
                Some(Mishap::LosesTheReply) => {
                    deed(&mut books);
                    Some(StatusCode::BAD_GATEWAY.into_response())
                }
            }
        };
        match reply {
            Some(reply) => reply,
            None => std::future::pending().await,
        }
    }
}

/// The protocol of 2025-11-25, without sessions.
async fn mcp(State(operator): State<Operator>, headers: HeaderMap, Json(message): Json<Value>) -> Response {
    let reply = |result: Value| json!({"jsonrpc": "2.0", "id": message["id"], "result": result});
    Json(match message["method"].as_str().unwrap() {
        _ if message["id"].is_null() => return StatusCode::ACCEPTED.into_response(),
        "initialize" => reply(json!({
            "protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "serverInfo": {"name": "test", "version": "1"},
        })),
        "tools/list" => reply(json!({"tools": operator.books().tools, "ttlMs": 3_600_000})),
        "tools/call" => {
            return operator.serve(&headers, message["params"].clone(), |books| reply(books.result.clone())).await;
        }
        _ => json!({"jsonrpc": "2.0", "id": message["id"], "error": {"code": -32601, "message": "no such method"}}),
    })
    .into_response()
}

async fn cases(
    State(operator): State<Operator>,
    headers: HeaderMap,
    query: Query<HashMap<String, String>>,
) -> Response {
    operator.serve(&headers, json!(query.0), |books| json!({"items": books.cases})).await
}

async fn file(State(operator): State<Operator>, headers: HeaderMap, Json(body): Json<Value>) -> Response {
    let key = headers["idempotency-key"].to_str().unwrap();
    let once = |books: &mut Books| {
        if books.tickets.iter().all(|(own, _)| own != key) {
            let ticket = json!({"id": format!("T{}", books.tickets.len() + 1), "problem": body["problem"]});
            books.tickets.push((key.into(), ticket));
        }
        books.tickets.iter().find(|(own, _)| own == key).unwrap().1.clone()
    };
    operator.serve(&headers, body.clone(), once).await
}
