//! The phrases of `data/phrases.txt`, by kind.

use std::sync::LazyLock;

use super::terms::{Token, tokens};

pub(super) type Phrase = Vec<Token>;

static LINES: LazyLock<Vec<(&str, Vec<Phrase>)>> = LazyLock::new(|| {
    let lines = include_str!("../../data/phrases.txt").lines().filter(|line| !line.starts_with('#'));
    let phrases = |(kind, list): (&'static str, &str)| (kind, list.split(',').map(tokens).collect());
    lines.filter_map(|line| line.split_once(':')).map(phrases).collect()
});

pub(super) fn lines(kind: &str) -> impl Iterator<Item = &'static [Phrase]> {
    LINES.iter().filter(move |(own, _)| *own == kind).map(|(_, phrases)| &phrases[..])
}

pub(super) fn phrases(kind: &str) -> impl Iterator<Item = &'static Phrase> {
    lines(kind).flatten()
}

pub(super) fn find(words: &[Token], phrase: &[Token]) -> Option<usize> {
    words.windows(phrase.len()).position(|window| window == phrase)
}

fn has(kind: &str, words: &[Token]) -> bool {
    phrases(kind).any(|phrase| find(words, phrase).is_some())
}

pub(crate) fn forbids(sentence: &str) -> bool {
    has("forbidding", &tokens(sentence))
}

/// Whether what stands under or beside this text means the opposite without it.
pub(crate) fn negates(text: &str) -> bool {
    forbids(text) || has("negating", &tokens(text))
}

pub(crate) fn is_conditional(text: &str) -> bool {
    has("conditional", &tokens(text))
}

/// Whether the line leads into a list of what must not be done, or does not hold.
pub(crate) fn opens_a_ban(line: &str) -> bool {
    if line.ends_with([':', '：']) { negates(line) } else { forbids(line) && has("listing", &tokens(line)) }
}

/// What the sentence forbids, if it starts by forbidding.
pub(crate) fn forbidden_by(sentence: &str) -> Option<String> {
    let words = tokens(sentence);
    let rest = &words[warning_label(&words).unwrap_or(0)..];
    let rest = phrases("polite").find_map(|polite| rest.strip_prefix(&polite[..])).unwrap_or(rest);
    let rest = phrases("forbidding").find_map(|ban| rest.strip_prefix(&ban[..]))?;
    let spaced = |word: &Token| if matches!(word, Token::Han(_)) { word.text() } else { format!(" {} ", word.text()) };
    Some(rest.iter().map(spaced).collect())
}

pub(crate) fn is_a_plain_head(head: &str) -> bool {
    phrases("plain_head").any(|phrase| *phrase == tokens(head))
}

/// Whether the line starts with a warning's label.
pub(crate) fn is_warning(line: &str) -> bool {
    warning_label(&tokens(line)).is_some()
}

/// Where the label ends. "Warning light" is none.
fn warning_label(words: &[Token]) -> Option<usize> {
    let start = words.iter().position(|word| *word != Token::Break)?;
    let rest = phrases("warning").find_map(|label| words[start..].strip_prefix(&label[..]))?;
    matches!(rest.first(), None | Some(Token::Break)).then(|| words.len() - rest.len().saturating_sub(1))
}

/// Whether "no" would answer the question by forbidding what it names.
pub(crate) fn asks_permission(question: &str) -> bool {
    let words = tokens(question);
    let asks = phrases("permission").any(|phrase| words.starts_with(phrase))
        || has("permission_within", &words)
        || is_a_chinese_can(question);
    asks && !has("turning", &words) && !has("asking", &words)
}

/// 能…吗 and 可以…吗, which have the deed between their parts.
fn is_a_chinese_can(question: &str) -> bool {
    question
        .rsplit_once('吗')
        .is_some_and(|(before, _)| before.contains("可以") || before.replace("功能", "").contains('能'))
}

/// The versions of a car that the text names, by their place in the list.
pub(crate) fn variants(text: &str) -> Vec<usize> {
    let words = tokens(text);
    let is_named = |(_, names): &(usize, &[Phrase])| names.iter().any(|name| find(&words, name).is_some());
    lines("variant").enumerate().filter(is_named).map(|(place, _)| place).collect()
}

pub(crate) fn variant_name(variant: usize, language: crate::Language) -> String {
    let names = lines("variant").nth(variant).into_iter().flatten();
    let mut names = names.map(|name| name.iter().map(Token::text).collect::<String>());
    names.find(|name| crate::Language::of(name) == language).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_warning_is_known_by_its_label() {
        let lines = ["WARNING: Hot.", "⚠ Caution", "警告：高温", "Warning lights are red.", "注意力监测"];
        assert_eq!(lines.map(is_warning), [true, true, true, false, false]);
    }
}
