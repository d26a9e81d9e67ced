//! A document's pictures: each kept once, within limits, and only if its bytes are those of a picture.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use crate::{Document, Figure, Warning};

/// Small enough for one reply of a Lambda function.
pub(crate) const MAX_FIGURE_BYTES: usize = 4 << 20;
pub(crate) const BASE64_MARK: &str = ";base64,";
const MAX_TOTAL_BYTES: usize = 100 << 20;
const MAX_FIGURES: usize = 5_000;
/// One figure may be shown many times, each time with its caption.
pub(crate) const MAX_PLACEMENTS: usize = 200_000;
const MAX_CAPTION_CHARS: usize = 200;

#[derive(Default)]
pub(crate) struct FigureSet {
    figures: Vec<Figure>,
    by_hash: HashMap<u64, usize>,
    bytes: usize,
    left_out: usize,
}

impl FigureSet {
    /// Gives the figure's index. `None` for `bytes` counts a picture that could not be read.
    pub(crate) fn add(&mut self, bytes: Option<Vec<u8>>, caption: &str) -> Option<usize> {
        let index = bytes.and_then(|bytes| self.keep(bytes, caption));
        self.left_out += usize::from(index.is_none());
        index
    }

    /// Takes the address of an image in HTML or Markdown. Nothing is fetched, so only `data:` gives a figure.
    pub(crate) fn add_address(&mut self, address: &str, caption: &str) -> Option<usize> {
        let encoded = address.strip_prefix("data:").and_then(|rest| rest.split_once(BASE64_MARK));
        let decode = |(_, text): (&str, &str)| STANDARD_NO_PAD.decode(text.replace([' ', '\n', '='], "")).ok();
        self.add(encoded.and_then(decode), caption)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.bytes >= MAX_TOTAL_BYTES || self.figures.len() >= MAX_FIGURES
    }

    pub(crate) fn finish(self) -> (Vec<Figure>, Option<Warning>) {
        (self.figures, (self.left_out > 0).then_some(Warning::FiguresLeftOut { count: self.left_out }))
    }

    fn keep(&mut self, bytes: Vec<u8>, caption: &str) -> Option<usize> {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&bytes);
        if let Some(&index) = self.by_hash.get(&hash).filter(|&&index| self.figures[index].bytes == bytes) {
            return Some(index);
        }
        let extension = extension(&bytes).filter(|_| bytes.len() <= MAX_FIGURE_BYTES && !self.is_full())?;
        let caption = (!caption.is_empty()).then(|| caption.chars().take(MAX_CAPTION_CHARS).collect());
        self.bytes += bytes.len();
        self.by_hash.insert(hash, self.figures.len());
        self.figures.push(Figure { extension: extension.to_owned(), caption, bytes });
        Some(self.figures.len() - 1)
    }
}

/// How much of a text is the content of `data:` addresses.
pub(crate) fn embedded_bytes(text: &str) -> usize {
    let is_encoded = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'=');
    text.split(BASE64_MARK).skip(1).map(|rest| rest.bytes().take_while(is_encoded).count()).sum()
}

/// Keeps the figures that stand beside text, and numbers them in reading order.
pub(crate) fn drop_unused(document: &mut Document) {
    let mut found: Vec<_> = std::mem::take(&mut document.figures).into_iter().map(|figure| (Some(figure), 0)).collect();
    for index in document.pages.iter_mut().flat_map(|page| &mut page.blocks).flat_map(|block| &mut block.figures) {
        let (figure, place) = &mut found[*index];
        if let Some(figure) = figure.take() {
            *place = document.figures.len();
            document.figures.push(figure);
        }
        *index = *place;
    }
}

/// SVG is not among them, since it can hold scripts.
fn extension(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [0xFF, 0xD8, 0xFF, ..] => Some("jpg"),
        [b'G', b'I', b'F', b'8', ..] => Some("gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("webp"),
        _ => None,
    }
}
