//! The second tier: weighs each guess by how near its words lie to the catalog's examples, and by what the grammar saw.

use glovebox_catalog::{Catalog, Sign};

use crate::grammar::{self, Guess, Piece, Target};
use crate::{Candidate, Context, Need, Request, Similarity, Tier, Understanding, Verdict, resolve};

/// A sentence's pieces, with the second tier's verdicts in place of what the grammar left unread.
pub(crate) struct Settled {
    pub pieces: Vec<Piece>,
    pub understanding: Understanding,
    /// The tier that has found the surest request, and its confidence.
    pub source: Tier,
    pub confidence: f32,
    pub need: Option<Need>,
}

pub(crate) fn settle(context: Context, parsed: &[Piece]) -> Settled {
    let mut understanding = Understanding::default();
    let mut pieces = Vec::new();
    let mut doubts = Vec::new();
    for piece in parsed {
        let Piece::Unread(unread) = piece else {
            pieces.push(piece.clone());
            continue;
        };
        // A name that was asked for may hold any word.
        let guesses = if context.expects_a_name() { &[] } else { &unread.guesses[..] };
        understanding.unknown_words.extend(unread.unknown.iter().cloned());
        doubts.extend(guesses.iter().map(|guess| guess.text.clone()));
        let guessed = judge(context, guesses, &mut understanding.candidates);
        if guessed.is_empty() {
            pieces.push(piece.clone());
        } else {
            understanding.tier = Tier::Recall;
            pieces.extend(guessed);
        }
    }
    let need = (!doubts.is_empty() && context.evidence.similarities.is_none()).then_some(Need::Similarities(doubts));
    if understanding.tier == Tier::Grammar {
        return Settled { pieces, understanding, source: Tier::Grammar, confidence: 1.0, need };
    }
    let best_guess = understanding.candidates.iter().map(|candidate| candidate.confidence).fold(0.0, f32::max);
    let has_an_exact_request = grammar::requests(parsed).next().is_some();
    let (source, confidence) = if has_an_exact_request { (Tier::Grammar, 1.0) } else { (Tier::Recall, best_guess) };
    Settled { pieces: grammar::revise(context.catalog, pieces), understanding, source, confidence, need }
}

/// The pieces that the guesses at one unread stretch come to. Empty if all are passed over.
fn judge(context: Context, guesses: &[Guess], candidates: &mut Vec<Candidate>) -> Vec<Piece> {
    let Context { catalog, state, speaker, evidence, .. } = context;
    let mut pieces = Vec::new();
    let mut is_all_served = true;
    for guess in guesses {
        let similarity = evidence.similarities.iter().flatten().find(|similarity| similarity.text == guess.text);
        let Some((request, mut candidate)) = similarity.and_then(|own| weigh(catalog, guess, own)) else { continue };
        let revised = grammar::revise(catalog, vec![Piece::Request(request)]);
        let requests: Vec<_> = grammar::requests(&revised).cloned().collect();
        candidate.actions =
            requests.iter().flat_map(|request| resolve::actions(catalog, state, request, speaker)).collect();
        // There is no use in asking about what cannot be done.
        if candidate.verdict == Verdict::Ask && (candidate.actions.is_empty() || requests.len() > 1) {
            candidate.verdict = Verdict::Pass;
        }
        match candidate.verdict {
            Verdict::Act => pieces.extend(requests.into_iter().map(Piece::Request)),
            Verdict::Ask => pieces.extend(requests.into_iter().map(Piece::Guessed)),
            Verdict::Pass => is_all_served &= requests.iter().all(|request| request.is_need || !request.has_a_verb()),
        }
        is_all_served &= !guess.leaves_a_request;
        candidates.push(candidate);
    }
    if !pieces.is_empty() && !is_all_served {
        pieces.push(Piece::Rest);
    }
    pieces
}

/// None if the guess fits no skill.
fn weigh(catalog: &Catalog, guess: &Guess, similarity: &Similarity) -> Option<(Request, Candidate)> {
    let ranked = || catalog.skills().iter().zip(similarity.skills.iter().copied());
    let (skill, nearness) = match &guess.target {
        Target::Whole(request) => ranked().find(|(skill, _)| skill.id == request.skill)?,
        Target::OfSomething { .. } => ranked().max_by(|a, b| a.1.total_cmp(&b.1))?,
    };
    let request = guess.target.request(skill)?;
    let rival = ranked().filter(|(other, _)| other.id != skill.id).map(|(_, nearness)| nearness).fold(0.0, f32::max);
    let measures = [
        (Sign::Always, 1.0),
        (Sign::Nearness, nearness),
        (Sign::Margin, nearness - similarity.others),
        (Sign::Lead, nearness - rival),
    ];
    let signs = measures.into_iter().chain(guess.signs.iter().map(|&sign| (sign, 1.0))).collect();
    let calibration = &catalog.calibration;
    let confidence = calibration.confidence(&signs);
    let verdict = match confidence {
        _ if confidence >= calibration.act_from && !guess.hangs_on_a_word() => Verdict::Act,
        _ if confidence >= calibration.ask_from => Verdict::Ask,
        _ => Verdict::Pass,
    };
    let text = guess.text.clone();
    Some((request, Candidate { text, skill: skill.id.clone(), actions: Vec::new(), signs, confidence, verdict }))
}
