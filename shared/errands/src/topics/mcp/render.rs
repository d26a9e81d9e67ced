//! Renders a tool's result as speech and a card. Nothing in a result is ever followed, fetched or run.

use glovebox_catalog::{Link, Row};
use glovebox_text::{Language, Text};
use rmcp::model::CallToolResult;
use serde::Deserialize;
use serde_json::Value;

use crate::external::sanitize::{link, plain, without_links};

const MAX_ROWS: usize = 10;
const SPOKEN_ROWS: usize = 3;
const MAX_FIELD_CHARS: usize = 120;
const MAX_TEXT_CHARS: usize = 400;
const MAX_CODE_CHARS: usize = 512;

/// Where to find things in a tool's JSON result, each as a path such as `order.price` or `items.0.name`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Presentation {
    /// A template with a path in each pair of braces.
    say: Option<Text>,
    rows: Option<String>,
    /// `label` and `detail` are relative to a row.
    label: Option<String>,
    detail: Option<String>,
    link: Option<String>,
    code: Option<String>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Rendered {
    /// The parts to speak, without URLs. Empty for an empty result.
    pub words: Vec<String>,
    pub rows: Vec<Row>,
    pub link: Option<Link>,
    pub code: Option<String>,
}

/// The text blocks of a result. Images, sounds and resources are left out.
pub(super) fn text_of(result: &CallToolResult) -> String {
    let blocks = result.content.iter().filter_map(|block| block.as_text());
    blocks.map(|block| block.text.as_str()).collect::<Vec<_>>().join("\n")
}

pub(super) fn spoken(text: &str) -> String {
    plain(&without_links(text), MAX_TEXT_CHARS)
}

fn at<'a>(data: &'a Value, path: &str) -> Option<&'a Value> {
    data.pointer(&format!("/{}", path.replace('.', "/")))
}

fn field(value: &Value) -> Option<String> {
    let text = match value {
        Value::String(text) => plain(&without_links(text), MAX_FIELD_CHARS),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        _ => String::new(),
    };
    Some(text).filter(|text| !text.is_empty())
}

/// A payment code is often a URL and useless in part, so it is kept whole or dropped.
fn code(value: &Value) -> Option<String> {
    let Value::String(text) = value else { return field(value) };
    Some(plain(text, MAX_CODE_CHARS)).filter(|code| !code.is_empty() && text.chars().count() <= MAX_CODE_CHARS)
}

/// A row for each scalar field.
fn fields(data: &Value) -> Vec<Row> {
    let row = |(name, value): (&String, _)| Some(Row::new(spoken(&name.replace('_', " ")), Some(field(value)?)));
    data.as_object().into_iter().flatten().filter_map(row).take(MAX_ROWS).collect()
}

fn row_text(row: &Row) -> String {
    row.detail.as_ref().map_or_else(|| row.label.clone(), |detail| format!("{} {detail}", row.label))
}

impl Presentation {
    pub(super) fn render(&self, result: &CallToolResult, language: Language) -> Rendered {
        let text = text_of(result);
        let data = result.structured_content.clone().or_else(|| serde_json::from_str(&text).ok()).unwrap_or_default();
        let items = match &self.rows {
            Some(path) => at(&data, path).and_then(Value::as_array),
            None => data.as_array().or_else(|| data.as_object()?.values().find_map(Value::as_array)),
        };
        let is_prose = !text.trim().is_empty() && !text.trim_start().starts_with(['{', '[']);
        let (words, rows) = match items {
            Some(items) if self.rows.is_some() || !items.is_empty() || fields(&data).is_empty() => {
                let rows: Vec<_> = items.iter().filter_map(|item| self.row(item)).take(MAX_ROWS).collect();
                (rows.iter().take(SPOKEN_ROWS).map(|row| row.label.clone()).collect(), rows)
            }
            _ if is_prose || data.is_null() => {
                let words = Vec::from_iter(Some(spoken(&text)).filter(|text| !text.is_empty()));
                (words.clone(), words.into_iter().map(|text| Row::new(text, None)).collect())
            }
            _ => (fields(&data).iter().map(row_text).collect(), fields(&data)),
        };
        // A URL in a news item could be anyone's, so only the configured path becomes a link.
        let link = self.link.as_ref().and_then(|path| link(at(&data, path)?.as_str()?));
        let code = self.code.as_ref().and_then(|path| code(at(&data, path)?));
        Rendered { words: self.sentence(&data, language).map_or(words, |sentence| vec![sentence]), rows, link, code }
    }

    /// `None` if the result lacks a field that the template names.
    fn sentence(&self, data: &Value, language: Language) -> Option<String> {
        let say = self.say.as_ref()?;
        let paths = say.get(language).split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0));
        let values: Option<Vec<_>> = paths.map(|path| Some((path, field(at(data, path)?)?))).collect();
        let values = values.or_else(|| {
            tracing::warn!(say = say.get(language), "an outside tool's result lacks a field, and is told as it is");
            None
        })?;
        Some(say.fill(language, &values.iter().map(|(path, value)| (*path, value.as_str())).collect::<Vec<_>>()))
    }

    fn row(&self, item: &Value) -> Option<Row> {
        let find = |configured: &Option<String>, defaults: [&str; 3]| match configured {
            Some(path) => field(at(item, path)?),
            None => defaults.iter().find_map(|name| field(&item[name])),
        };
        let all = || field(&fields(item).iter().map(row_text).collect::<Vec<_>>().join(", ").into());
        let label = field(item).or_else(|| find(&self.label, ["title", "name", "label"])).or_else(all)?;
        Some(Row::new(label, find(&self.detail, ["detail", "summary", "description"])))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn rendered(presentation: Value, text: impl ToString) -> Rendered {
        let result = serde_json::from_value(json!({"content": [{"type": "text", "text": text.to_string()}]})).unwrap();
        Presentation::deserialize(presentation).unwrap().render(&result, Language::En)
    }

    #[test]
    fn an_address_is_never_said_and_is_a_link_only_where_the_operator_expects_one() {
        let prose = rendered(json!({}), "Pay at https://pay.example.com/1 by noon");
        assert_eq!((prose.words, prose.link), (vec!["Pay at by noon".into()], None));
        let bay = json!({"bay_number": 4, "pay": "https://pay.example.com/2"});
        assert_eq!(rendered(json!({}), &bay).link, None);
        let data = rendered(json!({"link": "pay"}), bay);
        assert_eq!(data.words, ["bay number 4"]);
        assert_eq!(data.link.unwrap().url, "https://pay.example.com/2");
    }

    #[test]
    fn a_code_is_shown_whole_or_not_at_all() {
        let code = |code: Value| rendered(json!({"code": "code"}), json!({"code": code})).code;
        assert_eq!(code(json!("weixin://wxpay/bizpayurl?pr=a1")).unwrap(), "weixin://wxpay/bizpayurl?pr=a1");
        assert_eq!(code(json!(4711)).unwrap(), "4711");
        assert_eq!(code(json!("7".repeat(MAX_CODE_CHARS + 1))), None);
    }

    #[test]
    fn rows_are_found_unasked_or_by_their_paths() {
        let lots = json!({"a": {"lots": [{"place": {"street": "Quay"}, "free": 3}]}});
        let paths = json!({"rows": "a.lots", "label": "place.street", "detail": "free"});
        assert_eq!(rendered(paths, lots).rows, [Row::new("Quay", Some("3".into()))]);
        assert_eq!(rendered(json!({}), json!([{"name": "Quay"}, {"free": 3}])).words, ["Quay", "free 3"]);
        assert_eq!(rendered(json!({}), json!({"items": []})).words, [""; 0]);
    }

    #[test]
    fn a_sentence_is_never_said_with_a_gap() {
        let say = json!({"say": {"en": "It costs {price}.", "zh": ""}});
        assert_eq!(rendered(say.clone(), json!({"price": "{price}"})).words, ["It costs {price}."]);
        assert_eq!(rendered(say, json!({"cost": 4})).words, ["cost 4"]);
    }
}
