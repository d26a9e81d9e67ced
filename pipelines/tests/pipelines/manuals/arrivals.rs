//! Changes that are told in another order than they were made.

use std::time::Duration;

use glovebox_knowledge::stored::{Change, Jobs};
use glovebox_knowledge::{Job, Outcome};

use super::{Glovebox, leaflet};

fn change(at_us: i64) -> Change {
    Change { name: "rack.md".into(), model: None, at_us }
}

fn jobs(glovebox: &Glovebox) -> Jobs<'_> {
    Jobs { store: &glovebox.store, tenant: &glovebox.tenant }
}

async fn arrive(glovebox: &Glovebox, at_us: i64, kilograms: u32) -> Job {
    let job = jobs(glovebox).announce(&change(at_us), None, Duration::from_secs(600)).await.unwrap();
    jobs(glovebox).deliver(&job.job_id, leaflet(kilograms).into(), None).await.unwrap();
    job
}

#[tokio::test]
async fn a_removal_stops_the_first_ingest_of_its_document() {
    let glovebox = Glovebox::without_models();
    let job = arrive(&glovebox, 1, 30).await;
    jobs(&glovebox).withdraw(&change(2)).await.unwrap();
    assert_eq!(glovebox.run(&job).await.report.unwrap().outcome, Outcome::Superseded);
    assert!(glovebox.names().await.is_empty());
}

#[tokio::test]
async fn the_latest_change_stands_whichever_is_told_last() {
    let glovebox = Glovebox::without_models();
    let latest = arrive(&glovebox, 3, 45).await;
    jobs(&glovebox).deliver(&latest.job_id, leaflet(99).into(), None).await.unwrap();
    glovebox.run(&latest).await;
    glovebox.run(&arrive(&glovebox, 1, 30).await).await;
    jobs(&glovebox).withdraw(&change(2)).await.unwrap();
    assert!(glovebox.extract(super::LOAD_QUESTION).await.text.contains("45 kg"));

    jobs(&glovebox).withdraw(&change(4)).await.unwrap();
    assert_eq!((glovebox.indexed(&latest).await, glovebox.blobs()), (0, vec![]));
}

#[tokio::test]
async fn a_file_is_published_with_the_groups_that_came_with_it() {
    let glovebox = Glovebox::without_models();
    let groups = async || {
        let document = glovebox.store.library.entries(&glovebox.tenant).await.unwrap().remove(0).document;
        Vec::from_iter(document.unwrap().groups)
    };
    let job = jobs(&glovebox).announce_once("event", &change(1), Duration::from_secs(600)).await.unwrap();
    let deliver = |groups| jobs(&glovebox).deliver(&job.job_id, leaflet(30).into(), Some(groups));
    assert_eq!(deliver("work shop").await.unwrap_err().code, "bad_groups");
    deliver("Workshop, dealer").await.unwrap();
    glovebox.run(&job).await;
    assert_eq!(groups().await, ["dealer", "workshop"]);
    glovebox.run(&arrive(&glovebox, 2, 45).await).await;
    assert_eq!(groups().await, ["dealer", "workshop"]);
}
