//! What follows publishing: a long new manual's vectors, and the fact sheet.

use std::sync::atomic::{AtomicUsize, Ordering};

use glovebox_knowledge::{Clearance, Job, JobStatus, Outcome};
use glovebox_pipelines::ingest::Progress;
use glovebox_store::{JobRecord, JobState};

use super::{Glovebox, LOAD_QUESTION, leaflet};

const PASSAGES: u32 = 302;

fn long(kilograms: u32) -> String {
    (0..PASSAGES - 2).map(|n| format!("# Part {n}\n\nIt fits.\n\n")).collect::<String>() + &leaflet(kilograms)
}

impl Glovebox {
    /// Runs the job, and `meanwhile` at its second report on indexing: for a new manual, before its first vector.
    async fn run_around(&self, job: &Job, meanwhile: impl AsyncFn() + Sync) -> Job {
        let reports = AtomicUsize::new(0);
        let progress = |progress| {
            if matches!(progress, Progress::Indexing { .. }) && reports.fetch_add(1, Ordering::Relaxed) == 1 {
                tokio::task::block_in_place(|| tokio::runtime::Handle::current().block_on(meanwhile()));
            }
        };
        self.ingest.run(&self.tenant, &job.job_id, progress).await.unwrap()
    }

    async fn assert_best(&self, kilograms: u32) {
        let best = self.beside().retrieve(LOAD_QUESTION).await.pack.remove(0).text;
        assert_eq!(best, format!("The bike rack carries at most {kilograms} kg."));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_manual_answers_before_its_vectors_and_an_update_only_when_whole() {
    let glovebox = Glovebox::without_models().with_models().await;
    let first = glovebox.submit("rack.md", long(30)).await;
    let meanwhile = async || {
        glovebox.assert_best(30).await;
        let job = glovebox.manuals.job(&glovebox.tenant, &first.job_id).await.unwrap();
        assert_eq!((job.status, job.progress.map(|at| at.indexed)), (JobStatus::Running, Some(0)));
        let page = glovebox.manuals.page(&glovebox.tenant, &Clearance::All, &job.document_id, None, 1).await;
        assert_eq!(page.unwrap().format.as_deref(), Some("markdown"));
        assert_eq!(glovebox.add("rack.md", None, &long(30)).await.outcome, Outcome::Unchanged);
    };
    let report = glovebox.run_around(&first, meanwhile).await.report.unwrap();
    assert_eq!((report.outcome, report.version, report.vectors), (Outcome::Added, 1, PASSAGES));

    let second = glovebox.submit("rack.md", long(45)).await;
    let report = glovebox.run_around(&second, async || glovebox.assert_best(30).await).await.report.unwrap();
    assert_eq!((report.outcome, report.vectors_reused), (Outcome::Updated, PASSAGES - 1));
    glovebox.assert_best(45).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_removal_between_the_stages_stands() {
    let glovebox = Glovebox::without_models();
    let job = glovebox.submit("rack.md", long(30)).await;
    let remove = async || drop(glovebox.manuals.remove(&glovebox.tenant, &job.document_id).await.unwrap());
    let report = glovebox.run_around(&job, remove).await.report.unwrap();
    assert_eq!((report.outcome, report.version), (Outcome::Superseded, 0));
    assert_eq!((glovebox.indexed(&job).await, glovebox.blobs()), (0, vec![]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_later_upload_between_the_stages_stands() {
    let glovebox = Glovebox::without_models();
    let job = glovebox.submit("rack.md", long(30)).await;
    let update = async || assert_eq!(glovebox.add("rack.md", None, &long(45)).await.version, 2);
    assert_eq!(glovebox.run_around(&job, update).await.report.unwrap().outcome, Outcome::Added);
    assert_eq!(glovebox.indexed(&job).await, 0);
    glovebox.assert_best(45).await;
    glovebox.manuals.page(&glovebox.tenant, &Clearance::All, &job.document_id, Some(1), 1).await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_job_that_lapses_between_the_stages_leaves_its_manual_whole() {
    let glovebox = Glovebox::without_models();
    let Glovebox { manuals, tenant, store, .. } = &glovebox;
    let job = glovebox.submit("rack.md", long(30)).await;
    let lapse = async || {
        let record = store.library.job(tenant, &job.job_id).await.unwrap().unwrap();
        let lapsed = JobRecord { state: JobState::Running { lease_until_ms: 1 }, ..record };
        store.library.put_job(tenant, lapsed).await.unwrap();
        assert_eq!(manuals.job(tenant, &job.job_id).await.unwrap().status, JobStatus::Done);
    };
    let report = glovebox.run_around(&job, lapse).await.report.unwrap();
    assert_eq!(report.contents.warnings, ["some passages are indexed by words only: interrupted"]);
    assert_eq!(glovebox.knowledge.check(tenant).await.unwrap().passages, PASSAGES);
    glovebox.assert_best(30).await;
}

#[tokio::test]
async fn an_ingest_draws_the_fact_sheet_of_its_own_manual_only() {
    let mut glovebox = Glovebox::without_models().with_models().await;
    let other = glovebox.run(&glovebox.submit("other.md", leaflet(30)).await).await;
    glovebox.ingest = glovebox.ingest.clone().with_fact_sheets();
    let own = glovebox.run(&glovebox.submit("rack.md", leaflet(45)).await).await;
    for (job, is_drawn) in [(own, true), (other, false)] {
        let sheet = glovebox.manuals.fact_sheet(&glovebox.tenant, &Clearance::All, &job.document_id).await.unwrap();
        assert_eq!(sheet.drawn, is_drawn, "{}", job.name);
    }
}
