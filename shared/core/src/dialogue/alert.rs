//! What a plan says about a danger: the first step, and what the driver may ask for next.

use serde::{Deserialize, Serialize};

use super::Choice;
use crate::safety::Urgency;
use crate::state::is_active;
use crate::wording::Voice;
use crate::{Status, ToolResult};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alert {
    pub danger: String,
    pub urgency: Urgency,
    pub advice: String,
    /// None if no manual has a page on such a danger.
    pub page: Option<Page>,
    pub(super) offers_hazard_lights: bool,
    /// Whom to call.
    pub(super) number: Option<String>,
    /// The car can place that call, and has not been asked to yet.
    pub(super) can_call: bool,
}

/// Which part of the manual is about the danger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    /// Its heading has all the words of one of these, and of none of `not_titles`.
    pub titles: Vec<String>,
    pub not_titles: Vec<String>,
    /// The first such part is read from its start, with no model. Otherwise the sentence picks among them.
    pub is_read_whole: bool,
}

impl Alert {
    /// Offers are words to say, and no question: a stray yes must never dial.
    pub(super) fn offer(&self, voice: Voice, results: &[ToolResult]) -> (String, Vec<Choice>) {
        let (safety, language) = (&voice.catalog.safety, voice.language);
        let phrases = &safety.phrases;
        let written = |skill: &str| {
            let signal = &voice.catalog.skill(skill)?.signal;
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
            Some(number) => sentences.push(voice.say(&phrases.call_yourself, &[("number", number)])),
            None => {}
        }
        match &orders[..] {
            [first, second] => sentences.push(voice.say(&phrases.offer_both, &[("first", first), ("second", second)])),
            [only] => sentences.push(voice.say(&phrases.offer, &[("order", only)])),
            _ => {}
        }
        (sentences.join(language.gap()), orders.iter().map(|order| Choice::saying(order)).collect())
    }
}
