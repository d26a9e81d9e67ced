//! Scanned pages: their images on the way to OCR, and their lines on the way back.

use glovebox_documents::{BlockKind, Document, PageImages, ScanLine, ScanText, Scans, parse};

use crate::pdf_builder::{IMAGE, body, file_of, pdf, stream};

/// 64 pixels wide and 40 high, with the top left quarter black, in each way that scanners store a page.
const FILES: [(&str, &[u8]); 5] = [
    ("jpeg", include_bytes!("../fixtures/scan-jpeg.pdf")),
    ("flate", include_bytes!("../fixtures/scan-flate.pdf")),
    ("ccitt", include_bytes!("../fixtures/scan-ccitt.pdf")),
    ("stencil", include_bytes!("../fixtures/scan-stencil.pdf")),
    ("strips", include_bytes!("../fixtures/scan-strips.pdf")),
];

#[test]
fn a_page_is_painted_as_a_viewer_shows_it() {
    // The pages are turned by 0, 90, 180 and 270 degrees.
    let expected = [(64, 40, [1, 0, 0, 0]), (40, 64, [0, 1, 0, 0]), (64, 40, [0, 0, 0, 1]), (40, 64, [0, 0, 1, 0])];
    for (name, file) in FILES {
        let images = PageImages::open(file).unwrap();
        assert_eq!(images.scanned().unwrap(), [1, 2, 3, 4], "{name}");
        for (number, expected) in (1..).zip(expected) {
            let image = images.image(number).unwrap();
            let is_black =
                |(x, y)| u8::from(image.pixels[image.height * y / 4 * image.width + image.width * x / 4] < 99);
            let quarters = [(1, 1), (3, 1), (1, 3), (3, 3)].map(is_black);
            assert_eq!((image.width, image.height, quarters), expected, "{name}, page {number}");
            assert_eq!(image.dpi.round(), 144.0);
        }
    }
}

#[test]
fn an_image_that_cannot_be_shown_says_why() {
    for (entries, cause) in [
        ("/Width 99 /Height 99 /Filter /JBIG2Decode", "JBIG2"),
        ("/Width 99 /Height 99 /Filter /DCTDecode", "could not be decoded"),
        ("/Width 99999 /Height 99999", "too large"),
        ("/Width 2 /Height 2", "too small"),
    ] {
        let file = file_of(&[
            "<< /Type /Catalog /Pages 2 0 R >>".into(),
            "<< /Type /Pages /Count 1 /Kids [3 0 R] >>".into(),
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R \
             /Resources << /XObject << /Scan 5 0 R >> >> >>"
                .into(),
            stream("", IMAGE),
            stream(&format!("/Subtype /Image /ColorSpace /DeviceGray /BitsPerComponent 8 {entries}"), "scan"),
        ]);
        let error = PageImages::open(&file).unwrap().image(1).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

fn line(left: f32, baseline: f32, text: &str) -> ScanLine {
    let right = left + 5.0 * text.len() as f32;
    // Measured sizes are never quite the same.
    let size = 9.6 + (text.len() % 3) as f32 * 0.4;
    let digit_confidence = text.contains(char::is_numeric).then_some(0.99);
    ScanLine {
        text: text.into(),
        left,
        right,
        baseline,
        size,
        stroke: 1.0,
        is_in_picture: false,
        confidence: 0.99,
        digit_confidence,
    }
}

fn read(lines: Vec<ScanLine>, rules: Vec<[f32; 4]>) -> Document {
    let scans = Scans::from([(1, Ok(ScanText { lines, rules }))]);
    parse(&pdf(&[IMAGE.to_owned()]), &mut |_, _| {}).unwrap().document(&scans).unwrap()
}

#[test]
fn columns_are_read_one_after_the_other_under_their_headings() {
    let lines = vec![
        ScanLine { size: 16.0, stroke: 1.6, ..line(40.0, 60.0, "Wheels") },
        line(40.0, 100.0, "Check the pressure of all tyres"),
        ScanLine { stroke: 1.5, ..line(220.0, 100.0, "Spare wheel") },
        line(40.0, 112.0, "once a month, and before every"),
        line(220.0, 112.0, "The spare wheel lies under the"),
        line(40.0, 124.0, "long journey."),
        line(220.0, 124.0, "floor of the luggage space."),
    ];
    let page = &read(lines, vec![]).pages[0];
    let expected = "Wheels\nCheck the pressure of all tyres once a month, and before every long journey.\n\
                    Spare wheel\nThe spare wheel lies under the floor of the luggage space.";
    assert_eq!(page.text(), expected);
    assert_eq!([0, 2].map(|block| page.blocks[block].kind), [1, 2].map(|level| BlockKind::Heading { level }));
    assert_eq!(page.doubtful, Some(vec![]));
}

#[test]
fn a_table_keeps_its_rows_with_or_without_rules_and_its_doubtful_figure_is_named() {
    let bold = |line| ScanLine { stroke: 1.5, ..line };
    let lines = vec![
        bold(line(45.0, 115.0, "Tyre")),
        bold(line(205.0, 115.0, "Pressure")),
        line(45.0, 135.0, "Front"),
        line(205.0, 135.0, "2.9 bar"),
        line(45.0, 155.0, "Rear"),
        ScanLine { digit_confidence: Some(0.6), ..line(205.0, 155.0, "3.1 bar") },
    ];
    let horizontal = [100.0, 120.0, 140.0, 160.0].map(|y| [40.0, y, 300.0, y + 0.4]);
    let vertical = [40.0, 200.0, 300.0].map(|x| [x, 100.0, x + 0.4, 160.0]);
    for rules in [vec![], [&horizontal[..], &vertical].concat()] {
        let page = &read(lines.clone(), rules).pages[0];
        assert_eq!(page.text(), "Tyre: Front; Pressure: 2.9 bar\nTyre: Rear; Pressure: 3.1 bar");
        assert_eq!(page.doubtful, Some(vec!["3.1 bar".to_owned()]));
    }
}

#[test]
fn a_page_that_ocr_did_not_read_has_its_cause() {
    let file = pdf(&[body(40, 700, &["The rack is black."]), IMAGE.to_owned(), IMAGE.to_owned()]);
    let scans = Scans::from([(2, Err("the models are missing".to_owned())), (3, Ok(ScanText::default()))]);
    let document = parse(&file, &mut |_, _| {}).unwrap().document(&scans).unwrap();
    let warnings: Vec<_> = document.warnings.iter().map(ToString::to_string).collect();
    assert_eq!(warnings, ["page 2 is only an image, and was not read: the models are missing", "page 3 has no text"]);
    assert!(document.pages.iter().all(|page| page.doubtful.is_none()));
}
