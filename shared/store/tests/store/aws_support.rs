//! What the tests of the AWS adapters share.

use aws_config::{BehaviorVersion, Region};
use aws_sdk_s3::config::Credentials;
use glovebox_store::aws::{AwsStoreSettings, SdkConfig, SearchSettings};

pub(crate) const RELEASED_ROWS: &str = include_str!("../../../../cli/tests/fixtures/dynamodb-format-1.json");

/// Dummy keys and a loopback endpoint, whatever the environment holds: no test may reach an account.
pub(crate) async fn config(endpoint: &str) -> SdkConfig {
    aws_config::defaults(BehaviorVersion::latest())
        .http_client(aws_smithy_http_client::Builder::new().build_http())
        .region(Region::from_static("us-east-1"))
        .credentials_provider(Credentials::new("test", "test", Some("token".into()), None, "tests"))
        .endpoint_url(on_loopback(endpoint))
        .load()
        .await
}

/// The table, the bucket and the index all have this name.
pub(crate) fn settings(name: &str, search_endpoint: &str) -> AwsStoreSettings {
    let endpoint = on_loopback(search_endpoint).into();
    let search = SearchSettings { endpoint, index: name.into(), sigv4: false, dimensions: 4 };
    AwsStoreSettings {
        table: name.into(),
        retention: Default::default(),
        bucket: Some(name.into()),
        search: Some(search),
    }
}

fn on_loopback(endpoint: &str) -> &str {
    let url = opensearch::http::Url::parse(endpoint).unwrap();
    assert!(matches!(url.host_str(), Some("127.0.0.1" | "localhost")), "{endpoint} is not on loopback");
    endpoint
}
