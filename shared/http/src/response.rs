//! Reads a response within limits.

use std::io::Write;
use std::time::Duration;

use reqwest::Response;
use reqwest::header::RETRY_AFTER;

use crate::Error;

pub async fn read_body(response: Response, max_bytes: usize) -> Result<Vec<u8>, Error> {
    let mut body = Vec::new();
    copy_body(response, max_bytes, &mut body).await?;
    Ok(body)
}

/// Writes at most `max_bytes` to `sink`. A body that announces more is refused before it is read.
pub async fn copy_body(mut response: Response, max_bytes: usize, sink: &mut impl Write) -> Result<(), Error> {
    if response.content_length().is_some_and(|bytes| bytes > max_bytes as u64) {
        return Err(Error::TooLarge(max_bytes));
    }
    let mut remaining = max_bytes;
    while let Some(chunk) = response.chunk().await? {
        remaining = remaining.checked_sub(chunk.len()).ok_or(Error::TooLarge(max_bytes))?;
        sink.write_all(&chunk)?;
    }
    Ok(())
}

/// How long the server asks its client to wait.
pub fn retry_after(response: &Response) -> Option<Duration> {
    parse_wait(response.headers().get(RETRY_AFTER)?.to_str().ok()?)
}

/// The header holds seconds or a date. The result is small enough to be added to a time.
fn parse_wait(header: &str) -> Option<Duration> {
    let date = || jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(header).ok();
    let until_date = || Some(date()?.duration_since(jiff::Timestamp::now()).as_secs_f64().max(0.0));
    let wait = Duration::try_from_secs_f64(header.trim().parse().ok().or_else(until_date)?).ok()?;
    Some(wait.min(Duration::from_secs(u32::MAX.into())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        assert_eq!(parse_wait("2"), Some(Duration::from_secs(2)));
        assert_eq!(parse_wait("Wed, 21 Oct 2015 07:28:00 GMT"), Some(Duration::ZERO));
        assert!(parse_wait("Fri, 01 Jan 2100 00:00:00 GMT").is_some_and(|wait| wait.as_secs() > 1_000_000));
        assert_eq!(["-1", "soon", "1e99"].map(parse_wait), [None; 3]);
    }
}
