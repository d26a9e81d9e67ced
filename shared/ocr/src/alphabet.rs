//! The characters that the recogniser's classes stand for.

/// Class 0 is the blank between characters, and the last class is the space.
pub(crate) fn classes(characters: impl Iterator<Item = String>) -> Vec<String> {
    [String::new()].into_iter().chain(characters).chain([" ".to_owned()]).collect()
}

/// The list under `character_dict` in the publisher's `inference.yml`, which has one scalar on each line.
pub(crate) fn of_config(yaml: &str) -> impl Iterator<Item = String> {
    let list = yaml.lines().skip_while(|line| line.trim() != "character_dict:").skip(1);
    // Only ASCII spaces are trimmed, since the ideographic space is one of the characters.
    list.map_while(|line| line.trim_start_matches(' ').strip_prefix("- ")).map(unquote)
}

fn unquote(scalar: &str) -> String {
    let within = |quote: char| scalar.strip_prefix(quote)?.strip_suffix(quote);
    if let Some(text) = within('\'') {
        return text.replace("''", "'");
    }
    let Some(text) = within('"') else { return scalar.to_owned() };
    let Some(escape) = text.strip_prefix('\\') else { return text.to_owned() };
    let code = escape.strip_prefix(['x', 'u', 'U']).and_then(|hex| u32::from_str_radix(hex, 16).ok());
    code.and_then(char::from_u32).map_or(if escape == "_" { " " } else { escape }.to_owned(), String::from)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_list_is_read_with_its_quotes_and_escapes() {
        let yaml = "PostProcess:\n  character_dict:\n  - '!'\n  - ''''\n  - \\\n  - \u{3000}\n  - 车\n  \
                    - \"\\U0001F6C5\"\nPreProcess:\n  - x\n";
        assert_eq!(super::classes(super::of_config(yaml)), ["", "!", "'", "\\", "\u{3000}", "车", "🛅", " "]);
    }
}
