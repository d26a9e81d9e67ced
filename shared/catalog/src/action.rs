use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Zone, number};

/// One change asked of the car, whoever asked. [`policy::judge`](crate::policy::judge) says whether it may run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Action {
    pub skill: String,
    /// Empty for a skill with no zones.
    pub zones: Vec<Zone>,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    To(Value),
    /// Stops at the end of the range.
    By(f64),
    /// No value: a trigger, or a skill that takes its value from another signal.
    Plain,
}

impl Action {
    /// Adds its zones to an action that makes the same change, or else adds itself. All are of one skill.
    pub fn merge_into(self, actions: &mut Vec<Self>) {
        match actions.iter_mut().find(|other| other.change == self.change) {
            Some(other) => other.zones.extend(self.zones),
            None => actions.push(self),
        }
    }

    /// The arguments of its tool call. Equal actions give equal arguments.
    pub fn arguments(&self) -> Map<String, Value> {
        let mut arguments = Map::new();
        if !self.zones.is_empty() {
            arguments.insert("zones".into(), self.zones.iter().map(|zone| zone.name()).collect());
        }
        match &self.change {
            Change::To(value) => arguments.insert("value".into(), value.as_f64().map_or_else(|| value.clone(), number)),
            Change::By(amount) => arguments.insert("by".into(), number(*amount)),
            Change::Plain => None,
        };
        arguments
    }
}

pub type Arguments = Map<String, Value>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToolCall {
    pub tool: String,
    pub arguments: Map<String, Value>,
}
