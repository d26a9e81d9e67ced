//! Scenes: named lists of commands. They are compiled once, run through the gate, and can be undone.

mod edit;

use std::collections::BTreeSet;
use std::sync::Arc;

use async_trait::async_trait;
use glovebox_catalog::{Card, Outcome, Report, Row, ToolCall};
use glovebox_nlu::ChangeLog;
use glovebox_store::{Store, Tenant, is_recent};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::common::OwnerStore;
use crate::common::text::{contains_phrase, units};
use crate::topics::memory::{Memories, UserAddress};
use crate::{Call, Handler, Owner, PersonalData, Result};

pub(crate) const KIND: &str = "scenes";
const MAX_NAME_CHARS: usize = 40;
const MAX_RUNS: usize = 8;
/// How long "exit" can be repeated to restore what the first one could not, as when its yes was missed.
const EXIT_RETRY_MS: i64 = 10 * 60_000;

pub struct Scenes {
    store: OwnerStore<Vec<Scene>>,
    memories: Arc<Memories>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Scene {
    /// As it was said: "nap mode".
    name: String,
    steps: Vec<ToolCall>,
    /// One for each vehicle where it last ran, latest first.
    runs: Vec<Run>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Run {
    vehicle_id: String,
    trail: ChangeLog,
    left_at_ms: Option<i64>,
}

impl Scenes {
    pub(crate) fn new(store: &Store, memories: Arc<Memories>) -> Self {
        Self { store: OwnerStore::new(store, KIND), memories }
    }

    /// Removes these texts from what any scene would restore in the vehicle.
    pub async fn erase_texts(&self, tenant: &Tenant, vehicle_id: &str, texts: &BTreeSet<&str>) -> Result<()> {
        let erase = |scenes: &mut Vec<Scene>| {
            for run in scenes.iter_mut().flat_map(|scene| &mut scene.runs).filter(|run| run.vehicle_id == vehicle_id) {
                run.trail.forget(|text| texts.contains(text));
            }
        };
        self.store.update_all(tenant, erase).await
    }

    /// Forgets that any scene has run in the vehicle.
    pub async fn erase_runs(&self, tenant: &Tenant, vehicle_id: &str) -> Result<()> {
        let erase = |scenes: &mut Vec<Scene>| {
            scenes.iter_mut().for_each(|scene| scene.runs.retain(|run| run.vehicle_id != vehicle_id));
        };
        self.store.update_all(tenant, erase).await
    }
}

#[async_trait]
impl Handler for Scenes {
    async fn run(&self, call: &Call<'_>) -> Result<Report> {
        let addresses = self.memories.user_addresses(call).await?;
        let mut car = call.car.clone();
        car.extend(addresses.iter().map(|address| (address.signal.clone(), address.value.as_str().into())));
        let call = &Call { car: &car, ..call.clone() };
        self.store.edit(call, |scenes| serve(call, scenes, &addresses)).await
    }

    async fn claims(&self, call: &Call<'_>) -> Result<bool> {
        // "Morning mode" may be a scene, while "morning" stays a greeting. Commands return here, before any read.
        let name = call.text("name");
        if name.is_some_and(|name| name.chars().count() > 2 * MAX_NAME_CHARS || call.script().has_a_meaning(name)) {
            return Ok(false);
        }
        let scenes = self.store.get(call.tenant(), &call.owner).await?;
        Ok(match name {
            _ if scenes.is_empty() => false,
            Some(name) => position(call, &scenes, name)?.is_some(),
            None => mentioned(call, &scenes, call.text("said").unwrap_or_default())?.is_some(),
        })
    }
}

#[async_trait]
impl PersonalData for Scenes {
    /// Leaves out the runs, which hold what other people had set in the car.
    async fn export(&self, tenant: &Tenant, owner: &Owner) -> Result<Value> {
        let scenes = self.store.get(tenant, owner).await?;
        Ok(scenes.iter().map(|scene| json!({"name": scene.name, "steps": scene.steps})).collect())
    }

    async fn merge(&self, tenant: &Tenant, from: &Owner, to: &Owner) -> Result<()> {
        let added = self.store.get(tenant, from).await?;
        let merge = |scenes: &mut Vec<Scene>| {
            for scene in &added {
                if !scenes.iter().any(|known| known.name.eq_ignore_ascii_case(&scene.name)) {
                    scenes.push(scene.clone());
                }
            }
        };
        self.store.update(tenant, to, merge).await
    }

    async fn erase(&self, tenant: &Tenant, owner: &Owner) -> Result<()> {
        self.store.delete(tenant, owner).await
    }
}

fn serve(call: &Call, scenes: &mut Vec<Scene>, addresses: &[UserAddress]) -> Result<Report> {
    let name = call.text("name").unwrap_or_default();
    match (call.errand.id.as_str(), position(call, scenes, name)?) {
        ("scene.list", _) => list(call, scenes),
        ("scene.create", _) => edit::create(call, scenes, name),
        ("scene.delete_all", _) => {
            scenes.clear();
            call.done("all_deleted", &[])
        }
        ("scene.mention", _) => mention(call, scenes),
        (_, None) => Err(call.refusal("unknown", &[("name", name)])),
        ("scene.show", Some(at)) => read_back(call, &scenes[at], "holds"),
        ("scene.run" | "scene.run_by_name", Some(at)) => start(call, &mut scenes[at], addresses),
        ("scene.exit", Some(at)) => exit(call, &mut scenes[at]),
        ("scene.edit", Some(at)) => match call.text("new_name") {
            Some(name) => edit::rename(call, scenes, at, name),
            None => edit::change_steps(call, &mut scenes[at]),
        },
        // Reading it back lets the user recreate a scene that was deleted by mistake.
        ("scene.delete", Some(at)) => read_back(call, &scenes.remove(at), "deleted"),
        _ => Err(call.unhandled()),
    }
}

/// Finds a scene by name. "My Nap scene" and "nap mode" are the same name.
fn position(call: &Call, scenes: &[Scene], name: &str) -> Result<Option<usize>> {
    let key = |name: &str| -> Result<String> {
        let bare = call.phrases.slot("whole_name", name, "own")?;
        Ok(units(call.catalog, bare.as_deref().unwrap_or(name)).concat())
    };
    let wanted = key(name)?;
    let keys = scenes.iter().map(|scene| key(&scene.name)).collect::<Result<Vec<_>>>()?;
    Ok(keys.iter().position(|key| *key == wanted))
}

/// The scene that a sentence names in full, with a word such as "mode".
fn mentioned<'a>(call: &Call, scenes: &'a [Scene], said: &str) -> Result<Option<&'a Scene>> {
    for scene in scenes.iter().filter(|scene| contains_phrase(call.catalog, said, &scene.name)) {
        if call.phrases.matches("named", &scene.name)? && !call.script().has_a_meaning(&scene.name) {
            return Ok(Some(scene));
        }
    }
    Ok(None)
}

/// Answers an unclear sentence about a scene, so that it is not taken for a command to the car.
fn mention(call: &Call, scenes: &[Scene]) -> Result<Report> {
    let said = call.text("said").unwrap_or_default();
    let scene = mentioned(call, scenes, said)?.ok_or_else(|| call.refusal("unknown", &[("name", said)]))?;
    Ok(Report { outcome: Outcome::Unknown, ..read_back(call, scene, "unclear")? })
}

/// Removes this vehicle's run from the scene, and returns it.
fn take_run(call: &Call, scene: &mut Scene) -> Option<Run> {
    scene.runs.retain(|run| run.left_at_ms.is_none_or(|at_ms| is_recent(at_ms, call.now_ms, EXIT_RETRY_MS)));
    scene.runs.extract_if(.., |run| run.vehicle_id == call.caller.vehicle_id).next()
}

fn start(call: &Call, scene: &mut Scene, addresses: &[UserAddress]) -> Result<Report> {
    let address = |step: &ToolCall| addresses.iter().find(|it| it.car_tool == step.tool && step.arguments.is_empty());
    let steps: Vec<_> = scene.steps.iter().map(|step| address(step).map_or(step, |it| &it.navigate).clone()).collect();
    let earlier = take_run(call, scene).filter(|run| run.left_at_ms.is_none()).map(|run| run.trail);
    let trail = call.script().trail(&steps, &earlier.unwrap_or_default());
    scene.runs.insert(0, Run { vehicle_id: call.caller.vehicle_id.clone(), trail, left_at_ms: None });
    scene.runs.truncate(MAX_RUNS);
    let report = Report::handing_on(call.say("starting", &[("name", &scene.name)])?, steps);
    Ok(report.with_card(card(call, scene, &scene.steps)))
}

fn exit(call: &Call, scene: &mut Scene) -> Result<Report> {
    let name = scene.name.clone();
    let not_on = || call.phrases.stop(Outcome::Cancelled, "not_on", &[("name", &name)]);
    let run = take_run(call, scene).ok_or_else(not_on)?;
    let calls = call.script().way_back(&run.trail);
    let unrestorable = call.script().not_restorable(&run.trail);
    if calls.is_empty() {
        return match (run.left_at_ms, unrestorable) {
            (Some(_), _) => Err(not_on()),
            (None, Some(why)) => Ok(Report::refused(why)),
            (None, None) => call.done("nothing_to_restore", &[("name", &name)]),
        };
    }
    scene.runs.insert(0, Run { left_at_ms: run.left_at_ms.or(Some(call.now_ms)), ..run });
    let reply = if unrestorable.is_some() { "leaving_in_part" } else { "leaving" };
    let said = call.say(reply, &[("name", &name), ("rest", &unrestorable.unwrap_or_default())])?;
    Ok(Report::handing_on(said, calls.clone()).with_card(card(call, scene, &calls)))
}

fn list(call: &Call, scenes: &[Scene]) -> Result<Report> {
    if scenes.is_empty() {
        return call.done("none", &[]);
    }
    let row = |scene: &Scene| {
        let row = Row::new(&scene.name, Some(call.phrases.list(&call.script().deeds(&scene.steps))));
        Ok(Row { say: Some(call.say("start", &[("name", &scene.name)])?), ..row })
    };
    let card = call.card(call.say("title", &[])?, scenes.iter().map(row).collect::<Result<_>>()?);
    let names: Vec<_> = scenes.iter().map(|scene| scene.name.clone()).collect();
    Ok(Report::done(call.say("listed", &[("names", &call.phrases.list(&names))])?).with_card(card))
}

fn read_back(call: &Call, scene: &Scene, reply: &str) -> Result<Report> {
    let steps = call.phrases.list(&call.script().deeds(&scene.steps));
    let report = Report::done(call.say(reply, &[("name", &scene.name), ("steps", &steps)])?);
    Ok(report.with_card(card(call, scene, &scene.steps)))
}

fn card(call: &Call, scene: &Scene, steps: &[ToolCall]) -> Card {
    call.card(&scene.name, call.script().deeds(steps).into_iter().map(|step| Row::new(step, None)).collect())
}
