use std::io::{BufRead, BufReader, Read, Write};

use serde_json::{Value, json};

use crate::keyed::*;
use crate::support::*;

#[test]
fn the_audit_says_who_opened_the_boot_and_the_trace_why() {
    let home = Home::new();
    let server = home.serve();
    let client = home.client(&server, ALL, &[]);
    for sentence in ["open the trunk", "no", "open the trunk"] {
        client.say(sentence);
    }
    client.ok("POST", "/sessions/s/cancel", Value::Null);
    for sentence in ["set the temperature to 50", "open the trunk", "yes"] {
        client.say(sentence);
    }
    let events = json!(["run", "confirmed", "asked", "refused", "cancelled", "asked", "cancelled", "asked"]);
    assert_eq!(each(&client.get("/audit")["entries"], "event"), events);

    let run = client.get("/audit?tool=set_trunk&event=run")["entries"][0].take();
    assert_eq!((&run["user_id"], &run["key_id"], &run["approved"]), (&json!("ann"), &json!(client.id), &json!(true)));
    let trace = client.get(&format!("/traces/{}", text(&run["trace_id"])));
    assert_eq!((&trace["text"], each(&trace["audit"], "event")), (&json!("yes"), json!(["confirmed", "run"])));
    assert_eq!(each(&trace["spans"], "name"), json!(["turn", "plan", "tools"]));

    let first = client.get("/sessions/s/messages?limit=4");
    let second = client.get(&format!("/sessions/s/messages?limit=4&cursor={}", text(&first["next"])));
    assert_eq!((each(&second["messages"], "text"), &second["next"]), (json!(["no", "open the trunk"]), &Value::Null));
    assert_eq!(each(&client.get("/sessions")["sessions"], "text"), json!(["yes"]));
    assert_eq!(each(&client.get("/traces?outcome=refused")["traces"], "text"), json!(["set the temperature to 50"]));

    let stats = client.get("/stats");
    assert_eq!(
        (&stats["turns"], &stats["routes"]["task"], &stats["outcomes"]["done"]),
        (&json!(6), &json!(6), &json!(1))
    );
    assert!(stats["p50_ms"].as_f64().unwrap() <= stats["p95_ms"].as_f64().unwrap());
    let usage = client.get("/usage")["usage"].take();
    let turns: i64 = each(&usage, "turns").as_array().unwrap().iter().filter_map(Value::as_i64).sum();
    assert_eq!((&usage[0]["key_id"], turns), (&json!(client.id), 6));
    let metrics = client.send("GET", "/metrics", &Value::Null).body;
    for line in [
        r#"glovebox_turns_total{tenant="default",outcome="done"} 1"#,
        r#"glovebox_turn_seconds_bucket{tenant="default",le="+Inf"} 6"#,
    ] {
        assert!(metrics.lines().any(|found| found == line), "{metrics}");
    }
}

#[test]
fn the_audit_is_searched_by_time_key_turn_and_skill() {
    let home = Home::new();
    let server = home.serve();
    let [ann, bob] = [0, 1].map(|_| home.client(&server, ALL, &[]));
    let first = text(&ann.say("next song")["trace_id"]);
    let between = text(&ann.get("/audit")["entries"][0]["at"]);
    std::thread::sleep(std::time::Duration::from_millis(5));
    bob.say("set the fan to 5");
    for (query, tools) in [
        (format!("key_id={}", bob.id), json!(["set_fan"])),
        (format!("trace_id={first}"), json!(["skip_track"])),
        ("tool=climate.fan".into(), json!(["set_fan"])),
        (format!("since={}", between.replace('Z', "9Z")), json!(["set_fan"])),
        (format!("until={}", between.replace('Z', "9Z")), json!(["skip_track"])),
        ("since=2020-01-01&until=2999-01-01".into(), json!(["set_fan", "skip_track"])),
    ] {
        assert_eq!(each(&ann.get(&format!("/audit?{query}"))["entries"], "tool"), tools, "{query}");
    }
    for path in ["audit?since=yesterday", "audit?cursor=junk", "traces?cursor=junk", "traces?limit=0"] {
        assert_eq!(ann.send("GET", &format!("/api/v1/{path}"), &Value::Null).json()["code"], "invalid_query", "{path}");
    }
}

#[test]
fn a_bad_turn_is_marked_replayed_on_a_copy_and_exported() {
    let home = Home::new();
    let server = home.serve();
    let client = home.client(&server, ALL, &[]);
    client.ok("PATCH", "/vehicle/state", json!({"climate.fan": 6}));
    client.say("next song and open the trunk");
    let id = text(&client.say("yes")["trace_id"]);
    for (vote, marked) in [("up", json!([])), ("down", json!([id]))] {
        client.ok("POST", "/feedback", json!({"trace_id": id, "vote": vote, "comment": vote}));
        assert_eq!(each(&client.get("/traces?vote=down")["traces"], "trace_id"), marked);
    }
    let typo = json!({"trace_id": id, "vote": "up", "expected": {"state": {"boot": true}}});
    assert_eq!(client.send("POST", "/api/v1/feedback", &typo).json()["code"], "invalid_signal");
    assert_eq!(client.get("/traces?vote=up")["traces"], json!([]));

    client.ok("PATCH", "/vehicle/state", json!({"trunk": false, "speed": 80}));
    let all = || ["/vehicle/state", "/traces", "/audit", "/usage"].map(|path| client.get(path));
    let (before, replay) = (all(), client.ok("POST", &format!("/traces/{id}/replay"), Value::Null));
    assert_eq!((&replay["replay"]["vehicle_state"]["trunk"], &replay["differences"]), (&json!(true), &json!([])));
    assert_eq!(all(), before);

    client.ok("POST", "/feedback", json!({"trace_id": id, "vote": null}));
    assert_eq!(client.get(&format!("/traces/{id}"))["feedback"], Value::Null);
    assert_eq!(client.get("/traces?vote=down")["traces"], json!([]));

    let evaluate = || {
        home.write("cases.jsonl", client.send("GET", &format!("/api/v1/traces/{id}/case"), &Value::Null).body);
        home.run(&["eval", "cases.jsonl", "--json"])
    };
    let case = client.get(&format!("/traces/{id}/case"));
    assert_eq!((&case["given"], &case["turns"][1]["state"]), (&json!({"climate.fan": 6}), &json!({"trunk": true})));
    let ran = evaluate();
    assert_eq!(ran.code, 0, "{}{}", ran.stdout, ran.stderr);
    client.ok("POST", "/feedback", json!({"trace_id": id, "vote": "down", "expected": {"outcome": "refused"}}));
    assert_eq!(client.get(&format!("/traces/{id}/case"))["turns"][1], json!({"text": "yes", "outcome": "refused"}));
}

#[test]
fn every_kind_of_turn_gives_a_case_that_eval_accepts_and_passes() {
    let home = Home::new();
    let server = home.serve();
    let dialogues: [&[&str]; 16] = [
        &["Turn on the headlights", "undo that"],
        &["Set the temperature", "23"],
        &["Open the trunk", "Cancel"],
        &["打开后备箱", "确认"],
        &["Play jazz and navigate to the airport", "next song"],
        &["How do I fix a flat tyre?", "tell me more"],
        &["Which engine oil should I use?"],
        &["Hello", "What can you do?", "What time is it?"],
        &["How much range is left?"],
        &["Remind me in 10 minutes to stretch", "List my reminders"],
        &["Create a reading mode: reading light on, 23 degrees", "reading mode"],
        &["Remember that I like 23 degrees", "What do you know about me?"],
        &["Set the fan to 99", "Turn off the airbags"],
        &["What is the weather like?"],
        &["The car is on fire", "Call an ambulance"],
        &["I smell something burning"],
    ];
    let mut cases = String::new();
    let mut say = |id: &str, sentence: &str, seat: &str| {
        let turn = json!({"text": sentence, "session_id": id, "vehicle_id": id, "user_id": id, "seat": seat});
        let trace_id = text(&server.post("/api/v1/chat", turn).json()["trace_id"]);
        let case = server.get(&format!("/api/v1/traces/{trace_id}/case"));
        assert_eq!(case.status, 200, "{sentence}: {}", case.body);
        cases += &case.body;
    };
    for (number, dialogue) in dialogues.iter().enumerate() {
        dialogue.iter().for_each(|sentence| say(&format!("car-{number}"), sentence, "driver"));
    }
    // The car and the speaker change between a dialogue's turns.
    say("moving", "Hello", "driver");
    server.send("PATCH", "/api/v1/vehicle/state?vehicle_id=moving", &[JSON], br#"{"speed": 80, "gear": "D"}"#);
    say("moving", "Open the trunk", "driver");
    say("moving", "Heat my seat", "rear_left");

    home.write("cases.jsonl", &cases);
    let report = home.json(&["eval", "cases.jsonl"]);
    let has_failed = |case: &&Value| case["trials"][0]["faults"] != json!([]);
    let failed: Vec<_> = report["cases"].as_array().unwrap().iter().filter(has_failed).collect();
    assert_eq!((&report["total"], json!(failed)), (&json!(cases.lines().count()), json!([])));
}

#[test]
fn a_bad_turn_is_never_saved_as_expecting_its_bad_result() {
    let home = Home::new();
    let server = home.serve();
    let client = home.client(&server, ALL, &[]);
    let id = text(&client.say("Set the fan to 5")["trace_id"]);
    let case = |expected: Value| {
        client.ok("POST", "/feedback", json!({"trace_id": id, "vote": "down", "expected": expected}));
        client.send("GET", &format!("/api/v1/traces/{id}/case"), &Value::Null)
    };
    assert_eq!(case(json!({"state": {"climate.fan": 4}})).json()["state"], json!({"climate.fan": 4}));
    for (expected, why) in [
        (json!({"outcome": "done"}), "did all that is expected"),
        (json!({"state": {"climate.fan": 5.0}}), "did all that is expected"),
        (json!({"outcome": "failed"}), "is an outage"),
        (json!({"skill": "fan"}), "is not in the catalog"),
        (json!({"pages": [0]}), "count from 1"),
        (Value::Null, "marked as bad"),
    ] {
        let refusal = case(expected);
        assert_eq!((refusal.status, &refusal.json()["code"]), (409, &json!("expectation_needed")), "{why}");
        assert!(refusal.body.contains(why), "{}", refusal.body);
    }

    let next = client.get(&format!("/traces/{}/case", text(&client.say("Next song")["trace_id"])));
    assert_eq!(next["turns"][0], json!({"text": "Set the fan to 5", "unjudged": true}));
    home.write("cases.jsonl", next.to_string());
    assert_eq!(home.json(&["eval", "cases.jsonl"])["passed"], 1);
}

#[test]
fn a_replay_does_not_call_the_write_that_it_left_out_a_difference() {
    let home = Home::new();
    let server = home.serve();
    let client = home.client(&server, ALL, &[]);
    for sentence in
        ["Remind me in 10 minutes to stretch", "Create a nap mode: volume 5", "Remember that I like 23 degrees"]
    {
        let replay =
            client.ok("POST", &format!("/traces/{}/replay", text(&client.say(sentence)["trace_id"])), Value::Null);
        assert_eq!(
            (&replay["differences"], &replay["not_compared"]),
            (&json!([]), &json!(["outcome", "answer"])),
            "{sentence}"
        );
    }
    assert_eq!(each(&client.get("/reminders?user_id=ann")["reminders"], "text"), json!(["stretch"]));
}

#[test]
fn one_call_erases_a_user() {
    let home = Home::new();
    let server = home.serve();
    let client = home.client(&server, ALL, &[]);
    let call = json!({"text": "set the fan to 5, quokka", "user_id": "wombat", "session_id": "numbat"});
    let id = client.ok("POST", "/chat", json!({"text": "next song", "user_id": "wombat"}))["trace_id"].take();
    client.ok("POST", "/feedback", json!({"trace_id": id, "vote": "down", "comment": "echidna"}));
    client.ok("POST", "/chat", call);
    client.say("next song");
    assert!(home.holds("quokka") && home.holds("echidna"));

    assert_eq!(client.ok("DELETE", "/users/wombat", Value::Null)["turns"], 2);
    assert_eq!(each(&client.get("/traces")["traces"], "user_id"), json!(["ann"]));
    let audit = client.get("/audit")["entries"].take();
    assert_eq!(
        (&audit[0]["event"], &audit[1]["user_id"], &audit[2]["user_id"]),
        (&json!("erased"), &json!("ann"), &Value::Null)
    );
    for word in ["wombat", "quokka", "numbat", "echidna"] {
        assert!(!home.holds(word), "{word} is still in a file");
    }
}

#[test]
fn erasure_reaches_what_the_next_speakers_turn_took_over() {
    let home = Home::new();
    let server = home.serve();
    let client = home.client(&server, ALL, &[]);
    assert_eq!(client.say("open the trunk pLeAsE")["outcome"], "needs_confirmation");
    let next = client.ok("POST", "/chat", json!({"text": "no", "session_id": "s", "user_id": "bob"}));
    client.ok("DELETE", "/users/ann", Value::Null);
    assert!(!home.holds("pLeAsE"));
    assert_eq!(each(&client.get("/audit?tool=set_trunk")["entries"], "arguments"), json!([{}, {}]));
    assert!(text(&client.get(&format!("/traces/{}/case", text(&next["trace_id"])))["note"]).contains("is gone"));
}

#[test]
fn a_host_learns_how_its_own_call_was_decided() {
    let home = Home::new();
    let server = home.serve();
    let [host, other, admin] = ["mcp", "mcp", "admin"].map(|scope| home.client(&server, scope, &[]));
    for (approve, told) in [(false, json!(["error", "declined", null])), (true, json!(["success", null, true]))] {
        let waiting = host.tool("set_trunk", json!({"value": true}));
        let id = text(&waiting["approval"]["id"]);
        assert!(text(&waiting["reason"]["en"]).contains(&format!("POST /api/v1/approvals/{id}")), "{waiting}");
        let ask = |client: &Client| client.tool("get_call_result", json!({"id": id}));
        assert_eq!(ask(&host), waiting);
        admin.ok("POST", &format!("/approvals/{id}"), json!({"approve": approve}));
        let result = ask(&host);
        assert_eq!(json!([result["status"], result["code"], result["state"]["trunk"]]), told);
        assert_eq!(ask(&other)["code"], "approval_not_found");
        let story =
            admin.get(&format!("/audit?trace_id={id}&event={}", if approve { "confirmed" } else { "cancelled" }));
        assert_eq!(each(&story["entries"], "key_id"), json!([admin.id]));
    }
}

#[test]
fn a_sensitive_call_of_a_host_waits_over_a_restart_and_runs_once() {
    let home = Home::new();
    let first = home.serve();
    let host = home.client(&first, "mcp", &[]);
    let [yes, no] = [0, 1]
        .map(|_| format!("/approvals/{}", text(&host.tool("set_trunk", json!({"value": true}))["approval"]["id"])));
    assert_eq!(host.send("POST", &format!("/api/v1{yes}"), &json!({"approve": true})).status, 403);
    let answer = json!({"approval": {"action": "accept"}});
    let unasked =
        json!({"name": "set_trunk", "arguments": {"value": true}, "requestState": yes[11..], "inputResponses": answer});
    assert_eq!(host.mcp("tools/call", unasked)["error"]["data"]["code"], "not_asked");
    drop(first);

    let server = home.serve();
    let admin = home.client(&server, "admin", &[]);
    assert_eq!(each(&admin.get("/approvals")["approvals"], "tool"), json!(["set_trunk", "set_trunk"]));
    assert_eq!(admin.ok("POST", &no, json!({"approve": false}))["result"], Value::Null);
    assert_eq!(admin.send("POST", &format!("/api/v1{no}"), &json!({"approve": true})).status, 409);
    for _ in 0..2 {
        assert_eq!(admin.ok("POST", &yes, json!({"approve": true}))["result"]["status"], "success");
    }
    assert_eq!(admin.get("/vehicle/state")["call_counts"], json!({"set_trunk": 1}));
    assert_eq!(each(&admin.get("/audit?event=confirmed")["entries"], "key_id"), json!([admin.id]));
    assert_eq!(admin.get("/approvals")["approvals"], json!([]));
}

#[test]
fn a_turn_is_logged_as_json_and_sent_to_a_collector() {
    let collector = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let endpoint = format!("http://{}", collector.local_addr().unwrap());
    let taken = std::thread::spawn(move || {
        let mut stream = BufReader::new(collector.accept().unwrap().0);
        let head: Vec<_> = stream.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        let length = head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
        let mut body = vec![0; length.unwrap()];
        stream.read_exact(&mut body).unwrap();
        stream.get_mut().write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n").unwrap();
        (head[0].clone(), serde_json::from_slice::<Value>(&body).unwrap())
    });
    let home = Home::new();
    let mut ask = home.command(&[
        "ask",
        "next song",
        "--json",
        "--log-json",
        "--log",
        "glovebox=debug",
        "--otlp-endpoint",
        &endpoint,
    ]);
    let ran = run(ask.env("NO_PROXY", "127.0.0.1"), "");
    let trace_id = serde_json::from_str::<Value>(&ran.stdout).unwrap()["trace_id"].take();
    let mut logs = ran.stderr.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    assert!(logs.any(|line| line["trace_id"] == trace_id && line["outcome"] == "done"), "{}", ran.stderr);

    let (request, body) = taken.join().unwrap();
    let spans = &body["resourceSpans"][0]["scopeSpans"][0]["spans"];
    assert_eq!((request.as_str(), each(spans, "name")), ("POST /v1/traces HTTP/1.1", json!(["turn", "plan", "tools"])));
    assert_eq!((&spans[2]["traceId"], &spans[2]["parentSpanId"]), (&trace_id, &spans[0]["spanId"]));
}
