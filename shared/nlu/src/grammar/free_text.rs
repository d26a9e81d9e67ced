//! Requests that hold a name: a song, a place, a contact.

use glovebox_catalog::Role::*;
use glovebox_catalog::{Catalog, Frame, Roles, Skill};

use super::token::{Token, roles_of};
use super::{Context, Readings, name};
use crate::{Intent, Operation, Request};

/// A word costs as two: dear enough that a request after the name is read as one.
const COST_OF_A_KNOWN_CHARACTER: u32 = 8;
const COST_OF_A_NAME: u32 = 6;

pub(super) fn read(text: &str, tokens: &[Token], context: Context) -> Option<Readings> {
    let skills = tokens.iter().flat_map(|token| skills_of(token, context.catalog));
    let frames = skills.flat_map(|skill| skill.words.frames.iter().map(move |frame| (skill, frame)));
    let frames = frames.filter(|(_, frame)| context.is_a_request || !frame.is_a_guess);
    let fits = frames.filter_map(|(skill, frame)| fit(text, tokens, skill, frame, context));
    let (request, cost) = fits.min_by_key(|(_, cost)| *cost).or_else(|| correction(text, tokens, context))?;
    let corrects = context.join.has(Correct) && context.follows_in_sentence;
    Some(Readings { requests: vec![Request { corrects, ..request }], cost })
}

/// In "play Let It Be", the words of grammar can be nothing else.
pub(super) fn is_plainly_a_title(tokens: &[Token], catalog: &Catalog) -> bool {
    let starts_one = |token: &Token| {
        !token.is_han
            && (token.roles.is_a_word_of_asking() || (token.has(Off) && token.has(Opener)))
            && !token.has(Softener)
    };
    tokens.windows(2).any(|pair| starts_one(&pair[1]) && pair[0].has(Opener) && leads(&pair[0], catalog))
}

/// Whether a name would start after this word.
pub(super) fn leads(token: &Token, catalog: &Catalog) -> bool {
    skills_of(token, catalog).any(|skill| token.leads_to(skill))
}

fn skills_of<'a>(token: &Token<'a>, catalog: &'a Catalog) -> impl Iterator<Item = &'a Skill> + use<'a> {
    token.terms.iter().flat_map(|term| catalog.lexicon.skills_of(term)).map(|&index| &catalog.skills()[index])
}

fn fit(text: &str, tokens: &[Token], skill: &Skill, frame: &Frame, context: Context) -> Option<(Request, u32)> {
    let Context { catalog, is_a_request, .. } = context;
    let (before, lead, mut words) = match frame.lead {
        Some(term) => {
            let at = tokens.iter().position(|token| token.terms.contains(&term))?;
            (&tokens[..at], Some(&tokens[at]), &tokens[at + 1..])
        }
        // English puts no name before its verb.
        None if !tokens.last()?.is_han => return None,
        None => (&tokens[..0], None, tokens),
    };
    let may_precede = Roles::IDLE | Roles::NEGATIONS | Polite | Again | Too | On | Set | To | Pause;
    if !before.iter().all(|token| token.has(may_precede) || token.is_any(&skill.words.neutral)) {
        return None;
    }
    let mood = roles_of(before);
    while let [rest @ .., last] = words
        && (last.has(Softener | Thanks)
            || (is_a_request && last.has(Changed))
            || (last.has(Filler) && !last.is_han && last.terms.is_empty() && !skill.words.titles)
            || (last.is_han && last.has(Asks | Not) && mood.has(Polite)))
    {
        words = rest;
    }
    let mut trail = None;
    if let Some(term) = frame.trail {
        let (last, rest) = words.split_last().filter(|(last, _)| last.terms.contains(&term))?;
        (trail, words) = (Some(last), rest);
    }

    let is_framed = frame.trail.is_some() || frame.kept.is_some();
    let is_sure = !frame.is_a_guess && lead.is_some_and(|lead| is_framed || lead.has(Opener));
    let (words, known_words) = match words {
        [open, title @ .., close] if open.has(Quote) && close.has(Quote) && !roles_of(title).has(Quote) => (title, 0),
        _ if name::is_one(words, skill, is_sure, is_a_request) => {
            let could_be_a_request = Roles::OPERATIONS | Roles::ZONES | Roles::NEGATIONS | Again;
            let is_known = |token: &&Token| !token.terms.is_empty() || token.has(could_be_a_request);
            let known = words.iter().filter(is_known).filter(|token| !token.is_any(&skill.words.sure_with));
            (words, known.map(|token| if token.is_one_character() && !token.has(Again) { 1 } else { 2 }).sum())
        }
        _ => return None,
    };
    let kept = |word: &&Token| frame.kept.is_some_and(|kept| word.terms.contains(&kept));
    // A word that is kept before the text is a radio band or the like, and takes a number.
    if lead.filter(kept).is_some() && !words.first()?.has(Number) {
        return None;
    }
    let (first, last) = (lead.filter(kept).or(words.first())?, trail.filter(kept).or(words.last())?);
    let request = request(catalog, skill, text.get(first.span.start..last.span.end)?, mood.has(Roles::NEGATIONS));
    Some((request, COST_OF_A_NAME + COST_OF_A_KNOWN_CHARACTER * known_words))
}

/// "Call Mom. No, Dad."
fn correction(text: &str, tokens: &[Token], context: Context) -> Option<(Request, u32)> {
    let topic = context.topic.filter(|topic| topic.holds_a_name && context.join.has(Correct))?;
    let [only] = tokens else { return None };
    let skill = context.catalog.skill(&topic.skill).filter(|_| only.has(Unknown))?;
    Some((request(context.catalog, skill, text.get(only.span.clone())?, false), COST_OF_A_NAME))
}

/// A name that is spelt digit by digit is its figures, unless it is an English title.
pub(super) fn value(catalog: &Catalog, skill: &Skill, name: &str) -> String {
    let utterance = catalog.utterance(name);
    let is_spelt = name.contains(char::is_alphabetic) && !(skill.words.titles && name.is_ascii());
    let figures = utterance.phone_number(0).filter(|(_, end)| is_spelt && *end == utterance.len());
    figures.map_or_else(|| name.to_owned(), |(figures, _)| figures)
}

fn request(catalog: &Catalog, skill: &Skill, name: &str, is_negated: bool) -> Request {
    let value = value(catalog, skill, name);
    let intent = if is_negated { Intent::Refrain } else { Intent::Change(Operation::To(value.into())) };
    Request { holds_a_name: !is_negated, ..Request::new(&skill.id, None, intent) }
}
