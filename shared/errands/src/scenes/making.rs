//! Making and editing a scene.

use glovebox_catalog::{Report, ToolCall, Wants};

use super::{MOST_NAME_CHARS, Scene, position, read_back};
use crate::{Call, Result};

const MOST_SCENES: usize = 30;
const MOST_STEPS: usize = 20;

pub(super) fn create(call: &Call, scenes: &mut Vec<Scene>, said: &str) -> Result<Report> {
    let (name, text) = call.text("steps").map_or_else(|| name_and_steps(call, said), |steps| (said, Some(steps)));
    let (script, known) = (call.script(), position(call, scenes, name)?);
    if let Some(refusal) = unfit(call, name)? {
        return Ok(refusal);
    }
    if known.is_none() && scenes.len() >= MOST_SCENES {
        return Ok(Report::refused(call.say("too_many", &[("limit", &MOST_SCENES.to_string())])?));
    }
    let Some(text) = text else {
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
            let scene = Scene { name: name.into(), steps, runs: Vec::new() };
            scenes.push(scene.clone());
            read_back(call, &scene, "saved")
        }
    }
}

pub(super) fn rename(call: &Call, scenes: &mut [Scene], at: usize, name: &str) -> Result<Report> {
    if position(call, scenes, name)?.is_some_and(|other| other != at) {
        return Ok(Report::refused(call.say("name_taken", &[("name", name)])?));
    }
    if let Some(refusal) = unfit(call, name)? {
        return Ok(refusal);
    }
    scenes[at].name = name.into();
    read_back(call, &scenes[at], "saved")
}

/// Speech has no colon, so the name ends where commands begin.
fn name_and_steps<'a>(call: &Call, said: &'a str) -> (&'a str, Option<&'a str>) {
    let starts = call.catalog.units(said).into_iter().skip(1).take(MOST_NAME_CHARS);
    let mut parts = starts.map(|(_, bytes)| said.split_at(bytes.start));
    parts
        .find(|(_, steps)| call.script().compile(steps).is_ok())
        .map_or((said, None), |(name, steps)| (name.trim(), Some(steps)))
}

/// Commands with no pause between them, each as long as it can be. They are read back before any runs.
fn run_on(call: &Call, text: &str) -> Option<Vec<ToolCall>> {
    const MOST_UNITS: usize = 40;
    let units = Some(call.catalog.units(text)).filter(|units| units.len() <= MOST_UNITS)?;
    // For each unit, the calls of all that follows from it.
    let mut rests: Vec<Option<Vec<ToolCall>>> = vec![None; units.len()];
    rests.push(Some(Vec::new()));
    for start in (0..units.len()).rev() {
        // One word alone is too easily taken for a command.
        rests[start] = (start + 2..=units.len()).rev().find_map(|end| {
            let rest = rests[end].clone()?;
            let first = call.script().compile(&text[units[start].1.start..units[end - 1].1.end]).ok()?;
            Some([first, rest].concat())
        });
    }
    rests.swap_remove(0).filter(|calls| !calls.is_empty())
}

/// The refusal of a name that is too long, or that means something already.
fn unfit(call: &Call, name: &str) -> Result<Option<Report>> {
    let (script, start) = (call.script(), call.say("start", &[("name", name)])?);
    let reply = match () {
        _ if name.chars().count() > MOST_NAME_CHARS => "name_too_long",
        _ if script.has_a_meaning(name) || !script.skills_in(&start).is_empty() || script.is_an_errand(name) => {
            "name_taken"
        }
        _ => return Ok(None),
    };
    Ok(Some(Report::refused(call.say(reply, &[("name", name), ("limit", &MOST_NAME_CHARS.to_string())])?)))
}

/// `kept`, less what the new steps set anew, and then those.
fn compile(call: &Call, text: &str, kept: &[ToolCall]) -> Result<std::result::Result<Vec<ToolCall>, Report>> {
    let why = match call.script().compile(text).or_else(|why| run_on(call, text).ok_or(why)) {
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

pub(super) fn edit(call: &Call, scene: &mut Scene) -> Result<Report> {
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
        compile(call, &[text, call.text("to").unwrap_or_default()].join(" "), &scene.steps)?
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
