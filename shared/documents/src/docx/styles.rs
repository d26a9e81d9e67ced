//! What a paragraph is, by its own properties or those of its style: a heading, an item, or a line of the contents.

use std::collections::HashMap;

use crate::clean::effects::Effect;
use crate::tree::Element;

/// Styles are based on one another, and a damaged file may do so in a circle.
const MAX_ANCESTORS: usize = 12;

pub(super) struct Styles<'a>(HashMap<&'a str, &'a Element>);

/// How the text of a run is set.
#[derive(Clone, Copy, Default)]
pub(super) struct RunStyle {
    pub(super) is_bold: bool,
    has_strike: bool,
    has_double_strike: bool,
    shift: Option<Effect>,
}

impl RunStyle {
    pub(super) fn effect(self) -> Option<Effect> {
        if self.has_strike || self.has_double_strike { Some(Effect::Struck) } else { self.shift }
    }
}

/// The `val` of a child element.
pub(super) fn value<'a>(parent: &'a Element, name: &str) -> Option<&'a str> {
    parent.child(name)?.attribute("val")
}

/// Whether a property such as bold is switched on.
pub(super) fn is_on(property: &Element) -> bool {
    !matches!(property.attribute("val"), Some("0" | "false" | "off"))
}

impl<'a> Styles<'a> {
    pub(super) fn new(part: &'a Element) -> Self {
        Self(part.all("style").filter_map(|style| Some((style.attribute("styleId")?, style))).collect())
    }

    /// A property from the group `pPr` or `rPr`: the element's own, or else its style's.
    pub(super) fn property<'b>(&'b self, element: &'b Element, group: &str, name: &str) -> Option<&'b Element> {
        std::iter::once(element).chain(self.of(element)).find_map(|holder| holder.child(group)?.child(name))
    }

    /// The style of a run or a paragraph. What it does not set is inherited from `outer`.
    pub(super) fn run_style(&self, element: &Element, outer: RunStyle) -> RunStyle {
        let property = |name| self.property(element, "rPr", name);
        let shift = |alignment: &Element| match alignment.attribute("val") {
            Some("superscript") => Some(Effect::Raised),
            Some("subscript") => Some(Effect::Lowered),
            _ => None,
        };
        RunStyle {
            is_bold: property("b").map_or(outer.is_bold, is_on),
            has_strike: property("strike").map_or(outer.has_strike, is_on),
            has_double_strike: property("dstrike").map_or(outer.has_double_strike, is_on),
            shift: property("vertAlign").map_or(outer.shift, shift),
        }
    }

    /// A style's name is in English in every language of Word, and its id is not.
    pub(super) fn heading_level(&self, paragraph: &Element) -> Option<u8> {
        let by_name = |name: String| match name.strip_prefix("heading ") {
            Some(level) => level.parse().ok(),
            None => (name == "title").then_some(0),
        };
        let outline =
            self.property(paragraph, "pPr", "outlineLvl").and_then(|level| level.attribute("val")?.parse::<u8>().ok());
        outline.map_or_else(|| self.names(paragraph).find_map(by_name), |level| (level < 9).then(|| level + 1))
    }

    pub(super) fn is_navigation(&self, paragraph: &Element) -> bool {
        let starts = ["toc ", "contents ", "index ", "table of figures"];
        let is_listed = |name: String| starts.iter().any(|start| name.starts_with(start));
        self.names(paragraph).next().is_some_and(is_listed)
    }

    fn names(&self, element: &Element) -> impl Iterator<Item = String> {
        self.of(element).filter_map(|style| value(style, "name")).map(str::to_lowercase)
    }

    /// The style of a paragraph or a run, and those that it is based on.
    fn of(&self, element: &Element) -> impl Iterator<Item = &'a Element> {
        let named = |group, name| value(element.child(group)?, name);
        let first = named("pPr", "pStyle").or(named("rPr", "rStyle")).and_then(|id| self.0.get(id).copied());
        std::iter::successors(first, |style| self.0.get(value(style, "basedOn")?).copied()).take(MAX_ANCESTORS)
    }
}
