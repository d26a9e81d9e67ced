//! Where one request may end and the next begin. Speech has few commas, so a cut without one must be argued for.

use glovebox_catalog::Role::*;
use glovebox_catalog::Roles;

use super::token::{Token, opening, roles_of};
use super::{Context, Piece, free_text};
use crate::{Intent, Operation};

/// Twelve letters, or four characters.
pub(super) const MAX_BYTES_OF_A_NAME: usize = 12;

pub(super) fn may_cut(last: &Token, next: &Token) -> bool {
    let is_inside_a_blend = last.span == next.span;
    let is_a_suffix = next.is_han && next.has(Article);
    !is_inside_a_blend && !is_a_suffix && !last.has(Roles::JOINS)
}

/// Whether a clause may start with `next`, with no joining word after `piece` and its `last` word.
pub(super) fn may_abut(piece: &Piece, last: &Token, next: &Token, context: Context) -> bool {
    let wants_what_follows =
        last.has(To | By | Article | Except | Roles::NEGATIONS) || free_text::leads(last, context.catalog);
    let is_its_measure =
        last.is_han && last.has(On | Off | Set | Raise | Lower) && next.has(Half | Utmost | Percent) && !next.has(All);
    let goes_on = (next.has(To | By) && !next.has(Set)) || is_its_measure;
    if (wants_what_follows && !(last.has(Article) && next.has(Plea))) || goes_on {
        return false;
    }
    match piece {
        Piece::Request(request) if request.holds_a_name => {
            // One character, or a word that changes nothing, is likelier the end of the name: 银行, 翻唱.
            let is_slight = !next.has(Opener)
                && (next.has(Roles::IDLE) || (next.is_one_character() && !next.has(Again | Roles::ZONES)));
            let skill = context.catalog.skill(&request.skill);
            !is_slight && !skill.is_some_and(|skill| skill.words.titles && next.leads_to(skill))
        }
        // In 运动模式是什么, the name is what is asked about.
        Piece::Request(request) if next.is_han && next.has(Is) && !request.has_a_verb() => false,
        Piece::Request(request) => request.intent != Intent::Change(Operation::Missing),
        _ => true,
    }
}

/// How many things suggest that words which read as one request are two.
pub(super) fn signs_of_a_run_on(tokens: &[Token], ends_at_a_join: bool) -> u32 {
    let is_zone = |token: &Token| token.has(Roles::ZONES.without(All));
    let is_verb = |token: &Token| token.has(Roles::OPERATIONS.without(MaybeOn) | Number);
    let roles = roles_of(tokens);

    let unlisted: Vec<_> = tokens.iter().filter(|token| !token.has(Roles::IDLE | With | And)).collect();
    let zone_phrases = unlisted.chunk_by(|a, b| is_zone(a) == is_zone(b)).filter(|run| is_zone(run[0])).count();
    let has_a_verb_for_each_zone =
        zone_phrases > 1 && tokens.iter().filter(|token| is_verb(token)).count() > 1 && !roles.has(Except);
    // 关闭除雾关闭空调: verb, thing, verb, thing.
    let things_and_verbs: Vec<_> = tokens.iter().filter(|token| is_verb(token) || token.is_only_a_term()).collect();
    let alternates = things_and_verbs.chunk_by(|a, b| is_verb(a) == is_verb(b)).count() > 3;
    let starts_in_the_last_clause =
        tokens.iter().find(|token| !token.has(Roles::IDLE)).is_some_and(|token| token.has(And));
    // In 主驾24度副驾26度, the second zone starts the next clause.
    let ends_in_the_next_clause = !ends_at_a_join && tokens.last().is_some_and(is_zone);

    let breaks = tokens.iter().filter(|token| token.has(Roles::BREAKS | Then)).count() as u32;
    // 关了吧再… and 二十四度风小一点: a particle or a value has ended the first.
    let is_an_end =
        |token: &Token| token.has(Utmost) && token.has(Roles::DIRECTIONS.without(Utmost)) && token.terms.is_empty();
    let is_a_value = |token: &Token| token.has(Number) || is_an_end(token);
    let has_a_thing_first = things_and_verbs.first().is_some_and(|first| first.is_only_a_term() || first.has(To));
    let ends = |token: &&Token| token.is_han && has_a_thing_first && (is_a_value(token) || token.has(Changed));
    let mut after_its_end = tokens.iter().skip_while(|token| !ends(token)).skip(1);
    let goes_on_after_its_end = after_its_end.any(|token| is_verb(token) && !is_a_value(token) && !token.has(Half));
    let looks_like_two = goes_on_after_its_end || has_a_verb_for_each_zone || alternates || starts_in_the_last_clause;
    breaks + u32::from(looks_like_two) + u32::from(ends_in_the_next_clause) + 3 * u32::from(roles.has(Correct))
}

/// Whether words that were not understood are, by their shape, a request of their own.
pub(super) fn is_shaped_like_a_request(tokens: &[Token]) -> bool {
    let Some(first) = opening(tokens) else { return false };
    let starts_with_its_thing = first.is_han && (first.has(Roles::ZONES.without(Speaker)) || !first.terms.is_empty());
    let is_verb = |token: &Token| token.has(Roles::OPERATIONS | OtherVerb) || (token.has(Opener) && !token.has(Filler));
    (first.has(Opener | Polite | OtherVerb) || starts_with_its_thing)
        && tokens.iter().any(is_verb)
        && tokens.iter().any(|token| token.has(Unknown) || token.is_only_a_term())
        && !roles_of(tokens).has(Roles::NEGATIONS | Subject)
}
