//! What speech recognition and typing make of a word: a character with the same sound, or a slip of one letter.

use glovebox_catalog::Lexicon;
use glovebox_text::UnitId;
use pinyin::ToPinyin;
use rustc_hash::FxHashMap;

/// A shorter word is one letter away from too many others.
const MIN_LETTERS: usize = 5;

/// The lexicon's units that `unit` may stand for.
pub(super) fn alike(lexicon: &Lexicon, unit: &str) -> Vec<UnitId> {
    let may_be_a_slip = unit.len() >= MIN_LETTERS && lexicon.words.unit_id(unit).is_none();
    let by_sound = sound(unit).is_some();
    if !by_sound && !may_be_a_slip {
        return Vec::new();
    }
    let near = lexicon.by_sound.get_or_init(|| index(lexicon)).get(&key(unit)).into_iter().flatten();
    near.filter(|(word, _)| by_sound || is_a_slip(unit.as_bytes(), word.as_bytes())).map(|(_, id)| *id).collect()
}

fn index(lexicon: &Lexicon) -> FxHashMap<String, Vec<(String, UnitId)>> {
    let mut units: Vec<_> = lexicon.words.units().collect();
    units.sort_unstable();
    let mut index = FxHashMap::<_, Vec<_>>::default();
    for (unit, id) in units {
        index.entry(key(unit)).or_default().push((unit.into(), id));
    }
    index
}

/// A Chinese character's syllable, or else the first letter, marked so that the two never meet.
fn key(unit: &str) -> String {
    sound(unit).unwrap_or_else(|| unit.chars().take(1).chain(['-']).collect())
}

/// Without its tone, and without the differences that many accents lose: zh and z, -ng and -n.
fn sound(unit: &str) -> Option<String> {
    let syllable = unit.chars().next()?.to_pinyin()?.plain();
    let syllable = syllable.strip_suffix('g').unwrap_or(syllable);
    Some(syllable.replace("zh", "z").replace("ch", "c").replace("sh", "s"))
}

/// One letter too many or too few, or two swapped. A changed letter or ending makes other words: "changing", "opens".
fn is_a_slip(typed: &[u8], word: &[u8]) -> bool {
    let same = typed.iter().zip(word).take_while(|(a, b)| a == b).count();
    match (&typed[same..], &word[same..]) {
        ([], _) | (_, []) => false,
        ([a, b, typed @ ..], [c, d, word @ ..]) if (a, b, typed) == (d, c, word) => true,
        (typed, word) => typed[1..] == *word || *typed == word[1..],
    }
}
