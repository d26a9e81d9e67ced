//! A table, a bucket and an index for one case. Those of a case that failed stay, to be looked at.

use std::collections::HashMap;

use aws_sdk_dynamodb::types::{
    AttributeDefinition, AttributeValue, BillingMode, KeySchemaElement, KeyType, ScalarAttributeType,
};
use base64::prelude::*;
use glovebox_store::Store;
use glovebox_store::aws::s3_client;
use opensearch::OpenSearch;
use opensearch::http::transport::{SingleNodeConnectionPool, TransportBuilder};
use opensearch::indices::IndicesDeleteParts;

use crate::aws_support::{RELEASED_ROWS, config, settings};

pub(crate) struct Stack {
    pub store: Store,
    pub name: String,
    pub dynamodb: aws_sdk_dynamodb::Client,
    pub s3: aws_sdk_s3::Client,
    pub opensearch: OpenSearch,
}

impl Stack {
    pub(crate) async fn create() -> Self {
        let [endpoint, search_endpoint] = ["AWS_ENDPOINT_URL", "GLOVEBOX_SEARCH_ENDPOINT"].map(|name| {
            std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set: eval \"$(localstack/services env)\""))
        });
        let (config, name) = (config(&endpoint).await, format!("conformance-{}", uuid::Uuid::new_v4().simple()));
        let store = Store::aws(settings(&name, &search_endpoint), &config).unwrap();

        let dynamodb = aws_sdk_dynamodb::Client::new(&config);
        let mut table = dynamodb.create_table().table_name(&name).billing_mode(BillingMode::PayPerRequest);
        for (key, role) in [("pk", KeyType::Hash), ("sk", KeyType::Range)] {
            let attribute = AttributeDefinition::builder().attribute_name(key).attribute_type(ScalarAttributeType::S);
            let element = KeySchemaElement::builder().attribute_name(key).key_type(role);
            table = table.attribute_definitions(attribute.build().unwrap()).key_schema(element.build().unwrap());
        }
        table.send().await.unwrap();

        let s3 = s3_client(&config);
        s3.create_bucket().bucket(&name).send().await.unwrap();

        glovebox_http::install_tls();
        let pool = SingleNodeConnectionPool::new(search_endpoint.parse().unwrap());
        let opensearch = OpenSearch::new(TransportBuilder::new(pool).disable_proxy().build().unwrap());
        Self { store, name, dynamodb, s3, opensearch }
    }

    /// Without their times to live, which have passed.
    pub(crate) async fn put_released_rows(&self) {
        let rows: Vec<HashMap<String, HashMap<String, String>>> = serde_json::from_str(RELEASED_ROWS).unwrap();
        for row in rows {
            let mut put = self.dynamodb.put_item().table_name(&self.name);
            for (name, typed) in row.into_iter().filter(|(name, _)| name != "expires_at") {
                let value = match typed.into_iter().next().unwrap() {
                    (kind, text) if kind == "S" => AttributeValue::S(text),
                    (kind, text) if kind == "N" => AttributeValue::N(text),
                    (_, text) => AttributeValue::B(BASE64_STANDARD.decode(text).unwrap().into()),
                };
                put = put.item(name, value);
            }
            put.send().await.unwrap();
        }
    }

    pub(crate) async fn object_keys(&self) -> Vec<String> {
        let pages = self.s3.list_objects_v2().bucket(&self.name).into_paginator().send().try_collect().await.unwrap();
        pages.iter().flat_map(|page| page.contents()).map(|object| object.key.clone().unwrap()).collect()
    }

    pub(crate) async fn delete_index(&self) {
        let indices = self.opensearch.indices();
        let reply = indices.delete(IndicesDeleteParts::Index(&[&self.name])).ignore_unavailable(true).send().await;
        reply.unwrap().error_for_status_code().unwrap();
    }

    pub(crate) async fn delete(self) {
        self.dynamodb.delete_table().table_name(&self.name).send().await.unwrap();
        for key in self.object_keys().await {
            self.s3.delete_object().bucket(&self.name).key(key).send().await.unwrap();
        }
        self.s3.delete_bucket().bucket(&self.name).send().await.unwrap();
        self.delete_index().await;
    }
}
