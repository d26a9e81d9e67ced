use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Language, expand};

/// A string for each language: a name, a reply's template, or a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Text(BTreeMap<Language, String>);

impl Text {
    pub fn each(make: impl Fn(Language) -> String) -> Self {
        Language::ALL.into_iter().map(|language| (language, make(language))).collect()
    }

    /// A text that is written in one language only is used for all.
    pub fn get(&self, language: Language) -> &str {
        self.0.get(&language).or_else(|| self.0.values().next()).map_or("", String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Language, &str)> {
        self.0.iter().map(|(language, text)| (*language, text.as_str()))
    }

    /// Fills each `{name}` in one pass, so that a value with braces stays text.
    pub fn fill(&self, language: Language, values: &[(&str, &str)]) -> String {
        let mut parts = self.get(language).split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (name, rest) = part.split_once('}').unwrap_or(("", part));
            filled.extend(values.iter().find(|(key, _)| *key == name).map(|(_, value)| *value));
            filled.push_str(rest);
        }
        filled
    }

    /// The name in each `{name}`, in all languages.
    pub fn placeholders(&self) -> impl Iterator<Item = &str> {
        let names = self.0.values().flat_map(|text| text.split('{').skip(1));
        names.map(|part| part.split_once('}').map_or(part, |(name, _)| name))
    }

    /// Reads it as sentences that are separated by semicolons, in all languages.
    pub fn items(&self) -> impl Iterator<Item = &str> {
        self.0.keys().flat_map(|&language| self.items_in(language))
    }

    pub fn items_in(&self, language: Language) -> impl Iterator<Item = &str> {
        let list = self.0.get(&language).map_or("", String::as_str);
        list.split(';').map(str::trim).filter(|item| !item.is_empty())
    }

    /// Reads it as word lists in the short form of [`expand`], in all languages.
    pub fn words(&self) -> Result<Vec<String>, String> {
        Ok(self.0.values().map(|list| expand(list)).collect::<Result<Vec<_>, _>>()?.concat())
    }
}

impl FromIterator<(Language, String)> for Text {
    fn from_iter<I: IntoIterator<Item = (Language, String)>>(texts: I) -> Self {
        Self(texts.into_iter().collect())
    }
}

pub fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
