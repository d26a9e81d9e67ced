//! Reads an int8 file, checking each row as it is read.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Cursor, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::layout::{CRC_BYTES, FORMAT_VERSION, Header, MAGIC, Shape, Tensor, floats};
use crate::error::AtPath;
use crate::{ModelError, Result};

const PREAMBLE_BYTES: usize = 16;
const MAX_HEADER_BYTES: usize = 4096;
const ROWS_PER_READ: usize = 1024;

trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

pub(crate) struct WeightFile {
    pub shape: Shape,
    path: PathBuf,
    /// Seek and read under a lock: the same on every system, and a microsecond beside a token's inference.
    /// A memory map would keep every page that was ever touched resident.
    file: Mutex<Box<dyn Source>>,
    tensors: HashMap<String, (u64, Tensor)>,
}

/// A level `q` of row `r` stands for `(q + 0.5) * steps[r]`.
pub(crate) struct Int8Matrix {
    pub steps: Vec<f32>,
    pub levels: Vec<i8>,
}

impl WeightFile {
    pub(super) fn open(path: &Path, source_sha256: &str) -> Result<Self> {
        Self::new(Box::new(File::open(path).at(path)?), path, source_sha256)
    }

    pub(crate) fn in_memory(bytes: &'static [u8]) -> Result<Self> {
        Self::new(Box::new(Cursor::new(bytes)), Path::new("the built-in model"), "")
    }

    /// Reads the header, and checks the file's origin and length.
    fn new(mut file: Box<dyn Source>, path: &Path, source_sha256: &str) -> Result<Self> {
        let damaged = |cause: &str| ModelError::damaged(path, cause);
        let mut preamble = [[0; 4]; PREAMBLE_BYTES / 4];
        file.read_exact(preamble.as_flattened_mut()).at(path)?;
        let version = u32::from_le_bytes(preamble[2]);
        let length = u32::from_le_bytes(preamble[3]) as usize;
        if preamble[..2].as_flattened() != MAGIC || length > MAX_HEADER_BYTES {
            return Err(damaged("it is not an int8 file of Glovebox"));
        }
        if version != FORMAT_VERSION {
            return Err(damaged(&format!("its format is version {version}, not {FORMAT_VERSION}")));
        }
        let mut header = vec![0; length + CRC_BYTES];
        file.read_exact(&mut header).at(path)?;
        let header = without_crc(&header)
            .and_then(|json| serde_json::from_slice::<Header>(json).ok())
            .filter(|header| header.shape.is_sound())
            .ok_or_else(|| damaged("its header cannot be read"))?;
        if header.source_sha256 != source_sha256 {
            return Err(damaged("it was made from another model"));
        }

        let mut end = (PREAMBLE_BYTES + length + CRC_BYTES) as u64;
        let mut tensors = HashMap::new();
        for tensor in header.shape.tensors() {
            let start = end;
            end += tensor.bytes();
            tensors.insert(tensor.name.clone(), (start, tensor));
        }
        let bytes = file.seek(SeekFrom::End(0)).at(path)?;
        if bytes != end {
            return Err(damaged(&format!("it has {bytes} bytes, not {end}")));
        }
        Ok(Self { shape: header.shape, path: path.to_owned(), file: Mutex::new(file), tensors })
    }

    pub(super) fn verify(&self) -> Result<()> {
        self.tensors.keys().try_for_each(|name| self.read(name, None, |_| ()))
    }

    pub(crate) fn floats(&self, name: &str) -> Result<Vec<f32>> {
        let mut values = Vec::new();
        self.read(name, None, |row| values.extend(floats(row)))?;
        Ok(values)
    }

    /// The given rows of an int8 tensor, or all of them.
    pub(crate) fn int8(&self, name: &str, rows: Option<Range<usize>>) -> Result<Int8Matrix> {
        let mut matrix = Int8Matrix { steps: Vec::new(), levels: Vec::new() };
        self.read(name, rows, |row| {
            let (step, levels) = row.split_at(4);
            matrix.steps.extend(floats(step));
            matrix.levels.extend(levels.iter().map(|level| level.cast_signed()));
        })?;
        Ok(matrix)
    }

    fn read(&self, name: &str, rows: Option<Range<usize>>, mut visit: impl FnMut(&[u8])) -> Result<()> {
        let damaged = |cause: String| ModelError::damaged(&self.path, cause);
        let (start, tensor) = self.tensors.get(name).ok_or_else(|| damaged(format!("it lacks {name}")))?;
        let rows = rows.unwrap_or(0..tensor.rows);
        if rows.end > tensor.rows {
            return Err(damaged(format!("{name} has only {} rows", tensor.rows)));
        }
        let row_bytes = tensor.row_bytes();
        let mut block = Vec::new();
        for first in rows.clone().step_by(ROWS_PER_READ) {
            block.resize(ROWS_PER_READ.min(rows.end - first) * row_bytes, 0);
            self.read_at(start + first as u64 * row_bytes as u64, &mut block)?;
            for row in block.chunks_exact(row_bytes) {
                visit(without_crc(row).ok_or_else(|| damaged(format!("a checksum in {name} is wrong")))?);
            }
        }
        Ok(())
    }

    fn read_at(&self, offset: u64, block: &mut [u8]) -> Result<()> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(block)).at(&self.path)
    }
}

/// The bytes before the CRC, if it is theirs.
fn without_crc(record: &[u8]) -> Option<&[u8]> {
    let (bytes, crc) = record.split_last_chunk()?;
    (crc32fast::hash(bytes) == u32::from_le_bytes(*crc)).then_some(bytes)
}
