//! A record as an item of the table.

use std::collections::HashMap;
use std::io::Write;

use aws_sdk_dynamodb::primitives::Blob;
use aws_sdk_dynamodb::types::AttributeValue;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::aws::failure::{newer_format, unavailable};
use crate::{ErrorKind, Result, StoreError};

pub(super) type Item = HashMap<String, AttributeValue>;

/// Each row carries it, so that checking it takes no request. Format 2 added base states and the vehicles' lists of
/// turns. Rows of format 1 are read as they are.
pub(super) const FORMAT: i64 = 2;
/// The exact end of a record that expires. DynamoDB sweeps by `expires_at`, which is in seconds.
pub(super) const EXPIRES_AT_MS: &str = "expires_at_ms";
/// A shorter body stays readable in the console. A longer one is billed by the kilobyte.
const MAX_PLAIN_BODY_BYTES: usize = 4 << 10;
/// An item holds 400 KB, with its keys and the other attributes.
const MAX_BODY_BYTES: usize = 396_000;

pub(super) struct Row<T> {
    pub version: i64,
    pub body: T,
}

impl<T: DeserializeOwned> Row<T> {
    pub(super) fn decode(item: &Item) -> Result<Self> {
        check_format(item)?;
        let body = match item.get("body") {
            Some(AttributeValue::S(json)) => serde_json::from_str(json)?,
            Some(AttributeValue::B(packed)) => {
                let json = std::io::read_to_string(GzDecoder::new(packed.as_ref()));
                serde_json::from_str(&json.map_err(|_| corrupt("body"))?)?
            }
            _ => return Err(corrupt("body")),
        };
        Ok(Self { version: read_number(item, "version")?, body })
    }
}

impl<T: Serialize> Row<T> {
    /// All attributes but the key.
    pub(super) fn encode(&self) -> Result<Item> {
        let json = serde_json::to_string(&self.body)?;
        let body = if json.len() <= MAX_PLAIN_BODY_BYTES { AttributeValue::S(json) } else { pack(&json)? };
        Ok([("format".into(), number(FORMAT)), ("version".into(), number(self.version)), ("body".into(), body)].into())
    }
}

pub(super) fn check_format(item: &Item) -> Result<()> {
    match read_number(item, "format")? {
        found if found > FORMAT => Err(newer_format("a row in DynamoDB", found, FORMAT)),
        _ => Ok(()),
    }
}

pub(super) fn number(value: i64) -> AttributeValue {
    AttributeValue::N(value.to_string())
}

fn pack(json: &str) -> Result<AttributeValue> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(json.as_bytes())?;
    let packed = encoder.finish()?;
    if packed.len() > MAX_BODY_BYTES {
        let cause = format!("a record is {} KB when compressed, and an item holds 400 KB", packed.len() / 1000);
        return Err(unavailable("DynamoDB", cause));
    }
    Ok(AttributeValue::B(Blob::new(packed)))
}

pub(super) fn read_number(item: &Item, name: &str) -> Result<i64> {
    item.get(name).and_then(|value| value.as_n().ok()?.parse().ok()).ok_or_else(|| corrupt(name))
}

fn corrupt(attribute: &str) -> StoreError {
    StoreError::new(ErrorKind::Corrupt, format!("a row in DynamoDB has no readable `{attribute}`"))
}
