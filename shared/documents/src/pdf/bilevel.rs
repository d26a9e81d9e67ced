//! Pictures of one bit a pixel: stencil masks, which the PDF library does not decode, and faxed line art.
//!
//! They are written as PNG without being unpacked to bytes, so a manual may have hundreds.

use std::collections::{HashMap, HashSet};

use pdf_oxide::PdfDocument;
use pdf_oxide::extractors::ccitt_bilevel::decompress_ccitt;
use pdf_oxide::object::{Object, ObjectRef, extract_ccitt_params_with_width};

use super::streams::StreamChecker;

/// How many of a page's images and forms are looked at.
const MAX_OBJECTS: usize = 2_000;
const MAX_FAX_COLUMNS: u32 = 20_000;

/// Finds such pictures by their stored bytes, since the library does not tell which object an image is.
#[derive(Default)]
pub(super) struct BilevelImages {
    seen: HashSet<u32>,
    by_hash: HashMap<u64, ObjectRef>,
}

impl BilevelImages {
    pub(super) fn add_page(&mut self, pdf: &PdfDocument, index: usize, hash: impl Fn(&[u8]) -> u64) {
        let mut holders: Vec<Object> = pdf.get_page(index).into_iter().collect();
        let mut budget = MAX_OBJECTS;
        while let Some(holder) = holders.pop() {
            let listed = entry(pdf, &holder, "Resources").and_then(|resources| entry(pdf, &resources, "XObject"));
            let objects = listed.iter().filter_map(Object::as_dict).flat_map(HashMap::values);
            let mut references: Vec<ObjectRef> = objects.filter_map(Object::as_reference).collect();
            references.sort_by_key(|reference| reference.id);
            for reference in references {
                if budget == 0 || !self.seen.insert(reference.id) {
                    continue;
                }
                budget -= 1;
                let Ok(object) = pdf.load_object(reference) else { continue };
                match &object {
                    Object::Stream { data, .. } if is_bilevel(pdf, &object) => {
                        self.by_hash.insert(hash(data), reference);
                    }
                    Object::Stream { dict, .. } if dict.contains_key("Resources") => holders.push(object),
                    _ => {}
                }
            }
        }
    }

    pub(super) fn find(&self, hash: u64) -> Option<ObjectRef> {
        self.by_hash.get(&hash).copied()
    }
}

fn entry(pdf: &PdfDocument, holder: &Object, name: &str) -> Option<Object> {
    pdf.resolve_object(holder.as_dict()?.get(name)?).ok()
}

fn is_bilevel(pdf: &PdfDocument, image: &Object) -> bool {
    let is_grey = entry(pdf, image, "ColorSpace").is_some_and(|space| space.as_name() == Some("DeviceGray"));
    matches!(entry(pdf, image, "ImageMask"), Some(Object::Boolean(true)))
        || (is_grey && has_filter(pdf, image, "CCITT"))
}

fn has_filter(pdf: &PdfDocument, image: &Object, prefix: &str) -> bool {
    let filter = entry(pdf, image, "Filter").unwrap_or(Object::Null);
    let filters = filter.as_array().map_or(std::slice::from_ref(&filter), Vec::as_slice);
    filters.iter().filter_map(Object::as_name).any(|name| name.starts_with(prefix))
}

/// A mask's ink is black, whatever colour the page paints it in.
pub(super) fn png(
    pdf: &PdfDocument,
    streams: &StreamChecker,
    reference: ObjectRef,
    (width, height): (u32, u32),
) -> Option<Vec<u8>> {
    let Object::Stream { dict, data } = pdf.load_object(reference).ok()? else { return None };
    let image = Object::Stream { dict, data: streams.decrypt(reference, &data).map_or(data, Into::into) };
    if has_filter(pdf, &image, "JBIG2") {
        return None;
    }
    let mut bits = image.decode_stream_data().ok()?;
    let row_bytes = width.div_ceil(8) as usize;
    let mut stride = row_bytes;
    let decode = entry(pdf, &image, "Decode");
    let first = decode.as_ref().and_then(|decode| decode.as_array()?.first());
    let mut is_inverted = first.is_some_and(|first| first.as_integer() == Some(1) || first.as_real() == Some(1.0));
    if has_filter(pdf, &image, "CCITT") {
        let settings = entry(pdf, &image, "DecodeParms").unwrap_or_else(|| Object::Dictionary(HashMap::new()));
        let mut settings = extract_ccitt_params_with_width(Some(&settings), Some(width))?;
        if !(width..=MAX_FAX_COLUMNS.min(width.saturating_mul(2) + 8)).contains(&settings.columns) {
            return None;
        }
        settings.rows = Some(height);
        stride = settings.columns.div_ceil(8) as usize;
        bits = decompress_ccitt(&bits, &settings).ok()?;
        // The library sets the bits of black pixels, and PNG those of white ones.
        is_inverted = !is_inverted;
    }
    let rows = bits.chunks_exact(stride).take(height as usize).flat_map(|row| &row[..row_bytes]);
    let pixels: Vec<u8> = rows.map(|&byte| if is_inverted { !byte } else { byte }).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&pixels).ok()?;
    writer.finish().ok()?;
    Some(file)
}
