//! Reads the words that the reader has marked in a clause. No value is ever the model's own.

use std::ops::Range;

use glovebox_catalog::Role::*;
use glovebox_catalog::{Implied, Kind, Roles, Skill, Strength};
use glovebox_text::Language;

use super::boundary::MAX_BYTES_OF_A_NAME;
use super::token::{Token, roles_of};
use super::{Predicate, Sentence, free_text};
use crate::{Intent, Operation, Verb};

/// A clause, and the bytes of its marks.
pub(crate) struct Slots<'a> {
    pub sentence: &'a Sentence<'a>,
    pub language: Language,
    pub things: Vec<Range<usize>>,
    /// The last value, and the stretch from the first to the last.
    pub value: Option<Range<usize>>,
    pub values: Option<Range<usize>>,
    pub name: Option<Range<usize>>,
}

fn overlaps(token: &Token, bytes: &Range<usize>) -> bool {
    token.span.start < bytes.end && bytes.start < token.span.end
}

impl Sentence<'_> {
    /// These bytes, with the rest of any word of these roles that they cut: a number, or "co-driver".
    pub(crate) fn with_whole(&self, roles: Roles, bytes: Range<usize>) -> Range<usize> {
        let words = self.tokens.iter().filter(|token| token.has(roles) && overlaps(token, &bytes));
        words.fold(bytes.clone(), |all, word| all.start.min(word.span.start)..all.end.max(word.span.end))
    }
}

impl Slots<'_> {
    /// Whether the words for the thing are a name of this skill, and nothing more. Without a mark, the clause's
    /// longer names count.
    pub(crate) fn names(&self, skill: &Skill) -> bool {
        let unmarked = (self.things.is_empty() && self.name.is_none()).then(|| self.sentence.long_names());
        let things = unmarked.as_ref().unwrap_or(&self.things);
        let is_marked = |token: &&Token| token.is_content() && things.iter().any(|thing| overlaps(token, thing));
        let words = || self.sentence.tokens.iter().filter(is_marked);
        let mut plain = skill.words.forms.iter().filter(|form| {
            !form.terms.is_empty()
                && form.roles == Roles::NONE
                && form.implied.is_none()
                && form.strength == Strength::Names
        });
        plain.any(|form| {
            form.terms.iter().all(|term| words().any(|word| word.terms.contains(term)))
                && words().all(|word| word.is_any(&form.terms) || word.is_any(&skill.words.neutral))
        })
    }

    /// The words outside the name, which may hold any.
    fn words(&self) -> impl Iterator<Item = &Token<'_>> {
        self.sentence.tokens.iter().filter(|token| !self.name.as_ref().is_some_and(|name| overlaps(token, name)))
    }

    /// Whether a number stands outside every mark. 一 starts too many words to count.
    pub(crate) fn has_a_spare_number(&self) -> bool {
        let is_marked = |token: &Token| self.things.iter().chain(&self.value).any(|bytes| overlaps(token, bytes));
        let is_needed = |token: &Token| self.value.is_none() || !token.is_one_character();
        self.words().any(|token| token.has(Number) && token.number != 1.0 && !is_marked(token) && is_needed(token))
    }

    /// Whether a marked number would be lost: in "close it 20 percent" taken for off, or in "18:30".
    pub(crate) fn loses_its_number(&self, verb: Verb) -> bool {
        let is_marked = |token: &Token| self.value.as_ref().is_some_and(|value| overlaps(token, value));
        let has_one = self.words().any(|token| token.has(Number) && token.number > 1.0 && is_marked(token));
        has_one && (verb == Verb::Off || self.amount().amount.is_none())
    }

    /// As in "my son's school".
    pub(crate) fn says_whose(&self) -> bool {
        self.sentence
            .tokens
            .iter()
            .any(|token| token.has(Speaker | Someone | Kin) || (token.is_han && token.has(Article | Past)))
    }

    /// As in "turn off everything".
    pub(crate) fn is_about_everything(&self) -> bool {
        let names_nothing = self.things.is_empty() && self.name.is_none();
        names_nothing
            && self.words().any(|word| word.has(All))
            && self.words().all(|word| word.terms.is_empty() || word.has(On | Off | All))
    }

    pub(crate) fn knows_the_thing(&self) -> bool {
        let is_marked = |token: &&Token| self.things.iter().any(|thing| overlaps(token, thing));
        self.name.is_none() && !self.sentence.tokens.iter().filter(is_marked).any(|token| token.has(Unknown))
    }

    /// None if the verb makes no sense for the skill.
    pub(crate) fn intent(&self, skill: &Skill, verb: Verb) -> Option<Intent> {
        let predicate = self.predicate(verb);
        let operation = match (&skill.kind, verb) {
            (Kind::Trigger | Kind::Counter, Verb::Read) => None,
            (_, Verb::Read) => return skill.never.is_none().then_some(Intent::Read),
            _ if skill.is_sensor() => None,
            (_, Verb::Keep) => return Some(Intent::Refrain),
            _ if skill.never.is_some() => Some(Operation::On),
            (Kind::Switch | Kind::Trigger, Verb::Max | Verb::Set) | (Kind::Trigger, Verb::Next | Verb::Change) => {
                self.amount().amount.is_none().then_some(Operation::On)
            }
            (Kind::Counter, Verb::Up | Verb::Next | Verb::Down) => {
                let count = predicate.amount.unwrap_or(1.0);
                Some(Operation::By(if verb == Verb::Down { -count } else { count }))
            }
            (Kind::Text | Kind::List, Verb::Set | Verb::On | Verb::Change) => match &self.name {
                Some(name) if verb != Verb::Change => {
                    let name = free_text::value(self.sentence.catalog, skill, &self.without_hesitations(name));
                    Some(Operation::To(name.into()))
                }
                _ if skill.from.is_some() || verb == Verb::On => Some(Operation::On),
                _ => Some(Operation::Missing),
            },
            (Kind::Choice(_), Verb::Set | Verb::On | Verb::Off) => {
                let choice = self.choice(skill).map(Implied::Choice);
                let roles = if verb == Verb::Off { Off } else { Set }.into();
                Predicate { roles, amount: None }.operation(skill, choice.as_ref(), self.language)
            }
            _ => predicate.operation(skill, None, self.language),
        };
        operation.map(Intent::Change)
    }

    fn without_hesitations(&self, name: &Range<usize>) -> String {
        let is_inside = |token: &&Token| name.start < token.span.start && token.span.end < name.end;
        let hesitations = self.sentence.tokens.iter().filter(is_inside).filter(|token| token.has(Hesitation));
        let (text, mut kept, mut start) = (self.sentence.text(), String::new(), name.start);
        for Token { span, .. } in hesitations {
            kept += text[start..span.start].trim_end_matches([' ', ',', '，']);
            start = name.end - text[span.end..name.end].trim_start_matches([',', '，']).len();
        }
        kept + &text[start..name.end]
    }

    /// The verb as the grammar would have read it, with the marked amount.
    pub(crate) fn predicate(&self, verb: Verb) -> Predicate {
        let said = self.amount();
        let measure = said.roles.only(Roles::UNITS | Number);
        let around = roles_of(&self.sentence.tokens).only(ALot);
        let (roles, amount) = match verb {
            Verb::Set => (said.roles.only(Roles::DIRECTIONS) | measure | Set | To, said.amount),
            Verb::On if said.amount.is_some() => (measure | Set | To, said.amount),
            Verb::Up => (measure | around | self.marker() | More, said.amount),
            Verb::Down => (measure | around | self.marker() | Less, said.amount),
            Verb::On => (On.into(), None),
            Verb::Off => (Off.into(), None),
            Verb::Max => (More | Utmost, None),
            Verb::Min => (Less | Utmost, None),
            Verb::Half => (Half.into(), None),
            Verb::Next => (Another.into(), None),
            Verb::Change => (Set.into(), None),
            Verb::Read => (Roles::NONE, None),
            Verb::Keep => (Not.into(), None),
        };
        Predicate { roles, amount }
    }

    /// Whether the grammar's `name` is the marked one, with better ends. The words that it adds must belong to a name,
    /// as in 周杰伦的歌 but not in "Tom on his mobile". Those that it leaves out must be known ones of its frame.
    pub(crate) fn is_the_name_in_its_frame(&self, skill: &Skill, name: &str) -> bool {
        let (Some(marked), Some(start)) = (&self.name, self.sentence.text().find(name)) else { return false };
        let own = start..start + name.len();
        let is_within =
            |token: &Token, bytes: &Range<usize>| bytes.start <= token.span.start && token.span.end <= bytes.end;
        let only_in = |one, other| {
            self.sentence.tokens.iter().filter(move |token| overlaps(token, one) && !is_within(token, other))
        };
        let ends_a_title = skill.words.titles && own.end <= marked.end + MAX_BYTES_OF_A_NAME;
        let may_belong = |token: &Token| {
            token.has(Article | Unknown | Number)
                || token.is_any(&skill.words.sure_with)
                || (ends_a_title && token.span.start >= marked.end)
                || (!token.has(Filler | Softener) && (token.is_han || token.has(And)))
        };
        own.start < marked.end
            && !self.sentence.tokens.iter().any(|token| token.has(Hesitation) && overlaps(token, &own))
            && marked.start < own.end
            && only_in(&own, marked).all(may_belong)
            && only_in(marked, &own).all(|token| {
                token.has(Quote)
                    || token.leads_to(skill)
                    || (!token.is_han && token.span.start >= own.end && !token.has(Unknown))
            })
    }

    /// The marked value is read by itself, so that no word around it takes a character of it.
    fn amount(&self) -> Predicate {
        let Sentence { catalog, speaker, .. } = *self.sentence;
        let utterance = catalog.utterance(self.value.clone().map_or("", |value| &self.sentence.text()[value]));
        let tokens = Sentence::new(catalog, &utterance, speaker).tokens;
        // By itself, "one" is no pronoun.
        let roles = |token: &Token| if token.number != 0.0 && token.has(It) { Number.into() } else { token.roles };
        Predicate::gather(tokens.iter().map(|token| (roles(token), token.number))).unwrap_or_default()
    }

    /// "To" or "by", if it stands right before the value.
    fn marker(&self) -> Roles {
        let before = |value: &Range<usize>| self.sentence.tokens.iter().rfind(|token| token.span.end <= value.start);
        self.value.as_ref().and_then(before).map_or(Roles::NONE, |token| token.roles.only(To | By))
    }

    /// The one choice that the marked values name, or else the clause. "Face and feet" may be a choice of its own.
    fn choice(&self, skill: &Skill) -> Option<String> {
        let Sentence { catalog, utterance, tokens, .. } = self.sentence;
        let marked = catalog.utterance(self.values.clone().map_or("", |values| &utterance.text()[values]));
        let (marked, all) = (skill.choices_in(&marked), skill.choices_in(utterance));
        let one = |choices: &[&str]| skill.kind.accept(&choices.join("_").into())?.as_str().map(String::from);
        // In "not my face but my feet", they do not add up.
        let adds_up = !roles_of(tokens).has(Roles::NEGATIONS | Off | From | Except);
        one(&all)
            .filter(|_| adds_up || all.len() == 1)
            .or_else(|| one(&marked).filter(|_| adds_up || marked.len() == 1))
    }
}
