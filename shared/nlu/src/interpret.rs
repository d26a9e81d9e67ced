//! Finds every interpretation of one sentence.

use glovebox_catalog::Skill;
use glovebox_text::{Language, Utterance};

use crate::emergency::Triage;
use crate::errand::ErrandMatch;
use crate::grammar::{Analysis, Piece, Sentence};
use crate::reading::Settled;
use crate::{Context, Interpretation, Meaning, Talk, answer, content, errand, reading};

pub struct Interpreted {
    pub language: Language,
    /// Never empty. Those of one kind are in the order of their likelihood.
    pub interpretations: Vec<Interpretation>,
    /// The sentence says that a danger is over.
    pub is_all_clear: bool,
}

pub fn interpret(utterance: &Utterance, context: Context) -> Interpreted {
    let sentence = Sentence::new(context.catalog, utterance, context.speaker);
    let context = Context { language: sentence.language.unwrap_or(context.language), ..context };
    let analysis = sentence.analyse(context.topic);
    let errands = errand::find(context.catalog, utterance, context.speaker);
    // A topic must not explain unknown words away: "no, dad coughing blood" is no corrected destination.
    let without_topic = context.topic.filter(|_| sentence.has_unknown_words()).map(|_| sentence.parse(None));
    let triage = Triage::new(context, utterance, without_topic.as_ref().unwrap_or(&analysis.pieces), &errands);
    let mut interpretations = without_dangers(context, &sentence, &analysis, &errands);
    interpretations.extend(triage.read(|text, context| {
        let utterance = context.catalog.utterance(text);
        let sentence = Sentence::new(context.catalog, &utterance, context.speaker);
        let errands = errand::find(context.catalog, &utterance, context.speaker);
        without_dangers(context, &sentence, &sentence.analyse(None), &errands)
    }));
    Interpreted { language: context.language, interpretations, is_all_clear: triage.is_all_clear() }
}

fn without_dangers(
    context: Context,
    sentence: &Sentence,
    analysis: &Analysis,
    errands: &[ErrandMatch],
) -> Vec<Interpretation> {
    let whole = |meaning| Interpretation::new(meaning, 0..sentence.text().len());
    let mut all: Vec<_> = errands.iter().filter_map(|found| found.interpretation(context, sentence.text())).collect();
    if context.expected.is_none() {
        let is_checked =
            |skill: &&Skill| skill.check.as_ref().is_some_and(|check| check.is_asked_by(sentence.utterance));
        let checked = context.catalog.skills().iter().find(is_checked);
        all.extend(checked.map(|skill| whole(Meaning::Check(skill.id.clone()))));
        all.extend(context.follow_up.map(|kind| whole(Meaning::FollowUp(kind))));
    }

    let Settled { pieces, understanding, source, confidence, need } = reading::settle(context, sentence, analysis);
    if context.is_hands_free {
        // "I'm starving" may be said to a passenger, so an errand waits for the reader too.
        all.retain(|_| !matches!(pieces[..], [Piece::Talk(Talk::Aside)]));
        all.iter_mut().for_each(|found| found.need = need.clone().or(found.need.take()));
    }
    if let Some(meaning) = answer::read(context, sentence, &pieces) {
        all.push(Interpretation { need: need.clone(), understanding: understanding.clone(), ..whole(meaning) });
    }
    let (meaning, unparsed) = content::read(context, sentence, &pieces);
    let is_the_clock = matches!(meaning, Meaning::Clock(_));
    let only_asks = is_the_clock || content::only_asks(&pieces);
    let need = need.filter(|_| !is_the_clock);
    all.push(Interpretation { source, confidence, need, only_asks, unparsed, understanding, ..whole(meaning) });
    all
}
