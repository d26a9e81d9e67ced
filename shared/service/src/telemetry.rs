use std::io::IsTerminal;

use tracing_subscriber::EnvFilter;

use crate::{Error, Result};

/// Sends logs to standard error. `filter` is a level, or directives such as `warn,glovebox=debug`.
pub fn init(filter: &str) -> Result<()> {
    let filter = EnvFilter::try_new(filter)
        .map_err(|error| Error::invalid("bad_log_filter", format!("{filter:?} is no log filter: {error}")))?;
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    logs.with_ansi(std::io::stderr().is_terminal()).with_target(false).try_init().map_err(Error::internal)
}
