//! Errands in a turn's plan.

use glovebox_access::Principal;
use glovebox_core::dialogue::{self, Asked, Input, Memory, Plan};
use glovebox_core::{Language, State, ToolCall};
use glovebox_error::{Error, ErrorKind, Result};
use glovebox_history::TurnRequest;
use glovebox_vehicle::{CallContext, Caller};

use crate::Chat;
use crate::work::Work;

const ADDRESS_ERRAND: &str = "memory.address";

/// Asks the errands' handlers, before a turn is claimed, whether a call is theirs.
#[derive(Clone, Copy)]
pub(crate) struct Claims<'a> {
    pub chat: &'a Chat,
    pub who: &'a Principal,
    pub request: &'a TurnRequest,
    pub state: &'a State,
    pub memory: &'a Memory,
    pub input: Input<'a>,
}

pub(crate) fn call_context(request: &TurnRequest, language: Language) -> CallContext {
    CallContext { language, seat: request.seat.unwrap_or_default(), time_zone: request.time_zone.clone(), kept: None }
}

impl<'a> Claims<'a> {
    /// The errand that the sentence asks for, and one that it would ask for if its service were set up.
    pub(crate) async fn asked(&self, language: Language) -> Result<(Option<Asked<'a>>, Option<Asked<'a>>)> {
        let mut unserved = None;
        for asked in dialogue::errands_asked(&self.chat.catalog, self.input, self.memory) {
            if !asked.is_available() {
                unserved.get_or_insert(asked);
            } else if !asked.is_doubtful() || self.is_claimed(&asked.call(), language).await? {
                return Ok((Some(asked), None));
            }
        }
        Ok((None, unserved))
    }

    /// Lets errands take the place of the commands that they claim.
    pub(crate) async fn offer(&self, plan: Plan) -> Result<Plan> {
        self.offer_only(plan, |_| true).await
    }

    async fn offer_only(&self, mut plan: Plan, is_offered: impl Fn(&ToolCall) -> bool) -> Result<Plan> {
        for stand_in in plan.stand_ins(&self.chat.catalog) {
            if is_offered(&stand_in.call) && self.is_claimed(&stand_in.call, plan.language()).await? {
                plan.take(stand_in, self.input.now_ms);
            }
        }
        Ok(plan)
    }

    /// An outage is an error, since "take me home" must not go to another's home instead.
    async fn is_claimed(&self, call: &ToolCall, language: Language) -> Result<bool> {
        let talk = CallContext { kept: self.memory.kept(self.input).cloned(), ..call_context(self.request, language) };
        let caller = Caller::standalone(&self.who.tenant, self.request.vehicle_id(), self.who.key_id.clone());
        let caller =
            Caller { talk, user_id: self.request.user_id.clone(), is_bound: self.who.vehicle.is_some(), ..caller };
        let claimed = self.chat.gate.claims(&caller, call, self.state).await;
        claimed.map_err(|why| Error::new(ErrorKind::Unavailable, "store_unavailable", why))
    }
}

impl Chat {
    /// Lets a user's own home and work take the place of the car's in the steps that an LLM has added.
    pub(crate) async fn with_own_addresses(&self, work: &Work, state: &State, plan: Plan) -> Result<Plan> {
        let Work { who, request, .. } = work;
        let Some(errand) = self.catalog.errand(ADDRESS_ERRAND).filter(|_| request.user_id.is_some()) else {
            return Ok(plan);
        };
        let claims = Claims { chat: self, who, request, state, memory: &Memory::default(), input: request.input() };
        claims.offer_only(plan, |call| errand.instead_of.iter().any(|skill| call.arguments["skill"] == **skill)).await
    }
}
