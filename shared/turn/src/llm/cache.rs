//! Keeps the LLM's answers to first questions, for the next driver who asks the same in other words.
//!
//! The manuals are searched all the same, and a kept answer is checked against what is found like a new one. So the
//! cache saves the call, and can never cite what the question does not lead to.

use std::collections::BTreeSet;
use std::sync::Arc;

use glovebox_knowledge::{Evidence, gist};
use glovebox_recall::Embedder;
use glovebox_store::{Collection, Page, Store, now_ms};
use glovebox_text::Language;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::LlmTurn;
use super::sentences::Sentence;

const MIN_COSINE: f32 = 0.9;
const MIN_SHARED_WORDS: f32 = 0.75;
const LIFETIME_MS: i64 = 24 * 3_600_000;
/// The limit under one key, whose entries are all read for each question.
const MAX_ENTRIES: u32 = 32;

pub(super) struct Cache {
    entries: Collection<Entry>,
    embedder: Arc<dyn Embedder>,
}

/// An entry holds neither the question's text nor who asked.
#[derive(Serialize, Deserialize)]
struct Entry {
    question: Fingerprint,
    /// Each with the digests of the passages that it cites.
    sentences: Vec<(String, Vec<String>)>,
}

#[derive(Serialize, Deserialize)]
struct Fingerprint {
    digest: String,
    /// A digest of each word that matters. The names of one thing share theirs.
    words: BTreeSet<String>,
    /// In 127ths. Empty without the embedder, and then only the same text is a match.
    vector: Vec<i8>,
}

pub(super) struct Lookup {
    pub hit: Option<Vec<Sentence>>,
    question: Fingerprint,
    /// None if there is no room for another entry.
    key: Option<String>,
}

fn digest(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..12])
}

impl Cache {
    pub(super) fn new(store: &Store, embedder: Arc<dyn Embedder>) -> Self {
        Self { entries: Collection::new(store, "cached-answer"), embedder }
    }
}

impl Fingerprint {
    fn matches(&self, other: &Self) -> bool {
        let dot = |a: &[i8], b: &[i8]| a.iter().zip(b).map(|(&a, &b)| f32::from(a) * f32::from(b)).sum::<f32>();
        let cosine = dot(&self.vector, &other.vector)
            / (dot(&self.vector, &self.vector) * dot(&other.vector, &other.vector)).sqrt();
        let (fewer, more) = if self.words.len() < other.words.len() { (self, other) } else { (other, self) };
        // A replaced word makes another question, so one question's words must all be in the other.
        let shares_words = fewer.words.is_subset(&more.words)
            && fewer.words.len() as f32 >= MIN_SHARED_WORDS * more.words.len() as f32;
        self.digest == other.digest || (cosine >= MIN_COSINE && shares_words)
    }
}

impl LlmTurn<'_> {
    /// None if the cache is not to be used.
    pub(super) async fn look_up(
        &mut self,
        text: &str,
        language: Language,
        evidence: &[Evidence],
        index_version: Option<&str>,
    ) -> Option<Lookup> {
        let (cache, index_version) = self.assistant.cache.as_ref().zip(index_version)?;
        let providers: Vec<_> = self.assistant.llm.providers().collect();
        let words = gist(text, evidence);
        let in_the_manual: Vec<_> = words.iter().filter_map(|(word, is_there)| is_there.then_some(word)).collect();
        // Similar questions differ in a contrast, or in a word that the passages use, such as "with a trailer".
        let key = json!([
            (&self.who.clearance, &self.request.model, language, index_version),
            (self.chat.catalog.hash(), providers, &self.first),
            (self.assistant.guide.guards.contrasts(text), in_the_manual, &evidence.first()?.text),
        ]);
        let key = digest(&key.to_string());
        let entries = match cache.entries.list(&self.who.tenant, Page::of(&key, MAX_ENTRIES)).await {
            Ok(entries) => entries,
            Err(error) => {
                self.notes.push(format!("the cache could not be read: {error}"));
                return None;
            }
        };
        let vector = cache.embedder.embed(vec![text.into()]).await.unwrap_or_else(|error| {
            self.notes.push(format!("the cache matches only the same text: {error}"));
            Vec::new()
        });
        let question = Fingerprint {
            digest: digest(text.trim_end_matches(['?', '？', ' ']).to_lowercase().trim_start()),
            words: words.keys().map(|word| digest(word)).collect(),
            vector: vector.concat().iter().map(|part| (part * 127.0).round() as i8).collect(),
        };
        let number = |cited: &String| Some(1 + evidence.iter().position(|passage| digest(&passage.text) == *cited)?);
        let sentence = |(text, cited): &(String, Vec<String>)| {
            Some(Sentence { text: text.clone(), cites: cited.iter().map(number).collect::<Option<_>>()? })
        };
        let mut alike = entries.iter().filter(|entry| entry.body.question.matches(&question));
        let hit = alike.find_map(|entry| entry.body.sentences.iter().map(sentence).collect());
        let key = (entries.len() < MAX_ENTRIES as usize).then(|| format!("{key}/{}", question.digest));
        Some(Lookup { hit, question, key })
    }

    pub(super) async fn keep(
        &mut self,
        Lookup { question, key, .. }: Lookup,
        sentences: &[Sentence],
        evidence: &[Evidence],
    ) {
        let Some((cache, key)) = self.assistant.cache.as_ref().zip(key).filter(|_| !sentences.is_empty()) else {
            return;
        };
        let cited = |sentence: &Sentence| sentence.cites.iter().map(|n| digest(&evidence[n - 1].text)).collect();
        let entry = Entry { question, sentences: sentences.iter().map(|own| (own.text.clone(), cited(own))).collect() };
        if let Err(error) = cache.entries.set(&self.who.tenant, &key, &entry, Some(now_ms() + LIFETIME_MS)).await {
            self.notes.push(format!("the answer could not be cached: {error}"));
        }
    }
}
