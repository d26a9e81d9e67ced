//! The pages, and the routes behind them.

use glovebox_history::evaluation_id;
use glovebox_knowledge::{Manuals, Upload};
use glovebox_store::{Store, Tenant};
use serde_json::{Value, json};

use crate::keyed::{each, text};
use crate::support::*;

#[test]
fn the_pages_and_all_that_they_name_are_served_without_a_key_under_a_strict_policy() {
    let home = Home::new();
    let server = home.serve();
    home.client(&server, "chat", &[]);
    for path in ["/", "/dashboard", "/dashboard/", "/docs", "/docs/"] {
        let page = server.get(path);
        assert_eq!((page.status, &*page.media_type), (200, "text/html"), "{path}");
        let policy = page.headers["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'; script-src 'self';") && !policy.contains("unsafe"), "{policy}");
        assert_eq!(page.headers["cache-control"], "no-cache");
        let assets: Vec<_> = page.body.split('"').filter_map(|part| part.strip_prefix("./assets/")).collect();
        assert!(assets.iter().any(|name| name.ends_with(".js")), "{}", page.body);
        for name in assets {
            let asset = server.get(&format!("/assets/{name}"));
            assert!(asset.status == 200 && asset.headers["cache-control"].to_str().unwrap().contains("immutable"));
        }
    }
}

#[test]
fn a_console_in_a_folder_is_served_and_nothing_beside_it() {
    let home = Home::new();
    assert!(home.run(&["serve", "--port", "0", "--console", "own"]).stderr.contains("no index.html"));
    std::fs::create_dir_all(home.0.path().join("own/assets")).unwrap();
    ["own/index.html", "own/assets/a.js", "own/b.js"].iter().for_each(|name| home.write(name, name));
    let server = Server::start(&mut home.command(&["serve", "--port", "0", "--json", "--console", "own"]));
    assert_eq!([server.get("/").body, server.get("/assets/a.js").body], ["own/index.html", "own/assets/a.js"]);
    for path in ["/assets/..%2Fb.js", "/assets/b.js", "/docs"] {
        assert_eq!(server.get(path).json()["code"], "not_found", "{path}");
    }
}

#[test]
fn stages_are_sent_only_when_asked_for_and_are_those_of_the_trace() {
    let home = Home::new();
    let server = home.serve();
    let stream = |query: &str| server.post(&format!("/api/v1/chat/stream{query}"), json!({"text": "fan to 3"})).body;
    let data = |body: &str, event: &str| -> Vec<Value> {
        let start = format!("event: {event}\ndata: ");
        body.split("\n\n").filter_map(|block| serde_json::from_str(block.strip_prefix(&start)?).ok()).collect()
    };
    assert!(!stream("").contains("event: stage"));
    let body = stream("?stages=true");
    let (stages, envelope) = (data(&body, "stage"), data(&body, "final").remove(0));
    assert_eq!([&stages[0]["name"], &stages[1]["name"]], ["plan", "tools"]);
    for stage in stages {
        assert_eq!(stage["ms"], envelope["trace"]["stages"][format!("{}_ms", text(&stage["name"]))]);
    }
}

#[test]
fn a_choice_of_the_envelope_answers_its_question() {
    let home = Home::new();
    let server = home.serve();
    let choice = server.say("Change the passenger temperature")["choices"][4].take();
    assert_eq!(choice["label"], "24 °C");
    let done = server.say(&text(&choice["text"]));
    let temperature = |zone: &str| &done["vehicle_state"][format!("climate.temperature.{zone}")];
    assert_eq!((temperature("passenger"), &done["choices"]), (&json!(24), &json!([])));
    assert_ne!(temperature("driver"), 24);
}

#[test]
fn each_version_keeps_its_report_its_pages_and_its_file() {
    let home = Home::new();
    let server = home.serve();
    let pixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
    server.ingest("rack.md", leaflet(30).as_bytes());
    let job = server.ingest("rack.md", format!("{}\n![rack](data:image/png;base64,{pixel})\n", leaflet(45)).as_bytes());
    let get = |rest: &str| server.get(&format!("/api/v1/documents/{}/{rest}", text(&job["document_id"])));

    assert_eq!(server.say(LEAFLET_QUESTION)["citations"][0]["version"], 2);
    let versions = get("versions").json()["versions"].take();
    assert_eq!((each(&versions, "version"), &versions[0]["report"]), (json!([2, 1]), &job["report"]));
    let page = get("pages/2").json();
    assert!(text(&page["text"]).starts_with("Load\nThe bike rack carries at most 45 kg."), "{page}");
    assert_eq!((&page["headings"], &page["format"], &page["pages"]), (&json!([0]), &json!("markdown"), &json!(2)));
    assert_eq!(server.get(&text(&page["figures"][0]["url"])).media_type, "image/png");
    assert_eq!(get("pages/1").json()["figures"], json!([]));
    assert_eq!(server.get(&text(&get("pages/2?version=1").json()["original_url"])).body, leaflet(30));
    for (rest, code) in [
        ("pages/3", "page_not_found"),
        ("pages/0", "page_not_found"),
        ("pages/x", "invalid_path"),
        ("original?version=3", "version_not_found"),
    ] {
        assert_eq!(get(rest).json()["code"], code);
    }
}

#[tokio::test]
async fn a_job_is_listed_while_it_is_open() {
    let home = Home::new();
    let server = home.serve();
    server.ingest("done.md", leaflet(30).as_bytes());
    // Submitted beside the server, so that nothing takes it up.
    let manuals = Manuals::new(Store::embedded(&home.0.path().join("data")).unwrap());
    let upload = Upload { name: "waiting.md".into(), bytes: leaflet(45).into(), ..Upload::default() };
    let job = manuals.submit(&Tenant::default(), upload).await.unwrap();
    assert_eq!(server.get("/api/v1/jobs").json(), json!({"jobs": [job]}));
}

#[test]
fn an_uploaded_web_page_is_only_ever_saved_whatever_its_name() {
    let home = Home::new();
    let server = home.serve();
    let job = server.ingest("手册 <b>.png", b"<html><body><h1>Rack</h1><p>It is black.</p><script>1</script>");
    let file = server.get(&format!("/api/v1/documents/{}/original", text(&job["document_id"])));
    assert_eq!(
        (&*file.media_type, &file.headers["x-content-type-options"]),
        ("application/octet-stream", &"nosniff".parse().unwrap())
    );
    assert_eq!(file.headers["content-disposition"], "attachment; filename*=UTF-8''%E6%89%8B%E5%86%8C%20%3Cb%3E.png");
}

#[test]
fn the_catalog_is_the_command_lines() {
    let home = Home::new();
    let catalog = home.serve().get("/api/v1/skills").json();
    assert_eq!(catalog, home.json(&["skills", "list"]));
    let trunk = catalog["skills"].as_array().unwrap().iter().find(|skill| skill["id"] == "trunk").unwrap();
    assert!(trunk["sensitive"] == true && text(&trunk["examples"]["zh"][0]).contains('箱'), "{trunk}");
}

fn topics(server: &Server) -> (Value, Value) {
    let list = server.get("/api/v1/unanswered").json();
    (list["topics"].as_array().unwrap().iter().map(|topic| each(&topic["wordings"], "text")).collect(), list)
}

#[test]
fn without_the_embedder_equal_wordings_are_ranked_and_what_is_answered_later_leaves_the_list() {
    let home = Home::new();
    let server = home.serve();
    let weather = "What is the weather like?";
    for (said, car) in
        [(LEAFLET_QUESTION, "a"), ("what is the WEATHER like", "a"), (weather, "eval-01"), (weather, &*evaluation_id())]
    {
        assert_eq!(server.post("/api/v1/chat", json!({"text": said, "vehicle_id": car})).json()["outcome"], "unknown");
    }
    let (texts, list) = topics(&server);
    assert_eq!(texts, json!([[weather], [LEAFLET_QUESTION]]));
    assert_eq!([each(&list["topics"], "turns"), each(&list["topics"], "vehicles")], [json!([2, 1]), json!([2, 1])]);
    assert!(list["by_meaning"] == false && text(&list["notes"][0]).starts_with("only equal wordings"), "{list}");

    server.ingest("rack.md", leaflet(45).as_bytes());
    assert_eq!(server.say(LEAFLET_QUESTION)["outcome"], "answered");
    assert_eq!(topics(&server).0, json!([[weather]]));
    for query in ["days=0", "min_similarity=50", "min_similarity=NaN"] {
        assert_eq!(server.get(&format!("/api/v1/unanswered?{query}")).status, 422, "{query}");
    }
}

#[test]
fn with_the_embedder_one_meaning_is_one_topic_in_both_languages() {
    let home = Home::new();
    let mut command = home.command(&["serve", "--port", "0", "--json"]);
    command.env_remove("GLOVEBOX_OFFLINE").env_remove("GLOVEBOX_MODELS");
    command.envs(std::env::var_os("GLOVEBOX_MODELS").map(|folder| ("GLOVEBOX_MODELS", folder)));
    let server = Server::start(&mut command);
    eventually(|| (server.get("/ready").status == 200).then_some(()));
    let [oil, engine, chinese, flight] = [
        "Which engine oil should I use?",
        "What kind of oil does the engine take?",
        "发动机用什么机油？",
        "Book me a flight to Oslo",
    ];
    for said in [flight, chinese, engine, oil] {
        assert_eq!(server.post("/api/v1/chat", json!({"text": said})).json()["outcome"], "unknown", "{said}");
    }
    let (texts, list) = topics(&server);
    assert_eq!((texts, &list["notes"]), (json!([[oil, engine, chinese], [flight]]), &json!([])));
}

#[test]
fn the_runs_of_eval_are_listed_with_their_failures() {
    let home = Home::new();
    home.write("own.csv", "text,state\nplease set the fan to 5,climate.fan=5\nplease set the fan to 4,climate.fan=2\n");
    let [first, second] = [(); 2].map(|()| home.json(&["eval", "own.csv"]));
    home.write("data/blobs/default/evaluations/runs/0.json", r#"{"format": 99}"#);
    let server = home.serve();
    let page = server.get("/api/v1/evaluations?limit=1").json();
    assert_eq!((each(&page["runs"], "id"), &page["runs"][0]["figures"]), (json!([second["id"]]), &second["figures"]));
    let page = server.get(&format!("/api/v1/evaluations?cursor={}", text(&page["next"]))).json();
    assert_eq!((each(&page["runs"], "id"), &page["next"]), (json!([first["id"]]), &Value::Null));
    assert_eq!(page["notes"], json!(["the run 0 needs a newer Glovebox"]));

    let run = server.get(&format!("/api/v1/evaluations/{}", text(&first["id"]))).json();
    assert_eq!((&run["passed"], each(&run["failures"], "said")), (&json!(1), json!([["please set the fan to 4"]])));
    assert_eq!(server.get("/api/v1/evaluations/..%2Fx").json()["code"], "evaluation_not_found");
}

#[test]
fn a_run_names_the_cases_that_flipped() {
    let home = Home::new();
    home.write("own.jsonl", r#"{"id": "load", "text": "How much can the bike rack carry?", "answer": "45 kg"}"#);
    let [first, second] = [45, 60].map(|kilograms| {
        home.write("rack.md", leaflet(kilograms));
        home.json(&["eval", "own.jsonl", "--manual", "rack.md"])
    });
    let server = home.serve();
    let runs = server.get("/api/v1/evaluations").json()["runs"].take();
    let after = "fails (answer): the answer lacks \"45 kg\"";
    let flipped = json!({"suite": "own", "id": "load", "is_worse": true, "before": "passes", "after": after});
    let flips = json!({"since": first["id"], "worse": 1, "better": 0, "cases": [flipped]});
    assert_eq!(each(&runs, "flips"), json!([flips, null]));
    assert_eq!(server.get(&format!("/api/v1/evaluations/{}", text(&second["id"]))).json()["flips"], flips);
}
