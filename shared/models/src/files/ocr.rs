//! The files of the OCR models. They are loaded as they are published, and fetched only when a scan needs them.

use std::fs;
use std::path::PathBuf;

use super::Folder;
use crate::error::AtPath;
use crate::model::PinnedFile;
use crate::{ModelError, Result, Stage, Subject};

const OWNER: &str = "PaddlePaddle";
const RECOGNISER: (&str, &str) = ("PP-OCRv6_small_rec_onnx", "b8f84f0b80c529de40b4fbb3544b84fa7233a513");

/// Each file with its repository and revision, in the order of the fields of [`OcrFiles`].
const PUBLISHED: [((&str, &str), PinnedFile); 3] = [
    (
        ("PP-OCRv6_small_det_onnx", "28fe5895c24fd108c19eb3e8479f4ab385fbfc62"),
        PinnedFile {
            name: "inference.onnx",
            bytes: 9_880_512,
            sha256: "d73e0058b7a8086bbd57f3d10b8bcd4ff95363f67e06e2762b5e814fe9c9410e",
        },
    ),
    (
        RECOGNISER,
        PinnedFile {
            name: "inference.onnx",
            bytes: 21_159_378,
            sha256: "5435fd747c9e0efe15a96d0b378d5bd157e9492ed8fd80edf08f30d02fa24634",
        },
    ),
    (
        RECOGNISER,
        PinnedFile {
            name: "inference.yml",
            bytes: 150_579,
            sha256: "ab078671bb49f06228eadccd34f1bb501e157f7a047095ffb943ba81512c77d1",
        },
    ),
];

/// RapidOCR's export of the same models. It is never downloaded, and its recogniser lists its own characters.
const RAPIDOCR: [PinnedFile; 2] = [
    PinnedFile {
        name: "PP-OCRv6_det_small.onnx",
        bytes: 9_929_594,
        sha256: "090f04abcd9d9a7498bc4ebf677e4cb9bdce1fe4197ddb7e529f1ef44e1ff94f",
    },
    PinnedFile {
        name: "PP-OCRv6_rec_small.onnx",
        bytes: 21_234_383,
        sha256: "6f327246b50388f3c176ae304bd95767ea6dc0c9ae92153ef8cbe210b3c14884",
    },
];

/// Where the OCR models are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OcrFiles {
    pub detector: PathBuf,
    pub recogniser: PathBuf,
    /// Lists the recogniser's characters, unless its own file does.
    pub config: Option<PathBuf>,
}

impl OcrFiles {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.detector, &self.recogniser].into_iter().chain(&self.config)
    }
}

impl Folder {
    /// The publisher's files, and RapidOCR's.
    pub(crate) fn ocr_layouts(&self) -> [OcrFiles; 2] {
        let [detector, recogniser, config] =
            PUBLISHED.map(|((repository, _), pin)| self.path.join(format!("{repository}.{}", pin.name)));
        let published = OcrFiles { detector, recogniser, config: Some(config) };
        let [detector, recogniser] = RAPIDOCR.map(|pin| self.path.join(pin.name));
        [published, OcrFiles { detector, recogniser, config: None }]
    }

    /// Checks every byte of the files, and first downloads those that are missing or damaged. Blocks.
    pub(crate) fn install_ocr(&self) -> Result<OcrFiles, String> {
        let [published, rapidocr] = self.ocr_layouts();
        let pins = || PUBLISHED.iter().map(|(_, pin)| pin);
        let is_there = |files: &OcrFiles| files.paths().all(|path| path.exists());
        let checked = pins().zip(published.paths()).try_for_each(|(pin, path)| pin.check(path));
        match checked {
            Ok(()) => Ok(published),
            Err(_) if is_there(&rapidocr) => {
                RAPIDOCR.iter().zip(rapidocr.paths()).try_for_each(|(pin, path)| pin.check(path)).map_err(explain)?;
                Ok(rapidocr)
            }
            Err(_) if self.may_download() => {
                let downloaded = self.download_ocr(&published);
                self.report(Subject::Ocr, Stage::Finished, 0, 0);
                downloaded.map(|()| published).map_err(explain)
            }
            Err(error) if is_there(&published) => Err(explain(error)),
            Err(_) => Err(format!("the OCR models are not in {}, and downloads are off", self.path.display())),
        }
    }

    fn download_ocr(&self, files: &OcrFiles) -> Result<()> {
        let Some(hub) = &self.hub else { return Ok(()) };
        let _lock = self.lock(Subject::Ocr)?;
        for (((repository, revision), pin), path) in PUBLISHED.iter().zip(files.paths()) {
            if pin.check(path).is_err() {
                let part = self.part(pin);
                let report = |done, total| self.report(Subject::Ocr, Stage::Downloading, done, total);
                hub.download_from([OWNER, repository, revision], pin, &part, &report)?;
                fs::rename(part, path).at(path)?;
            }
        }
        Ok(())
    }
}

/// Leaves out the advice to run `glovebox models pull`, which does not fetch these files.
fn explain(error: ModelError) -> String {
    match error {
        ModelError::Download { url, cause } => format!("the OCR models could not be downloaded from {url}: {cause}"),
        ModelError::Damaged { path, cause } => format!("the OCR model {} is damaged: {cause}", path.display()),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;

    use super::*;
    use crate::files::Hub;

    #[test]
    fn missing_and_damaged_files_are_named() {
        let directory = tempfile::tempdir().unwrap();
        let folder = Folder { path: directory.path().into(), hub: None, progress: None };
        assert!(folder.install_ocr().unwrap_err().ends_with("and downloads are off"));
        for files in folder.ocr_layouts() {
            files.paths().for_each(|path| fs::write(path, "cut").unwrap());
            let expected = format!("the OCR model {} is damaged: it has 3 bytes", files.detector.display());
            assert!(folder.install_ocr().unwrap_err().starts_with(&expected));
        }
    }

    #[test]
    fn a_refused_download_names_its_address() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let hub = Hub::new(&format!("http://{}", listener.local_addr().unwrap()));
        std::thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            BufReader::new(&stream).lines().map_while(|line| line.ok()).find(String::is_empty);
            stream.write_all(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n").unwrap();
        });
        let directory = tempfile::tempdir().unwrap();
        let error = Folder { path: directory.path().into(), hub: Some(hub), progress: None }.install_ocr().unwrap_err();
        assert!(error.contains("/PaddlePaddle/PP-OCRv6_small_det_onnx/resolve/28fe5895"), "{error}");
        assert!(error.ends_with("/inference.onnx: the server answered 403 Forbidden"), "{error}");
    }
}
