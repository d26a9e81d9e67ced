//! The ZIP archive that a Word document or an Excel workbook is, and the XML of its parts.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::figures::MAX_FIGURE_BYTES;
use crate::tree::{Builder, Element, Node, Size};
use crate::{ReadError, decode, limits};

/// For the XML of all parts together, and again for all pictures. Word writes about 20 kB a page.
const MAX_UNPACKED_BYTES: usize = 128 << 20;
/// The root element has the most, a few dozen.
const MAX_ATTRIBUTES: usize = 1_000;

pub(crate) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    xml_bytes: usize,
    picture_bytes: usize,
    parsed: Size,
}

pub(super) fn corrupt(detail: impl Display) -> ReadError {
    ReadError::CorruptDocx { detail: detail.to_string() }
}

impl<'a> Package<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(corrupt)?;
        Ok(Self { archive, xml_bytes: 0, picture_bytes: 0, parsed: Size::default() })
    }

    /// The root element of a part, if there is such a part.
    pub(crate) fn xml(&mut self, path: &str) -> Result<Option<Element>, ReadError> {
        let budget = MAX_UNPACKED_BYTES - self.xml_bytes;
        let too_large = || ReadError::too_complex(format!("it unpacks to over {} MiB", MAX_UNPACKED_BYTES >> 20));
        let bytes = match self.unpack(path, budget) {
            Ok(bytes) => bytes.ok_or_else(too_large)?,
            Err(ZipError::FileNotFound) => return Ok(None),
            Err(error) => return Err(corrupt(format!("{path}: {error}"))),
        };
        self.xml_bytes += bytes.len();
        let text = match String::from_utf8(bytes) {
            Ok(text) => text,
            Err(other) => decode::text(other.as_bytes())?.0,
        };
        parse(&text, path, &mut self.parsed).map(Some)
    }

    /// `None` if it is missing, damaged or too large.
    pub(crate) fn picture(&mut self, path: &str) -> Option<Vec<u8>> {
        let budget = MAX_UNPACKED_BYTES.checked_sub(self.picture_bytes)?.min(MAX_FIGURE_BYTES);
        let bytes = self.unpack(path, budget).ok().flatten();
        self.picture_bytes += bytes.as_ref().map_or(budget / 8, Vec::len);
        bytes
    }

    /// The parts that one part refers to, by the reference's id: the last word of its type, and its path.
    pub(crate) fn relations(&mut self, path: &str) -> Result<HashMap<String, (String, String)>, ReadError> {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let list = self.xml(&format!("{folder}_rels/{name}.rels"))?.unwrap_or_default();
        let relation = |relation: &Element| {
            let kind = relation.attribute("Type")?.rsplit('/').next()?;
            let target = relation.attribute("Target")?;
            let path = target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), str::to_owned);
            Some((relation.attribute("Id")?.to_owned(), (kind.to_owned(), path)))
        };
        Ok(list.elements().filter_map(relation).collect())
    }

    /// `None` if it has more than `limit` bytes, whatever size it claims.
    fn unpack(&mut self, path: &str, limit: usize) -> Result<Option<Vec<u8>>, ZipError> {
        let file = self.archive.by_name(path)?;
        if file.size() > limit as u64 {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok((bytes.len() <= limit).then_some(bytes))
    }
}

/// Names lose their prefixes. Entities other than XML's own are never expanded.
fn parse(xml: &str, path: &str, parsed: &mut Size) -> Result<Element, ReadError> {
    let broken = |error: &dyn Display| corrupt(format!("{path}: {error}"));
    let element = |tag: &BytesStart| {
        let mut attributes = Vec::new();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| broken(&error))?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|error| broken(&error))?;
            attributes.push((attribute.key.local_name().into_inner().into(), value.into()));
            limits::check(attributes.len(), MAX_ATTRIBUTES, "attributes on one element")?;
        }
        Ok(Element { name: tag.local_name().into_inner().into(), attributes, children: Vec::new() })
    };
    let mut reader = Reader::from_str(xml);
    let mut tree = Builder::after(*parsed);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(|error| broken(&error))? {
            Event::Start(tag) => tree.open(element(&tag)?)?,
            Event::End(_) => tree.close(1),
            Event::Text(text) if matches!(tree.open_names().next(), Some("t" | "v")) => {
                tree.text(&text.xml10_content())
            }
            Event::CData(text) => tree.text(&text.xml10_content()),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", name.xml10_content());
                tree.text(&quick_xml::escape::unescape(&reference).map_err(|error| broken(&error))?);
            }
            Event::Eof if tree.open_names().next().is_some() => return Err(broken(&"its end is missing")),
            Event::Eof => break,
            _ => {}
        }
    }
    *parsed = tree.size;
    limits::check_text_bytes(parsed.text_bytes)?;
    let root = tree.finish().children.into_iter().find_map(|node| match node {
        Node::Element(root) => Some(root),
        Node::Text(_) => None,
    });
    root.ok_or_else(|| broken(&"it is not XML"))
}
