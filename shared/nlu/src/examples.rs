//! Checks that the catalog's examples are read as they claim: a word of one skill may shadow another's.

use glovebox_catalog::{Catalog, Errand, Fault, Seat};

use crate::{errand, grammar};

pub fn check_examples(catalog: &Catalog) -> Vec<Fault> {
    let mut faults = Vec::from_iter(catalog.danger_examples().err());
    faults.extend(crate::llm::Guide::of(catalog).err());
    let errands_in =
        |text| errand::find(catalog, &catalog.utterance(text), Seat::Driver).into_iter().map(|found| found.errand);
    for errand in catalog.errands().iter().filter(|errand| errand.instead_of.is_empty()) {
        for example in errand.examples.items() {
            // An errand that only sometimes applies hides no other.
            let first = errands_in(example).find(|other| other.id == errand.id || other.is_unconditional());
            if first.is_none_or(|first| first.id != errand.id) {
                let found = first.map_or("no errand", |first| &first.id);
                faults.push(errand.fault(format!("the example {example:?} is read as {found}")));
            }
        }
    }
    for skill in catalog.skills() {
        for example in skill.examples.items() {
            let pieces = grammar::parse(catalog, example, Seat::Driver);
            let found: Vec<_> = grammar::requests(&pieces).map(|request| request.skill.as_str()).collect();
            let is_its_own = match &skill.stands_for {
                Some(members) => found == members.on || found == members.off,
                None => found == [skill.id.as_str()],
            };
            if !is_its_own || pieces.len() > found.len() {
                faults.push(skill.fault(format!("the example {example:?} is read as {found:?}")));
            }
            let always_wins = |errand: &&Errand| errand.is_unconditional() && !errand.yields && errand.needs.is_none();
            if let Some(errand) = errands_in(example).find(always_wins) {
                faults.push(errand.fault(format!("it takes {example:?} from {}", skill.id)));
            }
        }
    }
    faults
}
