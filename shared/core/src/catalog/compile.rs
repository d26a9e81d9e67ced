//! From the catalog's files to a [`Catalog`], with every check on the way.

use std::collections::BTreeMap;

use super::clock::{CLOCK, Clock};
use super::examples::RECALL;
use super::form::choice_term;
use super::kind::Choice;
use super::link::link;
use super::pattern::expand;
use super::profile;
use super::replies::REPLIES;
use super::source::{DomainFile, GrammarFile, Place, PlainKind, SkillSource, WordLists, parse};
use super::vocabulary::Vocabulary;
use super::{Catalog, Fault, Group, Kind, Replies, Say, Skill, Words};
use crate::Text;
use crate::errand::Errands;
use crate::safety::Safety;
use crate::understand::{Lexicon, Role, Roles};

const GRAMMAR: &str = "language/grammar.yaml";
const CALIBRATION: &str = "language/calibration.yaml";

pub(super) fn catalog(files: &[(&str, &str)], hash: String) -> Result<Catalog, Vec<Fault>> {
    let text = |file| {
        let found = files.iter().find(|(name, _)| *name == file);
        found.map(|(_, text)| *text).ok_or_else(|| Place { file, line: 1 }.fault("this file is missing"))
    };
    let mut faults = Vec::new();
    let grammar = keep(&mut faults, text(GRAMMAR).and_then(|text| parse::<GrammarFile>(GRAMMAR, text)));
    let replies = keep(&mut faults, text(REPLIES).and_then(Replies::compile));
    let calibration = keep(&mut faults, text(CALIBRATION).and_then(|text| parse(CALIBRATION, text)));
    let clock = keep(&mut faults, text(CLOCK).and_then(Clock::compile));
    let llm_files = files.iter().filter(|(name, _)| name.starts_with("llm/"));
    let llm_files = llm_files.map(|&(name, text)| (name.into(), text.into())).collect();
    let recall_file = keep(&mut faults, text(RECALL)).unwrap_or_default().to_owned();
    let domains: Vec<(&str, DomainFile)> = files
        .iter()
        .filter(|(name, _)| !name.contains('/'))
        .filter_map(|&(name, text)| Some((name, keep(&mut faults, parse(name, text))?)))
        .collect();
    let (Some(grammar), Some(replies), Some(calibration), Some(clock), true) =
        (grammar, replies, calibration, clock, faults.is_empty())
    else {
        return Err(faults);
    };

    let mut vocabulary = vocabulary(&grammar, &domains).map_err(|fault| vec![fault])?;
    faults.append(&mut vocabulary.faults);
    let mut skills = Vec::new();
    for (file, domain) in domains {
        for source in domain.skills {
            let place = Place::of(file, &source);
            skills.extend(keep(&mut faults, skill(place, domain.group, source.value, &vocabulary, &replies)));
        }
    }
    let safety = Safety::compile(files, &grammar.variants.value).map_err(|fault| vec![fault])?;
    let mut lexicon = vocabulary.lexicon;
    lexicon.index(&skills);
    let (signals, profiles, errands) = Default::default();
    let mut catalog = Catalog {
        hash,
        skills,
        signals,
        profiles,
        errands,
        safety,
        lexicon,
        replies,
        calibration,
        recall_file,
        clock,
        llm_files,
    };
    // A skill that did not compile would show again here, as a missing signal.
    if faults.is_empty() {
        faults = link(&mut catalog);
        catalog.profiles = profile::compile(files, &catalog, &mut faults);
        catalog.errands = Errands::compile(files, &catalog, &mut faults);
    }
    if faults.is_empty() { Ok(catalog) } else { Err(faults) }
}

fn keep<T>(faults: &mut Vec<Fault>, result: Result<T, Fault>) -> Option<T> {
    result.map_err(|fault| faults.push(fault)).ok()
}

fn vocabulary(grammar: &GrammarFile, domains: &[(&str, DomainFile)]) -> Result<Vocabulary, Fault> {
    let lexicon =
        Lexicon::new(&grammar.variants.value).map_err(|why| Place::of(GRAMMAR, &grammar.variants).fault(why))?;
    let mut vocabulary = Vocabulary::new(lexicon);
    vocabulary.add_roles(GRAMMAR, &grammar.roles);
    let (plain, property, verb) = (Roles::NONE, Role::Property.into(), Role::Opener.into());
    let mut tables = vec![(GRAMMAR, &grammar.terms, plain), (GRAMMAR, &grammar.properties, property)];
    for (file, domain) in domains {
        tables.extend([
            (*file, &domain.terms, plain),
            (file, &domain.properties, property),
            (file, &domain.verbs, verb),
        ]);
    }
    for &(file, table, roles) in &tables {
        vocabulary.add_terms(file, table, roles);
    }
    for (file, domain) in domains {
        for skill in &domain.skills {
            if let Some(words) = &skill.value.words {
                vocabulary.add_term(Place::of(file, words), &skill.value.id, &words.value, plain);
            }
            for choice in skill.value.choices.iter().flatten() {
                let words = WordLists { en: choice.en.clone(), zh: choice.zh.clone() };
                vocabulary.add_term(Place::of(file, skill), &choice_term(&skill.value.id, &choice.is), &words, plain);
            }
        }
    }
    for (file, table, _) in tables {
        vocabulary.add_blends(file, table);
    }
    Ok(vocabulary)
}

fn skill(
    place: Place,
    group: Group,
    source: SkillSource,
    vocabulary: &Vocabulary,
    replies: &Replies,
) -> Result<Skill, Fault> {
    let fault = |why: String| place.fault(format!("{}: {why}", source.id));
    let words = Words::compile(place.file, &source, vocabulary)?;
    if [source.tool.is_some(), source.sensor, source.never.is_some()].into_iter().filter(|&has| has).count() != 1 {
        return Err(fault("give it exactly one of tool, sensor and never".into()));
    }
    let kind = kind(&source).map_err(fault)?;
    let start = source.start.clone().unwrap_or_else(|| kind.default_start());
    let start = kind.accept(&start).ok_or_else(|| fault(format!("the start value {start} is not {kind}")))?;
    if let Some(other) = source.otherwise.iter().find(|other| kind.accept(&other.as_str().into()).is_none()) {
        return Err(fault(format!("{other:?} in `otherwise` is not {kind}")));
    }
    let replies = replies_of(&source, &kind, replies).map_err(fault)?;
    let check = source.check.map(super::check::Check::new).transpose().map_err(fault)?;
    Ok(Skill {
        signal: source.signal.unwrap_or_else(|| source.id.clone()),
        id: source.id,
        domain: place.file.rsplit_once('.').map_or(place.file, |(stem, _)| stem).into(),
        group,
        name: source.name,
        examples: source.examples,

        tool: source.tool,
        zones: source.zones,
        file: place.file.into(),
        line: place.line,
        from: source.from,
        never: source.never,
        check,
        kind,
        start,
        otherwise: source.otherwise,
        unnamed: source.unnamed,
        covers: source.covers,
        rear: source.rear,
        requires: source.requires,
        confirm: source.confirm,
        front_seats_only: source.front_seats_only,
        forbid: source.forbid,
        also: source.also,
        words,
        plural: source.plural,
        many: source.many,
        replies,
    })
}

fn kind(source: &SkillSource) -> Result<Kind, String> {
    Ok(match (source.kind, source.range, &source.choices) {
        (None, None, None) => Kind::Switch,
        (None, Some(range), None) => {
            if !(range.min < range.max && range.step > 0.0 && range.grain >= 0.0) {
                return Err("a range needs min below max, and a step above 0".into());
            }
            if range.on.is_some_and(|on| !range.holds(on) || range.min != 0.0) {
                return Err("a range with `on` starts at 0 and holds that value".into());
            }
            Kind::Number(range)
        }
        (None, None, Some(choices)) => {
            let first = |list: &str| expand(list).ok().and_then(|words| words.into_iter().next()).unwrap_or_default();
            let choices = choices.iter().map(|choice| Choice {
                value: choice.is.clone(),
                label: Text { en: first(&choice.en), zh: first(&choice.zh) },
            });
            Kind::Choice(choices.collect())
        }
        (Some(PlainKind::Text), None, None) => Kind::Text,
        (Some(PlainKind::List), None, None) => Kind::List,
        (Some(PlainKind::Counter), None, None) => Kind::Counter,
        (Some(PlainKind::Trigger), None, None) => Kind::Trigger,
        _ => return Err("give it at most one of kind, range and choices".into()),
    })
}

fn replies_of(source: &SkillSource, kind: &Kind, replies: &Replies) -> Result<BTreeMap<Say, Text>, String> {
    let style = |name: &str| replies.styles.get(name).ok_or_else(|| format!("{REPLIES} has no style {name:?}"));
    let mut own = style("default")?.clone();
    let usual = match kind {
        Kind::Switch => Some("switch"),
        Kind::Choice(_) => Some("choice"),
        _ => None,
    };
    own.extend(source.style.as_deref().or(usual).map(style).transpose()?.cloned().unwrap_or_default());
    own.extend(source.replies.clone());
    if let Some(missing) = Say::ALL.iter().find(|say| !own.contains_key(say)) {
        return Err(format!("it has no reply for {missing:?}"));
    }
    let known = ["thing", "is", "value", "options"];
    if let Some(name) = own.values().flat_map(Text::placeholders).find(|name| !known.contains(name)) {
        return Err(format!("a reply holds {{{name}}}, which is none of {known:?}"));
    }
    Ok(own)
}
