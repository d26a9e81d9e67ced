//! Decides between the grammar and the reader. The grammar alone serves only what it reads exactly.

use glovebox_catalog::{Action, Calibration, Catalog, Role};
use glovebox_text::Language;

use super::ClauseKind::{Cancel, Correction, Except, Later, Question, Request as Asks};
use super::request::{Proposal, Words};
use super::{DOUBT, LIKELY, Mark, POSSIBLE, ReadClause, ReaderInput, Reading, SURE, Verb, no_request, zones};
use crate::grammar::{self, Analysis, Cues, Piece, Sentence};
use crate::{
    Candidate, Context, Expected, Intent, Need, Operation, Readers, Request, Talk, Tier, Understanding, Verdict,
    answer, resolve,
};

/// With this many words that the catalog lacks, a question is about more than a skill.
const STRANGE_WORDS: usize = 2;

pub(crate) struct Settled {
    pub pieces: Vec<Piece>,
    pub understanding: Understanding,
    /// The tier that has found the requests, and the confidence of the surest.
    pub source: Tier,
    pub confidence: f32,
    pub need: Option<Need>,
}

pub(crate) fn settle(context: Context, sentence: &Sentence, analysis: &Analysis) -> Settled {
    let parsed = &analysis.pieces[..];
    let unknown_words = grammar::unread(parsed).flat_map(|unread| unread.unknown.clone()).collect();
    let mut settled = Settled {
        pieces: parsed.to_vec(),
        understanding: Understanding { unknown_words, ..Understanding::default() },
        source: Tier::Grammar,
        confidence: 1.0,
        need: None,
    };
    let is_whole = grammar::unread(parsed).next().is_none();
    match context.readers {
        Readers::Both if analysis.is_exact || is_an_answer(context, sentence, parsed) => {}
        Readers::Grammar if is_whole => {}
        Readers::Grammar => settled.ask_back(),
        Readers::Both | Readers::Model => {
            let input = input(context, sentence);
            match context.evidence.reading(&input) {
                Some(Some(reading)) => settled.take(context, sentence, reading, is_whole),
                // What is too long for the reader is a story, and no order.
                Some(None) if context.is_hands_free && !is_whole => settled.pieces = vec![Piece::Talk(Talk::Aside)],
                Some(None) => settled.ask_back(),
                None => {
                    settled.need = Some(Need::Reading(input));
                    settled.source = if is_whole { Tier::Grammar } else { Tier::Recall };
                }
            }
            settled.ask_back_a_name(context);
        }
    }
    settled
}

/// An errand's slot may be any words, and a confirmation is narrowed in known ones: "just the window".
fn is_an_answer(context: Context, sentence: &Sentence, parsed: &[Piece]) -> bool {
    let is_no_request = grammar::requests(parsed).next().is_none();
    let narrows = matches!(context.expected, Some(Expected::Confirmation(_))) && !sentence.has_unknown_words();
    context.expects_anything() || (is_no_request && (narrows || context.expected_slot().is_some()))
}

fn input(context: Context, sentence: &Sentence) -> ReaderInput {
    let last_turn = context.topic.and_then(|topic| {
        // The model knows the rear's skills only as zones of the front's.
        let front = context.catalog.skills().iter().find(|skill| skill.rear.as_ref() == Some(&topic.skill));
        let name = front.or(context.catalog.skill(&topic.skill))?.name.get(Language::En);
        Some(format!("{name} {}", Verb::of(&topic.intent).1))
    });
    ReaderInput { text: sentence.text().into(), last_turn, names: sentence.stretches_without_a_cut() }
}

impl Settled {
    /// Without the reader, nothing tells whether the words that the grammar has passed over take a request back.
    fn ask_back(&mut self) {
        self.pieces.iter_mut().for_each(doubt);
    }

    /// Words that were asked for as a name, and that the reader does not take for one.
    fn ask_back_a_name(&mut self, context: Context) {
        if let (Some(Expected::Value(asked)), [Piece::Unread(words)]) = (context.expected, &self.pieces[..])
            && let Some(request) = answer::with_the_name(context, asked, words)
        {
            self.pieces = vec![Piece::Guessed(request)];
        }
    }

    /// `is_whole` says that the grammar has left nothing unread.
    fn take(&mut self, context: Context, sentence: &Sentence, reading: &Reading, is_whole: bool) {
        let proposals = propose(context, sentence, reading);
        let has_a_rival = is_whole && context.readers == Readers::Both;
        // Quotation marks leave no doubt about a title, whatever its words ask for.
        let is_a_title = matches!(&self.pieces[..], [Piece::Request(only)] if only.holds_a_name)
            && sentence.quotations().next().is_some()
            && reading.least(&[Asks]) >= SURE;
        if has_a_rival && (is_a_title || self.is_upheld(context, reading, &proposals)) {
            return;
        }
        let is_agreed = has_a_rival && self.does_the_same(context, &proposals);
        let asks_a_question = reading.most(&[Question]) >= LIKELY;
        let (mut pieces, mut follows_a_stray_zone) = (Vec::new(), false);
        for (clause, proposal) in reading.clauses.iter().zip(proposals) {
            let text = &sentence.text()[clause.bytes.clone()];
            let proposal = proposal.map(|proposal| if is_agreed { proposal.with_agreement() } else { proposal });
            // What stands beside a question is mostly its setting: 卡拉OK模式下，怎样开原唱.
            let proposal =
                proposal.filter(|one| !asks_a_question || one.confidence() >= SURE || self.has_ordered(&one.request));
            let mut served = proposal.and_then(|proposal| self.judge(context, text, proposal));
            served.take_if(|piece| self.is_for_the_manual(context, sentence, text, piece));
            if follows_a_stray_zone && clause.span_of(Mark::Zone).is_none() {
                served.iter_mut().for_each(doubt);
            }
            let may_take_back = clause.is(&[Correction, Except, Cancel]) >= DOUBT && clause.is(&[Except]) < LIKELY;
            if served.is_none() && (may_take_back || clause.has_a_stray(Mark::Value)) {
                pieces.last_mut().into_iter().for_each(doubt);
            }
            follows_a_stray_zone = served.is_none() && clause.has_a_stray(Mark::Zone);
            pieces.extend(served.or_else(|| no_request::of_clause(context, clause, text)));
        }
        self.pieces = grammar::revise(context.catalog, pieces);
        if !self.pieces.iter().any(|piece| matches!(piece, Piece::Request(_) | Piece::Guessed(_))) {
            self.pieces = vec![no_request::of_sentence(context, sentence, reading, &self.pieces)];
        } else if !is_agreed {
            (self.source, self.understanding.tier) = (Tier::Recall, Tier::Recall);
            self.confidence = self.understanding.candidates.iter().map(|one| one.confidence).fold(0.0, f32::max);
        }
    }

    /// Whether the reader alone sees a change in a question, and is unsure of it or has passed over much.
    ///
    /// "Can I leave the dog in here with the AC on?" names a skill, and orders nothing.
    fn is_for_the_manual(&self, context: Context, sentence: &Sentence, clause: &str, piece: &Piece) -> bool {
        let (Piece::Request(request) | Piece::Guessed(request)) = piece else { return false };
        if !request.intent.changes_something() || request.holds_a_name || self.has_ordered(request) {
            return false;
        }
        let is_a_guess = matches!(piece, Piece::Guessed(_));
        // A sure order stands, whatever is asked beside it.
        let cues = if is_a_guess { sentence.cues() } else { Cues::of(context.catalog, clause, context.speaker) };
        let is_strange = self.understanding.unknown_words.len() >= STRANGE_WORDS;
        let may_ask_leave = cues.roles.has(Role::Permission) && !self.understanding.unknown_words.is_empty();
        match cues.is_a_question || may_ask_leave {
            true => is_a_guess || is_strange,
            false => is_strange && cues.roles.has(Role::Asks),
        }
    }

    /// Whether the grammar has read the same order.
    fn has_ordered(&self, request: &Request) -> bool {
        let is_an_order = |own: &&Request| own.intent.changes_something();
        grammar::requests(&self.pieces)
            .filter(is_an_order)
            .any(|own| (&own.skill, &own.intent) == (&request.skill, &request.intent))
    }

    /// Whether the grammar's requests come to the same as the reader's.
    fn does_the_same(&self, context: Context, proposals: &[Option<Proposal>]) -> bool {
        let proposed = revised(context.catalog, proposals.iter().flatten().filter(|one| one.is_likely_meant()));
        let own = effects(context, &self.pieces);
        !own.is_empty() && own == effects(context, &proposed)
    }

    /// Orders in known words stay the grammar's, unless the reader is sure of something else.
    fn is_upheld(&self, context: Context, reading: &Reading, proposals: &[Option<Proposal>]) -> bool {
        let own = effects(context, &self.pieces);
        let is_sure = |proposal: &&Proposal| proposal.confidence() >= context.catalog.calibration.act_from.min(SURE);
        let fits = |(clause, proposal): (&ReadClause, &Option<Proposal>)| match proposal.as_ref().filter(is_sure) {
            Some(proposal) => {
                effects(context, &revised(context.catalog, [proposal])).iter().all(|one| own.contains(one))
            }
            None => {
                let is_contrary = proposal.as_ref().is_some_and(|one| one.is_disputed && one.confidence() >= LIKELY);
                let has_a_skill = clause.skills.iter().any(|&logit| logit > clause.no_skill);
                clause.is(&[Asks, Correction]) >= LIKELY && has_a_skill && !clause.is_timed() && !is_contrary
            }
        };
        // The reader may have run two requests together, but then it has marked the words of both.
        let marks = reading
            .clauses
            .iter()
            .map(|clause| clause.marks.iter().filter(|one| one.mark != Mark::Zone).count().max(1));
        let is_an_order =
            |request: &Request| request.intent.changes_something() && !request.holds_a_name && !request.is_need;
        !own.is_empty()
            && own.len() <= marks.sum()
            && grammar::requests(&self.pieces).all(is_an_order)
            && reading.clauses.iter().zip(proposals).all(fits)
    }

    fn judge(&mut self, context: Context, text: &str, proposal: Proposal) -> Option<Piece> {
        let Calibration { act_from, ask_from } = context.catalog.calibration;
        let (confidence, Proposal { request, is_disputed, .. }) = (proposal.confidence(), &proposal);
        // There is no use in asking about what cannot be done.
        let can_be_done =
            || effects(context, &revised(context.catalog, [&proposal])).iter().any(|one| !one.2.is_empty());
        let has_a_check = || context.catalog.skill(&request.skill).is_some_and(|skill| skill.check.is_some());
        let is_read_whole = || matches!(&self.pieces[..], [Piece::Request(own)] if own.skill == request.skill && own.intent == Intent::Read);
        let verdict = match &request.intent {
            // A reading in place of the manual's figure would mislead: "what should the tyre pressure be?"
            Intent::Read if *is_disputed || has_a_check() && !is_read_whole() => Verdict::Pass,
            Intent::Refrain | Intent::Change(Operation::Missing) if confidence >= ask_from.max(LIKELY) => Verdict::Act,
            _ if confidence >= act_from && !is_disputed => Verdict::Act,
            intent if confidence >= ask_from && intent.changes_something() && can_be_done() => Verdict::Ask,
            _ => Verdict::Pass,
        };
        let signs = proposal.probabilities.iter().map(|&(name, probability)| (name.into(), probability)).collect();
        let skill = request.skill.clone();
        self.understanding.candidates.push(Candidate { text: text.into(), skill, signs, confidence, verdict });
        match verdict {
            Verdict::Act => Some(Piece::Request(proposal.request)),
            Verdict::Ask => Some(Piece::Guessed(proposal.request)),
            Verdict::Pass => None,
        }
    }
}

fn doubt(piece: &mut Piece) {
    if let Piece::Request(request) = piece
        && request.intent.changes_something()
    {
        *piece = Piece::Guessed(request.clone());
    }
}

/// For each clause, the request that it may be.
fn propose(context: Context, sentence: &Sentence, reading: &Reading) -> Vec<Option<Proposal>> {
    let mut proposals: Vec<Option<Proposal>> = Vec::new();
    let mut is_put_off = false;
    for (at, clause) in reading.clauses.iter().enumerate() {
        // "If it rains, close the roof and start the wipers" puts both off.
        is_put_off |= clause.is(&[Later]) >= LIKELY && sentence.held_back(clause.bytes.clone()).is_some();
        let is_for_now = clause.is(&[Asks, Correction]) >= POSSIBLE && !clause.is_timed() && !is_put_off;
        let before = proposals.iter().flatten().rfind(|earlier| earlier.is_likely_meant());
        let topic = before.map(|earlier| &earlier.request).or(context.topic);
        let words = Words { sentence, clause, is_alone: reading.clauses.len() == 1, is_asked: reading.is_asked(at) };
        let proposal = is_for_now.then(|| words.propose(Context { topic, ..context })).flatten();
        proposals.push(proposal);
    }
    zones::apply_exceptions(context, sentence, reading, &mut proposals);
    proposals
}

fn revised<'a>(catalog: &Catalog, proposals: impl IntoIterator<Item = &'a Proposal>) -> Vec<Piece> {
    grammar::revise(catalog, proposals.into_iter().map(|proposal| Piece::Request(proposal.request.clone())).collect())
}

/// What each request would do to the car now.
fn effects(context: Context, pieces: &[Piece]) -> Vec<(String, Verb, Vec<Action>)> {
    let effect = |request: &Request| {
        let actions = resolve::actions(context.catalog, context.state, request, context.speaker);
        (request.skill.clone(), Verb::of(&request.intent).0, actions)
    };
    grammar::requests(pieces).map(effect).collect()
}
