//! Makes a request of one clause. The model proposes the skill, the verb and the zones, the catalog's words weigh in,
//! and code reads the value.

use std::ops::Range;

use glovebox_catalog::{Kind, Role, Skill, State, policy};

use super::ClauseKind::{Correction, Request as Asks};
use super::{LIKELY, Mark, ReadClause, Verb, likeliest, softmax, zones};
use crate::grammar::{Sentence, Slots};
use crate::{Context, Intent, Operation, Readers, Request, resolve};

/// How many times likelier a choice becomes where the grammar comes to it too, and where it does so by passing over words.
pub(super) const AGREEMENT: f32 = 8.0;
const HINT: f32 = 4.0;
/// The same for a skill, among hundreds: the catalog's words name it, or hint at it.
const NAMED_SKILL: f32 = 150.0;
const HINTED_SKILL: f32 = 12.0;
/// The same for a thing that the car lacks, since to operate its neighbour is worse than to ask.
const LACKING: f32 = 4.5;
/// The same for a request some way after an "if" or a "she said", which more often belongs to a reason.
const HELD_BACK: f32 = 0.3;

pub(super) struct Proposal {
    pub request: Request,
    /// For each decision, its probability. The first is that the clause asks for anything.
    pub probabilities: Vec<(&'static str, f32)>,
    /// The grammar reads the same words as another change, or a number is left over, or an "if" stands right before.
    pub is_disputed: bool,
}

impl Proposal {
    pub(super) fn confidence(&self) -> f32 {
        self.probabilities.iter().map(|(_, probability)| probability).product()
    }

    pub(super) fn is_likely_meant(&self) -> bool {
        self.probabilities[0].1 >= LIKELY
    }

    /// For a sentence in which the grammar has found the same requests. That says less of whether they were meant.
    pub(super) fn with_agreement(mut self) -> Self {
        if self.is_likely_meant() {
            self.is_disputed = false;
            for (at, (_, probability)) in self.probabilities.iter_mut().enumerate() {
                *probability = with_odds(*probability, if at == 0 { HINT } else { AGREEMENT });
            }
        }
        self
    }
}

pub(super) struct Words<'a> {
    pub sentence: &'a Sentence<'a>,
    pub clause: &'a ReadClause,
    pub is_alone: bool,
    /// The probability that they ask for anything.
    pub is_asked: f32,
}

impl Words<'_> {
    /// None if the clause is about no skill, or asks what its skill cannot do.
    pub(super) fn propose(&self, context: Context) -> Option<Proposal> {
        let Self { sentence, clause, .. } = *self;
        let utterance = context.catalog.utterance(&sentence.text()[clause.bytes.clone()]);
        let own = Sentence::new(context.catalog, &utterance, context.speaker);
        let within = |bytes: Range<usize>| bytes.start - clause.bytes.start..bytes.end - clause.bytes.start;
        let mut slots = Slots {
            sentence: &own,
            language: context.language,
            things: clause.marked(Mark::Thing).map(|thing| within(thing.bytes.clone())).collect(),
            value: clause
                .marked(Mark::Value)
                .next_back()
                .map(|value| own.with_whole(Role::Number.into(), within(value.bytes.clone()))),
            values: clause.span_of(Mark::Value).map(within),
            name: clause.span_of(Mark::Name).map(within),
        };
        let by_grammar = self.by_grammar(context, &own);
        let may_hint = by_grammar.is_none() && context.readers != Readers::Model && slots.knows_the_thing();
        let hint =
            may_hint.then(|| own.request_in_its_known_words(context.topic)).flatten().filter(Request::has_a_verb);
        let (skill, of_the_skill, is_the_topic) = self.skill(context, &slots, by_grammar.as_ref(), hint.as_ref())?;
        if slots.is_about_everything() && !is_the_topic && by_grammar.is_none() {
            return None;
        }
        let opening = clause.bytes.start..clause.span_of(Mark::Name).map_or(clause.bytes.end, |name| name.start);
        // In "take me home via Tesco", the name is no new home address.
        let is_asked_for = is_the_topic && context.expects_a_name();
        slots.name.take_if(|_| skill.from.is_some() && !is_asked_for);

        let agreed = by_grammar.as_ref().filter(|other| other.skill == skill.id);
        let hint = hint.filter(|hint| hint.skill == skill.id);
        let (verb, intent, of_the_verb) = self.intent(context, skill, &slots, agreed, hint)?;
        let (corners, of_the_zones) = zones::of_request(context, sentence, clause, skill, is_the_topic, &intent)?;
        let holds_a_name =
            matches!((&skill.kind, &intent), (Kind::Text | Kind::List, Intent::Change(Operation::To(_))));
        let is_the_grammars = agreed.is_some_and(|other| other.intent == intent);
        let held_back = sentence.held_back(opening).filter(|_| !(is_the_grammars && self.is_alone));
        let mut probabilities = vec![
            ("request", with_odds(self.is_asked, held_back.map_or(1.0, |_| HELD_BACK))),
            // A wrong cut seldom changes a request, so it counts for less.
            ("cut", clause.cut.powf(0.25)),
            ("skill", of_the_skill),
            ("operation", of_the_verb),
            ("zones", of_the_zones),
        ];
        let of_the_name = clause.marked(Mark::Name).map(|name| name.probability).fold(1.0, f32::min);
        probabilities.extend((holds_a_name && !is_the_grammars).then_some(("name", of_the_name)));

        let is_read_otherwise = by_grammar.as_ref().is_some_and(|other| is_contrary(other, skill, &intent));
        let has_a_spare_number = match skill.kind {
            Kind::Number(_) => slots.has_a_spare_number() || slots.loses_its_number(verb),
            Kind::Switch => slots.loses_its_number(verb),
            _ => false,
        };
        let is_disputed = held_back == Some(true) || (!is_the_grammars && (is_read_otherwise || has_a_spare_number));
        let request = Request {
            predicate: slots.predicate(verb),
            holds_a_name,
            corrects: clause.is(&[Correction]) > clause.is(&[Asks]),
            ..Request::new(&skill.id, corners, intent)
        };
        Some(Proposal { request, probabilities, is_disputed })
    }

    /// The grammar's reading of the clause, unless its thing or its verb may stand in another clause.
    fn by_grammar(&self, context: Context, own: &Sentence) -> Option<Request> {
        let request = own.only_request(context.topic).filter(|_| context.readers != Readers::Model)?;
        let names_its_thing = self.clause.marks.iter().any(|marked| matches!(marked.mark, Mark::Thing | Mark::Name));
        (self.is_alone || request.holds_a_name || (names_its_thing && request.has_a_verb())).then_some(request)
    }

    /// The skill, its probability, and whether the clause only refers back to it.
    fn skill<'c>(
        &self,
        context: Context<'c>,
        slots: &Slots,
        by_grammar: Option<&Request>,
        hint: Option<&Request>,
    ) -> Option<(&'c Skill, f32, bool)> {
        let (clause, skills) = (self.clause, context.catalog.skills());
        let bonus = |skill: &Skill| match () {
            _ if by_grammar.is_some_and(|request| request.skill == skill.id) || slots.names(skill) => NAMED_SKILL.ln(),
            // "The lights" must not become all of them.
            _ if skill.stands_for.is_some() => f32::MIN,
            _ if hint.is_some_and(|request| request.skill == skill.id) => HINTED_SKILL.ln(),
            _ => 0.0,
        };
        let topic = context.topic.and_then(|topic| context.catalog.skill(&topic.skill));
        // The model cannot know an added skill's other names, so there the catalog's word counts for more.
        let best = clause.skills.iter().copied().fold(clause.no_skill, f32::max);
        let logit = |(at, skill): (usize, &Skill)| {
            let is_vouched_for = !clause.is_trained[at] && slots.names(skill);
            bonus(skill) + if is_vouched_for { best } else { clause.skills[at] }
        };
        let logits: Vec<_> = skills.iter().enumerate().map(logit).collect();
        let last_turn = clause.last_turn + topic.map_or(0.0, bonus);
        let probabilities =
            softmax([clause.no_skill + LACKING.ln(), last_turn].into_iter().chain(logits.iter().copied()));
        let options = [None, topic].into_iter().chain(skills.iter().map(Some));
        // Most are too unlikely to matter.
        let options = options.zip(&probabilities).filter(|(_, probability)| **probability > 1e-4);
        let (id, probability) = likeliest(options.map(|(skill, &own)| (skill.map(|skill| &skill.id), own)).collect())?;
        let is_the_topic = topic.is_some_and(|topic| topic.id == *id) && slots.things.is_empty();
        Some((context.catalog.skill(id)?, probability, is_the_topic))
    }

    fn intent(
        &self,
        context: Context,
        skill: &Skill,
        slots: &Slots,
        agreed: Option<&Request>,
        hint: Option<Request>,
    ) -> Option<(Verb, Intent, f32)> {
        let agreed = agreed.map(|request| &request.intent);
        let intent = |verb: Verb| {
            let own = slots.intent(skill, verb);
            // The grammar knows how far "close it halfway" goes, and which words of a frame belong to the name.
            let is_more_exact = |other: &&Intent| match (&own, other) {
                (_, Intent::Change(Operation::DownTo(_))) => matches!(verb, Verb::Half | Verb::Set),
                (Some(Intent::Change(Operation::By(_))), _) => Verb::of(other).0 == verb,
                (Some(Intent::Change(Operation::To(_))), Intent::Change(Operation::To(name))) => {
                    name.as_str().is_some_and(|name| slots.is_the_name_in_its_frame(skill, name))
                }
                // An errand may know somebody's place, and else says that it does not.
                (Some(Intent::Change(Operation::Missing | Operation::On)), Intent::Change(Operation::To(_)))
                    if matches!(skill.kind, Kind::Text | Kind::List) =>
                {
                    slots.says_whose()
                }
                (None | Some(Intent::Change(Operation::Missing)), _) => Verb::of(other).0 == verb,
                _ => false,
            };
            agreed.filter(is_more_exact).cloned().or(own)
        };
        let intents = Verb::ALL.map(intent);
        let weight = |verb: Verb| {
            let factor = match intents[verb as usize].as_ref() {
                None => 1.0,
                own if own == agreed => AGREEMENT,
                own if own == hint.as_ref().map(|hint| &hint.intent) => HINT,
                _ => 1.0,
            };
            self.clause.verbs[verb as usize] * factor
        };
        // "On" and "up" count together where they come to the same, as for wipers that are off.
        let outcomes =
            intents.each_ref().map(|intent| intent.as_ref().map(|intent| writes(context, skill, intent).ok_or(intent)));
        let (best, probability) =
            likeliest(Verb::ALL.map(|verb| (outcomes[verb as usize].as_ref(), weight(verb))).into())?;
        let verbs = Verb::ALL.into_iter().filter(|&verb| outcomes[verb as usize].as_ref() == Some(best));
        let verb = verbs.max_by(|&a, &b| weight(a).total_cmp(&weight(b)))?;
        Some((verb, intents[verb as usize].clone()?, probability))
    }
}

/// What it would write in the skill's usual zones. None if that changes nothing, since other zones may differ.
fn writes(context: Context, skill: &Skill, intent: &Intent) -> Option<State> {
    let Context { catalog, state, speaker, .. } = context;
    let [action] = &resolve::actions(catalog, state, &Request::new(&skill.id, None, intent.clone()), speaker)[..]
    else {
        return None;
    };
    let writes = policy::judge(catalog, state, action, speaker).ok()?.writes;
    writes.iter().any(|(signal, value)| state.get(signal) != Some(value)).then_some(writes)
}

/// Whether the grammar has read a change of another thing, or the other way. It cannot see where a name ends, a
/// complaint's context, or whether a "no" means "off", so it has no say in those.
fn is_contrary(other: &Request, skill: &Skill, intent: &Intent) -> bool {
    let way = |intent| match Verb::of(intent).0 {
        Verb::On | Verb::Up => Some(true),
        Verb::Off | Verb::Down => Some(false),
        _ => None,
    };
    let is_opposite = way(intent).zip(way(&other.intent)).is_some_and(|(own, other)| own != other);
    other.intent.changes_something()
        && !other.holds_a_name
        && !other.is_need
        && (other.skill != skill.id || is_opposite)
}

fn with_odds(probability: f32, factor: f32) -> f32 {
    probability * factor / (probability * factor + 1.0 - probability)
}

impl Verb {
    /// With the word by which the model is told of it.
    pub(super) fn of(intent: &Intent) -> (Self, &'static str) {
        match intent {
            Intent::Read => (Self::Read, "read"),
            Intent::Refrain => (Self::Keep, "keep"),
            Intent::Change(Operation::On) => (Self::On, "on"),
            Intent::Change(Operation::Off | Operation::Leave(_)) => (Self::Off, "off"),
            Intent::Change(Operation::By(amount)) if *amount > 0.0 => (Self::Up, "up"),
            Intent::Change(Operation::By(_)) => (Self::Down, "down"),
            Intent::Change(Operation::To(_) | Operation::DownTo(_) | Operation::Cycle) => (Self::Set, "set"),
            Intent::Change(Operation::Missing) => (Self::Change, "change"),
        }
    }
}
