use serde_json::{Value, json};

use crate::keyed::*;
use crate::support::*;

#[test]
fn the_reference_client_is_operated_through_another_instance() {
    let home = Home::new();
    let servers = [home.serve_real_cars(), home.serve_real_cars()];
    let [driver, car] = ["chat,admin", "car"].map(|scopes| home.client(&servers[0], scopes, &["--vehicle", "van"]));
    assert_eq!(driver.send("POST", "/api/v1/chat", &json!({"text": "next song"})).json()["code"], "vehicle_not_found");
    assert_eq!(driver.send("GET", "/api/v1/vehicle/state", &Value::Null).status, 404);

    let as_car = |key: &str| {
        let mut command = home.command(&["car", "--url", &servers[1].url, "--key", key, "--json"]);
        command.env("NO_PROXY", "127.0.0.1");
        command
    };
    let refused = run(&mut as_car(&driver.key), "");
    assert!(refused.code == 1 && refused.stderr.contains("the scope car"), "{}", refused.stderr);
    let _car = Server::start(&mut as_car(&car.key));
    assert_eq!(driver.say("next song and open the trunk")["outcome"], "needs_confirmation");
    let done = driver.say("yes");
    assert_eq!((&done["outcome"], &done["trace"]["simulated"]), (&json!("done"), &json!(false)));
    let state = driver.get("/vehicle/state");
    assert_eq!(
        (&state["state"]["trunk"], &state["state"]["media.index"], &state["mock"]),
        (&json!(true), &json!(1), &json!(false))
    );
    assert_eq!(driver.send("PATCH", "/api/v1/vehicle/state", &json!({"speed": 1})).status, 403);
}

#[test]
fn done_is_said_only_of_what_the_car_reports() {
    let home = Home::new();
    let server = home.serve_real_cars();
    let client = home.client(&server, ALL, &[]);
    let poll = |poll: Value| client.ok("POST", "/car/poll", poll)["commands"].take();
    poll(json!({"state": {"speed": 0, "climate.fan": 1, "climate.power": true, "trunk": false}}));
    for (status, fan, outcome) in [("done", 1, "failed"), ("refused", 1, "refused"), ("done", 5, "done")] {
        std::thread::scope(|scope| {
            let turn = scope.spawn(|| client.say("set the fan to 5"));
            let command = poll(json!({"wait_ms": 20_000}))[0].take();
            assert_eq!(poll(json!({}))[0]["id"], command["id"], "it is handed out until it is acknowledged");
            let ack =
                json!({"id": command["id"], "status": status, "state": {"climate.fan": fan, "climate.power": true}});
            for _ in 0..2 {
                client.ok("POST", "/car/ack", ack.clone());
            }
            assert_eq!(turn.join().unwrap()["outcome"], outcome, "{ack}");
        });
    }
    assert_eq!(client.get("/vehicle/state")["call_counts"], json!({"set_fan": 1}));

    // The car falls silent. Waiting for it takes longer than its speed is trusted.
    assert_eq!(client.say("set the fan to 2")["tool_calls"][0]["code"], "not_confirmed");
    let refused = client.say("open the trunk");
    assert!(refused["outcome"] == "refused" && text(&refused["answer"]).contains("speed is not known"), "{refused}");
    let stale = client.say("is the trunk open?");
    assert!(
        stale["outcome"] == "failed" && text(&stale["tool_calls"][0]["reason"]).contains("not reported"),
        "{stale}"
    );
    assert!(client.get("/vehicle/state")["reported_at"].is_string());
    assert_eq!(poll(json!({"state": {"speed": 0, "trunk": false}})), json!([]), "an expired command is not handed out");
    assert_eq!(client.say("open the trunk")["outcome"], "needs_confirmation");
}

#[test]
fn a_car_of_another_tenant_or_id_gets_no_command_and_answers_none() {
    let home = Home::new();
    let server = home.serve_real_cars();
    let [own, twin, neighbour] = [("a", "van"), ("b", "van"), ("a", "bus")]
        .map(|(tenant, id)| home.client(&server, "chat,car", &["--tenant", tenant, "--vehicle", id]));
    own.ok("POST", "/car/poll", json!({"state": {"media.index": 0}}));
    assert_eq!(twin.send("POST", "/api/v1/car/poll", &json!({})).json()["code"], "vehicle_not_found");
    let _open = server.begin("/api/v1/chat", &own.key, &json!({"text": "next song"}));
    let id = own.ok("POST", "/car/poll", json!({"wait_ms": 20_000}))["commands"][0]["id"].take();
    let ack = json!({"id": id, "status": "done", "state": {"media.index": 1}});
    for stranger in [&twin, &neighbour] {
        assert_eq!(stranger.ok("POST", "/car/poll", json!({"state": {"media.index": 7}}))["commands"], json!([]));
        assert_eq!(stranger.send("POST", "/api/v1/car/ack", &ack).json()["code"], "command_not_found");
    }
    own.ok("POST", "/car/ack", ack);
    assert_eq!([&own, &twin].map(|car| car.get("/vehicle/state")["state"]["media.index"].take()), [1, 7]);
}

#[cfg(unix)]
fn terminate(server: &Server) {
    let kill = format!("kill {}", server.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[cfg(unix)]
#[test]
fn after_sigterm_only_cars_get_through_until_the_last_command_has_ended() {
    let home = Home::new();
    let mut server = home.serve_real_cars();
    let client = home.client(&server, ALL, &[]);
    client.ok("POST", "/car/poll", json!({"state": {"media.index": 0}}));
    let turn = server.begin("/api/v1/chat/stream", &client.key, &json!({"text": "next song"}));
    let id = client.ok("POST", "/car/poll", json!({"wait_ms": 20_000}))["commands"][0]["id"].take();
    terminate(&server);
    eventually(|| (server.get("/ready").json()["code"] == "stopping").then_some(()));
    client.ok("POST", "/car/ack", json!({"id": id, "status": "done", "state": {"media.index": 1}}));
    assert!(std::io::read_to_string(turn).unwrap().contains(r#""outcome":"done""#));
    assert!(server.child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn sigterm_lets_an_open_request_end() {
    use std::io::{Read, Write};

    let home = Home::new();
    let mut server = home.serve();
    let (address, body) = (server.url.trim_start_matches("http://").to_owned(), r#"{"text": "next song"}"#);
    let mut stream = std::net::TcpStream::connect(&address).unwrap();
    let head =
        "POST /api/v1/chat HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nExpect: 100-continue";
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    terminate(&server);
    eventually(|| std::net::TcpStream::connect(&address).err());
    stream.write_all(body.as_bytes()).unwrap();
    assert!(std::io::read_to_string(stream).unwrap().contains(r#""outcome":"done""#));
    assert!(server.child.wait().unwrap().success());
    assert_eq!(home.serve().get("/api/v1/stats").json()["turns"], 1);
}
