use glovebox_store::{Hit, IndexStats, Passage, Posting, SearchScope, Store, Tenant, Vectors};

super::on_every_back_end!(
    rare_terms_rank_first,
    a_term_is_never_syntax,
    the_scope_comes_before_the_limit,
    vectors_of_two_embedders_never_mix,
    adding_twice_adds_once,
    a_removed_revision_leaves_nothing,
    a_sound_index_is_not_reset,
);

pub(crate) fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_owned).collect()
}

fn passage(revision: &str, number: u32, text: &str) -> Passage {
    let figures = vec![glovebox_store::FigureRecord { name: "0a.png".into(), caption: Some("A fuse".into()) }];
    let (revision, headings, page_label) = (revision.into(), words("Care"), Some("iv".into()));
    Passage { revision, number, section: 0, headings, page: 1, page_label, text: text.into(), is_row: true, figures }
}

pub(crate) fn scope(tenant: &Tenant, revisions: &str) -> SearchScope {
    SearchScope { tenant: tenant.clone(), revisions: words(revisions) }
}

fn texts(hits: Vec<Hit>) -> Vec<String> {
    hits.into_iter().map(|hit| hit.passage.text).collect()
}

pub(crate) async fn add(store: &Store, tenant: &Tenant, revision: &str, texts: &[&str]) {
    let posting =
        |(number, text): (u32, &&str)| Posting { passage: passage(revision, number, text), terms: words(text) };
    store.index.add(tenant, (0..).zip(texts).map(posting).collect()).await.unwrap();
}

pub(crate) async fn embed(store: &Store, tenant: &Tenant, revision: &str, embedder: &str, vectors: &[[f32; 2]]) {
    let by_number = (0..).zip(vectors.iter().map(|vector| vector.to_vec())).collect();
    let vectors = Vectors { revision: revision.into(), embedder: embedder.into(), by_number };
    store.index.put_vectors(tenant, vectors).await.unwrap();
}

async fn rare_terms_rank_first(store: &Store, tenant: &Tenant) {
    add(store, tenant, "r", &["tyre wear", "胎压 check", "胎压 tyre", "tyre tread", "a", "b", "c", "d"]).await;
    let (port, scope) = (&store.index, &scope(tenant, "r"));
    let found = texts(port.by_terms(scope, &words("tyre 胎压"), 9).await.unwrap());
    assert_eq!(found[..2], ["胎压 tyre", "胎压 check"]);
    assert_eq!(found.len(), 4);
    let groups = ["tyre", "tyre 胎压", "胎", ""].map(words);
    assert_eq!(port.frequencies(scope, &groups).await.unwrap(), [3, 1, 0, 0]);
}

async fn a_term_is_never_syntax(store: &Store, tenant: &Tenant) {
    add(store, tenant, "r", &["brake fluid", "wiper"]).await;
    for query in ["", "bra*", "\"", "NOT AND OR", "joined:wiper", "(", "x\"OR\"wiper", "\0"] {
        assert_eq!(store.index.by_terms(&scope(tenant, "r"), &words(query), 9).await.unwrap(), [], "{query}");
    }
}

async fn the_scope_comes_before_the_limit(store: &Store, tenant: &Tenant) {
    let (port, other) = (&store.index, &super::new_tenant());
    for (tenant, revision, text, vector) in
        [(other, "r", "fuse", [1.0, 0.0]), (tenant, "draft", "fuse", [1.0, 0.0]), (tenant, "r", "fuse box", [0.6, 0.8])]
    {
        add(store, tenant, revision, &[text]).await;
        embed(store, tenant, revision, "e", &[vector]).await;
    }
    let scope = &scope(tenant, "r");
    assert_eq!(texts(port.by_terms(scope, &words("fuse"), 1).await.unwrap()), ["fuse box"]);
    assert_eq!(texts(port.by_vector(scope, "e", &[1.0, 0.0], 1).await.unwrap()), ["fuse box"]);
    assert_eq!(port.frequencies(scope, &[words("fuse")]).await.unwrap(), [1]);
    assert_eq!(port.stats(scope, "e").await.unwrap(), IndexStats { passages: 1, vectors: 1 });
    assert_eq!(port.passages(tenant, "r", 0..9).await.unwrap(), [passage("r", 0, "fuse box")]);
    assert_eq!(
        port.by_terms(&SearchScope { revisions: vec![], ..scope.clone() }, &words("fuse"), 9).await.unwrap(),
        []
    );
}

async fn vectors_of_two_embedders_never_mix(store: &Store, tenant: &Tenant) {
    let (port, scope) = (&store.index, &scope(tenant, "r"));
    add(store, tenant, "r", &["a", "b", "c"]).await;
    embed(store, tenant, "r", "old", &[[1.0, 0.0]; 4]).await;
    embed(store, tenant, "r", "new", &[[-0.6, 0.8], [0.8, 0.6]]).await;
    let hits = port.by_vector(scope, "new", &[1.0, 0.0], 9).await.unwrap();
    assert!((hits[0].score - 0.8).abs() < 0.01 && (hits[1].score + 0.6).abs() < 0.01, "{hits:?}");
    assert_eq!(texts(hits), ["b", "a"]);
    assert_eq!(port.without_vectors(scope, "new", 9).await.unwrap(), [passage("r", 2, "c")]);
    assert_eq!(port.stats(scope, "new").await.unwrap(), IndexStats { passages: 3, vectors: 2 });
}

async fn adding_twice_adds_once(store: &Store, tenant: &Tenant) {
    add(store, tenant, "r", &["a", "b"]).await;
    add(store, tenant, "r", &["a", "b", "c", "d"]).await;
    assert_eq!(texts(store.index.by_terms(&scope(tenant, "r"), &words("a"), 9).await.unwrap()), ["a"]);
    assert_eq!(store.index.passages(tenant, "r", 1..3).await.unwrap(), [passage("r", 1, "b"), passage("r", 2, "c")]);
}

async fn a_removed_revision_leaves_nothing(store: &Store, tenant: &Tenant) {
    let (port, other) = (&store.index, &super::new_tenant());
    add(store, other, "old", &["theirs"]).await;
    add(store, tenant, "old", &["gone"]).await;
    embed(store, tenant, "old", "e", &[[1.0, 0.0]]).await;
    port.remove(tenant, "old").await.unwrap();
    add(store, tenant, "new", &["kept"]).await;
    let both = &scope(tenant, "old new");
    assert_eq!(port.by_terms(both, &words("gone"), 9).await.unwrap(), []);
    assert_eq!(port.stats(both, "e").await.unwrap(), IndexStats { passages: 1, vectors: 0 });
    assert_eq!(port.stats(&scope(other, "old"), "e").await.unwrap().passages, 1);
}

async fn a_sound_index_is_not_reset(store: &Store, tenant: &Tenant) {
    add(store, tenant, "r", &["a"]).await;
    store.index.reset_if_damaged().await.unwrap();
    assert_eq!(store.index.stats(&scope(tenant, "r"), "e").await.unwrap().passages, 1);
}
