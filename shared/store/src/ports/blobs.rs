use async_trait::async_trait;

use crate::{Result, Tenant};

/// Bytes under keys. A read sees every write that has returned, and never a part of one.
///
/// A key is names joined by `/`. A name holds `a-z`, `0-9`, `-`, `_` and `.`, and does not begin with a dot. Any
/// other key is refused. No key is also the folder of another.
#[async_trait]
pub trait Blobs: Send + Sync {
    /// Creates or replaces.
    async fn put(&self, tenant: &Tenant, key: &str, bytes: Vec<u8>) -> Result<()>;

    async fn get(&self, tenant: &Tenant, key: &str) -> Result<Option<Vec<u8>>>;

    /// Removes every blob whose key begins with `folder` and a `/`. There may be none.
    async fn remove_folder(&self, tenant: &Tenant, folder: &str) -> Result<()>;
}
