//! An uploaded file, and the checks that it must pass before it is stored.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use crate::{Error, ErrorKind, Result};

pub const MAX_UPLOAD_BYTES: usize = 200 << 20;
const MAX_NAME_CHARS: usize = 255;

#[derive(Clone, Debug, Default)]
pub struct Upload {
    /// The file's name. Folders before it are dropped.
    pub name: String,
    /// The car model that it describes. Blank is none.
    pub model: Option<String>,
    /// The path or address that it came from.
    pub source: Option<String>,
    /// Limits it to readers in one of these [`groups`](crate::groups). None keeps those of the version before.
    pub groups: Option<BTreeSet<String>>,
    pub bytes: Vec<u8>,
}

impl Upload {
    /// With its name and car model checked and trimmed.
    pub(super) fn named(self) -> Result<Self> {
        let name = self.name.rsplit(['/', '\\']).next().unwrap_or_default().trim();
        let model = self.model.as_deref().map(str::trim).filter(|model| !model.is_empty());
        check_name("file's name", "bad_name", name)?;
        model.map_or(Ok(()), |model| check_name("car model", "bad_model", model))?;
        Ok(Self { name: name.to_owned(), model: model.map(str::to_owned), ..self })
    }

    pub(super) fn checked(self) -> Result<Self> {
        match self.bytes.len() {
            0 => Err(Error::invalid("empty", "the file is empty")),
            size if size > MAX_UPLOAD_BYTES => {
                let message =
                    format!("the file is too large: {size} bytes, and the limit is {} MiB", MAX_UPLOAD_BYTES >> 20);
                Err(Error::new(ErrorKind::TooLarge, "too_large", message))
            }
            _ => self.named(),
        }
    }

    /// Follows from the name and the car model, so that racing uploads of a new document agree on it.
    pub(super) fn document_id(&self, sample: bool) -> String {
        let model = self.model.as_deref().unwrap_or_default();
        let identity = format!("{sample}\n{}\n{}", folded(model), folded(&self.name));
        hex::encode(&Sha256::digest(identity)[..8])
    }

    pub(super) fn sha256(&self) -> String {
        hex::encode(Sha256::digest(&self.bytes))
    }
}

/// Compares names of files or car models, ignoring case and Unicode normalisation.
pub(crate) fn is_same_name(a: &str, b: &str) -> bool {
    folded(a) == folded(b)
}

fn folded(name: &str) -> String {
    crate::text::fold_case(name.trim())
}

fn check_name(what: &str, code: &str, text: &str) -> Result<()> {
    let is_name = (1..=MAX_NAME_CHARS).contains(&text.chars().count()) && !text.contains(char::is_control);
    let message = || format!("the {what} must have 1 to {MAX_NAME_CHARS} characters, and no control character");
    if is_name { Ok(()) } else { Err(Error::invalid(code, message())) }
}
