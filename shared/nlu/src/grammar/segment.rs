//! Cuts a sentence into requests and what is left unread, by the cheapest path through its words.

use std::ops::Range;

use glovebox_catalog::{Role, Roles};

use super::boundary;
use super::token::{Token, roles_of};
use super::{Context, Piece, Unread, clause, free_text, name, talk};
use crate::{Request, Talk};

/// No command is longer, and the bound keeps the time for any text linear.
const MAX_TOKENS: usize = 96;
const MAX_TOKENS_IN_A_CLAUSE: usize = 28;

const COST_OF_TALK: u32 = 5;
const COST_OF_A_CLAUSE: u32 = 10;
const COST_OF_AN_UNMARKED_CUT: u32 = 3;
/// More than a second clause costs, so that words that look like two requests are read as two if they can be.
const COST_OF_A_RUN_ON: u32 = 22;
/// More than any reading costs.
const COST_OF_UNREAD: u32 = 80;
const COST_OF_AN_UNREAD_WORD: u32 = 40;

/// The last piece of the cheapest way to a position.
#[derive(Clone)]
struct Step {
    cost: u32,
    piece: Piece,
    from: Node,
}

/// A position between words, reached by something read or by something unread.
#[derive(Clone, Copy, PartialEq)]
struct Node {
    at: usize,
    is_unread: bool,
}

const START: Node = Node { at: 0, is_unread: false };

struct Search<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
    /// Where the words end and only punctuation is left.
    end: usize,
    /// The context of the first clause.
    opening: Context<'a>,
    best: Vec<[Option<Step>; 2]>,
}

pub(super) fn pieces<'a>(text: &'a str, tokens: &'a [Token<'a>], opening: Context<'a>) -> Vec<Piece> {
    let end = tokens.iter().rposition(|token| !token.has(Roles::BREAKS)).map_or(0, |last| last + 1);
    if end == 0 || end > MAX_TOKENS {
        return vec![Piece::Unread(unread(text, tokens, 0..tokens.len()))];
    }
    let mut search = Search { text, tokens, end, opening, best: vec![[None, None]; end + 1] };
    for at in 0..end {
        search.go_on_from(Node { at, is_unread: false });
        search.go_on_from(Node { at, is_unread: true });
    }
    search.cheapest_path()
}

impl Search<'_> {
    fn step(&mut self, node: Node) -> &mut Option<Step> {
        &mut self.best[node.at][usize::from(node.is_unread)]
    }

    fn go_on_from(&mut self, from: Node) {
        let before = self.step(from).clone();
        if before.is_none() && from != START {
            return;
        }
        let (tokens, start) = (self.tokens, from.at);
        // Joining words belong to the piece after them.
        let body = start + tokens[start..self.end].iter().take_while(|token| token.has(Roles::JOINS)).count();
        let join = roles_of(&tokens[start..body]);
        let context = match &before {
            // After an opening "OK," the topic is still the last turn's.
            None | Some(Step { piece: Piece::Talk(_), from: START, .. }) => {
                Context { join: join | self.opening.join, ..self.opening }
            }
            Some(step) => {
                let (topic, behind) = (topic_of(&step.piece, join), &tokens[step.from.at..start]);
                Context { join, topic, behind, follows_in_sentence: true, ..self.opening }
            }
        };
        let abutting = before.as_ref().filter(|_| start == body);
        let may_read =
            abutting.is_none_or(|step| boundary::may_abut(&step.piece, &tokens[start - 1], &tokens[start], context));
        let cost = before.as_ref().map_or(0, |step| step.cost);

        for at in (body + 1).min(self.end)..=self.end {
            if at < self.end && !boundary::may_cut(&tokens[at - 1], &tokens[at]) {
                continue;
            }
            if may_read && let Some((piece, added)) = self.read(body..at, Context { ahead: &tokens[at..], ..context }) {
                let cost = cost + added + if abutting.is_some() { COST_OF_AN_UNMARKED_CUT } else { 0 };
                self.offer(Node { at, is_unread: false }, cost, from, || piece);
            }
            let stands_apart = (start == 0 || start < body) && (at == self.end || tokens[at].has(Roles::JOINS));
            if !from.is_unread && stands_apart {
                let (text, cost) = (self.text, cost + COST_OF_UNREAD + COST_OF_AN_UNREAD_WORD * (at - start) as u32);
                self.offer(Node { at, is_unread: true }, cost, from, || {
                    Piece::Unread(unread(text, tokens, body.min(at - 1)..at))
                });
            }
        }
    }

    fn offer(&mut self, to: Node, cost: u32, from: Node, piece: impl FnOnce() -> Piece) {
        if self.step(to).as_ref().is_none_or(|step| cost < step.cost) {
            *self.step(to) = Some(Step { cost, piece: piece(), from });
        }
    }

    fn read(&self, span: Range<usize>, context: Context) -> Option<(Piece, u32)> {
        let tokens = &self.tokens[span.clone()];
        if tokens.is_empty() || tokens.len() > MAX_TOKENS_IN_A_CLAUSE {
            return None;
        }
        let ends_at_a_join = span.end == self.end || self.tokens[span.end].has(Roles::JOINS);
        if let Some(talk) = talk::read(tokens) {
            let stands_apart = ends_at_a_join && (span.start == 0 || context.join != Roles::NONE);
            return (stands_apart || talk == Talk::Retract).then_some((Piece::Talk(talk), COST_OF_TALK));
        }
        let (mut readings, run_ons) =
            match clause::read(tokens, context).filter(|_| !free_text::is_plainly_a_title(tokens, context.catalog)) {
                Some(readings) => (readings, boundary::signs_of_a_run_on(tokens, ends_at_a_join)),
                None => (free_text::read(self.text, tokens, context)?, 0),
            };
        let piece = match readings.requests.len() {
            1 => Piece::Request(readings.requests.pop()?),
            _ => Piece::Ambiguous(readings.requests),
        };
        Some((piece, COST_OF_A_CLAUSE + readings.cost + COST_OF_A_RUN_ON * run_ons))
    }

    fn cheapest_path(mut self) -> Vec<Piece> {
        let [read, unread] =
            self.best[self.end].each_ref().map(|step| step.as_ref().map_or(u32::MAX, |step| step.cost));
        let mut node = Node { at: self.end, is_unread: unread < read };
        let mut pieces = Vec::new();
        while let Some(step) = self.step(node).take() {
            pieces.push(step.piece);
            node = step.from;
        }
        pieces.reverse();
        pieces
    }
}

fn topic_of(piece: &Piece, join: Roles) -> Option<&Request> {
    match piece {
        // Words right after a name are more likely part of it than a request that leans on it.
        Piece::Request(request) if join != Roles::NONE || !request.holds_a_name => Some(request),
        _ => None,
    }
}

pub(super) fn unread(text: &str, sentence: &[Token], span: Range<usize>) -> Unread {
    let tokens = &sentence[span.clone()];
    let between = |first: &Token, last: &Token| text[first.span.start..last.span.end].to_owned();
    let roles = roles_of(tokens);
    let is_asked = roles.has(Roles::QUESTIONS | Role::Check)
        || sentence.get(span.end).is_some_and(|next| next.has(Role::QuestionMark));
    let has_content = tokens.iter().any(Token::is_content);
    Unread {
        text: tokens.first().zip(tokens.last()).map(|(first, last)| between(first, last)).unwrap_or_default(),
        unknown: tokens.iter().filter(|token| token.has(Role::Unknown)).map(|token| between(token, token)).collect(),
        is_question: has_content && is_asked,
        is_request: has_content && boundary::is_shaped_like_a_request(tokens),
        as_a_name: name::in_a_reply(tokens).and_then(|name| Some(between(name.first()?, name.last()?))),
        has_content,
        skips_the_manual: false,
        is_for_elsewhere: roles.has(Role::Elsewhere),
    }
}
