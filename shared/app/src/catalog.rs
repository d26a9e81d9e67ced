//! Reads a catalog from a folder, or takes the built-in one, and describes it.

use std::collections::BTreeMap;
use std::path::Path;

use glovebox_catalog::{Catalog, Errand, Fault, Skill, Zone, read_folder};
use glovebox_error::{Error, Result};
use glovebox_text::{Language, Text};
use serde::Serialize;
use utoipa::ToSchema;

use crate::settings::Settings;

#[derive(Serialize, ToSchema)]
pub struct SkillCatalog {
    pub hash: String,
    pub counts: CatalogCounts,
    pub skills: Vec<SkillEntry>,
}

#[derive(Serialize, ToSchema)]
pub struct CatalogCounts {
    pub skills: usize,
    pub tools: usize,
    pub signals: usize,
    /// The skills of each.
    pub domains: BTreeMap<String, usize>,
}

#[derive(Serialize, ToSchema)]
pub struct SkillEntry {
    pub id: String,
    pub domain: String,
    /// By language.
    #[schema(value_type = BTreeMap<String, String>)]
    pub name: Text,
    /// Null for a sensor, and for what is always refused.
    pub tool: Option<String>,
    #[schema(value_type = Vec<String>)]
    pub zones: Vec<Zone>,
    /// What it takes, in English.
    pub values: String,
    /// Whether some of its calls need a person's yes.
    pub sensitive: bool,
    pub sensor: bool,
    /// Sentences, by language.
    pub examples: BTreeMap<String, Vec<String>>,
}

pub fn describe(catalog: &Catalog) -> SkillCatalog {
    let examples = |text: &Text| {
        let in_language =
            |language: Language| (language.code().into(), text.items_in(language).map(Into::into).collect());
        Language::ALL.map(in_language).into()
    };
    let entry = |skill: &Skill| SkillEntry {
        id: skill.id.clone(),
        domain: skill.domain.clone(),
        name: skill.name.clone(),
        tool: skill.tool.clone(),
        zones: skill.zones.clone(),
        values: skill.values(),
        sensitive: skill.is_sensitive(),
        sensor: skill.is_sensor(),
        examples: examples(&skill.examples),
    };
    let errand = |errand: &Errand| {
        let slots = errand.slots.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
        let lacking = errand.needs.as_ref().filter(|_| !errand.is_available);
        SkillEntry {
            id: errand.id.clone(),
            domain: errand.topic.clone(),
            name: errand.name.clone(),
            tool: Some(errand.tool.clone()),
            zones: Vec::new(),
            values: lacking.map_or(slots, |service| format!("(needs the service {service})")),
            sensitive: errand.confirm.is_some(),
            sensor: false,
            examples: examples(&errand.examples),
        }
    };
    let skills: Vec<_> = catalog.skills().iter().map(entry).chain(catalog.errands().iter().map(errand)).collect();
    let mut domains = BTreeMap::new();
    skills.iter().for_each(|skill| *domains.entry(skill.domain.clone()).or_default() += 1);
    let errands = catalog.errands().iter().filter(|errand| errand.is_available);
    let (tools, signals) = (catalog.tools().len() + errands.count(), catalog.signals().len());
    let counts = CatalogCounts { skills: skills.len(), tools, signals, domains };
    SkillCatalog { hash: catalog.hash().into(), counts, skills }
}

impl Settings {
    /// With the errands that the operator's services bring, or make available.
    pub fn load_catalog(&self) -> Result<Catalog> {
        self.compile_catalog().map_err(|faults| {
            let lines: Vec<_> = faults.iter().map(ToString::to_string).collect();
            Error::invalid("bad_catalog", format!("the catalog has faults:\n{}", lines.join("\n")))
        })
    }

    /// Loads the catalog and tries every example. Each fault has the path that an editor can open.
    pub fn check_catalog(&self) -> std::result::Result<Catalog, Vec<Fault>> {
        let catalog = self.compile_catalog()?;
        let mut faults = glovebox_nlu::check_examples(&catalog);
        faults.extend(glovebox_errands::notices::check(&catalog));
        if faults.is_empty() { Ok(catalog) } else { Err(self.located(faults)) }
    }

    fn compile_catalog(&self) -> std::result::Result<Catalog, Vec<Fault>> {
        let own = self.skills.as_deref().map(read_folder).transpose().map_err(|fault| vec![fault])?;
        let added = self.services.catalog_files();
        let catalog = if own.is_none() && added.is_empty() {
            Catalog::built_in(self.built_in).map_err(|fault| vec![fault])?
        } else {
            let mut files = if own.is_none() { self.built_in.files.to_vec() } else { Vec::new() };
            files.extend(own.iter().flatten().chain(&added).map(|(name, text)| (name.as_str(), text.as_str())));
            Catalog::compile(&files, self.built_in.files).map_err(|faults| self.located(faults))?
        };
        Ok(catalog.with_services(&self.services.names()))
    }

    fn located(&self, faults: Vec<Fault>) -> Vec<Fault> {
        let added = self.services.catalog_files();
        let path = |file: &str| {
            if added.iter().any(|(name, _)| name == file) {
                return self.services.origin().into();
            }
            self.skills.as_deref().unwrap_or(Path::new("")).join(file).display().to_string()
        };
        faults.into_iter().map(|fault| Fault { file: path(&fault.file), ..fault }).collect()
    }
}
