//! From the hub to the disk: download, quantising, and the int8 file.

mod checksum;
mod folder;
mod hub;
mod layout;
mod quantise;
mod weight_file;

pub(crate) use folder::{Folder, Stamp, Stock};
pub(crate) use hub::Hub;
pub(crate) use layout::Shape;
pub(crate) use quantise::quantise_unpinned;
pub(crate) use weight_file::{Int8Matrix, WeightFile};
