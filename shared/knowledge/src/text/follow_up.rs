//! Questions that depend on the one before: "and for the rear ones?", "go on".

use std::ops::Range;

use super::phrases::{Phrase, find, lines, phrases};
use super::terms::{Token, fold, tokens, tokens_with_ranges};
use super::{Concept, Query};
use crate::{FollowUp, Language, Thread};

/// A question with more words of its own than this stands by itself.
const MAX_OWN_CONCEPTS: usize = 2;

/// A longer sentence is no reply to "which one?".
const MAX_REPLY_CONCEPTS: usize = 5;

/// How the sentence would depend on the answer before it. None if it stands by itself.
pub fn follow_up(text: &str, thread: &Thread) -> Option<FollowUp> {
    let names_few = (1..=MAX_REPLY_CONCEPTS).contains(&Query::new(text).concepts.len());
    match by_its_words(text) {
        Some(FollowUp::More) if thread.has_asked_which => None,
        None if thread.has_asked_which && names_few && !has_question_word(&tokens(text)) => Some(FollowUp::Instead),
        kind => kind,
    }
}

fn by_its_words(text: &str) -> Option<FollowUp> {
    let mut words = tokens(text);
    words.retain(|token| *token != Token::Break);
    if is_only("more", &words) || is_only("again", &words) {
        return Some(FollowUp::More);
    }
    let query = Query::new(text);
    let own = query.concepts.iter().filter(|concept| !is_pronoun(concept)).count();
    if own > MAX_OWN_CONCEPTS {
        return None;
    }
    let is_elliptical = phrases("opening").any(|phrase| words.starts_with(phrase))
        || phrases("ending").any(|phrase| words.ends_with(phrase) && words.len() <= 6);
    if query.measures.is_empty() && !has_question_word(&words) {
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

fn is_pronoun(concept: &Concept) -> bool {
    phrases("pronoun").any(|phrase| *phrase == tokens(concept.said()))
}

/// "What about" only opens a question.
fn has_question_word(words: &[Token]) -> bool {
    let rest = phrases("opening").filter_map(|phrase| words.strip_prefix(&phrase[..])).min_by_key(|rest| rest.len());
    phrases("asking").any(|phrase| find(rest.unwrap_or(words), phrase).is_some())
}

/// Whether the sentence asks to hear the last part again, where [`FollowUp::More`] otherwise asks for the next.
pub(crate) fn asks_again(text: &str) -> bool {
    is_only("again", &Vec::from_iter(tokens(text).into_iter().filter(|token| *token != Token::Break)))
}

fn is_only(kind: &str, mut words: &[Token]) -> bool {
    loop {
        if phrases(kind).any(|phrase| phrase == words) {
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
    lines("either").find_map(|line| place(earlier, line).zip(place(text, line)))
}

/// The text's words that tell one figure from another, such as "front" and "diesel", in `language`.
pub(crate) fn sides(text: &str, language: Language) -> Vec<String> {
    let query = Query::new(text);
    query
        .concepts
        .iter()
        .filter(|word| is_a_side(word))
        .filter_map(|side| side.name_in(language))
        .map(String::from)
        .collect()
}

pub(crate) fn is_a_side(word: &Concept) -> bool {
    phrases("side").any(|phrase| *phrase == tokens(word.said()))
}

#[cfg(test)]
mod tests {
    use super::{by_its_words as follow_up, complete};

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
            "What oil does it take?",
            "Open it",
            "后备箱怎么打开呢",
            "hello",
            "",
        ] {
            assert_eq!(follow_up(text), None, "{text}");
        }
    }
}
