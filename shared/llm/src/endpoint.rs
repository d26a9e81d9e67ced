//! One server's address and key. It sends a request once, and keeps the key out of every error.

use eventsource_stream::{Event, Eventsource};
use futures_util::{Stream, StreamExt, future};
use glovebox_http::header::{AUTHORIZATION, HeaderMap, HeaderValue};
use glovebox_http::{RequestBuilder, Response, Service, parse_url, read_body, retry_after};
use serde_json::Value;

use crate::error::{RequestError, SettingError};
use crate::settings::Secret;

const MAX_MESSAGE_CHARS: usize = 300;
/// Room for a large batch of long vectors.
const MAX_REPLY_BYTES: usize = 64 << 20;

pub(crate) struct Endpoint {
    service: Service,
    headers: HeaderMap,
    key: Secret,
}

impl Endpoint {
    /// `setting` names the endpoint in an error.
    pub(crate) fn new(setting: &str, url: &str, key: Option<&Secret>) -> Result<Self, SettingError> {
        let invalid = |why: &str| SettingError(format!("{setting}: {why}"));
        let url = parse_url(url).ok_or_else(|| invalid("the address must be such as http://127.0.0.1:11434/v1"))?;
        let service = Service::new(url);
        if service.has_password() {
            return Err(invalid("the address holds a password. Give it as the API key"));
        }
        if service.url().path().trim_end_matches('/').ends_with("/chat/completions") {
            return Err(invalid("leave /chat/completions out of the address"));
        }
        let key = key.map_or("", |key| key.0.trim());
        let mut headers = HeaderMap::new();
        if !key.is_empty() {
            let bearer = HeaderValue::from_str(&format!("Bearer {key}")).ok().filter(|_| key.is_ascii());
            let mut bearer = bearer.ok_or_else(|| invalid("its key holds a character that no key has"))?;
            bearer.set_sensitive(true);
            headers.insert(AUTHORIZATION, bearer);
        }
        Ok(Self { service, headers, key: key.into() })
    }

    /// Checks that the server answers and accepts the key. It need not have the route that is asked for.
    pub(crate) async fn probe(&self) -> Result<(), RequestError> {
        match self.send(self.service.client()?.get(self.service.at("models"))).await {
            Ok(_) | Err(RequestError::Status { status: 400 | 404 | 405 | 501, .. }) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// Posts to `route` below the address, or with None to the address itself.
    pub(crate) async fn post(&self, route: Option<&str>, body: &Value) -> Result<Value, RequestError> {
        let response = self.send(self.request(route, body)?).await?;
        self.parse(&read_body(response, MAX_REPLY_BYTES).await.map_err(|error| self.redact(error.into()))?)
    }

    /// Posts, and gives the JSON of each server-sent event up to `[DONE]`.
    pub(crate) async fn post_for_events(
        &self,
        route: Option<&str>,
        body: &Value,
    ) -> Result<impl Stream<Item = Result<Value, RequestError>> + Unpin, RequestError> {
        let events = self.send(self.request(route, body)?).await?.bytes_stream().eventsource();
        let chunks = events
            .take_while(|event| future::ready(!matches!(event, Ok(Event { data, .. }) if data == "[DONE]")))
            .filter(|event| future::ready(!matches!(event, Ok(Event { event, .. }) if event == "keepalive")))
            .map(|event| self.parse(event.map_err(|_| RequestError::broken_stream())?.data.as_bytes()));
        Ok(chunks.boxed())
    }

    fn request(&self, route: Option<&str>, body: &Value) -> Result<RequestBuilder, RequestError> {
        let url = route.map_or_else(|| self.service.url().clone(), |route| self.service.at(route));
        Ok(self.service.client()?.post(url).json(body))
    }

    async fn send(&self, request: RequestBuilder) -> Result<Response, RequestError> {
        let response = request.headers(self.headers.clone()).send().await;
        let response = response.map_err(|error| self.redact(glovebox_http::Error::from(error).into()))?;
        if response.status().is_success() {
            return Ok(response);
        }
        let status = response.status().as_u16();
        let retry_after = retry_after(&response);
        let message = match status {
            // Their text quotes a part of the key.
            401 | 403 => "the key was not accepted".into(),
            _ => error_message(&read_body(response, MAX_REPLY_BYTES).await.unwrap_or_default()),
        };
        Err(self.redact(RequestError::Status { status, message, retry_after }))
    }

    /// Some servers send an error with the status 200, or within a stream.
    fn parse(&self, body: &[u8]) -> Result<Value, RequestError> {
        let reply: Value =
            serde_json::from_slice(body).map_err(|_| RequestError::Protocol("the reply is not JSON".into()))?;
        if !reply["error"].is_null() {
            // Written anew, so that a key with escapes in it is found too.
            return Err(self.redact(RequestError::Protocol(error_message(reply.to_string().as_bytes()))));
        }
        Ok(reply)
    }

    /// A server may echo the key, or a key in the URL's query.
    fn redact(&self, mut error: RequestError) -> RequestError {
        use RequestError::{Network, Protocol, Status};
        if let Status { message, .. } | Network(message) | Protocol(message) = &mut error {
            let in_the_query = self.service.url().query_pairs().map(|(_, value)| value.into_owned());
            for secret in in_the_query.chain([self.key.0.clone()]).filter(|key| !key.is_empty()) {
                *message = message.replace(&secret, "[key]");
            }
            *message = message.chars().map(|c| if c.is_control() { ' ' } else { c }).take(MAX_MESSAGE_CHARS).collect();
        }
        error
    }
}

fn error_message(body: &[u8]) -> String {
    let json: Value = serde_json::from_slice(body).unwrap_or_default();
    let fields = [&json["error"]["message"], &json["error"], &json["message"], &json["detail"]];
    fields.into_iter().find_map(Value::as_str).unwrap_or(&String::from_utf8_lossy(body)).trim().into()
}
