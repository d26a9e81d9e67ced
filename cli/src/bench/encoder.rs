//! One pass of the encoder, on a model that another runtime can run too.

use std::path::Path;

use anyhow::Context;
use glovebox_models::BenchmarkEncoder;
use serde_json::json;

use super::{Report, Samples, Scratch};

pub(super) fn measure(folder: &Path, scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    // The library's own advice is for the models of Glovebox.
    for file in ["config.json", "model.safetensors"].map(|name| folder.join(name)) {
        file.metadata().with_context(|| format!("--encoder needs {}", file.display()))?;
    }
    let encoder = BenchmarkEncoder::load(folder, &scratch.new_folder()?.join("encoder.int8"))?;
    for (tokens, passes) in [(20, 500), (256, 100)] {
        // BERT's two markers, and common words between them.
        let ids: Vec<u32> = [101].into_iter().chain((2..tokens).map(|place| 2000 + 7 * place)).chain([102]).collect();
        report.workload.insert(format!("encoder_{tokens}"), json!({"ids": ids, "vector": encoder.embed(&ids)?}));
        let times = Samples::of(scratch.times(passes), || Ok(encoder.embed(&ids)?))?;
        let what = format!("The encoder on {tokens} tokens ({}), p50", encoder.kernel());
        report.add(&format!("encoder_{tokens}_ms"), &what, times.median());
    }
    Ok(())
}
