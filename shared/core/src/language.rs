use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    En,
    Zh,
}

impl Language {
    /// What stands between two sentences.
    pub fn gap(self) -> &'static str {
        if self == Self::En { " " } else { "" }
    }
}

/// One thing said in both languages.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub en: String,
    pub zh: String,
}

impl Text {
    pub(crate) fn each(make: impl Fn(Language) -> String) -> Self {
        Self { en: make(Language::En), zh: make(Language::Zh) }
    }

    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::En => &self.en,
            Language::Zh => &self.zh,
        }
    }

    /// Fills each `{name}`, in one pass, so that a value holding braces stays text.
    pub fn fill(&self, language: Language, values: &[(&str, &str)]) -> String {
        let mut parts = self.get(language).split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (name, rest) = part.split_once('}').unwrap_or(("", part));
            filled.extend(values.iter().find(|(key, _)| *key == name).map(|(_, value)| *value));
            filled.push_str(rest);
        }
        filled
    }

    /// The items of a list that is parted by semicolons, in both languages.
    pub fn items(&self) -> impl Iterator<Item = &str> {
        [&self.en, &self.zh].into_iter().flat_map(|list| list.split(';')).map(str::trim).filter(|item| !item.is_empty())
    }

    pub(crate) fn placeholders(&self) -> impl Iterator<Item = &str> {
        let names = [&self.en, &self.zh].into_iter().flat_map(|text| text.split('{').skip(1));
        names.map(|part| part.split_once('}').map_or(part, |(name, _)| name))
    }
}

pub(crate) fn is_han(c: char) -> bool {
    matches!(c, '\u{3007}' | '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{323AF}')
}
