//! One provider over HTTP: paced, cached, and bounded in time and in size.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use flate2::read::GzDecoder;
use glovebox_http::header::{ACCEPT_ENCODING, USER_AGENT};
use glovebox_http::{Error, Url, read_body, retry_after};
use glovebox_store::{is_recent, now_ms};
use serde_json::Value;

use crate::http::Endpoint;
use crate::places::geo::Point;
use crate::places::ports::{Asking, Fault, Provider, Source, Sourced, Trouble};

/// AMap draws three routes in one reply, which across China is several megabytes.
const MOST_REPLY_BYTES: usize = 16 << 20;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
const CACHED_MS: i64 = 10 * 60_000;
const MOST_CACHED_BYTES: usize = 2 << 20;
/// After a refusal that names no time.
const REST_MS: i64 = 30_000;

pub(super) struct Wire {
    pub provider: Provider,
    pub endpoint: Endpoint,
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

#[derive(Clone, Copy)]
enum Key {
    Parameter(&'static str),
    Header(&'static str),
}

/// It holds no key: that is added as it is sent.
pub(super) struct Request {
    url: Url,
    key: Option<Key>,
    header: Option<(&'static str, String)>,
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

    pub(super) fn key_as(self, parameter: &'static str) -> Self {
        Self { key: Some(Key::Parameter(parameter)), ..self }
    }

    pub(super) fn key_in(self, header: &'static str) -> Self {
        Self { key: Some(Key::Header(header)), ..self }
    }

    pub(super) fn header(self, name: &'static str, value: String) -> Self {
        Self { header: Some((name, value)), ..self }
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

impl Wire {
    pub(super) fn request(&self, path: &str) -> Request {
        Request { url: self.endpoint.service.at(path), key: None, header: None, is_cached: true }
    }

    /// `read` is given the status and the body, which is null if it is no JSON.
    pub(super) async fn get<T>(
        &self,
        request: Request,
        asking: Asking<'_>,
        read: impl Fn(u16, &Value) -> Result<T, Trouble>,
    ) -> Sourced<T> {
        let provider = self.provider;
        let read = |status, body: &[u8], at_ms| {
            Ok((read(status, &serde_json::from_slice(body).unwrap_or_default())?, Source { provider, at_ms }))
        };
        let fault = |trouble| Fault::Provider(provider, trouble);
        if let Some((body, at_ms)) = self.cached(&request.url) {
            return read(200, &body, at_ms).map_err(fault);
        }
        asking.pace.turn(provider, self.interval_ms, asking.deadline_ms).await?;
        let left = Duration::from_millis((asking.deadline_ms - now_ms()).max(0).unsigned_abs());
        let reply = tokio::time::timeout(self.timeout.min(left), self.send(&request)).await;
        let (reply, at_ms) = (reply.unwrap_or(Err(Trouble::Slow)).map_err(fault)?, now_ms());
        let result = read(reply.status, &reply.body, at_ms);
        match result {
            Ok(_) if request.is_cached && reply.status == 200 => {
                self.keep(Cached { url: request.url, at_ms, body: reply.body.into() });
            }
            Err(Trouble::Limited(_) | Trouble::Denied(_)) => {
                asking.pace.rest(provider, reply.retry_after_ms.unwrap_or(REST_MS)).await?;
            }
            _ => {}
        }
        result.map_err(fault)
    }

    async fn send(&self, request: &Request) -> Result<Reply, Trouble> {
        let unreachable = |error: Error| Trouble::Unreachable(self.endpoint.redacted(&error.to_string()));
        let (mut url, mut header) = (request.url.clone(), request.header.clone());
        match (request.key, &self.endpoint.key) {
            (Some(Key::Parameter(name)), Some(key)) => drop(url.query_pairs_mut().append_pair(name, key.expose())),
            (Some(Key::Header(name)), Some(key)) => header = Some((name, key.expose().into())),
            _ => {}
        }
        let get = self.endpoint.service.client().map_err(unreachable)?.get(url);
        let get = get.header(USER_AGENT, &self.user_agent).header(ACCEPT_ENCODING, "gzip");
        let get = header.into_iter().fold(get, |get, (name, value)| get.header(name, value));
        let response = get.send().await.map_err(|error| unreachable(error.into()))?;

        let status = response.status().as_u16();
        let retry_after_ms = retry_after(&response).map(|wait| wait.as_millis() as i64);
        let body = read_body(response, MOST_REPLY_BYTES).await.map_err(unreachable)?;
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
            bytes <= MOST_CACHED_BYTES
        });
    }
}

/// By its first bytes: QWeather compresses whether or not it was asked to.
fn unzipped(body: Vec<u8>) -> Result<Vec<u8>, Trouble> {
    if !body.starts_with(&GZIP_MAGIC) {
        return Ok(body);
    }
    let mut plain = Vec::new();
    match GzDecoder::new(&body[..]).take(MOST_REPLY_BYTES as u64 + 1).read_to_end(&mut plain) {
        Ok(bytes) if bytes <= MOST_REPLY_BYTES => Ok(plain),
        _ => Err(Trouble::Garbled),
    }
}

/// Anything but a string is no text.
pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// AMap, QWeather and Nominatim write numbers as strings.
pub(super) fn figure(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| text(value).trim().parse().ok()).filter(|figure| figure.is_finite())
}

pub(super) fn joined<const N: usize>(parts: [&Value; N], between: &str) -> String {
    parts.map(text).into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

/// A position of GeoJSON.
pub(super) fn coordinates(pair: &Value) -> Option<Point> {
    Point::new(figure(&pair[1])?, figure(&pair[0])?)
}

/// One odd item is passed over. If none can be read, that must not look like an empty list.
pub(super) fn items<T>(list: &Value, read: impl Fn(&Value) -> Option<T>) -> Result<Vec<T>, Trouble> {
    let list = list.as_array().ok_or(Trouble::Garbled)?;
    let items: Vec<_> = list.iter().filter_map(read).collect();
    if items.is_empty() && !list.is_empty() { Err(Trouble::Garbled) } else { Ok(items) }
}
