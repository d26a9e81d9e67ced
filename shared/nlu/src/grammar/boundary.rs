//! Where one request may end and the next begin. Speech has few commas, so most cuts must be argued for.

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

/// Words with no reading, and what stands around them.
pub(super) struct Stretch<'a> {
    pub before: &'a [Token<'a>],
    pub join: Roles,
    pub words: &'a [Token<'a>],
    pub after: &'a [Token<'a>],
}

impl Stretch<'_> {
    /// Whether the requests on either side can be acted on, whatever these words mean.
    pub(super) fn may_stay_unread(&self) -> bool {
        let is_last = self.after.iter().all(|token| token.has(Roles::BREAKS));
        self.before.last().is_none_or(|last| self.leaves_alone_what_came_before(last))
            && (is_last || self.leaves_alone_what_follows())
    }

    fn leaves_alone_what_came_before(&self, last: &Token) -> bool {
        let (join, roles) = (self.join, roles_of(self.words));
        let Some(first) = opening(self.words) else { return join != Roles::NONE };
        if first.has(Because) {
            return true;
        }
        // "…, the rear ones" and "…, but not the dome light" narrow the request; "…, will it drain?" asks about it.
        let narrows = first.has(Except)
            || (!self.words.iter().any(Token::is_content)
                && roles.has(Roles::ZONES | Roles::NEGATIONS | No)
                && !roles.has(Yes));
        if narrows || first.has(Sequel) || join.has(Correct) || self.reaches_back() {
            return false;
        }
        // 运动模式，太费电了 and 打开远光灯，对面会晃眼的 comment on a thing, and do not ask for it.
        let is_a_comment = !roles_of(self.before).has(Opener | Roles::OPERATIONS) || roles.has(Sequel);
        let starts_anew = join.has(Stop | QuestionMark) || first.has(How | Amount);
        if self.names_a_listener() || (is_a_comment && !starts_anew && !is_shaped_like_a_request(self.words)) {
            return false;
        }
        if join.has(Roles::BREAKS) {
            return true;
        }
        if roles.has(Roles::QUESTIONS | Roles::GOVERNING) {
            let starts_anew = first.is_han || first.has(Roles::QUESTIONS | Check | Condition | OtherVerb);
            return join.has(And | Then) && starts_anew && !first.has(Roles::OPERATIONS);
        }
        if join != Roles::NONE {
            return true;
        }
        // A particle such as 吧 or 啊 stands where a comma would.
        if last.is_han && last.has(Softener) && !last.has(Filler) {
            return !roles.has(No | Retract);
        }
        // A verb alone still wants its thing.
        let is_closed = last.is_han && last.has(Roles::OPERATIONS | Roles::UNITS | ABit) && self.before.len() > 1;
        // 声音太大了我都听不见你说话, 把车窗关上别让雨进来: a clear request is over, and the speaker goes on.
        let was_clear = roles_of(self.before).has(TooHigh | TooLow)
            || self.before.iter().any(|token| token.roles.is_a_word_of_asking());
        let goes_on = first.has(Subject | Unwanted) || (last.has(Changed) && first.has(Unknown));
        let has_ended = last.is_han && (is_closed || last.has(Changed));
        if was_clear && has_ended && goes_on && self.words.iter().any(Token::is_content) {
            return true;
        }
        // 后备箱开启高度 is one name.
        if first.has(Property | Part) {
            return false;
        }
        // In 打开HUD调整界面, the second verb is part of a longer name.
        let is_a_stray_verb = !is_closed && first.has(Set) && !first.has(To) && self.words.len() == 2;
        let starts_anew = first.is_han && (first.has(Opener) || is_closed) && !is_a_stray_verb;
        // After a name, one character is likelier its end than a verb: 堕落城.
        let ends_a_name = last.has(Unknown) && first.is_one_character();
        starts_anew && !ends_a_name && !last.has(Article) && is_shaped_like_a_request(self.words)
    }

    /// "Open it, if it rains" and "open it, he said" hold back the request before them. A condition that has a
    /// request of its own does not.
    fn reaches_back(&self) -> bool {
        let Some(at) = self.words.iter().position(|token| token.has(Roles::GOVERNING)) else { return false };
        let is_a_main_verb = |pair: &[Token]| {
            pair[1].has(Opener) && (pair[1].is_han || pair[0].has(Pause | Then) || self.join.has(Stop | And | Then))
        };
        !self.words[at..].windows(2).any(is_a_main_verb)
            && !roles_of(&self.words[..=at]).has(Roles::QUESTIONS)
            && !self.join.has(QuestionMark)
    }

    /// In "Tom, turn it down" and "be quiet, kids", a passenger is spoken to. After "hey", it is the car's own name.
    fn names_a_listener(&self) -> bool {
        let is_set_off =
            self.join.has(Pause) || (self.before.is_empty() && self.after.first().is_some_and(|next| next.has(Pause)));
        is_set_off && matches!(self.words, [only] if only.has(Unknown) && only.span.len() <= MAX_BYTES_OF_A_NAME)
    }

    fn leaves_alone_what_follows(&self) -> bool {
        let roles = roles_of(self.words);
        let (Some(last), Some(next)) = (self.words.last(), self.after.first()) else { return false };
        let join = roles_of(&self.after[..self.after.iter().take_while(|token| token.has(Roles::JOINS)).count()]);
        // 到家后, "after we get home".
        let ends_in_after = self.words.len() > 1 && last.is_han && last.has(Rear);
        // "That sound" may be one that these words named.
        let is_pointed_at =
            self.words.iter().any(Token::is_only_a_term) && roles_of(&self.after[..self.after.len().min(4)]).has(It);
        // 他上来就一句打开后备箱 tells a story.
        let is_told = roles.has(Someone) && !join.has(Roles::BREAKS);
        if roles.has(Roles::GOVERNING) || is_told || ends_in_after || is_pointed_at || self.names_a_listener() {
            return false;
        }
        // 警告灯亮了，能开空调吗 asks whether it is all right, unless it plainly asks for it.
        let is_plainly_asked = self.after.iter().any(|token| token.has(ABit) || token.roles.is_a_word_of_asking());
        if self.after.iter().any(|token| token.is_han && token.has(Polite)) && !is_plainly_asked {
            return false;
        }
        if roles.has(Because) {
            return join.has(Roles::BREAKS) || next.has(Plea);
        }
        if roles.has(Roles::QUESTIONS) {
            return join.has(Stop | QuestionMark) || (join.has(Pause) && !roles_of(self.after).has(QuestionMark));
        }
        let is_cut_by_a_verb = next.is_han && next.has(Opener) && !last.has(Roles::ZONES | Polite);
        // 太阳好大啊帮我关上天窗: a particle ends the remark, and a word of asking starts the request.
        let asking = opening(self.after).unwrap_or(next);
        let is_a_whole_remark = last.span.end - self.words[0].span.start > MAX_BYTES_OF_A_NAME;
        let is_a_remark = last.is_han
            && (last.has(Softener | Changed) && (asking.has(Polite) || asking.roles.is_a_word_of_asking())
                || (is_a_whole_remark && next.has(Plea) && !last.has(Roles::NEGATIONS | Subject)));
        join.has(Roles::BREAKS)
            || is_a_remark
            || (is_shaped_like_a_request(self.words) && (join != Roles::NONE || is_cut_by_a_verb))
    }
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
