//! From a Lambda event to a router, and back.

use std::convert::Infallible;
use std::sync::Arc;

use async_trait::async_trait;
use axum::Router;
use axum::http::Uri;
use axum::response::Response;
use glovebox_app::aws::Deadline;
use glovebox_error::{Error, ErrorKind, Result};
use lambda_http::lambda_runtime::{self, Diagnostic};
use lambda_http::request::{LambdaRequest, RequestContext};
use lambda_http::{Adapter, Context, LambdaEvent, Request, RequestExt, service_fn};
use serde_json::Value;
use tower::ServiceExt;

use crate::Peer;
use crate::pages::Stage;

/// What a function does for a plain JSON request. Only IAM guards this way in, and the gateway cannot take it.
#[async_trait]
pub(super) trait DirectInvoke: Send + Sync {
    async fn reply(&self, request: Value) -> Result<Value>;
}

/// One function's two ways in.
pub struct Handler {
    gateway: Router,
    direct: Arc<dyn DirectInvoke>,
    deadline: Deadline,
}

impl Handler {
    pub(super) fn new(gateway: Router, direct: impl DirectInvoke + 'static) -> Self {
        Self { gateway, direct: Arc::new(direct), deadline: Deadline::default() }
    }

    /// Has each invocation that it serves set `deadline`.
    pub fn with_deadline(self, deadline: Deadline) -> Self {
        Self { deadline, ..self }
    }

    /// Answers a REST API event, an HTTP API event or a plain request, each in its own form.
    pub async fn handle(&self, event: Value) -> Result<Value> {
        // Not lambda_http's pass-through, which would take a gateway event that it cannot read for a direct request.
        if event.get("requestContext").is_none() {
            return self.direct.reply(event).await;
        }
        let request = match serde_json::from_str(&event.to_string()) {
            Ok(request @ (LambdaRequest::ApiGatewayV1(_) | LambdaRequest::ApiGatewayV2(_))) => request,
            _ => return Err(Error::new(ErrorKind::Malformed, "bad_event", "this is no event of API Gateway")),
        };
        let adapter = Adapter::from(service_fn(|request| self.route(request)));
        let Ok(response) = adapter.oneshot(LambdaEvent::new(request, Context::default())).await;
        serde_json::to_value(response).map_err(Error::internal)
    }

    /// Serves invocations until Lambda stops the instance. An error's type is its code.
    pub async fn serve(self) -> std::result::Result<(), lambda_http::Error> {
        let handle = async |event: LambdaEvent<Value>| {
            self.deadline.begin(event.context.deadline);
            let reply = self.handle(event.payload).await;
            reply.map_err(|error| Diagnostic { error_type: error.code, error_message: error.message })
        };
        lambda_runtime::run(service_fn(handle)).await
    }

    /// As [`serve`](Self::serve), for a gateway integration that streams. It takes no direct request.
    pub async fn serve_streaming(self) -> std::result::Result<(), lambda_http::Error> {
        let route = |request: Request| {
            self.deadline.begin(request.lambda_context_ref().map_or(u64::MAX, |context| context.deadline));
            self.route(request)
        };
        lambda_http::run_with_streaming_response(service_fn(route)).await
    }

    async fn route(&self, mut request: Request) -> std::result::Result<Response, Infallible> {
        if let Some(uri) = without_stage(&request) {
            *request.uri_mut() = uri;
        }
        if let Some(peer) = peer(&request) {
            request.extensions_mut().insert(peer);
        }
        if let Some(stage) = bare_stage(&request) {
            request.extensions_mut().insert(stage);
        }
        self.gateway.clone().oneshot(request).await
    }
}

fn peer(request: &Request) -> Option<Peer> {
    let address = match request.request_context_ref()? {
        RequestContext::ApiGatewayV1(context) => &context.identity.source_ip,
        RequestContext::ApiGatewayV2(context) => &context.http.source_ip,
        _ => return None,
    };
    address.as_ref()?.parse().ok().map(Peer)
}

/// For the root of a REST API that was asked for as `/live`, and not as `/live/`.
fn bare_stage(request: &Request) -> Option<Stage> {
    let RequestContext::ApiGatewayV1(context) = request.request_context_ref()? else { return None };
    let (_, last) = context.path.as_ref()?.rsplit_once('/')?;
    (request.uri().path() == "/" && !last.is_empty()).then(|| Stage(last.into()))
}

/// lambda_http puts the stage before the path. `None` if there is none.
fn without_stage(request: &Request) -> Option<Uri> {
    let stage = match request.request_context_ref()? {
        RequestContext::ApiGatewayV1(context) => context.stage.as_ref()?,
        RequestContext::ApiGatewayV2(context) => context.stage.as_ref()?,
        _ => return None,
    };
    let rest = request.uri().path_and_query()?.as_str().strip_prefix('/')?.strip_prefix(stage.as_str())?;
    rest.starts_with('/').then_some(rest)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Bundle;

    #[async_trait]
    impl DirectInvoke for () {
        async fn reply(&self, request: Value) -> Result<Value> {
            Ok(request)
        }
    }

    #[tokio::test]
    async fn the_root_keeps_its_stage_with_or_without_a_slash() {
        let entry = Handler::new(crate::pages::router(Bundle::BuiltIn(&[("index.html", "<head>")]), None), ());
        for (asked, page) in [("/live", r#"<head><base href="live/">"#), ("/live/", "<head>"), ("/\"", "<head>")] {
            let mut event: Value =
                serde_json::from_str(include_str!("../../../infra/events/console-rest.json")).expect("JSON");
            event["path"] = "/".into();
            event["requestContext"]["path"] = asked.into();
            assert_eq!(entry.handle(event).await.expect("a reply")["body"], page, "{asked}");
        }
    }
}
