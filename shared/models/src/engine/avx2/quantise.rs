//! Rows of activations as bytes, in the order in which the product reads them.

use std::arch::x86_64::*;

use super::{BLOCK, ROWS, from_floats, to_floats, to_words};
use crate::engine::operands::RowScale;

pub(in crate::engine) struct Tiles {
    /// For each [`ROWS`] rows, their blocks from left to right.
    pub(super) blocks: Vec<Block>,
    pub(super) rows: Vec<RowScale>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Block {
    /// Four levels to a word.
    pub words: [[i32; BLOCK / 4]; ROWS],
    /// The largest sum of squares that one 16-bit lane gets of one row, counted from the zero point.
    pub energy: f32,
}

#[target_feature(enable = "avx2,fma")]
pub(super) fn quantise(values: &[f32], width: usize) -> Tiles {
    let count = values.len() / width;
    let per_row = width / BLOCK;
    let mut blocks = vec![Block::default(); count.div_ceil(ROWS) * per_row];
    let mut rows = Vec::with_capacity(count);
    for (index, row) in values.chunks_exact(width).enumerate() {
        let vectors = row.as_chunks::<8>().0.as_chunks::<4>().0;
        let scale = scale_of(vectors);
        let zero = f32::from(scale.zero_point);
        let per_step = _mm256_set1_ps(1.0 / scale.step);
        let zero_point = _mm256_set1_epi32(scale.zero_point.into());
        let min = _mm256_set1_ps(-zero);
        let max = _mm256_set1_ps(255.0 - zero);
        for (block, vectors) in blocks[index / ROWS * per_row..].iter_mut().zip(vectors) {
            let mut levels = [zero_point; 4];
            let mut squares = _mm256_setzero_ps();
            for (levels, &vector) in levels.iter_mut().zip(vectors) {
                let steps = _mm256_round_ps::<_MM_FROUND_TO_NEAREST_INT>(_mm256_mul_ps(from_floats(vector), per_step));
                let steps = _mm256_min_ps(_mm256_max_ps(steps, min), max);
                squares = _mm256_fmadd_ps(steps, steps, squares);
                *levels = _mm256_add_epi32(*levels, _mm256_cvtps_epi32(steps));
            }
            let [a, b, c, d] = levels;
            let bytes = _mm256_packus_epi16(_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d));
            // Packing works within halves of a vector, and so leaves the words out of order.
            let order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
            block.words[index % ROWS] = to_words(_mm256_permutevar8x32_epi32(bytes, order));
            let halves = _mm_add_ps(_mm256_castps256_ps128(squares), _mm256_extractf128_ps::<1>(squares));
            let lanes = _mm_add_ps(halves, _mm_movehdup_ps(halves));
            let larger = _mm_max_ss(lanes, _mm_movehl_ps(lanes, lanes));
            block.energy = _mm_cvtss_f32(_mm_max_ss(larger, _mm_set_ss(block.energy)));
        }
        rows.push(scale);
    }
    Tiles { blocks, rows }
}

#[target_feature(enable = "avx2,fma")]
fn scale_of(row: &[[[f32; 8]; 4]]) -> RowScale {
    let [mut low, mut high, mut sum] = [_mm256_setzero_ps(); 3];
    for &[a, b, c, d] in row {
        let [a, b, c, d] = [from_floats(a), from_floats(b), from_floats(c), from_floats(d)];
        low = _mm256_min_ps(low, _mm256_min_ps(_mm256_min_ps(a, b), _mm256_min_ps(c, d)));
        high = _mm256_max_ps(high, _mm256_max_ps(_mm256_max_ps(a, b), _mm256_max_ps(c, d)));
        sum = _mm256_add_ps(sum, _mm256_add_ps(_mm256_add_ps(a, b), _mm256_add_ps(c, d)));
    }
    let low = to_floats(low).into_iter().fold(0.0, f32::min);
    let high = to_floats(high).into_iter().fold(0.0, f32::max);
    RowScale::new(low, high, to_floats(sum).into_iter().sum())
}
