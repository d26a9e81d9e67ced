//! From the files of `safety/` to a [`Safety`].

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_saphyr::Spanned;

use super::regions::{REGIONS, Regions};
use super::{Cue, Danger, Example, Safety, Service, Urgency, Wording};
use crate::Text;
use crate::catalog::{BUILT_IN, Fault, Place, Term, WordLists, parse};
use crate::understand::{Lexicon, Sense};

const DANGERS: &str = "safety/dangers.yaml";
const EXAMPLES: &str = "safety/examples.yaml";
/// Heads the examples that tell of no danger.
const CALM: &str = "calm";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DangersFile {
    phone: String,
    hazard_lights: String,
    unnamed: Spanned<String>,
    alarm_from: f32,
    strict_alarm_from: f32,
    variants: Spanned<String>,
    not_titles: Spanned<WordLists>,
    phrases: Phrases,
    cues: BTreeMap<Cue, Spanned<WordLists>>,
    words: BTreeMap<String, Spanned<WordLists>>,
    calls: BTreeMap<Service, Spanned<CallSource>>,
    dangers: Vec<Spanned<DangerSource>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Phrases {
    pub offer: Text,
    pub offer_both: Text,
    pub hazard_lights: Text,
    pub call: Text,
    pub call_yourself: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CallSource {
    says: WordLists,
    #[serde(default)]
    alone: WordLists,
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
    titles: WordLists,
    #[serde(default)]
    many_pages: bool,
    ask: Option<Text>,
    #[serde(default)]
    says: WordLists,
    #[serde(default)]
    alone: WordLists,
    #[serde(default)]
    signs: String,
}

struct Compiler {
    lexicon: Lexicon,
    names: BTreeMap<String, Term>,
    next_term: u32,
}

impl Safety {
    /// A file that `files` lacks is taken from the built-in catalog, so that none loses the layer by an omission.
    pub(crate) fn compile(files: &[(&str, &str)], variants: &str) -> Result<Self, Fault> {
        let text = |file| files.iter().chain(BUILT_IN).find(|(name, _)| *name == file).map_or("", |(_, text)| *text);
        let file: DangersFile = parse(DANGERS, text(DANGERS))?;
        let variants = format!("{variants} {}", file.variants.value);
        let lexicon = at(&file.variants, |_| Lexicon::new(&variants))?;
        let mut compiler = Compiler { lexicon, names: BTreeMap::new(), next_term: Cue::MAX_COUNT };
        for (cue, words) in &file.cues {
            at(words, |words| compiler.fill(cue.term(), words))?;
        }
        for (name, words) in &file.words {
            let term = at(words, |words| compiler.list(words))?;
            compiler.names.insert(name.clone(), term);
        }
        let mut calls = BTreeMap::new();
        for (service, source) in &file.calls {
            calls.insert(*service, at(source, |source| compiler.wording(&source.says, &source.alone, ""))?);
        }
        let dangers = file.dangers.iter().map(|source| at(source, |source| compiler.danger(source)));
        let dangers: Vec<_> = dangers.collect::<Result<_, _>>()?;
        Ok(Self {
            unnamed: at(&file.unnamed, |id| position(&dangers, id))?,
            not_titles: at(&file.not_titles, WordLists::words)?,
            regions: Regions::compile(text(REGIONS))?,
            examples_file: text(EXAMPLES).into(),
            lexicon: compiler.lexicon,
            phone: file.phone,
            hazard_lights: file.hazard_lights,
            phrases: file.phrases,
            alarm_from: file.alarm_from,
            strict_alarm_from: file.strict_alarm_from,
            dangers,
            calls,
        })
    }
}

pub(super) fn examples(safety: &Safety) -> Result<Vec<Example>, Fault> {
    let file: BTreeMap<String, Spanned<Text>> = parse(EXAMPLES, &safety.examples_file)?;
    let mut examples = Vec::new();
    for (id, list) in &file {
        let danger = (id != CALM).then(|| position(&safety.dangers, id)).transpose();
        let danger = danger.map_err(|why| Place::of(EXAMPLES, list).fault(why))?;
        examples.extend(list.value.items().map(|text| Example { danger, text: text.into() }));
    }
    Ok(examples)
}

fn at<T, R>(item: &Spanned<T>, compile: impl FnOnce(&T) -> Result<R, String>) -> Result<R, Fault> {
    compile(&item.value).map_err(|why| Place::of(DANGERS, item).fault(why))
}

fn position(dangers: &[Danger], id: &str) -> Result<usize, String> {
    dangers.iter().position(|danger| danger.id == id).ok_or_else(|| format!("there is no danger {id:?}"))
}

impl Compiler {
    fn fill(&mut self, term: Term, words: &WordLists) -> Result<(), String> {
        let sense = [Sense { terms: vec![term], ..Sense::default() }];
        words.words()?.iter().try_for_each(|word| self.lexicon.add(word, &sense))
    }

    fn list(&mut self, words: &WordLists) -> Result<Term, String> {
        let term = Term(self.next_term);
        self.next_term += 1;
        self.fill(term, words).map(|()| term)
    }

    fn wording(&mut self, says: &WordLists, alone: &WordLists, signs: &str) -> Result<Wording, String> {
        let named = |name: &str| self.names.get(name).copied().ok_or_else(|| format!("there is no word list {name:?}"));
        let signs = signs.split(',').filter(|sign| !sign.trim().is_empty());
        let signs = signs.map(|sign| sign.split('+').map(str::trim).map(named).collect());
        let mut signs: Vec<Vec<Term>> = signs.collect::<Result<_, _>>()?;
        signs.push(vec![self.list(says)?]);
        Ok(Wording { signs, alone: self.list(alone)? })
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
            wording: self.wording(&source.says, &source.alone, &source.signs)?,
        })
    }
}
