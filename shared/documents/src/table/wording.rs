//! One row as text.

use super::Cell;
use crate::chunk::{MAX_SIZE, sentences, size};
use crate::writing::is_cjk;

/// Each cell after its heads. A row too long for one passage comes in parts, each with the row's other cells.
pub(super) fn row(group: &str, heads: &[Vec<String>], cells: &[&Cell]) -> Vec<String> {
    let is_chinese =
        cells.iter().map(|cell| &cell.text).chain(heads.iter().flatten()).any(|text| text.contains(is_cjk));
    let (colon, separator) = if is_chinese { ("：", "；") } else { (": ", "; ") };
    let mut fields = fields(heads, cells);
    let write = |fields: &[(String, &str)]| {
        let labelled = |(head, text): &(String, &str)| match head.as_str() {
            "" => (*text).to_owned(),
            head => format!("{}{colon}{text}", head.trim_end_matches([':', '：'])),
        };
        let text = match fields {
            [(a, name), (b, value)] if a.is_empty() && b.is_empty() => labelled(&((*name).to_owned(), value)),
            _ => fields.iter().map(labelled).collect::<Vec<_>>().join(separator),
        };
        if group.is_empty() { text } else { format!("{group} – {text}") }
    };

    let whole = write(&fields);
    let Some(longest) = (0..fields.len()).max_by_key(|&index| fields[index].1.len()) else { return Vec::new() };
    let long_text = fields[longest].1;
    let budget = (MAX_SIZE - 2).saturating_sub(size(&whole).saturating_sub(size(long_text)));
    if size(long_text) <= budget || budget < MAX_SIZE / 2 {
        return vec![whole];
    }
    let with_part = |part| {
        fields[longest].1 = part;
        write(&fields)
    };
    parts(long_text, budget).into_iter().map(with_part).collect()
}

/// Each text with its heads. Neighbours that say the same say it once: `Petrol / Diesel: 35 l`.
fn fields<'a>(heads: &[Vec<String>], cells: &[&'a Cell]) -> Vec<(String, &'a str)> {
    let field = |same: &[&'a Cell]| {
        let columns = same.iter().flat_map(|cell| &heads[cell.columns.clone()]);
        let mut names: Vec<String> =
            columns.filter(|column| !column.is_empty()).map(|column| column.join(" ")).collect();
        names.dedup();
        let is_a_note = same[0].columns.len() == heads.len() && heads.len() > 1;
        (if is_a_note { String::new() } else { names.join(" / ") }, same[0].text.as_str())
    };
    cells.chunk_by(|a, b| a.text == b.text && !heads[b.columns.start].is_empty()).map(field).collect()
}

/// Whole sentences, as many at a time as there is room for.
fn parts(text: &str, budget: usize) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut end = 0;
    let mut used = 0;
    for sentence in sentences(text) {
        if used > 0 && used + size(sentence) > budget {
            parts.push(text[start..end].trim());
            (start, used) = (end, 0);
        }
        end += sentence.len();
        used += size(sentence);
    }
    parts.push(text[start..].trim());
    parts
}
