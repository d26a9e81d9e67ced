//! An HTTP client, for addresses that the operator has named.

use std::sync::Arc;
use std::time::Duration;

use ureq::tls::{RootCerts, TlsConfig};

/// It follows no redirect, which would carry a key elsewhere, and takes no status for an error.
pub fn agent(time_limit: Duration) -> ureq::Agent {
    #[allow(deprecated, reason = "the other provider needs a long C build")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(provider);
    let config = ureq::Agent::config_builder().tls_config(tls.build()).max_redirects(0).http_status_as_error(false);
    config.timeout_global(Some(time_limit)).build().into()
}
