//! The exact product of u8 activations and 8-bit weights, for x86 processors that have AVX-512 with VNNI.
#![allow(unsafe_code, reason = "a function for AVX-512 may only be called once the processor is known to have it")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::TILE_ROWS as ROWS;
use super::operands::{RowScale, Scaling};
use crate::files::Shape;

const LANES: usize = 16;
/// A tile of a product has this many vectors of columns, which with its rows fill half the registers.
const VECTORS: usize = 4;
const COLUMNS: usize = LANES * VECTORS;
const CACHE_LINE: usize = 64;

/// Proof that the processor has AVX-512 with VNNI.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(());

/// Four inputs' weights for each of [`COLUMNS`] outputs.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Step([[i32; LANES]; VECTORS]);

pub(super) struct Weights {
    /// For each [`COLUMNS`] outputs, their steps in the order of the inputs.
    steps: Vec<Step>,
    /// The sum of each output's weights, by which a row's zero point is taken off.
    sums: Vec<i32>,
    inputs: usize,
}

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vnni")).then_some(Self(()))
    }

    pub(super) fn for_shape(shape: &Shape) -> Option<Self> {
        let fits = [shape.hidden, shape.intermediate, shape.outputs].iter().all(|size| size.is_multiple_of(LANES));
        Self::detect().filter(|_| fits)
    }

    /// `levels` has a row of `inputs` weights for each output.
    pub(super) fn pack(self, levels: &[i8], inputs: usize) -> Weights {
        let per_panel = inputs / 4;
        let mut steps = vec![Step([[0; LANES]; VECTORS]); (levels.len() / inputs).div_ceil(COLUMNS) * per_panel];
        for (output, row) in levels.chunks_exact(inputs).enumerate() {
            for (step, four) in steps[output / COLUMNS * per_panel..].iter_mut().zip(row.as_chunks::<4>().0) {
                step.0.as_flattened_mut()[output % COLUMNS] = i32::from_le_bytes(four.map(i8::cast_unsigned));
            }
        }
        let sums = levels.chunks_exact(inputs).map(|row| row.iter().copied().map(i32::from).sum()).collect();
        Weights { steps, sums, inputs }
    }

    /// `levels` has a row for each of `rows`.
    pub(super) fn multiply(
        self,
        input: (&[u8], &[RowScale]),
        weights: &Weights,
        scaling: &Scaling,
        output: &mut [f32],
    ) {
        // SAFETY: `self` proves the features.
        unsafe { multiply(input, weights, scaling, output) }
    }
}

#[target_feature(enable = "avx512f,avx512vnni")]
fn multiply((levels, rows): (&[u8], &[RowScale]), weights: &Weights, scaling: &Scaling, output: &mut [f32]) {
    let steps = scaling.steps.as_chunks::<LANES>().0;
    let bias = scaling.bias.as_chunks::<LANES>().0;
    let weight_sums = weights.sums.as_chunks::<LANES>().0;
    let output = output.as_chunks_mut::<LANES>().0;
    let per_panel = weights.inputs / 4;
    let words = levels.as_chunks::<4>().0;
    for (index, panel) in weights.steps.chunks_exact(per_panel).enumerate() {
        let tiles = words.chunks(ROWS * per_panel).zip(rows.chunks(ROWS)).zip(output.chunks_mut(ROWS * steps.len()));
        for (number, ((tile, rows), output)) in tiles.enumerate() {
            // A last tile that is short repeats its last row.
            let tile = std::array::from_fn(|row| &tile[row.min(rows.len() - 1) * per_panel..][..per_panel]);
            // Each of the first tiles fetches a quarter of the next panel, which would else be waited for.
            let ahead = panel.as_ptr_range().end.cast::<i8>();
            let sums = tile_sums(tile, panel, ahead.wrapping_add(number % VECTORS * per_panel * CACHE_LINE));
            for ((row, sums), output) in rows.iter().zip(sums).zip(output.chunks_exact_mut(steps.len())) {
                for (at, sum) in (index * VECTORS..steps.len()).zip(sums) {
                    let zero =
                        _mm512_mullo_epi32(from_words(weight_sums[at]), _mm512_set1_epi32(row.zero_point.into()));
                    let sum = _mm512_cvtepi32_ps(_mm512_sub_epi32(sum, zero));
                    let levels = _mm512_fmadd_ps(sum, _mm512_set1_ps(row.step), _mm512_set1_ps(row.offset));
                    output[at] = to_floats(_mm512_fmadd_ps(levels, from_floats(steps[at]), from_floats(bias[at])));
                }
            }
        }
    }
}

#[target_feature(enable = "avx512f,avx512vnni")]
#[inline(never)]
fn tile_sums([a, b, c, d]: [&[[u8; 4]]; ROWS], panel: &[Step], mut ahead: *const i8) -> [[__m512i; VECTORS]; ROWS] {
    let mut sums = [[_mm512_setzero_si512(); VECTORS]; ROWS];
    for ((((step, &a), &b), &c), &d) in panel.iter().zip(a).zip(b).zip(c).zip(d) {
        _mm_prefetch::<_MM_HINT_T1>(ahead);
        ahead = ahead.wrapping_add(CACHE_LINE);
        for (sums, four) in sums.iter_mut().zip([a, b, c, d]) {
            let four = _mm512_set1_epi32(i32::from_le_bytes(four));
            for (sum, &weights) in sums.iter_mut().zip(&step.0) {
                *sum = _mm512_dpbusd_epi32(*sum, four, from_words(weights));
            }
        }
    }
    sums
}

#[inline(always)]
fn from_words(lanes: [i32; LANES]) -> __m512i {
    // SAFETY: both have 64 bytes, and any bits are valid in either.
    unsafe { transmute(lanes) }
}

#[inline(always)]
fn from_floats(lanes: [f32; LANES]) -> __m512 {
    // SAFETY: as above.
    unsafe { transmute(lanes) }
}

#[inline(always)]
fn to_floats(vector: __m512) -> [f32; LANES] {
    // SAFETY: as above.
    unsafe { transmute(vector) }
}
