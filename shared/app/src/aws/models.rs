//! The int8 models, which are too large for a function's zip.

use std::path::Path;

use glovebox_error::Result;
use glovebox_models::{Model, Models};

use super::Bucket;

/// Fills a function's models folder from `models/` in the bucket. Cheap to clone.
#[derive(Clone)]
pub struct BucketModels {
    pub(super) bucket: Bucket,
    pub models: Models,
}

impl BucketModels {
    /// Downloads those of the model's files that this instance lacks.
    ///
    /// A model that the bucket lacks too is done without, as in the embedded mode: a search says so in its notes.
    pub async fn fetch(&self, model: Model) -> Result<()> {
        for path in self.models.files(model).iter().filter(|path| !path.exists()) {
            if !self.bucket.download(&key(path), path).await? {
                tracing::warn!("the {model} is not used: the bucket lacks {}", key(path));
                break;
            }
        }
        Ok(())
    }

    /// Downloads the first set of OCR models that the bucket has. Without one, each scanned page says so.
    pub async fn fetch_ocr(&self) -> Result<()> {
        for files in self.models.ocr_layouts() {
            let mut is_whole = true;
            for path in files.paths() {
                is_whole = is_whole && (path.exists() || self.bucket.download(&key(path), path).await?);
            }
            if is_whole {
                return Ok(());
            }
        }
        tracing::warn!("scans are not read: the bucket lacks the OCR models");
        Ok(())
    }

    /// Says whether the model can be used, for the readiness check. Downloads nothing.
    pub(crate) async fn check(&self, model: Model) -> Result<String, String> {
        for path in self.models.files(model).iter() {
            let key = key(path);
            if !self.bucket.has(&key).await.map_err(|error| error.message)? {
                return Err(format!("not used: the bucket lacks {key}"));
            }
        }
        Ok("int8, from the bucket on first need".into())
    }
}

fn key(path: &Path) -> String {
    format!("models/{}", path.file_name().unwrap_or_default().display())
}
