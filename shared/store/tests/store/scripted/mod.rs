//! What the local stand-ins never do, played by a scripted server: k-NN, signatures, collisions and partial failures.

mod dynamodb;
mod opensearch;
mod released;
mod s3;
mod server;

use glovebox_store::aws::{AwsStoreSettings, SearchSettings};
use glovebox_store::{Result, Session, Store, Tenant};
use serde_json::json;
use server::Server;

#[track_caller]
fn assert_fails<T>(result: Result<T>, words: &str) {
    let error = result.err().expect("the call should fail");
    assert!(!error.is_conflict() && error.to_string().contains(words), "{error}");
}

#[tokio::test]
async fn only_the_ports_without_settings_fail() {
    let (server, tenant) = (Server::play([(200, json!({})), (200, json!({}))]).await, &Tenant::default());
    let store = server.store_with(|settings| (settings.bucket, settings.search) = (None, None)).await.unwrap();
    assert_fails(store.blobs.get(tenant, "a").await, "no bucket");
    assert_fails(store.index.describe().await, "OpenSearch: no endpoint");
    assert_eq!(store.conversations.session(tenant, "s").await.unwrap(), Session::default());
    // The session, and what an erasure may have left of it.
    assert_eq!(server.requests().len(), 2);
}

#[tokio::test]
async fn settings_are_checked_without_a_request() {
    let server = Server::play([]).await;
    let with = async |endpoint: &str, index: &str| -> Result<Store> {
        let search = SearchSettings { endpoint: endpoint.into(), index: index.into(), sigv4: true, dimensions: 4 };
        server.store_with(|settings: &mut AwsStoreSettings| settings.search = Some(search)).await
    };
    with(&server.url, "passages").await.unwrap();
    assert_fails(with("localhost:9200", "passages").await, "http://");
    for index in ["", "_all", "a,b", "a*", "a/b"] {
        assert_fails(with(&server.url, index).await, "no index name");
    }
    assert!(server.requests().is_empty());
}
