//! The records, in one DynamoDB table. Every read is strongly consistent, and every write but an addition
//! to a counter is a transaction.

mod conversations;
mod erasure;
mod history;
mod key;
mod library;
mod records;
mod row;
mod table;
mod vehicles;
mod write;

pub(super) use table::Table;
