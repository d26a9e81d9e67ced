//! Loads the catalog's `llm/` folder: prompts, hints and guards.

use glovebox_catalog::{Catalog, Fault, Location, Seat, parse};
use glovebox_text::Language;
use serde::Deserialize;
use serde_json::Value;
use serde_saphyr::Spanned;

use super::{Guards, Guide, Hint, ShortList};

const HINTS: &str = "llm/hints.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HintSource {
    hint: String,
    said: String,
    reply: Value,
}

impl Guide {
    /// Separate from compiling the catalog, so that a start with no LLM does not pay for it.
    pub fn of(catalog: &Catalog) -> Result<Self, Fault> {
        let mut guide = Self {
            choose: catalog.file("llm/choose.md")?.into(),
            answer: catalog.file("llm/answer.md")?.into(),
            guards: Guards::compile(catalog.file(super::guards::GUARDS)?)?,
            hints: Vec::new(),
        };
        for source in parse::<Vec<Spanned<HintSource>>>(HINTS, catalog.file(HINTS)?)? {
            let HintSource { hint, said, reply } = &source.value;
            let mut list = ShortList::new(catalog, &guide, said, Seat::Driver, Language::En);
            list.skills = catalog.skills().iter().collect();
            list.check(reply, None).map_err(|why| Location::of(HINTS, &source).fault(format!("its reply: {why}")))?;
            let hint = Hint { cues: list.cues, text: format!("{hint} \"{said}\" gives {reply}") };
            guide.hints.push(hint);
        }
        Ok(guide)
    }
}
