//! One server's address and key, as a client of async-openai that neither retries nor logs what the server says.

use std::sync::OnceLock;
use std::time::Duration;

use async_openai::Client;
use async_openai::config::Config;
use async_openai::error::OpenAIError;
use async_openai::middleware::HttpRequestFactory;
use reqwest::Url;
use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderValue, RETRY_AFTER};
use secrecy::{ExposeSecret, SecretString};
use serde_json::Value;

use crate::error::Fault;
use crate::{Secret, SettingError};

const MOST_MESSAGE_CHARS: usize = 300;

pub(crate) struct Endpoint {
    address: Address,
    /// Made on first use: loading the system's certificates would slow every start.
    clients: OnceLock<Result<(reqwest::Client, Client<Address>), Fault>>,
}

#[derive(Clone)]
pub(crate) struct Address {
    url: Url,
    /// The URL is a route's own, and not a base.
    is_whole: bool,
    headers: HeaderMap,
    key: SecretString,
}

impl Config for Address {
    fn headers(&self) -> HeaderMap {
        self.headers.clone()
    }

    fn url(&self, path: &str) -> String {
        let mut url = self.url.clone();
        if !self.is_whole {
            url.set_path(&format!("{}{path}", self.url.path().trim_end_matches('/')));
        }
        url.into()
    }

    fn query(&self) -> Vec<(&str, &str)> {
        Vec::new()
    }

    fn api_base(&self) -> &str {
        self.url.as_str()
    }

    fn api_key(&self) -> &SecretString {
        &self.key
    }
}

impl Endpoint {
    /// `setting` names it in an error.
    pub(crate) fn at_base(setting: &str, url: &str, key: Option<&Secret>) -> Result<Self, SettingError> {
        let fault = |why: &str| SettingError(format!("{setting}: {why}"));
        let url = Url::parse(url.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or_else(|| fault("the address must be such as http://127.0.0.1:11434/v1"))?;
        if !url.username().is_empty() || url.password().is_some() {
            return Err(fault("the address holds a password. Give it as the API key"));
        }
        if url.path().trim_end_matches('/').ends_with("/chat/completions") {
            return Err(fault("leave /chat/completions out of the address"));
        }
        let (key, mut headers) = (key.map_or("", |key| key.0.trim()), HeaderMap::new());
        if !key.is_empty() {
            let bearer = HeaderValue::from_str(&format!("Bearer {key}")).ok().filter(|_| key.is_ascii());
            let mut bearer = bearer.ok_or_else(|| fault("its key holds a character that no key has"))?;
            bearer.set_sensitive(true);
            headers.insert(AUTHORIZATION, bearer);
        }
        Ok(Self { address: Address { url, is_whole: false, headers, key: key.into() }, clients: OnceLock::new() })
    }

    /// Every request goes to `url` itself.
    pub(crate) fn at_route(setting: &str, url: &str, key: Option<&Secret>) -> Result<Self, SettingError> {
        let mut endpoint = Self::at_base(setting, url, key)?;
        endpoint.address.is_whole = true;
        Ok(endpoint)
    }

    pub(crate) fn client(&self) -> Result<&Client<Address>, Fault> {
        self.clients().map(|(_, client)| client)
    }

    /// Whether the server answers and takes the key. It need not have the route that is asked for.
    pub(crate) async fn probe(&self) -> Result<(), Fault> {
        let request = self.clients()?.0.get(self.address.url("/models")).headers(self.address.headers());
        match checked(request.send().await).await {
            Ok(_) | Err(Fault::Status { status: 400 | 404 | 405 | 501, .. }) => Ok(()),
            Err(fault) => Err(self.redacted(fault)),
        }
    }

    pub(crate) fn fault(&self, error: OpenAIError) -> Fault {
        self.redacted(match error {
            OpenAIError::Boxed(error) => {
                error.downcast().map_or_else(|other| Fault::Network(other.to_string()), |own| *own)
            }
            OpenAIError::Reqwest(error) => network(error),
            OpenAIError::StreamError(_) => Fault::Network("the stream broke off".into()),
            _ => Fault::Protocol("the reply is not JSON".into()),
        })
    }

    /// Some servers send an error with the status 200, or within a stream.
    pub(crate) fn unless_error(&self, reply: Value) -> Result<Value, Fault> {
        match reply["error"].is_null() {
            true => Ok(reply),
            false => Err(self.redacted(Fault::Protocol(message(&reply.to_string())))),
        }
    }

    /// A server may say the key back.
    fn redacted(&self, mut fault: Fault) -> Fault {
        if let Fault::Status { message, .. } | Fault::Network(message) | Fault::Protocol(message) = &mut fault {
            let in_the_query = self.address.url.query_pairs().map(|(_, value)| value.into_owned());
            for secret in in_the_query.chain([self.address.key.expose_secret().into()]).filter(|key| !key.is_empty()) {
                *message = message.replace(&secret, "[key]");
            }
            *message = message.chars().map(|c| if c.is_control() { ' ' } else { c }).take(MOST_MESSAGE_CHARS).collect();
        }
        fault
    }

    fn clients(&self) -> Result<&(reqwest::Client, Client<Address>), Fault> {
        let connect = || {
            #[expect(deprecated, reason = "the other provider needs a C build of aws-lc")]
            let _ = rustls::crypto::ring::default_provider().install_default();
            let url = &self.address.url;
            // A redirect could carry the user's words to a host that nobody chose.
            let mut http = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
            if matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]")) {
                http = http.no_proxy();
            }
            let http = http.build().map_err(network)?;
            let sender = http.clone();
            let send = tower::service_fn(move |request: HttpRequestFactory| {
                let sender = sender.clone();
                async move {
                    let response = sender.execute(request.build().await?).await;
                    checked(response).await.map_err(|fault| OpenAIError::Boxed(Box::new(fault)))
                }
            });
            Ok((http.clone(), Client::build(http, self.address.clone()).with_http_service(send)))
        };
        self.clients.get_or_init(connect).as_ref().map_err(Clone::clone)
    }
}

/// async-openai would drop the headers of a failure, and log its body.
async fn checked(response: reqwest::Result<reqwest::Response>) -> Result<reqwest::Response, Fault> {
    let response = response.map_err(network)?;
    let status = response.status().as_u16();
    if response.status().is_success() {
        return Ok(response);
    }
    let retry_after = response.headers().get(RETRY_AFTER).and_then(|value| wait(value.to_str().ok()?));
    let message = match status {
        // Their text quotes a part of the key.
        401 | 403 => "the key was not accepted".into(),
        _ => message(&response.text().await.unwrap_or_default()),
    };
    Err(Fault::Status { status, message, retry_after })
}

fn message(body: &str) -> String {
    let json: Value = serde_json::from_str(body).unwrap_or_default();
    let places = [&json["error"]["message"], &json["error"], &json["message"], &json["detail"]];
    places.into_iter().find_map(Value::as_str).unwrap_or(body).trim().into()
}

/// `Retry-After` holds seconds or a date.
fn wait(header: &str) -> Option<Duration> {
    let until = || jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(header).ok();
    let by_date = || Some(until()?.duration_since(jiff::Timestamp::now()).as_secs_f64().max(0.0));
    Duration::try_from_secs_f64(header.trim().parse().ok().or_else(by_date)?).ok()
}

fn network(error: reqwest::Error) -> Fault {
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
    Fault::Network(format!("it cannot be reached: {}", causes.last().map(ToString::to_string).unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        assert_eq!(wait("2"), Some(Duration::from_secs(2)));
        assert_eq!(wait("Wed, 21 Oct 2015 07:28:00 GMT"), Some(Duration::ZERO));
        assert!(wait("Fri, 01 Jan 2100 00:00:00 GMT").is_some_and(|wait| wait.as_secs() > 1_000_000));
        assert_eq!([wait("-1"), wait("soon"), wait("1e99")], [None; 3]);
    }
}
