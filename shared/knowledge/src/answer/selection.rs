//! Which parts of the manual an answer holds: the best passage, its warning, close rivals, and the rest of its section.

use glovebox_store::Passage;

use super::abstain;
use super::excerpt::{Excerpt, frame_chars, joined};
use crate::search::{Candidate, Search};
use crate::text::Query;

/// A passage this close behind the best in relevance is nearly as likely to be the right one, and shares the room.
const CLOSE_GAP: f32 = 3.0;
/// A passage further behind than this is seldom the right one.
const RIVAL_GAP: f32 = 5.0;
/// The largest share of the length that a close rival, or a warning, takes from the best passage.
const MAX_SHARE: f32 = 0.45;
/// A shorter excerpt of a further passage would say nothing.
const MIN_EXCERPT_CHARS: usize = 50;
/// The length of the quote for a rival that is cited, but does not fit into the text.
const CITATION_CHARS: usize = 200;

pub(super) struct Selection<'a> {
    /// The first is the one that answers best.
    pub excerpts: Vec<Excerpt<'a>>,
    /// The excerpts, and the passages that are only cited. Best first.
    pub cited: Vec<Excerpt<'a>>,
}

/// `neighbours` are the passages around the best.
pub(super) fn answer<'a>(
    search: &'a Search,
    best: &'a Candidate,
    neighbours: &'a [Passage],
    max_chars: usize,
) -> Selection<'a> {
    let query = &search.query;
    let passage = &best.passage;
    // Two manuals may be of two cars, so one answer never mixes them.
    let is_rival = |other: &&Candidate| {
        other.passage.revision == passage.revision
            && best.relevance - other.relevance <= RIVAL_GAP
            && abstain::may_accompany(search, other)
    };
    let rivals: Vec<_> = search.candidates.iter().skip(1).filter(is_rival).collect();
    let rival_elsewhere = rivals.iter().find(|rival| rival.passage.page != passage.page).map(|rival| &rival.passage);
    let pointer = |passage| Excerpt::best(passage, query, CITATION_CHARS);
    if let Some(mut selection) = whole_procedure(query, passage, neighbours, max_chars) {
        for further in [passage].into_iter().chain(rival_elsewhere) {
            let is_cited = selection.cited.iter().any(|cited| cited.passage.page == further.page);
            selection.cited.extend(pointer(further).filter(|_| !is_cited));
        }
        return selection;
    }
    let excerpts = fill(query, best, &rivals, neighbours, max_chars);
    let mut cited = excerpts.clone();
    cited.extend(rival_elsewhere.and_then(pointer));
    let place = |page| search.candidates.iter().position(|found| found.passage.page == page);
    cited.sort_by_key(|excerpt| (place(excerpt.passage.page).unwrap_or(usize::MAX), excerpt.passage.page));
    Selection { excerpts, cited }
}

/// Fills the answer with the best passage, its warning, its neighbours and its rivals, as far as they fit.
fn fill<'a>(
    query: &Query,
    best: &'a Candidate,
    rivals: &[&'a Candidate],
    neighbours: &'a [Passage],
    max_chars: usize,
) -> Vec<Excerpt<'a>> {
    let passage = &best.passage;
    let is_close = |rival: &&Candidate| best.relevance - rival.relevance <= CLOSE_GAP;
    let neighbour = |number| neighbours.iter().find(|other| other.number == number && other.section == passage.section);
    let next = neighbour(passage.number + 1);
    let first_step = passage.text.lines().find_map(step_number).filter(|_| !passage.is_row);

    let room = max_chars.saturating_sub(frame_chars(passage));
    let share = (room as f32 * MAX_SHARE) as usize;
    let lead_within = |room| Excerpt::best(passage, query, room);
    let mut lead = lead_within(room).unwrap_or_else(|| Excerpt::cut(passage, 0, room));
    // Steps and a row are of no use in part.
    let rival = rivals.first().copied().filter(is_close).filter(|_| first_step.is_none() && !passage.is_row);
    if let Some(rival) = rival.and_then(|rival| Excerpt::best(&rival.passage, query, share)) {
        lead = lead_within(room.saturating_sub(rival.chars() + frame_chars(rival.passage))).unwrap_or(lead);
    }
    let mut draft = Draft { excerpts: vec![lead.clone()], max_chars };
    if let Some(warning) = lead.warning(next, share).filter(|_| !passage.is_row) {
        let shorter = lead_within(room.saturating_sub(warning.chars() + 2 * frame_chars(warning.passage)));
        if !draft.add(warning.clone()) {
            draft.excerpts[0] = shorter.unwrap_or(lead);
            draft.add(warning);
        }
    }
    if let Some(before) = neighbour(passage.number.wrapping_sub(1)).filter(|_| first_step.is_some_and(|step| step > 1))
    {
        draft.add(Excerpt { passage: before, bytes: 0..before.text.len() });
    }
    let continuation = next.filter(|next| !draft.excerpts[0].is_cut_short() && !passage.is_row && !next.is_row);
    // A lead-in is nothing without what it leads to, and neither are some steps without the rest.
    let needs_next = first_step.is_some() || passage.text.ends_with([':', '：']);
    let opening = |next: &'a Passage| move |room| Excerpt::opening(next, 0..next.text.len(), room);
    if let Some(next) = continuation.filter(|_| needs_next) {
        draft.add_within(next, opening(next));
    }
    // A row that only resembles the right one would give a wrong figure.
    let is_wanted = |rival: &&Candidate| is_close(rival) || !(passage.is_row || rival.passage.is_row);
    for (place, rival) in rivals.iter().copied().filter(is_wanted).take(2).enumerate() {
        if let Some(next) = continuation.filter(|_| place > 0 || !is_close(&rival)) {
            draft.add_within(next, opening(next));
        }
        draft.add_within(&rival.passage, |room| Excerpt::best(&rival.passage, query, room));
    }
    if let Some(next) = continuation {
        draft.add_within(next, opening(next));
    }
    draft.excerpts
}

/// A question that names no more than a procedure is answered from its start, since no step may be skipped.
fn whole_procedure<'a>(
    query: &Query,
    best: &Passage,
    neighbours: &'a [Passage],
    max_chars: usize,
) -> Option<Selection<'a>> {
    let start = neighbours.iter().position(|other| other.section == best.section)?;
    let mut earlier = neighbours[start..].iter().take_while(|other| other.number < best.number);
    let is_step = |line: &str| line.starts_with('•') || step_number(line).is_some();
    let would_skip_steps = earlier.any(|other| other.text.lines().any(is_step));
    let is_whole = (start > 0 || neighbours[0].number == 0) && query.asks_only_how_to(best.headings.last()?);
    rest(&neighbours[start..], 0, max_chars).filter(|_| would_skip_steps && is_whole && !best.is_row)
}

/// What is left of the first passage's section after `offset` bytes of it, as far as there is room.
pub(super) fn rest(passages: &[Passage], offset: usize, max_chars: usize) -> Option<Selection<'_>> {
    let section = passages.iter().take_while(|passage| passage.section == passages[0].section);
    let starts = std::iter::once(offset).chain(std::iter::repeat(0));
    let has_text =
        |(passage, from): &(&Passage, usize)| passage.text.get(*from..).is_some_and(|rest| !rest.trim().is_empty());
    let mut parts = section.zip(starts).filter(has_text);
    let (passage, from) = parts.next()?;
    let room = max_chars.saturating_sub(frame_chars(passage));
    let first = Excerpt::opening(passage, from..passage.text.len(), room);
    let mut draft = Draft { excerpts: vec![first.unwrap_or_else(|| Excerpt::cut(passage, from, room))], max_chars };
    for (passage, _) in parts {
        let whole = Excerpt { passage, bytes: 0..passage.text.len() };
        if draft.excerpts[0].is_cut_short() || !draft.add(whole) {
            break;
        }
    }
    Some(Selection { cited: draft.excerpts.clone(), excerpts: draft.excerpts })
}

fn step_number(line: &str) -> Option<u8> {
    let (number, rest) = line.split_once(['.', ')', '、'])?;
    number.parse().ok().filter(|_| !rest.starts_with(char::is_numeric))
}

struct Draft<'a> {
    excerpts: Vec<Excerpt<'a>>,
    max_chars: usize,
}

impl<'a> Draft<'a> {
    /// Adds the excerpt if it fits and overlaps no other. Returns whether it did.
    fn add(&mut self, excerpt: Excerpt<'a>) -> bool {
        let overlaps = |own: &Excerpt| {
            own.passage.number == excerpt.passage.number
                && own.bytes.start < excerpt.bytes.end
                && excerpt.bytes.start < own.bytes.end
        };
        if self.excerpts.iter().any(overlaps) {
            return false;
        }
        self.excerpts.push(excerpt);
        let fits = joined(&self.excerpts).chars().count() <= self.max_chars;
        self.excerpts.truncate(self.excerpts.len() - usize::from(!fits));
        fits
    }

    /// Adds what `choose` takes of a further passage in the room that is left.
    fn add_within(&mut self, passage: &Passage, choose: impl Fn(usize) -> Option<Excerpt<'a>>) {
        let is_headed = self.excerpts.iter().any(|own| own.passage.section == passage.section);
        let frame = if is_headed { frame_chars(&Passage::default()) } else { frame_chars(passage) };
        let room = self.max_chars.saturating_sub(joined(&self.excerpts).chars().count() + frame);
        if let Some(excerpt) = choose(room).filter(|excerpt| room >= MIN_EXCERPT_CHARS || !excerpt.is_cut_short()) {
            self.add(excerpt);
        }
    }
}
