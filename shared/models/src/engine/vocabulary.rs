//! A compact map of 250,000 pieces. A `HashMap` of strings would take several times the memory.

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

const VACANT: u32 = u32::MAX;

pub(super) struct Vocabulary {
    /// The pieces' texts, end to end.
    texts: Vec<u8>,
    pieces: Vec<Piece>,
    /// An open-addressed table of indices into `pieces`, at most half full.
    slots: Vec<u32>,
    hasher: RandomState,
}

pub(super) struct Piece {
    text: Range<u32>,
    pub id: u32,
    /// The logarithm of its probability.
    pub score: f32,
}

impl Vocabulary {
    /// From each piece's text, id and score.
    pub(super) fn new(entries: &[(&str, u32, f32)]) -> Self {
        let mut this = Self {
            texts: Vec::new(),
            pieces: Vec::with_capacity(entries.len()),
            slots: vec![VACANT; (2 * entries.len() + 1).next_power_of_two()],
            hasher: RandomState::new(),
        };
        for &(text, id, score) in entries {
            let slot = this.slot_of(text);
            this.slots[slot] = this.pieces.len() as u32;
            let start = this.texts.len() as u32;
            this.texts.extend(text.as_bytes());
            this.pieces.push(Piece { text: start..this.texts.len() as u32, id, score });
        }
        this
    }

    pub(super) fn get(&self, text: &str) -> Option<&Piece> {
        self.pieces.get(self.slots[self.slot_of(text)] as usize)
    }

    /// The slot that holds `text`, or else the vacant one where it belongs.
    fn slot_of(&self, text: &str) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = self.hasher.hash_one(text) as usize & mask;
        while let Some(piece) = self.pieces.get(self.slots[slot] as usize)
            && self.texts[piece.text.start as usize..piece.text.end as usize] != *text.as_bytes()
        {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
