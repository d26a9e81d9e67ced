//! Text as people save it, to a string with `\n` line endings.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::{ReadError, Warning};

/// How much of a file is looked at to guess its encoding.
const SAMPLE_BYTES: usize = 64 << 10;

/// Decodes a text file, whatever its encoding and its line endings.
pub fn text(bytes: &[u8]) -> Result<(String, Vec<Warning>), ReadError> {
    let mut warnings = Vec::new();
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    if ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) {
        warnings.push(Warning::GuessedEncoding { encoding: encoding.name().to_owned() });
    }
    let (text, had_errors) = encoding.decode_without_bom_handling(&bytes[bom..]);
    if is_binary(&text) {
        return Err(ReadError::unsupported("binary data of an unknown kind"));
    }
    if had_errors {
        warnings.push(Warning::InvalidCharacters { count: text.matches(char::REPLACEMENT_CHARACTER).count() });
    }
    let mut text = text.into_owned();
    // Word processors leave no-break spaces, after which Markdown's marks would not count.
    let line_ends = ["\r\n", "\r", "\x0b", "\u{85}", "\u{2028}", "\u{2029}"].map(|end| (end, "\n"));
    for (found, plain) in line_ends.into_iter().chain([("\u{A0}", " ")]) {
        if text.contains(found) {
            text = text.replace(found, plain);
        }
    }
    Ok((text, warnings))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = utf16_without_bom(&bytes[..bytes.len().min(SAMPLE_BYTES)]) {
        return encoding;
    }
    if is_mostly_utf8(bytes) {
        return UTF_8;
    }
    // ASCII says nothing about the encoding, so the sample starts just before the first other byte.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(64)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Never the last buffer: a file that was cut inside a character would rule out its own encoding.
    detector.feed(&rest[..rest.len().min(SAMPLE_BYTES)], false);
    detector.guess(None, Utf8Detection::Deny)
}

/// Spaces and line breaks, which any text has, come with a zero byte on the side that tells the byte order.
fn utf16_without_bom(sample: &[u8]) -> Option<&'static Encoding> {
    let count = |side: usize| {
        sample.chunks_exact(2).filter(|unit| unit[1 - side] == 0 && b" \r\n".contains(&unit[side])).count()
    };
    let little = count(0);
    let big = count(1);
    // One stray zero byte beside a space does not make a short file UTF-16.
    let is_stray = || str::from_utf8(sample).is_ok() && sample.iter().filter(|&&byte| byte == 0).count() <= 1;
    let is_common = little.max(big) * 400 > sample.len() && (little.max(big) > 1 || !is_stray());
    is_common.then_some(if little > big { UTF_16LE } else { UTF_16BE })
}

/// A few damaged bytes do not make UTF-8 another encoding.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let mut valid = 0;
    let mut invalid = 0;
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    invalid * 10 <= valid
}

fn is_binary(text: &str) -> bool {
    let is_noise = |c: &char| (c.is_control() && !c.is_whitespace()) || *c == char::REPLACEMENT_CHARACTER;
    // One such character is the end-of-file mark of DOS, or a cut.
    text.chars().filter(is_noise).count().saturating_sub(1) * 50 > text.chars().count()
}
