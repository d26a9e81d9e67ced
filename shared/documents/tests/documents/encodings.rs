use encoding_rs::{BIG5, GB18030, WINDOWS_1252};

use crate::check::check;

#[test]
fn unicode_with_or_without_a_mark_and_any_line_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{FEFF}"] {
            let text = format!("{mark}# 轮胎{ending}{ending}每一个轮胎都是 2.9 bar。{ending}");
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.into_bytes(), little, big] {
                check(bytes, "h1 轮胎\np 每一个轮胎都是 2.9 bar。");
            }
        }
    }
}

#[test]
fn older_encodings_are_guessed_and_named() {
    for (encoding, name, text) in [
        (GB18030, "GBK", "请在轮胎冷却时检查气压，每月至少检查一次。"),
        (GB18030, "GBK", "请在轮胎冷却时检查气压，每月至少检查一次，电池®除外。"),
        (BIG5, "Big5", "請在輪胎冷卻時檢查氣壓，每月至少檢查一次。"),
        (WINDOWS_1252, "windows-1252", "Don’t charge below –30 °C, says the “café” sign."),
        (WINDOWS_1252, "windows-1252", "Set the cabin to 22 °C."),
    ] {
        check(encoding.encode(text).0, &format!("p {text}\nwarning: the text is not Unicode, and was read as {name}"));
    }
}

#[test]
fn a_damaged_byte_is_reported_and_the_rest_is_read() {
    let text = "请在轮胎冷却时检查气压，每月一次。".as_bytes();
    check(
        &text[..text.len() - 1],
        "p 请在轮胎冷却时检查气压，每月一次\u{FFFD}\nwarning: 1 of the characters could not be decoded",
    );
}

#[test]
fn a_stray_zero_byte_does_not_make_a_file_utf16() {
    for text in ["Check the \0tyres.\n", "Check all four \0tyres.\n"] {
        check(text, &format!("p {}", text.replace('\0', "").trim()));
    }
}
