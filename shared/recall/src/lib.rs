//! How near a sentence lies to each skill's examples, and whether it tells of a danger in words that no list has.

mod dangers;
mod suspect;
mod vectors;

use std::collections::BTreeMap;
use std::sync::Arc;

use async_trait::async_trait;
use glovebox_catalog::{Catalog, Fault, SkillExample};
use glovebox_models::{DIMENSION, Models, Priority};
use glovebox_nlu::llm::Similarity;
use tokio::sync::OnceCell;

use dangers::Classifier;
pub use suspect::DangerFiles;
use vectors::Vector;

/// The vectors of the built-in examples, so that neither a first sentence nor a cold function waits for thousands.
const SHIPPED: &[u8] = include_bytes!("../examples.vectors");
/// In one request, so that its reply fits a Lambda payload.
const MAX_TEXTS: usize = 128;

#[derive(Debug, thiserror::Error)]
pub enum RecallError {
    #[error("{0}")]
    Catalog(Fault),
    #[error("{0}")]
    Embedder(String),
}

/// Where vectors come from: this process, or another function.
#[async_trait]
pub trait Embedder: Send + Sync {
    /// One vector of unit length for each text.
    async fn embed(&self, texts: Vec<String>) -> Result<Vec<Vec<f32>>, RecallError>;
}

#[async_trait]
impl Embedder for Models {
    async fn embed(&self, texts: Vec<String>) -> Result<Vec<Vec<f32>>, RecallError> {
        let vectors = Models::embed(self, texts, Priority::Interactive).await;
        vectors.map_err(|error| RecallError::Embedder(error.to_string()))
    }
}

/// Does nothing before its first sentence. Cheap to clone.
#[derive(Clone)]
pub struct Recall {
    catalog: Arc<Catalog>,
    embedder: Arc<dyn Embedder>,
    examples: Arc<OnceCell<Vec<Embedded>>>,
    by_meaning: Arc<OnceCell<Classifier>>,
    by_words: Arc<OnceCell<Classifier>>,
}

struct Embedded {
    skill: usize,
    key: vectors::Key,
    vector: Vector,
}

impl Recall {
    pub fn new(catalog: Arc<Catalog>, embedder: Arc<dyn Embedder>) -> Self {
        Self { catalog, embedder, examples: Arc::default(), by_meaning: Arc::default(), by_words: Arc::default() }
    }

    pub async fn compare(&self, texts: &[String]) -> Result<Vec<Similarity>, RecallError> {
        let vectors = self.embed(texts.to_vec()).await?;
        let examples = self.examples().await?;
        let compare = |(text, vector): (&String, Vector)| {
            let mut similarity = Similarity { text: text.clone(), skills: vec![0.0; self.catalog.skills().len()] };
            for example in examples {
                let nearest = &mut similarity.skills[example.skill];
                *nearest = nearest.max(vector.cosine(&example.vector));
            }
            similarity
        };
        Ok(texts.iter().zip(vectors).map(compare).collect())
    }

    /// What `examples.vectors` should hold for this catalog.
    pub async fn vector_file(&self) -> Result<Vec<u8>, RecallError> {
        Ok(vectors::write(self.examples().await?.iter().map(|example| (example.key, &example.vector))))
    }

    async fn examples(&self) -> Result<&[Embedded], RecallError> {
        let load = || async {
            let examples = self.catalog.recall_examples().map_err(RecallError::Catalog)?;
            let vectors = self.vectors_of(&[SHIPPED], examples.iter().map(|example| &example.text)).await?;
            let embedded = |(example, vector): (&SkillExample, _)| Embedded {
                skill: example.skill,
                key: vectors::key(&example.text),
                vector,
            };
            Ok(examples.iter().zip(vectors).map(embedded).collect())
        };
        self.examples.get_or_try_init(load).await.map(Vec::as_slice)
    }

    /// One for each text. Only those that the files lack, which a catalog has added, are embedded.
    async fn vectors_of(
        &self,
        files: &[&[u8]],
        texts: impl Iterator<Item = &String>,
    ) -> Result<Vec<Vector>, RecallError> {
        let mut known: BTreeMap<_, _> = files.iter().flat_map(|file| vectors::read(file)).collect();
        let keyed: Vec<_> = texts.map(|text| (vectors::key(text), text)).collect();
        let new: Vec<_> = keyed.iter().filter(|(key, _)| !known.contains_key(key)).collect();
        for texts in new.chunks(MAX_TEXTS) {
            let vectors = self.embed(texts.iter().map(|&&(_, text)| text.clone()).collect()).await?;
            known.extend(texts.iter().map(|(key, _)| *key).zip(vectors));
        }
        Ok(keyed.iter().filter_map(|(key, _)| known.get(key).cloned()).collect())
    }

    async fn embed(&self, texts: Vec<String>) -> Result<Vec<Vector>, RecallError> {
        let count = texts.len();
        let vectors = self.embedder.embed(texts).await?;
        if vectors.len() != count || vectors.iter().any(|vector| vector.len() != DIMENSION) {
            let cause = format!("the embedder did not give {count} vectors of {DIMENSION} components");
            return Err(RecallError::Embedder(cause));
        }
        Ok(vectors.iter().map(|vector| Vector::of(vector)).collect())
    }
}
