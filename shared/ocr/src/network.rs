//! Runs one ONNX model on a grey image.

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use rten::{Model, ModelOptions, RunOptions, ThreadPool, op_registry};
use rten_onnx::onnx::{GraphProto, ModelProto, ValueInfoProto};
use rten_tensor::NdTensor;
use rten_tensor::prelude::*;

use crate::trunk::{self, FeatureMap, Trunk};
use crate::{GreyImage, OcrError};

/// With 0, rayon takes all cores, or `RAYON_NUM_THREADS`.
pub(crate) static THREADS: LazyLock<Arc<ThreadPool>> = LazyLock::new(|| Arc::new(ThreadPool::with_num_threads(0)));

pub(crate) struct Network {
    trunk: Trunk,
    rest: Model,
}

impl Network {
    pub(crate) fn load(path: &Path) -> Result<Self, OcrError> {
        let load = || -> Result<Self, Box<dyn Error>> {
            let mut model = ModelProto::parse_file(File::open(path)?)?;
            let graph = model.graph.as_mut().ok_or("it is no ONNX model")?;
            let trunk = trunk::split_off(graph);
            keep_last_product_packed(graph);
            Ok(Self { trunk, rest: options().load(model.write_buf()?)? })
        };
        load().map_err(|error| OcrError::load(path, error))
    }

    pub(crate) fn metadata(&self, name: &str) -> Option<&str> {
        self.rest.metadata().get(name)
    }

    /// Scales the image to this size. Gives the output's shape and values.
    pub(crate) fn run<const N: usize>(
        &self,
        image: &GreyImage,
        width: usize,
        height: usize,
    ) -> Result<([usize; N], Vec<f32>), OcrError> {
        let colours: Vec<[f32; 3]> = image.scaled(width, height).into_iter().map(|grey| [grey; 3]).collect();
        let input = FeatureMap { shape: [height, width, 3], values: colours.into_flattened() };
        let features = THREADS.run(|| self.trunk.run(input));
        let FeatureMap { shape, values } = features.ok_or_else(|| OcrError::inference("its layers do not fit"))?;
        let features = NdTensor::from_data([1, shape[0], shape[1], shape[2]], values);
        let features = features.permuted([0, 3, 1, 2]).to_tensor();
        let options = RunOptions::default().with_thread_pool(Some(THREADS.clone()));
        let output = self.rest.run_one(features.into(), Some(options)).map_err(OcrError::inference)?;
        let output: NdTensor<f32, N> = output.try_into().map_err(OcrError::inference)?;
        Ok((output.shape(), output.into_data()))
    }
}

fn options() -> ModelOptions {
    // Only these are linked. The last row is for exports with a newer operator set.
    #[rustfmt::skip]
    let operators = op_registry!(
        Add, AveragePool, BatchNormalization, Concat, Conv, ConvTranspose, Div, Erf, GlobalAveragePool, HardSigmoid,
        Identity, MatMul, MaxPool, Mul, Pow, ReduceMean, Relu, Reshape, Resize, Shape, Sigmoid, Slice, Softmax,
        Sqrt, Squeeze, Sub, Transpose, Unsqueeze,
        Cast, Clip, Expand, Flatten, Gather, Gelu, HardSwish, LayerNormalization, Pad, Split
    );
    let mut options = ModelOptions::with_ops(operators);
    options.prepack_weights(true);
    options
}

/// `rten` fuses a transposition into the product after it, and then packs that product's weights on every run. It
/// leaves alone a value that is an output of the graph.
fn keep_last_product_packed(graph: &mut GraphProto) {
    let product = graph.node.iter().rfind(|node| node.op_type.as_deref() == Some("MatMul"));
    let name = product.and_then(|node| node.input.first());
    graph.output.extend(name.map(|name| ValueInfoProto { name: Some(name.clone()), r#type: None }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs the OCR models: .ci/run runs it"]
    fn with_ocr_models_the_trunk_computes_what_rten_does() {
        fn check<const N: usize>(name: &str, width: usize, height: usize) {
            let path = Path::new(&std::env::var_os("GLOVEBOX_TEST_OCR_MODELS").unwrap()).join(name);
            let mut file = Vec::new();
            let packed = &include_bytes!("../tests/fixtures/page.pgm.gz")[..];
            std::io::copy(&mut flate2::read::GzDecoder::new(packed), &mut file).unwrap();
            let area = crate::PixelBox { left: 50, top: 115, right: 50 + width, bottom: 115 + height };
            let image = GreyImage::from_pgm(&file).unwrap().crop(area);

            let network = Network::load(&path).unwrap();
            assert!(network.trunk.len() > 80, "{name}: {} steps", network.trunk.len());
            let (_, own) = network.run::<N>(&image, width, height).unwrap();
            let input = NdTensor::from_data([1, 3, height, width], image.scaled(width, height).repeat(3));
            let expected = options().load_file(path).unwrap().run_one(input.into(), None).unwrap();
            let expected = NdTensor::<f32, N>::try_from(expected).unwrap().into_data();
            assert!(own.len() == expected.len() && expected.iter().any(|&value| value > 0.9), "{name}");
            assert!(own.iter().zip(expected).all(|(own, expected)| (own - expected).abs() < 1e-3), "{name}");
        }
        check::<4>("PP-OCRv6_det_small.onnx", 224, 96);
        check::<3>("PP-OCRv6_rec_small.onnx", 216, 48);
    }
}
