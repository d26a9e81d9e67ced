//! Screens the text that goes to the LLM and comes from it, by a word list and a moderation endpoint.

use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use crate::endpoint::Endpoint;
use crate::retry::RetryingEndpoint;
use crate::{LlmSettings, SettingError, settings};

/// With neither a list nor an endpoint, it allows everything.
pub struct Moderation {
    words: Vec<String>,
    endpoint: Option<RetryingEndpoint>,
    model: Option<String>,
}

impl Moderation {
    pub fn new(settings: &LlmSettings) -> Result<Self, SettingError> {
        let list = settings.moderation_words.as_ref().map(|path| settings::read("GLOVEBOX_MODERATION_WORDS", path));
        let list = list.transpose()?.unwrap_or_default();
        let lines = list.split(['\n', '\r']).filter(|line| !line.trim_start().starts_with('#'));
        let key = settings.moderation_api_key.as_ref();
        let endpoint = settings.moderation_base_url.as_ref();
        let endpoint = endpoint.map(|url| Endpoint::new("GLOVEBOX_MODERATION_BASE_URL", url, key)).transpose()?;
        Ok(Self {
            words: lines.map(fold).filter(|word| !word.is_empty()).collect(),
            endpoint: endpoint.map(|endpoint| RetryingEndpoint::new(endpoint, Some("moderations"), settings.timeout())),
            model: settings.moderation_model.clone(),
        })
    }

    /// For each text, whether it may pass. With an error, none may.
    pub async fn allows(&self, texts: &[&str]) -> Result<Vec<bool>, String> {
        let is_clean = |text: String| !self.words.iter().any(|word| text.contains(word));
        let by_words = texts.iter().map(|text| is_clean(fold(text)));
        let Some(endpoint) = &self.endpoint else { return Ok(by_words.collect()) };
        let mut body = json!({"input": texts});
        if let Some(model) = &self.model {
            body["model"] = json!(model);
        }
        let reply = endpoint.post(body).await.map_err(|why| format!("moderation failed: {why}"))?;
        let verdict =
            |(index, is_clean): (usize, bool)| Some(!reply["results"][index]["flagged"].as_bool()? && is_clean);
        let verdicts: Option<_> = by_words.enumerate().map(verdict).collect();
        verdicts.ok_or_else(|| "moderation failed: its reply lacks a verdict".into())
    }

    /// Why the endpoint's last call failed.
    pub fn trouble(&self) -> Option<String> {
        self.endpoint.as_ref()?.breaker.trouble()
    }
}

/// Puts spaces around Latin words, so that only whole ones match, and takes them out of Chinese, so that 傻 瓜 matches.
fn fold(text: &str) -> String {
    let is_invisible = |c: &char| matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}');
    let mut folded = String::new();
    let mut is_in_a_word = false;
    for c in text.nfkc().filter(|c| !is_invisible(c)).flat_map(char::to_lowercase).chain([' ']) {
        let is_latin = c.is_alphanumeric() && c < '\u{2E80}';
        if std::mem::replace(&mut is_in_a_word, is_latin) != is_latin {
            folded.push(' ');
        }
        folded.extend(c.is_alphanumeric().then_some(c));
    }
    folded
}
