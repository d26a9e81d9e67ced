//! Requests that hold a name: a song, a place, a contact.

use super::clause::{Context, Readings};
use super::lexicon::{Token, roles_of};
use super::{Intent, Operation, Predicate, Request, Role, Roles};
use crate::catalog::{Frame, Skill};

/// Dear enough that a request after the name is read as one, and a reading by the catalog's words comes first.
const COST_OF_A_KNOWN_WORD: u32 = 16;
const COST_OF_A_NAME: u32 = 6;

pub(super) fn read(text: &str, tokens: &[Token], context: Context) -> Option<Readings> {
    let catalog = context.catalog;
    let skills = tokens.iter().flat_map(|token| token.terms).flat_map(|term| catalog.lexicon.skills_of(term));
    let frames = skills
        .map(|&index| &catalog.skills()[index])
        .flat_map(|skill| skill.words.frames.iter().map(move |frame| (skill, frame)));
    frames.filter_map(|(skill, frame)| fit(text, tokens, skill, frame)).min_by_key(|readings| readings.cost)
}

/// Whether a name would start after this word.
pub(super) fn leads(token: &Token, context: Context) -> bool {
    let skills = token.terms.iter().flat_map(|term| context.catalog.lexicon.skills_of(term));
    skills.copied().any(|index| leads_to(token, &context.catalog.skills()[index]))
}

pub(super) fn leads_to(token: &Token, skill: &Skill) -> bool {
    skill.words.frames.iter().any(|frame| frame.lead.is_some_and(|lead| token.terms.contains(&lead)))
}

fn fit(text: &str, tokens: &[Token], skill: &Skill, frame: &Frame) -> Option<Readings> {
    use Role::*;
    let may_precede = |token: &Token| {
        token.is_any(&skill.words.neutral)
            || token.has(Roles::IDLE | Roles::NEGATIONS | Polite | Again | Too | On | Set | To | Pause)
    };
    let start = match frame.lead {
        Some(lead) => tokens.iter().position(|token| token.terms.contains(&lead))? + 1,
        None => tokens.iter().take_while(|token| token.has(Filler | Softener | Greeting | Polite)).count(),
    };
    let (before, mut name) = tokens.split_at(start);
    let lead = frame.lead.and(before.last());
    let before = &before[..before.len() - usize::from(lead.is_some())];
    if !before.iter().all(may_precede) {
        return None;
    }
    let mood = roles_of(before);
    let is_trimmed =
        |last: &Token| last.has(Softener | Thanks) || (last.has(Asks | Not) && last.is_han && mood.has(Polite));
    while let [rest @ .., last] = name
        && is_trimmed(last)
    {
        name = rest;
    }
    let mut trail = None;
    if let Some(term) = frame.trail {
        let (last, rest) = name.split_last().filter(|(last, _)| last.terms.contains(&term))?;
        (trail, name) = (Some(last), rest);
    }

    let (name, cost) = match name {
        [open, title @ .., close] if open.has(Quote) && close.has(Quote) && !roles_of(title).has(Quote) => (title, 0),
        _ => {
            let is_sure = frame.trail.is_some() || frame.kept.is_some() || lead.is_some_and(|lead| lead.has(Opener));
            if !is_a_name(name, skill, is_sure) {
                return None;
            }
            (
                name,
                name.iter()
                    .filter(|token| {
                        !token.terms.is_empty()
                            || token.has(Roles::OPERATIONS | Roles::ZONES | Roles::NEGATIONS | Again)
                    })
                    .count() as u32
                    * COST_OF_A_KNOWN_WORD,
            )
        }
    };
    let kept = |word: &&Token| frame.kept.is_some_and(|kept| word.terms.contains(&kept));
    let (first, last) = (lead.filter(kept).or(name.first())?, trail.filter(kept).or(name.last())?);
    // A word that is kept before the text is a radio band or the like, and takes a number.
    if lead.filter(kept).is_some() && !name.first()?.has(Number) {
        return None;
    }
    let value = text.get(first.span.start..last.span.end)?;
    let intent = if mood.has(Roles::NEGATIONS) { Intent::Refrain } else { Intent::Change(Operation::To(value.into())) };
    let request = Request {
        skill: skill.id.clone(),
        corners: None,
        intent,
        predicate: Predicate::default(),
        is_need: false,
        corrects: false,
    };
    Some(Readings { requests: vec![request], cost: cost + COST_OF_A_NAME })
}

/// `is_sure` is false after a word such as 去 or "go to", which starts much that is no request.
fn is_a_name(tokens: &[Token], skill: &Skill, is_sure: bool) -> bool {
    use Role::*;
    let Some((first, rest)) = tokens.split_first() else { return false };
    let is_grammar =
        |token: &Token| token.terms.is_empty() && !token.has(Unknown | Number | Greeting | Help | Condition);
    if tokens.iter().all(is_grammar) || tokens.iter().any(|token| token.is_any(&skill.words.not_with)) {
        return false;
    }
    // 播放的… and 播着… go on with the verb, and start no name.
    let is_a_suffix = first.is_han && first.has(Filler) && first.has(Changed | Article);
    if is_a_suffix
        || first.has(Roles::JOINS | Changed)
        || tokens.last().is_some_and(|last| last.has(Roles::JOINS | Retract) || (last.is_han && last.has(Opener)))
    {
        return false;
    }
    // What speaks of no part of the car, and does not end as a question does, is taken for a title whatever it holds.
    let speaks_of_the_car = rest.iter().any(|token| token.is_only_a_term() && !token.is_one_character());
    let is_a_title = is_sure
        && skill.words.titles
        && first.is_han
        && !speaks_of_the_car
        && !tokens.last().is_some_and(|last| last.has(Asks));
    let end = tokens.last().map_or(0, |last| last.span.end);
    let ends_it = |(before, token): (&Token, &Token)| {
        let is_a_chinese_verb = token.is_han
            && token.has(Opener)
            && !token.is_one_character()
            && !(is_a_title
                && token.has(Filler)
                && token.terms.is_empty()
                && rest.last().is_some_and(|last| last.has(Unknown)));
        token.has(Roles::BREAKS | Then | Correct | Retract)
            || (token.has(Condition) && !is_a_title)
            || is_a_chinese_verb
            || (before.has(And | With) && token.has(Opener | Roles::QUESTIONS) && token.span.end < end)
    };
    // An English question starts with its question word, so one inside a name is part of the name.
    let asks = |token: &Token| token.is_han && token.has(Roles::QUESTIONS) && !is_a_title;
    let starts_a_title = is_sure && rest.first().is_some_and(|token| token.has(Unknown));
    if tokens.iter().zip(rest).any(ends_it) || rest.iter().any(asks) || (asks(first) && !starts_a_title) {
        return false;
    }
    let is_talk =
        roles_of(tokens).has(Subject | Changed | Is | It | Roles::NEGATIONS | Roles::OPERATIONS | Roles::GOVERNING);
    is_sure || (!is_talk && roles_of(tokens).has(Unknown))
}
