//! A manual at a web address.

use std::fmt;
use std::io::{self, Write};
use std::time::Duration;

use glovebox_http::{Downloader, Error as HttpError, Hosts, Url, block_on, copy_body, parse_url};
use glovebox_store::StoreError;

use super::{MAX_UPLOAD_BYTES, Upload};
use crate::{Error, ErrorKind, Result};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const FETCH_TIMEOUT: Duration = Duration::from_secs(300);
const MAX_REDIRECTS: u32 = 5;
const MAX_ADDRESS_BYTES: usize = 2000;

/// An `http` or `https` address. It is shown without its password and its query, which may hold secrets.
#[derive(Clone, Debug)]
pub struct Address(Url);

impl Address {
    pub fn parse(text: &str) -> Result<Self> {
        let url = parse_url(text).filter(|_| text.len() <= MAX_ADDRESS_BYTES);
        let message = format!("the address must be an http or https URL of at most {MAX_ADDRESS_BYTES} bytes");
        url.map(Self).ok_or_else(|| Error::invalid("bad_url", message))
    }

    /// The name of the document that it becomes.
    pub fn name(&self) -> String {
        let last = self.0.path().rsplit('/').find(|part| !part.is_empty()).or(self.0.host_str()).unwrap_or_default();
        percent_encoding::percent_decode_str(last).decode_utf8_lossy().into()
    }

    /// Fetches from any host, for the user's own command. Blocks.
    pub fn fetch(&self) -> Result<Upload> {
        let mut bytes = Vec::new();
        let upload = self.fetch_into(Hosts::Any, &mut bytes)?;
        Ok(Upload { bytes, ..upload })
    }

    /// Fetches from public hosts only, for a server's client. The bytes go to `sink`, and not into the upload. Blocks.
    pub fn fetch_public(&self, sink: &mut impl Write) -> Result<Upload> {
        self.fetch_into(Hosts::PublicOnly, sink)
    }

    fn fetch_into(&self, hosts: Hosts, sink: &mut impl Write) -> Result<Upload> {
        let downloader = Downloader {
            hosts,
            max_redirects: MAX_REDIRECTS,
            connect_timeout: CONNECT_TIMEOUT,
            read_timeout: FETCH_TIMEOUT,
        };
        let download = async {
            let response = downloader.get(self.0.clone(), 0).await?;
            if !response.status().is_success() {
                return Err(HttpError::Network(format!("it answered {}", response.status())));
            }
            copy_body(response, MAX_UPLOAD_BYTES, sink).await
        };
        let result =
            block_on(async { tokio::time::timeout(FETCH_TIMEOUT, download).await }).map_err(Error::internal)?;
        result.unwrap_or(Err(HttpError::Timeout)).map_err(|error| self.failure(error))?;
        Ok(Upload { name: self.name(), source: Some(self.to_string()), ..Upload::default() })
    }

    fn failure(&self, error: HttpError) -> Error {
        match error {
            HttpError::PrivateAddress => {
                let message = format!("{error}, which the server does not fetch from; upload the file instead");
                Error::invalid("private_address", message)
            }
            HttpError::TooLarge(bytes) => {
                Error::new(ErrorKind::TooLarge, "too_large", format!("the file is over {} MiB", bytes >> 20))
            }
            HttpError::Io(cause) if cause.kind() == io::ErrorKind::StorageFull => StoreError::from(cause).into(),
            error => Error::invalid("fetch_failed", format!("{self} cannot be fetched: {error}")),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0.origin().ascii_serialization(), self.0.path())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
