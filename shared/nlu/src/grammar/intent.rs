//! What a clause wants of the skill that it names: a change, a reading, or that it be left alone.

use glovebox_catalog::Role::*;
use glovebox_catalog::{Implied, Kind, Roles, Skill, When};

use super::Predicate;
use super::clause::{Clause, Fitted};
use super::mood::Mood;
use super::token::opening;
use crate::{Intent, Operation};

impl Clause<'_> {
    pub(super) fn intent(
        &self,
        skill: &Skill,
        fitted: &Fitted,
        mood: Mood,
        predicate: Predicate,
        implied: Option<&Implied>,
    ) -> Option<Intent> {
        let only_names = !predicate.asks_for_a_change() && implied.is_none();
        if let Some(intent) = self.inherited(skill, fitted, mood, only_names) {
            return Some(intent);
        }
        if skill.is_sensor() {
            return (only_names && fitted.has_terms && !matches!(mood, Mood::Negated | Mood::Stop | Mood::Resume))
                .then_some(Intent::Read);
        }
        let change = |predicate: Predicate| match skill.never {
            Some(_) => (predicate.asks_for_a_change() || implied.is_some()).then_some(Intent::Change(Operation::On)),
            None => predicate.operation(skill, implied, self.context.language).map(Intent::Change),
        };
        let with = |role| Predicate { roles: predicate.roles | role, ..predicate };
        let switch_off = Predicate { roles: Off.into(), amount: None };
        match mood {
            Mood::Asks | Mood::AsksAmount => {
                asks_for_the_state(skill, fitted, mood, predicate, implied).then_some(Intent::Read)
            }
            // 别吹脸 asks for the air to go elsewhere.
            Mood::Negated
                if !predicate.has(Roles::OPERATIONS.without(Set) | Number)
                    && self.forbids_only_a_choice(fitted, predicate)
                    && implied.is_some()
                    && skill.otherwise.len() > 1 =>
            {
                change(switch_off)
            }
            Mood::Negated => {
                (change(predicate).is_some() || (only_names && fitted.has_terms)).then_some(Intent::Refrain)
            }
            Mood::Stop => {
                // A trailing 不用了 takes the request back, and 别锁车了 asks for nothing, least of all for unlocking.
                let takes_back =
                    !fitted.has_terms && self.context.follows_in_sentence && !self.context.join.has(And | With);
                // 窗别开了 is about opening it, and 窗别开着了 about its being open.
                let is_an_act = skill.confirm == Some(When::Off) || (skill.words.raising_closes && predicate.has(On));
                let may_stop = !takes_back && (!is_an_act || fitted.roles.has(Lasting)) && skill.never.is_none();
                change(switch_off).filter(|_| may_stop).or(Some(Intent::Refrain))
            }
            Mood::Resume => change(Predicate { roles: On.into(), amount: None }).filter(|_| implied.is_none()),
            Mood::Command if only_names && fitted.has_terms && self.is_asked_for_by_name(skill) => change(with(On)),
            Mood::Command if only_names && fitted.has_terms && fitted.roles.has(Wants) && skill.confirm.is_none() => {
                change(with(On))
            }
            Mood::Command if self.goes_further_down(fitted, predicate) => change(with(Less)),
            Mood::Command => change(predicate),
        }
    }

    /// The verb of a neighbour, for a clause that has none.
    pub(super) fn shared_predicate(
        &self,
        skill: &Skill,
        fitted: &Fitted,
        own: Predicate,
        is_implied: bool,
    ) -> Option<Predicate> {
        if own.has(Roles::OPERATIONS.without(Set) | Number) || fitted.roles.has(How | Amount | Check) {
            return None;
        }
        if !self.shared_ahead.is_empty() && !self.names_by_a_verb(skill) {
            let ahead = Predicate::gather(self.shared_ahead.iter().map(|token| (token.roles, token.number)))?;
            return Some(Predicate { roles: ahead.roles | own.roles, ..ahead });
        }
        let topic = self.context.topic.filter(|topic| topic.intent != Intent::Read)?;
        // 和 joins nouns, so in 关闭座椅加热和静音 even a word that is a request by itself takes the verb.
        let stands_alone = (is_implied && !self.context.join.has(With))
            || self.names_by_a_verb(skill)
            || own.has(Set | Roles::NEGATIONS);
        let has_a_verb = topic.predicate.has(Roles::OPERATIONS | Roles::NEGATIONS | Number);
        let adds_something = fitted.has_terms || fitted.roles.has(Roles::ZONES | Again);
        (self.continues(fitted) && has_a_verb && adds_something && !stands_alone).then_some(topic.predicate)
    }

    /// Whether the clause goes on from the request before, rather than only coming after it.
    fn continues(&self, fitted: &Fitted) -> bool {
        self.context.follows_in_sentence || self.context.join.has(And | With | Correct) || fitted.roles.has(Too | Again)
    }

    /// In "close the windows and defrost the windshield", the article shows that "defrost" is the verb.
    fn names_by_a_verb(&self, skill: &Skill) -> bool {
        skill.words.bare
            && matches!(self.tokens, [first, second, ..] if !first.is_han && !first.terms.is_empty() && second.has(Article | Speaker))
    }

    /// The intent of the request before, for a clause that only adds a thing or a zone to it.
    fn inherited(&self, skill: &Skill, fitted: &Fitted, mood: Mood, only_names: bool) -> Option<Intent> {
        let (topic, join) = (self.context.topic?, self.context.join);
        // In "are the AC and the hazards on" and "don't turn the AC and the hazards on", the mood covers the list.
        let has_its_own_start = opening(self.tokens).is_some_and(|first| first.has(Opener | Polite));
        let is_in_its_list = self.context.follows_in_sentence && !join.has(Roles::BREAKS | Then) && !has_its_own_start;
        if is_in_its_list && fitted.has_terms && !matches!(topic.intent, Intent::Change(_)) {
            return Some(topic.intent.clone());
        }
        let is_the_same_again = self.is_topic(skill)
            && fitted.shares_object
            && (fitted.roles.has(Roles::ZONES | Again) || fitted.has_terms);
        let is_asked_about_too = topic.intent == Intent::Read && fitted.has_terms && skill.never.is_none();
        let inherits =
            only_names && mood != Mood::Negated && self.continues(fitted) && (is_the_same_again || is_asked_about_too);
        inherits.then(|| topic.intent.clone())
    }

    /// 调成不吹脸 does, and 别调成吹脸 does not.
    fn forbids_only_a_choice(&self, fitted: &Fitted, predicate: Predicate) -> bool {
        let mut after_the_negation = fitted.words.iter().skip_while(|word| !word.has(Roles::NEGATIONS));
        !predicate.has(Set) || !after_the_negation.any(|word| word.has(Set))
    }

    /// A name alone is a request, unless it starts a list whose verb is still to come.
    fn is_asked_for_by_name(&self, skill: &Skill) -> bool {
        let starts_a_list = self.context.ahead.first().is_some_and(|next| next.has(With | And));
        let next_has_its_own_verb = self.context.ahead.get(1).is_some_and(|token| token.has(Opener));
        // 静音可以解除了 and 内循环关了吧 go on to say what is to be done with it.
        let is_a_subject = match self.context.ahead {
            [verb, end, ..] => verb.is_han && (verb.has(Polite) || (verb.has(Off) && end.has(Changed | Softener))),
            _ => false,
        } || self.context.ahead.first().is_some_and(|next| next.has(Property | Part));
        skill.words.bare && !is_a_subject && (!starts_a_list || next_has_its_own_verb || self.names_by_a_verb(skill))
    }

    /// With nothing named, "more" is more of the same: after "cooler", it is cooler still.
    fn goes_further_down(&self, fitted: &Fitted, predicate: Predicate) -> bool {
        let before = self.context.topic.map(|topic| &topic.intent);
        let went_down = matches!(before, Some(Intent::Change(Operation::By(by))) if *by < 0.0);
        went_down && !fitted.has_terms && predicate.roles.only(Roles::OPERATIONS) == Further.into()
    }
}

/// Whether a question is about how the thing is now, and not one for the manual.
fn asks_for_the_state(
    skill: &Skill,
    fitted: &Fitted,
    mood: Mood,
    predicate: Predicate,
    implied: Option<&Implied>,
) -> bool {
    match (&skill.kind, mood) {
        _ if skill.never.is_some() => false,
        (Kind::Trigger | Kind::Counter, _) => false,
        (_, Mood::Asks) => predicate.has(On | Off) || implied.is_some(),
        (Kind::Text, _) => true,
        // "What is the child lock?" and "What is eco mode?"
        (Kind::Switch, _) => implied.is_none() && fitted.roles.has(Check),
        _ => implied.is_none(),
    }
}
