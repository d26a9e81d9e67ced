//! The classifiers of dangers, made from the catalog's examples and the vectors and weights that ship for them.
//!
//! `dangers.weights` holds for each example its key, and its weight with and without the embedder, as little-endian `f32`.

use std::collections::BTreeMap;
use std::sync::Arc;

use glovebox_catalog::DangerExample;
use glovebox_nlu::Suspicion;

use crate::dangers::{self, Classifier, Sentence};
use crate::vectors::{self, Key, Vector};
use crate::{Recall, RecallError, SHIPPED};

const VECTORS: &[u8] = include_bytes!("../dangers.vectors");
const WEIGHTS: &[u8] = include_bytes!("../dangers.weights");
const RECORD_BYTES: usize = size_of::<Key>() + 2 * size_of::<f32>();

/// What `dangers.vectors` and `dangers.weights` should hold for a catalog.
pub struct DangerFiles {
    pub vectors: Vec<u8>,
    pub weights: Vec<u8>,
}

impl Recall {
    /// The danger that a sentence seems to tell of, by its words and its meaning, if its score reaches `alarm_from`.
    pub async fn suspect(&self, text: &str, alarm_from: f32) -> Result<Option<Suspicion>, RecallError> {
        let vector = self.embed(vec![text.into()]).await?.pop();
        let load = || async {
            let examples = self.danger_examples()?;
            let vectors = self.vectors_of(&[VECTORS, SHIPPED], examples.iter().map(|example| &example.text)).await?;
            Ok(self.classifier(&examples, Some(&vectors), WEIGHTS))
        };
        let classifier = self.by_meaning.get_or_try_init(load).await?;
        Ok(classifier.suspect(&Sentence::new(&self.catalog, text, vector), alarm_from))
    }

    /// The same by its words alone, with no model.
    pub async fn suspect_by_words(&self, text: &str, alarm_from: f32) -> Result<Option<Suspicion>, RecallError> {
        let load = || async { Ok(self.classifier(&self.danger_examples()?, None, WEIGHTS)) };
        let classifier = self.by_words.get_or_try_init(load).await?;
        Ok(classifier.suspect(&Sentence::new(&self.catalog, text, None), alarm_from))
    }

    /// Fits all weights anew, and goes on with them. `earlier` is a file of vectors that need not be made again.
    pub async fn refit_dangers(&mut self, earlier: &[u8]) -> Result<DangerFiles, RecallError> {
        let examples = self.danger_examples()?;
        let vectors = self.vectors_of(&[earlier, SHIPPED], examples.iter().map(|example| &example.text)).await?;
        let [by_meaning, by_words] = [Some(&vectors[..]), None].map(|vectors| self.classifier(&examples, vectors, &[]));

        let mut weights = Vec::new();
        for (at, example) in examples.iter().enumerate() {
            weights.extend(dangers::key(example));
            weights.extend([&by_meaning, &by_words].into_iter().flat_map(|fitted| fitted.weights[at].to_le_bytes()));
        }
        let shipped = vectors::read(SHIPPED);
        let keyed = examples.iter().map(|example| vectors::key(&example.text)).zip(&vectors);
        let vectors = vectors::write(keyed.filter(|(key, _)| !shipped.contains_key(key)));
        self.by_meaning = Arc::new(by_meaning.into());
        self.by_words = Arc::new(by_words.into());
        Ok(DangerFiles { vectors, weights })
    }

    fn danger_examples(&self) -> Result<Vec<DangerExample>, RecallError> {
        self.catalog.danger_examples().map_err(RecallError::Catalog)
    }

    fn classifier(&self, examples: &[DangerExample], vectors: Option<&[Vector]>, weights: &[u8]) -> Classifier {
        let weight = |record: &[u8]| {
            let (key, weights) = record.split_first_chunk()?;
            let bytes = if vectors.is_some() { weights.first_chunk() } else { weights.last_chunk() };
            Some((*key, f32::from_le_bytes(*bytes?)))
        };
        let weights: BTreeMap<Key, f32> = weights.chunks_exact(RECORD_BYTES).filter_map(weight).collect();
        Classifier::new(examples.iter().enumerate().map(|(at, example)| {
            let sentence = Sentence::new(&self.catalog, &example.text, vectors.map(|vectors| vectors[at].clone()));
            (example.danger, sentence, weights.get(&dangers::key(example)).copied())
        }))
    }
}
