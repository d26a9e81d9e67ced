//! The catalog seen as tools: their schemas, their arguments and their results.

use glovebox_text::Language;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{
    Action, Catalog, Change, Group, Kind, POSITION, Refusal, Seat, Skill, State, ToolCall, Zone, is_active, number,
};

/// The one tool that reads, and that every group has.
pub const READ_TOOL: &str = "get_vehicle_state";

pub struct ToolSpec {
    pub name: String,
    pub description: String,
    /// None for [`READ_TOOL`].
    pub group: Option<Group>,
    pub sensitive: bool,
    pub schema: Map<String, Value>,
}

impl Catalog {
    pub fn tools(&self) -> Vec<ToolSpec> {
        self.specs(|_| true)
    }

    /// Only the tools, and the zones, of the parts that a car in `state` has.
    pub fn tools_of(&self, state: &State) -> Vec<ToolSpec> {
        self.specs(|signal| self.has(state, signal))
    }

    fn specs(&self, has: impl Fn(&str) -> bool) -> Vec<ToolSpec> {
        let signals =
            json!({"type": "array", "items": {"type": "string"}, "description": "Signal names. Default: all."});
        let read = ToolSpec {
            name: READ_TOOL.into(),
            description: "Reads the vehicle's settings and sensors.".into(),
            group: None,
            sensitive: false,
            schema: object_schema(Map::from_iter([("signals".into(), signals)]), false),
        };
        std::iter::once(read).chain(self.skills().iter().filter_map(|skill| spec(skill, &has))).collect()
    }

    pub fn skill_of_tool(&self, tool: &str) -> Option<&Skill> {
        self.skills().iter().find(|skill| skill.tool.as_deref() == Some(tool))
    }

    /// The action that a call of a writing tool asks for. Its value's range is left for the policy to check.
    pub fn action(&self, call: &ToolCall) -> Result<Action, Refusal> {
        let tool = &call.tool;
        let skill = self.skill_of_tool(tool).ok_or_else(|| Refusal::invalid(format!("there is no tool {tool:?}")))?;
        let known = properties(skill, &skill.zones);
        if let Some(name) = call.arguments.keys().find(|name| !known.contains_key(*name)) {
            let known: Vec<_> = known.keys().collect();
            return Err(Refusal::invalid(format!("{tool} has no argument {name:?}; it takes {known:?}")));
        }
        let change = match (call.arguments.get("value"), call.arguments.get("by")) {
            (Some(_), Some(_)) => return Err(Refusal::invalid("give value or by, not both")),
            (Some(value), None) if !has_type(&known["value"], value) => {
                return Err(Refusal::invalid(format!("value takes the type {}, not {value}", known["value"]["type"])));
            }
            (Some(value), None) => Change::To(value.clone()),
            (None, Some(by)) => Change::By(by.as_f64().ok_or_else(|| Refusal::invalid("by takes a number"))?),
            (None, None) => Change::Plain,
        };
        let zones = match call.arguments.get("zones") {
            None => skill.zones_for(None, Seat::Driver, matches!(&change, Change::To(value) if !is_active(value))),
            Some(zones) => named_zones(skill, zones)?,
        };
        Ok(Action { skill: skill.id.clone(), zones, change })
    }

    /// As [`action`](Self::action), but a call that names no zones means only those that this car has.
    pub fn action_on(&self, state: &State, call: &ToolCall) -> Result<Action, Refusal> {
        let action = self.action(call)?;
        let unzoned = self.skill(&action.skill).filter(|_| !call.arguments.contains_key("zones"));
        let fitted = unzoned.map(|skill| self.fitted(state, skill, &action.zones)).filter(|zones| !zones.is_empty());
        Ok(Action { zones: fitted.unwrap_or(action.zones), ..action })
    }

    /// What a call of [`READ_TOOL`] gives. It leaves out the position, which only an errand's scope gives away.
    pub fn read(&self, call: &ToolCall, mut state: State) -> Result<State, Refusal> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Arguments {
            signals: Option<Vec<String>>,
        }
        let arguments = Arguments::deserialize(&call.arguments).map_err(|error| Refusal::invalid(error.to_string()))?;
        state.retain(|signal, _| !POSITION.contains(&signal.as_str()));
        let Some(signals) = arguments.signals else { return Ok(state) };
        let read = |signal: String| match state.get(&signal) {
            Some(value) => Ok((signal, value.clone())),
            None => Err(Refusal::invalid(format!("there is no signal {signal:?}"))),
        };
        signals.into_iter().map(read).collect()
    }
}

/// Undoes two habits of LLM hosts: a null for each argument that they leave out, and JSON wrapped in a string, as "22".
///
/// An argument that already has its schema's type stays as it is, and so does one that cannot be given it.
pub fn normalize_arguments(arguments: &mut Map<String, Value>, schema: &Map<String, Value>) {
    arguments.retain(|name, value| {
        let property = schema.get("properties").and_then(|properties| properties.get(name));
        let Some(property) = property.filter(|property| !has_type(property, value)) else { return true };
        let unwrapped = value.as_str().and_then(|text| serde_json::from_str(text).ok());
        if let Some(unwrapped) = unwrapped.filter(|unwrapped| has_type(property, unwrapped)) {
            *value = unwrapped;
        }
        !value.is_null()
    });
}

fn has_type(schema: &Value, value: &Value) -> bool {
    let is = |name: &Value| match value {
        Value::Null => name == "null",
        Value::Bool(_) => name == "boolean",
        Value::Number(_) => name == "number" || name == "integer",
        Value::String(_) => name == "string",
        Value::Array(_) => name == "array",
        Value::Object(_) => name == "object",
    };
    schema["type"].as_array().map_or_else(|| is(&schema["type"]), |names| names.iter().any(is))
}

fn named_zones(skill: &Skill, zones: &Value) -> Result<Vec<Zone>, Refusal> {
    match Vec::<Zone>::deserialize(zones) {
        Ok(named) if !named.is_empty() && named.iter().all(|zone| skill.zones.contains(zone)) => {
            Ok(skill.zones.iter().copied().filter(|zone| named.contains(zone)).collect())
        }
        _ => Err(Refusal::invalid(format!("zones takes a list of {}, not {zones}", json!(skill.zones)))),
    }
}

fn spec(skill: &Skill, has: impl Fn(&str) -> bool) -> Option<ToolSpec> {
    let is_fitted = |zones: &[Zone]| skill.signals(zones).iter().any(|signal| has(signal));
    if !is_fitted(&skill.zones) {
        return None;
    }
    let zones: Vec<_> = skill.zones.iter().copied().filter(|zone| is_fitted(&[*zone])).collect();
    let example = skill.examples.items_in(Language::En).next().unwrap_or_default();
    let [english, chinese] = [Language::En, Language::Zh].map(|language| skill.name.get(language));
    let mut description = format!("Operates the {english} ({chinese}), as in \"{example}\".");
    if skill.is_sensitive() {
        description += " Sensitive: a call that needs the user's yes and has none ends as needs_input.";
    }
    let properties = properties(skill, &zones);
    let needs_value = properties.contains_key("value") && !properties.contains_key("by") && skill.from.is_none();
    Some(ToolSpec {
        name: skill.tool.clone()?,
        description,
        group: Some(skill.group),
        sensitive: skill.is_sensitive(),
        schema: object_schema(properties, needs_value),
    })
}

fn properties(skill: &Skill, zones: &[Zone]) -> Map<String, Value> {
    let mut properties = Map::new();
    let mut add = |name: &str, schema| properties.insert(name.into(), schema);
    if !zones.is_empty() {
        add("zones", json!({"type": "array", "items": {"type": "string", "enum": zones}, "minItems": 1}));
    }
    match &skill.kind {
        Kind::Switch => add("value", json!({"type": "boolean"})),
        Kind::Number(range) => {
            let [min, max] = [range.min, range.max].map(number);
            add("value", json!({"type": "number", "minimum": min, "maximum": max, "description": skill.values()}));
            let description = "Instead of value: how much to add, or to take if negative.";
            add("by", json!({"type": "number", "description": description}))
        }
        Kind::Choice(choices) => {
            let values: Vec<_> = choices.iter().map(|choice| &choice.value).collect();
            add("value", json!({"type": "string", "enum": values}))
        }
        Kind::Text => add("value", json!({"type": ["string", "null"], "description": "Null clears it."})),
        Kind::List => {
            let description = "One to add, or a list that replaces all. Null clears all.";
            let types = ["string", "array", "null"];
            add("value", json!({"type": types, "items": {"type": "string"}, "description": description}))
        }
        Kind::Counter => add("by", json!({"type": "integer", "description": "1 for the next, -1 for the previous."})),
        Kind::Trigger => None,
    };
    properties
}

pub(crate) fn object_schema(properties: Map<String, Value>, needs_value: bool) -> Map<String, Value> {
    let fields = [("type", "object".into()), ("properties", properties.into()), ("additionalProperties", false.into())];
    let required = needs_value.then(|| ("required", json!(["value"])));
    fields.into_iter().chain(required).map(|(key, value)| (key.into(), value)).collect()
}
