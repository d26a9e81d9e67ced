//! Reads a catalog from a folder, or takes the built-in one, and describes it.

use std::collections::BTreeMap;
use std::path::Path;

use glovebox_core::catalog::{BUILT_IN, Fault, Skill};
use glovebox_core::errand::Errand;
use glovebox_core::{Catalog, Text, Zone};
use glovebox_errands::Services;
use glovebox_error::{Error, Result};
use serde::Serialize;
use utoipa::ToSchema;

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
    let sentences = |list: &str| list.split(';').map(str::trim).filter(|one| !one.is_empty()).map(Into::into).collect();
    let examples = |Text { en, zh }: &Text| [("en".into(), sentences(en)), ("zh".into(), sentences(zh))].into();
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

/// The catalog, or its faults, each with the path that an editor can open.
pub fn compile(folder: Option<&Path>) -> std::result::Result<Catalog, Vec<Fault>> {
    compile_with(folder, &Services::default())
}

fn compile_with(folder: Option<&Path>, services: &Services) -> std::result::Result<Catalog, Vec<Fault>> {
    let (own, added) = (folder.map(read).transpose().map_err(|fault| vec![fault])?, services.catalog_files());
    let mut files = if own.is_none() { BUILT_IN.to_vec() } else { Vec::new() };
    files.extend(own.iter().flatten().chain(&added).map(|(name, text)| (name.as_str(), text.as_str())));
    let catalog = Catalog::compile(&files).map_err(|faults| located(folder, services, faults))?;
    Ok(catalog.with_services(&services.names()))
}

/// As [`compile`], and tries every example too.
pub fn check(folder: Option<&Path>, services: &Services) -> std::result::Result<Catalog, Vec<Fault>> {
    let catalog = compile_with(folder, services)?;
    let mut faults = catalog.check_examples();
    faults.extend(glovebox_errands::notices::check(&catalog));
    if faults.is_empty() { Ok(catalog) } else { Err(located(folder, services, faults)) }
}

pub fn load(folder: Option<&Path>) -> Result<Catalog> {
    load_with(folder, &Services::default())
}

/// With the errands that an operator's services bring, or make available.
pub fn load_with(folder: Option<&Path>, services: &Services) -> Result<Catalog> {
    compile_with(folder, services).map_err(|faults| {
        let lines: Vec<_> = faults.iter().map(ToString::to_string).collect();
        Error::invalid("bad_catalog", format!("the catalog has faults:\n{}", lines.join("\n")))
    })
}

fn located(folder: Option<&Path>, services: &Services, faults: Vec<Fault>) -> Vec<Fault> {
    let added = services.catalog_files();
    let path = |file: &str| match added.iter().any(|(name, _)| name == file) {
        true => services.origin().into(),
        false => folder.unwrap_or(Path::new("")).join(file).display().to_string(),
    };
    faults.into_iter().map(|fault| Fault { file: path(&fault.file), ..fault }).collect()
}

fn read(root: &Path) -> std::result::Result<Vec<(String, String)>, Fault> {
    let fault = |path: &Path, line, message| Fault { file: path.display().to_string(), line, message };
    let mut files = Vec::new();
    for prefix in ["", "errands/", "language/", "llm/", "profiles/", "safety/"] {
        let folder = root.join(prefix);
        if !matches!(prefix, "" | "language/") && !folder.exists() {
            continue;
        }
        let unreadable =
            |error| fault(&folder, 1, format!("{error}; `glovebox skills export DIR` writes a whole catalog"));
        for entry in std::fs::read_dir(&folder).map_err(unreadable)? {
            let path = entry.map_err(unreadable)?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_a_prompt = prefix == "llm/" && name.ends_with(".md");
            // Editors and archivers leave hidden twins, such as `._body.yaml`.
            if name.starts_with('.') || !(name.ends_with(".yaml") || name.ends_with(".yml") || is_a_prompt) {
                continue;
            }
            let bytes = std::fs::read(&path).map_err(|error| fault(&path, 1, error.to_string()))?;
            let text = String::from_utf8(bytes).map_err(|error| {
                let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                let line = good.split(|&byte| byte == b'\n').count() as u64;
                fault(&path, line, "this is not UTF-8: save the file as UTF-8".into())
            })?;
            files.push((format!("{prefix}{name}"), text));
        }
    }
    Ok(files)
}
