//! The search index, in OpenSearch: terms and vectors of all tenants in one index.

mod bulk;
mod client;
mod index;
mod mapping;
mod remote;
mod search;
mod vectors;

pub(super) use index::SearchIndex;
