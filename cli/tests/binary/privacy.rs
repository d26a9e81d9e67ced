//! Whose data a key reaches, and the export, the erasure and the wipe.

use serde_json::{Value, json};

use crate::keyed::*;
use crate::support::*;

const NONE: Value = Value::Null;

fn keep_three_things(client: &Client, word: &str) {
    for sentence in ["remember that my locker is WORD", "remind me to feed WORD", "create a WORD mode: volume 5"] {
        let request = json!({"text": sentence.replace("WORD", word), "user_id": "ann"});
        assert_eq!(client.ok("POST", "/chat", request)["outcome"], "done", "{sentence}");
    }
}

/// For each way to Ann's memories, reminders and scenes, whether it shows this word.
fn ways_to(client: &Client, word: &str) -> [bool; 5] {
    let say = |text| client.ok("POST", "/chat", json!({"text": text, "user_id": "ann"}))["answer"].take();
    let [memories, reminders] = ["/memories", "/reminders"].map(|path| client.get(&format!("{path}?user_id=ann")));
    let replies =
        [memories, reminders, say("what do you know about me?"), say("list my reminders"), say("list my scenes")];
    replies.map(|reply| reply.to_string().contains(word))
}

#[test]
fn a_bound_key_reaches_only_the_users_that_are_linked_to_its_car() {
    let home = Home::new();
    let server = home.serve();
    let app = home.client(&server, ALL, &[]);
    let [van, bus] = ["van", "bus"].map(|id| home.client(&server, ALL, &["--vehicle", id]));
    keep_three_things(&app, "quokka");
    keep_three_things(&van, "numbat");
    assert_eq!(
        [ways_to(&van, "quokka"), ways_to(&bus, "numbat"), ways_to(&van, "numbat")],
        [[false; 5], [false; 5], [true; 5]]
    );
    assert_eq!(bus.ok("DELETE", "/memories?user_id=ann", NONE)["forgotten"], 0);
    assert_eq!(bus.send("DELETE", "/api/v1/reminders/1?user_id=ann", &NONE).status, 404);
    for (method, path) in
        [("PUT", "users/ann/vehicles/van"), ("GET", "users/ann/export"), ("POST", "vehicles/van/wipe")]
    {
        assert_eq!(van.send(method, &format!("/api/v1/{path}"), &NONE).json()["code"], "wrong_vehicle", "{path}");
    }

    let due = app.send("POST", "/api/v1/reminders?user_id=ann", &json!({"text": "wombat", "when": "in 1 second"}));
    assert_eq!(due.status, 201, "{}", due.body);
    assert_eq!(app.ok("PUT", "/users/ann/vehicles/van", NONE), json!({"linked_vehicles": ["van"]}));
    assert!(van.get("/notices?user_id=ann&wait_ms=20000").to_string().contains("wombat"));
    assert_eq!(bus.get("/notices?user_id=ann")["notices"], json!([]));
    // The later of the two lockers counts.
    assert_eq!([ways_to(&van, "quokka"), ways_to(&app, "numbat")], [[false, true, false, true, true], [true; 5]]);

    home.json(&["backup", "linked"]);
    assert_eq!(home.json(&["users", "unlink", "ann", "van"])["linked_vehicles"], json!([]));
    home.json(&["restore", "linked", "--force"]);
    assert_eq!(ways_to(&van, "numbat"), [false; 5]);
    for event in ["linked", "unlinked"] {
        assert_eq!(each(&app.get(&format!("/audit?event={event}"))["entries"], "vehicle_id"), json!(["van"]));
    }
}

#[test]
fn an_export_has_all_of_one_user_and_nothing_of_another() {
    let home = Home::new();
    let server = home.serve();
    let (app, van) = (home.client(&server, ALL, &[]), home.client(&server, ALL, &["--vehicle", "van"]));
    app.ok("POST", "/chat", json!({"text": "navigate to Wombat Road", "user_id": "bob"}));
    let id = app.say("navigate to Elm Street")["trace_id"].take();
    app.ok("POST", "/feedback", json!({"trace_id": id, "vote": "down", "comment": "too slow"}));
    keep_three_things(&app, "quokka");
    keep_three_things(&van, "numbat");

    let export = app.get("/users/ann/export");
    assert_eq!(
        (export["turns"].as_array().unwrap().len(), &export["turns"][0]["text"]),
        (7, &json!("navigate to Elm Street"))
    );
    assert_eq!(each(&export["feedback"], "comment"), json!(["too slow"]));
    assert_eq!(export["audit"][0]["arguments"], json!({"value": "Elm Street"}));
    for (kept, word) in [(&export["kept"], "quokka"), (&export["kept_as_guest"]["van"], "numbat")] {
        let found = json!([kept["memories"][0]["value"], kept["reminders"][0]["text"], kept["scenes"][0]["name"]]);
        assert_eq!(found, json!([word, format!("feed {word}"), format!("{word} mode")]));
    }
    assert!(!export.to_string().contains("Wombat"), "{export}");
    assert_eq!(home.json(&["users", "export", "ann"])["kept"], export["kept"]);
    assert_eq!(each(&app.get("/audit?event=exported&user_id=ann")["entries"], "key_id"), json!([null, app.id]));

    assert_eq!(home.json(&["users", "erase", "ann"])["turns"], 7);
    assert!(!home.holds("quokka") && !home.holds("numbat") && !home.holds("Elm Street") && home.holds("Wombat"));
}

#[test]
fn a_wiped_car_has_nothing_of_its_users_and_a_restore_brings_nothing_back() {
    let home = Home::new();
    let server = home.serve();
    let (app, van) = (home.client(&server, ALL, &[]), home.client(&server, ALL, &["--vehicle", "van"]));
    van.ok("PATCH", "/vehicle/state", json!({"profile": "premium", "position.latitude": 12.34567}));
    keep_three_things(&van, "numbat");
    keep_three_things(&app, "quokka");
    for text in ["set my home address to 1 Wombat Road", "remember that the gate code is echidna", "call Dingo"] {
        assert_eq!(van.ok("POST", "/chat", json!({"text": text}))["outcome"], "done");
    }
    van.tool("set_trunk", json!({"value": true}));
    app.ok("PUT", "/users/bob/vehicles/van", NONE);
    home.json(&["backup", "copy"]);

    let wipe = app.ok("POST", "/vehicles/van/wipe", NONE);
    assert_eq!((&wipe["turns"], &wipe["keys"]), (&json!(6), &json!([van.id])));
    let new_car = app.ok("PATCH", "/vehicle/state?vehicle_id=new", json!({"profile": "premium"}))["state"].take();
    for is_restored in [false, true] {
        if is_restored {
            assert_eq!(home.json(&["restore", "copy", "--force"])["erasures"], 1);
        }
        for word in ["numbat", "Wombat", "echidna", "Dingo", "12.34567", "bob\""] {
            assert!(!home.holds(word), "{word} is still in a file. Restored: {is_restored}");
        }
        let car = van.get("/vehicle/state");
        assert_eq!((&car["state"], &car["call_counts"]), (&new_car, &json!({})));
        assert_eq!(app.get("/approvals")["approvals"], json!([]));
        assert_eq!(each(&app.get("/audit?event=wiped")["entries"], "key_id"), json!([app.id]));
        assert_eq!(ways_to(&app, "quokka"), [true; 5]);
    }
    assert_eq!(app.get("/users/bob/export")["linked_vehicles"], json!([]));
    assert_eq!(home.json(&["vehicles", "wipe", "default"])["keys"], json!([]));
}

#[test]
fn a_restore_revives_no_erased_user_and_keeps_one_who_came_back() {
    let home = Home::new();
    let server = home.serve();
    let app = home.client(&server, ALL, &[]);
    keep_three_things(&app, "quokka");
    app.say("navigate to Numbat Lane");
    app.ok("POST", "/chat", json!({"text": "next song", "user_id": "bob"}));
    app.send("POST", "/api/v1/reminders?user_id=wombat", &json!({"text": "echidna"}));
    home.json(&["backup", "before"]);
    for user in ["ann", "wombat"] {
        app.ok("DELETE", &format!("/users/{user}"), NONE);
    }
    keep_three_things(&app, "dingo");
    home.json(&["backup", "after"]);

    assert_eq!(home.json(&["restore", "before", "--force"])["erasures"], 2);
    assert_eq!(each(&app.get("/traces")["traces"], "user_id"), json!(["bob"]));
    for word in ["quokka", "Numbat", "wombat", "echidna"] {
        assert!(!home.holds(word), "{word} is back");
    }
    assert_eq!(home.json(&["restore", "after", "--force"])["erasures"], 0);
    assert_eq!(ways_to(&app, "dingo"), [true; 5]);
}

#[test]
fn a_real_car_that_was_off_is_told_to_drop_what_was_erased() {
    let home = Home::new();
    let server = home.serve_real_cars();
    let client = home.client(&server, ALL, &[]);
    let report = |destination: Value| {
        let state = json!({"speed": 0, "nav.active": !destination.is_null(), "nav.destination": destination});
        client.ok("POST", "/car/poll", json!({"state": state}))["commands"].take()
    };
    let obey = |command: &Value| {
        client.ok("POST", "/car/ack", json!({"id": command["id"], "status": "done", "state": command["set"]}))
    };
    let navigate = |user_id: &str| {
        std::thread::scope(|scope| {
            let request = json!({"text": "navigate to Quokka Street", "user_id": user_id});
            let turn = scope.spawn(|| client.ok("POST", "/chat", request));
            obey(&client.ok("POST", "/car/poll", json!({"wait_ms": 20_000}))["commands"][0]);
            assert_eq!(turn.join().unwrap()["vehicle_state"]["nav.destination"], "Quokka Street");
        });
    };
    let destination = || client.get("/vehicle/state")["state"]["nav.destination"].take();
    report(NONE);
    navigate("ann");
    home.json(&["users", "erase", "ann"]);
    assert_eq!(destination(), NONE);

    let commands = report("Quokka Street".into());
    assert_eq!(each(&commands, "set"), json!([{"nav.destination": null, "nav.active": false}]));
    assert_eq!((destination(), home.holds("Quokka")), (NONE, false));
    obey(&commands[0]);
    assert_eq!(report(NONE), json!([]));
    assert_eq!(each(&client.get("/audit?tool=clear_erased")["entries"], "event"), json!(["run", "sent"]));
    navigate("bob");
    assert_eq!((report("Quokka Street".into()), destination()), (json!([]), json!("Quokka Street")));

    client.ok("POST", "/vehicles/default/wipe", NONE);
    assert_eq!((report("Quokka Street".into())[0]["set"]["nav.active"].take(), destination()), (json!(false), NONE));
}

#[test]
fn a_session_stays_in_its_car_after_an_erasure_and_a_wipe() {
    let home = Home::new();
    let server = home.serve();
    let (app, bus) = (home.client(&server, ALL, &[]), home.client(&server, ALL, &["--vehicle", "bus"]));
    app.ok("POST", "/chat", json!({"text": "volume 5", "session_id": "s", "user_id": "ann", "vehicle_id": "van"}));
    for (method, path, volume) in [("DELETE", "/users/ann", 7), ("POST", "/vehicles/van/wipe", 9)] {
        app.ok(method, path, NONE);
        assert_eq!(bus.send("POST", "/api/v1/chat", &json!({"text": "mute", "session_id": "s"})).status, 403);
        assert!(!text(&app.say("say that again")["answer"]).contains("olume"));
        app.say(&format!("volume {volume}"));
        assert_eq!(app.get("/vehicle/state?vehicle_id=van")["state"]["media.volume"], volume);
    }
}

#[test]
fn a_guest_does_not_hear_again_what_the_user_was_told() {
    let home = Home::new();
    let server = home.serve();
    let (app, car) = (home.client(&server, ALL, &[]), home.client(&server, ALL, &["--vehicle", "default"]));
    let hears = |client: &Client, sentence| text(&client.say(sentence)["answer"]).contains("quokka");
    app.say("remember that my locker is quokka");
    assert!(hears(&app, "what do you know about me?") && !hears(&car, "say that again"));
    app.ok("PUT", "/users/ann/vehicles/default", NONE);
    assert!(hears(&app, "what do you know about me?") && hears(&car, "say that again"));
    app.ok("DELETE", "/users/ann/vehicles/default", NONE);
    assert!(!hears(&car, "say that again"));
}

#[test]
fn a_user_who_was_linked_since_the_backup_keeps_what_was_the_guests() {
    let home = Home::new();
    let server = home.serve();
    let (app, van) = (home.client(&server, ALL, &[]), home.client(&server, ALL, &["--vehicle", "van"]));
    keep_three_things(&van, "numbat");
    home.json(&["backup", "guest"]);
    home.json(&["users", "link", "ann", "van"]);
    home.json(&["restore", "guest", "--force"]);
    assert_eq!([ways_to(&van, "numbat"), ways_to(&app, "numbat")], [[true; 5]; 2]);
}

/// `fixtures/README.md` says who did what in it.
#[test]
fn the_first_releases_users_keep_their_own_and_hear_nothing_of_others() {
    let fixture = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-3-users");
    for is_restored in [false, true] {
        let home = Home::new();
        if is_restored {
            home.json(&["restore", fixture.to_str().unwrap()]);
        } else {
            std::fs::create_dir(home.0.path().join("data")).unwrap();
            home.write("data/glovebox.db", std::fs::read(fixture.join("glovebox.db")).unwrap());
        }
        let server = home.serve();
        let (app, van) = (home.client(&server, ALL, &[]), home.client(&server, ALL, &["--vehicle", "van"]));
        let texts = |id: &str| {
            let car = app.get(&format!("/vehicle/state?vehicle_id={id}"))["state"].take();
            json!([car["nav.home"], car["nav.work"], car["nav.destination"], car["nav.waypoints"], car["phone.call"]])
        };
        assert_eq!(texts("van"), json!([null, "9 Dock Road", null, [], null]));
        assert_eq!(texts("bus"), json!([null, null, null, ["the bakery"], "Dad"]));
        for (user_id, address) in [("ann", json!("1 Ann Street")), ("bob", json!("2 Bob Road"))] {
            let turn = van.ok("POST", "/chat", json!({"text": "take me home", "user_id": user_id}));
            assert_eq!(turn["vehicle_state"]["nav.destination"], address);
        }
        assert_eq!(each(&van.get("/reminders?user_id=ann")["reminders"], "text"), json!(["send the report"]));

        // It happens once: later guests stay guests.
        van.ok("POST", "/chat", json!({"text": "volume 5", "user_id": "dee"}));
        app.ok("DELETE", "/users/ann/vehicles/van", NONE);
        home.json(&["upgrade"]);
        let links = ["ann", "bob", "dee"].map(|id| app.get(&format!("/users/{id}/export"))["linked_vehicles"].take());
        assert_eq!(json!(links), json!([[], ["van"], []]));
    }
}
