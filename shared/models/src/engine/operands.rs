//! The arguments that the layers hand to a kernel.

/// A level `q` of a row of activations stands for `(q - zero_point) * step`.
pub(super) struct RowScale {
    pub zero_point: u8,
    pub step: f32,
    /// What the row adds to each product, since every weight stands half a step above its level.
    pub offset: f32,
}

impl RowScale {
    pub(super) fn new(low: f32, high: f32, sum: f32) -> Self {
        let low = low.min(0.0);
        let high = high.max(0.0);
        let step = ((high - low) / 255.0).max(f32::MIN_POSITIVE);
        Self { zero_point: (-low / step).round() as u8, step, offset: 0.5 * sum }
    }
}

/// For each output, the step of its weights and its bias.
pub(super) struct Scaling {
    pub steps: Vec<f32>,
    pub bias: Vec<f32>,
}
