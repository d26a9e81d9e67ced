//! An errand's slots and scopes. `docs/adapting/errands.md` describes each field.

use std::fmt;
use std::marker::PhantomData;

use glovebox_text::Text;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Slot {
    #[serde(rename = "type")]
    pub kind: SlotType,
    pub about: Option<String>,
    /// The question for a missing value. A slot that has one is required.
    pub ask: Option<Text>,
    /// Any sentence answers `ask`, even a command.
    pub any: bool,
    /// Values that an LLM may give, though the user said them in other words.
    pub choices: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SlotType {
    #[default]
    Text,
    Number,
    Boolean,
}

/// What an errand may use, and send out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    /// What the user asked to have remembered.
    Memory,
    /// The car's position.
    Location,
    /// The user's id, without which it does not run.
    User,
    /// An LLM, or another MCP host, may call it.
    Llm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Follows {
    Topic,
    Turn,
}

/// Reads slots in the order of their file.
pub fn in_order<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Vec<(String, T)>, D::Error> {
    struct Slots<T>(PhantomData<T>);
    impl<'de, T: Deserialize<'de>> Visitor<'de> for Slots<T> {
        type Value = Vec<(String, T)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("slots by their names")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    deserializer.deserialize_map(Slots(PhantomData))
}
