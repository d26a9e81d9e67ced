//! Small files that would take memory out of all proportion. Large ones are among the binary's long tests.

use glovebox_documents::{chunk, read};

use crate::check::check;
use crate::docx::docx;
use crate::refusals::refused;

fn tables(columns: usize) -> [Vec<u8>; 4] {
    let rows = |row: &str, cell: &str| {
        let cells =
            |row| (0..columns).map(|column| cell.replace("{}", &format!("r{row}c{column}"))).collect::<String>();
        (0..3).map(|number| row.replace("{}", &cells(number))).collect::<String>()
    };
    [
        docx(&format!("<tbl>{}</tbl>", rows("<tr>{}</tr>", "<tc><p><r><t>{}</t></r></p></tc>"))),
        format!("<html><table>{}</table>", rows("<tr>{}", "<td>{}")).into(),
        rows("|{}\n", "{}|").replacen('\n', &format!("\n|{}\n", "-|".repeat(columns)), 1).into(),
        rows("{}\n", "{}\t").into(),
    ]
}

#[test]
fn a_table_has_at_most_256_columns() {
    for file in tables(256) {
        assert!(read(&file).unwrap().pages[0].text().ends_with("r2c255"));
    }
    for file in tables(257) {
        refused(file, "too_complex", "over 256 columns");
    }
}

#[test]
fn spans_end_with_their_table() {
    check(
        "<html><table><tr><th>Part<th>Size<tr><td rowspan=4000000000>Bolt<td>M8<tr><td colspan=4000000000>M10",
        "row Part: Bolt; Size: M8
         row Part: Bolt; Size: M10",
    );
}

#[test]
fn the_cells_that_markdown_pads_its_rows_with_count() {
    let table = format!("{}|\n{}|\n{}\n", "|a".repeat(200), "|-".repeat(200), "|**b**\n".repeat(1_000));
    refused(table.repeat(20), "too_complex", "elements");
}

#[test]
fn only_the_inner_headings_of_a_very_long_path_are_kept() {
    let heading = |level| format!("{} {level}{}\n\nText.\n\n", "#".repeat(level), "a".repeat(250));
    let sections = chunk(&read((1..=6).map(heading).collect::<String>().as_bytes()).unwrap());
    assert_eq!(Vec::from_iter(sections[5].heading_path.iter().map(|title| &title[..1])), ["5", "6"]);
}
