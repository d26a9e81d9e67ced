use glovebox_access::Principal;
use glovebox_history::TurnRequest;
use glovebox_scripted::{Reply, Scripted};
use glovebox_store::Tenant;

use crate::{Car, MANUAL, PRESSURE, VAGUE};

/// With the real embedder, to which twins are all but the same.
async fn car() -> Car {
    let server = Scripted::new(|request| match request.data()["language"][0].as_str() {
        Some("English") => Reply::says("Check the tyres when they are cold [1]."),
        _ => Reply::says(r#"{"kind": "none"}"#),
    });
    Car::set_up(server, |settings| (settings.models, settings.offline) = (None, false)).await
}

#[tokio::test]
async fn the_same_question_in_other_words_hits_and_a_twin_does_not() {
    let car = car().await;
    for (first, second, hits) in [
        (PRESSURE, PRESSURE, true),
        (PRESSURE, "What pressure should my front tires have", true),
        (PRESSURE, "What pressure should the rear tyres have?", false),
        ("How do I check the pressure with the tyres on?", "How do I check the pressure with the tyres off?", false),
        ("What is the correct rear tyre pressure?", "What is the correct rear tyre pressure to inflate?", false),
        ("What tyre pressure for 17 inch tyres?", "What tyre pressure for 18 inch tyres?", false),
        ("Why should I check the tyre pressure?", "When should I check the tyre pressure?", false),
        ("Why should I check the tyre pressure?", "Why should I not check the tyre pressure?", false),
    ] {
        let first = car.ask(first).await;
        let envelope = car.ask(second).await;
        assert!(first.trace.worded_by_llm && envelope.trace.worded_by_llm, "{second}: {envelope:?}");
        assert_eq!((envelope.cache_hit, envelope.trace.llm_calls.is_empty()), (hits, hits), "{second}");
        assert!(!hits || (envelope.answer, envelope.citations) == (first.answer, first.citations));
    }
}

#[tokio::test]
async fn it_serves_only_a_first_question_of_the_same_tenant_and_manuals() {
    let car = car().await;
    assert_eq!([car.ask(PRESSURE).await.cache_hit, car.say(PRESSURE).await.cache_hit], [false, true]);
    assert!(!car.say(PRESSURE).await.cache_hit);
    for text in [VAGUE, "what is the tyre pressure now?", &format!("Turn on the seat heating. {PRESSURE}")].repeat(2) {
        assert!(!car.ask(text).await.cache_hit, "{text}");
    }

    let other = Principal::operator(Tenant::try_from("other".to_owned()).unwrap());
    car.ingest(&other.tenant, MANUAL).await;
    let request = TurnRequest { text: PRESSURE.into(), ..TurnRequest::default() };
    assert!(!car.app.chat.turn(&other, request, None).await.unwrap().cache_hit);

    car.ingest(&Tenant::default(), &MANUAL.replace("75", "70")).await;
    assert_eq!([car.ask(PRESSURE).await.cache_hit, car.ask(PRESSURE).await.cache_hit], [false, true]);
}
