//! Generated manuals: words drawn from the real one, so that each is as common as there, and random vectors.

use std::path::Path;

use anyhow::Context;
use glovebox_knowledge::stored::{PageText, Revision, posting};
use glovebox_models::{DIMENSION, EMBEDDER_ID};
use glovebox_store::{DocumentEntry, DocumentRecord, Passage, Store, Tenant, Vectors, Version};

use super::scratch::Scratch;

const PASSAGES_PER_MANUAL: usize = 2000;

/// Adds manuals to the one in the store `data` until it has `wanted` passages, and says how many it has.
pub(super) async fn fill(scratch: &Scratch, data: &Path, wanted: usize) -> anyhow::Result<usize> {
    let (store, tenant, mut random) = (Store::embedded(data)?, Tenant::default(), fastrand::Rng::with_seed(1));
    let entry = store.library.entries(&tenant).await?.pop();
    let real = entry.and_then(|entry| entry.document).context("the store has no manual")?;
    let originals = store.index.passages(&tenant, &real.current.revision, 0..real.current.passages).await?;
    let words: Vec<&str> = originals.iter().flat_map(|passage| words_of(&passage.text)).collect();
    let mut count = originals.len();
    while count < wanted {
        scratch.go_on()?;
        let (id, passages) = (format!("filler-{count}"), PASSAGES_PER_MANUAL.min(wanted - count) as u32);
        let mut like = |text: &str| words_of(text).map(|_| words[random.usize(..words.len())]).collect::<String>();
        let generate = |(number, original): (u32, &Passage)| Passage {
            revision: id.clone(),
            number,
            section: number,
            headings: original.headings.iter().map(|heading| like(heading)).collect(),
            page: number + 1,
            text: like(&original.text),
            ..Passage::default()
        };
        let generated: Vec<Passage> = (0..passages).zip(originals.iter().cycle()).map(generate).collect();

        let pages: Vec<_> =
            generated.iter().map(|passage| PageText { text: passage.text.clone(), ..PageText::default() }).collect();
        Revision { store: &store, tenant: &tenant, id: &id }.put_pages(&pages).await?;
        store.index.add(&tenant, generated.into_iter().map(posting).collect()).await?;
        let by_number = (0..passages).map(|number| (number, unit_vector(&mut random))).collect();
        let vectors = Vectors { revision: id.clone(), embedder: EMBEDDER_ID.into(), by_number };
        store.index.put_vectors(&tenant, vectors).await?;
        let current = Version { revision: id.clone(), pages: passages, passages, ..real.current.clone() };
        let document = Some(DocumentRecord { name: id.clone(), current, ..real.clone() });
        store
            .library
            .publish(&tenant, DocumentEntry { document_id: id, document, ..DocumentEntry::default() }, None)
            .await?;
        count += passages as usize;
    }
    Ok(count)
}

/// Each with the space after it. Chinese has none, and is taken a clause at a time.
fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive([' ', '\n', '，', '。'])
}

fn unit_vector(random: &mut fastrand::Rng) -> Vec<f32> {
    let vector: Vec<f32> = (0..DIMENSION).map(|_| random.f32() - 0.5).collect();
    let length = vector.iter().map(|x| x * x).sum::<f32>().sqrt();
    vector.iter().map(|x| x / length).collect()
}
