//! Runs the convolutions at the start of a model, which are nearly all of its work. `rten` runs the rest.
//!
//! Here a pixel's channels lie side by side and the weights are packed once, which halves the time. The trunk ends
//! before the first node that it does not know, so another export of a model is slower at worst.

mod convolution;
mod map;
mod plan;

use std::sync::Arc;

use self::convolution::Convolution;
pub(crate) use self::map::FeatureMap;
use self::map::{Spare, Window};
pub(crate) use self::plan::split_off;

enum Operation {
    Convolution(Convolution),
    Add,
    /// The second input has a factor for each channel.
    Scale,
    Mean,
    HardSigmoid {
        alpha: f32,
        beta: f32,
    },
    /// With a stride of 1.
    MaxPool(Window),
    Concat,
    /// Repeats each pixel this often, across and down.
    Enlarge(usize),
}

/// Value 0 is the model's input, and value `n + 1` is the output of step `n`.
struct Step {
    operation: Operation,
    inputs: Vec<usize>,
}

pub(crate) struct Trunk {
    steps: Vec<Step>,
}

impl Trunk {
    #[cfg(test)]
    pub(crate) fn len(&self) -> usize {
        self.steps.len()
    }

    /// `None` if the shapes of a step's inputs do not fit together.
    pub(crate) fn run(&self, input: FeatureMap) -> Option<FeatureMap> {
        let mut uses = vec![0; self.steps.len() + 1];
        self.steps.iter().flat_map(|step| &step.inputs).for_each(|&value| uses[value] += 1);
        let mut values = vec![Some(Arc::new(input))];
        let mut spare = Spare::default();
        for step in &self.steps {
            let mut take = |&value: &usize| {
                uses[value] -= 1;
                if uses[value] == 0 { values[value].take() } else { values[value].clone() }
            };
            let inputs: Vec<Arc<FeatureMap>> = step.inputs.iter().map(&mut take).collect::<Option<_>>()?;
            let maps: Vec<&FeatureMap> = inputs.iter().map(Arc::as_ref).collect();
            values.push(Some(Arc::new(step.operation.apply(&maps, &mut spare)?)));
            inputs.into_iter().filter_map(Arc::into_inner).for_each(|map| spare.keep(map));
        }
        Arc::into_inner(values.pop()??)
    }
}

impl Operation {
    fn apply(&self, inputs: &[&FeatureMap], spare: &mut Spare) -> Option<FeatureMap> {
        match (self, inputs) {
            (Self::Convolution(convolution), [input]) => convolution.apply(input, spare),
            (Self::Add, [a, b]) if a.shape == b.shape => Some(a.combine(&b.values, spare, |a, b| a + b)),
            (Self::Scale, [map, factors]) if factors.shape == [1, 1, map.shape[2]] => {
                Some(map.combine(&factors.values, spare, |value, factor| value * factor))
            }
            (Self::Mean, [input]) => Some(input.mean()),
            (Self::HardSigmoid { alpha, beta }, [input]) => {
                Some(input.combine(&input.values, spare, |value, _| (alpha * value + beta).clamp(0.0, 1.0)))
            }
            (Self::MaxPool(window), [input]) => input.max_pool(*window, spare),
            (Self::Concat, _) => FeatureMap::concat(inputs, spare),
            (Self::Enlarge(times), [input]) => Some(input.enlarged(*times, spare)),
            _ => None,
        }
    }
}
