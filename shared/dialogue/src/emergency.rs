//! What a plan does about a danger: the advice, the call, the offers and the manual's page.

use glovebox_catalog::{Action, Change, Danger, Outcome, Skill, Urgency, Wording, is_active, policy, value_of};
use glovebox_nlu::{Beside, Emergency};
use glovebox_text::Subject;
use serde_json::Value;

use crate::Alert;
use crate::memory::RecentAlert;
use crate::planner::Planner;

impl Planner<'_> {
    /// `earlier` is the last danger of this conversation.
    pub(crate) fn raise_alarm(&mut self, emergency: &Emergency, earlier: Option<RecentAlert>) {
        let Wording { catalog, language } = self.wording;
        let safety = &catalog.safety;
        let danger = &safety.dangers[emergency.danger];
        self.drop_manual_question();
        match emergency.beside {
            Beside::Whole | Beside::Answer => self.drop_remarks_and_guesses(),
            Beside::Commands if self.is_empty() => {
                self.say(Outcome::Unknown, &self.wording.phrases().rest_not_understood, &[])
            }
            Beside::Commands | Beside::Nothing => {}
        }

        let mut alert = Alert::new(catalog, emergency, self.input.locale, language);
        // "Call them" must still mean the emergency after a lesser warning.
        let is_graver = |earlier: &RecentAlert| {
            let is_an_emergency = |own: &Danger| own.id == earlier.danger && own.urgency == Urgency::Emergency;
            danger.urgency == Urgency::Warning && safety.dangers.iter().any(is_an_emergency)
        };
        let own = RecentAlert { danger: danger.id.clone(), number: alert.number.clone(), at_ms: self.input.now_ms };
        self.plan.memory.alert = Some(earlier.filter(is_graver).unwrap_or(own));

        match alert.number.as_deref().and_then(|number| self.if_possible(&safety.phone, number.into())) {
            Some(call) if emergency.dials => self.act_first(call),
            call => alert.can_call = call.is_some(),
        }
        let are_off = |skill: &Skill| !is_active(value_of(self.start, &skill.signal));
        alert.offers_hazard_lights = danger.offers_hazard_lights
            && catalog.skill(&safety.hazard_lights).is_some_and(are_off)
            && self.if_possible(&safety.hazard_lights, true.into()).is_some();
        if !danger.titles.is_empty() {
            alert.page = Some(Subject {
                titles: danger.titles.clone(),
                not_titles: safety.not_titles.clone(),
                is_read_whole: !danger.has_many_pages && !emergency.may_be_a_question,
                is_searched_first: emergency.is_asked_about,
            });
            self.consult(danger.question.as_ref().map_or(self.input.text, |question| question.get(language)), false);
        }
        self.plan.alert = Some(alert);
        self.plan.unparsed = None;
    }

    fn if_possible(&self, skill: &str, value: Value) -> Option<Action> {
        let action = Action { skill: skill.into(), zones: Vec::new(), change: Change::To(value) };
        policy::judge(self.wording.catalog, self.start, &action, self.input.seat).is_ok().then_some(action)
    }
}
