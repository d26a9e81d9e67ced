use std::io::{BufRead, BufReader, Read};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use super::*;
use crate::Model;

const PIN: PinnedFile =
    PinnedFile { name: "file", bytes: 11, sha256: "b94d27b9934d3e08a52e52d7da7dabfac484efe37a5380ee9088f7ace2efcde9" };
const CONTENT: &str = "hello world";
const WHOLE: &str = "200 OK\r\nContent-Length: 11\r\n\r\nhello world";
const CUT_OFF: &str = "200 OK\r\nContent-Length: 11\r\n\r\nhello";
const REST: &str = "206 Partial Content\r\nContent-Range: bytes 5-10/11\r\nContent-Length: 6\r\n\r\n world";
const NOT_FOUND: &str = "404 Not Found\r\nContent-Length: 0\r\n\r\n";
/// Keeps the connection open and says nothing.
const SILENCE: &str = "";

struct Outcome {
    error: Option<String>,
    /// What is left on disk.
    file: Option<String>,
    /// The `Range` header of each request.
    ranges: Vec<String>,
}

/// Downloads on top of the bytes `have`, from a server that gives `replies` in turn.
fn download(have: &str, replies: &'static [&'static str]) -> Outcome {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let endpoint = format!("http://user:secret@{}", listener.local_addr().unwrap());
    let ranges = Arc::new(Mutex::new(Vec::new()));
    let heard = ranges.clone();
    std::thread::spawn(move || {
        for &reply in replies {
            let (mut stream, _) = listener.accept().unwrap();
            let head: Vec<_> =
                BufReader::new(&stream).lines().map(|line| line.unwrap()).take_while(|line| !line.is_empty()).collect();
            let range = head.iter().find_map(|line| line.strip_prefix("range: "));
            heard.lock().unwrap().push(range.unwrap_or("all").to_owned());
            if reply == SILENCE {
                let _ = stream.read(&mut [0]);
                continue;
            }
            let reply = reply.replacen("\r\n", "\r\nConnection: close\r\n", 1);
            stream.write_all(format!("HTTP/1.1 {reply}").as_bytes()).unwrap();
        }
    });

    let folder = tempfile::tempdir().unwrap();
    let part = folder.path().join("part");
    if !have.is_empty() {
        fs::write(&part, have).unwrap();
    }
    let mut hub = Hub::new(&endpoint);
    if replies == [SILENCE] {
        hub.downloader.read_timeout = Duration::from_millis(50);
    }
    let result = hub.download(Model::Embedder.source(), &PIN, &part, &|_, _| ());
    let ranges = ranges.lock().unwrap().clone();
    Outcome { error: result.err().map(|error| error.to_string()), file: fs::read_to_string(part).ok(), ranges }
}

#[track_caller]
fn succeeds(have: &str, replies: &'static [&'static str], ranges: &[&str]) {
    let outcome = download(have, replies);
    assert_eq!(outcome.error, None);
    assert_eq!(outcome.file.as_deref(), Some(CONTENT));
    assert_eq!(outcome.ranges, ranges);
}

#[track_caller]
fn fails(have: &str, replies: &'static [&'static str], cause: &str, left: Option<&str>) {
    let outcome = download(have, replies);
    let error = outcome.error.unwrap();
    assert!(error.starts_with("could not download http://127.0.0.1:") && error.contains(cause), "{error}");
    assert!(!error.contains("secret"), "{error}");
    assert_eq!(outcome.file.as_deref(), left);
}

#[test]
fn asks_only_for_what_is_missing() {
    succeeds("", &[WHOLE], &["all"]);
    succeeds("hello", &[REST], &["bytes=5-"]);
    succeeds(CONTENT, &[], &[]);
}

#[test]
fn keeps_the_range_across_a_redirect() {
    succeeds("hello", &["302 Found\r\nLocation: /cdn\r\nContent-Length: 0\r\n\r\n", REST], &["bytes=5-", "bytes=5-"]);
}

#[test]
fn starts_over_when_the_server_ignores_the_range() {
    succeeds("hello", &[WHOLE], &["bytes=5-"]);
}

#[test]
fn resumes_after_a_cut_off() {
    succeeds("", &[CUT_OFF, REST], &["all", "bytes=5-"]);
    succeeds("", &["200 OK\r\n\r\nhello", REST], &["all", "bytes=5-"]);
}

#[test]
fn starts_over_when_the_kept_bytes_were_wrong() {
    succeeds("jello", &[REST, WHOLE], &["bytes=5-", "all"]);
    succeeds("hello world and more", &[WHOLE], &["all"]);
}

#[test]
fn gives_up_when_a_try_gets_no_further() {
    fails("", &[CUT_OFF, CUT_OFF], "broke off at 5 of 11", Some("hello"));
    fails("hello", &[SILENCE], "did not answer in time", Some("hello"));
}

#[test]
fn discards_a_file_with_the_wrong_sum() {
    fails("", &["200 OK\r\nContent-Length: 11\r\n\r\njello world"], "SHA-256", None);
}

#[test]
fn a_wrong_answer_leaves_the_kept_bytes_alone() {
    fails("hello", &[NOT_FOUND], "404", Some("hello"));
    fails("hello", &["200 OK\r\nContent-Length: 6\r\n\r\nlog in"], "offers 6 bytes", Some("hello"));
    fails("hel", &[REST], "another range", Some("hel"));
}
