//! What real servers do, each against a scripted one on loopback.
#![cfg(test)]

mod endpoints;
mod failures;
mod replies;

use glovebox_llm::{Finish, Llm, LlmError, LlmSettings, LlmTask, Prompt, TaskOptions};
use serde_json::{Value, json};

const KEY: &str = "sk-very-secret-4711";

fn settings(url: &str) -> LlmSettings {
    let (llm_base_url, llm_api_key, llm_model) = (Some(url.into()), Some(KEY.into()), Some("tiny".into()));
    LlmSettings { llm_base_url, llm_api_key, llm_model, ..LlmSettings::default() }
}

fn llm(settings: &LlmSettings) -> Llm {
    Llm::new(settings).unwrap().unwrap()
}

fn task(url: &str) -> LlmTask {
    llm(&settings(url)).task(TaskOptions::default())
}

fn prompt() -> Prompt {
    Prompt { instructions: "Reply in JSON.".into(), lists: Vec::new(), subject: ("said", "hello".into()) }
}

async fn object(task: &mut LlmTask) -> Result<Value, LlmError> {
    task.json("choose", &prompt(), &json!({"type": "object"})).await
}

async fn streamed(task: &mut LlmTask) -> Result<(String, Finish), LlmError> {
    let mut text = String::new();
    let finish = task.stream("answer", &prompt(), &mut text).await?;
    Ok((text, finish))
}
