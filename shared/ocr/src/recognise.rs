//! Reads the images of lines.

use std::path::Path;

use rayon::prelude::*;

use crate::network::{Network, THREADS};
use crate::{GreyImage, OcrError, alphabet};

const HEIGHT: usize = 48;
/// The model gives one class for each so many columns.
const STRIDE: usize = 8;
const MIN_WIDTH: usize = 32;
const MAX_WIDTH: usize = 3_200;

pub(crate) struct Recogniser {
    network: Network,
    classes: Vec<String>,
}

/// Each character with its probability.
pub(crate) struct Transcript(Vec<(char, f32)>);

impl Recogniser {
    pub(crate) fn load(model: &Path, config: Option<&Path>) -> Result<Self, OcrError> {
        let network = Network::load(model)?;
        let classes = match config {
            Some(path) => {
                let yaml = std::fs::read_to_string(path).map_err(|error| OcrError::load(path, error))?;
                alphabet::classes(alphabet::of_config(&yaml))
            }
            None => alphabet::classes(network.metadata("character").unwrap_or("").lines().map(String::from)),
        };
        if classes.len() <= 2 {
            return Err(OcrError::load(config.unwrap_or(model), "it lists no characters"));
        }
        Ok(Self { network, classes })
    }

    pub(crate) fn read(&self, lines: &[GreyImage]) -> Result<Vec<Transcript>, OcrError> {
        THREADS.run(|| lines.par_iter().map(|line| self.read_line(line)).collect())
    }

    fn read_line(&self, line: &GreyImage) -> Result<Transcript, OcrError> {
        // A narrower line would be quicker, but loses one of two equal characters: "Pull" becomes "Pul".
        let width = (line.width * HEIGHT / line.height).clamp(MIN_WIDTH, MAX_WIDTH).next_multiple_of(STRIDE);
        let ([_, _, classes], scores) = self.network.run(line, width, HEIGHT)?;
        if classes != self.classes.len() {
            let listed = self.classes.len();
            return Err(OcrError::inference(format!("it has {classes} classes, and its alphabet has {listed}")));
        }
        Ok(self.decode(&scores))
    }

    /// Takes the best class of each step, and drops repeats and blanks.
    fn decode(&self, scores: &[f32]) -> Transcript {
        let mut characters: Vec<(char, f32)> = Vec::new();
        let mut previous = 0;
        for step in scores.chunks_exact(self.classes.len()) {
            // The probabilities add up to 1, so that the search can end at one above a half.
            let likeliest = || (0..step.len()).max_by(|&a, &b| step[a].total_cmp(&step[b])).unwrap_or(0);
            let class = step.iter().position(|&score| score > 0.5).unwrap_or_else(likeliest);
            let best = step[class];
            match characters.last_mut() {
                Some((_, probability)) if class == previous && class != 0 => *probability = probability.max(best),
                _ => characters.extend(self.classes[class].chars().map(|character| (character, best))),
            }
            previous = class;
        }
        Transcript(characters)
    }
}

impl Transcript {
    pub(crate) fn text(&self) -> String {
        self.0.iter().map(|(character, _)| character).collect::<String>().trim().to_owned()
    }

    /// Spaces do not count, since the model is rarely sure of a narrow one.
    pub(crate) fn confidence(&self) -> f32 {
        let inked = || self.0.iter().filter(|(character, _)| *character != ' ');
        inked().map(|(_, probability)| probability).sum::<f32>() / inked().count().max(1) as f32
    }

    /// The lowest probability among the digits and the characters that touch them, such as a decimal point.
    pub(crate) fn digit_confidence(&self) -> Option<f32> {
        let digits = (0..self.0.len()).filter(|&index| self.0[index].0.is_numeric());
        let near = digits.flat_map(|index| &self.0[index.saturating_sub(1)..self.0.len().min(index + 2)]);
        near.filter(|(character, _)| *character != ' ').map(|&(_, probability)| probability).reduce(f32::min)
    }
}
