//! The three requests that the adapters are made of.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::sync::OnceLock;
use std::time::Duration;

use aws_config::SdkConfig;
use aws_sdk_dynamodb::Client;
use aws_sdk_dynamodb::operation::query::builders::QueryFluentBuilder;
use aws_sdk_dynamodb::operation::transact_write_items::TransactWriteItemsError::TransactionCanceledException;
use aws_sdk_dynamodb::types::{AttributeValue, CancellationReason};
use serde::de::DeserializeOwned;

use super::key::{Key, Partition, plain_id};
use super::row::{Item, Row, check_format};
use super::write::Write;
use crate::aws::failure::failed;
use crate::aws::sdk::dynamodb_client;
use crate::{Page, Result, Retention, StoreError};

const MAX_ATTEMPTS: u32 = 5;
const FIRST_PAUSE_MS: u64 = 20;
const COLLIDED: &str = "TransactionConflict";
const THROTTLED: [&str; 2] = ["ThrottlingError", "ProvisionedThroughputExceeded"];

pub(in crate::aws) struct Table {
    pub(super) client: Client,
    pub(super) name: String,
    pub(super) retention: Retention,
    /// The id of the base state that this process has stored.
    pub(super) stored_base: OnceLock<String>,
}

impl Table {
    pub(in crate::aws) fn new(name: String, retention: Retention, config: &SdkConfig) -> Self {
        Self { client: dynamodb_client(config), name, retention, stored_base: OnceLock::new() }
    }

    pub(super) async fn item(&self, key: Key) -> Result<Option<Item>> {
        let request = self.client.get_item().table_name(&self.name).set_key(Some(key.into_item()));
        Ok(request.consistent_read(true).send().await.map_err(|error| self.failed(error))?.item)
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, key: Key) -> Result<Option<Row<T>>> {
        self.item(key).await?.as_ref().map(Row::decode).transpose()
    }

    pub(super) async fn body<T: DeserializeOwned>(&self, key: Key) -> Result<Option<T>> {
        Ok(self.get(key).await?.map(|row| row.body))
    }

    /// A partition's rows from the last sort key down.
    pub(super) async fn query<T: DeserializeOwned>(&self, list: Partition, limit: Option<u32>) -> Result<Vec<Row<T>>> {
        let query = self.client.query().key_condition_expression("pk = :pk").scan_index_forward(false);
        let query = query.set_limit(limit.map(u32::cast_signed));
        self.collect(query, list, limit.unwrap_or(u32::MAX), |item| Row::decode(item).map(Some)).await
    }

    /// What `read` makes of a page of a partition's rows.
    pub(super) async fn page<T>(
        &self,
        list: Partition,
        page: &Page,
        read: impl Fn(&Item) -> Result<Option<T>>,
    ) -> Result<Vec<T>> {
        let Some((first, last)) = page.bounds() else { return Ok(Vec::new()) };
        let query = self.client.query().key_condition_expression("pk = :pk AND sk BETWEEN :least AND :greatest");
        let query = query
            .expression_attribute_values(":least", AttributeValue::S(format!("#{first}")))
            .expression_attribute_values(":greatest", AttributeValue::S(format!("#{last}")))
            .scan_index_forward(!page.descending)
            .limit(page.limit.min(1_000) as i32 + 1);
        let after = page.after.as_deref();
        self.collect(query, list, page.limit, |item| if after == Some(plain_id(item)) { Ok(None) } else { read(item) })
            .await
    }

    /// Runs `query` on a partition, over as many requests as it takes for `read` to give `limit` values.
    async fn collect<T>(
        &self,
        query: QueryFluentBuilder,
        list: Partition,
        limit: u32,
        read: impl Fn(&Item) -> Result<Option<T>>,
    ) -> Result<Vec<T>> {
        let query = query.table_name(&self.name).expression_attribute_values(":pk", AttributeValue::S(list.0));
        let mut items = query.consistent_read(true).into_paginator().items().send();
        let mut found = Vec::new();
        while found.len() < limit as usize {
            let Some(item) = items.try_next().await.map_err(|error| self.failed(error))? else { break };
            found.extend(read(&item)?);
        }
        Ok(found)
    }

    /// Writes all or none.
    ///
    /// A single write goes this way too, for the transaction's token. Without one, the SDK's repeat of a write whose
    /// reply was lost would fail on its own result, and pass for a conflict.
    pub(super) async fn transact(&self, writes: &[Write]) -> Result<()> {
        let items = writes.iter().map(|write| write.to_request(&self.name).map_err(|error| self.failed(error)));
        let request = self.client.transact_write_items().set_transact_items(Some(items.collect::<Result<_>>()?));
        let mut attempt = 1;
        loop {
            let Err(error) = request.clone().send().await else { return Ok(()) };
            let Some(TransactionCanceledException(cancelled)) = error.as_service_error() else {
                return Err(self.failed(error));
            };
            let reasons = cancelled.cancellation_reasons();
            check_conditions(writes, reasons)?;
            // Transactions that overlap can all be cancelled, and the SDK repeats none of them.
            let has = |code: &str| reasons.iter().any(|reason| reason.code() == Some(code));
            if attempt < MAX_ATTEMPTS && (has(COLLIDED) || THROTTLED.into_iter().any(has)) {
                tokio::time::sleep(random_pause(attempt)).await;
                attempt += 1;
            } else if has(COLLIDED) {
                return Err(StoreError::conflict("other writes to the same rows kept getting in the way"));
            } else {
                return Err(self.failed(error));
            }
        }
    }

    pub(super) fn failed(&self, error: impl Error + 'static) -> StoreError {
        failed(&format!("DynamoDB table {}", self.name), &error)
    }
}

/// The reasons stand in the order of the writes.
fn check_conditions(writes: &[Write], reasons: &[CancellationReason]) -> Result<()> {
    reasons.iter().filter_map(CancellationReason::item).try_for_each(check_format)?;
    let unmet = writes.iter().zip(reasons).find(|(_, reason)| reason.code() == Some("ConditionalCheckFailed"));
    unmet.map_or(Ok(()), |(write, _)| Err(StoreError::conflict(write.conflict)))
}

/// Random, so that those who collided do not collide again.
fn random_pause(attempt: u32) -> Duration {
    Duration::from_millis(RandomState::new().hash_one(attempt) % (FIRST_PAUSE_MS << (attempt - 1)))
}
