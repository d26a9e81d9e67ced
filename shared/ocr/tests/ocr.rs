//! The public API. The ignored tests need RapidOCR's two model files in the folder `GLOVEBOX_TEST_OCR_MODELS`.
#![cfg(test)]

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use glovebox_ocr::{GreyImage, Ocr, OcrError, OcrPage};

const LINES: [&str; 10] = [
    "2.9 bar",
    "3.1 bar",
    "Bike rack",
    "Front",
    "Pressure",
    "Rear",
    "The bike rack carries at most 100 kg.",
    "Tyre",
    "• Pull all straps tight before you drive off.",
    "自行车架最多承重45千克。",
];

static OCR: LazyLock<Ocr> = LazyLock::new(|| {
    let folder = PathBuf::from(std::env::var_os("GLOVEBOX_TEST_OCR_MODELS").expect("GLOVEBOX_TEST_OCR_MODELS is set"));
    Ocr::load(&folder.join("PP-OCRv6_det_small.onnx"), &folder.join("PP-OCRv6_rec_small.onnx"), None).unwrap()
});

/// Made by `fixtures/make_page.py`.
fn pgm() -> Vec<u8> {
    let mut file = Vec::new();
    flate2::read::GzDecoder::new(&include_bytes!("fixtures/page.pgm.gz")[..]).read_to_end(&mut file).unwrap();
    file
}

fn texts(page: &OcrPage) -> Vec<&str> {
    let mut texts: Vec<_> = page.lines.iter().map(|line| line.text.as_str()).collect();
    texts.sort_unstable();
    texts
}

#[test]
#[ignore = "needs the OCR models: .ci/run runs it"]
fn with_ocr_models_both_languages_are_read_with_their_places_and_type() {
    let page = OCR.read(GreyImage::from_pgm(&pgm()).unwrap(), 200.0).unwrap();
    assert_eq!(texts(&page), LINES);
    let [heading, english, chinese] =
        [2, 6, 9].map(|at| page.lines.iter().find(|line| line.text == LINES[at]).unwrap());
    for (line, baseline, size) in [(heading, 90.0, 42.0), (english, 150.0, 28.0), (chinese, 280.0, 28.0)] {
        assert!((line.baseline - baseline).abs() <= 2.0 && (line.size / size - 1.0).abs() < 0.15, "{line:?}");
        assert!(line.area.left.abs_diff(62) <= 4 && !line.is_in_picture, "{line:?}");
    }
    assert!(heading.stroke / heading.size > 1.3 * english.stroke / english.size);
    assert_eq!(heading.digit_confidence, None);
    assert!(english.digit_confidence.unwrap() > 0.9);
    assert!(page.rules.iter().any(|rule| rule.left == 360 && rule.height() > 50));
}

#[test]
#[ignore = "needs the OCR models: .ci/run runs it"]
fn with_ocr_models_a_page_is_read_whichever_way_it_lies() {
    let mut image = GreyImage::from_pgm(&pgm()).unwrap();
    for degrees in [90, 180, 270] {
        image = image.turned();
        assert_eq!(texts(&OCR.read(image.clone(), 200.0).unwrap()), LINES, "{degrees}");
    }
}

#[test]
#[ignore = "needs the OCR models: .ci/run runs it"]
fn with_ocr_models_a_blank_image_of_any_shape_has_no_lines() {
    for (width, height, grey) in [(1, 1, 255), (3_000, 2, 0), (2, 3_000, 128), (400, 100, 255)] {
        let image = GreyImage::new(width, height, vec![grey; width * height]).unwrap();
        assert_eq!(OCR.read(image, f32::NAN).unwrap().lines, [], "{width} by {height}");
    }
}

#[test]
fn a_bad_image_or_model_is_an_error() {
    assert_eq!(GreyImage::new(0, 0, vec![]).err(), Some(OcrError::BadImage));
    assert_eq!(GreyImage::from_pgm(&pgm()[..999]).err(), Some(OcrError::BadImage));
    let error = Ocr::load(Path::new("Cargo.toml"), Path::new("Cargo.toml"), None).err().unwrap();
    assert!(error.to_string().starts_with("could not load Cargo.toml: "), "{error}");
}
