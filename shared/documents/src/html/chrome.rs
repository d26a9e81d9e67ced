//! Takes out what surrounds a web page's text: menus, banners, footers, forms and scripts.

use super::is_one_of;
use crate::tree::{Element, Node};

const NEVER_TEXT: &str = "button canvas dialog head iframe math nav noscript object script select style svg template \
                          textarea title";
const ROLES: &str = "banner contentinfo dialog menu menubar navigation search";
/// Words of a class or an id. They only count for what is short or full of links, since a wrapper may have them too.
const NAMES: &str = "breadcrumb breadcrumbs consent cookie cookies footer menu nav navbar navigation pager pagination \
                     share sidebar skip toc toolbar";
const SHORT_CHARS: usize = 400;

/// How much text an element has, and how much of it is links.
#[derive(Clone, Copy, Default)]
struct TextStats {
    chars: usize,
    linked_chars: usize,
    links: usize,
    has_heading: bool,
}

/// Gives the page's main part, if it names one, without its navigation.
pub(super) fn content(page: &mut Element) -> &Element {
    prune(page, false);
    page.find(&is_main).filter(|main| !main.children.is_empty()).unwrap_or(page)
}

fn is_main(element: &Element) -> bool {
    &*element.name == "main" || element.attribute("role") == Some("main")
}

fn prune(element: &mut Element, is_in_text: bool) -> TextStats {
    let is_in_text = is_in_text || is_main(element) || is_one_of(&element.name, "article section");
    let is_in_line = is_one_of(&element.name, "dd li p td");
    let mut total = TextStats { has_heading: is_one_of(&element.name, "h1 h2 h3"), ..TextStats::default() };
    element.children.retain_mut(|node| {
        let weight = match node {
            Node::Text(text) => {
                TextStats { chars: text.split_whitespace().map(str::len).sum(), ..TextStats::default() }
            }
            // "Press <button>OK</button>" is a sentence.
            Node::Element(child) if is_never_text(child) && !(is_in_line && &*child.name == "button") => return false,
            Node::Element(child) => match prune(child, is_in_text) {
                weight if is_navigation(child, weight, is_in_text) => return false,
                weight => weight,
            },
        };
        total.chars += weight.chars;
        total.linked_chars += weight.linked_chars;
        total.links += weight.links;
        total.has_heading |= weight.has_heading;
        true
    });
    if &*element.name == "a" && element.attribute("href").is_some() {
        (total.linked_chars, total.links) = (total.chars, 1);
    }
    total
}

fn is_never_text(element: &Element) -> bool {
    let style = element.attribute("style").unwrap_or_default().replace(' ', "");
    is_one_of(&element.name, NEVER_TEXT)
        || element.attribute("role").is_some_and(|role| is_one_of(role, ROLES))
        || element.attribute("hidden").is_some_and(|until| until != "until-found")
        || style.contains("display:none")
}

fn is_navigation(element: &Element, weight: TextStats, is_in_text: bool) -> bool {
    let is_linked = |tenths: usize| weight.linked_chars * 10 > weight.chars * tenths;
    let labels = ["class", "id"].into_iter().filter_map(|name| element.attribute(name));
    let mut words = labels.flat_map(|label| label.split([' ', '-', '_']));
    let is_named = words.any(|word| is_one_of(&word.to_ascii_lowercase(), NAMES));
    match &*element.name {
        "footer" if !is_in_text => true,
        "header" if !is_in_text => !weight.has_heading || weight.links > 0,
        "a" | "aside" | "div" | "ol" | "ul" if is_named => {
            is_linked(3) || (weight.chars < SHORT_CHARS && !weight.has_heading && !is_in_text)
        }
        "aside" | "div" | "ol" | "ul" | "table" => weight.links >= 3 && is_linked(8),
        _ => false,
    }
}
