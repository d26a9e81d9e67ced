//! Turns and audit entries, read without holding them all.

use glovebox_error::Result;
use glovebox_store::{CallRecord, Page, Turn};

const PAGE_ROWS: u32 = 500;

/// Goes through a list a page at a time, oldest first.
pub(crate) struct Pages(Option<Page>);

impl Pages {
    pub(crate) fn new() -> Self {
        Self(Some(Page::of("", PAGE_ROWS)))
    }

    pub(crate) async fn next<T: HasId, Read>(&mut self, read: impl FnOnce(Page) -> Read) -> Result<Option<Vec<T>>>
    where
        Read: Future<Output = glovebox_store::Result<Vec<T>>>,
    {
        let Some(page) = self.0.take() else { return Ok(None) };
        let rows = read(page).await?;
        if rows.len() == PAGE_ROWS as usize {
            self.0 = Some(Page { after: rows.last().map(|row| row.id().into()), ..Page::of("", PAGE_ROWS) });
        }
        Ok(Some(rows))
    }
}

pub(crate) trait HasId {
    fn id(&self) -> &str;
}

impl HasId for Turn {
    fn id(&self) -> &str {
        &self.trace_id
    }
}

impl HasId for CallRecord {
    fn id(&self) -> &str {
        &self.call_id
    }
}
