//! Claim, run and finish, when processes race, die and retry, and when a dependency is down.

use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use futures_util::future::join_all;
use glovebox_access::Principal;
use glovebox_app::{App, Settings};
use glovebox_catalog::{Code, Outcome, Refusal, ToolCall, ToolResult};
use glovebox_dialogue::Route;
use glovebox_error::{Error, ErrorKind};
use glovebox_history::{Envelope, TurnRequest};
use glovebox_knowledge::{Answer, Question};
use glovebox_store::{Session, Tenant};
use glovebox_tools::Tools;
use glovebox_turn::{Answers, Chat};
use glovebox_vehicle::Caller;
use serde_json::json;
use tempfile::TempDir;

/// Each call is as another process on the same store.
async fn process(folder: &TempDir) -> Chat {
    let settings = Settings {
        data: Some(folder.path().into()),
        models: Some(folder.path().join("none")),
        offline: true,
        built_in: glovebox_builtin::BUILT_IN,
        ..Settings::default()
    };
    App::embedded(&settings).await.unwrap().chat
}

fn request(text: &str) -> TurnRequest {
    TurnRequest { text: text.into(), session_id: Some("s".into()), ..TurnRequest::default() }
}

async fn say(chat: &Chat, text: &str, key: Option<&str>) -> Envelope {
    chat.turn(&Principal::default(), request(text), key).await.unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn of_racing_yeses_in_two_processes_one_runs() {
    let folder = TempDir::new().unwrap();
    let chats = [process(&folder).await, process(&folder).await];
    for round in 1..=5 {
        assert_eq!(say(&chats[0], "honk", None).await.outcome, Outcome::NeedsConfirmation);
        let envelopes = join_all((0..8).map(|n| say(&chats[n % 2], "yes", None))).await;
        assert_eq!(envelopes.iter().filter(|envelope| envelope.outcome == Outcome::Done).count(), 1);
        assert_eq!(say(&chats[1], "hello", None).await.vehicle_state["horn.count"], round);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn racing_repeats_of_a_key_all_get_the_first_envelope() {
    let folder = TempDir::new().unwrap();
    let chats = [process(&folder).await, process(&folder).await];
    let envelopes = join_all((0..8).map(|n| say(&chats[n % 2], "louder", Some("key")))).await;
    assert!(envelopes.iter().all(|envelope| *envelope == envelopes[0]));
    assert_eq!(envelopes[0].outcome, Outcome::Done);
    assert_eq!(say(&chats[0], "hello", None).await.vehicle_state["media.volume"], 35);
}

#[tokio::test]
async fn a_retry_runs_the_plan_of_a_turn_whose_process_died() {
    let folder = TempDir::new().unwrap();
    let chat = process(&folder).await;
    say(&chat, "open the trunk", None).await;
    drop(chat.claim(&Principal::default(), request("yes"), Some("key")).await.unwrap());

    let envelope = say(&process(&folder).await, "yes", Some("key")).await;
    assert_eq!((envelope.outcome, &envelope.vehicle_state["trunk"]), (Outcome::Done, &true.into()));
}

#[tokio::test]
async fn a_retry_after_a_cancel_runs_nothing() {
    let folder = TempDir::new().unwrap();
    let chat = process(&folder).await;
    say(&chat, "open the trunk", None).await;
    drop(chat.claim(&Principal::default(), request("yes"), Some("key")).await.unwrap());
    chat.cancel(&Principal::default(), "s").await.unwrap();

    let envelope = say(&chat, "yes", Some("key")).await;
    assert_eq!((envelope.outcome, envelope.tool_calls[0].code), (Outcome::Cancelled, Some(Code::Expired)));
    assert_eq!(envelope.vehicle_state["trunk"], false);
}

#[tokio::test]
async fn a_question_that_was_never_delivered_takes_no_yes() {
    let folder = TempDir::new().unwrap();
    let chat = process(&folder).await;
    drop(chat.claim(&Principal::default(), request("open the trunk"), None).await.unwrap());
    assert_eq!(say(&chat, "yes", None).await.vehicle_state["trunk"], false);
}

#[tokio::test]
async fn a_yes_holds_for_the_car_that_was_asked_about() {
    let folder = TempDir::new().unwrap();
    let chat = process(&folder).await;
    say(&chat, "open the trunk", None).await;
    let elsewhere = TurnRequest { vehicle_id: Some("van".into()), ..request("yes") };
    let envelope = chat.turn(&Principal::default(), elsewhere, None).await.unwrap();
    assert_eq!((envelope.outcome, envelope.tool_calls.len()), (Outcome::Chat, 0));
}

#[tokio::test]
async fn the_car_may_start_moving_between_the_claim_and_the_run() {
    let folder = TempDir::new().unwrap();
    let (chat, tenant) = (process(&folder).await, Tenant::default());
    say(&chat, "open the trunk", None).await;
    let claimed = chat.claim(&Principal::default(), request("yes"), None).await.unwrap();
    chat.gate.vehicles().patch(&tenant, "default", [("speed".into(), 20.into())].into()).await.unwrap();

    let events = Mutex::new(Vec::new());
    let envelope = chat.run(claimed, &|event| events.lock().unwrap().push(event.name)).await.unwrap();
    assert_eq!(
        (envelope.outcome, envelope.answer.as_str()),
        (Outcome::Refused, "I can't open the trunk: the car is moving.")
    );
    assert_eq!(*events.lock().unwrap(), ["turn_start", "tool_call", "tool_result", "final"]);
}

#[tokio::test]
async fn a_yes_to_an_old_question_heard_again_confirms_no_newer_one() {
    let folder = TempDir::new().unwrap();
    let chat = process(&folder).await;
    say(&chat, "open the trunk", Some("key")).await;
    say(&chat, "unlock the doors", None).await;
    assert!(say(&chat, "open the trunk", Some("key")).await.answer.contains("trunk"));
    assert_eq!(say(&chat, "yes", None).await.tool_calls, []);

    say(&chat, "open the frunk", Some("latest")).await;
    say(&chat, "open the frunk", Some("latest")).await;
    assert_eq!(say(&chat, "yes", None).await.vehicle_state["frunk"], true);
}

#[tokio::test]
async fn a_key_of_one_car_gives_another_no_envelope() {
    let folder = TempDir::new().unwrap();
    let chat = process(&folder).await;
    say(&chat, "louder", Some("1")).await;
    let elsewhere = TurnRequest { vehicle_id: Some("van".into()), ..request("louder") };
    assert_eq!(
        chat.turn(&Principal::default(), elsewhere, Some("1")).await.unwrap_err().code,
        "idempotency_key_reused"
    );
}

#[tokio::test]
async fn a_stored_memory_is_read_and_an_unreadable_one_blocks_nothing() {
    let folder = TempDir::new().unwrap();
    let (chat, tenant) = (process(&folder).await, Tenant::default());
    let trunk = json!({"skill": "trunk", "zones": [], "change": {"to": true}});
    let waiting = json!({"actions": [trunk], "open": [], "said": "open the trunk", "expires_at_ms": glovebox_store::now_ms() + 60_000});
    for (pending, outcome) in [(json!("garbled"), Outcome::Chat), (waiting, Outcome::Done)] {
        let session = chat.conversations.session(&tenant, "s").await.unwrap();
        let memory = json!({"vehicle_id": "default", "pending": pending});
        chat.conversations.put_session(&tenant, "s", Session { memory, ..session }).await.unwrap();
        assert_eq!(say(&chat, "yes", None).await.outcome, outcome);
    }
}

struct Down;

#[async_trait]
impl Tools for Down {
    async fn call(&self, _: &Caller, _: &ToolCall) -> ToolResult {
        Refusal::not_confirmed("the pipe broke").into()
    }
}

#[async_trait]
impl Answers for Down {
    async fn answer(&self, _: &Tenant, _: Question) -> Result<Answer, Error> {
        Err(Error::new(ErrorKind::Unavailable, "index_unavailable", "the index is down"))
    }
}

#[tokio::test]
async fn an_outage_is_a_failure_of_only_what_needs_it() {
    let folder = TempDir::new().unwrap();
    let chat = process(&folder).await;

    let no_tools = Chat { tools: Arc::new(Down), ..chat.clone() };
    let envelope = say(&no_tools, "turn on the HUD", None).await;
    assert_eq!((envelope.outcome, envelope.route), (Outcome::Failed, Route::Task));
    assert_eq!(envelope.answer, "I tried to turn on the head-up display, but the car did not confirm it.");

    let no_manual = Chat { answers: Arc::new(Down), ..chat };
    let envelope = say(&no_manual, "How do I tow the car?", None).await;
    assert_eq!((envelope.outcome, envelope.route), (Outcome::Failed, Route::Knowledge));
    assert!(envelope.trace.notes.iter().any(|note| note.contains("the index is down")));
    assert_eq!(say(&no_manual, "Turn on the HUD. How do I tow the car?", None).await.outcome, Outcome::Partial);
}
