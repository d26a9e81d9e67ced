//! Paints a scanned page from its images, as a viewer would show it. A scanner may store a page in strips or layers.

use pdf_oxide::PdfDocument;
use pdf_oxide::extractors::images::{ImageData, PdfFilter, PdfImage, PdfImageHandle, extract_image_from_xobject};
use pdf_oxide::object::Object;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::super::geometry::{Area, Rotation};
use super::super::{open, read_error};
use crate::read::without_panic;
use crate::{ReadError, ScanImage};

/// Over all images of a page. An A3 sheet at 600 dpi has 70 million.
const MAX_STORED_PIXELS: u64 = 80_000_000;
const MAX_PAINTED_PIXELS: f32 = 20_000_000.0;
const MAX_SIDE: f32 = 10_000.0;
const MIN_SIDE: usize = 32;
const MAX_IMAGES: usize = 256;
/// Some programs make a page one point for each pixel. A page longer than this, in points, is taken for A4.
const MAX_PAPER: f32 = 1_250.0;
const A4: f32 = 842.0;
/// More text than this is no stamp on a scan.
const MAX_STAMP_BYTES: usize = 200;

/// The pages of a PDF as images, one at a time. The file must have passed the limits of [`read`](crate::read).
pub struct PageImages(PdfDocument);

/// One image in grey. `matrix` takes the unit square to its place on the page.
struct Layer {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
    matrix: [f32; 6],
}

impl PageImages {
    pub fn open(bytes: &[u8]) -> Result<Self, ReadError> {
        without_panic(|| open(bytes).map(Self))
    }

    /// The numbers of the pages that have an image, and at most a stamp of text.
    pub fn scanned(&self) -> Result<Vec<u32>, ReadError> {
        without_panic(|| {
            let mut numbers = Vec::new();
            for index in 0..self.0.page_count().map_err(read_error)? {
                if self.0.page_image_handles(index).map_err(read_error)?.is_empty() {
                    continue;
                }
                let spans = self.0.extract_spans(index).map_err(read_error)?;
                if spans.iter().map(|span| span.text.len()).sum::<usize>() <= MAX_STAMP_BYTES {
                    numbers.push(index as u32 + 1);
                }
            }
            Ok(numbers)
        })
    }

    /// `number` counts from 1. An error says why the page cannot be shown.
    pub fn image(&self, number: u32) -> Result<ScanImage, String> {
        let index = number.saturating_sub(1) as usize;
        without_panic(|| Ok(self.paint(index))).map_err(|error| error.to_string())?
    }

    fn paint(&self, index: usize) -> Result<ScanImage, String> {
        let pdf = &self.0;
        let handles = pdf.page_image_handles(index).map_err(undecodable)?;
        let stored = handles.iter().map(|image| u64::from(image.width) * u64::from(image.height));
        if handles.len() > MAX_IMAGES || stored.fold(0, u64::saturating_add) > MAX_STORED_PIXELS {
            return Err("its images are too large or too many".into());
        }
        // `/Rotate` turns a page clockwise, which is how text at that angle is made upright.
        let rotation = Rotation(pdf.get_page_rotation(index).map_err(undecodable)? as f32);
        let (left, bottom, right, top) = pdf.get_page_media_box(index).map_err(undecodable)?;
        let page = Area::between(rotation.point(left, bottom), rotation.point(right, top));

        let density = |image: &PdfImageHandle| {
            (image.width as f32 * image.height as f32 / (image.bbox.width * image.bbox.height).abs()).sqrt()
        };
        let finest = handles.iter().map(density).filter(|density| density.is_finite()).fold(0.0, f32::max);
        let long_side = page.width().max(page.height());
        let scale = finest.min((MAX_PAINTED_PIXELS / (page.width() * page.height())).sqrt()).min(MAX_SIDE / long_side);
        let width = (page.width() * scale).round() as usize;
        let height = (page.height() * scale).round() as usize;
        if width.min(height) < MIN_SIDE {
            return Err("its images are too small to hold text".into());
        }
        let dpi = 72.0 * scale * if long_side > MAX_PAPER { long_side / A4 } else { 1.0 };
        let mut canvas = ScanImage { width, height, pixels: vec![u8::MAX; width * height], dpi };
        for handle in &handles {
            let place = |x, y| {
                let (x, y) = rotation.point(x, y);
                ((x - page.left) * scale, (page.top - y) * scale)
            };
            self.layer(index, handle)?.paint(&mut canvas, place);
        }
        Ok(canvas)
    }

    fn layer(&self, index: usize, handle: &PdfImageHandle) -> Result<Layer, String> {
        for (filter, name) in [(PdfFilter::JBIG2Decode, "JBIG2"), (PdfFilter::JPXDecode, "JPEG 2000")] {
            if handle.filter_chain.contains(&filter) {
                return Err(format!("its image is in {name}, which Glovebox does not decode"));
            }
        }
        let image = handle.decode().or_else(|error| self.stencil(index, handle).ok_or(error)).map_err(undecodable)?;
        let (width, height, pixels) = grey(&image)?;
        if pixels.is_empty() || pixels.len() != width * height {
            return Err(undecodable("it has another size than it states"));
        }
        Ok(Layer { width, height, pixels, matrix: image.matrix() })
    }

    /// The library decodes no image mask, so it is given the mask as a black and white image.
    fn stencil(&self, index: usize, handle: &PdfImageHandle) -> Option<PdfImage> {
        let pdf = &self.0;
        let entry = |holder: &Object, name: &str| pdf.resolve_object(holder.as_dict()?.get(name)?).ok();
        let listed = entry(&entry(&pdf.get_page(index).ok()?, "Resources")?, "XObject")?;
        let stored = handle.raw_compressed_bytes().ok()?;
        let mut image = listed.as_dict()?.values().filter_map(Object::as_reference).find_map(|reference| {
            let mut object = pdf.load_object(reference).ok()?;
            let Object::Stream { dict, data } = &mut object else { return None };
            if data[..] != stored[..] || !matches!(dict.remove("ImageMask"), Some(Object::Boolean(true))) {
                return None;
            }
            dict.insert("ColorSpace".into(), Object::Name("DeviceGray".into()));
            dict.insert("BitsPerComponent".into(), Object::Integer(1));
            extract_image_from_xobject(Some(pdf), &object, Some(reference), None).ok()
        })?;
        let Area { left, right, bottom, top } = Rotation(0.0).area(handle.bbox);
        image.set_matrix(match ((handle.rotation_degrees / 90.0).round() as i32).rem_euclid(4) {
            0 => [right - left, 0.0, 0.0, top - bottom, left, bottom],
            1 => [0.0, top - bottom, left - right, 0.0, right, bottom],
            2 => [left - right, 0.0, 0.0, bottom - top, right, top],
            _ => [0.0, bottom - top, right - left, 0.0, left, top],
        });
        Some(image)
    }
}

fn undecodable(cause: impl std::fmt::Display) -> String {
    format!("its image could not be decoded: {cause}")
}

/// The width, the height and the pixels.
fn grey(image: &PdfImage) -> Result<(usize, usize, Vec<u8>), String> {
    // The library's own way to a JPEG's pixels is built unoptimised, and would also decode the colours.
    if let ImageData::Jpeg(bytes) = image.data()
        && image.color_space().components() != 4
    {
        let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::Luma);
        // The limit on pixels was checked against the stated size, which the stream may exceed.
        let options = options.set_max_width(image.width() as usize + 16).set_max_height(image.height() as usize + 16);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
        let pixels = decoder.decode().map_err(undecodable)?;
        let (width, height) = decoder.dimensions().unwrap_or_default();
        return Ok((width, height, pixels));
    }
    let decoded = image.to_dynamic_image().map_err(undecodable)?;
    let luma = |pixel: &[u8]| match *pixel {
        [red, green, blue] => ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8,
        _ => pixel[0],
    };
    let width = decoded.width() as usize;
    let height = decoded.height() as usize;
    let pixels = decoded.as_bytes().chunks_exact(decoded.color().bytes_per_pixel().into()).take(width * height);
    Ok((width, height, pixels.map(luma).collect()))
}

impl Layer {
    /// The darker pixel wins, so that a layer of text shows on its background. `place` maps the page to the canvas.
    fn paint(&self, canvas: &mut ScanImage, place: impl Fn(f32, f32) -> (f32, f32)) {
        let [a, b, c, d, e, f] = self.matrix;
        // An image's first row is at the top of its unit square.
        let origin = place(c + e, d + f);
        let row_end = place(a + c + e, b + d + f);
        let column_end = place(e, f);
        let across = (row_end.0 - origin.0, row_end.1 - origin.1);
        let down = (column_end.0 - origin.0, column_end.1 - origin.1);
        let determinant = across.0 * down.1 - across.1 * down.0;
        let width = self.width as f32;
        let height = self.height as f32;
        let bounds = Area::between(origin, place(a + e, b + f)).with(Area::between(row_end, column_end));
        for y in bounds.bottom as usize..(bounds.top.ceil() as usize).min(canvas.height) {
            let dy = y as f32 + 0.5 - origin.1;
            for x in bounds.left as usize..(bounds.right.ceil() as usize).min(canvas.width) {
                let dx = x as f32 + 0.5 - origin.0;
                let column = (dx * down.1 - dy * down.0) / determinant * width;
                let row = (dy * across.0 - dx * across.1) / determinant * height;
                if column >= 0.0 && column < width && row >= 0.0 && row < height {
                    let pixel = &mut canvas.pixels[y * canvas.width + x];
                    *pixel = self.pixels[row as usize * self.width + column as usize].min(*pixel);
                }
            }
        }
    }
}
