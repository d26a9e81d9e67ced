use glovebox_store::{Passage, Posting, SearchScope, Tenant, Vectors};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Server, assert_fails};

fn ok(body: Value) -> (u16, Value) {
    (200, body)
}

fn knn_index() -> (u16, Value) {
    let meta = json!({"glovebox_format": 1, "vectors": {"method": "knn", "dimensions": 4}});
    ok(json!({"glovebox": {"mappings": {"_meta": meta}}}))
}

fn no_index() -> (u16, Value) {
    (404, json!({"error": {"type": "index_not_found_exception"}}))
}

fn found(failed_shards: u32, hits: Value) -> (u16, Value) {
    ok(json!({"timed_out": false, "_shards": {"failed": failed_shards}, "hits": {"hits": hits}}))
}

fn passage() -> Passage {
    Passage { revision: "r".into(), page: 1, text: "fuse".into(), ..Passage::default() }
}

fn postings() -> Vec<Posting> {
    vec![Posting { passage: passage(), terms: vec!["fuse".into()] }]
}

fn vectors(vector: &[f32]) -> Vectors {
    Vectors { revision: "r".into(), embedder: "e".into(), by_number: vec![(0, vector.to_vec())] }
}

fn scope() -> SearchScope {
    SearchScope { tenant: Tenant::default(), revisions: vec!["r".into()] }
}

#[tokio::test]
async fn the_plugin_gives_a_new_index_a_knn_field() {
    let plugins = ok(json!([{"component": "opensearch-sql"}, {"component": "opensearch-knn"}]));
    let server = Server::play([no_index(), plugins, ok(json!({})), knn_index(), ok(json!({"items": []}))]).await;
    server.store().await.index.add(&Tenant::default(), postings()).await.unwrap();

    let create = &server.requests()[2];
    let (definition, method) =
        (create.json(), json!({"name": "hnsw", "engine": "lucene", "space_type": "cosinesimil"}));
    assert_eq!(create.line, "PUT /glovebox");
    assert_eq!(definition["settings"]["index"]["knn"], true);
    let mappings = &definition["mappings"];
    assert_eq!(mappings["properties"]["vector"], json!({"type": "knn_vector", "dimension": 4, "method": method}));
    assert_eq!(mappings["_meta"], knn_index().1["glovebox"]["mappings"]["_meta"]);
}

#[tokio::test]
async fn the_index_says_how_it_searches() {
    let server = Server::play([knn_index(), no_index(), ok(json!([]))]).await;
    let port = server.store().await.index;
    assert!(port.describe().await.unwrap().contains("k-NN"));
    assert!(port.describe().await.unwrap().contains("exact script scoring"));
}

#[tokio::test]
async fn a_knn_field_takes_floats_that_fit() {
    let server = Server::play([knn_index(), ok(json!({"items": []})), knn_index()]).await;
    let (port, tenant) = (server.store().await.index, &Tenant::default());
    port.put_vectors(tenant, vectors(&[0.0, -1.0])).await.unwrap();
    assert_fails(port.put_vectors(tenant, vectors(&[0.5; 5])).await, "5 dimensions");

    let change: Value = serde_json::from_str(server.requests()[1].body.lines().nth(1).unwrap()).unwrap();
    assert_eq!(change, json!({"doc": {"embedder": "e", "vector": [0.0, -1.0, 0.0, 0.0]}}));
}

#[tokio::test]
async fn a_knn_search_is_one_request_with_its_filter_inside() {
    let hits = found(0, json!([{"_score": 0.75, "_source": {"passage": passage()}, "sort": []}]));
    let server = Server::play([knn_index(), hits.clone(), hits]).await;
    let port = server.store().await.index;
    for _ in 0..2 {
        assert_eq!(port.by_vector(&scope(), "e", &[1.0, 0.0], 7).await.unwrap()[0].score, 0.5);
    }

    let in_scope = json!({"bool": {"filter": [{"term": {"tenant": "default"}}, {"terms": {"revision": ["r"]}}]}});
    let filter = json!({"bool": {"filter": [in_scope, {"term": {"embedder": "e"}}]}});
    let query = json!({"knn": {"vector": {"vector": [1.0, 0.0, 0.0, 0.0], "k": 7, "filter": filter}}});
    assert_eq!(server.requests()[2].json()["query"], query);
}

#[tokio::test]
async fn a_failure_inside_a_success_fails_the_call() {
    let refused = |action: &str, kind: &str| {
        ok(json!({"errors": true, "items": [{action: {"status": 201}}, {action: {"error": {"type": kind}}}]}))
    };
    let not_deleted = ok(json!({"timed_out": false, "version_conflicts": 0, "failures": [{"cause": "blocked"}]}));
    let writes = [refused("create", "rejected"), refused("update", "version_conflict_engine_exception"), not_deleted];
    let script = writes.into_iter().flat_map(|reply| [knn_index(), reply]).chain([found(1, json!([]))]);
    let (port, tenant) = (Server::play(script).await.store().await.index, &Tenant::default());

    assert_fails(port.add(tenant, postings()).await, "rejected");
    assert_fails(port.put_vectors(tenant, vectors(&[1.0])).await, "version_conflict");
    assert_fails(port.remove(tenant, "r").await, "blocked");
    assert_fails(port.by_terms(&scope(), &["fuse".into()], 9).await, "only a part");
}

#[tokio::test]
async fn a_removal_goes_on_until_it_met_no_other_write() {
    let pass = |conflicts: u32| ok(json!({"timed_out": false, "version_conflicts": conflicts, "failures": []}));
    let server = Server::play([knn_index(), pass(1), pass(0)]).await;
    server.store().await.index.remove(&Tenant::default(), "r").await.unwrap();
    assert_eq!(server.requests().len(), 3);
}

#[tokio::test]
async fn an_index_of_another_program_is_left_alone() {
    let server = Server::play([ok(json!({"glovebox": {"mappings": {}}}))]).await;
    assert_fails(server.store().await.index.add(&Tenant::default(), postings()).await, "did not make the index");
    assert_eq!(server.requests().len(), 1);
}

#[tokio::test]
async fn requests_are_signed_only_for_a_managed_domain() {
    for sigv4 in [true, false] {
        let server = Server::play([knn_index(), ok(json!({"items": []}))]).await;
        let store = server.store_with(|settings| settings.search.as_mut().unwrap().sigv4 = sigv4).await.unwrap();
        store.index.add(&Tenant::default(), postings()).await.unwrap();

        for request in server.requests() {
            assert_eq!(request.headers.contains_key("authorization"), sigv4);
            if sigv4 {
                let header = |name: &str| request.headers[name].to_str().unwrap();
                let day = &header("x-amz-date")[..8];
                let credential = format!("AWS4-HMAC-SHA256 Credential=test/{day}/us-east-1/es/aws4_request,");
                assert!(header("authorization").starts_with(&credential), "{}", header("authorization"));
                assert_eq!(header("x-amz-security-token"), "token");
                assert_eq!(header("x-amz-content-sha256"), hex::encode(Sha256::digest(&request.body)));
            }
        }
    }
}

#[tokio::test]
async fn a_stopped_server_is_named() {
    // Bound and not listening: the port is ours, and refuses.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let url = format!("http://{}", socket.local_addr().unwrap());
    let server = Server::play([]).await;
    let store = server.store_with(|settings| settings.search.as_mut().unwrap().endpoint = url.clone()).await.unwrap();
    assert_fails(store.index.stats(&scope(), "e").await, &format!("OpenSearch at {url}"));
}
