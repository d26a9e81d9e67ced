//! Runs the encoder on any BERT-like model, so that `glovebox bench` can time it beside another runtime.

use std::path::Path;

use super::encoder::Encoder;
use super::tokenizer::Sequence;
use super::{Kernel, mean, unit};
use crate::files::quantise_unpinned;
use crate::{ModelError, Result};

/// A BERT-like embedder that takes token ids. Its calls block, and use all cores.
pub struct BenchmarkEncoder {
    encoder: Encoder,
    kernel: Kernel,
}

impl BenchmarkEncoder {
    /// Quantises `config.json` and `model.safetensors` of `folder` into the file `scratch`, and loads that.
    pub fn load(folder: &Path, scratch: &Path) -> Result<Self> {
        let file = quantise_unpinned(folder, scratch)?;
        let kernel = Kernel::best(&file.shape);
        Ok(Self { encoder: Encoder::load(kernel, file.into(), None)?, kernel })
    }

    /// Names the code that does the arithmetic on this processor.
    pub fn kernel(&self) -> String {
        self.kernel.name()
    }

    /// The mean of the tokens' states, of unit length.
    pub fn embed(&self, ids: &[u32]) -> Result<Vec<f32>> {
        if ids.is_empty() {
            return Err(ModelError::internal("there are no tokens to embed"));
        }
        let sequence = [Sequence { ids: ids.to_vec(), second: ids.len() }];
        let states = rayon::scope(|_| self.encoder.forward(&sequence))?;
        Ok(unit(mean(&states.concat(), self.encoder.width())))
    }
}
