//! Puts actions and states into words, from the catalog's replies.

use glovebox_text::{Language, Text, capitalised};
use serde_json::Value;

use crate::replies::{Phrases, Say};
use crate::{Action, Catalog, Change, Code, Corners, Kind, Skill, State, Unit, Zone, is_active, value_of};

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub catalog: &'a Catalog,
    pub language: Language,
}

impl<'a> Wording<'a> {
    pub fn phrases(self) -> &'a Phrases {
        &self.catalog.replies.phrases
    }

    /// A whole sentence, which in English starts with a capital.
    pub fn say(self, phrase: &Text, values: &[(&str, &str)]) -> String {
        let sentence = phrase.fill(self.language, values);
        if self.language == Language::En { capitalised(sentence) } else { sentence }
    }

    /// "a, b and c", where `last` is the phrase for "and" or "or".
    pub fn list(self, items: &[String], last: &Text) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [rest @ .., end] => {
                [&rest.join(self.phrases().list_comma.get(self.language)), last.get(self.language), end].concat()
            }
        }
    }

    /// "open the trunk and unlock the doors"
    pub fn actions<'b>(self, actions: impl IntoIterator<Item = &'b Action>) -> String {
        let deed =
            |action: &Action| Some(self.change(self.catalog.skill(&action.skill)?, &action.zones, &action.change));
        self.list(&actions.into_iter().filter_map(deed).collect::<Vec<_>>(), &self.phrases().and)
    }

    pub fn refusal(self, action: &Action, code: Code, reason: &Text) -> String {
        let phrase = if code == Code::Unsupported { &self.phrases().unsupported } else { &self.phrases().refused };
        self.say(phrase, &[("deed", &self.actions([action])), ("reason", reason.get(self.language))])
    }

    /// What an action came to, by the state that the vehicle reported.
    pub fn result(self, skill: &Skill, action: &Action, state: &State) -> String {
        match (&skill.kind, &action.change) {
            (Kind::Counter, Change::By(amount)) => {
                self.about(skill, &[], if *amount < 0.0 { Say::Off } else { Say::On }, "")
            }
            _ => self.state(skill, &action.zones, state),
        }
    }

    pub fn change(self, skill: &Skill, zones: &[Zone], change: &Change) -> String {
        let (say, value) = match change {
            Change::Plain => (Say::DoOn, String::new()),
            Change::By(amount) => (if *amount < 0.0 { Say::DoDown } else { Say::DoUp }, String::new()),
            Change::To(value) => (pick(skill, value, [Say::DoOn, Say::DoOff, Say::DoSet]), self.value(skill, value)),
        };
        self.about(skill, zones, say, &value)
    }

    /// "the driver's window is open", with a clause for each value that the zones hold.
    pub fn state(self, skill: &Skill, zones: &[Zone], state: &State) -> String {
        let mut groups: Vec<(&Value, Vec<Zone>)> = Vec::new();
        for (index, signal) in skill.signals(zones).iter().enumerate() {
            let (value, zone) = (value_of(state, signal), zones.get(index).copied());
            match groups.iter_mut().find(|(other, _)| *other == value) {
                Some((_, zones)) => zones.extend(zone),
                None => groups.push((value, zone.into_iter().collect())),
            }
        }
        let clause = |(value, zones): &(&Value, Vec<Zone>)| {
            self.about(skill, zones, pick(skill, value, [Say::On, Say::Off, Say::At]), &self.value(skill, value))
        };
        groups.iter().map(clause).collect::<Vec<_>>().join(self.phrases().comma.get(self.language))
    }

    /// "the temperature goes from 16 °C to 30 °C"
    pub fn limits(self, skill: &Skill, asked: &Value) -> String {
        let phrases = self.phrases();
        let (thing, _) = self.thing(skill, &skill.zones);
        let Kind::Number(range) = &skill.kind else {
            return phrases.not_a_value.fill(self.language, &[("options", &self.options(skill))]);
        };
        let is_inside = asked.as_f64().is_some_and(|asked| (range.min..=range.max).contains(&asked));
        let [min, max, grain] = [range.min, range.max, range.grain].map(|value| self.quantity(value, range.unit));
        let phrase = if is_inside { &phrases.off_the_grain } else { &phrases.out_of_range };
        phrase.fill(self.language, &[("thing", &thing), ("min", &min), ("max", &max), ("grain", &grain)])
    }

    /// The question for a missing value.
    pub fn ask(self, skill: &Skill, zones: &[Zone]) -> String {
        self.about(skill, zones, Say::Ask, "")
    }

    fn about(self, skill: &Skill, zones: &[Zone], say: Say, value: &str) -> String {
        let (thing, is_plural) = self.thing(skill, zones);
        let options = if say == Say::Ask { self.options(skill) } else { String::new() };
        let values =
            [("thing", &*thing), ("is", if is_plural { "are" } else { "is" }), ("value", value), ("options", &options)];
        skill.replies.get(&say).map(|reply| reply.fill(self.language, &values)).unwrap_or_default()
    }

    /// The skill's name with its zones, and whether that is a plural.
    pub fn thing(self, skill: &Skill, zones: &[Zone]) -> (String, bool) {
        let (language, phrases) = (self.language, self.phrases());
        let many = skill.many.as_deref().filter(|_| zones.len() > 1 && language == Language::En);
        let name = ("name", many.unwrap_or(skill.name.get(language)));
        let is_a_proper_name = name.1.starts_with(|c: char| c.is_ascii_uppercase());
        let thing = if zones.is_empty() && is_a_proper_name {
            name.1.to_owned()
        } else if zones.len() == skill.zones.len() {
            let is_one_setting = zones.is_empty() || skill.unnamed == Default::default();
            (if is_one_setting { &phrases.one } else { &phrases.every }).fill(language, &[name])
        } else {
            phrases.zoned.fill(language, &[name, ("zones", &self.zones(skill, zones))])
        };
        (thing, skill.plural || many.is_some())
    }

    /// "this car has no rear seat heating"
    pub fn lack(self, skill: &Skill, zones: &[Zone]) -> String {
        let gap = if self.language == Language::En && !zones.is_empty() { " " } else { "" };
        let name = [&self.zones(skill, zones), gap, skill.name.get(self.language)].concat();
        self.phrases().lacks.fill(self.language, &[("name", &name)])
    }

    fn zones(self, skill: &Skill, zones: &[Zone]) -> String {
        let row = [Zone::Front, Zone::Rear].into_iter().find(|row| row.corners() == Corners::of(zones));
        let replies = &self.catalog.replies;
        let names = if skill.zones == [Zone::Front, Zone::Rear] { &replies.ends } else { &replies.zones };
        let label = |zone: &Zone| names.get(zone).map_or(zone.name(), |label| label.get(self.language)).into();
        let labels: Vec<String> = row.map_or_else(|| zones.iter().map(label).collect(), |row| vec![label(&row)]);
        self.list(&labels, &self.phrases().and)
    }

    fn options(self, skill: &Skill) -> String {
        match &skill.kind {
            Kind::Number(range) => format!("{}–{}", range.min, range.max),
            Kind::Choice(choices) => {
                let labels: Vec<_> = choices.iter().map(|choice| choice.label.get(self.language).into()).collect();
                self.list(&labels, &self.phrases().or)
            }
            kind => kind.to_string(),
        }
    }

    pub fn value(self, skill: &Skill, value: &Value) -> String {
        match (&skill.kind, value) {
            (Kind::Number(range), Value::Number(_)) => self.quantity(value.as_f64().unwrap_or_default(), range.unit),
            (Kind::Choice(choices), Value::String(name)) => {
                let choice = choices.iter().find(|choice| choice.value == *name);
                choice.map_or(name.as_str(), |choice| choice.label.get(self.language)).into()
            }
            (_, Value::String(text)) => text.clone(),
            (_, Value::Array(items)) => {
                self.list(&items.iter().map(|item| self.value(skill, item)).collect::<Vec<_>>(), &self.phrases().and)
            }
            _ => value.to_string(),
        }
    }

    fn quantity(self, value: f64, unit: Unit) -> String {
        let digits = value.to_string();
        self.catalog.replies.units.get(&unit).map_or(digits.clone(), |unit| unit.fill(self.language, &[("n", &digits)]))
    }
}

/// Chooses among the ways to speak of a value: as on, as off, or by naming it.
fn pick(skill: &Skill, value: &Value, [on, off, named]: [Say; 3]) -> Say {
    match &skill.kind {
        Kind::Number(range) if range.on.is_none() => named,
        Kind::Counter => named,
        _ if !is_active(value) => off,
        Kind::Switch | Kind::Trigger => on,
        Kind::Number(range) if range.unit == Unit::Percent && value.as_f64() == Some(range.max) => on,
        _ => named,
    }
}
