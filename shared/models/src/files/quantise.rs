//! Turns an f32 checkpoint into an int8 file, one row at a time so that memory stays flat.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

use serde::Deserialize;

use super::WeightFile;
use super::layout::{Encoding, FORMAT_VERSION, Header, MAGIC, Shape, Tensor, floats};
use crate::error::AtPath;
use crate::{ModelError, Result};

const BUFFER_BYTES: usize = 1 << 20;
const ROWS_PER_REPORT: usize = 4096;

/// What is needed of a `config.json` of the `transformers` library.
#[derive(Deserialize)]
struct Config {
    model_type: String,
    architectures: Vec<String>,
    vocab_size: usize,
    hidden_size: usize,
    intermediate_size: usize,
    num_hidden_layers: usize,
    num_attention_heads: usize,
    max_position_embeddings: usize,
    pad_token_id: usize,
    layer_norm_eps: f32,
}

pub(super) fn read_shape(path: &Path) -> Result<Shape> {
    let config: Config =
        serde_json::from_slice(&fs::read(path).at(path)?).map_err(|error| ModelError::damaged(path, error))?;
    let is_roberta = config.model_type.ends_with("roberta");
    let classifier = config.architectures.iter().any(|name| name.ends_with("ForSequenceClassification"));
    Ok(Shape {
        vocabulary: config.vocab_size,
        hidden: config.hidden_size,
        intermediate: config.intermediate_size,
        layers: config.num_hidden_layers,
        heads: config.num_attention_heads,
        positions: config.max_position_embeddings,
        first_position: if is_roberta { config.pad_token_id + 1 } else { 0 },
        norm_epsilon: config.layer_norm_eps,
        classifier,
        second_type: classifier && !is_roberta,
        outputs: 0,
    })
}

/// Writes the tensors of the safetensors file `original` to `target`, and syncs it.
pub(super) fn quantise(original: &Path, header: &Header, target: &Path, report: &dyn Fn(u64, u64)) -> Result<()> {
    let mut checkpoint = Checkpoint::open(original)?;
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, File::create(target).at(target)?);
    let json = serde_json::to_vec(header).map_err(ModelError::internal)?;
    let preamble = [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &(json.len() as u32).to_le_bytes()].concat();
    output.write_all(&preamble).and_then(|()| write_with_crc(&mut output, &json)).at(target)?;

    let tensors = header.shape.tensors();
    let total = tensors.iter().map(Tensor::bytes).sum();
    let mut done = 0;
    let mut quantised = Vec::new();
    for tensor in &tensors {
        checkpoint.seek_to(tensor)?;
        let mut row = vec![0; 4 * tensor.columns];
        for index in 0..tensor.rows {
            if index % ROWS_PER_REPORT == 0 {
                report(done, total);
            }
            checkpoint.reader.read_exact(&mut row).at(original)?;
            let encoded = match tensor.encoding {
                Encoding::F32 => &row,
                Encoding::Int8 => {
                    quantise_row(&row, &mut quantised);
                    &quantised
                }
            };
            write_with_crc(&mut output, encoded).at(target)?;
            done += tensor.row_bytes() as u64;
        }
    }
    report(done, total);
    output.flush().and_then(|()| output.get_ref().sync_all()).at(target)
}

/// Quantises whatever model is in `folder` to `target`, and opens that.
pub(crate) fn quantise_unpinned(folder: &Path, target: &Path) -> Result<WeightFile> {
    let config = folder.join("config.json");
    let original = folder.join("model.safetensors");
    let header = Header { source_sha256: String::new(), shape: read_shape(&config)? };
    if !header.shape.is_sound() {
        return Err(ModelError::damaged(&config, "its sizes do not fit together"));
    }
    quantise(&original, &header, target, &|_, _| ())?;
    WeightFile::open(target, &header.source_sha256)
}

fn quantise_row(row: &[u8], output: &mut Vec<u8>) {
    let step = floats(row).fold(f32::MIN_POSITIVE, |largest, value| largest.max(value.abs())) / 128.0;
    output.clear();
    output.extend(step.to_le_bytes());
    // Shifted above zero, the cast rounds down, and saturates at the top level.
    output.extend(floats(row).map(|value| ((value / step + 128.0) as u8).wrapping_sub(128)));
}

fn write_with_crc(output: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    output.write_all(bytes)?;
    output.write_all(&crc32fast::hash(bytes).to_le_bytes())
}

/// A safetensors file: the length of an index, the index in JSON, and the tensors' bytes.
struct Checkpoint<'a> {
    path: &'a Path,
    reader: BufReader<File>,
    index: HashMap<String, Entry>,
    data_start: u64,
}

/// The defaults let the index's `__metadata__` pass as an empty entry.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    dtype: String,
    shape: Vec<usize>,
    data_offsets: [u64; 2],
}

impl<'a> Checkpoint<'a> {
    fn open(path: &'a Path) -> Result<Self> {
        let mut reader = BufReader::with_capacity(BUFFER_BYTES, File::open(path).at(path)?);
        let mut length = [0; 8];
        reader.read_exact(&mut length).at(path)?;
        let length = u64::from_le_bytes(length);
        let index =
            serde_json::from_reader(reader.by_ref().take(length)).map_err(|error| ModelError::damaged(path, error))?;
        Ok(Self { path, reader, index, data_start: length.saturating_add(8) })
    }

    fn seek_to(&mut self, tensor: &Tensor) -> Result<()> {
        // A checkpoint with a head keeps its encoder under the architecture's name.
        let prefixed = ["", "bert.", "roberta."].map(|prefix| format!("{prefix}{}", tensor.name));
        // BERT has the same head as RoBERTa, under other names.
        let in_bert = tensor.name.replace("classifier.dense", "bert.pooler.dense").replace(".out_proj", "");
        let entry = (prefixed.iter().chain([&in_bert]))
            .find_map(|name| self.index.get(name))
            .filter(|entry| entry.dtype == "F32" && entry.shape.last() == Some(&tensor.columns))
            .filter(|entry| entry.shape.iter().product::<usize>() >= tensor.rows * tensor.columns)
            .ok_or_else(|| ModelError::damaged(self.path, format!("it has no fitting tensor {}", tensor.name)))?;
        self.reader.seek(SeekFrom::Start(self.data_start.saturating_add(entry.data_offsets[0]))).at(self.path)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// The tests on the real models reuse int8 files that are already there, so this one covers the writing.
    #[test]
    fn a_checkpoint_of_another_shape_comes_back_within_half_a_step() {
        let folder = tempfile::tempdir().unwrap();
        let [config, original, target] = ["config", "original", "target"].map(|name| folder.path().join(name));
        let settings = json!({
            "model_type": "xlm-roberta", "architectures": ["XLMRobertaForSequenceClassification"], "vocab_size": 1500,
            "hidden_size": 6, "intermediate_size": 10, "num_hidden_layers": 2, "num_attention_heads": 3,
            "max_position_embeddings": 9, "pad_token_id": 1, "layer_norm_eps": 1e-5,
        });
        fs::write(&config, settings.to_string()).unwrap();
        let shape = read_shape(&config).unwrap();
        assert_eq!((shape.first_position, shape.classifier), (2, true));

        let values = |tensor: &Tensor| -> Vec<f32> {
            (0..tensor.rows * tensor.columns).map(|index| ((index * tensor.name.len()) as f32).sin()).collect()
        };
        let mut index = json!({ "__metadata__": { "format": "pt" } });
        let mut data = Vec::new();
        for tensor in shape.tensors().iter().rev() {
            let start = data.len();
            data.extend(values(tensor).into_iter().flat_map(f32::to_le_bytes));
            index[format!("roberta.{}", tensor.name)] =
                json!({ "dtype": "F32", "shape": [tensor.rows, tensor.columns], "data_offsets": [start, data.len()] });
        }
        let index = index.to_string();
        fs::write(&original, [&(index.len() as u64).to_le_bytes(), index.as_bytes(), &data].concat()).unwrap();

        quantise(&original, &Header { source_sha256: "sum".into(), shape }, &target, &|_, _| ()).unwrap();

        let file = WeightFile::open(&target, "sum").unwrap();
        for tensor in file.shape.tensors() {
            if tensor.encoding == Encoding::F32 {
                assert_eq!(file.floats(&tensor.name).unwrap(), values(&tensor));
                continue;
            }
            let matrix = file.int8(&tensor.name, None).unwrap();
            for (index, value) in values(&tensor).into_iter().enumerate() {
                let level = matrix.levels[index];
                let step = matrix.steps[index / tensor.columns];
                assert!(step <= 1.0 / 128.0);
                assert!(((f32::from(level) + 0.5) * step - value).abs() <= 0.501 * step);
                assert!(((f32::from(level >> 1) + 0.5) * 2.0 * step - value).abs() <= 1.001 * step);
            }
        }
    }
}
