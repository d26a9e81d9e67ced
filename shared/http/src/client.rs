//! What every client has in common.

use reqwest::redirect::Policy;
use reqwest::{Client, ClientBuilder, Url};

use crate::Error;

/// None unless `text` is an `http` or `https` URL.
pub fn parse_url(text: &str) -> Option<Url> {
    Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

/// Makes ring the process's TLS provider. Call it before a library builds a client of its own.
pub fn install_tls() {
    // It fails only if a provider is installed already.
    #[expect(deprecated, reason = "the other provider needs a C build of aws-lc")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}

/// Builds a client for `url`. It follows no redirect and unpacks no body.
pub(crate) fn build(url: &Url, configure: impl Fn(ClientBuilder) -> ClientBuilder) -> Result<Client, Error> {
    install_tls();
    let user_agent = concat!("glovebox/", env!("CARGO_PKG_VERSION"));
    let builder = || configure(Client::builder().redirect(Policy::none()).no_gzip().user_agent(user_agent));
    match builder().build() {
        // Plain HTTP must work on a system that has no root certificates.
        Err(_) if url.scheme() == "http" => Ok(builder().tls_certs_only([]).build()?),
        built => Ok(built?),
    }
}

/// Runs requests from code that may block. It must not be called on an async thread.
pub fn block_on<T>(work: impl Future<Output = T>) -> std::io::Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(work);
    // Dropping the runtime would wait for a DNS lookup that has timed out.
    runtime.shutdown_background();
    Ok(result)
}
