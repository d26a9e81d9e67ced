//! A convolution with its bias and its activation, on the widest vectors that the processor has.
#![allow(clippy::needless_range_loop, reason = "closures would not be compiled for the dispatched instruction set")]

use rayon::prelude::*;
use rten_simd::ops::{BitOps, NumOps};
use rten_simd::{Isa, SimdOp, SimdUnaryOp};
use rten_vecmath::Gelu;

use super::map::{FeatureMap, Spare, Window};

/// The most values that a vector holds.
const MAX_LANES: usize = 16;
/// The output pixels of one task. Their inputs stay in the cache while all weights pass.
const BLOCK: usize = 96;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Activation {
    None,
    Relu,
    Gelu,
}

pub(super) struct Convolution {
    window: Window,
    inputs: usize,
    outputs: usize,
    /// Each output channel then sees only its own input channel.
    is_depthwise: bool,
    /// The outputs that are computed together.
    panel: usize,
    /// From `start` on, which is aligned to a cache line: by panel, tap, input channel and output channel.
    weights: Vec<f32>,
    start: usize,
    bias: Vec<f32>,
    activation: Activation,
}

struct Lanes;

impl SimdOp for Lanes {
    type Output = usize;

    fn eval<I: Isa>(self, isa: I) -> usize {
        isa.f32().len()
    }
}

impl Convolution {
    /// `weights` are in ONNX's order: by output channel, input channel and tap. `bias` has a value for each output.
    pub(super) fn new(
        window: Window,
        groups: usize,
        weights: &[f32],
        bias: Vec<f32>,
        activation: Activation,
    ) -> Option<Self> {
        Self::for_lanes(Lanes.dispatch(), window, groups, weights, bias, activation)
    }

    fn for_lanes(
        lanes: usize,
        window: Window,
        groups: usize,
        weights: &[f32],
        mut bias: Vec<f32>,
        activation: Activation,
    ) -> Option<Self> {
        let outputs = bias.len();
        let taps = window.size[0] * window.size[1];
        let depth = weights.len().checked_div(outputs * taps).filter(|&depth| depth > 0)?;
        let is_depthwise = groups > 1;
        if is_depthwise && (groups != outputs || depth != 1 || !outputs.is_multiple_of(MAX_LANES)) {
            return None;
        }
        let panel = if is_depthwise { outputs } else { lanes * outputs.div_ceil(lanes).min(3) };
        bias.resize(outputs.next_multiple_of(panel), 0.0);
        let mut packed = vec![0.0; bias.len() * taps * depth + MAX_LANES];
        let start = packed.as_ptr().align_offset(4 * MAX_LANES).min(MAX_LANES);
        for (output, weights) in weights.chunks_exact(depth * taps).enumerate().take(outputs) {
            for (index, &weight) in weights.iter().enumerate() {
                let row = (output / panel * taps + index % taps) * depth + index / taps;
                packed[start + row * panel + output % panel] = weight;
            }
        }
        let inputs = depth * groups;
        Some(Self { window, inputs, outputs, is_depthwise, panel, weights: packed, start, bias, activation })
    }

    pub(super) fn apply(&self, input: &FeatureMap, spare: &mut Spare) -> Option<FeatureMap> {
        self.apply_by(|block| block.dispatch(), input, spare)
    }

    fn apply_by(&self, compute: fn(Block), input: &FeatureMap, spare: &mut Spare) -> Option<FeatureMap> {
        let padded = input.padded(self.window, 0.0, spare);
        let input = padded.as_ref().unwrap_or(input);
        let [height, width] = self.window.places(input).filter(|_| input.shape[2] == self.inputs)?;
        let [down, across] = self.window.stride;
        let mut output = spare.map([height, width, self.outputs]);
        output.values.par_chunks_mut(BLOCK * self.outputs).enumerate().for_each(|(block, output)| {
            // Past the last pixel, that pixel is computed again and not stored.
            let corners = std::array::from_fn(|index| {
                let pixel = (block * BLOCK + index).min(height * width - 1);
                (pixel / width * down * input.shape[1] + pixel % width * across) * self.inputs
            });
            compute(Block { convolution: self, input, corners, output });
            if self.activation == Activation::Gelu {
                Gelu {}.map_mut(output);
            }
        });
        padded.into_iter().for_each(|map| spare.keep(map));
        Some(output)
    }

    /// The least value of an output.
    fn floor(&self) -> f32 {
        if self.activation == Activation::Relu { 0.0 } else { f32::MIN }
    }
}

struct Block<'a> {
    convolution: &'a Convolution,
    input: &'a FeatureMap,
    /// For each output pixel, where its window starts in the input.
    corners: [usize; BLOCK],
    output: &'a mut [f32],
}

impl SimdOp for Block<'_> {
    type Output = ();

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) {
        let lanes = isa.f32().len();
        // The sums of a tile must fit into the registers: AVX-512 has 32, and AVX2 has 16.
        match self.convolution.panel / lanes {
            _ if self.convolution.is_depthwise => self.depthwise::<I, 4>(isa),
            1 => self.dense::<I, 8, 1>(isa),
            2 if lanes == MAX_LANES => self.dense::<I, 8, 2>(isa),
            2 => self.dense::<I, 4, 2>(isa),
            _ if lanes == MAX_LANES => self.dense::<I, 8, 3>(isa),
            _ => self.dense::<I, 4, 3>(isa),
        }
    }
}

impl Block<'_> {
    /// Works on tiles of `PIXELS` pixels by `VECTORS` vectors of output channels.
    #[inline(always)]
    fn dense<I: Isa, const PIXELS: usize, const VECTORS: usize>(self, isa: I) {
        let ops = isa.f32();
        let lanes = ops.len();
        let &Convolution { window, inputs, outputs, start, ref weights, ref bias, .. } = self.convolution;
        let panel = VECTORS * lanes;
        let floor = ops.splat(self.convolution.floor());
        // One row of the window is one run of the input.
        let run = window.size[1] * inputs;
        for first in (0..outputs).step_by(panel) {
            let weights = &weights[start + first * window.size[0] * run..];
            for (corners, output) in self.corners.chunks_exact(PIXELS).zip(self.output.chunks_mut(PIXELS * outputs)) {
                let mut sums = [ops.load_many::<VECTORS>(&bias[first..]); PIXELS];
                for row in 0..window.size[0] {
                    let mut runs = [&self.input.values[..run]; PIXELS];
                    for pixel in 0..PIXELS {
                        runs[pixel] = &self.input.values[corners[pixel] + row * self.input.shape[1] * inputs..][..run];
                    }
                    let mut weights = &weights[row * run * panel..];
                    for index in 0..run {
                        let loaded = ops.load_many::<VECTORS>(weights);
                        weights = &weights[panel..];
                        for pixel in 0..PIXELS {
                            let value = ops.splat(runs[pixel][index]);
                            for vector in 0..VECTORS {
                                sums[pixel][vector] = ops.mul_add(value, loaded[vector], sums[pixel][vector]);
                            }
                        }
                    }
                }
                let mut tile = [[[0.0; MAX_LANES]; VECTORS]; PIXELS];
                for pixel in 0..PIXELS {
                    for vector in 0..VECTORS {
                        let place = &mut tile[pixel].as_flattened_mut()[vector * lanes..];
                        ops.store(ops.max(sums[pixel][vector], floor), place);
                    }
                }
                for (output, computed) in output.chunks_exact_mut(outputs).zip(&tile) {
                    if first + panel <= outputs {
                        output[first..][..panel].copy_from_slice(&computed.as_flattened()[..panel]);
                    } else {
                        output[first..].copy_from_slice(&computed.as_flattened()[..outputs - first]);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn depthwise<I: Isa, const PIXELS: usize>(self, isa: I) {
        let ops = isa.f32();
        let &Convolution { window, outputs: channels, start, ref weights, ref bias, .. } = self.convolution;
        let floor = ops.splat(self.convolution.floor());
        for (corners, output) in self.corners.chunks_exact(PIXELS).zip(self.output.chunks_mut(PIXELS * channels)) {
            for first in (0..channels).step_by(ops.len()) {
                let mut sums = [ops.load(&bias[first..]); PIXELS];
                for row in 0..window.size[0] {
                    for column in 0..window.size[1] {
                        let weight = ops.load(&weights[start + (row * window.size[1] + column) * channels + first..]);
                        let input = &self.input.values[(row * self.input.shape[1] + column) * channels + first..];
                        for pixel in 0..PIXELS {
                            sums[pixel] = ops.mul_add(ops.load(&input[corners[pixel]..]), weight, sums[pixel]);
                        }
                    }
                }
                for (output, sum) in output.chunks_exact_mut(channels).zip(sums) {
                    ops.store(ops.max(sum, floor), &mut output[first..]);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rten_simd::isa::GenericIsa;

    use super::*;

    /// Small whole numbers, whose sums are exact in any order.
    fn numbers(count: usize) -> Vec<f32> {
        (0..count).map(|index| (index * 7 % 11) as f32 - 5.0).collect()
    }

    #[test]
    fn narrow_and_wide_vectors_give_the_sums_of_the_definition() {
        let window = Window { size: [3, 2], stride: [2, 1], pad_before: [1, 0], pad_after: [1, 1] };
        let input = FeatureMap { shape: [9, 23, 16], values: numbers(9 * 23 * 16) };
        let kernels: [(usize, fn(Block)); 2] = [
            (Lanes.dispatch(), |block| block.dispatch()),
            (Lanes.eval(GenericIsa::new()), |block| block.eval(GenericIsa::new())),
        ];
        for (outputs, groups) in [(3, 1), (7, 1), (24, 1), (50, 1), (16, 16)] {
            let depth = 16 / groups;
            let weights = numbers(outputs * depth * 6);
            let expected = |index: usize| {
                let [y, x, output] = [index / outputs / 23, index / outputs % 23, index % outputs];
                let products = (0..depth * 6).filter_map(|at| {
                    let row = (2 * y + at % 6 / 2).checked_sub(1).filter(|&row| row < 9)?;
                    let column = Some(x + at % 2).filter(|&column| column < 23)?;
                    let channel = if groups > 1 { output } else { at / 6 };
                    Some(weights[output * depth * 6 + at] * input.values[(row * 23 + column) * 16 + channel])
                });
                (products.sum::<f32>() + numbers(outputs)[output]).max(0.0)
            };
            let expected: Vec<f32> = (0..5 * 23 * outputs).map(expected).collect();
            for (lanes, compute) in kernels {
                let layer = Convolution::for_lanes(lanes, window, groups, &weights, numbers(outputs), Activation::Relu);
                let output = layer.unwrap().apply_by(compute, &input, &mut Spare::default()).unwrap();
                assert_eq!(output.values, expected, "{outputs} outputs, {lanes} lanes");
            }
        }
    }
}
