//! Printed page numbers: `12`, `- 12 -`, `iv`, `3-12`, `Page 12 of 80`, `第 12 页`, alone or beside a title.

pub(super) struct PageNumber<'a> {
    /// As printed, without the words around it.
    pub(super) label: &'a str,
    /// The part that goes up by one from page to page.
    pub(super) value: i64,
    /// What else the line says.
    pub(super) title: &'a str,
}

/// Each way to read the line as holding a page number. Only the pages around it can tell which is right.
pub(super) fn readings(line: &str) -> Vec<PageNumber<'_>> {
    let line = trim_ornaments(line);
    let reading = |number, title| parse(number).map(|(label, value)| PageNumber { label, value, title });
    if let Some(alone) = reading(line, "") {
        return vec![alone];
    }
    let splits = line.match_indices(' ').map(|(at, _)| (trim_ornaments(&line[..at]), trim_ornaments(&line[at..])));
    let mut found: Vec<_> =
        splits.flat_map(|(left, right)| [reading(left, right), reading(right, left)]).flatten().collect();
    found.sort_by_key(|reading| reading.title.len());
    found
}

fn trim_ornaments(text: &str) -> &str {
    text.trim_matches([' ', '-', '–', '—', '|', '•', '·', '[', ']'])
}

fn parse(text: &str) -> Option<(&str, i64)> {
    let text = ["Page", "page", "PAGE", "第"].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text);
    let label = match [" of ", "页", "頁", "/"].iter().find_map(|word| text.split_once(word)) {
        Some((label, total)) if total.chars().all(|c| c.is_ascii_digit() || " ,，/共页頁".contains(c)) => label,
        _ => text,
    }
    .trim();
    let counter = match label.split_once('-') {
        Some((chapter, counter)) if chapter.len() <= 2 => counter,
        _ => label,
    };
    Some((label, counter.parse::<u16>().ok().map(i64::from).or_else(|| roman(label))?))
}

/// Front matter is numbered in lower case, and is short.
fn roman(text: &str) -> Option<i64> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let units = text.trim_start_matches('x');
    let value = 10 * (text.len() - units.len()) + UNITS.iter().position(|&unit| unit == units)?;
    (1..40).contains(&value).then_some(value as i64)
}
