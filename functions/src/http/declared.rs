//! Holds every route to its OpenAPI description, so that none ignores a query or a body that it does not read.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{MatchedPath, Request, State};
use axum::http::{Method, Uri};
use axum::middleware::Next;
use axum::response::Response;
use glovebox_error::Error;
use serde_json::{Map, Value, json};
use utoipa::openapi::OpenApi;

use super::constraints::body_schemas;
use super::extract::{MAX_JSON_BYTES, in_time};
use super::fields::{nearest, unknown};
use super::{Params, Result, scopes};

/// By method and route.
#[derive(Clone)]
pub(super) struct DeclaredNames(Arc<HashMap<(Method, String), Names>>);

struct Names {
    query: Vec<String>,
    body: Vec<String>,
    takes_a_body: bool,
}

impl DeclaredNames {
    pub(super) fn of(api: &OpenApi) -> Self {
        let api = json!(api);
        let mut declared = HashMap::new();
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
        let takes_a_body = operation.get("requestBody").is_some();
        Self { query: query.map(Into::into).collect(), body: body.cloned().collect(), takes_a_body }
    }

    fn check_query(&self, uri: &Uri) -> Result<()> {
        let Params(given) = Params::<Vec<(String, String)>>::of(uri)?;
        let Some((name, _)) = given.iter().find(|(name, _)| !self.query.contains(name)) else { return Ok(()) };
        let mut message = unknown("query parameter", name, &self.query);
        if let (None, Some(field)) = (nearest(name, &self.query), nearest(name, &self.body)) {
            message += &format!(". Send {field:?} in the body");
        }
        Err(Error::invalid("invalid_query", message).into())
    }

    /// `{}` and `null` pass, since some clients send a body with every request.
    async fn check_is_empty(&self, body: Body) -> Result<()> {
        let mut message = "this route takes no body".to_owned();
        if let Ok(bytes) = in_time(to_bytes(body, MAX_JSON_BYTES)).await? {
            let fields = serde_json::from_slice::<Option<Map<String, Value>>>(&bytes).map(Option::unwrap_or_default);
            if bytes.trim_ascii().is_empty() || fields.as_ref().is_ok_and(Map::is_empty) {
                return Ok(());
            }
            if let Some(parameter) = fields.iter().flat_map(Map::keys).find_map(|name| nearest(name, &self.query)) {
                message += &format!(". Send {parameter:?} in the query");
            }
        }
        Err(Error::invalid("invalid_request", message).into())
    }
}

pub(super) async fn check(State(declared): State<DeclaredNames>, mut request: Request, next: Next) -> Result<Response> {
    if let Some(names) = declared.names(&request) {
        names.check_query(request.uri())?;
        if !names.takes_a_body && !request.body().is_end_stream() {
            names.check_is_empty(std::mem::take(request.body_mut())).await?;
        }
    }
    Ok(next.run(request).await)
}
