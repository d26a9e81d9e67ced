//! Resumable download of a pinned file.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

use crate::ModelError;
use crate::error::AtPath;
use crate::model::{Pinned, Source};

const CONNECT_LIMIT: Duration = Duration::from_secs(10);
/// A limit on silence, not on the whole download, which may take an hour on a slow line.
const STALL_LIMIT: Duration = Duration::from_secs(60);
/// A broken transfer is taken up again while each try gets further, up to this many tries.
const TRIES: usize = 8;

/// A server with the URL scheme of Hugging Face.
pub(crate) struct Hub {
    endpoint: String,
    proxy: Option<Proxy>,
    stall_limit: Duration,
}

impl Hub {
    pub(crate) fn new(endpoint: &str) -> Self {
        let endpoint = endpoint.trim_end_matches('/').to_owned();
        Self { endpoint, proxy: Proxy::try_from_env(), stall_limit: STALL_LIMIT }
    }

    /// Completes the file at `part` and checks its sum. An unfinished file is kept for the next call; a wrong one is not.
    pub(super) fn download(
        &self,
        source: &Source,
        pin: &Pinned,
        part: &Path,
        report: &dyn Fn(u64, u64),
    ) -> Result<(), ModelError> {
        let url =
            format!("{}/{}/{}/resolve/{}/{}", self.endpoint, source.owner, source.name, source.revision, pin.name);
        let transfer = Transfer { agent: self.agent(), url, pin, part, report };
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

    #[allow(deprecated, reason = "ring lacks only post-quantum key exchange, and these files are public and pinned")]
    fn agent(&self) -> Agent {
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
        Agent::config_builder()
            .tls_config(tls.build())
            .proxy(self.proxy.clone())
            .user_agent(concat!("glovebox/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            .timeout_resolve(Some(CONNECT_LIMIT))
            .timeout_connect(Some(CONNECT_LIMIT))
            .timeout_per_read(Some(self.stall_limit))
            .timeout_per_write(Some(self.stall_limit))
            .build()
            .into()
    }
}

struct Transfer<'a> {
    agent: Agent,
    url: String,
    pin: &'a Pinned,
    part: &'a Path,
    report: &'a dyn Fn(u64, u64),
}

impl Transfer<'_> {
    fn complete(&self) -> Result<(), ModelError> {
        let mut file = File::options().create(true).write(true).truncate(false).open(self.part).at(self.part)?;
        for tries in 1.. {
            let before = file.seek(SeekFrom::End(0)).at(self.part)?;
            if before >= self.pin.bytes {
                break;
            }
            if let Err(error) = self.request_rest(&mut file, before) {
                let advanced = file.stream_position().at(self.part)? > before;
                if !advanced || tries == TRIES || !matches!(error, ModelError::Download { .. }) {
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

    fn request_rest(&self, file: &mut File, have: u64) -> Result<(), ModelError> {
        let total = self.pin.bytes;
        (self.report)(have, total);
        let mut request = self.agent.get(&self.url).header("Accept-Encoding", "identity");
        if have > 0 {
            request = request.header("Range", format!("bytes={have}-"));
        }
        let response = request.call().map_err(|error| self.failed(error))?;
        let range = response.headers().get("Content-Range").and_then(|range| range.to_str().ok());
        let mut done = match response.status().as_u16() {
            // The server ignores ranges, and sends the whole file.
            200 => 0,
            206 if range.is_some_and(|range| range.starts_with(&format!("bytes {have}-"))) => have,
            206 => return Err(self.failed("the server sent another range than the one asked for")),
            _ => return Err(self.failed(format!("the server answered {}", response.status()))),
        };
        // Checked before anything is overwritten: the login page of a hotel network must not cost half a download.
        if let Some(bytes) = response.body().content_length().filter(|&bytes| bytes != total - done) {
            return Err(self.failed(format!("the server offers {bytes} bytes, not {}", total - done)));
        }
        file.set_len(done).and_then(|()| file.seek(SeekFrom::Start(done))).at(self.part)?;

        let mut body = response.into_body().into_reader().take(total - done);
        let mut block = vec![0; 1 << 17];
        while done < total {
            let broke_off = |cause: &str| self.failed(format!("it broke off at {done} of {total} bytes ({cause})"));
            let length = body.read(&mut block).map_err(|error| broke_off(&error.to_string()))?;
            if length == 0 {
                return Err(broke_off("the server closed the connection"));
            }
            file.write_all(&block[..length]).at(self.part)?;
            done += length as u64;
            (self.report)(done, total);
        }
        Ok(())
    }

    fn failed(&self, cause: impl ToString) -> ModelError {
        // The error ends up in logs and in `/ready`, so a mirror's password must not be in it.
        let url = match (self.url.split_once("://"), self.url.rsplit_once('@')) {
            (Some((scheme, _)), Some((_, host_and_path))) => format!("{scheme}://{host_and_path}"),
            (None, Some((_, host_and_path))) => host_and_path.to_owned(),
            (_, None) => self.url.clone(),
        };
        ModelError::Download { url, cause: cause.to_string() }
    }
}

#[cfg(test)]
mod tests;
