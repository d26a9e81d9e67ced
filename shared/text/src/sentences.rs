//! Cuts running text into sentences.

use std::ops::Range;

/// Abbreviations that never end a sentence.
const LEAD_INS: [&str; 6] = ["e.g", "i.e", "approx", "vs", "Fig", "incl"];

/// Where each sentence is, without the space around it. The end of a line ends one too.
pub fn sentences(text: &str) -> Vec<Range<usize>> {
    let mut ends = vec![0];
    for (at, stop) in text.match_indices(['.', '!', '?', '。', '！', '？', '\n']) {
        let start = ends[ends.len() - 1];
        let rest = &text[at + stop.len()..];
        let rest = if stop == "\n" { rest } else { rest.trim_start_matches([')', '"', '”', '’', '）', '」']) };
        let (before, word) = text[start..at].trim().rsplit_once([' ', '(']).unwrap_or(("", text[start..at].trim()));
        let is_an_items_number = word.parse::<u8>().is_ok() && before.ends_with(':');
        let opens_an_item = rest.trim_start().split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok());
        // A stop after an item's number, or before a figure or lower case, ends nothing.
        let is_end = stop == "\n"
            || !stop.is_ascii()
            || rest.starts_with(' ')
                && (opens_an_item || !rest.trim_start().starts_with(|c: char| c.is_lowercase() || c.is_numeric()))
                && text[start..at].trim().chars().count() > 3
                && !(stop == "." && (is_an_items_number || LEAD_INS.contains(&word)));
        if is_end {
            ends.push(text.len() - rest.len());
        }
    }
    ends.push(text.len());
    let trimmed = |pair: &[usize]| {
        let part = &text[pair[0]..pair[1]];
        pair[1] - part.trim_start().len()..pair[0] + part.trim_end().len()
    };
    ends.windows(2).map(trimmed).filter(|range| !range.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::sentences;

    #[test]
    fn parts_at_the_ends_of_sentences_only() {
        for (text, expected) in [
            (
                "1. Fill to 2.5 bar, i.e. approx. 36 psi. Refit it.",
                "1. Fill to 2.5 bar, i.e. approx. 36 psi.|Refit it.",
            ),
            ("按下“开始。”等待 3.5 秒！\n完成。", "按下“开始。”|等待 3.5 秒！|完成。"),
            ("(See below.) Stop\n\"Eco\" is on\n", "(See below.)|Stop|\"Eco\" is on"),
            ("Use no leaded fuel, e.g. Avgas, or diesel. Stop.", "Use no leaded fuel, e.g. Avgas, or diesel.|Stop."),
            ("Remarks: 1. It lights up. 2. Stop now.", "Remarks: 1. It lights up.|2. Stop now."),
            (" \n", ""),
        ] {
            assert_eq!(sentences(text).into_iter().map(|range| &text[range]).collect::<Vec<_>>().join("|"), expected);
        }
    }
}
