//! One part of a transaction, and the condition that it stands on.

use aws_sdk_dynamodb::error::BuildError;
use aws_sdk_dynamodb::types::{AttributeValue, Delete, Put, ReturnValuesOnConditionCheckFailure, TransactWriteItem};
use serde::Serialize;

use super::key::Key;
use super::row::{EXPIRES_AT_MS, FORMAT, Item, Row, number};
use crate::Result;

/// What must be true of the stored row. No condition lets a write touch a row of a newer format.
#[derive(Clone, Copy)]
pub(super) enum Expect {
    Absent,
    Version(i64),
    AbsentOrVersion(i64),
    /// This version, where a row that has expired counts as absent, and so as version 0.
    Live {
        version: i64,
        now_ms: i64,
    },
    Anything,
}

pub(super) struct Write {
    /// For a deletion, only the key.
    item: Item,
    is_deletion: bool,
    expect: Expect,
    /// What it means if the condition does not hold.
    pub conflict: &'static str,
}

impl Write {
    pub(super) fn put(key: Key, row: Row<impl Serialize>, expect: Expect, conflict: &'static str) -> Result<Self> {
        let item = key.into_item().into_iter().chain(row.encode()?).collect();
        Ok(Self { item, is_deletion: false, expect, conflict })
    }

    /// Writes version 1 of a row that is not there.
    pub(super) fn create(key: Key, body: impl Serialize, conflict: &'static str) -> Result<Self> {
        Self::advance(key, 0, body, conflict)
    }

    /// Writes the version after `stored`, which is 0 for a row that is not there.
    pub(super) fn advance(key: Key, stored: i64, body: impl Serialize, conflict: &'static str) -> Result<Self> {
        let expect = if stored == 0 { Expect::Absent } else { Expect::Version(stored) };
        Self::put(key, Row { version: stored.saturating_add(1), body }, expect, conflict)
    }

    pub(super) fn delete(key: Key, expect: Expect, conflict: &'static str) -> Self {
        Self { item: key.into_item(), is_deletion: true, expect, conflict }
    }

    /// Deletes a row that may not be there.
    pub(super) fn remove(key: Key) -> Self {
        Self::delete(key, Expect::Anything, "the row cannot be removed")
    }

    /// Adds an attribute beside the body, which a query reads without the row that this one names.
    pub(super) fn with_text(mut self, name: &str, text: Option<&str>) -> Self {
        self.item.extend(text.map(|text| (name.into(), AttributeValue::S(text.into()))));
        self
    }

    /// For [`Expect::Live`].
    pub(super) fn expiring(mut self, at_ms: Option<i64>) -> Self {
        let Some(at_ms) = at_ms else { return self };
        self.item.insert(EXPIRES_AT_MS.into(), number(at_ms));
        self.swept_after(at_ms / 1000 + 1)
    }

    pub(super) fn kept_for(self, span_ms: i64, from_ms: i64) -> Self {
        self.swept_after((from_ms + span_ms) / 1000)
    }

    /// Sets the time to live. Deletion can take days, so a reader must still check.
    fn swept_after(mut self, epoch_seconds: i64) -> Self {
        self.item.insert("expires_at".into(), number(epoch_seconds));
        self
    }

    pub(super) fn to_request(&self, table: &str) -> std::result::Result<TransactWriteItem, BuildError> {
        let (condition, version, now_ms) = match self.expect {
            Expect::Absent => ("attribute_not_exists(pk)", None, None),
            Expect::Anything => ("attribute_not_exists(pk) OR #format <= :format", None, None),
            Expect::Version(version) => ("#version = :version AND #format <= :format", Some(version), None),
            Expect::AbsentOrVersion(version) => {
                ("attribute_not_exists(pk) OR (#version = :version AND #format <= :format)", Some(version), None)
            }
            Expect::Live { version: 0, now_ms } => {
                ("attribute_not_exists(pk) OR (expires_at_ms < :now AND #format <= :format)", None, Some(now_ms))
            }
            Expect::Live { version, now_ms } => (
                "#version = :version AND #format <= :format \
                 AND (attribute_not_exists(expires_at_ms) OR expires_at_ms >= :now)",
                Some(version),
                Some(now_ms),
            ),
        };
        // DynamoDB refuses a name or a value that the condition does not use, and an empty map of them.
        let format = condition.contains(":format").then_some(FORMAT);
        let names = [("version", version), ("format", format)].into_iter().filter(|(_, value)| value.is_some());
        let names = format.map(|_| names.map(|(name, _)| (format!("#{name}"), name.to_owned())).collect());
        let values = [(":version", version), (":format", format), (":now", now_ms)].into_iter();
        let values = format.map(|_| values.filter_map(|(name, value)| Some((name.into(), number(value?)))).collect());
        // The row that was in the way tells a conflict from a newer format.
        let on_failure = ReturnValuesOnConditionCheckFailure::AllOld;
        let request = if self.is_deletion {
            let delete = Delete::builder()
                .table_name(table)
                .set_key(Some(self.item.clone()))
                .condition_expression(condition)
                .set_expression_attribute_names(names)
                .set_expression_attribute_values(values)
                .return_values_on_condition_check_failure(on_failure);
            TransactWriteItem::builder().delete(delete.build()?)
        } else {
            let put = Put::builder()
                .table_name(table)
                .set_item(Some(self.item.clone()))
                .condition_expression(condition)
                .set_expression_attribute_names(names)
                .set_expression_attribute_values(values)
                .return_values_on_condition_check_failure(on_failure);
            TransactWriteItem::builder().put(put.build()?)
        };
        Ok(request.build())
    }
}
