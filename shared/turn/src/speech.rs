//! What is said aloud of a reply: as many whole sentences as a driver can take in.

use glovebox_catalog::{Catalog, Wording};
use glovebox_knowledge::{Caveat, Extract, Speech, StatedFigure};
use glovebox_text::{Language, MAX_SPOKEN_LENGTH, sentences, spoken_length};

use crate::reply::page_of;

/// An extract's speech in the driver's language, as far as it can be.
pub(crate) fn aloud(wording: Wording, extract: &Extract) -> String {
    let phrases = wording.phrases();
    let Speech { text, is_a_no, figure, caveat } = &extract.speech;
    let page = extract.citations.first().map(page_of).unwrap_or_default();
    let mut parts = Vec::from_iter(is_a_no.then(|| wording.say(&phrases.not_allowed, &[])));
    if let Some(StatedFigure { name, values, .. }) = figure {
        let values = values.join(phrases.comma.get(wording.language));
        let phrase = if name.is_some() { &phrases.named_figure } else { &phrases.figure };
        parts.push(wording.say(phrase, &[("name", name.as_deref().unwrap_or_default()), ("values", &values)]));
    }
    if figure.as_ref().is_none_or(|figure| figure.needs_the_sentence) {
        parts.push(text.replace('\n', extract.language.gap()));
    }
    parts.extend(caveat.map(|caveat| match caveat {
        Caveat::MoreSteps => wording.say(&phrases.more_steps, &[]),
        Caveat::Warning => wording.say(&phrases.warning_on_screen, &[]),
        Caveat::UnclearScan => wording.say(&phrases.unclear_scan, &[("page", &page)]),
    }));
    let said = parts.join("\n");
    // A made-up car's figures must never pass for the driver's own.
    if extract.citations.first().is_some_and(|best| best.sample) {
        return wording.say(&phrases.from_sample, &[("page", &page), ("extract", &said)]);
    }
    said
}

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
        if spoken_length(&whole) <= MAX_SPOKEN_LENGTH {
            return whole;
        }
        let mut room = MAX_SPOKEN_LENGTH.saturating_sub(spoken_length(pointer));
        let advice = opening(self.advice, &mut room);
        // Of a question that is too long, only the end that says how to answer.
        let ending = sentences(self.question).pop().map_or("", |last| &self.question[last]);
        let question = if spoken_length(self.question) <= room { self.question } else { ending };
        let question = opening(question, &mut room);
        join(&[advice, opening(self.told, &mut room), pointer, question])
    }
}

/// The first sentences that fit, whose length is taken from `room`.
fn opening<'a>(text: &'a str, room: &mut usize) -> &'a str {
    let openings = sentences(text).into_iter().map(|sentence| &text[..sentence.end]);
    let longest = openings.take_while(|opening| spoken_length(opening) <= *room).last().unwrap_or_default();
    *room -= spoken_length(longest);
    longest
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
