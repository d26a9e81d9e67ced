//! Digits that only the text rise sets apart from their figure. The library gives both as one span: `7501`.

use std::collections::BTreeMap;

use pdf_oxide::content::{Operator, parse_content_stream};
use pdf_oxide::layout::TextSpan;

use crate::clean::superscripts::raise;

/// Each is searched for in the whole page.
const MAX_PER_PAGE: usize = 100;

/// Makes superscripts of them. They are found by the codes of their text, so the font must use those of ASCII.
pub(super) fn mark(spans: &mut [TextSpan], content: &[u8]) {
    for ((joined, parted), count) in raised(content).into_iter().take(MAX_PER_PAGE) {
        // Otherwise the page also has a figure that really reads so.
        if spans.iter().map(|span| span.text.matches(&joined).count()).sum::<usize>() == count {
            spans.iter_mut().for_each(|span| span.text = span.text.replace(&joined, &parted));
        }
    }
}

/// How often the page has each text that ends in raised digits: as the library gives it, and as it should be.
fn raised(content: &[u8]) -> BTreeMap<(String, String), usize> {
    let mut found = BTreeMap::new();
    // Few pages have a rise, and only those are parsed once more.
    let words = || content.split(u8::is_ascii_whitespace);
    if !words().zip(words().skip(1)).any(|(rise, operator)| operator == b"Ts" && rise != b"0") {
        return found;
    }
    for operators in parse_content_stream(content).unwrap_or_default().windows(3) {
        if let [Operator::Tj { text: base }, Operator::Ts { rise }, Operator::Tj { text: digits }] = operators
            && let (Ok(base), Ok(digits)) = (str::from_utf8(base), str::from_utf8(digits))
            && let Some(superscripts) = raise(digits).filter(|_| *rise > 0.0)
        {
            *found.entry((format!("{base}{digits}"), format!("{base}{superscripts}"))).or_default() += 1;
        }
    }
    found
}
