//! Checks of a model's own words, by the lists of `llm/guards.yaml`.

use glovebox_catalog::{Catalog, Fault, Location, Role, Roles, Seat, parse};
use glovebox_text::Text;
use serde::Deserialize;

use super::figures::{Figure, Lists, figures};
use crate::grammar::Cues;

pub(super) const GUARDS: &str = "llm/guards.yaml";
const MAX_TALK_CHARS: usize = 160;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GuardsFile {
    units: Vec<Text>,
    contrasts: Vec<Text>,
    not_in_talk: Text,
    not_in_answers: Text,
    prohibitions: Text,
    denials: Text,
    below: Text,
    above: Text,
    foreign_units: Text,
}

pub struct Guards {
    units: Lists,
    contrasts: Lists,
    not_in_talk: Lists,
    not_in_answers: Lists,
    prohibitions: Lists,
    denials: Lists,
    /// Below, and above.
    comparisons: Lists,
    foreign_units: Lists,
}

impl Guards {
    pub(super) fn compile(text: &str) -> Result<Self, Fault> {
        let file: GuardsFile = parse(GUARDS, text)?;
        let lists = |lists: &[Text]| Lists::new(lists).map_err(|why| Location { file: GUARDS, line: 1 }.fault(why));
        Ok(Self {
            units: lists(&file.units)?,
            contrasts: lists(&file.contrasts)?,
            comparisons: lists(&[file.below, file.above])?,
            not_in_talk: lists(&[file.not_in_talk])?,
            not_in_answers: lists(&[file.not_in_answers])?,
            prohibitions: lists(&[file.prohibitions])?,
            denials: lists(&[file.denials])?,
            foreign_units: lists(&[file.foreign_units])?,
        })
    }

    /// For each number of `sentence`, whether `evidence` has it with the same unit.
    pub fn figures_borne_out(&self, sentence: &str, evidence: &str) -> Vec<bool> {
        let known = figures(evidence, &self.units);
        // A table gives its unit once, in brackets: "Pressure (bar): 2.5".
        let heads = evidence.split(['(', '（']).skip(1).filter_map(|rest| rest.split_once([')', '）']));
        let heads = heads.filter(|(head, _)| !head.contains(char::is_numeric));
        let in_heads = heads.fold(0, |all, (head, _)| all | self.units.found_in(head));
        let is_known = |said: &Figure| {
            let units = |known: &Figure| if known.units == 0 { in_heads } else { known.units };
            let has_the_unit = |known: &Figure| said.units | known.units == 0 || said.units & units(known) != 0;
            known.iter().any(|known| known.value == said.value && has_the_unit(known))
        };
        figures(sentence, &self.units).iter().map(is_known).collect()
    }

    /// Equal for two questions only if nothing in them turns the meaning: a side, a direction, a negation, a number.
    pub fn contrasts(&self, question: &str) -> String {
        let figures =
            figures(question, &self.units).into_iter().map(|Figure { value, units }| format!(" {value}/{units:x}"));
        format!("{:x}{}", self.contrasts.found_in(question), String::from_iter(figures))
    }

    /// An answer never changes the car, so a sentence that claims so is false, even if a manual prompted it.
    pub fn claims_an_action(&self, sentence: &str) -> bool {
        self.not_in_answers.found_in(sentence) != 0
    }

    /// The manual's sentence forbids something, and the model's denies nothing.
    pub fn reverses(&self, sentence: &str, quote: &str) -> bool {
        self.prohibitions.found_in(quote) != 0
            && self.denials.found_in(sentence) | self.prohibitions.found_in(sentence) == 0
    }

    /// None unless the text compares one way only.
    pub(super) fn asks_for_less(&self, text: &str) -> Option<bool> {
        let found = self.comparisons.found_in(text);
        found.is_power_of_two().then_some(found == 1)
    }

    pub(super) fn has_a_foreign_unit(&self, text: &str) -> bool {
        self.foreign_units.found_in(text) != 0
    }

    /// Small talk has no source to be checked against, so it may state no fact, and replace no advice or action.
    pub(super) fn check_talk(&self, catalog: &Catalog, said: &Cues, say: &str) -> Result<(), String> {
        if said.names_a_thing() || said.roles.has(Role::Permission) {
            return Err("the sentence is about the car or about what may be done, and so is no small talk".into());
        }
        if say.trim().is_empty() || say.chars().count() > MAX_TALK_CHARS {
            return Err(format!("\"say\" takes 1 to {MAX_TALK_CHARS} characters"));
        }
        let cues = Cues::of(catalog, say, Seat::Driver);
        let reports = cues.names_a_thing() && cues.roles.has(Roles::OPERATIONS | Role::Changed);
        let states_a_fact = self.not_in_talk.found_in(say) != 0 || !figures(say, &self.units).is_empty();
        if reports || states_a_fact || self.claims_an_action(say) {
            let why = "\"say\" may hold no number, date, page or link, and nothing of what the car does or did";
            return Err(why.into());
        }
        Ok(())
    }
}
