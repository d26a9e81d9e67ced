//! What release 0.1.0 stored or exported. `fixtures/README.md` says how each fixture was made.

use std::path::{Path, PathBuf};

use glovebox_knowledge::stored::Revision;
use glovebox_models::{DIMENSION, EMBEDDER_ID};
use glovebox_store::{SearchScope, Store, Tenant};

use crate::keyed::text;
use crate::support::*;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// Through the store, since `serve` and `ask` would first index the manual anew.
#[tokio::test]
async fn the_released_index_is_searched_by_words_and_by_vector() {
    let home = Home::new();
    home.json(&["restore", fixture("format-3-index").to_str().unwrap()]);
    let store = &Store::embedded(&home.0.path().join("data")).unwrap();
    let tenant = &Tenant::default();
    let id = &store.library.entries(tenant).await.unwrap().remove(0).document.unwrap().current.revision;
    let scope = &SearchScope { tenant: tenant.clone(), revisions: vec![id.clone()] };
    let revision = Revision { store, tenant, id };
    let vectors = revision.vectors(0, DIMENSION).await.unwrap();

    let expected =
        [("rack", "The bike rack carries at most 45 kg."), ("wiper", "Change the wiper blades once a year.")];
    for (number, (term, text)) in expected.into_iter().enumerate() {
        let by_words = store.index.by_terms(scope, &[term.into()], 9).await.unwrap();
        let by_vector = store.index.by_vector(scope, EMBEDDER_ID, &vectors[number].1, 9).await.unwrap();
        assert_eq!((by_words.len(), by_vector.len()), (1, 2));
        assert_eq!([&by_words[0].passage.text, &by_vector[0].passage.text], [text; 2]);
        assert!(by_vector[0].score > 0.99, "{by_vector:?}");
        assert!(revision.page(by_words[0].passage.page).await.unwrap().text.contains(text));
    }
}

#[test]
fn the_released_catalog_passes_its_check_and_serves() {
    let home = Home::new();
    let archive = std::fs::File::open(fixture("catalog-0.1.0.zip")).unwrap();
    zip::ZipArchive::new(archive).unwrap().extract(home.0.path().join("catalog")).unwrap();
    let checked = home.run(&["--skills", "catalog", "skills", "check"]);
    assert!(checked.code == 0 && checked.stdout.contains("272 skills"), "{}{}", checked.stdout, checked.stderr);
    let ask = |text| home.json(&["--skills", "catalog", "ask", "--no-sample", text]);
    assert_eq!(ask("volume 5")["vehicle_state"]["media.volume"], 5);
    let fire = ask("the car is on fire");
    assert!(fire["urgency"] == "emergency" && text(&fire["answer"]).contains("get everyone out"), "{fire}");
}
