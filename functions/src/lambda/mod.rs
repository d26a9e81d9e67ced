//! The routers as Lambda functions, with what each does when it is invoked directly.

mod entry;
mod uploads;

use std::sync::Arc;

use async_trait::async_trait;
use axum::extract::{Request, State};
use axum::http::header;
use axum::middleware::{self, Next};
use axum::response::Response;
use glovebox_access::Principal;
use glovebox_app::aws::{AnswerRequest, Bucket, BucketModels, EmbedRequest, SearchRequest, variable};
use glovebox_app::{App, JobRunner};
use glovebox_error::{Error, Result};
use glovebox_history::History;
use glovebox_knowledge::{Knowledge, RetrieveRequest};
use glovebox_mcp::McpService;
use glovebox_models::{Model, Priority};
use glovebox_store::{Tenant, now_ms};
use glovebox_tools::ToolServer;
use glovebox_turn::Chat;
use serde::Deserialize;
use serde_json::{Value, json};

pub use entry::Handler;

use entry::DirectInvoke;

use crate::http::fields::parse;
use crate::http::{Problem, with_layers};
use crate::{Bundle, Exposure, Guard};

/// The guard that a function's variables ask for. The stack's own key is valid beside the stored ones.
pub fn guard(history: &History) -> Result<Guard> {
    let sha256 = std::env::var("GLOVEBOX_API_KEY_SHA256").unwrap_or_default();
    Ok(Guard::new(history, exposure(&variable("GLOVEBOX_REQUIRE_API_KEY")?, &sha256)?))
}

/// Only the word `false` opens the API: a key that is missing or mistyped does not.
pub fn exposure(is_required: &str, sha256: &str) -> Result<Exposure> {
    if is_required == "false" {
        return Ok(Exposure::Anyone);
    }
    let mut digest = [0; 32];
    hex::decode_to_slice(sha256, &mut digest)
        .map_err(|_| Error::invalid("bad_setting", "GLOVEBOX_API_KEY_SHA256 must be 64 hexadecimal digits"))?;
    Ok(Exposure::OwnKey(digest))
}

/// Turns. A direct request is the body of `POST /api/v1/chat`.
pub fn chat(chat: Chat, guard: Guard) -> Handler {
    let routes = crate::chat::router(chat.clone()).merge(crate::history::replay_router(chat.clone()));
    Handler::new(with_layers(routes, guard), chat)
}

/// The vehicle. A direct request is an MCP message, and is believed when it says who calls.
pub fn tool(service: McpService, guard: Guard) -> Handler {
    let server = ToolServer::for_chat(service.gate.clone());
    Handler::new(with_layers(crate::tool::router(service), guard), server)
}

/// Search. A direct request is the body of `POST /api/v1/retrieve`, an [`AnswerRequest`], an [`EmbedRequest`]
/// or a [`SearchRequest`].
pub fn retrieve(knowledge: Knowledge, models: BucketModels, guard: Guard) -> Handler {
    let fetch = middleware::from_fn_with_state(models.clone(), fetch_first);
    let router = with_layers(crate::retrieve::router(knowledge.clone()).route_layer(fetch), guard);
    Handler::new(router, Search { knowledge, models })
}

/// All that the gateway sends to no other function. A direct request gets the body of `GET /ready`, but for the
/// schedule's, `{"step": "fire_reminders"}`.
///
/// It mounts every route, so that its description is whole, and it can tell a wrong method from an unknown path.
pub async fn console(
    app: App,
    jobs: Arc<dyn JobRunner>,
    bucket: Bucket,
    bundle: Bundle,
    guard: Guard,
) -> Result<Handler> {
    let pages = crate::pages::router(bundle, Some(&bucket.origin().await?));
    let routes = uploads::limit(crate::routes(&app, jobs)).merge(uploads::router(app.store.clone(), bucket));
    let routes = crate::console::with_description(routes, &app.catalog).merge(pages.into());
    Ok(Handler::new(with_layers(routes, guard), app))
}

#[async_trait]
impl DirectInvoke for Chat {
    async fn reply(&self, request: Value) -> Result<Value> {
        Ok(json!(self.turn(&Principal::default(), parse(&request)?, None).await?))
    }
}

#[async_trait]
impl DirectInvoke for ToolServer {
    async fn reply(&self, message: Value) -> Result<Value> {
        let request = Request::post("/mcp").header(header::HOST, "localhost").body(message);
        let response = crate::tool::exchange(self.clone(), request.map_err(Error::internal)?).await;
        let body = axum::body::to_bytes(response.into_body(), usize::MAX).await.map_err(Error::internal)?;
        if body.is_empty() {
            return Ok(Value::Null);
        }
        serde_json::from_slice(&body).map_err(|_| Error::invalid("invalid_request", String::from_utf8_lossy(&body)))
    }
}

struct Search {
    knowledge: Knowledge,
    models: BucketModels,
}

#[async_trait]
impl DirectInvoke for Search {
    async fn reply(&self, request: Value) -> Result<Value> {
        if request.get("embed").is_some() {
            let EmbedRequest { embed } = parse(&request)?;
            self.models.fetch(Model::Embedder).await?;
            return Ok(json!(self.models.models.embed(embed, Priority::Interactive).await.map_err(Error::internal)?));
        }
        fetch(&self.models).await?;
        if request.get("lookup").is_some() {
            let SearchRequest { tenant, clearance, lookup } = parse(&request)?;
            return Ok(json!(self.knowledge.retrieve(&tenant, RetrieveRequest { clearance, ..lookup }).await?));
        }
        if request.get("question").is_none() {
            return Ok(json!(self.knowledge.retrieve(&Tenant::default(), parse(&request)?).await?));
        }
        let AnswerRequest { tenant, question } = parse(&request)?;
        Ok(json!(self.knowledge.answer(&tenant, question).await?))
    }
}

#[derive(Deserialize)]
struct ConsoleRequest {
    step: Option<Step>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    FireReminders,
}

#[async_trait]
impl DirectInvoke for App {
    async fn reply(&self, request: Value) -> Result<Value> {
        Ok(match parse::<Option<ConsoleRequest>>(&request)?.and_then(|request| request.step) {
            Some(Step::FireReminders) => json!({"owners": self.errands.fire_reminders(now_ms()).await?}),
            None => json!(self.readiness().await),
        })
    }
}

async fn fetch_first(models: State<BucketModels>, request: Request, next: Next) -> Result<Response, Problem> {
    fetch(&models).await?;
    Ok(next.run(request).await)
}

async fn fetch(models: &BucketModels) -> Result<()> {
    let [embedder, reranker, english_reranker] = Model::ALL.map(|model| models.fetch(model));
    tokio::try_join!(embedder, reranker, english_reranker)?;
    Ok(())
}
