//! Whether a sentence that is only partly understood holds its verbs back. An LLM's reading of one is only offered.

use std::ops::Range;

use glovebox_catalog::Role::*;
use glovebox_catalog::Roles;

use super::boundary::MAX_BYTES_OF_A_NAME;
use super::token::{Token, opening, roles_of};

pub(super) struct Scopes<'a> {
    tokens: &'a [Token<'a>],
    /// For each word, the words of its phrase.
    phrases: Vec<Range<usize>>,
}

impl<'a> Scopes<'a> {
    /// None if nothing in the stretch can be a request, whatever its unknown words mean.
    pub(super) fn of(tokens: &'a [Token<'a>]) -> Option<Self> {
        let roles = roles_of(tokens);
        let opens_a_question = opening(tokens)
            .is_some_and(|first| !first.is_han && first.has(Is | Roles::QUESTIONS) && !first.has(Subject));
        // Chinese 能 asks what is possible as often as it asks for something.
        let is_polite = tokens.iter().any(|token| token.has(Polite) && !token.is_han)
            || (roles.has(Polite) && tokens.iter().any(|token| token.has(ABit) || token.roles.is_a_word_of_asking()));
        let is_asked = opens_a_question || (roles.has(QuestionMark) && (!is_polite || roles.has(Permission)));
        if roles.has(Roles::GOVERNING | Elsewhere | Retract | Correct) || is_asked || names_a_listener(tokens) {
            return None;
        }
        let (mut phrases, mut start) = (Vec::new(), 0);
        for end in (1..=tokens.len()).filter(|&end| end == tokens.len() || starts_a_phrase(tokens, end)) {
            phrases.resize(end, start..end);
            start = end;
        }
        Some(Self { tokens, phrases })
    }

    /// Whether any of its verbs is only told of, put off, or asked about.
    pub(super) fn holds_a_verb_back(self) -> bool {
        let mut verbs =
            (0..self.tokens.len()).filter(|&at| self.tokens[at].has(Roles::OPERATIONS)).map(|at| at..at + 1);
        verbs.any(|verb| self.is_told(&verb) || self.is_put_off(&verb) || self.is_asked_about(&verb))
    }

    /// The roles of its phrase before a word.
    fn lead(&self, at: usize) -> Roles {
        roles_of(&self.tokens[self.phrases[at].start..at])
    }

    /// 他刚才把空调关了 tells who did it, 老婆把窗关了 who shall, and 按这个键可以打开 how it is done.
    fn is_told(&self, words: &Range<usize>) -> bool {
        let (first, own, lead) =
            (&self.tokens[words.start], roles_of(&self.tokens[words.clone()]), self.lead(words.start));
        let before = self.tokens[..words.start].iter().rfind(|token| !token.has(Roles::IDLE));
        let is_another_persons = before.is_some_and(|token| token.has(Someone | Kin));
        let is_over = lead.has(Someone | Past) && (own.has(Changed) || !first.is_han);
        let is_asked =
            self.tokens[words.clone()].iter().any(|token| token.has(Asks | ABit) || token.roles.is_a_word_of_asking());
        let explains = first.is_han && own.has(Polite) && lead.has(Unknown) && !is_asked;
        (is_another_persons || is_over || explains) && !first.has(Plea)
    }

    /// 到了再开空调
    fn is_put_off(&self, words: &Range<usize>) -> bool {
        let is_again = |at: &usize| self.tokens[*at].has(Again) && self.tokens[*at].is_one_character();
        let again = (words.start.saturating_sub(1)..words.end).find(is_again);
        let follows_an_event =
            again.is_some_and(|at| roles_of(&self.tokens[at.saturating_sub(3)..at]).has(Unknown | Changed | To));
        follows_an_event && !roles_of(&self.tokens[words.clone()]).has(Roles::DIRECTIONS | Roles::NEGATIONS | ABit)
    }

    /// 开了空调怎么不凉 asks about it, and 能开空调吗 for it.
    fn is_asked_about(&self, words: &Range<usize>) -> bool {
        let is_polite = (self.lead(words.start) | roles_of(&self.tokens[words.clone()])).has(Polite);
        let after = roles_of(&self.tokens[words.end..]);
        after.has(How | Amount | Sequel) || (after.has(Asks) && !is_polite)
    }
}

fn starts_a_phrase(tokens: &[Token], at: usize) -> bool {
    let (last, token) = (&tokens[at - 1], &tokens[at]);
    let is_a_particle = |token: &Token| {
        token.is_han
            && token.has(Softener | Changed | Asks)
            && !token.has(Filler | Check)
            && (token.is_one_character() || !token.has(Asks))
    };
    let resumes = token.has(Resumes) && tokens.get(at + 1).is_some_and(|next| next.has(Opener | Polite));
    let may_start = !last.has(Roles::NEGATIONS) && !token.has(Roles::BREAKS) && !is_a_particle(token);
    may_start && (last.has(Roles::BREAKS) || is_a_particle(last) || token.has(Plea | Because | Then) || resumes)
}

/// In "Tom, turn it down" and "be quiet, kids", a passenger is spoken to.
fn names_a_listener(tokens: &[Token]) -> bool {
    let is_a_name =
        |part: &[Token]| matches!(part, [only] if only.has(Unknown) && only.span.len() <= MAX_BYTES_OF_A_NAME);
    let is_an_order =
        |token: &Token| token.has(Opener) && (token.has(Roles::OPERATIONS | Plea) || !token.terms.is_empty());
    matches!(tokens, [kin, next, ..] if kin.has(Kin) && is_an_order(next))
        || tokens.split(|token| token.has(Roles::BREAKS)).any(is_a_name)
}
