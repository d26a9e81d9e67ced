//! Clients that take too much, against a server under caps on memory, open files and time.
#![cfg(target_os = "linux")]

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::keyed::text;
use crate::support::*;

const MIB: usize = 1 << 20;
/// For any one read or write. The server gives a client that does not read 30 s.
const PATIENCE: Duration = Duration::from_secs(120);
const FORM: &str = "Content-Type: multipart/form-data; boundary=p";

/// 3 GB of address space, 1,024 open files and five minutes of CPU.
fn capped(home: &Home) -> Server {
    rlimit::increase_nofile_limit(4_096).unwrap();
    home.serve_under(&["prlimit", "--as=3000000000", "--nofile=1024", "--cpu=300"])
}

fn memory_mib(server: &Server, field: &str) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap() >> 10
}

/// Runs `load`, and checks how far it raised the server's resident memory at its peak.
fn check_growth<T>(server: &Server, what: &str, max_mib: usize, load: impl FnOnce() -> T) -> T {
    std::fs::write(format!("/proc/{}/clear_refs", server.child.id()), "5").unwrap();
    let before = memory_mib(server, "VmRSS");
    let result = load();
    let peak = memory_mib(server, "VmHWM");
    println!("{what}: from {before} MiB to a peak of {peak} MiB");
    assert!(peak <= before + max_mib);
    result
}

fn connect(server: &Server, sent: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_write_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(sent.as_bytes()).unwrap();
    stream
}

fn get(server: &Server, path: &str) -> TcpStream {
    connect(server, &format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n"))
}

fn status(mut stream: &TcpStream) -> u16 {
    let mut line = [0; 12];
    stream.read_exact(&mut line).unwrap();
    str::from_utf8(&line[9..]).unwrap().parse().unwrap()
}

/// Posts a form with `mebibytes` of zeros after `start`. The server may refuse it before it has all.
fn post_form(server: &Server, start: &str, mebibytes: usize) -> u16 {
    let (zeros, end) = (vec![0; MIB], "\r\n--p--\r\n");
    let length = start.len() + mebibytes * MIB + end.len();
    let head = format!("POST /api/v1/ingest HTTP/1.1\r\nHost: localhost\r\n{FORM}\r\nContent-Length: {length}");
    let mut stream = connect(server, &format!("{head}\r\n\r\n{start}"));
    let _ = std::iter::repeat_n(&zeros[..], mebibytes).chain([end.as_bytes()]).try_for_each(|it| stream.write_all(it));
    status(&stream)
}

fn check_a_turn_is_served(server: &Server) {
    let began = Instant::now();
    assert_eq!(server.say("next song")["outcome"], "done");
    println!("a turn meanwhile: {} ms", began.elapsed().as_millis());
    assert!(began.elapsed() < Duration::from_secs(10));
}

fn open_files(server: &Server) -> usize {
    std::fs::read_dir(format!("/proc/{}/fd", server.child.id())).unwrap().count()
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn clients_that_never_read_an_original_hold_little_memory_and_are_cut_off() {
    let home = Home::new();
    let file = format!("<html><h1>Bike rack</h1><p>The rack is black.</p><!--{}--></html>", "x".repeat(31 * MIB));
    home.write("rack.html", &file);
    let id = text(&home.json(&["ingest", "rack.html"])["jobs"][0]["document_id"]);
    let (server, path) = (capped(&home), format!("/api/v1/documents/{id}/original"));
    check_a_turn_is_served(&server);
    let (files, began) = (open_files(&server), Instant::now());

    let (_unread, statuses) = check_growth(&server, "100 unread downloads of 31 MiB", 64, || {
        let streams: Vec<_> = (0..100).map(|_| get(&server, &path)).collect();
        let statuses: Vec<_> = streams.iter().map(status).collect();
        check_a_turn_is_served(&server);
        while open_files(&server) > files + 5 {
            assert!(began.elapsed() < PATIENCE, "they were never cut off");
            std::thread::sleep(Duration::from_millis(200));
        }
        (streams, statuses)
    });
    println!("all were cut off after {} s", began.elapsed().as_secs());
    assert_eq!([200, 503].map(|wanted| statuses.iter().filter(|status| **status == wanted).count()), [64, 36]);

    let mut whole = Vec::new();
    let request = format!("GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    connect(&server, &request).read_to_end(&mut whole).unwrap();
    assert!(whole.starts_with(b"HTTP/1.1 200") && whole.ends_with(file.as_bytes()));
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn large_replies_that_nobody_reads_are_bounded_together() {
    let home = Home::new();
    // A PNG of one pixel, with zeros after its end up to nearly the largest figure.
    let pixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJgggAA";
    home.write("rack.md", format!("{}\n![rack](data:image/png;base64,{pixel}{})\n", leaflet(45), "A".repeat(5 * MIB)));
    home.json(&["ingest", "rack.md"]);
    let server = capped(&home);
    let path =
        text(&server.post("/api/v1/retrieve", json!({"query": "rack load"})).json()["pack"][0]["figures"][0]["url"]);

    let unread = check_growth(&server, "100 unread figures of 3.75 MiB", 128, || {
        let streams = (0..100).map(|_| get(&server, &path));
        streams.map(|stream| (status(&stream), stream)).collect::<Vec<_>>()
    });
    assert_eq!((unread[0].0, unread[99].0), (200, 503));
    check_a_turn_is_served(&server);
    drop(unread);
    eventually(|| (status(&get(&server, &path)) == 200).then_some(()));
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn large_uploads_wait_on_disk() {
    let home = Home::new();
    let server = capped(&home);
    let at_once = |start: &str| {
        std::thread::scope(|scope| {
            let clients = [(); 16].map(|()| scope.spawn(|| post_form(&server, start, 80)));
            check_a_turn_is_served(&server);
            clients.map(|client| client.join().unwrap())
        })
    };
    let field = |rest: &str| format!("--p\r\nContent-Disposition: form-data; name={rest}\r\n\r\n%PDF-1.7\n");
    check_growth(&server, "16 forms of 80 MiB that hold no file", 64, || {
        assert_eq!(at_once(&field("model")), [422; 16]);
        assert_eq!(at_once("--p\r\nA header without an end: "), [400; 16]);
    });
    // Room for the files that are being stored, and for the two that are being read.
    check_growth(&server, "16 uploads of 80 MiB", 600, || {
        assert_eq!(at_once(&field("file; filename=big.pdf")), [202; 16]);
        eventually(|| (server.get("/api/v1/jobs").json()["jobs"] == json!([])).then_some(()));
    });
    assert_eq!(server.ingest("rack.md", leaflet(45).as_bytes())["status"], "done");
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn more_listeners_than_open_files_stop_no_turn() {
    let home = Home::new();
    let server = capped(&home);
    check_a_turn_is_served(&server);
    let streams = check_growth(&server, "1,100 notice streams", 128, || {
        let streams: Vec<_> =
            (0..1_100).map(|n| get(&server, &format!("/api/v1/notices/stream?vehicle_id={n}"))).collect();
        check_a_turn_is_served(&server);
        streams
    });
    let statuses: Vec<_> = streams.iter().map(status).collect();
    assert_eq!([200, 503].map(|wanted| statuses.iter().filter(|status| **status == wanted).count()), [256, 844]);
    assert_eq!(server.get("/api/v1/notices").headers["retry-after"], "1");
    assert_eq!(server.ingest("rack.md", leaflet(45).as_bytes())["status"], "done");
    drop(streams);
    eventually(|| (server.get("/api/v1/notices").status == 200).then_some(()));
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn more_silent_connections_than_open_files_stop_no_turn() {
    let home = Home::new();
    let server = capped(&home);
    let began = Instant::now();
    let _silent: Vec<_> = (0..1_100).map(|n| connect(&server, ["", "GET /hea"][n % 2])).collect();
    check_a_turn_is_served(&server);
    assert!(began.elapsed() < Duration::from_secs(15), "they left only at their own time limit");
}

#[test]
fn a_low_soft_limit_on_open_files_is_raised() {
    let home = Home::new();
    let server = home.serve_under(&["prlimit", "--nofile=256:1024"]);
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", server.child.id())).unwrap();
    let files = limits.lines().find_map(|line| line.strip_prefix("Max open files")).unwrap();
    assert_eq!(files.split_whitespace().next(), Some("1024"));
}
