//! A manual at a web address.

use std::fmt;
use std::io::{self, Read, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::time::Duration;

use glovebox_store::StoreError;
use ureq::config::Config;
use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};

use super::{MAX_UPLOAD_BYTES, Upload};
use crate::{Error, ErrorKind, Result};

const CONNECT_LIMIT: Duration = Duration::from_secs(15);
const FETCH_LIMIT: Duration = Duration::from_secs(300);
const MAX_REDIRECTS: u32 = 5;
const MAX_ADDRESS_BYTES: usize = 2000;
const ESCAPED: &percent_encoding::AsciiSet = &percent_encoding::CONTROLS.add(b' ');

/// An `http` or `https` address. It is shown without its password and its query, which may hold secrets.
#[derive(Clone, Debug)]
pub struct Address(Uri);

/// Which hosts a fetch may contact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// For the user's own command. The proxy variables apply.
    Anywhere,
    /// For a server's client, who must not see into the server's network.
    PublicOnly,
}

impl Address {
    pub fn parse(text: &str) -> Result<Self> {
        // Browsers show an address with its spaces and Chinese characters, and people copy it so.
        let escaped = percent_encoding::utf8_percent_encode(text.trim(), ESCAPED);
        let is_web = |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.host().is_some();
        let uri = escaped.to_string().parse().ok().filter(|uri| is_web(uri) && text.len() <= MAX_ADDRESS_BYTES);
        let message = format!("the address must be an http or https URL of at most {MAX_ADDRESS_BYTES} bytes");
        uri.map(Self).ok_or_else(|| Error::invalid("bad_url", message))
    }

    /// The name of the document that it becomes.
    pub fn name(&self) -> String {
        let last = self.0.path().rsplit('/').find(|part| !part.is_empty()).or(self.0.host()).unwrap_or_default();
        percent_encoding::percent_decode_str(last).decode_utf8_lossy().into()
    }

    /// Blocks until the file is there.
    pub fn fetch(&self, reach: Reach) -> Result<Upload> {
        let mut bytes = Vec::new();
        let upload = self.fetch_into(reach, &mut bytes)?;
        Ok(Upload { bytes, ..upload })
    }

    /// The same, but the bytes go to `sink` and not into the upload.
    pub fn fetch_into(&self, reach: Reach, sink: &mut impl Write) -> Result<Upload> {
        let mut body = agent(reach).get(&self.0).call().map_err(|error| self.failure(error))?.into_body();
        let mut size = body.content_length().unwrap_or_default();
        if size <= MAX_UPLOAD_BYTES as u64 {
            let copied = io::copy(&mut body.as_reader().take(MAX_UPLOAD_BYTES as u64 + 1), sink);
            size = copied.map_err(|error| self.failure(error.into()))?;
        }
        if size > MAX_UPLOAD_BYTES as u64 {
            let message = format!("the file is over {} MiB", MAX_UPLOAD_BYTES >> 20);
            return Err(Error::new(ErrorKind::TooLarge, "too_large", message));
        }
        Ok(Upload { name: self.name(), source: Some(self.to_string()), ..Upload::default() })
    }

    fn failure(&self, error: ureq::Error) -> Error {
        match error {
            ureq::Error::Other(cause) if cause.is::<Private>() => Error::invalid("private_address", cause),
            ureq::Error::Io(cause) if cause.kind() == io::ErrorKind::StorageFull => StoreError::from(cause).into(),
            error => Error::invalid("fetch_failed", format!("{self} cannot be fetched: {error}")),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let host = self.0.authority().and_then(|authority| authority.as_str().rsplit('@').next()).unwrap_or_default();
        write!(f, "{}://{host}{}", self.0.scheme_str().unwrap_or_default(), self.0.path())
    }
}

fn agent(reach: Reach) -> ureq::Agent {
    #[allow(deprecated, reason = "the other provider needs a long C build")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(provider);
    let config = Config::builder().tls_config(tls.build()).max_redirects(MAX_REDIRECTS);
    let config = config.timeout_connect(Some(CONNECT_LIMIT)).timeout_global(Some(FETCH_LIMIT));
    match reach {
        Reach::Anywhere => config.build().into(),
        // A proxy would look the name up itself, unseen.
        Reach::PublicOnly => ureq::Agent::with_parts(config.proxy(None).build(), DefaultConnector::new(), PublicHosts),
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the address leads into a private network, which the server does not fetch from; upload the file instead")]
struct Private;

/// Judges the very addresses that are then connected to, for each redirect anew, so a name cannot change in between.
#[derive(Debug)]
struct PublicHosts;

impl Resolver for PublicHosts {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> std::result::Result<ResolvedSocketAddrs, ureq::Error> {
        let found = DefaultResolver::default().resolve(uri, config, timeout)?;
        if found.iter().all(|socket| is_public(socket.ip())) {
            Ok(found)
        } else {
            Err(ureq::Error::Other(Box::new(Private)))
        }
    }
}

fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => {
            let is_reserved =
                matches!(address.octets(), [0 | 224.., ..] | [100, 64..=127, ..] | [192, 0, 0, _] | [198, 18 | 19, ..]);
            let is_local = address.is_private() || address.is_loopback() || address.is_link_local();
            !(is_reserved || is_local || address.is_documentation())
        }
        IpAddr::V6(address) => match address.segments() {
            // NAT64 and 6to4 carry an IPv4 address.
            [0x64, 0xff9b, 0, 0, 0, 0, high, low] | [0x2002, high, low, ..] => {
                is_public(Ipv4Addr::from_bits(u32::from(high) << 16 | u32::from(low)).into())
            }
            [0x2001, 0..0x200 | 0xdb8, ..] => false,
            [first, ..] => (0x2000..0x4000).contains(&first),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only judged: nothing is contacted.
    #[test]
    fn only_addresses_of_the_internet_are_public() {
        let private = "0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.9 169.254.1.1 172.31.0.1 192.168.0.1 198.18.0.1 224.0.0.1 \
                       255.255.255.255 :: ::1 ::ffff:10.0.0.1 64:ff9b::7f00:1 2002:c0a8:1:: 2001::1 fd00::1 fe80::1";
        let public = "11.0.0.1 100.128.0.1 172.32.0.1 ::ffff:11.0.0.1 64:ff9b::b00:1 2a00::1";
        for (addresses, expected) in [(private, false), (public, true)] {
            for address in addresses.split(' ') {
                assert_eq!(is_public(address.parse().unwrap()), expected, "{address}");
            }
        }
    }

    #[test]
    fn an_address_has_a_name_and_shows_no_secret() {
        let address = Address::parse("https://me:secret@cars.example:8443/手册 2.pdf?token=secret#p3").unwrap();
        assert_eq!(address.name(), "手册 2.pdf");
        assert_eq!(address.to_string(), "https://cars.example:8443/%E6%89%8B%E5%86%8C%202.pdf");
        for bad in ["", "file:///manual.pdf", "ftp://cars.example/a", "manual.pdf", "http://"] {
            assert_eq!(Address::parse(bad).unwrap_err().code, "bad_url", "{bad}");
        }
    }
}
