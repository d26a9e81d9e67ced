//! Any run of number words is read with no panic, and gives only finite figures.
#![no_main]

use std::sync::LazyLock;

use glovebox_catalog::{Catalog};
use glovebox_builtin::{BUILT_IN};

static CATALOG: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::built_in(BUILT_IN).expect("the built-in catalog is sound"));

#[rustfmt::skip]
const PARTS: &[&str] = &[
    "0", "1", "9", "99999999999999999999", ".", "/", "-", "%", " ", "２", "零", "一", "两", "九", "十", "廿", "百", "千", "点", "分", "之",
    "成", "负", "下", "半", "度", " a ", " one ", " twenty ", " hundred ", " and ", " half ", " point ", " thirds ", " minus ",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text: String = bytes.iter().map(|&byte| PARTS[usize::from(byte) % PARTS.len()]).collect();
    for word in glovebox_nlu::words(&CATALOG, &text) {
        assert!(word.readings.iter().filter_map(|reading| reading.parse::<f64>().ok()).all(f64::is_finite), "{word:?}");
    }
});
