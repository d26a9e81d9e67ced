use glovebox_catalog::Outcome;
use glovebox_evaluation::render::Page;
use glovebox_evaluation::{Baseline, Comparison, RunArchive};

use super::mutations::Mutant;
use super::*;

#[tokio::test]
async fn pages_follow_from_the_json_alone_and_keep_text_as_text() {
    let sandbox = sandbox().await;
    let suite = r#"{"text": "<script>alert(1)</script> | ![x](y)\n# big", "outcome": "done"}"#;
    let report = run(&sandbox, &sandbox.target, plan(&sandbox, suite, Options::default()).await.unwrap()).await;
    let (page, reread) = (Page::of_report(&report), Report::parse(&serde_json::to_string(&report).unwrap()).unwrap());
    let (html, markdown) = (page.html(), page.markdown());
    assert_eq!((&html, &markdown), (&Page::of_report(&reread).html(), &Page::of_report(&reread).markdown()));

    assert!(html.contains("&lt;script&gt;alert(1)") && html.contains("<svg"));
    assert!(["<script", "src=", "href=", "url("].iter().all(|loads| !html.contains(loads)));
    assert!(markdown.contains(r"| \<script\>alert(1)\</script\> \| \!\[x\](y) \# big |"), "{markdown}");
}

#[tokio::test]
async fn a_comparison_names_what_flipped_and_tolerates_only_so_much() {
    let sandbox = sandbox().await;
    let good = Baseline::parse(&Baseline::of(&report(&sandbox, &sandbox.target).await).to_json().unwrap()).unwrap();
    let bad = Baseline::of(&report(&sandbox, &Mutant::of(&sandbox, |reply| reply.slots.clear())).await);

    let worse = Comparison::of(&good, &bad, 0).unwrap();
    assert_eq!((worse.is_regression, worse.compared, worse.worse.len(), worse.better.len()), (true, 7, 1, 0));
    assert_eq!((&*worse.worse[0].id, &*worse.worse[0].after), ("fan", "fails (slots): the slot value is null, not 5"));
    assert!(!Comparison::of(&good, &bad, 1).unwrap().is_regression);
    let better = Comparison::of(&bad, &good, 0).unwrap();
    assert_eq!((better.is_regression, better.better.len()), (false, 1));

    let lying = Baseline::of(&report(&sandbox, &Mutant::of(&sandbox, |reply| reply.citations.clear())).await);
    assert!(Comparison::of(&good, &lying, 1).unwrap().is_regression);

    let relabelled = plan(&sandbox, &SUITE.replace("2.9 bar", "3.1 bar"), Options::default()).await.unwrap();
    let other = Comparison::of(&good, &Baseline::of(&run(&sandbox, &sandbox.target, relabelled).await), 0).unwrap();
    assert_eq!((other.compared, other.added, other.dropped), (6, 1, 1));

    let newer = Baseline::parse(r#"{"format": 2}"#).unwrap_err();
    assert!(newer.to_string().contains("needs a newer Glovebox"), "{newer}");
}

#[tokio::test]
async fn the_last_run_is_the_last_like_one_without_an_outage() {
    let sandbox = sandbox().await;
    let history = RunArchive { blobs: &*sandbox.target.app.store.blobs, tenant: &Tenant::default() };
    let first = report(&sandbox, &sandbox.target).await;
    let broken = report(&sandbox, &Mutant::of(&sandbox, |reply| reply.outcome = Outcome::Failed)).await;
    let mut elsewhere = report(&sandbox, &sandbox.target).await;
    elsewhere.summary.setup.target.name = "http://127.0.0.1:1".into();
    let last = report(&sandbox, &sandbox.target).await;
    for report in [&first, &broken, &elsewhere, &last] {
        history.keep(report).await.unwrap();
    }
    assert_eq!(
        history.ids().await.unwrap(),
        [&last, &elsewhere, &broken, &first].map(|report| &*report.summary.setup.id)
    );
    assert_eq!(history.compare_with_last(&first, 0).await.unwrap(), None);
    assert_eq!(history.compare_with_last(&last, 0).await.unwrap().unwrap().before, first.summary.setup.id);
}

#[tokio::test]
async fn a_sweep_cuts_the_stored_manuals_anew() {
    let (sandbox, tenant) = (sandbox().await, Tenant::default());
    // These stand in one section, two paragraphs apart.
    let suite = r#"{"text": "What is the correct tyre pressure?", "pages": [17], "answer": ["2.9 bar", "burst"]}"#;
    let plan = plan(&sandbox, suite, Options { chunk_sizes: vec![100, 1000], ..Options::default() }).await.unwrap();
    let runner = Runner::local(&sandbox.target, &plan.setup);
    let mut results = evaluate::run(runner, &plan.cases, &|_, _, _| {}).await;
    let corpus = Corpus::Stored(sandbox.target.app.store.clone());
    evaluate::sweep(runner, &without_models(), &tenant, corpus, &mut results, &|_, _, _| {}).await.unwrap();
    let report = Report::new(plan, results);
    let values =
        |name| ["100 characters", "1000 characters"].map(|size| figure(&report, "Chunk sizes", name, size).value);
    assert_eq!((values("Hit@1"), values("Answer@1")), ([Some(1.0); 2], [Some(0.0), Some(1.0)]));
}
