//! Runs one ONNX model on grey images.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use rten::{Model, ModelOptions, RunOptions, ThreadPool, op_registry};
use rten_tensor::NdTensor;
use rten_tensor::prelude::*;

use crate::{GreyImage, OcrError};

/// With 0, rayon takes all cores, or `RAYON_NUM_THREADS`.
pub(crate) static THREADS: LazyLock<Arc<ThreadPool>> = LazyLock::new(|| Arc::new(ThreadPool::with_num_threads(0)));

pub(crate) struct Network(Model);

impl Network {
    pub(crate) fn load(path: &Path) -> Result<Self, OcrError> {
        // Only these are linked. The last row is for exports with a newer operator set.
        #[rustfmt::skip]
        let operators = op_registry!(
            Add, AveragePool, BatchNormalization, Concat, Conv, ConvTranspose, Div, Erf, GlobalAveragePool, HardSigmoid,
            Identity, MatMul, MaxPool, Mul, Pow, ReduceMean, Relu, Reshape, Resize, Shape, Sigmoid, Slice, Softmax,
            Sqrt, Squeeze, Sub, Transpose, Unsqueeze,
            Cast, Clip, Expand, Flatten, Gather, Gelu, HardSwish, LayerNormalization, Pad, Split
        );
        let model = ModelOptions::with_ops(operators).prepack_weights(true).load_file(path);
        model.map(Self).map_err(|error| OcrError::load(path, error))
    }

    pub(crate) fn metadata(&self, name: &str) -> Option<&str> {
        self.0.metadata().get(name)
    }

    /// Scales the images to this size. Gives the output's shape and values.
    pub(crate) fn run<const N: usize>(
        &self,
        images: &[&GreyImage],
        width: usize,
        height: usize,
    ) -> Result<([usize; N], Vec<f32>), OcrError> {
        let channels: Vec<_> = images.iter().map(|image| image.scaled(width, height).repeat(3)).collect();
        let input = NdTensor::from_data([images.len(), 3, height, width], channels.concat());
        let options = RunOptions::default().with_thread_pool(Some(THREADS.clone()));
        let output = self.0.run_one(input.into(), Some(options)).map_err(OcrError::inference)?;
        let output: NdTensor<f32, N> = output.try_into().map_err(OcrError::inference)?;
        Ok((output.shape(), output.into_data()))
    }
}
