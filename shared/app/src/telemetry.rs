//! Sets up the logs.

use std::io::IsTerminal;

use glovebox_error::{Error, Result};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

/// They log a server's address, or a reply in which it may have said the key back.
const SILENCED: &str = "rmcp::transport::worker=off,rmcp::transport::streamable_http_client=off";

/// Sends logs to standard error, as text or as one JSON object a line.
///
/// `filter` is a level, or directives such as `warn,glovebox=debug`.
pub fn init(filter: &str, as_json: bool) -> Result<()> {
    // A bare word would be taken for the name of a module, and silence all else.
    if let Some(word) = filter.split(',').find(|word| !word.contains('=') && word.parse::<LevelFilter>().is_err()) {
        let message = format!("{word:?} is no log level: use off, error, warn, info, debug or trace");
        return Err(Error::invalid("bad_log_filter", message));
    }
    let directives: Vec<_> = filter.split(',').filter(|word| !word.is_empty()).chain([SILENCED]).collect();
    let targets = directives.join(",").parse::<Targets>();
    let targets =
        targets.map_err(|error| Error::invalid("bad_log_filter", format!("{filter:?} is no log filter: {error}")))?;
    let registry = tracing_subscriber::registry().with(targets);
    let logs = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    if as_json {
        return registry.with(logs.json().flatten_event(true)).try_init().map_err(Error::internal);
    }
    let logs = logs.with_ansi(std::io::stderr().is_terminal()).with_target(false);
    registry.with(logs).try_init().map_err(Error::internal)
}
