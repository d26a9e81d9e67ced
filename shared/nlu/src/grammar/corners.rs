//! Which part of the car a clause speaks of: "rear left", 主副驾, "all but mine".

use glovebox_catalog::{Corners, Role, Roles, Seat};

/// Reads the roles of a clause's words, in order. None if they name no zone.
///
/// `earlier` is the zone of the request that the clause leans on: after the back windows, "the left one" is in the back.
pub(super) fn read(words: &[Roles], speaker: Seat, is_chinese: bool, earlier: Option<Corners>) -> Option<Corners> {
    let zones = words.iter().fold(Roles::NONE, |all, word| all | word.only(Roles::ZONES));
    if earlier.is_some_and(|row| !row.meets(Corners::FRONT))
        && [Role::Left, Role::Right].map(Roles::from).contains(&zones)
    {
        return Some(of_phrase(zones | Role::Rear));
    }
    let Some(at) = words.iter().position(|word| word.has(Role::Except)) else {
        return named(words, speaker, is_chinese);
    };
    // The exception is the first zone after the word, in "all but the driver's" as in 除了主驾都打开.
    let rest = &words[at + 1..];
    let is_part_of_it =
        |word: &&Roles| word.has(Roles::ZONES.without(Role::All) | Roles::IDLE | Role::With | Role::And);
    let excepted = named(&rest[..rest.iter().take_while(is_part_of_it).count()], speaker, is_chinese);
    let whole = named(&words[..at], speaker, is_chinese).unwrap_or(Corners::ALL);
    Some(excepted.map_or(Corners::NONE, |excepted| whole.without(excepted)))
}

fn named(words: &[Roles], speaker: Seat, is_chinese: bool) -> Option<Corners> {
    use Role::*;
    let (rows, sides) = (Front | Rear, Left | Right | Driver | Passenger);
    let all = words.iter().fold(Roles::NONE, |all, &word| all | word);
    let mut corners = Corners::NONE;
    let (mut phrase, mut last) = (Roles::NONE, Roles::NONE);
    for &word in words.iter().filter(|word| !word.has(Roles::IDLE | MaybeOn) || word.has(Roles::ZONES)) {
        let zone = word.only(rows | sides);
        // A row and a side make one phrase, whatever their order; 左前右后 is two.
        // But 左侧前后 is one.
        let adds_a_row = zone.has(rows) && last.has(rows) && phrase.has(Left | Right) && !phrase.has(zone);
        let is_full = phrase.has(rows) && phrase.has(sides.without(Passenger)) && !adds_a_row;
        let is_another_seat = is_chinese && phrase.has(Driver | Passenger) && zone.has(Rear);
        if zone == Roles::NONE || (is_full && !zone.has(Passenger)) || (is_full && is_chinese) || is_another_seat {
            corners = corners.or(of_phrase(std::mem::take(&mut phrase) | all.only(All)));
        }
        (phrase, last) = (phrase | zone, zone);
    }
    corners = corners.or(of_phrase(phrase | all.only(All)));

    let is_mine_too = all.has(Speaker) && all.has(And | With);
    match corners {
        Corners::NONE if all.has(All) => Some(Corners::ALL),
        Corners::NONE => all.has(Speaker).then(|| speaker.into()),
        _ => Some(if is_mine_too { corners.or(speaker.into()) } else { corners }),
    }
}

fn of_phrase(phrase: Roles) -> Corners {
    use Role::*;
    let union = |phrase: Roles, parts: [(Roles, Corners); 2]| {
        parts.into_iter().filter(|(roles, _)| phrase.has(*roles)).fold(Corners::NONE, |all, (_, part)| all.or(part))
    };
    let row = union(phrase, [(Front.into(), Corners::FRONT), (Rear.into(), Corners::REAR)]);
    // "The passenger in the back" is a person, not a side.
    let phrase_side = if phrase.has(Rear) && !phrase.has(Driver) { phrase.without(Passenger) } else { phrase };
    let side = union(phrase_side, [(Left | Driver, Corners::LEFT), (Right | Passenger, Corners::RIGHT)]);
    match (row, side) {
        (row, Corners::NONE) => row,
        (Corners::NONE, side) if phrase.has(All) && !phrase.has(Driver | Passenger) => side,
        (Corners::NONE, side) => side.and(Corners::FRONT),
        (row, side) => row.and(side),
    }
}
