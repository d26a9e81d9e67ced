//! Refuses a name that a request does not take. A misspelt `vehicle_id` that was ignored would operate another car.
//!
//! The check is here and not on the types, so that stored copies of them still load after a field has gone.

use glovebox_error::{Error, Result};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde_json::Value;

/// By Jaro-Winkler. Below it, a suggestion misleads more often than it helps.
const MIN_SIMILARITY: f64 = 0.8;

/// Reads a request. A struct takes only its own fields, at any depth; a map, such as a car's signals, takes any key.
pub(crate) fn parse<T: DeserializeOwned>(request: &Value) -> Result<T> {
    serde_path_to_error::deserialize(Strict(request)).map_err(|error| Error::invalid("invalid_request", error))
}

/// Says that `name` is none of `known`, and which was probably meant. `kind` is "field" or "query parameter".
pub(crate) fn unknown(kind: &str, name: &str, known: &[impl AsRef<str>]) -> String {
    let guess = nearest(name, known).map(|near| format!(" (did you mean {near:?}?)")).unwrap_or_default();
    let names: Vec<_> = known.iter().map(AsRef::as_ref).collect();
    let takes = if names.is_empty() { "none".into() } else { names.join(", ") };
    format!("unknown {kind} {name:?}{guess}; this takes {takes}")
}

pub(super) fn nearest<'a>(name: &str, known: &'a [impl AsRef<str>]) -> Option<&'a str> {
    // By its letters alone, `car_id` is nearest to `user_id`.
    let plain = |name: &str| name.to_lowercase().replace(['_', '-'], "").replace("car", "vehicle");
    let name = plain(name);
    let scored = known.iter().map(AsRef::as_ref).map(|known| (strsim::jaro_winkler(&name, &plain(known)), known));
    let (similarity, best) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (similarity >= MIN_SIMILARITY).then_some(best)
}

/// Deserializes as the value itself does, but checks each struct's keys first.
struct Strict<'de>(&'de Value);

type Read<T> = serde_json::Result<T>;

impl<'de> IntoDeserializer<'de, serde_json::Error> for Strict<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Strict<'de> {
    type Error = serde_json::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Array(items) => SeqDeserializer::new(items.iter().map(Strict)).deserialize_any(visitor),
            Value::Object(fields) => {
                let fields = fields.iter().map(|(name, value)| (name.as_str(), Strict(value)));
                MapDeserializer::new(fields).deserialize_any(visitor)
            }
            scalar => scalar.deserialize_any(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let fields = self.0.as_object().ok_or_else(|| de::Error::custom("expected a JSON object"))?;
        match fields.keys().find(|name| !known.contains(&name.as_str())) {
            Some(name) => Err(de::Error::custom(unknown("field", name, known))),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        self.0.deserialize_enum(name, variants, visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit unit_struct seq tuple
        tuple_struct map identifier ignored_any
    }
}
