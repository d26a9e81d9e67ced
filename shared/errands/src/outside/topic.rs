//! Each server as a topic of the catalog, with an errand for each of its allowed tools.

use glovebox_catalog::Scope;
use glovebox_text::Text;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::definition::Definition;
use super::plain::plain;
use super::servers::{AllowedTool, Server, Servers};
use super::settings::Supplied;

/// Of the topics, and of the errands' ids.
pub(super) const PREFIX: &str = "outside.";
const MOST_ABOUT_CHARS: usize = 300;
const MOST_SLOT_CHARS: usize = 80;
const MOST_SLOTS: usize = 12;

/// An errand as a file of the catalog has it.
#[derive(Serialize)]
struct Source<'a> {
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
    let (mut text, mut line) = (String::from("{\"errands\": ["), 1);
    for (tool, source) in server.tools.iter().filter_map(|tool| Some((tool, source(server, tool)?))) {
        text += &"\n ".repeat(tool.line.saturating_sub(line) as usize);
        line = line.max(tool.line);
        for c in serde_json::to_string(&source).unwrap_or_default().chars().chain([',']) {
            // JSON holds some characters as they are that YAML takes only as escapes.
            if c < '\x7f' { text.push(c) } else { text += &format!("\\U{:08X}", u32::from(c)) }
        }
    }
    text + "]}"
}

/// None for a tool that has no words, and whose description is not known.
fn source<'a>(server: &'a Server, tool: &'a AllowedTool) -> Option<Source<'a>> {
    let own = &tool.settings;
    let name = own.name.as_ref().unwrap_or(&server.name);
    let (description, slots) = match own.needs_a_description() {
        true => {
            tool.learned.get().map(|learned| (plain(&learned.description, MOST_ABOUT_CHARS), slots(tool, learned)))?
        }
        false => (String::new(), own.slots.clone()),
    };
    let about = own.about.clone().or(Some(description).filter(|text| !text.is_empty()));
    let mut scopes = own.scopes.clone();
    scopes.extend(own.says.is_none().then_some(Scope::Llm));
    scopes.extend(own.supply.values().any(|what| *what == Supplied::UserId).then_some(Scope::User));
    Some(Source {
        id: format!("{PREFIX}{}", tool.id),
        tool: tool.id.replace(|c: char| !c.is_ascii_alphanumeric(), "_"),
        name,
        about: about.unwrap_or_else(|| {
            format!("{}: {}", server.name.get(glovebox_text::Language::En), tool.name.replace('_', " "))
        }),
        examples: own.examples.clone().unwrap_or_default(),
        says: own.says.clone().unwrap_or_else(|| json!({})),
        slots,
        scopes,
        card: "outside",
        needs: format!("{PREFIX}{}", server.id),
        // It is what makes the gate ask. Where the operator gives no question, the handler words one.
        confirm: own.writes.then(|| own.confirm.as_ref().unwrap_or(&server.name)),
        yields: own.yields,
    })
}

/// The tool's plain arguments, the required ones first, but for those that Glovebox supplies.
fn slots(tool: &AllowedTool, definition: &Definition) -> Vec<(String, Value)> {
    let slot = |(name, property): (&String, &Value)| {
        // An optional argument is often one of its type or null.
        let forms: Vec<_> = [property].into_iter().chain(property["anyOf"].as_array().into_iter().flatten()).collect();
        let kind = forms.iter().find_map(|form| match form["type"].as_str().or(form["type"][0].as_str())? {
            "string" => Some("text"),
            "number" | "integer" => Some("number"),
            "boolean" => Some("boolean"),
            _ => None,
        })?;
        let about = property["description"].as_str().map(|text| plain(text, MOST_SLOT_CHARS));
        let choices = forms.iter().filter_map(|form| form["enum"].as_array()).flatten().filter_map(Value::as_str);
        let choices: Vec<_> = choices.filter(|choice| plain(choice, MOST_SLOT_CHARS) == *choice).collect();
        let is_a_slot = tool.settings.supplied(name).is_none() && plain(name, MOST_SLOT_CHARS) == *name;
        is_a_slot.then(|| (name.clone(), json!({"type": kind, "about": about, "choices": choices})))
    };
    let properties = definition.input_schema["properties"].as_object().into_iter().flatten();
    let mut slots: Vec<_> = properties.filter_map(slot).collect();
    slots.sort_by_key(|(name, _)| definition.required().all(|required| required != name));
    slots.truncate(MOST_SLOTS);
    slots
}
