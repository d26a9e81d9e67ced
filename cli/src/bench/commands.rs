//! A command turn, beside the least that any durable one can cost.

use rusqlite::Connection;

use super::{Report, Samples, Scratch, Server};

pub(super) fn measure(scratch: &Scratch, report: &mut Report) -> anyhow::Result<()> {
    let data = scratch.new_folder()?;
    let server = Server::start(scratch, &data)?;
    let (mut client, database) = (server.client("driver"), Connection::open(data.join("floor.db"))?);
    database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (number)")?;
    let mut insert = database.prepare("INSERT INTO rows VALUES (?1)")?;
    let (mut turns, mut floors) = (Samples::default(), Samples::default());
    let store = Connection::open(data.join("glovebox.db"))?;
    let sql = "SELECT page_count * page_size / 1e3 FROM pragma_page_count, pragma_page_size";
    let kilobytes = || store.query_row(sql, [], |row| row.get::<_, f64>(0));
    let empty_kb = kilobytes()?;
    // In turn, so that a busy moment of the machine costs both alike.
    for number in 0..scratch.times(1000) {
        turns.time(|| client.command())?;
        floors.time(|| Ok((client.get("/health")?, insert.execute([number as i64])?)))?;
    }
    report.add("floor_ms", "A /health round trip plus one durable SQLite commit, p50", floors.median());
    report.add_beside_last("command_ms", "A command turn over HTTP, p50", turns.median());
    let turn_kb = (kilobytes()? - empty_kb) / turns.0.len() as f64;
    report.add("command_disk_kb", "Disk for a command turn, with its audit entry and the indexes", turn_kb);
    report.add("commands_resident_mb", "Resident memory after the commands", server.resident_mb());
    Ok(())
}
