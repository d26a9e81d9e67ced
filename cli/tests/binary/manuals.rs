//! Reports, figures and addresses.

use std::io::{Read, Write};
use std::net::TcpListener;

use serde_json::json;

use crate::support::{Home, Server, run};

const PDF: &[u8] = include_bytes!("../../../shared/documents/tests/fixtures/leaflet.en.pdf");
const BOMB: &[u8] = include_bytes!("../../../shared/documents/tests/fixtures/bomb.docx");
const QUESTION: &str = "How do I change a wheel?";

#[test]
fn a_dry_run_prints_the_passages_and_stores_nothing() {
    let home = Home::new();
    home.write("leaflet", PDF);
    let printed = home.run(&["ingest", "--dry-run", "leaflet"]).stdout;
    assert!(printed.contains("[page 3] Fuses\nFuse: F60; Circuit: Socket 60; Rating: 10 A\n"), "{printed}");
    assert!(
        printed.contains("3 pages of pdf (3 read, 0 empty, 0 scanned), 62 passages, 1 table, 1 figure"),
        "{printed}"
    );
    let previewed = home.json(&["ingest", "--dry-run", "leaflet"])["files"][0]["report"].take();
    assert_eq!(home.run(&["ingest", "--dry-run", "absent"]).code, 1);
    assert!(!home.0.path().join("data").exists());

    let report = home.json(&["ingest", "leaflet"])["jobs"][0]["report"].take();
    for (name, value) in previewed.as_object().unwrap().iter().filter(|(name, _)| *name != "warnings") {
        assert_eq!(report[name], *value, "{name}");
    }
    assert!(home.json(&["docs", "list"])["documents"][0]["source"].as_str().unwrap().ends_with("leaflet"));
}

#[test]
fn a_cited_figure_is_served_while_its_manual_is_there() {
    let home = Home::new();
    let server = home.serve();
    assert_eq!(server.ingest("bomb.docx", BOMB)["error_code"], "too_complex");
    let id = server.ingest("leaflet", PDF)["document_id"].take();
    let (id, figure) = (id.as_str().unwrap(), server.say(QUESTION)["citations"][0]["figures"][0].take());
    let (url, name) = (figure["url"].as_str().unwrap(), figure["name"].as_str().unwrap());

    let next = format!("# Wheels\n\n{}", "The next version has no figure. ".repeat(100));
    assert_eq!(server.ingest("leaflet", next.as_bytes())["report"]["version"], 2);
    let served = server.send("HEAD", url, &[], b"");
    assert_eq!((served.status, served.media_type.as_str()), (200, "image/png"));
    home.json(&["docs", "figure", id, name]);
    assert!(std::fs::read(home.0.path().join(name)).unwrap().starts_with(b"\x89PNG"));
    for other in ["original", "..%2Foriginal", "000000000000000000000000.png"] {
        assert_eq!(server.get(&url.replace(name, other)).json()["code"], "figure_not_found", "{other}");
    }
    home.json(&["docs", "rm", id]);
    assert_eq!(server.get(url).status, 404);
}

fn submit_address(server: &Server, address: &str) -> serde_json::Value {
    let form = format!("--part\r\nContent-Disposition: form-data; name=\"url\"\r\n\r\n{address}\r\n--part--\r\n");
    let headers = [("content-type", "multipart/form-data; boundary=part")];
    server.send("POST", "/api/v1/ingest", &headers, form.as_bytes()).json()
}

#[test]
fn the_server_fetches_no_private_address() {
    let (home, site) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (server, port) = (home.serve(), site.local_addr().unwrap().port());
    for host in ["127.0.0.1", "localhost"] {
        let problem = submit_address(&server, &format!("http://{host}:{port}/manual.pdf"));
        assert_eq!([&problem["status"], &problem["code"]], [&json!(422), &json!("private_address")], "{host}");
    }
    site.set_nonblocking(true).unwrap();
    assert!(site.accept().is_err());
    assert_eq!(submit_address(&server, "manual.pdf")["code"], "bad_url");
}

#[test]
fn a_fetch_ends_at_its_limits() {
    for (reply, cause) in [
        ("302 Found\r\nLocation: /again\r\nContent-Length: 0", "too many redirects"),
        ("200 OK\r\nContent-Length: 300000000", "over 200 MiB"),
        ("200 OK\r\nContent-Length: 100", "cannot be fetched"),
        ("404 Not Found\r\nContent-Length: 0", "404"),
    ] {
        let (home, site) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
        let address = format!("http://{}/manual", site.local_addr().unwrap());
        std::thread::spawn(move || {
            for mut stream in site.incoming().flatten() {
                assert_ne!(stream.read(&mut [0; 4096]).unwrap(), 0);
                write!(stream, "HTTP/1.1 {reply}\r\nConnection: close\r\n\r\n").unwrap();
            }
        });
        let ran = run(home.command(&["ingest", "--dry-run", &address]).env("NO_PROXY", "127.0.0.1"), "");
        assert!(ran.code == 1 && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn a_question_takes_routes_and_shows_their_ranks() {
    let home = Home::new();
    home.write("leaflet.pdf", PDF);
    home.json(&["ingest", "leaflet.pdf"]);
    let ask =
        |routes| home.run(&["ask", "Which fuse is socket 7?", "--show-evidence", "--top-k", "2", "--routes", routes]);
    let ran = ask("bm25");
    assert_eq!(ran.stdout.matches(", dense -, rerank -").count(), 2, "{}", ran.stdout);
    assert!(ran.stderr.lines().all(|note| note.starts_with("note: dangers were")), "{}", ran.stderr);
    assert!(ran.stdout.contains("bm25 1, dense -") && ran.stdout.contains("dense 0 ms"), "{}", ran.stdout);
    assert!(ask("rerank").stderr.contains("must hold bm25 or dense"));
    assert_eq!(ask("magic").code, 2);
}

const TYRES: &str = "# Tyres\n\n| Tyre | Recommended pressure |\n|-|-|\n| Front | 2.3 bar |\n| Rear | 2.6 bar |\n\n# Jack\n\n\
                     The jack is under the floor.";

fn answer(server: &Server, text: &str) -> String {
    server.say(text)["answer"].as_str().unwrap().to_owned()
}

#[test]
fn a_follow_up_leans_on_the_last_answer_until_a_command() {
    let home = Home::new();
    let server = home.serve();
    server.ingest("car.md", TYRES.as_bytes());
    assert!(answer(&server, "What pressure is recommended for the front tyres?").contains("Tyres\nTyre: Front"));
    assert!(answer(&server, "And for the rear ones?").contains("Tyres\nTyre: Rear"));
    answer(&server, "Where is the jack?");
    let end = server.say("继续");
    assert_eq!([&end["answer"], &end["tool_calls"]], [&json!("手册这一节的内容就是这些。"), &json!([])]);
    assert_eq!(server.say("and open the sunroof")["route"], "task");
    server.say("cancel");
    assert_eq!(server.say("继续")["tool_calls"][0]["tool"], "set_playback");
}

#[test]
fn a_reading_to_be_judged_comes_with_the_manuals_figure() {
    let home = Home::new();
    let server = home.serve();
    server.ingest("car.md", TYRES.as_bytes());
    let low = json!({"tyre.pressure.rear_right": 1.7}).to_string();
    server.send("PATCH", "/api/v1/vehicle/state", &[crate::support::JSON], low.as_bytes());
    for text in ["Is my tyre pressure OK?", "are the rear tires too low", "胎压正常吗", "帮我看看现在的胎压够不够"]
    {
        let reply = server.say(text);
        let said = reply["answer"].as_str().unwrap();
        assert!(["1.7", "2.3 bar", "2.6 bar"].iter().all(|figure| said.contains(figure)), "{text}: {said}");
        assert_eq!([&reply["outcome"], &reply["citations"][0]["page"]], [&json!("done"), &json!(1)]);
    }
    for text in ["Is it OK to drive with low tyre pressure?", "What is the correct tyre pressure?"] {
        assert_eq!(server.say(text)["tool_calls"], json!([]), "{text}");
    }
    server.ingest("car.md", b"# Jack\n\nThe jack is under the floor.");
    let reply = server.say("Is my tyre pressure OK?");
    assert!(
        reply["outcome"] == "partial" && reply["answer"].as_str().unwrap().ends_with("no figure for it in the manual.")
    );
}
