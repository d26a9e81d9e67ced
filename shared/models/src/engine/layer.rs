//! One layer of the encoder, shared among the threads by rows and by heads.

use std::ops::Range;

use rayon::prelude::*;
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{Gelu, Normalize, NormalizeOptions, Sum, SumSquareSub};

use super::attention::attend;
use super::linear::{Activations, Linear};
use super::{Kernel, TILE_ROWS, add};
use crate::Result;
use crate::files::{Shape, WeightFile};

/// This many rows stay in a core's own cache all through the feed-forward.
const MAX_ROWS: usize = 32;

/// Which tokens' final states are wanted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum States {
    All,
    /// Only the first of each sequence, which saves most of the last layer.
    First,
}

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
    pub(super) fn load(kernel: Kernel, file: &WeightFile, index: usize) -> Result<Self> {
        let linear = |part: &str| Linear::load(kernel, file, &format!("encoder.layer.{index}.{part}"));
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

    /// `spans` says where each sequence lies in `states`; the result has the same form.
    pub(super) fn apply(
        &self,
        shape: &Shape,
        mut states: Vec<f32>,
        spans: &[Range<usize>],
        wanted: States,
    ) -> Result<(Vec<f32>, Vec<Range<usize>>)> {
        let width = shape.hidden;
        let mut kept = spans.to_vec();
        let [queries, keys, values] = match wanted {
            States::All => self.project([&self.query, &self.key, &self.value], &states, width)?,
            States::First => {
                let [keys, values] = self.project([&self.key, &self.value], &states, width)?;
                states = spans.iter().flat_map(|span| &states[span.start..][..width]).copied().collect();
                kept = (0..spans.len()).map(|index| index * width..(index + 1) * width).collect();
                let [queries] = self.project([&self.query], &states, width)?;
                [queries, keys, values]
            }
        };
        let mut context = Vec::with_capacity(queries.len());
        for (kept, span) in kept.iter().zip(spans) {
            let matrices = [&queries[kept.clone()], &keys[span.clone()], &values[span.clone()]];
            attend(self.kernel, shape, matrices, &mut context)?;
        }
        let share = share(&states, width);
        let shares = states.par_chunks_mut(share).zip(context.par_chunks_mut(share));
        shares.try_for_each(|(states, context)| self.feed_forward(shape, states, context))?;
        Ok((states, kept))
    }

    fn project<const N: usize>(&self, linears: [&Linear; N], states: &[f32], width: usize) -> Result<[Vec<f32>; N]> {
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
