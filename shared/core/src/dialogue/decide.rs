//! The fixed order of a turn: a pending confirmation, a pending question, commands, talk, the manual.

use super::memory::{Memory, Open, Pending, Topic};
use super::planner::Planner;
use super::{Left, Outcome, Plan, Understanding, choices, doubts, errands};
use crate::catalog::Kind;
use crate::errand::Wants;
use crate::recall::Ranking;
use crate::understand::{self, Heard, Intent, Operation, Piece, Request, Role, Roles, Sentence, Stance, Talk, Unread};
use crate::{Catalog, Seat, State};

/// How long "it" and "undo" still refer to the last request.
const TOPIC_MS: i64 = 5 * 60_000;

#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub text: &'a str,
    pub seat: Seat,
    pub vehicle_id: &'a str,
    pub now_ms: i64,
    /// For the [`doubts`](super::Understanding::doubts) of a plan made without them.
    pub rankings: &'a [Ranking],
}

impl Input<'_> {
    pub(super) fn is_recent(self, at_ms: i64, limit_ms: i64) -> bool {
        super::age::is_recent(at_ms, self.now_ms, limit_ms)
    }
}

/// Decides what to do about one sentence, for a car in `state`.
pub fn plan(catalog: &Catalog, input: Input, memory: Memory, state: &State) -> Plan {
    let (mut memory, has_expired) = refreshed(memory, input);
    let pending = memory.pending.take();

    let asked = pending.as_ref().filter(|pending| pending.actions.is_empty()).and_then(|pending| pending.open.first());
    let topic = match asked {
        Some(Open::Value(request) | Open::Guess { request, .. }) => Some(request),
        _ => memory.topic.as_ref().map(|topic| &topic.request),
    };
    let mut sentence = understand::sentence(catalog, input.text, input.seat, topic);
    // A name that was asked for may hold any word.
    let errand = pending.as_ref().and_then(Pending::errand).cloned();
    if matches!(asked, Some(Open::Value(request)) if takes_a_name(catalog, request))
        || errand.as_ref().is_some_and(|asked| matches!(asked.wants, Wants::Slot(_)))
    {
        sentence.forget_guesses();
    }
    memory.language = sentence.language.unwrap_or(memory.language);

    let mut planner = Planner::new(catalog, input, memory, state);
    let mut checks = catalog.skills().iter().filter_map(|skill| Some((skill, skill.check.as_ref()?)));
    if let Some((skill, check)) = checks.find(|(_, check)| pending.is_none() && check.is_asked_by(input.text)) {
        planner.check(skill, &check.manual);
        return planner.finish(Understanding::default());
    }
    let understanding = doubts::settle(&planner, &mut sentence);
    let phrases = &catalog.replies.phrases;
    let answer = if pending.is_some() && sentence.withdraws { Some(false) } else { sentence.answer };
    match (pending, answer) {
        (Some(pending), Some(false)) => planner.cancel(&pending),
        (Some(pending), Some(true)) if !pending.actions.is_empty() => planner.confirm(pending),
        (Some(pending), _) if !pending.actions.is_empty() => await_confirmation(&mut planner, pending, &sentence),
        (Some(pending), _) => match errand {
            Some(question) => errands::await_answer(&mut planner, pending, question, &sentence),
            None => await_answer(&mut planner, pending, &sentence),
        },
        (None, Some(true)) if has_expired => planner.say(Outcome::Cancelled, &phrases.expired, &[]),
        (None, Some(true)) => planner.say(Outcome::Chat, &phrases.nothing_waits, &[]),
        // A bare "stop" is a no, unless there is something to stop.
        (None, Some(false)) if sentence.requests().any(Request::switches_off) => serve(&mut planner, &sentence),
        (None, Some(false)) => planner.say(Outcome::Cancelled, &phrases.left_alone, &[]),
        (None, None) => serve(&mut planner, &sentence),
    }
    planner.finish(understanding)
}

/// The memory without what is another car's or too old, and whether a question has just expired.
pub(super) fn refreshed(mut memory: Memory, input: Input) -> (Memory, bool) {
    if memory.vehicle_id != input.vehicle_id {
        let Memory { speaker, language, .. } = memory;
        memory = Memory { vehicle_id: input.vehicle_id.into(), speaker, language, ..Memory::default() };
    }
    let has_expired = memory.pending.as_ref().is_some_and(|pending| pending.has_expired(input.now_ms));
    if has_expired {
        memory.cancel();
    }
    memory.topic.take_if(|topic| !input.is_recent(topic.at_ms, TOPIC_MS));
    memory.last_change.take_if(|change| !input.is_recent(change.at_ms, TOPIC_MS));
    memory.history.retain(|said| input.is_recent(said.at_ms, TOPIC_MS));
    if memory.kept(input).is_none() {
        memory.kept = None;
    }
    (memory, has_expired)
}

/// The plan for a sentence that may lean on the manual's last answer, if there has just been one and nothing waits.
pub fn follow_up(catalog: &Catalog, input: Input, mut memory: Memory, state: &State) -> Option<Plan> {
    let is_current = memory.vehicle_id == input.vehicle_id && input.is_recent(memory.consulted_at_ms, TOPIC_MS);
    let thread = memory.thread.take().filter(|_| is_current && memory.pending.is_none())?;
    memory.language = understand::sentence(catalog, input.text, input.seat, None).language.unwrap_or(memory.language);
    let mut planner = Planner::new(catalog, input, memory, state);
    planner.consult(input.text, false);
    planner.memory.thread = Some(thread);
    Some(planner.finish(Understanding::default()))
}

fn takes_a_name(catalog: &Catalog, request: &Request) -> bool {
    catalog.skill(&request.skill).is_some_and(|skill| matches!(skill.kind, Kind::Text | Kind::List))
}

fn unread(sentence: &Sentence) -> impl Iterator<Item = &Unread> {
    sentence.pieces.iter().filter_map(|piece| if let Piece::Unread(unread) = piece { Some(unread) } else { None })
}

fn await_confirmation(planner: &mut Planner, pending: Pending, sentence: &Sentence) {
    let is_new_request = sentence.pieces.iter().any(|piece| match piece {
        Piece::Request(_) | Piece::Either(_) | Piece::Talk(Talk::Undo | Talk::Retract) => true,
        Piece::Unread(unread) => unread.is_question || unread.is_request,
        Piece::Perhaps(_) | Piece::Rest => true,
        Piece::Talk(_) => false,
    });
    let topic = planner.memory.topic.as_ref().map(|topic| &topic.request);
    // "Just the window" and 副驾的 change what is asked, so a later yes must not confirm the first question.
    let narrowed = understand::correction(planner.voice.catalog, planner.input.text, planner.input.seat, topic);
    let narrows = matches!(&narrowed.pieces[..], [Piece::Request(request)] if pending.actions.iter().any(|action| action.skill == request.skill));
    if !is_new_request && !narrows {
        let objects = Heard::of(planner.voice.catalog, planner.input.text, planner.input.seat).roles.has(Role::No);
        return if objects { planner.cancel(&pending) } else { planner.keep(pending) };
    }
    let sentence = if is_new_request { sentence } else { &narrowed };
    planner.memory.topic = None;
    match sentence.pieces[..] {
        [Piece::Talk(Talk::Undo)] => planner.cancel(&pending),
        _ => serve(planner, sentence),
    }
    planner.mention_dropped(&pending.actions);
}

fn await_answer(planner: &mut Planner, mut pending: Pending, sentence: &Sentence) {
    let answer = pending.open.first().and_then(|open| answer(planner, open, sentence));
    if let Some(request) = answer {
        planner.request(&request);
        pending.open.drain(1..).for_each(|open| planner.ask(open));
        return;
    }
    // A guess is offered once: a later yes may be meant for anything.
    if matches!(pending.open.first(), Some(Open::Guess { .. })) {
        return serve(planner, sentence);
    }
    let is_only_a_question = sentence.pieces.iter().all(|piece| match piece {
        Piece::Request(request) => request.intent == Intent::Read,
        Piece::Unread(unread) => unread.is_question,
        _ => false,
    });
    let is_mumble = sentence.pieces.iter().all(|piece| match piece {
        Piece::Unread(unread) => !unread.is_question && !unread.is_request,
        piece => matches!(piece, Piece::Talk(Talk::Idle | Talk::Repeat | Talk::Pick(_))),
    });
    if is_mumble {
        return planner.keep(pending);
    }
    serve(planner, sentence);
    if is_only_a_question {
        planner.keep_after_an_aside(pending);
    }
}

/// The request that `sentence` completes, if it answers the open question.
fn answer(planner: &Planner, open: &Open, sentence: &Sentence) -> Option<Request> {
    let catalog = planner.voice.catalog;
    if let Some(request) = choices::chosen(catalog, open, planner.input.seat, planner.input.text) {
        return Some(request);
    }
    let pieces: Vec<_> =
        sentence.pieces.iter().filter(|piece| !matches!(piece, Piece::Talk(Talk::Idle | Talk::Thanks))).collect();
    match (open, &pieces[..]) {
        (Open::Guess { request, .. }, _) if sentence.answer == Some(true) => Some(request.clone()),
        (Open::Value(asked), [Piece::Request(request)])
            if request.skill == asked.skill && request.intent != Intent::Read =>
        {
            Some(Request { corners: request.corners.or(asked.corners), ..request.clone() })
        }
        (Open::Value(asked), [Piece::Unread(name)]) if !name.is_question && !name.is_request => {
            let name = name.as_a_name.as_deref()?;
            takes_a_name(catalog, asked).then(|| Request {
                intent: Intent::Change(Operation::To(name.into())),
                holds_a_name: true,
                ..asked.clone()
            })
        }
        // "Take me home", "Where is home?", "Go to 12 Elm Street": the place is the answer.
        (Open::Value(asked), [Piece::Request(request @ Request { intent: Intent::Change(Operation::To(_)), .. })]) => {
            let (waiting, said) = (catalog.skill(&asked.skill)?, catalog.skill(&request.skill)?);
            (waiting.from.is_some() && waiting.from.as_ref() == Some(&said.signal))
                .then(|| Request { skill: asked.skill.clone(), ..request.clone() })
        }
        (Open::Choice(options), [Piece::Talk(Talk::Pick(index))]) => options.get(*index).cloned(),
        (Open::Choice(options), [Piece::Unread(name)]) if !name.is_question => {
            let said = name.text.to_lowercase();
            let is_named = |option: &&Request| {
                catalog.skill(&option.skill).is_some_and(|skill| {
                    let own = skill.name.get(planner.voice.language).to_lowercase();
                    own.contains(said.trim_start_matches("the ")) || said.contains(&own)
                })
            };
            match options.iter().filter(is_named).collect::<Vec<_>>()[..] {
                [only] => Some(only.clone()),
                _ => None,
            }
        }
        _ => None,
    }
}

pub(super) fn serve(planner: &mut Planner, sentence: &Sentence) {
    let phrases = planner.voice.phrases();
    let is_about_the_car =
        sentence.pieces.iter().any(|piece| matches!(piece, Piece::Request(_) | Piece::Either(_) | Piece::Perhaps(_)));
    planner.left = left(planner, sentence);
    let has_matter = unread(sentence).any(|unread| unread.has_matter);
    if !is_about_the_car && has_matter {
        planner.memory.topic = None;
        if unread(sentence).any(|unread| unread.is_for_elsewhere) {
            return planner.say(Outcome::Unknown, &phrases.no_provider, &[]);
        }
        let was_an_order = unread(sentence).any(|unread| unread.is_request && !unread.is_question) || {
            let heard = Heard::of(planner.voice.catalog, planner.input.text, planner.input.seat);
            heard.stance == Stance::Conditional && !heard.is_a_question && heard.order.roles.has(Roles::OPERATIONS)
        };
        return planner.consult(planner.input.text, was_an_order);
    }
    let earlier = planner.memory.topic.clone();
    for piece in &sentence.pieces {
        match piece {
            Piece::Request(request) => {
                match earlier.as_ref().filter(|earlier| request.corrects && is_misdirected(earlier, request)) {
                    Some(earlier) => planner.correct(earlier, request),
                    None => planner.request(request),
                }
            }
            Piece::Either(options) => planner.ask(Open::Choice(options.clone())),
            Piece::Unread(unread) if unread.is_a_reason && is_about_the_car => {}
            Piece::Unread(unread) if unread.is_for_elsewhere => {
                planner.say(Outcome::Unknown, &phrases.no_provider, &[])
            }
            Piece::Unread(unread) if unread.is_question => planner.consult(&unread.text, false),
            Piece::Unread(unread) if unread.has_matter || !is_about_the_car => planner.not_understood(&unread.text),
            Piece::Talk(Talk::Undo) => planner.undo(),
            Piece::Talk(talk) if !is_about_the_car && planner.is_empty() => reply_to(planner, *talk),
            Piece::Rest => planner.say(Outcome::Unknown, &phrases.rest_not_understood, &[]),
            Piece::Talk(_) | Piece::Unread(_) | Piece::Perhaps(_) => {}
        }
    }
    for piece in &sentence.pieces {
        if let Piece::Perhaps(request) = piece {
            planner.suggest(request);
        }
    }
    if planner.is_empty() {
        planner.say(Outcome::Chat, &phrases.greeting, &[]);
    }
}

/// Beside a settled request, only a part that may be another is handed on: a remark must not hold the reply up.
fn left(planner: &Planner, sentence: &Sentence) -> Option<Left> {
    let (catalog, Input { text, seat, .. }) = (planner.voice.catalog, planner.input);
    let has = |test: fn(&Piece) -> bool| sentence.pieces.iter().any(test);
    let is_guessed_at = has(|piece| matches!(piece, Piece::Perhaps(_) | Piece::Rest));
    let may_ask = |part: &&Unread| {
        !part.is_a_reason
            && (part.is_request || part.is_question || Heard::of(catalog, &part.text, seat).names_a_thing())
    };
    let as_said = |part: &Unread| part.text.clone() + if part.is_question { "?" } else { "" };
    let text = match has(|piece| matches!(piece, Piece::Request(_) | Piece::Either(_) | Piece::Talk(Talk::Undo))) {
        false if is_guessed_at || unread(sentence).next().is_some() => text.trim().into(),
        true if !is_guessed_at => unread(sentence).filter(may_ask).map(as_said).collect::<Vec<_>>().join("; "),
        _ => return None,
    };
    (!text.is_empty()).then(|| Left { text, is_for_elsewhere: unread(sentence).any(|unread| unread.is_for_elsewhere) })
}

/// "No, the passenger's" puts the first change back; "no, 24" only overwrites it.
fn is_misdirected(earlier: &Topic, request: &Request) -> bool {
    let is_a_step = matches!(request.intent, Intent::Change(Operation::By(_)));
    is_a_step || earlier.request.skill != request.skill || earlier.request.corners != request.corners
}

fn reply_to(planner: &mut Planner, talk: Talk) {
    let phrases = planner.voice.phrases();
    let last_answer = planner.memory.last_answer.clone();
    match (talk, planner.memory.last_change.clone()) {
        (Talk::Retract, _) => planner.say(Outcome::Cancelled, &phrases.left_alone, &[]),
        (Talk::Thanks, _) => planner.say(Outcome::Chat, &phrases.thanks, &[]),
        (Talk::Goodbye, _) => planner.say(Outcome::Chat, &phrases.goodbye, &[]),
        (Talk::Help, _) => planner.say(Outcome::Chat, &phrases.help, &[]),
        (Talk::Why, Some(last)) => planner.say(Outcome::Chat, &phrases.because, &[("said", &last.said)]),
        (Talk::Why, None) => planner.say(Outcome::Chat, &phrases.nothing_to_undo, &[]),
        (Talk::Repeat, _) if last_answer.is_empty() => planner.say(Outcome::Chat, &phrases.nothing_said, &[]),
        (Talk::Repeat, _) => planner.say_as_is(Outcome::Chat, last_answer),
        (Talk::Pick(_), _) => planner.say(Outcome::Chat, &phrases.nothing_waits, &[]),
        (Talk::Greeting | Talk::Idle | Talk::Undo, _) => {}
    }
}
