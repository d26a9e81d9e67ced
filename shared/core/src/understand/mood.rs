//! Whether a clause commands, asks, forbids, or only tells.

use super::lexicon::Token;
use super::{Predicate, Role, Roles};
use crate::catalog::Implied;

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
}

/// None for a clause that is no business of the car's: a how-to question, a report, a condition, a quotation.
pub(super) fn of(
    words: &[Roles],
    predicate: Predicate,
    is_need: bool,
    implied: Option<&Implied>,
    next: Option<&Token>,
) -> Option<Mood> {
    use Role::*;
    let all = words.iter().fold(Roles::NONE, |all, &word| all | word);
    let foreign =
        Roles::GOVERNING | How | Sequel | OtherVerb | Retract | Goodbye | Help | Undo | Repeat | Why | First | Second;
    let is_foreign = |word: &Roles| word.has(foreign) && !word.has(Roles::OPERATIONS);
    if words.iter().any(is_foreign) || words.iter().any(|word| word.has(No) && !word.has(Roles::NEGATIONS | Off)) {
        return None;
    }
    let ends_in_a_question_mark = next.is_some_and(|token| token.has(QuestionMark));
    let opening = words
        .iter()
        .find(|word| !word.has(Roles::IDLE | Subject) || word.has(Opener | Polite))
        .copied()
        .unwrap_or_default();
    // "Can I fold the mirrors?" may ask what the car can do; with a "please", or unmarked, it asks for it.
    if all.has(Permission) && ends_in_a_question_mark && !all.has(Softener) {
        return None;
    }
    let polite = all.has(Polite) && (opening.has(Polite | Opener) || predicate.has(ABit));
    // 状态 asks only where nothing is commanded: 空调状态, but 调到最亮状态.
    let all = if words.iter().any(|word| word.has(Check) && word.has(Filler)) && predicate.asks_for_a_change() {
        all.without(Check)
    } else {
        all
    };

    if is_need {
        let is_plain = !predicate.has(Roles::OPERATIONS.without(TooHigh | TooLow) | Roles::NEGATIONS | Number);
        return (is_plain && !all.has(Roles::QUESTIONS | Polite | Check) && !ends_in_a_question_mark)
            .then_some(Mood::Command);
    }
    // 胎压要多少 asks what it ought to be.
    let is_about_a_norm = words
        .iter()
        .skip_while(|word| word.has(Roles::IDLE | Polite | Subject))
        .any(|word| word.has(Opener) && word.has(Filler));
    if all.has(Amount | Check) && !is_about_a_norm && !predicate.has(Roles::DIRECTIONS | Roles::NEGATIONS | Number) {
        return Some(if predicate.has(On | Off) && !all.has(Amount) { Mood::Asks } else { Mood::AsksAmount });
    }
    // With the thing first, it is about what the thing can do: 车窗能打开吗.
    if all.has(Amount | Check) || (all.has(Polite) && !polite) {
        return None;
    }
    if !polite && (all.has(Asks | Is) || (ends_in_a_question_mark && !opening.has(Opener) && predicate.has(On | Off))) {
        return (!predicate.has(Roles::DIRECTIONS | Roles::NEGATIONS | Set | Number)).then_some(Mood::Asks);
    }
    let is_urged = all.has(Softener) || words.iter().any(|word| word.has(Opener) && word.has(Filler));
    if predicate.has(Roles::NEGATIONS) {
        let is_about_going_on =
            !predicate.has(Roles::OPERATIONS.without(On) | Number) && implied != Some(&Implied::Off);
        let stops = is_about_going_on
            && (predicate.has(Changed)
                || (predicate.has(Unwanted)
                    && (all.has(Again) || !predicate.has(On) && implied != Some(&Implied::On))));
        let is_doubled = words.iter().filter(|word| word.has(Roles::NEGATIONS)).count() > 1;
        return (!is_doubled).then_some(if stops { Mood::Stop } else { Mood::Negated });
    }
    // "I open the window" and 空调打开了 tell what someone does or did.
    let opening_has_subject =
        words.iter().take_while(|word| !word.has(Opener) || word.has(Subject)).any(|word| word.has(Subject));
    let is_a_report = (opening_has_subject && !polite) || (predicate.has(Changed) && !predicate.has(Off) && !is_urged);
    (!is_a_report).then_some(Mood::Command)
}
