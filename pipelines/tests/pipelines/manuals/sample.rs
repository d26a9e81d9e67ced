//! When the built-in manual is there, and when it answers.

use futures_util::future::join_all;
use glovebox_knowledge::Finding;
use glovebox_text::Language;

use super::{Glovebox, leaflet};

const QUESTION: &str = "What is the correct tyre pressure?";

#[tokio::test(flavor = "multi_thread")]
async fn processes_that_start_together_install_it_once() {
    let glovebox = Glovebox::without_models();
    let others = [glovebox.beside(), glovebox.beside(), glovebox.beside()];
    join_all(others.iter().map(Glovebox::install_sample)).await;
    let documents = glovebox.manuals.documents(&glovebox.tenant).await.unwrap();
    let found: Vec<_> = documents.iter().map(|found| (found.language.as_str(), found.version, found.sample)).collect();
    assert_eq!(found, [("en", 1, true), ("zh", 1, true)]);
    assert_eq!(glovebox.blobs().iter().filter(|path| path.ends_with("original")).count(), 2);
}

#[tokio::test]
async fn it_loads_no_model() {
    let glovebox = Glovebox::without_models().with_models().await;
    glovebox.install_sample().await;
    let health = glovebox.knowledge.check(&glovebox.tenant).await.unwrap();
    assert_eq!((health.documents, health.vectors), (2, 0));
}

#[tokio::test]
async fn it_answers_in_the_language_of_the_question_and_says_what_it_is() {
    let glovebox = Glovebox::without_models();
    glovebox.install_sample().await;
    for (question, language) in [(QUESTION, Language::En), ("标准胎压是多少？", Language::Zh)] {
        let extract = glovebox.extract(question).await;
        assert!(extract.language == language && extract.citations[0].sample, "{extract:?}");
    }
}

#[tokio::test]
async fn it_is_left_out_while_another_manual_is_there() {
    let glovebox = Glovebox::without_models();
    glovebox.install_sample().await;
    let job = glovebox.run(&glovebox.submit("rack.md", leaflet(30)).await).await;
    assert_eq!(glovebox.ask(QUESTION, None).await.unwrap(), Finding::NotSaid);
    glovebox.manuals.remove(&glovebox.tenant, &job.document_id).await.unwrap();
    assert!(glovebox.extract(QUESTION).await.citations[0].sample);
}

#[tokio::test]
async fn it_stays_away_once_removed_and_from_a_store_in_use() {
    let glovebox = Glovebox::without_models();
    glovebox.install_sample().await;
    for document in glovebox.manuals.documents(&glovebox.tenant).await.unwrap() {
        glovebox.manuals.remove(&glovebox.tenant, &document.id).await.unwrap();
        glovebox.install_sample().await;
        assert!(!glovebox.names().await.contains(&document.name));
    }

    let used = Glovebox::without_models();
    used.add("rack.md", None, &leaflet(30)).await;
    used.install_sample().await;
    assert_eq!(used.names().await, ["rack.md"]);
}
