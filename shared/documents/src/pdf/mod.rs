//! PDF: opens the file, refuses what cannot be read whole, and hands each page's lines to the layout.

mod aligned;
mod bilevel;
mod column_titles;
mod fonts;
mod geometry;
mod glyphs;
mod grids;
mod headings;
mod layout;
mod lines;
mod paragraphs;
mod pictures;
mod rises;
mod rules;
mod scan;
mod shifts;
mod streams;
mod strikes;
mod tables;

use pdf_oxide::PdfDocument;
use pdf_oxide::document::ReadingOrder;
use pdf_oxide::extractors::page_labels::PageLabelExtractor;

use self::fonts::FontCache;
use self::geometry::Rotation;
use self::headings::Outline;
use self::layout::Content;
use self::pictures::Pictures;
use self::rules::Drawing;
pub use self::scan::PageImages;
use self::streams::StreamChecker;
use crate::detect::contains;
use crate::{Document, Figure, Format, Page, ReadError, Scans, Warning, limits};

/// What the pages' drawing instructions may unpack to: this much, and more for a larger file.
const CONTENT_BYTES: usize = 16 << 20;
const CONTENT_BYTES_PER_BYTE: usize = 30;
/// A page with more instructions than this holds drawings, among which no table's lines are looked for.
const MAX_RULED_CONTENT_BYTES: usize = 1 << 20;
const LOOKUPS_BEFORE_LISTING: usize = 65;

/// What is drawn on each page.
pub(crate) struct ParsedPdf {
    pdf: PdfDocument,
    content: Content,
    /// By page index.
    garbled: Vec<bool>,
    figures: (Vec<Figure>, Option<Warning>),
}

pub(crate) fn parse(bytes: &[u8], progress: &mut dyn FnMut(usize, usize)) -> Result<ParsedPdf, ReadError> {
    // The library rebuilds what it can of a cut file, and half a manual would pass for a whole one.
    if is_truncated(bytes) {
        return Err(ReadError::TruncatedPdf);
    }
    let mut fonts = FontCache::new();
    let mut pdf = open(bytes)?;
    // A file that only forbids editing opens with the empty password.
    if pdf.is_encrypted() && !pdf.is_authenticated() {
        return Err(ReadError::EncryptedPdf);
    }
    let mut streams = StreamChecker::new(&pdf);
    streams.check_containers(&pdf, bytes)?;
    let count = pdf.page_count().map_err(read_error)?;
    limits::check_pages(count)?;

    let budget = CONTENT_BYTES + CONTENT_BYTES_PER_BYTE * bytes.len();
    let mut reader = PageReader { streams, budget, ..PageReader::default() };
    for index in 0..count {
        progress(index, count);
        if fonts.needs_reopening(&pdf, index) {
            pdf = open(bytes)?;
            // The library lists all pages once it has looked up this many. Until then it searches from the first.
            for page in 0..count.min(LOOKUPS_BEFORE_LISTING) {
                pdf.get_page(page).map_err(read_error)?;
            }
        }
        reader.read_page(&pdf, index)?;
    }
    let PageReader { content, garbled, pictures, .. } = reader;
    Ok(ParsedPdf { pdf, content, garbled, figures: pictures.figure_set.finish() })
}

fn open(bytes: &[u8]) -> Result<PdfDocument, ReadError> {
    PdfDocument::from_bytes(bytes.to_vec()).map_err(read_error)
}

/// A file with incremental updates has several end marks. It is cut short if another update starts after the last.
fn is_truncated(bytes: &[u8]) -> bool {
    let Some(end) = memchr::memmem::rfind(bytes, b"%%EOF") else { return true };
    let tail = &bytes[end + 5..];
    let starts_with_number = tail.trim_ascii_start().first().is_some_and(u8::is_ascii_digit);
    starts_with_number || contains(tail, b" obj") || contains(tail, b"xref")
}

/// Collects the content of the pages, within the limits on the whole file.
#[derive(Default)]
struct PageReader {
    streams: StreamChecker,
    forms: glyphs::Forms,
    pictures: Pictures,
    content: Content,
    /// By page index.
    garbled: Vec<bool>,
    /// How many more bytes the pages may unpack to.
    budget: usize,
    spans: usize,
    text_bytes: usize,
}

impl PageReader {
    fn read_page(&mut self, pdf: &PdfDocument, index: usize) -> Result<(), ReadError> {
        let bomb =
            || ReadError::too_complex(format!("its pages unpack to over {CONTENT_BYTES_PER_BYTE} times its size"));
        self.budget = self.budget.checked_sub(self.streams.check_page(pdf, index)?).ok_or_else(bomb)?;
        let instructions = pdf.get_page_content_data(index).map_err(read_error)?;
        self.streams.check_resources(pdf, index, &instructions)?;
        // `extract_spans` would parse every page once more, keep them all, and lose the baselines of a rotated one.
        let mut spans = pdf.extract_spans_with_reading_order(index, ReadingOrder::TopToBottom).map_err(read_error)?;
        self.garbled.push(lines::is_garbled(&spans) || (spans.is_empty() && draws_glyphs(&instructions)));
        if self.garbled[index] {
            spans.clear();
        }
        self.spans += spans.len();
        self.text_bytes += spans.iter().map(|span| span.text.len()).sum::<usize>();
        limits::check_elements(self.spans)?;
        limits::check_text_bytes(self.text_bytes)?;

        rises::mark(&mut spans, glyphs::of_page(pdf, &self.streams, &mut self.forms, index, &instructions)?);
        let rotation = Rotation::of(&spans);
        let may_have_tables = !spans.is_empty() && instructions.len() <= MAX_RULED_CONTENT_BYTES;
        let paths = if may_have_tables { pdf.extract_paths(index).map_err(read_error)? } else { Vec::new() };
        let figures =
            if spans.is_empty() { Vec::new() } else { self.pictures.of_page(pdf, &self.streams, index, rotation) };
        self.content.figures.push(figures);
        let mut drawing = Drawing::new(&paths, rotation);
        drawing.strokes.extend(strikes::annotated(pdf, index, rotation));
        strikes::remove(&mut spans, &drawing.strokes, rotation);
        self.content.tables.push(tables::take_ruled(&mut spans, &drawing, rotation));
        self.content.lines.push(lines::assemble(spans));
        Ok(())
    }
}

impl ParsedPdf {
    pub(crate) fn lay_out(&self, scans: &Scans) -> Result<Document, ReadError> {
        let (pdf, mut content) = (&self.pdf, self.content.clone());
        scan::insert(&mut content, scans);
        limits::check_lines(content.lines.iter().map(Vec::len).sum())?;
        let mut warnings = Vec::new();
        let mut ignore = |part: &str| warnings.push(Warning::IgnoredPart { part: part.to_owned() });
        let outline = pdf.get_outline().inspect_err(|_| ignore("outline")).ok().flatten().unwrap_or_default();
        let labels = PageLabelExtractor::extract(pdf).inspect_err(|_| ignore("page labels")).unwrap_or_default();

        let (mut pages, tables) = layout::lay_out(content, &Outline::new(&outline))?;
        for (index, page) in pages.iter_mut().enumerate() {
            // The printed number wins, since many files carry labels that only count from 1.
            if page.label.is_none() && !labels.is_empty() {
                page.label = Some(PageLabelExtractor::get_label(&labels, index)).filter(|label| !label.is_empty());
            }
            if self.garbled[index] {
                warnings.push(Warning::GarbledPage { page: page.number });
            } else if page.blocks.is_empty() {
                warnings.push(explain_empty_page(pdf, index, page.number)?);
            }
        }
        check_readable(&pages, &warnings)?;
        let (figures, left_out) = self.figures.clone();
        warnings.extend(left_out);
        let mut document = Document { format: Format::Pdf, pages, tables, figures, warnings };
        crate::scan::annotate(&mut document, scans);
        Ok(document)
    }
}

/// The library drops some glyphs that map to no text, so a page of them has no spans.
fn draws_glyphs(content: &[u8]) -> bool {
    let mut tokens = content.split(|byte| byte.is_ascii_whitespace() || b")>]".contains(byte));
    tokens.any(|token| token == b"Tj" || token == b"TJ")
}

fn explain_empty_page(pdf: &PdfDocument, index: usize, page: u32) -> Result<Warning, ReadError> {
    let has_image = !pdf.page_image_handles(index).map_err(read_error)?.is_empty();
    Ok(if has_image { Warning::ScannedPage { page } } else { Warning::EmptyPage { page } })
}

/// A scan often has a typed cover, which does not make it a manual.
fn check_readable(pages: &[Page], warnings: &[Warning]) -> Result<(), ReadError> {
    const MAX_LOST_PER_READ: usize = 9;
    let read = pages.iter().filter(|page| !page.blocks.is_empty()).count();
    let scanned = warnings.iter().filter(|warning| matches!(warning, Warning::ScannedPage { .. })).count();
    let garbled = warnings.iter().filter(|warning| matches!(warning, Warning::GarbledPage { .. })).count();
    if scanned + garbled <= read * MAX_LOST_PER_READ {
        return Ok(());
    }
    Err(if garbled > scanned { ReadError::GarbledPdf } else { ReadError::ScannedPdf })
}

fn read_error(error: pdf_oxide::Error) -> ReadError {
    match error {
        pdf_oxide::Error::EncryptedPdf => ReadError::EncryptedPdf,
        other => ReadError::CorruptPdf { detail: other.to_string() },
    }
}
