//! Lets the later words of a sentence take back or explain the earlier ones.

use glovebox_catalog::{Catalog, Corners, Kind};

use super::Piece;
use crate::{Intent, Operation, Request, Talk, resolve};

pub(crate) fn revise(catalog: &Catalog, pieces: Vec<Piece>) -> Vec<Piece> {
    let mut kept = Vec::new();
    for mut piece in pieces {
        match &mut piece {
            Piece::Talk(Talk::Retract) => kept.clear(),
            Piece::Request(request) => make_way(catalog, &mut kept, request),
            // "Call Dave, no, Steve" must not call Dave. Any other guess is too weak to displace a request.
            Piece::Guessed(guess) if guess.corrects || guess.holds_a_name => make_way(catalog, &mut kept, guess),
            _ => {}
        }
        kept.push(piece);
    }
    drop_reasons(catalog, &mut kept);
    let spread = |piece: Piece| match &piece {
        Piece::Request(request) => resolve::spread(catalog, request).into_iter().map(Piece::Request).collect(),
        _ => vec![piece],
    };
    kept.into_iter().flat_map(spread).collect()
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
