//! The manual's questions, with the manual hidden among ever more passages.

use tokio::runtime::Handle;

use super::filler;
use super::questions::{ask_each, hit_percent};
use super::report::Report;
use super::samples::{Samples, timed};
use super::scratch::Scratch;
use super::server::Server;

pub(super) fn measure(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let questions = &scratch.manual.questions;
    let library = |passages| {
        let data = scratch.stocked()?;
        let passages = Handle::current().block_on(filler::fill(scratch, &data, scratch.times(passages)))?;
        let server = Server::start(scratch, &data)?;
        let (first_ms, _) = timed(|| server.client("driver").get("/ready"))?;
        ask_each(&server.client("driver"), questions)?;
        anyhow::Ok((passages, server, first_ms))
    };
    let ((few, small, _), (many, large, loading_ms)) = (library(10_000)?, library(100_000)?);
    let (clients, mut times) = ([small.client("driver"), large.client("driver")], <[Samples; 2]>::default());
    // In turn, so that a busy moment of the machine costs both alike.
    for question in questions.iter().cycle().take(scratch.times(3) * questions.len()) {
        for (client, times) in clients.iter().zip(&mut times) {
            times.time(|| client.ask(&question.text))?;
        }
    }
    report.add("scale_small_ms", &format!("A question over {few} passages, p50"), times[0].median());
    report.add_beside_last("scale_large_ms", &format!("A question over {many} passages, p50"), times[1].median());
    report.add("scale_hit_percent", "Right first passages among those", hit_percent(&clients[1], &scratch.manual)?);
    report.add("scale_loading_ms", "Reading their index, which the first search does", loading_ms);
    report.add("scale_resident_mb", "Resident memory with them", large.resident_mb());
    Ok(())
}
