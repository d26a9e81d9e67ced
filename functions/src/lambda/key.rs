//! The stack's own key, which is valid beside the stored ones.

use glovebox_app::aws::variable;
use glovebox_error::{Error, Result};
use glovebox_history::History;

use crate::{Exposure, Guard};

/// The guard that a function's variables ask for.
pub fn guard(history: &History) -> Result<Guard> {
    let sha256 = std::env::var("GLOVEBOX_API_KEY_SHA256").unwrap_or_default();
    Ok(Guard::new(history, exposure(&variable("GLOVEBOX_REQUIRE_API_KEY")?, &sha256)?))
}

/// Only the word `false` opens the API: a key that is missing or mistyped does not.
pub fn exposure(is_required: &str, sha256: &str) -> Result<Exposure> {
    if is_required == "false" {
        return Ok(Exposure::Anyone);
    }
    let mut digest = [0; 32];
    hex::decode_to_slice(sha256, &mut digest)
        .map_err(|_| Error::invalid("bad_setting", "GLOVEBOX_API_KEY_SHA256 must be 64 hexadecimal digits"))?;
    Ok(Exposure::OwnKey(digest))
}
