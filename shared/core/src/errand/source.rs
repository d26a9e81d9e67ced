//! A file of errands as it is written. `docs/adapting/errands.md` describes each field.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_saphyr::Spanned;

use crate::Text;
use crate::catalog::WordLists;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct TopicFile {
    pub words: BTreeMap<String, Spanned<WordLists>>,
    pub replies: BTreeMap<String, Text>,
    pub settings: Value,
    pub errands: Vec<Spanned<ErrandSource>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ErrandSource {
    pub id: String,
    pub tool: String,
    pub name: Text,
    pub about: String,
    #[serde(default)]
    pub examples: Text,
    #[serde(default)]
    pub says: WordLists,
    #[serde(default, deserialize_with = "in_order")]
    pub slots: Vec<(String, Slot)>,
    #[serde(default)]
    pub scopes: Vec<Scope>,
    pub card: Option<String>,
    pub needs: Option<String>,
    #[serde(default)]
    pub writes: bool,
    pub confirm: Option<Text>,
    pub follows: Option<Follows>,
    #[serde(default)]
    pub yields: bool,
    #[serde(default)]
    pub doubtful: bool,
    #[serde(default)]
    pub last_resort: bool,
    #[serde(default)]
    pub instead_of: Vec<String>,
    #[serde(default)]
    pub after: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Slot {
    #[serde(rename = "type")]
    pub kind: SlotType,
    pub about: Option<String>,
    /// With it, the slot is required.
    pub ask: Option<Text>,
    /// Even a command answers the question for it.
    pub any: bool,
    /// Values that an LLM may give, though the user said them in other words.
    pub choices: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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
