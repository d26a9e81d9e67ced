//! Reads a sentence as the answer to what the last turn asked.

use glovebox_catalog::{Action, Question, Role, Roles, SlotType, Wants, number};
use glovebox_text::Utterance;
use serde_json::Value;

use crate::grammar::{self, Piece, Sentence, Unread};
use crate::{Answer, Clause, Context, Expected, Intent, Meaning, Operation, Request, Talk};

/// None if the sentence is a new request. A correction of what waits for a yes is one, and is given as its clauses.
pub(crate) fn read(context: Context, sentence: &Sentence, pieces: &[Piece]) -> Option<Meaning> {
    let answer = match context.expected {
        _ if context.is_hands_free && matches!(pieces, [Piece::Talk(Talk::Aside)]) => return None,
        // A bare "stop" is a no, unless there is something to stop.
        None if sentence.answer == Some(false) && grammar::requests(pieces).any(Request::switches_off) => return None,
        None => sentence.answer.map(|is_yes| if is_yes { Answer::Yes } else { Answer::No })?,
        Some(_) if sentence.answer == Some(false) || sentence.withdraws() => Answer::No,
        Some(Expected::Confirmation(_)) if sentence.answer == Some(true) => Answer::Yes,
        Some(Expected::Confirmation(_) | Expected::Errand(_)) if matches!(pieces, [Piece::Talk(Talk::Undo)]) => {
            Answer::No
        }
        Some(Expected::Confirmation(_)) if asks_anew(pieces) => return None,
        Some(Expected::Confirmation(waiting)) => match correction(context, sentence, waiting) {
            Some(request) => return Some(Meaning::Clauses(vec![Clause::Request(request)])),
            None if sentence.cues().roles.has(Role::No) => Answer::No,
            None => Answer::Unclear,
        },
        Some(Expected::Errand(question)) => to_an_errand(context, question, sentence, pieces)?,
        Some(expected) => match completed(context, expected, sentence, pieces) {
            Some(request) => Answer::Request(request),
            // A guess is offered once: a later yes may be meant for anything.
            None if is_a_remark(pieces) && !matches!(expected, Expected::Guess(_)) => Answer::Remark,
            None => return None,
        },
    };
    let is_a_pick = matches!((context.expected, pieces), (Some(Expected::Choice(_)), [Piece::Talk(_)]));
    let is_firm = context.expected.is_some() && (sentence.answer.is_some() || is_a_pick || context.expects_anything());
    Some(Meaning::Answer { answer, is_firm })
}

fn asks_anew(pieces: &[Piece]) -> bool {
    pieces.iter().any(|piece| match piece {
        Piece::Unread(unread) => unread.is_question || unread.is_request,
        Piece::Talk(talk) => matches!(talk, Talk::Undo | Talk::Retract),
        Piece::Request(_) | Piece::Ambiguous(_) | Piece::Guessed(_) | Piece::Later(_) => true,
    })
}

fn is_a_remark(pieces: &[Piece]) -> bool {
    pieces.iter().all(|piece| match piece {
        Piece::Unread(unread) => !unread.is_question && !unread.is_request,
        piece => matches!(piece, Piece::Talk(Talk::Idle | Talk::Repeat | Talk::Pick(_) | Talk::Remark | Talk::Aside)),
    })
}

/// "Just the window" and 副驾的 change what waits, so a later yes must not confirm the first question.
fn correction(context: Context, sentence: &Sentence, waiting: &[Action]) -> Option<Request> {
    let [Piece::Request(request)] = &sentence.parse_as_a_correction(context.topic)[..] else { return None };
    waiting.iter().any(|action| action.skill == request.skill).then(|| request.clone())
}

/// The request that the sentence completes, if it answers a question for a value, a choice or a guess.
fn completed(context: Context, expected: Expected, sentence: &Sentence, pieces: &[Piece]) -> Option<Request> {
    let catalog = context.catalog;
    // A button works whatever the grammar makes of its words.
    if let Some((_, request)) = context.buttons.iter().find(|(text, _)| text == sentence.text()) {
        return Some(request.clone());
    }
    let pieces: Vec<_> =
        pieces.iter().filter(|piece| !matches!(piece, Piece::Talk(Talk::Idle | Talk::Thanks))).collect();
    match (expected, &pieces[..]) {
        (Expected::Guess(request), _) if sentence.answer == Some(true) => Some(request.clone()),
        (Expected::Value(asked), [Piece::Request(request)])
            if request.skill == asked.skill && request.intent != Intent::Read =>
        {
            Some(Request { corners: request.corners.or(asked.corners), ..request.clone() })
        }
        (Expected::Value(asked), [Piece::Unread(words)]) => with_the_name(context, asked, words),
        // "Take me home", "Where is home?", "Go to 12 Elm Street": the place is the answer.
        (Expected::Value(asked), [Piece::Request(request)])
            if matches!(request.intent, Intent::Change(Operation::To(_))) =>
        {
            let source = catalog.skill(&asked.skill)?.from.as_ref()?;
            (*source == catalog.skill(&request.skill)?.signal)
                .then(|| Request { skill: asked.skill.clone(), ..request.clone() })
        }
        (Expected::Choice(options), [Piece::Talk(Talk::Pick(index))]) => options.get(*index).cloned(),
        (Expected::Choice(options), [Piece::Unread(name)]) if !name.is_question => {
            let said = name.text.to_lowercase();
            let is_named = |option: &&Request| {
                catalog.skill(&option.skill).is_some_and(|skill| {
                    let own = skill.name.get(context.language).to_lowercase();
                    own.contains(said.trim_start_matches("the ")) || said.contains(&own)
                })
            };
            let [only] = options.iter().filter(is_named).collect::<Vec<_>>()[..] else { return None };
            Some(only.clone())
        }
        _ => None,
    }
}

/// The request that was asked about, with these words as its name.
pub(crate) fn with_the_name(context: Context, asked: &Request, words: &Unread) -> Option<Request> {
    let may_be_one = context.expects_a_name() && !words.is_question && !words.is_request;
    let name = words.as_a_name.as_deref().filter(|_| may_be_one)?;
    Some(Request { intent: Intent::Change(Operation::To(name.into())), holds_a_name: true, ..asked.clone() })
}

fn to_an_errand(context: Context, question: &Question, sentence: &Sentence, pieces: &[Piece]) -> Option<Answer> {
    let wants_a_slot = matches!(question.wants, Wants::Slot(_));
    let is_new_request = pieces.iter().any(|piece| match piece {
        Piece::Request(request) => request.has_a_verb() || !wants_a_slot,
        Piece::Unread(unread) => unread.is_question || unread.is_request,
        piece => !matches!(piece, Piece::Talk(_)),
    });
    let is_hesitation = pieces.iter().all(|piece| matches!(piece, Piece::Talk(Talk::Idle | Talk::Repeat)));
    let is_a_button = question.choices.iter().any(|choice| choice == sentence.text());
    match question.wants {
        Wants::Slot(_) if is_hesitation || sentence.answer.is_some() => Some(Answer::Unclear),
        Wants::Slot(_) if !is_new_request || is_a_button || context.expects_anything() => {
            Some(slot_value(context, sentence.utterance).map_or(Answer::Unclear, Answer::Slot))
        }
        Wants::Yes | Wants::Approval if sentence.answer == Some(true) => Some(Answer::Yes),
        Wants::Approval if !is_new_request => {
            // Other words may be a correction, and a later yes must not send what they corrected.
            let roles = sentence.cues().roles;
            let may_agree = roles.has(Role::Yes) && !roles.has(Role::No | Role::Correct | Roles::NEGATIONS);
            Some(if is_hesitation || may_agree { Answer::Unclear } else { Answer::No })
        }
        _ => None,
    }
}

fn slot_value(context: Context, utterance: &Utterance) -> Option<Value> {
    if context.expected_slot().is_some_and(|slot| slot.kind == SlotType::Number) {
        return (0..utterance.len()).find_map(|at| utterance.number(at)).map(|(read, _)| number(read.value));
    }
    Some(utterance.text().trim().trim_end_matches(['.', '。', '!', '！']).into())
}
