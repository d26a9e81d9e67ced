use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use glovebox_llm::{Call, Llm, LlmError, LlmSettings, TaskOptions, TokenQuota};
use glovebox_scripted::{DEAD, Reply, Scripted};
use serde_json::json;

use crate::{KEY, llm, object, settings, streamed, task};

fn limited(seconds: &str) -> Reply {
    Reply::Json { status: 429, headers: vec![("retry-after", seconds.into())], body: json!({}) }
}

fn pair(first: &str, second: &str) -> Llm {
    let spare = json!([{"name": "spare", "base_url": second}]).to_string();
    llm(&LlmSettings { llm_providers: Some(spare), ..settings(first) })
}

#[tokio::test]
async fn only_429_5xx_and_network_faults_are_tried_again() {
    for (reply, is_retried) in [
        (limited("0"), true),
        (Reply::error(503, "busy"), true),
        (Reply::Drops, true),
        (Reply::error(400, "no"), false),
        (Reply::error(401, "no"), false),
        (Reply::error(404, "no"), false),
        (Reply::error(200, "no"), false),
    ] {
        let server = Scripted::replying([reply.clone(), Reply::says("{}")]);
        assert_eq!(object(&mut task(&server.url)).await.is_ok(), is_retried, "{reply:?}");
        assert_eq!(server.requests().len(), 1 + usize::from(is_retried));
    }
}

#[tokio::test]
async fn retry_after_is_waited_for() {
    let server = Scripted::replying([limited("1"), Reply::says("{}")]);
    let started = std::time::Instant::now();
    object(&mut task(&server.url)).await.unwrap();
    assert!(started.elapsed() >= Duration::from_secs(1));
}

#[tokio::test]
async fn a_long_retry_after_goes_to_the_next_provider_and_is_kept_to() {
    let (first, second) = (Scripted::replying([limited("120")]), Scripted::replying([Reply::says("{}")]));
    let llm = pair(&first.url, &second.url);
    for _ in 0..2 {
        object(&mut llm.task(TaskOptions::default())).await.unwrap();
    }
    assert_eq!([first.requests().len(), second.requests().len()], [1, 2]);
    assert_eq!(second.requests()[0].authorization, None);
}

#[tokio::test]
async fn the_breaker_opens_after_three_failed_calls_and_the_status_says_why() {
    let server = Scripted::replying([Reply::error(404, "no such model")]);
    let llm = llm(&settings(&server.url));
    assert_eq!(llm.statuses().await[0].trouble, None);
    for _ in 0..5 {
        object(&mut llm.task(TaskOptions::default())).await.unwrap_err();
    }
    assert_eq!(server.requests().len(), 3);
    assert_eq!(llm.statuses().await[0].trouble.as_deref(), Some("status 404: no such model"));
}

#[tokio::test]
async fn a_task_fails_over_unless_it_is_pinned() {
    let second = Scripted::replying([Reply::says("{}")]);
    let llm = pair(DEAD, &second.url);
    for (first, is_pinned, expected) in [
        (None, false, vec!["default", "default", "default", "spare"]),
        (Some("spare"), false, vec!["spare"]),
        (Some("default"), true, vec!["default"; 3]),
    ] {
        let mut task = llm.task(TaskOptions { first: first.map(Into::into), is_pinned, ..TaskOptions::default() });
        assert_eq!(object(&mut task).await.is_ok(), !is_pinned);
        assert_eq!(task.calls().iter().map(|call| &call.provider).collect::<Vec<_>>(), expected);
    }
}

#[tokio::test]
async fn a_server_that_hangs_is_waited_for_once_in_a_task() {
    let server = Scripted::replying([Reply::Hangs]);
    let settings = LlmSettings { llm_timeout: Some(Duration::from_millis(100)), ..settings(&server.url) };
    let mut task = llm(&settings).task(TaskOptions::default());
    let silent = LlmError::Unavailable("default: nothing came for 0.1 s".into());
    assert_eq!(object(&mut task).await, Err(silent.clone()));
    assert_eq!(streamed(&mut task).await, Err(silent));
    assert_eq!(task.calls().len(), 1);

    let options = TaskOptions { time: Duration::from_millis(50), ..TaskOptions::default() };
    assert_eq!(object(&mut llm(&crate::settings(&server.url)).task(options)).await, Err(LlmError::OutOfTime));
}

#[tokio::test]
async fn a_key_that_a_server_says_back_is_in_no_error_and_no_record() {
    for reply in [Reply::error(401, &KEY[..12]), Reply::error(400, KEY), Reply::error(200, KEY)] {
        let server = Scripted::replying([reply]);
        let mut task = task(&server.url);
        let error = object(&mut task).await.unwrap_err();
        let shown = format!("{error} {:?} {:?}", task.calls(), settings(&server.url));
        assert!(!shown.contains(&KEY[..12]), "{shown}");
    }
}

#[test]
fn a_bad_setting_is_named_and_its_key_is_not() {
    let list = |list: &str| LlmSettings { llm_providers: Some(list.into()), ..settings(DEAD) };
    for (settings, expected) in [
        (settings("localhost:11434"), "the address must be such as"),
        (settings(&format!("http://me:{KEY}@127.0.0.1/v1")), "holds a password"),
        (settings("http://127.0.0.1/v1/chat/completions"), "leave /chat/completions out"),
        (
            LlmSettings { llm_extra_body: Some("{\"max_tokens\": 9}".into()), ..settings(DEAD) },
            "may not set max_tokens",
        ),
        (list(&format!("[\"{KEY}\"]")), "a value has the wrong type at line 1"),
        (list("[{\"name\": \"a\"}]"), "missing field `base_url`"),
        (list(&json!([{"name": "default", "base_url": DEAD}]).to_string()), "blank or taken"),
        (list("no-such-file.json"), "no-such-file.json cannot be read"),
    ] {
        let error = Llm::new(&settings).err().unwrap().to_string();
        assert!(error.contains(expected) && !error.contains(KEY), "{error}");
    }
}

/// Allows one reservation.
#[derive(Default)]
struct Once(Mutex<Vec<u32>>);

#[async_trait]
impl TokenQuota for Once {
    async fn reserve(&self, tokens: u32) -> Result<String, String> {
        let mut seen = self.0.lock().unwrap();
        if seen.is_empty() { Ok((seen.push(tokens), "id".into()).1) } else { Err("spent".into()) }
    }

    async fn settle(&self, _: String, calls: &[Call]) {
        self.0.lock().unwrap().extend(calls.iter().map(|call| call.tokens_in + call.tokens_out));
    }
}

#[tokio::test]
async fn tokens_are_reserved_before_a_call_and_settled_after_it() {
    let (server, quota) = (Scripted::replying([Reply::says("{}")]), Arc::new(Once::default()));
    let mut task =
        llm(&settings(&server.url)).task(TaskOptions { quota: Some(quota.clone()), ..TaskOptions::default() });
    streamed(&mut task).await.unwrap();
    assert_eq!(streamed(&mut task).await, Err(LlmError::Refused("spent".into())));
    assert_eq!((quota.0.lock().unwrap().clone(), server.requests().len()), (vec![836, 120], 1));
}
