//! Words about the conversation itself.

use glovebox_catalog::Role::*;
use glovebox_catalog::Roles;

use super::token::{Token, roles_of};
use crate::Talk;

pub(super) fn read(tokens: &[Token]) -> Option<Talk> {
    let kinds = [
        (Undo, Talk::Undo),
        (Repeat, Talk::Repeat),
        (Why, Talk::Why),
        (Help, Talk::Help),
        (Retract, Talk::Retract),
        (First, Talk::Pick(0)),
        (Second, Talk::Pick(1)),
        (Goodbye, Talk::Goodbye),
        (Thanks, Talk::Thanks),
        (Greeting, Talk::Greeting),
    ];
    let roles = roles_of(tokens);
    let (kind, talk) = kinds.into_iter().find(|(kind, _)| roles.has(*kind)).unwrap_or((Filler, Talk::Idle));
    let beside = if talk == Talk::Idle { Roles::NONE } else { Roles::BREAKS | Polite | It | Changed | No };
    tokens.iter().all(|token| token.has(Roles::IDLE | kind | beside)).then_some(talk)
}

/// True or false only when the whole sentence is a yes or a no. A no is given more room than a yes.
pub(super) fn answer(tokens: &[Token]) -> Option<bool> {
    let is_wholly =
        |said: Roles, beside: Roles| roles_of(tokens).has(said) && tokens.iter().all(|token| token.has(said | beside));
    let beside = Softener | Thanks | Pause | Stop;
    let is_no = is_wholly(No | Retract, beside | Roles::IDLE | Roles::NEGATIONS | Changed | Correct | Subject);
    if is_no { Some(false) } else { is_wholly(Yes.into(), beside).then_some(true) }
}

/// Whether the sentence is no more than 不去了 or 不开了, which takes back whatever waits.
pub(super) fn withdraws(tokens: &[Token]) -> bool {
    let words: Vec<_> = tokens.iter().filter(|token| !token.has(Roles::BREAKS | Softener | Subject | Filler)).collect();
    matches!(words[..], [not, verb, end] if not.has(Roles::NEGATIONS) && verb.is_one_character() && end.has(Changed))
}
