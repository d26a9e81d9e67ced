//! One spelling for each character: ligatures, spaces, bullets, symbol fonts and dot leaders.

use unicode_normalization::UnicodeNormalization;

use crate::writing::BULLET;

/// What a row of dots between a title and its page number becomes.
pub(crate) const LEADER: &str = " … ";

const SOFT_HYPHEN: char = '\u{AD}';

/// Gives one trimmed line with single spaces.
pub(crate) fn normalise(line: &str) -> String {
    let line = line.trim();
    let body = strip_bullet(line);
    let mut text = String::with_capacity(line.len());
    for c in body.unwrap_or(line).nfc() {
        match c {
            // Chinese punctuation brings its own space.
            _ if c.is_whitespace() && text.ends_with(['，', '。', '：', '；', '、', '！', '？']) => {}
            _ if c.is_whitespace() => text.push(' '),
            // Ligatures, the radicals that PDFs put for whole characters, and full-width letters and digits.
            '\u{FB00}'..='\u{FB06}' | '\u{2F00}'..='\u{2FDF}' | '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' => {
                text.extend(std::iter::once(c).nfkc());
            }
            '\u{2010}' | '\u{2011}' => text.push('-'),
            '\u{E000}'..='\u{F8FF}' => text.push(symbol(c).unwrap_or(' ')),
            SOFT_HYPHEN | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => {}
            _ if c.is_control() => {}
            _ => text.push(c),
        }
    }
    if line.ends_with(SOFT_HYPHEN) {
        text.push('-');
    }
    let text = shorten_leaders(&text);
    let bullet = body.map(|_| BULLET.trim_end());
    bullet.into_iter().chain(text.split_whitespace()).collect::<Vec<_>>().join(" ")
}

fn strip_bullet(line: &str) -> Option<&str> {
    let is_bullet =
        |c: char| "•●○◦■□▪▫◆◇►▶▸‣⁃∙·➢➤❖".contains(c) || (matches!(c, '\u{F021}'..='\u{F0FF}') && symbol(c).is_none());
    // Before a number, a dash is a minus sign.
    let dashed =
        || line.strip_prefix(['-', '–', '*'])?.strip_prefix(' ').filter(|rest| !rest.starts_with(char::is_numeric));
    // A row of dots is a table's ticks.
    line.strip_prefix(is_bullet).filter(|rest| !rest.trim_start().starts_with('●')).or_else(dashed)
}

/// Symbol fonts put their glyphs at U+F000 plus their code. These carry meaning; the rest are ornaments.
fn symbol(c: char) -> Option<char> {
    Some(match c {
        '\u{F025}' | '\u{F028}'..='\u{F039}' | '\u{F03C}'..='\u{F03E}' => char::from_u32(u32::from(c) - 0xF000)?,
        '\u{F0A3}' => '≤',
        '\u{F0AE}' => '→',
        '\u{F0B0}' => '°',
        '\u{F0B1}' => '±',
        '\u{F0B3}' => '≥',
        '\u{F0B4}' => '×',
        '\u{F0BE}' => '—',
        _ => return None,
    })
}

fn shorten_leaders(text: &str) -> String {
    const DOTS: [char; 3] = ['.', '…', '·'];
    // More than an ellipsis, which is three dots in English and two `…` in Chinese.
    const MIN_DOTS: usize = 4;
    let mut short = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find(DOTS) {
        short.push_str(&rest[..start]);
        let after = rest[start..].trim_start_matches(|c| c == ' ' || DOTS.contains(&c));
        let run = &rest[start..rest.len() - after.len()];
        short.push_str(if run.matches(DOTS).count() >= MIN_DOTS { LEADER } else { run });
        rest = after;
    }
    short + rest
}
