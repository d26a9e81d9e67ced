//! The examples and the classifier of dangers, with the real embedder, which is downloaded if it is missing.
#![cfg(test)]

use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use glovebox_builtin::BUILT_IN;
use glovebox_catalog::Catalog;
use glovebox_models::{ModelSettings, Models};
use glovebox_recall::{Embedder, Recall, RecallError};

/// Keeps what it was asked.
struct Watched(Models, Mutex<Vec<String>>);

#[async_trait]
impl Embedder for Watched {
    async fn embed(&self, texts: Vec<String>) -> Result<Vec<Vec<f32>>, RecallError> {
        self.1.lock().unwrap().extend(texts.clone());
        Embedder::embed(&self.0, texts).await
    }
}

fn open(extra: &[(&str, &str)]) -> (Arc<Catalog>, Recall, Arc<Watched>) {
    let catalog = Arc::new(Catalog::compile(&[BUILT_IN.files, extra].concat(), &[]).unwrap());
    let folder = glovebox_models::default_folder().unwrap();
    let models = Models::new(ModelSettings { folder, endpoint: None, download: true, progress: None });
    let embedder = Arc::new(Watched(models, Mutex::default()));
    (catalog.clone(), Recall::new(catalog, embedder.clone()), embedder)
}

#[tokio::test]
async fn a_new_skill_is_recalled_and_only_its_examples_are_embedded() {
    let kettle = "{group: vehicle, skills: [{id: kettle, tool: set_kettle, name: {en: kettle, zh: 水壶},
        examples: {en: turn on the kettle, zh: 打开水壶}, words: {en: kettle, zh: 水壶}}]}";
    let (_, recall, embedder) = open(&[]);
    recall.compare(&[]).await.unwrap();
    let unshipped = embedder.1.lock().unwrap().clone();
    assert!(unshipped.len() < 50, "run `cargo run --bin glovebox-calibrate -- --write`: {unshipped:?}");

    let (catalog, recall, embedder) = open(&[("kitchen.yaml", kettle)]);
    let ranking = recall.compare(&["switch on the teapot".into()]).await.unwrap().remove(0);
    let nearest = catalog.skills().iter().zip(&ranking.skills).max_by(|a, b| a.1.total_cmp(b.1)).unwrap().0;
    assert_eq!(nearest.id, "kettle");
    let mut asked = embedder.1.lock().unwrap().clone();
    asked.retain(|text| !unshipped.contains(text));
    assert_eq!(asked, ["switch on the teapot", "turn on the kettle", "打开水壶"]);
}

#[tokio::test]
async fn a_shipped_vector_is_what_the_embedder_gives() {
    let (catalog, recall, _) = open(&[]);
    let example = catalog.recall_examples().unwrap().swap_remove(0);
    let ranking = recall.compare(&[example.text]).await.unwrap().remove(0);
    assert!(ranking.skills[example.skill] > 0.99, "{ranking:?}");
}

#[tokio::test]
async fn a_danger_in_new_words_is_suspected_and_no_example_is_embedded() {
    let (catalog, recall, embedder) = open(&[]);
    let cases = [
        ("grandad has gone a funny colour and is clutching his arm", Some("medical")),
        ("脚踩下去软塌塌的半天才减速", Some("weak_brakes")),
        ("which fuse is for the brake lights", None),
    ];
    for (text, danger) in cases {
        let suspicion = recall.suspect(text, 0.5).await.unwrap();
        assert_eq!(suspicion.map(|found| catalog.dangers()[found.danger].id.as_str()), danger, "{text}");
    }
    let embedded = embedder.1.lock().unwrap().len();
    assert!(embedded < 50, "run `cargo run --bin glovebox-calibrate -- --dangers --write`");
}

#[tokio::test]
async fn a_danger_that_a_catalog_adds_is_learnt_from_its_examples() {
    let own = |name| BUILT_IN.files.iter().find(|(file, _)| *file == name).unwrap().1.to_owned();
    let dangers = own("safety/dangers.yaml") + "\n  - {id: bees, urgency: warning, advice: {en: Stop., zh: 停车。}}\n";
    let examples = own("safety/examples.yaml")
        + "\nbees: {en: a swarm of bees is in the cabin; hornets are buzzing round my head; wasps all over the dashboard, zh: 车里飞进一群蜜蜂}\n";
    let mut files = BUILT_IN.files.to_vec();
    files.retain(|(file, _)| !["safety/dangers.yaml", "safety/examples.yaml"].contains(file));
    files.extend([("safety/dangers.yaml", dangers.as_str()), ("safety/examples.yaml", examples.as_str())]);
    let catalog = Arc::new(Catalog::compile(&files, &[]).unwrap());
    let recall = Recall::new(catalog.clone(), open(&[]).2);
    let suspicion = recall.suspect("there is a swarm of wasps in the cabin", 0.5).await.unwrap().unwrap();
    assert_eq!(catalog.dangers()[suspicion.danger].id, "bees");
}
