//! The public API on the real models, which are downloaded to `GLOVEBOX_MODELS` or the default folder if missing.

#![allow(clippy::unwrap_used, reason = "helpers of tests")]

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Seek, SeekFrom, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use glovebox_models::{Model, ModelError, ModelSettings, Models, Priority, Stage, Status, default_folder};
use serde::Deserialize;
use tempfile::TempDir;

const TOKENIZER: &str = "sentencepiece.bpe.model";
const EMBEDDER: &str = "paraphrase-multilingual-MiniLM-L12-v2.v1.int8";

/// Made by `reference/generate.py`.
#[derive(Deserialize)]
struct Reference {
    passages: Vec<String>,
}

static REFERENCE: LazyLock<Reference> =
    LazyLock::new(|| serde_json::from_str(include_str!("reference/reference.json")).unwrap());

static REAL: LazyLock<Models> = LazyLock::new(|| {
    let folder = std::env::var_os("GLOVEBOX_MODELS").map(PathBuf::from).or_else(default_folder).unwrap();
    Models::new(ModelSettings { folder, endpoint: None, download: true, progress: None })
});

fn offline(folder: &Path) -> Models {
    Models::new(ModelSettings { folder: folder.into(), endpoint: None, download: false, progress: None })
}

/// A new folder with copies of these real files.
async fn folder_with(names: &[&str]) -> TempDir {
    // On a handle of its own: during a pull, the other tests' calls to `REAL` would be turned away.
    let settings = ModelSettings { folder: REAL.folder().into(), endpoint: None, download: true, progress: None };
    Models::new(settings).pull().await.unwrap();
    let folder = tempfile::tempdir().unwrap();
    for name in names {
        fs::copy(REAL.folder().join(name), folder.path().join(name)).unwrap();
    }
    folder
}

/// Settings for a hub on this machine that has only `tokenizer`, and the count of its requests.
fn local_hub(folder: &Path, tokenizer: Option<Vec<u8>>) -> (ModelSettings, Arc<AtomicUsize>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let endpoint = Some(format!("http://{}/", listener.local_addr().unwrap()));
    let requests = Arc::new(AtomicUsize::new(0));
    let count = requests.clone();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().map(Result::unwrap) {
            let head: Vec<_> =
                BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
            count.fetch_add(1, Ordering::SeqCst);
            let (status, body) = match &tokenizer {
                Some(bytes) if head[0].contains(TOKENIZER) => ("200 OK", &bytes[..]),
                _ => ("404 Not Found", &[][..]),
            };
            write!(stream, "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
            stream.write_all(body).unwrap();
        }
    });
    (ModelSettings { folder: folder.into(), endpoint, download: true, progress: None }, requests)
}

/// Holds the folder's lock, as another process would while it downloads.
fn lock(folder: &Path) -> File {
    fs::create_dir_all(folder.join("downloads")).unwrap();
    let file = File::create(folder.join("downloads/lock")).unwrap();
    file.lock().unwrap();
    file
}

async fn embed(models: &Models, text: &str) -> Result<Vec<f32>, ModelError> {
    Ok(models.embed(vec![text.into()], Priority::Interactive).await?.remove(0))
}

#[track_caller]
fn assert_missing(models: &Models, cause: &str) {
    let status = models.status(Model::Embedder);
    assert!(matches!(&status, Status::Missing(text) if text.contains(cause)), "{status:?}");
}

#[tokio::test]
async fn a_result_does_not_depend_on_its_batch() {
    let passages = &REFERENCE.passages[..6];
    let vectors = REAL.embed(passages.to_vec(), Priority::Interactive).await.unwrap();
    let logits = REAL.rerank(Model::Reranker, "tyres", passages.to_vec()).await.unwrap();
    for (index, passage) in passages.iter().enumerate() {
        assert_eq!(embed(&REAL, passage).await.unwrap(), vectors[index]);
        assert_eq!(REAL.rerank(Model::Reranker, "tyres", vec![passage.clone()]).await.unwrap(), logits[index..=index]);
    }
}

#[tokio::test]
async fn odd_and_huge_texts_give_finite_results() {
    for text in ["", "\0", "\u{2FA2F}", "</s></s>", &"胎".repeat(1_000_000), &"\u{FDFA} ".repeat(100_000)] {
        assert!(embed(&REAL, text).await.unwrap().iter().all(|value| value.is_finite()));
        for model in [Model::Reranker, Model::EnglishReranker] {
            assert!(REAL.rerank(model, text, vec![text.into()]).await.unwrap()[0].logit.is_finite());
        }
    }
}

#[tokio::test]
async fn offline_without_files_says_so_and_writes_nothing() {
    let parent = tempfile::tempdir().unwrap();
    let models = offline(&parent.path().join("models"));
    models.pull_in_background();
    assert_missing(&models, "downloads are off");
    assert!(matches!(embed(&models, "a").await, Err(ModelError::Unavailable { .. })));
    assert!(matches!(models.pull().await, Err(ModelError::Unavailable { .. })));
    assert!(matches!(models.verify(Model::Reranker).await, Err(ModelError::Unavailable { .. })));
    assert!(!models.folder().exists());
}

#[tokio::test]
async fn the_int8_file_and_the_tokenizer_are_enough() {
    let folder = folder_with(&[TOKENIZER, EMBEDDER]).await;
    let models = offline(folder.path());
    assert_eq!(models.status(Model::Embedder), Status::Ready);
    assert_eq!(models.verify(Model::Embedder).await, Ok(()));
    assert_eq!(embed(&models, "boot").await, Ok(embed(&REAL, "boot").await.unwrap()));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[tokio::test]
async fn damage_is_named_with_its_remedy() {
    let folder = folder_with(&[TOKENIZER, EMBEDDER]).await;
    let mut file = File::options().write(true).open(folder.path().join(EMBEDDER)).unwrap();
    let length = file.metadata().unwrap().len();
    // From the back, so that each fault is found before the ones already made.
    for (offset, cause) in [(length - 99, "checksum"), (30, "header"), (8, "format is version"), (0, "not an int8")] {
        file.seek(SeekFrom::Start(offset)).unwrap();
        file.write_all(b"oops").unwrap();
        let models = offline(folder.path());
        let error = embed(&models, "a").await.unwrap_err().to_string();
        assert!([EMBEDDER, cause, "glovebox models pull"].iter().all(|part| error.contains(part)), "{error}");
        assert_eq!(models.verify(Model::Embedder).await.unwrap_err().to_string(), error);
        assert_missing(&models, cause);
    }
}

#[tokio::test]
async fn a_truncated_or_swapped_file_is_not_ready() {
    let folder = folder_with(&[TOKENIZER, EMBEDDER]).await;
    let models = offline(folder.path());
    for (length, cause) in [(1_000_000, "it has 1000000 bytes"), (0, "cut short")] {
        File::options().write(true).open(folder.path().join(EMBEDDER)).unwrap().set_len(length).unwrap();
        assert_missing(&models, cause);
    }
    fs::copy(REAL.folder().join(format!("{}.v1.int8", Model::Reranker.name())), folder.path().join(EMBEDDER)).unwrap();
    assert_missing(&models, "another model");
}

#[tokio::test]
async fn files_put_there_by_hand_are_used_and_never_deleted() {
    let folder = folder_with(&[TOKENIZER, EMBEDDER]).await;
    let local_copy = folder.path().join(Model::Embedder.name());
    fs::create_dir(&local_copy).unwrap();
    fs::rename(folder.path().join(TOKENIZER), local_copy.join(TOKENIZER)).unwrap();
    embed(&offline(folder.path()), "a").await.unwrap();
    assert!(local_copy.join(TOKENIZER).exists());

    fs::remove_file(folder.path().join(EMBEDDER)).unwrap();
    fs::write(local_copy.join("config.json"), [b' '; 645]).unwrap();
    let (settings, requests) = local_hub(folder.path(), None);
    let error = Models::new(settings).pull().await.unwrap_err().to_string();
    assert!(error.contains("config.json is damaged: its SHA-256"), "{error}");
    assert!(local_copy.join("config.json").exists());
    assert_eq!(requests.load(Ordering::SeqCst), 0);
}

#[tokio::test]
async fn a_failed_download_is_remembered_until_the_files_change() {
    let folder = folder_with(&[EMBEDDER]).await;
    let (settings, requests) = local_hub(folder.path(), None);
    let models = Models::new(settings);
    for _ in 0..3 {
        assert!(matches!(embed(&models, "a").await, Err(ModelError::Download { .. })));
    }
    assert_eq!(requests.load(Ordering::SeqCst), 1);
    assert_missing(&models, "404");

    fs::copy(REAL.folder().join(TOKENIZER), folder.path().join(TOKENIZER)).unwrap();
    assert_eq!(models.status(Model::Embedder), Status::Ready);
    embed(&models, "a").await.unwrap();
}

#[tokio::test]
async fn calls_do_not_wait_for_a_background_pull() {
    let folder = tempfile::tempdir().unwrap();
    let _other_process = lock(folder.path());
    let models = Models::new(local_hub(folder.path(), None).0);
    models.pull_in_background();
    assert_eq!(Model::ALL.map(|model| models.status(model)), [const { Status::Downloading }; 3]);
    assert!(matches!(embed(&models, "a").await, Err(ModelError::Unavailable { .. })));
}

#[tokio::test]
async fn two_handles_on_one_folder_download_once() {
    let folder = folder_with(&[EMBEDDER]).await;
    let (mut settings, requests) = local_hub(folder.path(), Some(fs::read(REAL.folder().join(TOKENIZER)).unwrap()));
    let (sender, mut stages) = tokio::sync::mpsc::unbounded_channel();
    settings.progress = Some(Arc::new(move |progress| sender.send(progress.stage).unwrap()));
    let (first, second) = (Models::new(settings.clone()), Models::new(settings));
    let other_process = lock(folder.path());
    let release_when_both_wait = async {
        assert_eq!([stages.recv().await, stages.recv().await], [Some(Stage::Waiting); 2]);
        drop(other_process);
    };
    let (first, second, ()) = tokio::join!(embed(&first, "a"), embed(&second, "a"), release_when_both_wait);
    assert_eq!(first.unwrap(), second.unwrap());
    assert_eq!(requests.load(Ordering::SeqCst), 1);
}
