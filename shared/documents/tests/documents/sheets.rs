use std::io::{Cursor, Write};

use glovebox_documents::{Format, check_name, read};
use zip::write::SimpleFileOptions;

use crate::check::{check, check_passages};

const ROWS: &str = "row Tyre: Front; Pressure: 2,3 bar\nrow Tyre: Rear, laden; Pressure: 2,8 bar";

#[test]
fn delimited_text_is_read_however_it_was_saved() {
    let semicolons = "Tyre;Pressure\r\nFront;2,3 bar\r\n;\r\nRear, laden;2,8 bar\r\n";
    check("Tyre,Pressure\nFront,\"2,3 bar\"\n\"Rear,\nladen\",\"2,8 bar\"", ROWS);
    check(format!("\u{FEFF}sep=;\r\n{semicolons}"), ROWS);
    check(format!("Cold tyres;\n\n{semicolons}"), &format!("h2 Cold tyres\n{ROWS}"));
    check(format!("# Exported.\n{semicolons}"), &format!("p # Exported.\n{ROWS}"));
    let tabs = format!("\u{FEFF}{}", semicolons.replace(';', "\t"));
    check(tabs.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), ROWS);
    check(
        encoding_rs::GBK.encode("项目,标准数值\n前轮的充气压力,2.3 巴\n后轮的充气压力,2.8 巴").0,
        "row 项目：前轮的充气压力；标准数值：2.3 巴
         row 项目：后轮的充气压力；标准数值：2.8 巴
         warning: the text is not Unicode, and was read as GBK",
    );
}

#[test]
fn a_first_row_of_values_is_no_head() {
    check("Length,4690 mm\nWidth,1850 mm", "row Length: 4690 mm\nrow Width: 1850 mm");
}

#[test]
fn prose_with_commas_is_no_table() {
    for text in ["Stop, then wait.\nOpen it, then look.", "Length 4,690\nWidth 1,850", "1.\tStop\n2.\tWait"] {
        assert_eq!(read(text.as_bytes()).unwrap().format, Format::Text, "{text}");
    }
}

/// Sheets are their attributes and their content.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let link = |id: &str, kind: &str| format!("<Relationship Id='{id}' Type='x/{kind}' Target='{id}.xml'/>");
    let mut links = link("strings", "sharedStrings") + &link("styles", "styles");
    let mut list = String::new();
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, xml: &str| {
        archive.start_file(format!("xl/{path}"), SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    };
    for (index, (attributes, content)) in sheets.iter().enumerate() {
        links += &link(&format!("s{index}"), "worksheet");
        list += &format!("<sheet {attributes} r:id='s{index}'/>");
        add(&format!("s{index}.xml"), &format!("<worksheet>{content}</worksheet>"));
    }
    add("workbook.xml", &format!("<workbook><sheets>{list}</sheets></workbook>"));
    add("_rels/workbook.xml.rels", &format!("<Relationships>{links}</Relationships>"));
    add("strings.xml", "<sst><si><r><t>Fr</t></r><r><t>ont</t></r><rPh><t>x</t></rPh></si></sst>");
    add(
        "styles.xml",
        "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='0.0&quot; bar&quot;'/></numFmts><cellXfs><xf/>\
         <xf numFmtId='164'/><xf numFmtId='3'/><xf numFmtId='9'/><xf numFmtId='14'/></cellXfs></styleSheet>",
    );
    archive.finish().unwrap().into_inner()
}

fn text(place: &str, words: &str) -> String {
    format!("<c r='{place}' t='inlineStr'><is><t>{words}</t></is></c>")
}

#[test]
fn visible_sheets_are_pages_with_their_merged_cells() {
    let tyres = format!(
        "<sheetData><row r='2'>{}{}{}</row><row r='3'><c r='B3' t='s'><v>0</v></c>{}<c r='D3' s='1'><v>2.25</v></c></row>\
         <row r='4'>{}<c r='D4' s='1'><v>3</v></c></row></sheetData><mergeCells><mergeCell ref='B3:B4'/></mergeCells>",
        text("B2", "Axle"),
        text("C2", "Load"),
        text("D2", "Pressure"),
        text("C3", "Empty"),
        text("C4", "Laden"),
    );
    let numbers = format!(
        "<sheetData><row>{}<c><v>2.3000000000000003</v></c><c s='2'><v>15000</v></c><c s='3'><v>0.8</v></c>\
         <c s='4'><v>45352</v></c></row></sheetData>",
        text("A1", "Shown"),
    );
    check_passages(
        workbook(&[("name='Tyres'", &tyres), ("name='Old' state='hidden'", &tyres), ("name='Sheet3'", &numbers)]),
        "[Tyres] 1-1
         1: Axle: Front; Load: Empty; Pressure: 2.3 bar
         1: Axle: Front; Load: Laden; Pressure: 3.0 bar
         [] 2-2
         2: Shown; 2.3; 15,000; 80%; 2024-03-01",
    );
}

#[test]
fn a_damaged_or_misnamed_workbook_is_refused() {
    let sheet = |cell: &str| workbook(&[("name='A'", &format!("<sheetData><row>{cell}</row></sheetData>"))]);
    let code = |bytes: &[u8]| read(bytes).unwrap_err().code();
    let whole = sheet(&text("A1", "Oil"));
    assert_eq!(code(&whole[..whole.len() - 30]), "corrupt_xlsx");
    assert_eq!(code(&sheet("<c t='s'><v>7</v></c>")), "corrupt_xlsx");
    assert_eq!(code(&sheet(&text("XFD1", "Far"))), "too_complex");
    assert_eq!(code(&sheet("")), "empty");
    assert_eq!(check_name("specs.csv", &whole, Format::Xlsx).unwrap_err().code(), "wrong_format");
}
