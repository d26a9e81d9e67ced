//! One part of a transaction, and the condition that it stands on.

use aws_sdk_dynamodb::error::BuildError;
use aws_sdk_dynamodb::types::{Delete, Put, ReturnValuesOnConditionCheckFailure, TransactWriteItem};
use serde::Serialize;

use super::key::Key;
use super::row::{FORMAT, Item, Row, number};
use crate::Result;

/// What must be true of the stored row. No condition lets a write touch a row of a newer format.
#[derive(Clone, Copy)]
pub(super) enum Expect {
    Absent,
    Version(i64),
    AbsentOrVersion(i64),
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

    /// Lets DynamoDB sweep the row away. That can take days, so a reader must still check.
    pub(super) fn swept_after(mut self, epoch_seconds: i64) -> Self {
        self.item.insert("expires_at".into(), number(epoch_seconds));
        self
    }

    pub(super) fn to_request(&self, table: &str) -> std::result::Result<TransactWriteItem, BuildError> {
        let (condition, version) = match self.expect {
            Expect::Absent => ("attribute_not_exists(pk)", None),
            Expect::Version(version) => ("#version = :version AND #format <= :format", Some(version)),
            Expect::AbsentOrVersion(version) => {
                ("attribute_not_exists(pk) OR (#version = :version AND #format <= :format)", Some(version))
            }
        };
        let names = version.map(|_| ["version", "format"].map(|name| (format!("#{name}"), name.to_owned())).into());
        let values = version.map(|at| [(":version".into(), number(at)), (":format".into(), number(FORMAT))].into());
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
