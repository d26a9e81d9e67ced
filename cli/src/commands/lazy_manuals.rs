//! Readies the manuals when `ask` first needs them, so that a command never waits for that.

use async_trait::async_trait;
use glovebox_app::App;
use glovebox_error::Result;
use glovebox_knowledge::{Answer, Question};
use glovebox_store::Tenant;
use glovebox_turn::Answers;
use tokio::sync::OnceCell;

use crate::args::Sample;
use crate::progress::ProgressLine;

pub(super) struct LazyManuals {
    app: App,
    sample: Sample,
    installed: OnceCell<()>,
    updated: OnceCell<()>,
}

impl LazyManuals {
    pub(super) fn new(app: App, sample: Sample) -> Self {
        Self { app, sample, installed: OnceCell::new(), updated: OnceCell::new() }
    }
}

#[async_trait]
impl Answers for LazyManuals {
    async fn answer(&self, tenant: &Tenant, question: Question) -> Result<Answer> {
        self.installed.get_or_init(|| super::install_sample(&self.app, tenant, &self.sample)).await;
        // Only an emergency's question has a subject, and it has no time to wait for a reindex.
        if question.subject.is_none() {
            let progress_line = ProgressLine::default();
            let update =
                || super::ingest::reindex_outdated(&self.app, tenant, |name, step| progress_line.ingest(name, step));
            self.updated.get_or_init(update).await;
        }
        self.app.chat.answers.answer(tenant, question).await
    }
}
