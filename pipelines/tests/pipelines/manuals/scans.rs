//! Scanned pages, from the upload to the stored page.

use std::sync::Mutex;

use glovebox_knowledge::stored::{PageText, Revision, Scan};
use glovebox_pipelines::ingest::{Progress, preview};

use super::{Glovebox, models};

const SCAN: &[u8] = include_bytes!("../../../../shared/ocr/tests/fixtures/page.pdf");

#[tokio::test]
#[ignore = "needs the OCR models: .ci/run runs it"]
async fn with_ocr_models_a_scan_is_stored_as_a_text_page_is() {
    let folder = tempfile::tempdir().unwrap();
    let ocr_models = std::env::var_os("GLOVEBOX_TEST_OCR_MODELS").expect("GLOVEBOX_TEST_OCR_MODELS is set");
    let glovebox = Glovebox::open(folder.path(), models(ocr_models.into(), false));
    let job = glovebox.submit("rack.pdf", SCAN).await;
    let reports = Mutex::new(Vec::new());
    let progress = |progress| reports.lock().unwrap().push(progress);
    let job = glovebox.ingest.run(&glovebox.tenant, &job.job_id, progress).await.unwrap();
    assert!(reports.lock().unwrap().contains(&Progress::Recognising { done: 1, total: 1 }));
    let contents = job.report.unwrap().contents;
    assert_eq!((contents.pages_read, contents.pages_ocr, contents.pages_scanned, contents.tables), (1, 1, 0, 1));

    let page = Revision { store: &glovebox.store, tenant: &glovebox.tenant, id: &job.job_id }.page(1).await.unwrap();
    assert!(page.text.starts_with("Bike rack\nThe bike rack carries at most 100 kg.\n"), "{}", page.text);
    assert!(page.text.ends_with("Tyre: Rear; Pressure: 3.1 bar"), "{}", page.text);
    assert_eq!((page.headings, page.scan), (vec![0], Some(Scan::default())));

    let jobs = glovebox.beside().ingest.reindex(&glovebox.tenant, |_, _| {}).await.unwrap();
    assert_eq!(jobs[0].error_code.as_deref(), Some("models_missing"));
}

#[tokio::test]
async fn a_scan_that_is_not_read_is_refused_with_the_cause() {
    let glovebox = Glovebox::without_models();
    let job = glovebox.run(&glovebox.submit("rack.pdf", SCAN).await).await;
    assert_eq!(job.error_code.as_deref(), Some("scanned_pdf"));
    assert!(job.error.unwrap().contains("were not read: the OCR models are not in"));
    assert!(preview("rack.pdf", SCAN, &mut |_, _| {}).err().unwrap().message.ends_with("a dry run does no OCR"));
}

#[test]
fn a_page_that_an_older_release_stored_is_no_scan() {
    assert_eq!(serde_json::from_str::<PageText>(r#"{"text": "The rack is black."}"#).unwrap().scan, None);
}
