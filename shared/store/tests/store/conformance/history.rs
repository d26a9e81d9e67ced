use glovebox_store::{
    Approval, AuditEvent, CallEnding, CallRecord, Claim, Counts, DAY_MS, Finish, OwnerFilter, Page, Record, Retention,
    Session, Store, Subject, Swept, Tenant, Turn, TurnList, TurnOutline, now_ms,
};
use serde_json::json;

use super::conversations::claim;
use super::vehicles::call;

super::on_every_back_end!(
    turns_are_listed_in_pages,
    a_claim_writes_its_audit_entries_or_nothing,
    an_approval_is_given_once,
    erasure_takes_one_user_and_no_other,
    erasure_takes_a_turns_records_and_what_others_remember_of_it,
    erasure_leaves_a_session_only_its_vehicle,
    erasure_takes_the_unspent_approvals_of_its_turns,
    a_user_and_a_vehicle_have_their_own_lists,
    a_rare_owner_is_found_in_one_page,
    filters_combine_and_sessions_go_by_their_last_turn,
    outlines_and_turns_by_id_agree_with_the_turns,
    a_wipe_takes_one_vehicle_and_no_other,
    a_redaction_replaces_and_brings_nothing_back,
    a_session_is_written_with_its_audit_entries_or_not_at_all,
);

pub(crate) fn newest(limit: u32) -> Page {
    Page::newest(limit, None)
}

async fn trace_ids(store: &Store, tenant: &Tenant, session_id: Option<&str>, page: Page) -> Vec<String> {
    store.history.turns(tenant, session_id, page).await.unwrap().into_iter().map(|turn| turn.trace_id).collect()
}

async fn turns_are_listed_in_pages(store: &Store, tenant: &Tenant) {
    for (trace_id, session_id, version) in [("1", "a", 1), ("2", "b", 1), ("3", "a", 2)] {
        store.conversations.claim(tenant, claim(trace_id, session_id, version)).await.unwrap();
    }
    assert_eq!(trace_ids(store, tenant, None, newest(2)).await, ["3", "2"]);
    assert_eq!(trace_ids(store, tenant, None, Page { after: Some("2".into()), ..newest(2) }).await, ["1"]);
    assert_eq!(trace_ids(store, tenant, Some("a"), Page::of("", 9)).await, ["1", "3"]);
    assert!(trace_ids(store, &super::new_tenant(), None, newest(9)).await.is_empty());
}

async fn a_claim_writes_its_audit_entries_or_nothing(store: &Store, tenant: &Tenant) {
    let asking = |id: &str| Claim { audit: vec![call(id, false)], ..claim(id, "s", 1) };
    store.conversations.claim(tenant, asking("won")).await.unwrap();
    assert!(store.conversations.claim(tenant, asking("lost")).await.unwrap_err().is_conflict());
    assert_eq!(store.history.audit(tenant, None, newest(9)).await.unwrap(), [call("won", false)]);
}

async fn an_approval_is_given_once(store: &Store, tenant: &Tenant) {
    let CallRecord { call_id, vehicle_id, tool, arguments, .. } = call("c", true);
    let (port, approval) = (&store.vehicles, Approval { call_id, vehicle_id, tool, arguments, expires_at_ms: 9 });
    port.approve(tenant, approval.clone(), call("yes", false)).await.unwrap();
    port.commit_call(tenant, call("c", true), None).await.unwrap();
    let ending = call("c", true).ending(CallEnding::Answer, AuditEvent::Run, json!(null));
    port.commit_call(tenant, ending, None).await.unwrap();
    assert!(port.approve(tenant, approval, call("yes", false)).await.unwrap_err().is_conflict());
    assert_eq!(port.approval(tenant, "c", 0).await.unwrap(), None);
}

fn said_by(user_id: &str, at_ms: i64) -> Claim {
    let plain = claim(user_id, user_id, 1);
    let turn = Turn { request: json!({"user_id": user_id}), at_ms, ..plain.turn.clone() };
    let entry = CallRecord { user_id: Some(user_id.into()), at_ms, ..call(user_id, false) };
    Claim { turn, idempotency_key: Some(user_id.into()), audit: vec![entry], ..plain }
}

async fn erasure_takes_one_user_and_no_other(store: &Store, tenant: &Tenant) {
    let (other, at_ms) = (&super::new_tenant(), now_ms());
    for (tenant, user_id) in [(tenant, "ann"), (tenant, "bo"), (other, "ann")] {
        store.conversations.claim(tenant, said_by(user_id, at_ms)).await.unwrap();
    }
    let erased = store.history.erase(tenant, &Subject::User("ann".into()), &[]).await.unwrap();
    assert_eq!((erased.trace_ids, erased.audit_entries), (vec!["ann".to_owned()], 1));
    assert_eq!(trace_ids(store, tenant, None, newest(9)).await, ["bo"]);
    assert_eq!(trace_ids(store, other, None, newest(9)).await, ["ann"]);
    assert_eq!(store.conversations.session(tenant, "ann").await.unwrap(), Session::default());
    assert_eq!(store.conversations.turn_by_key(tenant, "ann").await.unwrap(), None);
    for vehicle_id in [None, Some("car")] {
        let audit = store.history.audit(tenant, vehicle_id, newest(9)).await.unwrap();
        assert_eq!(audit[0], said_by("bo", at_ms).audit[0]);
        assert_eq!((&audit[1].user_id, &audit[1].arguments, &audit[1].tool), (&None, &json!({}), &audit[0].tool));
    }
    assert_eq!(store.history.erase(tenant, &Subject::User("ann".into()), &[]).await.unwrap(), Default::default());
}

async fn erasure_takes_a_turns_records_and_what_others_remember_of_it(store: &Store, tenant: &Tenant) {
    for (user_id, version) in [("ann", 1), ("bo", 3)] {
        let plain = claim(user_id, "shared", version);
        let turn =
            Turn { request: json!({"user_id": user_id, "memory": "Elm"}), at_ms: now_ms(), ..plain.turn.clone() };
        store.conversations.claim(tenant, Claim { turn, ..plain }).await.unwrap();
        store.conversations.finish(tenant, user_id, Finish::new(json!("said"), json!("Elm"))).await.unwrap();
        let vote = Record { key: user_id.into(), version: 0, expires_at_ms: None, body: json!(1) };
        store.records.put(tenant, "vote", vote).await.unwrap();
    }
    store.history.erase(tenant, &Subject::User("ann".into()), &["vote"]).await.unwrap();
    let Turn { request, plan, envelope, .. } = store.conversations.turn(tenant, "bo").await.unwrap().unwrap();
    assert_eq!(json!([request, plan, envelope]), json!([{"user_id": "bo"}, null, "said"]));
    assert_eq!(found(store, tenant, TurnList::Sessions, OwnerFilter::default()).await, ["bo"]);
    assert_eq!(store.conversations.session(tenant, "shared").await.unwrap(), Session::default());
    store.conversations.claim(tenant, claim("next", "shared", 1)).await.unwrap();
    assert_eq!(found(store, tenant, TurnList::Sessions, OwnerFilter::default()).await, ["next"]);
    let votes = store.records.list(tenant, "vote", newest(9)).await.unwrap();
    assert_eq!(Vec::from_iter(votes.into_iter().map(|vote| vote.key)), ["bo"]);
}

async fn erasure_takes_the_unspent_approvals_of_its_turns(store: &Store, tenant: &Tenant) {
    let call_ids = |id: &str| [format!("{id}:01"), format!("{id}:03")];
    let approval = |call_id: String| {
        let CallRecord { call_id, vehicle_id, tool, arguments, .. } = call(&call_id, true);
        Approval { call_id, vehicle_id, tool, arguments, expires_at_ms: now_ms() + DAY_MS }
    };
    for (id, vehicle_id) in [("ann", "bus"), ("bo", "van"), ("cy", "bus")] {
        let mut claim = Claim { approvals: call_ids(id).map(approval).into(), ..said_by(id, now_ms()) };
        claim.turn.request["vehicle_id"] = json!(vehicle_id);
        store.conversations.claim(tenant, claim).await.unwrap();
        store.conversations.finish(tenant, id, Finish::new(json!("refused"), json!(null))).await.unwrap();
    }
    for subject in [Subject::User("ann".into()), Subject::Vehicle("van".into())] {
        store.history.erase(tenant, &subject, &[]).await.unwrap();
    }
    for (id, is_kept) in [("ann", false), ("bo", false), ("cy", true)] {
        for call_id in call_ids(id) {
            assert_eq!(store.vehicles.approval(tenant, &call_id, 0).await.unwrap().is_some(), is_kept, "{call_id}");
        }
    }
}

async fn erase_ann_in_the_van(store: &Store, tenant: &Tenant) {
    let memory = json!({"vehicle_id": "van", "last_answer": "Elm"});
    store.conversations.claim(tenant, Claim { memory, ..said_by("ann", now_ms()) }).await.unwrap();
    store.history.erase(tenant, &Subject::User("ann".into()), &[]).await.unwrap();
}

async fn erasure_leaves_a_session_only_its_vehicle(store: &Store, tenant: &Tenant) {
    erase_ann_in_the_van(store, tenant).await;
    let session = store.conversations.session(tenant, "ann").await.unwrap();
    assert_eq!((session.version, session.vehicle_id(), session.memory.get("last_answer")), (0, Some("van"), None));
    store.conversations.claim(tenant, claim("next", "ann", 1)).await.unwrap();
    assert_eq!(store.conversations.session(tenant, "ann").await.unwrap().version, 1);
}

#[tokio::test]
async fn the_embedded_store_sweeps_a_session_whose_turns_were_erased() {
    let ((store, _folder), tenant) = (super::embedded(), &Tenant::default());
    erase_ann_in_the_van(&store, tenant).await;
    for (days_on, vehicle_id) in [(29, Some("van")), (31, None)] {
        store.history.sweep(Retention::default(), now_ms() + days_on * DAY_MS).await.unwrap();
        assert_eq!(store.conversations.session(tenant, "ann").await.unwrap().vehicle_id(), vehicle_id);
    }
}

/// Turns and entries 1 and 3 are Ann's, and 1 and 2 are the van's.
async fn three_rides(store: &Store, tenant: &Tenant) {
    for (id, user_id, vehicle_id) in [("1", Some("ann"), "van"), ("2", None, "van"), ("3", Some("ann"), "bus")] {
        let (plain, at_ms) = (claim(id, id, 1), now_ms());
        let turn = Turn { request: json!({"user_id": user_id, "vehicle_id": vehicle_id}), at_ms, ..plain.turn.clone() };
        let entry =
            CallRecord { user_id: user_id.map(Into::into), vehicle_id: vehicle_id.into(), at_ms, ..call(id, false) };
        let claim = Claim { turn, idempotency_key: Some(id.into()), audit: vec![entry], ..plain };
        store.conversations.claim(tenant, claim).await.unwrap();
    }
}

/// The trace ids, and the call ids.
async fn ids_of(store: &Store, tenant: &Tenant, subject: &Subject, page: Page) -> [Vec<String>; 2] {
    let turns = store.history.turns_of(tenant, subject, page.clone()).await.unwrap();
    let entries = store.history.audit_of(tenant, subject, page).await.unwrap();
    [turns.into_iter().map(|turn| turn.trace_id).collect(), entries.into_iter().map(|entry| entry.call_id).collect()]
}

async fn a_user_and_a_vehicle_have_their_own_lists(store: &Store, tenant: &Tenant) {
    three_rides(store, tenant).await;
    for (subject, last) in [(&Subject::User("ann".into()), "3"), (&Subject::Vehicle("van".into()), "2")] {
        assert_eq!(ids_of(store, tenant, subject, Page::of("", 9)).await, [["1", last]; 2]);
        assert_eq!(ids_of(store, tenant, subject, newest(1)).await, [[last]; 2]);
        assert_eq!(
            ids_of(store, tenant, subject, Page { after: Some("1".into()), ..Page::of("", 9) }).await,
            [[last]; 2]
        );
        assert!(ids_of(store, &super::new_tenant(), subject, newest(9)).await.concat().is_empty());
    }
}

/// Claims a turn with an audit entry of the same id.
async fn ride(store: &Store, tenant: &Tenant, [id, session_id, user_id, vehicle_id]: [&str; 4]) {
    let version = store.conversations.session(tenant, session_id).await.unwrap().version;
    let mut claim = claim(id, session_id, version + 1);
    claim.turn.request = json!({"text": "hello", "user_id": user_id, "vehicle_id": vehicle_id});
    claim.turn.at_ms = now_ms();
    let entry = CallRecord { user_id: Some(user_id.into()), vehicle_id: vehicle_id.into(), ..call(id, false) };
    claim.audit.push(CallRecord { at_ms: now_ms(), ..entry });
    store.conversations.claim(tenant, claim).await.unwrap();
}

/// The whole list, newest first, read a row at a time.
async fn found(store: &Store, tenant: &Tenant, list: TurnList<'_>, filter: OwnerFilter<'_>) -> Vec<String> {
    let mut ids = Vec::new();
    let mut after = None;
    loop {
        let page = store.history.find_turns(tenant, list, filter, Page::newest(1, after)).await.unwrap();
        ids.extend(page.items.into_iter().map(|turn| turn.trace_id));
        after = page.next;
        if after.is_none() {
            return ids;
        }
    }
}

async fn a_rare_owner_is_found_in_one_page(store: &Store, tenant: &Tenant) {
    ride(store, tenant, ["00", "a", "ann", "van"]).await;
    for number in 10..20 {
        ride(store, tenant, [&number.to_string(), "b", "bo", "bus"]).await;
    }
    for (user_id, vehicle_id) in [(Some("ann"), None), (None, Some("van"))] {
        let filter = OwnerFilter { user_id, vehicle_id };
        for list in [TurnList::Turns(None), TurnList::Sessions] {
            let page = store.history.find_turns(tenant, list, filter, newest(2)).await.unwrap();
            assert_eq!((page.items.len(), page.items[0].trace_id.as_str(), page.next), (1, "00", None));
        }
        let page = store.history.find_audit(tenant, filter, newest(2)).await.unwrap();
        assert_eq!((page.items.len(), page.items[0].call_id.as_str(), page.next), (1, "00", None));
    }
}

async fn filters_combine_and_sessions_go_by_their_last_turn(store: &Store, tenant: &Tenant) {
    for turn in [["1", "a", "ann", "van"], ["2", "b", "ann", "bus"], ["3", "a", "bo", "van"], ["4", "c", "ann", "van"]]
    {
        ride(store, tenant, turn).await;
    }
    for (user_id, vehicle_id, turns, of_session_a, sessions) in [
        (None, None, "4321", "31", "432"),
        (Some("ann"), None, "421", "1", "42"),
        (None, Some("van"), "431", "31", "43"),
        (Some("ann"), Some("van"), "41", "1", "4"),
        (Some("bo"), Some("bus"), "", "", ""),
    ] {
        let filter = OwnerFilter { user_id, vehicle_id };
        assert_eq!(found(store, tenant, TurnList::Turns(None), filter).await.concat(), turns);
        assert_eq!(found(store, tenant, TurnList::Turns(Some("a")), filter).await.concat(), of_session_a);
        assert_eq!(found(store, tenant, TurnList::Sessions, filter).await.concat(), sessions);
        let audit = store.history.find_audit(tenant, filter, newest(9)).await.unwrap();
        assert_eq!(String::from_iter(audit.items.into_iter().map(|entry| entry.call_id)), turns);
    }
    // Session `a` falls back to the turn that is left.
    store.history.erase(tenant, &Subject::User("bo".into()), &[]).await.unwrap();
    let van = OwnerFilter { user_id: None, vehicle_id: Some("van") };
    assert_eq!(found(store, tenant, TurnList::Sessions, van).await, ["4", "1"]);
}

async fn outlines_and_turns_by_id_agree_with_the_turns(store: &Store, tenant: &Tenant) {
    for id in ["1", "2"] {
        ride(store, tenant, [id, id, "ann", "van"]).await;
    }
    store.conversations.finish(tenant, "1", Finish::new(json!({"outcome": "done"}), json!(null))).await.unwrap();
    let turns = store.history.turns(tenant, None, newest(9)).await.unwrap();
    let outline = |turn: &Turn, outcome: Option<&str>| TurnOutline {
        trace_id: turn.trace_id.clone(),
        at_ms: turn.at_ms,
        text: Some("hello".into()),
        outcome: outcome.map(Into::into),
    };
    let outlines = store.history.outlines(tenant, newest(9)).await.unwrap();
    assert_eq!(outlines, [outline(&turns[0], None), outline(&turns[1], Some("done"))]);
    assert_eq!(store.history.turns_by_id(tenant, ["2", "gone", "1"].map(Into::into).into()).await.unwrap(), turns);
}

async fn a_wipe_takes_one_vehicle_and_no_other(store: &Store, tenant: &Tenant) {
    three_rides(store, tenant).await;
    let van = &Subject::Vehicle("van".into());
    let erased = store.history.erase(tenant, van, &[]).await.unwrap();
    assert_eq!((erased.trace_ids.len(), erased.audit_entries), (2, 2));
    assert_eq!(trace_ids(store, tenant, None, newest(9)).await, ["3"]);
    assert_eq!(ids_of(store, tenant, &Subject::User("ann".into()), newest(9)).await, [["3"]; 2]);
    for entry in store.history.audit_of(tenant, van, newest(9)).await.unwrap() {
        assert_eq!((entry.user_id, entry.arguments), (None, json!({})));
    }
    assert_eq!(store.history.erase(tenant, van, &[]).await.unwrap(), Default::default());
    // Its session and its idempotency key are free again.
    store.conversations.claim(tenant, Claim { idempotency_key: Some("2".into()), ..claim("4", "2", 1) }).await.unwrap();
}

async fn a_redaction_replaces_and_brings_nothing_back(store: &Store, tenant: &Tenant) {
    three_rides(store, tenant).await;
    let (history, turn) = (&store.history, async || store.conversations.turn(tenant, "1").await.unwrap());
    let unfinished = turn().await.unwrap();
    store.conversations.finish(tenant, "1", Finish::new(json!("Elm"), json!(null))).await.unwrap();
    assert!(history.redact_turn(tenant, unfinished.clone()).await.unwrap_err().is_conflict());
    let redacted = Turn { envelope: Some(json!("")), ..unfinished };
    let entry = CallRecord { result: json!(""), ..store.vehicles.call(tenant, "1").await.unwrap().unwrap() };
    let redact = async || {
        history.redact_turn(tenant, redacted.clone()).await.unwrap();
        history.redact_entry(tenant, entry.clone()).await.unwrap();
        (turn().await, history.audit(tenant, Some("van"), Page::of("", 1)).await.unwrap().remove(0))
    };
    assert_eq!(redact().await, (Some(redacted.clone()), entry.clone()));
    history.erase(tenant, &Subject::User("ann".into()), &[]).await.unwrap();
    assert_eq!(redact().await, (None, entry.clone().anonymous()));
}

async fn a_session_is_written_with_its_audit_entries_or_not_at_all(store: &Store, tenant: &Tenant) {
    let put = |id| store.conversations.put_audited_session(tenant, "s", Session::default(), vec![call(id, false)]);
    put("won").await.unwrap();
    assert!(put("lost").await.unwrap_err().is_conflict());
    assert_eq!(store.history.audit(tenant, None, newest(9)).await.unwrap(), [call("won", false)]);
}

#[tokio::test]
async fn the_embedded_store_sweeps_what_is_too_old() {
    let ((store, _folder), tenant, now) = (super::embedded(), &Tenant::default(), now_ms());
    for (user_id, days) in [("a", 400), ("b", 31), ("c", 29)] {
        store.conversations.claim(tenant, said_by(user_id, now - days * DAY_MS)).await.unwrap();
        let until = Some(now + (30 - days) * DAY_MS);
        store.counters.add(tenant, "kind", user_id, Counts::new(), until).await.unwrap();
        let record = Record { key: user_id.into(), version: 0, expires_at_ms: until, body: json!(1) };
        store.records.put(tenant, "kind", record).await.unwrap();
    }
    assert_eq!(store.history.sweep(Retention::default(), now).await.unwrap(), Swept { turns: 2, audit_entries: 1 });
    assert_eq!(trace_ids(&store, tenant, None, newest(9)).await, ["c"]);
    assert_eq!(store.history.audit(tenant, None, newest(9)).await.unwrap().len(), 2);
    assert_eq!(store.conversations.session(tenant, "b").await.unwrap().version, 0);
    assert_eq!(store.conversations.session(tenant, "c").await.unwrap().version, 1);
    assert_eq!(store.counters.rows(tenant, "kind", newest(9)).await.unwrap().len(), 1);
    assert_eq!(store.records.list(tenant, "kind", newest(9)).await.unwrap().len(), 1);
}

#[tokio::test]
async fn a_row_from_a_wrong_clock_is_kept_as_long_as_its_neighbours() {
    let ((store, _folder), tenant, now) = (super::embedded(), &Tenant::default(), now_ms());
    let ago = |days: i64| now - days * DAY_MS;
    for (user_id, at_ms) in [("a", ago(-365)), ("b", ago(31)), ("c", 9_000), ("d", ago(29)), ("e", ago(90)), ("f", now)]
    {
        store.conversations.claim(tenant, said_by(user_id, at_ms)).await.unwrap();
    }
    for (days_on, left) in [(0, vec!["f", "e", "d", "c"]), (2, vec!["f"])] {
        store.history.sweep(Retention::default(), ago(-days_on)).await.unwrap();
        assert_eq!(trace_ids(&store, tenant, None, newest(9)).await, left);
    }
}
