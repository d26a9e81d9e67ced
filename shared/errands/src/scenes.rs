//! Scenes: commands that are compiled once, kept under a name, run through the gate, and taken back.

use std::collections::BTreeMap;

use async_trait::async_trait;
use glovebox_core::ToolCall;
use glovebox_core::dialogue::Outcome;
use glovebox_core::errand::{Card, Report, Row, Trail, Wants};
use glovebox_store::{Store, Tenant};
use serde::{Deserialize, Serialize};

use crate::{Call, Capability, Own, Owner, Result};

const MOST_SCENES: usize = 30;
const MOST_STEPS: usize = 20;
const MOST_NAME_CHARS: usize = 40;

pub(crate) struct Scenes(Own<Vec<Scene>>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Scene {
    /// As it was said: "nap mode".
    name: String,
    steps: Vec<ToolCall>,
    /// What it changed in each car where it is on.
    trails: BTreeMap<String, Trail>,
}

impl Scenes {
    pub(crate) fn new(store: &Store) -> Self {
        Self(Own::new(store, "scenes"))
    }
}

#[async_trait]
impl Capability for Scenes {
    async fn run(&self, call: &Call<'_>) -> Result<Report> {
        let serve = |scenes: &mut Vec<Scene>| {
            let name = call.text("name").unwrap_or_default();
            match (call.errand.id.as_str(), position(call, scenes, name)?) {
                ("scene.list", _) => list(call, scenes),
                ("scene.create", known) => create(call, scenes, name, known),
                (_, None) => Ok(Report::refused(call.say("unknown", &[("name", name)])?)),
                ("scene.show", Some(at)) => read_back(call, &scenes[at], "holds"),
                ("scene.run", Some(at)) => start(call, &mut scenes[at]),
                ("scene.exit", Some(at)) => exit(call, &mut scenes[at]),
                ("scene.edit", Some(at)) => edit(call, &mut scenes[at]),
                ("scene.delete", Some(at)) => {
                    // Read back, so that one deleted by mistake can be made again.
                    read_back(call, &scenes.remove(at), "deleted")
                }
                _ => Err(call.unserved()),
            }
        };
        self.0.edit(call, serve).await
    }

    async fn claims(&self, call: &Call<'_>) -> Result<bool> {
        let (scenes, name) = (self.0.get(call.tenant(), &call.owner()).await?, call.text("name").unwrap_or_default());
        // "Morning mode" may be a scene, and "morning" is still a greeting.
        Ok(!scenes.is_empty() && position(call, &scenes, name)?.is_some() && !call.script().has_a_meaning(name))
    }

    async fn forget(&self, tenant: &Tenant, user_id: &str) -> Result<()> {
        self.0.delete(tenant, &Owner::user(user_id)).await
    }
}

/// "My Nap scene" and "nap mode" are one name.
fn position(call: &Call, scenes: &[Scene], name: &str) -> Result<Option<usize>> {
    let key = |name: &str| -> Result<String> {
        let slots = call.topic.parse("whole_name", name)?.unwrap_or_default();
        let own = slots.get("own").and_then(|own| own.as_str()).unwrap_or(name);
        Ok(call.catalog.units(own).into_iter().map(|(unit, _)| unit).collect())
    };
    let (wanted, known) = (key(name)?, scenes.iter().map(|scene| key(&scene.name)).collect::<Result<Vec<_>>>()?);
    Ok(known.iter().position(|known| *known == wanted))
}

fn create(call: &Call, scenes: &mut Vec<Scene>, name: &str, known: Option<usize>) -> Result<Report> {
    let refuse =
        |reply, limit: usize| Ok(Report::refused(call.say(reply, &[("name", name), ("limit", &limit.to_string())])?));
    if name.chars().count() > MOST_NAME_CHARS {
        return refuse("name_too_long", MOST_NAME_CHARS);
    }
    let (script, start) = (call.script(), call.say("start", &[("name", name)])?);
    if script.has_a_meaning(name) || !script.skills_in(&start).is_empty() || script.is_an_errand(name) {
        return refuse("name_taken", 0);
    }
    if known.is_none() && scenes.len() >= MOST_SCENES {
        return refuse("too_many", MOST_SCENES);
    }
    let Some(text) = call.text("steps") else {
        return Ok(call.ask("steps", call.say("ask_steps", &[("name", name)])?, Vec::new()));
    };
    let steps = match compile(call, text, &[])? {
        Ok(steps) => steps,
        Err(refusal) => return Ok(refusal),
    };
    match known {
        Some(_) if !call.flag("replace") => {
            let question = call.say("replace", &[("name", name), ("steps", &call.list(&script.deeds(&steps)))])?;
            Ok(Report::asking(question, call.with([("replace", true.into())]), Wants::Yes))
        }
        Some(at) => {
            scenes[at].steps = steps;
            read_back(call, &scenes[at], "saved")
        }
        None => {
            let scene = Scene { name: name.into(), steps, trails: BTreeMap::new() };
            scenes.push(scene.clone());
            read_back(call, &scene, "saved")
        }
    }
}

/// `kept`, less what the new steps set anew, and then those.
fn compile(call: &Call, text: &str, kept: &[ToolCall]) -> Result<std::result::Result<Vec<ToolCall>, Report>> {
    let why = match call.script().compile(text) {
        Ok(new) => {
            let is_set_anew = |old: &&ToolCall| {
                new.iter().any(|new| new.tool == old.tool && new.arguments.get("zones") == old.arguments.get("zones"))
            };
            let steps: Vec<_> = kept.iter().filter(|old| !is_set_anew(old)).chain(&new).cloned().collect();
            if steps.len() <= MOST_STEPS {
                return Ok(Ok(steps));
            }
            call.say("too_many_steps", &[("limit", &MOST_STEPS.to_string())])?
        }
        Err(why) => why,
    };
    Ok(Err(Report::refused(call.say("not_saved", &[("why", &why)])?)))
}

fn edit(call: &Call, scene: &mut Scene) -> Result<Report> {
    let steps = if let Some(text) = call.text("remove") {
        let script = call.script();
        let named = [text.into(), call.say("setting", &[("thing", text)])?].map(|text| script.skills_in(&text));
        let is_named = |step: &&ToolCall| named.iter().flatten().any(|skill| skill.tool.as_ref() == Some(&step.tool));
        let left: Vec<_> = scene.steps.iter().filter(|step| !is_named(step)).cloned().collect();
        let refuse = |reply| Ok(Report::refused(call.say(reply, &[("name", &scene.name), ("thing", text)])?));
        match left.len() {
            0 => return refuse("last_step"),
            all if all == scene.steps.len() => return refuse("no_such_step"),
            _ => Ok(left),
        }
    } else if let Some(text) = call.text("add") {
        compile(call, text, &scene.steps)?
    } else if let Some(text) = call.text("steps") {
        compile(call, text, &[])?
    } else {
        return Ok(call.ask("steps", call.say("ask_steps", &[("name", &scene.name)])?, Vec::new()));
    };
    match steps {
        Ok(steps) => scene.steps = steps,
        Err(refusal) => return Ok(refusal),
    }
    read_back(call, scene, "saved")
}

fn start(call: &Call, scene: &mut Scene) -> Result<Report> {
    let trail = scene.trails.entry(call.caller.vehicle_id.clone()).or_default();
    *trail = call.script().trail(&scene.steps, trail);
    let report = Report::handing_on(call.say("starting", &[("name", &scene.name)])?, scene.steps.clone());
    Ok(report.with_card(card(call, scene, &scene.steps)))
}

fn exit(call: &Call, scene: &mut Scene) -> Result<Report> {
    let trail = scene.trails.remove(&call.caller.vehicle_id);
    let say = |reply| call.say(reply, &[("name", &scene.name)]);
    Ok(match trail.map(|trail| call.script().way_back(&trail)) {
        None => Report::new(Outcome::Cancelled, say("not_on")?),
        Some(calls) if calls.is_empty() => Report::done(say("nothing_to_restore")?),
        Some(calls) => Report::handing_on(say("leaving")?, calls.clone()).with_card(card(call, scene, &calls)),
    })
}

fn list(call: &Call, scenes: &[Scene]) -> Result<Report> {
    if scenes.is_empty() {
        return Ok(Report::done(call.say("none", &[])?));
    }
    let row = |scene: &Scene| {
        let row = Row::new(&scene.name, Some(call.list(&call.script().deeds(&scene.steps))));
        Ok(Row { say: Some(call.say("start", &[("name", &scene.name)])?), ..row })
    };
    let card = call.card(call.say("title", &[])?, scenes.iter().map(row).collect::<Result<_>>()?);
    let names: Vec<_> = scenes.iter().map(|scene| scene.name.clone()).collect();
    Ok(Report::done(call.say("listed", &[("names", &call.list(&names))])?).with_card(card))
}

fn read_back(call: &Call, scene: &Scene, reply: &str) -> Result<Report> {
    let steps = call.list(&call.script().deeds(&scene.steps));
    let report = Report::done(call.say(reply, &[("name", &scene.name), ("steps", &steps)])?);
    Ok(report.with_card(card(call, scene, &scene.steps)))
}

fn card(call: &Call, scene: &Scene, steps: &[ToolCall]) -> Card {
    call.card(&scene.name, call.script().deeds(steps).into_iter().map(|deed| Row::new(deed, None)).collect())
}
