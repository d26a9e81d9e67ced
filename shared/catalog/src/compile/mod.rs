//! From the catalog's files to a [`Catalog`], with every check on the way.

mod errands;
mod forms;
mod frames;
mod link;
mod profiles;
mod safety;
mod skills;
mod source;
mod vocabulary;

use std::collections::BTreeMap;

use glovebox_text::{Text, Variants};
use sha2::{Digest, Sha256};

use self::source::{CALIBRATION, CLOCK, ClockFile, DomainFile, Files, GRAMMAR, GrammarFile, REPLIES};
use crate::clock::Clock;
use crate::examples::{DANGER_EXAMPLES, RECALL};
use crate::replies::Replies;
use crate::{Catalog, ClockQuestion, Fault, Location, parse};

impl Catalog {
    /// Compiles files, each a path within the folder and its text, or says all that is wrong with them.
    ///
    /// `defaults` are the built-in files. They supply the replies and the safety layer that `files` leaves out.
    pub fn compile(files: &[(&str, &str)], defaults: &[(&str, &str)]) -> Result<Self, Vec<Fault>> {
        let mut own: Vec<_> = files.iter().map(|&(name, text)| (name, text.trim_start_matches('\u{FEFF}'))).collect();
        own.sort_unstable();
        let files = Files { own: &own, defaults };
        let mut faults = Vec::new();
        let Some(mut catalog) = without_links(files, &mut faults).filter(|_| faults.is_empty()) else {
            // A skill that did not compile would be reported again below, as a missing signal.
            return Err(faults);
        };
        faults = link::link(&mut catalog);
        catalog.profiles = profiles::compile(files, &catalog, &mut faults);
        catalog.errands = errands::compile(files, &catalog, &mut faults);
        if faults.is_empty() { Ok(catalog) } else { Err(faults) }
    }
}

/// The parts that do not refer to skills by name.
fn without_links(files: Files, faults: &mut Vec<Fault>) -> Option<Catalog> {
    let grammar = keep(faults, files.text(GRAMMAR).and_then(|text| parse::<GrammarFile>(GRAMMAR, text)));
    let replies = keep(faults, replies(files));
    let calibration = keep(faults, files.text(CALIBRATION).and_then(|text| parse(CALIBRATION, text)));
    let clock_file = keep(faults, files.text(CLOCK).and_then(|text| parse(CLOCK, text)));
    let unparsed = keep(faults, unparsed(files));
    let domains = files.own.iter().filter(|(name, _)| !name.contains('/'));
    let domains: Vec<(&str, DomainFile)> =
        domains.filter_map(|&(name, text)| Some((name, keep(faults, parse(name, text))?))).collect();
    let grammar = grammar.filter(|_| faults.is_empty())?;
    let replies = replies?;

    let mut variants = Variants::default();
    let added = variants.add(&grammar.variants.value);
    keep(faults, added.map_err(|why| Location::of(GRAMMAR, &grammar.variants).fault(why)))?;
    let safety = keep(faults, safety::compile(files, &mut variants))?;
    let mut vocabulary = skills::vocabulary(&grammar, &domains, &variants);
    faults.append(&mut vocabulary.faults);
    let mut skills = Vec::new();
    for (file, domain) in domains {
        for source in domain.skills {
            let location = Location::of(file, &source);
            skills.extend(keep(faults, skills::skill(location, domain.group, source.value, &vocabulary, &replies)));
        }
    }
    Some(Catalog {
        hash: hash(files),
        lexicon: vocabulary.into_lexicon(&skills),
        clock: keep(faults, clock(clock_file?, &variants))?,
        calibration: calibration?,
        unparsed: unparsed?,
        signals: Default::default(),
        profiles: Default::default(),
        errands: Default::default(),
        skills,
        variants,
        safety,
        replies,
    })
}

fn keep<T>(faults: &mut Vec<Fault>, result: Result<T, Fault>) -> Option<T> {
    result.map_err(|fault| faults.push(fault)).ok()
}

/// By lines, so that the hash does not depend on the line endings of a checkout.
fn hash(files: Files) -> String {
    let mut hasher = Sha256::new();
    for line in files.own.iter().flat_map(|(name, text)| std::iter::once(*name).chain(text.lines())) {
        hasher.update(line);
        hasher.update("\n");
    }
    hex::encode(&hasher.finalize()[..8])
}

fn unparsed(files: Files) -> Result<BTreeMap<String, String>, Fault> {
    let examples = [(RECALL, files.text(RECALL)?), (DANGER_EXAMPLES, files.text_or_default(DANGER_EXAMPLES)?)];
    let for_the_llm = files.in_folder("llm/").map(|(file, _, text)| (file, text));
    Ok(for_the_llm.chain(examples).map(|(file, text)| (file.into(), text.into())).collect())
}

fn replies(files: Files) -> Result<Replies, Fault> {
    type File = Replies<BTreeMap<String, Text>>;
    let Replies { mut phrases, zones, ends, units, styles } = parse::<File>(REPLIES, files.text(REPLIES)?)?;
    if let Some(default) = files.replaced(REPLIES) {
        phrases = parse::<File>(REPLIES, default)?.phrases.into_iter().chain(phrases).collect();
    }
    let phrases = serde_json::from_value(serde_json::json!(phrases));
    let phrases = phrases.map_err(|error| Location { file: REPLIES, line: 1 }.fault(format!("phrases: {error}")))?;
    Ok(Replies { phrases, zones, ends, units, styles })
}

fn clock(file: ClockFile, variants: &Variants) -> Result<Clock, Fault> {
    let lists = [
        (&file.around, None),
        (&file.asks_the_time, Some(ClockQuestion::Time)),
        (&file.asks_the_date, Some(ClockQuestion::Date)),
    ];
    let phrases = vocabulary::matcher(&lists, variants).map_err(|why| Location { file: CLOCK, line: 1 }.fault(why))?;
    Ok(Clock { phrases, answers: file.answers })
}
