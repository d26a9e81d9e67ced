//! What the assistant can do, what it could not answer, and how it fared in evaluations.

use axum::Json;
use axum::extract::State;
use glovebox_app::App;
use glovebox_app::catalog::{self, SkillCatalog};
use glovebox_history::{Evaluation, EvaluationRun, Listing, Paging, Unanswered};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::{Auth, Id, Params, Reply};

pub fn router(app: App) -> OpenApiRouter {
    let router = OpenApiRouter::new().routes(routes!(skills)).routes(routes!(unanswered));
    router.routes(routes!(evaluations)).routes(routes!(evaluation)).with_state(app)
}

/// The skill catalog
#[utoipa::path(get, path = "/api/v1/skills", tag = "vehicle",
    responses((status = 200, description = "All that a car may do or tell", body = SkillCatalog)))]
async fn skills(app: State<App>) -> Json<SkillCatalog> {
    Json(catalog::describe(&app.catalog))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct UnansweredParams {
    /// How far to look back.
    #[param(minimum = 1, maximum = 400, default = 7)]
    days: Option<u32>,
    /// The least cosine between a sentence and its topic's commonest one.
    #[param(minimum = 0, maximum = 1, default = 0.5)]
    min_similarity: Option<f32>,
}

/// What drivers asked and got no answer to, grouped by meaning
#[utoipa::path(get, path = "/api/v1/unanswered", tag = "quality", params(UnansweredParams),
    responses((status = 200, description = "The most asked first", body = Unanswered)))]
async fn unanswered(app: State<App>, who: Auth, Params(params): Params<UnansweredParams>) -> Reply<Unanswered> {
    let UnansweredParams { days, min_similarity } = params;
    Ok(Json(app.history.unanswered(&who, days.unwrap_or(7), min_similarity.unwrap_or(0.5), &*app.embedder).await?))
}

#[derive(Serialize, ToSchema)]
struct EvaluationRuns {
    runs: Vec<EvaluationRun>,
    /// Runs that could not be read, and why.
    notes: Vec<String>,
    /// Null on the last page.
    next: Option<String>,
}

/// The runs of `glovebox eval` and of the pipeline, newest first
#[utoipa::path(get, path = "/api/v1/evaluations", tag = "quality", params(Paging),
    responses((status = 200, description = "A page", body = EvaluationRuns)))]
async fn evaluations(app: State<App>, who: Auth, Params(page): Params<Paging>) -> Reply<EvaluationRuns> {
    let (Listing { items: runs, next }, notes) = app.history.evaluations(&who, page).await?;
    Ok(Json(EvaluationRuns { runs, notes, next }))
}

/// A run with the cases that failed
#[utoipa::path(get, path = "/api/v1/evaluations/{id}", tag = "quality", params(("id" = String, Path)),
    responses((status = 200, description = "The run", body = Evaluation)))]
async fn evaluation(app: State<App>, who: Auth, Id(id): Id) -> Reply<Evaluation> {
    Ok(Json(app.history.evaluation(&who, &id).await?))
}
