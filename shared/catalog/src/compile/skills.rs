//! Compiles the files of skills, and the words that they share with the grammar.

use std::collections::BTreeMap;

use glovebox_text::{Matcher, Text, Variants, expand};

use super::forms::choice_term;
use super::source::{CheckSource, ChoiceSource, DomainFile, GRAMMAR, GrammarFile, PlainKind, REPLIES, SkillSource};
use super::vocabulary::{Vocabulary, matcher};
use crate::check::{Check, Part};
use crate::form::Words;
use crate::kind::Choice;
use crate::replies::{Replies, Say};
use crate::{Fault, Group, Kind, Location, Role, Roles, Skill};

pub(super) fn vocabulary<'a>(
    grammar: &GrammarFile,
    domains: &[(&str, DomainFile)],
    variants: &'a Variants,
) -> Vocabulary<'a> {
    let mut vocabulary = Vocabulary::new(variants);
    vocabulary.add_roles(GRAMMAR, &grammar.roles);
    let plain = Roles::NONE;
    let property = Role::Property.into();
    let verb = Role::Opener.into();
    let mut tables = vec![(GRAMMAR, &grammar.terms, plain), (GRAMMAR, &grammar.properties, property)];
    for (file, DomainFile { terms, properties, verbs, .. }) in domains {
        tables.extend([(*file, terms, plain), (file, properties, property), (file, verbs, verb)]);
    }
    for &(file, table, roles) in &tables {
        vocabulary.add_terms(file, table, roles);
    }
    for (file, domain) in domains {
        for skill in &domain.skills {
            if let Some(words) = &skill.value.words {
                vocabulary.add_term(Location::of(file, words), &skill.value.id, &words.value, plain);
            }
            for choice in skill.value.choices.iter().flatten() {
                let name = choice_term(&skill.value.id, &choice.is);
                vocabulary.add_term(Location::of(file, skill), &name, &choice.words(), plain);
            }
        }
    }
    for (file, table, _) in tables {
        vocabulary.add_blends(file, table);
    }
    vocabulary
}

pub(super) fn skill(
    location: Location,
    group: Group,
    source: SkillSource,
    vocabulary: &Vocabulary,
    replies: &Replies,
) -> Result<Skill, Fault> {
    let fault = |why: String| location.fault(format!("{}: {why}", source.id));
    let words = Words::compile(location.file, &source, vocabulary)?;
    let natures = [source.tool.is_some(), source.sensor, source.never.is_some(), source.stands_for.is_some()];
    if natures.into_iter().filter(|&has| has).count() != 1 {
        return Err(fault("give it exactly one of tool, sensor, never and stands_for".into()));
    }
    let kind = kind(&source).map_err(fault)?;
    let start = source.start.clone().unwrap_or_else(|| kind.default_start());
    let start = kind.accept(&start).ok_or_else(|| fault(format!("the start value {start} is not {kind}")))?;
    if let Some(other) = source.otherwise.iter().find(|other| kind.accept(&other.as_str().into()).is_none()) {
        return Err(fault(format!("{other:?} in `otherwise` is not {kind}")));
    }
    let replies = replies_of(&source, &kind, replies).map_err(fault)?;
    let check = source.check.map(|source| check(source, vocabulary.variants)).transpose().map_err(fault)?;
    let choice_words =
        choice_words(source.choices.as_deref().unwrap_or_default(), vocabulary.variants).map_err(fault)?;
    Ok(Skill {
        signal: source.signal.unwrap_or_else(|| source.id.clone()),
        id: source.id,
        domain: location.file.rsplit_once('.').map_or(location.file, |(stem, _)| stem).into(),
        group,
        name: source.name,
        examples: source.examples,
        tool: source.tool,
        zones: source.zones,
        file: location.file.into(),
        line: location.line,
        from: source.from,
        never: source.never,
        stands_for: source.stands_for,
        check,
        kind,
        choice_words,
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
                label: choice.words().iter().map(|(language, list)| (language, first(list))).collect(),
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

fn choice_words(choices: &[ChoiceSource], variants: &Variants) -> Result<Matcher<usize>, String> {
    let exact: Vec<_> = choices.iter().map(ChoiceSource::words).collect();
    let loose = choices.iter().map(|choice| &choice.loosely).zip(0..);
    matcher(&Vec::from_iter(loose.chain(exact.iter().zip(0..))), variants)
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

fn check(CheckSource { names, verdicts, around, manual }: CheckSource, variants: &Variants) -> Result<Check, String> {
    let phrases = matcher(&[(&names, Part::Name), (&verdicts, Part::Verdict), (&around, Part::Filler)], variants)?;
    Ok(Check { phrases, manual })
}
