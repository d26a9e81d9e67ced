//! Asks the model what to do about a sentence, and allows it one repair.

use glovebox_catalog::ToolResult;
use glovebox_dialogue::Agenda;
use glovebox_llm::{List, LlmError, Prompt};
use glovebox_nlu::Unparsed;
use glovebox_nlu::llm::{Proposal, ShortList};
use serde_json::{Value, json};

use super::LlmTurn;

/// How much the prompt quotes of an earlier turn, or of a reply that the model must repair.
const QUOTED_CHARS: usize = 400;
const SKILLS: &str = "Skills";
const ERRANDS: &str = "errands";

fn quoted(text: &str) -> String {
    text.chars().take(QUOTED_CHARS).collect()
}

impl<'a> LlmTurn<'a> {
    pub(crate) async fn short_list(&mut self, agenda: &Agenda, unparsed: &Unparsed) -> ShortList<'a> {
        let seat = self.request.seat.unwrap_or_default();
        let language = agenda.plan.language();
        let mut list = ShortList::new(&self.chat.catalog, &self.assistant.guide, &unparsed.text, seat, language);
        let similarities = self.chat.recall.compare(&list.to_rank()).await.unwrap_or_else(|error| {
            self.notes.push(format!("the skills for the LLM were found by words alone: {error}"));
            Vec::new()
        });
        list.fill(&similarities, self.history.iter().filter_map(|said| said.skill.as_deref()));
        list
    }

    /// The error says why there is no decision.
    pub(crate) async fn decide(
        &mut self,
        list: &mut ShortList<'_>,
        agenda: &Agenda,
        results: &[ToolResult],
    ) -> Result<Proposal, String> {
        let mut fault = None;
        loop {
            let prompt = self.prompt(list, agenda, results, fault.clone()).fitted(Some(&list.schema()));
            let kept = |name| prompt.lists.iter().find(|list| list.name == name).map_or(0, |list| list.items.len());
            list.truncate(kept(SKILLS), kept(ERRANDS));
            self.short_list = list.ids().into_iter().map(Into::into).collect();
            let (purpose, schema) = (if fault.is_some() { "repair" } else { "choose" }, list.schema());
            self.keep_prompt(|| format!("{}\n--- schema ---\n{schema}", prompt.messages(Some(&schema))));
            let (why, reply) = match self.task.json(purpose, &prompt, &schema).await {
                Ok(reply) => match agenda.check(list, &reply, results) {
                    Ok(proposal) => return self.moderated(proposal).await,
                    Err(why) => (quoted(&why), reply.to_string()),
                },
                Err(LlmError::Unreadable { why, reply }) => (why.into(), reply),
                Err(error) => return Err(error.to_string()),
            };
            if fault.replace(json!({"your_reply": quoted(&reply), "is_wrong": why})).is_some() {
                return Err(format!("its reply was wrong twice: {why}"));
            }
        }
    }

    async fn moderated(&mut self, mut proposal: Proposal) -> Result<Proposal, String> {
        if let Some(talk) = proposal.talk() {
            self.task.within(self.assistant.may_say(talk)).await.map_err(|error| error.to_string())??;
        }
        self.notes.append(&mut proposal.notes);
        Ok(proposal)
    }

    fn prompt(&self, list: &ShortList, agenda: &Agenda, results: &[ToolResult], fault: Option<Value>) -> Prompt {
        let history = self.history.iter();
        let history =
            history.map(|said| json!({"said": quoted(&said.text), "skill": said.skill, "outcome": said.outcome}));
        let data = |name, items, min_items| List { name, items, min_items, is_trusted: false };
        Prompt {
            instructions: self.assistant.guide.choose.clone(),
            lists: vec![
                data("history", history.collect(), 0),
                List { name: "Examples", items: list.hints(), min_items: 0, is_trusted: true },
                // An outside server may have written a description, so none stands among the instructions.
                data(ERRANDS, list.errand_cards(), 4),
                List { name: SKILLS, items: list.cards(), min_items: 4, is_trusted: true },
                data("results", agenda.report(&self.chat.catalog, results), 3),
                data("fault", Vec::from_iter(fault), 1),
                data("seat", vec![json!(self.request.seat.unwrap_or_default())], 1),
            ],
            subject: ("said", list.text().into()),
        }
    }
}
