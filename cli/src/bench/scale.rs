//! The manual's questions, with the manual hidden among ever more passages.

use tokio::runtime::Handle;

use super::filler;
use super::questions::{Asked, warm_up};
use super::samples::timed;
use super::{Report, Scratch, Server};

pub(super) fn measure(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let questions = &scratch.manual.questions;
    let library = |passages| {
        let data = scratch.stocked()?;
        let passages = Handle::current().block_on(filler::fill(scratch, &data, scratch.times(passages)))?;
        let server = Server::start(scratch, &data)?;
        let (first_ms, _) = timed(|| server.client("driver").get("/ready"))?;
        warm_up(&server.client("driver"), questions)?;
        anyhow::Ok((passages, server, first_ms))
    };
    let ((few, small, _), (many, large, loading_ms)) = (library(10_000)?, library(100_000)?);
    let (clients, mut asked) = ([small.client("driver"), large.client("driver")], <[Asked; 2]>::default());
    // In turn, so that a busy moment of the machine costs both alike.
    for question in questions.iter().cycle().take(scratch.times(3) * questions.len()) {
        for (client, asked) in clients.iter().zip(&mut asked) {
            asked.ask(client, &scratch.manual, question)?;
        }
    }
    report.add("scale_small_ms", &format!("A question over {few} passages, p50"), asked[0].times.median());
    report.add_beside_last("scale_large_ms", &format!("A question over {many} passages, p50"), asked[1].times.median());
    report.add("scale_small_hit_percent", &format!("Right first passages among {few}"), asked[0].hit_percent());
    report.add("scale_large_hit_percent", &format!("Right first passages among {many}"), asked[1].hit_percent());
    report.add("scale_loading_ms", "Reading their index, which the first search does", loading_ms);
    report.add("scale_resident_mb", "Resident memory with them", large.resident_mb());
    Ok(())
}
