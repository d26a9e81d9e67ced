//! The reader: a small trained model that cuts a sentence into clauses, tags them, and links them to skills.
//!
//! It gives probabilities, and `nlu` decides. The model is part of the binary, and `training/` makes it.

mod decode;
mod links;
mod model;
mod tokens;

use std::sync::{Arc, OnceLock};

use glovebox_catalog::Catalog;
use glovebox_models::ModelError;
use glovebox_nlu::{ReaderInput, Reading};

use links::Links;
use model::Model;
use tokens::Tokens;

#[derive(Clone, Debug, thiserror::Error)]
pub enum ReaderError {
    #[error("it is too long for the reader")]
    TooLong,
    #[error("the reader's model is damaged: {0}")]
    Damaged(String),
    #[error(transparent)]
    Engine(#[from] ModelError),
}

type Result<T> = std::result::Result<T, ReaderError>;

/// Loads nothing before its first sentence. Cheap to clone, and only ever to be used with one catalog.
#[derive(Clone, Default)]
pub struct Reader {
    links: Arc<OnceLock<Result<Links>>>,
}

impl Reader {
    /// Blocks for some milliseconds.
    pub fn read(&self, catalog: &Catalog, input: &ReaderInput) -> Result<Reading> {
        let model = Model::built_in()?;
        let links = self.links.get_or_init(|| Links::new(model, catalog)).as_ref().map_err(Clone::clone)?;
        let utterance = catalog.utterance(&input.text);
        let last_turn = input.last_turn.as_deref().map(|text| catalog.utterance(text));
        let tokens = Tokens::new(&model.network, last_turn.as_ref(), &utterance)?;
        let outputs = model.network.run(vec![tokens.ids.clone()])?.concat();
        Ok(decode::reading(model, links, &utterance, &input.names, &tokens.by_unit(&outputs)))
    }

    /// How many pieces the model gets for a sentence by itself.
    pub fn count_pieces(catalog: &Catalog, text: &str) -> Result<usize> {
        Ok(Tokens::new(&Model::built_in()?.network, None, &catalog.utterance(text))?.ids.len())
    }
}

#[cfg(test)]
mod tests;
