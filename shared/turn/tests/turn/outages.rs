use std::time::Duration;

use glovebox_access::Principal;
use glovebox_app::Status;
use glovebox_catalog::Outcome;
use glovebox_history::TurnRequest;
use glovebox_scripted::{DEAD, Reply, Scripted};
use glovebox_turn::llm::Preference;
use serde_json::json;

use crate::{Car, EXTRACT, PRESSURE, VAGUE, assert_noted, in_session};

#[tokio::test]
async fn with_the_llm_dead_or_hanging_commands_call_nothing_and_questions_get_the_extract() {
    for is_dead in [true, false] {
        let car = Car::set_up(Scripted::replying([Reply::Hangs]), |settings| {
            settings.llm.llm_timeout = Some(Duration::from_millis(100));
            settings.llm.llm_base_url = is_dead.then(|| DEAD.into()).or(settings.llm.llm_base_url.take());
        })
        .await;
        let command = car.ask("open the sunshade").await;
        assert_eq!(
            (command.outcome, command.trace.llm_calls, command.trace.stages.llm_ms),
            (Outcome::Done, vec![], 0.0)
        );
        assert_noted(&car.ask(VAGUE).await, "the LLM did not choose: no provider answered");
        for is_tried in [true, true, false] {
            let envelope = car.ask(PRESSURE).await;
            assert!(envelope.outcome == Outcome::Answered && envelope.answer.contains(EXTRACT));
            assert_eq!(envelope.trace.llm_calls.is_empty(), !is_tried);
            assert_noted(&envelope, "the LLM did not answer, so the extract is given");
        }
        let readiness = car.app.readiness().await;
        assert_eq!((readiness.status, readiness.checks["llm"].ok), (Status::Ready, false));
    }
}

#[tokio::test]
async fn a_request_pins_a_provider_and_an_operator_switches_it() {
    let spare = Scripted::replying([Reply::says("Use 2.4 bar [1].")]);
    let providers = json!([{"name": "spare", "base_url": spare.url}]).to_string();
    let server = Scripted::replying([Reply::error(404, "gone")]);
    let car = Car::set_up(server, |settings| settings.llm.llm_providers = Some(providers)).await;
    car.say("hello").await;
    for (preferred, pinned, expected) in [
        (None, None, &["default", "spare"][..]),
        (None, Some("default"), &["default"]),
        (Some("spare"), None, &["spare"]),
        (None, Some("none"), &[]),
        (Some("none"), Some("spare"), &[]),
    ] {
        glovebox_turn::llm::prefer(
            car.app.chat.assistant.as_deref(),
            &Default::default(),
            Preference { provider: preferred.map(Into::into) },
        )
        .await
        .unwrap();
        let (envelope, _) = car.turn(TurnRequest { provider: pinned.map(Into::into), ..in_session(PRESSURE) }).await;
        assert_eq!(envelope.trace.llm_calls.iter().map(|call| &call.provider).collect::<Vec<_>>(), expected);
        assert_eq!(envelope.trace.worded_by_llm, expected.contains(&"spare"));
    }
    let unknown = TurnRequest { provider: Some("other".into()), ..in_session(PRESSURE) };
    let error = car.app.chat.turn(&Principal::default(), unknown, None).await.unwrap_err();
    assert_eq!(error.message, "provider must be one of default, spare, none");
}
