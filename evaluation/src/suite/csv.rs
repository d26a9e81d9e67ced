//! Cases from a spreadsheet: a column for each field, and a row for each turn.

use serde_json::{Map, Value, json};

use super::{Line, Row};

pub(super) fn lines(text: &str) -> Vec<Line> {
    let header_by = |delimiter: u8| {
        let (line, cells) =
            records(text, delimiter).find(|(_, cells)| cells.iter().any(|cell| is_text_column(cell)))?;
        Some((delimiter, line, cells))
    };
    let headers = [b',', b';', b'\t', b'|'].into_iter().filter_map(header_by);
    let first = headers.min_by_key(|(_, line, cells)| (*line, std::cmp::Reverse(cells.len())));
    let Some((delimiter, header_line, header)) = first else {
        return vec![(1, Err("this is neither JSON Lines, nor CSV with a column `text`".into()))];
    };
    let header: Vec<_> = header.iter().map(|name| name.to_lowercase()).collect();
    if let Err(fault) = check_header(&header) {
        return vec![(header_line, Err(fault))];
    }
    let mut lines: Vec<Line> = Vec::new();
    let is_filled =
        |(line, cells): &(u64, Vec<String>)| *line > header_line && cells.iter().any(|cell| !cell.is_empty());
    for (line, cells) in records(text, delimiter).filter(is_filled) {
        match (lines.last_mut(), row(&header, &cells)) {
            // Rows that follow each other under one id are the turns of a dialogue.
            (Some((_, Ok(earlier))), Ok(turn)) if turn.id.is_some() && turn.id == earlier.id => {
                if earlier.turns.is_empty() {
                    let first = std::mem::take(earlier);
                    earlier.id.clone_from(&first.id);
                    earlier.turns.push(first);
                }
                earlier.turns.push(turn);
            }
            (_, row) => lines.push((line, row)),
        }
    }
    lines
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (u64, Vec<String>)> {
    let mut reader = ::csv::ReaderBuilder::new();
    let reader = reader.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    // Text in memory, with rows of any length, has no way to fail.
    reader.into_records().flatten().map(move |record| {
        // A record's position is that of the empty lines before it.
        let (line, start) = record.position().map_or((0, 0), |at| (at.line(), at.byte() as usize));
        let empty = text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        (line + empty as u64, record.iter().map(|cell| cell.trim().to_owned()).collect())
    })
}

fn is_text_column(cell: &str) -> bool {
    cell.eq_ignore_ascii_case("text") || cell.eq_ignore_ascii_case("question")
}

/// Checks the columns' names once for the file, so that an empty column is checked too.
fn check_header(header: &[String]) -> Result<(), String> {
    for (at, name) in header.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
        if header[..at].contains(name) {
            return Err(format!("there are two columns `{name}`"));
        }
        if let Some(fault) = Row::of(json!({name: null})).err().filter(|fault| fault.contains("unknown field")) {
            return Err(fault);
        }
    }
    Ok(())
}

fn row(header: &[String], cells: &[String]) -> Result<Row, String> {
    let mut fields = Map::new();
    for (at, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        let column = header.get(at).filter(|name| !name.is_empty());
        let column = column.ok_or_else(|| format!("{cell:?} stands in a column that has no name"))?;
        fields.insert(column.clone(), value(column, cell).map_err(|fault| format!("{column}: {fault}"))?);
    }
    Row::of(fields.into())
}

fn value(column: &str, cell: &str) -> Result<Value, String> {
    let list =
        |separators: &[char]| cell.split(separators).map(str::trim).filter(|item| !item.is_empty()).collect::<Vec<_>>();
    Ok(match column {
        "given" | "slots" | "state" if cell.starts_with('{') => {
            serde_json::from_str(cell).map_err(|error| error.to_string())?
        }
        "given" | "slots" | "state" => {
            list(&[';', '；', '\n']).into_iter().map(pair).collect::<Result<Map<_, _>, _>>()?.into()
        }
        "confirm" | "declined" => match cell.to_lowercase().as_str() {
            "true" | "yes" | "y" | "x" | "1" | "是" => true.into(),
            "false" | "no" | "n" | "0" | "否" => false.into(),
            _ => return Err(format!("{cell:?} is neither yes nor no")),
        },
        "pages" | "page" => {
            // A table with gaps is often saved with its whole numbers as 17.0.
            let page = |item: &str| {
                let digits = item.strip_suffix(".0").unwrap_or(item);
                digits.parse::<u32>().map_err(|_| format!("{item:?} is no page number"))
            };
            list(&[';', '；', ',', '，', ' ']).into_iter().map(page).collect::<Result<Value, _>>()?
        }
        "answer" | "guarded" => list(&[';', '；', '\n']).into(),
        "outcome" => list(&[';', '；', ',']).into_iter().map(str::to_lowercase).collect(),
        "seat" => cell.to_lowercase().into(),
        _ => cell.into(),
    })
}

/// `NAME=VALUE`, `NAME>NUMBER`, `NAME<NUMBER` or `NAME~TEXT`.
fn pair(item: &str) -> Result<(String, Value), String> {
    let at = item.find(['=', '>', '<', '~']).ok_or_else(|| format!("{item:?} is not NAME=VALUE"))?;
    let name = item[..at].trim();
    let sign = &item[at..=at];
    let text = item[at + 1..].trim();
    let value = match (name, serde_json::from_str::<Value>(text)) {
        (_, Ok(value)) => value,
        ("zones", _) => text.split(',').map(str::trim).collect(),
        _ => text.into(),
    };
    let label = match sign {
        ">" => json!({"above": value}),
        "<" => json!({"below": value}),
        "~" => json!({"holds": text}),
        _ => value,
    };
    Ok((name.into(), label))
}
