//! The DynamoDB rows of release 0.1.0, read by the present adapter. They were written from the embedded fixture of that
//! release, so both must read alike. `cli/tests/fixtures/README.md` says how they were made.

use glovebox_store::{OwnerFilter, Page, Store, Subject, Tenant, Turn, TurnList};
use serde_json::{Value, json};

use super::Server;
use crate::aws_support::RELEASED_ROWS;
use crate::format::copy_of;

/// Answers a `GetItem` or a `Query` from the rows, which are sorted by their keys.
fn read(request: &Value) -> Value {
    let mut rows: Vec<Value> = serde_json::from_str(RELEASED_ROWS).unwrap();
    if let Some(key) = request.get("Key") {
        return json!({"Item": rows.iter().find(|row| row["pk"] == key["pk"] && row["sk"] == key["sk"])});
    }
    let values = &request["ExpressionAttributeValues"];
    let bound = |name: &str, default| values[name]["S"].as_str().unwrap_or(default);
    let range = bound(":least", "")..=bound(":greatest", "~");
    rows.retain(|row| row["pk"] == values[":pk"] && range.contains(&row["sk"]["S"].as_str().unwrap()));
    if request["ScanIndexForward"] == false {
        rows.reverse();
    }
    json!({"Items": rows})
}

async fn released() -> Store {
    Server::answer(|request| (200, read(&request.json()))).await.store().await
}

fn all() -> Page {
    Page::of("", 99)
}

/// All that both fixtures hold, as text to compare.
async fn contents(store: &Store) -> Vec<String> {
    let tenant = &Tenant::default();
    let history = &store.history;
    let without_plans =
        |turns: Vec<Turn>| Vec::from_iter(turns.into_iter().map(|turn| Turn { plan: json!(null), ..turn }));
    let mut found = Vec::new();
    let mut add = |count: usize, rows: &dyn std::fmt::Debug| found.push(format!("{count}: {rows:?}"));
    for session_id in [None, Some("s")] {
        let turns = without_plans(history.turns(tenant, session_id, Page::of("01", 99)).await.unwrap());
        add(turns.len(), &turns);
    }
    for subject in [Subject::User("ann".into()), Subject::Vehicle("default".into())] {
        let turns = without_plans(history.turns_of(tenant, &subject, all()).await.unwrap());
        add(turns.len(), &turns);
        let entries = history.audit_of(tenant, &subject, all()).await.unwrap();
        add(entries.len(), &entries);
    }
    let sessions = history.find_turns(tenant, TurnList::Sessions, OwnerFilter::default(), Page::of("01", 99)).await;
    let sessions = without_plans(sessions.unwrap().items);
    add(sessions.len(), &sessions);
    let entries = history.audit(tenant, None, all()).await.unwrap();
    add(entries.len(), &entries);
    add(1, &store.vehicles.call(tenant, &entries[0].call_id).await.unwrap().unwrap());
    add(1, &store.conversations.session(tenant, "s").await.unwrap());
    add(1, &store.vehicles.vehicle(tenant, "default").await.unwrap());
    let documents = store.library.entries(tenant).await.unwrap();
    add(documents.len(), &documents);
    let revision = &documents[0].document.as_ref().unwrap().current.revision;
    add(1, &store.library.job(tenant, revision).await.unwrap().unwrap());
    let system = &Tenant::system();
    for (tenant, kind) in
        [(tenant, "scenes"), (tenant, "memories"), (tenant, "reminders"), (system, "reminder-wake"), (system, "key")]
    {
        let records = store.records.list(tenant, kind, all()).await.unwrap();
        add(records.len(), &records);
    }
    for kind in ["by-day", "by-minute", "in-all"] {
        let rows = store.counters.rows(tenant, kind, all()).await.unwrap();
        add(rows.len(), &rows);
    }
    found
}

#[tokio::test]
async fn the_released_rows_read_as_the_released_file_does() {
    let folder = copy_of("format-3");
    let expected = contents(&Store::embedded(folder.path()).unwrap()).await;

    let found = contents(&released().await).await;

    assert_eq!(found, expected);
    let counts: String = found.iter().map(|rows| &rows[..1]).collect();
    assert_eq!(counts, "555656161111111111111");
}

#[tokio::test]
async fn what_the_release_left_unfinished_is_read() {
    let store = released().await;
    let tenant = &Tenant::default();
    let keyed = store.conversations.turn_by_key(tenant, "first").await.unwrap().unwrap();
    assert_eq!(keyed.request["text"], "create a nap mode: volume 5");
    assert_eq!(keyed.envelope.unwrap()["vehicle_state"]["media.volume"], 30);
    let open = store.history.turns_of(tenant, &Subject::Vehicle("van".into()), all()).await.unwrap();
    assert_eq!((open.len(), &open[0].plan, &open[0].envelope), (1, &json!({"steps": []}), &None));
    assert_eq!(store.vehicles.approval(tenant, "0:01", 0).await.unwrap().unwrap().vehicle_id, "van");
    assert_eq!(store.library.lapsed_jobs(tenant, 10).await.unwrap()[0].id, "open");
    let expiring = store.records.get(tenant, "expiring", "k").await.unwrap().unwrap();
    assert_eq!(expiring.expires_at_ms, Some(9_000_000_000_000));
}
