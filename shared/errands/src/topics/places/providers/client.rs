//! The HTTP client of one provider: rate-limited, cached, and bounded in time and in size.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use flate2::read::GzDecoder;
use glovebox_http::header::{ACCEPT_ENCODING, USER_AGENT};
use glovebox_http::{Error, Url, read_body, retry_after};
use glovebox_store::{is_recent, now_ms};
use serde_json::Value;

use super::token::Signer;
use crate::external::endpoint::Endpoint;
use crate::topics::places::geo::Point;
use crate::topics::places::ports::{Failure, Provider, ProviderError, RequestOptions, Source, Sourced};

/// AMap draws three routes in one reply, which across China is several megabytes.
const MAX_REPLY_BYTES: usize = 16 << 20;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
const CACHED_MS: i64 = 10 * 60_000;
const MAX_CACHED_BYTES: usize = 2 << 20;
/// The back-off after a refusal without `Retry-After`.
const BACKOFF_MS: i64 = 30_000;

pub(super) struct ProviderClient {
    pub provider: Provider,
    pub endpoint: Endpoint,
    /// QWeather's alternative to an API key.
    pub signer: Option<Signer>,
    pub timeout: Duration,
    pub user_agent: String,
    pub interval_ms: i64,
    pub cache: Mutex<VecDeque<Cached>>,
}

pub(super) struct Cached {
    url: Url,
    at_ms: i64,
    body: Arc<[u8]>,
}

/// Holds no API key, which is added only when the request is sent.
pub(super) struct Request {
    url: Url,
    is_cached: bool,
}

impl Request {
    /// An empty value leaves the parameter out.
    pub(super) fn with(mut self, name: &str, value: impl ToString) -> Self {
        let value = value.to_string();
        if !value.is_empty() {
            self.url.query_pairs_mut().append_pair(name, &value);
        }
        self
    }

    pub(super) fn uncached(self) -> Self {
        Self { is_cached: false, ..self }
    }
}

struct Reply {
    status: u16,
    retry_after_ms: Option<i64>,
    body: Vec<u8>,
}

impl ProviderClient {
    pub(super) fn request(&self, path: &str) -> Request {
        Request { url: self.endpoint.service.at(path), is_cached: true }
    }

    /// `read` is given the status and the body, which is null if it is no JSON.
    pub(super) async fn get<T>(
        &self,
        request: Request,
        options: RequestOptions<'_>,
        read: impl Fn(u16, &Value) -> Result<T, Failure>,
    ) -> Sourced<T> {
        let provider = self.provider;
        let read = |status, body: &[u8], at_ms| {
            Ok((read(status, &serde_json::from_slice(body).unwrap_or_default())?, Source { provider, at_ms }))
        };
        let fail = |failure| ProviderError::Provider(provider, failure);
        if let Some((body, at_ms)) = self.cached(&request.url) {
            return read(200, &body, at_ms).map_err(fail);
        }
        if !options.limiter.acquire(provider.name(), self.interval_ms, options.deadline_ms).await? {
            return Err(fail(Failure::Throttled));
        }
        let left = Duration::from_millis((options.deadline_ms - now_ms()).max(0).unsigned_abs());
        let reply = tokio::time::timeout(self.timeout.min(left), self.send(&request)).await;
        let reply = reply.unwrap_or(Err(Failure::Timeout)).map_err(fail)?;
        let at_ms = now_ms();
        let result = read(reply.status, &reply.body, at_ms);
        match result {
            Ok(_) if request.is_cached && reply.status == 200 => {
                self.keep(Cached { url: request.url, at_ms, body: reply.body.into() });
            }
            Err(Failure::Limited(_) | Failure::Denied(_)) => {
                options.limiter.back_off(provider.name(), reply.retry_after_ms.unwrap_or(BACKOFF_MS)).await?;
            }
            _ => {}
        }
        result.map_err(fail)
    }

    async fn send(&self, request: &Request) -> Result<Reply, Failure> {
        let unreachable = |error: Error| Failure::Unreachable(self.endpoint.redacted(&error.to_string()));
        let mut url = request.url.clone();
        let mut header = None;
        match (self.provider, &self.signer, self.endpoint.key.as_ref().map(|key| key.expose())) {
            (_, Some(signer), _) => header = Some(("authorization", format!("Bearer {}", signer.token()?))),
            (Provider::Qweather, _, Some(key)) => header = Some(("x-qw-api-key", key.into())),
            (Provider::OpenMeteo, _, Some(key)) => drop(url.query_pairs_mut().append_pair("apikey", key)),
            (.., Some(key)) => drop(url.query_pairs_mut().append_pair("key", key)),
            (.., None) => {}
        }
        let get = self.endpoint.service.client().map_err(unreachable)?.get(url);
        let get = get.header(USER_AGENT, &self.user_agent).header(ACCEPT_ENCODING, "gzip");
        let get = header.into_iter().fold(get, |get, (name, value)| get.header(name, value));
        let response = get.send().await.map_err(|error| unreachable(error.into()))?;

        let status = response.status().as_u16();
        let retry_after_ms = retry_after(&response).map(|wait| wait.as_millis() as i64);
        let body = read_body(response, MAX_REPLY_BYTES).await.map_err(unreachable)?;
        Ok(Reply { status, retry_after_ms, body: unzipped(body)? })
    }

    fn cached(&self, url: &Url) -> Option<(Arc<[u8]>, i64)> {
        let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        cache.retain(|cached| is_recent(cached.at_ms, now_ms(), CACHED_MS));
        cache.iter().find(|cached| cached.url == *url).map(|cached| (cached.body.clone(), cached.at_ms))
    }

    fn keep(&self, new: Cached) {
        let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        cache.push_front(new);
        let mut bytes = 0;
        cache.retain(|cached| {
            bytes += cached.body.len() + cached.url.as_str().len();
            bytes <= MAX_CACHED_BYTES
        });
    }
}

/// Detects gzip by its magic bytes, since QWeather compresses whether or not it was asked to.
fn unzipped(body: Vec<u8>) -> Result<Vec<u8>, Failure> {
    if !body.starts_with(&GZIP_MAGIC) {
        return Ok(body);
    }
    let mut plain = Vec::new();
    match GzDecoder::new(&body[..]).take(MAX_REPLY_BYTES as u64 + 1).read_to_end(&mut plain) {
        Ok(bytes) if bytes <= MAX_REPLY_BYTES => Ok(plain),
        _ => Err(Failure::BadResponse),
    }
}

/// Empty for anything but a string.
pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// AMap, QWeather and Nominatim write numbers as strings.
pub(super) fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| text(value).trim().parse().ok()).filter(|number| number.is_finite())
}

pub(super) fn joined<const N: usize>(parts: [&Value; N], between: &str) -> String {
    parts.map(text).into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

/// A position of GeoJSON.
pub(super) fn coordinates(pair: &Value) -> Option<Point> {
    Point::new(number(&pair[1])?, number(&pair[0])?)
}

/// Skips an unreadable item. If none is readable, that is an error and not an empty list.
pub(super) fn items<T>(list: &Value, read: impl Fn(&Value) -> Option<T>) -> Result<Vec<T>, Failure> {
    let list = list.as_array().ok_or(Failure::BadResponse)?;
    let items: Vec<_> = list.iter().filter_map(read).collect();
    if items.is_empty() && !list.is_empty() { Err(Failure::BadResponse) } else { Ok(items) }
}
