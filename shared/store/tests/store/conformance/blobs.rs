use futures_util::future::join_all;
use glovebox_store::{Store, Tenant};
use tokio::io::AsyncReadExt;

super::on_every_back_end!(
    a_blob_is_replaced_whole,
    an_open_blob_stays_as_it_was,
    a_scratch_file_is_empty_and_its_own,
    removing_a_folder_spares_its_neighbours,
    a_folder_names_its_own_blobs_in_order,
    a_key_cannot_leave_its_tenant,
);

async fn a_blob_is_replaced_whole(store: &Store, tenant: &Tenant) {
    let port = &store.blobs;
    assert_eq!(port.get(tenant, "a/b").await.unwrap(), None);
    let write_and_read = async |n: u8| {
        port.put(tenant, "a/b", vec![n; 200_000]).await.unwrap();
        port.get(tenant, "a/b").await.unwrap().unwrap()
    };
    for bytes in join_all((0..8).map(write_and_read)).await {
        assert!(bytes == vec![bytes[0]; 200_000]);
    }
    port.put(tenant, "a/b", vec![]).await.unwrap();
    assert_eq!(port.get(tenant, "a/b").await.unwrap(), Some(vec![]));
}

async fn an_open_blob_stays_as_it_was(store: &Store, tenant: &Tenant) {
    let port = &store.blobs;
    assert!(port.open(tenant, "a/b").await.unwrap().is_none());
    port.put(tenant, "a/b", vec![1; 200_000]).await.unwrap();
    let (mut blob, mut read) = (port.open(tenant, "a/b").await.unwrap().unwrap(), Vec::new());
    port.put(tenant, "a/b", vec![2]).await.unwrap();
    blob.reader.read_to_end(&mut read).await.unwrap();
    assert!(blob.size == 200_000 && read == [1; 200_000]);
}

async fn a_scratch_file_is_empty_and_its_own(store: &Store, _: &Tenant) {
    let first = store.blobs.scratch_file().await.unwrap();
    first.set_len(7).unwrap();
    let second = store.blobs.scratch_file().await.unwrap();
    assert_eq!([first, second].map(|file| file.metadata().unwrap().len()), [7, 0]);
}

async fn removing_a_folder_spares_its_neighbours(store: &Store, tenant: &Tenant) {
    let (port, other) = (&store.blobs, &super::new_tenant());
    let blobs = [(tenant, "a/1", false), (tenant, "a/deep/2", false), (tenant, "ab/1", true), (other, "a/1", true)];
    for (tenant, key, _) in blobs {
        port.put(tenant, key, vec![1]).await.unwrap();
    }
    port.remove_folder(tenant, "a").await.unwrap();
    port.remove_folder(tenant, "a").await.unwrap();
    for (tenant, key, is_kept) in blobs {
        assert_eq!(port.get(tenant, key).await.unwrap().is_some(), is_kept, "{key}");
    }
}

async fn a_folder_names_its_own_blobs_in_order(store: &Store, tenant: &Tenant) {
    let (port, other) = (&store.blobs, &super::new_tenant());
    assert!(port.names(tenant, "a").await.unwrap().is_empty());
    for (tenant, key) in [(tenant, "a/2"), (tenant, "a/1"), (tenant, "a/deep/3"), (tenant, "ab/4"), (other, "a/5")] {
        port.put(tenant, key, vec![1]).await.unwrap();
    }
    assert_eq!(port.names(tenant, "a").await.unwrap(), ["1", "2"]);
}

async fn a_key_cannot_leave_its_tenant(store: &Store, tenant: &Tenant) {
    let (port, other) = (&store.blobs, &super::new_tenant());
    port.put(tenant, "own", vec![1]).await.unwrap();
    port.put(other, "theirs", vec![1]).await.unwrap();
    assert_eq!(port.get(tenant, "theirs").await.unwrap(), None);
    for key in [&format!("../{other}/theirs"), "", "a//b", "a\\b", "Own"] {
        assert!(port.get(tenant, key).await.is_err(), "{key}");
        assert!(port.put(tenant, key, vec![]).await.is_err(), "{key}");
        assert!(port.remove_folder(tenant, key).await.is_err(), "{key}");
    }
}
