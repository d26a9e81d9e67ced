//! Finds and reads the lines of text on a page's image, in English and Chinese, with the PP-OCRv6 small models.
//!
//! [`Ocr`] is the entry point. The crate knows no file format, and downloads nothing.

mod alphabet;
mod detect;
mod error;
mod image;
mod ink;
mod network;
mod page;
mod recognise;
mod rules;
mod skew;
mod surroundings;
mod trunk;

pub use error::OcrError;
pub use image::{GreyImage, PixelBox};
pub use page::{Ocr, OcrLine, OcrPage};
