//! The second tier: weighs a guess by how near its words lie to the catalog's examples, and by what code saw.
//!
//! The caller brings the nearness, as a [`Ranking`] for each of a plan's doubts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::understand::{Guess, Request, Wish};
use crate::{Action, Catalog};

/// How near a text lies to the nearest example of each kind, as a cosine.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    pub text: String,
    /// In the order of [`Catalog::skills`].
    pub skills: Vec<f32>,
    /// Of the sentences that ask nothing of the car.
    pub others: f32,
}

/// What settled a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    #[default]
    Grammar,
    Recall,
    Llm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Act,
    Ask,
    Pass,
}

/// A guess that the second tier weighed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Candidate {
    pub text: String,
    pub skill: String,
    /// What it would do to the car.
    #[serde(skip)]
    pub actions: Vec<Action>,
    /// What was weighed. `margin` is how much nearer the text lies to the skill's examples than to other talk.
    #[schema(value_type = Object)]
    pub signs: BTreeMap<Sign, f32>,
    /// The share of such guesses that were right in calibration.
    pub confidence: f32,
    pub verdict: Verdict,
}

/// One thing that speaks for or against a guess. All but the first four are 1 where they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    Always,
    /// To the skill's nearest example.
    Nearness,
    /// That, less the nearness to other talk.
    Margin,
    /// That, less the nearness to the nearest other skill.
    Lead,
    /// "Please", 把, "can you".
    Asked,
    /// 吧, 一下, "a bit".
    Softened,
    VerbFirst,
    Complaint,
    /// It holds a song, a place or a contact.
    Name,
    /// That, after a word such as 放 or 去.
    UnsureName,
    /// It is a name and no more, such as 贝瓦儿歌.
    BareName,
    NoVerb,
    /// Its verb is one character, which many other words hold.
    SlightVerb,
    NoThing,
    SlightThing,
    /// Only recall knows which thing is meant.
    ThingUnknown,
    /// Its thing or zone stands in a remark before it.
    Borrowed,
    /// Words were dropped from within it.
    Gaps,
    /// "The trunk camera."
    NameGoesOn,
    /// "The kitchen fan."
    NameIsModified,
    /// 香氛余量提醒关了
    NameRunsOn,
    /// Another thing stands right beside its own: 手机屏幕.
    Compound,
    /// Nothing in it is chatty, so its unknown words are likelier parts of a name.
    Terse,
    /// The sentence opens with one unknown word, right before its verb.
    WordBefore,
    /// What follows judges something: 太费电了.
    Comment,
    /// Other words of its phrase stand before it.
    ShortLead,
    LongLead,
    /// Other words of its phrase follow it: after a verb or a value, or after a word that may want them.
    Tail,
    OpenTail,
    /// The grammar reads its phrase whole.
    Strict,
    /// It gives a number or an end of the range.
    Value,
    /// It ends in 了, as a report does.
    Done,
    LongRemark,
    /// The remarks hold a thing, a verb, or a zone or number that was not used.
    OtherThing,
    OtherVerb,
    OtherValue,
    /// The remarks deny something.
    Denial,
    /// A subject stands before it.
    Teller,
    /// Someone else is spoken of before it.
    Someone,
    Past,
    Question,
    /// Another guess asks otherwise of the same thing.
    Contradicted,
    AmongOthers,
    English,
}

impl Sign {
    /// A warning may only lower the confidence, whatever a small sample suggests.
    pub fn is_a_warning(self) -> bool {
        use Sign::*;
        !matches!(
            self,
            Always | Nearness | Margin | Lead | Asked | Softened | VerbFirst | Complaint | Name | Strict | Value
        )
    }
}

/// `language/calibration.yaml`: a logistic model, and the confidence that acting and asking need.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calibration {
    pub act_from: f32,
    pub ask_from: f32,
    pub weights: BTreeMap<Sign, f32>,
}

impl Calibration {
    pub fn confidence(&self, signs: &BTreeMap<Sign, f32>) -> f32 {
        let odds: f32 = signs.iter().map(|(sign, value)| value * self.weights.get(sign).unwrap_or(&0.0)).sum();
        1.0 / (1.0 + (-odds).exp())
    }
}

/// None if the guess fits no skill.
pub(crate) fn weigh(catalog: &Catalog, guess: &Guess, ranking: &Ranking) -> Option<(Request, Candidate)> {
    let ranked = || catalog.skills().iter().zip(ranking.skills.iter().copied());
    let (skill, nearness) = match &guess.wish {
        Wish::Whole(request) => ranked().find(|(skill, _)| skill.id == request.skill)?,
        Wish::OfSomething { .. } => ranked().max_by(|a, b| a.1.total_cmp(&b.1))?,
    };
    let request = guess.wish.request(skill)?;
    let rival = ranked().filter(|(other, _)| other.id != skill.id).map(|(_, nearness)| nearness).fold(0.0, f32::max);
    let measures = [
        (Sign::Always, 1.0),
        (Sign::Nearness, nearness),
        (Sign::Margin, nearness - ranking.others),
        (Sign::Lead, nearness - rival),
    ];
    let signs = measures.into_iter().chain(guess.signs.iter().map(|&sign| (sign, 1.0))).collect();
    let calibration = catalog.calibration();
    let confidence = calibration.confidence(&signs);
    let verdict = match confidence {
        _ if confidence >= calibration.act_from && !guess.hangs_on_a_word() => Verdict::Act,
        _ if confidence >= calibration.ask_from => Verdict::Ask,
        _ => Verdict::Pass,
    };
    let (text, skill) = (guess.text.clone(), skill.id.clone());
    Some((request, Candidate { text, skill, actions: Vec::new(), signs, confidence, verdict }))
}
