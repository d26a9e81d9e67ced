//! What is done about each kind of meaning, once it has won.

use glovebox_catalog::{Outcome, Question, Wants, Wording};
use glovebox_nlu::{
    Answer, Clause, ErrandRequest, Intent, Interpretation, Meaning, Operation, Query, Request, Talk, resolve,
};

use crate::memory::{OpenQuestion, Pending, Topic};
use crate::planner::Planner;

impl Planner<'_> {
    /// `pending` is what waited for an answer. `has_expired` says that something did until just now.
    pub(crate) fn respond(&mut self, best: Interpretation, pending: Option<Pending>, has_expired: bool) {
        let Interpretation { meaning, only_asks, unparsed, understanding, .. } = best;
        self.plan.understanding = understanding;
        self.plan.unparsed = unparsed;
        let phrases = self.wording.phrases();
        match (meaning, pending) {
            (Meaning::Answer { answer, .. }, Some(pending)) => self.take_answer(answer, pending),
            (Meaning::Answer { answer: Answer::Yes, .. }, None) if has_expired => {
                self.say(Outcome::Cancelled, &phrases.expired, &[]);
            }
            (meaning, None) => self.serve(meaning),
            (meaning, Some(pending)) if pending.actions.is_empty() => {
                self.serve(meaning);
                if only_asks && matches!(pending.open.first(), Some(OpenQuestion::Value(_) | OpenQuestion::Choice(_))) {
                    self.keep(pending);
                    self.plan.is_aside = true;
                }
            }
            // A new request drops what waited for a yes.
            (meaning, Some(pending)) => {
                self.plan.memory.topic = None;
                self.serve(meaning);
                self.mention_dropped(&pending.actions);
            }
        }
    }

    fn take_answer(&mut self, answer: Answer, mut pending: Pending) {
        match (answer, pending.errand().cloned()) {
            (Answer::No, _) => return self.cancel(&pending),
            (Answer::Yes, None) => return self.confirm(pending),
            (Answer::Request(request), _) => {
                let mut corrected = match pending.question() {
                    Some(OpenQuestion::Guess { corrected, .. }) => corrected.as_ref(),
                    _ => None,
                };
                for part in resolve::spread(self.wording.catalog, &request) {
                    match corrected.take() {
                        Some(earlier) => self.correct(earlier, &part),
                        None => self.request(&part),
                    }
                }
            }
            (Answer::Yes, Some(Question { call, wants, .. })) => {
                self.errand(call, (wants == Wants::Approval).then_some(pending.expires_at_ms));
            }
            (Answer::Slot(value), Some(Question { mut call, wants: Wants::Slot(name), .. })) => {
                call.arguments.insert(name, value);
                self.errand(call, None);
            }
            (Answer::Unclear | Answer::Remark | Answer::Slot(_), _) => return self.keep(pending),
        }
        pending.open.drain(1..).for_each(|open| self.ask(open));
    }

    /// Serves a meaning by itself, wherever it came from.
    pub(crate) fn serve(&mut self, meaning: Meaning) {
        let phrases = self.wording.phrases();
        match meaning {
            Meaning::Answer { answer: Answer::Yes, .. } => self.say(Outcome::Chat, &phrases.nothing_waits, &[]),
            Meaning::Answer { .. } => self.say(Outcome::Cancelled, &phrases.left_alone, &[]),
            Meaning::Errand(ErrandRequest { call, is_available, before, after }) => {
                self.plan.memory.topic = None;
                before.into_iter().for_each(|meaning| self.serve(*meaning));
                if is_available {
                    self.errand(call, None);
                } else {
                    self.serve_clause(Clause::NoProvider, None);
                }
                after.into_iter().for_each(|meaning| self.serve(*meaning));
            }
            Meaning::FollowUp(_) => {
                let thread = self.plan.memory.thread.take();
                self.consult(self.input.text, false);
                self.plan.memory.thread = thread;
            }
            Meaning::Check(skill) => self.check(&skill),
            Meaning::Clock(question) => self.serve_new_topic(Clause::Clock(question)),
            Meaning::Question(query) => self.serve_new_topic(Clause::Question(query)),
            Meaning::NoProvider => self.serve_new_topic(Clause::NoProvider),
            Meaning::SmallTalk(text) => self.say_as_is(Outcome::Chat, text),
            Meaning::Clauses(mut clauses) => {
                let earlier = self.plan.memory.topic.clone();
                // A guess is offered last, and only if nothing else is asked.
                clauses.sort_by_key(|clause| matches!(clause, Clause::Guess(_)));
                clauses.into_iter().for_each(|clause| self.serve_clause(clause, earlier.as_ref()));
                if self.is_empty() {
                    self.say(Outcome::Chat, &phrases.greeting, &[]);
                }
            }
            // These take more than one step, and their callers plan them.
            Meaning::Emergency(_) | Meaning::Tasks { .. } => self.not_understood(self.input.text),
        }
    }

    fn serve_new_topic(&mut self, clause: Clause) {
        self.plan.memory.topic = None;
        self.serve_clause(clause, None);
    }

    /// `earlier` is the last turn's request, which this one may correct.
    fn serve_clause(&mut self, clause: Clause, earlier: Option<&Topic>) {
        let Wording { catalog, language } = self.wording;
        let phrases = self.wording.phrases();
        match clause {
            Clause::Request(request) => match earlier.filter(|earlier| is_redirected(earlier, &request)) {
                Some(earlier) => self.correct(earlier, &request),
                None => self.request(&request),
            },
            Clause::Ambiguous(options) => {
                // "Turn them off" must not reach past the question to an older request.
                self.plan.memory.topic = None;
                self.ask(OpenQuestion::Choice(options));
            }
            Clause::Guess(request) => {
                self.suggest(&request, earlier.filter(|earlier| is_redirected(earlier, &request)))
            }
            Clause::Talk(Talk::Undo) => self.undo(),
            Clause::Talk(talk) if self.is_empty() => self.reply_to(talk),
            Clause::Talk(_) => {}
            Clause::Clock(question) => {
                self.say_as_is(Outcome::Chat, catalog.clock.tell(question, self.input.local_time, language));
            }
            Clause::Question(Query { text, was_an_order }) => self.consult(&text, was_an_order),
            Clause::NoProvider => self.say(Outcome::Unknown, &phrases.no_provider, &[]),
            Clause::Later => self.say(Outcome::Unknown, &phrases.only_now, &[]),
            Clause::NotUnderstood(words) => self.not_understood(&words),
        }
    }

    fn reply_to(&mut self, talk: Talk) {
        let phrases = self.wording.phrases();
        let last_answer = self.plan.memory.last_answer.clone();
        match (talk, self.plan.memory.last_change.clone()) {
            (Talk::Retract, _) => self.say(Outcome::Cancelled, &phrases.left_alone, &[]),
            (Talk::Thanks, _) => self.say(Outcome::Chat, &phrases.thanks, &[]),
            (Talk::Goodbye, _) => self.say(Outcome::Chat, &phrases.goodbye, &[]),
            (Talk::Help, _) => self.say(Outcome::Chat, &phrases.help, &[]),
            (Talk::Why, Some(last)) => self.say(Outcome::Chat, &phrases.because, &[("said", &last.said)]),
            (Talk::Why, None) => self.say(Outcome::Chat, &phrases.nothing_to_undo, &[]),
            (Talk::Repeat, _) if last_answer.is_empty() => self.say(Outcome::Chat, &phrases.nothing_said, &[]),
            (Talk::Repeat, _) => self.say_as_is(Outcome::Chat, last_answer),
            (Talk::Pick(_), _) => self.say(Outcome::Chat, &phrases.nothing_waits, &[]),
            (Talk::Aside, _) if self.input.is_hands_free => self.say_as_is(Outcome::Ignored, String::new()),
            (Talk::Aside, _) => self.say(Outcome::Unknown, &phrases.overheard, &[]),
            (Talk::Remark, _) => self.say(Outcome::Chat, &phrases.noted, &[]),
            (Talk::Greeting | Talk::Idle | Talk::Undo, _) => {}
        }
    }
}

/// "No, the passenger's" puts the first change back; "no, 24" only overwrites it.
fn is_redirected(earlier: &Topic, request: &Request) -> bool {
    let is_a_step = matches!(request.intent, Intent::Change(Operation::By(_)));
    request.corrects
        && (is_a_step || earlier.request.skill != request.skill || earlier.request.corners != request.corners)
}
