//! What real servers do, each against a scripted one on loopback.
#![cfg(test)]

mod endpoints;
mod failures;
mod replies;

use glovebox_llm::{Dialog, Ending, Llm, LlmError, LlmSettings, Prompt, Terms};
use serde_json::{Value, json};

const KEY: &str = "sk-very-secret-4711";

fn settings(url: &str) -> LlmSettings {
    let (llm_base_url, llm_api_key, llm_model) = (Some(url.into()), Some(KEY.into()), Some("tiny".into()));
    LlmSettings { llm_base_url, llm_api_key, llm_model, ..LlmSettings::default() }
}

fn llm(settings: &LlmSettings) -> Llm {
    Llm::new(settings).unwrap().unwrap()
}

fn dialog(url: &str) -> Dialog {
    llm(&settings(url)).dialog(Terms::default())
}

fn prompt() -> Prompt {
    Prompt { instructions: "Reply in JSON.".into(), lists: Vec::new(), subject: ("said", "hello".into()) }
}

async fn object(dialog: &mut Dialog) -> Result<Value, LlmError> {
    dialog.json("choose", &prompt(), &json!({"type": "object"})).await
}

async fn streamed(dialog: &mut Dialog) -> Result<(String, Ending), LlmError> {
    let mut text = String::new();
    let ending = dialog.stream("answer", &prompt(), &mut text).await?;
    Ok((text, ending))
}
