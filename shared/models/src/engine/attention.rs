//! Scaled dot-product attention within one sequence, in f32.

use rayon::prelude::*;
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmUninitOptions};
use rten_simd::SimdOp;
use rten_tensor::NdTensorView;
use rten_vecmath::Softmax;

use crate::ModelError;
use crate::files::Shape;

/// Appends one row of context for each row of `queries` to `context`.
pub(super) fn attend(
    shape: &Shape,
    [queries, keys, values]: [&[f32]; 3],
    context: &mut Vec<f32>,
) -> Result<(), ModelError> {
    let head_width = shape.hidden / shape.heads;
    let (rows, tokens) = (queries.len() / shape.hidden, keys.len() / shape.hidden);
    let [queries, keys, values] = [queries, keys, values]
        .map(|matrix| NdTensorView::from_data([matrix.len() / shape.hidden, shape.heads, head_width], matrix));
    let gemm = GemmExecutor::<f32>::new();

    let mut by_head = Box::new_uninit_slice(rows * shape.hidden);
    let heads = by_head.par_chunks_mut(rows * head_width).enumerate().map(|(head, output)| {
        let mut scores = Box::new_uninit_slice(rows * tokens);
        let scores = gemm.gemm_uninit(
            &mut scores,
            GemmInputA::Unpacked(queries.slice((.., head, ..))),
            GemmInputB::Unpacked(keys.slice((.., head, ..)).transposed()),
            GemmUninitOptions { alpha: (head_width as f32).sqrt().recip(), ..Default::default() },
        )?;
        for row in scores.chunks_exact_mut(tokens) {
            Softmax::new_mut(row).dispatch();
        }
        gemm.gemm_uninit(
            output,
            GemmInputA::Unpacked(NdTensorView::from_data([rows, tokens], &*scores)),
            GemmInputB::Unpacked(values.slice((.., head, ..))),
            GemmUninitOptions::default(),
        )
    });
    let heads = heads.collect::<Result<Vec<_>, _>>().map_err(ModelError::internal)?;
    for row in 0..rows {
        for head in &heads {
            context.extend_from_slice(&head[row * head_width..][..head_width]);
        }
    }
    Ok(())
}
