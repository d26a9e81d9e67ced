//! A PDF with a flipped bit is refused, or read as it was written.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use glovebox_documents::read;

use crate::check::check;
use crate::pdf_builder::{body, file_of, stream};
use crate::refusals::refused;

fn packed(content: &str) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(content.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

/// A page whose `contents` may name the packed stream 4, or the stream 5 that draws it as a form.
fn file(contents: &str, data: &[u8]) -> Vec<u8> {
    let hex: String = data.iter().map(|byte| format!("{byte:02X}")).collect();
    let fonts = "/Font << /Regular << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>";
    let forms = if contents == "5 0 R" { "/XObject << /Form 4 0 R >>" } else { "" };
    let form = format!("/Subtype /Form /BBox [0 0 600 800] /Resources << {fonts} >>");
    file_of(&[
        "<< /Type /Catalog /Pages 2 0 R >>".into(),
        "<< /Type /Pages /Count 1 /Kids [3 0 R] >>".into(),
        format!(
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents {contents} /Resources << {fonts} {forms} >> >>"
        ),
        stream(&format!("{form} /Filter [/ASCIIHexDecode /FlateDecode]"), &(hex + ">")),
        stream("", "/Form Do"),
    ])
}

#[test]
fn no_flipped_bit_in_a_pages_content_goes_unnoticed() {
    let lines: Vec<String> = (1..=8).map(|bolt| format!("Bolt {bolt} takes {} Nm.", bolt * 7)).collect();
    let whole = packed(&body(40, 700, &Vec::from_iter(lines.iter().map(String::as_str))));
    for contents in ["4 0 R", "[4 0 R]", "5 0 R"] {
        let sound = read(&file(contents, &whole)).unwrap();
        assert!(sound.pages[0].text().ends_with("Bolt 8 takes 56 Nm."), "{contents}");
        for bit in 0..whole.len() * 8 {
            let mut data = whole.clone();
            data[bit / 8] ^= 1 << (bit % 8);
            match read(&file(contents, &data)) {
                Ok(document) => assert_eq!(document, sound, "{contents}: bit {bit}"),
                Err(error) => assert!(error.to_string().contains("page 1 is damaged"), "{error}"),
            }
        }
    }
}

#[test]
fn a_stream_may_lack_its_checksum_but_not_its_end() {
    let whole = packed(&body(40, 700, &["The bolt takes 7 Nm."]));
    check(file("4 0 R", &whole[..whole.len() - 4]), "p The bolt takes 7 Nm.");
    refused(file("4 0 R", &whole[..whole.len() - 8]), "corrupt_pdf", "page 1 is damaged");
}

/// Its streams are content, maps to Unicode, font programs and a picture.
#[test]
fn damage_in_any_stream_of_a_real_file_changes_no_text() {
    let whole = include_bytes!("../fixtures/leaflet.zh.pdf");
    let texts = |file: &[u8]| read(file).map(|document| Vec::from_iter(document.pages.iter().map(|page| page.text())));
    let sound = texts(whole).unwrap();
    let mut refusals = 0;
    for (start, _) in whole.windows(9).enumerate().filter(|(_, window)| window == b">\nstream\n") {
        let mut file = whole.to_vec();
        file[start + 50] ^= 4;
        match texts(&file) {
            Ok(pages) => assert_eq!(pages, sound, "the stream at {start}"),
            Err(error) => refusals += usize::from(error.code() == "corrupt_pdf"),
        }
    }
    assert!(refusals > sound.len(), "{refusals}");
}

#[test]
fn a_font_that_cannot_be_parsed() {
    let mut file = include_bytes!("../fixtures/leaflet.en.pdf").to_vec();
    let widths = file.windows(8).position(|window| window == b"/Widths[").unwrap();
    file[widths + 12] = b'>';
    refused(file, "corrupt_pdf", "is damaged");
}
