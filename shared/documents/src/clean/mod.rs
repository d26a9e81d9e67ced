//! Cleaning steps that serve more than one format.

pub(crate) mod characters;
pub(crate) mod clutter;
pub(crate) mod contents;
pub(crate) mod effects;
pub(crate) mod fragments;
pub(crate) mod joining;
pub(crate) mod margins;
pub(crate) mod navigation;
pub(crate) mod notices;
pub(crate) mod page_breaks;
mod page_number;
pub(crate) mod steps;
pub(crate) mod superscripts;
pub(crate) mod topics;
