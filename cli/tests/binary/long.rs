use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::json;

use crate::support::*;

#[test]
#[ignore = "long: .ci/long runs it"]
fn a_turn_killed_at_any_moment_and_retried_runs_exactly_once() {
    const ROUNDS: u64 = 60;
    let home = Home::new();
    let survivor = home.serve();
    for round in 0..ROUNDS {
        let doomed = home.serve();
        let (key, body) =
            (round.to_string(), json!({"text": "next song and turn on the HUD", "session_id": "s"}).to_string());

        let mut stream = TcpStream::connect(doomed.url.trim_start_matches("http://")).unwrap();
        let head = format!(
            "POST /api/v1/chat HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nIdempotency-Key: {key}"
        );
        write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        std::thread::sleep(Duration::from_micros(round * 400));
        drop(doomed);

        let envelope =
            survivor.send("POST", "/api/v1/chat", &[JSON, ("idempotency-key", &key)], body.as_bytes()).json();
        assert_eq!(
            (&envelope["outcome"], &envelope["vehicle_state"]["media.index"]),
            (&json!("done"), &json!(round + 1))
        );
    }
    assert_eq!(
        survivor.get("/api/v1/vehicle/state").json()["call_counts"],
        json!({"skip_track": ROUNDS, "set_hud": ROUNDS})
    );
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn a_manual_at_the_page_limit_is_read_and_one_past_it_is_refused() {
    let home = Home::new();
    let page =
        |number: u32| format!("## Part {number}\n\nTighten the bolt of part x{number}y to {number} newton metres.\n");
    let manual = |pages: u32| (1..=pages).map(page).collect::<Vec<_>>().join("\x0C");
    let server = home.serve();
    assert_eq!(server.ingest("long.md", manual(5_000).as_bytes())["report"]["pages"], 5_000);
    assert_eq!(server.ingest("long.md", manual(5_001).as_bytes())["error_code"], "too_many_pages");
    assert_eq!(
        server.post("/api/v1/retrieve", json!({"query": "bolt of part x4321y"})).json()["pack"][0]["page"],
        4_321
    );

    // Announced and never sent: the refusal must not wait for the bytes.
    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    let head = "POST /api/v1/ingest HTTP/1.1\r\nHost: localhost\r\nContent-Type: multipart/form-data; boundary=part";
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n", 201 << 20).unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
}

fn docx(body: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    archive.start_file("word/document.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(archive, "<document><body>{body}</body></document>").unwrap();
    archive.finish().unwrap().into_inner()
}

/// Reads and cuts the file with 1 GiB for data and so many seconds of processor time.
fn read_under_a_cap(name: &str, file: impl AsRef<[u8]>, seconds: u32) -> Ran {
    let home = Home::new();
    home.write(name, file);
    let script = format!("ulimit -d 1048576 -t {seconds} && exec \"$0\" ingest --dry-run {name}");
    let mut shell = std::process::Command::new("bash");
    let started = std::time::Instant::now();
    shell.current_dir(home.0.path()).args(["-c", &script, env!("CARGO_BIN_EXE_glovebox")]);
    // The allocator would else reserve a gigabyte at its start, which the cap counts as used.
    let ran = run(shell.env("MIMALLOC_ARENA_RESERVE", "32MiB"), "");
    println!("{name}: {:.1?}", started.elapsed());
    ran
}

#[track_caller]
fn assert_refused(name: &str, file: impl AsRef<[u8]>, limit: &str) {
    let ran = read_under_a_cap(name, file, 60);
    assert!(ran.code == 1 && ran.stderr.contains(limit), "{name}: {}", ran.stderr);
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn wide_tables_are_refused_under_a_cap_on_memory_and_time() {
    let rows = |row: &str, cell: &str| {
        let cells: String = (0..20_000).map(|column| cell.replace("{}", &format!("c{column}"))).collect();
        row.replace("{}", &cells).repeat(5)
    };
    let word = rows("<tr>{}</tr>", "<tc><p><r><rPr><b/></rPr><t>{}</t></r></p></tc>");
    assert_refused("wide.docx", docx(&format!("<tbl>{word}</tbl>")), "256 columns");
    assert_refused(
        "wide.html",
        format!("<html><table>{}", rows("<tr>{}", "<th colspan=9 rowspan=9>{}")),
        "256 columns",
    );
    let rule = format!("\n{}|\n", "|-".repeat(20_000));
    assert_refused("wide.md", rows("{}|\n", "|{}").replacen('\n', &rule, 1), "256 columns");
    assert_refused("wide.txt", rows("{}\n", "{}\t"), "256 columns");

    let long = "word ".repeat(200_000);
    let spanned = format!("<html><table><tr><td rowspan=99999>{long}<td>a{}", "<tr><td>b".repeat(20_000));
    assert_refused("spanned.html", spanned, "tables hold over 16 MiB");
    let padded = format!("{}|\n{}|\n{}\n", "|a".repeat(250), "|-".repeat(250), "|**b**\n".repeat(1_000));
    assert_refused("padded.md", padded.repeat(400), "3000000 elements");
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn floods_of_tiny_parts_are_refused_under_a_cap_on_memory_and_time() {
    let flood = |part: &str| part.repeat((20 << 20) / part.len());
    assert_refused("paragraphs.txt", flood("a\n\n"), "500000 lines");
    assert_refused("paragraphs.md", flood("# a\n\n"), "500000 lines");
    assert_refused("marks.md", format!("# a\n\n{}", flood("*a")), "3000000 elements");
    assert_refused("lists.md", format!("# a\n\n{}a", flood("- ")), "3000000 elements");
    assert_refused("cells.txt", flood("a\t"), "3000000 elements");
    assert_refused("paragraphs.html", format!("<html>{}", "<p>a".repeat(600_000)), "500000 lines");
    assert_refused("paragraphs.docx", docx(&flood("<p><r><t>a</t></r></p>")), "500000 lines");
    assert_refused("words.txt", flood("a ").repeat(2), "32 MiB of text");
    assert_refused("headings.md", "# A\n\nb\n\n".repeat(200_001), "200000 passages");
}

#[test]
#[ignore = "long: .ci/long runs it"]
fn a_file_at_the_limit_of_lines_is_read_under_a_cap_on_memory_and_time() {
    let ran = read_under_a_cap("paragraphs.txt", "A.\n\n".repeat(500_000), 120);
    assert_eq!((ran.code, ran.stdout.matches("A.\n").count()), (0, 500_000), "{}", ran.stderr);
}
