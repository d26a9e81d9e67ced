//! Requests to the server: signed, limited in time, and with errors that name it.

use std::fmt::Display;
use std::time::Duration;

use aws_config::SdkConfig;
use opensearch::auth::Credentials;
use opensearch::http::headers::{CONTENT_TYPE, HeaderMap, HeaderValue};
use opensearch::http::transport::{SingleNodeConnectionPool, Transport, TransportBuilder};
use opensearch::http::{Method, StatusCode, Url};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::OnceCell;

use crate::aws::SearchSettings;
use crate::aws::failure::{failed, unavailable};
use crate::{Result, StoreError};

/// A question waits for a read.
pub(super) const READ_LIMIT: Duration = Duration::from_secs(10);
pub(super) const WRITE_LIMIT: Duration = Duration::from_secs(60);
const MAX_QUOTED_CHARS: usize = 400;

pub(super) struct Client {
    url: Url,
    credentials: Option<Credentials>,
    /// Made on first need, since it reads the system's certificates.
    transport: OnceCell<Transport>,
}

pub(super) enum Body {
    None,
    Json(Value),
    Lines(String),
}

pub(super) struct Reply {
    status: StatusCode,
    text: String,
}

impl Reply {
    pub(super) fn is_error(&self, kind: &str) -> bool {
        !self.status.is_success()
            && serde_json::from_str::<Value>(&self.text).is_ok_and(|body| body["error"]["type"] == kind)
    }
}

impl Client {
    pub(super) fn new(settings: &SearchSettings, config: &SdkConfig) -> Result<Self> {
        let url = Url::parse(&settings.endpoint).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or_else(|| unavailable("OpenSearch", "the endpoint must be an http:// or https:// URL"))?;
        let credentials = settings.sigv4.then(|| Credentials::try_from(config)).transpose();
        let credentials = credentials.map_err(|error| failed("OpenSearch requests cannot be signed", &error))?;
        Ok(Self { url, credentials, transport: OnceCell::new() })
    }

    /// Only for requests that may be repeated.
    pub(super) async fn send(&self, method: Method, path: &str, body: Body, limit: Duration) -> Result<Reply> {
        let (body, media_type) = match body {
            Body::None => (None, "application/json"),
            Body::Json(json) => (Some(json.to_string()), "application/json"),
            Body::Lines(lines) => (Some(lines), "application/x-ndjson"),
        };
        let transport = self.transport.get_or_try_init(async || self.connect()).await?;
        let attempt = async || {
            let headers = HeaderMap::from_iter([(CONTENT_TYPE, HeaderValue::from_static(media_type))]);
            let response = transport.send(method, path, headers, None::<&()>, body.clone(), None).await?;
            Ok::<_, opensearch::Error>(Reply { status: response.status_code(), text: response.text().await? })
        };
        let attempts = async {
            match attempt().await {
                // A function that was frozen finds its connections closed.
                Err(_) => attempt().await,
                reply => reply,
            }
        };
        match tokio::time::timeout(limit, attempts).await {
            Ok(reply) => reply.map_err(|error| failed(&self.name(), &error)),
            Err(_) => Err(self.error(format!("no reply in {} s", limit.as_secs()))),
        }
    }

    /// An error unless the reply is a success of the expected shape.
    pub(super) fn parse<T: DeserializeOwned>(&self, reply: &Reply) -> Result<T> {
        if !reply.status.is_success() {
            let text: String = reply.text.chars().take(MAX_QUOTED_CHARS).collect();
            return Err(self.error(format!("{}: {text}", reply.status)));
        }
        serde_json::from_str(&reply.text).map_err(|error| self.error(format!("its reply cannot be read: {error}")))
    }

    pub(super) fn error(&self, cause: impl Display) -> StoreError {
        unavailable(&self.name(), cause)
    }

    fn name(&self) -> String {
        format!("OpenSearch at {}", self.url.origin().ascii_serialization())
    }

    fn connect(&self) -> Result<Transport> {
        glovebox_http::install_tls();
        let mut builder = TransportBuilder::new(SingleNodeConnectionPool::new(self.url.clone())).disable_proxy();
        if let Some(credentials) = &self.credentials {
            builder = builder.auth(credentials.clone());
        }
        builder.build().map_err(|error| failed(&self.name(), &error))
    }
}
