//! A vector for each skill: the mean of what the model makes of its names and examples. The model knows no skill's id,
//! so one that a catalog adds is linked like any other.

use std::collections::HashMap;
use std::sync::Arc;

use glovebox_catalog::{Catalog, Skill};

use crate::model::{LINK, Model};
use crate::tokens::{self, Tokens};
use crate::{ReaderError, Result};

pub(crate) struct Links {
    /// In the catalog's order. None for a skill that is only reached through the front's.
    skills: Vec<Option<Vec<f32>>>,
    last_turn: Vec<f32>,
    pub is_trained: Arc<[bool]>,
}

/// How near a clause lies to each thing that it may be about, as cosines.
pub(crate) struct Cosines {
    pub skills: Vec<f32>,
    pub last_turn: f32,
}

impl Links {
    pub(crate) fn new(model: &Model, catalog: &Catalog) -> Result<Self> {
        let mut uses = HashMap::<_, usize>::new();
        let names = catalog.skills().iter().flat_map(|skill| skill.name.iter());
        names.for_each(|(_, name)| *uses.entry(name).or_default() += 1);
        let vector = |skill: &Skill| {
            let own_names = skill.name.iter().map(|(_, name)| name).filter(|name| uses[name] == 1);
            let mut sum = vec![0.0; LINK.len()];
            for text in skill.examples.items().chain(own_names) {
                sum.iter_mut().zip(link_of(model, catalog, text)?).for_each(|(sum, term)| *sum += term);
            }
            Ok(of_unit_length(&sum))
        };
        let of_the_rear: Vec<_> = catalog.skills().iter().filter_map(|skill| skill.rear.as_ref()).collect();
        let skills = catalog.skills().iter().map(|skill| (!of_the_rear.contains(&&skill.id)).then(|| vector(skill)));
        let is_trained = |skill: &Skill| skill.examples.items().any(|text| model.head.links.contains_key(text));
        Ok(Self {
            is_trained: catalog.skills().iter().map(is_trained).collect(),
            skills: skills.map(Option::transpose).collect::<Result<_>>()?,
            last_turn: from_hex(&model.head.last_turn)?,
        })
    }

    pub(crate) fn cosines(&self, link: &[f32]) -> Cosines {
        let link = of_unit_length(link);
        let skills = self.skills.iter().map(|skill| skill.as_ref().map_or(-1.0, |skill| dot(skill, &link)));
        Cosines { skills: skills.collect(), last_turn: dot(&self.last_turn, &link) }
    }
}

/// Zero for a text that is empty or too long.
pub(crate) fn link_of(model: &Model, catalog: &Catalog, text: &str) -> Result<Vec<f32>> {
    if let Some(shipped) = model.head.links.get(text) {
        return from_hex(shipped);
    }
    let Ok(tokens) = Tokens::new(&model.network, None, &catalog.utterance(text)) else { return Ok(Vec::new()) };
    let outputs = model.network.run(vec![tokens.ids.clone()])?.concat();
    Ok(tokens::mean(&tokens.by_unit(&outputs)).get(LINK).map(of_unit_length).unwrap_or_default())
}

fn from_hex(text: &str) -> Result<Vec<f32>> {
    let bytes = hex::decode(text).map_err(|error| ReaderError::Damaged(error.to_string()))?;
    Ok(of_unit_length(&Vec::from_iter(bytes.into_iter().map(|byte| f32::from(byte.cast_signed())))))
}

fn of_unit_length(vector: &[f32]) -> Vec<f32> {
    let length = dot(vector, vector).sqrt().max(f32::MIN_POSITIVE);
    vector.iter().map(|value| value / length).collect()
}

pub(crate) fn dot(left: &[f32], right: &[f32]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
