//! Makes text from an outside service safe to speak or show.

use glovebox_catalog::Link;
use glovebox_http::Url;

const MAX_LINK_BYTES: usize = 2_000;

/// One line of at most `max_chars`, without control, invisible or bidirectional characters.
pub(crate) fn plain(text: &str, max_chars: usize) -> String {
    let is_hidden =
        |c: char| matches!(c as u32, 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x2069 | 0xE0000..=0xE007F);
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let mut chars = words.flat_map(|word| " ".chars().chain(word.chars())).skip(1).filter(|&c| !is_hidden(c));
    let mut line: String = chars.by_ref().take(max_chars).collect();
    if chars.next().is_some() {
        line.pop();
        line.push('…');
    }
    line
}

/// A link for a card: HTTPS only, and without credentials, which could pose as the host. The label is the host, so that
/// the user sees where it leads.
pub(crate) fn link(text: &str) -> Option<Link> {
    let url = Url::parse(text).ok().filter(|url| url.as_str().len() <= MAX_LINK_BYTES)?;
    let is_plain = url.scheme() == "https" && url.username().is_empty() && url.password().is_none();
    Some(Link { label: url.host_str().filter(|_| is_plain)?.into(), url: url.into() })
}

pub(crate) fn without_links(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, after)) = text.split_once("://") {
        kept += before.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        text = after.trim_start_matches(|c: char| c.is_ascii_graphic());
    }
    kept + text
}

/// Whether the text holds a payment card number: 15 to 19 digits, perhaps in groups, that pass the Luhn check.
pub(crate) fn holds_a_card_number(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit() && !matches!(c, ' ' | '-')).any(|run| {
        let digits: Vec<_> = run.chars().filter_map(|c| c.to_digit(10)).collect();
        let weighted = digits.iter().rev().zip([1, 2].into_iter().cycle()).map(|(digit, weight)| digit * weight);
        let sum: u32 = weighted.map(|product| product / 10 + product % 10).sum();
        (15..=19).contains(&digits.len()) && (2..=6).contains(&digits[0]) && sum.is_multiple_of(10)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outside_text_becomes_one_short_line() {
        assert_eq!(plain(" a\r\n\u{1b}[2Jb\u{202E}c ", 20), "a [2Jbc");
        assert_eq!([plain("一二三", 3), plain("一二三四", 3)], ["一二三", "一二…"]);
    }

    #[test]
    fn only_a_plain_https_address_is_a_link() {
        assert_eq!(link("https://pay.example.com/1").unwrap().label, "pay.example.com");
        for text in ["javascript:alert(1)", "http://pay.example.com", "https://bank.example@pay.example.com", "/1"] {
            assert_eq!(link(text), None, "{text}");
        }
    }

    #[test]
    fn a_card_number_is_told_from_other_numbers() {
        assert!(holds_a_card_number("pay with 4111 1111 1111 1111, please"));
        assert!(!holds_a_card_number("parcel 4111111111111112, phone 13800138000"));
    }
}
