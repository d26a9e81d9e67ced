//! Reads the images of lines.

use std::cmp::Reverse;
use std::path::Path;

use rayon::prelude::*;

use crate::network::{Network, THREADS};
use crate::{GreyImage, OcrError, alphabet};

const HEIGHT: usize = 48;
/// The model gives one class for each so many columns.
const STRIDE: usize = 8;
const MIN_WIDTH: usize = 32;
const MAX_WIDTH: usize = 3_200;
/// The time grows with the width, and most lines read as well when they are narrowed to this share.
const NARROWING: f32 = 0.7;
/// A narrowed line with a character below this probability is read again at its full width.
const SURE: f32 = 0.7;
/// The most probability that a line's digits keep if its two readings differ in them.
const DISPUTED: f32 = 0.6;
/// The lines of one batch have at most this many columns together.
const BATCH_WIDTH: usize = 2_600;
const MAX_STRETCH: f32 = 1.15;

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
        let mut transcripts = self.read_at(&lines.iter().collect::<Vec<_>>(), NARROWING)?;
        // Narrowing can merge a doubled character without a sign of doubt, and 100 must not become 10.
        let is_sure = |&(character, probability): &(char, f32)| {
            !character.is_numeric() && (probability >= SURE || character == ' ')
        };
        let is_settled = |narrow: &Transcript| !narrow.0.is_empty() && narrow.0.iter().all(is_sure);
        let (again, narrow): (Vec<_>, Vec<_>) =
            lines.iter().zip(&mut transcripts).filter(|(_, narrow)| !is_settled(narrow)).unzip();
        for (mut full, narrow) in self.read_at(&again, 1.0)?.into_iter().zip(narrow) {
            if !full.digits().eq(narrow.digits()) {
                let digits = full.0.iter_mut().filter(|(character, _)| character.is_numeric());
                digits.for_each(|(_, probability)| *probability = probability.min(DISPUTED));
            }
            *narrow = full;
        }
        Ok(transcripts)
    }

    /// Each run of the model has a fixed cost. So lines of a similar width are stretched to one width, and run together.
    fn read_at(&self, lines: &[&GreyImage], share: f32) -> Result<Vec<Transcript>, OcrError> {
        let width = |line: &GreyImage| ((line.width * HEIGHT) as f32 / line.height as f32 * share) as usize;
        let width = |line| width(line).clamp(MIN_WIDTH, MAX_WIDTH).next_multiple_of(STRIDE);
        let mut order: Vec<usize> = (0..lines.len()).collect();
        order.sort_by_key(|&index| Reverse(width(lines[index])));
        let mut batches = Vec::new();
        let mut rest = &order[..];
        while let Some(&first) = rest.first() {
            let widest = width(lines[first]);
            let similar = rest.partition_point(|&index| width(lines[index]) as f32 * MAX_STRETCH >= widest as f32);
            let (batch, after) = rest.split_at(similar.min(BATCH_WIDTH / widest).max(1));
            batches.push((batch.iter().map(|&index| lines[index]).collect::<Vec<_>>(), widest));
            rest = after;
        }
        let read = |(batch, width): &(Vec<&GreyImage>, usize)| self.read_batch(batch, *width);
        let read: Vec<_> = THREADS.run(|| batches.par_iter().map(read).collect::<Result<_, _>>())?;
        let mut transcripts: Vec<_> = order.into_iter().zip(read.into_iter().flatten()).collect();
        transcripts.sort_by_key(|(index, _)| *index);
        Ok(transcripts.into_iter().map(|(_, transcript)| transcript).collect())
    }

    fn read_batch(&self, lines: &[&GreyImage], width: usize) -> Result<Vec<Transcript>, OcrError> {
        let ([_, steps, classes], scores) = self.network.run(lines, width, HEIGHT)?;
        if classes != self.classes.len() {
            let listed = self.classes.len();
            return Err(OcrError::inference(format!("it has {classes} classes, and its alphabet has {listed}")));
        }
        Ok(scores.chunks(steps.max(1) * classes).map(|line| self.decode(line)).collect())
    }

    /// Takes the best class of each step, and drops repeats and blanks.
    fn decode(&self, scores: &[f32]) -> Transcript {
        let mut characters: Vec<(char, f32)> = Vec::new();
        let mut previous = 0;
        for step in scores.chunks_exact(self.classes.len()) {
            let best = step.iter().copied().fold(0.0, f32::max);
            let class = step.iter().position(|&score| score == best).unwrap_or(0);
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
    fn digits(&self) -> impl Iterator<Item = char> {
        self.0.iter().map(|&(character, _)| character).filter(|character| character.is_numeric())
    }

    pub(crate) fn text(&self) -> String {
        self.0.iter().map(|(character, _)| character).collect::<String>().trim().to_owned()
    }

    pub(crate) fn confidence(&self) -> f32 {
        self.0.iter().map(|(_, probability)| probability).sum::<f32>() / self.0.len().max(1) as f32
    }

    /// The lowest probability among the digits and the characters that touch them, such as a decimal point.
    pub(crate) fn digit_confidence(&self) -> Option<f32> {
        let digits = (0..self.0.len()).filter(|&index| self.0[index].0.is_numeric());
        let near = digits.flat_map(|index| &self.0[index.saturating_sub(1)..self.0.len().min(index + 2)]);
        near.filter(|(character, _)| *character != ' ').map(|&(_, probability)| probability).reduce(f32::min)
    }
}
