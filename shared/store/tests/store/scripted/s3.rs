use glovebox_store::Tenant;

use super::{Server, assert_fails};

#[tokio::test]
async fn a_missing_bucket_is_not_a_missing_blob() {
    let missing = |code: &str| (404, format!("<Error><Code>{code}</Code></Error>").into());
    let server = Server::play([missing("NoSuchKey"), missing("NoSuchBucket")]).await;
    let (port, tenant) = (server.store().await.blobs, &Tenant::default());
    assert_eq!(port.get(tenant, "a/b").await.unwrap(), None);
    assert_fails(port.get(tenant, "a/b").await, "NoSuchBucket");
    assert!(server.requests()[0].line.starts_with("GET /glovebox/blobs/default/a/b"));
}

#[tokio::test]
async fn an_object_that_stays_fails_the_removal() {
    let listing = "<ListBucketResult><Contents><Key>blobs/default/a/b</Key></Contents></ListBucketResult>";
    let result = "<DeleteResult><Error><Key>blobs/default/a/b</Key><Code>AccessDenied</Code></Error></DeleteResult>";
    let server = Server::play([(200, listing.into()), (200, result.into())]).await;
    let removal = server.store().await.blobs.remove_folder(&Tenant::default(), "a").await;
    assert_fails(removal, "blobs/default/a/b was not deleted: AccessDenied");
}
