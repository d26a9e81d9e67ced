//! A topic's replies, word lists and settings, in one language.

use glovebox_catalog::{Arguments, Catalog, Outcome, Report, Topic};
use glovebox_text::Language;
use serde::de::DeserializeOwned;

use crate::{Error, Result};

/// A name with a dot, such as `trip.late`, refers to another topic's reply or list.
#[derive(Clone, Copy)]
pub(crate) struct Phrasebook<'a> {
    pub catalog: &'a Catalog,
    topic: &'a str,
    pub language: Language,
}

impl<'a> Phrasebook<'a> {
    pub(crate) fn new(catalog: &'a Catalog, topic: &'a str, language: Language) -> Self {
        Self { catalog, topic, language }
    }

    pub(crate) fn say(self, reply: &str, values: &[(&str, &str)]) -> Result<String> {
        let (topic, reply) = self.resolve(reply)?;
        Ok(topic.say(reply, self.language, values)?)
    }

    /// Ends the errand early with a reply.
    pub(crate) fn stop(self, outcome: Outcome, reply: &str, values: &[(&str, &str)]) -> Error {
        self.say(reply, values).map_or_else(|error| error, |text| Report::new(outcome, text).into())
    }

    /// Ends the errand early as `failed`, with a cause for the operator.
    pub(crate) fn failure(self, reply: &str, values: &[(&str, &str)], cause: String) -> Error {
        self.say(reply, values).map_or_else(|error| error, |text| Report::failed(text, cause).into())
    }

    /// The slots, if the whole text is one of the list's frames.
    pub(crate) fn parse(self, list: &str, text: &str) -> Result<Option<Arguments>> {
        let (topic, list) = self.resolve(list)?;
        Ok(topic.parse(list, text)?)
    }

    pub(crate) fn matches(self, list: &str, text: &str) -> Result<bool> {
        Ok(self.parse(list, text)?.is_some())
    }

    /// One text slot of [`parse`](Self::parse).
    pub(crate) fn slot(self, list: &str, text: &str, slot: &str) -> Result<Option<String>> {
        Ok(self.parse(list, text)?.and_then(|slots| Some(slots.get(slot)?.as_str()?.into())))
    }

    /// If one of the list's frames occurs in the text, the text after the longest.
    pub(crate) fn find<'t>(self, list: &str, text: &'t str) -> Result<Option<&'t str>> {
        let (topic, list) = self.resolve(list)?;
        Ok(topic.find(list, text)?.map(|(bytes, _)| &text[bytes.end..]))
    }

    pub(crate) fn settings<T: DeserializeOwned>(self, topic: &str) -> Result<T> {
        T::deserialize(self.catalog.topic(topic)?.settings())
            .map_err(|error| Error::Catalog(format!("the settings of errands/{topic}.yaml: {error}")))
    }

    /// "a, b and c"
    pub(crate) fn list(self, items: &[String]) -> String {
        self.catalog.list(items, self.language)
    }

    fn resolve(self, name: &str) -> Result<(Topic<'a>, &str)> {
        let (topic, name) = name.split_once('.').unwrap_or((self.topic, name));
        Ok((self.catalog.topic(topic)?, name))
    }
}
