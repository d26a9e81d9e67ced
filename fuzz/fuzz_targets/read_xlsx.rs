//! The XML of a workbook, in a sound archive. Zero bytes part the sheet, the shared strings and the styles.
#![no_main]

use std::io::{Cursor, Write};

const WORKBOOK: &[u8] = br#"<workbook><sheets><sheet name="Data" id="d"/></sheets></workbook>"#;
const RELATIONS: &[u8] = br#"<r><r Id="d" Type="worksheet" Target="d"/><r Id="t" Type="sharedStrings" Target="t"/>
<r Id="s" Type="styles" Target="s"/></r>"#;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let parts = ["xl/d", "xl/t", "xl/s"].into_iter().zip(input.split(|&byte| byte == 0));
    for (name, xml) in parts.chain([("xl/workbook.xml", WORKBOOK), ("xl/_rels/workbook.xml.rels", RELATIONS)]) {
        archive.start_file(name, options).unwrap();
        archive.write_all(xml).unwrap();
    }
    glovebox_fuzz::check_file(&archive.finish().unwrap().into_inner());
});
