//! The errands that a model may choose from, and the check of its choice. It never sees what one gives back.

use glovebox_catalog::{Arguments, Errand, Role, Slot, SlotType, ToolCall, number};
use serde_json::{Value, json};

use super::ShortList;
use super::decision::{ErrandChoice, as_number, said_in};
use crate::grammar::Stance;

const MAX_CHOICES: usize = 12;

impl ShortList<'_> {
    pub fn errand_cards(&self) -> Vec<Value> {
        let slot = |(name, slot): &(String, Slot)| {
            let choices: Vec<_> = slot.choices.iter().take(MAX_CHOICES).map(String::as_str).collect();
            let kind = if choices.is_empty() { slot.kind.name().into() } else { choices.join("|") };
            (name.clone(), slot.about.iter().fold(kind, |kind, about| format!("{kind}: {about}")).into())
        };
        let card = |errand: &&Errand| {
            let slots: Arguments = errand.slots.iter().map(slot).collect();
            json!({"id": errand.id, "does": errand.about, "slots": slots})
        };
        self.errands.iter().map(card).collect()
    }

    /// A value that the user did not give is dropped with a note, and so is asked for if it is needed.
    pub(super) fn errand_call(
        &self,
        choice: Option<ErrandChoice>,
        notes: &mut Vec<String>,
    ) -> Result<ToolCall, String> {
        let ErrandChoice { id, slots } = choice.ok_or("the kind \"errand\" needs \"errand\"")?;
        let errand =
            self.errands.iter().find(|errand| errand.id == id).ok_or("that is not among the listed errands")?;
        if self.cues.roles.has(Role::Quote) {
            return Err("the driver quotes someone: do nothing".into());
        }
        let mut arguments = Arguments::new();
        for given in slots.iter().filter(|given| !given.value.is_null()) {
            let names: Vec<_> = errand.slots.iter().map(|(name, _)| name).collect();
            let slot = errand.slot(&given.name).ok_or_else(|| format!("{id} has the slots {}", json!(names)))?;
            match self.slot_value(errand, slot, &given.value) {
                Some(value) => _ = arguments.insert(given.name.clone(), value),
                None => notes.push(format!("the LLM's {} for {id} was dropped: the user did not give it", given.name)),
            }
        }
        // Such an errand runs without a confirmation.
        let is_unasked = errand.writes && errand.confirm.is_none();
        if is_unasked && (self.cues.stance != Stance::Order || arguments.is_empty()) {
            return Err(format!("{id} changes something, and needs a plain order that names it"));
        }
        Ok(errand.call(arguments))
    }

    fn slot_value(&self, errand: &Errand, slot: &Slot, value: &Value) -> Option<Value> {
        match slot.kind {
            SlotType::Boolean => value.as_bool().filter(|_| !errand.writes).map(Into::into),
            SlotType::Number => {
                let said = [&self.cues.order.numbers, &self.cues.conditions.numbers];
                as_number(value).filter(|value| said.iter().any(|said| said.contains(value))).map(number)
            }
            SlotType::Text => {
                let text = value.as_str().map_or_else(|| value.to_string(), Into::into);
                let choice = slot.choices.contains(&text).then_some(text.as_str());
                choice.or_else(|| said_in(&self.text, &text)).map(Into::into)
            }
        }
    }
}
