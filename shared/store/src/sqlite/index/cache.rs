//! The most recently searched segments.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use rusqlite::{Connection, OptionalExtension};

use super::segment::Segment;
use crate::{Result, SearchScope};

/// About 200 MB. One search may hold more.
const MAX_PASSAGES: usize = 250_000;

#[derive(Default)]
pub(super) struct Cache(Mutex<HashMap<(String, String), Entry>>);

struct Entry {
    stamp: i64,
    used: Instant,
    segment: Arc<Segment>,
}

impl Cache {
    /// The segments of `scope`, as the open transaction of `db` sees them.
    pub(super) fn segments(&self, db: &Connection, scope: &SearchScope) -> Result<Vec<Arc<Segment>>> {
        let tenant = scope.tenant.as_str();
        let now = Instant::now();
        let mut segments = Vec::new();
        let mut stamp = db.prepare("SELECT stamp FROM revisions WHERE tenant = ?1 AND revision = ?2")?;
        for revision in &scope.revisions {
            let Some(stamp) = stamp.query_row([tenant, revision], |row| row.get(0)).optional()? else { continue };
            let key = (tenant.to_owned(), revision.clone());
            if let Some(entry) = self.entries().get_mut(&key).filter(|entry| entry.stamp == stamp) {
                entry.used = entry.used.max(now);
                segments.push(entry.segment.clone());
                continue;
            }
            // Not under the lock: a large manual's first search must hold up no other.
            let segment = Arc::new(Segment::load(db, tenant, revision)?);
            segments.push(segment.clone());
            self.entries().insert(key, Entry { stamp, used: now, segment });
            self.shrink(MAX_PASSAGES, now);
        }
        Ok(segments)
    }

    pub(super) fn forget(&self, tenant: &str, revision: &str) {
        self.entries().remove(&(tenant.to_owned(), revision.to_owned()));
    }

    /// Drops the least recently used segments, but none that was used at or after `since`.
    fn shrink(&self, max_passages: usize, since: Instant) {
        let mut entries = self.entries();
        while entries.values().map(|entry| entry.segment.ids.len()).sum::<usize>() > max_passages {
            let Some(oldest) = entries.values().map(|entry| entry.used).min().filter(|&used| used < since) else {
                break;
            };
            entries.retain(|_, entry| entry.used > oldest);
        }
    }

    /// An entry is put in whole, so a panic cannot have left one half written.
    fn entries(&self) -> MutexGuard<'_, HashMap<(String, String), Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_longest_unused_go_first_and_those_in_use_never() {
        let cache = Cache::default();
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        for age in 0..4 {
            let mut segment = Segment::default();
            segment.ids = vec![0; 10];
            cache
                .entries()
                .insert((String::new(), age.to_string()), Entry { stamp: 0, used: at(age), segment: segment.into() });
        }
        let oldest = || cache.entries().keys().map(|key| key.1.clone()).min().unwrap();
        cache.shrink(30, at(9));
        assert_eq!(oldest(), "1");
        cache.shrink(0, at(2));
        assert_eq!(oldest(), "2");
    }
}
