//! Scaled dot-product attention within one sequence, in f32, on the widest vectors that the processor has.

use rayon::prelude::*;
use rten_simd::ops::{BitOps, FloatOps, IntOps, NumOps, ToFloat};
use rten_simd::{Isa, Simd, SimdOp};

use super::TILE_ROWS as ROWS;
use crate::files::Shape;
use crate::yielding::maybe_yield;

/// Appends one row of context for each row of `queries` to `context`.
pub(super) fn attend(shape: &Shape, [queries, keys, values]: [&[f32]; 3], context: &mut Vec<f32>) {
    let width = shape.hidden / shape.heads;
    let rows = queries.len() / shape.hidden;
    let mut by_head = vec![0.0; queries.len()];
    by_head.par_chunks_mut(rows * width).enumerate().for_each(|(index, output)| {
        maybe_yield();
        Head { queries, keys, values, width, index, stride: shape.hidden, output }.dispatch();
    });
    for row in 0..rows {
        for head in by_head.chunks_exact(rows * width) {
            context.extend_from_slice(&head[row * width..][..width]);
        }
    }
}

/// One head's columns of three matrices that have a row of `stride` for each token.
struct Head<'a> {
    queries: &'a [f32],
    keys: &'a [f32],
    values: &'a [f32],
    width: usize,
    index: usize,
    stride: usize,
    output: &'a mut [f32],
}

/// A row of a panel of a matrix. Everything below is inlined, since only then is it compiled for the vectors in use.
type Pair<I> = [<I as Isa>::F32; 2];

impl SimdOp for Head<'_> {
    type Output = ();

    /// Takes a tile of queries at a time, so that their scores never leave the nearest cache.
    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) {
        let Self { queries, keys, values, width, index, stride, output } = self;
        let ops = isa.f32();
        let columns = 2 * ops.len();
        let at = |token: usize| token * stride + index * width..token * stride + (index + 1) * width;
        let tokens = keys.len() / stride;
        let padded = tokens.next_multiple_of(columns);
        let padded_width = width.next_multiple_of(columns);
        // The scores are kept as powers of two.
        let scale = std::f32::consts::LOG2_E / (width as f32).sqrt();
        let mut key_panels = vec![0.0; padded * width];
        let mut value_panels = vec![0.0; padded_width * tokens];
        for token in 0..tokens {
            let panel = &mut key_panels[token / columns * columns * width..];
            for (row, key) in panel.chunks_exact_mut(columns).zip(&keys[at(token)]) {
                row[token % columns] = key * scale;
            }
            for (panel, part) in values[at(token)].chunks(columns).enumerate() {
                value_panels[(panel * tokens + token) * columns..][..part.len()].copy_from_slice(part);
            }
        }
        let (keys, values) = (aligned(isa, &key_panels), aligned(isa, &value_panels));

        let mut scores = vec![0.0; ROWS * padded];
        let mut context = vec![0.0; ROWS * padded_width];
        for (tile, output) in output.chunks_mut(ROWS * width).enumerate() {
            // A last tile that is short repeats its last query.
            let last = output.len() / width - 1;
            let queries = std::array::from_fn(|row| &queries[at(tile * ROWS + row.min(last))]);
            multiply(isa, queries, &keys, &mut scores);
            let mut shares = [0.0; ROWS];
            for (row, share) in scores.chunks_exact_mut(padded).zip(&mut shares) {
                row[tokens..].fill(f32::MIN);
                *share = raise(isa, row).recip();
            }
            multiply(isa, std::array::from_fn(|row| &scores[row * padded..][..tokens]), &values, &mut context);
            let rows = output.chunks_exact_mut(width).zip(context.chunks_exact(padded_width));
            for ((output, sums), share) in rows.zip(shares) {
                for (output, sum) in output.iter_mut().zip(sums) {
                    *output = sum * share;
                }
            }
        }
    }
}

#[inline(always)]
fn aligned<I: Isa>(isa: I, values: &[f32]) -> Vec<Pair<I>> {
    let ops = isa.f32();
    let mut pairs = Vec::with_capacity(values.len() / ops.len() / 2);
    for pair in values.chunks_exact(2 * ops.len()) {
        pairs.push([ops.load(pair), ops.load(&pair[ops.len()..])]);
    }
    pairs
}

/// Fills `output` with a row for each row on the left.
#[inline(always)]
fn multiply<I: Isa>(isa: I, [a, b, c, d]: [&[f32]; ROWS], panels: &[Pair<I>], output: &mut [f32]) {
    let ops = isa.f32();
    let stride = output.len() / ROWS;
    for (panel, right) in panels.chunks_exact(a.len()).enumerate() {
        let mut sums = [[ops.zero(); 2]; ROWS];
        for ((((right, &a), &b), &c), &d) in right.iter().zip(a).zip(b).zip(c).zip(d) {
            for (sums, left) in sums.iter_mut().zip([a, b, c, d]) {
                for (sum, &right) in sums.iter_mut().zip(right) {
                    *sum = ops.mul_add(ops.splat(left), right, *sum);
                }
            }
        }
        for (row, sums) in sums.into_iter().enumerate() {
            for (half, sum) in sums.into_iter().enumerate() {
                ops.store(sum, &mut output[row * stride + (2 * panel + half) * ops.len()..]);
            }
        }
    }
}

/// Replaces each score with two to the power of its distance from the highest, and gives their sum.
#[inline(always)]
fn raise<I: Isa>(isa: I, scores: &mut [f32]) -> f32 {
    // Taylor's series of 2^x, which is right to 3e-6 within a half of zero.
    const SERIES: [f32; 6] = [0.001_333_356, 0.009_618_129, 0.055_504_11, 0.240_226_5, std::f32::consts::LN_2, 1.0];
    // Far enough above the subnormal numbers, which are slow to multiply.
    const MIN_POWER: f32 = -60.0;
    let (ops, integers) = (isa.f32(), isa.i32());
    let mut highest = ops.splat(f32::MIN);
    for vector in scores.chunks_exact(ops.len()) {
        highest = ops.max(highest, ops.load(vector));
    }
    let highest = ops.fold_splat(highest, f32::MIN, f32::max);
    let mut total = ops.zero();
    for vector in scores.chunks_exact_mut(ops.len()) {
        let power = ops.max(ops.sub(ops.load(vector), highest), ops.splat(MIN_POWER));
        let whole = ops.to_int_round(power);
        let fraction = ops.sub(power, integers.to_float(whole));
        let mut raised = ops.splat(SERIES[0]);
        for &term in &SERIES[1..] {
            raised = ops.mul_add(raised, fraction, ops.splat(term));
        }
        let raised = integers.add(raised.reinterpret_cast(), integers.shift_left::<23>(whole)).reinterpret_cast();
        total = ops.add(total, raised);
        ops.store(raised, vector);
    }
    ops.sum(total)
}
