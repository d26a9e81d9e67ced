//! Works around the PDF library's font caches.
//!
//! They take two fonts of one name for the same if their widths stand in an object of their own, as Word writes them.
//! A file that was put together from parts then gets wrong widths, and its words fall apart: `Fue l tank`.

use std::collections::HashMap;

use pdf_oxide::PdfDocument;
use pdf_oxide::fonts::global_cache::set_global_font_cache_capacity;
use pdf_oxide::object::{Object, ObjectRef};

/// Each reopening costs a copy of the file and a reading of its cross-references.
const MAX_REOPENINGS: usize = 100;

/// A font's name, and its first and last character.
type Identity = (String, Option<i64>, Option<i64>);

/// The fonts that the open document has cached.
pub(super) struct FontCache {
    widths: HashMap<Identity, ObjectRef>,
    reopenings: usize,
}

impl FontCache {
    pub(super) fn new() -> Self {
        // Otherwise one manual's fonts would be used for the next.
        set_global_font_cache_capacity(0);
        Self { widths: HashMap::new(), reopenings: 0 }
    }

    /// Whether the file must be opened anew before this page is read.
    pub(super) fn needs_reopening(&mut self, pdf: &PdfDocument, page: usize) -> bool {
        let own = of_page(pdf, page).unwrap_or_default();
        let differs =
            |(font, widths): (&Identity, &ObjectRef)| self.widths.get(font).is_some_and(|seen| seen != widths);
        let is_needed = self.reopenings < MAX_REOPENINGS && own.iter().any(differs);
        if is_needed {
            self.reopenings += 1;
            self.widths.clear();
        }
        self.widths.extend(own);
        is_needed
    }
}

fn of_page(pdf: &PdfDocument, page: usize) -> Option<HashMap<Identity, ObjectRef>> {
    let resources = pdf.resolve_object(pdf.get_page(page).ok()?.as_dict()?.get("Resources")?).ok()?;
    let fonts = pdf.resolve_object(resources.as_dict()?.get("Font")?).ok()?;
    let entry = |font: &Object| {
        let font = pdf.resolve_object(font).ok()?;
        let font = font.as_dict()?;
        let code = |name| font.get(name).and_then(Object::as_integer);
        let identity = (font.get("BaseFont")?.as_name()?.to_owned(), code("FirstChar"), code("LastChar"));
        Some((identity, font.get("Widths")?.as_reference()?))
    };
    let mut entries: Vec<_> = fonts.as_dict()?.values().filter_map(entry).collect();
    entries.sort_by_key(|(_, widths)| widths.id);
    Some(entries.into_iter().collect())
}
