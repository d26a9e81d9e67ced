//! Finds the errands that a sentence asks for: as a whole, or beside plain commands.

use std::ops::Range;

use glovebox_catalog::{Arguments, Catalog, Errand, Follows, Role, Roles, Seat, ToolCall};
use glovebox_text::Utterance;

use crate::grammar::{self, Cues, Piece, Sentence};
use crate::{Context, ErrandRequest, Intent, Interpretation, Meaning, Need, Talk, content, reading};

/// How many pauses and "and"s of a sentence are tried as the border between an errand and commands.
const MAX_BORDERS: usize = 6;
const MAX_TAIL_UNITS: usize = 16;

pub(crate) struct ErrandMatch<'a> {
    pub errand: &'a Errand,
    arguments: Arguments,
    /// The errand's own bytes of the sentence.
    span: Range<usize>,
    /// The bytes on either side of the errand, for the grammar to read. They may be empty.
    before: Range<usize>,
    after: Range<usize>,
}

impl ErrandMatch<'_> {
    /// The call whose acceptance by the handler would account for every word of `text`.
    pub(crate) fn exact_call(&self, text: &str) -> Option<ToolCall> {
        let is_exact = self.errand.is_exact && self.errand.is_available && self.span.len() == text.len();
        is_exact.then(|| self.errand.call(self.arguments.clone()))
    }

    /// None if the conversation or the errand's handler rules it out.
    pub(crate) fn interpretation(&self, context: Context, text: &str) -> Option<Interpretation> {
        let Self { errand, .. } = self;
        let kept = context.kept.filter(|kept| kept.topic == errand.topic);
        let may_follow =
            errand.follows.is_none_or(|follows| kept.is_some_and(|kept| follows == Follows::Topic || kept.is_fresh));
        let call = errand.call(self.arguments.clone());
        let is_claimed = match (errand.is_doubtful, errand.is_available) {
            (false, _) => Some(true),
            (true, false) => Some(false),
            (true, true) => context.evidence.is_claimed(&call),
        };
        if !may_follow || is_claimed == Some(false) {
            return None;
        }
        let mut need = is_claimed.is_none().then(|| Need::Claims(vec![call.clone()], context.language));
        let [before, after] = [&self.before, &self.after].map(|bytes| {
            let utterance = context.catalog.utterance(&text[Some(bytes.clone()).filter(|bytes| !bytes.is_empty())?]);
            let sentence = Sentence::new(context.catalog, &utterance, context.speaker);
            let settled =
                reading::settle(Context { topic: None, expected: None, ..context }, &sentence, &sentence.analyse(None));
            need = need.take().or(settled.need);
            let is_only_talk = matches!(settled.pieces[..], [Piece::Talk(Talk::Aside | Talk::Remark)]);
            (!is_only_talk).then(|| Box::new(content::meaning(&sentence, &settled.pieces)))
        });
        let request = ErrandRequest { call, is_available: errand.is_available, before, after };
        Some(Interpretation { need, ..Interpretation::new(Meaning::Errand(request), self.span.clone()) })
    }
}

/// Likeliest first.
pub(crate) fn find<'a>(catalog: &'a Catalog, utterance: &Utterance, seat: Seat) -> Vec<ErrandMatch<'a>> {
    let text = utterance.text();
    let in_part = |span: Range<usize>| {
        let found = whole(catalog, &catalog.utterance(&text[span.clone()]), seat).into_iter();
        let found = found.filter(|ErrandMatch { errand, .. }| {
            errand.follows.is_none() && !(errand.is_a_last_resort && errand.yields)
        });
        found.map(|found| ErrandMatch { span: span.clone(), ..found }).collect::<Vec<_>>()
    };
    let mut likeliest = Vec::new();
    let mut others = whole(catalog, utterance, seat);
    for border in borders(catalog, utterance) {
        let tail = border.end..text.len();
        let first = in_part(0..border.start);
        let is_sure = first.iter().any(|found| !found.errand.is_doubtful);
        // What follows an errand may be part of its free text, so the whole sentence goes first.
        if !first.is_empty() && are_commands(&grammar::parse(catalog, &text[tail.clone()], seat)) {
            others.extend(first.into_iter().map(|found| ErrandMatch { after: tail.clone(), ..found }));
        }
        if is_sure {
            break;
        }
        let second = in_part(tail);
        if second.is_empty() {
            continue;
        }
        let head = grammar::parse(catalog, &text[..border.start], seat);
        let before = 0..if head.iter().all(is_a_remark) { 0 } else { border.start };
        let second = second.into_iter().map(|found| ErrandMatch { before: before.clone(), ..found });
        // 空调不制冷 reads as a "don't", and may as well be what the errand is about.
        let only_refrains = grammar::requests(&head).all(|request| request.intent == Intent::Refrain);
        let is_governed = || Cues::of(catalog, &text[..border.start], seat).roles.has(Roles::GOVERNING | Role::Someone);
        if !are_commands(&head) && is_governed() {
            break;
        } else if are_commands(&head) && !only_refrains {
            likeliest.splice(0..0, second);
        } else {
            others.extend(second);
        }
    }
    likeliest.append(&mut others);
    likeliest.sort_by_key(|found| found.errand.is_a_last_resort);
    likeliest
}

pub(crate) fn is_certain(found: &[ErrandMatch]) -> bool {
    found.iter().any(|found| found.errand.is_unconditional())
}

pub(crate) fn are_commands(pieces: &[Piece]) -> bool {
    !pieces.is_empty() && pieces.iter().all(|piece| matches!(piece, Piece::Request(_)))
}

fn is_a_remark(piece: &Piece) -> bool {
    match piece {
        Piece::Unread(unread) => !unread.is_question && !unread.is_request,
        piece => matches!(piece, Piece::Talk(_)),
    }
}

/// The errands that the whole utterance asks for.
fn whole<'a>(catalog: &'a Catalog, utterance: &Utterance, seat: Seat) -> Vec<ErrandMatch<'a>> {
    let text = utterance.text();
    let mut starts = run_of(catalog, &["lead"], utterance, 0);
    starts.reverse();
    // 吧 may end a name, so only a word of the frame's own can stand before such a particle.
    let may_end = |end, ends_free| {
        let lists: &[_] = if ends_free { &["tail"] } else { &["tail", "particle"] };
        utterance.len() <= end + MAX_TAIL_UNITS
            && run_of(catalog, lists, utterance, end).into_iter().any(|end| utterance.ends_at(end))
    };
    let read = |errand: &'a Errand| {
        let arguments = starts.iter().find_map(|&start| catalog.phrases_of(errand).read(utterance, start, may_end))?;
        Some(ErrandMatch { errand, arguments, span: 0..text.len(), before: 0..0, after: 0..0 })
    };
    let mut found: Vec<_> = catalog.errands().iter().filter_map(read).collect();
    if found.iter().any(|found| found.errand.yields) {
        let pieces = Sentence::new(catalog, utterance, seat).parse(None);
        let is_a_command = pieces.iter().any(|piece| matches!(piece, Piece::Request(_) | Piece::Ambiguous(_)));
        found.retain(|found| !(found.errand.yields && is_a_command));
    }
    // The frame that leaves the least of the sentence to its slots knows it best.
    found.sort_by_cached_key(|found| {
        let values = found.arguments.values().filter_map(|value| value.as_str());
        values.filter(|value| text.contains(value)).map(str::len).sum::<usize>()
    });
    found
}

/// Wherever a few words of these common lists may end, in rising order. No word at all ends at `start`.
fn run_of(catalog: &Catalog, lists: &[&str], utterance: &Utterance, start: usize) -> Vec<usize> {
    const MAX_ENDS: usize = 12;
    let mut ends = vec![start];
    for next in 0..MAX_ENDS {
        let Some(&from) = ends.get(next) else { break };
        let phrases = lists.iter().filter_map(|list| catalog.common_phrases(list));
        for end in phrases.flat_map(|list| list.ends(utterance, from)) {
            if !ends.contains(&end) {
                ends.push(end);
            }
        }
    }
    ends.sort_unstable();
    ends
}

/// The bytes of each pause or joining word that has words on both sides.
pub(crate) fn borders(catalog: &Catalog, utterance: &Utterance) -> Vec<Range<usize>> {
    let mut borders = Vec::new();
    let mut at = utterance.skip_marks(0) + 1;
    while at < utterance.len() && borders.len() < MAX_BORDERS {
        let end = run_of(catalog, &["join"], utterance, at).pop().unwrap_or(at);
        let word = utterance.skip_marks(end);
        if (end > at || utterance.pauses_at(at)) && word < utterance.len() {
            borders.push(utterance.bytes(at..at + 1).start..utterance.bytes(word..word + 1).start);
            at = word;
        }
        at = utterance.skip_marks(at).max(at + 1);
    }
    borders
}
