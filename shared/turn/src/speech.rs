//! What is said aloud of a reply: as many whole sentences as a driver can take in.

use glovebox_catalog::Catalog;
use glovebox_text::{Language, sentences};

/// Measured in half words. An English word or a figure counts as two, and a Chinese character as one.
const MAX_LENGTH: usize = 90;

/// A reply, in the order in which it is said.
pub(crate) struct Reply<'a> {
    /// A danger's advice, which nothing may crowd out.
    pub advice: &'a str,
    pub told: &'a str,
    pub question: &'a str,
}

impl Reply<'_> {
    pub(crate) fn speech(&self, catalog: &Catalog, language: Language) -> String {
        self.shortened(catalog.replies.phrases.more_on_screen.get(language), language)
    }

    /// `pointer` says that there is more than was said.
    fn shortened(&self, pointer: &str, language: Language) -> String {
        let join = |parts: &[&str]| {
            let lines = parts.iter().flat_map(|part| part.lines()).map(str::trim).filter(|line| !line.is_empty());
            lines.collect::<Vec<_>>().join(language.gap())
        };
        let whole = join(&[self.advice, self.told, self.question]);
        if length(&whole) <= MAX_LENGTH {
            return whole;
        }
        let mut room = MAX_LENGTH.saturating_sub(length(pointer));
        let advice = opening(self.advice, &mut room);
        // Of a question that is too long, only the end that says how to answer.
        let ending = sentences(self.question).pop().map_or("", |last| &self.question[last]);
        let question = if length(self.question) <= room { self.question } else { ending };
        let question = opening(question, &mut room);
        join(&[advice, opening(self.told, &mut room), pointer, question])
    }
}

/// The first sentences that fit, whose length is taken from `room`.
fn opening<'a>(text: &'a str, room: &mut usize) -> &'a str {
    let openings = sentences(text).into_iter().map(|sentence| &text[..sentence.end]);
    let longest = openings.take_while(|opening| length(opening) <= *room).last().unwrap_or_default();
    *room -= length(longest);
    longest
}

fn length(text: &str) -> usize {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !".,'’/-".contains(c));
    let words = words.filter(|word| word.contains(|c: char| c.is_ascii_alphanumeric()));
    2 * words.count() + text.chars().filter(|c| !c.is_ascii() && c.is_alphabetic()).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_advice_and_the_question_outlast_the_rest() {
        let (ten, long) = ("One two three four five six seven eight nine ten. ", "Word ".repeat(50) + "end. Send it?");
        let speech = |advice, told, question| Reply { advice, told, question }.shortened("See more.", Language::En);
        assert_eq!(speech("", "Done.\nAll shut.", "Which?"), "Done. All shut. Which?");
        let told = ten.repeat(5);
        assert_eq!(speech("Get out.", &told, "Unlock?"), format!("Get out. {}See more. Unlock?", ten.repeat(4)));
        assert_eq!(speech("Stop.", "", &long), "Stop. See more. Send it?");
    }
}
