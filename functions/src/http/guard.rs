//! Stands before every route: who is calling, whether they may, and whether there is room.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use glovebox_access::{Keys, Principal, RateLimiter, Scope};
use glovebox_error::{Error, ErrorKind};
use glovebox_history::History;
use glovebox_store::now_ms;
use sha2::{Digest, Sha256};

use super::capacity::{Capacity, MAX_CONNECTIONS, Permit};
use super::scopes::changes_the_fleet;
use super::{Problem, Result, origin, scopes};

const MAX_WRONG_KEYS_PER_MINUTE: u32 = 20;
/// An expired or revoked key is no guess, and its holder is to hear why it fails.
const MAX_ENDED_KEYS_PER_MINUTE: u32 = 120;

/// Who gets in while no key is stored. Once one is, every route with data needs a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    /// Anyone, but a `Host` or an `Origin` that is not this machine is turned away.
    Loopback,
    /// No one.
    Network,
    /// The key with this SHA-256, as the operator of the default tenant. It stays valid beside stored keys.
    OwnKey([u8; 32]),
    Anyone,
}

/// Where a request came from, as the transport saw it. No header sets it.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// Cheap to clone.
#[derive(Clone)]
pub struct Guard {
    exposure: Exposure,
    keys: Keys,
    rates: RateLimiter,
    history: History,
    capacity: Arc<Capacity>,
    is_draining: Arc<AtomicBool>,
}

pub(super) async fn check(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let began = Instant::now();
    let (mut parts, body) = request.into_parts();
    let method = parts.method.clone();
    let route = parts.extensions.get::<MatchedPath>().cloned();
    let route = route.as_ref().map(MatchedPath::as_str);
    let mut response = match guard.admit(&mut parts, route).await {
        Ok(_permit) => next.run(Request::from_parts(parts, body)).await,
        Err(problem) => problem.into_response(),
    };
    // Only a read's reply may be refused, since only a read is safe to repeat.
    if method.is_safe() {
        response = guard.capacity.meter(response).await.into_response();
    }
    let ms = began.elapsed().as_micros() as f64 / 1e3;
    tracing::debug!(%method, route, status = response.status().as_u16(), ms, "request");
    if let Ok(value) = HeaderValue::try_from(format!("{ms:.3}")) {
        response.headers_mut().insert("x-process-time-ms", value);
    }
    response
}

impl Guard {
    pub fn new(history: &History, exposure: Exposure) -> Self {
        let keys = Keys::new(&history.store);
        let rates = RateLimiter::new(&history.store);
        let capacity = Arc::new(Capacity::new(MAX_CONNECTIONS));
        Self { exposure, keys, rates, history: history.clone(), capacity, is_draining: Arc::default() }
    }

    /// For a server that can keep only this many connections open.
    pub fn with_connections(self, connections: usize) -> Self {
        Self { capacity: Arc::new(Capacity::new(connections)), ..self }
    }

    /// From now on only cars are served. It returns when all other work has ended.
    pub async fn drain(&self) {
        self.is_draining.store(true, Ordering::Relaxed);
        self.capacity.idle().await;
    }

    /// Leaves the caller and the permit among the request's extensions.
    async fn admit(&self, request: &mut Parts, route: Option<&str>) -> Result<Option<Permit>> {
        let is_car_route = route.is_some_and(|route| route.starts_with("/api/v1/car/"));
        if self.is_draining.load(Ordering::Relaxed) && !is_car_route && route != Some("/health") {
            let error = Error::unavailable("stopping", "this server is stopping: try again");
            return Err(Problem::from(error).retry_after(1));
        }
        if self.exposure == Exposure::Loopback
            && let Err(foreign) = origin::check(&request.headers)
            && !self.keys.exist().await?
        {
            return Err(foreign.into());
        }
        if route.is_some_and(|route| route.starts_with("/mcp")) {
            origin::check_for_mcp(&request.headers, self.exposure == Exposure::Loopback)?;
        }
        // Any key may learn that a path is unknown.
        let Some(needed) = route.map_or(Some(&Scope::ALL[..]), |route| scopes(&request.method, route)) else {
            if route == Some("/ready")
                && let Some(who) = self.identify_for_readiness(&request.headers).await
            {
                request.extensions.insert(who);
            }
            return Ok(None);
        };
        let who = match self.identify(&request.headers).await {
            Err(error) if error.kind == ErrorKind::Unauthorized && error.code != "missing_key" => {
                return Err(self.count_failure(request.extensions.get(), error).await?);
            }
            who => who?,
        };
        if !needed.iter().any(|scope| who.scopes.contains(scope)) {
            let names: Vec<_> = needed.iter().map(|scope| scope.name()).collect();
            let message = format!("this route needs a key with the scope {}", names.join(" or "));
            return Err(Error::new(ErrorKind::Forbidden, "missing_scope", message).into());
        }
        if route.is_some_and(|route| changes_the_fleet(&request.method, route)) {
            who.check_is_unbound()?;
        }
        let permit = self.capacity.permit(route);
        if permit.is_err() {
            self.history.count_refusal(&who, "overload").await;
        }
        let permit = permit?;
        if let (Some(id), Some(rate)) = (&who.key_id, who.rate)
            && let Some(wait) = self.rates.admit(&format!("key {id}"), rate, now_ms()).await?
        {
            self.history.count_refusal(&who, "rate").await;
            let message = format!("this key may make {rate} requests a minute");
            return Err(Problem::from(Error::new(ErrorKind::TooMany, "rate_limited", message)).retry_after(wait));
        }
        request.extensions.insert(who);
        permit.clone().and_then(|permit| request.extensions.insert(permit));
        Ok(permit)
    }

    async fn identify(&self, headers: &HeaderMap) -> glovebox_error::Result<Principal> {
        let key = presented_key(headers);
        let is_own = key.is_some_and(|key| self.exposure == Exposure::OwnKey(Sha256::digest(key).into()));
        if is_own || (matches!(self.exposure, Exposure::Loopback | Exposure::Anyone) && !self.keys.exist().await?) {
            return Ok(Principal::default());
        }
        let message = "send an API key in the header X-API-Key, or as a bearer token";
        let key = key.ok_or_else(|| Error::new(ErrorKind::Unauthorized, "missing_key", message))?;
        self.keys.authenticate(&String::from_utf8_lossy(key)).await
    }

    /// A store that is down cannot check a key, and the operator of a server without keys must still read why it is.
    async fn identify_for_readiness(&self, headers: &HeaderMap) -> Option<Principal> {
        let is_open = matches!(self.exposure, Exposure::Loopback | Exposure::Anyone);
        match self.identify(headers).await {
            Err(error) if is_open && error.kind == ErrorKind::Unavailable => Some(Principal::default()),
            who => who.ok(),
        }
    }

    /// A right key is never turned away for its address: behind a proxy, one guesser would lock out everyone.
    async fn count_failure(&self, peer: Option<&Peer>, failure: Error) -> Result<Problem> {
        let address = peer.map(|Peer(address)| match address.to_canonical() {
            // One subscriber has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).to_string(),
            address => address.to_string(),
        });
        let (kind, limit) = if failure.code == "wrong_key" {
            ("wrong", MAX_WRONG_KEYS_PER_MINUTE)
        } else {
            ("ended", MAX_ENDED_KEYS_PER_MINUTE)
        };
        let subject = format!("{kind} {}", address.unwrap_or_default());
        let message = format!("{failure}, and too many such keys have come from this address");
        let Some(wait) = self.rates.admit(&subject, limit, now_ms()).await? else { return Ok(failure.into()) };
        Ok(Problem::from(Error::new(ErrorKind::TooMany, "too_many_wrong_keys", message)).retry_after(wait))
    }
}

fn presented_key(headers: &HeaderMap) -> Option<&[u8]> {
    let bearer = || {
        let (scheme, token) = headers.get(header::AUTHORIZATION)?.as_bytes().split_at_checked("bearer ".len())?;
        scheme.eq_ignore_ascii_case(b"bearer ").then(|| token.trim_ascii())
    };
    headers.get("x-api-key").map(HeaderValue::as_bytes).filter(|key| !key.is_empty()).or_else(bearer)
}
