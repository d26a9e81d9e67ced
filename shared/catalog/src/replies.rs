//! The sentences of `language/replies.yaml`.

use std::collections::BTreeMap;

use glovebox_text::Text;
use serde::{Deserialize, Serialize};

use crate::{Unit, Zone};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replies<P = Phrases> {
    pub phrases: P,
    pub zones: BTreeMap<Zone, Text>,
    /// The zones of what stands at an end of the car, rather than in a row of seats.
    pub ends: BTreeMap<Zone, Text>,
    pub units: BTreeMap<Unit, Text>,
    /// `default` holds every [`Say`]; another style, and then a skill, replaces some.
    pub styles: BTreeMap<String, BTreeMap<Say, Text>>,
}

/// What can be said of any skill: an action to be taken, a state, or a question for its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Say {
    DoOn,
    DoOff,
    DoSet,
    DoUp,
    DoDown,
    On,
    Off,
    At,
    Ask,
}

impl Say {
    pub(crate) const ALL: [Self; 9] =
        [Self::DoOn, Self::DoOff, Self::DoSet, Self::DoUp, Self::DoDown, Self::On, Self::Off, Self::At, Self::Ask];
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrases {
    pub done: Text,
    pub unchanged: Text,
    pub state: Text,
    pub simulated: Text,
    pub confirm: Text,
    pub which: Text,
    pub refused: Text,
    pub failed: Text,
    pub read_failed: Text,
    pub unsupported: Text,
    pub lacks: Text,
    pub unknown_profile: Text,
    pub did_you_mean: Text,
    pub yes: Text,
    pub no: Text,
    pub out_of_range: Text,
    pub off_the_grain: Text,
    pub not_a_value: Text,
    pub moving: Text,
    pub too_fast: Text,
    pub speed_unknown: Text,
    pub front_seats_only: Text,
    pub not_reported: Text,
    pub earlier_value_unknown: Text,
    pub needs_value: Text,
    pub needs_approval: Text,
    pub too_late: Text,
    pub cancelled: Text,
    pub cancelled_deed: Text,
    pub cannot_undo: Text,
    pub dropped: Text,
    pub left_alone: Text,
    pub left_unchanged: Text,
    pub no_provider: Text,
    pub needs_a_user: Text,
    pub errand_failed: Text,
    pub too_long_to_ask: Text,
    pub not_a_change: Text,
    pub no_such_call: Text,
    pub not_carried_out: Text,
    pub only_now: Text,
    pub noted: Text,
    pub overheard: Text,
    pub expired: Text,
    pub nothing_waits: Text,
    pub nothing_to_undo: Text,
    pub nothing_said: Text,
    pub because: Text,
    pub not_understood: Text,
    pub rest_not_understood: Text,
    pub condition_unmet: Text,
    pub step_failed: Text,
    pub unfinished: Text,
    pub not_in_manual: Text,
    pub no_manual: Text,
    pub no_figure: Text,
    pub no_more: Text,
    pub manual_failed: Text,
    pub from_manual: Text,
    pub from_sample: Text,
    pub from_scan: Text,
    pub perhaps_on_page: Text,
    pub which_variant: Text,
    pub which_lamp: Text,
    pub more_steps: Text,
    pub warning_on_screen: Text,
    pub unclear_scan: Text,
    pub not_allowed: Text,
    pub named_figure: Text,
    pub figure: Text,
    pub more_on_screen: Text,
    pub greeting: Text,
    pub thanks: Text,
    pub goodbye: Text,
    pub help: Text,
    pub one: Text,
    pub zoned: Text,
    pub every: Text,
    pub and: Text,
    pub or: Text,
    pub comma: Text,
    pub list_comma: Text,
}
