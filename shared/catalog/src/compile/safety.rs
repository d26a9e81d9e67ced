//! From the files of `safety/` to a [`Safety`].

use std::collections::BTreeMap;

use glovebox_text::{Matcher, Text, Variants};
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::source::Files;
use super::vocabulary::phrase;
use crate::safety::Phrases;
use crate::{Cue, Danger, Fault, Location, Phrasing, Safety, Service, Term, Urgency, parse};

const DANGERS: &str = "safety/dangers.yaml";
const REGIONS: &str = "safety/regions.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DangersFile {
    phone: String,
    hazard_lights: String,
    unnamed: Spanned<String>,
    alarm_from: f32,
    strict_alarm_from: f32,
    variants: Spanned<String>,
    not_titles: Spanned<Text>,
    phrases: Phrases,
    cues: BTreeMap<Cue, Spanned<Text>>,
    words: BTreeMap<String, Spanned<Text>>,
    calls: BTreeMap<Service, Spanned<CallSource>>,
    dangers: Vec<Spanned<DangerSource>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CallSource {
    says: Text,
    #[serde(default)]
    alone: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DangerSource {
    id: String,
    urgency: Urgency,
    advice: Text,
    call: Option<Service>,
    #[serde(default)]
    hazard_lights: bool,
    #[serde(default)]
    titles: Text,
    #[serde(default)]
    many_pages: bool,
    ask: Option<Text>,
    #[serde(default)]
    says: Text,
    #[serde(default)]
    alone: Text,
    #[serde(default)]
    signs: String,
}

struct Compiler<'a> {
    variants: &'a Variants,
    words: Matcher<Vec<Term>>,
    names: BTreeMap<String, Term>,
    next_term: u32,
}

/// Adds its own variant characters to `variants`.
pub(super) fn compile(files: Files, variants: &mut Variants) -> Result<Safety, Fault> {
    let file: DangersFile = parse(DANGERS, files.text_or_default(DANGERS)?)?;
    at(&file.variants, |pairs| variants.add(pairs))?;
    let mut compiler =
        Compiler { variants, words: Matcher::default(), names: BTreeMap::new(), next_term: Cue::MAX_COUNT };
    for (cue, words) in &file.cues {
        at(words, |words| compiler.fill(cue.term(), words))?;
    }
    for (name, words) in &file.words {
        let term = at(words, |words| compiler.list(words))?;
        compiler.names.insert(name.clone(), term);
    }
    let mut calls = BTreeMap::new();
    for (service, source) in &file.calls {
        calls.insert(*service, at(source, |source| compiler.phrasing(&source.says, &source.alone, ""))?);
    }
    let dangers = file.dangers.iter().map(|source| at(source, |source| compiler.danger(source)));
    let dangers: Vec<_> = dangers.collect::<Result<_, _>>()?;
    let (words, lists) = compiler.words.interned();
    Ok(Safety {
        unnamed: at(&file.unnamed, |id| Danger::position(&dangers, id))?,
        not_titles: at(&file.not_titles, Text::words)?,
        regions: parse(REGIONS, files.text_or_default(REGIONS)?)?,
        phone: file.phone,
        hazard_lights: file.hazard_lights,
        phrases: file.phrases,
        alarm_from: file.alarm_from,
        strict_alarm_from: file.strict_alarm_from,
        words,
        lists,
        dangers,
        calls,
    })
}

fn at<T, R>(item: &Spanned<T>, compile: impl FnOnce(&T) -> Result<R, String>) -> Result<R, Fault> {
    compile(&item.value).map_err(|why| Location::of(DANGERS, item).fault(why))
}

impl Compiler<'_> {
    fn fill(&mut self, term: Term, words: &Text) -> Result<(), String> {
        for word in words.words()? {
            let lists = self.words.entry(&phrase(&word, self.variants))?;
            lists.push(term);
            lists.dedup();
        }
        Ok(())
    }

    fn list(&mut self, words: &Text) -> Result<Term, String> {
        let term = Term(self.next_term);
        self.next_term += 1;
        self.fill(term, words).map(|()| term)
    }

    fn phrasing(&mut self, says: &Text, alone: &Text, signs: &str) -> Result<Phrasing, String> {
        let named = |name: &str| self.names.get(name).copied().ok_or_else(|| format!("there is no word list {name:?}"));
        let signs = signs.split(',').filter(|sign| !sign.trim().is_empty());
        let signs = signs.map(|sign| sign.split('+').map(str::trim).map(named).collect());
        let mut signs: Vec<Vec<Term>> = signs.collect::<Result<_, _>>()?;
        signs.push(vec![self.list(says)?]);
        Ok(Phrasing { signs, alone: self.list(alone)? })
    }

    fn danger(&mut self, source: &DangerSource) -> Result<Danger, String> {
        if let Some(name) = source.advice.placeholders().find(|name| Service::named(name).is_none()) {
            return Err(format!("its advice holds {{{name}}}, which is no emergency service"));
        }
        Ok(Danger {
            id: source.id.clone(),
            urgency: source.urgency,
            advice: source.advice.clone(),
            call: source.call,
            offers_hazard_lights: source.hazard_lights,
            titles: source.titles.words()?,
            has_many_pages: source.many_pages,
            question: source.ask.clone(),
            phrasing: self.phrasing(&source.says, &source.alone, &source.signs)?,
        })
    }
}
