//! Reduces the HTML found inside Markdown to its words.

use crate::clean::effects::Effect;
use crate::tree::is_one_of;

const INLINE_TAGS: &str = "a abbr b big center code col colgroup del em font i img ins kbd mark s small source span \
                           strike strong sub sup u";
const LINE_TAGS: &str = "blockquote br caption dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 hr li ol p \
                         picture pre section summary table tbody tfoot thead tr ul";
const ENTITIES: [(&str, &str); 14] = [
    ("&nbsp;", " "),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&deg;", "°"),
    ("&times;", "×"),
    ("&frasl;", "⁄"),
    ("&frac12;", "½"),
    ("&minus;", "−"),
    ("&sup1;", "¹"),
    ("&sup2;", "²"),
    ("&sup3;", "³"),
    ("&amp;", "&"),
];
/// Bounds the work, since each open tag rewrites all the text within it.
const MAX_OPEN_TAGS: usize = 16;

/// The inline tags of one block that are open, each with any effect and the byte at which its text begins.
#[derive(Default)]
pub(crate) struct OpenTags(Vec<(String, Option<Effect>, usize)>);

impl OpenTags {
    /// Takes what follows the `<` of a tag that stands at the end of `text`. An effect that is never closed has none.
    pub(crate) fn take(&mut self, tag: &str, text: &mut String) {
        let name = tag_name(tag).to_ascii_lowercase();
        if tag.starts_with('/') {
            let closed = self.0.iter().rposition(|open| open.0 == name).and_then(|at| self.0.drain(at..).next());
            if let Some((_, Some(effect), start)) = closed {
                effect.apply(text, start);
            }
        } else if (name == "span" || Effect::of_tag(&name).is_some()) && self.0.len() < MAX_OPEN_TAGS {
            let effect = Effect::of_tag(&name).or_else(|| Effect::of_style(tag.split('>').next()?));
            self.0.push((name, effect, text.len()));
        }
    }
}

fn tag_name(tag: &str) -> &str {
    tag.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or("")
}

/// Tags that break a line become `\n`. Text that is not HTML stays: a manual may well say "press <OK>".
pub(crate) fn words(html: &str) -> String {
    let mut text = String::new();
    let mut open = OpenTags::default();
    let mut rest = html;
    while let Some(start) = rest.find('<') {
        text.push_str(&rest[..start]);
        let inner = &rest[start + 1..];
        let name = tag_name(inner);
        open.take(inner, &mut text);
        let (replacement, end) = match name {
            _ if inner.starts_with("!--") => ("", "-->"),
            "script" => ("", "</script>"),
            "style" => ("", "</style>"),
            "td" | "th" if !inner.starts_with('/') && !text.trim_end_matches(' ').ends_with('\n') => (" | ", ">"),
            "td" | "th" => ("", ">"),
            _ if is_one_of(name, LINE_TAGS) => ("\n", ">"),
            _ if is_one_of(name, INLINE_TAGS) => ("", ">"),
            _ => ("<", ""),
        };
        text.push_str(replacement);
        rest = inner.split_once(end).map_or("", |(_, after)| after);
    }
    ENTITIES.iter().fold(text + rest, |text, (entity, character)| text.replace(entity, character))
}
