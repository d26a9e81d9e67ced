//! A key's daily tokens, through whole turns with a scripted LLM.

use glovebox_scripted::{Reply, Scripted};
use serde_json::{Value, json};

use crate::keyed::*;
use crate::llm::{VAGUE, with_llm};
use crate::support::*;

/// What the scripted server says that a reply has used.
const TOKENS: u64 = 120;

fn fan_up() -> Reply {
    Reply::says(json!({"kind": "act", "steps": [{"skill": "climate.fan", "do": "up"}]}))
}

fn serve(home: &Home, llm: &Scripted) -> Server {
    Server::start(&mut with_llm(home, &llm.url, &["serve", "--port", "0", "--json"]))
}

/// In a session and a car of its own, so that each has the same prompt.
fn vague(client: &Client) -> Value {
    client.ok("POST", "/chat", json!({"text": VAGUE, "vehicle_id": fastrand::u64(..).to_string()}))
}

fn refusal(turn: &Value) -> String {
    let mut notes = turn["trace"]["notes"].as_array().unwrap().iter().map(text);
    notes.find(|note| note.contains("quota has no room")).unwrap_or_else(|| panic!("{}", turn["trace"]))
}

/// A key with room for one call's reservation and `more`. A key with no quota at all is told how large that is.
fn key_with_room<'a>(home: &Home, server: &'a Server, more: u64) -> Client<'a> {
    let note = refusal(&vague(&home.client(server, "chat", &["--quota", "0"])));
    let reserved: u64 = note.split_once("no room for ").unwrap().1.split(' ').next().unwrap().parse().unwrap();
    home.client(server, "chat", &["--quota", &(reserved + more).to_string()])
}

#[test]
fn a_spent_quota_stops_the_llm_on_every_instance_and_nothing_else() {
    let (home, llm) = (Home::new(), Scripted::replying([fan_up()]));
    let servers = [serve(&home, &llm), serve(&home, &llm)];
    let first = key_with_room(&home, &servers[0], TOKENS);
    let second = Client { server: &servers[1], id: first.id.clone(), key: first.key.clone() };
    assert_eq!([&first, &second].map(|client| vague(client)["outcome"].take()), ["done", "done"]);

    let spent = vague(&first);
    assert!(refusal(&spent).contains(&format!("{} of today's", 2 * TOKENS)), "{}", refusal(&spent));
    assert_eq!(spent["tool_calls"], json!([]));
    assert_eq!(first.say("next song")["outcome"], "done");
    let answer = home.client(&servers[0], "chat", &["--quota", "0"]).say("How do I use the tyre repair kit?");
    assert_eq!((&answer["outcome"], &answer["trace"]["worded_by_llm"]), (&json!("answered"), &json!(false)));
    assert_eq!(llm.requests().len(), 2);

    let usage = eventually(|| Some(first.get("/usage")["usage"][0].take()).filter(|usage| usage["turns"] == 4));
    assert_eq!(json!([usage["tokens_in"], usage["tokens_out"], usage["limits"]]), json!([200, 40, {"quota": 1}]));
    assert_eq!(vague(&home.client(&servers[0], "chat", &[]))["outcome"], "done", "another key has its own");
}

#[test]
fn a_call_that_the_provider_refuses_is_refunded() {
    let (home, llm) = (Home::new(), Scripted::replying([Reply::error(403, "not today"), fan_up()]));
    let server = serve(&home, &llm);
    let client = key_with_room(&home, &server, 0);
    assert_eq!(vague(&client)["tool_calls"], json!([]));
    assert_eq!(vague(&client)["outcome"], "done");
    assert!(refusal(&vague(&client)).contains(&format!("{TOKENS} of today's")));
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn what_a_killed_server_had_reserved_comes_back() {
    let (home, llm) = (Home::new(), Scripted::replying([Reply::Hangs, fan_up()]));
    let (doomed, server) = (serve(&home, &llm), serve(&home, &llm));
    let client = key_with_room(&home, &server, 0);
    let _open = doomed.begin("/api/v1/chat", &client.key, &json!({"text": VAGUE}));
    eventually(|| (llm.requests().len() == 1).then_some(()));
    drop(doomed);
    assert!(refusal(&vague(&client)).contains(" 0 of today's"));
    let mut turns = (0..40).map(|_| {
        std::thread::sleep(std::time::Duration::from_secs(5));
        vague(&client)
    });
    assert!(turns.any(|turn| turn["outcome"] == "done"));
}

#[test]
fn a_replay_is_charged_and_leaves_nothing_that_erasure_would_miss() {
    let (home, llm) = (Home::new(), Scripted::replying([fan_up()]));
    let server = serve(&home, &llm);
    let client = home.client(&server, ALL, &[]);
    let turn = client.say(&format!("{VAGUE} wombat"));
    client.ok("POST", &format!("/traces/{}/replay", text(&turn["trace_id"])), Value::Null);
    let calls = llm.requests().len();
    assert!(calls >= 2 && client.get("/usage")["usage"][0]["llm_calls"] == calls && home.holds("wombat"));

    client.ok("DELETE", "/users/ann", Value::Null);
    assert!(!home.holds("wombat"));
}
