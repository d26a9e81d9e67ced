//! An outside service's URL and key. No error message may hold either.

use glovebox_http::{Service, parse_url};

use super::settings::Secret;

/// The limit on one reply from an outside service.
pub(crate) const MAX_REPLY_BYTES: usize = 1 << 20;

pub(crate) struct Endpoint {
    pub service: Service,
    pub key: Option<Secret>,
}

impl Endpoint {
    pub(crate) fn new(url: &str, key: Option<Secret>) -> Result<Self, String> {
        let service =
            Service::new(parse_url(url).ok_or("`url` must be an address that starts with http:// or https://")?);
        if service.has_password() {
            return Err("`url` holds a password: give it by `key_env`".into());
        }
        Ok(Self { service, key })
    }

    /// Removes the URL and the keys from a library's or the service's message, which may quote the request.
    pub(crate) fn redacted(&self, message: &str) -> String {
        let message = message.replace(self.service.url().as_str(), "[address]");
        let in_the_query = self.service.url().query_pairs().map(|(_, value)| value.into_owned());
        without_keys(&message, in_the_query.chain(self.key.iter().map(|key| key.expose().into())))
    }
}

/// Skips values of up to three bytes: those are settings, and would match inside ordinary words.
pub(crate) fn without_keys(message: &str, keys: impl Iterator<Item = impl AsRef<str>>) -> String {
    keys.filter(|key| key.as_ref().len() > 3)
        .fold(message.into(), |message, key| message.replace(key.as_ref(), "[key]"))
}
