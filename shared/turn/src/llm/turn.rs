//! One turn's use of the LLM.

use glovebox_access::Principal;
use glovebox_dialogue::PastTurn;
use glovebox_history::{Trace, TurnRequest};
use glovebox_llm::{Llm, LlmTask, TaskOptions};

use super::{Assistant, TURN_TIME};
use crate::Chat;

pub(crate) struct LlmTurn<'a> {
    pub assistant: &'a Assistant,
    pub(super) chat: &'a Chat,
    pub(super) who: &'a Principal,
    pub(super) request: &'a TurnRequest,
    /// The provider that was pinned or preferred.
    pub(super) first: Option<String>,
    pub task: LlmTask,
    /// What moderation has let through, latest first.
    pub(super) history: Vec<PastTurn>,
    pub notes: Vec<String>,
    pub(super) short_list: Vec<String>,
    pub(super) is_a_cache_hit: bool,
    /// Kept only for a request that asks to see them.
    pub(super) prompts: Vec<String>,
}

impl<'a> LlmTurn<'a> {
    /// None if no LLM is set up or wanted. The error says why one cannot be used.
    pub(crate) async fn open(
        chat: &'a Chat,
        who: &'a Principal,
        request: &'a TurnRequest,
        history: &[PastTurn],
    ) -> Result<Option<Self>, String> {
        let Some(assistant) = chat.assistant.as_deref() else { return Ok(None) };
        let preferred = assistant.preference(&who.tenant).await.map_err(|error| error.to_string())?;
        if preferred.as_deref() == Some(Llm::NONE) {
            return Err("the operator has switched it off".into());
        }
        let first = request.provider.clone().or(preferred);
        if first.as_deref() == Some(Llm::NONE) {
            return Ok(None);
        }
        let task = assistant.llm.task(TaskOptions {
            first: first.clone(),
            is_pinned: request.provider.is_some(),
            time: assistant.time_left.as_ref().map_or(TURN_TIME, |left| left().min(TURN_TIME)),
            cancel: chat.hang_up.clone(),
            quota: Some(chat.history.meter(who)),
        });
        let texts: Vec<_> =
            std::iter::once(&request.text).chain(history.iter().map(|said| &said.text)).map(String::as_str).collect();
        let verdicts = task.within(assistant.moderation.allows(&texts)).await.map_err(|error| error.to_string())??;
        let Some((true, of_history)) = verdicts.split_first() else {
            return Err("moderation stopped the sentence".into());
        };
        let history =
            history.iter().zip(of_history).filter(|(_, is_allowed)| **is_allowed).map(|(said, _)| said.clone());
        Ok(Some(Self {
            assistant,
            chat,
            who,
            request,
            first,
            task,
            history: history.collect(),
            notes: Vec::new(),
            short_list: Vec::new(),
            is_a_cache_hit: false,
            prompts: Vec::new(),
        }))
    }

    pub(super) fn keep_prompt(&mut self, prompt: impl FnOnce() -> String) {
        self.prompts.extend(self.chat.shows_prompts.then(prompt));
    }

    pub(crate) fn report(self, trace: &mut Trace) {
        let calls = self.task.calls();
        // Where all have failed, a note says so already.
        if calls.last().is_some_and(|call| call.error.is_none()) {
            let failures = self.task.failures();
            trace.notes.extend(failures.map(|failure| format!("an LLM provider was passed over: {failure}")));
        }
        trace.llm_calls = calls.to_vec();
        trace.notes.extend(self.notes);
        trace.short_list = self.short_list;
        trace.cache_hit = self.is_a_cache_hit;
        trace.prompts = self.prompts;
    }
}

impl Assistant {
    /// The error says why `text` is not to be said.
    pub(super) async fn may_say(&self, text: &str) -> Result<(), String> {
        match self.moderation.allows(&[text]).await?[..] {
            [true] => Ok(()),
            _ => Err("moderation stopped it".into()),
        }
    }
}
