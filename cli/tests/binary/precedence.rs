//! What a sentence is taken for, of several things. Each file of `tests/conversations/` holds many conversations,
//! parted by blank lines. Each conversation has its own session, car and users.
//!
//! | Line | Meaning |
//! |---|---|
//! | `TEXT => OUTCOME [SKILL] [URGENCY] [recall] [manual] [SIGNAL=JSON ...]` | a turn, and every signal that it changes |
//! | `says TEXT` | the last answer holds this |
//! | `given SIGNAL=JSON` | sets a signal |
//! | `seat NAME`, `user NAME` | who speaks from now on |
//!
//! `recall` means that the trained reader or the classifier of dangers decided, and `manual` that the manuals were
//! searched. The outcome `any` is for a search whose result does not matter.

use glovebox_scripted::atlas::Atlas;
use serde_json::{Value, json};

use crate::support::{Home, JSON, Server, eventually};

#[test]
fn without_outside_services() {
    let files = [
        include_str!("../conversations/dangers.txt"),
        include_str!("../conversations/answers.txt"),
        include_str!("../conversations/errands.txt"),
        include_str!("../conversations/questions.txt"),
    ];
    check(&files.join("\n"), None);
}

#[test]
fn with_a_reader_that_only_asks() {
    let home = Home::new();
    home.json(&["skills", "export", "careful"]);
    home.write("careful/language/calibration.yaml", "{act_from: 2, ask_from: 0.4}");
    check_in(&home, &["--skills", "careful"], include_str!("../conversations/guesses.txt"), None);
}

#[test]
fn with_places_and_a_service_desk() {
    let atlas = Atlas::start();
    let mut services = atlas.services(&["nominatim", "osrm", "open_meteo"]);
    // No conversation gets as far as filing a ticket, so the desk need not answer.
    services["desk"] = json!({"url": format!("{}/desk", atlas.url)});
    check(include_str!("../conversations/services.txt"), Some(services));
}

#[track_caller]
fn check(conversations: &str, services: Option<Value>) {
    check_in(&Home::new(), &[], conversations, services);
}

#[track_caller]
fn check_in(home: &Home, flags: &[&str], conversations: &str, services: Option<Value>) {
    let mut command = home.command(&[&["serve", "--port", "0", "--json"], flags].concat());
    command.env_remove("GLOVEBOX_OFFLINE").env_remove("GLOVEBOX_MODELS");
    command.envs(std::env::var_os("GLOVEBOX_MODELS").map(|folder| ("GLOVEBOX_MODELS", folder)));
    command.envs(services.map(|services| ("GLOVEBOX_SERVICES", services.to_string())));
    let server = Server::start(&mut command);
    eventually(|| (server.get("/ready").status == 200).then_some(()));
    // Loads the embedder. The classifier of dangers would wait only briefly for it, and then judge by words.
    server.say("What pressure should the tyres have?");

    let failures: Vec<_> = conversations
        .split("\n\n")
        .enumerate()
        .filter_map(|(number, conversation)| play(&server, &format!("c{number}"), conversation).err())
        .collect();
    assert!(failures.is_empty(), "{} failed:\n\n{}", failures.len(), failures.join("\n\n"));
}

/// Stops at the first line that does not hold.
fn play(server: &Server, id: &str, conversation: &str) -> Result<(), String> {
    let state_path = format!("/api/v1/vehicle/state?vehicle_id={id}");
    let mut state = server.get(&state_path).json()["state"].take();
    let mut request = json!({"session_id": id, "vehicle_id": id, "routes": ["bm25"], "region": "GB"});
    let mut answer = String::new();
    for line in conversation.lines().filter(|line| !line.starts_with('#')) {
        if let Some((text, expected)) = line.split_once(" => ") {
            request["text"] = json!(text);
            let reply = server.post("/api/v1/chat", request.clone());
            assert_eq!(reply.status, 200, "{text}: {}", reply.body);
            let mut envelope = reply.json();
            answer = envelope["answer"].as_str().unwrap().to_owned();
            if expected.starts_with("any ") {
                envelope["outcome"] = json!("any");
            }
            let found = summary(&envelope, &state);
            if found != expected {
                return Err(format!("{conversation}\n    got: {text} => {found}\n    {answer}"));
            }
            state = envelope["vehicle_state"].take();
            continue;
        }
        match line.split_once(' ') {
            Some(("says", part)) if answer.contains(part) => {}
            Some(("seat", seat)) => request["seat"] = json!(seat),
            Some(("user", name)) => request["user_id"] = json!(format!("{name}-{id}")),
            Some(("given", setting)) => {
                let (signal, value) = setting.split_once('=').unwrap();
                let body = format!("{{\"{signal}\": {value}}}");
                state = server.send("PATCH", &state_path, &[JSON], body.as_bytes()).json()["state"].take();
            }
            _ => return Err(format!("{conversation}\n    `{line}` does not hold of: {answer}")),
        }
    }
    Ok(())
}

/// A turn as it is written after the `=>`.
fn summary(envelope: &Value, state_before: &Value) -> String {
    let trace = &envelope["trace"];
    let words = [
        envelope["outcome"].as_str(),
        envelope["skill"].as_str(),
        envelope["urgency"].as_str(),
        trace["tier"].as_str().filter(|tier| *tier != "grammar"),
        trace["retrieval"].is_object().then_some("manual"),
    ];
    let mut changes: Vec<_> = envelope["vehicle_state"].as_object().unwrap().iter().collect();
    changes.retain(|(signal, value)| state_before[signal.as_str()] != **value);
    changes.sort_by_key(|(signal, _)| signal.as_str());
    let changes = changes.into_iter().map(|(signal, value)| format!("{signal}={value}"));
    words.into_iter().flatten().map(String::from).chain(changes).collect::<Vec<_>>().join(" ")
}
