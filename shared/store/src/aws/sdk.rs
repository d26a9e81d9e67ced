//! How the SDK's clients are set up.

use std::time::Duration;

use aws_config::timeout::TimeoutConfig;
use aws_config::{BehaviorVersion, SdkConfig};
use aws_smithy_http_client::tls::Provider;
use aws_smithy_http_client::tls::rustls_provider::CryptoMode;

const CONNECT_LIMIT: Duration = Duration::from_secs(2);
const DYNAMODB_LIMIT: Duration = Duration::from_secs(10);
/// Enough for the largest upload.
pub(super) const S3_LIMIT: Duration = Duration::from_secs(120);

/// Reads the region, the credentials and the endpoint from the usual places.
///
/// Use this and not `aws_config::load_from_env`: the SDK is built without an HTTPS client of its own.
pub async fn load_config() -> SdkConfig {
    let https = aws_smithy_http_client::Builder::new().tls_provider(Provider::Rustls(CryptoMode::Ring)).build_https();
    aws_config::defaults(BehaviorVersion::latest()).http_client(https).load().await
}

/// A client with time limits. At a custom endpoint it names the bucket in the path, since no DNS knows it there.
pub fn s3_client(config: &SdkConfig) -> aws_sdk_s3::Client {
    let builder = aws_sdk_s3::config::Builder::from(config).force_path_style(config.endpoint_url().is_some());
    aws_sdk_s3::Client::from_conf(builder.timeout_config(time_limits(S3_LIMIT)).build())
}

pub(super) fn dynamodb_client(config: &SdkConfig) -> aws_sdk_dynamodb::Client {
    let builder = aws_sdk_dynamodb::config::Builder::from(config);
    aws_sdk_dynamodb::Client::from_conf(builder.timeout_config(time_limits(DYNAMODB_LIMIT)).build())
}

/// An attempt that hangs leaves time for another.
fn time_limits(call: Duration) -> TimeoutConfig {
    let limits = TimeoutConfig::builder().connect_timeout(CONNECT_LIMIT);
    limits.operation_attempt_timeout(call / 2).operation_timeout(call).build()
}
