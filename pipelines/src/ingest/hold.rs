//! Which uploads wait for a person. An error page or a first chapter alone must not replace a whole manual.

use glovebox_error::Result;
use glovebox_store::{DocumentRecord, HeldRecord, JobPurpose, JobRecord, Store, now_ms};

use super::run::Run;

/// A note of a few sentences may be rewritten at will.
const MIN_LOST_CHARS: u64 = 500;
const EXCERPT_CHARS: usize = 200;

/// What to record of an upload of so many `pages`, if it has less than half the text of the current version.
pub(super) async fn check(
    store: &Store,
    run: &Run,
    job: &JobRecord,
    pages: u32,
    DocumentRecord { current, groups, .. }: &DocumentRecord,
) -> Result<Option<HeldRecord>> {
    if job.purpose != JobPurpose::Upload {
        return Ok(None);
    }
    let upload = run.revision(store);
    let characters = upload.characters(pages).await?;
    let current_characters = run.jobs(store).revision(&current.revision).characters(current.pages).await?;
    if characters * 2 >= current_characters || current_characters - characters < MIN_LOST_CHARS {
        return Ok(None);
    }
    Ok(Some(HeldRecord {
        revision: job.id.clone(),
        asked_at_us: job.asked_at_us,
        pages,
        characters,
        current_characters,
        excerpt: upload.page(1).await?.text.chars().take(EXCERPT_CHARS).collect(),
        held_at_ms: now_ms(),
        groups: Some(job.groups.as_ref().unwrap_or(groups).clone()),
    }))
}
