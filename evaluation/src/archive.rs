//! The archive of past runs, among a tenant's blobs: in the data folder, or in S3.

use anyhow::{Context, Result};
use glovebox_history::{EVALUATION_REPORTS as REPORTS, EVALUATION_RUNS as SUMMARIES, FlippedCase, Flips};
use glovebox_store::{Blobs, Tenant};

use crate::{Baseline, Comparison, Flip, Report, Summary, render};

/// How far back a comparable run is looked for.
const MAX_RUNS_SEARCHED: usize = 100;
const MAX_FLIPS_KEPT: usize = 20;

#[derive(Clone, Copy)]
pub struct RunArchive<'a> {
    pub blobs: &'a dyn Blobs,
    pub tenant: &'a Tenant,
}

impl RunArchive<'_> {
    /// The key of a report's file with this extension.
    pub fn key(id: &str, extension: &str) -> String {
        format!("{REPORTS}/{id}.{extension}")
    }

    /// Keeps the report as JSON, Markdown and HTML. It may be repeated.
    pub async fn keep(self, report: &Report) -> Result<()> {
        let id = &report.summary.setup.id;
        let page = render::Page::of_report(report);
        let files = [("json", serde_json::to_string(report)?), ("md", page.markdown()), ("html", page.html())];
        for (extension, text) in files {
            self.blobs.put(self.tenant, &Self::key(id, extension), text.into_bytes()).await?;
        }
        let mut summary = serde_json::to_value(&report.summary)?;
        match self.compare_with_last(report, 0).await {
            Ok(comparison) => summary["flips"] = serde_json::to_value(comparison.map(flips))?,
            Err(error) => tracing::warn!("the run is kept without its flipped cases: {error:#}"),
        }
        // The summary is written last, so that every listed run is complete.
        Ok(self.blobs.put(self.tenant, &format!("{SUMMARIES}/{id}.json"), serde_json::to_vec(&summary)?).await?)
    }

    /// The newest first.
    pub async fn ids(self) -> Result<Vec<String>> {
        Ok(glovebox_history::evaluation_ids(self.blobs, self.tenant).await?)
    }

    pub async fn summary(self, id: &str) -> Result<Summary> {
        self.read(&format!("{SUMMARIES}/{id}.json")).await
    }

    pub async fn report(self, id: &str) -> Result<Report> {
        self.read(&Self::key(id, "json")).await
    }

    /// Compares with the last earlier run of the same suites on the same target, if there is one with a case in common.
    ///
    /// A run with an outage is passed over: against it, anything would look good.
    pub async fn compare_with_last(self, report: &Report, tolerance: usize) -> Result<Option<Comparison>> {
        let own = &report.summary.setup;
        for id in self.ids().await?.into_iter().filter(|id| *id < own.id).take(MAX_RUNS_SEARCHED) {
            let summary =
                self.summary(&id).await.inspect_err(|error| tracing::warn!("a run is passed over: {error:#}"));
            let is_alike = |Summary { setup, outages, .. }: Summary| {
                outages == 0 && setup.target.name == own.target.name && setup.suites.keys().eq(own.suites.keys())
            };
            if summary.is_ok_and(is_alike) {
                let last = Baseline::of(&self.report(&id).await?);
                return Ok(Comparison::of(&last, &Baseline::of(report), tolerance).ok());
            }
        }
        Ok(None)
    }

    async fn read<T: serde::de::DeserializeOwned>(self, key: &str) -> Result<T> {
        let bytes = self.blobs.get(self.tenant, key).await?.with_context(|| format!("the store has no {key}"))?;
        crate::read_versioned(&String::from_utf8_lossy(&bytes)).with_context(|| key.to_owned())
    }
}

fn flips(Comparison { before, worse, better, .. }: Comparison) -> Flips {
    let first = |flips: Vec<Flip>, is_worse| {
        let flips = flips.into_iter().take(MAX_FLIPS_KEPT);
        flips.map(move |Flip { suite, id, before, after, .. }| FlippedCase { suite, id, is_worse, before, after })
    };
    Flips {
        since: before,
        worse: worse.len(),
        better: better.len(),
        cases: first(worse, true).chain(first(better, false)).collect(),
    }
}
