//! What a sentence says: requests to the car, a question for the manual or the clock, or talk.

use glovebox_catalog::{Role, Roles, Seat};

use crate::grammar::{Cues, Piece, Sentence, Stance, Unread, unread};
use crate::{Clause, Context, Intent, Meaning, Query, Talk, Unparsed};

/// The meaning of the pieces, and the words that an LLM may try.
pub(crate) fn read(context: Context, sentence: &Sentence, pieces: &[Piece]) -> (Meaning, Option<Unparsed>) {
    let catalog = context.catalog;
    let Some(text) = unparsed_text(context, sentence, pieces) else { return (meaning(sentence, pieces), None) };
    let utterance = catalog.utterance(&text);
    if let Some(question) = catalog.clock.asked_by(&utterance) {
        if !has_a_settled_request(pieces) {
            return (Meaning::Clock(question), None);
        }
        let read = pieces.iter().filter(|piece| !matches!(piece, Piece::Unread(_)));
        let clauses = read.filter_map(|piece| clause(piece, true)).chain([Clause::Clock(question)]);
        return (Meaning::Clauses(clauses.collect()), None);
    }
    let cues = Sentence::new(catalog, &utterance, Seat::Driver).cues();
    let unparsed = Unparsed {
        is_for_elsewhere: unread(pieces).any(|unread| unread.is_for_elsewhere),
        is_for_the_manual: cues.stance == Stance::NoOrder || (cues.is_a_question && !cues.roles.has(Role::Condition)),
        text,
    };
    (meaning(sentence, pieces), Some(unparsed))
}

pub(crate) fn meaning(sentence: &Sentence, pieces: &[Piece]) -> Meaning {
    let is_about_the_car =
        pieces.iter().any(|piece| matches!(piece, Piece::Request(_) | Piece::Ambiguous(_) | Piece::Guessed(_)));
    if is_about_the_car || !unread(pieces).any(|unread| unread.has_content && !unread.skips_the_manual) {
        return Meaning::Clauses(pieces.iter().filter_map(|piece| clause(piece, is_about_the_car)).collect());
    }
    if unread(pieces).any(|unread| unread.is_for_elsewhere) {
        return Meaning::NoProvider;
    }
    let was_an_order = unread(pieces).any(|unread| unread.is_request && !unread.is_question) || {
        let cues = sentence.cues();
        cues.stance == Stance::Conditional && !cues.is_a_question && cues.order.roles.has(Roles::OPERATIONS)
    };
    Meaning::Question(Query { text: sentence.text().into(), was_an_order })
}

/// Whether the sentence only asks something: for a reading, or of the manual.
pub(crate) fn only_asks(pieces: &[Piece]) -> bool {
    pieces.iter().all(|piece| match piece {
        Piece::Request(request) => request.intent == Intent::Read,
        Piece::Unread(unread) => unread.is_question,
        _ => false,
    })
}

/// None for words that need no reply, such as a reason or a thanks beside a request.
fn clause(piece: &Piece, is_about_the_car: bool) -> Option<Clause> {
    Some(match piece {
        Piece::Request(request) => Clause::Request(request.clone()),
        Piece::Ambiguous(options) => Clause::Ambiguous(options.clone()),
        Piece::Guessed(request) => Clause::Guess(request.clone()),
        Piece::Later(_) => Clause::Later,
        Piece::Talk(talk) if *talk == Talk::Undo || !is_about_the_car => Clause::Talk(*talk),
        Piece::Unread(unread) if unread.is_for_elsewhere => Clause::NoProvider,
        Piece::Unread(unread) if unread.is_question => {
            Clause::Question(Query { text: unread.text.clone(), was_an_order: false })
        }
        Piece::Unread(unread) if unread.has_content || !is_about_the_car => Clause::NotUnderstood(unread.text.clone()),
        Piece::Talk(_) | Piece::Unread(_) => return None,
    })
}

fn has_a_settled_request(pieces: &[Piece]) -> bool {
    pieces.iter().any(|piece| matches!(piece, Piece::Request(_) | Piece::Ambiguous(_) | Piece::Talk(Talk::Undo)))
}

/// Beside a settled request, only a part that may be another request counts: a remark must not delay the reply.
fn unparsed_text(context: Context, sentence: &Sentence, pieces: &[Piece]) -> Option<String> {
    let is_guessed_at = pieces.iter().any(|piece| matches!(piece, Piece::Guessed(_)));
    if !has_a_settled_request(pieces) {
        let text = sentence.text().trim();
        let is_open =
            |piece: &Piece| !matches!(piece, Piece::Talk(talk) if ![Talk::Remark, Talk::Aside].contains(talk));
        return (!text.is_empty() && pieces.iter().any(is_open)).then(|| text.into());
    }
    let names_a_thing = |part: &Unread| Cues::of(context.catalog, &part.text, context.speaker).names_a_thing();
    let may_ask = |part: &&Unread| part.is_request || part.is_question || names_a_thing(part);
    let as_said = |part: &Unread| part.text.clone() + if part.is_question { "?" } else { "" };
    let open = pieces.iter().filter_map(|piece| match piece {
        Piece::Unread(part) | Piece::Later(part) => Some(part),
        _ => None,
    });
    let parts: Vec<_> = open.filter(may_ask).map(as_said).collect();
    (!is_guessed_at && !parts.is_empty()).then(|| parts.join("; "))
}
