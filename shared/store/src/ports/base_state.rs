//! A vehicle's state in an envelope is stored as its difference from a base state, which is kept once.
//!
//! A base state holds nobody's data, is named by its hash and is never removed. So neither an erasure nor a later
//! catalog can change what an old envelope reads as.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use crate::{ErrorKind, Records, Result, StoreError, Tenant};

/// The kind of its record, under [`Tenant::system`].
pub(crate) const BASE_STATES: &str = "base-state";
const STATE: &str = "vehicle_state";
const REFERENCE: &str = "base_state";

/// The values that most vehicles' signals have: a catalog's start values.
#[derive(Debug)]
pub struct BaseState {
    pub(crate) id: String,
    pub(crate) signals: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
struct Reference {
    id: String,
    /// The base's signals that the vehicle lacks, by their positions in its sorted names.
    absent: Vec<usize>,
}

impl BaseState {
    pub fn new(signals: BTreeMap<String, Value>) -> Self {
        let id = hex::encode(&Sha256::digest(json!(signals).to_string())[..8]);
        Self { id, signals }
    }

    /// Writes `state` into the envelope, without the signals that have the base's values.
    pub(crate) fn write_difference(&self, state: &BTreeMap<String, Value>, envelope: &mut Value) {
        let mut base = self.signals.iter().enumerate().peekable();
        let mut changed = Map::new();
        let mut absent = Vec::new();
        for (name, value) in state {
            while let Some((position, _)) = base.next_if(|(_, (other, _))| *other < name) {
                absent.push(position);
            }
            if base.next_if(|(_, (other, _))| *other == name).is_none_or(|(_, (_, start))| start != value) {
                changed.insert(name.clone(), value.clone());
            }
        }
        absent.extend(base.map(|(position, _)| position));
        // A real car may report so few signals that the whole state is shorter.
        if absent.len() > 4 * (state.len() - changed.len()) {
            envelope[STATE] = json!(state);
            return;
        }
        envelope[STATE] = changed.into();
        envelope[REFERENCE] = json!({"id": self.id, "absent": absent});
    }
}

/// Gives a stored envelope its whole vehicle state.
pub(crate) async fn restore_state(records: &dyn Records, envelope: Option<&mut Value>) -> Result<()> {
    let Some(Value::Object(envelope)) = envelope else { return Ok(()) };
    let Some(reference) = envelope.remove(REFERENCE) else { return Ok(()) };
    let Reference { id, absent } = serde_json::from_value(reference)?;
    let base = records.get(&Tenant::system(), BASE_STATES, &id).await?;
    let base = base.ok_or_else(|| StoreError::new(ErrorKind::Corrupt, format!("the base state {id} is missing")))?;
    let base: BTreeMap<String, Value> = serde_json::from_value(base.body)?;
    let present = base.into_iter().enumerate().filter(|(position, _)| !absent.contains(position));
    let mut state: Map<_, _> = present.map(|(_, signal)| signal).collect();
    if let Some(Value::Object(changed)) = envelope.remove(STATE) {
        state.extend(changed);
    }
    envelope.insert(STATE.into(), state.into());
    Ok(())
}
