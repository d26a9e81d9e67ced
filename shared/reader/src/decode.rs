//! From the outputs for each unit to clauses and their marks.

use std::ops::Range;

use glovebox_nlu::{Mark, Marked, ReadClause, Reading, softmax};
use glovebox_text::Utterance;

use crate::links::Links;
use crate::model::{KINDS, LINK, Model, VERBS, ZONES};
use crate::tokens::{self, UnitOutputs};

/// A cut that is this likely stands even right beside a likelier one.
const SURE_CUT: f32 = 0.95;
const NAME_BIAS: f32 = 2.0;

pub(crate) fn reading(
    model: &Model,
    links: &Links,
    utterance: &Utterance,
    names: &[Range<usize>],
    units: &[UnitOutputs],
) -> Reading {
    let start = |at: usize| {
        let byte = utterance.bytes(at..at + 1).start;
        let is_in_a_name = names.iter().any(|name| name.start < byte && byte < name.end);
        if is_in_a_name { 0.0 } else { 1.0 / (1.0 + (-units[at].tags[0]).exp()) }
    };
    let starts: Vec<_> = (0..units.len()).map(start).collect();
    let clause = |span: Range<usize>| {
        let (mean, factors) = (tokens::mean(&units[span.clone()]), &model.head.factors);
        let probabilities = |head: Range<usize>, factor: f32| softmax(mean[head].iter().map(|logit| logit * factor));
        let cosines = links.cosines(&mean[LINK]);
        let is_cut = |at: usize| {
            if at == 0 || at == starts.len() { 1.0 } else { around(&starts, at).iter().sum::<f32>().min(1.0) }
        };
        ReadClause {
            cut: is_cut(span.start).min(is_cut(span.end)),
            bytes: utterance.bytes(span.clone()),
            marks: marks(utterance, units, span),
            kinds: probabilities(KINDS, factors.kind),
            verbs: probabilities(VERBS, factors.operation),
            zones: probabilities(ZONES, factors.zone),
            skills: cosines.skills.iter().map(|cosine| cosine * factors.link).collect(),
            last_turn: cosines.last_turn * factors.link,
            is_trained: links.is_trained.clone(),
            no_skill: model.head.link_floor * factors.link,
        }
    };
    Reading { clauses: cut(&starts).into_iter().map(clause).collect() }
}

/// The model may be sure of a cut and not of its place, so the probabilities of neighbours count for the likeliest.
fn cut(starts: &[f32]) -> Vec<Range<usize>> {
    let is_a_cut = |&at: &usize| {
        let [before, own, after] = around(starts, at);
        own >= SURE_CUT || (own > before && own >= after && before + own + after > 0.5)
    };
    let cuts: Vec<_> = [0].into_iter().chain((1..starts.len()).filter(is_a_cut)).chain([starts.len()]).collect();
    cuts.windows(2).map(|pair| pair[0]..pair[1]).filter(|span| !span.is_empty()).collect()
}

fn around(starts: &[f32], at: usize) -> [f32; 3] {
    [if at > 1 { starts[at - 1] } else { 0.0 }, starts[at], starts.get(at + 1).copied().unwrap_or_default()]
}

fn marks(utterance: &Utterance, units: &[UnitOutputs], span: Range<usize>) -> Vec<Marked> {
    let likeliest = |at: usize| {
        let mut probabilities = softmax(units[at].tags[1..].iter().copied());
        // A name that has lost a character is worse than one that has gained one.
        probabilities[1 + Mark::Name as usize] *= NAME_BIAS;
        let marks = [None].into_iter().chain(Mark::ALL.map(Some)).zip(probabilities);
        let (mark, probability) = marks.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        (at, mark, probability.min(1.0))
    };
    let tagged: Vec<_> = span.map(likeliest).collect();
    let marked = |run: &[(usize, Option<Mark>, f32)]| {
        let (start, mark, _) = run[0];
        let probability = run.iter().map(|&(.., probability)| probability).sum::<f32>() / run.len() as f32;
        Some(Marked { mark: mark?, bytes: utterance.bytes(start..start + run.len()), probability })
    };
    tagged.chunk_by(|a, b| a.1 == b.1).filter_map(marked).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_cut_whose_place_is_unsure_is_made_once() {
        assert_eq!(super::cut(&[1.0, 0.0, 0.3, 0.4, 0.0]), [0..3, 3..5]);
        assert_eq!(super::cut(&[1.0, 0.0, 0.7, 0.6, 0.0]), [0..2, 2..5]);
        assert_eq!(super::cut(&[1.0, 0.1, 0.99, 0.99]), [0..2, 2..3, 3..4]);
        assert!(super::cut(&[]).is_empty());
    }
}
