//! From the files of `errands/` to [`Errands`], with every check on the way.

use std::collections::BTreeMap;

use super::source::{ErrandSource, TopicFile};
use super::{Errand, Frames, TopicData};
use crate::catalog::{Fault, Place, WordLists, built_in_for, parse};
use crate::{Catalog, READ_TOOL};

const FOLDER: &str = "errands/";
/// The topic whose word lists and replies every other may use.
pub(super) const COMMON: &str = "common";

#[derive(Default)]
pub(crate) struct Errands {
    pub all: Vec<Errand>,
    pub(super) topics: BTreeMap<String, TopicData>,
}

impl Errands {
    pub(crate) fn compile(files: &[(&str, &str)], catalog: &Catalog, faults: &mut Vec<Fault>) -> Self {
        let mut sources = Vec::new();
        for &(file, text) in files {
            let Some((topic, _)) = file.strip_prefix(FOLDER).and_then(|name| name.rsplit_once('.')) else { continue };
            match parse::<TopicFile>(file, text) {
                Ok(mut source) => {
                    let built_in = built_in_for(file, text).and_then(|text| parse::<TopicFile>(file, text).ok());
                    source.replies = built_in.into_iter().flat_map(|own| own.replies).chain(source.replies).collect();
                    sources.push((file, topic, source));
                }
                Err(fault) => faults.push(fault),
            }
        }
        let common = sources.iter().find(|(_, topic, _)| *topic == COMMON).map(|(.., source)| &source.words);
        let mut errands = Self::default();
        for (file, topic, source) in &sources {
            let lists = |name: &str| source.words.get(name).or_else(|| common?.get(name)).map(|list| both(&list.value));
            let mut compiled = Default::default();
            let mut compile = |list| Frames::compile(both(list), &lists, &mut compiled, &catalog.lexicon);
            let mut words = BTreeMap::new();
            for (name, list) in &source.words {
                match compile(&list.value) {
                    Ok(frames) => drop(words.insert(name.clone(), frames)),
                    Err(why) => faults.push(Place::of(file, list).fault(why)),
                }
            }
            for own in &source.errands {
                let (place, own) = (Place::of(file, own), &own.value);
                let errand = compile(&own.says).map(|frames| errand(topic, place.line, own, frames));
                match errand.and_then(|errand| errands.check(&errand, catalog).map(|()| errand)) {
                    Ok(errand) => errands.all.push(errand),
                    Err(why) => faults.push(place.fault(format!("{}: {why}", own.id))),
                }
            }
            let data = TopicData { words, replies: source.replies.clone(), settings: source.settings.clone() };
            errands.topics.insert((*topic).into(), data);
        }
        errands
    }

    /// One of the lists of `common.yaml`.
    pub(crate) fn common(&self, list: &str) -> Option<&Frames> {
        self.topics.get(COMMON)?.words.get(list)
    }

    fn check(&self, errand: &Errand, catalog: &Catalog) -> Result<(), String> {
        let Errand { id, tool, .. } = errand;
        let is_taken = catalog.skill(id).is_some() || catalog.skill_of_tool(tool).is_some() || tool == READ_TOOL;
        if is_taken || self.all.iter().any(|other| other.id == *id || other.tool == *tool) {
            return Err("another skill has this id or this tool".into());
        }
        let handed = ["skill", "value"].into_iter().filter(|_| !errand.instead_of.is_empty());
        let named = errand.frames.slots().chain(errand.confirm.iter().flat_map(|text| text.placeholders()));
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
}

impl Errand {
    pub(crate) fn fault(&self, why: String) -> Fault {
        Place { file: &format!("{FOLDER}{}.yaml", self.topic), line: self.line }.fault(format!("{}: {why}", self.id))
    }
}

fn both(lists: &WordLists) -> [&str; 2] {
    [&lists.en, &lists.zh]
}

fn errand(topic: &str, line: u64, source: &ErrandSource, frames: Frames) -> Errand {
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
        is_a_last_resort: source.last_resort,
        instead_of: source.instead_of.clone(),
        after: source.after.clone(),
        line,
    }
}
