//! Reduces the HTML found inside Markdown to its words.

const INLINE_TAGS: &str = "a abbr b big center code col colgroup em font i img ins kbd mark s small source span strong \
                           sub sup u";
const LINE_TAGS: &str = "blockquote br caption dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 hr li ol p \
                         picture pre section summary table tbody tfoot thead tr ul";
const ENTITIES: [(&str, &str); 8] = [
    ("&nbsp;", " "),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&deg;", "°"),
    ("&times;", "×"),
    ("&amp;", "&"),
];

/// Tags that break a line become `\n`. What is no HTML stays: a manual may well say "press <OK>".
pub(crate) fn words(html: &str) -> String {
    let mut text = String::new();
    let mut rest = html;
    while let Some(start) = rest.find('<') {
        text.push_str(&rest[..start]);
        let inner = &rest[start + 1..];
        let name = inner.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or("");
        let is_among = |tags: &str| tags.split(' ').any(|tag| tag == name);
        let (replacement, end) = match name {
            _ if inner.starts_with("!--") => ("", "-->"),
            "script" => ("", "</script>"),
            "style" => ("", "</style>"),
            "td" | "th" if !inner.starts_with('/') && !text.trim_end_matches(' ').ends_with('\n') => (" | ", ">"),
            "td" | "th" => ("", ">"),
            _ if is_among(LINE_TAGS) => ("\n", ">"),
            _ if is_among(INLINE_TAGS) => ("", ">"),
            _ => ("<", ""),
        };
        text.push_str(replacement);
        rest = inner.split_once(end).map_or("", |(_, after)| after);
    }
    ENTITIES.iter().fold(text + rest, |text, (entity, character)| text.replace(entity, character))
}
