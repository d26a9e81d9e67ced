//! Filters and limits of a search.

use glovebox_error::ErrorKind;
use glovebox_knowledge::{Finding, RetrieveRequest, Route};

use super::{Glovebox, LOAD_QUESTION, leaflet};

fn request(query: &str) -> RetrieveRequest {
    RetrieveRequest { query: query.into(), ..RetrieveRequest::default() }
}

#[tokio::test]
async fn a_car_model_is_answered_from_its_own_manual_or_not_at_all() {
    let glovebox = Glovebox::without_models();
    for (model, kilograms) in [(Some("Van"), 60), (Some("Coupe"), 20), (None, 35)] {
        glovebox.add("rack.md", model, &leaflet(kilograms)).await;
    }
    for (model, load) in [("van ", "60 kg"), ("Coupe", "20 kg")] {
        let Finding::Extract(extract) = glovebox.ask(LOAD_QUESTION, Some(model)).await.unwrap() else { panic!() };
        assert!(extract.text.contains(load), "{extract:?}");
    }
    assert_eq!(glovebox.ask(LOAD_QUESTION, Some("Truck")).await.unwrap(), Finding::NoManual);
    assert_eq!(glovebox.extract(LOAD_QUESTION).await.text.matches("kg").count(), 1, "manuals were mixed");
}

#[tokio::test]
async fn a_search_keeps_to_its_document_and_its_tenant() {
    let glovebox = Glovebox::without_models();
    glovebox.add("a.md", None, &leaflet(10)).await;
    let b = glovebox.run(&glovebox.submit("b.md", leaflet(20)).await).await;
    for (document, expected) in [("a.md", &["a.md"; 2][..]), (&b.document_id, &["b.md"; 2]), ("c.md", &[])] {
        let request = RetrieveRequest { document: Some(document.into()), ..request(LOAD_QUESTION) };
        let pack = glovebox.knowledge.retrieve(&glovebox.tenant, request).await.unwrap().pack;
        assert_eq!(pack.iter().map(|found| found.document.as_str()).collect::<Vec<_>>(), expected);
    }
    let other = Glovebox { tenant: "other".to_owned().try_into().unwrap(), ..glovebox.beside() };
    assert_eq!(other.ask(LOAD_QUESTION, None).await.unwrap(), Finding::NoManual);
}

#[tokio::test]
async fn the_source_names_only_the_routes_that_had_a_part() {
    let glovebox = Glovebox::without_models().with_models().await;
    glovebox.add("rack.md", None, &leaflet(30)).await;
    assert_eq!(glovebox.retrieve("bicycle payload").await.source, [Route::Dense, Route::Rerank]);
    let request = RetrieveRequest { rerank: Some(false), top_k: Some(1), ..request(LOAD_QUESTION) };
    let retrieval = glovebox.knowledge.retrieve(&glovebox.tenant, request).await.unwrap();
    assert_eq!((retrieval.source, retrieval.pack.len()), (vec![Route::Bm25, Route::Dense], 1));
}

#[tokio::test]
async fn only_the_routes_asked_for_run_and_each_gives_its_rank() {
    let glovebox = Glovebox::without_models().with_models().await;
    glovebox.add("rack.md", None, &leaflet(30)).await;
    for routes in
        [vec![Route::Bm25], vec![Route::Dense], vec![Route::Bm25, Route::Rerank], vec![Route::Dense, Route::Rerank]]
    {
        let request = RetrieveRequest { routes: Some(routes.clone()), ..request("the bike rack") };
        let found = glovebox.knowledge.retrieve(&glovebox.tenant, request).await.unwrap();
        let (best, used) =
            (&found.pack[0], [Route::Bm25, Route::Dense, Route::Rerank].map(|one| routes.contains(&one)));
        assert_eq!([best.bm25_rank, best.dense_rank, best.rerank_rank].map(|rank| rank.is_some()), used);
        assert_eq!([found.timings.dense_ms > 0.0, found.timings.rerank_ms > 0.0], used[1..]);
        assert_eq!(found.source, routes);
    }
}

#[tokio::test]
async fn a_long_pack_is_full_and_best_first() {
    let glovebox = Glovebox::without_models().with_models().await;
    let text: String = (0..40).map(|n| format!("# Hook {n}\n\nIt holds {n} kg.\n\n")).collect();
    glovebox.add("hooks.md", None, &text).await;
    let request = RetrieveRequest { top_k: Some(30), ..request("How much does hook 7 hold?") };
    let pack = glovebox.knowledge.retrieve(&glovebox.tenant, request).await.unwrap().pack;
    assert_eq!((pack.len(), pack[0].section.as_str()), (30, "Hook 7"));
    assert!(pack.is_sorted_by(|a, b| a.score >= b.score));
}

#[tokio::test]
async fn odd_text_is_searched_as_words_and_bad_requests_are_refused() {
    let glovebox = Glovebox::without_models();
    glovebox.add("rack.md", None, &leaflet(30)).await;
    for query in ["\"rack\" AND NOT (bike* OR", "NEAR(rack, -^:\0", &"rack 架 ".repeat(280)] {
        assert_eq!(glovebox.retrieve(query).await.pack.len(), 2, "{query}");
    }
    for (bad, code) in [
        (request(" \n"), "blank_query"),
        (request(&"问".repeat(2001)), "query_too_long"),
        (RetrieveRequest { routes: Some(vec![Route::Rerank]), ..request("rack") }, "bad_routes"),
        (RetrieveRequest { top_k: Some(0), ..request("rack") }, "bad_top_k"),
        (RetrieveRequest { top_k: Some(51), ..request("rack") }, "bad_top_k"),
    ] {
        let error = glovebox.knowledge.retrieve(&glovebox.tenant, bad).await.unwrap_err();
        assert_eq!((error.kind, error.code.as_str()), (ErrorKind::Invalid, code));
    }
}
