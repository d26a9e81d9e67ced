//! Creates and edits scenes.

use glovebox_catalog::{Report, ToolCall};

use super::{MAX_NAME_CHARS, Scene, position, read_back};
use crate::{Call, Error, Result};

const MAX_SCENES: usize = 30;
const MAX_STEPS: usize = 20;
/// Longer texts are not tried as run-on commands, since that search is quadratic.
const MAX_RUN_ON_UNITS: usize = 40;

pub(super) fn create(call: &Call, scenes: &mut Vec<Scene>, said: &str) -> Result<Report> {
    let (name, text) = call.text("steps").map_or_else(|| split_name(call, said), |steps| (said, Some(steps)));
    let existing = position(call, scenes, name)?;
    check_name(call, name)?;
    if existing.is_none() && scenes.len() >= MAX_SCENES {
        return Err(call.refusal("too_many", &[("limit", &MAX_SCENES.to_string())]));
    }
    let steps = compile(call, text.ok_or_else(|| ask_for_steps(call, name))?, &[])?;
    let Some(at) = existing else {
        scenes.push(Scene { name: name.into(), steps, runs: Vec::new() });
        return read_back(call, &scenes[scenes.len() - 1], "saved");
    };
    if !call.flag("replace") {
        let steps = call.phrases.list(&call.script().deeds(&steps));
        return Ok(call.offer(call.say("replace", &[("name", name), ("steps", &steps)])?, "replace"));
    }
    scenes[at].steps = steps;
    read_back(call, &scenes[at], "saved")
}

pub(super) fn rename(call: &Call, scenes: &mut [Scene], at: usize, name: &str) -> Result<Report> {
    if position(call, scenes, name)?.is_some_and(|other| other != at) {
        return Err(call.refusal("name_taken", &[("name", name)]));
    }
    check_name(call, name)?;
    scenes[at].name = name.into();
    read_back(call, &scenes[at], "saved")
}

pub(super) fn change_steps(call: &Call, scene: &mut Scene) -> Result<Report> {
    scene.steps = if let Some(thing) = call.text("remove") {
        steps_without(call, scene, thing)?
    } else if let Some(text) = call.text("add") {
        compile(call, &[text, call.text("to").unwrap_or_default()].join(" "), &scene.steps)?
    } else {
        compile(call, call.text("steps").ok_or_else(|| ask_for_steps(call, &scene.name))?, &[])?
    };
    read_back(call, scene, "saved")
}

fn ask_for_steps(call: &Call, name: &str) -> Error {
    let question = call.say("ask_steps", &[("name", name)]);
    question.map_or_else(|error| error, |question| call.ask("steps", question, Vec::new()).into())
}

fn steps_without(call: &Call, scene: &Scene, thing: &str) -> Result<Vec<ToolCall>> {
    let named = [thing.into(), call.say("setting", &[("thing", thing)])?].map(|text| call.script().skills_in(&text));
    let is_named = |step: &&ToolCall| named.iter().flatten().any(|skill| skill.tool.as_ref() == Some(&step.tool));
    let left: Vec<_> = scene.steps.iter().filter(|step| !is_named(step)).cloned().collect();
    if left.is_empty() || left.len() == scene.steps.len() {
        let reply = if left.is_empty() { "last_step" } else { "no_such_step" };
        return Err(call.refusal(reply, &[("name", &scene.name), ("thing", thing)]));
    }
    Ok(left)
}

/// Speech has no colon, so the name ends where the commands begin.
fn split_name<'a>(call: &Call, said: &'a str) -> (&'a str, Option<&'a str>) {
    let units = call.catalog.utterance(said);
    let mut splits = (1..units.len()).take(MAX_NAME_CHARS).map(|at| said.split_at(units.bytes(at..at + 1).start));
    let split = splits.find(|(_, steps)| call.script().compile(steps).is_ok());
    split.map_or((said, None), |(name, steps)| (name.trim(), Some(steps)))
}

/// Refuses a name that is too long, or that already has a meaning.
fn check_name(call: &Call, name: &str) -> Result<()> {
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(call.refusal("name_too_long", &[("name", name), ("limit", &MAX_NAME_CHARS.to_string())]));
    }
    let script = call.script();
    let start = call.say("start", &[("name", name)])?;
    if script.has_a_meaning(name) || !script.skills_in(&start).is_empty() || script.is_an_errand(name) {
        return Err(call.refusal("name_taken", &[("name", name)]));
    }
    Ok(())
}

/// Appends the steps of `text` to `existing`. A new step replaces an old one with the same tool and zones.
fn compile(call: &Call, text: &str, existing: &[ToolCall]) -> Result<Vec<ToolCall>> {
    let not_saved = |why: String| call.refusal("not_saved", &[("why", &why)]);
    let new = call.script().compile(text).or_else(|why| compile_run_on(call, text).ok_or(why)).map_err(not_saved)?;
    let is_replaced = |old: &&ToolCall| {
        new.iter().any(|new| new.tool == old.tool && new.arguments.get("zones") == old.arguments.get("zones"))
    };
    let steps: Vec<_> = existing.iter().filter(|old| !is_replaced(old)).chain(&new).cloned().collect();
    if steps.len() > MAX_STEPS {
        return Err(not_saved(call.say("too_many_steps", &[("limit", &MAX_STEPS.to_string())])?));
    }
    Ok(steps)
}

/// Splits commands that have no pause between them, longest first. A guess is safe, since it is read back and not run.
fn compile_run_on(call: &Call, text: &str) -> Option<Vec<ToolCall>> {
    let units = Some(call.catalog.utterance(text)).filter(|units| units.len() <= MAX_RUN_ON_UNITS)?;
    // For each unit, the calls of the text from there to the end.
    let mut suffixes: Vec<Option<Vec<ToolCall>>> = vec![None; units.len()];
    suffixes.push(Some(Vec::new()));
    for start in (0..units.len()).rev() {
        // A single word is too easily mistaken for a command.
        suffixes[start] = (start + 2..=units.len()).rev().find_map(|end| {
            let rest = suffixes[end].clone()?;
            Some([call.script().compile(&text[units.bytes(start..end)]).ok()?, rest].concat())
        });
    }
    suffixes.swap_remove(0).filter(|calls| !calls.is_empty())
}
