//! The parts of the bucket that others write to: manuals, presigned uploads and the models.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use aws_sdk_s3::operation::get_object::{GetObjectError, GetObjectOutput};
use aws_sdk_s3::operation::head_object::HeadObjectError;
use aws_sdk_s3::presigning::PresigningConfig;
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_knowledge::MAX_UPLOAD_BYTES;

use super::causes;

/// Cheap to clone.
#[derive(Clone)]
pub struct Bucket {
    pub(super) client: aws_sdk_s3::Client,
    pub(super) name: String,
}

pub struct Object {
    pub bytes: Vec<u8>,
    /// The object's `x-amz-meta-groups`.
    pub groups: Option<String>,
}

/// A presigned `PUT`, which needs no other credentials.
pub struct SignedPut {
    pub url: String,
    /// The headers that the signature covers.
    pub headers: BTreeMap<String, String>,
}

impl Bucket {
    /// An object of at most [`MAX_UPLOAD_BYTES`]. A larger one is refused unread.
    pub async fn read(&self, key: &str) -> Result<Option<Object>> {
        let Some(object) = self.open(key).await? else { return Ok(None) };
        if object.content_length().is_some_and(|length| length > MAX_UPLOAD_BYTES as i64) {
            let message = format!("the file is over {} MiB", MAX_UPLOAD_BYTES >> 20);
            return Err(Error::new(ErrorKind::TooLarge, "too_large", message));
        }
        let groups = object.metadata().and_then(|metadata| metadata.get("groups")).cloned();
        let bytes = object.body.collect().await.map_err(|error| self.failed(key, &error))?.to_vec();
        Ok(Some(Object { bytes, groups }))
    }

    /// The keys that start with `prefix`, the one written last first.
    pub async fn keys(&self, prefix: &str) -> Result<Vec<String>> {
        let pages = self.client.list_objects_v2().bucket(&self.name).prefix(prefix).into_paginator().send();
        let pages = pages.try_collect().await.map_err(|error| self.failed(prefix, &error))?;
        let mut objects: Vec<_> = pages.into_iter().filter_map(|page| page.contents).flatten().collect();
        objects.sort_by_key(|object| std::cmp::Reverse(object.last_modified));
        Ok(objects.into_iter().filter_map(|object| object.key).collect())
    }

    /// Holds for `lifetime`, and only while there is no such object: S3 answers a second one with 412.
    pub async fn sign_put(&self, key: &str, lifetime: Duration) -> Result<SignedPut> {
        let config = PresigningConfig::expires_in(lifetime).map_err(|error| self.failed(key, &error))?;
        let request = self.client.put_object().bucket(&self.name).key(key).if_none_match("*").presigned(config).await;
        let request = request.map_err(|error| self.failed(key, &error))?;
        let headers = request.headers().map(|(name, value)| (name.into(), value.into())).collect();
        Ok(SignedPut { url: request.uri().into(), headers })
    }

    /// The scheme and the host of what [`sign_put`](Self::sign_put) gives.
    pub async fn origin(&self) -> Result<String> {
        let signed = self.sign_put("uploads", Duration::from_secs(1)).await?;
        Ok(signed.url.split('/').take(3).collect::<Vec<_>>().join("/"))
    }

    pub async fn has(&self, key: &str) -> Result<bool> {
        match self.client.head_object().bucket(&self.name).key(key).send().await {
            Err(error) if error.as_service_error().is_some_and(HeadObjectError::is_not_found) => Ok(false),
            found => found.map(|_| true).map_err(|error| self.failed(key, &error)),
        }
    }

    /// Writes the object to `path`, whole or not at all, and says whether there is one.
    pub(super) async fn download(&self, key: &str, path: &Path) -> Result<bool> {
        let Some(object) = self.open(key).await? else { return Ok(false) };
        let save = async {
            let folder = path.parent().unwrap_or(path);
            tokio::fs::create_dir_all(folder).await?;
            let part = tempfile::NamedTempFile::new_in(folder)?;
            let mut file = tokio::fs::File::from_std(part.reopen()?);
            tokio::io::copy_buf(&mut object.body.into_async_read(), &mut file).await?;
            part.persist(path).map_err(|failure| failure.error)
        };
        save.await.map(|_| true).map_err(|error| self.failed(key, &error))
    }

    async fn open(&self, key: &str) -> Result<Option<GetObjectOutput>> {
        match self.client.get_object().bucket(&self.name).key(key).send().await {
            Err(error) if error.as_service_error().is_some_and(GetObjectError::is_no_such_key) => Ok(None),
            found => found.map(Some).map_err(|error| self.failed(key, &error)),
        }
    }

    fn failed(&self, key: &str, error: &(dyn std::error::Error + 'static)) -> Error {
        Error::unavailable("store_unavailable", format!("s3://{}/{key}: {}", self.name, causes(error)))
    }
}
