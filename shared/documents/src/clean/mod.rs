//! Cleaning steps that serve more than one format.

pub(crate) mod characters;
pub(crate) mod effects;
pub(crate) mod joining;
pub(crate) mod margins;
pub(crate) mod navigation;
pub(crate) mod notices;
mod page_number;
pub(crate) mod superscripts;
