//! What `training/answers/fit.py` fits the decision on.

use glovebox_store::{Passage, Tenant};
use serde::Serialize;

use crate::search::{Corpus, Search, Signals, Stage};
use crate::{Knowledge, Result, RetrieveRequest};

/// The candidates that a search has judged at one of its stages.
#[derive(Serialize)]
pub struct Judged {
    pub stage: Stage,
    pub candidates: Vec<(Passage, Signals)>,
}

impl Knowledge {
    pub async fn signals(&self, tenant: &Tenant, question: &str) -> Result<Vec<Judged>> {
        let request = RetrieveRequest { query: question.into(), ..RetrieveRequest::default() };
        let corpus = Corpus::for_request(&self.store, tenant, &request).await?;
        let mut search = Search::by_words(&self.store, &self.models, &corpus, &request).await?;
        let mut stages = vec![judged(&search)];
        search.by_meaning().await?;
        stages.push(judged(&search));
        search.rerank(search.contenders()).await?;
        stages.push(judged(&search));
        Ok(stages)
    }
}

fn judged(search: &Search) -> Judged {
    let passages = search.candidates.iter().map(|found| found.passage.clone());
    Judged { stage: search.stage, candidates: passages.zip(search.signals()).collect() }
}
