//! The images on a page. A drawing made of lines is not one: it would take a renderer to keep it.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use pdf_oxide::PdfDocument;
use pdf_oxide::extractors::images::{ImageData, PdfFilter, PdfImageHandle};

use super::bilevel::{self, BilevelImages};
use super::geometry::{Area, Rotation};
use super::streams::StreamChecker;
use crate::figures::{FigureSet, MAX_FIGURE_BYTES};

/// In points. What is smaller is a bullet or a line.
const MIN_SIDE: f32 = 14.0;
const MAX_PER_PAGE: usize = 40;
/// An image that is no JPEG is unpacked and packed again as PNG, which takes about a second for each million pixels.
const MAX_PIXELS: u64 = 4_000_000;
const MAX_TOTAL_PIXELS: u64 = 40_000_000;
/// Pictures of one bit a pixel stay packed, and cost far less.
const MAX_BILEVEL_PIXELS: u64 = 40_000_000;
const MAX_TOTAL_BILEVEL_PIXELS: u64 = 4_000_000_000;

#[derive(Default)]
pub(super) struct Pictures {
    pub(super) figure_set: FigureSet,
    /// By an image's width and the hash of its stored bytes.
    known: HashMap<(u32, u64), Option<usize>>,
    pixels: u64,
    bilevel: BilevelImages,
    bilevel_pixels: u64,
}

impl Pictures {
    /// Each figure's index and place. A damaged image costs a figure, and not the manual.
    pub(super) fn of_page(
        &mut self,
        pdf: &PdfDocument,
        streams: &StreamChecker,
        index: usize,
        rotation: Rotation,
    ) -> Vec<(usize, Area)> {
        let Ok(images) = pdf.page_image_handles(index) else {
            self.figure_set.add(None, "");
            return Vec::new();
        };
        if !images.is_empty() {
            self.bilevel.add_page(pdf, index, hash_of);
        }
        let media_box = pdf.get_page_media_box(index);
        let page = media_box.map_or(f32::MAX, |(left, bottom, right, top)| (right - left) * (top - bottom));
        // One that fills the page is its background, or the scan under recognised text.
        let is_figure =
            |area: Area| area.width().min(area.height()) >= MIN_SIDE && area.width() * area.height() < 0.9 * page.abs();
        let placed = images.iter().map(|image| (image, rotation.area(image.bbox))).filter(|(_, area)| is_figure(*area));
        placed.take(MAX_PER_PAGE).filter_map(|(image, area)| Some((self.keep(pdf, streams, image)?, area))).collect()
    }

    fn keep(&mut self, pdf: &PdfDocument, streams: &StreamChecker, image: &PdfImageHandle) -> Option<usize> {
        let stored = image.raw_compressed_bytes().ok().filter(|bytes| bytes.len() <= MAX_FIGURE_BYTES);
        let Some(stored) = stored.filter(|_| !self.figure_set.is_full()) else { return self.figure_set.add(None, "") };
        let hash = hash_of(&stored);
        if let Some(&known) = self.known.get(&(image.width, hash)) {
            return known;
        }
        let bytes = match self.bilevel.find(hash) {
            Some(object) if self.has_room_for_bilevel(image) => {
                bilevel::png(pdf, streams, object, (image.width, image.height))
            }
            Some(_) => None,
            None => self.file(image, image.filter_chain.contains(&PdfFilter::DCTDecode)),
        };
        *self.known.entry((image.width, hash)).or_insert(self.figure_set.add(bytes, ""))
    }

    fn has_room_for_bilevel(&mut self, image: &PdfImageHandle) -> bool {
        let pixels = u64::from(image.width) * u64::from(image.height);
        self.bilevel_pixels += pixels.min(MAX_BILEVEL_PIXELS);
        (1..=MAX_BILEVEL_PIXELS).contains(&pixels) && self.bilevel_pixels <= MAX_TOTAL_BILEVEL_PIXELS
    }

    fn file(&mut self, image: &PdfImageHandle, is_jpeg: bool) -> Option<Vec<u8>> {
        if !is_jpeg {
            let pixels = u64::from(image.width) * u64::from(image.height);
            if pixels > MAX_PIXELS || self.pixels + pixels > MAX_TOTAL_PIXELS {
                return None;
            }
            self.pixels += pixels;
        }
        let image = image.decode().ok()?;
        match image.data() {
            ImageData::Jpeg(bytes) => Some(bytes.clone()),
            ImageData::Raw { .. } => image.to_png_bytes().ok(),
        }
    }
}

fn hash_of(stored: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(stored)
}
