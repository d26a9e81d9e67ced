//! Generates a catalog topic for each server, with an errand for each allow-listed tool.

use glovebox_catalog::Scope;
use glovebox_text::{Language, Text};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::definition::Definition;
use super::servers::{AllowedTool, Server, Servers};
use super::settings::Supplied;
use crate::external::sanitize::plain;

/// The prefix of the generated topics and errand ids.
pub(super) const PREFIX: &str = "outside.";
const MAX_ABOUT_CHARS: usize = 300;
const MAX_SLOT_CHARS: usize = 80;
const MAX_SLOTS: usize = 12;

/// An errand in the format of a catalog file.
#[derive(Serialize)]
struct ErrandSource<'a> {
    id: String,
    tool: String,
    name: &'a Text,
    about: String,
    examples: Text,
    says: Value,
    #[serde(serialize_with = "as_a_map")]
    slots: Vec<(String, Value)>,
    scopes: Vec<Scope>,
    card: &'a str,
    needs: String,
    confirm: Option<&'a Text>,
    yields: bool,
}

fn as_a_map<S: Serializer>(slots: &[(String, Value)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(slots.iter().map(|(name, slot)| (name, slot)))
}

impl Servers {
    pub(crate) fn topics(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|server| format!("{PREFIX}{}", server.id))
    }

    pub(crate) fn catalog_files(&self) -> Vec<(String, String)> {
        self.topics().zip(&self.0).map(|(topic, server)| (format!("errands/{topic}.yaml"), file(server))).collect()
    }
}

fn file(server: &Server) -> String {
    let mut text = String::from("{\"errands\": [");
    let mut line = 1;
    for (tool, source) in server.tools.iter().filter_map(|tool| Some((tool, source(server, tool)?))) {
        text += &"\n ".repeat(tool.line.saturating_sub(line) as usize);
        line = line.max(tool.line);
        for c in serde_json::to_string(&source).unwrap_or_default().chars().chain([',']) {
            // YAML requires escapes for some characters that JSON leaves raw.
            if c < '\x7f' { text.push(c) } else { text += &format!("\\U{:08X}", u32::from(c)) }
        }
    }
    text + "]}"
}

/// `None` for a tool that has no frames and whose description is unknown.
fn source<'a>(server: &'a Server, tool: &'a AllowedTool) -> Option<ErrandSource<'a>> {
    let settings = &tool.settings;
    let name = settings.name.as_ref().unwrap_or(&server.name);
    let (description, slots) = if settings.needs_description() {
        tool.learned.get().map(|learned| (plain(&learned.description, MAX_ABOUT_CHARS), slots(tool, learned)))?
    } else {
        (String::new(), settings.slots.clone())
    };
    let about = settings.about.clone().or(Some(description).filter(|text| !text.is_empty()));
    let mut scopes = settings.scopes.clone();
    scopes.extend(settings.says.is_none().then_some(Scope::Llm));
    scopes.extend(settings.supply.values().any(|what| *what == Supplied::UserId).then_some(Scope::User));
    Some(ErrandSource {
        id: format!("{PREFIX}{}", tool.id),
        tool: tool.id.replace(|c: char| !c.is_ascii_alphanumeric(), "_"),
        name,
        about: about.unwrap_or_else(|| format!("{}: {}", server.name.get(Language::En), tool.name.replace('_', " "))),
        examples: settings.examples.clone().unwrap_or_default(),
        says: settings.says.clone().unwrap_or_else(|| json!({})),
        slots,
        scopes,
        card: "outside",
        needs: format!("{PREFIX}{}", server.id),
        // Any text here makes the gate ask. If the operator gave no question, the handler words one.
        confirm: settings.writes.then(|| settings.confirm.as_ref().unwrap_or(&server.name)),
        yields: settings.yields,
    })
}

/// The tool's scalar arguments, required ones first, except those that Glovebox supplies.
fn slots(tool: &AllowedTool, definition: &Definition) -> Vec<(String, Value)> {
    let slot = |(name, property): (&String, &Value)| {
        // An optional argument is often declared as `anyOf` its type and null.
        let forms: Vec<_> = [property].into_iter().chain(property["anyOf"].as_array().into_iter().flatten()).collect();
        let kind = forms.iter().find_map(|form| match form["type"].as_str().or(form["type"][0].as_str())? {
            "string" => Some("text"),
            "number" | "integer" => Some("number"),
            "boolean" => Some("boolean"),
            _ => None,
        })?;
        let about = property["description"].as_str().map(|text| plain(text, MAX_SLOT_CHARS));
        let choices = forms.iter().filter_map(|form| form["enum"].as_array()).flatten().filter_map(Value::as_str);
        let choices: Vec<_> = choices.filter(|choice| plain(choice, MAX_SLOT_CHARS) == *choice).collect();
        let is_a_slot = tool.settings.supplied(name).is_none() && plain(name, MAX_SLOT_CHARS) == *name;
        is_a_slot.then(|| (name.clone(), json!({"type": kind, "about": about, "choices": choices})))
    };
    let properties = definition.input_schema["properties"].as_object().into_iter().flatten();
    let mut slots: Vec<_> = properties.filter_map(slot).collect();
    slots.sort_by_key(|(name, _)| definition.required().all(|required| required != name));
    slots.truncate(MAX_SLOTS);
    slots
}
