//! What a file holds: its passages, and the report on them.

use std::collections::BTreeSet;

use glovebox_documents::{
    BlockKind, Document, Format, PASSAGE_CHARS, Page, PageImages, Parsed, ReadError, Scans, Warning,
};
use glovebox_error::{Error, Result};
use glovebox_knowledge::Contents;
use glovebox_knowledge::stored::{PageText, Scan};
use glovebox_store::{FigureRecord, Passage};
use glovebox_text::Language;
use serde::Serialize;

/// More warnings would only make the job's record large.
const MAX_WARNINGS: usize = 20;
/// Forty a page for the longest manual. Each passage costs a copy of its headings, and a vector.
const MAX_PASSAGES: usize = 200_000;

/// What an ingest of a file would store.
#[derive(Serialize)]
pub struct Preview {
    pub report: Contents,
    pub language: Language,
    pub passages: Vec<PreviewedPassage>,
}

#[derive(Serialize)]
pub struct PreviewedPassage {
    pub page: u32,
    pub page_label: Option<String>,
    pub section: String,
    pub text: String,
    /// How many figures stand beside the passage.
    pub figures: usize,
}

/// Reads and cuts a file as an ingest does, and stores nothing. Blocks. `progress` counts the pages of a PDF.
pub fn preview(name: &str, bytes: &[u8], progress: &mut dyn FnMut(usize, usize)) -> Result<Preview> {
    let document = match read(Some(name), bytes, progress)? {
        FirstReading::Whole(document) => document,
        FirstReading::Scanned(pages, parsed) => {
            let unread = |page| (page, Err("a dry run does no OCR".to_owned()));
            with_scans(&parsed, &pages.into_iter().map(unread).collect())?
        }
    };
    let (passages, report, language) = cut(&document, &vec![String::new(); document.figures.len()], "", PASSAGE_CHARS)?;
    let previewed = |Passage { page, page_label, headings, text, figures, .. }| PreviewedPassage {
        page,
        page_label,
        section: headings.join(" > "),
        text,
        figures: figures.len(),
    };
    Ok(Preview { report, language, passages: passages.into_iter().map(previewed).collect() })
}

/// What a first reading of a file gives.
pub(super) enum FirstReading {
    Whole(Document),
    /// The numbers of the pages that need OCR. There is at least one.
    Scanned(Vec<u32>, Parsed),
}

/// With a `name`, the file must be what that says.
pub(super) fn read(name: Option<&str>, bytes: &[u8], progress: &mut dyn FnMut(usize, usize)) -> Result<FirstReading> {
    let parsed = glovebox_documents::parse(bytes, progress).map_err(refusal)?;
    let document = match parsed.document(&Scans::new()) {
        Err(ReadError::ScannedPdf) => {
            check_name(name, bytes, Format::Pdf)?;
            let pages = PageImages::open(bytes).and_then(|images| images.scanned()).map_err(refusal)?;
            return if pages.is_empty() {
                Err(refusal(ReadError::ScannedPdf))
            } else {
                Ok(FirstReading::Scanned(pages, parsed))
            };
        }
        document => document.map_err(refusal)?,
    };
    check_name(name, bytes, document.format)?;
    let scanned = |warning: &Warning| if let Warning::ScannedPage { page } = warning { Some(*page) } else { None };
    let pages: Vec<u32> = document.warnings.iter().filter_map(scanned).collect();
    Ok(if pages.is_empty() { FirstReading::Whole(document) } else { FirstReading::Scanned(pages, parsed) })
}

/// A scan of which too little was read is refused with the cause of its first unread page.
pub(super) fn with_scans(parsed: &Parsed, scans: &Scans) -> Result<Document> {
    parsed.document(scans).map_err(|error| {
        if error != ReadError::ScannedPdf {
            return refusal(error);
        }
        let cause = scans.values().find_map(|scan| scan.as_ref().err()).map_or("OCR found no text", String::as_str);
        Error::invalid(error.code(), format!("{error}, and were not read: {cause}"))
    })
}

fn check_name(name: Option<&str>, bytes: &[u8], format: Format) -> Result<()> {
    name.map_or(Ok(()), |name| glovebox_documents::check_name(name, bytes, format).map_err(refusal))
}

pub(super) fn refusal(error: ReadError) -> Error {
    Error::invalid(error.code(), &error)
}

/// `figure_names` are those of the document's figures, in their order.
pub(super) fn cut(
    document: &Document,
    figure_names: &[String],
    revision: &str,
    passage_chars: usize,
) -> Result<(Vec<Passage>, Contents, Language)> {
    let figure = |index| figure(document, figure_names, index);
    let sections = glovebox_documents::chunk_to(document, passage_chars);
    if sections.iter().map(|section| section.passages.len()).sum::<usize>() > MAX_PASSAGES {
        return Err(refusal(ReadError::TooComplex { detail: format!("it has over {MAX_PASSAGES} passages") }));
    }
    let mut passages = Vec::new();
    for (section, found) in (0..).zip(sections) {
        for glovebox_documents::Passage { page, page_label, text, is_row, figures } in found.passages {
            let revision = revision.to_owned();
            let number = passages.len() as u32;
            let headings = found.heading_path.clone();
            let figures = figures.into_iter().filter_map(figure).collect();
            passages.push(Passage { revision, number, section, headings, page, page_label, text, is_row, figures });
        }
    }
    if passages.is_empty() {
        return Err(Error::invalid("no_passages", "the file holds no text to answer from"));
    }
    let language = Language::of(&passages.iter().map(|passage| passage.text.as_str()).collect::<String>());
    let report = report(document, passages.len());
    Ok((passages, report, language))
}

/// The pages as they are kept, to check quotes against and to be shown.
pub(super) fn pages(document: &Document, figure_names: &[String]) -> Vec<PageText> {
    let kept = |page: &Page| {
        let is_a_heading = |line: &usize| matches!(page.blocks[*line].kind, BlockKind::Heading { .. });
        let figures: BTreeSet<_> = page.blocks.iter().flat_map(|block| &block.figures).collect();
        PageText {
            text: page.text(),
            label: page.label.clone(),
            headings: (0..page.blocks.len()).filter(is_a_heading).collect(),
            figures: figures.into_iter().filter_map(|&index| figure(document, figure_names, index)).collect(),
            scan: page.doubtful.clone().map(|doubtful| Scan { doubtful }),
        }
    };
    document.pages.iter().map(kept).collect()
}

fn figure(document: &Document, names: &[String], index: usize) -> Option<FigureRecord> {
    Some(FigureRecord { name: names.get(index)?.clone(), caption: document.figures.get(index)?.caption.clone() })
}

fn report(document: &Document, passages: usize) -> Contents {
    let mut warnings: Vec<_> = document.warnings.iter().take(MAX_WARNINGS).map(ToString::to_string).collect();
    if document.warnings.len() > MAX_WARNINGS {
        warnings.push(format!("and {} more warnings", document.warnings.len() - MAX_WARNINGS));
    }
    let is_scan = |warning: &&Warning| {
        matches!(warning, Warning::ScannedPage { .. } | Warning::UnreadScan { .. } | Warning::GarbledPage { .. })
    };
    let pages = document.pages.len() as u32;
    let pages_read = document.pages.iter().filter(|page| !page.blocks.is_empty()).count() as u32;
    let pages_scanned = document.warnings.iter().filter(is_scan).count() as u32;
    Contents {
        format: Some(document.format.name().to_owned()),
        pages,
        pages_read,
        pages_of_navigation: document.pages.iter().filter(|page| page.navigation).count() as u32,
        pages_ocr: document.pages.iter().filter(|page| page.doubtful.is_some()).count() as u32,
        pages_empty: (pages - pages_read).saturating_sub(pages_scanned),
        pages_scanned,
        passages: passages as u32,
        tables: document.tables as u32,
        figures: document.figures.len() as u32,
        warnings,
    }
}
