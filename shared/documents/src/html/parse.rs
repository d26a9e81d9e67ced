//! HTML's tokens to a tree, with the end tags that may be left out.
//!
//! The standard's own tree building takes quadratic time on deep nesting, and mends far more than reading text needs.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::is_one_of;
use crate::ReadError;
use crate::tree::{Builder, Element};

const VOID: &str = "area base br col embed hr img input link meta param source track wbr";
/// Old pages open these again and again and never close them, and they say nothing about structure.
const IGNORED: &str = "big font i nobr small tt u";
const ENDS_PARAGRAPH: &str = "article aside blockquote dd details div dl dt figure footer h1 h2 h3 h4 h5 h6 header hr li \
                              main nav ol p pre section table ul";

pub(super) fn tree(html: &str) -> Result<Element, ReadError> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut tree = Builder::default();
    let text = |bytes: &[u8]| Box::<str>::from(String::from_utf8_lossy(bytes));
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) if !is_one_of(&text(&tag.name), IGNORED) => {
                let name = text(&tag.name);
                close_implied(&mut tree, &name);
                let is_empty = tag.self_closing || is_one_of(&name, VOID);
                let attributes = tag.attributes.iter().map(|(name, value)| (text(name), text(value))).collect();
                tree.open(Element { name, attributes, children: Vec::new() })?;
                tree.close(usize::from(is_empty));
            }
            Token::EndTag(tag) => {
                let name = text(&tag.name);
                // A stray end tag in a cell must not end what stands around the table.
                close(&mut tree, &name, if &*name == "table" { "" } else { "table" });
            }
            Token::String(string) => tree.text(&text(&string)),
            _ => {}
        }
    }
    Ok(tree.finish())
}

fn close_implied(tree: &mut Builder, name: &str) {
    if is_one_of(name, ENDS_PARAGRAPH) {
        close(tree, "p h1 h2 h3 h4 h5 h6", "table td th");
    }
    let belongs_in_head = is_one_of(name, "base link meta noscript script style template title");
    if !belongs_in_head && tree.open_names().next() == Some("head") {
        tree.close(1);
    }
    match name {
        "a" => close(tree, "a", "table"),
        "li" => close(tree, "li", "ol ul table"),
        "dd" | "dt" => close(tree, "dd dt", "dl table"),
        "option" => close(tree, "option", "select"),
        "td" | "th" => close(tree, "td th", "table"),
        "tr" => close(tree, "tr", "table"),
        "tbody" | "tfoot" | "thead" => close(tree, "tbody tfoot thead", "table"),
        _ => {}
    }
}

/// Closes the innermost open element with one of the `names`, unless one of the `walls` is nearer.
fn close(tree: &mut Builder, names: &str, walls: &str) {
    let depth = tree.open_names().take_while(|open| !is_one_of(open, walls)).position(|open| is_one_of(open, names));
    tree.close(depth.map_or(0, |depth| depth + 1));
}
