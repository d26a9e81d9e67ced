//! Rewrites the text that a page's tags or styles raise, lower or strike out.

use std::collections::HashMap;

use super::{BLOCKS, is_one_of};
use crate::clean::effects::Effect;
use crate::tree::{Element, Node};

type Classes = HashMap<String, Effect>;

pub(super) fn apply(page: &mut Element) {
    let mut classes = Classes::new();
    read_style_sheets(page, &mut classes);
    rewrite(page, &classes, false);
}

/// Only rules for one class, such as word processors export: `.c3 { vertical-align: super }`.
fn read_style_sheets(element: &Element, classes: &mut Classes) {
    if let ("style", [Node::Text(sheet)]) = (&*element.name, &element.children[..]) {
        for (selectors, declarations) in sheet.split('}').filter_map(|rule| rule.split_once('{')) {
            let Some(effect) = Effect::of_style(declarations) else { continue };
            let names = selectors.split(',').filter_map(|selector| selector.trim().split_once('.'));
            let plain = names.filter(|(tag, _)| tag.chars().all(|c| c.is_ascii_alphabetic()));
            classes.extend(plain.map(|(_, class)| (class.to_owned(), effect)));
        }
    }
    element.elements().for_each(|inner| read_style_sheets(inner, classes));
}

fn effect_of(element: &Element, classes: &Classes) -> Option<Effect> {
    Effect::of_tag(&element.name)
        .or_else(|| Effect::of_style(element.attribute("style")?))
        .or_else(|| element.attribute("class")?.split_whitespace().find_map(|class| classes.get(class).copied()))
        .or_else(|| (element.attribute("role")? == "doc-noteref").then_some(Effect::Raised))
}

/// `is_shifted` says that an element around this one is raised or lowered already.
fn rewrite(element: &mut Element, classes: &Classes, is_shifted: bool) {
    let effect = effect_of(element, classes);
    // The element itself stays, since it may be a table's cell.
    if effect == Some(Effect::Struck) {
        return element.children.clear();
    }
    let shift = effect.filter(|_| !is_shifted && !is_one_of(&element.name, BLOCKS));
    for node in &mut element.children {
        if let Node::Element(inner) = node {
            rewrite(inner, classes, is_shifted || shift.is_some());
        }
    }
    // A tag that was never closed holds the rest of its section.
    let has_structure = |inner: &Element| &*inner.name == "img" || is_one_of(&inner.name, BLOCKS);
    if let Some(shift) = shift.filter(|_| element.find(&has_structure).is_none()) {
        let mut text = String::new();
        gather(element, &mut text);
        shift.apply(&mut text, 0);
        element.children = vec![Node::Text(text)];
    }
}

fn gather(element: &Element, text: &mut String) {
    for node in &element.children {
        match node {
            Node::Text(part) => text.push_str(part),
            Node::Element(inner) => gather(inner, text),
        }
    }
}
