use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::*;

fn message(method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
}

fn initialize() -> Value {
    message(
        "initialize",
        json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "0"}}),
    )
}

fn call(tool: &str, arguments: Value) -> Value {
    message("tools/call", json!({"name": tool, "arguments": arguments}))
}

#[test]
fn over_http_the_tools_operate_the_named_car_behind_the_gate() {
    let home = Home::new();
    let server = home.serve();
    let send = |message: Value| {
        let headers = [JSON, ("accept", "application/json, text/event-stream")];
        server.send("POST", "/mcp?vehicle_id=van", &headers, message.to_string().as_bytes()).json()["result"].take()
    };
    assert!(send(initialize())["instructions"].as_str().unwrap().contains("simulated"));
    assert_eq!(send(call("set_fan", json!({"value": 6})))["structuredContent"]["status"], "success");
    let refused = send(call("set_trunk", json!({"value": true})));
    assert_eq!((&refused["isError"], &refused["structuredContent"]["status"]), (&json!(true), &json!("needs_input")));

    let state = server.get("/api/v1/vehicle/state?vehicle_id=van").json()["state"].take();
    assert_eq!((&state["climate.fan"], &state["trunk"]), (&json!(6), &json!(false)));
}

#[test]
fn over_stdio_a_group_is_served_until_the_host_hangs_up() {
    let home = Home::new();
    let mut child =
        home.command(&["mcp", "--group", "navigation"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut replies) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut reply = || serde_json::from_str::<Value>(&replies.next().unwrap().unwrap()).unwrap();

    writeln!(input, "{}", initialize()).unwrap();
    assert_eq!(reply()["result"]["serverInfo"]["name"], "glovebox");
    writeln!(input, "{}", json!({"jsonrpc": "2.0", "method": "notifications/initialized"})).unwrap();
    writeln!(input, "{}", call("navigate", json!({"value": "the harbour"}))).unwrap();
    assert_eq!(reply()["result"]["structuredContent"]["state"]["nav.destination"], "the harbour");
    writeln!(input, "{}", call("set_fan", json!({"value": 6}))).unwrap();
    assert_eq!(reply()["error"]["message"], "there is no tool \"set_fan\"");

    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn from_the_shell() {
    let home = Home::new();
    let done = home.json(&["tools", "call", "set_temperature", "value=19.5", "zones=driver,rear"]);
    assert_eq!(
        done["before"],
        json!({"climate.power": false, "climate.temperature.driver": 22, "climate.temperature.rear": 22})
    );
    let refused = home.run(&["tools", "call", "set_trunk", r#"{"value": true}"#]);
    assert!(refused.code == 1 && refused.stdout.starts_with("needs_input (simulated car)"), "{}", refused.stdout);
    assert!(home.run(&["tools", "list", "--group", "media"]).stdout.contains("set_volume"));
}

#[test]
fn a_host_in_a_rear_seat_cannot_ask_to_unlock() {
    let home = Home::new();
    let refused = home.run(&["tools", "call", "set_door_lock", "value=false", "--seat", "rear_left"]);
    assert!(refused.code == 1 && refused.stdout.contains("only someone in a front seat"), "{}", refused.stdout);

    let server = home.serve();
    let unlock = call("set_door_lock", json!({"value": false})).to_string();
    let headers = [JSON, ("accept", "application/json, text/event-stream")];
    for (seat, code) in [("rear_right", "unsafe"), ("passenger", "needs_approval")] {
        let reply = server.send("POST", &format!("/mcp?seat={seat}"), &headers, unlock.as_bytes()).json();
        assert_eq!(reply["result"]["structuredContent"]["code"], code);
    }
}
