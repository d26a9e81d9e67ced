//! How long a text is when it is said aloud.

/// As much as a driver can take in: 45 words, or 90 Chinese characters.
pub const MAX_SPOKEN_LENGTH: usize = 90;

/// In half words. An English word or a figure counts as two, and a Chinese character as one.
pub fn spoken_length(text: &str) -> usize {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !".,'’/-".contains(c));
    let words = words.filter(|word| word.contains(|c: char| c.is_ascii_alphanumeric()));
    2 * words.count() + text.chars().filter(|c| !c.is_ascii() && c.is_alphabetic()).count()
}
