//! `console/dist`, as it was when Glovebox was built. Only binaries use this crate, so a new bundle rebuilds little.

/// Each file's path within the folder, and its text.
pub const BUNDLE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/bundle.rs"));
