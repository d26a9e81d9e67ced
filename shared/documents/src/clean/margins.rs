//! Takes out running headers, footers and page numbers, and keeps what they say about the page.
//!
//! One page cannot show that a line is a header. A place on the page holds headers if most of its lines, over the
//! whole document, come back on a page nearby.

use std::collections::HashMap;

use crate::Page;
use crate::clean::{notices, page_number};
use crate::writing::{could_be_title, ends_sentence, text_width};

/// Left and right pages often differ, so a line is looked for two pages away.
const NEARBY_PAGES: usize = 2;
const MIN_PAGES: usize = 3;
const MAX_WIDTH: usize = 120;
const MAX_CHAPTER_WIDTH: usize = 60;

/// A line near the top or the bottom of its page.
pub(crate) struct MarginLine {
    /// Its index among the page's lines.
    pub(crate) line: usize,
    /// Equal for lines that stand at the same place on different pages.
    pub(crate) place: i32,
    /// It is in a row of bold titles, which is a header only if all of the row repeats.
    pub(crate) may_head_column: bool,
}

/// The first and last two lines, for formats with no geometry.
pub(crate) fn outer_lines(count: usize) -> Vec<MarginLine> {
    let from_top =
        (0..count.div_ceil(2).min(2)).map(|line| MarginLine { line, place: line as i32, may_head_column: false });
    let from_bottom = (1..=(count / 2).min(2)).map(|back| MarginLine {
        line: count - back,
        place: -(back as i32),
        may_head_column: false,
    });
    from_top.chain(from_bottom).collect()
}

/// Removes the margins from the lines of each page. Gives the pages with their label and chapter, and no blocks yet.
pub(crate) fn strip<L>(pages: &mut [Vec<L>], text: fn(&L) -> &str, edges: fn(&[L]) -> Vec<MarginLine>) -> Vec<Page> {
    let candidate = |lines: &[L], edge: MarginLine| {
        let title = text(&lines[edge.line]);
        let could_be_margin = text_width(title) <= MAX_WIDTH && !notices::starts_notice(title);
        could_be_margin.then(|| Candidate { edge, title: title.to_owned(), label: None })
    };
    let of_page = |lines: &Vec<L>| edges(lines).into_iter().filter_map(|edge| candidate(lines, edge)).collect();
    let mut candidates: Vec<Vec<Candidate>> = pages.iter().map(of_page).collect();
    split_off_page_numbers(&mut candidates);
    keep_margins(&mut candidates);
    // A sentence that is alone on its page is body text, however often it repeats.
    for (margins, lines) in candidates.iter_mut().zip(&*pages) {
        if margins.len() == lines.len() {
            margins.retain(|margin| !ends_sentence(&margin.title));
        }
    }

    let mut pages_with_title: HashMap<&str, usize> = HashMap::new();
    for candidate in candidates.iter().flatten() {
        *pages_with_title.entry(&candidate.title).or_default() += 1;
    }
    // A title on a large share of the pages is the book's, and not a chapter's.
    let book_share = (pages.len() * 2 / 5).max(MIN_PAGES).min(pages.len().saturating_sub(1));
    let is_chapter = |title: &&String| pages_with_title[title.as_str()] <= book_share && could_be_chapter(title);

    let mut stripped = Vec::new();
    for ((lines, margins), number) in pages.iter_mut().zip(&candidates).zip(1..) {
        let mut indices = 0..;
        lines.retain(|_| indices.next().is_some_and(|index| margins.iter().all(|margin| margin.edge.line != index)));
        let label = margins.iter().find_map(|margin| margin.label.clone());
        let chapter = margins.iter().map(|margin| &margin.title).find(is_chapter).cloned();
        stripped.push(Page { number, label, chapter, ..Page::default() });
    }
    stripped
}

struct Candidate {
    edge: MarginLine,
    /// The line without its page number.
    title: String,
    label: Option<String>,
}

fn could_be_chapter(title: &str) -> bool {
    could_be_title(title, MAX_CHAPTER_WIDTH) && !ends_sentence(title) && !title.starts_with('•')
}

fn neighbours(page: usize, pages: usize) -> impl Iterator<Item = usize> {
    (page.saturating_sub(NEARBY_PAGES)..pages.min(page + NEARBY_PAGES + 1)).filter(move |&other| other != page)
}

/// A number is the page number if it is in sequence with one on a nearby page.
fn split_off_page_numbers(pages: &mut [Vec<Candidate>]) {
    let values = |page: &Vec<Candidate>| -> Vec<i64> {
        page.iter().flat_map(|line| page_number::readings(&line.title)).map(|reading| reading.value).collect()
    };
    let values: Vec<Vec<i64>> = pages.iter().map(values).collect();
    let mut found = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        let support = |value: i64| {
            let agrees = |&other: &usize| values[other].contains(&(value + other as i64 - index as i64));
            neighbours(index, values.len()).filter(agrees).count()
        };
        let readings = page.iter().enumerate().flat_map(|(line, candidate)| {
            page_number::readings(&candidate.title).into_iter().map(move |reading| (line, reading))
        });
        let best = readings
            .filter(|(_, reading)| support(reading.value) > 0)
            .min_by_key(|(_, reading)| (!reading.title.is_empty(), std::cmp::Reverse(support(reading.value))))
            .map(|(line, reading)| (index, line, reading.label.to_owned(), reading.title.to_owned()));
        found.extend(best);
    }
    // Numbers on a few pages only are footnotes or steps that happen to be in sequence.
    if found.len() * 4 < pages.iter().filter(|page| !page.is_empty()).count() {
        return;
    }
    for (page, line, label, title) in found {
        pages[page][line].label = Some(label);
        pages[page][line].title = title;
    }
}

/// Whether the page's top row of bold titles stands on no page nearby.
fn heads_columns(pages: &[Vec<Candidate>], index: usize) -> bool {
    let row = || pages[index].iter().filter(|line| line.edge.may_head_column);
    let has_row = |other: usize| row().all(|line| pages[other].iter().any(|own| own.title == line.title));
    row().all(|line| line.label.is_none()) && !neighbours(index, pages.len()).any(has_row)
}

fn keep_margins(pages: &mut [Vec<Candidate>]) {
    #[derive(Default)]
    struct Place {
        lines: usize,
        repeated: usize,
    }
    let mut places: HashMap<i32, Place> = HashMap::new();
    let mut repeats = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        for line in page.iter().filter(|line| !line.title.is_empty()) {
            let mut nearby = neighbours(index, pages.len()).flat_map(|other| &pages[other]);
            let repeated = nearby.any(|other| other.title == line.title);
            let place = places.entry(line.edge.place).or_default();
            place.lines += 1;
            place.repeated += usize::from(repeated);
            repeats.push(repeated);
        }
    }
    let min_repeated = MIN_PAGES.max(pages.len() / 5);
    let mut repeats = repeats.into_iter();
    let with_column_titles: Vec<bool> = (0..pages.len()).map(|index| heads_columns(pages, index)).collect();
    for (page, heads_columns) in pages.iter_mut().zip(with_column_titles) {
        page.retain(|line| {
            if line.title.is_empty() {
                return true;
            }
            let repeated = repeats.next() == Some(true);
            if heads_columns && line.edge.may_head_column {
                return false;
            }
            let place = &places[&line.edge.place];
            let holds_margins = place.repeated >= min_repeated && place.repeated * 2 > place.lines;
            // The head of a one-page chapter never repeats. It is accepted where chapters change often.
            let changes_often = (place.lines - place.repeated) >= MIN_PAGES;
            holds_margins && (repeated || ((changes_often || line.label.is_some()) && could_be_chapter(&line.title)))
        });
    }
}
