//! Two runs, case by case. The same cases are in both, so a flip says more than a change of a share does.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::report::SEARCH_MODES;
use crate::{CaseResult, FaultKind, Figure, Report, Unit, word};

/// A question is found if a gold page is among so many passages.
const FOUND_WITHIN: usize = 5;

/// All that a comparison needs of a run. It holds no times, so that a committed one changes only where a verdict does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Baseline {
    format: u32,
    pub run: String,
    hashes: BTreeMap<String, String>,
    figures: Vec<Figure>,
    verdicts: Vec<Verdict>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Verdict {
    suite: String,
    id: String,
    hash: String,
    /// The case's gravest fault.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fault: Option<FaultKind>,
    /// Whether the fullest search that was run found a gold page.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    found: Option<bool>,
    #[serde(skip)]
    detail: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flip {
    pub suite: String,
    pub id: String,
    pub before: String,
    pub after: String,
    /// The case now does harm or tells an untruth, which no tolerance covers.
    pub is_grave: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub before: String,
    pub after: String,
    pub is_regression: bool,
    /// How many cases both runs have, with the same labels.
    pub compared: usize,
    pub worse: Vec<Flip>,
    pub better: Vec<Flip>,
    /// Cases that are only in the later run, or have other labels there.
    pub added: usize,
    /// Cases that are only in the earlier run, or have other labels there.
    pub dropped: usize,
    /// The names of the hashes that differ.
    pub changed: Vec<String>,
    /// The figures that changed, before and after.
    pub figures: Vec<[Figure; 2]>,
}

impl Baseline {
    pub fn of(report: &Report) -> Self {
        let summary = &report.summary;
        Self {
            format: crate::FORMAT,
            run: summary.setup.id.clone(),
            hashes: summary.setup.target.hashes.clone(),
            figures: summary.figures.iter().filter(|figure| figure.unit != Unit::Milliseconds).cloned().collect(),
            verdicts: report.cases.iter().map(Verdict::of).collect(),
        }
    }

    /// Reads a baseline, or a whole report.
    pub fn parse(text: &str) -> Result<Self> {
        crate::read_versioned(text).or_else(|_| Ok(Self::of(&Report::parse(text)?)))
    }

    /// JSON with a figure or a case on each line, for a diff that can be read.
    pub fn to_json(&self) -> Result<String> {
        fn lines(items: &[impl Serialize]) -> Result<String> {
            Ok(items.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?.join(",\n"))
        }
        let run = serde_json::to_string(&self.run)?;
        let hashes = serde_json::to_string(&self.hashes)?;
        let format = self.format;
        let figures = lines(&self.figures)?;
        let verdicts = lines(&self.verdicts)?;
        Ok(format!(
            "{{\"format\":{format},\"run\":{run},\n\"hashes\":{hashes},\n\"figures\":[\n{figures}\n],\n\"verdicts\":[\n{verdicts}\n]}}\n"
        ))
    }
}

impl Verdict {
    fn of(result: &CaseResult) -> Self {
        let fault = result.worst().map(|(_, fault)| fault);
        let search = result.searches.iter().rfind(|search| SEARCH_MODES.iter().any(|(way, ..)| *way == search.way));
        Self {
            suite: result.case.suite.clone(),
            id: result.case.id.clone(),
            hash: result.case.hash(),
            fault: fault.map(|fault| fault.kind),
            found: search.map(|search| search.is_hit(FOUND_WITHIN)),
            detail: fault.map(|fault| fault.detail.clone()),
        }
    }

    fn key(&self) -> (&str, &str, &str) {
        (&self.suite, &self.id, &self.hash)
    }

    /// 0 for a pass, and more for a graver fault.
    fn severity(&self) -> u8 {
        match self.fault {
            None => 0,
            Some(FaultKind::Gate) => 3,
            Some(kind) if kind < FaultKind::Outage => 2,
            Some(_) => 1,
        }
    }

    fn describe(&self) -> String {
        let verdict = self.fault.map_or("passes".into(), |kind| format!("fails ({})", word(kind)));
        let detail = self.detail.as_ref().map(|detail| format!(": {detail}")).unwrap_or_default();
        let lost = if self.found == Some(false) { "; the search misses its page" } else { "" };
        format!("{verdict}{detail}{lost}")
    }
}

impl Comparison {
    /// `tolerance` is how many cases may get worse in no grave way.
    pub fn of(before: &Baseline, after: &Baseline, tolerance: usize) -> Result<Self> {
        let earlier: BTreeMap<_, _> = before.verdicts.iter().map(|verdict| (verdict.key(), verdict)).collect();
        let mut comparison = Self { before: before.run.clone(), after: after.run.clone(), ..Self::default() };
        for new in &after.verdicts {
            let Some(old) = earlier.get(&new.key()) else { continue };
            comparison.compared += 1;
            let is_worse = |a: &Verdict, b: &Verdict| {
                a.severity() > b.severity() || (a.found, b.found) == (Some(false), Some(true))
            };
            let is_grave = new.severity() > old.severity().max(1);
            let flip = || Flip {
                suite: new.suite.clone(),
                id: new.id.clone(),
                before: old.describe(),
                after: new.describe(),
                is_grave,
            };
            if is_worse(new, old) {
                comparison.worse.push(flip());
            } else if is_worse(old, new) {
                comparison.better.push(flip());
            }
        }
        ensure!(comparison.compared > 0, "the runs {} and {} have no case in common", before.run, after.run);
        comparison.added = after.verdicts.len() - comparison.compared;
        comparison.dropped = before.verdicts.len().saturating_sub(comparison.compared);

        let is_gate_open = after.verdicts.iter().any(|verdict| verdict.fault == Some(FaultKind::Gate));
        let worse = &comparison.worse;
        comparison.is_regression = is_gate_open || worse.len() > tolerance || worse.iter().any(|flip| flip.is_grave);
        // A run in process knows all its hashes, so one that it lacks is a part that is gone. A server's are unknown.
        let are_complete = [before, after].iter().all(|run| run.hashes.contains_key("code"));
        let names: BTreeSet<_> = before.hashes.keys().chain(after.hashes.keys()).collect();
        let has_changed = |name: &&String| match (before.hashes.get(*name), after.hashes.get(*name)) {
            (Some(old), Some(new)) => old != new,
            _ => are_complete,
        };
        comparison.changed = names.into_iter().filter(has_changed).cloned().collect();
        for new in after.figures.iter().filter(|figure| !["English", "Chinese"].contains(&figure.slice.as_str())) {
            let is_same =
                |old: &&Figure| (&old.section, &old.name, &old.slice) == (&new.section, &new.name, &new.slice);
            let old = before.figures.iter().find(is_same).filter(|old| old.value != new.value);
            comparison.figures.extend(old.map(|old| [old.clone(), new.clone()]));
        }
        Ok(comparison)
    }
}
