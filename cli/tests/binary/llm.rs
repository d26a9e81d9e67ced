use std::io::Write;
use std::net::TcpStream;
use std::process::Command;

use glovebox_scripted::{DEAD, Reply, Scripted};
use serde_json::json;

use crate::support::{Home, JSON, Server, eventually, run};

const KEY: &str = "sk-very-secret-4711";
pub(crate) const VAGUE: &str = "Work your magic on the fan";

pub(crate) fn with_llm(home: &Home, url: &str, args: &[&str]) -> Command {
    let mut command = home.command(args);
    command.envs([("GLOVEBOX_LLM_BASE_URL", url), ("GLOVEBOX_LLM_API_KEY", KEY), ("GLOVEBOX_LLM_TIMEOUT", "600")]);
    command
}

#[test]
fn a_client_that_hangs_up_cancels_the_call() {
    let (home, llm) = (Home::new(), Scripted::replying([Reply::Hangs]));
    let server = Server::start(&mut with_llm(&home, &llm.url, &["serve", "--port", "0", "--json", "--no-sample"]));
    let (host, body) = (server.url.trim_start_matches("http://"), json!({"text": VAGUE}).to_string());
    for (calls, path) in [(1, "/api/v1/chat"), (2, "/api/v1/chat/stream")] {
        let mut client = TcpStream::connect(host).unwrap();
        let head = format!("host: {host}\r\ncontent-type: application/json\r\ncontent-length: {}", body.len());
        write!(client, "POST {path} HTTP/1.1\r\n{head}\r\n\r\n{body}").unwrap();
        eventually(|| (llm.requests().len() == calls).then_some(()));
        assert_eq!(server.say("open the sunshade")["outcome"], "done", "while the LLM hangs");
        let left = std::time::Instant::now();
        drop(client);
        eventually(|| (llm.hang_ups() == calls).then_some(()));
        assert!(left.elapsed().as_secs() < 25, "the turn's own 30 s ended it");
    }
}

#[test]
fn ready_names_a_dead_llm_and_an_operator_switches_it_off_without_a_restart() {
    let home = Home::new();
    let server = Server::start(&mut with_llm(&home, DEAD, &["serve", "--port", "0", "--json", "--no-sample"]));
    let ready = server.get("/ready");
    assert_eq!((ready.status, &ready.json()["checks"]["llm"]["ok"]), (200, &json!(false)));

    assert_eq!(run(&mut with_llm(&home, DEAD, &["llm", "use", "none"]), "").code, 0);
    assert_eq!(server.say(VAGUE)["trace"]["llm_calls"], json!([]));
    assert_eq!(
        server.send("PATCH", "/api/v1/llm", &[JSON], br#"{"provider": "other"}"#).json()["code"],
        "unknown_provider"
    );
    assert_eq!(server.send("PATCH", "/api/v1/llm", &[JSON], br#"{"provider": null}"#).status, 200);
    assert_eq!(server.say(VAGUE)["trace"]["llm_calls"][0]["provider"], "default");
}

#[test]
fn the_key_reaches_no_log_no_trace_and_no_help() {
    let not_json = Reply::Bytes { writes: vec![format!("your key is {KEY}").into()], hangs: false };
    for reply in [Reply::error(400, KEY), not_json] {
        let (home, llm) = (Home::new(), Scripted::replying([reply]));
        for args in
            [&["ask", VAGUE, "--json", "--show-prompt", "--no-sample", "--log", "trace"][..], &["ask", "--help"]]
        {
            let ran = run(&mut with_llm(&home, &llm.url, args), "");
            assert!(ran.code == 0 && !(ran.stdout + &ran.stderr).contains(KEY), "{args:?}");
        }
        assert_eq!(llm.requests()[0].authorization, Some(format!("Bearer {KEY}")));
    }
}

#[test]
fn a_dry_run_shows_the_prompt_and_the_models_plan() {
    let home = Home::new();
    let llm =
        Scripted::replying([Reply::says(json!({"kind": "act", "steps": [{"skill": "climate.fan", "do": "up"}]}))]);
    let ran = run(&mut with_llm(&home, &llm.url, &["ask", VAGUE, "--dry-run", "--show-prompt"]), "");
    assert!(
        ran.stdout.contains(llm.requests()[0].system()) && ran.stdout.contains(r#"set_fan {"by":1}"#),
        "{}",
        ran.stdout
    );
    assert!(home.run(&["ask", VAGUE, "--show-prompt"]).stderr.contains("set GLOVEBOX_LLM_BASE_URL"));
}
