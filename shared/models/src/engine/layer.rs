//! One layer of the encoder, shared among the threads by rows and by heads.

use std::ops::Range;

use rayon::prelude::*;
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{Gelu, Normalize, NormalizeOptions, Sum, SumSquareSub};

use super::adapter::Adapter;
use super::attention::attend;
use super::linear::{Activations, Linear};
use super::{Kernel, TILE_ROWS, add};
use crate::Result;
use crate::files::{Shape, WeightFile};

/// This many rows stay in a core's own cache all through the feed-forward.
const MAX_ROWS: usize = 32;

pub(super) struct Layer {
    kernel: Kernel,
    query: Linear,
    key: Linear,
    value: Linear,
    attention_output: Linear,
    attention_norm: Norm,
    expand: Linear,
    contract: Linear,
    output_norm: Norm,
}

impl Layer {
    pub(super) fn load(kernel: Kernel, file: &WeightFile, adapter: Option<&Adapter>, index: usize) -> Result<Self> {
        let linear = |part: &str| Linear::load(kernel, file, adapter, &format!("encoder.layer.{index}.{part}"));
        let norm = |part: &str| Norm::load(file, &format!("encoder.layer.{index}.{part}"));
        Ok(Self {
            kernel,
            query: linear("attention.self.query")?,
            key: linear("attention.self.key")?,
            value: linear("attention.self.value")?,
            attention_output: linear("attention.output.dense")?,
            attention_norm: norm("attention.output.LayerNorm")?,
            expand: linear("intermediate.dense")?,
            contract: linear("output.dense")?,
            output_norm: norm("output.LayerNorm")?,
        })
    }

    /// `spans` says where each sequence lies in `states`.
    pub(super) fn apply(&self, shape: &Shape, states: &mut [f32], spans: &[Range<usize>]) -> Result<()> {
        let width = shape.hidden;
        let matrices = self.project([&self.query, &self.key, &self.value], states, width)?;
        let mut context = Vec::with_capacity(states.len());
        for span in spans {
            attend(shape, matrices.each_ref().map(|matrix| &matrix[span.clone()]), &mut context);
        }
        let share = share(states, width);
        let shares = states.par_chunks_mut(share).zip(context.par_chunks_mut(share));
        shares.try_for_each(|(states, context)| self.feed_forward(shape, states, context))
    }

    fn project(&self, linears: [&Linear; 3], states: &[f32], width: usize) -> Result<[Vec<f32>; 3]> {
        let share = share(states, width);
        let inputs: Vec<_> = states.chunks(share).map(|rows| Activations::quantise(self.kernel, rows, width)).collect();
        let mut outputs = linears.map(|_| vec![0.0; states.len()]);
        outputs.par_iter_mut().zip(&linears[..]).try_for_each(|(output, linear)| {
            output.par_chunks_mut(share).zip(&inputs).try_for_each(|(output, input)| linear.apply(input, output))
        })?;
        Ok(outputs)
    }

    /// All that follows attention, which each token does by itself. `context` is reused as scratch space.
    fn feed_forward(&self, shape: &Shape, states: &mut [f32], context: &mut [f32]) -> Result<()> {
        let quantise = |values: &[f32], width| Activations::quantise(self.kernel, values, width);
        self.attention_output.apply(&quantise(context, shape.hidden), context)?;
        add(states, context);
        self.attention_norm.apply(states);

        let mut expanded = vec![0.0; states.len() / shape.hidden * shape.intermediate];
        self.expand.apply(&quantise(states, shape.hidden), &mut expanded)?;
        Gelu {}.map_mut(&mut expanded);
        self.contract.apply(&quantise(&expanded, shape.intermediate), context)?;
        add(states, context);
        self.output_norm.apply(states);
        Ok(())
    }
}

/// How many values of `states` a thread takes at once: whole rows, in equal shares for all threads.
fn share(states: &[f32], width: usize) -> usize {
    let rows = states.len() / width;
    let shares = rows.div_ceil(MAX_ROWS).next_multiple_of(rayon::current_num_threads());
    rows.div_ceil(shares).next_multiple_of(TILE_ROWS) * width
}

pub(super) struct Norm {
    scale: Vec<f32>,
    bias: Vec<f32>,
    epsilon: f32,
}

impl Norm {
    pub(super) fn load(file: &WeightFile, name: &str) -> Result<Self> {
        let scale = file.floats(&format!("{name}.weight"))?;
        let bias = file.floats(&format!("{name}.bias"))?;
        Ok(Self { scale, bias, epsilon: file.shape.norm_epsilon })
    }

    pub(super) fn apply(&self, states: &mut [f32]) {
        let width = self.scale.len();
        for state in states.chunks_exact_mut(width) {
            let mean = Sum::new(state).dispatch() / width as f32;
            let variance = SumSquareSub::new(state, mean).dispatch() / width as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + self.epsilon).sqrt().recip(),
                element_scale: Some(&self.scale),
                bias: 0.0,
                element_bias: Some(&self.bias),
            };
            Normalize::new_mut(state, options).dispatch();
        }
    }
}
