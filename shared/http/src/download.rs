//! The client for files: manuals and models.

use std::time::Duration;

use reqwest::header::{ACCEPT_ENCODING, LOCATION, RANGE};
use reqwest::{ClientBuilder, NoProxy, Proxy, Response, Url};

use crate::public::{self, PublicResolver};
use crate::{Error, client};

/// In the order in which they are tried.
const PROXY_VARIABLES: [&str; 6] = ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];

/// Which hosts a download may contact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosts {
    /// For the user's own command. The proxy variables apply.
    Any,
    /// For a server's client, who must not see into the server's network.
    PublicOnly,
}

#[derive(Clone, Copy)]
pub struct Downloader {
    pub hosts: Hosts,
    pub max_redirects: u32,
    /// For the DNS lookup, the connection and the TLS handshake.
    pub connect_timeout: Duration,
    /// How long the server may be silent. It does not limit the whole download.
    pub read_timeout: Duration,
}

impl Downloader {
    /// Asks for the file from the byte `offset` on, and gives the first response that is no redirect.
    ///
    /// Redirects are followed here because reqwest would send a URL's password again from the second redirect on.
    pub async fn get(&self, mut url: Url, offset: u64) -> Result<Response, Error> {
        let client = client::build(&url, |builder| self.configure(builder))?;
        for _ in 0..=self.max_redirects {
            if self.hosts == Hosts::PublicOnly {
                public::check_literal(&url)?;
            }
            let mut request = client.get(url).header(ACCEPT_ENCODING, "identity");
            if offset > 0 {
                request = request.header(RANGE, format!("bytes={offset}-"));
            }
            let response = request.send().await?;
            let location = response.headers().get(LOCATION).filter(|_| response.status().is_redirection());
            let Some(location) = location else { return Ok(response) };
            // The response's URL has no password, so a relative location inherits none.
            let next = response.url().join(&String::from_utf8_lossy(location.as_bytes()));
            url = next.map_err(|_| Error::Network("it redirects to something that is no URL".into()))?;
        }
        Err(Error::Network("too many redirects".into()))
    }

    fn configure(&self, builder: ClientBuilder) -> ClientBuilder {
        let builder = builder.connect_timeout(self.connect_timeout).read_timeout(self.read_timeout).no_proxy();
        match self.hosts {
            Hosts::Any => proxy().into_iter().fold(builder, ClientBuilder::proxy),
            // No proxy is used, since it would resolve the name itself, unchecked.
            Hosts::PublicOnly => builder.dns_resolver(PublicResolver),
        }
    }
}

/// The first HTTP proxy that a variable names. It serves both schemes, and never loopback.
fn proxy() -> Option<Proxy> {
    let values = PROXY_VARIABLES.iter().filter_map(|name| std::env::var(name).ok());
    let proxy = values.filter(|value| !value.starts_with("socks")).find_map(|value| Proxy::all(value).ok())?;
    let direct = std::env::var("NO_PROXY").or_else(|_| std::env::var("no_proxy")).unwrap_or_default();
    if direct.split(',').any(|host| host.trim() == "*") {
        return None;
    }
    Some(proxy.no_proxy(NoProxy::from_string(&format!("localhost,127.0.0.1,::1,{}", direct.replace("*.", ".")))))
}
