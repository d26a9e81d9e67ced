//! The JSON of turns and sessions as it is stored: LZ4, with a dictionary of the field names and defaults that every
//! row repeats. A value that is text in place of a blob is plain JSON, as format 3 wrote it.

use rusqlite::Row;
use rusqlite::types::ValueRef;
use serde_json::Value;

use crate::{ErrorKind, Result, StoreError};

/// Part of the format: with one byte changed, no stored row can be read. It need not match what is stored.
const DICTIONARY: &str = concat!(
    r#"{"is_aside":false,"left":null,"steps":[{"run":{"action":"call":{"approved_until_ms":null,"subject":"#,
    r#""understanding":{"candidates":[],"doubts":[],"pending":{"actions":[{"expires_at_ms":"open":[],"#,
    r#""confirmation":{"actions":[{"arguments":{"value":true},"expires_at":"prompt":"Shall I "#,
    r#""outcome":"needs_confirmation","outcome":"answered","route":"knowledge","outcome":"unknown","route":"reject""#,
    r#""climate.power":true,"climate.temperature.driver":"climate.temperature.passenger":"media.volume":"#,
    r#""zones":["driver","passenger","rear"]},"好的，现在是。（模拟车辆）","language":"zh","speaker":""#,
    r#"{"clearance":"all","is_bound":false,"key_id":null,"memory":{"consulted_at_ms":0,"language":"en","#,
    r#""last_answer":"Done: the  is at . (Simulated car.)","last_change":{"at_ms":1,"reversals":[{"action":"#,
    r#"{"change":{"to":,"skill":"climate.temperature","zones":[]},"is_unknown":false,"of":"media.volume"}],"said":"#,
    r#""},"pending":null,"thread":null,"topic":{"at_ms":1,"request":{"corners":null,"corrects":false,"#,
    r#""holds_a_name":false,"intent":{"change":{"by":}},"is_need":false,"predicate":{"amount":null,"roles":["#,
    r#""set","to","number"]},"skill":"}},"vehicle_id":"default"},"model":null,"provider":null,"region":null,"#,
    r#""routes":null,"seat":null,"session_id":"","text":"","time_zone":null,"top_k":null,"user_id":null,"#,
    r#""vehicle_id":"{"answer":"Done: the ","base_state":{"absent":[],"id":""},"cache_hit":false,"cards":[],"#,
    r#""choices":[],"citations":[],"confirmation":null,"latency_ms":0.,"missing_slots":[],"outcome":"done","#,
    r#""route":"task","session_id":"","skill":"","slots":{"value":},"speech":"","tool_calls":[{"arguments":"#,
    r#"{"value":},"call_id":":01","status":"success","tool":"set_"}],"trace":{"cache_hit":false,"candidates":[],"#,
    r#""catalog_hash":"","language":"en","llm_calls":[],"notes":[],"retrieval":null,"short_list":[],"#,
    r#""simulated":true,"stages":{"llm_ms":0.0,"manual_ms":0.0,"plan_ms":0.,"tools_ms":0.},"tier":"grammar","#,
    r#""unknown_words":[],"worded_by_llm":false},"trace_id":"","urgency":null,"vehicle_state":{""#,
);

pub(super) fn pack(value: &Value) -> Result<Vec<u8>> {
    Ok(lz4_flex::block::compress_prepend_size_with_dict(&serde_json::to_vec(value)?, DICTIONARY.as_bytes()))
}

pub(super) fn unpack(row: &Row, column: usize) -> Result<Value> {
    match row.get_ref(column)? {
        ValueRef::Text(json) => Ok(serde_json::from_slice(json)?),
        ValueRef::Blob(packed) => {
            let json = lz4_flex::block::decompress_size_prepended_with_dict(packed, DICTIONARY.as_bytes())
                .map_err(|error| StoreError::new(ErrorKind::Corrupt, format!("a stored row is damaged: {error}")))?;
            Ok(serde_json::from_slice(&json)?)
        }
        _ => Ok(Value::Null),
    }
}
