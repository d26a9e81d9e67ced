//! Commands that are kept for later, and the way back from them.

use glovebox_catalog::{
    Action, Catalog, Change, Kind, PROFILE, Seat, Skill, State, ToolCall, Wording, Zone, number, policy, texts_in,
    value_of,
};
use glovebox_text::Language;
use serde::{Deserialize, Serialize};

use crate::grammar::{Piece, Sentence};
use crate::{Intent, Operation, Talk, errand, grammar, resolve};

/// Reads and words commands, and runs none.
#[derive(Clone, Copy)]
pub struct CommandScript<'a> {
    pub catalog: &'a Catalog,
    pub language: Language,
    pub seat: Seat,
    pub car: &'a State,
}

/// What some calls change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ChangeLog {
    /// Lacks the signals that the car had not reported.
    before: State,
    after: State,
}

impl ChangeLog {
    /// Drops each signal whose earlier value holds a matching text, so that it is not restored.
    pub fn forget(&mut self, is_meant: impl Fn(&str) -> bool) {
        for (signal, _) in self.before.extract_if(.., |_, value| texts_in(value).into_iter().any(&is_meant)) {
            self.after.remove(&signal);
        }
    }
}

impl<'a> CommandScript<'a> {
    /// The calls for a text of nothing but changes, which are checked on a new, parked car of this one's profile. The
    /// error is a sentence for the driver.
    pub fn compile(self, text: &str) -> Result<Vec<ToolCall>, String> {
        let catalog = self.catalog;
        let wording = self.wording();
        let profile = self.car.get(PROFILE).map(|name| (PROFILE.to_owned(), name.clone()));
        let mut car = catalog.complete(State::from_iter(profile));
        let unclear = |said: &str| wording.say(&wording.phrases().not_a_change, &[("said", said)]);
        let mut calls = Vec::new();
        for piece in grammar::parse(catalog, text, self.seat) {
            let request = match piece {
                Piece::Request(request) => request,
                Piece::Talk(Talk::Idle | Talk::Thanks) => continue,
                Piece::Unread(unread) => return Err(unclear(&unread.text)),
                _ => return Err(unclear(text)),
            };
            let skill = catalog.skill(&request.skill).ok_or_else(|| unclear(text))?;
            let operation = match &request.intent {
                // How far it is open now says nothing of when this runs.
                Intent::Change(Operation::DownTo(value)) => &Operation::To(number(*value)),
                Intent::Change(operation) if *operation != Operation::Missing => operation,
                _ => return Err(unclear(skill.name.get(self.language))),
            };
            // What is only known when it runs, such as where home is.
            car.extend(skill.from.iter().filter_map(|from| Some((from.clone(), self.car.get(from)?.clone()))));
            let reach = resolve::reach(catalog, &car, skill, &request, self.seat);
            for action in resolve::changes(&car, skill, &reach.lacking.unwrap_or(reach.zones), operation) {
                let effect = policy::judge(catalog, &car, &action, self.seat);
                car.extend(effect.map_err(|refusal| wording.refusal(&action, refusal.code, &refusal.reason))?.writes);
                calls.extend(call(skill, &action));
            }
        }
        if calls.is_empty() { Err(unclear(text)) } else { Ok(calls) }
    }

    /// The skills that a text of one request may be about, whatever it asks of them.
    pub fn skills_in(self, text: &str) -> Vec<&'a Skill> {
        let pieces = grammar::parse(self.catalog, text, self.seat);
        let only = <[Piece; 1]>::try_from(pieces).into_iter().flatten();
        let requests = only.flat_map(|piece| match piece {
            Piece::Request(request) => vec![request],
            Piece::Ambiguous(options) => options,
            _ => Vec::new(),
        });
        requests.filter_map(|request| self.catalog.skill(&request.skill)).collect()
    }

    /// Whether a text goes on with commands, after a pause or an "and".
    pub fn ends_in_commands(self, text: &str) -> bool {
        let mut borders = errand::borders(self.catalog, &self.catalog.utterance(text)).into_iter();
        borders.any(|border| errand::are_commands(&grammar::parse(self.catalog, &text[border.end..], self.seat)))
    }

    /// Whether a text already means something in a conversation: a command, a yes or a no, a greeting.
    pub fn has_a_meaning(self, text: &str) -> bool {
        let utterance = self.catalog.utterance(text);
        let sentence = Sentence::new(self.catalog, &utterance, self.seat);
        sentence.answer.is_some() || sentence.parse(None).iter().any(|piece| !matches!(piece, Piece::Unread(_)))
    }

    /// Whether a text is sure to be taken for an errand.
    pub fn is_an_errand(self, text: &str) -> bool {
        let errands = errand::find(self.catalog, &self.catalog.utterance(text), self.seat);
        errands.iter().any(|found| !found.errand.is_doubtful)
    }

    /// "close all the windows", for each call.
    pub fn deeds(self, calls: &[ToolCall]) -> Vec<String> {
        let deed = |call: &ToolCall| self.catalog.action(call).map(|action| self.wording().actions([&action]));
        calls.iter().map(|call| deed(call).unwrap_or_else(|_| call.tool.clone())).collect()
    }

    /// What the calls would change now, after an `earlier` trail whose changes may still stand.
    pub fn trail(self, calls: &[ToolCall], earlier: &ChangeLog) -> ChangeLog {
        let mut start = self.catalog.rounded(self.car);
        let mut car = start.clone();
        for action in calls.iter().filter_map(|call| self.catalog.action(call).ok()) {
            let effect = policy::judge(self.catalog, &car, &action, self.seat);
            car.extend(effect.map(|effect| effect.writes).unwrap_or_default());
        }
        start.extend(self.standing(earlier));
        for signal in self.unreported(earlier) {
            start.remove(&signal);
        }
        car.retain(|signal, value| start.get(signal) != Some(value));
        start.retain(|signal, _| car.contains_key(signal));
        ChangeLog { before: start, after: car }
    }

    /// The calls that put back each signal that is still as the trail left it, and change no other.
    pub fn way_back(self, trail: &ChangeLog) -> Vec<ToolCall> {
        let mut car = self.catalog.rounded(self.car);
        let mut goal = car.clone();
        goal.extend(self.standing(trail));
        let is_settable = |skill: &&Skill| {
            skill.id == skill.signal && !matches!(skill.kind, Kind::Trigger | Kind::Counter | Kind::List)
        };
        // Those that switch others along go first, so that the others are then put right.
        let mut skills: Vec<_> = self.catalog.skills().iter().filter(is_settable).collect();
        skills.sort_by_key(|skill| skill.also.is_empty());
        let mut calls = Vec::new();
        for skill in skills.iter().chain(&skills) {
            for action in settings(skill, &car, &goal) {
                match policy::judge(self.catalog, &car, &action, self.seat) {
                    Ok(effect) => car.extend(effect.writes),
                    // It is still asked for, once, so that the driver hears why not.
                    Err(_) => goal.extend(skill.signals(&action.zones).into_iter().map(|signal| {
                        let value = value_of(&car, &signal).clone();
                        (signal, value)
                    })),
                }
                calls.extend(call(skill, &action));
            }
        }
        calls
    }

    /// A sentence that names what cannot be put back, because the car had not reported it. None if there is nothing.
    pub fn not_restorable(self, trail: &ChangeLog) -> Option<String> {
        let wording = self.wording();
        let signals = self.unreported(trail);
        let is_among = |skill: &Skill, zones: &[Zone]| skill.signals(zones).iter().any(|own| signals.contains(own));
        let skills =
            self.catalog.skills().iter().filter(|skill| skill.id == skill.signal && is_among(skill, &skill.zones));
        let thing = |skill: &Skill| {
            let zones: Vec<_> = skill.zones.iter().copied().filter(|&zone| is_among(skill, &[zone])).collect();
            wording.thing(skill, &zones).0
        };
        let things = wording.list(&skills.map(thing).collect::<Vec<_>>(), &wording.phrases().and);
        (!things.is_empty()).then(|| wording.say(&wording.phrases().earlier_value_unknown, &[("thing", &things)]))
    }

    /// The earlier values of the signals that nobody has changed since.
    fn standing(self, trail: &ChangeLog) -> State {
        let car = self.catalog.rounded(self.car);
        trail.before.clone().into_iter().filter(|(signal, _)| car.get(signal) == trail.after.get(signal)).collect()
    }

    /// The signals whose earlier value is unknown, unless the car shows that they were changed since.
    fn unreported(self, trail: &ChangeLog) -> Vec<String> {
        let car = self.catalog.rounded(self.car);
        let unknown = trail.after.iter().filter(|(signal, _)| !trail.before.contains_key(*signal));
        let standing = unknown.filter(|(signal, value)| car.get(*signal).is_none_or(|now| now == *value));
        standing.map(|(signal, _)| signal.clone()).collect()
    }

    fn wording(self) -> Wording<'a> {
        Wording { catalog: self.catalog, language: self.language }
    }
}

/// One action for each value that some of the skill's signals have yet to get.
fn settings(skill: &Skill, car: &State, goal: &State) -> Vec<Action> {
    let mut actions: Vec<Action> = Vec::new();
    for (index, signal) in skill.signals(&skill.zones).iter().enumerate() {
        let Some(value) = goal.get(signal).filter(|value| value_of(car, signal) != *value) else { continue };
        let zones = Vec::from_iter(skill.zones.get(index).copied());
        Action { skill: skill.id.clone(), zones, change: Change::To(value.clone()) }.merge_into(&mut actions);
    }
    actions
}

fn call(skill: &Skill, action: &Action) -> Option<ToolCall> {
    Some(ToolCall { tool: skill.tool.clone()?, arguments: action.arguments() })
}
