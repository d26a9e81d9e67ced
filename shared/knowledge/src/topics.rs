//! The catalog of what drivers ask of any car, from `topics/`.

use std::sync::LazyLock;

use glovebox_text::Text;
use serde::Deserialize;

use crate::Language;
use crate::text::{Measure, Name, Query, TermCounts, terms};

const FILES: [&str; 5] = [
    include_str!("../topics/access.yaml"),
    include_str!("../topics/cabin.yaml"),
    include_str!("../topics/driving.yaml"),
    include_str!("../topics/roadside.yaml"),
    include_str!("../topics/service.yaml"),
];
/// A topic that is all but certain may overrule the search.
pub(crate) const SURE_TOPIC: f32 = 0.8;
/// One that is at least this probable counts as the question's.
pub(crate) const KNOWN_TOPIC: f32 = 0.5;
/// A less probable one is not worth a search, and vouches for no passage.
pub(crate) const POSSIBLE_TOPIC: f32 = 0.1;
/// Half of the training questions have no topic, which is more than of those that drivers really ask.
const NO_TOPIC_DISCOUNT: f32 = 1.5;
/// The topic of a question about a warning lamp that does not say which.
pub(crate) const UNNAMED_LAMP: &str = "lamp_unnamed";

/// Sorted by id, as the outputs of the model that recognises them are.
pub(crate) static TOPICS: LazyLock<Vec<Topic>> = LazyLock::new(|| {
    let read = |file| serde_saphyr::from_str::<Vec<Topic>>(file).expect("the tests read every topic");
    let mut topics: Vec<_> = FILES.into_iter().flat_map(read).collect();
    topics.sort_by(|a, b| a.id.cmp(&b.id));
    topics
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Topic {
    pub id: String,
    pub kind: TopicKind,
    /// Whether a wrong answer could hurt someone.
    #[serde(default)]
    pub safety: bool,
    measure: Option<String>,
    pub name: Text,
    /// How drivers ask it.
    pub asks: Text,
    /// What manuals write where they answer it.
    manual: Text,
    /// Words that mark a look-alike's passage.
    #[serde(default)]
    unless: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TopicKind {
    Specification,
    Lamp,
    Procedure,
    Symptom,
    Prohibition,
}

/// The topic that a question most likely has.
#[derive(Debug)]
pub(crate) struct TopicGuess {
    pub topic: &'static Topic,
    pub probability: f32,
    phrases: Vec<Name>,
    look_alikes: Vec<Name>,
}

impl Topic {
    pub(crate) fn with_id(id: &str) -> Option<&'static Self> {
        TOPICS.iter().find(|topic| topic.id == id)
    }

    /// Whether it is a figure of the whole car, and the question has no word that drivers do not use for it.
    pub(crate) fn is_named_by(&self, question: &str) -> bool {
        let own = self.drivers_terms();
        let is_of_a_part = Query::new(self.name.get(Language::En)).concepts.iter().any(|concept| concept.is_part);
        let is_usual = Query::new(question).concepts.iter().all(|concept| concept.is_in(&own));
        self.kind == TopicKind::Specification && !is_of_a_part && is_usual
    }

    pub(crate) fn drivers_terms(&self) -> TermCounts {
        self.asks.items().flat_map(terms).collect::<Vec<_>>().into()
    }

    /// None if it has no figure for an answer.
    pub(crate) fn measure(&self) -> Option<&'static Measure> {
        Measure::named(self.measure.as_deref()?)
    }
}

impl TopicGuess {
    pub(crate) fn new(topic: &'static Topic, probability: f32) -> Self {
        let is_a_name = |name: &Name| !name.terms.is_empty();
        let phrases = topic.manual.items().map(Name::new).filter(is_a_name).collect();
        let look_alikes = topic.unless.split(';').map(Name::new).filter(is_a_name).collect();
        Self { topic, probability, phrases, look_alikes }
    }

    /// `logits` are the model's: one for no topic, and then one for each.
    pub(crate) fn from_logits(logits: &[f32]) -> Option<Self> {
        let (none, logits) = logits.split_first()?;
        let (topic, best) = TOPICS.iter().zip(logits).max_by(|a, b| a.1.total_cmp(b.1))?;
        let all = logits.iter().copied().chain([none - NO_TOPIC_DISCOUNT]);
        Some(Self::new(topic, all.map(|logit| (logit - best).exp()).sum::<f32>().recip()))
    }

    pub(crate) fn terms(&self, language: Language) -> impl Iterator<Item = String> {
        self.phrases.iter().filter(move |name| name.language == language).flat_map(|name| name.terms.clone())
    }

    /// The first of the manuals' phrases for it that one of these texts has.
    pub(crate) fn phrase_in<'a>(&self, mut texts: impl Iterator<Item = &'a TermCounts>) -> Option<&str> {
        texts.find_map(|terms| self.phrases.iter().find(|name| name.is_in(terms))).map(|name| name.text.as_str())
    }

    pub(crate) fn is_named_in(&self, terms: &TermCounts) -> bool {
        self.phrases.iter().any(|name| name.is_in(terms))
    }

    pub(crate) fn look_alike_is_named_in(&self, terms: &TermCounts) -> bool {
        self.look_alikes.iter().any(|name| name.is_in(terms))
    }
}

#[cfg(test)]
mod tests {
    use glovebox_models::{ModelSettings, Models, Priority, default_folder};

    use super::*;

    #[test]
    fn every_topic_has_words_in_both_languages_and_a_known_measure() {
        assert!(TOPICS.windows(2).all(|pair| pair[0].id != pair[1].id) && Topic::with_id(UNNAMED_LAMP).is_some());
        for topic in TOPICS.iter() {
            for text in [&topic.name, &topic.asks, &topic.manual] {
                assert_eq!(text.iter().count(), 2, "{}", topic.id);
            }
            let has_a_figure = topic.measure.as_deref().is_some_and(|measure| measure != "name");
            assert_eq!(topic.measure().is_some(), has_a_figure, "{}", topic.id);
            assert_eq!(topic.measure.is_some(), topic.kind == TopicKind::Specification, "{}", topic.id);
        }
    }

    /// Fails if a topic was added, removed or renamed, and the model was not trained again.
    #[tokio::test]
    async fn the_model_knows_the_topics_in_their_order() {
        let folder = default_folder().unwrap();
        let models = Models::new(ModelSettings { folder, endpoint: None, download: true, progress: None });
        let asks = TOPICS.iter().map(|topic| topic.asks.items().next().unwrap().to_owned()).collect();
        let readings = models.read_questions(asks, Priority::Bulk).await.unwrap();
        assert_eq!(readings[0].topics.len(), TOPICS.len() + 1);
        let named = readings.iter().map(|reading| TopicGuess::from_logits(&reading.topics).unwrap().topic);
        let wrong: Vec<_> = named.zip(TOPICS.iter()).filter(|(named, own)| named.id != own.id).collect();
        assert!(wrong.len() < TOPICS.len() / 20, "{wrong:?}");
    }
}
