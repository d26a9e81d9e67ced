//! From a chatty sentence to its plan, through the trained reader.

use std::hint::black_box;

use glovebox_builtin::BUILT_IN;
use glovebox_catalog::{Catalog, State};
use glovebox_dialogue::{Input, SessionState, plan_offline};
use glovebox_reader::Reader;

use super::{Report, Samples, Scratch};

const SENTENCES: [&str; 5] = [
    "play something by Nina Simone",
    "get the windows up would you its blowing a gale back here",
    "erm take me to the station no actually the airport and put the fan down a bit",
    "外面灰特别厚给我把净化器开起来省点心",
    "导航去人民广场不走高速再放点周杰伦的歌",
];

pub(super) fn measure(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let catalog = Catalog::built_in(BUILT_IN).map_err(anyhow::Error::msg)?;
    let (state, reader) = (catalog.complete(State::new()), Reader::default());
    let plan = |text| {
        let mut fault = None;
        let read = |input: &_| reader.read(&catalog, input).map_err(|error| fault = Some(error)).ok();
        let plan = plan_offline(&catalog, Input { text, ..Input::default() }, &SessionState::default(), &state, read);
        fault.map_or(Ok(black_box(plan)), |fault| Err(fault.into()))
    };
    let [mut first, mut later] = <[Samples; 2]>::default();
    first.time(|| plan(SENTENCES[0]))?;
    for text in SENTENCES.repeat(scratch.times(50)) {
        later.time(|| plan(text))?;
    }
    report.add("reader_first_ms", "The first sentence through the reader, with loading it", first.median());
    report.add("reader_ms", "Reading and planning a chatty sentence, p50", later.median());
    let lengths = SENTENCES.iter().map(|text| Reader::count_pieces(&catalog, text));
    report.workload.insert("reader_lengths".into(), lengths.collect::<Result<Vec<_>, _>>()?.into());
    Ok(())
}
