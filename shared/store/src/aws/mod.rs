//! The adapters for AWS: records in DynamoDB, blobs in S3, and the index in OpenSearch.

mod dynamodb;
mod failure;
mod opensearch;
mod s3;
mod sdk;

use std::sync::Arc;

pub use aws_config::SdkConfig;
pub use sdk::{load_config, s3_client};

use crate::{Result, Retention, Store};

/// Where a stack keeps things. Without a bucket or a search endpoint, only the port that needs it fails.
#[derive(Clone, Debug)]
pub struct AwsStoreSettings {
    /// Has the string keys `pk` and `sk`, and `expires_at` as its time to live.
    pub table: String,
    /// Gives rows their time to live, as they are written.
    pub retention: Retention,
    pub bucket: Option<String>,
    pub search: Option<SearchSettings>,
}

#[derive(Clone, Debug)]
pub struct SearchSettings {
    /// With its scheme, `http` or `https`.
    pub endpoint: String,
    /// Created by the first write.
    pub index: String,
    /// Whether to sign requests, as a managed domain demands.
    pub sigv4: bool,
    /// The longest vector that a new k-NN field takes.
    pub dimensions: usize,
}

impl Store {
    /// The store of a stack on AWS. Makes no network call, so it fails only for settings that cannot be right.
    pub fn aws(settings: AwsStoreSettings, config: &SdkConfig) -> Result<Self> {
        let table = Arc::new(dynamodb::Table::new(settings.table, settings.retention, config));
        Ok(Self {
            conversations: table.clone(),
            vehicles: table.clone(),
            history: table.clone(),
            records: table.clone(),
            counters: table.clone(),
            library: table,
            blobs: Arc::new(s3::Bucket::new(settings.bucket, config)),
            index: Arc::new(opensearch::SearchIndex::new(settings.search, config)?),
        })
    }
}
