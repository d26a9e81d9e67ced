//! The models' files: downloading, quantising, and the int8 format.

mod checksum;
mod folder;
mod hub;
mod layout;
mod ocr;
mod quantise;
mod weight_file;

pub(crate) use folder::{Folder, OnDisk, Stamp};
pub(crate) use hub::Hub;
pub(crate) use layout::Shape;
pub use ocr::OcrFiles;
pub(crate) use quantise::quantise_unpinned;
pub(crate) use weight_file::{Int8Matrix, WeightFile};
