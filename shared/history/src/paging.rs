//! Pages of a list, newest first.
//!
//! The store filters by session, user and vehicle. Other filters are applied here, to a bounded number of rows, so such
//! a page may be short or empty and still have a `next`.

use glovebox_error::{Error, Result};
use glovebox_store::{Listing, Page};
use serde::Deserialize;
use utoipa::IntoParams;

const DEFAULT_LIMIT: u32 = 50;
const MAX_LIMIT: u32 = 200;
const MIN_ROWS_PER_READ: u32 = 20;
const MAX_ROWS_PER_REQUEST: u32 = 1_000;

#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    #[param(minimum = 1, maximum = 200, default = 50)]
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

impl Paging {
    /// Checks the cursor of a list whose keys begin with a UUID.
    pub fn by_time(self) -> Result<Self> {
        let is_valid = |cursor: &String| cursor.get(..32).is_some_and(|id| id.chars().all(|c| c.is_ascii_hexdigit()));
        if !self.cursor.iter().all(is_valid) {
            return Err(Error::invalid("invalid_query", "cursor must be the `next` of the page before"));
        }
        Ok(self)
    }

    pub(crate) fn limit(&self) -> Result<u32> {
        let limit = Some(self.limit.unwrap_or(DEFAULT_LIMIT)).filter(|limit| (1..=MAX_LIMIT).contains(limit));
        limit.ok_or_else(|| Error::invalid("invalid_query", format!("limit must be from 1 to {MAX_LIMIT}")))
    }

    /// Fills the page from the rows that `read` gives. `keep` makes an item of each row that is wanted.
    pub async fn scan<Row, T, Read, Keep>(
        self,
        read: impl Fn(Page) -> Read,
        key: fn(&Row) -> &String,
        keep: impl Fn(Row) -> Keep,
    ) -> Result<Listing<T>>
    where
        Read: Future<Output = Result<Listing<Row>>>,
        Keep: Future<Output = Result<Option<T>>>,
    {
        let limit = self.limit()?;
        // One row more than the page holds tells whether there is a next page.
        let rows_per_read = (limit + 1).max(MIN_ROWS_PER_READ);
        let mut page = Listing { items: Vec::new(), next: self.cursor };
        for _ in 0..MAX_ROWS_PER_REQUEST / rows_per_read {
            let rows = read(Page::newest(rows_per_read, page.next.clone())).await?;
            for row in rows.items {
                if page.items.len() == limit as usize {
                    return Ok(page);
                }
                page.next = Some(key(&row).clone());
                page.items.extend(keep(row).await?);
            }
            page.next = rows.next;
            if page.next.is_none() {
                break;
            }
        }
        Ok(page)
    }
}
