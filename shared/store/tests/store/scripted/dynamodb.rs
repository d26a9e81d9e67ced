use std::iter::repeat_n;

use glovebox_store::{Claim, ErrorKind, JobPurpose, JobRecord, JobState, Page, Result, Session, Subject, Tenant};
use serde_json::{Value, json};

use super::{Server, assert_fails};

fn cancelled(code: &str) -> (u16, Value) {
    let kind = "com.amazonaws.dynamodb.v20120810#TransactionCanceledException";
    (400, json!({"__type": kind, "Message": format!("cancelled [{code}]"), "CancellationReasons": [{"Code": code}]}))
}

fn row(body: &str) -> Value {
    json!({"format": {"N": "1"}, "version": {"N": "1"}, "body": {"S": body}})
}

async fn write(server: &Server) -> Result<()> {
    server.store().await.conversations.put_session(&Tenant::default(), "s", Session::default()).await
}

#[tokio::test]
async fn a_collision_or_a_throttle_is_tried_again() {
    let server = Server::play([cancelled("TransactionConflict"), cancelled("ThrottlingError"), (200, json!({}))]).await;
    write(&server).await.unwrap();
    assert_eq!(server.requests().len(), 3);
}

#[tokio::test]
async fn only_lasting_collisions_and_failed_conditions_are_conflicts() {
    for (code, attempts, kind) in [
        ("ConditionalCheckFailed", 1, ErrorKind::Conflict),
        ("TransactionConflict", 5, ErrorKind::Conflict),
        ("ThrottlingError", 5, ErrorKind::Unavailable),
        ("ValidationError", 1, ErrorKind::Unavailable),
    ] {
        let server = Server::play(repeat_n(cancelled(code), 9)).await;
        assert_eq!((write(&server).await.unwrap_err().kind(), server.requests().len()), (kind, attempts), "{code}");
    }
}

#[tokio::test]
async fn a_write_whose_reply_was_lost_is_repeated_under_its_token() {
    let server = Server::play([(500, json!({})), (200, json!({}))]).await;
    write(&server).await.unwrap();
    let tokens: Vec<_> = server.requests().iter().map(|request| request.json()["ClientRequestToken"].take()).collect();
    assert!(tokens[0].is_string() && tokens[0] == tokens[1], "{tokens:?}");
}

#[tokio::test]
async fn a_collision_does_not_pass_for_an_ended_job() {
    let server = Server::play(repeat_n(cancelled("TransactionConflict"), 5).chain([(200, json!({}))])).await;
    let [id, document_id, name, sha256] = ["j", "d", "a.pdf", "00"].map(String::from);
    let (purpose, state) = (JobPurpose::Upload, JobState::Queued { lease_until_ms: 9 });
    let job = JobRecord {
        id,
        document_id,
        name,
        model: None,
        sha256,
        source: None,
        groups: None,
        purpose,
        is_sample: false,
        asked_at_us: 1,
        state,
    };
    assert_fails(server.store().await.library.put_job(&Tenant::default(), job).await, "getting in the way");
}

#[tokio::test]
async fn reads_are_consistent_and_follow_pages() {
    let entry = |id: &str| row(&json!({"document_id": id, "asked_at_us": 1, "document": null}).to_string());
    let last = json!({"pk": {"S": "default#documents"}, "sk": {"S": "#b"}});
    let pages = [json!({"Items": [entry("b")], "LastEvaluatedKey": last}), json!({"Items": [entry("a")]}), json!({})];
    let server = Server::play(pages.map(|page| (200, page))).await;
    let (port, tenant) = (server.store().await.library, &Tenant::default());

    assert_eq!(port.entries(tenant).await.unwrap().len(), 2);
    port.entry(tenant, "c").await.unwrap();

    let requests = server.requests();
    assert_eq!(requests[1].json()["ExclusiveStartKey"], last);
    assert!(requests.iter().all(|request| request.json()["ConsistentRead"] == true));
}

#[tokio::test]
async fn a_damaged_row_is_corrupt_and_a_missing_table_is_named() {
    let missing = json!({"__type": "ResourceNotFoundException", "message": "Requested resource not found"});
    let server = Server::play([(200, json!({"Item": row("{")})), (400, missing)]).await;
    let (port, tenant) = (server.store().await.conversations, &Tenant::default());
    assert_eq!(port.session(tenant, "s").await.unwrap_err().kind(), ErrorKind::Corrupt);
    assert_fails(port.session(tenant, "s").await, "DynamoDB table glovebox: service error: ResourceNotFoundException");
}

#[tokio::test]
async fn a_page_is_filled_up_where_a_listed_turn_is_gone() {
    let listed = |id: &str| json!({"Items": [{"sk": {"S": format!("#{id}")}}]});
    let turn = json!({"trace_id": "b", "session_id": "s", "session_version": 1, "at_ms": 0, "request": {}, "plan": {}});
    let replies = [listed("a"), json!({}), listed("b"), json!({"Item": row(&turn.to_string())})];
    let server = Server::play(replies.map(|reply| (200, reply))).await;
    let turns = server.store().await.history.turns(&Tenant::default(), Some("s"), Page::of("", 1)).await.unwrap();
    assert_eq!(Vec::from_iter(turns.into_iter().map(|turn| turn.trace_id)), ["b"]);
}

fn turn_in_the_van() -> Value {
    let request = json!({"vehicle_id": "van"});
    json!({"trace_id": "0", "session_id": "s", "session_version": 1, "at_ms": 0, "request": request, "plan": {}})
}

#[tokio::test]
async fn a_wipe_removes_a_pages_turns_before_it_lists_the_next() {
    let server = Server::answer(|request| {
        let request = request.json();
        let values = &request["ExpressionAttributeValues"];
        if values[":pk"]["S"] == "default#turns" && values[":least"]["S"] == "#" {
            let rows = (0..200).map(|id| json!({"sk": {"S": format!("#{id}")}}));
            return (200, json!({"Items": Vec::from_iter(rows)}));
        }
        let is_the_vans = request["Key"]["pk"]["S"] == "default#turn#0";
        (200, json!({"Item": is_the_vans.then(|| row(&turn_in_the_van().to_string()))}))
    })
    .await;
    let van = Subject::Vehicle("van".into());
    assert_eq!(server.store().await.history.erase(&Tenant::default(), &van, &[]).await.unwrap().trace_ids, ["0"]);
    let first_with = |text: &str| server.requests().iter().position(|request| request.body.contains(text)).unwrap();
    assert!(first_with("TransactItems") < first_with(r##"":least":{"S":"#99"}"##));
}

#[tokio::test]
async fn an_idempotency_key_is_free_once_its_turn_is_gone() {
    for (first_turn, is_free) in [(json!({}), true), (json!({"Item": row(&turn_in_the_van().to_string())}), false)] {
        let reads = [json!({"Item": row(r#""0""#)}), first_turn, json!({})].map(|reply| (200, reply));
        let server = Server::play([cancelled("ConditionalCheckFailed")].into_iter().chain(reads)).await;
        let (turn, idempotency_key) = (serde_json::from_value(turn_in_the_van()).unwrap(), Some("k".into()));
        let claim = Claim { turn, memory: json!({}), idempotency_key, approvals: Vec::new(), audit: Vec::new() };
        assert_eq!(server.store().await.conversations.claim(&Tenant::default(), claim).await.is_ok(), is_free);
        let expected = |request: &Value| request["TransactItems"][2]["Put"]["ExpressionAttributeValues"].clone();
        let again = server.requests().get(3).map(|request| expected(&request.json())[":version"]["N"].take());
        assert_eq!(again, is_free.then(|| json!("1")));
    }
}
