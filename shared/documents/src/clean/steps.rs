//! Some converters put a step's number after its first line: `• Add oil. 2`.

use crate::writing::{BULLET, ends_sentence};
use crate::{Block, BlockKind};

const MAX_STEP: u8 = 30;
/// The number after one of these is part of the sentence.
const REFERENCES: [&str; 8] = ["p.", "pp.", "page", "fig.", "no.", "approx.", "max.", "min."];

/// Moves the numbers to the front, in a document where some of them stand after a full stop.
pub(crate) fn restore_numbers(pages: &mut [Vec<Block>]) {
    if pages.iter().flatten().filter_map(trailing_number).filter(|(text, _)| ends_sentence(text)).count() < 2 {
        return;
    }
    for blocks in pages {
        let found: Vec<_> =
            blocks.iter().enumerate().filter_map(|(index, block)| Some((index, trailing_number(block)?))).collect();
        // "Level 1" and "Level 2" count along too, but after the same word.
        let counts_on = |place: usize| {
            matches!(found.get(place..place + 2), Some(&[(_, (text, number)), (_, (next_text, next))])
                if number + 1 == next && last_word(text) != last_word(next_text))
        };
        let mut steps = Vec::new();
        for (place, &(index, (text, number))) in found.iter().enumerate() {
            if ends_sentence(text) || counts_on(place) || place.checked_sub(1).is_some_and(counts_on) {
                steps.push((index, format!("{number}. {text}")));
            }
        }
        for (index, text) in steps {
            blocks[index].text = text;
        }
        blocks.iter_mut().for_each(demote_callout);
    }
}

/// The key to a figure has bold entries with such numbers too. No later heading stands under one.
fn demote_callout(block: &mut Block) {
    let Some((title, number)) = block.text.rsplit_once(' ') else { return };
    let is_callout = number.parse().is_ok_and(|number: u8| number <= MAX_STEP) && title.contains(' ');
    if let BlockKind::Heading { level } = &mut block.kind
        && is_callout
        && !title.ends_with(['*', '.'])
    {
        *level += 2;
    }
}

fn trailing_number(block: &Block) -> Option<(&str, u8)> {
    let item = block.text.strip_prefix(BULLET).filter(|_| block.kind == BlockKind::ListItem)?;
    let (text, number) = item.rsplit_once(' ')?;
    let number = number.parse().ok().filter(|number| (1..=MAX_STEP).contains(number))?;
    let is_reference = REFERENCES.iter().any(|word| word.eq_ignore_ascii_case(last_word(text)));
    (!is_reference && !text.ends_with('*')).then_some((text, number))
}

fn last_word(text: &str) -> &str {
    text.rsplit([' ', '(']).next().unwrap_or(text)
}
