//! Blobs as objects under `blobs/<tenant>/`. The rest of the bucket is left to others.

use std::error::Error;
use std::time::Duration;

use async_trait::async_trait;
use aws_config::SdkConfig;
use aws_sdk_s3::Client;
use aws_sdk_s3::presigning::PresigningConfig;
use aws_sdk_s3::types::{Delete, Object, ObjectIdentifier};

use super::failure::{failed, unavailable};
use super::sdk::{S3_LIMIT, s3_client};
use crate::{Blobs, DownloadHeaders, Result, StoreError, Tenant, check_blob_key};

pub(super) struct Bucket(Option<(Client, String)>);

impl Bucket {
    pub(super) fn new(name: Option<String>, config: &SdkConfig) -> Self {
        Self(name.map(|name| (s3_client(config), name)))
    }

    fn client_and_name(&self) -> Result<&(Client, String)> {
        self.0.as_ref().ok_or_else(|| unavailable("S3", "no bucket is set"))
    }

    /// Takes a page of a listing, which is as much as one request may delete.
    async fn delete(&self, objects: &[Object]) -> Result<()> {
        let (client, bucket) = self.client_and_name()?;
        let identifier = |object: &Object| ObjectIdentifier::builder().set_key(object.key.clone()).build();
        let delete = objects.iter().map(identifier).collect::<std::result::Result<_, _>>();
        let delete = delete.and_then(|objects| Delete::builder().set_objects(Some(objects)).quiet(true).build());
        let request = client.delete_objects().bucket(bucket).delete(delete.map_err(s3_failed)?);
        // The reply is a success even if every object stayed.
        let reply = request.send().await.map_err(s3_failed)?;
        let Some(error) = reply.errors().first() else { return Ok(()) };
        let [key, code] = [error.key(), error.code()].map(Option::unwrap_or_default);
        Err(unavailable("S3", format!("{key} was not deleted: {code}")))
    }
}

#[async_trait]
impl Blobs for Bucket {
    async fn put(&self, tenant: &Tenant, key: &str, bytes: Vec<u8>) -> Result<()> {
        let (client, bucket) = self.client_and_name()?;
        let request = client.put_object().bucket(bucket).key(object_key(tenant, key)?).body(bytes.into());
        request.send().await.map(drop).map_err(s3_failed)
    }

    async fn get(&self, tenant: &Tenant, key: &str) -> Result<Option<Vec<u8>>> {
        let (client, bucket) = self.client_and_name()?;
        let object = match client.get_object().bucket(bucket).key(object_key(tenant, key)?).send().await {
            Err(error) if error.as_service_error().is_some_and(|error| error.is_no_such_key()) => return Ok(None),
            reply => reply.map_err(s3_failed)?,
        };
        // The client's time limit ends with the reply's headers.
        let body = tokio::time::timeout(S3_LIMIT, object.body.collect()).await.map_err(s3_failed)?;
        Ok(Some(body.map_err(s3_failed)?.to_vec()))
    }

    async fn link(
        &self,
        tenant: &Tenant,
        key: &str,
        delivery: &DownloadHeaders,
        lifetime: Duration,
    ) -> Result<Option<String>> {
        let (client, bucket) = self.client_and_name()?;
        let request = client.get_object().bucket(bucket).key(object_key(tenant, key)?);
        let request =
            request.response_content_type(delivery.media_type).response_content_disposition(&delivery.disposition);
        let signed = request.presigned(PresigningConfig::expires_in(lifetime).map_err(s3_failed)?).await;
        Ok(Some(signed.map_err(s3_failed)?.uri().into()))
    }

    async fn names(&self, tenant: &Tenant, folder: &str) -> Result<Vec<String>> {
        let (client, bucket) = self.client_and_name()?;
        let prefix = object_key(tenant, folder)? + "/";
        let pages = client.list_objects_v2().bucket(bucket).prefix(&prefix).delimiter("/").into_paginator().send();
        let pages = pages.try_collect().await.map_err(s3_failed)?;
        let keys = pages.iter().flat_map(|page| page.contents()).filter_map(Object::key);
        Ok(keys.filter_map(|key| key.strip_prefix(&prefix)).map(str::to_owned).collect())
    }

    async fn remove_folder(&self, tenant: &Tenant, folder: &str) -> Result<()> {
        let (client, bucket) = self.client_and_name()?;
        let prefix = object_key(tenant, folder)? + "/";
        let mut pages = client.list_objects_v2().bucket(bucket).prefix(prefix).into_paginator().send();
        while let Some(page) = pages.try_next().await.map_err(s3_failed)? {
            if !page.contents().is_empty() {
                self.delete(page.contents()).await?;
            }
        }
        Ok(())
    }
}

fn object_key(tenant: &Tenant, key: &str) -> Result<String> {
    check_blob_key(key).map(|()| format!("blobs/{tenant}/{key}"))
}

fn s3_failed(error: impl Error + 'static) -> StoreError {
    failed("S3", &error)
}
