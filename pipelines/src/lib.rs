//! Long work, as plain steps that hand each other only keys.

pub mod evaluate;
pub mod ingest;
