//! The models as the manuals' search uses them: the built-in ones, or an operator's endpoints in their place.
//!
//! Recall and the answer cache keep to the built-in embedder, for which their thresholds were set.

use std::sync::Arc;

use glovebox_llm::{Embeddings, LlmSettings, Reranking, SettingError};

use crate::{DIMENSION, EMBEDDER_ID, Model, ModelError, Models, Priority, QuestionReading, Relevance, Result};

#[derive(Default)]
pub(super) struct Endpoints {
    embeddings: Option<Embeddings>,
    reranking: Option<Reranking>,
}

fn endpoint_failed(model: Model) -> impl Fn(String) -> ModelError {
    move |why| ModelError::Unavailable { model, cause: format!("its endpoint failed: {why}") }
}

impl Models {
    /// Contacts no server.
    pub fn with_endpoints(mut self, settings: &LlmSettings) -> Result<Self, SettingError> {
        self.endpoints =
            Arc::new(Endpoints { embeddings: Embeddings::new(settings)?, reranking: Reranking::new(settings)? });
        Ok(self)
    }

    /// Names the space of the passages' vectors. Those recorded under another name must be made again.
    pub fn search_space(&self) -> String {
        let Some(remote) = &self.endpoints.embeddings else { return EMBEDDER_ID.into() };
        format!("{}@endpoint/{}", remote.model, remote.dimensions)
    }

    pub fn search_dimension(&self) -> usize {
        self.endpoints.embeddings.as_ref().map_or(DIMENSION, |remote| remote.dimensions)
    }

    /// If an endpoint stands in for the model: that endpoint's model, or why its last call failed.
    pub fn endpoint(&self, model: Model) -> Option<Result<&str, String>> {
        let (name, trouble) = match model {
            Model::Embedder => self.endpoints.embeddings.as_ref().map(|remote| (&remote.model, remote.trouble())),
            _ => self.endpoints.reranking.as_ref().map(|remote| (&remote.model, remote.trouble())),
        }?;
        Some(trouble.map_or(Ok(name.as_str()), Err))
    }

    /// As [`embed`](Self::embed), in the [space](Self::search_space) of the passages.
    pub async fn embed_for_search(&self, texts: Vec<String>, priority: Priority) -> Result<Vec<Vec<f32>>> {
        match &self.endpoints.embeddings {
            Some(remote) => remote.embed(&texts).await.map_err(endpoint_failed(Model::Embedder)),
            None => self.embed(texts, priority).await,
        }
    }

    /// As [`read_questions`](Self::read_questions), for one. An endpoint gives a vector, and no topics.
    pub async fn read_for_search(&self, question: String) -> Result<QuestionReading> {
        if self.endpoints.embeddings.is_some() {
            let vector = self.embed_for_search(vec![question], Priority::Interactive).await?.concat();
            return Ok(QuestionReading { vector, topics: Vec::new() });
        }
        let mut readings = self.read_questions(vec![question], Priority::Interactive).await?;
        readings.pop().ok_or_else(|| ModelError::internal("the question was not read"))
    }

    /// As [`rerank`](Self::rerank).
    pub async fn rerank_for_search(
        &self,
        reranker: Model,
        query: &str,
        passages: Vec<String>,
    ) -> Result<Vec<Relevance>> {
        match &self.endpoints.reranking {
            Some(remote) => {
                let logits = remote.rerank(query, &passages).await.map_err(endpoint_failed(Model::Reranker))?;
                Ok(logits.into_iter().map(|logit| Relevance { logit, parts: Vec::new() }).collect())
            }
            None => self.rerank(reranker, query, passages).await,
        }
    }
}
