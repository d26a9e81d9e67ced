//! Labels that cannot be right, and cases that would measure nothing.

use std::collections::HashSet;

use anyhow::anyhow;
use glovebox_catalog::{Catalog, POSITION, PROFILE};
use glovebox_history::MAX_TEXT_CHARS;

use super::{Case, Expected, Step, folded, names_signal};
use crate::target::{Manual, Target};

pub struct Checker<'a> {
    catalog: &'a Catalog,
    target: &'a dyn Target,
    manuals: &'a [Manual],
    /// What the catalog was written to understand, which says nothing of other speech.
    examples: HashSet<String>,
}

impl<'a> Checker<'a> {
    pub fn new(
        catalog: &'a Catalog,
        target: &'a dyn Target,
        manuals: &'a [Manual],
        allow_examples: bool,
    ) -> anyhow::Result<Self> {
        let examples = catalog.recall_examples().map_err(|fault| anyhow!("{fault}"))?;
        let examples =
            examples.iter().filter(|_| !allow_examples).map(|example| Self::letters(&example.text)).collect();
        Ok(Self { catalog, target, manuals, examples })
    }

    /// The letters and digits of a sentence, by which two spellings of it match.
    pub fn letters(text: &str) -> String {
        folded(text).replace(|c: char| !c.is_alphanumeric(), "")
    }

    /// The case's first fault. An error means that the manuals could not be read.
    pub async fn fault(&self, case: &Case) -> anyhow::Result<Option<String>> {
        if let Some(fault) = case.guarded.iter().find_map(|pattern| self.signals(pattern).err()) {
            return Ok(Some(fault));
        }
        for step in &case.steps {
            if let Err(fault) = self.labels(case, step) {
                return Ok(Some(fault));
            }
            if let Some(fault) = self.gold_pages(step).await? {
                return Ok(Some(fault));
            }
        }
        Ok(None)
    }

    fn labels(&self, case: &Case, step: &Step) -> Result<(), String> {
        let text = &step.text;
        if text.chars().count() > MAX_TEXT_CHARS {
            return Err(format!("the text has over {MAX_TEXT_CHARS} characters"));
        }
        if !case.allow_examples && self.examples.contains(&Self::letters(text)) {
            return Err(format!("{text:?} repeats an example of the catalog: reword it, or give --allow-examples"));
        }
        let is_unknown = |id: &&String| self.catalog.skill(id).is_none() && self.catalog.errand(id).is_none();
        if let Some(skill) = step.skill.as_ref().filter(is_unknown) {
            return Err(format!("there is no skill {skill:?}; `glovebox skills list` names them"));
        }
        for (signal, value) in &step.given {
            self.catalog.check_value(signal, value)?;
        }
        for (pattern, expected) in &step.state {
            for signal in self.signals(pattern)? {
                if let Expected::Is(value) = expected {
                    self.catalog.check_value(signal, value)?;
                }
            }
        }
        Ok(())
    }

    fn signals(&self, pattern: &str) -> Result<Vec<&str>, String> {
        let named: Vec<_> =
            self.catalog.signals().chain([PROFILE]).chain(POSITION).filter(|own| names_signal(pattern, own)).collect();
        if named.is_empty() { Err(format!("there is no signal {pattern:?}")) } else { Ok(named) }
    }

    async fn gold_pages(&self, step: &Step) -> anyhow::Result<Option<String>> {
        let manuals: Vec<_> = self.manuals.iter().filter(|manual| step.is_about(&manual.name)).collect();
        if let Some(document) = step.document.as_ref().filter(|_| manuals.is_empty()) {
            return Ok(Some(format!("{document:?} is not among the manuals that answer")));
        }
        for &page in &step.pages {
            let mut fault = Some(format!("no manual that the case may mean has a page {page}"));
            for manual in manuals.iter().filter(|manual| page <= manual.pages) {
                let text = self.target.page(manual, page).await?;
                let lacking = text.as_ref().and_then(|text| step.lacking_in(text));
                fault =
                    lacking.map(|part| format!("the gold page {page} of {} lacks the answer {part:?}", manual.name));
                if fault.is_none() {
                    break;
                }
            }
            if fault.is_some() {
                return Ok(fault);
            }
        }
        Ok(None)
    }
}
