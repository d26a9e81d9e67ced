//! What a plan says about a danger: the first step, and what the driver may ask for next.

use glovebox_catalog::{Catalog, Locale, Service, Status, ToolResult, Urgency, Wording, is_active};
use glovebox_nlu::Emergency;
use glovebox_text::{Language, Subject};
use serde::{Deserialize, Serialize};

use crate::Choice;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alert {
    pub danger: String,
    pub urgency: Urgency,
    pub advice: String,
    /// None if no manual has a page on such a danger.
    pub page: Option<Subject>,
    /// The advice is for many causes, so the page is said too, as far as there is room.
    #[serde(default)]
    pub says_the_page: bool,
    pub(crate) offers_hazard_lights: bool,
    /// Whom to call.
    pub(crate) number: Option<String>,
    /// The car can place that call, and has not been asked to yet.
    pub(crate) can_call: bool,
}

impl Alert {
    /// The advice and the number. What the car and the manual can add is left to the plan.
    pub(crate) fn new(catalog: &Catalog, emergency: &Emergency, locale: Locale, language: Language) -> Self {
        let danger = &catalog.dangers()[emergency.danger];
        let numbers = catalog.safety.regions.numbers(locale, language);
        Self {
            danger: danger.id.clone(),
            urgency: emergency.urgency(catalog),
            advice: danger.advice.fill(language, &Service::NAMES.map(|(name, service)| (name, numbers.of(service)))),
            page: None,
            says_the_page: danger.has_many_pages,
            offers_hazard_lights: false,
            number: emergency.number.clone().or(danger.call.map(|service| numbers.of(service).into())),
            can_call: false,
        }
    }

    /// Offers are words to say, and no question: a stray yes must never dial.
    pub(crate) fn offer(&self, wording: Wording, results: &[ToolResult]) -> (String, Vec<Choice>) {
        let safety = &wording.catalog.safety;
        let language = wording.language;
        let phrases = &safety.phrases;
        let written = |skill: &str| {
            let signal = &wording.catalog.skill(skill)?.signal;
            let done = results.iter().filter(|result| result.status == Status::Success);
            done.filter_map(|result| result.state.get(signal)).next_back()
        };
        let is_calling = |number: &&str| written(&safety.phone).is_some_and(|called| called == number);
        let number = self.number.as_deref().filter(|number| !is_calling(number));

        let mut orders = Vec::new();
        if self.offers_hazard_lights && !written(&safety.hazard_lights).is_some_and(is_active) {
            orders.push(phrases.hazard_lights.get(language).to_owned());
        }
        let mut sentences = Vec::new();
        match number {
            Some(number) if self.can_call => orders.push(phrases.call.fill(language, &[("number", number)])),
            Some(number) => sentences.push(wording.say(&phrases.call_yourself, &[("number", number)])),
            None => {}
        }
        match &orders[..] {
            [first, second] => {
                sentences.push(wording.say(&phrases.offer_both, &[("first", first), ("second", second)]))
            }
            [only] => sentences.push(wording.say(&phrases.offer, &[("order", only)])),
            _ => {}
        }
        (sentences.join(language.gap()), orders.iter().map(|order| Choice::saying(order)).collect())
    }
}
