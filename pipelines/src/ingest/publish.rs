//! The one write that ends a job, and makes its version the one that answers.

use glovebox_knowledge::stored::{CHUNKER_VERSION, now_ms};
use glovebox_knowledge::{Contents, KnowledgeError, Outcome, Report, Result};
use glovebox_store::{DocumentRecord, Entry, JobRecord, JobState, Purpose, Scope, Store, Version};

use super::steps::{Run, Summary};

const OUTDATED: &str = "another release indexed the stored version. Run `glovebox reindex`";

/// Ends the job at once if its bytes are the stored ones or it has been overtaken, and says whether it did.
pub async fn finish_if_needless(store: &Store, run: &Run) -> Result<bool> {
    loop {
        let Some((job, entry)) = open_job(store, run).await? else { return Ok(true) };
        let Some(outcome) = needless(&job, &entry) else { return Ok(false) };
        let current = entry.document.as_ref().map(|document| &document.current);
        let (version, pages, passages) = current.map_or((0, 0, 0), |kept| (kept.number, kept.pages, kept.passages));
        let advice = current.filter(|kept| kept.chunker != CHUNKER_VERSION).map(|_| OUTDATED.to_owned());
        let contents = Contents { pages, passages, warnings: Vec::from_iter(advice), ..Contents::default() };
        let report = Report { outcome, version, contents, ..Report::default() };
        if commit(store, run, job, entry, &report).await? {
            run.revision(store).remove().await;
            return Ok(true);
        }
    }
}

/// Replaces the document's version and ends the job, both or neither. `warning` is that of [`embed`](super::steps::embed).
pub async fn publish(store: &Store, run: &Run, warning: Option<String>) -> Result<()> {
    loop {
        let Some((job, mut entry)) = open_job(store, run).await? else { return Ok(()) };
        if needless(&job, &entry).is_some() {
            if finish_if_needless(store, run).await? {
                return Ok(());
            }
            continue;
        }
        let Summary { language, mut contents, vectors_reused, space } = run.revision(store).work("summary").await?;
        let Contents { pages, passages, .. } = contents;
        let scope = Scope { tenant: run.tenant.clone(), revisions: vec![job.id.clone()] };
        let census = store.index.census(&scope, &space).await?;
        if census.passages != passages {
            let message = "the search index lost passages while they were added. Ingest the file again";
            return Err(KnowledgeError::unavailable("index_incomplete", message));
        }

        let groups = entry.document.as_ref().map(|old| old.groups.clone()).unwrap_or_default();
        let (mut earlier, replaced) =
            entry.document.take().map_or((vec![], None), |old| (old.earlier, Some(old.current)));
        let (outcome, number) = match (&replaced, &job.purpose) {
            (None, _) => (Outcome::Added, 1),
            (Some(old), Purpose::Rebuild { .. }) => (Outcome::Rebuilt, old.number),
            (Some(old), _) => (Outcome::Updated, old.number + 1),
        };
        earlier.extend(replaced.clone().filter(|_| outcome == Outcome::Updated));
        let (revision, sha256, language) = (job.id.clone(), job.sha256.clone(), language.code().to_owned());
        let current = Version {
            number,
            revision,
            sha256,
            source: job.source.clone(),
            chunker: CHUNKER_VERSION,
            language,
            pages,
            passages,
            published_at_ms: now_ms(),
        };
        let (name, model) = (job.name.clone(), job.model.clone());
        entry.document = Some(DocumentRecord { name, model, sample: job.is_sample, groups, current, earlier });
        contents.warnings.splice(0..0, warning.clone());
        let report = Report { outcome, version: number, contents, vectors: census.vectors, vectors_reused };

        if commit(store, run, job, entry, &report).await? {
            run.revision(store).remove_work().await;
            match replaced.as_ref().map(|old| run.jobs(store).revision(&old.revision)) {
                Some(old) if outcome == Outcome::Rebuilt => old.remove().await,
                Some(old) => old.remove_passages().await,
                None => {}
            }
            return Ok(());
        }
    }
}

/// The job with its document's entry, or `None` if it is done. An error if it has failed.
async fn open_job(store: &Store, run: &Run) -> Result<Option<(JobRecord, Entry)>> {
    let job = run.jobs(store).get(&run.job_id).await?;
    match &job.state {
        JobState::Done { .. } => Ok(None),
        JobState::Failed { code, message } => Err(KnowledgeError::unavailable(code, message)),
        JobState::Queued { .. } | JobState::Running { .. } => {
            let entry = store.library.entry(&run.tenant, &job.document_id).await?;
            Ok(Some((job, entry)))
        }
    }
}

fn needless(job: &JobRecord, entry: &Entry) -> Option<Outcome> {
    let current = entry.document.as_ref().map(|document| &document.current);
    match &job.purpose {
        Purpose::Rebuild { revision } => {
            current.is_none_or(|current| current.revision != *revision).then_some(Outcome::Superseded)
        }
        Purpose::Upload if job.is_sample && entry.writes > 0 => Some(Outcome::Superseded),
        Purpose::Upload if current.is_some_and(|current| current.sha256 == job.sha256) => Some(Outcome::Unchanged),
        Purpose::Upload => (job.asked_at_us < entry.asked_at_us).then_some(Outcome::Superseded),
    }
}

/// `false` if another write came between.
async fn commit(store: &Store, run: &Run, job: JobRecord, mut entry: Entry, report: &Report) -> Result<bool> {
    // Also an upload that changes nothing must win over an earlier one that is still running. A rebuild must not.
    if job.purpose == Purpose::Upload {
        entry.asked_at_us = entry.asked_at_us.max(job.asked_at_us);
    }
    if let (Some(document), Some(groups)) = (&mut entry.document, &job.groups)
        && job.asked_at_us == entry.asked_at_us
    {
        document.groups.clone_from(groups);
    }
    let done = JobRecord { state: JobState::Done { report: serde_json::to_value(report)? }, ..job };
    match store.library.publish(&run.tenant, entry, Some(done)).await {
        Err(error) if error.is_conflict() => Ok(false),
        written => Ok(written.map(|()| true)?),
    }
}
