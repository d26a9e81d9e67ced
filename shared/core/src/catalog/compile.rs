//! From the catalog's files to a [`Catalog`], with every check on the way.

use std::collections::{BTreeMap, BTreeSet};

use super::form::choice_term;
use super::kind::Choice;
use super::pattern::expand;
use super::source::{DomainFile, GrammarFile, Place, PlainKind, SkillSource, WordLists, parse};
use super::vocabulary::Vocabulary;
use super::{Catalog, Fault, Group, Kind, Replies, Say, Skill, Words};
use crate::understand::{Lexicon, Role, Roles};
use crate::{READ_TOOL, Text};

const GRAMMAR: &str = "language/grammar.yaml";
const REPLIES: &str = "language/replies.yaml";

pub(super) fn catalog(files: &[(&str, &str)], hash: String) -> Result<Catalog, Vec<Fault>> {
    let text = |file| {
        let found = files.iter().find(|(name, _)| *name == file);
        found.map(|(_, text)| *text).ok_or_else(|| Place { file, line: 1 }.fault("this file is missing"))
    };
    let mut faults = Vec::new();
    let grammar = keep(&mut faults, text(GRAMMAR).and_then(|text| parse::<GrammarFile>(GRAMMAR, text)));
    let replies = keep(&mut faults, text(REPLIES).and_then(|text| parse::<Replies>(REPLIES, text)));
    let domains: Vec<(&str, DomainFile)> = files
        .iter()
        .filter(|(name, _)| !name.contains('/'))
        .filter_map(|&(name, text)| Some((name, keep(&mut faults, parse(name, text))?)))
        .collect();
    let (Some(grammar), Some(replies), true) = (grammar, replies, faults.is_empty()) else { return Err(faults) };

    let mut vocabulary = vocabulary(&grammar, &domains).map_err(|fault| vec![fault])?;
    faults.append(&mut vocabulary.faults);
    let mut skills = Vec::new();
    for (file, domain) in domains {
        for source in domain.skills {
            let place = Place::of(file, &source);
            skills.extend(keep(&mut faults, skill(place, domain.group, source.value, &vocabulary, &replies)));
        }
    }
    let mut lexicon = vocabulary.lexicon;
    lexicon.index(&skills);
    let mut catalog = Catalog { hash, skills, signals: BTreeMap::new(), lexicon, replies };
    // A skill that did not compile would show again here, as a missing signal.
    if faults.is_empty() {
        faults = link(&mut catalog);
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
    if words.forms.is_empty() && words.frames.is_empty() {
        return Err(fault("nothing names it: give it words, named_by, implies or frames".into()));
    }
    if [source.tool.is_some(), source.sensor, source.never.is_some()].into_iter().filter(|&has| has).count() != 1 {
        return Err(fault("give it exactly one of tool, sensor and never".into()));
    }
    let kind = kind(&source).map_err(fault)?;
    let start = source.start.clone().unwrap_or_else(|| kind.default_start());
    let start = kind.accept(&start).ok_or_else(|| fault(format!("the start value {start} is not {kind}")))?;
    if let Some(other) = source.otherwise.iter().find(|other| kind.accept(&other.as_str().into()).is_none()) {
        return Err(fault(format!("{other:?} in `otherwise` is not {kind}")));
    }
    let replies = replies_of(&source, replies).map_err(fault)?;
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
        kind,
        start,
        otherwise: source.otherwise,
        unnamed: source.unnamed,
        covers: source.covers,
        confirm: source.confirm,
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

fn replies_of(source: &SkillSource, replies: &Replies) -> Result<BTreeMap<Say, Text>, String> {
    let style = |name: &str| replies.styles.get(name).ok_or_else(|| format!("{REPLIES} has no style {name:?}"));
    let mut own = style("default")?.clone();
    own.extend(source.style.as_deref().map(style).transpose()?.cloned().unwrap_or_default());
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

/// Collects the signals, and checks what one skill says of another.
fn link(catalog: &mut Catalog) -> Vec<Fault> {
    let mut faults = Vec::new();
    let (mut ids, mut tools) = (BTreeSet::new(), BTreeSet::from([READ_TOOL]));
    for (index, skill) in catalog.skills.iter().enumerate() {
        if !ids.insert(&skill.id) {
            faults.push(skill.fault("another skill has this id".into()));
        }
        if let Some(tool) = &skill.tool {
            if tool.is_empty() || !tool.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
                faults.push(skill.fault(format!("the tool name {tool:?} holds more than letters, digits and '_'")));
            } else if !tools.insert(tool) {
                faults.push(skill.fault(format!("the tool name {tool:?} is taken")));
            }
        }
        if skill.never.is_none() && skill.signal == skill.id {
            catalog.signals.extend(skill.signals(&skill.zones).into_iter().map(|signal| (signal, index)));
        }
    }
    for skill in catalog.skills.iter().filter(|skill| skill.never.is_none()) {
        if let Some(other) = skill.words.earlier_is.as_ref().filter(|other| !ids.contains(other)) {
            faults.push(skill.fault(format!("there is no skill {other:?}")));
        }
        let own = skill.signals(&skill.zones).into_iter().map(|signal| (signal, &skill.start));
        let source = skill.from.iter().map(|signal| (signal.clone(), &skill.start));
        let others = skill.also.iter().flat_map(|also| &also.set).map(|(signal, value)| (signal.clone(), value));
        for (signal, value) in own.chain(source).chain(others) {
            if let Err(why) = catalog.check_value(&signal, value) {
                faults.push(skill.fault(why));
            } else if let Some(owner) = catalog.signals.get(&signal).map(|&owner| &catalog.skills[owner])
                && owner.id != skill.id
                && (owner.is_sensor() || owner.is_sensitive() || !owner.forbid.is_empty())
            {
                faults.push(skill.fault(format!("it would write {signal} past that signal's own rules")));
            }
        }
    }
    faults
}
