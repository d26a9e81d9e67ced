//! Resumable download of a pinned file.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;
use std::time::Duration;

use glovebox_http::{Downloader, Hosts, block_on, parse_url};

use crate::error::AtPath;
use crate::model::{PinnedFile, Source};
use crate::{ModelError, Result};

const DOWNLOADER: Downloader = Downloader {
    hosts: Hosts::Any,
    max_redirects: 10,
    connect_timeout: Duration::from_secs(10),
    // There is no limit on the whole download, which may take an hour on a slow line.
    read_timeout: Duration::from_secs(60),
};
/// A broken transfer is resumed as long as each try gets further, up to this many tries.
const MAX_TRIES: usize = 8;

/// A server with the URL scheme of Hugging Face.
pub(crate) struct Hub {
    endpoint: String,
    downloader: Downloader,
}

impl Hub {
    pub(crate) fn new(endpoint: &str) -> Self {
        Self { endpoint: endpoint.trim_end_matches('/').to_owned(), downloader: DOWNLOADER }
    }

    /// Completes the file at `part` and checks its sum. An unfinished file is kept, and a wrong one is deleted. Blocks.
    pub(super) fn download(
        &self,
        source: &Source,
        pin: &PinnedFile,
        part: &Path,
        report: &dyn Fn(u64, u64),
    ) -> Result<()> {
        self.download_from([source.owner, source.name, source.revision], pin, part, report)
    }

    pub(super) fn download_from(
        &self,
        [owner, name, revision]: [&str; 3],
        pin: &PinnedFile,
        part: &Path,
        report: &dyn Fn(u64, u64),
    ) -> Result<()> {
        let url = format!("{}/{owner}/{name}/resolve/{revision}/{}", self.endpoint, pin.name);
        let transfer = Transfer { downloader: self.downloader, url, pin, part, report };
        let resumed = part.exists();
        match transfer.complete() {
            // The fault may lie in the bytes of an earlier run, which are gone now.
            Err(ModelError::Damaged { .. }) if resumed => transfer.complete(),
            result => result,
        }
        .map_err(|error| match error {
            ModelError::Damaged { cause, .. } => transfer.failed(cause),
            error => error,
        })
    }
}

struct Transfer<'a> {
    downloader: Downloader,
    url: String,
    pin: &'a PinnedFile,
    part: &'a Path,
    report: &'a dyn Fn(u64, u64),
}

impl Transfer<'_> {
    fn complete(&self) -> Result<()> {
        let mut file = File::options().create(true).write(true).truncate(false).open(self.part).at(self.part)?;
        for tries in 1.. {
            let before = file.seek(SeekFrom::End(0)).at(self.part)?;
            if before >= self.pin.bytes {
                break;
            }
            if let Err(error) = block_on(self.request_rest(&mut file, before)).map_err(ModelError::internal)? {
                let advanced = file.stream_position().at(self.part)? > before;
                if !advanced || tries == MAX_TRIES || !matches!(error, ModelError::Download { .. }) {
                    return Err(error);
                }
                tracing::warn!(%error, "resuming a download");
            }
        }
        file.sync_all().at(self.part)?;
        drop(file);
        let checked = self.pin.check(self.part);
        if matches!(checked, Err(ModelError::Damaged { .. })) {
            fs::remove_file(self.part).at(self.part)?;
        }
        checked
    }

    async fn request_rest(&self, file: &mut File, have: u64) -> Result<()> {
        let total = self.pin.bytes;
        (self.report)(have, total);
        let url = parse_url(&self.url).ok_or_else(|| self.failed("it is no http or https URL"))?;
        let mut response = self.downloader.get(url, have).await.map_err(|error| self.failed(error))?;
        let range = response.headers().get("Content-Range").and_then(|range| range.to_str().ok());
        let mut done = match response.status().as_u16() {
            // The server ignores ranges, and sends the whole file.
            200 => 0,
            206 if range.is_some_and(|range| range.starts_with(&format!("bytes {have}-"))) => have,
            206 => return Err(self.failed("the server sent another range than the one asked for")),
            _ => return Err(self.failed(format!("the server answered {}", response.status()))),
        };
        // Checked before anything is overwritten: the login page of a hotel network must not cost half a download.
        if let Some(bytes) = response.content_length().filter(|&bytes| bytes != total - done) {
            return Err(self.failed(format!("the server offers {bytes} bytes, not {}", total - done)));
        }
        file.set_len(done).and_then(|()| file.seek(SeekFrom::Start(done))).at(self.part)?;

        while done < total {
            let broke_off = |cause: &str| self.failed(format!("it broke off at {done} of {total} bytes ({cause})"));
            let chunk =
                response.chunk().await.map_err(|error| broke_off(&glovebox_http::Error::from(error).to_string()))?;
            let chunk = chunk.ok_or_else(|| broke_off("the server closed the connection"))?;
            let length = (chunk.len() as u64).min(total - done);
            file.write_all(&chunk[..length as usize]).at(self.part)?;
            done += length;
            (self.report)(done, total);
        }
        Ok(())
    }

    fn failed(&self, cause: impl ToString) -> ModelError {
        // The error ends up in logs and in `/ready`, so a mirror's password must not be in it.
        let scheme = self.url.find("://").map_or("", |at| &self.url[..at + 3]);
        let url = self.url.rsplit_once('@').map_or(self.url.clone(), |(_, rest)| format!("{scheme}{rest}"));
        ModelError::Download { url, cause: cause.to_string() }
    }
}

#[cfg(test)]
mod tests;
