//! Which part of the car a clause means. Code reads the zone words that it knows, and the model adds what they leave
//! open: "my wife's side", or a seat that another clause has named.

use glovebox_catalog::{Corners, Role, Roles, Seat, Skill};

use super::request::{AGREEMENT, Proposal};
use super::{ClauseKind, LIKELY, Mark, ReadClause, Reading, likeliest};
use crate::grammar::Sentence;
use crate::{Context, Intent, Operation};

const SEATS: [Seat; 4] = [Seat::Driver, Seat::Passenger, Seat::RearLeft, Seat::RearRight];

/// The corners, which are None where no zone is meant, and their probability. None for a zone that the skill lacks.
pub(super) fn of_request(
    context: Context,
    sentence: &Sentence,
    clause: &ReadClause,
    skill: &Skill,
    is_the_topic: bool,
    intent: &Intent,
) -> Option<(Option<Corners>, f32)> {
    let earlier = context.topic.and_then(|topic| topic.corners).filter(|_| is_the_topic);
    let named = named(context, sentence, clause, earlier);
    let turns_off = matches!(intent, Intent::Refrain | Intent::Change(Operation::Off | Operation::DownTo(_)));
    // "My tyres" are all four, and "have I left a window open" asks about every one.
    let speaker = if *intent == Intent::Read { Corners::ALL } else { context.speaker.into() };
    let reach = |corners: Option<Corners>| match corners {
        _ if !skill.zones.is_empty() => {
            Some(Corners::of(&skill.zones_for(corners.or(earlier), context.speaker, turns_off)))
        }
        Some(corners) if skill.rear.is_some() && corners.meets(Corners::REAR) => Some(corners),
        _ => None,
    };
    let sets = (0..clause.zones.len()).map(|set| corners_of(set, speaker));
    let weighed = sets.zip(&clause.zones).map(|(corners, probability)| {
        let is_named = named.is_some() && reach(corners) == reach(named);
        (if is_named { named } else { corners }, probability * if is_named { AGREEMENT } else { 1.0 })
    });
    let weighed: Vec<_> = weighed.collect();
    let (best, probability) =
        likeliest(weighed.iter().map(|&(corners, weight)| (Some(reach(corners)), weight)).collect())?;
    let (corners, _) =
        weighed.into_iter().filter(|&(corners, _)| reach(corners) == best).max_by(|a, b| a.1.total_cmp(&b.1))?;
    if skill.zones.is_empty() && best.is_none() {
        // "Me too" asks for another seat, which this skill does not have.
        let adds_a_seat = || clause.span_of(Mark::Zone).is_some() && sentence.cues().roles.has(Role::Too);
        if is_the_topic && skill.rear.is_none() && adds_a_seat() {
            return None;
        }
        let covered = skill.covers.map_or(Corners::DRIVER, |zone| zone.corners());
        let is_placed = corners.filter(|&corners| corners != Corners::ALL && Some(corners) == named);
        return is_placed.is_none_or(|corners| corners.meets(covered)).then_some((None, probability));
    }
    // Where the words name other seats, it is at most asked about.
    let is_disputed = named.is_some() && reach(named) != best;
    Some((corners.or(earlier), if is_disputed { probability.min(LIKELY) } else { probability }))
}

/// Takes the zones of each exception out of the nearest request that has them, looking back first.
pub(super) fn apply_exceptions(
    context: Context,
    sentence: &Sentence,
    reading: &Reading,
    proposals: &mut [Option<Proposal>],
) {
    for (at, clause) in reading.clauses.iter().enumerate() {
        if clause.is(&[ClauseKind::Except]) < LIKELY {
            continue;
        }
        proposals[at] = None;
        let sets = (0..clause.zones.len()).map(|set| corners_of(set, context.speaker.into()));
        let guessed = likeliest(sets.zip(clause.zones.iter().copied()).collect());
        // "Not mine, the passenger's" names two seats, and excepts one.
        let is_disputed = |named| clause.marked(Mark::Zone).count() > 1 && guessed.is_some_and(|(own, _)| own != named);
        let named = named(context, sentence, clause, None);
        let named = named.map(|named| (named, if is_disputed(named) { LIKELY } else { 1.0 }));
        let (excepted, probability) = named.or(guessed).unwrap_or((Corners::ALL, 0.0));
        let zones_of = |proposal: &Proposal| {
            context.catalog.skill(&proposal.request.skill).map_or(Corners::NONE, |skill| Corners::of(&skill.zones))
        };
        let (before, after) = proposals.split_at_mut(at);
        let mut near: Vec<_> =
            before.iter_mut().rev().chain(after).flatten().filter(|one| one.is_likely_meant()).collect();
        let first = near.iter().position(|proposal| zones_of(proposal).meets(excepted)).unwrap_or(0);
        let Some(nearest) = near.get(first).map(|proposal| proposal.request.clone()) else { continue };
        // One exception serves a whole list: 按摩跟通风都关了，左边那个留着.
        let is_in_its_list = |proposal: &Proposal| {
            let request = &proposal.request;
            (&request.intent, request.corners) == (&nearest.intent, nearest.corners)
                && (request.skill == nearest.skill
                    || (clause.span_of(Mark::Thing).is_none() && zones_of(proposal).meets(excepted)))
        };
        for proposal in near.iter_mut().skip(first).take_while(|proposal| is_in_its_list(proposal)) {
            let left = proposal.request.corners.unwrap_or(Corners::ALL).without(excepted);
            proposal.request.corners = Some(left);
            proposal.probabilities.push(("exception", if zones_of(proposal).meets(left) { probability } else { 0.0 }));
        }
    }
}

/// What the catalog's words make of the marked zones. None if they hold a word that it lacks.
fn named(context: Context, sentence: &Sentence, clause: &ReadClause, earlier: Option<Corners>) -> Option<Corners> {
    let zones = clause.marked(Mark::Zone).map(|zone| sentence.with_whole(Roles::ZONES, zone.bytes.clone()));
    let words: Vec<_> = zones.map(|bytes| &sentence.text()[bytes]).collect();
    let words = words.join(" & ");
    Sentence::new(context.catalog, &context.catalog.utterance(&words), context.speaker).corners(earlier)
}

fn corners_of(set: usize, speaker: Corners) -> Option<Corners> {
    let parts = SEATS.map(Corners::from).into_iter().chain([speaker]).enumerate();
    parts.filter(|(bit, _)| set >> bit & 1 == 1).map(|(_, corners)| corners).reduce(Corners::or)
}
