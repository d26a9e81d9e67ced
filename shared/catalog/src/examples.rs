//! The example sentences that the classifier of dangers and the choice of skills for an LLM compare a sentence with.

use std::collections::{BTreeMap, HashSet};

use glovebox_text::Text;
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::{Catalog, Danger, Fault, Location, parse};

pub(crate) const RECALL: &str = "language/recall.yaml";
pub(crate) const DANGER_EXAMPLES: &str = "safety/examples.yaml";
/// Heads the examples that tell of no danger.
const CALM: &str = "calm";

#[derive(Deserialize)]
struct RecallFile {
    paraphrases: BTreeMap<String, Spanned<Text>>,
}

#[derive(Debug, PartialEq)]
pub struct SkillExample {
    /// An index into [`Catalog::skills`].
    pub skill: usize,
    pub text: String,
}

#[derive(Debug, PartialEq)]
pub struct DangerExample {
    /// An index into [`Catalog::dangers`]. None for a sentence that tells of no danger.
    pub danger: Option<usize>,
    pub text: String,
}

impl Catalog {
    /// The skills' own examples count as calm.
    pub fn danger_examples(&self) -> Result<Vec<DangerExample>, Fault> {
        let file: BTreeMap<String, Spanned<Text>> = parse(DANGER_EXAMPLES, self.file(DANGER_EXAMPLES)?)?;
        let mut examples = Vec::new();
        for (id, list) in &file {
            let danger = (id != CALM).then(|| Danger::position(self.dangers(), id)).transpose();
            let danger = danger.map_err(|why| Location::of(DANGER_EXAMPLES, list).fault(why))?;
            examples.extend(list.value.items().map(|text| DangerExample { danger, text: text.into() }));
        }
        let of_skills = self.recall_examples()?.into_iter();
        examples.extend(of_skills.map(|example| DangerExample { danger: None, text: example.text }));
        let mut seen = HashSet::new();
        examples.retain(|example| seen.insert(example.text.clone()));
        Ok(examples)
    }

    pub fn recall_examples(&self) -> Result<Vec<SkillExample>, Fault> {
        let file: RecallFile = parse(RECALL, self.file(RECALL)?)?;
        let mut lists: Vec<_> = self.skills.iter().enumerate().map(|(index, skill)| (index, &skill.examples)).collect();
        for (id, list) in &file.paraphrases {
            let index = self.skills.iter().position(|skill| skill.id == *id);
            let index = index.ok_or_else(|| Location::of(RECALL, list).fault(format!("there is no skill {id:?}")))?;
            lists.push((index, &list.value));
        }
        let texts = lists.into_iter().flat_map(|(skill, list)| list.items().map(move |text| (skill, text)));
        Ok(texts.map(|(skill, text)| SkillExample { skill, text: text.into() }).collect())
    }
}
