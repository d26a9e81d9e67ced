//! Who may read a manual.

use std::collections::BTreeSet;

use glovebox_store::{DocumentRecord, JobPurpose};

use super::entry::find_version;
use crate::{Error, Result};

const MAX_GROUPS: usize = 32;

/// Checks group names, and gives them trimmed and in lower case. Blank ones are dropped.
pub fn groups<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<BTreeSet<String>> {
    let names: BTreeSet<_> =
        names.into_iter().map(|name| name.trim().to_lowercase()).filter(|name| !name.is_empty()).collect();
    let is_name = |name: &String| name.len() <= 64 && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    if names.len() > MAX_GROUPS || !names.iter().all(is_name) {
        let message = format!("give at most {MAX_GROUPS} groups, each of up to 64 bytes of letters, digits, - and _");
        return Err(Error::invalid("bad_groups", message));
    }
    Ok(names)
}

/// The document's groups after a job that names none. Publishing a stored file again never adds readers.
pub fn groups_after(document: &DocumentRecord, purpose: &JobPurpose) -> Result<BTreeSet<String>> {
    let own = match purpose {
        JobPurpose::Upload | JobPurpose::Rebuild { .. } => Some(&document.groups),
        JobPurpose::Accept { .. } => document.held.as_ref().and_then(|held| held.groups.as_ref()),
        JobPurpose::Rollback { version, .. } => document.groups_of(find_version(document, *version)?),
    };
    let refusal = |why: &str| {
        let message = format!("{why}. Name who may read it: `--for-groups` of the command, or `groups` of a rollback");
        Error::invalid("groups_needed", message)
    };
    let own = own.ok_or_else(|| refusal("that file was stored without its groups, and may have been limited"))?;
    if own.is_empty() || document.groups.is_empty() {
        return Ok(own | &document.groups);
    }
    let none_shared = || refusal(&format!("that file is for {own:?}, and the manual for {:?}", document.groups));
    Some(own & &document.groups).filter(|shared| !shared.is_empty()).ok_or_else(none_shared)
}
