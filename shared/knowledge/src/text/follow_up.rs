//! Questions that depend on the one before: "and for the rear ones?", "go on".

use std::ops::Range;
use std::sync::LazyLock;

use super::terms::{Token, fold, tokens, tokens_with_ranges};
use super::{Concept, Query};
use crate::FollowUp;

/// A question with more words of its own than this stands by itself.
const MAX_OWN_CONCEPTS: usize = 2;

type Phrase = Vec<Token>;

static LINES: LazyLock<Vec<(&str, Vec<Phrase>)>> = LazyLock::new(|| {
    let lines = include_str!("../../data/follow_ups.txt").lines().filter(|line| !line.starts_with('#'));
    let phrases = |(kind, list): (&'static str, &str)| (kind, list.split(',').map(tokens).collect());
    lines.filter_map(|line| line.split_once(':')).map(phrases).collect()
});

/// How the sentence would depend on an answer before it. None if it stands by itself.
pub fn follow_up(text: &str) -> Option<FollowUp> {
    let mut words = tokens(text);
    words.retain(|token| *token != Token::Break);
    if is_more(&words) {
        return Some(FollowUp::More);
    }
    let query = Query::new(text);
    let own = query.concepts.iter().filter(|concept| !is_pronoun(concept)).count();
    if own > MAX_OWN_CONCEPTS {
        return None;
    }
    let is_elliptical = phrases("opening").any(|phrase| words.starts_with(phrase))
        || phrases("ending").any(|phrase| words.ends_with(phrase) && words.len() <= 6);
    if query.measure.is_none() && !has_question_word(&words) {
        return is_elliptical.then_some(FollowUp::Instead);
    }
    let has_pronoun = phrases("pronoun").any(|phrase| find(&words, phrase).is_some());
    let has_part = query.concepts.iter().any(|concept| concept.is_part);
    (!has_part && (has_pronoun || is_elliptical || own == 0)).then_some(FollowUp::About)
}

/// Rewrites a follow-up as a whole question, with what it takes from the `earlier` one.
pub(crate) fn complete(kind: FollowUp, earlier: &str, text: &str) -> String {
    let mut full = fold(earlier);
    let before = Query::new(&full);
    let things: Vec<_> = before.concepts.iter().filter(|concept| concept.is_part).collect();
    match kind {
        FollowUp::More => full,
        FollowUp::About => {
            let subject = if things.is_empty() { before.concepts.iter().collect() } else { things };
            let names: Vec<_> = subject.iter().map(|concept| &full[concept.bytes.clone()]).collect();
            format!("{text} {}", names.join(" "))
        }
        FollowUp::Instead => {
            let folded = fold(text);
            if let Some((old, new)) = opposites(&full, &folded) {
                full.replace_range(old, &folded[new]);
                return full;
            }
            let now = Query::new(text);
            let own = now.concepts.iter().filter(|concept| !is_pronoun(concept));
            let new = own.map(|concept| &folded[concept.bytes.clone()]).collect::<Vec<_>>().join(" ");
            // After "which fuse is for the horn", a new part replaces only the last part.
            let is_another_part = now.concepts.iter().any(|concept| concept.is_part) && before.concepts.len() > 1;
            match things.last().filter(|_| is_another_part) {
                Some(thing) => full.replace_range(thing.bytes.clone(), &new),
                None => full = format!("{full} {new}"),
            }
            full
        }
    }
}

fn phrases(kind: &str) -> impl Iterator<Item = &'static Phrase> {
    LINES.iter().filter(move |(own, _)| *own == kind).flat_map(|(_, phrases)| phrases)
}

fn find(words: &[Token], phrase: &[Token]) -> Option<usize> {
    words.windows(phrase.len()).position(|window| window == phrase)
}

fn is_pronoun(concept: &Concept) -> bool {
    phrases("pronoun").any(|phrase| *phrase == tokens(concept.said()))
}

/// "What about" only opens a question.
fn has_question_word(words: &[Token]) -> bool {
    let rest = phrases("opening").filter_map(|phrase| words.strip_prefix(&phrase[..])).min_by_key(|rest| rest.len());
    phrases("asking").any(|phrase| find(rest.unwrap_or(words), phrase).is_some())
}

fn is_more(mut words: &[Token]) -> bool {
    loop {
        if phrases("more").any(|phrase| phrase == words) {
            return true;
        }
        let bare = |phrase: &Phrase| words.strip_prefix(&phrase[..]).or(words.strip_suffix(&phrase[..]));
        match phrases("polite").filter_map(bare).min_by_key(|rest| rest.len()) {
            Some(rest) => words = rest,
            None => return false,
        }
    }
}

/// Finds a word in each text such that the two are alternatives, as "front" and "rear" are. Gives their bytes.
fn opposites(earlier: &str, text: &str) -> Option<(Range<usize>, Range<usize>)> {
    let place = |text: &str, line: &[Phrase]| {
        let (words, bytes): (Vec<_>, Vec<_>) = tokens_with_ranges(text).into_iter().unzip();
        let found = line.iter().filter_map(|phrase| find(&words, phrase).map(|at| at..at + phrase.len()));
        found.max_by_key(Range::len).map(|found| bytes[found.start].start..bytes[found.end - 1].end)
    };
    let mut lines = LINES.iter().filter(|(kind, _)| *kind == "either");
    lines.find_map(|(_, line)| place(earlier, line).zip(place(text, line)))
}

#[cfg(test)]
mod tests {
    use super::{complete, follow_up};

    #[test]
    fn a_follow_up_is_completed_from_the_question_before() {
        for (earlier, text, full) in [
            (
                "What pressure do the front tyres take?",
                "And for the rear ones?",
                "what pressure do the rear tyres take?",
            ),
            ("What is the tyre pressure?", "and for the rear ones?", "what is the tyre pressure? rear"),
            ("Which fuse is for the horn?", "What about the wipers?", "which fuse is for the wipers?"),
            ("Where is the cabin filter?", "How often do I change it?", "How often do I change it? cabin filter"),
            ("前轮胎压是多少", "那后轮呢？", "后轮胎压是多少"),
            ("机油多久换一次", "防冻液呢", "防冻液多久换一次"),
            ("千斤顶在哪里", "它怎么用", "它怎么用 千斤顶"),
            ("Where is the jack?", "OK, go on please.", "where is the jack?"),
            ("怎么换备胎", "然后呢？", "怎么换备胎"),
        ] {
            assert_eq!(follow_up(text).map(|kind| complete(kind, earlier, text)).as_deref(), Some(full), "{text}");
        }
    }

    #[test]
    fn a_question_with_its_own_subject_is_none() {
        for text in [
            "Where is the jack?",
            "And how do I open the bonnet?",
            "Is it safe to tow a trailer?",
            "Open it",
            "后备箱怎么打开呢",
            "hello",
            "",
        ] {
            assert_eq!(follow_up(text), None, "{text}");
        }
    }
}
