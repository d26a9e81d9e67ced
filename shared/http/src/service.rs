//! The client for an API that the operator has named.

use std::sync::OnceLock;
use std::time::Duration;

use reqwest::{Client, ClientBuilder, Url};

use crate::{Error, client};

/// It follows no redirect, which could carry a key or the user's words to another host. The proxy variable of the
/// URL's scheme applies, except on loopback. Each caller limits the time of its own requests.
pub struct Service {
    url: Url,
    connect_timeout: Option<Duration>,
    /// Built on first use, because loading the system's certificates would slow every start.
    client: OnceLock<Result<Client, String>>,
}

impl Service {
    pub fn new(url: Url) -> Self {
        Self { url, connect_timeout: None, client: OnceLock::new() }
    }

    pub fn with_connect_timeout(self, timeout: Duration) -> Self {
        Self { connect_timeout: Some(timeout), ..self }
    }

    pub fn url(&self) -> &Url {
        &self.url
    }

    pub fn has_password(&self) -> bool {
        !self.url.username().is_empty() || self.url.password().is_some()
    }

    /// The URL with `path` appended. Its query stays.
    pub fn at(&self, path: &str) -> Url {
        let mut url = self.url.clone();
        url.set_path(&format!("{}/{path}", self.url.path().trim_end_matches('/')));
        url
    }

    pub fn client(&self) -> Result<&Client, Error> {
        let build = || client::build(&self.url, |builder| self.configure(builder)).map_err(|error| error.to_string());
        self.client.get_or_init(build).as_ref().map_err(|cause| Error::Network(cause.clone()))
    }

    fn configure(&self, mut builder: ClientBuilder) -> ClientBuilder {
        if let Some(timeout) = self.connect_timeout {
            builder = builder.connect_timeout(timeout);
        }
        if !matches!(self.url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]")) {
            return builder;
        }
        // Plain HTTP with no proxy needs no certificates, and so need not wait for them.
        if self.url.scheme() == "http" { builder.no_proxy().tls_certs_only([]) } else { builder.no_proxy() }
    }
}
