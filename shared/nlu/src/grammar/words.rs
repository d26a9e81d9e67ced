//! How each word of a sentence is read, for whoever wonders why it was or was not understood.

use glovebox_catalog::{Catalog, Role, Seat};
use serde::Serialize;

use super::{Sentence, Token};

#[derive(Debug, PartialEq, Serialize)]
pub struct Word {
    pub text: String,
    /// The roles and terms that it may have, as the catalog names them.
    pub readings: Vec<String>,
}

pub fn words(catalog: &Catalog, text: &str) -> Vec<Word> {
    let utterance = catalog.utterance(text);
    let word = |senses: &[Token]| {
        let mut readings = Vec::new();
        for token in senses {
            readings.extend(token.terms.iter().map(|&term| catalog.lexicon.name_of(term).to_owned()));
            readings.extend(Vec::from(token.roles).into_iter().map(|role| match role {
                Role::Number => token.number.to_string(),
                _ => role.name(),
            }));
        }
        Word { text: text[senses[0].span.clone()].into(), readings }
    };
    // The senses of a blend share their span.
    Sentence::new(catalog, &utterance, Seat::Driver).tokens.chunk_by(|a, b| a.span == b.span).map(word).collect()
}
