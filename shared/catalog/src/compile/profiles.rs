//! Compiles the files of `profiles/`.

use std::collections::{BTreeMap, BTreeSet};

use glovebox_text::expand;
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::keep;
use super::source::Files;
use crate::profile::{DEFAULT, Profile};
use crate::{Catalog, Fault, Location, parse};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProfileFile {
    has: Spanned<String>,
    lacks: Option<Spanned<String>>,
}

/// Without a file for it, the default car has everything.
pub(super) fn compile(files: Files, catalog: &Catalog, faults: &mut Vec<Fault>) -> BTreeMap<String, Profile> {
    let mut profiles = BTreeMap::from([(DEFAULT.to_owned(), Profile::default())]);
    for (file, name, text) in files.in_folder("profiles/") {
        profiles.extend(keep(faults, profile(file, text, catalog)).map(|profile| (name.to_owned(), profile)));
    }
    profiles
}

fn profile(file: &str, text: &str, catalog: &Catalog) -> Result<Profile, Fault> {
    let source: ProfileFile = parse(file, text)?;
    let named =
        |list: &Spanned<String>| signals(&list.value, catalog).map_err(|why| Location::of(file, list).fault(why));
    let has = named(&source.has)?;
    let lacks = source.lacks.as_ref().map(named).transpose()?.unwrap_or_default();
    let lacking = catalog.signals().filter(|signal| !has.contains(signal) || lacks.contains(signal));
    Ok(Profile { lacking: lacking.map(Into::into).collect() })
}

/// An item is a signal, a skill with all its zones, or the start of names before a `*`.
fn signals<'a>(list: &str, catalog: &'a Catalog) -> Result<BTreeSet<&'a str>, String> {
    let mut named = BTreeSet::new();
    for item in expand(list)? {
        let is_named = |(signal, owner): &(&String, &usize)| match item.strip_suffix('*') {
            Some(start) => signal.starts_with(start),
            None => **signal == item || catalog.skills[**owner].id == item,
        };
        let mut found = catalog.signals.iter().filter(is_named).peekable();
        found.peek().ok_or_else(|| format!("{item:?} names no signal"))?;
        named.extend(found.map(|(signal, _)| signal.as_str()));
    }
    Ok(named)
}
