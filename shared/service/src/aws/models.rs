//! The int8 models, which are too large for a function's zip.

use std::path::Path;

use glovebox_knowledge::Result;
use glovebox_models::{Model, Models};

use super::Bucket;
use crate::Check;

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

    /// Whether the bucket has the model. Downloads nothing.
    pub(crate) async fn check(&self, model: Model) -> Check {
        for key in self.models.files(model).iter().map(|path| key(path)) {
            match self.bucket.has(&key).await {
                Ok(true) => {}
                Ok(false) => return Check { ok: false, detail: format!("not used: the bucket lacks {key}") },
                Err(error) => return Check { ok: false, detail: error.message },
            }
        }
        Check { ok: true, detail: "int8, from the bucket on first need".into() }
    }
}

fn key(path: &Path) -> String {
    format!("models/{}", path.file_name().unwrap_or_default().display())
}
