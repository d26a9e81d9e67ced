//! Lets the later words of a sentence take back or explain the earlier ones.

use glovebox_catalog::{Catalog, Corners, Kind};

use super::Piece;
use crate::{Intent, Operation, Request, Talk};

pub(crate) fn revise(catalog: &Catalog, pieces: Vec<Piece>) -> Vec<Piece> {
    let mut kept = Vec::new();
    for mut piece in pieces {
        match &mut piece {
            Piece::Talk(Talk::Retract) => kept.clear(),
            Piece::Request(request) => make_way(catalog, &mut kept, request),
            _ => {}
        }
        kept.push(piece);
    }
    drop_reasons(catalog, &mut kept);
    kept.into_iter().flat_map(|piece| by_row(catalog, piece)).flatten().collect()
}

/// Gives what is said of the rear to the rear's own skill, where there is one.
fn by_row(catalog: &Catalog, piece: Piece) -> [Option<Piece>; 2] {
    let Piece::Request(request @ Request { corners: Some(corners), .. }) = &piece else { return [Some(piece), None] };
    let Some(rear) = catalog.skill(&request.skill).and_then(|skill| skill.rear.as_ref()) else {
        return [Some(piece), None];
    };
    // "All" is what the car has, so it is kept: the planner then does not say that the rear's is lacking.
    let front = Request { corners: None, ..request.clone() };
    let rear =
        Request { skill: rear.clone(), corners: Some(*corners).filter(|&all| all == Corners::ALL), ..front.clone() };
    [Some(Piece::Request(rear)), corners.meets(Corners::FRONT).then_some(Piece::Request(front))]
}

fn make_way(catalog: &Catalog, kept: &mut Vec<Piece>, later: &mut Request) {
    let Some(skill) = catalog.skill(&later.skill) else { return };
    if later.corrects && kept.pop_if(|last| matches!(last, Piece::Request(_) | Piece::Guessed(_))).is_some() {
        later.corrects = false;
    }
    if let (Some(Piece::Request(earlier)), Some(other)) = (kept.last_mut(), &skill.words.earlier_is)
        && earlier.skill == later.skill
        && earlier.intent != later.intent
        && earlier.holds_a_name
        && later.holds_a_name
    {
        earlier.skill.clone_from(other);
    }
    // "Cooler, a bit cooler" and 打开座椅加热，调到三档 each ask for one thing.
    let is_replaced = |earlier: &Request| {
        let adds_to_it = matches!(skill.kind, Kind::List)
            || (matches!(later.intent, Intent::Change(Operation::By(_))) && earlier.intent != later.intent);
        let is_same_kind = (earlier.intent == Intent::Read) == (later.intent == Intent::Read);
        earlier.skill == later.skill && earlier.corners == later.corners && is_same_kind && !adds_to_it
    };
    kept.retain(|earlier| !matches!(earlier, Piece::Request(earlier) if is_replaced(earlier)));
}

/// A complaint beside a related request or a question is only its reason: "It's hot, open the window."
fn drop_reasons(catalog: &Catalog, pieces: &mut Vec<Piece>) {
    let group = |request: &Request| catalog.skill(&request.skill).map(|skill| skill.group);
    let explains = |need: &Request, piece: &Piece| match piece {
        Piece::Request(request) => !request.is_need && request.intent != Intent::Read && group(request) == group(need),
        Piece::Unread(unread) => unread.is_request || unread.is_question,
        _ => false,
    };
    let all = pieces.clone();
    // "The kids in the back are cold, turn the heat up."
    for (before, piece) in all.iter().zip(&mut pieces[1.min(all.len())..]) {
        if let (Piece::Request(need), Piece::Request(request)) = (before, piece)
            && let (true, Some(corners), None) = (need.is_need, need.corners, request.corners)
            && catalog.skill(&request.skill).is_some_and(|skill| corners.meets(Corners::of(&skill.zones)))
            && !request.is_need
            && corners != Corners::DRIVER
        {
            request.corners = Some(corners);
        }
    }
    pieces.retain(
        |piece| !matches!(piece, Piece::Request(need) if need.is_need && all.iter().any(|other| explains(need, other))),
    );
}
