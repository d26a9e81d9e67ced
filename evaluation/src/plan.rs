//! What a run will do, settled before any of it runs.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use glovebox_catalog::Catalog;
use serde::{Deserialize, Serialize};

use crate::Grader;
use crate::suite::{Case, Checker, MAX_CASES, Suite, refuse};
use crate::target::{LocalTarget, Target, TargetInfo};

pub const MAX_REPEATS: u32 = 20;

/// What the user chose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// How often each case is tried.
    pub repeat: u32,
    /// Whether each question is also searched by each route.
    pub retrieval: bool,
    /// Passage sizes to sweep, in Latin characters.
    pub chunk_sizes: Vec<usize>,
    pub allow_examples: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { repeat: 1, retrieval: true, chunk_sizes: Vec::new(), allow_examples: false }
    }
}

/// All of a report that is known beforehand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// Sorts by time.
    pub id: String,
    pub started_at: String,
    pub version: String,
    pub options: Options,
    /// Each suite's hash, by its name.
    pub suites: BTreeMap<String, String>,
    pub target: TargetInfo,
    /// The model that grades answers, if there is one.
    pub judge: Option<String>,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunPlan {
    pub setup: Setup,
    pub cases: Vec<Case>,
    /// The skills that no case names.
    pub uncovered_skills: Vec<String>,
    /// Why built-in cases do not fit this catalog or these manuals, each with its file and line.
    pub left_out: Vec<String>,
}

impl RunPlan {
    /// For the product in this process, with its own catalog.
    pub async fn local(target: &LocalTarget, suites: Vec<Suite>, options: Options) -> Result<Self> {
        Self::new(&target.app.catalog, target, suites, options).await
    }

    /// Refuses a target with real cars, and a user's suite with a fault.
    pub async fn new(catalog: &Catalog, target: &dyn Target, suites: Vec<Suite>, options: Options) -> Result<Self> {
        let now = jiff::Timestamp::now();
        let unique = uuid::Uuid::new_v4().simple().to_string();
        let id = format!("{}-{}", now.strftime("%Y%m%d-%H%M%S%3f"), &unique[..4]);
        let description = target.describe().await?;
        let is_simulated = target.car(&glovebox_history::evaluation_id()).await?.is_simulated;
        let name = &description.name;
        ensure!(is_simulated, "the cars of {name} are not simulated, and an evaluation never touches a real one");

        let checker = Checker::new(catalog, target, &description.manuals, options.allow_examples)?;
        let mut cases = Vec::new();
        let mut faults = Vec::new();
        let mut left_out = Vec::new();
        let mut hashes = BTreeMap::new();
        for suite in suites {
            let hash = crate::short_hash(suite.cases.iter().map(Case::hash).collect::<String>());
            let is_unique = hashes.insert(suite.name.clone(), hash).is_none();
            ensure!(is_unique, "two suites are called {:?}: rename one", suite.name);
            for case in suite.cases {
                let found = if suite.is_built_in { &mut left_out } else { &mut faults };
                match checker.fault(&case).await? {
                    Some(fault) => found.push(format!("{}:{}: {fault}", suite.source, case.line)),
                    None => cases.push(case),
                }
            }
        }
        refuse(faults)?;
        if cases.is_empty() {
            refuse(left_out.clone()).map_err(|faults| faults.context("no case fits this catalog and these manuals"))?;
        }
        ensure!(!cases.is_empty(), "there is no suite to run");
        ensure!(cases.len() <= MAX_CASES, "there are {} cases, and the limit is {MAX_CASES}", cases.len());

        let named: BTreeSet<_> =
            cases.iter().flat_map(|case| &case.steps).filter_map(|step| step.skill.as_ref()).collect();
        let uncovered = catalog.skills().iter().map(|skill| &skill.id).filter(|skill| !named.contains(skill));
        let uncovered_skills = uncovered.cloned().collect();
        let setup = Setup {
            id,
            started_at: now.strftime("%Y-%m-%dT%H:%M:%SZ").to_string(),
            version: env!("CARGO_PKG_VERSION").into(),
            notes: notes(catalog, &description, &left_out),
            options,
            suites: hashes,
            target: description,
            judge: None,
        };
        Ok(Self { setup, cases, uncovered_skills, left_out })
    }

    pub fn graded_by(mut self, grader: Option<&Grader>) -> Self {
        self.setup.judge = grader.map(Grader::name);
        self
    }
}

fn notes(catalog: &Catalog, target: &TargetInfo, left_out: &[String]) -> Vec<String> {
    let failing = target.checks.iter().filter(|(_, check)| !check.ok);
    let mut notes: Vec<_> = failing.map(|(name, check)| format!("{name}: {}", check.detail)).collect();
    if let Some(first) = left_out.first() {
        notes.push(format!("{} built-in cases do not fit, and are left out. The first: {first}", left_out.len()));
    }
    if target.hashes.get("catalog").is_some_and(|hash| hash != catalog.hash()) {
        let note = "the server has another catalog than the one that labels are checked with; give it with --skills";
        notes.push(note.into());
    }
    notes
}
