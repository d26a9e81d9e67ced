//! What a user has asked to be remembered: preferences, places and notes.

mod edit;
mod fact;
mod recall;

use async_trait::async_trait;
use glovebox_catalog::{Report, Scope, Seat, ToolCall};
use glovebox_nlu::CommandScript;
use glovebox_store::{Store, Tenant};
use glovebox_text::Language;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::common::{OwnerStore, tool_call};
use crate::{Call, Error, Handler, Owner, OwnerRequest, PersonalData, Result};
use fact::{Content, Fact, FactReader};

pub(crate) const KIND: &str = "memories";

pub struct Memories(OwnerStore<Vec<Fact>>);

/// One thing that is remembered.
#[derive(Serialize, ToSchema)]
pub struct Remembered {
    pub id: String,
    /// `liking`, `fact` or `note`.
    pub kind: &'static str,
    /// What a fact is about, or a liking's skill.
    #[schema(required)]
    pub subject: Option<String>,
    /// As it was said.
    pub value: String,
}

/// The facts that "it" refers to in the next sentence.
#[derive(Default, Serialize, Deserialize)]
struct Mentioned {
    ids: Vec<String>,
    /// They were just stored, and not only recalled.
    is_new: bool,
}

/// A user's home or work, which overrides the one stored in the car.
pub(crate) struct UserAddress {
    pub signal: String,
    pub value: String,
    /// The tool that drives to the car's stored address.
    pub car_tool: String,
    /// The call that drives to this address instead.
    pub navigate: ToolCall,
}

impl Memories {
    pub(crate) fn new(store: &Store) -> Self {
        Self(OwnerStore::new(store, KIND))
    }

    pub async fn list(&self, request: &OwnerRequest<'_>) -> Result<Vec<Remembered>> {
        let stored = self.0.get(request.tenant, &request.owner).await?;
        Ok(request_reader(request)?.with_car_addresses(stored).into_iter().map(Remembered::new).collect())
    }

    /// Removes one memory, or all without an `id`. Returns the count, and the calls that clear them from the car.
    pub async fn remove(&self, request: &OwnerRequest<'_>, id: Option<&str>) -> Result<(usize, Vec<ToolCall>)> {
        let reader = request_reader(request)?;
        let remove = |facts: &mut Vec<Fact>| reader.remove(facts, |fact| id.is_none_or(|id| id == fact.id));
        let (removed, calls) = self.0.update(request.tenant, &request.owner, remove).await?;
        Ok((removed.len(), calls))
    }

    /// The address of the remembered place that words such as "her school" mean, if exactly one fits.
    pub(crate) async fn address(&self, call: &Call<'_>, words: &str) -> Result<Option<String>> {
        let reader = &reader(call)?;
        let facts = self.facts(call, reader).await?;
        Ok(if let [place] = reader.about(&facts, words)?[..] { Some(place.value.clone()) } else { None })
    }

    /// The user's own home and work, where there are any.
    pub(crate) async fn user_addresses(&self, call: &Call<'_>) -> Result<Vec<UserAddress>> {
        if call.caller.user_id.is_none() || call.catalog.topic("memory").is_err() {
            return Ok(Vec::new());
        }
        let reader = FactReader::new(call.script(), &call.owner)?;
        let address = |Fact { id, value, .. }| {
            let address = reader.addresses.get(&id)?;
            let car_tool = call.catalog.skill(&address.go)?.tool.clone()?;
            let navigate = tool_call(call.catalog, &reader.navigate, value.as_str())?;
            Some(UserAddress { signal: address.set.clone(), value, car_tool, navigate })
        };
        Ok(self.0.get(call.tenant(), &call.owner).await?.into_iter().filter_map(address).collect())
    }

    async fn facts(&self, call: &Call<'_>, reader: &FactReader<'_>) -> Result<Vec<Fact>> {
        Ok(reader.with_car_addresses(self.0.get(call.tenant(), &call.owner).await?))
    }
}

impl Remembered {
    fn new(Fact { id, value, content, .. }: Fact) -> Self {
        let (kind, subject) = match content {
            Content::Liking { skill, .. } => ("liking", Some(skill)),
            Content::About(subject) => ("fact", Some(subject)),
            Content::Note => ("note", None),
        };
        Self { id, kind, subject, value }
    }
}

fn request_reader<'a>(request: &'a OwnerRequest) -> Result<FactReader<'a>> {
    let script =
        CommandScript { catalog: request.catalog, language: Language::En, seat: Seat::Driver, car: &request.car };
    FactReader::new(script, &request.owner)
}

fn reader<'a>(call: &Call<'a>) -> Result<FactReader<'a>> {
    if !call.errand.may(Scope::Memory) {
        return Err(Error::Catalog(format!("{} lacks the scope memory", call.errand.id)));
    }
    FactReader::new(call.script(), &call.owner)
}

#[async_trait]
impl Handler for Memories {
    async fn run(&self, call: &Call<'_>) -> Result<Report> {
        let reader = &reader(call)?;
        let change = match call.errand.id.as_str() {
            "memory.remember" | "memory.note" | "memory.tell" => edit::remember,
            "memory.address" => edit::address,
            "memory.forget" | "memory.forget_that" | "memory.take_back" | "memory.forget_all" => edit::forget,
            _ => return recall::serve(call, reader, &self.facts(call, reader).await?),
        };
        self.0.edit(call, |facts| change(call, reader, facts)).await
    }

    async fn claims(&self, call: &Call<'_>) -> Result<bool> {
        let reader = &reader(call)?;
        let about = match call.errand.id.as_str() {
            "memory.tell" => return reader.names_a_place(call.text("fact").unwrap_or_default()),
            // Without a user, the command sets the car's own signal.
            "memory.address" => return Ok(reader.has_user && call.text("value").is_some()),
            "memory.usual" => return Ok(!reader.skills_of(call.text("thing").unwrap_or_default())?.is_empty()),
            "memory.recall" if call.flag("read") && reader.has_user => {
                return Ok(recall::queried_address(call, reader, &self.facts(call, reader).await?).is_some());
            }
            "memory.recall" => return Ok(false),
            "memory.take_back" => return Ok(call.context().is_some_and(|last: Mentioned| last.is_new)),
            "memory.go" => {
                let stored = self.0.get(call.tenant(), &call.owner).await?;
                let is_known = !stored.is_empty() && !recall::places(call, reader, &stored)?.is_empty();
                return Ok(is_known || reader.is_only_a_reference(call.text("value").unwrap_or_default())?);
            }
            _ => call.text("about").unwrap_or_default(),
        };
        let facts = self.facts(call, reader).await?;
        Ok(!facts.is_empty() && !reader.matching(&facts, about)?.is_empty())
    }
}

#[async_trait]
impl PersonalData for Memories {
    async fn export(&self, tenant: &Tenant, owner: &Owner) -> Result<Value> {
        Ok(json!(Vec::from_iter(self.0.get(tenant, owner).await?.into_iter().map(Remembered::new))))
    }

    /// Where both have a fact on the same subject, the later one wins.
    async fn merge(&self, tenant: &Tenant, from: &Owner, to: &Owner) -> Result<()> {
        let added = self.0.get(tenant, from).await?;
        let merge = |facts: &mut Vec<Fact>| {
            for fact in &added {
                match facts.iter_mut().find(|known| known.has_same_subject(fact)) {
                    Some(known) if known.at_ms < fact.at_ms => known.clone_from(fact),
                    Some(_) => {}
                    None => facts.push(fact.clone()),
                }
            }
        };
        self.0.update(tenant, to, merge).await
    }

    async fn erase(&self, tenant: &Tenant, owner: &Owner) -> Result<()> {
        self.0.delete(tenant, owner).await
    }
}
