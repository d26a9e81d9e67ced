//! The numbers of any text, in digits or in words, each with its unit.

use glovebox_text::{Matcher, Number, Text, Utterance, is_han};

/// Up to 128 lists of words. A set of lists is a bit for each.
pub(super) struct Lists(Matcher<u128>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Figure {
    pub value: String,
    /// The lists that hold its unit. "Degrees" is in several.
    pub units: u128,
}

impl Lists {
    pub(super) fn new(lists: &[Text]) -> Result<Self, String> {
        if lists.len() > u128::BITS as usize {
            return Err(format!("at most {} lists may stand here", u128::BITS));
        }
        let mut matcher = Matcher::<u128>::default();
        for (list, bit) in lists.iter().zip(0..) {
            for word in list.words()?.iter().map(|word| Utterance::plain(word)).filter(|word| !word.is_empty()) {
                *matcher.entry(&word)? |= 1 << bit;
            }
        }
        Ok(Self(matcher))
    }

    /// The lists with a word in `text`.
    pub(super) fn found_in(&self, text: &str) -> u128 {
        let units = Utterance::plain(text);
        let mut found = 0;
        let mut at = 0;
        while at < units.len() {
            let (lists, length) = self.longest_at(&units, at);
            found |= lists;
            at += length.max(1);
        }
        found
    }

    fn longest_at(&self, units: &Utterance, start: usize) -> (u128, usize) {
        self.0.longest_at(units, start).map_or((0, 0), |(lists, end)| (*lists, end - start))
    }
}

pub(super) fn figures(text: &str, names: &Lists) -> Vec<Figure> {
    let text = without_separators(text);
    let units = Utterance::plain(&text);
    let mut figures = Vec::<Figure>::new();
    let mut range_from = None;
    let mut at = 0;
    while at < units.len() {
        let first = units.unit(at);
        let Some((value, end)) = value_at(&units, at, names) else {
            // "1.2.3" and "⑤" are no numbers to the reader, and must not pass for words.
            let is_numeric = first.contains(|c: char| c.is_numeric() && !is_han(c));
            figures.extend(is_numeric.then(|| Figure { value: first.into(), units: 0 }));
            range_from = range_from.filter(|_| ["to", "and", "or", "至", "到", "和", "或"].contains(&first));
            at += 1;
            continue;
        };
        let (unit, length) = if value.is_share { (names.found_in("%"), 0) } else { names.longest_at(&units, end) };
        // "One of them", 一下 and 三角 count nothing.
        let is_counted = ["个", "颗", "只", "根", "条", "位", "名", "次", "下", "块", "种"].contains(&units.unit(end));
        let is_a_word = first.starts_with(is_han) && end == at + 1 && !is_counted;
        let is_idle =
            !first.starts_with(|c: char| c.is_ascii_digit() || c == '-') && (value.value.abs() <= 1.0 || is_a_word);
        let number = (value.value * 1e6).round() / 1e6;
        if units.unit(end) == "页" || at.checked_sub(1).is_some_and(|before| units.unit(before).starts_with("page")) {
            figures.push(Figure { value: format!("page {number}"), units: 0 });
        } else if unit != 0 || !is_idle {
            // In "2.3 to 2.5 bar", both are bar.
            if let Some(from) = range_from.and_then(|from: usize| figures.get_mut(from)) {
                from.units = unit;
            }
            range_from = (unit == 0).then_some(figures.len());
            figures.push(Figure { value: number.to_string(), units: unit });
        }
        at = end + length;
    }
    figures
}

fn value_at(units: &Utterance, at: usize, names: &Lists) -> Option<(Number, usize)> {
    let plain = |value, end| Some((Number { value, is_share: false }, end));
    let (number, end) = match (units.unit(at), units.unit(at + 1)) {
        ("every" | "each" | "a" | "an" | "每", _) if names.longest_at(units, at + 1).1 > 0 => {
            return plain(1.0, at + 1);
        }
        ("twice", _) => return plain(2.0, at + 1),
        ("half", "a" | "an") | ("半", "个") => return plain(0.5, at + 2),
        ("半", _) => return plain(0.5, at + 1),
        ("thousand" | "million", _) => (Number { value: 1.0, is_share: false }, at),
        _ => units.number(at)?,
    };
    match units.unit(end) {
        // 千帕 is a unit, and no thousand.
        _ if names.longest_at(units, end).1 > 0 => Some((number, end)),
        "hundred" | "百" => plain(number.value * 1e2, end + 1),
        "thousand" | "千" => plain(number.value * 1e3, end + 1),
        "万" => plain(number.value * 1e4, end + 1),
        "million" => plain(number.value * 1e6, end + 1),
        _ => Some((number, end)),
    }
}

/// "10,000" is one number, and so is "2,5".
fn without_separators(text: &str) -> String {
    let digits_after = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let kept = text.char_indices().filter_map(|(at, c)| {
        let follows_a_digit = text[..at].ends_with(|c: char| c.is_ascii_digit());
        match (c, follows_a_digit.then(|| digits_after(at + c.len_utf8()))) {
            (',' | '\u{A0}' | '\u{2009}' | '\u{202F}', Some(3)) => None,
            (',', Some(1 | 2)) => Some('.'),
            _ => Some(c),
        }
    });
    kept.collect()
}
