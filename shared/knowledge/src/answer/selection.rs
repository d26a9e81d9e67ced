//! Which parts of the manual an answer holds: the best passage, its warning, close rivals, and the rest of its section.

use glovebox_store::Passage;

use super::excerpt::{Excerpt, frame_chars, joined, step_number};
use super::verdict::{is_close, may_accompany};
use crate::search::{Candidate, Search};
use crate::text::{Query, forbids, is_warning};

/// The largest share of the length that a close rival, or a warning, takes from the best passage.
const MAX_SHARE: f32 = 0.42;
/// A shorter excerpt of a further passage would say nothing.
const MIN_EXCERPT_CHARS: usize = 50;
/// The length of the quote for a rival that is cited, but does not fit into the text.
const CITATION_CHARS: usize = 200;
/// A sentence that is this likely to be the answer is said beside the best.
const RUNNER_UP: f32 = 0.1;

pub(super) struct Selection<'a> {
    /// The first is the one that answers best.
    pub excerpts: Vec<Excerpt<'a>>,
    /// The excerpts, and the passages that are only cited. Best first.
    pub cited: Vec<Excerpt<'a>>,
    /// The sentences to say aloud. Best first, and never none.
    pub focus: Vec<Excerpt<'a>>,
    /// The passages around the first excerpt, in reading order.
    pub neighbours: &'a [Passage],
    /// Whether another passage forbids what the driver asks to do.
    pub is_forbidden_elsewhere: bool,
    /// Whether the section is being read in order, so that all the rest of it counts as steps.
    pub is_read_in_order: bool,
}

impl Selection<'_> {
    pub(super) fn goes_on_after(&self, part: &Excerpt) -> bool {
        let is_later = |other: &Passage| other.section == part.passage.section && other.number > part.passage.number;
        let has_more = part.is_cut_short() || self.neighbours.iter().any(is_later);
        self.is_read_in_order && has_more || part.has_steps_after(self.neighbours)
    }
}

/// `neighbours` are the passages around the search's best.
pub(super) fn answer<'a>(search: &'a Search, neighbours: &'a [Passage], max_chars: usize) -> Selection<'a> {
    let (query, best) = (&search.query, &search.candidates[0]);
    let passage = &best.passage;
    let mut rivals: Vec<_> = search.candidates.iter().skip(1).filter(|rival| may_accompany(best, rival)).collect();
    // Whoever asks for leave must not be told how, and miss the page that forbids it.
    let is_a_ban = |one: &Candidate| query.asks_permission && forbids(&one.passage.text[one.best_sentence(query)]);
    rivals.sort_by_key(|rival| !is_a_ban(rival));
    let is_forbidden_elsewhere = !is_a_ban(best) && rivals.first().is_some_and(|rival| is_a_ban(rival));
    let rival_elsewhere = rivals.iter().copied().find(|rival| rival.passage.page != passage.page);
    let pointer = |candidate| Excerpt::best(candidate, query, CITATION_CHARS);
    if let Some(mut selection) = whole_procedure(query, best, neighbours, max_chars) {
        for further in [best].into_iter().chain(rival_elsewhere) {
            let is_cited = selection.cited.iter().any(|cited| cited.passage.page == further.passage.page);
            selection.cited.extend(pointer(further).filter(|_| !is_cited));
        }
        return selection;
    }
    let excerpts = fill(query, best, (&rivals, is_forbidden_elsewhere), neighbours, max_chars);
    let mut cited = excerpts.clone();
    cited.extend(rival_elsewhere.and_then(pointer));
    let place = |page| search.candidates.iter().position(|found| found.passage.page == page);
    cited.sort_by_key(|excerpt| (place(excerpt.passage.page).unwrap_or(usize::MAX), excerpt.passage.page));
    let likely =
        best.focus(query).into_iter().enumerate().filter(|(place, (_, share))| *place == 0 || *share >= RUNNER_UP);
    let mut focus: Vec<_> = likely.map(|(_, (bytes, _))| Excerpt { passage, bytes }).collect();
    let in_the_section =
        rivals.iter().filter(|rival| rival.passage.section == passage.section && is_close(best, rival));
    focus.extend(in_the_section.map(|rival| Excerpt { passage: &rival.passage, bytes: rival.best_sentence(query) }));
    Selection { excerpts, cited, focus, neighbours, is_forbidden_elsewhere, is_read_in_order: false }
}

/// Fills the answer with the best passage, its warning, its neighbours and its rivals, as far as they fit.
fn fill<'a>(
    query: &Query,
    best: &'a Candidate,
    (rivals, is_forbidden_elsewhere): (&[&'a Candidate], bool),
    neighbours: &'a [Passage],
    max_chars: usize,
) -> Vec<Excerpt<'a>> {
    let passage = &best.passage;
    let neighbour = |number| neighbours.iter().find(|other| other.number == number && other.section == passage.section);
    let next = neighbour(passage.number + 1);
    let first_step = passage.text.lines().find_map(step_number).filter(|_| !passage.is_row);

    let ban = Excerpt { passage, bytes: best.best_sentence(query) }.ban_over(neighbours);
    let room = max_chars.saturating_sub(frame_chars(passage) + ban.as_ref().map_or(0, Excerpt::chars_as_an_addition));
    let share = (room as f32 * MAX_SHARE) as usize;
    let lead_within = |room| Excerpt::best(best, query, room);
    let mut lead = lead_within(room).unwrap_or_else(|| Excerpt::cut(passage, best.best_sentence(query).start, room));
    let must_be_shown = |rival: &&&Candidate| is_forbidden_elsewhere || is_close(best, rival);
    let rival = rivals.first().filter(must_be_shown);
    let rival = rival.and_then(|rival| Excerpt::best(rival, query, share));
    // A row is of no use in part.
    if let Some(rival) = rival.as_ref().filter(|_| !passage.is_row) {
        lead = lead_within(room.saturating_sub(rival.chars() + frame_chars(rival.passage))).unwrap_or(lead);
    }
    let mut draft = Draft { excerpts: vec![lead.clone()], max_chars };
    for needed in ban.into_iter().chain(rival) {
        draft.add(needed);
    }
    if let Some(warning) = lead.warning(next, share).filter(|_| !passage.is_row) {
        let taken = joined(&draft.excerpts).chars().count() - lead.chars();
        let shorter = lead_within(max_chars.saturating_sub(taken + warning.chars() + frame_chars(warning.passage)));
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
    let is_wanted = |rival: &&Candidate| is_close(best, rival) || !(passage.is_row || rival.passage.is_row);
    for (place, rival) in rivals.iter().copied().filter(is_wanted).take(2).enumerate() {
        if let Some(next) = continuation.filter(|_| place > 0) {
            draft.add_within(next, opening(next));
        }
        draft.add_within(&rival.passage, |room| Excerpt::best(rival, query, room));
    }
    if let Some(next) = continuation {
        draft.add_within(next, opening(next));
    }
    draft.excerpts
}

/// A question that names no more than a procedure is answered from its start, since no step may be skipped.
fn whole_procedure<'a>(
    query: &Query,
    best: &Candidate,
    neighbours: &'a [Passage],
    max_chars: usize,
) -> Option<Selection<'a>> {
    let passage = &best.passage;
    let start = neighbours.iter().position(|other| other.section == passage.section)?;
    let is_step = |line: &str| line.starts_with('•') || step_number(line).is_some();
    let first = start
        + neighbours[start..]
            .iter()
            .take_while(|other| other.number <= passage.number)
            .position(|other| other.text.lines().any(is_step))
            .unwrap_or(0);
    let before_focus = passage.text[..best.best_sentence(query).start].rsplit_once('\n').unwrap_or_default().0;
    let would_skip_steps = neighbours[first].number < passage.number || before_focus.lines().any(is_step);
    let is_whole = (start > 0 || neighbours[0].number == 0) && query.asks_only_how_to(passage.headings.last()?);
    if !(would_skip_steps && is_whole) || passage.is_row || best.answer.is_some() {
        return None;
    }
    let is_after_a_warning = first > start && neighbours[first - 1].text.lines().any(is_warning);
    rest(neighbours, (first - usize::from(is_after_a_warning), 0), max_chars)
}

/// What is left of a section after `offset` bytes of the passage at `place`, as far as there is room.
pub(super) fn rest(neighbours: &[Passage], (place, offset): (usize, usize), max_chars: usize) -> Option<Selection<'_>> {
    let passages = &neighbours[place..];
    let section = passages.iter().take_while(|passage| passage.section == passages[0].section);
    let starts = std::iter::once(offset).chain(std::iter::repeat(0));
    let has_text = |(passage, from): &(&Passage, usize)| {
        passage.text.get(*from..).is_some_and(|rest| rest.contains(char::is_alphanumeric))
    };
    let mut parts = section.zip(starts).filter(has_text);
    let (passage, from) = parts.next()?;
    let next = Excerpt { passage, bytes: from..passage.text.len() }.sentences().next()?;
    let ban = next.ban_over(neighbours);
    let room = max_chars.saturating_sub(frame_chars(passage) + ban.as_ref().map_or(0, Excerpt::chars_as_an_addition));
    let first = Excerpt::opening(passage, from..passage.text.len(), room);
    let first = first.unwrap_or_else(|| Excerpt::cut(passage, from, room));
    let focus = vec![first.sentences().next()?];
    let mut draft = Draft { excerpts: vec![first], max_chars };
    if let Some(ban) = ban {
        draft.add(ban);
    }
    for (passage, _) in parts {
        if draft
            .excerpts
            .iter()
            .max_by_key(|own| (own.passage.number, own.bytes.end))
            .is_some_and(Excerpt::is_cut_short)
        {
            break;
        }
        if !draft.add_within(passage, |room| Excerpt::opening(passage, 0..passage.text.len(), room)) {
            break;
        }
    }
    Some(Selection {
        cited: draft.excerpts.clone(),
        excerpts: draft.excerpts,
        focus,
        neighbours,
        is_forbidden_elsewhere: false,
        is_read_in_order: true,
    })
}

struct Draft<'a> {
    excerpts: Vec<Excerpt<'a>>,
    max_chars: usize,
}

impl<'a> Draft<'a> {
    /// Adds the excerpt if it fits and overlaps no other. Returns whether it did.
    fn add(&mut self, excerpt: Excerpt<'a>) -> bool {
        if self.excerpts.iter().any(|own| own.overlaps(&excerpt)) {
            return false;
        }
        self.excerpts.push(excerpt);
        let fits = joined(&self.excerpts).chars().count() <= self.max_chars;
        self.excerpts.truncate(self.excerpts.len() - usize::from(!fits));
        fits
    }

    /// Adds what `choose` takes of a further passage in the room that is left. Returns whether it did.
    fn add_within(&mut self, passage: &Passage, choose: impl Fn(usize) -> Option<Excerpt<'a>>) -> bool {
        let is_headed = self.excerpts.iter().any(|own| own.passage.section == passage.section);
        let frame = if is_headed { frame_chars(&Passage::default()) } else { frame_chars(passage) };
        let room = self.max_chars.saturating_sub(joined(&self.excerpts).chars().count() + frame);
        let excerpt = choose(room).filter(|excerpt| room >= MIN_EXCERPT_CHARS || !excerpt.is_cut_short());
        excerpt.is_some_and(|excerpt| self.add(excerpt))
    }
}
