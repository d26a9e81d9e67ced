use glovebox_documents::{Page, read};

use crate::properties::assert_sound;

const ENGLISH: &[u8] = include_bytes!("../../../../evaluation/sample/aster-e1.en.md");
const CHINESE: &[u8] = include_bytes!("../../../../evaluation/sample/aster-e1.zh.md");

/// One set of questions serves both languages only while each page says the same in both.
#[test]
fn the_two_sample_manuals_agree_page_by_page() {
    let (english, chinese) = (read(ENGLISH).unwrap(), read(CHINESE).unwrap());
    for document in [&english, &chinese] {
        assert_eq!(document.warnings, []);
        assert_sound(document, "sample");
    }
    let kinds = |page: &Page| page.blocks.iter().map(|block| block.kind).collect::<Vec<_>>();
    let figures = |page: &Page| {
        let mut figures: Vec<String> = page.text().split(|c: char| !c.is_ascii_digit()).map(str::to_owned).collect();
        figures.retain(|figure| !figure.is_empty());
        figures.sort();
        figures
    };
    assert_eq!(english.pages.len(), chinese.pages.len());
    for (left, right) in english.pages.iter().zip(&chinese.pages) {
        assert!(!left.navigation && !right.navigation, "page {}", left.number);
        assert_eq!(kinds(left), kinds(right), "page {}", left.number);
        assert_eq!(figures(left), figures(right), "page {}", left.number);
    }
}
