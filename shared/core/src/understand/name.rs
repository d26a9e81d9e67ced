//! Tells the name of a song, a place or a contact from the rest of a sentence that only starts like a request.

use super::Role::*;
use super::lexicon::{Token, roles_of};
use super::{Roles, free_text};
use crate::catalog::Skill;

/// `is_sure` is false after a word such as 去, 放 or "go to", which starts much that is no request.
pub(super) fn is_one(tokens: &[Token], skill: &Skill, is_sure: bool) -> bool {
    let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { return false };
    let has_substance = tokens.iter().any(|token| token.is_matter() || token.has(Number | Greeting | Help | Condition));
    if !has_substance || tokens.iter().any(|token| token.is_any(&skill.words.not_with)) {
        return false;
    }
    // 播放的…, "play with…" and "play it…" go on with the verb.
    let starts_badly = first.has(Roles::JOINS | Changed | Preposition)
        || (first.is_han && first.has(Article))
        || (!first.is_han && first.has(It) && first.span.len() == "it".len());
    let ends_badly = last.has(Roles::JOINS | Retract) || (last.is_han && last.has(Opener));
    if starts_badly || ends_badly || runs_into_another_clause(tokens, skill) {
        return false;
    }
    match (is_sure, skill.words.titles) {
        (true, true) => is_a_title(tokens),
        (true, false) => !is_a_sentence(tokens),
        (false, _) => {
            let evidence = &skill.words.sure_with;
            let has_evidence = evidence.is_empty() || tokens.iter().any(|token| token.is_any(evidence));
            let is_talk = is_a_sentence(tokens) || roles_of(tokens).has(Subject | Changed | It | Roles::OPERATIONS);
            let is_a_word = tokens.len() > 1 || !first.is_one_character();
            has_evidence && !is_talk && is_a_word && (roles_of(tokens).has(Unknown) || !evidence.is_empty())
        }
    }
}

/// The name in a bare reply such as "to the station, please". None if the reply is a sentence of its own.
pub(super) fn in_a_reply<'a>(mut tokens: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
    while let [first, rest @ ..] = tokens
        && !first.is_han
        && first.has(To | Filler | Pause)
        && !first.has(Article)
    {
        tokens = rest;
    }
    while let [rest @ .., last] = tokens
        && last.has(Softener | Thanks | Pause)
    {
        tokens = rest;
    }
    let is_talk = roles_of(tokens)
        .has(Roles::NEGATIONS | Roles::QUESTIONS | Quote | No | Subject | Changed | Correct | It | Wait | OtherVerb);
    let has_a_verb = tokens.iter().any(|token| token.has(Opener) && !token.is_one_character());
    (tokens.iter().any(Token::is_matter) && !is_talk && !has_a_verb && !is_a_sentence(tokens)).then_some(tokens)
}

fn runs_into_another_clause(tokens: &[Token], skill: &Skill) -> bool {
    let is_a_chinese_verb = |token: &Token| {
        token.is_han
            && token.has(Opener)
            && !token.has(Filler)
            && !token.is_one_character()
            && !(skill.words.titles && free_text::leads_to(token, skill))
    };
    // "Rock and roll" ends with its "roll"; "and roll up the window" does not.
    let starts_a_request = |words: &[Token]| words[0].has(And | With) && words[1].has(Opener | Roles::QUESTIONS);
    tokens[1..].iter().any(|token| {
        token.has(Roles::BREAKS | Then | Correct | Retract)
            || (token.has(Because) && !skill.words.titles)
            || is_a_chinese_verb(token)
    }) || tokens.windows(3).any(starts_a_request)
}

/// Whether the words say something of a thing, ask about it, or put it off, rather than name it.
fn is_a_sentence(tokens: &[Token]) -> bool {
    let is_a_sign = |token: &Token| {
        // An English question starts with its question word, so one inside a name is part of the name.
        let in_chinese = Roles::QUESTIONS | Roles::NEGATIONS | Very;
        token.has(Condition | Is) || (token.is_han && (token.has(in_chinese) || token.roles.is_a_word_of_asking()))
    };
    tokens.iter().any(is_a_sign)
}

/// A title may be any sentence, unless it speaks of a part of the car, ends as a question does, or names a time.
fn is_a_title(tokens: &[Token]) -> bool {
    let [first, rest @ ..] = tokens else { return false };
    if !first.is_han {
        return !roles_of(rest).has(Condition);
    }
    let speaks_of_the_car = rest.iter().any(|token| token.is_only_a_term() && !token.is_one_character());
    let is_asked = tokens.last().is_some_and(|last| last.has(Asks));
    let is_in_doubt = roles_of(tokens).has(Roles::QUESTIONS | Condition)
        || rest.iter().any(|token| token.roles.is_a_word_of_asking());
    !(is_asked || (speaks_of_the_car && is_in_doubt))
}
