//! The catalog's files as they are written. `docs/adapting/skills.md` describes each field.

use std::collections::BTreeMap;

use glovebox_text::{Language, Text};
use serde::Deserialize;
use serde_json::Value;
use serde_saphyr::Spanned;

use crate::replies::Say;
use crate::skill::{Consequence, DefaultZones, Members, Requirement, Rule};
use crate::{Fault, Group, Range, When, Zone};

pub(super) const GRAMMAR: &str = "language/grammar.yaml";
pub(super) const CALIBRATION: &str = "language/calibration.yaml";
pub(super) const CLOCK: &str = "language/clock.yaml";
pub(super) const REPLIES: &str = "language/replies.yaml";

/// A catalog's files, each a path and its text.
#[derive(Clone, Copy)]
pub(super) struct Files<'a> {
    pub own: &'a [(&'a str, &'a str)],
    pub defaults: &'a [(&'a str, &'a str)],
}

impl<'a> Files<'a> {
    pub(super) fn text(self, file: &str) -> Result<&'a str, Fault> {
        find(self.own, file).ok_or_else(|| Fault::missing(file))
    }

    /// For the files of `safety/`, so that no catalog loses that layer by an omission.
    pub(super) fn text_or_default(self, file: &str) -> Result<&'a str, Fault> {
        self.text(file).or_else(|missing| find(self.defaults, file).ok_or(missing))
    }

    /// The built-in version of a file, if the catalog's own differs. It supplies the replies that the latter omits.
    pub(super) fn replaced(self, file: &str) -> Option<&'a str> {
        find(self.defaults, file).filter(|&default| Some(default) != find(self.own, file))
    }

    /// Each file of a folder: its path, its name without the ending, and its text.
    pub(super) fn in_folder(self, folder: &str) -> impl Iterator<Item = (&'a str, &'a str, &'a str)> {
        let files = self.own.iter();
        files.filter_map(move |&(file, text)| Some((file, file.strip_prefix(folder)?.rsplit_once('.')?.0, text)))
    }
}

fn find<'a>(files: &[(&str, &'a str)], file: &str) -> Option<&'a str> {
    files.iter().find(|(name, _)| *name == file).map(|(_, text)| *text)
}

pub(super) type WordTable = BTreeMap<String, Spanned<Text>>;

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
    pub stands_for: Option<Members>,
    #[serde(default)]
    pub sensor: bool,
    pub check: Option<CheckSource>,

    pub kind: Option<PlainKind>,
    pub range: Option<Range>,
    pub choices: Option<Vec<ChoiceSource>>,
    #[serde(default)]
    pub otherwise: Vec<String>,
    pub start: Option<Value>,
    #[serde(default)]
    pub zones: Vec<Zone>,
    #[serde(default)]
    pub unnamed: DefaultZones,
    pub covers: Option<Zone>,
    pub rear: Option<String>,

    pub confirm: Option<When>,
    pub front_seats_only: Option<When>,
    pub requires: Option<Requirement>,
    #[serde(default)]
    pub forbid: Vec<Rule>,
    #[serde(default)]
    pub also: Vec<Consequence>,

    pub words: Option<Spanned<Text>>,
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
    en: Option<String>,
    zh: Option<String>,
    #[serde(default)]
    pub loosely: Text,
}

impl ChoiceSource {
    pub(super) fn words(&self) -> Text {
        let lists = [(Language::En, &self.en), (Language::Zh, &self.zh)];
        lists.into_iter().filter_map(|(language, list)| Some((language, list.clone()?))).collect()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CheckSource {
    pub names: Text,
    pub verdicts: Text,
    pub around: Text,
    pub manual: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ClockFile {
    pub around: Text,
    pub asks_the_time: Text,
    pub asks_the_date: Text,
    pub answers: crate::clock::Answers,
}
