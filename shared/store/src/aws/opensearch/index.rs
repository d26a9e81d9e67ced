//! The port's calls as queries.

use std::ops::Range;

use async_trait::async_trait;
use aws_config::SdkConfig;
use serde_json::{Value, json};

use super::bulk::Action;
use super::remote::Remote;
use super::vectors::cosine;
use crate::aws::SearchSettings;
use crate::aws::failure::unavailable;
use crate::{Hit, Index, IndexStats, Passage, Posting, Result, SearchScope, StoreError, Tenant, Vectors};

pub(in crate::aws) struct SearchIndex(Option<Remote>);

impl SearchIndex {
    pub(in crate::aws) fn new(settings: Option<SearchSettings>, config: &SdkConfig) -> Result<Self> {
        settings.map(|settings| Remote::new(settings, config)).transpose().map(Self)
    }

    fn remote(&self) -> Result<&Remote> {
        self.0.as_ref().ok_or_else(|| unavailable("OpenSearch", "no endpoint is set"))
    }

    async fn in_reading_order(&self, filter: Value, limit: u32) -> Result<Vec<Passage>> {
        Ok(self.remote()?.hits(filter, limit).await?.into_iter().map(|hit| hit.passage).collect())
    }
}

#[async_trait]
impl Index for SearchIndex {
    async fn add(&self, tenant: &Tenant, postings: Vec<Posting>) -> Result<()> {
        let remote = self.remote()?;
        remote.for_writing().await?;
        let document = |Posting { passage, terms }| {
            let Passage { revision, number, .. } = &passage;
            let fields =
                json!({"tenant": tenant, "revision": revision, "number": number, "terms": terms, "passage": passage});
            (document_id(tenant, revision, *number), fields)
        };
        remote.bulk(Action::Create, &postings.into_iter().map(document).collect::<Vec<_>>()).await
    }

    async fn put_vectors(&self, tenant: &Tenant, vectors: Vectors) -> Result<()> {
        let remote = self.remote()?;
        let Some(method) = remote.inspect().await? else { return Ok(()) };
        let change = |(number, vector): &(u32, Vec<f32>)| {
            Ok((document_id(tenant, &vectors.revision, *number), method.fields(&vectors.embedder, vector)?))
        };
        remote.bulk(Action::Update, &vectors.by_number.iter().map(change).collect::<Result<Vec<_>>>()?).await
    }

    async fn remove(&self, tenant: &Tenant, revision: &str) -> Result<()> {
        let remote = self.remote()?;
        if remote.inspect().await?.is_none() {
            return Ok(());
        }
        remote.delete(of_revision(tenant, revision)).await
    }

    async fn by_terms(&self, scope: &SearchScope, terms: &[String], limit: u32) -> Result<Vec<Hit>> {
        let remote = self.remote()?;
        if terms.is_empty() {
            return Ok(Vec::new());
        }
        let query = json!({"bool": {"filter": in_scope(scope), "should": each_term(terms), "minimum_should_match": 1}});
        remote.hits(query, limit).await
    }

    async fn by_vector(&self, scope: &SearchScope, embedder: &str, vector: &[f32], limit: u32) -> Result<Vec<Hit>> {
        let remote = self.remote()?;
        let Some(method) = remote.for_reading().await? else { return Ok(Vec::new()) };
        let query = method.query(all_of([in_scope(scope), is("embedder", embedder)]), vector, limit)?;
        let hits = remote.hits(query, limit).await?;
        Ok(hits.into_iter().map(|hit| Hit { score: cosine(hit.score), ..hit }).collect())
    }

    async fn frequencies(&self, scope: &SearchScope, groups: &[Vec<String>]) -> Result<Vec<u32>> {
        let has_all =
            |terms: &Vec<String>| if terms.is_empty() { json!({"match_none": {}}) } else { all_of(each_term(terms)) };
        self.remote()?.counts(in_scope(scope), groups.iter().map(has_all).collect()).await
    }

    async fn passages(&self, tenant: &Tenant, revision: &str, numbers: Range<u32>) -> Result<Vec<Passage>> {
        let stretch = json!({"range": {"number": {"gte": numbers.start, "lt": numbers.end}}});
        let limit = numbers.end.saturating_sub(numbers.start);
        self.in_reading_order(all_of([of_revision(tenant, revision), stretch]), limit).await
    }

    async fn without_vectors(&self, scope: &SearchScope, embedder: &str, limit: u32) -> Result<Vec<Passage>> {
        let lacking = json!({"bool": {"filter": in_scope(scope), "must_not": is("embedder", embedder)}});
        self.in_reading_order(lacking, limit).await
    }

    async fn stats(&self, scope: &SearchScope, embedder: &str) -> Result<IndexStats> {
        let filters = vec![json!({"match_all": {}}), is("embedder", embedder)];
        let counts = self.remote()?.counts(in_scope(scope), filters).await?;
        Ok(IndexStats { passages: counts[0], vectors: counts[1] })
    }

    async fn describe(&self) -> Result<String> {
        let remote = self.remote()?;
        let method = match remote.inspect().await? {
            Some(method) => method,
            None => remote.best_on_offer().await?,
        };
        Ok(method.describe().into())
    }

    /// A shard that does not answer may be on a node that is restarting, so deleting it is left to the operator.
    async fn reset_if_damaged(&self) -> Result<()> {
        let remote = self.remote()?;
        remote.inspect().await?;
        remote.hits(json!({"match_all": {}}), 1).await.map(drop).map_err(|error| {
            let advice = format!("If the index {} stays red, delete it and run `glovebox reindex`", remote.name);
            StoreError::new(error.kind(), format!("{error}. {advice}"))
        })
    }
}

/// Neither the tenant nor the number holds a `#`, so the id is unique even if the revision does.
fn document_id(tenant: &Tenant, revision: &str, number: u32) -> String {
    format!("{tenant}#{revision}#{number}")
}

fn in_scope(scope: &SearchScope) -> Value {
    all_of([is("tenant", scope.tenant.as_str()), json!({"terms": {"revision": scope.revisions}})])
}

fn of_revision(tenant: &Tenant, revision: &str) -> Value {
    all_of([is("tenant", tenant.as_str()), is("revision", revision)])
}

fn each_term(terms: &[String]) -> Vec<Value> {
    terms.iter().map(|term| is("terms", term)).collect()
}

fn all_of(filters: impl Into<Vec<Value>>) -> Value {
    json!({"bool": {"filter": filters.into()}})
}

fn is(field: &str, value: &str) -> Value {
    json!({"term": {field: value}})
}
