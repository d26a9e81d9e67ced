//! Plain text, CSV and Markdown, in any encoding.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| glovebox_fuzz::check_file(file));
