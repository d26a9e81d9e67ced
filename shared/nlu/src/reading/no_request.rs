//! What becomes of words in which the reader has found nothing to do.

use super::ClauseKind::*;
use super::{LIKELY, POSSIBLE, ReadClause, Reading, SURE};
use crate::grammar::{Piece, Sentence, Unread};
use crate::{Context, Expected, Talk};

/// None for a clause that needs no reply, such as a reason.
pub(super) fn of_clause(context: Context, clause: &ReadClause, text: &str) -> Option<Piece> {
    let unread = || Unread::of(context.catalog, text, context.speaker);
    let is_for_the_manual = asks_what_no_sensor_knows(std::slice::from_ref(clause), &unread());
    let is_an_order = clause.is(&[Request, Correction, Later, Undo]) >= LIKELY && !is_for_the_manual;
    Some(match () {
        // An undo names no thing, so with an open microphone only the catalog's own words count.
        _ if clause.is(&[Undo]) >= context.catalog.calibration.act_from.max(SURE) && !context.is_hands_free => {
            Piece::Talk(Talk::Undo)
        }
        _ if is_an_order && (clause.is(&[Later]) >= LIKELY || clause.is_timed()) => Piece::Later(unread()),
        _ if is_an_order => {
            Piece::Unread(Unread { is_request: true, is_question: false, has_content: true, ..unread() })
        }
        _ if clause.is(&[Question, Service]) >= LIKELY || is_for_the_manual => {
            Piece::Unread(Unread { is_request: false, is_question: true, ..unread() })
        }
        _ if clause.is(&[Cancel]) >= LIKELY => Piece::Talk(Talk::Retract),
        // The classifier has not named it, but a bare "Done" would pass over it.
        _ if clause.is(&[Danger]) >= LIKELY => Piece::Unread(Unread { has_content: true, ..unread() }),
        _ => return None,
    })
}

/// `pieces` are those of its clauses. In doubt it goes to the manual, which can still decline it.
pub(super) fn of_sentence(context: Context, sentence: &Sentence, reading: &Reading, pieces: &[Piece]) -> Piece {
    let unread = Unread::of(context.catalog, sentence.text(), context.speaker);
    let talk = reading.least(&[Aside, Remark, Thanks, Undo, Cancel, Reason, Dropped]);
    let is_for_no_page = !unread.is_question && reading.most(&[Question, Service, Danger]) < POSSIBLE / 2.0;
    let is_only_talk = talk >= SURE || (talk >= LIKELY && is_for_no_page);
    let is_for_the_manual = asks_what_no_sensor_knows(&reading.clauses, &unread);
    let is_only_orders =
        reading.least(&[Request, Correction, Later, Reason, Dropped, Except]) >= SURE && !is_for_the_manual;
    let is_for_later = pieces.iter().any(|piece| matches!(piece, Piece::Later(_)));
    let is_a_question = unread.is_question || is_for_the_manual || reading.most(&[Question]) >= SURE;
    // The grammar knows better what answers an open question. But where any words pass for a name, talk must not.
    let is_an_answer = context.expected.is_some() && !(is_only_talk && context.expects_a_name());
    let is_overheard = reading.least(&[Aside, Remark, Reason]) >= LIKELY && reading.most(&[Danger]) < POSSIBLE;
    match pieces {
        _ if reading.clauses.is_empty() => Piece::Unread(unread),
        _ if context.is_hands_free && is_overheard => Piece::Talk(Talk::Aside),
        [talk @ Piece::Talk(_)] if is_only_talk => talk.clone(),
        _ if is_only_orders && is_for_later => Piece::Later(unread),
        _ if matches!(context.expected, Some(Expected::Errand(_))) => Piece::Unread(unread),
        _ if is_an_answer => Piece::Unread(Unread { is_question: is_a_question, ..unread }),
        _ if is_only_talk && reading.most(&[Thanks]) >= LIKELY => Piece::Talk(Talk::Thanks),
        _ if is_only_talk && reading.most(&[Aside]) >= reading.most(&[Remark]) => Piece::Talk(Talk::Aside),
        _ if is_only_talk => Piece::Talk(Talk::Remark),
        _ if is_only_orders => {
            // Put as a question, it may ask whether that is allowed, or how it is done.
            let skips_the_manual = !unread.is_question;
            Piece::Unread(Unread { is_request: true, is_question: false, skips_the_manual, ..unread })
        }
        _ => Piece::Unread(Unread { is_question: is_a_question, ..unread }),
    }
}

/// "How tall is the car?" asks for a state, by a word that the catalog lacks. The manual may have it.
fn asks_what_no_sensor_knows(clauses: &[ReadClause], unread: &Unread) -> bool {
    !unread.unknown.is_empty() && clauses.iter().all(ReadClause::asks_for_a_state)
}
