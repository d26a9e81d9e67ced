//! An answer in the model's words, released a sentence at a time, each checked against the passages that it cites.

use async_trait::async_trait;
use glovebox_knowledge::{Citation, Evidence, ties_its_figures};
use glovebox_llm::{Finish, List, Prompt, ReplySink};
use glovebox_text::Language;
use serde_json::json;

use super::sentences::{Sentence, Sentences};
use super::{Assistant, LlmTurn};

/// How many passages the model is shown.
pub(crate) const MAX_PASSAGES: usize = 5;

/// The answer so far.
#[derive(Clone, Default)]
pub(crate) struct Draft {
    pub text: String,
    /// One for each page, in the order in which they are first cited.
    pub citations: Vec<Citation>,
}

/// Says a draft's newest sentence to the user. False if there is no room for it.
type Speak<'a> = &'a mut (dyn FnMut(&Draft) -> bool + Send);

struct SentenceFilter<'a> {
    assistant: &'a Assistant,
    evidence: &'a [Evidence],
    language: Language,
    speak: Speak<'a>,
    stream: Sentences,
    draft: Draft,
    released: Vec<Sentence>,
    /// Why each dropped sentence was dropped.
    dropped: Vec<String>,
    is_full: bool,
}

impl LlmTurn<'_> {
    /// None if no sentence is left, and the extract is to be used. `index_version` is given for a first turn only.
    pub(crate) async fn answer(
        &mut self,
        question: &str,
        language: Language,
        evidence: &[Evidence],
        index_version: Option<&str>,
        speak: Speak<'_>,
    ) -> Option<Draft> {
        let prompt = self.answer_prompt(question, language, evidence);
        let evidence = &evidence[..prompt.lists[0].items.len()];
        let mut filter = SentenceFilter {
            assistant: self.assistant,
            evidence,
            language,
            speak,
            stream: Sentences::default(),
            draft: Draft::default(),
            released: Vec::new(),
            dropped: Vec::new(),
            is_full: false,
        };
        let lookup = self.look_up(question, language, evidence, index_version).await;
        if let Some(sentences) = lookup.as_ref().and_then(|lookup| lookup.hit.clone()) {
            self.is_a_cache_hit = true;
            let _ = self.task.within(filter.take_all(sentences)).await;
        } else {
            match self.task.stream("answer", &prompt, &mut filter).await {
                Ok(ending) => {
                    let last = filter.stream.finish(ending == Finish::Complete);
                    let has_ended = self.task.within(filter.take_all(Vec::from_iter(last))).await.is_ok();
                    let is_whole = has_ended && (ending == Finish::Complete || filter.is_full);
                    self.notes.extend((!is_whole).then(|| "the LLM's answer was cut off".into()));
                    if let Some(lookup) = lookup.filter(|_| is_whole && filter.dropped.is_empty()) {
                        self.keep(lookup, &filter.released, evidence).await;
                    }
                }
                Err(error) => {
                    self.notes.push(format!("the LLM did not answer, so the extract is given: {error}"));
                    return None;
                }
            }
        }
        self.notes.extend(filter.dropped.iter().map(|why| format!("a sentence of the LLM was dropped: {why}")));
        if filter.released.is_empty() {
            self.notes.push("the LLM wrote nothing that can be used, so the extract is given".into());
            return None;
        }
        Some(filter.draft)
    }

    pub(crate) fn answer_prompt(&mut self, question: &str, language: Language, evidence: &[Evidence]) -> Prompt {
        let numbered = evidence.iter().take(MAX_PASSAGES).zip(1..);
        let items = numbered.map(|(passage, n)| json!({"n": n, "section": passage.section, "text": passage.text}));
        let language = json!(if language == Language::Zh { "Chinese (简体中文)" } else { "English" });
        let list = |name, items| List { name, items, min_items: 1, is_trusted: false };
        let prompt = Prompt {
            instructions: self.assistant.guide.answer.clone(),
            lists: vec![list("evidence", items.collect()), list("language", vec![language])],
            subject: ("question", question.into()),
        };
        self.keep_prompt(|| prompt.messages(None).to_string());
        prompt.fitted(None)
    }
}

#[async_trait]
impl ReplySink for SentenceFilter<'_> {
    async fn write(&mut self, text: &str) -> bool {
        let sentences = self.stream.push(text);
        self.take_all(sentences).await;
        !self.is_full
    }
}

impl SentenceFilter<'_> {
    async fn take_all(&mut self, sentences: Vec<Sentence>) {
        for sentence in sentences {
            let is_wanted = !self.is_full && self.released.iter().all(|earlier| earlier.text != sentence.text);
            if is_wanted && let Err(why) = self.take(sentence).await {
                self.dropped.push(why);
            }
        }
    }

    /// The error does not quote the sentence, which the user must not get by way of the trace.
    async fn take(&mut self, sentence: Sentence) -> Result<(), String> {
        let Sentence { text, cites } = &sentence;
        let passages: Option<Vec<_>> = cites.iter().map(|n| self.evidence.get(n.checked_sub(1)?)).collect();
        let passages = passages.ok_or("it cites a passage that does not exist")?;
        if passages.is_empty() {
            return Err("it cites nothing".into());
        }
        let cited: String =
            passages.iter().map(|passage| format!("{}\n;\n{}\n;\n", passage.section, passage.text)).collect();
        let guards = &self.assistant.guide.guards;
        if guards.claims_an_action(text) {
            return Err("it claims a deed, or gives a link".into());
        }
        if guards.figures_borne_out(text, &cited).contains(&false) {
            return Err("a number or a unit of it is not in the passages that it cites".into());
        }
        if !ties_its_figures(text, self.evidence) {
            return Err("it gives a figure to another subject than the passages do".into());
        }
        if !is_only_a_figure(text) && !passages.iter().any(|passage| passage.may_bear_out(text)) {
            return Err("it has too little in common with the passages that it cites".into());
        }
        if passages.iter().all(|passage| guards.reverses(text, &passage.citation_for(text).quote)) {
            return Err("it leaves out what the passage forbids".into());
        }
        if Language::of(text) != self.language && !is_only_a_figure(text) {
            return Err("it is not in the user's language".into());
        }
        self.assistant.may_say(text).await?;

        let mut draft = self.draft.clone();
        draft.text += if draft.text.is_empty() { "" } else { self.language.gap() };
        draft.text += text;
        if text.ends_with(char::is_alphanumeric) {
            draft.text.push(if self.language == Language::Zh { '。' } else { '.' });
        }
        for passage in passages {
            let is_same_page =
                |known: &Citation| known.document_id == passage.document_id && known.page == passage.page;
            if !draft.citations.iter().any(is_same_page) {
                draft.citations.push(passage.citation_for(text));
            }
        }
        self.is_full = !(self.speak)(&draft);
        if !self.is_full {
            self.draft = draft;
            self.released.push(sentence);
        }
        Ok(())
    }
}

/// "2.5 bar" is in either language.
fn is_only_a_figure(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) && text.chars().count() <= 12
}
