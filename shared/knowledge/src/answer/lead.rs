//! Which of several close passages leads the answer, where that is not the likeliest.

use std::ops::Range;

use glovebox_text::sentences;

use super::verdict::is_close;
use crate::search::{Candidate, Search};
use crate::text::{Query, forbids, terms};
use crate::topics::{KNOWN_TOPIC, TopicKind};

/// Where leave is asked, a ban leads if it has at least this much of the question, measured by what the likeliest sentence has.
const MIN_BAN_MATCH: f32 = 0.7;

/// Moves the leading passage to the front.
pub(super) fn choose(search: &mut Search) {
    let is_on_a_ban = search.topic_at(KNOWN_TOPIC).is_some_and(|guess| guess.topic.kind == TopicKind::Prohibition);
    let Search { query, candidates, topic, .. } = search;
    let best = &candidates[0];
    let close = || candidates.iter().enumerate().filter(|(_, found)| is_close(best, found));
    let likeliest = &best.passage.text[best.best_sentence(query)];
    let mut place = 0;
    if is_on_a_ban && !forbids(likeliest) {
        // Whoever asks about what may be forbidden hears the ban first, and how it is done after.
        let bans = close().filter_map(|(place, found)| Some((place, ban_in(found, query)?)));
        let least = matched(likeliest, query) * if query.asks_permission { MIN_BAN_MATCH } else { 1.0 };
        let Some((own, (bytes, _))) = bans.into_iter().find(|(_, (_, matched))| *matched > least) else { return };
        candidates[own].answer = Some(bytes);
        place = own;
    } else if query.topic_measure.is_some() {
        // Whoever asks for a figure hears it first, and not what else is said on the matter.
        let gives_it =
            |found: &Candidate| query.has_its_figure(&found.passage.text[found.best_sentence(query)]) == Some(true);
        let is_on_it = |found: &Candidate| topic.as_ref().is_some_and(|topic| topic.is_named_in(&found.terms));
        place = close()
            .take(2)
            .find(|&(place, found)| gives_it(found) && (place == 0 || is_on_it(found)))
            .map_or(0, |(place, _)| place);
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
