//! Checks the streams that text comes from, each against its own checksum.
//!
//! The library keeps what it can unpack of a damaged stream and says nothing, so a page would lose its end, or get
//! other figures. Pictures and font programs are not checked: their damage changes no text.

use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind, Read};

use flate2::bufread::{DeflateDecoder, ZlibDecoder};
use pdf_oxide::PdfDocument;
use pdf_oxide::decoders::decode_stream;
use pdf_oxide::encryption::EncryptionHandler;
use pdf_oxide::object::{Object, ObjectRef};

use super::read_error;
use crate::ReadError;

/// The limit for one stream, and for the content of one page.
const MAX_STREAM_BYTES: usize = 64 << 20;
/// The dictionary keys that lead from a page to its text. Those in `LISTS` hold a map of names to objects.
const PATHS: [&str; 6] = ["Contents", "Resources", "ToUnicode", "Encoding", "DescendantFonts", "CIDToGIDMap"];
const LISTS: [&str; 2] = ["XObject", "Font"];

#[derive(Default)]
pub(super) struct StreamChecker {
    encryption: Option<EncryptionHandler>,
    /// The objects that were checked, each with the bytes that it unpacks to.
    sizes: HashMap<u32, usize>,
    /// The checked objects that are not dictionaries, and so cannot be fonts or forms.
    unusable: HashSet<u32>,
}

impl StreamChecker {
    pub(super) fn new(pdf: &PdfDocument) -> Self {
        Self { encryption: encryption(pdf), ..Self::default() }
    }

    /// Checks the streams that hold other objects, such as pages and fonts. The library does not list them.
    pub(super) fn check_containers(&mut self, pdf: &PdfDocument, file: &[u8]) -> Result<(), ReadError> {
        for id in memchr::memmem::find_iter(file, b"/ObjStm")
            .filter_map(|at| last_object_id(&file[at.saturating_sub(256)..at]))
        {
            // One that a later revision has dropped is not read either.
            let reference = ObjectRef::new(id, 0);
            if let Ok(object) = pdf.load_object(reference) {
                self.check(reference, &object, "its list of pages and fonts")?;
            }
        }
        Ok(())
    }

    /// Gives the size of the page's content.
    pub(super) fn check_page(&mut self, pdf: &PdfDocument, index: usize) -> Result<usize, ReadError> {
        let page = pdf.get_page(index).map_err(read_error)?;
        let parts = content_parts(pdf, &page, index)?;
        let mut pending = vec![page];
        while let Some(object) = pending.pop() {
            match object {
                Object::Reference(reference) if !self.sizes.contains_key(&reference.id) => {
                    let object = pdf.load_object(reference).map_err(read_error)?;
                    self.check(reference, &object, &format!("page {}", index + 1))?;
                    pending.push(object);
                }
                Object::Array(items) => pending.extend(items),
                Object::Dictionary(mut entries) | Object::Stream { dict: mut entries, .. } => {
                    pending.extend(PATHS.iter().filter_map(|name| entries.remove(*name)));
                    for list in LISTS.iter().filter_map(|name| entries.get(*name)) {
                        let list = pdf.resolve_object(list).map_err(read_error)?;
                        pending.extend(list.as_dict().into_iter().flat_map(HashMap::values).cloned());
                    }
                }
                _ => {}
            }
        }
        check_size(parts.iter().filter_map(|part| self.sizes.get(&part.id)).sum())
    }

    /// After [`Self::check_page`]. The library guesses at a font that it cannot parse, and skips such a form.
    pub(super) fn check_resources(&self, pdf: &PdfDocument, index: usize, content: &[u8]) -> Result<(), ReadError> {
        let entry = |holder: &Object, name: &str| pdf.resolve_object(holder.as_dict()?.get(name)?).ok();
        let resources = entry(&pdf.get_page(index).map_err(read_error)?, "Resources").unwrap_or(Object::Null);
        for list in LISTS.iter().filter_map(|name| entry(&resources, name)) {
            let is_lost = |(_, object): &(&String, &Object)| {
                object.as_reference().is_some_and(|reference| self.unusable.contains(&reference.id))
            };
            // Editors leave the names of what they have removed, so only one that is used counts.
            let lost: HashSet<_> =
                list.as_dict().into_iter().flatten().filter(is_lost).map(|(name, _)| name.as_bytes()).collect();
            let mut words = content.split(|byte| byte.is_ascii_whitespace() || *byte == b'/');
            if !lost.is_empty() && words.any(|word| lost.contains(word)) {
                return Err(damaged(&format!("page {}", index + 1)));
            }
        }
        Ok(())
    }

    /// After [`Self::check_page`], which limits its size: a form with its instructions. None for anything else.
    pub(super) fn form(&self, pdf: &PdfDocument, reference: ObjectRef) -> Option<(Object, Vec<u8>)> {
        let Object::Stream { dict, data } = pdf.load_object(reference).ok()? else { return None };
        if dict.get("Subtype")?.as_name()? != "Form" {
            return None;
        }
        let data = self.decrypt(reference, &data).map_or(data, Into::into);
        let form = Object::Stream { dict, data };
        form.decode_stream_data().ok().map(|content| (form, content))
    }

    pub(super) fn decrypt(&self, reference: ObjectRef, data: &[u8]) -> Option<Vec<u8>> {
        self.encryption.as_ref()?.decrypt_stream(data, reference.id, reference.r#gen.into()).ok()
    }

    fn check(&mut self, reference: ObjectRef, object: &Object, owner: &str) -> Result<(), ReadError> {
        let size = match object {
            _ if self.sizes.contains_key(&reference.id) => return Ok(()),
            Object::Stream { dict, data } if dict.get("Subtype").and_then(Object::as_name) != Some("Image") => {
                let decrypted = self.decrypt(reference, data);
                // An encrypted file may leave a stream in the clear.
                let size = decrypted.iter().map(Vec::as_slice).chain([&data[..]]).find_map(|data| unpack(dict, data));
                size.ok_or_else(|| damaged(owner))?
            }
            _ => 0,
        };
        self.unusable.extend(object.as_dict().is_none().then_some(reference.id));
        self.sizes.insert(reference.id, check_size(size)?);
        Ok(())
    }
}

fn damaged(part: &str) -> ReadError {
    ReadError::CorruptPdf { detail: format!("{part} is damaged; download or copy the file again") }
}

fn check_size(bytes: usize) -> Result<usize, ReadError> {
    if bytes > MAX_STREAM_BYTES {
        return Err(ReadError::too_complex(format!("a page unpacks to over {} MiB", MAX_STREAM_BYTES >> 20)));
    }
    Ok(bytes)
}

/// Builds a second decryption handler, since the library does not expose its own.
fn encryption(pdf: &PdfDocument) -> Option<EncryptionHandler> {
    let trailer = pdf.trailer().as_dict()?;
    let mut settings = pdf.resolve_object(trailer.get("Encrypt")?).ok()?.as_dict()?.clone();
    for value in settings.values_mut() {
        *value = pdf.resolve_object(value).ok()?;
    }
    let id = trailer.get("ID").and_then(|ids| ids.as_array()?.first()?.as_string()).unwrap_or_default();
    let mut handler = EncryptionHandler::new(&Object::Dictionary(settings), id.to_vec()).ok()?;
    handler.authenticate(b"").ok()?.then_some(handler)
}

/// The `12` of the last `12 0 obj`.
fn last_object_id(bytes: &[u8]) -> Option<u32> {
    let text = String::from_utf8_lossy(bytes);
    text.rsplit_once("obj")?.0.split_ascii_whitespace().nth_back(1)?.parse().ok()
}

/// The library skips content that is missing from the file, as if the page were blank.
fn content_parts(pdf: &PdfDocument, page: &Object, index: usize) -> Result<Vec<ObjectRef>, ReadError> {
    let contents = page.as_dict().and_then(|page| page.get("Contents")).unwrap_or(&Object::Null);
    let resolved = pdf.resolve_object(contents).map_err(read_error)?;
    let parts = resolved.as_array().map_or(std::slice::from_ref(contents), Vec::as_slice);
    for part in parts.iter().filter(|part| !matches!(part, Object::Null)) {
        if !matches!(pdf.resolve_object(part).map_err(read_error)?, Object::Stream { .. }) {
            return Err(ReadError::CorruptPdf { detail: format!("the content of page {} is missing", index + 1) });
        }
    }
    Ok(parts.iter().filter_map(Object::as_reference).collect())
}

/// The size of a sound stream's data, counted no further than just past the limit.
fn unpack(entries: &HashMap<String, Object>, data: &[u8]) -> Option<usize> {
    let listed = |filter| Object::as_array(filter).map_or(std::slice::from_ref(filter), Vec::as_slice);
    let names = entries.get("Filter").map(listed).unwrap_or_default().iter().filter_map(Object::as_name);
    let filters: Vec<String> = names.filter(|name| *name != "Crypt").map(str::to_owned).collect();
    match filters.split_last() {
        Some((last, outer)) if last == "FlateDecode" || last == "Fl" => inflate(&decode_stream(data, outer).ok()?),
        Some(_) => decode_stream(data, &filters).ok().map(|data| data.len()),
        // Packed data that has lost the name of its filter.
        None if !entries.contains_key("Filter") && inflate(data).is_some_and(|size| size > 0) => None,
        None => Some(data.len()),
    }
}

fn inflate(data: &[u8]) -> Option<usize> {
    /// Ends the data of a writer that flushed its stream and never closed it.
    const FLUSH: &[u8] = &[0, 0, 0xFF, 0xFF];
    let count = |decoder: &mut dyn Read| io::copy(&mut decoder.take(MAX_STREAM_BYTES as u64 + 1), &mut io::sink());
    let mut decoder = ZlibDecoder::new(data);
    let size = match count(&mut decoder) {
        Ok(size) => size,
        Err(_) if data.trim_ascii().is_empty() => 0,
        Err(error) if error.kind() != ErrorKind::UnexpectedEof => return None,
        Err(_) if data.trim_ascii_end().ends_with(FLUSH) => decoder.total_out(),
        // Some writers leave out the checksum, which is no damage if the data before it is complete.
        Err(_) => count(&mut DeflateDecoder::new(data.get(2..)?)).ok()?,
    };
    usize::try_from(size).ok()
}
