//! Who may read a manual.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{KnowledgeError, Result};

const MOST_GROUPS: usize = 32;

/// The manuals that a reader may see: those with no group, and those that share a group with the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clearance {
    /// The operator's.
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

    /// Whether it may read all that `other` may.
    pub fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::All, _) => true,
            (Self::Groups(own), Self::Groups(others)) => own.is_superset(others),
            (Self::Groups(_), Self::All) => false,
        }
    }
}

/// Reads names of groups. Spaces around one and its case do not count, and a blank one is left out.
pub fn groups<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<BTreeSet<String>> {
    let names: BTreeSet<_> =
        names.into_iter().map(|name| name.trim().to_lowercase()).filter(|name| !name.is_empty()).collect();
    let is_name = |name: &String| name.len() <= 64 && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    if names.len() > MOST_GROUPS || !names.iter().all(is_name) {
        let message = format!("give at most {MOST_GROUPS} groups, each of up to 64 bytes of letters, digits, - and _");
        return Err(KnowledgeError::bad_input("bad_groups", message));
    }
    Ok(names)
}
