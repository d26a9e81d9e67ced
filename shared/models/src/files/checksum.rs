//! Compares a file with its pin.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::error::AtPath;
use crate::model::PinnedFile;
use crate::{ModelError, Result};

impl PinnedFile {
    pub(super) fn check_size(&self, path: &Path) -> Result<()> {
        match path.metadata().at(path)?.len() {
            bytes if bytes == self.bytes => Ok(()),
            bytes => Err(ModelError::damaged(path, format!("it has {bytes} bytes, not {}", self.bytes))),
        }
    }

    pub(super) fn check(&self, path: &Path) -> Result<()> {
        self.check_size(path)?;
        let mut reader = BufReader::with_capacity(1 << 18, File::open(path).at(path)?);
        let mut hasher = Sha256::new();
        while let block @ [_, ..] = reader.fill_buf().at(path)? {
            hasher.update(block);
            let length = block.len();
            reader.consume(length);
        }
        match hex::encode(hasher.finalize()) {
            sum if sum == self.sha256 => Ok(()),
            sum => Err(ModelError::damaged(path, format!("its SHA-256 is {sum}, not {}", self.sha256))),
        }
    }
}
