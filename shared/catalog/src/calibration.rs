//! The weights by which the second tier judges a guess.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// One thing that speaks for or against a guess. All but the first four are 1 where they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    Always,
    /// The similarity to the skill's nearest example.
    Nearness,
    /// `Nearness`, minus the similarity to sentences that ask nothing of the car.
    Margin,
    /// `Nearness`, minus the similarity to the nearest other skill.
    Lead,
    /// "Please", 把, "can you".
    Asked,
    /// 吧, 一下, "a bit".
    Softened,
    VerbFirst,
    Complaint,
    /// It holds a song, a place or a contact.
    Name,
    /// A name after an ambiguous verb such as 放 or 去.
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
    /// Another person is mentioned before it.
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
#[derive(Clone, Serialize, Deserialize)]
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
