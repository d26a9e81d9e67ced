//! Tells the name of a song, a place or a contact from the rest of a sentence that only starts like a request.

use glovebox_catalog::Role::*;
use glovebox_catalog::{Roles, Skill};

use super::token::{Token, roles_of};

/// `is_sure` is false after a word such as 去, 放 or "go to", which starts much that is no request.
pub(super) fn is_one(tokens: &[Token], skill: &Skill, is_sure: bool, is_a_request: bool) -> bool {
    let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { return false };
    let has_substance = tokens.iter().any(|token| {
        token.is_content()
            || token.has(Number | Greeting | Help | Condition)
            || (!token.is_han && token.has(Opener) && !token.has(Softener))
    });
    let rules_out =
        |token: &Token| token.is_any(&skill.words.not_with) && (!token.is_one_character() || tokens.len() == 1);
    if !has_substance || tokens.iter().any(rules_out) {
        return false;
    }
    // 播放的…, "play with…" and "play it…" go on with the verb.
    let starts_badly = first.has(Roles::JOINS | Changed | Preposition)
        || (first.is_han && first.has(Article))
        || (!first.is_han && first.has(It) && first.span.len() == "it".len());
    let is_put_elsewhere = tokens[1..].iter().any(|token| token.has(Elsewhere) && !token.is_han);
    let ends_badly = is_put_elsewhere || last.has(Roles::JOINS | Retract) || (last.is_han && last.has(Opener));
    if starts_badly || ends_badly || runs_into_another_clause(tokens, skill) {
        return false;
    }
    match (is_sure, skill.words.titles) {
        (true, true) => is_a_title(tokens),
        (true, false) => !is_a_sentence(tokens),
        (false, _) => {
            let is_a_phone_number = !skill.words.titles && matches!(tokens, [only] if only.number >= 100.0);
            let is_evident = is_a_phone_number || tokens.iter().any(|token| token.is_any(&skill.words.sure_with));
            let has_evidence = is_evident || is_a_request || skill.words.sure_with.is_empty();
            // Names are full of characters that are verbs by themselves: 大悦城, 开发区.
            let is_a_verb = |token: &Token| token.has(Roles::OPERATIONS) && !token.is_one_character();
            let is_only_a_verb = tokens.len() <= 2 && first.has(Roles::OPERATIONS) && first.has(Opener);
            let has_a_verb = is_only_a_verb || first.has(OtherVerb | Part) || tokens.iter().any(is_a_verb);
            let is_talk = is_a_sentence(tokens) || has_a_verb || roles_of(tokens).has(Subject | Someone | Changed | It);
            let is_a_word = tokens.len() > 1 || !first.is_one_character();
            has_evidence && !is_talk && is_a_word && (roles_of(tokens).has(Unknown) || is_evident)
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
    (tokens.iter().any(Token::is_content) && !is_talk && !has_a_verb && !is_a_sentence(tokens)).then_some(tokens)
}

fn runs_into_another_clause(tokens: &[Token], skill: &Skill) -> bool {
    let is_a_chinese_verb = |token: &Token| {
        token.is_han
            && token.has(Opener)
            && !token.has(Filler)
            && !token.is_one_character()
            && !(skill.words.titles && token.leads_to(skill))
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
    let sets_a_value = rest.windows(2).any(|pair| pair[0].has(To) && pair[1].has(Number));
    let is_in_doubt = sets_a_value
        || roles_of(tokens).has(Roles::QUESTIONS | Condition)
        || rest.iter().any(|token| token.roles.is_a_word_of_asking());
    !(is_asked || (speaks_of_the_car && is_in_doubt))
}
