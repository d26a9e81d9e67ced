//! Keeps uploads on disk while they arrive, so that neither many clients nor slow ones fill the memory.

use std::io::SeekFrom;
use std::sync::Arc;

use glovebox_error::Error;
use glovebox_knowledge::{Address, Job, MAX_UPLOAD_BYTES, Manuals, Upload};
use glovebox_store::{StoreError, Tenant};
use tokio::fs::File;
use tokio::io::{AsyncReadExt, AsyncSeekExt, AsyncWriteExt};
use tokio::sync::Semaphore;

use crate::http::{Field, Permit, PermitPool, Result};

/// Bounds the disk space and the open files that uploads take.
const MAX_UPLOADS: usize = 32;

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct Spool {
    manuals: Manuals,
    uploads: PermitPool,
    /// In bytes. A file is in memory whole only while it is checked and stored, and all share the room of the largest.
    memory: Arc<Semaphore>,
}

/// An upload whose bytes are on disk.
pub(crate) struct Spooled {
    pub upload: Upload,
    file: File,
    _permit: Permit,
}

impl Spool {
    pub(crate) fn new(manuals: Manuals) -> Self {
        let memory = Arc::new(Semaphore::new(MAX_UPLOAD_BYTES));
        Self { manuals, uploads: PermitPool::new(MAX_UPLOADS, "uploads"), memory }
    }

    pub(crate) async fn receive(&self, name: String, mut field: Field<'_>) -> Result<Spooled> {
        let permit = self.uploads.take()?;
        let mut file = File::from_std(self.manuals.scratch_file().await?);
        while let Some(bytes) = field.step().await? {
            file.write_all(&bytes).await.map_err(StoreError::from)?;
        }
        file.flush().await.map_err(StoreError::from)?;
        Ok(Spooled { upload: Upload { name, ..Upload::default() }, file, _permit: permit })
    }

    pub(crate) async fn fetch(&self, address: Address) -> Result<Spooled> {
        let permit = self.uploads.take()?;
        let mut file = self.manuals.scratch_file().await?;
        let fetched = tokio::task::spawn_blocking(move || {
            let upload = address.fetch_public(&mut file)?;
            Ok(Spooled { upload, file: File::from_std(file), _permit: permit })
        });
        fetched.await.map_err(Error::internal)?
    }

    pub(crate) async fn submit(&self, tenant: &Tenant, Spooled { upload, mut file, _permit }: Spooled) -> Result<Job> {
        let size = file.stream_position().await.map_err(StoreError::from)? as usize;
        let _room = self.memory.acquire_many(size.min(MAX_UPLOAD_BYTES) as u32).await.map_err(Error::internal)?;
        let mut bytes = Vec::with_capacity(size);
        file.seek(SeekFrom::Start(0)).await.map_err(StoreError::from)?;
        file.read_to_end(&mut bytes).await.map_err(StoreError::from)?;
        // Frees the disk space for the stored copy.
        drop(file);
        Ok(self.manuals.submit(tenant, Upload { bytes, ..upload }).await?)
    }
}
