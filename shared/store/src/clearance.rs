//! Which manuals a reader may see.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{DocumentRecord, Version};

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
    pub fn admits_version(&self, document: &DocumentRecord, version: &Version) -> bool {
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
