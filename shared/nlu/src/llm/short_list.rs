//! The few skills and hints that a model is shown for one sentence.

use glovebox_catalog::{Catalog, Errand, Kind, Seat, Skill};
use glovebox_text::Language;
use serde_json::{Value, json};

use super::{Guide, decision};
use crate::grammar::Cues;

const MAX_SKILLS: usize = 12;
const MAX_ERRANDS: usize = 8;
const MAX_CLAUSES: usize = 6;
const MAX_HINTS: usize = 3;
/// What a word of the skill's own adds to a cosine.
const MENTION: f32 = 0.3;

/// How near a text lies to each skill's nearest example, as a cosine.
#[derive(Clone, Debug, PartialEq)]
pub struct Similarity {
    pub text: String,
    /// In the order of [`Catalog::skills`].
    pub skills: Vec<f32>,
}

pub struct ShortList<'a> {
    pub(super) catalog: &'a Catalog,
    pub(super) guide: &'a Guide,
    pub(super) text: String,
    pub(super) cues: Cues,
    pub(super) speaker: Seat,
    pub(super) language: Language,
    /// Likeliest first.
    pub(super) skills: Vec<&'a Skill>,
    pub(super) errands: Vec<&'a Errand>,
}

impl<'a> ShortList<'a> {
    /// Empty until it is [filled](Self::fill).
    pub fn new(catalog: &'a Catalog, guide: &'a Guide, text: &str, speaker: Seat, language: Language) -> Self {
        let cues = Cues::of(catalog, text, speaker);
        Self { catalog, guide, text: text.into(), cues, speaker, language, skills: Vec::new(), errands: Vec::new() }
    }

    /// The sentence and its clauses, each of which may be about another skill.
    pub fn to_rank(&self) -> Vec<String> {
        let clauses = self.cues.clauses.iter().filter(|_| self.cues.clauses.len() > 1).take(MAX_CLAUSES);
        std::iter::once(&self.text).chain(clauses).cloned().collect()
    }

    /// Takes each clause's best skill, then each one's second best, and so on. Without `similarities` it goes by words
    /// alone. `recent` are the skills of the turns just before.
    pub fn fill<'b>(&mut self, similarities: &[Similarity], recent: impl Iterator<Item = &'b str>) {
        let order = |text: &String| {
            let mentions = Cues::of(self.catalog, text, self.speaker).mentions(self.catalog);
            let similarity = similarities.iter().find(|similarity| similarity.text == *text);
            let score = |at: usize| MENTION * mentions[at] + similarity.map_or(0.0, |similarity| similarity.skills[at]);
            let mut order: Vec<_> = (0..mentions.len()).filter(|&at| score(at) > 0.0).collect();
            order.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
            order
        };
        let orders: Vec<_> = self.to_rank().iter().map(order).collect();
        let catalog = self.catalog;
        self.errands = likeliest_errands(catalog, &self.text);
        let at_rank = |rank: usize| orders.iter().filter_map(move |order| Some(&catalog.skills()[*order.get(rank)?]));
        let recent = recent.filter_map(|id| catalog.skill(id)).take(2);
        let ranked = at_rank(0).chain(recent).chain((1..MAX_SKILLS).flat_map(at_rank));
        for skill in ranked.filter(|skill| skill.stands_for.is_none()) {
            if self.skills.len() < MAX_SKILLS && self.skills.iter().all(|other| other.id != skill.id) {
                self.skills.push(skill);
            }
        }
    }

    /// Keeps only those that the prompt had room for.
    pub fn truncate(&mut self, skills: usize, errands: usize) {
        self.skills.truncate(skills);
        self.errands.truncate(errands);
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn ids(&self) -> Vec<&'a str> {
        self.skills.iter().map(|skill| skill.id.as_str()).collect()
    }

    pub fn schema(&self) -> Value {
        // An enum may not be empty.
        let skills = if self.skills.is_empty() { vec!["none"] } else { self.ids() };
        decision::schema(&skills, &self.errands.iter().map(|errand| errand.id.as_str()).collect::<Vec<_>>())
    }

    /// A line for each skill.
    pub fn cards(&self) -> Vec<Value> {
        let card = |skill: &&Skill| {
            let names = |list: Value| list.to_string().replace(['"', '[', ']'], "").replace(',', " ");
            let example = skill.examples.items_in(self.language).next().unwrap_or_default();
            let verbs = names(json!(decision::verbs(skill)));
            let mut card = format!("{}: {}, as in \"{example}\". do: {verbs}", skill.id, skill.name.get(Language::En));
            match &skill.kind {
                Kind::Number(range) => {
                    card += &format!("; value: {} to {} {:?}", range.min, range.max, range.unit).to_lowercase()
                }
                Kind::Choice(_) => card += &format!("; value: {}", skill.kind),
                _ => {}
            }
            if !skill.zones.is_empty() {
                card += &format!("; zones: {}", names(json!(skill.zones)));
            }
            card.into()
        };
        self.skills.iter().map(card).collect()
    }

    /// Those whose examples are most like the sentence, best first.
    pub fn hints(&self) -> Vec<Value> {
        let scored = self.guide.hints.iter().map(|hint| (hint.cues.likeness(&self.cues), &hint.text));
        let mut scored: Vec<_> = scored.filter(|(likeness, _)| *likeness > 0.0).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().take(MAX_HINTS).map(|(_, text)| text.as_str().into()).collect()
    }
}

/// Ranked by the words that they share with the sentence. An errand with no examples gets a head start.
fn likeliest_errands<'a>(catalog: &'a Catalog, text: &str) -> Vec<&'a Errand> {
    let words =
        |text: &str| Vec::from_iter(catalog.utterance(text).units().filter(|unit| unit.len() > 2).map(String::from));
    let said = words(text);
    let mut errands: Vec<_> = catalog.errands_for_a_model().collect();
    errands.sort_by_cached_key(|Errand { about, name, examples, .. }| {
        let texts = name.iter().chain(examples.iter()).map(|(_, text)| text).chain([about.as_str()]);
        let own: Vec<_> = texts.flat_map(words).collect();
        let shared = said.iter().filter(|word| own.contains(word)).count();
        let has_examples = examples.items().next().is_some();
        std::cmp::Reverse((shared + if has_examples { 0 } else { 2 }, !has_examples))
    });
    errands.truncate(MAX_ERRANDS);
    errands
}
