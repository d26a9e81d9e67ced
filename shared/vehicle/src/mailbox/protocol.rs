//! What a car and the server send each other. `docs/adapting/car.md` has the rules.

use std::collections::BTreeMap;

use glovebox_catalog::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Within what API Gateway waits.
pub const MAX_WAIT_MS: u32 = 20_000;

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[schema(as = CarPoll)]
pub struct Poll {
    /// All the car's signals. It replaces what was reported before.
    #[schema(value_type = Option<Object>)]
    pub state: Option<State>,
    /// Rises with the moment at which `state` was read, so that a report that is overtaken on its way is dropped.
    #[schema(maximum = 9_007_199_254_740_991_u64)]
    pub sequence: Option<u64>,
    /// How long to wait for a command.
    #[serde(default)]
    #[schema(maximum = 20_000)]
    pub wait_ms: u32,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = CarMail)]
pub struct Mail {
    /// To be run in this order.
    pub commands: Vec<Command>,
    /// The reported signals that were not stored, each with the reason.
    pub ignored: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = CarCommand)]
pub struct Command {
    /// It may be handed out again until it is acknowledged, and must run once.
    pub id: String,
    /// The values that these signals are to have.
    #[schema(value_type = Object)]
    pub set: State,
    /// By the server's clock.
    pub deadline_ms: i64,
    /// The same for a car with no good clock: the command must not begin later than this after the poll was sent.
    pub expires_after_ms: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = CarAcknowledgement)]
pub struct Ack {
    /// The command's.
    pub id: String,
    pub status: AckStatus,
    /// The signals of the command, as they are afterwards.
    #[serde(default)]
    #[schema(value_type = Object)]
    pub state: State,
    /// As in a poll.
    #[schema(maximum = 9_007_199_254_740_991_u64)]
    pub sequence: Option<u64>,
    /// The first 200 characters are kept.
    pub reason: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CarAcknowledgementStatus)]
pub enum AckStatus {
    Done,
    /// It did not run.
    Refused,
    /// It came too late, and did not run.
    Expired,
    /// It was begun, and the car cannot tell how it ended.
    Unknown,
}
