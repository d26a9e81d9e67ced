//! SentencePiece's normalisation: the model's own table of replacements (NFKC and more), then white space.

/// Stands for a space in the vocabulary, and begins every word.
pub(super) const WORD_START: char = '▁';

pub(super) struct Normaliser {
    /// A double-array trie in the format of Darts-clone, from UTF-8 text to an offset in `replacements`.
    trie: Vec<u32>,
    /// Each ends with a NUL.
    replacements: String,
}

impl Normaliser {
    /// Reads a `precompiled_charsmap`: the trie's length in bytes, the trie, and the replacements.
    pub(super) fn parse(table: &[u8]) -> Option<Self> {
        let (length, rest) = table.split_first_chunk()?;
        let (trie, replacements) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        Some(Self {
            trie: trie.as_chunks().0.iter().map(|&unit| u32::from_le_bytes(unit)).collect(),
            replacements: str::from_utf8(replacements).ok()?.to_owned(),
        })
    }

    /// Stops once it has made `enough` bytes.
    pub(super) fn normalise<'a>(&'a self, mut text: &'a str, enough: usize) -> String {
        let mut normal = String::new();
        let mut in_word = false;
        while let Some(first) = text.chars().next().filter(|_| normal.len() < enough) {
            let replacement;
            (replacement, text) = self.replace_prefix(text).unwrap_or_else(|| text.split_at(first.len_utf8()));
            for character in replacement.chars() {
                if character.is_whitespace() {
                    in_word = false;
                    continue;
                }
                if !in_word {
                    normal.push(WORD_START);
                    in_word = true;
                }
                normal.push(character);
            }
        }
        normal
    }

    /// The replacement of the longest prefix that has one, and the text after that prefix.
    fn replace_prefix<'a>(&'a self, text: &'a str) -> Option<(&'a str, &'a str)> {
        const VALUE_FLAG: u32 = 1 << 31;
        const HAS_VALUE: u32 = 1 << 8;
        let children = |unit: u32| ((unit >> 10) << ((unit & 1 << 9) >> 6)) as usize;

        let mut node = children(*self.trie.first()?);
        let mut longest = None;
        // The trie ends its keys with NUL, so no key holds one.
        for (index, byte) in text.bytes().take_while(|&byte| byte != 0).enumerate() {
            node ^= usize::from(byte);
            let Some(&unit) = self.trie.get(node).filter(|&unit| unit & (VALUE_FLAG | 0xff) == u32::from(byte)) else {
                break;
            };
            node ^= children(unit);
            if unit & HAS_VALUE != 0 {
                longest = Some((self.trie.get(node)? & !VALUE_FLAG, index + 1));
            }
        }
        let (offset, length) = longest?;
        Some((self.replacements.get(offset as usize..)?.split_once('\0')?.0, text.get(length..)?))
    }
}
