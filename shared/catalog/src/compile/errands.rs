//! From the files of `errands/` to [`Errands`], with every check on the way.

use std::collections::BTreeMap;

use glovebox_text::Text;
use serde::Deserialize;
use serde_json::Value;
use serde_saphyr::Spanned;

use super::frames::Compiler;
use super::keep;
use super::source::Files;
use crate::errand::{COMMON, Errands, TopicData};
use crate::{Catalog, Errand, Fault, Follows, Location, READ_TOOL, Scope, Slot, in_order, parse};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct TopicFile {
    words: BTreeMap<String, Spanned<Text>>,
    replies: BTreeMap<String, Text>,
    settings: Value,
    errands: Vec<Spanned<ErrandSource>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ErrandSource {
    id: String,
    tool: String,
    name: Text,
    about: String,
    #[serde(default)]
    examples: Text,
    #[serde(default)]
    says: Text,
    #[serde(default, deserialize_with = "in_order")]
    slots: Vec<(String, Slot)>,
    #[serde(default)]
    scopes: Vec<Scope>,
    card: Option<String>,
    needs: Option<String>,
    #[serde(default)]
    writes: bool,
    confirm: Option<Text>,
    follows: Option<Follows>,
    #[serde(default)]
    yields: bool,
    #[serde(default)]
    doubtful: bool,
    #[serde(default)]
    exact: bool,
    #[serde(default)]
    last_resort: bool,
    #[serde(default)]
    instead_of: Vec<String>,
    #[serde(default)]
    after: Vec<String>,
}

pub(super) fn compile(files: Files, catalog: &Catalog, faults: &mut Vec<Fault>) -> Errands {
    let mut sources = Vec::new();
    for (file, topic, text) in files.in_folder("errands/") {
        let Some(mut source) = keep(faults, parse::<TopicFile>(file, text)) else { continue };
        let default = files.replaced(file).and_then(|text| parse::<TopicFile>(file, text).ok());
        let TopicFile { replies, words, .. } = default.unwrap_or_default();
        source.replies = replies.into_iter().chain(source.replies).collect();
        source.words = words.into_iter().chain(source.words).collect();
        sources.push((file, topic, source));
    }
    let common = sources.iter().find(|(_, topic, _)| *topic == COMMON).map(|(.., source)| &source.words);
    let mut errands = Errands::default();
    for (file, topic, source) in &sources {
        let lists = |name: &str| source.words.get(name).or_else(|| common?.get(name)).map(|list| &list.value);
        let mut compiler = Compiler::new(&mut errands.program, &catalog.variants, &lists);
        let mut words = BTreeMap::new();
        for (name, list) in &source.words {
            let start = compiler.word_list(name).map_err(|why| Location::of(file, list).fault(why));
            words.extend(keep(faults, start).map(|start| (name.clone(), start)));
        }
        let starts: Vec<_> = source.errands.iter().map(|own| compiler.frames(&own.value.says)).collect();
        for (own, start) in source.errands.iter().zip(starts) {
            let location = Location::of(file, own);
            let errand = start.map(|start| errand(topic, location.line, &own.value, start));
            match errand.and_then(|errand| check(&errand, &errands, catalog).map(|()| errand)) {
                Ok(errand) => errands.all.push(errand),
                Err(why) => faults.push(location.fault(format!("{}: {why}", own.value.id))),
            }
        }
        let data = TopicData { words, replies: source.replies.clone(), settings: source.settings.clone() };
        errands.topics.insert((*topic).into(), data);
    }
    errands
}

fn check(errand: &Errand, others: &Errands, catalog: &Catalog) -> Result<(), String> {
    let Errand { id, tool, .. } = errand;
    let is_taken = catalog.skill(id).is_some() || catalog.skill_of_tool(tool).is_some() || tool == READ_TOOL;
    if is_taken || others.all.iter().any(|other| other.id == *id || other.tool == *tool) {
        return Err("another skill has this id or this tool".into());
    }
    let handed = ["skill", "value"].into_iter().filter(|_| !errand.instead_of.is_empty());
    let in_frames = others.program.slots(errand.frames).into_iter();
    let named = in_frames.chain(errand.confirm.iter().flat_map(|text| text.placeholders()));
    if let Some(slot) = named.chain(handed).find(|slot| errand.slot(slot).is_none()) {
        return Err(format!("{slot:?} is not among its slots"));
    }
    if let Some(skill) = errand.instead_of.iter().find(|skill| catalog.skill(skill).is_none()) {
        return Err(format!("there is no skill {skill:?}"));
    }
    match errand.after.iter().find(|signal| catalog.signals().all(|known| known != *signal)) {
        Some(signal) => Err(format!("there is no signal {signal:?}")),
        None => Ok(()),
    }
}

fn errand(topic: &str, line: u64, source: &ErrandSource, frames: usize) -> Errand {
    Errand {
        id: source.id.clone(),
        topic: topic.into(),
        tool: source.tool.clone(),
        name: source.name.clone(),
        about: source.about.clone(),
        examples: source.examples.clone(),
        slots: source.slots.clone(),
        scopes: source.scopes.clone(),
        card: source.card.clone(),
        needs: source.needs.clone(),
        writes: source.writes || source.confirm.is_some(),
        confirm: source.confirm.clone(),
        is_available: source.needs.is_none(),
        frames,
        follows: source.follows,
        yields: source.yields,
        is_doubtful: source.doubtful,
        is_exact: source.exact,
        is_a_last_resort: source.last_resort,
        instead_of: source.instead_of.clone(),
        after: source.after.clone(),
        line,
    }
}
