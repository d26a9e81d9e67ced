//! Kernels for x86 processors that have AVX2 and no VNNI. All their unsafe code is in this file.
#![allow(unsafe_code, reason = "a function for AVX2 may only be called once the processor is known to have it")]

mod product;
mod quantise;

use std::arch::x86_64::{__m256, __m256i};
use std::mem::transmute;

pub(super) use product::Weights;
pub(super) use quantise::Tiles;

use super::TILE_ROWS as ROWS;
use super::operands::Scaling;
use crate::files::Shape;

/// A tile of a product has two vectors of columns.
const COLUMNS: usize = 16;
/// This many inputs are summed in 16 bits, half of them in each of two lanes.
const BLOCK: usize = 32;

/// Proof that the processor has AVX2 and FMA.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")).then_some(Self(()))
    }

    pub(super) fn for_shape(shape: &Shape) -> Option<Self> {
        let fits = [shape.hidden, shape.intermediate].iter().all(|size| size.is_multiple_of(BLOCK));
        Self::detect().filter(|_| fits)
    }

    /// `levels` has a row of `inputs` 7-bit weights for each output.
    pub(super) fn pack(self, levels: &[i8], inputs: usize) -> Weights {
        // SAFETY: `self` proves the features.
        unsafe { product::pack(levels, inputs) }
    }

    pub(super) fn quantise(self, values: &[f32], width: usize) -> Tiles {
        // SAFETY: `self` proves the features.
        unsafe { quantise::quantise(values, width) }
    }

    pub(super) fn multiply(self, input: &Tiles, weights: &Weights, scaling: &Scaling, output: &mut [f32]) {
        // SAFETY: `self` proves the features.
        unsafe { product::multiply(input, weights, scaling, output) }
    }
}

/// A vector and the array of its lanes.
macro_rules! lanes {
    ($from:ident, $to:ident, $array:ty, $vector:ty) => {
        #[inline(always)]
        fn $from(lanes: $array) -> $vector {
            // SAFETY: both have 32 bytes, and any bits are valid in either.
            unsafe { transmute::<$array, $vector>(lanes) }
        }

        #[inline(always)]
        fn $to(vector: $vector) -> $array {
            // SAFETY: as above.
            unsafe { transmute::<$vector, $array>(vector) }
        }
    };
}
lanes!(from_floats, to_floats, [f32; 8], __m256);
lanes!(from_words, to_words, [i32; 8], __m256i);

/// Keeps a running sum in its register. Else the compiler regroups an unrolled loop's sums, and runs out of registers.
#[target_feature(enable = "avx2")]
#[inline]
fn in_order(mut sum: __m256i) -> __m256i {
    // SAFETY: the assembly is empty.
    unsafe { std::arch::asm!("/* {0} */", inout(ymm_reg) sum, options(nomem, nostack, preserves_flags)) };
    sum
}
