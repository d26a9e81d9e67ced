//! The catalog's files as they are written. `docs/adapting/skills.md` describes each field.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_saphyr::Spanned;

use super::pattern::expand;
use super::skill::{Consequence, Requirement, Rule, Unnamed};
use super::{Fault, Group, Range, Say, When};
use crate::{Text, Zone};

/// Lists of patterns. A word may exist in one language only.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct WordLists {
    pub en: String,
    pub zh: String,
}

impl WordLists {
    /// In both languages.
    pub(crate) fn words(&self) -> Result<Vec<String>, String> {
        Ok([expand(&self.en)?, expand(&self.zh)?].concat())
    }
}

pub(super) type WordTable = BTreeMap<String, Spanned<WordLists>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DomainFile {
    pub group: Group,
    #[serde(default)]
    pub terms: WordTable,
    #[serde(default)]
    pub properties: WordTable,
    #[serde(default)]
    pub verbs: WordTable,
    pub skills: Vec<Spanned<SkillSource>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GrammarFile {
    pub roles: WordTable,
    pub terms: WordTable,
    pub properties: WordTable,
    /// Pairs of a variant character and the one that the word lists use.
    pub variants: Spanned<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PlainKind {
    Text,
    List,
    Counter,
    Trigger,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SkillSource {
    pub id: String,
    pub name: Text,
    pub examples: Text,
    pub tool: Option<String>,
    pub signal: Option<String>,
    pub from: Option<String>,
    pub never: Option<Text>,
    #[serde(default)]
    pub sensor: bool,
    pub check: Option<super::check::CheckSource>,

    pub kind: Option<PlainKind>,
    pub range: Option<Range>,
    pub choices: Option<Vec<ChoiceSource>>,
    #[serde(default)]
    pub otherwise: Vec<String>,
    pub start: Option<Value>,
    #[serde(default)]
    pub zones: Vec<Zone>,
    #[serde(default)]
    pub unnamed: Unnamed,
    pub covers: Option<Zone>,
    pub rear: Option<String>,

    pub confirm: Option<When>,
    pub front_seats_only: Option<When>,
    pub requires: Option<Requirement>,
    #[serde(default)]
    pub forbid: Vec<Rule>,
    #[serde(default)]
    pub also: Vec<Consequence>,

    pub words: Option<Spanned<WordLists>>,
    pub named_by: Option<Spanned<String>>,
    pub assumed_for: Option<Spanned<String>>,
    pub with: Option<Spanned<String>>,
    #[serde(default)]
    pub implies: BTreeMap<String, Spanned<String>>,
    #[serde(default)]
    pub needs: BTreeMap<String, Spanned<String>>,
    pub frames: Option<Spanned<String>>,
    pub guessed_frames: Option<Spanned<String>>,
    pub sure_with: Option<Spanned<String>>,
    pub not_with: Option<Spanned<String>>,
    #[serde(default)]
    pub titles: bool,
    pub earlier_is: Option<String>,
    #[serde(default)]
    pub bare: bool,
    #[serde(default)]
    pub raising_closes: bool,

    pub style: Option<String>,
    #[serde(default)]
    pub plural: bool,
    pub many: Option<String>,
    #[serde(default)]
    pub replies: BTreeMap<Say, Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChoiceSource {
    pub is: String,
    pub en: String,
    pub zh: String,
}

/// Where in the catalog something stands.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    pub file: &'a str,
    pub line: u64,
}

impl<'a> Place<'a> {
    pub(crate) fn of<T>(file: &'a str, item: &Spanned<T>) -> Self {
        Self { file, line: item.referenced.line() }
    }

    pub(crate) fn fault(self, message: impl Into<String>) -> Fault {
        Fault { file: self.file.into(), line: self.line, message: message.into() }
    }
}

pub(crate) fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Fault> {
    // `on`, `off`, `yes` and `no` are words here.
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    serde_saphyr::from_str_with_options(text, options)
        .map_err(|error| Place { file, line: error.location().map_or(1, |at| at.line()) }.fault(error.to_string()))
}
