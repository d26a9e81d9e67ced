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
fn a_slash_and_any_accept_header_are_served_with_json() {
    let home = Home::new();
    let server = home.serve();
    let host = home.client(&server, "mcp,chat", &[]);
    let mut message = call("skip_track", json!({"by": 1}));
    message["params"]["_meta"] = json!({"host/own": 1});
    for path in ["/mcp?vehicle_id=van", "/mcp/?vehicle_id=van"] {
        for accept in ["application/json", "*/*", "text/event-stream"] {
            let headers = [JSON, ("x-api-key", &host.key), ("accept", accept)];
            let reply = server.send("POST", path, &headers, message.to_string().as_bytes());
            assert_eq!((reply.status, reply.media_type.as_str()), (200, JSON.1), "{path} {accept}");
        }
    }
    assert_eq!(host.get("/vehicle/state?vehicle_id=van")["state"]["media.index"], 6);
    assert_eq!(host.send("POST", "/mcp/?vehicle=van", &message).json()["code"], "invalid_query");
    assert_eq!(host.send("GET", "/mcp/", &Value::Null).status, 405);
}

#[test]
fn a_page_of_another_site_is_turned_away_even_with_a_key() {
    let home = Home::new();
    let server = home.serve();
    let host = home.client(&server, "mcp", &[]);
    for (more, status) in [
        (&[("origin", "https://site.example")][..], 403),
        (&[("origin", "null")], 403),
        (&[("origin", "http://site.example"), ("host", "site.example")], 403),
        (&[("origin", "https://site.example"), ("sec-fetch-site", "cross-site")], 403),
        (&[("origin", "https://cars.example"), ("sec-fetch-site", "same-origin")], 200),
        (&[("origin", "http://localhost:6274")], 200),
    ] {
        let headers = [&[JSON, ("x-api-key", &host.key)], more].concat();
        for path in ["/mcp", "/mcp/"] {
            assert_eq!(
                server.send("POST", path, &headers, initialize().to_string().as_bytes()).status,
                status,
                "{more:?}"
            );
        }
    }
}

#[test]
fn a_null_is_no_argument_and_a_quoted_number_is_a_number() {
    let home = Home::new();
    let server = home.serve();
    let host = home.client(&server, "mcp", &[]);
    let driver = "climate.temperature.driver";
    for (tool, arguments, signal, expected) in [
        ("set_temperature", json!({"value": 20, "by": null, "zones": null}), driver, json!(20)),
        ("set_temperature", json!({"value": null, "by": "-1.5"}), driver, json!(18.5)),
        ("set_temperature", json!({"value": "22", "zones": "[\"driver\"]"}), driver, json!(22)),
        ("set_hud", json!({"value": "true"}), "hud", json!(true)),
        ("navigate", json!({"value": "22"}), "nav.destination", json!("22")),
        ("navigate", json!({"value": null}), "nav.destination", Value::Null),
    ] {
        let result = host.tool(tool, arguments);
        assert_eq!(result["state"].get(signal), Some(&expected), "{result}");
    }
    for (value, code) in
        [(json!("99"), "out_of_range"), (json!("warm"), "invalid_arguments"), (Value::Null, "needs_value")]
    {
        assert_eq!(host.tool("set_temperature", json!({"value": value}))["code"], code, "{value}");
    }
    let found = host.tool("search_manual", json!({"query": "tyre pressure", "top_k": "2", "model": null}));
    assert_eq!(found["passages"].as_array().map(Vec::len), Some(2), "{found}");
}

#[test]
fn a_host_is_offered_only_the_parts_and_zones_that_its_car_has() {
    let home = Home::new();
    let server = home.serve();
    let host = home.client(&server, "mcp,admin", &[]);
    let zones = |profile: &str, tool: &str| {
        host.ok("PATCH", "/vehicle/state", json!({"profile": profile}));
        let listed = host.mcp("tools/list", json!({}));
        let found = listed["result"]["tools"].as_array().unwrap().iter().find(|it| it["name"] == tool);
        found.map(|tool| tool["inputSchema"]["properties"]["zones"]["items"]["enum"].clone())
    };
    assert_eq!(zones("premium", "set_temperature"), Some(json!(["driver", "passenger", "rear"])));
    assert_eq!(zones("city", "set_temperature"), Some(json!(["driver", "passenger"])));
    assert_eq!((zones("premium", "set_hud"), zones("city", "set_hud")), (Some(Value::Null), None));

    assert_eq!(host.tool("set_hud", json!({"value": true}))["code"], "unsupported");
    assert_eq!(host.tool("set_temperature", json!({"value": 19}))["state"]["climate.temperature.passenger"], 19);
    assert_eq!(host.tool("set_temperature", json!({"value": 19, "zones": ["rear"]}))["code"], "unsupported");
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
