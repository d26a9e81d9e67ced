//! The manual and the questions that are measured.

use std::path::Path;

use anyhow::{Context, ensure};
use glovebox_documents::decode_text;
use serde::Deserialize;

const SAMPLE: &str = include_str!("../../../evaluation/sample/aster-e1.en.md");
const SAMPLE_QUESTIONS: &str = include_str!("../../../evaluation/speed/questions.jsonl");

pub(super) struct Manual {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Only those that it answers: declining is quick, and would flatter the figures.
    pub questions: Vec<Question>,
}

#[derive(Deserialize)]
pub(super) struct Question {
    #[serde(rename = "question", alias = "text")]
    pub text: String,
    #[serde(default)]
    pub pages: Vec<u32>,
}

impl Manual {
    pub(super) fn read(manual: Option<&Path>, questions: Option<&Path>) -> anyhow::Result<Self> {
        let read = |path: &Path| std::fs::read(path).with_context(|| format!("cannot read {}", path.display()));
        let (name, bytes) = match manual {
            Some(path) => (path.file_name().unwrap_or_default().to_string_lossy().into_owned(), read(path)?),
            None => ("aster-e1.en.md".into(), SAMPLE.into()),
        };
        let questions = match questions {
            Some(path) => parse(&read(path)?).with_context(|| path.display().to_string())?,
            None => parse(SAMPLE_QUESTIONS.as_bytes())?,
        };
        Ok(Self { name, bytes, questions })
    }
}

fn parse(bytes: &[u8]) -> anyhow::Result<Vec<Question>> {
    let ((text, _), mut questions) = (decode_text(bytes)?, Vec::<Question>::new());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        questions.push(serde_json::from_str(line).with_context(|| format!("line {number} is no question"))?);
    }
    questions.retain(|question| !question.pages.is_empty());
    ensure!(!questions.is_empty(), "no question names the `pages` of its answer");
    Ok(questions)
}
