//! Settles the few words whose role hangs on the words beside them.

use glovebox_catalog::Role::*;
use glovebox_catalog::Roles;

use super::token::{Token, roles_of};

/// How far back a word may look, which keeps the pass linear.
const REACH: usize = 8;

pub(super) fn settle(tokens: &mut [Token]) {
    let mut so_far = Roles::NONE;
    for at in 0..tokens.len() {
        let near = at.saturating_sub(REACH)..at;
        let start = near.clone().rfind(|&at| tokens[at].has(Roles::BREAKS | Then)).map_or(near.start, |mark| mark + 1);
        let word = Word {
            token: &tokens[at],
            before: &tokens[near],
            clause: &tokens[start..at],
            after: &tokens[at + 1..],
            so_far,
        };
        match word.as_a_figure() {
            Some((roles, number)) => (tokens[at].roles, tokens[at].number) = (roles, number),
            None => tokens[at].roles = word.roles(),
        }
        settle_excess(&mut tokens[start..=at]);
        so_far |= tokens[at].roles;
    }
    settle_tenths(tokens);
    settle_wake_word(tokens);
    settle_other_zone(tokens);
}

struct Word<'a> {
    token: &'a Token<'a>,
    before: &'a [Token<'a>],
    /// The end of `before`, from the last mark on.
    clause: &'a [Token<'a>],
    after: &'a [Token<'a>],
    /// Of the whole sentence before it.
    so_far: Roles,
}

impl Word<'_> {
    fn follows(&self, any: impl Into<Roles>) -> bool {
        self.before.last().is_some_and(|last| last.has(any))
    }

    fn precedes(&self, any: impl Into<Roles>) -> bool {
        self.after.first().is_some_and(|next| next.has(any))
    }

    fn ends_a_clause(&self) -> bool {
        self.after.is_empty() || self.precedes(Roles::BREAKS)
    }

    /// For words that are figures only in some places, and figures that are none.
    fn as_a_figure(&self) -> Option<(Roles, f64)> {
        let token = self.token;
        // "Level one", "by one degree"; but "the other one".
        if token.has(It) && token.number > 0.0 {
            return (self.follows(Level | To | By | MaybeOn) || self.precedes(Roles::UNITS))
                .then_some((Number.into(), token.number));
        }
        // 第二档, "the second speed".
        if token.has(First | Second) && self.after.first().is_some_and(|next| next.has(Level | Property)) {
            return Some((Number.into(), if token.has(First) { 1.0 } else { 2.0 }));
        }
        // "Set it 2 60": speech recognition fitted "to".
        if token.has(Number) && token.number == 2.0 && !token.is_han && self.precedes(Number) {
            return Some((To.into(), 0.0));
        }
        // 两扇窗 and "the two front seats" count things.
        let counted = &self.after[usize::from(self.precedes(Classifier))..];
        let counts = counted
            .first()
            .is_some_and(|next| next.has(Roles::ZONES) || (next.is_only_a_term() && !next.has(Opener | Property)));
        let is_marked = self.precedes(Classifier) || self.follows(Article) && !token.is_han;
        (token.has(Number) && [2.0, 4.0].contains(&token.number) && counts && is_marked).then_some((All.into(), 0.0))
    }

    fn roles(&self) -> Roles {
        let (token, clause) = (self.token, roles_of(self.clause));
        // "No, 24" corrects; "no music" and 不打开 do not.
        if token.has(No) && self.precedes(Pause | Number | Correct) && !self.follows(Roles::OPERATIONS) {
            return token.roles | Correct;
        }
        // 三点 is a time of day, and no small amount.
        if token.has(ABit) && token.is_one_character() && self.follows(Number) {
            return Condition.into();
        }
        // 我和副驾
        if token.has(Subject)
            && self.precedes(With | And)
            && self.after.get(1).is_some_and(|next| next.has(Roles::ZONES | Article))
        {
            return Speaker.into();
        }
        // "Turn it of": speech recognition fitted "off".
        if token.has(MaybeOff) && (self.ends_a_clause() || self.precedes(Softener | Thanks)) {
            return Off.into();
        }
        // "Have I left a window open?"
        if token.has(Left) && !token.is_han && self.follows(Asks | Subject) {
            return Filler.into();
        }
        // "25, not 23"
        if token.has(Not) && self.precedes(Number) && self.so_far.has(Number) {
            return From.into();
        }
        // "Too stage 2": speech recognition fitted "to".
        if token.has(Too) && !token.is_han && self.precedes(Level | Number | Utmost) {
            return To.into();
        }
        // "All but mine" excepts, and "off, but open the roof" goes on.
        if token.has(Except) && token.has(And) {
            return if self.so_far.has(All) && !self.precedes(Opener) { Except.into() } else { And.into() };
        }
        // "Down to my feet" is a place.
        if token.roles.without(Raise | Lower) == Roles::NONE
            && token.terms.is_empty()
            && !token.is_han
            && self.leads_to_a_thing()
        {
            return Filler.into();
        }
        // 不对，是24度 corrects, and 让空调处于工作状态 and "make sure it is on" say how it shall be.
        let is_ordered =
            self.clause.iter().rev().skip(usize::from(!token.is_han)).any(|word| word.roles.is_a_word_of_asking());
        let is_of_a_state = (token.has(Is) && !token.has(Subject)) || (token.has(Check) && token.has(Filler));
        let is_a_correction =
            token.is_han && roles_of(&self.before[self.before.len().saturating_sub(2)..]).has(Correct);
        if is_of_a_state
            && !clause.has(Check | Roles::QUESTIONS)
            && (is_ordered || is_a_correction || (token.has(Lasting) && clause.has(Roles::NEGATIONS)))
        {
            return token.roles.without(Is | Check) | Filler;
        }
        // 没 asks at the end of a clause, and denies within one; so does 不 after 能.
        if token.has(Denies)
            && (self.ends_a_clause() || self.precedes(Softener))
            && (token.has(Asks) || self.so_far.has(Polite))
        {
            return Asks.into();
        }
        if token.has(Denies) {
            return token.roles.without(Asks);
        }
        // 让我 quotes someone, unless the sentence starts with it.
        if token.has(Quote) && token.has(Opener) {
            return if self.before.iter().all(|word| word.has(Roles::IDLE)) { Filler | Opener } else { Quote.into() };
        }
        // 换近光 says what to change to.
        if token.has(Swaps) && self.after.first().is_some_and(Token::is_only_a_term) && !self.precedes(Property) {
            return token.roles | To;
        }
        // 可以关了 gives leave, and asks nothing.
        if token.has(Polite) && token.has(Yes) && self.gives_leave() {
            return Filler | Opener;
        }
        // 后 is "rear" before a thing, and "after" between a request and a verb or a pause.
        let follows_a_request = self.so_far.has(Opener)
            && self.before.last().is_some_and(|last| last.is_only_a_term() || last.has(On | Off));
        if token.has(Condition) && token.has(Then) {
            return if follows_a_request && !self.so_far.has(Unknown) { Then.into() } else { Condition.into() };
        }
        // 加热后的温度
        if token.has(Rear) && token.is_one_character() && self.follows(Property) && self.precedes(Article) {
            return Filler.into();
        }
        match token.has(Rear) && token.is_one_character() && follows_a_request {
            true if self.precedes(Opener) => Then.into(),
            true if self.ends_a_clause() => Condition.into(),
            _ => token.roles,
        }
    }

    fn leads_to_a_thing(&self) -> bool {
        matches!(self.after, [to, the, thing, ..] if to.has(To) && the.has(Article | Speaker) && thing.is_only_a_term())
    }

    fn gives_leave(&self) -> bool {
        let rest = &self.after[..self.after.len().min(REACH)];
        let is_asked = roles_of(rest).has(Roles::QUESTIONS | QuestionMark | Denies);
        self.precedes(Off) && roles_of(rest).has(Changed) && !is_asked
    }
}

/// 别开那么大 and "don't let it be so cold" complain of the last word, and forbid nothing.
fn settle_excess(clause: &mut [Token]) {
    let [before @ .., so, quality] = clause else { return };
    let is_a_quality = quality.has(Raise | Lower | More | Less | High | Low) || quality.is_only_a_term();
    if !so.has(Very) || !is_a_quality || (quality.has(Opener) && !quality.is_one_character()) {
        return;
    }
    if so.has(Overly) && quality.is_only_a_term() && !quality.has(Property) && !roles_of(before).has(Roles::NEGATIONS) {
        quality.roles |= Excess;
    }
    // 不太冷 and "it's not so cold" deny.
    let forbids = |token: &Token| token.has(Roles::NEGATIONS) && !token.has(Denies);
    let Some(at) = before.iter().rposition(forbids).filter(|&at| !roles_of(&before[..at]).has(Is)) else { return };
    if roles_of(&before[at..]).has(Off | Roles::DIRECTIONS | Changed) {
        return;
    }
    before[at].roles = Filler.into();
    for token in before[at..].iter_mut().filter(|token| token.has(On | Set | Opener)) {
        (token.roles, token.terms) = (Filler.into(), &[]);
    }
    quality.roles = match () {
        _ if quality.has(Raise | More | High) => TooHigh.into(),
        _ if quality.has(Lower | Less | Low) => TooLow.into(),
        _ => quality.roles | Excess,
    };
}

/// 二十四度五, 23度5
fn settle_tenths(tokens: &mut [Token]) {
    for at in 2..tokens.len() {
        let is_last = tokens.get(at + 1).is_none_or(|next| !next.has(Roles::UNITS));
        if let [.., whole, degrees, five] = &mut tokens[..=at]
            && whole.has(Number)
            && degrees.has(Degrees)
            && (five.has(Number), five.number, degrees.is_han, is_last) == (true, 5.0, true, true)
        {
            five.roles = Half.into();
        }
    }
}

/// After an opening 你好 or "hey", a short unknown word is the car's own name.
fn settle_wake_word(tokens: &mut [Token]) {
    let [greeting, rest @ ..] = tokens else { return };
    let Some(end) = rest.iter().take(4).position(|token| token.has(Opener | Pause | Polite)) else { return };
    let name = &mut rest[..end];
    let is_short = name.iter().map(|token| token.span.len()).sum::<usize>() <= super::boundary::MAX_BYTES_OF_A_NAME;
    let is_a_name = name
        .iter()
        .all(|token| token.roles == Unknown.into() || (token.is_one_character() && !token.has(Roles::NEGATIONS)));
    if greeting.has(Greeting) && is_short && is_a_name && roles_of(name).has(Unknown) {
        name.iter_mut().for_each(|token| (token.roles, token.terms) = (Greeting.into(), &[]));
    }
}

/// 不是主驾，是副驾
fn settle_other_zone(tokens: &mut [Token]) {
    let [no, rest @ ..] = tokens else { return };
    let zones = rest.iter().take_while(|token| token.has(Roles::ZONES)).count();
    let is = zones + usize::from(rest.get(zones).is_some_and(|token| token.has(Pause)));
    if no.has(No) && no.is_han && zones > 0 && rest.get(is).is_some_and(|token| token.has(Is)) {
        no.roles = Correct.into();
        rest[..=is].iter_mut().for_each(|token| (token.roles, token.terms) = (Filler.into(), &[]));
    }
}
