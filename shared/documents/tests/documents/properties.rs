//! What holds for any input, tried on seeded random ones.

use glovebox_documents::{BlockKind, Document, Section, chunk, read};

use crate::pdf_builder::{body, bold, pdf};

/// Xorshift, so that a failure can be repeated from its seed.
struct Random(u64);

impl Random {
    fn new(seed: u64) -> Self {
        Self((seed + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % limit as u64) as usize
    }
}

const WORDS: &str = "tyre ¦Check the door. ¦anti-¦Warning: ¦approx. ¦2.9 bar¦, ¦ ¦轮胎¦请检查。¦”¦，¦警告：¦é¦🚗¦\u{FB01}¦\u{AD}¦\u{F0B7}¦……¦....¦12";
const BREAKS: &str = "\n¦\n\n¦\r\n¦\x0c¦\n1. ¦\n• ¦\nNOTE\n¦\n\t";
const MARKUP: &str = "\n# ¦\n### ¦\n- ¦\n> ¦**¦<br>¦<td>¦<!--¦&#10;¦\n```\n¦\n|a|b|\n|-|-|\n|¦|¦\n<div>";

fn random_text(seed: u64) -> String {
    let mut random = Random::new(seed);
    let mut parts: Vec<&str> = WORDS.split('¦').chain(BREAKS.split('¦')).collect();
    if seed.is_multiple_of(2) {
        parts.extend(MARKUP.split('¦'));
    }
    let mut text = "Start.\n\n".to_owned();
    for _ in 0..random.below(300) {
        let part = parts[random.below(parts.len())];
        text += &part.repeat(if random.below(40) == 0 { random.below(300) } else { 1 });
    }
    text
}

/// Passages are exact parts of their page, in order and within the limit, and only headings are left out.
#[track_caller]
pub(crate) fn assert_sound(document: &Document, context: &str) {
    let sections = chunk(document);
    let passages: Vec<_> = sections.iter().flat_map(|section| &section.passages).collect();
    for page in &document.pages {
        for block in &page.blocks {
            let text = &block.text;
            assert!(!text.is_empty() && text.trim() == text && !text.contains('\n'), "{context}: {block:?}");
        }
        let text = page.text();
        let mut rest = text.as_str();
        let mut left_out = String::new();
        for passage in passages.iter().filter(|passage| passage.page == page.number) {
            let (before, after) = rest.split_once(&passage.text).unwrap_or_else(|| panic!("{context}: {passage:?}"));
            left_out += before;
            rest = after;
            assert!((1..=600).contains(&passage.text.chars().count()), "{context}: {passage:?}");
        }
        let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
        let headings = page.blocks.iter().filter(|block| matches!(block.kind, BlockKind::Heading { .. }));
        let in_headings: usize = headings.map(|block| letters(&block.text)).sum();
        assert!(
            page.navigation || letters(&left_out) + letters(rest) <= in_headings,
            "{context}: page {}",
            page.number
        );
    }
    let stored = serde_json::to_string(&(document, &sections)).expect("a serialisable document");
    let restored: (Document, Vec<Section>) = serde_json::from_str(&stored).expect("its own JSON");
    assert!(restored == (document.clone(), sections), "{context}");
}

#[test]
fn passages_are_exact_parts_of_their_page() {
    for seed in 0..400 {
        let text = random_text(seed);
        let document = read(text.as_bytes()).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        assert_sound(&document, &format!("seed {seed}"));
        assert!(read(text.as_bytes()).unwrap() == document, "seed {seed} reads differently twice");
    }
}

#[test]
fn one_giant_line_or_page_is_cut_to_size() {
    for unit in ["x", "word ", "字", "A sentence. ", "wrapped line with no end at all\n", "# H\n", "a-\n"] {
        assert_sound(&read(unit.repeat(20_000).as_bytes()).unwrap(), unit);
    }
}

#[test]
fn a_damaged_pdf_is_refused_or_read_soundly() {
    let whole =
        pdf(&[bold(14, 40, 730, "Doors") + &body(40, 700, &["Pull the han-", "dle."]), body(40, 700, &["Push."])]);
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let mut bytes = whole.clone();
        for _ in 0..3 {
            bytes[random.below(whole.len())] = random.below(256) as u8;
        }
        if let Ok(document) = read(&bytes) {
            assert_sound(&document, &format!("seed {seed}"));
        }
    }
}
