use glovebox_llm::{Finish, LlmError, LlmSettings, TaskOptions};
use glovebox_scripted::{Reply, Request, Scripted, chunk};
use serde_json::{Value, json};

use crate::{KEY, llm, object, settings, streamed, task};

fn completion(message: Value, finish_reason: &str) -> Reply {
    Reply::json(json!({"choices": [{"message": message, "finish_reason": finish_reason}]}))
}

fn content(parts: &[&str]) -> Vec<Value> {
    parts.iter().map(|part| json!({"content": part})).collect()
}

#[tokio::test]
async fn a_call_carries_the_key_and_the_extra_body_and_is_recorded_with_its_cost() {
    let server = Scripted::replying([Reply::says("{}")]);
    let extra = Some(r#"{"enable_thinking": false}"#.into());
    let settings = LlmSettings { llm_extra_body: extra, llm_price: Some([2.0, 10.0]), ..settings(&server.url) };
    let mut task = llm(&settings).task(TaskOptions::default());
    object(&mut task).await.unwrap();

    let request = &server.requests()[0];
    assert_eq!(
        (&*request.path, request.authorization.clone()),
        ("/v1/chat/completions", Some(format!("Bearer {KEY}")))
    );
    let fields = ["model", "enable_thinking", "max_tokens"].map(|name| &request.body[name]);
    assert_eq!(json!(fields), json!(["tiny", false, 800]));
    assert_eq!(request.body["response_format"]["json_schema"]["schema"], json!({"type": "object"}));
    let call = &task.calls()[0];
    assert_eq!((&*call.provider, call.tokens_in, call.tokens_out, call.cost), ("default", 100, 20, Some(0.0004)));
    assert!(call.ms > 0.0 && !call.is_estimated);
}

#[tokio::test]
async fn json_is_found_behind_thoughts_and_in_fences() {
    for message in [
        json!({"content": "<think>Perhaps {\"a\": 2}.</think>\n{\"a\": 1}"}),
        json!({"content": "```json\n{\"a\": 1}\n```"}),
        json!({"content": "{\"a\": 1}", "reasoning_content": "Perhaps {\"a\": 2}."}),
        json!({"content": [{"type": "text", "text": "{\"a\": 1}"}]}),
    ] {
        let server = Scripted::replying([completion(message.clone(), "stop")]);
        assert_eq!(object(&mut task(&server.url)).await, Ok(json!({"a": 1})), "{message}");
    }
}

#[tokio::test]
async fn an_empty_or_cut_reply_is_unreadable_and_says_which() {
    for (message, finish_reason, expected) in [
        (json!({"content": ""}), "stop", "the reply was empty"),
        (json!({"content": null, "reasoning_content": "{\"a\": 2}"}), "stop", "the reply was empty"),
        (json!({"content": "{\"steps\": [{\"a\": 1},"}), "length", "the reply was too long, and was cut off"),
        (json!({"content": "Gladly!"}), "stop", "the reply is no JSON object"),
    ] {
        let server = Scripted::replying([completion(message, finish_reason)]);
        let result = object(&mut task(&server.url)).await;
        assert!(matches!(result, Err(LlmError::Unreadable { why, .. }) if why == expected), "{result:?}");
    }
}

#[tokio::test]
async fn a_stream_is_heard_without_its_thoughts() {
    let deltas =
        [json!({"reasoning_content": "Hmm."})].into_iter().chain(content(&["<thi", "nk>No.</th", "ink>Yes", "."]));
    let server = Scripted::replying([Reply::deltas(deltas, Some("stop"))]);
    assert_eq!(streamed(&mut task(&server.url)).await, Ok(("Yes.".into(), Finish::Complete)));
}

#[tokio::test]
async fn a_character_split_across_chunks_is_whole() {
    let Reply::Bytes { writes, hangs } = Reply::deltas(content(&["胎压😀"]), Some("stop")) else { unreachable!() };
    let server =
        Scripted::replying([Reply::Bytes { writes: writes.concat().chunks(2).map(Vec::from).collect(), hangs }]);
    assert_eq!(streamed(&mut task(&server.url)).await, Ok(("胎压😀".into(), Finish::Complete)));
}

#[tokio::test]
async fn a_stream_that_ends_early_is_cut_off_and_not_asked_for_again() {
    let half = chunk(&json!({"content": "Half"}));
    for reply in [
        Reply::deltas(content(&["Half"]), Some("length")),
        Reply::deltas(content(&["Half"]), None),
        Reply::Bytes { writes: vec![half.clone(), b"data: {\"choices\": [{\"del".to_vec()], hangs: false },
        Reply::Bytes { writes: vec![half, b"data: {\"error\": \"overloaded\"}\n\n".to_vec()], hangs: false },
    ] {
        let server = Scripted::replying([reply]);
        assert_eq!(streamed(&mut task(&server.url)).await, Ok(("Half".into(), Finish::Truncated)));
        assert_eq!(server.requests().len(), 1);
    }
}

#[tokio::test]
async fn a_server_that_never_stops_writing_is_cut_off() {
    let writes = vec![chunk(&json!({"content": "word ".repeat(100)})); 40];
    let server = Scripted::replying([Reply::Bytes { writes, hangs: true }]);
    let (text, finish) = streamed(&mut task(&server.url)).await.unwrap();
    assert_eq!((text.len(), finish), (5_000, Finish::Truncated));
}

#[tokio::test]
async fn without_usage_the_tokens_are_estimated_and_marked_so() {
    let server = Scripted::replying([Reply::deltas(content(&["abcdef"]), Some("stop"))]);
    let mut task = task(&server.url);
    streamed(&mut task).await.unwrap();
    let call = &task.calls()[0];
    assert_eq!((call.is_estimated, call.tokens_in, call.tokens_out), (true, 36, 2));
}

#[tokio::test]
async fn what_a_server_refuses_is_left_out_from_then_on() {
    let server = Scripted::new(|request| match &request.body {
        body if body["response_format"].is_object() => {
            Reply::error(400, "This response_format type is unavailable now")
        }
        body if body["messages"][0]["role"] != "user" => Reply::error(400, "Conversation roles must alternate"),
        body if body["max_tokens"].is_number() => Reply::error(400, "Use 'max_completion_tokens' instead"),
        body if body["temperature"].is_number() => Reply::error(400, "Unsupported value: 'temperature'"),
        body if body["stream_options"].is_object() => Reply::error(422, "Extra input: stream_options"),
        _ => Reply::says("{}"),
    });
    let llm = llm(&settings(&server.url));
    for requests in [6 + 2, 6 + 2 + 2] {
        let mut task = llm.task(TaskOptions::default());
        assert_eq!(object(&mut task).await, Ok(json!({})));
        assert_eq!(streamed(&mut task).await, Ok(("{}".into(), Finish::Complete)));
        assert_eq!(server.requests().len(), requests);
    }
    let last = &server.requests()[9].body;
    assert_eq!(last["messages"], json!([{"role": "user", "content": "Reply in JSON.\n\n{\"said\":\"hello\"}"}]));
    assert_eq!(last["max_completion_tokens"], 800);
}

#[tokio::test]
async fn thoughts_that_a_template_opens_are_left_out_once_they_are_known() {
    let server = Scripted::replying([Reply::says("Hmm.</think>{}"), Reply::says("Maybe not.</think>Yes.")]);
    let mut task = task(&server.url);
    object(&mut task).await.unwrap();
    assert_eq!(streamed(&mut task).await, Ok(("Yes.".into(), Finish::Complete)));
}

#[tokio::test]
async fn a_passing_error_changes_no_later_request() {
    let server = Scripted::replying([Reply::error(500, "See the log for more information"), Reply::says("{}")]);
    object(&mut task(&server.url)).await.unwrap();
    assert_eq!(server.requests()[1].body, server.requests()[0].body);
}

#[tokio::test]
async fn thinking_that_uses_the_tokens_up_is_switched_off_from_then_on() {
    let ollama: fn(&Request) -> Reply = |request| match request.body["reasoning_effort"] == "none" {
        true => Reply::says("{}"),
        false => Reply::after_thinking(request, "reasoning", 9_000, "{}"),
    };
    let deepseek: fn(&Request) -> Reply = |request| match &request.body {
        body if body["reasoning_effort"] == "none" => Reply::error(400, "reasoning_effort: unknown variant `none`"),
        body if body["thinking"]["type"] == "disabled" => Reply::says("{}"),
        _ => Reply::after_thinking(request, "reasoning_content", 9_000, "{}"),
    };
    let always: fn(&Request) -> Reply = |request| match request.body["thinking"].is_object() {
        true => Reply::error(400, "Bad request"),
        false => Reply::after_thinking(request, "reasoning", 2_000, "{}"),
    };
    for (script, requests, max_tokens) in [(ollama, 2, 800), (deepseek, 3, 800), (always, 7, 4_000)] {
        let server = Scripted::new(script);
        assert_eq!(streamed(&mut task(&server.url)).await, Ok(("{}".into(), Finish::Complete)));
        let llm = llm(&settings(&server.url));
        for _ in 0..2 {
            assert_eq!(object(&mut llm.task(TaskOptions::default())).await, Ok(json!({})));
        }
        let sent = server.requests();
        assert_eq!((sent.len(), &sent[2 * requests].body["max_tokens"]), (2 * requests + 1, &json!(max_tokens)));
    }
}

#[tokio::test]
async fn a_model_that_never_stops_thinking_fails_and_says_so() {
    let server = Scripted::new(|request| Reply::after_thinking(request, "reasoning", 9_000, "{}"));
    let error = object(&mut task(&server.url)).await.unwrap_err().to_string();
    assert!(error.contains("used its 4000 tokens up on thinking") && server.requests().len() == 3, "{error}");
}
