//! Cuts a model's stream into sentences, each with the passages that it cites.

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sentence {
    /// Without its marks of citation.
    pub text: String,
    /// Counted from 1.
    pub cites: Vec<usize>,
}

const STOPS: [char; 7] = ['.', '!', '?', '。', '！', '？', '\n'];
const CLOSERS: [char; 6] = [')', '）', '"', '”', '’', '*'];

#[derive(Default)]
pub(super) struct Sentences(String);

impl Sentences {
    /// The sentences that `chunk` completes. One ends only where the next begins, since a citation may follow its stop.
    pub(super) fn push(&mut self, chunk: &str) -> Vec<Sentence> {
        self.0 += &chunk.replace(['【', '［'], "[").replace(['】', '］'], "]");
        let mut sentences = Vec::new();
        while let Some(end) = self.first_end() {
            sentences.extend(parse(self.0.drain(..end).as_str()));
        }
        sentences
    }

    /// Of a stream that was cut off, the rest counts only if it has its stop and its citation.
    pub(super) fn finish(&self, is_whole: bool) -> Option<Sentence> {
        let rest = self.0.trim_end();
        let has_ended = rest.trim_end_matches(STOPS).ends_with(']');
        parse(rest).filter(|sentence| is_whole || (has_ended && sentence.text.ends_with(STOPS)))
    }

    fn first_end(&self) -> Option<usize> {
        self.0.match_indices(STOPS).find_map(|(at, stop)| {
            let after = &self.0[at + stop.len()..];
            let mut rest =
                after.trim_start_matches(|c: char| c.is_whitespace() || STOPS.contains(&c) || CLOSERS.contains(&c));
            let mut is_cited = self.0[..at].trim_end().ends_with(']');
            while let Some(mark) = rest.strip_prefix('[') {
                (rest, is_cited) = (mark.split_once(']')?.1.trim_start_matches([' ', '\n', '.', '。']), true);
            }
            let next = rest.chars().next()?;
            // Else it is the stop of "2.5", "approx. 3" or "e.g. this".
            let opens_another = after.starts_with(char::is_whitespace) && !next.is_lowercase() && !next.is_numeric();
            (stop != "." || is_cited || opens_another).then_some(self.0.len() - rest.len())
        })
    }
}

fn parse(raw: &str) -> Option<Sentence> {
    let mut parts = raw.split('[');
    let mut text = parts.next()?.to_owned();
    let mut cites = Vec::new();
    for part in parts {
        // A mark that is no number cites passage 0, which does not exist.
        let (mark, rest) = part.split_once(']').unwrap_or((part, ""));
        cites.extend(mark.split([',', '，', '、']).map(|number| number.trim().parse().unwrap_or(0)));
        text = text.trim_end().to_owned() + rest;
    }
    let text = text.replace(|c: char| matches!(c, '*' | '`' | '#') || (c.is_control() && !c.is_whitespace()), "");
    let is_a_bullet = |word: &&str| {
        let number = word.strip_suffix(['.', ')']).filter(|number| number.len() == 1 && number.parse::<u8>().is_ok());
        matches!(*word, "-" | "•") || number.is_some()
    };
    let text = text.split_whitespace().skip_while(is_a_bullet).collect::<Vec<_>>().join(" ");
    text.contains(char::is_alphanumeric).then_some(Sentence { text, cites })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(chunks: &[&str], is_whole: bool) -> String {
        let mut sentences = Sentences::default();
        let found: Vec<_> = chunks.iter().flat_map(|chunk| sentences.push(chunk)).collect();
        let all = found.into_iter().chain(sentences.finish(is_whole));
        all.map(|Sentence { text, cites }| format!("{text}{cites:?}")).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn sentences_are_the_same_wherever_the_stream_is_cut() {
        for (text, expected) in [
            (
                "Fill to approx. 2.5 bar [1]. Then stop. [2][3] 4 bolts [1, 2]",
                "Fill to approx. 2.5 bar.[1]|Then stop.[2, 3]|4 bolts[1, 2]",
            ),
            ("胎压为2.5巴【1】。冷态检查。[2]没有出处。", "胎压为2.5巴。[1]|冷态检查。[2]|没有出处。[]"),
            ("1. **Park** [1].\n2. Wait [x].", "Park.[1]|Wait.[0]"),
            ("It is free. Fill it [1].", "It is free.[]|Fill it.[1]"),
        ] {
            for (at, _) in text.char_indices() {
                assert_eq!(read(&[&text[..at], &text[at..]], true), expected, "{at}");
            }
        }
    }

    #[test]
    fn half_a_sentence_is_not_kept() {
        for (text, expected) in
            [("Go [1]. Never [1] go", "Go.[1]"), ("Go [1].", "Go.[1]"), ("See [1], use 2.", ""), ("Go [1]", "")]
        {
            assert_eq!(read(&[text], false), expected);
        }
    }
}
