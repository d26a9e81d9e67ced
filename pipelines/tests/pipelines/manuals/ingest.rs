//! Versions, races, removal, and files that are refused.

use glovebox_error::ErrorKind;
use glovebox_knowledge::stored::Revision;
use glovebox_knowledge::{Finding, Job, JobStatus, MAX_UPLOAD_BYTES, Outcome};
use glovebox_pipelines::ingest::steps::{self, Run};
use glovebox_store::{JobRecord, JobState};

use super::{Glovebox, LOAD_QUESTION, REAL_MODELS, leaflet, upload};

impl Glovebox {
    async fn all_but_publish(&self, job: &Job) -> Run {
        let run = Run { tenant: self.tenant.clone(), job_id: job.job_id.clone() };
        steps::read(&self.store, &run, |_, _| {}).await.unwrap();
        for batch in 0..steps::chunk(&self.store, &REAL_MODELS, &run, glovebox_documents::PASSAGE_CHARS).await.unwrap()
        {
            steps::index(&self.store, &run, batch).await.unwrap();
        }
        run
    }

    async fn assert_load(&self, kilograms: u32) {
        let pack = self.retrieve(LOAD_QUESTION).await.pack;
        let loads: Vec<_> = pack.iter().map(|found| found.text.as_str()).filter(|text| text.contains("kg")).collect();
        assert_eq!(loads, [format!("The bike rack carries at most {kilograms} kg.")]);
    }
}

#[tokio::test]
async fn a_document_is_added_replaced_and_removed() {
    let glovebox = Glovebox::without_models().with_models().await;
    let Glovebox { manuals, tenant, store, .. } = &glovebox;
    let first = glovebox.submit("some/folder/rack.md", leaflet(30)).await;
    assert_eq!(first.status, JobStatus::Queued);
    let report = glovebox.run(&first).await.report.unwrap();
    assert_eq!((report.outcome, report.version, report.contents.pages, report.vectors), (Outcome::Added, 1, 2, 2));
    let extract = glovebox.extract(LOAD_QUESTION).await;
    assert!(extract.text.contains("30 kg") && !extract.citations[0].sample, "{extract:?}");
    assert_eq!((extract.citations[0].document.as_str(), extract.citations[0].page), ("rack.md", 2));

    let report = glovebox.add("Rack.md", None, &leaflet(45)).await;
    assert_eq!((report.outcome, report.version), (Outcome::Updated, 2));
    glovebox.assert_load(45).await;
    assert_eq!(glovebox.indexed(&first).await, 0);
    let old = Revision { store, tenant, id: &first.job_id };
    assert_eq!(old.original().await.unwrap(), leaflet(30).as_bytes());
    assert!(old.page(2).await.unwrap().text.contains("30 kg"));

    manuals.remove(tenant, &first.document_id).await.unwrap();
    assert_eq!(glovebox.ask(LOAD_QUESTION, None).await.unwrap(), Finding::NoManual);
    assert!(glovebox.names().await.is_empty() && glovebox.blobs().is_empty());
    assert_eq!(manuals.remove(tenant, &first.document_id).await.unwrap_err().kind, ErrorKind::NotFound);
}

#[tokio::test]
async fn the_same_bytes_again_do_nothing() {
    let glovebox = Glovebox::without_models();
    glovebox.add("rack.md", None, &leaflet(30)).await;
    let before = (glovebox.manuals.documents(&glovebox.tenant).await.unwrap(), glovebox.blobs());
    let report = glovebox.add("rack.md", None, &leaflet(30)).await;
    assert_eq!((report.outcome, report.version), (Outcome::Unchanged, 1));
    assert_eq!((glovebox.manuals.documents(&glovebox.tenant).await.unwrap(), glovebox.blobs()), before);
}

#[tokio::test]
async fn the_old_version_answers_until_the_new_is_published_and_steps_may_repeat() {
    let glovebox = Glovebox::without_models();
    glovebox.add("rack.md", None, &leaflet(30)).await;
    let job = glovebox.submit("rack.md", leaflet(45)).await;
    glovebox.all_but_publish(&job).await;
    let run = glovebox.all_but_publish(&job).await;
    glovebox.assert_load(30).await;
    for _ in 0..2 {
        steps::publish(&glovebox.store, &run, None).await.unwrap();
        glovebox.assert_load(45).await;
    }
    assert_eq!(glovebox.manuals.documents(&glovebox.tenant).await.unwrap()[0].version, 2);
}

#[tokio::test]
async fn of_racing_versions_the_later_submitted_wins() {
    // With 30 the later upload changes nothing, and must win all the same.
    for later in [60, 30] {
        let glovebox = Glovebox::without_models();
        glovebox.add("rack.md", None, &leaflet(30)).await;
        let slow = glovebox.submit("rack.md", leaflet(45)).await;
        let run = glovebox.all_but_publish(&slow).await;
        glovebox.beside().add("rack.md", None, &leaflet(later)).await;
        steps::publish(&glovebox.store, &run, None).await.unwrap();

        let slow = glovebox.manuals.job(&glovebox.tenant, &slow.job_id).await.unwrap();
        assert_eq!(glovebox.indexed(&slow).await, 0);
        assert_eq!(slow.report.unwrap().outcome, Outcome::Superseded);
        glovebox.assert_load(later).await;
    }
}

#[tokio::test]
async fn an_earlier_upload_does_not_undo_a_removal() {
    let glovebox = Glovebox::without_models();
    glovebox.add("rack.md", None, &leaflet(30)).await;
    let slow = glovebox.submit("rack.md", leaflet(45)).await;
    glovebox.manuals.remove(&glovebox.tenant, &slow.document_id).await.unwrap();
    assert_eq!(glovebox.run(&slow).await.report.unwrap().outcome, Outcome::Superseded);
    assert!(glovebox.names().await.is_empty() && glovebox.blobs().is_empty());
    assert_eq!(glovebox.add("rack.md", None, &leaflet(45)).await.outcome, Outcome::Added);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_question_is_answered_all_through_replacements() {
    let glovebox = Glovebox::without_models();
    glovebox.add("rack.md", None, &leaflet(0)).await;
    let writer = glovebox.beside();
    let replacing = tokio::spawn(async move {
        for kilograms in 1..15 {
            writer.add("rack.md", None, &leaflet(kilograms)).await;
        }
    });
    while !replacing.is_finished() {
        glovebox.extract(LOAD_QUESTION).await;
    }
    replacing.await.unwrap();
    glovebox.assert_load(14).await;
}

#[tokio::test]
async fn a_job_whose_process_died_fails_and_leaves_nothing() {
    let glovebox = Glovebox::without_models();
    let Glovebox { manuals, tenant, store, .. } = &glovebox;
    let job = glovebox.submit("rack.md", leaflet(30)).await;
    let run = glovebox.all_but_publish(&job).await;
    let record = store.library.job(tenant, &job.job_id).await.unwrap().unwrap();
    store
        .library
        .put_job(tenant, JobRecord { state: JobState::Running { lease_until_ms: 1 }, ..record })
        .await
        .unwrap();

    let job = manuals.job(tenant, &job.job_id).await.unwrap();

    assert_eq!((job.status, job.error_code.as_deref()), (JobStatus::Failed, Some("interrupted")));
    assert_eq!(steps::publish(store, &run, None).await.unwrap_err().code, "interrupted");
    assert_eq!(glovebox.indexed(&job).await, 0);
    assert!(glovebox.names().await.is_empty() && glovebox.blobs().is_empty());
    assert_eq!(manuals.job(tenant, "no such job").await.unwrap_err().kind, ErrorKind::NotFound);
}

#[tokio::test]
async fn a_bad_file_fails_its_job_and_leaves_the_store_as_it_was() {
    let glovebox = Glovebox::without_models();
    glovebox.add("rack.md", None, &leaflet(30)).await;
    let before = (glovebox.manuals.documents(&glovebox.tenant).await.unwrap(), glovebox.blobs());
    for (bytes, code) in [
        (&b" \n\n "[..], "empty"),
        (b"%PDF-1.7\n1 0 obj\n<< /Type /Catalog", "truncated_pdf"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "unsupported_format"),
        (b"?! ?!", "no_passages"),
    ] {
        let job = glovebox.run(&glovebox.submit("rack.md", bytes).await).await;
        assert_eq!((job.status, job.error_code.as_deref()), (JobStatus::Failed, Some(code)), "{job:?}");
        assert_eq!((glovebox.manuals.documents(&glovebox.tenant).await.unwrap(), glovebox.blobs()), before);
    }
    glovebox.assert_load(30).await;
}

#[tokio::test]
async fn a_bad_upload_makes_no_job() {
    let glovebox = Glovebox::without_models();
    for (bad, kind, code) in [
        (upload("a.md", None, ""), ErrorKind::Invalid, "empty"),
        (upload("folder/ ", None, "text"), ErrorKind::Invalid, "bad_name"),
        (upload(&"长".repeat(256), None, "text"), ErrorKind::Invalid, "bad_name"),
        (upload("a.md", Some("two\nlines"), "text"), ErrorKind::Invalid, "bad_model"),
        (upload("a.md", None, vec![0; MAX_UPLOAD_BYTES + 1]), ErrorKind::TooLarge, "too_large"),
    ] {
        let error = glovebox.manuals.submit(&glovebox.tenant, bad).await.unwrap_err();
        assert_eq!((error.kind, error.code.as_str()), (kind, code));
    }
    assert!(glovebox.blobs().is_empty());
}

#[tokio::test]
async fn a_new_version_embeds_only_what_changed() {
    let glovebox = Glovebox::without_models().with_models().await;
    let first = glovebox.add("rack.md", None, &leaflet(30)).await;
    assert_eq!((first.vectors, first.vectors_reused), (2, 0));
    // This process has no embedder, so the vector that it stores is the kept one.
    let second = glovebox.beside().add("rack.md", None, &format!("# Hooks\n\nTwo.\n\x0c{}", leaflet(45))).await;
    assert_eq!((second.contents.passages, second.vectors, second.vectors_reused), (3, 1, 1));
    let third = glovebox.add("rack.md", None, &leaflet(60)).await;
    assert_eq!((third.vectors, third.vectors_reused), (2, 1));
    let black = glovebox.retrieve("Which colour is it painted?").await.pack.remove(0);
    assert_eq!((black.text.as_str(), black.dense_rank), ("The rack is black.", Some(1)));
    assert_eq!(glovebox.blobs().iter().filter(|path| path.ends_with("vectors/0")).count(), 2);

    let id = glovebox.manuals.documents(&glovebox.tenant).await.unwrap().remove(0).id;
    glovebox.add("rack.md", None, &leaflet(75)).await;
    let rollback = glovebox.manuals.roll_back(&glovebox.tenant, &id, 3, None).await.unwrap();
    assert_eq!(glovebox.beside().run(&rollback).await.report.unwrap().vectors_reused, 2);
}

#[tokio::test]
async fn what_another_release_indexed_asks_for_a_reindex() {
    let glovebox = Glovebox::without_models();
    let Glovebox { manuals, tenant, store, .. } = &glovebox;
    let job = glovebox.run(&glovebox.submit("rack.md", leaflet(30)).await).await;
    let mut entry = store.library.entry(tenant, &job.document_id).await.unwrap();
    entry.document.as_mut().unwrap().current.chunker -= 1;
    store.library.publish(tenant, entry, None).await.unwrap();
    let asks = async || glovebox.retrieve(LOAD_QUESTION).await.notes.concat().contains("another release");
    assert!(asks().await && manuals.documents(tenant).await.unwrap()[0].outdated);
    assert!(glovebox.add("rack.md", None, &leaflet(30)).await.contents.warnings[0].contains("reindex"));
    glovebox.add("jack.md", None, "The jack is under the floor.").await;
    let rebuilt = glovebox.ingest.reindex_outdated(tenant, |_, _| {}).await.unwrap();
    assert_eq!(Vec::from_iter(rebuilt.iter().map(|job| job.name.as_str())), ["rack.md"]);
    assert!(!asks().await && !manuals.document(tenant, &job.document_id).await.unwrap().outdated);
}

#[tokio::test]
async fn a_running_job_shows_how_far_it_is() {
    let glovebox = Glovebox::without_models();
    let Glovebox { manuals, tenant, store, .. } = &glovebox;
    let text: String = (0..70).map(|n| format!("# Hook {n}\n\nIt holds {n} kg.\n\n")).collect();
    let run = Run { tenant: tenant.clone(), job_id: glovebox.submit("hooks.md", text).await.job_id };
    glovebox_knowledge::stored::Jobs { store, tenant }.start(&run.job_id).await.unwrap();
    let progress = async || manuals.job(tenant, &run.job_id).await.unwrap().progress.map(|at| (at.indexed, at.total));
    steps::read(store, &run, |_, _| {}).await.unwrap();
    assert_eq!(progress().await, None);
    steps::chunk(store, &REAL_MODELS, &run, glovebox_documents::PASSAGE_CHARS).await.unwrap();
    steps::index(store, &run, 0).await.unwrap();
    assert_eq!(progress().await, Some((64, 70)));
}

fn long_leaflet(kilograms: u32) -> String {
    format!("{}\x0c# Hooks\n\n{}", leaflet(kilograms), "A hook folds away when it is not in use. ".repeat(40))
}

#[tokio::test]
async fn a_held_upload_gives_way_to_later_changes_and_leaves_nothing_behind() {
    let glovebox = Glovebox::without_models();
    let Glovebox { manuals, tenant, .. } = &glovebox;
    let id = glovebox.run(&glovebox.submit("rack.md", long_leaflet(30)).await).await.document_id;
    let held = async || manuals.document(tenant, &id).await.unwrap().held.map(|held| held.excerpt);
    let blobs = glovebox.blobs();

    let earlier = glovebox.submit("rack.md", "Not found").await;
    let later = glovebox.run(&glovebox.submit("rack.md", "Forbidden").await).await;
    assert_eq!(glovebox.indexed(&later).await, 0);
    assert_eq!(glovebox.run(&earlier).await.report.unwrap().outcome, Outcome::Superseded);
    assert_eq!(held().await.as_deref(), Some("Forbidden"));

    let acceptance = manuals.accept(tenant, &later.job_id, None).await.unwrap();
    assert_eq!(glovebox.add("rack.md", None, &long_leaflet(30)).await.outcome, Outcome::Unchanged);
    assert_eq!(glovebox.run(&acceptance).await.report.unwrap().outcome, Outcome::Superseded);
    assert_eq!((held().await, glovebox.blobs()), (None, blobs));

    // A held upload overtakes nothing: the good one before it is still published.
    let good = glovebox.submit("rack.md", long_leaflet(45)).await;
    glovebox.add("rack.md", None, "Forbidden").await;
    assert_eq!(glovebox.run(&good).await.report.unwrap().outcome, Outcome::Updated);
    glovebox.assert_load(45).await;
    assert!(held().await.is_some());

    let rollback = manuals.roll_back(tenant, &id, 1, None).await.unwrap();
    manuals.remove(tenant, &id).await.unwrap();
    assert_eq!(glovebox.run(&rollback).await.report.unwrap().outcome, Outcome::Superseded);
    assert!(glovebox.names().await.is_empty() && glovebox.blobs().is_empty());
}
