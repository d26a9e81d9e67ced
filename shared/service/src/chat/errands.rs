//! Errands in a turn's plan, and what is kept for them, as the routes reach it.

use glovebox_core::dialogue::{self, Asked, Input, Memory, Plan};
use glovebox_core::{Language, State, Status, ToolCall};
use glovebox_errands::memory::{Remembered, Whose};
use glovebox_vehicle::{Caller, Talk, Visitor};

use super::claim::Work;
use super::{Chat, TurnRequest};
use crate::access::Principal;
use crate::privacy::Privacy;
use crate::{Error, ErrorKind, Result, check_id};

const ADDRESS_ERRAND: &str = "memory.address";

/// Asks the errands' handlers, before a turn is claimed, whether a call is theirs.
#[derive(Clone, Copy)]
pub(super) struct Claims<'a> {
    pub chat: &'a Chat,
    pub who: &'a Principal,
    pub request: &'a TurnRequest,
    pub state: &'a State,
    pub memory: &'a Memory,
    pub input: Input<'a>,
}

impl TurnRequest {
    pub(super) fn talk(&self, language: Language) -> Talk {
        Talk { language, seat: self.seat.unwrap_or_default(), time_zone: self.time_zone.clone(), kept: None }
    }
}

impl<'a> Claims<'a> {
    /// The errand that the sentence asks for, and one that it would ask for if its service were set up.
    pub(super) async fn asked(&self, language: Language) -> Result<(Option<Asked<'a>>, Option<Asked<'a>>)> {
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
    pub(super) async fn offer(&self, plan: Plan) -> Result<Plan> {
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
        let talk = Talk { kept: self.memory.kept(self.input).cloned(), ..self.request.talk(language) };
        let caller = Caller { talk, ..caller(self.who, self.request.user_id.as_deref(), self.request.vehicle_id()) };
        let claimed = self.chat.garage.claims(&caller, call, self.state).await;
        claimed.map_err(|why| Error::new(ErrorKind::Unavailable, "store_unavailable", why))
    }
}

/// For a call that is no turn's.
fn caller(who: &Principal, user_id: Option<&str>, vehicle_id: &str) -> Caller {
    let visitor = Visitor {
        tenant: who.tenant.clone(),
        vehicle_id: vehicle_id.into(),
        key_id: who.key_id.clone(),
        seat: Default::default(),
    };
    Caller { user_id: user_id.map(Into::into), is_bound: who.vehicle.is_some(), ..visitor.next_call() }
}

impl Chat {
    /// The user's, or with none the vehicle's.
    pub async fn memories(
        &self,
        who: &Principal,
        user_id: Option<&str>,
        vehicle_id: Option<&str>,
    ) -> Result<Vec<Remembered>> {
        let (vehicle_id, car) = &self.car_for(who, user_id, vehicle_id).await?;
        let whose = self.whose(who, user_id, vehicle_id, car).await?;
        Ok(self.errands.memories.list(&whose).await?)
    }

    /// Forgets one, or with no `id` all, and says how many that were.
    pub async fn forget(
        &self,
        who: &Principal,
        user_id: Option<&str>,
        vehicle_id: Option<&str>,
        id: Option<&str>,
    ) -> Result<usize> {
        let (vehicle_id, car) = &self.car_for(who, user_id, vehicle_id).await?;
        let whose = self.whose(who, user_id, vehicle_id, car).await?;
        let (count, calls) = self.errands.memories.remove(&whose, id).await?;
        for call in &calls {
            if self.tools.call(&caller(who, user_id, vehicle_id), call).await.status != Status::Success {
                let message = format!("the car did not confirm {}, and may still hold that address", call.tool);
                return Err(Error::new(ErrorKind::Unavailable, "not_confirmed", message));
            }
        }
        if count == 0 && id.is_some() {
            return Err(Error::new(ErrorKind::NotFound, "memory_not_found", "nothing is remembered under this id"));
        }
        Ok(count)
    }

    pub fn privacy(&self) -> Privacy {
        Privacy { store: self.ledger.store.clone(), garage: self.garage.clone(), errands: self.errands.clone() }
    }

    /// Lets a user's own home and work take the place of the car's in the steps that an LLM has added.
    pub(super) async fn with_own_addresses(&self, work: &Work, state: &State, plan: Plan) -> Result<Plan> {
        let Work { who, request, .. } = work;
        let Some(errand) = self.catalog.errand(ADDRESS_ERRAND).filter(|_| request.user_id.is_some()) else {
            return Ok(plan);
        };
        let claims = Claims { chat: self, who, request, state, memory: &Memory::default(), input: request.input() };
        claims.offer_only(plan, |call| errand.instead_of.iter().any(|skill| call.arguments["skill"] == **skill)).await
    }

    async fn whose<'a>(
        &'a self,
        who: &'a Principal,
        user_id: Option<&'a str>,
        vehicle_id: &'a str,
        car: &'a State,
    ) -> Result<Whose<'a>> {
        let is_guest = self.errands.guests.is_guest(&who.tenant, user_id, vehicle_id, who.vehicle.is_some()).await?;
        Ok(Whose { catalog: &self.catalog, tenant: &who.tenant, user_id, vehicle_id, is_guest, car })
    }

    async fn car_for(
        &self,
        who: &Principal,
        user_id: Option<&str>,
        vehicle_id: Option<&str>,
    ) -> Result<(String, State)> {
        user_id.map_or(Ok(()), |id| check_id("user_id", id))?;
        let id = who.vehicle_id(vehicle_id)?;
        let state = match self.garage.snapshot(&who.tenant, &id).await {
            // A user's own needs no car.
            Err(glovebox_vehicle::GarageError::UnknownVehicle(_)) if user_id.is_some() && vehicle_id.is_none() => {
                State::new()
            }
            snapshot => snapshot?.state,
        };
        Ok((id, state))
    }
}
