//! Which of several close passages leads the answer, where that is not the likeliest.

use std::ops::Range;

use glovebox_text::sentences;

use super::verdict::is_close;
use crate::search::{Candidate, Search};
use crate::text::{Query, forbids, terms};
use crate::topics::{KNOWN_TOPIC, TopicKind};

/// A ban leads if it has at least this much of the question, measured by what the likeliest sentence has.
const MIN_BAN_MATCH: f32 = 0.7;

/// Moves the leading passage to the front.
pub(super) fn choose(search: &mut Search) {
    let is_on_a_ban = search.topic_at(KNOWN_TOPIC).is_some_and(|guess| guess.topic.kind == TopicKind::Prohibition);
    let Search { query, candidates, .. } = search;
    let best = &candidates[0];
    let close = || candidates.iter().enumerate().filter(|(_, found)| is_close(best, found));
    let likeliest = &best.passage.text[best.best_sentence(query)];
    let mut place = 0;
    if is_on_a_ban && !forbids(likeliest) {
        // Whoever asks about what may be forbidden hears the ban first, and how it is done after.
        let bans = close().filter_map(|(place, found)| Some((place, ban_in(found, query)?)));
        let least = MIN_BAN_MATCH * matched(likeliest, query);
        let Some((own, (bytes, _))) = bans.into_iter().find(|(_, (_, matched))| *matched > least) else { return };
        candidates[own].answer = Some(bytes);
        place = own;
    } else if query.asks_how && !best.passage.is_row {
        // The parts of one procedure are about as likely as each other, and it is told from the earliest.
        let parts = close().filter(|(_, found)| found.passage.section == best.passage.section);
        place = parts.min_by_key(|(_, found)| found.passage.number).map_or(0, |(place, _)| place);
    }
    candidates[..=place].rotate_right(1);
}

/// The sentence that forbids something and has most of the question, and how much.
fn ban_in(candidate: &Candidate, query: &Query) -> Option<(Range<usize>, f32)> {
    let text = &candidate.passage.text;
    let bans = sentences(text).into_iter().rev().filter(|bytes| forbids(&text[bytes.clone()]));
    bans.map(|bytes| (bytes.clone(), matched(&text[bytes], query))).max_by(|a, b| a.1.total_cmp(&b.1))
}

fn matched(sentence: &str, query: &Query) -> f32 {
    query.share_in(&terms(sentence).into())
}
