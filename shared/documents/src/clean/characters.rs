//! One spelling for each character: ligatures, radicals, spaces, bullets, symbol fonts and dot leaders.

use unicode_normalization::UnicodeNormalization;

use super::superscripts;
use crate::writing::BULLET;

/// What a row of dots between a title and its page number becomes.
pub(crate) const LEADER: &str = " … ";

const SOFT_HYPHEN: char = '\u{AD}';
/// The ideograph for each of U+2E80 to U+2EF3, by Unicode's `Equivalent_Unified_Ideograph`. NFKC folds only two.
const SUPPLEMENTARY_RADICALS: &str = "\
    ⺀厂乛乚乙亻冂𠘨刀刂卜㔾小小兀尣尢𡯂巳幺彑彐忄心扌攵⺚旡日月歺母民氵氺灬爫爫丬牛犭王𤴔目示礻𥫗糹\
    纟罓罒㓁冗𦉫羊𦍌𦍋耂肀聿肉𦥑艹艹艹虎衤覀西见角𧢲讠贝𧾷车辶辶辶邑钅長镸长门𨸏阝雨青韦页风飞食𩙿飠\
    饣𩠐马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟";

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
            // NFKC gives these two in older forms, which nobody types.
            '\u{2F3E}' => text.push('户'),
            '\u{2FAD}' => text.push('青'),
            // Ligatures, the radicals that PDFs put for whole characters, and full-width letters and digits.
            '\u{FB00}'..='\u{FB06}' | '\u{2F00}'..='\u{2FDF}' | '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' => {
                text.extend(std::iter::once(c).nfkc());
            }
            '\u{2E80}'..='\u{2EF3}' => text.extend(SUPPLEMENTARY_RADICALS.chars().nth(c as usize - 0x2E80)),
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
    text = shorten_leaders(&superscripts::resolve(text));
    let mut spaced = String::with_capacity(text.len());
    for word in body.map(|_| BULLET.trim_end()).into_iter().chain(text.split_whitespace()) {
        if !spaced.is_empty() {
            spaced.push(' ');
        }
        spaced.push_str(word);
    }
    spaced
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
