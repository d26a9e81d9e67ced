//! Who may read a manual.

use std::collections::BTreeSet;

use glovebox_store::{DocumentRecord, JobPurpose, Version};
use serde::{Deserialize, Serialize};

use super::entry::find_version;
use crate::{Error, Result};

const MAX_GROUPS: usize = 32;

/// The manuals that a reader may see: those with no group, and those that share a group with the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clearance {
    /// The operator, who may read everything.
    #[default]
    All,
    Groups(BTreeSet<String>),
}

impl Clearance {
    /// Whether it may read a manual that is limited to `groups`.
    pub fn admits(&self, groups: &BTreeSet<String>) -> bool {
        match self {
            Self::All => true,
            Self::Groups(own) => groups.is_empty() || !own.is_disjoint(groups),
        }
    }

    /// An earlier version needs its own groups too. If those are unknown, only the operator may read it.
    pub(super) fn admits_version(&self, document: &DocumentRecord, version: &Version) -> bool {
        let admits_own = document.groups_of(version).map_or(*self == Self::All, |groups| self.admits(groups));
        admits_own && self.admits(&document.groups)
    }

    /// Whether it may read all that `other` may.
    pub fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::All, _) => true,
            (Self::Groups(own), Self::Groups(others)) => own.is_superset(others),
            (Self::Groups(_), Self::All) => false,
        }
    }
}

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
