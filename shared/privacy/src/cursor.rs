//! Turns and audit entries, read without holding them all.

use glovebox_error::Result;
use glovebox_store::{CallRecord, Listing, Page, Turn};

const PAGE_ROWS: u32 = 500;

/// Gives a list's rows oldest first, and reads them a page at a time.
pub(crate) struct Cursor<T> {
    rows: std::vec::IntoIter<T>,
    next_page: Option<Page>,
}

impl<T: HasId> Cursor<T> {
    pub(crate) fn new() -> Self {
        Self { rows: Vec::new().into_iter(), next_page: Some(Page::of("", PAGE_ROWS)) }
    }

    pub(crate) async fn next<Read>(&mut self, read: impl FnOnce(Page) -> Read) -> Result<Option<T>>
    where
        Read: Future<Output = glovebox_store::Result<Vec<T>>>,
    {
        if let Some(page) = self.next_page.take_if(|_| self.rows.as_slice().is_empty()) {
            let rows = Listing::of(read(page).await?, PAGE_ROWS, T::id);
            self.next_page = rows.next.map(|id| Page { after: Some(id), ..Page::of("", PAGE_ROWS) });
            self.rows = rows.items.into_iter();
        }
        Ok(self.rows.next())
    }
}

pub(crate) trait HasId {
    fn id(&self) -> &String;
}

impl HasId for Turn {
    fn id(&self) -> &String {
        &self.trace_id
    }
}

impl HasId for CallRecord {
    fn id(&self) -> &String {
        &self.call_id
    }
}
