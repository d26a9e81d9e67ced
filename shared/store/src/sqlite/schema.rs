//! The format versions of a SQLite file, which keeps its own in `user_version`.
//!
//! An older format is migrated on opening. One that is newer, or from before the first release, is refused untouched.

use rusqlite::{Connection, TransactionBehavior};

use crate::{ErrorKind, Result, StoreError};

pub(crate) struct Schema {
    /// The format of the first release.
    pub oldest: u32,
    /// The first creates the oldest format, and each other migrates to the next. Only append.
    pub scripts: &'static [&'static str],
}

impl Schema {
    fn newest(&self) -> u32 {
        self.oldest + self.scripts.len() as u32 - 1
    }

    /// The scripts that have run on this file, and those that have not.
    pub(crate) fn split(&self, db: &Connection) -> Result<(&[&str], &[&str])> {
        let found: u32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let newest = self.newest();
        if found > newest {
            let cause =
                format!("written in format {found}, and this Glovebox reads up to format {newest}: upgrade Glovebox");
            return Err(StoreError::new(ErrorKind::NewerFormat, cause));
        }
        if (1..self.oldest).contains(&found) {
            let cause = format!("written in format {found}, by a build from before the first release: move it away");
            return Err(StoreError::new(ErrorKind::Unavailable, cause));
        }
        Ok(self.scripts.split_at((found + 1).saturating_sub(self.oldest) as usize))
    }

    /// Returns whether any script was left to run.
    pub(super) fn migrate(&self, db: &mut Connection) -> Result<bool> {
        let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Read under the lock: another process may have migrated meanwhile.
        let (_, pending) = self.split(&transaction)?;
        transaction.execute_batch(&pending.concat())?;
        transaction.pragma_update(None, "user_version", self.newest())?;
        transaction.commit()?;
        Ok(!pending.is_empty())
    }
}
