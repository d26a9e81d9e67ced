//! One verb for several things: 打开座椅加热和通风, "turn the AC and the fan off".

use glovebox_catalog::Role::*;
use glovebox_catalog::{Roles, Term};

use super::Context;
use super::token::Token;

/// The rest of a list whose verb comes last, as in 车窗[和天窗都关上]. Empty if there is none.
pub(super) fn list_ahead<'a>(ahead: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let is_verb = |token: &Token| token.has(Roles::OPERATIONS | Roles::UNITS | Number | To | By | ABit);
    let is_listed = |token: &&Token| !is_verb(token) && !token.has(Roles::BREAKS | Then | Unknown);
    let (things, rest) = ahead.split_at(ahead.iter().take_while(is_listed).count());
    let (verbs, rest) = rest.split_at(rest.iter().take_while(|token| is_verb(token)).count());

    let is_a_list = things.first().is_some_and(|first| first.has(With | And))
        || matches!(things, [first, .., all] if first.is_han && all.has(All));
    let has_a_thing = things.iter().any(|token| !token.terms.is_empty() || token.has(Roles::ZONES));
    let is_a_command =
        things.iter().all(|token| token.has(Plea) || !token.has(Opener | Is | Polite | Roles::QUESTIONS));
    // The verb must end the request: in 空调和双闪打开了吗, it does not.
    let next = rest.iter().find(|token| !token.has(Softener | Changed));
    let verb_is_last =
        !verbs.is_empty() && next.is_none_or(|token| token.has(Roles::JOINS.without(QuestionMark) | Opener));
    if is_a_list && has_a_thing && is_a_command && verb_is_last { &ahead[..things.len() + verbs.len()] } else { &[] }
}

/// A verb that is a term, and that a list shares: "dim the screen and the lights", 高速和收费站都绕开.
pub(super) fn verb_terms<'a>(context: Context<'a>) -> impl Iterator<Item = Term> + use<'a> {
    let is_listed = context.topic.is_some() && context.join.has(And | With) && !context.join.has(Roles::BREAKS);
    let first = context.behind.iter().find(|token| !token.has(Roles::IDLE | Roles::JOINS)).filter(|_| is_listed);
    let list = context.ahead.iter().take_while(|token| !token.has(Roles::BREAKS | Roles::OPERATIONS | Unknown));
    let mut rest =
        list.skip_while(|token| !(token.is_han && token.has(All))).filter(|token| !token.has(Roles::IDLE | All));
    let last = rest.next().filter(|_| context.ahead.first().is_some_and(|next| next.has(With)));
    first.into_iter().chain(last).flat_map(|token| token.terms).copied()
}
