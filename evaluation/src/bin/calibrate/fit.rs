//! Fits the second tier's weights: logistic regression, by gradient descent.

use std::collections::BTreeMap;

use glovebox_catalog::{Calibration, Sign};

const ROUNDS: usize = 1_500;
const STEP: f32 = 1.5;
/// Pulls the weight of a rare sign toward zero.
const SHRINKAGE: f32 = 0.5;

/// A guess, and whether it was right.
pub(crate) type Sample = (BTreeMap<Sign, f32>, bool);

pub(crate) fn weights(samples: &[Sample]) -> BTreeMap<Sign, f32> {
    let mut model = Calibration { act_from: 1.0, ask_from: 1.0, weights: BTreeMap::new() };
    for _ in 0..ROUNDS {
        let mut slopes = BTreeMap::<Sign, f32>::new();
        for (signs, was_right) in samples {
            let error = f32::from(*was_right) - model.confidence(signs);
            signs.iter().for_each(|(sign, value)| *slopes.entry(*sign).or_default() += error * value);
        }
        for (sign, slope) in slopes {
            // Cosines differ by tenths where the other signs differ by one.
            let gain = if matches!(sign, Sign::Margin | Sign::Lead) { 25.0 } else { 1.0 };
            let weight = model.weights.entry(sign).or_default();
            *weight += STEP * (gain * slope - SHRINKAGE * *weight) / samples.len() as f32;
            if sign.is_a_warning() {
                *weight = weight.min(0.0);
            }
        }
    }
    model.weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn confidence_comes_to_the_share_that_was_right() {
        let signs = |more: Option<Sign>| [Sign::Always].into_iter().chain(more).map(|sign| (sign, 1.0)).collect();
        let plain = (0..200).map(|index| (signs(None), index % 10 != 0));
        let told = (0..200).map(|index| (signs(Some(Sign::Past)), index % 5 == 0));
        let model =
            Calibration { act_from: 1.0, ask_from: 1.0, weights: weights(&plain.chain(told).collect::<Vec<_>>()) };
        assert!((model.confidence(&signs(None)) - 0.9).abs() < 0.03);
        assert!((model.confidence(&signs(Some(Sign::Past))) - 0.2).abs() < 0.03);
    }
}
