//! The one write that ends a job, and makes its version the one that answers.
//!
//! Only [`publish_early`] parts the two, for a document that has no version to answer meanwhile.

use glovebox_error::{Error, Result};
use glovebox_knowledge::stored::{CHUNKER_VERSION, groups_after};
use glovebox_knowledge::{Contents, Outcome, Report};
use glovebox_store::{
    DocumentEntry, DocumentRecord, HeldRecord, JobPurpose, JobRecord, JobState, SearchScope, Store, Version, now_ms,
    retry_on_conflict,
};
use glovebox_text::Language;

use super::hold;
use super::run::{ChunkSummary, Run};

const OUTDATED: &str = "another release indexed the stored version. Run `glovebox reindex`";
const REPAIRED: &str = "the stored file was lost or damaged, and this upload has replaced it";

/// Ends the job at once if its bytes are the stored ones or it has been overtaken, and says whether it did.
pub async fn finish_if_redundant(store: &Store, run: &Run) -> Result<bool> {
    // A job that is run again must not take its own version for an equal one, and remove it.
    if run.jobs(store).finish_published(&run.job_id, None).await? {
        return Ok(true);
    }
    let attempt = || async {
        let Some((job, entry)) = open_job(store, run).await? else { return Ok(true) };
        let Some(outcome) = redundant_outcome(&job, &entry) else { return Ok(false) };
        finish_unchanged(store, run, job, entry, outcome).await.map(|()| true)
    };
    retry_on_conflict(attempt).await
}

/// Replaces the document's version, or holds the upload, and ends the job: both or neither.
///
/// `warning` is that of [`embed`](super::steps::embed).
pub async fn publish(store: &Store, run: &Run, warning: Option<String>) -> Result<()> {
    retry_on_conflict(|| try_to_publish(store, run, warning.clone())).await
}

async fn try_to_publish(store: &Store, run: &Run, warning: Option<String>) -> Result<()> {
    let Some((job, mut entry)) = open_job(store, run).await? else { return Ok(()) };
    if let Some(outcome) = redundant_outcome(&job, &entry) {
        return finish_unchanged(store, run, job, entry, outcome).await;
    }
    let (ChunkSummary { language, mut contents, vectors_reused, .. }, vectors) = indexed(store, run).await?;
    contents.warnings.splice(0..0, warning);

    let old = entry.document.take();
    let held = match &old {
        Some(old) => hold::check(store, run, &job, contents.pages, old).await?,
        None => None,
    };
    let (outcome, document) = match (old.clone(), &held) {
        (Some(old), Some(_)) if old.held.as_ref().is_some_and(|other| other.asked_at_us > job.asked_at_us) => {
            (Outcome::Superseded, old)
        }
        (Some(old), Some(_)) => (Outcome::Held, old),
        (old, _) => with_version(old, &job, &contents, language)?,
    };
    let version = document.current.number;
    entry.document = Some(document);
    let report = Report { outcome, version, contents, vectors, vectors_reused };
    commit(store, run, job, entry, &report, held.filter(|_| outcome == Outcome::Held)).await?;
    clean_up(store, run, outcome, old).await;
    Ok(())
}

/// Publishes a document's first version, and leaves the job running. False if the job must [`publish`] instead.
pub(super) async fn publish_early(store: &Store, run: &Run) -> Result<bool> {
    let attempt = || async {
        let Some((job, mut entry)) = open_job(store, run).await? else { return Ok(false) };
        if entry.document.is_some() || redundant_outcome(&job, &entry).is_some() {
            return Ok(false);
        }
        let (ChunkSummary { language, contents, vectors_reused, .. }, vectors) = indexed(store, run).await?;
        let (outcome, mut document) = with_version(None, &job, &contents, language)?;
        let report = Report { outcome, version: document.current.number, contents, vectors, vectors_reused };
        run.revision(store).put_early_report(&report).await?;
        document.groups = job.groups.clone().unwrap_or_default();
        entry.document = Some(document);
        entry.asked_at_us = job.asked_at_us;
        // The job is written too, since that is a conflict if it has failed meanwhile.
        store.library.publish(&run.tenant, entry, Some(job)).await?;
        Ok::<_, Error>(true)
    };
    retry_on_conflict(attempt).await
}

/// Ends a job after [`publish_early`]. It is superseded if its version has been removed or rebuilt since.
pub(super) async fn finish_early(store: &Store, run: &Run, warning: Option<String>) -> Result<()> {
    if run.jobs(store).finish_published(&run.job_id, warning).await? {
        return Ok(());
    }
    let attempt = || async {
        let Some((job, entry)) = open_job(store, run).await? else { return Ok(()) };
        if entry.document.iter().flat_map(DocumentRecord::versions).any(|version| version.revision == job.id) {
            return Err(Error::unavailable("blob_lost", "the store has lost the job's report"));
        }
        finish_unchanged(store, run, job, entry, Outcome::Superseded).await
    };
    retry_on_conflict(attempt).await
}

/// The job's summary and the number of its vectors. An error unless the index has every passage.
async fn indexed(store: &Store, run: &Run) -> Result<(ChunkSummary, u32)> {
    let summary: ChunkSummary = run.revision(store).work("summary").await?;
    let scope = SearchScope { tenant: run.tenant.clone(), revisions: vec![run.job_id.clone()] };
    let stats = store.index.stats(&scope, &summary.space).await?;
    if stats.passages != summary.contents.passages {
        let message = "the search index lost passages while they were added. Ingest the file again";
        return Err(Error::unavailable("index_incomplete", message));
    }
    Ok((summary, stats.vectors))
}

/// Ends a job that leaves the document's version as it is.
async fn finish_unchanged(
    store: &Store,
    run: &Run,
    job: JobRecord,
    entry: DocumentEntry,
    outcome: Outcome,
) -> Result<()> {
    let mut report = Report { outcome, ..Report::default() };
    if let Some(DocumentRecord { current, .. }) = &entry.document {
        let mut warnings = Vec::from_iter((current.chunker != CHUNKER_VERSION).then(|| OUTDATED.to_owned()));
        if outcome == Outcome::Unchanged && job.purpose == JobPurpose::Upload {
            let stored = run.jobs(store).revision(&current.revision);
            let is_repaired = stored.repair_original(&job.sha256, run.revision(store)).await?;
            warnings.extend(is_repaired.then(|| REPAIRED.to_owned()));
        }
        report.version = current.number;
        report.contents =
            Contents { pages: current.pages, passages: current.passages, warnings, ..Contents::default() };
    }
    commit(store, run, job, entry, &report, None).await?;
    run.revision(store).remove().await;
    Ok(())
}

/// The document once the job's file is the one that answers.
fn with_version(
    old: Option<DocumentRecord>,
    job: &JobRecord,
    contents: &Contents,
    language: Language,
) -> Result<(Outcome, DocumentRecord)> {
    let mut current = Version {
        number: 1,
        revision: job.id.clone(),
        sha256: job.sha256.clone(),
        source: job.source.clone(),
        chunker: CHUNKER_VERSION,
        language: language.code().to_owned(),
        pages: contents.pages,
        passages: contents.passages,
        has_scans: contents.pages_ocr > 0,
        published_at_ms: now_ms(),
        restored_from: if let JobPurpose::Rollback { version, .. } = job.purpose { Some(version) } else { None },
        groups: None,
        failed_chunker: 0,
    };
    let name = job.name.clone();
    let model = job.model.clone();
    let Some(mut old) = old else {
        let groups = Default::default();
        let (earlier, held, pins) = Default::default();
        let added = DocumentRecord { name, model, sample: job.is_sample, groups, current, earlier, held, pins };
        return Ok((Outcome::Added, added));
    };
    if matches!(job.purpose, JobPurpose::Rebuild { .. }) {
        current.number = old.current.number;
        current.restored_from = old.current.restored_from;
        return Ok((Outcome::Rebuilt, DocumentRecord { current, ..old }));
    }
    current.number = old.current.number + 1;
    let groups = job.groups.clone().map_or_else(|| groups_after(&old, &job.purpose), Ok)?;
    old.earlier.push(Version { groups: Some(old.groups), ..old.current });
    Ok((Outcome::Updated, DocumentRecord { name, model, groups, current, ..old }))
}

/// Removes what nothing reads any more. `old` is the document as it was before the job ended.
async fn clean_up(store: &Store, run: &Run, outcome: Outcome, old: Option<DocumentRecord>) {
    let jobs = run.jobs(store);
    let own = run.revision(store);
    own.remove_work().await;
    match (outcome, &old) {
        (Outcome::Superseded, _) => own.remove().await,
        (Outcome::Held, _) => own.remove_passages().await,
        (Outcome::Rebuilt, Some(old)) => jobs.revision(&old.current.revision).remove().await,
        (Outcome::Updated, Some(old)) => {
            // The replaced version keeps its vectors until the next update, so that a rollback to it is quick.
            jobs.revision(&old.current.revision).remove_passages().await;
            if let Some(before) = old.earlier.last() {
                jobs.revision(&before.revision).remove_vectors().await;
            }
        }
        _ => {}
    }
}

/// The job with its document's entry, or `None` if it is done. An error if it has failed.
async fn open_job(store: &Store, run: &Run) -> Result<Option<(JobRecord, DocumentEntry)>> {
    let job = run.jobs(store).get(&run.job_id).await?;
    match &job.state {
        JobState::Done { .. } => Ok(None),
        JobState::Failed { code, message } => Err(Error::unavailable(code, message)),
        JobState::Queued { .. } | JobState::Running { .. } => {
            let entry = store.library.entry(&run.tenant, &job.document_id).await?;
            Ok(Some((job, entry)))
        }
    }
}

fn redundant_outcome(job: &JobRecord, entry: &DocumentEntry) -> Option<Outcome> {
    let current = entry.document.as_ref().map(|document| &document.current);
    let held = entry.document.as_ref().and_then(|document| document.held.as_ref());
    match &job.purpose {
        JobPurpose::Rebuild { revision } => {
            current.is_none_or(|current| current.revision != *revision).then_some(Outcome::Superseded)
        }
        JobPurpose::Upload if job.is_sample && entry.writes > 0 => Some(Outcome::Superseded),
        _ if current.is_some_and(|current| current.sha256 == job.sha256) => Some(Outcome::Unchanged),
        JobPurpose::Accept { revision } if held.is_none_or(|held| held.revision != *revision) => {
            Some(Outcome::Superseded)
        }
        JobPurpose::Rollback { .. } if current.is_none() => Some(Outcome::Superseded),
        _ => (job.asked_at_us < entry.asked_at_us).then_some(Outcome::Superseded),
    }
}

/// Ends the job, which replaces an earlier held upload with `held`. A conflict if another write came between.
async fn commit(
    store: &Store,
    run: &Run,
    job: JobRecord,
    mut entry: DocumentEntry,
    report: &Report,
    held: Option<HeldRecord>,
) -> Result<()> {
    // Also an upload that changes nothing must win over an earlier one that is still running. A rebuild must not.
    let takes_effect = matches!(report.outcome, Outcome::Added | Outcome::Updated | Outcome::Unchanged);
    if takes_effect {
        entry.asked_at_us = entry.asked_at_us.max(job.asked_at_us);
    }
    let mut dropped = None;
    if let Some(document) = &mut entry.document {
        if let Some(groups) = job.groups.as_ref().filter(|_| takes_effect && job.asked_at_us == entry.asked_at_us) {
            document.groups.clone_from(groups);
        }
        let is_latest = document.held.as_ref().is_none_or(|other| other.asked_at_us <= job.asked_at_us);
        if is_latest && (takes_effect || held.is_some()) {
            dropped = std::mem::replace(&mut document.held, held);
        }
    }
    let done = JobRecord { state: JobState::Done { report: serde_json::to_value(report)? }, ..job };
    store.library.publish(&run.tenant, entry, Some(done)).await?;
    if let Some(dropped) = &dropped {
        run.jobs(store).revision(&dropped.revision).remove().await;
    }
    Ok(())
}
