//! The plan for a turn that tells of a danger. It drops whatever waited for an answer.

use super::alert::{Alert, Page};
use super::decide::refreshed;
use super::memory::{Memory, RecentAlert};
use super::planner::Planner;
use super::{Input, Outcome, Plan};
use crate::catalog::Skill;
use crate::recall::Tier;
use crate::safety::{Danger, Locale, Service, Urgency};
use crate::state::{is_active, value_of};
use crate::wording::Voice;
use crate::{Action, Catalog, Change, Language, State, policy};

pub struct Alarm {
    /// An index into [`Catalog::dangers`].
    pub(super) danger: usize,
    /// Whom to call, in place of the danger's own service.
    pub(super) number: Option<String>,
    /// The driver has asked for that call.
    pub(super) dials: bool,
    pub(super) commands: Commands,
    pub(super) language: Language,
    pub(super) tier: Tier,
    /// The classifier saw the danger in a question, which the manual should still answer.
    pub(super) may_only_ask: bool,
}

/// What else the sentence asks for.
pub(super) enum Commands {
    None,
    /// These words of it.
    Cut(String),
    /// Something that can only be read from all of it.
    Uncut,
    /// All of it answers an errand's question.
    Answer,
}

impl Alarm {
    pub(super) fn of(danger: usize, language: Language) -> Self {
        Self {
            danger,
            number: None,
            dials: false,
            commands: Commands::None,
            language,
            tier: Tier::Grammar,
            may_only_ask: false,
        }
    }

    pub fn danger<'a>(&self, catalog: &'a Catalog) -> &'a Danger {
        &catalog.dangers()[self.danger]
    }

    pub(super) fn urgency(&self, catalog: &Catalog) -> Urgency {
        if self.dials { Urgency::Emergency } else { self.danger(catalog).urgency }
    }

    /// The words of `sentence` to plan like any other sentence, with the [`interrupted`](Self::interrupted) memory.
    pub fn commands<'a>(&'a self, sentence: &'a str) -> Option<&'a str> {
        match &self.commands {
            Commands::None => None,
            Commands::Cut(words) => Some(words),
            Commands::Uncut | Commands::Answer => Some(sentence),
        }
    }

    /// The memory without its open question, so that no later yes can be taken for an answer to it.
    pub fn interrupted(&self, input: Input, memory: &Memory) -> Memory {
        let mut memory = refreshed(memory.clone(), input).0;
        memory.pending.take_if(|_| !matches!(self.commands, Commands::Answer));
        Memory { language: self.language, topic: None, thread: None, ..memory }
    }

    /// `commands` is the plan for [`commands`](Self::commands). `memory` is the interrupted one.
    pub fn plan(
        self,
        catalog: &Catalog,
        input: Input,
        locale: Locale,
        memory: Memory,
        state: &State,
        commands: Option<Plan>,
    ) -> Plan {
        let safety = &catalog.safety;
        let danger = self.danger(catalog);
        let is_graver =
            |recent: usize| danger.urgency == Urgency::Warning && safety.dangers[recent].urgency == Urgency::Emergency;
        let graver = memory.alert.clone().filter(|_| memory.recent_danger(catalog, input).is_some_and(is_graver));
        let mut understanding = commands.as_ref().map(|plan| plan.understanding.clone()).unwrap_or_default();
        if self.tier == Tier::Recall {
            understanding.tier = self.tier;
        }
        let mut planner = match commands {
            Some(plan) => Planner::resume(catalog, input, plan, state),
            None => Planner::new(catalog, input, memory, state),
        };
        planner.memory.language = self.language;
        planner.voice.language = self.language;

        planner.drop_the_manual();
        if matches!(self.commands, Commands::Uncut | Commands::Answer) {
            planner.drop_remarks_and_guesses();
        }

        if matches!(self.commands, Commands::Cut(_)) && planner.is_empty() {
            planner.say(Outcome::Unknown, &planner.voice.phrases().rest_not_understood, &[]);
        }

        let mut alert = self.alert(catalog, locale);
        let own = RecentAlert { danger: danger.id.clone(), number: alert.number.clone(), at_ms: input.now_ms };
        planner.memory.alert = Some(graver.unwrap_or(own));
        let if_possible = |skill: &str, value| {
            let action = Action { skill: skill.into(), zones: Vec::new(), change: Change::To(value) };
            policy::judge(catalog, state, &action, input.seat).is_ok().then_some(action)
        };
        match alert.number.as_deref().and_then(|number| if_possible(&safety.phone, number.into())) {
            Some(call) if self.dials => planner.act_first(call),
            call => alert.can_call = call.is_some(),
        }
        let are_off = |skill: &Skill| !is_active(value_of(state, &skill.signal));
        alert.offers_hazard_lights = danger.offers_hazard_lights
            && catalog.skill(&safety.hazard_lights).is_some_and(are_off)
            && if_possible(&safety.hazard_lights, true.into()).is_some();
        if !danger.titles.is_empty() {
            let is_read_whole = !danger.has_many_pages && !self.may_only_ask;
            let (titles, not_titles) = (danger.titles.clone(), safety.not_titles.clone());
            alert.page = Some(Page { titles, not_titles, is_read_whole });
            planner.consult(danger.question.as_ref().map_or(input.text, |question| question.get(self.language)), false);
        }
        (planner.alert, planner.left) = (Some(alert), None);
        planner.finish(understanding)
    }

    /// For a turn that can reach neither the car nor its session. Gives the alert, the reply and its language.
    pub fn advice_only(&self, catalog: &Catalog, locale: Locale) -> (Alert, String, Language) {
        let alert = self.alert(catalog, locale);
        let (offer, _) = alert.offer(Voice { catalog, language: self.language }, &[]);
        let answer = [&alert.advice, self.language.gap(), &offer].concat();
        (alert, answer.trim_end().into(), self.language)
    }

    /// The advice and the number. What the car and the manual can add is left to the plan.
    fn alert(&self, catalog: &Catalog, locale: Locale) -> Alert {
        let danger = self.danger(catalog);
        let numbers = catalog.safety.regions.numbers(locale, self.language);
        let offered = danger.call.map(|service| numbers.of(service).into());
        Alert {
            danger: danger.id.clone(),
            urgency: self.urgency(catalog),
            advice: danger
                .advice
                .fill(self.language, &Service::NAMES.map(|(name, service)| (name, numbers.of(service)))),
            page: None,
            offers_hazard_lights: false,
            number: self.number.clone().or(offered),
            can_call: false,
        }
    }
}
