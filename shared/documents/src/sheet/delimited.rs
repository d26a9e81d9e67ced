//! CSV and TSV, with commas, semicolons or tabs.

use csv::{ReaderBuilder, StringRecord};

use super::SheetRow;
use crate::clean::joining::one_line;
use crate::flow::DocumentBuilder;
use crate::writing::{ends_sentence, starts_list_item};
use crate::{Document, Format, ReadError, limits};

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
const SAMPLE_RECORDS: usize = 200;
const SAMPLE_BYTES: usize = 256 << 10;
const MAX_TITLE_ROWS: usize = 5;

/// The delimiter, if the text is a table from top to bottom.
pub(crate) fn delimiter(text: &str) -> Option<u8> {
    let sample = &without_hint(text).as_bytes()[..without_hint(text).len().min(SAMPLE_BYTES)];
    let is_markdown = |line: &str| line.starts_with(['|', '`']) || line.starts_with("## ") || line.starts_with("# ");
    // Programs that export a table write comments above it.
    let body = text.lines().skip_while(|line| line.starts_with("# "));
    if text.contains('\x0c') || body.take(SAMPLE_RECORDS).any(is_markdown) {
        return None;
    }
    DELIMITERS.into_iter().filter_map(|delimiter| Some((width(sample, delimiter)?, delimiter))).max().map(|best| best.1)
}

/// Excel reads the delimiter from a first line such as `sep=;`.
fn without_hint(text: &str) -> &str {
    text.split_once('\n').filter(|(first, _)| first.starts_with("sep=") && first.len() == 5).map_or(text, |rest| rest.1)
}

fn records(bytes: &[u8], delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let reader = ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(bytes);
    reader.into_records().map_while(Result::ok)
}

/// How many columns most rows have, if they are rows and not prose that has this mark in it.
fn width(sample: &[u8], delimiter: u8) -> Option<usize> {
    let filled = |record: &StringRecord| record.iter().filter(|field| !field.trim().is_empty()).count();
    let records: Vec<_> = records(sample, delimiter).filter(|record| filled(record) > 0).take(SAMPLE_RECORDS).collect();
    let rows = &records[records.iter().take(MAX_TITLE_ROWS + 1).position(|record| filled(record) > 1)?..];
    let head = &rows[0];
    let is_spaced = head.iter().skip(1).all(|field| field.starts_with(' '));
    let fitting = rows.iter().filter(|row| row.len() == head.len() || (!is_spaced && row.len() > 1)).count();
    let is_prose = head.iter().any(|field| ends_sentence(field) && field.trim().contains(' '))
        || starts_list_item(&format!("{} ", &head[0]))
        || (is_spaced && (head.len() < 3 || fitting < rows.len()));
    // The comma of `4,690 mm` parts no cells.
    let is_in_number =
        delimiter == b',' && head[0].ends_with(char::is_numeric) && head[1].starts_with(char::is_numeric);
    let is_regular = fitting >= 2 && (fitting + 1) * 5 >= rows.len() * 4 && fitting * 2 >= records.len();
    // Text that is lined up with spaces may have tabs too.
    let is_padded = rows.iter().any(|row| row.len() == 1 && row[0].trim().contains("   "));
    (is_regular && !is_padded && !is_prose && !is_in_number).then_some(head.len())
}

pub(crate) fn read(text: &str, delimiter: u8) -> Result<Document, ReadError> {
    limits::check_elements(text.bytes().filter(|&byte| byte == delimiter).count())?;
    let mut rows = Vec::new();
    for (number, record) in records(without_hint(text).as_bytes(), delimiter).enumerate() {
        let texts = record.iter().map(one_line).enumerate().filter(|(_, text)| !text.is_empty());
        let cells = texts.map(|(column, text)| super::cell(text, column)).collect::<Result<Vec<_>, _>>()?;
        if !cells.is_empty() {
            rows.push(SheetRow { number, cells });
            limits::check_lines(rows.len())?;
        }
    }
    let mut flow = DocumentBuilder::default();
    super::write(rows, &mut flow)?;
    flow.finish(Format::Csv)
}
