//! Holds every route to the query parameters of its OpenAPI description, also a route that reads no query.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{MatchedPath, Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use glovebox_service::Error;
use serde_json::{Value, json};
use utoipa::openapi::OpenApi;

use super::constraints::body_schemas;
use super::fields::{nearest, unknown};
use super::{Params, Result, scopes};

/// By method and route.
#[derive(Clone)]
pub(super) struct Declared(Arc<HashMap<(Method, String), Names>>);

struct Names {
    query: Vec<String>,
    body: Vec<String>,
}

impl Declared {
    pub(super) fn of(api: &OpenApi) -> Self {
        let (api, mut declared) = (json!(api), HashMap::new());
        for (route, item) in api["paths"].as_object().into_iter().flatten() {
            for (method, operation) in item.as_object().into_iter().flatten() {
                // Probes add parameters of their own to the routes without data.
                if let Ok(method) = method.to_uppercase().parse()
                    && scopes(&method, route).is_some()
                {
                    declared.insert((method, route.clone()), Names::of(operation, &api));
                }
            }
        }
        Self(Arc::new(declared))
    }

    fn names(&self, request: &Request) -> Option<&Names> {
        let route = request.extensions().get::<MatchedPath>()?.as_str().trim_end_matches('/');
        let method = if request.method() == Method::HEAD { Method::GET } else { request.method().clone() };
        self.0.get(&(method, route.to_owned()))
    }
}

impl Names {
    fn of(operation: &Value, api: &Value) -> Self {
        let parameters = operation["parameters"].as_array().into_iter().flatten();
        let query = parameters.filter(|it| it["in"] == "query").filter_map(|it| it["name"].as_str());
        let schemas = body_schemas(operation).map(|name| &api["components"]["schemas"][name]);
        let body = schemas.filter_map(|schema| schema["properties"].as_object()).flat_map(|fields| fields.keys());
        Self { query: query.map(Into::into).collect(), body: body.cloned().collect() }
    }

    fn refusal(&self, name: &str) -> Error {
        let mut message = unknown("query parameter", name, &self.query);
        if let (None, Some(field)) = (nearest(name, &self.query), nearest(name, &self.body)) {
            message += &format!(". Send {field:?} in the body");
        }
        Error::invalid("invalid_query", message)
    }
}

pub(super) async fn check(State(declared): State<Declared>, request: Request, next: Next) -> Result<Response> {
    if request.uri().query().is_some()
        && let Some(names) = declared.names(&request)
    {
        let Params(given) = Params::<Vec<(String, String)>>::of(request.uri())?;
        if let Some((name, _)) = given.iter().find(|(name, _)| !names.query.contains(name)) {
            return Err(names.refusal(name).into());
        }
    }
    Ok(next.run(request).await)
}
