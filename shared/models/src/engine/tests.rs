//! Every kernel that this processor has, and not only its best, against the original models.

use serde_json::Value;

use super::*;
use crate::files::Folder;
use crate::{Model, ModelSettings, Models, default_folder};

async fn engines(model: Model) -> Vec<(Kernel, Engine)> {
    let path: std::path::PathBuf = std::env::var_os("GLOVEBOX_MODELS").map(Into::into).or_else(default_folder).unwrap();
    Models::new(ModelSettings { folder: path.clone(), endpoint: None, download: true, progress: None })
        .pull()
        .await
        .unwrap();
    let folder = Folder { path, hub: None, progress: None };
    let (tokenizer, weights) = (Arc::new(Tokenizer::load(&folder, model).unwrap()), || folder.weights(model).unwrap());
    let kernels = Kernel::available(&weights().shape);
    assert!(kernels.len() >= if cfg!(target_arch = "x86_64") { 2 } else { 1 }, "these tests need AVX2");
    kernels
        .into_iter()
        .map(|kernel| (kernel, Engine::on(kernel, model, weights(), tokenizer.clone()).unwrap()))
        .collect()
}

fn reference<T: serde::de::DeserializeOwned>(name: &str) -> T {
    let mut all: Value = serde_json::from_str(include_str!("../../tests/reference/reference.json")).unwrap();
    serde_json::from_value(all[name].take()).unwrap()
}

fn dot(left: &[f32], right: &[f32]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

#[tokio::test]
async fn every_kernel_gives_the_vectors_of_the_original_model() {
    let (texts, expected): (Vec<String>, Vec<Vec<f32>>) = reference::<Vec<(_, _)>>("vectors").into_iter().unzip();
    assert_eq!(texts.len(), 7);
    for (kernel, engine) in engines(Model::Embedder).await {
        for ((vector, expected), text) in engine.embed(&texts).unwrap().iter().zip(&expected).zip(&texts) {
            let cosine = dot(vector, expected) / dot(expected, expected).sqrt();
            println!("{kernel:?}: cosine {cosine:.5}");
            assert!(vector.len() == crate::DIMENSION && (dot(vector, vector) - 1.0).abs() < 1e-4);
            assert!(cosine > if text.is_empty() { 0.995 } else { 0.998 }, "{kernel:?}: {cosine} for {text:?}");
        }
    }
}

fn published_logits(engine: &Engine, query: &str, passages: &[String]) -> Vec<f32> {
    let query = engine.tokenizer.encode(query, MAX_QUERY_TOKENS);
    let pair = |passage: &String| engine.tokenizer.sequence(Some(&query), &[passage], MAX_RERANK_TOKENS).0;
    let encoder = engine.published().unwrap();
    let states = run(encoder, &Vec::from_iter(passages.iter().map(pair))).unwrap();
    states.iter().map(|states| engine.classifier.as_ref().unwrap().logit(&states[..encoder.width()])).collect()
}

#[tokio::test]
async fn an_adapted_reranker_finds_the_passage_and_its_sentence() {
    let passages = [
        "Key\nThe key holds a small battery.\nReplace it if the range gets short.",
        "Charging system lamp\nIt lights up briefly at each start.\nIf it lights up while driving, stop and have the alternator checked.\nIt is red.",
    ];
    // The multilingual one never meets a pair that is all English.
    for (model, question) in
        [(Model::Reranker, "开着车电瓶灯亮了"), (Model::EnglishReranker, "The battery light came on as I drove")]
    {
        for (kernel, engine) in engines(model).await {
            let found = engine.rerank(question, &passages.map(String::from)).unwrap();
            let parts = &found[1].parts;
            assert!(found[1].logit > found[0].logit + 2.0, "{kernel:?}: {found:?}");
            assert!(parts.len() == 4 && parts[2] > parts[1].max(parts[3]), "{kernel:?}: {found:?}");
        }
    }
}

#[tokio::test]
async fn every_kernel_gives_the_logits_of_the_original_models() {
    let best = |logits: &[f32]| (0..logits.len()).max_by(|&left, &right| logits[left].total_cmp(&logits[right]));
    let passages: Vec<String> = reference("passages");
    for (model, name, count) in [(Model::Reranker, "logits", 3), (Model::EnglishReranker, "english_logits", 2)] {
        let cases: Vec<(String, Vec<f32>)> = reference(name);
        assert_eq!(cases.len(), count);
        for (kernel, engine) in engines(model).await {
            for (query, expected) in &cases {
                let logits = published_logits(&engine, query, &passages);
                let errors: Vec<_> =
                    logits.iter().zip(expected).map(|(logit, expected)| (logit - expected).abs()).collect();
                println!("{kernel:?}, {model}: errors {errors:.3?}");
                assert_eq!(logits.len(), expected.len());
                // Rounding the weights to 7 bits alone moves a logit by 0.2 on average, and now and then by 0.7.
                let mean = errors.iter().sum::<f32>() / errors.len() as f32;
                assert!(mean < 0.4 && errors.iter().all(|&error| error < 0.9), "{kernel:?}: {logits:?} for {query:?}");
                // The last passage holds all the others, and may tie with the best.
                assert_eq!(best(&logits[..6]), best(&expected[..6]), "{kernel:?}: {query:?}");
            }
        }
    }
}
