//! The port for files.

use std::fs::File;
use std::io::Cursor;
use std::time::Duration;

use async_trait::async_trait;
use tokio::io::AsyncRead;

use crate::blocking::off_thread;
use crate::{ErrorKind, Result, StoreError, Tenant};

/// The headers with which a blob is to reach a browser.
pub struct DownloadHeaders {
    pub media_type: &'static str,
    /// For `Content-Disposition`.
    pub disposition: String,
}

/// A blob that is read piece by piece.
pub struct OpenBlob {
    pub size: u64,
    pub reader: Box<dyn AsyncRead + Send + Unpin>,
}

/// Bytes under keys. A read sees every write that has returned, and never a part of one.
///
/// A key is names joined by `/`. A name holds `a-z`, `0-9`, `-`, `_` and `.`, and does not begin with a dot. Any
/// other key is refused. No key is also the folder of another.
#[async_trait]
pub trait Blobs: Send + Sync {
    /// Creates or replaces.
    async fn put(&self, tenant: &Tenant, key: &str, bytes: Vec<u8>) -> Result<()>;

    async fn get(&self, tenant: &Tenant, key: &str) -> Result<Option<Vec<u8>>>;

    /// The blob as it is now, whatever is written later. A store that gives no [`link`](Self::link) must not load it whole.
    async fn open(&self, tenant: &Tenant, key: &str) -> Result<Option<OpenBlob>> {
        let opened = |bytes: Vec<u8>| OpenBlob { size: bytes.len() as u64, reader: Box::new(Cursor::new(bytes)) };
        Ok(self.get(tenant, key).await?.map(opened))
    }

    /// An empty file for bytes on their way in. It has no name, and is gone once it is closed.
    async fn scratch_file(&self) -> Result<File> {
        off_thread(|| Ok(tempfile::tempfile()?)).await
    }

    /// An address at which anyone can get the blob for `lifetime`. None from a store that serves no one itself.
    async fn link(
        &self,
        _tenant: &Tenant,
        _key: &str,
        _as: &DownloadHeaders,
        _lifetime: Duration,
    ) -> Result<Option<String>> {
        Ok(None)
    }

    /// The names of the blobs that lie directly in `folder`, in ascending order. A missing folder is empty.
    async fn names(&self, tenant: &Tenant, folder: &str) -> Result<Vec<String>>;

    /// Removes every blob whose key begins with `folder` and a `/`. A missing folder is no error.
    async fn remove_folder(&self, tenant: &Tenant, folder: &str) -> Result<()>;
}

pub(crate) fn check_blob_key(key: &str) -> Result<()> {
    let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_.".contains(&byte);
    if !key.split('/').all(|name| !name.is_empty() && !name.starts_with('.') && name.bytes().all(allowed)) {
        return Err(StoreError::new(ErrorKind::Unavailable, format!("{key:?} is no blob key")));
    }
    Ok(())
}
