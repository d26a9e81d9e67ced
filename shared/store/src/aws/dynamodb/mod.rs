//! The records, in one DynamoDB table. Every read is strongly consistent, and every write is a transaction.

mod conversations;
mod key;
mod library;
mod row;
mod table;
mod vehicles;
mod write;

pub(super) use table::Table;
