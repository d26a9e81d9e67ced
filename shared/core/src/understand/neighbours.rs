//! Settles the few words whose role hangs on the word beside them.

use super::Role::*;
use super::Roles;
use super::lexicon::{Token, roles_of};

pub(super) fn settle(tokens: &mut [Token]) {
    // Kept as it grows, so that the pass stays linear.
    let mut so_far = Roles::NONE;
    for index in 0..tokens.len() {
        tokens[index].roles =
            roles(&tokens[index.saturating_sub(2)..index], &tokens[index], tokens.get(index + 1), so_far);
        so_far |= tokens[index].roles;
    }
}

fn roles(before: &[Token], token: &Token, next: Option<&Token>, so_far: Roles) -> Roles {
    let next_has = |roles: Roles| next.is_some_and(|next| next.has(roles));
    let ends_a_clause = next.is_none() || next_has(Roles::BREAKS);
    // "No, 24" corrects; "no music" and 不打开 do not.
    if token.has(No) && next_has(Pause | Number | Correct) {
        return token.roles | Correct;
    }
    // 三点 is a time of day, and no small amount.
    if token.has(ABit) && token.is_one_character() && before.last().is_some_and(|last| last.has(Number)) {
        return Condition.into();
    }
    // "25, not 23"
    if token.has(Not) && next_has(Number.into()) && so_far.has(Number) {
        return From.into();
    }
    // 不对，是24度
    if token.has(Is) && token.is_han && roles_of(before).has(Correct) {
        return Filler.into();
    }
    // 没 asks at the end of a clause, and denies within one.
    if token.has(Asks) && token.has(Not) && token.is_han {
        return if ends_a_clause || next_has(Softener.into()) { Asks.into() } else { Not.into() };
    }
    // 后 is "rear" before a thing, and "after" between a request and a verb or a pause.
    let follows_a_request =
        so_far.has(Opener) && before.last().is_some_and(|last| last.is_only_a_term() || last.has(On | Off));
    match token.has(Rear) && token.is_one_character() && follows_a_request {
        true if next_has(Opener.into()) => Then.into(),
        true if ends_a_clause => Condition.into(),
        _ => token.roles,
    }
}
