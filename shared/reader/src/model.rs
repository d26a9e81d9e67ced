//! The files that `training/train.py` writes, and the meaning of the network's outputs.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use glovebox_models::TokenClassifier;
use glovebox_nlu::{ClauseKind, Mark, Verb, ZONE_SETS};
use serde::Deserialize;

use crate::{ReaderError, Result};

static WEIGHTS: &[u8] = include_bytes!("../model/weights.int8");
static VOCABULARY: &str = include_str!("../model/vocabulary.tsv");
static HEAD: &str = include_str!("../model/head.json");

/// Whether a clause starts, and then the logits of no mark and of each mark.
const TAGS: usize = 2 + Mark::ALL.len();
// A piece's outputs, in the order of `OUTPUTS` in `training/network.py`.
pub(crate) const TAGS_OF_THE_FIRST_UNIT: Range<usize> = 0..TAGS;
pub(crate) const TAGS_OF_LATER_UNITS: Range<usize> = after(TAGS_OF_THE_FIRST_UNIT, TAGS);
pub(crate) const KINDS: Range<usize> = after(TAGS_OF_LATER_UNITS, ClauseKind::ALL.len());
pub(crate) const VERBS: Range<usize> = after(KINDS, Verb::ALL.len());
pub(crate) const ZONES: Range<usize> = after(VERBS, ZONE_SETS);
pub(crate) const LINK: Range<usize> = after(ZONES, 184);

const fn after(before: Range<usize>, length: usize) -> Range<usize> {
    before.end..before.end + length
}

pub(crate) struct Model {
    pub network: TokenClassifier,
    pub head: Head,
}

#[derive(Deserialize)]
pub(crate) struct Head {
    pub factors: Factors,
    /// Below this cosine, a clause is likelier about nothing in the catalog.
    pub link_floor: f32,
    /// The link of a clause that means the last turn's thing. Each link is int8, in hexadecimal.
    pub last_turn: String,
    /// Those of the built-in skills' names and examples, so that no first sentence waits for them.
    pub links: HashMap<String, String>,
}

/// What each head's logits are multiplied by, so that its probabilities are calibrated.
#[derive(Deserialize)]
pub(crate) struct Factors {
    pub kind: f32,
    pub operation: f32,
    pub zone: f32,
    pub link: f32,
}

impl Model {
    pub(crate) fn built_in() -> Result<&'static Self> {
        static MODEL: LazyLock<Result<Model>> = LazyLock::new(|| {
            let head = serde_json::from_str(HEAD).map_err(|error| ReaderError::Damaged(error.to_string()))?;
            Ok(Model { network: TokenClassifier::load(WEIGHTS, VOCABULARY)?, head })
        });
        MODEL.as_ref().map_err(Clone::clone)
    }
}
