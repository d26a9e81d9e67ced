//! The tool server, through the real MCP client over an in-memory pipe.
#![cfg(test)]

mod real_car;

use std::sync::{Arc, LazyLock};

use futures_util::future::join_all;
use glovebox_builtin::BUILT_IN;
use glovebox_catalog::{Catalog, Code, Group, Seat, State, Status, ToolCall, ToolResult};
use glovebox_store::now_ms;
use glovebox_store::{Approval, Claim, Store, Tenant, Turn};
use glovebox_tools::*;
use glovebox_vehicle::adapters::Simulator;
use glovebox_vehicle::{CallContext, Caller, Vehicle};
use serde_json::{Value, json};

static CATALOG: LazyLock<Arc<Catalog>> = LazyLock::new(|| Arc::new(Catalog::built_in(BUILT_IN).unwrap()));

struct Rig {
    store: Store,
    gate: Gate,
    chat: McpClient,
    _folder: tempfile::TempDir,
}

fn tool(name: &str, arguments: Value) -> ToolCall {
    ToolCall { tool: name.into(), arguments: serde_json::from_value(arguments).unwrap() }
}

fn open_trunk() -> ToolCall {
    tool("set_trunk", json!({"value": true}))
}

fn caller(call_id: &str) -> Caller {
    let (vehicle_id, trace_id, call_id) = ("car".into(), "trace".into(), call_id.into());
    Caller {
        key_id: None,
        is_bound: false,
        tenant: Tenant::default(),
        vehicle_id,
        user_id: Some("ann".into()),
        trace_id,
        call_id,
        deadline_ms: i64::MAX,
        talk: Default::default(),
    }
}

fn approval(call_id: &str) -> Approval {
    let (vehicle_id, tool, arguments) = ("car".into(), "set_trunk".into(), json!({"value": true}));
    Approval { call_id: call_id.into(), vehicle_id, tool, arguments, expires_at_ms: i64::MAX }
}

impl Rig {
    async fn new(vehicle: impl Vehicle + 'static) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::embedded(folder.path()).unwrap();
        let gate = Gate::new(CATALOG.clone(), store.vehicles.clone(), Arc::new(vehicle));
        let chat = McpClient::connect(ToolServer::for_chat(gate.clone())).await.unwrap();
        Self { store, gate, chat, _folder: folder }
    }

    async fn host(&self, group: Option<Group>) -> McpClient {
        let host =
            ExternalHost { tenant: Tenant::default(), vehicle_id: "car".into(), key_id: None, seat: Seat::Driver };
        McpClient::connect(ToolServer::for_host(self.gate.clone(), host, group)).await.unwrap()
    }

    async fn approve(&self, approval: Approval) {
        let (trace_id, session_id) = (approval.call_id.clone(), approval.call_id.clone());
        let turn = Turn {
            trace_id,
            session_id,
            session_version: 1,
            at_ms: 0,
            request: Value::Null,
            plan: Value::Null,
            envelope: None,
        };
        let claim =
            Claim { turn, memory: Value::Null, idempotency_key: None, approvals: vec![approval], audit: vec![] };
        self.store.conversations.claim(&Tenant::default(), claim).await.unwrap();
    }

    async fn call(&self, call_id: &str, call: &ToolCall) -> ToolResult {
        self.chat.call(&caller(call_id), call).await
    }

    async fn set(&self, signal: &str, value: Value) {
        self.gate.vehicles().patch(&Tenant::default(), "car", [(signal.into(), value)].into()).await.unwrap();
    }

    async fn get(&self, signal: &str) -> Value {
        self.gate.vehicles().snapshot(&Tenant::default(), "car").await.unwrap().state[signal].clone()
    }
}

#[tokio::test]
async fn a_call_runs_once_however_often_it_is_sent() {
    let rig = Rig::new(Simulator).await;
    let louder = tool("set_volume", json!({"by": 5}));
    let results = join_all((0..8).map(|_| rig.call("same", &louder))).await;
    assert!(results.iter().all(|result| result.state["media.volume"] == 35 && result.before["media.volume"] == 30));
    let snapshot = rig.gate.vehicles().snapshot(&Tenant::default(), "car").await.unwrap();
    assert_eq!((&snapshot.state["media.volume"], snapshot.call_counts["set_volume"]), (&json!(35), 1));
}

#[tokio::test]
async fn a_rear_seat_opens_no_lock_even_with_an_approval() {
    let rig = Rig::new(Simulator).await;
    for (signal, name) in [("child_lock", "set_child_lock"), ("door.locked", "set_door_lock")] {
        rig.set(signal, json!(true)).await;
        for (seat, code) in
            [(Seat::RearLeft, Some(Code::Unsafe)), (Seat::RearRight, Some(Code::Unsafe)), (Seat::Passenger, None)]
        {
            let (id, off) = (format!("{signal} {seat:?}"), json!({"value": false}));
            rig.approve(Approval { tool: name.into(), arguments: off.clone(), ..approval(&id) }).await;
            let caller = Caller { talk: CallContext { seat, ..CallContext::default() }, ..caller(&id) };
            assert_eq!(rig.chat.call(&caller, &tool(name, off)).await.code, code, "{id}");
            assert_eq!(rig.get(signal).await, code.is_some(), "{id}");
        }
    }
}

#[tokio::test]
async fn racing_calls_lose_no_update() {
    let rig = Rig::new(Simulator).await;
    let (ids, louder): (Vec<_>, _) = ((0..12).map(|n| n.to_string()).collect(), tool("set_volume", json!({"by": 1})));
    join_all(ids.iter().map(|id| rig.call(id, &louder))).await;
    assert_eq!(rig.get("media.volume").await, 42);
}

#[tokio::test]
async fn a_sensitive_call_needs_the_approval_of_exactly_that_call() {
    let rig = Rig::new(Simulator).await;
    let misfits = [
        Approval { vehicle_id: "van".into(), ..approval("vehicle") },
        Approval { tool: "set_frunk".into(), ..approval("tool") },
        Approval { arguments: json!({"value": false}), ..approval("arguments") },
        Approval { expires_at_ms: now_ms() - 1, ..approval("expired") },
    ];
    for misfit in misfits {
        rig.approve(misfit).await;
    }
    rig.approve(approval("right")).await;
    for id in ["none", "vehicle", "tool", "arguments", "expired"] {
        let result = rig.call(id, &open_trunk()).await;
        assert_eq!((result.status, result.code), (Status::NeedsInput, Some(Code::NeedsApproval)), "{id}");
    }
    assert_eq!(rig.get("trunk").await, false);

    assert_eq!(rig.call("right", &open_trunk()).await.status, Status::Success);
    assert_eq!(rig.get("trunk").await, true);
    rig.set("trunk", json!(false)).await;
    rig.call("right", &open_trunk()).await;
    assert_eq!(rig.get("trunk").await, false, "the approval was used twice");

    let audit = rig.store.history.audit(&Tenant::default(), None, glovebox_store::Page::of("", 99)).await.unwrap();
    let run = audit.iter().find(|entry| entry.event == glovebox_store::AuditEvent::Run).unwrap();
    assert_eq!((audit.len(), run.approved, run.user_id.as_deref()), (6, true, Some("ann")));
    assert_eq!(run.result["simulated"], true);
}

#[tokio::test]
async fn an_approval_does_not_outweigh_a_safety_rule() {
    let rig = Rig::new(Simulator).await;
    rig.approve(approval("c")).await;
    rig.set("speed", json!(3)).await;
    assert_eq!(rig.call("c", &open_trunk()).await.code, Some(Code::Unsafe));
    rig.set("speed", json!(0)).await;
    assert_eq!(rig.call("c", &open_trunk()).await.code, Some(Code::Unsafe), "a refused call ran later");
    assert_eq!(rig.get("trunk").await, false);
}

#[tokio::test]
async fn an_outside_host_cannot_pose_as_chat() {
    let rig = Rig::new(Simulator).await;
    rig.approve(approval("c")).await;
    let result = rig.host(None).await.send(Some(&caller("c")), &open_trunk()).await.unwrap();
    assert_eq!((result.code, rig.get("trunk").await), (Some(Code::NeedsApproval), json!(false)));
}

#[tokio::test]
async fn a_call_past_its_deadline_never_runs() {
    let rig = Rig::new(Simulator).await;
    let late = Caller { deadline_ms: now_ms() - 1, ..caller("c") };
    assert_eq!(rig.chat.call(&late, &tool("set_hud", json!({"value": true}))).await.code, Some(Code::Expired));
    assert_eq!(rig.get("hud").await, false);
}

#[tokio::test]
async fn bad_arguments_are_named_and_change_nothing() {
    let rig = Rig::new(Simulator).await;
    let host = rig.host(None).await;
    for (name, arguments, code, says) in [
        ("set_fan", json!({"value": 9}), Code::OutOfRange, "level 1 to level 7"),
        ("set_fan", json!({}), Code::NeedsValue, "missing"),
        ("set_fan", json!({"value": 2, "by": 1}), Code::InvalidArguments, "not both"),
        ("set_fan", json!({"value": 2, "vehicle_id": "van"}), Code::InvalidArguments, "vehicle_id"),
        ("set_hud", json!({"value": "yes"}), Code::InvalidArguments, "boolean"),
        ("set_temperature", json!({"zones": ["roof"], "value": 20}), Code::InvalidArguments, "roof"),
        ("get_vehicle_state", json!({"signals": ["warp"]}), Code::InvalidArguments, "warp"),
    ] {
        let result = host.send(None, &tool(name, arguments)).await.unwrap();
        assert!(
            result.code == Some(code)
                && result.reason.as_ref().unwrap().get(glovebox_text::Language::En).contains(says),
            "{result:?}"
        );
    }
    assert_eq!(
        rig.gate.vehicles().snapshot(&Tenant::default(), "car").await.unwrap().state,
        CATALOG.complete(State::new())
    );
}

#[tokio::test]
async fn a_group_offers_and_runs_only_its_own_tools() {
    let rig = Rig::new(Simulator).await;
    let host = rig.host(Some(Group::Media)).await;
    let names: Vec<_> = host.list().await.unwrap().into_iter().map(|tool| tool.name.to_string()).collect();
    assert!(["get_vehicle_state", "set_volume"].iter().all(|name| names.contains(&name.to_string())), "{names:?}");
    assert!(!names.contains(&"set_hud".to_owned()));
    let error = host.send(None, &tool("set_hud", json!({"value": true}))).await.unwrap_err();
    assert!(error.to_string().contains("there is no tool"), "{error}");
}

#[tokio::test]
async fn the_tools_are_as_published() {
    let rig = Rig::new(Simulator).await;
    rig.gate.vehicles().patch(&Tenant::default(), "car", [("profile".into(), json!("premium"))].into()).await.unwrap();
    let tools = rig.host(None).await.list().await.unwrap();
    let line =
        |tool: &rmcp::model::Tool| format!("{} {} {}\n", tool.name, json!(tool.annotations), json!(tool.input_schema));
    insta::assert_snapshot!(tools.iter().map(line).collect::<String>());
}
