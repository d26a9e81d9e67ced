//! Validates a model's decision against the catalog and against what the user said.

use glovebox_catalog::{ClockQuestion, Corners, Kind, Range, Role, Roles, Skill, Unit, Zone, number};
use glovebox_text::Language;
use serde::Deserialize;
use serde_json::{Value, json};

use super::ShortList;
use super::decision::{Decision, Intention, MAX_STEPS, Step, Verb, When, as_number, said_in, verbs};
use crate::grammar::{Cues, Stance};
use crate::task::{Condition, Test};
use crate::{ErrandRequest, Intent, Interpretation, Meaning, Operation, Request, Task, Tier};

/// Applies when the model works in several rounds.
const MAX_STEPS_A_ROUND: usize = 3;

/// A decision that has been checked. Only [`ShortList::check`] makes one.
pub struct Proposal {
    /// None lets the plan of the cheaper tiers stand, and with it any question to the manual.
    pub interpretation: Option<Interpretation>,
    /// What was dropped from it, and why.
    pub notes: Vec<String>,
}

struct Checker<'a> {
    list: &'a ShortList<'a>,
    cues: &'a Cues,
    /// The numbers that earlier rounds have read. None in the first round.
    read: Option<&'a [f64]>,
    tasks: Vec<Task>,
    notes: Vec<String>,
    /// Why the step at hand is only to be offered.
    doubt: Option<&'static str>,
}

impl ShortList<'_> {
    /// The error is sent back to the model. `read` holds the numbers that earlier rounds have read, if there were any.
    pub fn check(&self, reply: &Value, read: Option<&[f64]>) -> Result<Proposal, String> {
        let decision = Decision::deserialize(reply).map_err(|error| error.to_string())?;
        let mut checker =
            Checker { list: self, cues: &self.cues, read, tasks: Vec::new(), notes: Vec::new(), doubt: None };
        let meaning = match decision.kind {
            Intention::Act => checker.act(decision)?,
            Intention::Errand if read.is_some() => None,
            Intention::Errand => {
                let call = self.errand_call(decision.errand, &mut checker.notes)?;
                Some(Meaning::Errand(ErrandRequest { call, is_available: true, before: None, after: None }))
            }
            Intention::Chat => {
                let say = decision.say.unwrap_or_default();
                self.guide.guards.check_talk(self.catalog, &self.cues, &say)?;
                Some(Meaning::SmallTalk(say.split_whitespace().collect::<Vec<_>>().join(" ")))
            }
            Intention::Time | Intention::Date if self.cues.roles.has(Role::Condition) => None,
            Intention::Time => Some(Meaning::Clock(ClockQuestion::Time)),
            Intention::Date => Some(Meaning::Clock(ClockQuestion::Date)),
            Intention::Manual | Intention::None => None,
        };
        let interpretation = meaning
            .map(|meaning| Interpretation { source: Tier::Llm, ..Interpretation::new(meaning, 0..self.text.len()) });
        Ok(Proposal { interpretation, notes: checker.notes })
    }
}

impl Proposal {
    /// The model's own words, which the user is to hear.
    pub fn talk(&self) -> Option<&str> {
        if let Meaning::SmallTalk(say) = &self.interpretation.as_ref()?.meaning { Some(say) } else { None }
    }
}

impl<'a> Checker<'a> {
    fn act(&mut self, Decision { steps, more, question, .. }: Decision) -> Result<Option<Meaning>, String> {
        let max = if more || self.read.is_some() { MAX_STEPS_A_ROUND } else { MAX_STEPS };
        if steps.len() > max {
            return Err(format!("give at most {max} steps"));
        }
        let mut places = Vec::new();
        for (step, number) in steps.into_iter().zip(1..) {
            let task = self.task(step, &places).map_err(|why| format!("step {number}: {why}"))?;
            places.push(self.add(task));
        }
        let text = &self.list.text;
        let question = question.filter(|question| !question.trim().is_empty());
        let question = question.map(|question| said_in(text, &question).unwrap_or(text).to_owned());
        let tasks = std::mem::take(&mut self.tasks);
        Ok((!tasks.is_empty()).then_some(Meaning::Tasks { tasks, wants_more: more, question }))
    }

    /// What is asked twice is done once.
    fn add(&mut self, task: Task) -> usize {
        let is_read_later = |other: &Task| task.request.intent == Intent::Read && other.after != task.after;
        let is_the_same = |other: &Task| {
            (&other.request, &other.condition) == (&task.request, &task.condition) && !is_read_later(other)
        };
        self.tasks.iter().position(is_the_same).unwrap_or_else(|| {
            self.tasks.push(task);
            self.tasks.len() - 1
        })
    }

    fn task(&mut self, step: Step, places: &[usize]) -> Result<Task, String> {
        let skill = self.skill(&step.skill)?;
        if !verbs(skill).contains(&step.verb) {
            return Err(format!("{} can only {}", skill.id, json!(verbs(skill))));
        }
        let place = |number: &usize| places.get(number.checked_sub(1)?).copied();
        let after = step.after.iter().flatten().map(place).collect::<Option<_>>();
        let after: Vec<_> = after.ok_or("\"after\" takes the numbers of earlier steps")?;
        let corners = corners(skill, step.zones.as_deref())?;
        self.doubt = None;
        let condition = step.when.map(|when| self.condition(when, &after)).transpose()?;
        // A doubtful condition decides nothing: its reading is told, and the step is offered.
        let (after, condition) = match condition {
            Some(condition) if self.doubt.is_some() => (vec![condition.reading], None),
            condition => (after, condition),
        };
        if step.verb == Verb::Read {
            let request = Request::new(&skill.id, corners, Intent::Read);
            return Ok(Task { request, is_a_guess: false, after, condition });
        }

        match self.cues.stance {
            Stance::NoOrder => return Err("the driver asks how, or quotes someone: change nothing".into()),
            Stance::Doubtful => self.doubt("the sentence may be no order"),
            Stance::Conditional if condition.is_none() => self.doubt("it lacks the sentence's condition"),
            Stance::Conditional | Stance::Order => {}
        }
        let operation = self.operation(skill, step.verb, &step.value)?;
        if !self.has_the_users_zones(skill, corners, operation == Operation::Off) {
            self.doubt("the user named other zones, or none");
        }
        if contradicts(step.verb, self.cues.order.roles) {
            self.doubt("the user's words go the other way");
        }
        // A call, a horn or a skipped track cannot be undone.
        let is_final = matches!(skill.kind, Kind::Text | Kind::Trigger | Kind::Counter);
        if is_final && !self.cues.order.names(self.list.catalog, skill) {
            self.doubt("the user said none of its words");
        }
        // To ask for a value is to do nothing yet.
        let doubt = self.doubt.filter(|_| operation != Operation::Missing || skill.requires.is_some());
        self.notes.extend(doubt.map(|why| format!("the LLM's choice of {} is only offered: {why}", skill.id)));
        let is_a_guess = doubt.is_some();
        Ok(Task { request: Request::new(&skill.id, corners, Intent::Change(operation)), is_a_guess, after, condition })
    }

    fn has_the_users_zones(&self, skill: &Skill, corners: Option<Corners>, turns_off: bool) -> bool {
        let zones = |corners| skill.zones_for(corners, self.list.speaker, turns_off);
        let (chosen, named) = (zones(corners), zones(Some(self.cues.corners)));
        match corners {
            _ if named.is_empty() => chosen == zones(None),
            // The zone that was named may be another clause's.
            None if self.cues.clauses.len() > 1 => chosen.iter().any(|zone| named.contains(zone)),
            _ => chosen.iter().all(|zone| named.contains(zone)),
        }
    }

    fn skill(&self, id: &str) -> Result<&'a Skill, String> {
        let listed = self.list.skills.iter().copied().find(|skill| skill.id == id);
        listed.ok_or_else(|| format!("{:?} is not among the listed skills", id.chars().take(40).collect::<String>()))
    }

    fn doubt(&mut self, why: &'static str) {
        self.doubt.get_or_insert(why);
    }

    fn condition(&mut self, when: When, after: &[usize]) -> Result<Condition, String> {
        let skill = self.skill(&when.skill)?;
        let value = match (when.is, &skill.kind) {
            _ if !verbs(skill).contains(&Verb::Read) => return Err(format!("{} cannot be read", skill.id)),
            (Test::On | Test::Off, _) => Value::Null,
            (Test::Equal | Test::Unequal, Kind::Switch | Kind::Choice(_)) => {
                skill.kind.accept(&when.value).ok_or_else(|| format!("{} is {}", skill.id, skill.kind))?
            }
            (_, Kind::Number(range)) => {
                let value = as_number(&when.value).ok_or("that comparison takes a number")?;
                let given = self.given(range, value, &self.cues.conditions.numbers);
                if given.is_none() {
                    self.doubt("the user did not give that threshold");
                }
                // A later step may be the "otherwise".
                let is_first = self.tasks.iter().all(|task| task.condition.is_none());
                let asks_for_less = matches!(when.is, Test::Below | Test::AtMost);
                if is_first && self.list.guide.guards.asks_for_less(&self.list.text) == Some(!asks_for_less) {
                    self.doubt("the user's comparison goes the other way");
                }
                number(given.unwrap_or(value))
            }
            _ => return Err(format!("{} can only be tested for on and off", skill.id)),
        };
        // Else any test that holds could stand in for "when we get there".
        let is_the_users = value.is_number() || self.cues.conditions.names(self.list.catalog, skill);
        if self.cues.stance == Stance::Conditional && !is_the_users {
            self.doubt("the user's condition is about something else");
        }
        let request = Request::new(&skill.id, corners(skill, when.zones.as_deref())?, Intent::Read);
        let reading = self.add(Task { request, is_a_guess: false, after: after.into(), condition: None });
        Ok(Condition { reading, test: when.is, value })
    }

    fn operation(&mut self, skill: &Skill, verb: Verb, value: &Value) -> Result<Operation, String> {
        let sign = if verb == Verb::Down { -1.0 } else { 1.0 };
        let amount = as_number(value).map(f64::abs);
        let said_amount = amount.filter(|amount| self.cues.order.numbers.contains(amount));
        let (operation, was_given) = match (verb, &skill.kind) {
            (Verb::On, _) => (Operation::On, true),
            (Verb::Off, _) => (Operation::Off, true),
            (Verb::Up | Verb::Down, kind) => {
                let step = if let Kind::Number(range) = kind { range.step } else { 1.0 };
                (Operation::By(sign * said_amount.unwrap_or(step)), said_amount == amount)
            }
            (Verb::Max | Verb::Min, Kind::Number(range)) => {
                if !self.cues.roles.has(Role::Utmost | Role::High | Role::Low) {
                    self.doubt("the user did not name an end of the range");
                }
                (Operation::To(number(if verb == Verb::Max { range.max } else { range.lowest() })), true)
            }
            _ if value.is_null() => (Operation::Missing, true),
            (_, Kind::Number(range)) => {
                let value = as_number(value).ok_or_else(|| format!("{} takes a number", skill.id))?;
                let given = self.given(range, value, &self.cues.order.numbers);
                (given.map_or(Operation::Missing, |value| Operation::To(number(value))), given.is_some())
            }
            (_, Kind::Choice(_)) => {
                let choice = skill.kind.accept(value).ok_or_else(|| format!("{} takes {}", skill.id, skill.kind))?;
                if !self.cues.names_the_choice(skill, choice.as_str().unwrap_or_default()) {
                    self.doubt("the user did not name that choice");
                }
                (Operation::To(choice), true)
            }
            _ => {
                let name = value.as_str().map_or_else(|| value.to_string(), Into::into);
                let said = said_in(&self.list.text, &name);
                (said.map_or(Operation::Missing, |name| Operation::To(name.into())), said.is_some())
            }
        };
        if !was_given {
            self.notes.push(format!("the LLM's value for {} was dropped: the user did not give it", skill.id));
        }
        Ok(operation)
    }

    /// The value to use, if the user said it or the car has just shown it.
    fn given(&self, range: &Range, value: f64, said: &[f64]) -> Option<f64> {
        let ShortList { guide, text, language, .. } = self.list;
        if matches!(range.unit, Unit::Km | Unit::Kmh | Unit::Bar) && guide.guards.has_a_foreign_unit(text) {
            return None;
        }
        let is_fahrenheit = |said: f64| {
            let is_bare =
                *language == Language::En && (61.0..=86.0).contains(&said) && !self.cues.roles.has(Role::Celsius);
            range.unit == Unit::Celsius && (is_bare || self.cues.roles.has(Role::Fahrenheit))
        };
        let meant = |&said: &f64| {
            let meant = if is_fahrenheit(said) { range.round((said - 32.0) / 1.8) } else { said };
            (value == said || value == meant).then_some(meant)
        };
        let is_half = self.cues.roles.has(Role::Half) && value == range.round(range.min.midpoint(range.max));
        let is_read = self.read.is_some_and(|read| read.contains(&value));
        said.iter().find_map(meant).or((is_half || is_read).then_some(value))
    }
}

/// The sentence has a word for the opposite, and none for the verb.
fn contradicts(verb: Verb, said: Roles) -> bool {
    use Role::*;
    let (up, down) = (Raise | More | TooLow, Lower | Less | TooHigh);
    let (own, opposite) = match verb {
        Verb::On => (On.into(), Off.into()),
        Verb::Off => (Off.into(), On.into()),
        Verb::Up | Verb::Max => (up, down),
        Verb::Down | Verb::Min => (down, up),
        Verb::Set | Verb::Read => return false,
    };
    said.has(opposite) && !said.has(own)
}

fn corners(skill: &Skill, zones: Option<&[Zone]>) -> Result<Option<Corners>, String> {
    match zones.filter(|zones| !zones.is_empty()) {
        Some(zones) if !zones.iter().all(|zone| skill.zones.contains(zone)) => {
            Err(format!("{} has the zones {}", skill.id, json!(skill.zones)))
        }
        zones => Ok(zones.map(Corners::of)),
    }
}
