//! Cuts a sentence into requests and what is left unread, by the cheapest path through its words.
//!
//! Words may be left unread only where they cannot change the meaning of a request beside them.

use std::ops::Range;

use super::clause::{self, Context};
use super::lexicon::{Token, roles_of};
use super::{Intent, Operation, Piece, Request, Role, Roles, Talk, Unread, free_text};

/// No command is longer, and the bound keeps the time for any text linear.
const MOST_TOKENS: usize = 96;
const MOST_TOKENS_IN_A_CLAUSE: usize = 28;

const COST_OF_A_CLAUSE: u32 = 10;
const COST_OF_AN_UNMARKED_CUT: u32 = 3;
/// For a clause that looks like two.
const COST_OF_A_RUN_ON: u32 = 22;
const COST_OF_UNREAD: u32 = 80;
const COST_OF_AN_UNREAD_WORD: u32 = 40;

#[derive(Clone)]
struct Step {
    cost: u32,
    piece: Piece,
    /// The position and the kind of the step before.
    from: (usize, usize),
}

const READ: usize = 0;
const UNREAD: usize = 1;

pub(super) fn pieces(text: &str, tokens: &[Token], first: Context) -> Vec<Piece> {
    let sentence = Sentence { text, tokens };
    let end = tokens.iter().rposition(|token| !token.has(Roles::BREAKS)).map_or(0, |last| last + 1);
    if end == 0 || end > MOST_TOKENS {
        return vec![sentence.unread(0..tokens.len())];
    }
    // The cheapest way to each position, once ending in something read and once in something unread.
    let mut best: Vec<[Option<Step>; 2]> = vec![[None, None]; end + 1];
    for start in 0..end {
        for kind in [READ, UNREAD] {
            let before = best[start][kind].clone();
            if before.is_none() && (start, kind) != (0, READ) {
                continue;
            }
            let cost = before.as_ref().map_or(0, |step| step.cost);
            let body = start + tokens[start..end].iter().take_while(|token| token.has(Roles::JOINS)).count();
            let join = roles_of(&tokens[start..body]);
            let context = match before.as_ref().map(|step| &step.piece) {
                None => Context { join, ..first },
                Some(Piece::Talk(_)) if best[start][kind].as_ref().is_some_and(|step| step.from.0 == 0) => {
                    Context { join, ..first }
                }
                Some(piece) => Context { join, topic: topic_of(piece, join), follows_in_sentence: true, ..first },
            };
            let may_read = before.as_ref().is_none_or(|step| {
                join != Roles::NONE || may_abut(&step.piece, &tokens[start - 1], &tokens[start], first)
            });
            for stop in (body + 1).min(end)..=end {
                let is_inside_a_blend = stop < end && tokens[stop - 1].span == tokens[stop].span;
                if is_inside_a_blend || (stop < end && tokens[stop - 1].has(Roles::JOINS)) {
                    continue;
                }
                let context = Context { ahead: &tokens[stop..], ..context };
                let read = may_read.then(|| sentence.read(body..stop, end, context)).flatten();
                let unread = (kind == READ && sentence.may_leave(start, body..stop, end))
                    .then(|| COST_OF_UNREAD + COST_OF_AN_UNREAD_WORD * (stop - start) as u32);
                let mut offer = |to: usize, added: u32, piece: &dyn Fn() -> Piece| {
                    if best[stop][to].as_ref().is_none_or(|step| cost + added < step.cost) {
                        best[stop][to] = Some(Step { cost: cost + added, piece: piece(), from: (start, kind) });
                    }
                };
                if let Some((piece, added)) = read {
                    offer(READ, added + if start > 0 && start == body { COST_OF_AN_UNMARKED_CUT } else { 0 }, &|| {
                        piece.clone()
                    });
                }
                if let Some(added) = unread {
                    offer(UNREAD, added, &|| sentence.unread(body.min(stop - 1)..stop));
                }
            }
        }
    }

    let cost = |kind: &usize| best[end][*kind].as_ref().map_or(u32::MAX, |step| step.cost);
    let mut at = (end, [READ, UNREAD].into_iter().min_by_key(cost).unwrap_or(UNREAD));
    let mut pieces = Vec::new();
    while let Some(step) = best[at.0][at.1].take() {
        pieces.push(step.piece);
        at = step.from;
    }
    pieces.reverse();
    pieces
}

fn topic_of(piece: &Piece, join: Roles) -> Option<&Request> {
    match piece {
        // Words right after a name are more likely part of it than a request that leans on it.
        Piece::Request(request) if join != Roles::NONE || !request.holds_a_name() => Some(request),
        _ => None,
    }
}

/// Whether a clause may start with `next`, right after `piece` and its `last` word.
fn may_abut(piece: &Piece, last: &Token, next: &Token, context: Context) -> bool {
    if let Piece::Request(request) = piece
        && request.holds_a_name()
    {
        // One character, or a word that changes nothing, is likelier the end of the name: 银行, 翻唱.
        let is_slight = (next.is_one_character() && !next.has(Role::Again | Role::Opener | Roles::ZONES))
            || (next.has(Roles::IDLE) && !next.has(Role::Opener));
        let is_a_title = context
            .catalog
            .skill(&request.skill)
            .is_some_and(|skill| skill.words.titles && free_text::leads_to(next, skill));
        if is_slight || is_a_title {
            return false;
        }
    }
    let wants_more = matches!(piece, Piece::Request(request) if request.intent == Intent::Change(Operation::Missing));
    let is_open = last.has(Role::To | Role::By | Role::Article | Role::Except | Roles::NEGATIONS);
    !wants_more
        && !is_open
        && !(next.has(Role::To | Role::By) && !next.has(Role::Set))
        && !free_text::leads(last, context)
}

struct Sentence<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
}

impl Sentence<'_> {
    fn read(&self, span: Range<usize>, end: usize, context: Context) -> Option<(Piece, u32)> {
        let tokens = &self.tokens[span.clone()];
        if tokens.is_empty() || tokens.len() > MOST_TOKENS_IN_A_CLAUSE {
            return None;
        }
        let is_marked = span.end == end || self.tokens[span.end].has(Roles::JOINS);
        if let Some(talk) = talk(tokens) {
            let stands_apart = is_marked && (span.start == 0 || context.join != Roles::NONE);
            return (stands_apart || talk == Talk::Retract).then_some((Piece::Talk(talk), COST_OF_A_CLAUSE / 2));
        }
        let by_words = (!roles_of(tokens).has(Role::Unknown)).then(|| clause::read(tokens, context)).flatten().map(
            |mut readings| {
                readings.cost += run_on_cost(tokens, is_marked);
                readings
            },
        );
        let mut readings = by_words.or_else(|| free_text::read(self.text, tokens, context))?;
        let piece = match readings.requests.len() {
            1 => Piece::Request(readings.requests.pop()?),
            _ => Piece::Either(readings.requests),
        };
        Some((piece, readings.cost + COST_OF_A_CLAUSE))
    }

    /// Whether the words of `span`, joined on from `start`, can stay unread while their neighbours are acted on.
    fn may_leave(&self, start: usize, span: Range<usize>, end: usize) -> bool {
        (start == 0 || self.may_follow_a_request(start, span.clone()))
            && (span.end == end || self.may_precede_a_request(span))
    }

    fn may_follow_a_request(&self, start: usize, span: Range<usize>) -> bool {
        use Role::*;
        let (join, tokens) = (roles_of(&self.tokens[start..span.start]), &self.tokens[span]);
        let Some(first) = tokens.iter().find(|token| !token.has(Roles::IDLE) || token.has(Opener)).or(tokens.first())
        else {
            return true;
        };
        let roles = roles_of(tokens);
        // "Open it, if it rains" and "open it, he said" reach back. A condition with a request of its own does not.
        let has_its_own_request =
            tokens.iter().skip_while(|token| !token.has(Roles::GOVERNING)).any(|token| token.has(Opener | On | Off));
        if (roles.has(Roles::GOVERNING) && !has_its_own_request && !roles.has(Roles::QUESTIONS))
            || first.has(Sequel)
            || join.has(Correct)
        {
            return false;
        }
        if join.has(Roles::BREAKS) {
            return true;
        }
        if roles.has(Roles::QUESTIONS | Roles::GOVERNING) {
            return join.has(And | Then)
                && !first.has(Roles::OPERATIONS)
                && (first.is_han || first.has(Roles::QUESTIONS | Check | Condition | OtherVerb));
        }
        let before = &self.tokens[start - 1];
        if join == Roles::NONE && before.has(Article) {
            return false;
        }
        if ends_a_clause(before) && !roles.has(No | Retract) {
            return true;
        }
        // In 打开HUD调整界面, the second verb is part of a longer name.
        let is_a_stray_verb =
            first.has(Set) && !first.has(To) && tokens.len() == 2 && !before.has(Roles::OPERATIONS | Roles::UNITS);
        let follows_a_closed_clause =
            before.is_han && before.has(Roles::OPERATIONS | Roles::UNITS | ABit) && !first.has(Unknown);
        join != Roles::NONE
            || (is_a_request(tokens)
                && first.is_han
                && !is_a_stray_verb
                && (first.has(Opener) || follows_a_closed_clause))
    }

    fn may_precede_a_request(&self, span: Range<usize>) -> bool {
        use Role::*;
        let (tokens, rest) = (&self.tokens[span.clone()], &self.tokens[span.end..]);
        let roles = roles_of(tokens);
        let join = roles_of(&rest[..rest.iter().take_while(|token| token.has(Roles::JOINS)).count()]);
        // 到家后, "after we get home".
        let ends_in_after = tokens.len() > 1 && tokens.last().is_some_and(|last| last.is_han && last.has(Rear));
        // "That sound" may be one that the unread words named.
        let is_pointed_at = tokens.iter().any(Token::is_only_a_term) && rest.iter().take(4).any(|token| token.has(It));
        if roles.has(Roles::GOVERNING) || ends_in_after || is_pointed_at {
            return false;
        }
        if roles.has(Roles::QUESTIONS) {
            return join.has(Stop | QuestionMark) || (join.has(Pause) && !roles_of(rest).has(QuestionMark));
        }
        let is_cut_by_a_verb =
            rest[0].is_han && rest[0].has(Opener) && !tokens.last().is_some_and(|last| last.has(Roles::ZONES));
        let is_a_remark = rest[0].has(Opener | Polite)
            && rest[0].has(Filler | Polite)
            && tokens.last().is_some_and(|last| last.is_han && last.has(Softener | Changed));
        join.has(Roles::BREAKS) || is_a_remark || (is_a_request(tokens) && (join != Roles::NONE || is_cut_by_a_verb))
    }

    fn unread(&self, span: Range<usize>) -> Piece {
        let tokens = &self.tokens[span.clone()];
        let text = |first: &Token, last: &Token| self.text[first.span.start..last.span.end].to_owned();
        let ends_in_a_question_mark = self.tokens.get(span.end).is_some_and(|token| token.has(Role::QuestionMark));
        let has_matter = tokens.iter().any(|token| token.has(Role::Unknown) || !token.terms.is_empty());
        Piece::Unread(Unread {
            text: tokens.first().zip(tokens.last()).map(|(first, last)| text(first, last)).unwrap_or_default(),
            unknown: tokens.iter().filter(|token| token.has(Role::Unknown)).map(|token| text(token, token)).collect(),
            is_question: has_matter
                && (ends_in_a_question_mark || roles_of(tokens).has(Roles::QUESTIONS | Role::Check)),
            is_request: has_matter && is_a_request(tokens),
            has_matter,
            is_hedged: roles_of(tokens).has(Roles::NEGATIONS | Roles::GOVERNING | Role::No),
        })
    }
}

/// Speech comes with no commas, and a particle such as 吧 or 啊 stands where one would.
fn ends_a_clause(token: &Token) -> bool {
    token.is_han && token.has(Role::Softener) && !token.has(Role::Filler)
}

/// Whether words that were not understood have the shape of a request of their own.
fn is_a_request(tokens: &[Token]) -> bool {
    use Role::*;
    let Some(first) = tokens.iter().find(|token| !token.has(Roles::IDLE) || token.has(Opener)) else { return false };
    let is_verb = |token: &Token| token.has(Roles::OPERATIONS | OtherVerb) || (token.has(Opener) && !token.has(Filler));
    let starts_well = first.has(Opener | Polite | OtherVerb)
        || (first.is_han && (first.has(Roles::ZONES) || !first.terms.is_empty()));
    let has_an_object = tokens.iter().any(|token| token.has(Unknown) || token.is_only_a_term());
    starts_well && has_an_object && tokens.iter().any(is_verb) && !roles_of(tokens).has(Roles::NEGATIONS | Subject)
}

fn run_on_cost(tokens: &[Token], is_marked: bool) -> u32 {
    use Role::*;
    let is_zone = |token: &Token| token.has(Roles::ZONES.without(All));
    let kept: Vec<_> = tokens.iter().filter(|token| !token.has(Roles::IDLE | With | And)).collect();
    let zone_phrases = kept.chunk_by(|a, b| is_zone(a) == is_zone(b)).filter(|run| is_zone(run[0])).count();

    let is_verb = |token: &Token| token.has(Roles::OPERATIONS.without(MaybeOn) | Number);
    let verbs = tokens.iter().filter(|token| is_verb(token)).count();
    let matter: Vec<_> = tokens.iter().filter(|token| is_verb(token) || token.is_only_a_term()).collect();
    let turns_between_thing_and_verb = matter.chunk_by(|a, b| is_verb(a) == is_verb(b)).count();
    let looks_like_two = (zone_phrases > 1 && verbs > 1 && !roles_of(tokens).has(Except))
        || turns_between_thing_and_verb > 3
        || tokens.iter().find(|token| !token.has(Roles::IDLE)).is_some_and(|token| token.has(And));
    // In 主驾24度副驾26度, the second zone starts the next clause.
    let takes_the_next_zone = !is_marked && tokens.last().is_some_and(is_zone);
    let breaks = tokens.iter().filter(|token| token.has(Roles::BREAKS | Then)).count()
        + 3 * usize::from(roles_of(tokens).has(Correct));
    COST_OF_A_RUN_ON * (breaks as u32 + u32::from(looks_like_two) + u32::from(takes_the_next_zone))
}

/// Words about the conversation itself.
pub(super) fn talk(tokens: &[Token]) -> Option<Talk> {
    use Role::*;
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
