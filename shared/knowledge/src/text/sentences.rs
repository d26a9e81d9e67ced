/// Parts a line after each sentence. The parts keep their spaces, so that together they are the line.
pub(crate) fn sentences(line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, stop) in line.match_indices(['.', '!', '?', '。', '！', '？']) {
        let rest = line[at + stop.len()..].trim_start_matches([')', '"', '”', '’', '）', '」']);
        let end = line.len() - rest.len();
        // A stop after an item's number or a short abbreviation, or before lower case, ends nothing.
        let ends = !stop.is_ascii()
            || rest.starts_with(' ')
                && !rest.trim_start().starts_with(|c: char| c.is_lowercase() || c.is_numeric())
                && line[start..at].trim().chars().count() > 3;
        if ends && !rest.trim().is_empty() {
            parts.push(&line[start..end]);
            start = end;
        }
    }
    parts.push(&line[start..]);
    parts
}

#[cfg(test)]
mod tests {
    use super::sentences;

    #[test]
    fn parts_at_the_ends_of_sentences_only() {
        for expected in [
            &["1. Fill to 2.5 bar, i.e. approx. 36 psi.", " Refit the cap."][..],
            &["按下“开始。”", "等待 3.5 秒！", "完成。"],
            &["(See below.)", " Stop!"],
        ] {
            assert_eq!(sentences(&expected.concat()), expected);
        }
    }
}
