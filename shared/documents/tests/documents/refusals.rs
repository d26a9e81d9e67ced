use glovebox_documents::{MAX_BYTES, MAX_PAGES, check_name, read};

use crate::check::check;
use crate::pdf_builder::{IMAGE, body, pdf, text};

/// The message names the cause, and the stored form of the error carries its code.
#[track_caller]
pub(crate) fn refused(input: impl AsRef<[u8]>, code: &str, cause: &str) {
    let error = read(input.as_ref()).expect_err("a refusal");
    assert_eq!(error.code(), code, "{error}");
    assert!(error.to_string().contains(cause), "{error}");
    assert_eq!(serde_json::to_value(&error).expect("a serialisable error")["code"], code);
}

fn two_pages() -> Vec<u8> {
    pdf(&[body(40, 700, &["First page."]), body(40, 700, &["Second page."])])
}

#[test]
fn files_with_no_text() {
    for input in ["", " \r\n\t", "\u{FEFF}", "\x0c\x0c", "<div></div>\n\n<!-- nothing -->"] {
        refused(input, "empty", "empty");
    }
    refused(pdf(&[String::new(), body(40, 700, &[" "])]), "empty", "empty");
    refused(pdf(&[body(40, 700, &["  "])]), "empty", "empty");
}

#[test]
fn a_pdf_cut_anywhere() {
    let whole = two_pages();
    for length in "%PDF".len()..whole.len() - 1 {
        refused(&whole[..length], "truncated_pdf", "truncated");
    }
}

#[test]
fn a_pdf_cut_within_a_later_revision() {
    refused([two_pages(), b"7 0 obj\n<< /Len".to_vec()].concat(), "truncated_pdf", "truncated");
}

#[test]
fn a_corrupt_pdf() {
    refused("%PDF-1.4\nnothing of a PDF here\n%%EOF\n", "corrupt_pdf", "corrupt");
    let whole = String::from_utf8(two_pages()).unwrap();
    refused(whole.replace("/Contents 9 0 R", "/Contents 0 9 R"), "corrupt_pdf", "corrupt");
    refused(whole.replace("/Count 2", "/Count 3"), "corrupt_pdf", "corrupt");
}

#[test]
fn a_pdf_that_needs_a_password() {
    refused(include_bytes!("../fixtures/password-rc4-128.pdf"), "encrypted_pdf", "password");
    refused(include_bytes!("../fixtures/password-aes-128.pdf"), "encrypted_pdf", "password");
    refused(include_bytes!("../fixtures/password-aes-256.pdf"), "encrypted_pdf", "password");
}

#[test]
fn a_scan_even_with_a_typed_cover_or_stamped_page_numbers() {
    refused(pdf(&[IMAGE.to_owned()]), "scanned_pdf", "scanned");
    let mut pages = vec![IMAGE.to_owned(); 12];
    pages[0] = body(40, 700, &["Owner's manual"]);
    refused(pdf(&pages), "scanned_pdf", "scanned");
    let stamped = ["1", "2", "3"].map(|number| body(300, 30, &[number]) + IMAGE);
    refused(pdf(&stamped), "scanned_pdf", "scanned");
}

#[test]
fn other_formats_by_name() {
    let inputs: [(&[u8], &str); 6] = [
        (b"PK\x03\x04\x14\0manual.txt", "ZIP"),
        (b"\x89PNG\r\n\x1a\n", "PNG image"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "JPEG image"),
        (b"\xef\xbb\xbf\n<?xml version=\"1.0\"?><manual/>", "XML"),
        (b"{\\rtf1 Manual}", "RTF"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0", "binary data"),
    ];
    for (input, name) in inputs {
        refused(input, "unsupported_format", name);
    }
}

#[test]
fn a_text_about_pdfs_is_text() {
    check("The file starts with %PDF-1.4 as usual.", "p The file starts with %PDF-1.4 as usual.");
}

#[test]
fn files_past_the_limits() {
    refused(vec![0; MAX_BYTES + 1], "too_large", "200 MiB");
    refused("Page.\x0c".repeat(MAX_PAGES + 1), "too_many_pages", "5001");
    refused(pdf(&vec![String::new(); MAX_PAGES + 1]), "too_many_pages", "5001");
    let at_limit: String = (0..MAX_PAGES).map(|page| format!("Text {page}.\x0c")).collect();
    assert_eq!(read(at_limit.as_bytes()).unwrap().pages.len(), MAX_PAGES);
}

#[test]
fn fonts_that_map_to_no_text() {
    refused(pdf(&[text("Private", 10, 40, 700, "abababababab")]), "garbled_pdf", "fonts");
    refused(pdf(&[text("Unmapped", 10, 40, 700, "\0\x01\0\x02\0\x03")]), "garbled_pdf", "fonts");
}

#[test]
fn a_file_that_is_not_what_its_name_says() {
    let files: [(&[u8], &str); 5] = [
        (&two_pages(), "a.pdf A.PDF"),
        (include_bytes!("../fixtures/leaflet.en.docx"), "a.docx"),
        (b"<!DOCTYPE html><h1>403 Forbidden</h1>", "a.html"),
        (b"<p>Part of a page.</p>", "a.html a.md a.txt"),
        (b"Forbidden", "a.md a.txt"),
    ];
    for (file, names) in files {
        let format = read(file).unwrap().format;
        let fitting = ["a.pdf", "A.PDF", "a.docx", "a.html", "a.md", "a.txt", "pdf", "a.php"]
            .map(|name| check_name(name, file, format).map(|()| name));
        assert_eq!(Vec::from_iter(fitting.into_iter().flatten()).join(" "), format!("{names} pdf a.php"));
    }
}
