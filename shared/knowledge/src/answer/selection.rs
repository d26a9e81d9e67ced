//! Which parts of the manual an answer holds: the best passage, its warning, close rivals, and the rest of its section.

use glovebox_store::Passage;

use super::excerpt::{Excerpt, frame_chars, joined, step_number};
use super::verdict::{is_close, may_accompany};
use crate::search::{Candidate, Search};
use crate::text::{Query, forbids, is_warning};
use crate::topics::{KNOWN_TOPIC, TopicKind};

/// The largest share of the length that a close rival, or a warning, takes from the best passage.
const MAX_SHARE: f32 = 0.42;
/// A shorter excerpt of a further passage would say nothing.
const MIN_EXCERPT_CHARS: usize = 50;
/// The length of the quote for a rival that is cited, but does not fit into the text.
const CITATION_CHARS: usize = 200;
/// A sentence that is this likely to be the answer is said beside the best.
const RUNNER_UP: f32 = 0.1;
/// A risky procedure is read from this many passages before the best, which may hold its precautions.
const LEAD_UP: u32 = 1;

pub(super) struct Selection<'a> {
    /// The first is the one that answers best.
    pub excerpts: Vec<Excerpt<'a>>,
    /// The excerpts, and the passages that are only cited. Best first.
    pub cited: Vec<Excerpt<'a>>,
    /// The sentences to say aloud. Best first, and never none.
    pub focus: Vec<Excerpt<'a>>,
    /// The passages around the first excerpt, in reading order.
    pub neighbours: &'a [Passage],
    /// Whether another passage forbids what the driver asks to do, or warns under the table that answers.
    pub has_a_warning_elsewhere: bool,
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
    let in_order =
        whole_procedure(query, best, neighbours, max_chars).or_else(|| risky_procedure(search, neighbours, max_chars));
    if let Some(mut selection) = in_order {
        for further in [best].into_iter().chain(rival_elsewhere) {
            let is_cited = selection.cited.iter().any(|cited| cited.passage.page == further.passage.page);
            selection.cited.extend(pointer(further).filter(|_| !is_cited));
        }
        return selection;
    }
    let mut draft = fill(query, best, (&rivals, is_forbidden_elsewhere), neighbours, max_chars);
    let warning = warning_under_the_table(passage, neighbours, max_chars);
    let has_a_warning_elsewhere = is_forbidden_elsewhere | warning.is_some_and(|warning| draft.add(warning));
    let excerpts = draft.excerpts;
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
    Selection { excerpts, cited, focus, neighbours, has_a_warning_elsewhere, is_read_in_order: false }
}

fn warning_under_the_table<'a>(row: &Passage, neighbours: &'a [Passage], max_chars: usize) -> Option<Excerpt<'a>> {
    let mut later = neighbours.iter().filter(|other| other.section == row.section && other.number > row.number);
    let under = later.find(|other| !other.is_row).filter(|under| row.is_row && is_warning(&under.text))?;
    Excerpt::opening(under, 0..under.text.len(), (max_chars as f32 * MAX_SHARE) as usize)
}

/// The room that the passage has beside the ban over it, which is never left out.
fn room_beside(ban: Option<&Excerpt>, passage: &Passage, max_chars: usize) -> usize {
    let room = max_chars.saturating_sub(frame_chars(passage));
    ban.map_or(room, |ban| room.saturating_sub(ban.chars_as_an_addition()).max(MIN_EXCERPT_CHARS))
}

/// Fills the answer with the best passage, its warning, its neighbours and its rivals, as far as they fit.
fn fill<'a>(
    query: &Query,
    best: &'a Candidate,
    (rivals, is_forbidden_elsewhere): (&[&'a Candidate], bool),
    neighbours: &'a [Passage],
    max_chars: usize,
) -> Draft<'a> {
    let passage = &best.passage;
    let neighbour = |number| neighbours.iter().find(|other| other.number == number && other.section == passage.section);
    let next = neighbour(passage.number + 1);
    let first_step = passage.text.lines().find_map(step_number).filter(|_| !passage.is_row);

    let ban = Excerpt { passage, bytes: best.best_sentence(query) }.ban_over(neighbours);
    let room = room_beside(ban.as_ref(), passage, max_chars);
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
    let mut draft = Draft::of(lead.clone(), ban, max_chars);
    if let Some(rival) = rival {
        draft.add(rival);
    }
    let beside_the_answer = room.saturating_sub(passage.text[best.best_sentence(query)].chars().count());
    if let Some(warning) =
        lead.warning(next, share).or_else(|| lead.warning(next, beside_the_answer)).filter(|_| !passage.is_row)
    {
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
    draft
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

/// Where a skipped step could hurt someone, the section is read in order, since its steps may have no numbers.
fn risky_procedure<'a>(search: &Search, neighbours: &'a [Passage], max_chars: usize) -> Option<Selection<'a>> {
    let (topic, best) = (search.topic_at(KNOWN_TOPIC)?.topic, &search.candidates[0]);
    let is_risky = topic.safety && topic.kind == TopicKind::Procedure;
    if !(is_risky && search.query.asks_how) || best.passage.is_row || best.answer.is_some() {
        return None;
    }
    let is_near =
        |other: &Passage| other.section == best.passage.section && other.number + LEAD_UP >= best.passage.number;
    rest(neighbours, (neighbours.iter().position(is_near)?, 0), max_chars)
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
    let room = room_beside(ban.as_ref(), passage, max_chars);
    let first = Excerpt::opening(passage, from..passage.text.len(), room);
    let first = first.unwrap_or_else(|| Excerpt::cut(passage, from, room));
    let focus = vec![first.sentences().next()?];
    let mut draft = Draft::of(first, ban, max_chars);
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
        has_a_warning_elsewhere: false,
        is_read_in_order: true,
    })
}

struct Draft<'a> {
    excerpts: Vec<Excerpt<'a>>,
    max_chars: usize,
}

impl<'a> Draft<'a> {
    fn of(lead: Excerpt<'a>, ban: Option<Excerpt<'a>>, max_chars: usize) -> Self {
        let ban = ban.filter(|ban| !ban.overlaps(&lead));
        Self { excerpts: [lead].into_iter().chain(ban).collect(), max_chars }
    }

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
