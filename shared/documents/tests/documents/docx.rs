use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::check::check;
use crate::refusals::refused;

const STYLES: &str = r#"<styles><style styleId="1"><name val="heading 1"/></style>
    <style styleId="Own"><name val="Own"/><basedOn val="1"/></style><style styleId="Mark"><rPr><vertAlign val="superscript"/></rPr></style>
    <style styleId="T"><name val="toc 1"/></style></styles>"#;
const NUMBERING: &str = r#"<numbering><abstractNum abstractNumId="0"><lvl ilvl="0"><numFmt val="decimal"/></lvl>
    <lvl ilvl="1"><numFmt val="bullet"/></lvl></abstractNum><num numId="1"><abstractNumId val="0"/></num></numbering>"#;
const RELATIONS: &str = r#"<Relationships><Relationship Id="s" Type="a/styles" Target="styles.xml"/>
    <Relationship Id="n" Type="a/numbering" Target="numbering.xml"/></Relationships>"#;

pub(crate) fn docx(body: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let document = format!("<w:document><w:body>{body}</w:body></w:document>");
    for (name, xml) in [
        ("word/document.xml", document.as_str()),
        ("word/styles.xml", STYLES),
        ("word/numbering.xml", NUMBERING),
        ("word/_rels/document.xml.rels", RELATIONS),
    ] {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn paragraph(properties: &str, text: &str) -> String {
    format!("<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>")
}

#[test]
fn styles_make_headings_and_lists_and_hide_the_contents() {
    let item = |level| format!(r#"<numPr><ilvl val="{level}"/><numId val="1"/></numPr>"#);
    let body = [
        paragraph(r#"<pStyle val="T"/>"#, "Jack 2"),
        paragraph(r#"<pStyle val="Own"/>"#, "Jack"),
        paragraph(&item(0), "Stop &amp; park."),
        paragraph(&item(1), "Use P."),
        r#"<p><r><br type="page"/></r></p>"#.into(),
        paragraph(&item(0), "Raise it."),
        "<p><del><r><t>Old.</t></r></del><ins><r><t>New.</t></r></ins><r><rPr><vanish/></rPr><t>Hidden.</t></r></p>"
            .into(),
    ];
    check(
        docx(&body.concat()),
        "== 1
         h1 Jack
         item 1. Stop & park.
         item • Use P.
         == 2
         item 2. Raise it.
         p New.",
    );
}

#[test]
fn cells_keep_their_heads_and_merged_cells_repeat() {
    let cell = |properties: &str, text: &str| format!("<tc><tcPr>{properties}</tcPr>{}</tc>", paragraph("", text));
    let rows = [
        format!("<trPr><tblHeader/></trPr>{}{}", cell("", "Size"), cell("", "Pressure")),
        cell(r#"<vMerge val="restart"/>"#, "R16") + &cell("", "2.3 bar"),
        cell("<vMerge/>", "") + &cell("", "2.8 bar"),
    ];
    check(
        docx(&format!("<tbl><tr>{}</tr></tbl>", rows.join("</tr><tr>"))),
        "row Size: R16; Pressure: 2.3 bar
         row Size: R16; Pressure: 2.8 bar",
    );
}

#[test]
fn a_damaged_file_is_refused() {
    let whole = docx(&paragraph("", "Text."));
    refused(&whole[..whole.len() - 30], "corrupt_docx", "truncated");
    refused(docx("<p><r><t>Text.</r></p>"), "corrupt_docx", "word/document.xml");
    refused(docx(&paragraph("", "&own;")), "corrupt_docx", "own");
    refused(docx(&("<sdt>".repeat(300) + &"</sdt>".repeat(300))), "too_complex", "nested");
}

#[test]
fn a_zip_bomb_is_refused_whatever_size_it_claims() {
    let bomb = include_bytes!("../fixtures/bomb.docx");
    refused(bomb, "too_complex", "unpacks");
    let mut lying = bomb.to_vec();
    let directory = lying.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    lying[directory + 24..][..4].copy_from_slice(&100_u32.to_le_bytes());
    assert!(matches!(glovebox_documents::read(&lying).unwrap_err().code(), "too_complex" | "corrupt_docx"));
}
