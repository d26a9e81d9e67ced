use async_trait::async_trait;
use aws_sdk_dynamodb::types::ReturnValue;

use super::Table;
use super::key::{Partition, plain_id};
use super::row::{EXPIRES_AT_MS, FORMAT, Item, Row, check_format, number, read_number};
use super::write::{Expect, Write};
use crate::{Counters, Counts, MAX_KEY_BYTES, Page, Record, Records, Result, Tenant, check_key, now_ms};

/// Before a sum's name, to tell it from the row's other attributes.
const SUM: &str = "n:";

#[async_trait]
impl Records for Table {
    async fn get(&self, tenant: &Tenant, kind: &'static str, key: &str) -> Result<Option<Record>> {
        if key.len() > MAX_KEY_BYTES {
            return Ok(None);
        }
        let item = self.item(Partition::records(tenant, kind).plain_row(key)).await?;
        Ok(item.as_ref().map(live_record).transpose()?.flatten())
    }

    async fn put(&self, tenant: &Tenant, kind: &'static str, record: Record) -> Result<()> {
        check_key(&record.key)?;
        let Record { key, version, expires_at_ms, body } = record;
        let key = Partition::records(tenant, kind).plain_row(&key);
        let row = Row { version: version + 1, body };
        let write = Write::put(key, row, Expect::Live { version, now_ms: now_ms() }, "the record has changed")?;
        self.transact(&[write.expiring(expires_at_ms)]).await
    }

    async fn delete(&self, tenant: &Tenant, kind: &'static str, key: &str) -> Result<()> {
        if key.len() > MAX_KEY_BYTES {
            return Ok(());
        }
        self.transact(&[Write::remove(Partition::records(tenant, kind).plain_row(key))]).await
    }

    async fn list(&self, tenant: &Tenant, kind: &'static str, page: Page) -> Result<Vec<Record>> {
        self.page(Partition::records(tenant, kind), &page, live_record).await
    }
}

#[async_trait]
impl Counters for Table {
    /// No transaction, since those that share a row cancel each other. So an addition whose reply was lost, and which
    /// the SDK repeats, counts twice.
    async fn add(
        &self,
        tenant: &Tenant,
        kind: &'static str,
        key: &str,
        amounts: Counts,
        keep_until_ms: Option<i64>,
    ) -> Result<Counts> {
        check_key(key)?;
        let mut request = self
            .client
            .update_item()
            .table_name(&self.name)
            .set_key(Some(Partition::counters(tenant, kind).plain_row(key).into_item()))
            .condition_expression("attribute_not_exists(pk) OR #format <= :format")
            .expression_attribute_names("#format", "format")
            .expression_attribute_values(":format", number(FORMAT))
            .return_values(ReturnValue::AllNew);
        let mut expression = "SET #format = :format".to_owned();
        if let Some(until_ms) = keep_until_ms {
            expression += ", expires_at = :until";
            request = request.expression_attribute_values(":until", number(until_ms / 1000 + 1));
        }
        for (index, (name, amount)) in amounts.into_iter().enumerate() {
            expression += &format!("{} #n{index} :n{index}", if index == 0 { " ADD" } else { "," });
            request = request
                .expression_attribute_names(format!("#n{index}"), format!("{SUM}{name}"))
                .expression_attribute_values(format!(":n{index}"), number(amount));
        }
        let reply = request.update_expression(expression).send().await.map_err(|error| self.failed(error))?;
        counts(&reply.attributes.unwrap_or_default())
    }

    async fn rows(&self, tenant: &Tenant, kind: &'static str, page: Page) -> Result<Vec<(String, Counts)>> {
        let read = |item: &Item| Ok(Some((plain_id(item).to_owned(), counts(item)?)));
        self.page(Partition::counters(tenant, kind), &page, read).await
    }
}

fn live_record(item: &Item) -> Result<Option<Record>> {
    let Row { version, body } = Row::decode(item)?;
    let expires_at_ms = read_number(item, EXPIRES_AT_MS).ok();
    let record = Record { key: plain_id(item).into(), version, expires_at_ms, body };
    Ok(expires_at_ms.is_none_or(|at_ms| at_ms >= now_ms()).then_some(record))
}

fn counts(item: &Item) -> Result<Counts> {
    check_format(item)?;
    let sums = item.keys().filter_map(|attribute| Some((attribute.strip_prefix(SUM)?, attribute)));
    sums.map(|(name, attribute)| Ok((name.to_owned(), read_number(item, attribute)?))).collect()
}
