//! An errand seen as a tool: its schema, and the check of a call.

use glovebox_text::{Language, Text};
use serde_json::{Value, json};

use crate::tool::object_schema;
use crate::{Arguments, Catalog, Errand, Outcome, Refusal, Report, Scope, Slot, SlotType, ToolCall, Wants};

const MAX_CHARS: usize = 2_000;

impl Errand {
    pub fn call(&self, arguments: Arguments) -> ToolCall {
        ToolCall { tool: self.tool.clone(), arguments }
    }

    pub fn schema(&self) -> Arguments {
        let property = |(name, slot): &(String, Slot)| {
            let mut property = json!({"type": slot.kind.name()});
            if let Some(about) = slot.about.as_deref().or(slot.ask.as_ref().map(|ask| ask.get(Language::En))) {
                property["description"] = about.into();
            }
            (name.clone(), property)
        };
        let required: Vec<_> = self.slots.iter().filter(|(_, slot)| slot.ask.is_some()).map(|(name, _)| name).collect();
        let mut schema = object_schema(self.slots.iter().map(property).collect(), false);
        schema.insert("required".into(), json!(required));
        schema
    }

    pub fn check(&self, arguments: &Arguments) -> Result<(), Refusal> {
        for (name, value) in arguments {
            let Some(slot) = self.slot(name) else {
                let known: Vec<_> = self.slots.iter().map(|(name, _)| name).collect();
                return Err(Refusal::invalid(format!("{} has no argument {name:?}; it takes {known:?}", self.tool)));
            };
            let fits = match (slot.kind, value) {
                (SlotType::Text, Value::String(text)) => !text.trim().is_empty() && text.chars().count() <= MAX_CHARS,
                (SlotType::Number, Value::Number(_)) | (SlotType::Boolean, Value::Bool(_)) => true,
                _ => false,
            };
            if !fits {
                let limits = (slot.kind == SlotType::Text).then(|| format!(" of 1 to {MAX_CHARS} characters"));
                let limits = limits.unwrap_or_default();
                return Err(Refusal::invalid(format!("{name} takes a {}{limits}", slot.kind.name())));
            }
        }
        Ok(())
    }

    /// The report to give instead of running the errand, if its service, its user or a required slot is missing.
    pub fn unmet_precondition(
        &self,
        catalog: &Catalog,
        call: &ToolCall,
        has_a_user: bool,
        language: Language,
    ) -> Option<Report> {
        let phrases = &catalog.replies.phrases;
        if !self.is_available {
            return Some(Report::new(Outcome::Unknown, phrases.no_provider.get(language).into()));
        }
        if self.may(Scope::User) && !has_a_user {
            return Some(Report::refused(phrases.needs_a_user.get(language).into()));
        }
        let mut missing = self.slots.iter().filter(|(name, _)| !call.arguments.contains_key(name));
        let (name, ask) = missing.find_map(|(name, slot)| Some((name, slot.ask.as_ref()?)))?;
        Some(Report::asking(fill(ask, &call.arguments, language), call.clone(), Wants::Slot(name.clone())))
    }

    pub fn failure(&self, catalog: &Catalog, language: Language, cause: impl ToString) -> Report {
        let say = catalog.replies.phrases.errand_failed.fill(language, &[("name", self.name.get(language))]);
        Report::failed(say, cause)
    }

    /// Asks the user to confirm the call.
    pub fn ask_for_approval(&self, arguments: Arguments, language: Language) -> Report {
        let text = self.confirm.as_ref().map(|text| fill(text, &arguments, language)).unwrap_or_default();
        Report::asking(text, self.call(arguments), Wants::Approval)
    }
}

fn fill(text: &Text, arguments: &Arguments, language: Language) -> String {
    let said = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
    let values: Vec<_> = arguments.iter().map(|(name, value)| (name.as_str(), said(value))).collect();
    text.fill(language, &values.iter().map(|(name, value)| (*name, value.as_str())).collect::<Vec<_>>())
}

impl SlotType {
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "string",
            Self::Number => "number",
            Self::Boolean => "boolean",
        }
    }
}
