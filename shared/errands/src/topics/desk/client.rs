//! The operator's service desk over HTTP, by the protocol of docs/adapting/services.md.

use std::time::Duration;

use glovebox_http::header::{ACCEPT, CACHE_CONTROL, CONTENT_TYPE};
use glovebox_http::{Error, Method, RequestBuilder, Url, read_body};
use glovebox_store::Tenant;
use glovebox_text::{Language, Text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};

use crate::external::SendError;
use crate::external::endpoint::{Endpoint, MAX_REPLY_BYTES};
use crate::external::settings::{Timeout, secret};

/// The section `desk` of the services file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeskSettings {
    url: String,
    key: Option<String>,
    key_env: Option<String>,
    name: Option<Text>,
    #[serde(default)]
    timeout: Timeout,
    #[serde(default)]
    demo: bool,
}

pub(crate) struct DeskClient {
    endpoint: Endpoint,
    timeout: Duration,
    pub name: Option<Text>,
    pub is_demo: bool,
}

/// Always taken from the caller, never from what was said.
#[derive(Serialize)]
pub(super) struct Customer<'a> {
    pub tenant: &'a Tenant,
    pub user_id: &'a str,
    pub vehicle_id: &'a str,
    pub language: Language,
}

/// An order or a repair.
#[derive(Deserialize)]
pub(super) struct Case {
    #[serde(deserialize_with = "identifier")]
    pub id: String,
    #[serde(deserialize_with = "identifier")]
    user_id: String,
    tenant: Option<String>,
    pub title: String,
    pub status: String,
    pub payment_url: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Ticket {
    #[serde(deserialize_with = "identifier")]
    pub id: String,
    /// The problem that was first filed under this idempotency key.
    pub problem: String,
}

fn identifier<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    match Value::deserialize(from)? {
        Value::String(id) if !id.trim().is_empty() => Ok(id),
        Value::Number(id) => Ok(id.to_string()),
        _ => Err(serde::de::Error::custom("an id is a text or a number")),
    }
}

impl DeskClient {
    pub(crate) fn new(DeskSettings { url, key, key_env, name, timeout, demo }: DeskSettings) -> Result<Self, String> {
        Ok(Self { endpoint: Endpoint::new(&url, secret(key, key_env)?)?, timeout: timeout.0, name, is_demo: demo })
    }

    pub(crate) async fn probe(&self, timeout: Option<Duration>) -> Result<(), String> {
        let request = self.request(Method::GET, self.endpoint.service.at("health"))?;
        send(request.timeout(timeout.unwrap_or(self.timeout))).await.map(drop).map_err(|error| error.to_string())
    }

    /// `route` is `orders` or `repairs`. The latest comes first.
    pub(super) async fn cases(&self, route: &str, customer: &Customer<'_>) -> Result<Vec<Case>, String> {
        #[derive(Deserialize)]
        struct Cases {
            items: Vec<Case>,
        }

        let mut url = self.endpoint.service.at(route);
        let fields = json!(customer);
        let fields = fields.as_object().into_iter().flatten();
        url.query_pairs_mut().extend_pairs(fields.filter_map(|(name, value)| Some((name, value.as_str()?))));
        let request = self.request(Method::GET, url)?.timeout(self.timeout);
        let Cases { items } = read(request).await.map_err(|error| error.to_string())?;
        // A desk that ignores the query, or a cache in front of it, could leak another user's cases.
        let is_own = |case: &Case| {
            case.user_id == customer.user_id && case.tenant.as_deref().is_none_or(|of| of == customer.tenant.as_str())
        };
        if items.iter().all(is_own) { Ok(items) } else { Err("its reply holds another user's cases".into()) }
    }

    /// Retries once under the same key if the reply is lost.
    pub(super) async fn file(&self, customer: &Customer<'_>, problem: &str, key: &str) -> Result<Ticket, SendError> {
        let mut body = json!(customer);
        body["problem"] = problem.into();
        let attempt = async || {
            let request =
                self.request(Method::POST, self.endpoint.service.at("tickets")).map_err(SendError::Rejected)?;
            let request = request.header("Idempotency-Key", key).header(CONTENT_TYPE, "application/json");
            read(request.body(body.to_string()).timeout(self.timeout / 2)).await
        };
        match attempt().await {
            Err(SendError::Lost(why)) => attempt().await.map_err(|_| SendError::Lost(why)),
            first => first,
        }
    }

    fn request(&self, method: Method, url: Url) -> Result<RequestBuilder, String> {
        let request = self.endpoint.service.client().map_err(|error| error.to_string())?.request(method, url);
        let request = request.header(ACCEPT, "application/json").header(CACHE_CONTROL, "no-cache, no-store");
        Ok(self.endpoint.key.iter().fold(request, |request, key| request.bearer_auth(key.expose())))
    }
}

async fn send(request: RequestBuilder) -> Result<Vec<u8>, SendError> {
    let response = request.send().await.map_err(|error| {
        if error.is_connect() {
            return SendError::Rejected(format!("it cannot be reached: {}", Error::from(error)));
        }
        SendError::Lost(Error::from(error).to_string())
    })?;
    let status = response.status();
    match status.as_u16() {
        200..=299 => read_body(response, MAX_REPLY_BYTES).await.map_err(|error| SendError::Lost(error.to_string())),
        // 409 means that the desk is still working on this key.
        400..=408 | 410..=499 => Err(SendError::Rejected(format!("it answered {status}"))),
        _ => Err(SendError::Lost(format!("it answered {status}"))),
    }
}

async fn read<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, SendError> {
    serde_json::from_slice(&send(request).await?).map_err(|error| {
        // Serde's other messages quote the unexpected value, which may be customer data.
        let why = Some(error.to_string()).filter(|why| why.starts_with("missing field"));
        let why = why.unwrap_or_else(|| format!("see line {} column {}", error.line(), error.column()));
        SendError::Lost(format!("its reply is not the JSON of docs/adapting/services.md: {why}"))
    })
}
