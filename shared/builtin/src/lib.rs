//! The catalog in `skills/`. Only binaries and tests link this crate, so an edit there rebuilds no library.

use glovebox_catalog::BuiltIn;

pub const BUILT_IN: BuiltIn = BuiltIn {
    files: include!(concat!(env!("OUT_DIR"), "/files.rs")),
    compiled: include_bytes!(concat!(env!("OUT_DIR"), "/catalog.bin")),
};
