//! Whether a clause commands, asks, forbids, or only tells.

use glovebox_catalog::Role::*;
use glovebox_catalog::{Implied, Roles};
use glovebox_text::Language;

use super::Predicate;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mood {
    Command,
    /// "Is it on?"
    Asks,
    /// "How warm is it?"
    AsksAmount,
    /// "Don't open it."
    Negated,
    /// 别再播了, "no more music".
    Stop,
    /// 别关着了, "don't leave it off".
    Resume,
}

/// Words that make a clause no business of the car's.
const FOREIGN: Roles = Roles::of(&[
    Quote, Condition, How, Sequel, Because, OtherVerb, Elsewhere, Retract, Goodbye, Help, Undo, Repeat, Why, Wait,
    First, Second, Someone,
]);

/// A clause, as far as its mood goes.
pub(super) struct Signs<'a> {
    /// Each word's roles, in order.
    pub words: &'a [Roles],
    pub predicate: Predicate,
    pub implied: Option<&'a Implied>,
    pub is_need: bool,
    pub language: Language,
    /// An order stands before it in the sentence.
    pub follows_an_order: bool,
    pub has_a_question_mark: bool,
}

impl Signs<'_> {
    /// None for a how-to question, a report, a condition or a quotation.
    pub(super) fn mood(&self) -> Option<Mood> {
        let (all, predicate) = (self.all(), self.predicate);
        let is_foreign = |word: &Roles| {
            (word.has(FOREIGN) && !word.has(Roles::OPERATIONS)) || (word.has(No) && !word.has(Roles::NEGATIONS | Off))
        };
        // "Can I fold the mirrors?" may ask what the car can do; with a "please", or unmarked, it asks for it.
        let asks_permission = all.has(Permission) && self.has_a_question_mark && !all.has(Softener);
        if self.words.iter().any(is_foreign) || asks_permission {
            return None;
        }
        if self.is_need {
            let is_plain = !predicate.has(Roles::OPERATIONS.without(TooHigh | TooLow) | Roles::NEGATIONS | Number);
            let is_asked = all.has(Roles::QUESTIONS | Polite | Check) || self.has_a_question_mark;
            // 今天好冷 is about the weather.
            return (is_plain && !is_asked && !all.has(Today)).then_some(Mood::Command);
        }
        if all.has(Amount | Check) {
            return self.asks_how_it_stands();
        }
        // With the thing first, it is about what the thing can do: 车窗能打开吗.
        if all.has(Polite) && !self.opening().has(Polite | Opener) && !predicate.has(ABit) {
            return None;
        }
        let is_asked_by_tone = self.has_a_question_mark && !self.opening().has(Opener) && predicate.has(On | Off);
        if !all.has(Polite) && (all.has(Asks | Is) || is_asked_by_tone) {
            return (!predicate.has(Roles::DIRECTIONS | Roles::NEGATIONS | Set | Number)).then_some(Mood::Asks);
        }
        if predicate.has(Roles::NEGATIONS) {
            return self.forbids();
        }
        (!self.reports()).then_some(Mood::Command)
    }

    fn all(&self) -> Roles {
        // 状态 asks only where nothing is commanded: 空调状态, but 调到最亮状态.
        let is_idle_here = |word: Roles| word.has(Filler) && self.predicate.asks_for_a_change();
        let words = self.words.iter().map(|&word| if is_idle_here(word) { word.without(Check) } else { word });
        words.fold(Roles::NONE, |all, word| all | word)
    }

    /// The first word that counts.
    fn opening(&self) -> Roles {
        let counts = |word: &Roles| !word.has(Roles::IDLE | Subject) || word.has(Opener | Polite);
        self.words.iter().copied().find(counts).unwrap_or_default()
    }

    fn asks_how_it_stands(&self) -> Option<Mood> {
        // 胎压要多少 asks what it ought to be.
        let mut after_the_thing = self.words.iter().skip_while(|word| word.has(Roles::IDLE | Polite | Subject));
        if after_the_thing.any(|word| word.is_a_word_of_asking())
            || self.predicate.has(Roles::DIRECTIONS | Roles::NEGATIONS | Number)
        {
            return None;
        }
        Some(if self.predicate.has(On | Off) && !self.all().has(Amount) { Mood::Asks } else { Mood::AsksAmount })
    }

    fn forbids(&self) -> Option<Mood> {
        let predicate = self.predicate;
        let is_doubled = self.words.iter().filter(|word| word.has(Roles::NEGATIONS)).count() > 1;
        // In "play Don't Stop Me Now", it is part of a name.
        let follows_the_verb = self.language == Language::En
            && self.opening().has(Opener)
            && !self.opening().has(Filler | Roles::NEGATIONS);
        let is_about_going_on =
            !predicate.has(Roles::OPERATIONS.without(On) | Number) && self.implied != Some(&Implied::Off);
        let has_a_verb = predicate.has(On) || self.implied == Some(&Implied::On);
        let is_of_a_state = self.all().has(Lasting);
        if is_of_a_state && !is_doubled && predicate.roles.only(Roles::OPERATIONS | Number) == Off.into() {
            return Some(Mood::Resume);
        }
        let has_had_enough = is_of_a_state
            || predicate.has(Changed)
            || (predicate.has(Unwanted) && (!has_a_verb || self.all().has(Again)));
        // In 关了吧也没啥用, it belongs to a remark.
        let mut after_the_order = self.words.iter().skip_while(|word| !word.has(Roles::OPERATIONS)).copied();
        let mut before_the_negation = after_the_order.clone().take_while(|word| !word.has(Roles::NEGATIONS));
        let has_ended = before_the_negation.any(|word| word.has(Changed | Softener | Off));
        let is_of_a_remark =
            self.language == Language::Zh && has_ended && after_the_order.any(|word| word.has(Roles::NEGATIONS));
        let mood = if is_about_going_on && has_had_enough { Mood::Stop } else { Mood::Negated };
        (!is_doubled && !follows_the_verb && !is_of_a_remark).then_some(mood)
    }

    /// "I open the window" and 空调打开了 tell what someone does or did.
    fn reports(&self) -> bool {
        let mut before_the_verb = self.words.iter().take_while(|word| !word.has(Opener));
        let has_a_subject = before_the_verb.any(|word| word.has(Subject)) && !self.all().has(Polite);
        let is_urged = self.follows_an_order
            || self.all().has(Softener)
            || self.words.iter().any(|word| word.is_a_word_of_asking());
        has_a_subject || (self.predicate.has(Changed) && !self.predicate.has(Off) && !is_urged)
    }
}
