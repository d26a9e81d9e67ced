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
    let mut frames = skills.flat_map(|&index| &context.catalog.skills()[index].words.frames);
    frames.any(|frame| frame.lead.is_some_and(|lead| token.terms.contains(&lead)))
}

fn fit(text: &str, tokens: &[Token], skill: &Skill, frame: &Frame) -> Option<Readings> {
    use Role::*;
    let may_precede = |token: &Token| {
        token.is_any(&skill.words.neutral)
            || token.has(Roles::IDLE | Roles::NEGATIONS | Polite | Again | Too | On | Pause)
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
    while let [rest @ .., last] = name
        && (last.has(Softener | Thanks) || (last.has(Asks) && last.is_han && mood.has(Polite)))
    {
        name = rest;
    }
    if let Some(trail) = frame.trail {
        name = name.split_last().filter(|(last, _)| last.terms.contains(&trail))?.1;
    }

    let (name, cost) = match name {
        [open, title @ .., close] if open.has(Quote) && close.has(Quote) && !roles_of(title).has(Quote) => (title, 0),
        _ => {
            let is_sure = frame.trail.is_some() || lead.is_some_and(|lead| lead.has(Opener));
            if !is_a_name(name, skill, is_sure) {
                return None;
            }
            (name, name.iter().filter(|token| !token.has(Unknown)).count() as u32 * COST_OF_A_KNOWN_WORD)
        }
    };
    let value = text.get(name.first()?.span.start..name.last()?.span.end)?;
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
    if first.has(Roles::JOINS | Changed) || tokens.last().is_some_and(|last| last.has(Roles::JOINS | Retract)) {
        return false;
    }
    let ends_it = |(before, token): (&Token, &Token)| {
        let is_a_chinese_verb = token.is_han && token.has(Opener) && token.span.len() > "开".len();
        token.has(Roles::BREAKS | Then | Correct | Condition | Retract)
            || is_a_chinese_verb
            || (before.has(And | With) && token.has(Opener | Roles::QUESTIONS))
    };
    // An English question starts with its question word, so one inside a name is part of the name.
    let asks = |token: &Token| token.is_han && token.has(Roles::QUESTIONS | Sequel);
    let starts_a_title = is_sure && rest.first().is_some_and(|token| token.has(Unknown));
    if tokens.iter().zip(rest).any(ends_it) || rest.iter().any(asks) || (asks(first) && !starts_a_title) {
        return false;
    }
    let is_talk =
        roles_of(tokens).has(Subject | Changed | Is | It | Roles::NEGATIONS | Roles::OPERATIONS | Roles::GOVERNING);
    is_sure || (!is_talk && roles_of(tokens).has(Unknown))
}
