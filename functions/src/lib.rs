//! The HTTP API. Each module is one function's router, and holds only what that function needs.

pub mod approvals;
pub mod car;
pub mod chat;
pub mod console;
pub mod history;
mod http;
#[cfg(feature = "aws")]
pub mod lambda;
pub mod llm;
pub mod manuals;
pub mod memory;
pub mod notices;
mod pages;
pub mod privacy;
pub mod quality;
pub mod reminders;
mod requester;
pub mod retrieve;
mod spool;
pub mod stats;
pub mod tool;

use std::sync::Arc;

use axum::Router;
use glovebox_app::{App, JobRunner};
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;

pub use http::{Exposure, Guard, MAX_CONNECTIONS, Peer, ShutdownSignal};
pub use pages::Bundle;

/// Every route in one router, as `glovebox serve` mounts them.
pub fn router(app: &App, jobs: Arc<dyn JobRunner>, guard: Guard, bundle: Bundle) -> Router {
    let router = console::with_description(routes(app, jobs), &app.catalog).merge(pages::router(bundle, None).into());
    http::with_layers(router, guard)
}

fn routes(app: &App, jobs: Arc<dyn JobRunner>) -> OpenApiRouter {
    OpenApiRouter::with_openapi(console::Description::openapi())
        .merge(chat::router(app.chat.clone()))
        .merge(memory::router(app.errands.clone()))
        .merge(reminders::router(app.errands.clone()))
        .merge(notices::router(app.errands.clone()))
        .merge(llm::router(app.chat.assistant.clone()))
        .merge(retrieve::router(app.knowledge.clone()))
        .merge(manuals::router(app.manuals.clone(), jobs))
        .merge(quality::router(app.clone()))
        .merge(tool::router(app.mcp.clone()))
        .merge(approvals::router(app.mcp.clone()))
        .merge(car::router(app.vehicles.clone()))
        .merge(history::router(app.history.clone(), app.catalog.clone()))
        .merge(history::replay_router(app.chat.clone()))
        .merge(privacy::router(app.privacy.clone()))
        .merge(stats::router(app.history.clone()))
        .merge(console::router(app.clone()))
}
