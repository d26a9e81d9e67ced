//! Outgoing HTTP. No other crate builds a client, reads `Retry-After` or bounds a body.
//!
//! A [`Service`] is an API that the operator has named, and a [`Downloader`] fetches files. Both use TLS on ring with
//! the platform's roots. No [`Error`] holds a URL, since a URL may hold a key.

mod client;
mod download;
mod error;
mod public;
mod response;
mod service;

pub use client::{block_on, install_tls, parse_url};
pub use download::{Downloader, Hosts};
pub use error::{Error, root_cause};
pub use reqwest::{Client, Method, RequestBuilder, Response, Url, header};
pub use response::{copy_body, read_body, retry_after};
pub use service::Service;
